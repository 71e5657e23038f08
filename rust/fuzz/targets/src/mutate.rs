//! Changes an input. Random bytes nearly always break a file's syntax, so most changes here keep
//! it: they replace a number or a name, or add, copy or remove a whole entry.

use std::ops::Range;
use std::sync::LazyLock;

use cripta_core::Random;
use serde_json::Value;

use crate::choices::{EXTREME_INTEGERS, EXTREME_NUMBERS};
use crate::{SELECTED, split};

/// Every key of every kind of data file, in quotes.
static KEYS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut keys = Vec::new();
    cripta_core::schemas().for_each(|(_, schema)| collect_keys(&schema, &mut keys));
    keys
});

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "null", "true", "false", "\"\"", "[]", "{}", "[[]]", "0", "1", "2", "1e999", "'", "\\", "\\u0000",
    "\\ud800", "\r", "\r\n", "\t", "\u{85}", "\u{a0}", "\u{301}", "\u{2028}", "\u{feff}", "ñ", "😀",
    "// note\n", "/* note */", ",",
];

fn collect_keys(schema: &Value, keys: &mut Vec<String>) {
    let properties = schema["properties"].as_object().into_iter().flatten();
    keys.extend(properties.map(|(key, _)| format!("\"{key}\"")));
    let fields = schema.as_object().into_iter().flat_map(|it| it.values());
    for inner in fields.chain(schema.as_array().into_iter().flatten()) {
        collect_keys(inner, keys);
    }
}

/// libFuzzer's form of [`mutate`]. It returns the new size.
pub fn mutate_in_place(
    buffer: &mut [u8],
    size: usize,
    most: usize,
    seed: u32,
    mutate_bytes: fn(&mut [u8], usize, usize) -> usize,
) -> usize {
    let mutated = mutate(&buffer[..size], seed, |part| {
        let size = part.len();
        let room = size + 64;
        part.resize(room, 0);
        let size = mutate_bytes(part, size, room);
        part.truncate(size);
    });
    let size = mutated.len().min(most);
    buffer[..size].copy_from_slice(&mutated[..size]);
    size
}

/// Changes one part of `input`, by its syntax or else with `mutate_bytes`.
pub fn mutate(input: &[u8], seed: u32, mutate_bytes: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let random = &mut Random::new(seed.into(), 0);
    let Some((target, parts)) = split(input) else {
        return pick(random, &SELECTED).join(&[]);
    };
    let mut parts: Vec<_> = parts.into_iter().map(<[u8]>::to_vec).collect();
    let index = below(random, parts.len());
    let part = &mut parts[index];
    if index == target.documents || random.chance(0.2) || edit(part, random).is_none() {
        mutate_bytes(part);
    }
    target.join(&parts)
}

fn below(random: &mut Random, count: usize) -> usize {
    (random.unit() * count as f64) as usize
}

fn pick<'o, T>(random: &mut Random, options: &'o [T]) -> &'o T {
    &options[below(random, options.len())]
}

/// `None` if the text has nothing that looks like JSON.
fn edit(text: &mut Vec<u8>, random: &mut Random) -> Option<()> {
    let values = values_in(text);
    let at = values.get(below(random, values.len()))?.clone();
    let quote = |range: &Range<usize>| String::from_utf8_lossy(&text[range.clone()]).into_owned();
    let alike = values.iter().filter(|it| text[it.start] == text[at.start]);
    let alike: Vec<_> = alike.cloned().collect();
    let (old, other) = (quote(&at), quote(pick(random, &values)));
    let is_number = old.starts_with(|it: char| it.is_ascii_digit() || it == '-');
    let new = match below(random, 8) {
        0..=2 if is_number => pick(random, &EXTREME_INTEGERS).to_string(),
        3 | 4 if is_number => format!("{:e}", pick(random, &EXTREME_NUMBERS)),
        5 | 6 if is_number => below(random, 12).to_string(),
        0 | 1 if old.starts_with('{') => {
            format!("{{{}: {other}, {}", pick(random, &KEYS), &old[1..])
        }
        0..=3 => quote(pick(random, &alike)),
        4 => format!("{old}, {}", quote(pick(random, &alike))),
        5 => {
            let cut = old.floor_char_boundary(below(random, old.len() + 1));
            [&old[..cut], *pick(random, FRAGMENTS), &old[cut..]].concat()
        }
        6 => pick(random, FRAGMENTS).to_string(),
        _ => other,
    };
    text.splice(at, new.into_bytes());
    Some(())
}

/// Where each string, number, list and object is.
fn values_in(text: &[u8]) -> Vec<Range<usize>> {
    let (mut values, mut open, mut start) = (Vec::new(), Vec::new(), 0);
    while let Some(&first) = text.get(start) {
        let rest = text[start + 1..].iter();
        let length = match first {
            b'"' => rest.take_while(|&&it| it != b'"').count() + 2,
            b'-' | b'0'..=b'9' => rest.take_while(|it| b"0123456789.e-".contains(it)).count() + 1,
            _ => 1,
        };
        let end = text.len().min(start + length);
        match first {
            b'"' | b'-' | b'0'..=b'9' => values.push(start..end),
            b'[' | b'{' => open.push(start),
            b']' | b'}' => values.extend(open.pop().map(|opened| opened..end)),
            _ => {}
        }
        start = end;
    }
    values
}

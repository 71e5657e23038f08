//! Converts between the engine's values and the Rust values that `cripta-core` uses.

use std::fmt::Display;

use cripta_core::{Cell, Error, MAX_FILE_BYTES, Problem, Source, Vec2};
use godot::global::type_string;
use godot::prelude::*;
use serde_json::Value;

use crate::report::joined;
use crate::text::{ToText, codes_of};

/// The deepest nesting that is accepted. Valid data is never this deep, and the limit also stops a
/// dictionary that contains itself.
const MAX_DEPTH: usize = 32;
/// The most values that are converted. Nested arrays that each hold the same inner array twice take
/// little memory, but double the number of values with each level.
const MAX_VALUES: usize = 2_000_000;

pub fn strings(items: impl IntoIterator<Item = impl Display>) -> Array<GString> {
    items
        .into_iter()
        .map(|item| GString::from(&item.to_string()))
        .collect()
}

/// The problems of a load, which are none if it worked.
pub fn problems_of<T>(result: Result<T, Vec<Problem>>) -> Array<GString> {
    strings(result.err().unwrap_or_default())
}

/// The notes of a load that worked, or the problems of one that did not. `error` tells which.
pub fn notes_or_problems(
    result: Result<Vec<Problem>, Vec<Problem>>,
    error: &mut GString,
) -> Array<GString> {
    *error = GString::from(&joined(result.as_ref().err().cloned().unwrap_or_default()));
    strings(result.unwrap_or_else(|problems| problems))
}

/// Lends a short ASCII key without allocating, for the getters that games call every frame.
#[inline]
pub fn with_str<R>(text: &GString, read: impl FnOnce(&str) -> R) -> R {
    let (letters, mut buffer, mut all_bits) = (codes_of(text), [0_u8; 64], 0);
    for (byte, &letter) in buffer.iter_mut().zip(letters) {
        *byte = letter as u8;
        all_bits |= letter;
    }
    match buffer.get(..letters.len()) {
        // SAFETY: no letter has a bit above the seventh, so the bytes are ASCII.
        Some(ascii) if all_bits < 0x80 => read(unsafe { str::from_utf8_unchecked(ascii) }),
        _ => read(&text.to_text()),
    }
}

pub fn type_name(kind: VariantType) -> GString {
    type_string(kind.ord().into())
}

/// An `int` or a `float`.
pub fn number(name: &str, value: &Variant) -> Result<f64, Error> {
    match value.get_type() {
        VariantType::FLOAT => Ok(value.to()),
        VariantType::INT => Ok(value.to::<i64>() as f64),
        other => Err(Error::invalid(name, "a number", type_name(other))),
    }
}

/// An `int`, or a `float` with no fraction, which is what Godot's JSON makes of one.
pub fn whole_number(name: &str, value: &Variant) -> Result<i64, Error> {
    value.try_to().or_else(|_| match number(name, value)? {
        whole if whole.fract() == 0.0 => Ok(whole as i64),
        other => Err(Error::invalid(name, "a whole number", other)),
    })
}

pub fn vector(Vec2 { x, y }: Vec2) -> Vector2 {
    Vector2::new(x as f32, y as f32)
}

pub fn core_vector(Vector2 { x, y }: Vector2) -> Vec2 {
    Vec2 {
        x: x.into(),
        y: y.into(),
    }
}

pub fn cell(Cell { x, y }: Cell) -> Vector2i {
    Vector2i::new(x, y)
}

/// The elements of an array of any type, packed ones included.
pub fn elements(value: &Variant) -> Option<AnyArray> {
    value.try_to().ok().or_else(|| {
        let is_packed = value.get_type().ord() >= VariantType::PACKED_BYTE_ARRAY.ord();
        let unpacked = is_packed.then(|| value.try_to_relaxed::<VarArray>().ok());
        unpacked.flatten().map(VarArray::upcast_any_array)
    })
}

/// A script's dictionary or array, for the core to check and read.
pub fn source_of(value: &impl ToGodot) -> Result<Source, Vec<Problem>> {
    let json = to_json(&value.to_variant(), 0, &mut Converted::default())?;
    Ok(Source::from_value(&json))
}

/// How much of one argument has been converted.
#[derive(Default)]
struct Converted {
    values: usize,
    text_bytes: usize,
}

impl Converted {
    /// The engine shares a string that is used many times, but here each use is a copy.
    fn text(&mut self, value: &Variant) -> Result<String, Problem> {
        let text = value.to_text();
        self.text_bytes += text.len();
        if self.text_bytes > MAX_FILE_BYTES {
            let limit = MAX_FILE_BYTES >> 20;
            let cause = format!("the data's text exceeds the limit of {limit} MiB");
            return Err(Problem::new(cause));
        }
        Ok(text)
    }
}

fn to_json(value: &Variant, depth: usize, converted: &mut Converted) -> Result<Value, Problem> {
    converted.values += 1;
    if depth > MAX_DEPTH {
        let cause = format!("the data contains itself, or nests deeper than {MAX_DEPTH}");
        return Err(Problem::new(cause));
    }
    if converted.values > MAX_VALUES {
        let cause = format!("the data exceeds the limit of {MAX_VALUES} values");
        return Err(Problem::new(cause));
    }
    Ok(match value.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => value.to::<bool>().into(),
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT if value.to::<f64>().is_finite() => value.to::<f64>().into(),
        VariantType::DICTIONARY => {
            let dictionary = value.to::<AnyDictionary>();
            let entries = dictionary.iter_shared().map(|(key, item)| {
                Ok((converted.text(&key)?, to_json(&item, depth + 1, converted)?))
            });
            Value::Object(entries.collect::<Result<_, Problem>>()?)
        }
        // Any other value is passed on as text. Where the core expects another type, it reports an
        // error.
        _ => match elements(value) {
            Some(items) => items
                .iter_shared()
                .map(|item| to_json(&item, depth + 1, converted))
                .collect::<Result<_, _>>()?,
            None => converted.text(value)?.into(),
        },
    })
}

/// Plain JSON as engine values. Unlike Godot's own parser, it keeps integers as integers.
pub fn from_json(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items
            .iter()
            .map(from_json)
            .collect::<VarArray>()
            .to_variant(),
        Value::Object(entries) => {
            dictionary(entries.iter().map(|(key, item)| (key, from_json(item)))).to_variant()
        }
    }
}

pub fn dictionary(
    entries: impl IntoIterator<Item = (impl AsRef<str>, impl ToGodot)>,
) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (key, value) in entries {
        dictionary.set(key.as_ref(), &value.to_variant());
    }
    dictionary
}

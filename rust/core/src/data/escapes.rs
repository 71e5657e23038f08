use std::str::Chars;

/// What the inside of a JSON string says; `None` if one of its escapes means nothing.
pub(super) fn unescape(quoted: &str) -> Option<String> {
    let (mut text, mut letters) = (String::with_capacity(quoted.len()), quoted.chars());
    while let Some(letter) = letters.next() {
        text.push(match letter {
            '\\' => escape(&mut letters)?,
            plain => plain,
        });
    }
    Some(text)
}

fn escape(letters: &mut Chars) -> Option<char> {
    match letters.next()? {
        literal @ ('"' | '\'' | '\\' | '/') => Some(literal),
        'b' => Some('\u{8}'),
        'f' => Some('\u{c}'),
        'n' => Some('\n'),
        'r' => Some('\r'),
        't' => Some('\t'),
        'u' => {
            let first = utf16_unit(letters)?;
            char::from_u32(first.into()).or_else(|| {
                *letters = letters.as_str().strip_prefix("\\u")?.chars();
                char::decode_utf16([first, utf16_unit(letters)?])
                    .next()?
                    .ok()
            })
        }
        _ => None,
    }
}

fn utf16_unit(letters: &mut Chars) -> Option<u16> {
    (0..4).try_fold(0, |unit, _| {
        Some(unit * 16 + letters.next()?.to_digit(16)? as u16)
    })
}

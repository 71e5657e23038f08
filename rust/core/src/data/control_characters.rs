//! People paste tabs into descriptions. JSON forbids them inside quotes, but their meaning is clear.

use super::tokens::tokens;

const NEXT_LINE: char = '\u{85}';

/// Writes each control character inside quotes as an escape, so that the parser accepts it. No line
/// moves, so problems keep their line numbers.
pub(crate) fn escape_control_characters(text: &str) -> String {
    let (mut result, mut rest) = (String::new(), text);
    // The list of tokens ends at the first one that the parser would refuse.
    while let Some((None, refused)) = tokens(rest).last() {
        let (before, from_there) = rest.split_at(refused.start);
        let Some((length, replacement)) = replacement_at_start(from_there) else {
            break;
        };
        result.extend([before, &replacement]);
        rest = &from_there[length..];
    }
    result + rest
}

/// How many bytes at the start of `text` to replace, and with what.
fn replacement_at_start(text: &str) -> Option<(usize, String)> {
    let quote = match text.chars().next()? {
        NEXT_LINE => return Some((NEXT_LINE.len_utf8(), " ".into())),
        quote @ ('"' | '\'') => quote,
        _ => return None,
    };
    let (mut replacement, mut follows_backslash) = (String::from(quote), false);
    for (offset, letter) in text.char_indices().skip(1) {
        match letter {
            '\n' | '\r' => return None,
            ..' ' if !follows_backslash => replacement += &format!("\\u{:04x}", u32::from(letter)),
            _ => replacement.push(letter),
        }
        if letter == quote && !follows_backslash {
            return Some((offset + 1, replacement));
        }
        follows_backslash = letter == '\\' && !follows_backslash;
    }
    None
}

//! Words a syntax error for the author of the file. Where `jsonc-parser` says "Unexpected token",
//! we say what is missing there, or how to write it.

use jsonc_parser::ParseStringErrorKind;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;

use super::tokens::tokens;

pub(super) const BAD_ESCAPE: &str = "a backslash starts no valid escape (write \\\\ for one)";
/// In `{"coste": 1,5}`, the parser takes the 5 for the next key.
pub(super) const NUMBER_AS_KEY: &str = "a key is missing (write 1.5, not 1,5)";

/// How many characters of the file a message quotes.
const QUOTED_LENGTH: usize = 24;

/// Where a text stops being valid JSON, and why.
#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub(super) offset: usize,
    cause: String,
}

/// What has to come next in the text.
#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Value,
    Key,
    Colon { key: usize },
    CommaOrCloser,
}

impl SyntaxError {
    pub(super) fn new(offset: usize, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self { offset, cause }
    }

    /// Our wording of an error that the library found in `text`.
    pub(super) fn explain(text: &str, error: &ParseError) -> Self {
        use ParseErrorKind as Kind;
        let (offset, expected, closer) = state_at(text, error.range().start);
        let rest = &text[offset..];
        let cause = match (error.kind(), expected) {
            (Kind::UnterminatedArray | Kind::UnterminatedObject, _) => {
                "this bracket is never closed"
            }
            (Kind::UnterminatedCommentBlock, _) => "this comment is never closed",
            (_, Expected::Colon { key }) if text.as_bytes()[key].is_ascii_digit() => {
                return Self::new(key, NUMBER_AS_KEY);
            }
            (_, Expected::Colon { .. }) => "a colon is missing",
            (_, Expected::CommaOrCloser) => {
                return bad_number(text, offset).unwrap_or_else(|| match closer {
                    Some(closer) => Self::new(offset, format!("a comma or `{closer}` is missing")),
                    None => Self::new(offset, "there is more after the last closing bracket"),
                });
            }
            (Kind::String(kind), _) => string_cause(kind),
            (_, Expected::Key) if rest.starts_with(char::is_alphanumeric) => {
                "this key must be in quotes"
            }
            (_, Expected::Key) => "a key is missing",
            (_, Expected::Value) => value_cause(rest),
        };
        Self::new(offset, cause)
    }

    /// The whole message, which quotes `text` at the place of the error.
    pub(super) fn message(&self, text: &str) -> String {
        let line = text[self.offset..].chars().take_while(|&it| it != '\n');
        let near: String = line.take(QUOTED_LENGTH).collect();
        if near.contains('\0') {
            return "the file is not UTF-8 text (it has zero bytes); save it as UTF-8".into();
        }
        let has_curly_quotes = near.contains(['“', '”', '‘', '’']);
        let advice = has_curly_quotes.then_some("; use straight quotes (\")");
        let (cause, advice) = (&self.cause, advice.unwrap_or_default());
        format!("not valid JSON near `{near}`: {cause}{advice}")
    }
}

/// Follows the valid text before `error_offset`. Returns the start of the token that is wrong, what
/// was expected in its place, and the bracket that would close the innermost list or object.
fn state_at(text: &str, error_offset: usize) -> (usize, Expected, Option<char>) {
    let (mut expected, mut closers) = (Expected::Value, Vec::new());
    for (token, bytes) in tokens(text) {
        expected = match token {
            Some(Token::CommentLine(_) | Token::CommentBlock(_)) => continue,
            _ if token.is_none() || bytes.end > error_offset => {
                return (bytes.start, expected, closers.pop());
            }
            Some(Token::OpenBrace) => {
                closers.push('}');
                Expected::Key
            }
            Some(Token::OpenBracket) => {
                closers.push(']');
                Expected::Value
            }
            Some(Token::CloseBrace | Token::CloseBracket) => {
                closers.pop();
                Expected::CommaOrCloser
            }
            Some(Token::Comma) if closers.last() == Some(&'}') => Expected::Key,
            Some(Token::Comma | Token::Colon) => Expected::Value,
            _ if expected == Expected::Key => Expected::Colon { key: bytes.start },
            _ => Expected::CommaOrCloser,
        };
    }
    (text.len(), expected, closers.pop())
}

/// The library splits `007` or `10px` into two tokens. This checks whether the token at `offset` is
/// the second part of such a number.
fn bad_number(text: &str, offset: usize) -> Option<SyntaxError> {
    let is_part = |it: char| it.is_ascii_alphanumeric() || "+-._".contains(it);
    let start = text[..offset].trim_end_matches(is_part).len();
    if start == offset || !text[offset..].starts_with(is_part) {
        return None;
    }
    match text[start..].trim_start_matches(['+', '-']).as_bytes() {
        [b'0', b'0'..=b'9', ..] => Some("a number has no leading zeros or separators"),
        [b'0'..=b'9' | b'.', ..] => Some("this is not a number"),
        _ => None,
    }
    .map(|cause| SyntaxError::new(start, cause))
}

/// The only control character that is still inside a text by now is the end of a line.
fn string_cause(kind: &ParseStringErrorKind) -> &'static str {
    use ParseStringErrorKind::{UnexpectedControlCharacter, UnterminatedStringLiteral};
    match kind {
        UnexpectedControlCharacter | UnterminatedStringLiteral => {
            "this quote is not closed on its line"
        }
        _ => BAD_ESCAPE,
    }
}

/// `rest` starts where a value should be.
fn value_cause(rest: &str) -> &'static str {
    if rest.starts_with(|it: char| it.is_ascii_digit() || "+-.".contains(it)) {
        return "this is not a number";
    }
    let mut words = rest.split(|it: char| !it.is_alphanumeric() && !"_$".contains(it));
    match words.next().unwrap_or_default() {
        "" => "a value is missing",
        "NaN" | "nan" | "Infinity" | "inf" => "a number must be finite",
        _ => "text must be in quotes",
    }
}

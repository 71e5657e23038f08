//! Writes new JSON in the style of the file that it goes into: with the same quotes, spaces and
//! line ends.

use jsonc_parser::tokens::Token;
use serde_json::{Map, Value};

use crate::data::tokens;

/// How the author of a file writes JSON.
pub(super) struct Style<'t> {
    pub line_end: &'static str,
    /// What follows a colon or a comma: one space, or nothing in a minified file.
    pub space: &'static str,
    /// The first key as it is written. A new key with no neighbour copies its quotes.
    pub first_key: &'t str,
    uses_single_quotes: bool,
}

impl<'t> Style<'t> {
    pub fn of(text: &'t str) -> Self {
        let is_comment =
            |it: &_| matches!(it, Some(Token::CommentLine(_) | Token::CommentBlock(_)));
        let code = || tokens(text).filter(|(token, _)| !is_comment(token));
        // A file starts with a brace, a key, a colon and a value, unless it is an empty object.
        let first_pair = code().nth(1).zip(code().nth(3));
        let first_pair = first_pair.map(|((_, key), (_, value))| (key, value));
        let first_string = code().find(|(token, _)| matches!(token, Some(Token::String(_))));
        Self {
            line_end: match text.find(['\r', '\n']).map(|at| &text[at..]) {
                Some(rest) if rest.starts_with("\r\n") => "\r\n",
                Some(rest) if rest.starts_with('\r') => "\r",
                _ => "\n",
            },
            space: match &first_pair {
                Some((key, value)) if key.end + 1 == value.start => "",
                _ => " ",
            },
            first_key: first_pair.map_or("\"\"", |(key, _)| &text[key]),
            uses_single_quotes: first_string.is_some_and(|(_, it)| text[it].starts_with('\'')),
        }
    }

    /// The key `name`, with the same quotes as the key `example` where that is possible.
    pub fn key(&self, name: &str, example: &str) -> String {
        let needs_no_quotes = name.starts_with(|it: char| it.is_ascii_alphabetic())
            && name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_');
        if needs_no_quotes && !example.starts_with(['"', '\'']) {
            return name.into();
        }
        self.string(name, example)
    }

    /// `key: value`. The key has the same quotes as the key `example`.
    pub fn property(&self, key: &str, value: &Value, example: &str) -> String {
        let (key, value) = (self.key(key, example), self.value(value, ""));
        format!("{key}:{}{value}", self.space)
    }

    /// `value` on one line. A string keeps the quotes of `replaced`, the text that it replaces.
    pub fn value(&self, value: &Value, replaced: &str) -> String {
        let joined = |parts: Vec<String>| parts.join(&format!(",{}", self.space));
        match value {
            Value::String(text) => self.string(text, replaced),
            // This writes 2.0 as `2`.
            Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or(0.0).to_string(),
            Value::Array(items) => {
                let items = items.iter().map(|it| self.value(it, ""));
                format!("[{}]", joined(items.collect()))
            }
            Value::Object(object) => format!("{{{}}}", joined(self.properties(object))),
            other => other.to_string(),
        }
    }

    /// An object with each key on a line of its own.
    pub fn object_in_lines(
        &self,
        object: &Map<String, Value>,
        brace_indent: &str,
        key_indent: &str,
    ) -> String {
        let line_end = self.line_end;
        let lines = self.properties(object);
        let lines = lines.join(&format!(",{line_end}{key_indent}"));
        match object.is_empty() {
            true => "{}".into(),
            false => format!("{{{line_end}{key_indent}{lines}{line_end}{brace_indent}}}"),
        }
    }

    fn properties(&self, object: &Map<String, Value>) -> Vec<String> {
        let write = |(key, value): (&String, _)| self.property(key, value, self.first_key);
        object.iter().map(write).collect()
    }

    /// `text` in the quotes that `example` has, or else in the file's usual quotes.
    fn string(&self, text: &str, example: &str) -> String {
        let double = Value::from(text).to_string();
        let is_single =
            example.starts_with('\'') || (self.uses_single_quotes && !example.starts_with('"'));
        if !is_single {
            return double;
        }
        let inner = double[1..double.len() - 1].replace("\\\"", "\"");
        format!("'{}'", inner.replace('\'', "\\'"))
    }
}

//! Writes new values in the manner of the file that they go into.

use serde_json::Value;

use super::document::Kind;
use super::outline::Outline;

/// The root's first key, whose quotes and spacing new keys copy.
const FIRST_KEY: usize = 1;

fn quoted(text: &str, is_single: bool) -> String {
    let double = Value::from(text).to_string();
    if !is_single {
        return double;
    }
    let inner = double[1..double.len() - 1].replace("\\\"", "\"");
    format!("'{}'", inner.replace('\'', "\\'"))
}

impl Outline<'_> {
    pub fn line_end(&self) -> &'static str {
        match self
            .original
            .find(['\r', '\n'])
            .map(|at| &self.original[at..])
        {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        }
    }

    /// What follows a colon or a comma: nothing in a minified file.
    pub fn gap(&self) -> &'static str {
        let has_key = self.document.tokens.len() > FIRST_KEY + 1;
        let is_tight = has_key && self.end(FIRST_KEY) + 1 == self.start(FIRST_KEY + 1);
        if is_tight { "" } else { " " }
    }

    /// `name`, quoted as the key `model` is.
    pub fn spell_key(&self, model: usize, name: &str) -> String {
        let is_word = name.starts_with(|it: char| it.is_ascii_alphabetic())
            && name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_');
        match self.document.tokens.get(model).map(|it| it.kind) {
            Some(Kind::Word) if is_word => name.into(),
            Some(Kind::Text) => quoted(name, self.typed(model).starts_with('\'')),
            _ => quoted(name, self.prefers_single_quotes()),
        }
    }

    fn prefers_single_quotes(&self) -> bool {
        let first = self
            .document
            .tokens
            .iter()
            .position(|it| it.kind == Kind::Text);
        first.is_some_and(|it| self.typed(it).starts_with('\''))
    }

    pub fn spell_over(&self, old: usize, new: &Value) -> String {
        match (self.kind(old), new) {
            (Kind::Text | Kind::EscapedText, Value::String(text)) => {
                quoted(text, self.typed(old).starts_with('\''))
            }
            _ => self.spell(new),
        }
    }

    fn spell_pair(&self, model: usize, key: &str, value: &Value) -> String {
        format!(
            "{}:{}{}",
            self.spell_key(model, key),
            self.gap(),
            self.spell(value)
        )
    }

    fn spell(&self, value: &Value) -> String {
        let joined = |parts: Vec<String>| parts.join(&format!(",{}", self.gap()));
        match value {
            Value::String(text) => quoted(text, self.prefers_single_quotes()),
            Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or(0.0).to_string(),
            Value::Array(items) => {
                format!(
                    "[{}]",
                    joined(items.iter().map(|it| self.spell(it)).collect())
                )
            }
            Value::Object(pairs) => {
                let pairs = pairs
                    .iter()
                    .map(|(key, it)| self.spell_pair(FIRST_KEY, key, it));
                format!("{{{}}}", joined(pairs.collect()))
            }
            other => other.to_string(),
        }
    }

    /// An entry to follow `after`. An object has a line for each key if its neighbour has.
    pub fn spell_entry(
        &self,
        container: usize,
        after: Option<usize>,
        key: Option<&str>,
        value: &Value,
    ) -> String {
        if let Some(key) = key {
            return self.spell_pair(after.map_or(FIRST_KEY, |it| it - 1), key, value);
        }
        let indents = match after {
            Some(after) if self.document.next(after) > after + 1 => {
                let both = self.indent(after).zip(self.indent(after + 1));
                both.map(|(outer, inner)| (outer.to_owned(), inner.to_owned()))
            }
            Some(_) => None,
            None => self
                .block_indent(container)
                .map(|it| (it.repeat(2), it.repeat(3))),
        };
        let (Some((outer, inner)), Value::Object(pairs)) = (indents, value) else {
            return self.spell(value);
        };
        let eol = self.line_end();
        let lines = pairs
            .iter()
            .map(|(key, it)| format!("{eol}{inner}{}", self.spell_pair(FIRST_KEY, key, it)));
        format!("{{{}{eol}{outer}}}", lines.collect::<Vec<_>>().join(","))
    }
}

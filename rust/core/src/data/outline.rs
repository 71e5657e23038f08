//! A parsed file beside its untouched text: what it says, and where.

use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use super::document::{Document, Kind};
use super::edit::{Path, describe};
use super::parse::parse;

/// The text with only the line end that the parser knows, and every offset unchanged.
pub(super) fn plain_breaks(text: &str) -> String {
    text.replace("\r\n", " \n").replace('\r', "\n")
}

pub(super) struct Outline<'t> {
    pub original: &'t str,
    pub document: Document<'t>,
}

impl<'t> Outline<'t> {
    pub fn of(original: &'t str, plain: &'t str) -> Option<Self> {
        let document = parse(plain).ok()??;
        Some(Self { original, document })
    }

    pub fn kind(&self, value: usize) -> Kind {
        self.document.kind(value)
    }

    pub fn start(&self, value: usize) -> usize {
        self.document.offset(value)
    }

    pub fn end(&self, value: usize) -> usize {
        self.document.tokens[value].end as usize
    }

    pub fn typed(&self, value: usize) -> &'t str {
        &self.original[self.start(value)..self.end(value)]
    }

    pub fn entries(&self, container: usize) -> Vec<usize> {
        self.document.children(container).collect()
    }

    fn string(&self, value: usize) -> String {
        match self.document.string(value) {
            text if text.is_ascii() => text.into(),
            text => text.nfc().collect(),
        }
    }

    pub fn find(&self, path: Path) -> Option<usize> {
        path.iter().try_fold(Document::ROOT, |parent, step| {
            let mut children = self.document.children(parent);
            match (self.kind(parent), step) {
                (Kind::Object, Value::String(key)) => {
                    children.find(|&value| self.string(value - 1) == *key)
                }
                (Kind::List, _) => children.nth(usize::try_from(step.as_u64()?).ok()?),
                _ => None,
            }
        })
    }

    pub fn require(&self, path: Path) -> Result<usize, String> {
        self.find(path)
            .ok_or_else(|| format!("{} does not exist", describe(path)))
    }

    pub fn value(&self, value: usize) -> Value {
        let children = self.document.children(value);
        match self.kind(value) {
            Kind::Null => Value::Null,
            kind @ (Kind::True | Kind::False) => (kind == Kind::True).into(),
            Kind::Number => match self.document.number(value) {
                n if n == (n as i64) as f64 => (n as i64).into(),
                n if n.is_finite() => n.into(),
                _ => self.typed(value).into(),
            },
            Kind::Word | Kind::Text | Kind::EscapedText => self.string(value).into(),
            Kind::List => children.map(|item| self.value(item)).collect(),
            Kind::Object => {
                let mut object = Map::new();
                for item in children {
                    // Of a key given twice, the first counts, as it does for the validator.
                    let entry = object.entry(self.string(item - 1));
                    entry.or_insert_with(|| self.value(item));
                }
                object.into()
            }
        }
    }

    /// The entry that a new `key` follows: the last that `order` puts before it, or else the last.
    pub fn place_of(&self, key: &str, entries: &[usize], order: &[&str]) -> Option<usize> {
        let rank = |key: &str| order.iter().position(|known| *known == key);
        let is_earlier =
            |entry: &&usize| rank(&self.string(**entry - 1)).is_some_and(|it| Some(it) < rank(key));
        let earlier = entries.iter().rfind(is_earlier);
        earlier.or(entries.last()).copied()
    }

    pub fn lines(&self, list: usize) -> Vec<(usize, usize)> {
        let (mut line, mut counted) = (1, 0);
        let mut line_at = |offset: usize| {
            line += self.document.text[counted..offset].matches('\n').count();
            counted = offset;
            line
        };
        let entries = self.document.children(list);
        entries
            .map(|entry| (line_at(self.start(entry)), line_at(self.end(entry))))
            .collect()
    }

    pub fn comments(&self) -> Vec<String> {
        let text = self.document.text;
        let tokens = self.document.tokens.iter();
        let strings = tokens.filter(|it| matches!(it.kind, Kind::Text | Kind::EscapedText));
        let spans = strings.map(|it| (it.start as usize, it.end as usize));
        let (mut comments, mut position) = (Vec::new(), 0);
        for (start, end) in spans.chain([(text.len(), text.len())]) {
            while let Some(slash) = text[position..start].find('/') {
                let rest = &text[position + slash..];
                let length = comment_length(rest).unwrap_or(1);
                comments.push(rest[..length].trim_end().into());
                position += slash + length;
            }
            position = end;
        }
        comments
    }
}

/// The length of the comment that `text` starts with, if it does.
pub(super) fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    Some(text.strip_prefix("/*")?.find("*/")? + "/**/".len())
}

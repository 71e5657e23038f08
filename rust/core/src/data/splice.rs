//! Where an entry goes in or comes out, with its comma and its lines.

use std::ops::Range;

use serde_json::Value;

use super::document::Kind;
use super::outline::{Outline, comment_length};

/// Bytes to replace. A change lists them in the order of the text.
pub(super) type Splice = (Range<usize>, String);

fn put(offset: usize, text: impl Into<String>) -> Splice {
    (offset..offset, text.into())
}

fn cut(range: Range<usize>) -> Splice {
    (range, String::new())
}

impl<'t> Outline<'t> {
    /// The first offset from `offset` on that is neither space nor comment, nor passes `stop`.
    fn skip(&self, mut offset: usize, stop: Option<char>) -> usize {
        loop {
            let rest = &self.document.text[offset..];
            let solid = rest.trim_start_matches(|it: char| it.is_whitespace() && Some(it) != stop);
            offset += rest.len() - solid.len();
            match comment_length(solid) {
                Some(length) => offset += length,
                None => return offset,
            }
        }
    }

    fn comma_after(&self, value: usize) -> Option<usize> {
        let next = self.skip(self.end(value), None);
        self.document.text[next..].starts_with(',').then_some(next)
    }

    /// The start of the next line, if only a comma and comments follow `value` on its own.
    fn line_after(&self, value: usize) -> Option<usize> {
        let comma = self.comma_after(value);
        let end = self.skip(comma.map_or(self.end(value), |it| it + 1), Some('\n'));
        let is_last = self.document.text[end..].starts_with('\n');
        is_last.then_some(end + 1)
    }

    /// The space before `token`, if it is the first thing on its line.
    pub fn indent(&self, token: usize) -> Option<&'t str> {
        let before = &self.document.text[..self.start(token)];
        let indent = &before[before.rfind('\n')? + 1..];
        indent.trim().is_empty().then_some(indent)
    }

    /// An entry's first token, which in an object is its key.
    pub fn head(&self, container: usize, value: usize) -> usize {
        value - usize::from(self.kind(container) == Kind::Object)
    }

    /// The indent of the key of an empty list or object that is to be filled line by line.
    pub fn block_indent(&self, container: usize) -> Option<&'t str> {
        let is_section = self.entries(0).contains(&container);
        is_section.then(|| self.indent(container - 1)).flatten()
    }

    pub fn replace(&self, old: usize, new: &Value) -> Vec<Splice> {
        vec![(self.start(old)..self.end(old), self.spell_over(old, new))]
    }

    pub fn replace_key(&self, value: usize, name: &str) -> Vec<Splice> {
        let key = value - 1;
        vec![(self.start(key)..self.end(key), self.spell_key(key, name))]
    }

    pub fn insert(&self, container: usize, after: Option<usize>, entry: &str) -> Vec<Splice> {
        let eol = self.line_end();
        let Some(after) = after else {
            let (inside, closer) = (self.start(container) + 1, self.end(container) - 1);
            let Some(indent) = self.block_indent(container) else {
                return vec![put(inside, entry)];
            };
            let kept = inside + self.original[inside..closer].trim_end().len();
            let lines = format!("{eol}{indent}{indent}{entry}{eol}{indent}");
            return vec![(kept..closer, lines)];
        };
        let end = self.end(after);
        match self
            .indent(self.head(container, after))
            .zip(self.line_after(after))
        {
            Some((indent, line)) if self.comma_after(after).is_some() => {
                vec![put(line, format!("{indent}{entry},{eol}"))]
            }
            Some((indent, line)) => vec![put(end, ","), put(line, format!("{indent}{entry}{eol}"))],
            None => vec![put(end, format!(",{}{entry}", self.gap()))],
        }
    }

    pub fn remove(&self, container: usize, value: usize) -> Vec<Splice> {
        let text = self.document.text;
        let head = self.head(container, value);
        let (start, end, comma) = (self.start(head), self.end(value), self.comma_after(value));
        let (inside, closer) = (self.start(container) + 1, self.end(container) - 1);
        let is_blank = |range: Range<usize>| text[range].trim().is_empty();
        if is_blank(inside..start) && is_blank(end..closer) {
            return vec![cut(inside..closer)];
        }
        // The last entry takes with it the comma before it.
        let previous = self
            .document
            .children(container)
            .take_while(|&it| it < value)
            .last();
        let spare = previous
            .and_then(|it| self.comma_after(it))
            .filter(|_| comma.is_none());
        let mut cuts: Vec<_> = spare.map(|it| cut(it..it + 1)).into_iter().collect();
        match (self.indent(head).zip(self.line_after(value)), comma, spare) {
            (Some((indent, line)), ..) => cuts.push(cut(start - indent.len()..line)),
            (None, Some(comma), _) => {
                let rest = &self.original[comma + 1..];
                let spaces = rest.len() - rest.trim_start_matches(' ').len();
                cuts.extend([cut(start..end), cut(comma..comma + 1 + spaces)]);
            }
            (None, None, Some(spare)) if is_blank(spare + 1..start) => {
                cuts.push(cut(spare + 1..end));
            }
            _ => cuts.push(cut(start..end)),
        }
        cuts
    }
}

//! A parsed file, as one flat list of tokens that point into its text. A tree of allocated values
//! took most of a large file's loading time.

use std::borrow::Cow;

use super::escapes::unescape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Null,
    True,
    False,
    Number,
    /// A key without quotes.
    Word,
    Text,
    EscapedText,
    List,
    /// Its keys and values follow in turn.
    Object,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// A value that was refused, and is read as if it were absent.
    pub is_removed: bool,
    /// Its bytes in the text. The size limit keeps offsets within 32 bits.
    pub start: u32,
    pub end: u32,
    /// The index of the first token that is not a part of it.
    pub next: u32,
}

/// Values are known by their index. The root is [`Self::ROOT`].
pub(super) struct Document<'s> {
    pub text: &'s str,
    pub tokens: Vec<Token>,
}

impl<'s> Document<'s> {
    pub const ROOT: usize = 0;

    pub fn kind(&self, value: usize) -> Kind {
        self.tokens[value].kind
    }

    pub fn offset(&self, value: usize) -> usize {
        self.tokens[value].start as usize
    }

    pub fn next(&self, value: usize) -> usize {
        self.tokens[value].next as usize
    }

    pub fn remove(&mut self, value: usize) {
        self.tokens[value].is_removed = true;
    }

    /// The value that starts at `offset`.
    pub fn at(&self, offset: usize) -> Option<usize> {
        let start = |token: &Token| token.start as usize;
        self.tokens.binary_search_by_key(&offset, start).ok()
    }

    /// The value as it was typed.
    pub fn typed(&self, value: usize) -> &'s str {
        &self.text[self.offset(value)..self.tokens[value].end as usize]
    }

    /// What a text or a key says.
    #[inline]
    pub fn string(&self, value: usize) -> Cow<'s, str> {
        let Token { start, end, .. } = self.tokens[value];
        let quoted = || &self.text[start as usize + 1..end as usize - 1];
        match self.kind(value) {
            Kind::Text => quoted().into(),
            // The parser has refused every text with a bad escape.
            Kind::EscapedText => unescape(quoted()).unwrap_or_default().into(),
            _ => self.typed(value).into(),
        }
    }

    /// The parser has checked its form. One that is too large is infinite.
    pub fn number(&self, value: usize) -> f64 {
        let typed = self.typed(value);
        // Most are small and whole, which is much quicker to read.
        let small = typed.parse::<i32>().map(f64::from);
        small.or_else(|_| typed.parse()).unwrap_or(f64::NAN)
    }

    /// The values of a list or an object. An object's key is the token before its value.
    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let key = usize::from(self.kind(parent) == Kind::Object);
        let (mut position, end) = (parent + 1, self.next(parent));
        let all = std::iter::from_fn(move || {
            let child = (position < end).then_some(position + key)?;
            position = self.next(child);
            Some(child)
        });
        all.filter(|&child| !self.tokens[child].is_removed)
    }

    /// The value of `key`, if `object` is an object that has it.
    pub fn get(&self, object: usize, key: &str) -> Option<usize> {
        if self.kind(object) != Kind::Object {
            return None;
        }
        self.children(object)
            .find(|&value| self.string(value - 1) == key)
    }
}

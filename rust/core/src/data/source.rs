//! The text of a data file: how it is decoded, and which line an offset is on.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::control_characters::escape_control_characters;
use super::problem::Problem;

/// The largest data file that is read: 64 MiB.
pub const MAX_FILE_BYTES: usize = 64 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// The first UTF-8 byte of U+0300. Text with no byte this high has no separate accents.
const FIRST_ACCENT_BYTE: u8 = 0xcc;

/// The byte offset at which an object starts in its [`Source`], for the line of a later problem. To
/// receive it, a struct declares a field of this type that serde renames to `@at`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub(crate) struct SourceOffset(pub(super) usize);

/// The decoded text of a data file, and the name that its problems carry.
#[derive(Clone, Debug, Default)]
pub struct Source {
    name: String,
    /// Shared, since a tree keeps its source to give the line of a later warning.
    text: Arc<String>,
    line_starts: OnceLock<Vec<usize>>,
}

impl Source {
    /// Refuses a file by its size, so that a caller need not read it first.
    pub fn check_size(name: &str, bytes: u64) -> Result<(), Problem> {
        if bytes <= MAX_FILE_BYTES as u64 {
            return Ok(());
        }
        let limit = MAX_FILE_BYTES >> 20;
        let message = format!("the file has {bytes} bytes; the limit is {limit} MiB");
        Err(Problem::in_file(name, None, message))
    }

    /// Text that is already decoded.
    pub fn from_text(name: &str, text: impl Into<String>) -> Result<Self, Problem> {
        let mut text = text.into();
        Self::check_size(name, text.len() as u64)?;
        text.drain(..text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len());
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        // Keyboards give an accented letter as one character or two, and names must still match.
        if text.bytes().fold(0, u8::max) >= FIRST_ACCENT_BYTE && !is_nfc(&text) {
            text = text.nfc().collect();
        }
        Ok(Self {
            name: name.into(),
            text: escape_control_characters(&text).into(),
            line_starts: OnceLock::new(),
        })
    }

    /// UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        Self::check_size(name, bytes.len() as u64)?;
        let text = decode_text(bytes).map_err(|error| error.in_file(name))?;
        Self::from_text(name, text)
    }

    /// A dictionary from a script or a save, whose problems name keys instead of lines.
    pub fn from_value(value: &serde_json::Value) -> Self {
        Self {
            text: value.to_string().into(),
            ..Self::default()
        }
    }

    /// What [`Self::from_value`] was given. Text that is not strict JSON gives null.
    pub fn to_value(&self) -> serde_json::Value {
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// The keys of its top-level object. There are none if its syntax is broken.
    pub(crate) fn top_level_keys(&self) -> Vec<String> {
        let root = super::parse::parse_source(self).ok();
        let properties = root
            .iter()
            .filter_map(|it| it.as_object())
            .flat_map(|it| &it.properties);
        properties.map(|it| it.name.as_str().into()).collect()
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn problem_at(&self, at: SourceOffset, message: String) -> Problem {
        Problem::in_file(&self.name, self.line_of(at.0), message)
    }

    pub(crate) fn line_of(&self, offset: usize) -> Option<usize> {
        if self.name.is_empty() {
            return None;
        }
        let starts = self.line_starts.get_or_init(|| {
            let breaks = self.text.match_indices('\n');
            breaks.map(|(index, _)| index + 1).collect()
        });
        Some(starts.partition_point(|&start| start <= offset) + 1)
    }
}

/// Bytes that are not valid text.
pub(crate) struct DecodeError {
    line: usize,
}

impl DecodeError {
    pub fn in_file(&self, name: &str) -> Problem {
        let message = "the file is not UTF-8 (it may be ANSI or Latin-1); save it as UTF-8";
        Problem::in_file(name, Some(self.line), message)
    }
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and removes the mark. Other encodings are not
/// guessed, because the same byte is a different letter in each of them.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if !has_errors {
        return Ok(text);
    }
    let valid_part = text
        .chars()
        .take_while(|&it| it != char::REPLACEMENT_CHARACTER);
    let line = 1 + valid_part.filter(|&it| it == '\n').count();
    Err(DecodeError { line })
}

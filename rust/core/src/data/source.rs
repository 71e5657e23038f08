use std::sync::{Arc, OnceLock};

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::{At, Problem};

/// The largest data file that is read: 64 MiB.
pub const MAX_FILE_BYTES: usize = 64 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// The first UTF-8 byte of U+0300. Text with no byte this high has no separate accents.
const FIRST_ACCENT_BYTE: u8 = 0xcc;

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
            text: text.into(),
            line_starts: OnceLock::new(),
        })
    }

    /// UTF-8 or UTF-16, with or without a byte-order mark.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        Self::check_size(name, bytes.len() as u64)?;
        let text = decode_text(bytes).map_err(|(line, cause)| {
            Problem::in_file(name, Some(line), format!("{cause}; save it as UTF-8"))
        })?;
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

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn problem_at(&self, at: At, message: String) -> Problem {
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

type Decoded = Result<String, (usize, &'static str)>;

/// The text exactly as it was written, or the line and the cause of a fault.
pub(crate) fn decode_text(bytes: &[u8]) -> Decoded {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => Err((1, "the file is UTF-32 or not text")),
        [0xff, 0xfe, ..] | [_, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, ..] => decode_utf16(bytes, u16::from_be_bytes),
        _ => decode_utf8(bytes),
    }
}

fn last_line(text: &[u8]) -> usize {
    text.split(|&byte| byte == b'\n').count()
}

// Other encodings are not guessed: the same byte is a different letter in each of them.
fn decode_utf8(bytes: &[u8]) -> Decoded {
    str::from_utf8(bytes).map(String::from).map_err(|error| {
        let line = last_line(&bytes[..error.valid_up_to()]);
        (line, "the file is not UTF-8 (it may be ANSI or Latin-1)")
    })
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    const BROKEN: &str = "the file looks like UTF-16 but is broken here";
    let (pairs, rest) = bytes.as_chunks::<2>();
    let mut text = String::with_capacity(pairs.len());
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(letter.map_err(|_| (last_line(text.as_bytes()), BROKEN))?);
    }
    if rest.is_empty() {
        Ok(text)
    } else {
        Err((last_line(text.as_bytes()), BROKEN))
    }
}

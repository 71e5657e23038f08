//! A file's bytes: their encoding, and how they are replaced.

use std::path::Path;
use std::{fs, io};

use crate::save::{Disk, Paths};

/// How a text becomes again the bytes that it was read from.
#[derive(Clone, Debug, Default)]
pub(super) struct Encoding {
    utf16: Option<fn(u16) -> [u8; 2]>,
    mark: String,
}

impl Encoding {
    /// Takes the byte-order mark off `text`, which was decoded from `bytes`.
    pub fn take(bytes: &[u8], text: &mut String) -> Self {
        let utf16: Option<fn(u16) -> [u8; 2]> = match bytes {
            [0xff, 0xfe, ..] | [_, 0, ..] => Some(u16::to_le_bytes),
            [0xfe, 0xff, ..] | [0, ..] => Some(u16::to_be_bytes),
            _ => None,
        };
        let length = text.len() - text.trim_start_matches('\u{feff}').len();
        let mark = text.drain(..length).collect();
        Self { utf16, mark }
    }

    pub fn encode(&self, text: &str) -> Vec<u8> {
        let whole = self.mark.clone() + text;
        match self.utf16 {
            Some(bytes) => whole.encode_utf16().flat_map(bytes).collect(),
            None => whole.into_bytes(),
        }
    }
}

/// Leaves either the old file or the new one, whenever it is stopped. A link stays a link.
pub(super) fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let paths = Paths::of(path)?;
    if fs::metadata(&paths.save).is_ok_and(|it| it.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let temporary = paths.with_suffix(&format!(".{}.tmp", std::process::id()));
    Disk::Patient.write(&temporary, bytes, &paths.save)?;
    Disk::put_in_place(&temporary, &paths.save)
}

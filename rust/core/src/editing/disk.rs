//! A file's bytes: their encoding, and how they are replaced.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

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

/// Leaves either the old file or the new one, whenever it is stopped.
pub(super) fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link: its target is what is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&path).ok().map(|it| it.permissions());
    if permissions.as_ref().is_some_and(|it| it.readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let temporary = path.with_file_name(format!(".{name}.{}.tmp", std::process::id()));
    let write = || {
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        permissions.map_or(Ok(()), |it| file.set_permissions(it))?;
        file.sync_all()?;
        drop(file);
        fs::rename(&temporary, &path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&temporary)))
}

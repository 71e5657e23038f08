//! Writes and reads the bytes of a save file: the line `CRIPTA-SAVE <format> <crc32>`, then one
//! line of JSON that the checksum covers. The first line is not JSON, so that a damaged save is
//! never mistaken for an old save in plain JSON.

use std::borrow::Cow;
use std::io::{self, Write};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::writer::Writer;
use crate::data::decode_text;

const MAGIC: &str = "CRIPTA-SAVE ";
const FORMAT: u32 = 1;

/// The largest save that is written or read: 64 MiB.
pub const MAX_SAVE_BYTES: usize = crate::MAX_FILE_BYTES;

/// The content of one save file.
#[derive(Debug)]
pub struct Save<'file> {
    /// The game's version of the data; 0 for a plain JSON file.
    pub version: i64,
    /// The game's data, as a JSON object. It stays text, since a tree of values takes many times the memory.
    pub json: Cow<'file, str>,
    /// Whether it is plain JSON from before the game used this format.
    pub is_plain: bool,
    /// In seconds since 1970. A plain file has none.
    pub(super) date: Option<i64>,
    pub(super) writer: Option<Writer>,
}

#[derive(Serialize, Deserialize)]
struct Body<Data> {
    version: i64,
    fecha: i64,
    writer: Option<Writer>,
    datos: Data,
}

pub(super) enum Unreadable {
    Damaged(String),
    NewerFormat(u32),
}

pub(super) fn seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_secs() as i64)
}

/// The format's number is part of the sum, so that damage to it is not taken for a newer format.
fn checksum(format: u32, body: &[u8]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{format}\n").as_bytes());
    hasher.update(body);
    format!("{:08x}", hasher.finalize())
}

/// Stops at the limit or when memory runs out, so that too much data is an error and not a crash.
struct LimitedBuffer(Vec<u8>);

impl Write for LimitedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_SAVE_BYTES {
            let cause = format!("it exceeds the limit of {} MiB", MAX_SAVE_BYTES >> 20);
            return Err(io::Error::other(cause));
        }
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn encode(
    version: i64,
    writer: Writer,
    data: impl Serialize,
) -> Result<Vec<u8>, String> {
    let header = |body: &[u8]| format!("{MAGIC}{FORMAT} {}\n", checksum(FORMAT, body));
    let body = Body {
        version,
        fecha: seconds(SystemTime::now()),
        writer: Some(writer),
        datos: data,
    };
    // The header's length is fixed, so it can be filled in afterwards.
    let mut buffer = LimitedBuffer(header(&[]).into_bytes());
    let start = buffer.0.len();
    serde_json::to_writer(&mut buffer, &body).map_err(|error| error.to_string())?;
    let header = header(&buffer.0[start..]);
    buffer.0[..start].copy_from_slice(header.as_bytes());
    buffer.write(b"\n").map_err(|error| error.to_string())?;
    Ok(buffer.0)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Save<'_>, Unreadable> {
    let damaged = |cause: &str| Unreadable::Damaged(cause.into());
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Some(rest) = unmarked.strip_prefix(MAGIC.as_bytes()) else {
        return decode_plain(bytes).map_err(Unreadable::Damaged);
    };
    let line_end = rest.iter().position(|&byte| byte == b'\n');
    let (header, body) = rest.split_at(line_end.ok_or_else(|| damaged("it is cut short"))?);
    // Trimming lets a save survive a tool that changes line ends.
    let body = body.trim_ascii();
    let header = String::from_utf8_lossy(header.trim_ascii_end());
    let fields = header
        .split_once(' ')
        .and_then(|(format, sum)| Some((format.parse().ok()?, sum)));
    let (format, sum) = fields.ok_or_else(|| damaged("its first line is broken"))?;
    if sum != checksum(format, body) {
        return Err(damaged("its checksum does not match"));
    }
    if format > FORMAT {
        return Err(Unreadable::NewerFormat(format));
    }
    let body: Body<&RawValue> =
        serde_json::from_slice(body).map_err(|error| damaged(&error.to_string()))?;
    Ok(Save {
        version: body.version,
        json: body.datos.get().into(),
        is_plain: false,
        date: Some(body.fecha),
        writer: body.writer,
    })
}

fn decode_plain(bytes: &[u8]) -> Result<Save<'static>, String> {
    if bytes.is_empty() {
        return Err("it is empty".into());
    }
    let text = decode_text(bytes).map_err(|_| "it is neither a save nor text")?;
    let json = serde_json::from_str::<&RawValue>(text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("it is neither a save nor a JSON object ({error})"))?;
    if !json.get().starts_with('{') {
        return Err("it is neither a save nor a JSON object".into());
    }
    Ok(Save {
        version: 0,
        json: json.get().to_owned().into(),
        is_plain: true,
        date: None,
        writer: None,
    })
}

//! A save's bytes: the line `CRIPTA-SAVE <format> <crc32>`, then one line of JSON that the checksum
//! covers. The first line is not JSON, so that no damage can make it pass for an old, plain save.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::data::decode_text;

const MAGIC: &str = "CRIPTA-SAVE ";
const FORMAT: u32 = 1;

/// The largest save that is written or read: 64 MiB.
pub const MAX_SAVE_BYTES: usize = crate::MAX_FILE_BYTES;

/// The content of one save file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// The game's version of the data; 0 for a plain JSON file.
    pub version: i64,
    /// When it was written, in seconds since 1970.
    #[serde(rename = "fecha")]
    pub date: i64,
    /// The game's data.
    #[serde(rename = "datos")]
    pub data: Map<String, Value>,
    /// Whether it is plain JSON from before the game used this format.
    #[serde(skip)]
    pub is_plain: bool,
}

pub(super) enum Unreadable {
    Damaged(String),
    NewerFormat(u32),
}

/// The format's number is part of the sum, so that damage to it is not taken for a newer format.
fn checksum(format: u32, body: &[u8]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{format}\n").as_bytes());
    hasher.update(body);
    format!("{:08x}", hasher.finalize())
}

pub(super) fn encode(save: &Save) -> serde_json::Result<Vec<u8>> {
    let body = serde_json::to_string(save)?;
    let sum = checksum(FORMAT, body.as_bytes());
    Ok(format!("{MAGIC}{FORMAT} {sum}\n{body}\n").into_bytes())
}

/// `modified` dates a plain file, which has no date of its own.
pub(super) fn decode(bytes: &[u8], modified: i64) -> Result<Save, Unreadable> {
    let damaged = |cause: &str| Unreadable::Damaged(cause.into());
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Some(rest) = unmarked.strip_prefix(MAGIC.as_bytes()) else {
        return decode_plain(bytes, modified).map_err(Unreadable::Damaged);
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
    serde_json::from_slice(body).map_err(|error| damaged(&error.to_string()))
}

fn decode_plain(bytes: &[u8], date: i64) -> Result<Save, String> {
    if bytes.is_empty() {
        return Err("it is empty".into());
    }
    let text = decode_text(bytes).map_err(|_| "it is neither a save nor text")?;
    let data = serde_json::from_str(text.trim_start_matches('\u{feff}'))
        .map_err(|error| format!("it is neither a save nor a JSON object ({error})"))?;
    Ok(Save {
        version: 0,
        date,
        data,
        is_plain: true,
    })
}

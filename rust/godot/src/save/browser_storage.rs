//! Makes saves last in a browser, by keeping a copy of each file in the page's `localStorage`.
//!
//! A web game's files are in memory. Godot copies them to IndexedDB, but that does not suit a save.
//! The copy is made later, so a failure cannot be reported and a closed tab loses it. And it
//! replaces the whole folder, so each tab wipes what the others wrote. `localStorage` is written at
//! once, one file at a time, and every tab sees it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, SystemTime};

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use cripta_core::{MAX_SAVE_BYTES, Mirror, mirror_saves};
use godot::classes::{Engine, Os};
use godot::prelude::*;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use parking_lot::Mutex;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

const SCRIPT: &str = include_str!("browser_storage.js");
/// A key is this and the file's path, which has the game's name in it.
const KEY_PREFIX: &str = "cripta:";
const COMPRESSION_LEVEL: u8 = 3;

/// For each file, the stamp of the item that this page last read or wrote.
static KNOWN: Mutex<BTreeMap<PathBuf, u64>> = Mutex::new(BTreeMap::new());

struct BrowserStorage;

impl Mirror for BrowserStorage {
    fn store(&self, path: &Path, contents: Option<&[u8]>) -> io::Result<()> {
        if !is_stored(path) {
            return Ok(());
        }
        let text = contents.map_or(String::new(), |bytes| {
            format!(
                " {}",
                BASE64.encode(compress_to_vec(bytes, COMPRESSION_LEVEL))
            )
        });
        let stamp = call("write", path, &text)?
            .parse()
            .map_err(io::Error::other)?;
        KNOWN.lock().insert(path.into(), stamp);
        Ok(())
    }

    fn holds(&self, path: &Path) -> bool {
        call("read", path, "").is_ok_and(|text| !text.is_empty())
    }
}

/// Whether a save at `path` goes to the browser's storage.
pub fn is_stored(path: &Path) -> bool {
    is_inside(path, Os::singleton().get_user_data_dir())
}

/// Whether `path` is in the temporary folder, where nobody expects a file to last.
pub fn is_temporary(path: &Path) -> bool {
    is_inside(path, Os::singleton().get_temp_dir())
}

fn is_inside(path: &Path, folder: GString) -> bool {
    path.starts_with(folder.to_string()) && !path.iter().any(|part| part == "..")
}

/// Brings the files up to date with what earlier visits and other tabs have stored. It fails if the
/// browser blocks its storage.
pub fn restore_files() -> io::Result<()> {
    static SET_UP: Once = Once::new();
    SET_UP.call_once(|| {
        mirror_saves(&BrowserStorage);
        bridge("eval", vslice![SCRIPT, true]);
    });
    let folder = format!("{}/", Os::singleton().get_user_data_dir());
    let stamps: Vec<(String, u64)> = serde_json::from_str(&call("stamps", folder.as_ref(), "")?)?;
    for (key, stamp) in stamps {
        let path = Path::new(key.trim_start_matches(KEY_PREFIX));
        let known = KNOWN.lock().get(path).copied();
        let time = SystemTime::UNIX_EPOCH + Duration::from_millis(stamp);
        // The game itself wrote this file with `FileAccess`, after the item was stored.
        let is_newer = || {
            fs::metadata(path)
                .and_then(|it| it.modified())
                .is_ok_and(|it| it > time)
        };
        if known.map_or_else(|| !is_newer(), |known| known != stamp) {
            restore(path, time)?;
        }
        KNOWN.lock().insert(path.into(), stamp);
    }
    Ok(())
}

fn restore(path: &Path, time: SystemTime) -> io::Result<()> {
    let text = call("read", path, "")?;
    if text.is_empty() {
        drop(fs::remove_file(path));
        return Ok(());
    }
    // A damaged item becomes a damaged file, so that it is kept and a backup is loaded.
    let bytes = (BASE64.decode(text.trim_start()).ok())
        .and_then(|packed| decompress_to_vec_with_limit(&packed, MAX_SAVE_BYTES).ok())
        .unwrap_or_else(|| text.into_bytes());
    fs::create_dir_all(path.with_file_name(""))?;
    let mut file = File::create(path)?;
    file.write_all(&bytes)?;
    file.set_modified(time)
}

/// Calls a function of `browser_storage.js`.
fn call(function: &str, path: &Path, text: &str) -> io::Result<String> {
    let key = format!("{KEY_PREFIX}{}", path.display());
    let storage = bridge("get_interface", vslice!["criptaStorage"]);
    let answer = (storage.try_to::<Gd<Object>>().ok()).and_then(|mut it| {
        it.try_call(function, vslice![key, text])
            .ok()?
            .try_to::<String>()
            .ok()
    });
    let unavailable = |cause: &str| {
        let message = format!("the browser's storage is unavailable ({cause})");
        Err(io::Error::new(ErrorKind::Unsupported, message))
    };
    match answer.as_ref().and_then(|it| it.split_at_checked(1)) {
        Some(("+", result)) => Ok(result.into()),
        Some((_, "QuotaExceededError")) => Err(io::Error::new(
            ErrorKind::StorageFull,
            "the browser's storage for this site is full",
        )),
        Some((_, error)) => unavailable(error),
        None => unavailable("the page does not allow JavaScriptBridge.eval"),
    }
}

fn bridge(method: &str, arguments: &[Variant]) -> Variant {
    let bridge = Engine::singleton().get_singleton("JavaScriptBridge");
    bridge
        .and_then(|mut it| it.try_call(method, arguments).ok())
        .unwrap_or_default()
}

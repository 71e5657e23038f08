use std::fs;

use cripta_core::{Loaded, Save, SaveFile, SaveState};
use serde_json::{Map, Value};
use tempfile::TempDir;

/// Save number `n`, with about `size` bytes that depend on it.
pub fn data(n: i64, size: usize) -> Map<String, Value> {
    let filler = format!("{n:08}").repeat(size / 8);
    Map::from_iter([("n".into(), n.into()), ("filler".into(), filler.into())])
}

/// A file that has been saved `times` times, in a folder that lasts as long as the `TempDir`.
pub fn saved(times: i64) -> (TempDir, SaveFile) {
    let folder = TempDir::new().unwrap();
    let file = SaveFile::new(folder.path().join("game.save"));
    (1..=times).for_each(|n| assert_eq!(file.write(data(n, 16)).unwrap(), None));
    (folder, file)
}

pub fn content(save: &Save) -> Result<Map<String, Value>, String> {
    serde_json::from_str(&save.json).map_err(|error| error.to_string())
}

/// The state, and the number of the save.
pub fn outcome(loaded: Loaded<Map<String, Value>>) -> (SaveState, Option<i64>) {
    let number = loaded.data.and_then(|data| data["n"].as_i64());
    (loaded.state, number)
}

pub fn names(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

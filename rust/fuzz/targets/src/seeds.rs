//! Makes the fuzzer's first inputs from the game's data files and the tests' fixtures.

use std::fs;
use std::path::{Path, PathBuf};

use cripta_core::Random;
use serde_json::Value;

use crate::Target;

const CHOICE_BYTES: usize = 120;

impl Target {
    /// Valid inputs: each set of sample documents, with choices that are random but not extreme.
    pub fn seeds(&self) -> Vec<Vec<u8>> {
        let mut random = Random::new(1, 0);
        let with_choices = |mut parts: Vec<Vec<u8>>| {
            assert_eq!(parts.len(), self.documents, "{}", self.name);
            let choices = (0..CHOICE_BYTES).map(|_| random.between(0, 239) as u8);
            parts.push(choices.collect());
            self.join(&parts)
        };
        (self.samples)().into_iter().map(with_choices).collect()
    }
}

fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../../..");
    Path::new(root).join(path)
}

pub fn file(path: impl AsRef<Path>) -> Vec<u8> {
    let path = in_repository(path);
    fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The files of a folder, in the order of their names.
pub fn folder(path: &str) -> Vec<Vec<u8>> {
    let entries = fs::read_dir(in_repository(path)).expect(path);
    let mut paths: Vec<_> = entries.map(|it| it.expect(path).path()).collect();
    paths.sort();
    paths.into_iter().map(file).collect()
}

/// One saved dictionary from a fixture that has several.
pub fn dictionary(path: &str, key: &str) -> Vec<u8> {
    let all: Value = serde_json::from_slice(&file(path)).expect(path);
    all.get(key).expect(key).to_string().into()
}

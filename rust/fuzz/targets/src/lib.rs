//! The fuzz targets. Each gives some documents to one of our readers, and then uses what was read.
//!
//! An input is the target's name, its documents and its [`Choices`], with [`SEPARATOR`] between
//! them. So one program runs every target, and the file of a finding says which target it is for.

mod brains;
mod characters;
mod choices;
mod dungeons;
mod editor;
mod levels;
mod maps;
mod mutate;
mod progression;
mod saves;
mod seeds;
mod showdown;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use choices::Choices;
use cripta_core::Source;
pub use mutate::{mutate, mutate_in_place};

/// ASCII's record separator.
const SEPARATOR: u8 = 0x1e;

/// One reader, and the code that uses its result.
pub struct Target {
    pub name: &'static str,
    /// How many documents `run` takes.
    documents: usize,
    /// Returns whether the reader accepted the main document.
    run: fn(&[&[u8]], &mut Choices) -> bool,
    /// Sets of valid documents to start from.
    samples: fn() -> Vec<Vec<Vec<u8>>>,
}

pub const TARGETS: [Target; 11] = [
    progression::TREES,
    progression::UPGRADES,
    characters::TARGET,
    brains::TARGET,
    editor::TARGET,
    saves::TARGET,
    levels::THEMES,
    levels::TEXT,
    dungeons::TARGET,
    maps::TARGET,
    showdown::TARGET,
];

/// The target that the environment variable `FUZZ_TARGET` names, or else all of them.
static SELECTED: LazyLock<Vec<&Target>> = LazyLock::new(|| {
    let name = std::env::var("FUZZ_TARGET").ok();
    let is_selected = |it: &&Target| name.as_ref().is_none_or(|name| name == it.name);
    let selected: Vec<_> = TARGETS.iter().filter(is_selected).collect();
    let names = TARGETS.map(|it| it.name);
    assert!(!selected.is_empty(), "FUZZ_TARGET must be one of {names:?}");
    selected
});

/// An input's target, and its documents followed by its choices.
fn split(input: &[u8]) -> Option<(&'static Target, Vec<&[u8]>)> {
    let name = input.split(|&byte| byte == SEPARATOR).next()?;
    let target = SELECTED.iter().find(|it| it.name.as_bytes() == name)?;
    let parts = input.splitn(target.documents + 2, |&byte| byte == SEPARATOR);
    let mut parts: Vec<_> = parts.skip(1).collect();
    parts.resize(target.documents + 1, &[]);
    Some((target, parts))
}

impl Target {
    fn join(&self, parts: &[Vec<u8>]) -> Vec<u8> {
        [self.name.as_bytes(), &parts.join(&SEPARATOR)].join(&SEPARATOR)
    }
}

/// Runs one input, and returns whether its reader accepted it. A panic is a finding.
pub fn run(input: &[u8]) -> bool {
    split(input).is_some_and(|(target, parts)| {
        let (documents, choices) = parts.split_at(target.documents);
        (target.run)(documents, &mut Choices::new(choices[0]))
    })
}

/// Writes the seeds of the selected targets into the folder of the fuzzer's corpus.
pub fn write_seeds(folder: &str) {
    fs::create_dir_all(folder).expect("the corpus is writable");
    for target in SELECTED.iter() {
        for (number, seed) in target.seeds().iter().enumerate() {
            let path = Path::new(folder).join(format!("seed-{}-{number}", target.name));
            fs::write(path, seed).expect("the corpus is writable");
        }
    }
}

/// A document as the text of a data file. One that cannot be decoded counts as empty.
fn source(document: &[u8]) -> Source {
    Source::from_bytes("fuzz.json", document).unwrap_or_default()
}

//! Turns the game's written music into audio samples. docs/contributors/sound.md describes the notation.

#![forbid(unsafe_code)]

mod hall;
mod harmony;
mod instruments;
mod lines;
mod mix;
pub mod ogg;
mod score;
mod synth;

use std::{fs, path::Path};

use anyhow::{Context, Result};

pub use harmony::Chord;
pub use instruments::Instrument;
pub use mix::play;
pub use score::{Note, Part, Score};

/// Frames a second.
pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;

/// A left and a right sample.
pub type Frame = [f32; 2];

/// Every score in this crate's `scores` folder, by name.
pub fn scores() -> Result<Vec<(String, Score)>> {
    let mut scores = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("scores"))? {
        let path = entry?.path();
        if let (Some(name), Some("score")) = (
            path.file_stem(),
            path.extension().and_then(|it| it.to_str()),
        ) {
            let score = Score::parse(&fs::read_to_string(&path)?)
                .with_context(|| path.display().to_string())?;
            scores.push((name.to_string_lossy().into_owned(), score));
        }
    }
    scores.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(scores)
}

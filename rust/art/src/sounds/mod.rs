//! Synthesises the sound effects. Each is a few layers of tone and noise, scaled to a set loudness.

mod recipes;
mod synth;

use crate::asset::{Asset, Content};

pub fn assets() -> Vec<Asset> {
    let asset = |(name, mix): (&str, synth::Mix)| Asset {
        path: format!("sounds/{name}.wav"),
        content: Content::Sound(mix.master()),
    };
    recipes::all().into_iter().map(asset).collect()
}

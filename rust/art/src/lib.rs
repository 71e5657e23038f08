//! Draws and synthesises the assets of Conqueror Souls, the same on every run and platform.

#![forbid(unsafe_code)]

mod asset;
mod characters;
mod draw;
mod effects;
mod palette;
mod places;
mod props;
mod scenery;
mod sheet;
mod showdown;
mod sounds;
mod tiles;
mod ui;

pub use asset::{Asset, Content, SAMPLE_RATE};
pub use draw::Canvas;

/// Every asset, with its path relative to the assets folder.
pub fn generate() -> Vec<Asset> {
    let groups = [
        characters::assets(),
        places::assets(),
        scenery::assets(),
        props::assets(),
        effects::assets(),
        ui::assets(),
        showdown::assets(),
        sounds::assets(),
    ];
    groups.into_iter().flatten().collect()
}

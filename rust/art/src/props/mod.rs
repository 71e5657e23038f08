//! Draws props that several places share. Each stands on the bottom edge of its image, centred.

mod effigy;
mod funerary;
mod machines;

use crate::asset::Asset;
use crate::draw::{Canvas, Clay, Point, xy};
pub use funerary::statue;

/// A name and what draws it.
pub type Prop = (&'static str, fn() -> Canvas);

const SHARED: &[Prop] = &[
    ("platform", machines::platform),
    ("crumble", machines::crumble),
    ("vent", machines::vent),
    ("coffin", funerary::coffin),
    ("skulls", funerary::skulls),
    ("candles", funerary::candles),
    ("statue", funerary::statue),
    ("banner", funerary::banner),
    ("chain", funerary::chain),
];

pub fn assets() -> Vec<Asset> {
    SHARED.iter().map(asset).chain(effigy::assets()).collect()
}

pub fn asset((name, draw): &Prop) -> Asset {
    Asset::image(&format!("props/{name}"), draw())
}

/// For a prop under a roof: points are measured down from the middle of the top edge.
pub fn hanging(width: i32, height: i32) -> Clay {
    Clay::unfloored(width, height, (width / 2, 0))
}

/// The corners of an upright rectangle.
pub fn block(left: f32, top: f32, width: f32, height: f32) -> [Point; 4] {
    let (right, bottom) = (left + width, top + height);
    [
        xy(left, top),
        xy(right, top),
        xy(right, bottom),
        xy(left, bottom),
    ]
}

pub fn standing(width: i32, height: i32) -> Clay {
    Clay::new(width, height, (width / 2, height))
}

/// A symmetric outline from its right half, given as (x, height).
pub fn mirrored(half: &[(f32, f32)]) -> Vec<Point> {
    let right = half.iter().map(|&(x, height)| xy(x, -height));
    right
        .chain(half.iter().rev().map(|&(x, height)| xy(-x, -height)))
        .collect()
}

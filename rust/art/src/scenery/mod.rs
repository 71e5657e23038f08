//! Tools for painting backdrops, and the title picture.

mod layer;
pub mod stonework;
mod title;

use crate::asset::Asset;
pub use layer::Layer;

pub const WIDTH: i32 = 480;
pub const HEIGHT: i32 = 270;

pub fn assets() -> Vec<Asset> {
    vec![Asset::image("backgrounds/title", title::draw())]
}

//! Provides tools for painting backdrops, and draws the pictures of the title and the story.

mod heavens;
mod layer;
pub mod stonework;
mod story;
mod title;

use crate::asset::Asset;
use crate::characters;
use crate::draw::{Canvas, Point};
use crate::palette::{CLEAR, Color};
use crate::sheet;
pub use layer::Layer;

pub const WIDTH: i32 = 480;
pub const HEIGHT: i32 = 270;

pub fn assets() -> Vec<Asset> {
    let portraits = sheet::pack("vista/portraits", &characters::portraits());
    title::assets()
        .into_iter()
        .chain(story::assets())
        .chain(portraits)
        .collect()
}

/// A layer as wide as the screen, from the colour at each pixel and its centre.
fn picture(height: i32, color: impl Fn(i32, i32, Point) -> Option<Color>) -> Canvas {
    Canvas::from_fn(WIDTH, height, |x, y| {
        color(x, y, Point::centre_of(x, y)).unwrap_or(CLEAR)
    })
}

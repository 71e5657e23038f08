//! Draws the runners, what marks them out, and the corridor and podium that present them.

mod bomb;
mod heraldry;
mod podium;
mod tags;

use crate::asset::Asset;
use crate::characters;
use crate::draw::Canvas;

pub fn assets() -> Vec<Asset> {
    let groups = [
        characters::runners(),
        bomb::assets(),
        heraldry::assets(),
        tags::assets(),
        podium::assets(),
    ];
    groups.into_iter().flatten().collect()
}

/// Pictures of one size, side by side.
fn strip(frames: impl IntoIterator<Item = Canvas>) -> Canvas {
    let frames: Vec<_> = frames.into_iter().collect();
    let (width, height) = (frames[0].width, frames[0].height);
    Canvas::from_fn(width * frames.len() as i32, height, |x, y| {
        frames[(x / width) as usize].get(x % width, y)
    })
}

/// With a clear pixel all round, for an outline.
fn padded(picture: &Canvas) -> Canvas {
    picture.cropped([-1, -1, picture.width + 2, picture.height + 2])
}

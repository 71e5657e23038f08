//! Draws the machinery of Sweeper and Treadmill Shift.

mod arm;
mod dais;
mod dashboard;
mod millhouse;
mod treadmill;

use crate::asset::Asset;
use crate::draw::Canvas;
use crate::palette::Ramp;
use crate::sheet::{self, Animation};

const IRON: Ramp = Ramp(&[
    0x110f1c, 0x1c1c30, 0x2b2e48, 0x424a68, 0x66749a, 0xa0b2cc, 0xeef6ff,
]);

pub fn assets() -> Vec<Asset> {
    let pictures = [
        ("sweeper/dais", dais::dais()),
        ("sweeper/water", stack((0..4).map(dais::water))),
        ("sweeper/pillar", strip((0..6).map(arm::pillar))),
        ("sweeper/signs", strip(arm::signs())),
        ("sweeper/footing", dais::footing()),
        ("treadmill_shift/wall", millhouse::wall()),
        ("treadmill_shift/banner", millhouse::banner()),
        (
            "treadmill_shift/furnace",
            strip((0..6).map(treadmill::furnace)),
        ),
        ("treadmill_shift/board", dashboard::board()),
        ("treadmill_shift/arrows", dashboard::arrows()),
        ("treadmill_shift/gate", dashboard::gate()),
        ("treadmill_shift/lamps", dashboard::lamps()),
        ("treadmill_shift/knob", dashboard::knobs()),
    ];
    let mut assets: Vec<Asset> = pictures
        .map(|(name, picture)| Asset::image(&format!("showdown/{name}"), picture))
        .into();
    assets.extend(posed("sweeper/arm", arm::frames()));
    assets.extend(posed("treadmill_shift/belt", treadmill::frames()));
    assets
}

/// Frames that the game picks among, and never plays.
fn posed(name: &str, frames: Vec<Canvas>) -> [Asset; 2] {
    let animation = Animation {
        name: "default".to_owned(),
        frames_per_second: 0.0,
        looping: false,
        frames,
    };
    sheet::pack_trimmed(&format!("showdown/{name}"), &[animation])
}

/// Frames of one size, side by side.
fn strip(frames: impl IntoIterator<Item = Canvas>) -> Canvas {
    let frames: Vec<Canvas> = frames.into_iter().collect();
    let (width, height) = (frames[0].width, frames[0].height);
    Canvas::from_fn(width * frames.len() as i32, height, |x, y| {
        frames[(x / width) as usize].get(x % width, y)
    })
}

/// Frames of one size, one under another.
fn stack(frames: impl IntoIterator<Item = Canvas>) -> Canvas {
    let frames: Vec<Canvas> = frames.into_iter().collect();
    let (width, height) = (frames[0].width, frames[0].height);
    Canvas::from_fn(width, height * frames.len() as i32, |x, y| {
        frames[(y / height) as usize].get(x, y % height)
    })
}

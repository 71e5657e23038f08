//! Draws the shapes of light, and what floats in it.

use crate::asset::Asset;
use crate::draw::{Canvas, Point, sin, stamp, xy};
use crate::palette::{BONE, BRINE, FIRE, Ramp, SOUL, STEEL, VENOM, WHITE, with_alpha};

/// The side of a mote's frame.
const CELL: i32 = 8;
/// Each is four frames, which the game plays in a loop.
const MOTES: [(&str, Ramp, [&str; 4]); 7] = [
    ("dust", BONE, ["2", "3", "2", "1"]),
    ("ash", BONE, ["21", "2. .1", "2 1", ".2 1."]),
    ("drip", SOUL, ["1 1 2 3", "1 2 2 3", "1 1 2 4", "1 2 2 3"]),
    ("ember", FIRE, ["3 1", "2", "32 1.", "2 1"]),
    (
        "down",
        STEEL,
        [
            "2...3 .233.",
            "...3 .33. 22..",
            ".233. 2...3",
            "3... .33. ..22",
        ],
    ),
    ("spore", VENOM, ["2", ".1. 131 .1.", "3", "1"]),
    ("glint", BRINE, ["2", ".2. 242 .2.", "3", "1"]),
];

pub fn assets() -> Vec<Asset> {
    let motes = MOTES.map(|(name, ramp, frames)| (name, strip(ramp, frames)));
    let lights = [("pool", pool()), ("shaft", shaft())];
    let all = motes.into_iter().chain(lights);
    all.map(|(name, picture)| Asset::image(&format!("air/{name}"), picture))
        .collect()
}

fn strip(ramp: Ramp, frames: [&str; 4]) -> Canvas {
    let mut strip = Canvas::new(CELL * 4, CELL);
    for (index, frame) in (0..).zip(frames) {
        strip.paste_centred(&stamp(frame, &[ramp]), index * CELL + CELL / 2, CELL / 2);
    }
    strip
}

/// Light is smooth here, and is cut into bands once all of it has been added up.
fn light(width: i32, height: i32, strength: impl Fn(Point) -> f32) -> Canvas {
    Canvas::from_fn(width, height, |x, y| {
        let at = Point::centre_of(x, y);
        let share = strength(xy(at.x / width as f32, at.y / height as f32));
        with_alpha(WHITE, (share.clamp(0.0, 1.0) * 255.0) as u8)
    })
}

fn pool() -> Canvas {
    light(64, 64, |at| {
        let nearness = (1.0 - (at - xy(0.5, 0.5)).length() * 2.0).max(0.0);
        nearness * (0.55 + 0.6 * nearness)
    })
}

fn shaft() -> Canvas {
    light(32, 32, |at| {
        let across = (sin(at.x * 180.0) * 2.2).min(1.0) * (0.78 + 0.22 * sin(at.x * 900.0));
        across * (at.y * 9.0).min(1.0) * ((1.0 - at.y) * 1.5).min(1.0)
    })
}

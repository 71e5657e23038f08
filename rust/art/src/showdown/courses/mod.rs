//! Draws the machinery of Conveyor Chaos, and the course of Dirt Race.

mod belts;
mod foundry;
mod race;

use crate::asset::Asset;
use crate::draw::Canvas;

pub fn assets() -> Vec<Asset> {
    let groups = [
        ("conveyor_chaos", belts::pictures()),
        ("conveyor_chaos", foundry::pictures()),
        ("dirt_race", race::pictures()),
    ];
    let mut assets = Vec::new();
    for (folder, pictures) in groups {
        for (name, picture) in pictures {
            assets.push(Asset::image(&format!("showdown/{folder}/{name}"), picture));
        }
    }
    assets
}

/// Frames side by side. `frame` is given the share of the animation that has passed.
fn strip(count: i32, frame: impl Fn(f32) -> Canvas) -> Canvas {
    let first = frame(0.0);
    let mut strip = Canvas::new(first.width * count, first.height);
    for index in 0..count {
        strip.paste(&frame(index as f32 / count as f32), index * first.width, 0);
    }
    strip
}

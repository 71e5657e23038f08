//! Draws the pictures of the minigames Bomb People and Missile Mayhem.

mod blasts;
mod dens;
mod rockets;
mod walkers;

use crate::asset::Asset;
use crate::draw::Canvas;
use crate::sheet::{self, Animation};

pub fn assets() -> Vec<Asset> {
    let sheets = [
        ("bomb_people/keg", walkers::animations(walkers::KEG)),
        ("bomb_people/tun", walkers::animations(walkers::TUN)),
        ("bomb_people/blasts", blasts::of_walkers()),
        ("bomb_people/tomb", dens::tomb()),
        ("missile_mayhem/missile", rockets::headings()),
        ("missile_mayhem/reticle", rockets::reticle()),
        ("missile_mayhem/blasts", blasts::of_missiles()),
        ("missile_mayhem/gargoyle", dens::gargoyle()),
    ];
    sheets
        .iter()
        .flat_map(|(stem, animations)| sheet::pack(&format!("showdown/{stem}"), animations))
        .collect()
}

/// `draw` is given the share of the animation that has passed.
fn cycle(name: &str, count: i32, speed: f32, draw: impl Fn(f32) -> Canvas) -> Animation {
    Animation {
        name: name.to_owned(),
        frames_per_second: speed,
        looping: true,
        frames: (0..count)
            .map(|index| draw(index as f32 / count as f32))
            .collect(),
    }
}

/// `draw` is given 0 for the first frame and 1 for the last.
fn once(name: &str, count: i32, speed: f32, draw: impl Fn(f32) -> Canvas) -> Animation {
    let stretch = count as f32 / (count - 1).max(1) as f32;
    Animation {
        looping: false,
        ..cycle(name, count, speed, |time| draw(time * stretch))
    }
}

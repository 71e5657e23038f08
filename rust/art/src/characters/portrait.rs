//! Draws the brothers and Emeric at twice the size, in the wind, for the title and the story.

mod arnau;
mod biel;
mod emeric;

use super::cloth::{Cape, skirt};
use super::dye::{DYED, PALLOR, TEAL};
use super::pose::Pose;
use super::rig::{Build, Limb, Rig};
use super::weapons::{self, Arms, Weapon};
use crate::draw::{Canvas, Clay, sin};
use crate::sheet::Animation;

const FRAMES: i32 = 16;

/// Loops whose feet are at the middle of the bottom edge.
pub fn portraits() -> Vec<Animation> {
    let film = |name: &str, frames_per_second, draw: fn(f32) -> Canvas| Animation {
        name: name.to_owned(),
        frames_per_second,
        looping: true,
        frames: (0..FRAMES)
            .map(|frame| draw(frame as f32 * 360.0 / FRAMES as f32))
            .collect(),
    };
    vec![
        film("arnau", 10.0, |phase| arnau::draw(phase, true)),
        film("biel", 11.0, |phase| biel::draw(phase, true)),
        film("emeric_strung", 8.0, emeric::strung),
        film("emeric_fallen", 4.0, emeric::fallen),
        film("homecoming", 7.0, homecoming),
    ]
}

fn cell() -> Clay {
    Clay::new(140, 80, (70, 80))
}

/// How many pixels the shoulders have sunk.
fn breath(phase: f32) -> f32 {
    f32::from(sin(phase) > 0.0)
}

fn homecoming(phase: f32) -> Canvas {
    let mut group = Canvas::new(140, 80);
    group.paste(&biel::draw(phase, false), 21, 0);
    group.paste(&arnau::draw(phase, false), -19, 0);
    group.paste(&emeric::carried(phase), 0, 0);
    group
}

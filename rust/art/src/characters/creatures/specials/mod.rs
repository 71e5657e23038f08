//! Lists the special enemy of each race. To add one, write a file here and add it to `ALL`.

mod bonewall;
mod harrier;
mod kindler;
mod lurker;
mod sporecaller;

use super::film::{Attack, Look};
use super::sketch::Sketch;
use super::space::Space;
use super::stance::{Cue, Pattern, Stance};
use crate::characters::cell::HUMAN_CELL;
use crate::draw::Point;
use crate::palette::GOLD;
use crate::sheet::Animation;

pub const ALL: [Special; 5] = [
    bonewall::BONEWALL,
    lurker::LURKER,
    kindler::KINDLER,
    harrier::HARRIER,
    sporecaller::SPORECALLER,
];

pub struct Special {
    pub look: Look,
    rest: Stance,
    moving: Stance,
    attack: Attack,
    reeling: Stance,
    slain: Stance,
}

impl Special {
    pub fn animate(&self) -> Vec<Animation> {
        let look = &self.look;
        let mut animations = vec![
            look.cycle("idle", 10.0, self.rest),
            look.cycle("run", 14.0, self.moving),
        ];
        animations.extend(look.attack("", (20.0, 20.0), &self.attack, self.rest, Pattern::Special));
        let hurt = [0.0, 0.15, 0.55].map(|share| self.reeling.blend(self.rest, share));
        animations.push(look.once("hurt", 12.0, &hurt));
        animations.push(look.death(11.0, 8, self.reeling, self.slain));
        animations
    }
}

/// The gold star that ends a wind-up, as on the weapons of ordinary enemies.
fn warn(sketch: &mut Sketch, stance: &Stance, at: Point) {
    if let Cue::Warn(_, share @ 0.9..) = stance.cue {
        sketch.front.glint(at, 6.0 * share * share, GOLD);
    }
}

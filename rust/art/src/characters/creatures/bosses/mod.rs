//! Lists every boss except the warden. To add one, write a file here and add it to `ALL`.

mod bloom;
mod brine;
mod god;
mod hue;
mod slag;
mod vesper;

use super::film::{Attack, Look};
use super::sketch::Sketch;
use super::space::{Space, curve};
use super::stance::{Cue, Pattern, Stance};
use crate::characters::cell::BOSS_CELL;
use crate::draw::{Point, heading, xy};
use crate::palette::{GOLD, Ramp};
use crate::sheet::Animation;

pub const ALL: [Boss; 6] = [
    brine::BRINE,
    slag::SLAG,
    vesper::VESPER,
    bloom::BLOOM,
    hue::HUE,
    hue::UNBOUND,
];

const PATTERNS: [(&str, Pattern); 4] = [
    ("sword", Pattern::Sword),
    ("bow", Pattern::Bow),
    ("magic", Pattern::Magic),
    ("special", Pattern::Special),
];

pub struct Boss {
    pub look: Look,
    rest: Stance,
    moving: Stance,
    /// In the order of `PATTERNS`.
    attacks: [Attack; 4],
    roaring: Stance,
    slain: Stance,
}

impl Boss {
    pub fn animate(&self) -> Vec<Animation> {
        let look = &self.look;
        let mut animations = vec![
            look.cycle("idle", 8.0, self.rest),
            look.cycle("run", 11.0, self.moving),
        ];
        for (attack, (name, pattern)) in self.attacks.iter().zip(PATTERNS) {
            let prefix = format!("{name}_");
            animations.extend(look.attack(&prefix, (16.0, 15.0), attack, self.rest, pattern));
        }
        animations.push(look.once("roar", 12.5, &self.roar()));
        animations.push(look.death(10.0, 12, self.roaring, self.slain));
        animations
    }

    fn roar(&self) -> Vec<Stance> {
        let mut stances = vec![
            self.rest.blend(self.slain, 0.15),
            self.rest.blend(self.roaring, 0.5),
        ];
        stances.extend((0..7).map(|beat| Stance {
            body: self.roaring.body + xy((beat % 2) as f32, 0.0),
            cue: Cue::Roar((beat % 3) as f32 / 2.0),
            ..self.roaring
        }));
        stances.push(self.rest.blend(self.roaring, 0.4));
        stances
    }
}

/// The gold star that warns of every blow at close quarters, as on the swords of lesser enemies.
fn warn(sketch: &mut Sketch, at: Point, share: f32) {
    if share > 0.9 {
        sketch.front.glint(at, 11.0 * share * share, GOLD);
    }
}

/// Puffs that roll back from `heel` and shrink, while a boss is on the move.
fn wake(sketch: &mut Sketch, stance: &Stance, heel: f32, ramp: Ramp) {
    if stance.gait < 0.5 {
        return;
    }
    for puff in 0..5 {
        let age = (stance.phase / 360.0 + puff as f32 / 5.0).fract();
        let at = xy(
            heel - 30.0 * age,
            -4.0 - (5.0 + 4.0 * (puff % 2) as f32) * age,
        );
        let radius = 4.4 * (1.0 - age * age);
        sketch.behind.disc(at, radius, ramp.at(2));
        sketch
            .behind
            .disc(at + xy(0.8, -0.8), radius * 0.6, ramp.at(3));
    }
}

/// The lines that a flier leaves behind `from`, while it is on the move.
fn slipstream(sketch: &mut Sketch, stance: &Stance, from: Point, ramp: Ramp) {
    if stance.gait > 0.5 {
        sketch
            .behind
            .streaks(from, xy(-30.0, 0.0), 30.0, stance.phase, ramp.at(3));
    }
}

/// The light of a roar, and of the soul leaving.
fn throes(sketch: &mut Sketch, stance: &Stance, heart: Point, ramp: Ramp) {
    match stance.cue {
        Cue::Roar(pulse) => sketch.behind.waves(
            xy(heart.x, heart.y.max(-58.0)),
            40.0 + 14.0 * pulse,
            180.0,
            ramp,
        ),
        Cue::Dying(age) if age < 0.95 => {
            if age < 0.55 {
                for shaft in 0..2 + (age * 12.0) as i32 {
                    let tip = heart + heading((20.0 + shaft as f32 * 83.0) % 220.0 - 20.0) * 50.0;
                    sketch
                        .behind
                        .flare(heart, xy(tip.x, tip.y.max(-112.0)), 5.0, ramp);
                }
                sketch.front.glint(heart, 6.0 + 24.0 * age, ramp);
            }
            sketch
                .front
                .spray(heart, xy(0.0, -48.0), 100.0, 22, age, ramp);
        }
        _ => {}
    }
}

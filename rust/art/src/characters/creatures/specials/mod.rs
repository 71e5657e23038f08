//! Lists the two special enemies of each race. To add one, write a file here and add it to `ALL`.

mod angler;
mod bonewall;
mod burrower;
mod hammerer;
mod harrier;
mod kindler;
mod lurker;
mod skullroller;
mod sporecaller;
mod toller;

use super::film::{Attack, Look};
use super::sketch::Sketch;
use super::space::Space;
use super::stance::{Cue, Pattern, Stance};
use crate::characters::cell::HUMAN_CELL;
use crate::draw::Point;
use crate::palette::GOLD;
use crate::sheet::Animation;

pub const ALL: [Special; 10] = [
    bonewall::BONEWALL,
    lurker::LURKER,
    kindler::KINDLER,
    harrier::HARRIER,
    sporecaller::SPORECALLER,
    skullroller::SKULLROLLER,
    angler::ANGLER,
    hammerer::HAMMERER,
    toller::TOLLER,
    burrower::BURROWER,
];

pub struct Special {
    pub look: Look,
    rest: Stance,
    moving: Stance,
    /// The top speed of a jump and of a fall. A flier has neither.
    leaping: Option<[Stance; 2]>,
    /// Loops and single moves that only this creature has.
    own: &'static [OwnMove],
    attack: Attack,
    reeling: Stance,
    slain: Stance,
}

enum OwnMove {
    Climb(Stance),
    Tunnel(Stance),
    /// The moment at which it lets go, for a creature whose strike does not look like a throw.
    Throw(Stance),
    /// A throw with its own wind-up, for a creature whose usual wind-up promises something else.
    Spit(Attack),
}

impl Special {
    pub fn animate(&self) -> Vec<Animation> {
        let look = &self.look;
        let mut animations = vec![
            look.cycle("idle", 10.0, self.rest),
            look.cycle("run", 14.0, self.moving),
        ];
        if let Some([rising, falling]) = self.leaping {
            let towards = |from: Stance, to| [0.5, 0.85, 1.0].map(|share| from.blend(to, share));
            animations.push(look.once("jump", 16.0, &towards(self.rest, rising)));
            animations.push(look.once("fall", 12.0, &towards(rising, falling)));
        }
        for own in self.own {
            match own {
                OwnMove::Climb(stance) => animations.push(look.cycle("climb", 18.0, *stance)),
                OwnMove::Tunnel(stance) => animations.push(look.cycle("tunnel", 18.0, *stance)),
                OwnMove::Throw(stance) => {
                    let recovery = [0.0, 0.1, 0.35, 0.7, 1.0].map(|it| stance.blend(self.rest, it));
                    animations.push(look.once("throw", 14.0, &recovery));
                }
                OwnMove::Spit(attack) => {
                    animations.extend(look.attack(
                        "throw_",
                        (20.0, 14.0),
                        attack,
                        self.rest,
                        Pattern::Bow,
                    ));
                }
            }
        }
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

//! Lists what each character looks like. To add one, write a `Body` here and add it to `ALL`.

mod biel;
mod cinderborn;
mod corvane;
mod hero;
mod kit;
mod marrowkin;
mod mycel;
mod runners;
mod sedge;
mod warden;

use super::cell::{BOSS_CELL, Cell, HUMAN_CELL};
use super::dye::Dye;
use super::pose::Move;
use super::rig::{Build, Limb, Rig};
use super::weapons::Arms;
use crate::draw::{Clay, xy};
use crate::palette::{Paint, Ramp};

pub use hero::HERO;
pub use runners::RUNNERS;

pub const ALL: [Body; 18] = [
    HERO,
    biel::BIEL,
    marrowkin::SKELETON,
    marrowkin::CULTIST,
    marrowkin::KNIGHT,
    sedge::THRALL,
    sedge::CULTIST,
    sedge::KNIGHT,
    cinderborn::THRALL,
    cinderborn::CULTIST,
    cinderborn::KNIGHT,
    corvane::THRALL,
    corvane::CULTIST,
    corvane::KNIGHT,
    mycel::THRALL,
    mycel::CULTIST,
    mycel::KNIGHT,
    warden::WARDEN,
];

pub struct Body {
    pub name: &'static str,
    pub cell: Cell,
    pub build: Build,
    pub arms: Arms,
    /// Stands with the sword trailing, as when running, to leave the chest in view.
    pub drags_sword: bool,
    /// Dodges with a roll, where others dash.
    pub tumbles: bool,
    pub dye: Option<Dye>,
    /// Moves of its own, besides those that every body has.
    pub feats: &'static [fn() -> Move],
    /// A stamp, coloured by `head_ramps`.
    pub head: &'static str,
    pub head_ramps: &'static [Ramp],
    pub behind: fn(&mut Clay, &Rig),
    pub torso: fn(&mut Clay, &Rig),
    pub arm: fn(&mut Clay, &Limb, Side),
    pub leg: fn(&mut Clay, &Limb, Side),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Near,
    Far,
}

impl Side {
    /// Far limbs are a step darker, which is all the depth a side view has.
    fn shade(self, paint: Paint) -> Paint {
        paint.shifted(-i32::from(self == Self::Far))
    }
}

/// Both bones of a limb, with radii at its root, joint and end.
fn bones(clay: &mut Clay, limb: &Limb, radii: [f32; 3], upper: Paint, lower: Paint) {
    clay.limb((limb.root, radii[0]), (limb.joint, radii[1]), upper);
    clay.limb((limb.joint, radii[1]), (limb.end, radii[2]), lower);
}

/// Flat on the ground, and pointing down when the shin trails.
fn foot(clay: &mut Clay, leg: &Limb, radius: f32, paint: Paint) {
    let shin = (leg.end - leg.joint).unit();
    let toe = xy(1.0, (-shin.x - 0.55).max(0.0) * 3.0).unit();
    clay.limb(
        (leg.end, radius),
        (
            leg.end + toe * (radius * 1.6) + xy(0.0, radius * 0.3),
            radius * 0.75,
        ),
        paint,
    );
}

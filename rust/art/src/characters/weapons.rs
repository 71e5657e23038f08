//! Draws the three held weapons.

use super::pose::Accent;
use super::rig::Rig;
use crate::draw::{Clay, Point, heading};
use crate::palette::{BONE, GOLD, LEATHER, Paint, Ramp, STEEL};

#[derive(Clone, Copy, PartialEq)]
pub enum Weapon {
    Sword,
    Bow,
    Magic,
}

/// How one character's weapons look.
pub struct Arms {
    pub scale: f32,
    /// Half the blade's width, before scaling.
    pub blade: f32,
    pub metal: Paint,
    pub bow: Paint,
    pub magic: Ramp,
    pub slash: Ramp,
}

impl Weapon {
    pub const ALL: [Self; 3] = [Self::Sword, Self::Bow, Self::Magic];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sword => "sword",
            Self::Bow => "bow",
            Self::Magic => "magic",
        }
    }

    /// The point of the blade, the arrowhead or the staff's gem.
    pub fn tip(self, rig: &Rig, arms: &Arms) -> Point {
        let reach = match self {
            Self::Sword => 18.0,
            Self::Bow => 5.0,
            Self::Magic => 12.5,
        };
        rig.grip + heading(rig.pose.aim) * (reach * arms.scale)
    }
}

pub fn draw(clay: &mut Clay, weapon: Weapon, rig: &Rig, arms: &Arms) {
    let axis = heading(rig.pose.aim) * arms.scale;
    let at = |along: f32, across: f32| rig.grip + axis * along + axis.across() * across;
    match weapon {
        Weapon::Sword => sword(clay, at, arms),
        Weapon::Bow => bow(clay, at, rig, arms),
        Weapon::Magic => staff(clay, at, arms),
    }
}

fn sword(clay: &mut Clay, at: impl Fn(f32, f32) -> Point, arms: &Arms) {
    let (scale, half) = (arms.scale, arms.blade);
    clay.limb(
        (at(-3.0, 0.0), 0.8 * scale),
        (at(2.0, 0.0), 0.8 * scale),
        LEATHER.paint(2),
    );
    clay.plate(
        &[
            at(2.0, -half),
            at(14.5, -half),
            at(18.5, 0.0),
            at(14.5, half),
            at(2.0, half),
        ],
        arms.metal,
    );
    if half * scale > 2.5 {
        clay.line(at(3.0, 0.0), at(13.0, 0.0), arms.magic.at(2));
    }
    clay.limb(
        (at(2.2, -half - 1.6), 0.8 * scale),
        (at(2.2, half + 1.6), 0.8 * scale),
        GOLD.paint(2),
    );
    clay.ball(at(-3.0, 0.0), scale, GOLD.paint(2));
}

fn bow(clay: &mut Clay, at: impl Fn(f32, f32) -> Point, rig: &Rig, arms: &Arms) {
    let drawn = matches!(rig.pose.accent, Accent::Charge(share) if share > 0.5);
    let flex = if drawn { 1.35 } else { 1.0 };
    let nock = if drawn {
        rig.near_arm.end
    } else {
        at(-3.6, 0.0)
    };
    for side in [-1.0, 1.0] {
        clay.line(at(-3.6 * flex, 10.0 * side), nock, BONE.at(2));
        let curve = [
            (1.0, 0.0, 1.2),
            (0.6, 4.0, 1.1),
            (-1.2, 7.5, 0.9),
            (-3.6, 10.0, 0.75),
            (-2.8, 11.5, 0.7),
        ]
        .map(|(along, across, radius)| (at(along * flex, across * side), radius * arms.scale));
        for pair in curve.windows(2) {
            clay.limb(pair[0], pair[1], arms.bow);
        }
    }
    if drawn {
        clay.line(nock, at(4.0, 0.0), BONE.at(4));
        clay.plate(&[at(3.0, -1.8), at(7.0, 0.0), at(3.0, 1.8)], STEEL.paint(4));
    }
}

fn staff(clay: &mut Clay, at: impl Fn(f32, f32) -> Point, arms: &Arms) {
    let scale = arms.scale;
    clay.limb(
        (at(-13.0, 0.0), 0.7 * scale),
        (at(9.0, 0.0), 0.9 * scale),
        LEATHER.paint(3),
    );
    for side in [-1.0, 1.0] {
        let fork = (at(11.0, 3.0 * side), 0.8 * scale);
        clay.limb((at(8.0, 0.0), 0.9 * scale), fork, GOLD.paint(2));
        clay.limb(fork, (at(14.0, 3.0 * side), 0.5 * scale), GOLD.paint(2));
    }
    clay.ball(at(12.5, 0.0), 2.5 * scale, arms.magic.paint(3));
}

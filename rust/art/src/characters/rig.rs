//! Turns a pose into the joints of one body.

use super::pose::{Accent, Pose};
use super::weapons::Weapon;
use crate::draw::{Point, heading, xy};

/// A body's proportions, in pixels.
pub struct Build {
    pub leg: f32,
    pub spine: f32,
    pub arm: f32,
    /// From the spine to a shoulder.
    pub shoulder: f32,
    /// How high the hip stays when the body lies down.
    pub girth: f32,
    /// From the top of the spine to the centre of the head: forward, then up.
    pub head: (f32, f32),
    /// Degrees added to every upright lean.
    pub stoop: f32,
}

/// Shoulder, elbow and hand, or hip, knee and ankle.
pub struct Limb {
    pub root: Point,
    pub joint: Point,
    pub end: Point,
}

impl Limb {
    /// Two equal bones reaching for `target`; the sign of `bend` picks the joint's side.
    pub fn reaching(root: Point, target: Point, length: f32, bend: f32) -> Self {
        let direction = (target - root).unit();
        let span = (target - root).length().min(length);
        let bulge = (length * length - span * span).sqrt() / 2.0;
        let joint = root + direction * (span / 2.0) + direction.across() * (bulge * bend);
        Self {
            root,
            joint,
            end: root + direction * span,
        }
    }
}

pub struct Rig {
    pub pose: Pose,
    pub hip: Point,
    up: Point,
    pub head: Point,
    pub head_turn: f32,
    pub near_arm: Limb,
    pub far_arm: Limb,
    pub near_leg: Limb,
    pub far_leg: Limb,
    /// The hand that holds the weapon.
    pub grip: Point,
}

impl Rig {
    pub fn new(build: &Build, weapon: Weapon, pose: &Pose) -> Self {
        let stride = build.leg / 13.0;
        let lying = pose.is_prone();
        let lean = pose.lean + if lying { 0.0 } else { build.stoop };
        let hip = xy(pose.hip.x * stride, (pose.hip.y * stride).min(-build.girth));
        let up = heading(90.0 - lean);
        // Seen from the side, a fallen body has its shoulders one behind the other.
        let shoulder = build.shoulder * if lying { 0.45 } else { 1.0 };
        let neck = hip + up * build.spine;
        // A head is a picture, which only quarter turns leave unspoilt.
        let head_turn = if lying { -90.0 } else { 0.0 };
        let head_up = heading(90.0 - if lying { lean } else { lean * 0.6 });
        // The floor holds a fallen head up.
        let jut = if lying { -1.5 } else { build.head.0 };
        let arm = |side: f32, hand: Point| {
            let root = hip + up * (build.spine * 0.82) + up.across() * (shoulder * side);
            Limb::reaching(root, root + hand * (build.arm / 10.0), build.arm, 1.0)
        };
        let leg = |side: f32, foot: Point| {
            let root = hip + up.across() * (build.shoulder * side * 0.45);
            Limb::reaching(
                root,
                (foot + xy(0.0, -1.5)) * stride,
                build.leg * 0.98,
                -1.0,
            )
        };
        let in_near_hand = weapon == Weapon::Sword;
        let (near_hand, far_hand) = if in_near_hand {
            (pose.grip, pose.free_hand)
        } else {
            (pose.free_hand, pose.grip)
        };
        let (near_arm, far_arm) = (arm(-1.0, near_hand), arm(1.0, far_hand));
        let hand = if in_near_hand {
            near_arm.end
        } else {
            far_arm.end
        };
        let fallen = match weapon {
            Weapon::Sword => xy(20.0, -13.0),
            Weapon::Bow => xy(23.0, -5.5),
            Weapon::Magic => xy(20.0, -2.5),
        };
        Self {
            pose: *pose,
            hip,
            up,
            head: neck + head_up.across() * jut + head_up * build.head.1,
            head_turn,
            grip: match pose.accent {
                Accent::Disarmed(share) => hand.toward(fallen * stride, share),
                _ => hand,
            },
            near_arm,
            far_arm,
            near_leg: leg(-1.0, pose.near_foot),
            far_leg: leg(1.0, pose.far_foot),
        }
    }

    /// A point on the torso, measured from the hip.
    pub fn torso(&self, forward: f32, up: f32) -> Point {
        self.hip + self.up.across() * forward + self.up * up
    }

    pub fn outline<const N: usize>(&self, corners: [(f32, f32); N]) -> [Point; N] {
        corners.map(|(forward, up)| self.torso(forward, up))
    }
}

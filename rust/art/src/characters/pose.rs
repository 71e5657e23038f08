//! Defines a pose that fits any body. Its lengths are for a leg of 13 pixels and an arm of 10.

use super::weapons::Weapon;
use crate::draw::{Point, xy};

#[derive(Clone, Copy)]
pub struct Pose {
    /// The hip and feet are measured from the ground under the body.
    pub hip: Point,
    pub near_foot: Point,
    pub far_foot: Point,
    /// Degrees that the spine tips forward.
    pub lean: f32,
    /// The weapon hand and the free hand, each measured from its shoulder.
    pub grip: Point,
    pub free_hand: Point,
    /// The heading of the weapon.
    pub aim: f32,
    /// Degrees that cloth is blown back from hanging.
    pub trail: f32,
    /// Degrees through the cycle of rippling cloth.
    pub phase: f32,
    pub accent: Accent,
}

/// What a frame shows besides the body. Strengths run from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub enum Accent {
    None,
    Charge(f32),
    Release(f32),
    /// The arc of a rising cut.
    Rise(f32),
    /// The arc and debris of a blow into the ground.
    Crash(f32),
    /// A weapon is out at full length, and the game shows its effect.
    Thrust,
    Whirl,
    Roar(f32),
    Ward,
    Rush,
    /// Curled up and turned forward by so many quarters, with the weapon tucked away.
    Tumble(i32),
    /// The weapon has left the hand, and is this far on its way to the ground.
    Disarmed(f32),
}

pub struct Move {
    pub name: &'static str,
    pub frames_per_second: f32,
    pub looping: bool,
    pub poses: Vec<Pose>,
}

impl Move {
    pub fn once(name: &'static str, frames_per_second: f32, poses: &[Pose]) -> Self {
        let rippled = poses.iter().enumerate().map(|(index, pose)| Pose {
            phase: index as f32 * 70.0,
            ..*pose
        });
        Self {
            name,
            frames_per_second,
            looping: false,
            poses: rippled.collect(),
        }
    }

    /// `pose` is given the degrees through the loop.
    pub fn cycle(
        name: &'static str,
        frames_per_second: f32,
        count: usize,
        pose: impl Fn(f32) -> Pose,
    ) -> Self {
        let phases = (0..count).map(|index| 360.0 * index as f32 / count as f32);
        let poses = phases
            .map(|phase| Pose {
                phase,
                ..pose(phase)
            })
            .collect();
        Self {
            name,
            frames_per_second,
            looping: true,
            poses,
        }
    }
}

impl Pose {
    /// Standing, with the weapon clear of the body so that it can be told at a glance.
    pub fn ready(weapon: Weapon) -> Self {
        let (grip, free_hand, aim) = match weapon {
            Weapon::Sword => (xy(8.0, 5.5), xy(2.0, 7.5), 46.0),
            Weapon::Bow => (xy(8.8, 4.5), xy(-1.5, 8.5), -12.0),
            Weapon::Magic => (xy(7.5, 2.5), xy(-1.5, 8.5), 82.0),
        };
        Self {
            hip: xy(-0.5, -13.5),
            near_foot: xy(-4.5, 0.0),
            far_foot: xy(4.0, 0.0),
            lean: 4.0,
            grip,
            free_hand,
            aim,
            trail: 22.0,
            phase: 0.0,
            accent: Accent::None,
        }
    }

    pub fn blend(self, other: Self, share: f32) -> Self {
        let number = |from, to| crate::draw::lerp(from, to, share);
        Self {
            hip: self.hip.toward(other.hip, share),
            near_foot: self.near_foot.toward(other.near_foot, share),
            far_foot: self.far_foot.toward(other.far_foot, share),
            lean: number(self.lean, other.lean),
            grip: self.grip.toward(other.grip, share),
            free_hand: self.free_hand.toward(other.free_hand, share),
            aim: number(self.aim, other.aim),
            trail: number(self.trail, other.trail),
            ..self
        }
    }

    pub fn is_disarmed(&self) -> bool {
        matches!(self.accent, Accent::Disarmed(_))
    }

    pub fn is_prone(&self) -> bool {
        self.is_disarmed() && self.lean > 70.0
    }

    pub fn with(self, accent: Accent) -> Self {
        Self { accent, ..self }
    }
}

//! Defines a runner's animations. His hands are empty, so `grip` only places the near hand.

use crate::characters::pose::{Accent, Move, Pose};
use crate::characters::weapons::Weapon;
use crate::characters::{combat, movement};
use crate::draw::{cos, sin, xy};

/// The moves of the campaign lend their legs; the sword's are those with the near hand in `grip`.
pub const LENDER: Weapon = Weapon::Sword;

pub fn all() -> [Move; 9] {
    [
        idle(),
        run(),
        rearmed(movement::jump(LENDER), |pose| pose.grip = xy(-3.0, 7.0)),
        fall(),
        crouch(),
        barge(),
        rearmed(combat::hurt(LENDER), |pose| {
            (pose.grip, pose.free_hand) = (xy(7.0, 2.0), xy(7.0, -5.0));
        }),
        cheer(),
        sulk(),
    ]
}

/// Bolt upright, with his arms thrown out.
pub fn blasted() -> Pose {
    Pose {
        grip: xy(-8.0, 3.0),
        free_hand: xy(8.0, 2.0),
        lean: -6.0,
        trail: 60.0,
        ..Pose::ready(LENDER)
    }
}

fn rearmed(mut action: Move, change: impl Fn(&mut Pose)) -> Move {
    action.poses.iter_mut().for_each(change);
    action
}

fn idle() -> Move {
    rearmed(movement::idle(LENDER, false), |pose| {
        (pose.grip, pose.free_hand) = (xy(-0.5, 8.5), xy(4.5, 5.5));
    })
}

fn run() -> Move {
    rearmed(movement::run(LENDER), |pose| {
        let swing = cos(pose.phase + 20.0);
        pose.lean = 18.0;
        pose.grip = xy(1.0 - 5.5 * swing, 5.5 + 1.5 * swing);
        pose.free_hand = xy(1.0 + 5.5 * swing, 4.0 - 2.0 * swing);
    })
}

fn fall() -> Move {
    rearmed(movement::fall(LENDER), |pose| {
        pose.grip = xy(-6.0, -5.0 + 2.0 * sin(pose.phase));
        pose.free_hand = xy(6.5, -5.0 - 2.0 * sin(pose.phase));
        pose.trail = 80.0;
    })
}

/// The brake: down on his haunches, with a heel dug in.
fn crouch() -> Move {
    Move::cycle("crouch", 8.0, 4, |_| Pose {
        hip: xy(-2.5, -5.5),
        near_foot: xy(-3.5, 0.0),
        far_foot: xy(8.0, 0.0),
        lean: 30.0,
        grip: xy(1.0, 9.0),
        free_hand: xy(6.0, 3.0),
        trail: 66.0,
        ..Pose::ready(LENDER)
    })
}

fn barge() -> Move {
    Move::cycle("barge", 16.0, 4, |phase| Pose {
        hip: xy(-3.0, -10.0),
        near_foot: xy(-13.5, -1.0 - sin(phase)),
        far_foot: xy(3.0, 0.0),
        lean: 48.0,
        grip: xy(8.5, 3.5),
        free_hand: xy(3.0, 1.0),
        trail: 88.0,
        accent: Accent::Rush,
        ..Pose::ready(LENDER)
    })
}

fn cheer() -> Move {
    const HOPS: [f32; 8] = [-3.0, 1.0, 5.0, 7.0, 7.0, 5.0, 1.0, -2.0];
    Move::cycle("cheer", 12.0, HOPS.len(), |phase| {
        let hop = HOPS[(phase / 45.0).round() as usize];
        let (lift, reach) = (hop.max(0.0), (hop + 3.0).min(6.0));
        Pose {
            hip: xy(0.0, -13.5 - hop),
            near_foot: xy(-4.0, -lift * 1.4),
            far_foot: xy(3.5, -lift * 1.2),
            lean: -4.0,
            grip: xy(-6.0, -2.0 - reach),
            free_hand: xy(6.0, -2.0 - reach),
            trail: 30.0 + 20.0 * sin(phase - 120.0),
            ..Pose::ready(LENDER)
        }
    })
}

/// Slumped, and scuffing the floor.
fn sulk() -> Move {
    Move::cycle("sulk", 5.0, 8, |phase| Pose {
        hip: xy(-2.0, if phase < 180.0 { -12.5 } else { -11.5 }),
        near_foot: xy(-3.5, 0.0),
        far_foot: xy(1.5 + 2.5 * sin(phase), 0.0),
        lean: 40.0,
        grip: xy(1.5, 10.0),
        free_hand: xy(0.5, 10.0),
        trail: 8.0,
        ..Pose::ready(LENDER)
    })
}

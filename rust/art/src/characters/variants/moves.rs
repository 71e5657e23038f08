//! Defines the animations in which a weapon variant differs from the plain weapon.

use crate::characters::combat::{self, braced, straining};
use crate::characters::pose::{Accent, Move, Pose};
use crate::characters::weapons::Weapon;
use crate::draw::xy;

fn drawing_back(name: &'static str, weapon: Weapon, held: Pose) -> Move {
    let poses = [0.8, 0.97, 1.05, 1.0].map(|share| Pose {
        accent: held.accent,
        ..Pose::ready(weapon).blend(held, share)
    });
    Move::once(name, 16.0, &poses)
}

/// Stays in `hit` for `frames`, and then stands up.
fn striking(name: &'static str, weapon: Weapon, hit: Pose, frames: usize) -> Move {
    let mut poses = vec![hit; frames];
    poses
        .extend([0.35, 0.75].map(|share| hit.blend(Pose::ready(weapon), share).with(Accent::None)));
    Move::once(name, 20.0, &poses)
}

fn reaching(aim: f32) -> Pose {
    Pose {
        hip: xy(2.0, -11.0),
        lean: 22.0,
        grip: xy(10.0, 2.0),
        free_hand: xy(-7.0, 4.0),
        aim,
        trail: 90.0,
        accent: Accent::Thrust,
        ..braced(Weapon::Sword)
    }
}

fn lunging() -> Pose {
    Pose {
        hip: xy(1.0, -9.0),
        near_foot: xy(-11.0, 0.0),
        far_foot: xy(9.0, 0.0),
        lean: 36.0,
        grip: xy(9.0, 0.0),
        trail: 110.0,
        ..reaching(0.0)
    }
}

fn drawn_back() -> Pose {
    Pose {
        lean: -4.0,
        grip: xy(-6.0, 4.0),
        free_hand: xy(7.0, 4.0),
        aim: 3.0,
        ..braced(Weapon::Sword)
    }
}

pub fn lashes() -> Vec<Move> {
    vec![
        striking("strike", Weapon::Sword, reaching(-6.0), 4),
        striking("strike_2", Weapon::Sword, reaching(16.0), 4),
        striking("strike_3", Weapon::Sword, lunging(), 5),
    ]
}

pub fn stabs() -> Vec<Move> {
    let other_hand = Pose {
        grip: xy(-5.0, 5.0),
        free_hand: xy(10.0, 1.0),
        ..reaching(8.0)
    };
    let both_hands = Pose {
        free_hand: xy(9.0, -3.0),
        grip: xy(9.0, 4.0),
        ..lunging()
    };
    vec![
        drawing_back("windup", Weapon::Sword, drawn_back()),
        drawing_back(
            "windup_2",
            Weapon::Sword,
            reaching(0.0).blend(other_hand, 0.4),
        ),
        striking("strike", Weapon::Sword, reaching(-8.0), 2),
        striking("strike_2", Weapon::Sword, other_hand, 2),
        striking("strike_3", Weapon::Sword, both_hands, 4),
    ]
}

pub fn thrusts() -> Vec<Move> {
    vec![
        drawing_back("windup", Weapon::Sword, drawn_back()),
        straining("windup_hold", drawn_back()),
        striking("strike", Weapon::Sword, reaching(0.0), 3),
        striking("strike_3", Weapon::Sword, lunging().with(Accent::Rush), 5),
    ]
}

/// The plain wind-up and strike, with `change` made to each pose.
fn changed(weapon: Weapon, change: fn(Pose) -> Pose) -> Vec<Move> {
    [combat::windup, combat::windup_hold, combat::strike]
        .into_iter()
        .map(|action| {
            let mut action = action(weapon);
            action.poses = action.poses.into_iter().map(change).collect();
            action
        })
        .collect()
}

pub fn lobbing() -> Vec<Move> {
    changed(Weapon::Bow, |pose| Pose {
        aim: pose.aim + 22.0,
        lean: pose.lean - 8.0,
        grip: pose.grip - xy(0.0, 3.5),
        ..pose
    })
}

pub fn recoil() -> Vec<Move> {
    let blown_back = Pose {
        hip: xy(-3.0, -14.0),
        near_foot: xy(-6.0, -1.0),
        far_foot: xy(6.0, -5.0),
        lean: -20.0,
        grip: xy(10.0, 1.0),
        free_hand: xy(-7.0, -3.0),
        aim: 0.0,
        trail: 0.0,
        accent: Accent::Release(1.0),
        ..braced(Weapon::Bow)
    };
    vec![striking("strike", Weapon::Bow, blown_back, 3)]
}

/// A weapon that fires many times a second stays level between its shots.
fn levelled(weapon: Weapon, grip_height: f32) -> Vec<Move> {
    let level = Pose {
        hip: xy(-1.0, -11.5),
        lean: 10.0,
        grip: xy(7.0, grip_height),
        free_hand: xy(8.0, grip_height + 1.0),
        aim: 0.0,
        trail: 60.0,
        ..braced(weapon)
    };
    let kicked = Pose {
        lean: 4.0,
        aim: 7.0,
        ..level
    };
    let lowered = level.blend(Pose::ready(weapon), 0.5);
    vec![
        Move::once("windup", 16.0, &[level; 4]),
        Move::once("strike", 20.0, &[kicked, level, level, level, lowered]),
    ]
}

pub fn volley() -> Vec<Move> {
    levelled(Weapon::Bow, 1.5)
}

pub fn breath() -> Vec<Move> {
    levelled(Weapon::Magic, 1.5)
}

pub fn beckon() -> Vec<Move> {
    let raised = Pose {
        hip: xy(0.0, -14.0),
        lean: -8.0,
        grip: xy(7.0, -6.0),
        free_hand: xy(-7.0, 2.0),
        aim: 72.0,
        trail: 80.0,
        accent: Accent::Release(0.6),
        ..braced(Weapon::Magic)
    };
    vec![striking("strike", Weapon::Magic, raised, 3)]
}

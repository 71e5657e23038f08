//! The moves that get a body about.

use super::pose::{Accent, Move, Pose};
use super::weapons::Weapon;
use crate::draw::{cos, sin, xy};

pub fn idle(weapon: Weapon, drags_sword: bool) -> Move {
    let mut ready = Pose::ready(weapon);
    if drags_sword && weapon == Weapon::Sword {
        (ready.grip, ready.aim) = (xy(-2.5, 9.0), 212.0);
    }
    Move::cycle("idle", 7.0, 6, |phase| {
        // A whole pixel or nothing: fractions would make the shading crawl.
        let breath = if phase < 180.0 { 0.0 } else { 1.0 };
        Pose {
            hip: ready.hip + xy(0.0, breath),
            trail: 24.0 + 5.0 * sin(phase),
            ..ready
        }
    })
}

fn sprinting(weapon: Weapon) -> Pose {
    let (grip, aim) = match weapon {
        Weapon::Sword => (xy(-5.0, 6.5), 188.0),
        Weapon::Bow => (xy(6.5, 5.0), -18.0),
        Weapon::Magic => (xy(6.0, 5.0), 58.0),
    };
    Pose {
        grip,
        aim,
        lean: 18.0,
        trail: 74.0,
        ..Pose::ready(weapon)
    }
}

pub fn run(weapon: Weapon) -> Move {
    let base = sprinting(weapon);
    let foot = |phase: f32| {
        xy(
            8.0 * cos(phase) - 0.5,
            (5.5 * sin(phase - 25.0) - 1.0).min(0.0),
        )
    };
    Move::cycle("run", 14.0, 8, |phase| Pose {
        hip: xy(0.0, -13.0 - 1.0 * cos(2.0 * phase + 20.0)),
        near_foot: foot(phase),
        far_foot: foot(phase + 180.0),
        grip: base.grip + xy(1.5 * cos(phase), 0.0),
        free_hand: xy(1.0 - 5.0 * cos(phase), 5.5),
        aim: base.aim + 4.0 * sin(phase),
        ..base
    })
}

pub fn jump(weapon: Weapon) -> Move {
    let push = Pose {
        hip: xy(0.0, -14.5),
        near_foot: xy(-4.0, 0.0),
        far_foot: xy(3.0, -5.0),
        lean: 8.0,
        free_hand: xy(4.0, 2.0),
        trail: 16.0,
        ..sprinting(weapon)
    };
    let tuck = Pose {
        near_foot: xy(-5.0, -3.0),
        far_foot: xy(3.5, -7.0),
        lean: 12.0,
        trail: 48.0,
        ..push
    };
    Move::once("jump", 12.0, &[push, push.blend(tuck, 0.5), tuck])
}

pub fn fall(weapon: Weapon) -> Move {
    let ready = Pose::ready(weapon);
    let (grip, free_hand, aim) = match weapon {
        Weapon::Sword => (xy(-7.0, 3.0), xy(7.0, 1.0), 200.0),
        _ => (xy(8.0, 1.0), xy(-7.0, 1.0), ready.aim - 6.0),
    };
    let pose = Pose {
        hip: xy(0.0, -14.5),
        near_foot: xy(-4.0, -3.5),
        far_foot: xy(3.5, -0.5),
        grip,
        free_hand,
        aim,
        trail: 125.0,
        ..ready
    };
    Move::cycle("fall", 12.0, 4, |_| pose)
}

pub fn dodge(weapon: Weapon) -> Move {
    let ready = Pose::ready(weapon);
    let low = Pose {
        hip: xy(-3.0, -7.5),
        near_foot: xy(-13.0, -0.5),
        far_foot: xy(4.0, 0.0),
        lean: 52.0,
        free_hand: xy(-3.0, 5.0),
        trail: 92.0,
        ..sprinting(weapon)
    };
    let rising = Pose {
        grip: low.grip,
        aim: low.aim,
        ..low.blend(ready, 0.5)
    };
    let rush = low.with(Accent::Rush);
    Move::once("dodge", 16.0, &[rising, rush, rush, rush, rising])
}

//! Defines the animations in which a body moves around.

use super::pose::{Accent, Move, Pose};
use super::weapons::Weapon;
use crate::draw::{Point, cos, sin, xy};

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
        Weapon::Bow => (xy(8.5, 4.5), -32.0),
        Weapon::Magic => (xy(8.0, 4.0), 48.0),
    };
    Pose {
        grip,
        aim,
        lean: 24.0,
        trail: 74.0,
        ..Pose::ready(weapon)
    }
}

pub fn run(weapon: Weapon) -> Move {
    // One foot: contact, weight, push, toe off, heel kick, fold, knee drive and reach.
    const STEP: [Point; 8] = [
        xy(6.5, 0.0),
        xy(1.0, 0.0),
        xy(-5.5, 0.0),
        xy(-10.5, -3.5),
        xy(-9.5, -6.0),
        xy(-4.5, -6.5),
        xy(3.0, -6.0),
        xy(9.0, -4.0),
    ];
    const HIP_HEIGHTS: [f32; 4] = [13.0, 12.0, 13.0, 14.0];
    let base = sprinting(weapon);
    Move::cycle("run", 14.0, STEP.len(), |phase| {
        let beat = (phase / 45.0).round() as usize;
        Pose {
            hip: xy(0.0, -HIP_HEIGHTS[beat % 4]),
            near_foot: STEP[beat],
            far_foot: STEP[(beat + 4) % 8],
            grip: base.grip + xy(-1.5 * cos(phase + 30.0), 0.0),
            free_hand: xy(0.5 + 6.0 * cos(phase + 30.0), 4.5),
            aim: base.aim + 5.0 * sin(2.0 * phase),
            trail: base.trail + 7.0 * cos(2.0 * phase),
            ..base
        }
    })
}

/// Stretched off the toes, and gathered at the top.
pub fn jump(weapon: Weapon) -> Move {
    let base = sprinting(weapon);
    let push = Pose {
        hip: xy(0.0, -15.5),
        near_foot: xy(-3.5, 0.0),
        far_foot: xy(0.5, -2.0),
        lean: 2.0,
        free_hand: xy(7.0, if weapon == Weapon::Sword { -6.0 } else { 6.0 }),
        aim: base.aim + 26.0,
        trail: 10.0,
        ..base
    };
    let tuck = Pose {
        hip: xy(0.0, -14.5),
        near_foot: xy(-5.5, -5.0),
        far_foot: xy(4.0, -7.5),
        lean: 16.0,
        free_hand: xy(if weapon == Weapon::Sword { 7.0 } else { -6.0 }, 2.0),
        trail: 58.0,
        ..base
    };
    Move::once(
        "jump",
        20.0,
        &[0.0, 0.2, 0.55, 0.85, 1.0].map(|share| push.blend(tuck, share)),
    )
}

pub fn land(weapon: Weapon, drags_sword: bool) -> Move {
    let standing = idle(weapon, drags_sword).poses[0];
    let squashed = Pose {
        hip: xy(-1.5, -7.0),
        near_foot: xy(-6.5, 0.0),
        far_foot: xy(5.5, 0.0),
        lean: 28.0,
        grip: standing.grip + xy(1.5, -2.5),
        free_hand: xy(2.0, 9.0),
        aim: standing.aim - 22.0,
        trail: 66.0,
        ..standing
    };
    Move::once(
        "land",
        25.0,
        &[0.0, 0.2, 0.65].map(|share| squashed.blend(standing, share)),
    )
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
    Move::cycle("fall", 12.0, 4, |phase| Pose {
        near_foot: pose.near_foot + xy(0.0, sin(phase)),
        free_hand: pose.free_hand + xy(0.0, cos(phase) - 2.0),
        ..pose
    })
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

/// Stretched out flat, as a diver is.
pub fn air_dodge(weapon: Weapon) -> Move {
    let flat = Pose {
        hip: xy(-4.0, -14.0),
        near_foot: xy(-16.5, -11.0),
        far_foot: xy(-13.0, -7.0),
        lean: 66.0,
        free_hand: xy(9.0, 1.0),
        trail: 96.0,
        accent: Accent::Rush,
        ..sprinting(weapon)
    };
    let upright = |share| flat.blend(fall(weapon).poses[0], share);
    let poses = [upright(0.3), flat, flat, flat, upright(0.5)];
    Move::once("air_dodge", 16.0, &poses)
}

/// A dodge as long as the other, head over heels.
pub fn tumble(weapon: Weapon, drags_sword: bool) -> Move {
    let dive = Pose {
        hip: xy(-4.0, -10.0),
        near_foot: xy(-14.0, -2.0),
        far_foot: xy(-9.0, 0.0),
        lean: 68.0,
        free_hand: xy(8.0, 4.0),
        trail: 88.0,
        ..sprinting(weapon)
    };
    let curled = Pose {
        hip: xy(-5.0, -6.0),
        near_foot: xy(-1.5, 0.0),
        far_foot: xy(0.5, -1.0),
        lean: 48.0,
        grip: xy(1.0, 6.0),
        free_hand: xy(1.0, 6.0),
        trail: 22.0,
        ..dive
    };
    let rising = land(weapon, drags_sword).poses;
    let mut poses = vec![dive, dive.blend(curled, 0.45)];
    poses.extend((1..=4).map(|quarters| curled.with(Accent::Tumble(quarters))));
    poses.extend([rising[0], rising[2]]);
    Move::once("dodge", 25.6, &poses)
}

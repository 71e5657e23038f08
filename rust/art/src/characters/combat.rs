//! Defines the animations of fighting.

use super::pose::{Accent, Move, Pose};
use super::weapons::Weapon;
use crate::draw::{cos, lerp, sin, xy};

pub fn braced(weapon: Weapon) -> Pose {
    Pose {
        hip: xy(-2.0, -12.0),
        near_foot: xy(-7.5, 0.0),
        far_foot: xy(6.0, 0.0),
        trail: 35.0,
        ..Pose::ready(weapon)
    }
}

fn coiled(weapon: Weapon) -> Pose {
    let base = braced(weapon);
    match weapon {
        Weapon::Sword => Pose {
            lean: -12.0,
            grip: xy(-6.5, -6.0),
            free_hand: xy(8.0, 2.0),
            aim: 138.0,
            ..base
        },
        Weapon::Bow => Pose {
            lean: -5.0,
            grip: xy(10.0, 0.5),
            free_hand: xy(2.5, 1.0),
            aim: 0.0,
            ..base
        },
        Weapon::Magic => Pose {
            lean: -10.0,
            grip: xy(7.0, -6.5),
            free_hand: xy(-8.0, -3.0),
            aim: 88.0,
            trail: 62.0,
            ..base
        },
    }
}

pub fn windup(weapon: Weapon) -> Move {
    // Most of the way at once, since a brother strikes after two frames.
    let poses = [(0.72, 0.35), (0.95, 0.7), (1.08, 0.92), (1.0, 1.0)].map(|(share, charge)| {
        Pose::ready(weapon)
            .blend(coiled(weapon), share)
            .with(Accent::Charge(charge))
    });
    Move::once("windup", 16.0, &poses)
}

pub fn windup_hold(weapon: Weapon) -> Move {
    straining("windup_hold", coiled(weapon))
}

/// A wind-up that is being held: the weapon quivers, and its light swells and sinks.
pub fn straining(name: &'static str, held: Pose) -> Move {
    Move::cycle(name, 12.0, 4, |phase| Pose {
        aim: held.aim + 3.0 * sin(phase),
        free_hand: held.free_hand + xy(-0.7 * sin(phase), 0.0),
        accent: Accent::Charge(0.96 + 0.04 * cos(phase)),
        ..held
    })
}

pub fn strike(weapon: Weapon) -> Move {
    let lunge = Pose {
        hip: xy(2.0, -11.0),
        lean: 22.0,
        trail: 85.0,
        ..braced(weapon)
    };
    let hit = match weapon {
        Weapon::Sword => Pose {
            grip: xy(8.5, 5.0),
            free_hand: xy(-7.0, 4.0),
            aim: -24.0,
            ..lunge
        },
        Weapon::Bow => Pose {
            free_hand: xy(-6.0, -1.0),
            trail: 70.0,
            ..coiled(weapon)
        },
        Weapon::Magic => Pose {
            hip: xy(0.0, -11.5),
            lean: 12.0,
            grip: xy(7.0, 4.0),
            free_hand: xy(-7.0, 4.0),
            aim: 22.0,
            ..lunge
        },
    };
    let follow = match weapon {
        Weapon::Sword => Pose {
            grip: xy(5.0, 7.0),
            aim: -34.0,
            lean: 28.0,
            ..hit
        },
        _ => Pose {
            lean: hit.lean - 4.0,
            aim: hit.aim + 7.0,
            ..hit
        },
    };
    let recover = |share| follow.blend(Pose::ready(weapon), share);
    let poses = [
        hit.with(Accent::Release(1.0)),
        follow.with(Accent::Release(0.6)),
        follow.with(Accent::Release(0.3)),
        recover(0.35),
        recover(0.75),
    ];
    Move::once("strike", 20.0, &poses)
}

pub fn guard(weapon: Weapon) -> Move {
    let (grip, free_hand, aim) = match weapon {
        Weapon::Sword => (xy(9.5, 4.0), xy(6.0, 0.0), 70.0),
        Weapon::Bow => (xy(6.0, 2.0), xy(7.0, 3.0), 0.0),
        Weapon::Magic => (xy(6.5, 3.0), xy(9.0, 5.0), 72.0),
    };
    let pose = Pose {
        hip: xy(-2.5, -10.5),
        lean: 12.0,
        grip,
        free_hand,
        aim,
        ..braced(weapon)
    };
    Move::cycle("guard", 8.0, 4, |_| pose.with(Accent::Ward))
}

fn reeling(weapon: Weapon) -> Pose {
    let ready = Pose::ready(weapon);
    Pose {
        hip: xy(-2.0, -13.0),
        far_foot: xy(7.0, -4.0),
        lean: -36.0,
        grip: xy(8.5, 4.5),
        free_hand: if weapon == Weapon::Sword {
            xy(4.0, -6.0)
        } else {
            xy(-8.0, 2.0)
        },
        aim: ready.aim * 0.8 - 12.0,
        trail: 2.0,
        ..ready
    }
}

pub fn hurt(weapon: Weapon) -> Move {
    Move::once(
        "hurt",
        12.0,
        &[0.0, 0.15, 0.55].map(|share| reeling(weapon).blend(Pose::ready(weapon), share)),
    )
}

/// Ends face down, so that a cape, a shell or wings stay above the floor.
pub fn death(weapon: Weapon) -> Move {
    let reel = reeling(weapon);
    let aim = match weapon {
        Weapon::Sword => -78.0,
        Weapon::Bow => 90.0,
        Weapon::Magic => 4.0,
    };
    let kneel = Pose {
        hip: xy(-4.0, -8.5),
        near_foot: xy(-10.0, 0.0),
        far_foot: xy(-7.0, 0.0),
        lean: -6.0,
        grip: xy(3.0, 8.0),
        free_hand: xy(1.0, 9.0),
        aim,
        trail: 18.0,
        accent: Accent::Disarmed(1.0),
        ..reel
    };
    let dropping = Pose {
        aim: lerp(reel.aim, aim, 0.65),
        accent: Accent::Disarmed(0.6),
        ..kneel
    };
    // The near arm lies along the body, and leaves the head in sight.
    let (near, far) = (xy(-8.0, 4.0), xy(9.0, 2.0));
    let (grip, free_hand) = if weapon == Weapon::Sword {
        (near, far)
    } else {
        (far, near)
    };
    let prone = Pose {
        hip: xy(-7.0, -2.5),
        near_foot: xy(-19.5, 0.0),
        far_foot: xy(-18.0, 0.0),
        lean: 86.0,
        grip,
        free_hand,
        trail: 68.0,
        ..kneel
    };
    let bounce = Pose {
        lean: 78.0,
        near_foot: xy(-17.0, -5.0),
        trail: 100.0,
        ..prone
    };
    let buckling = Pose {
        aim: lerp(reel.aim, aim, 0.25),
        ..reel.blend(kneel, 0.55)
    };
    Move::once(
        "death",
        11.0,
        &[
            reel,
            buckling,
            dropping,
            Pose { lean: 6.0, ..kneel },
            Pose {
                lean: 18.0,
                ..kneel
            },
            kneel.blend(prone, 0.5),
            bounce,
            prone,
        ],
    )
}

/// Brings the sword of one who trails it back to where he stands with it, by the shorter way.
pub fn trail_sword(action: &mut Move, standing: Pose) {
    let shares: &[f32] = match action.name {
        "hurt" => &[1.0, 1.0, 1.0],
        name if name.contains("strike") && name != "special_strike" => &[0.9, 0.3],
        _ => &[],
    };
    for (pose, &share) in action.poses.iter_mut().rev().zip(shares) {
        pose.aim += ((standing.aim - pose.aim + 180.0).rem_euclid(360.0) - 180.0) * share;
        pose.grip = pose.grip.toward(standing.grip, share);
    }
}

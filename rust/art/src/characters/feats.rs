//! Defines the animations that only some bodies have. Each is made with the sword and carries its
//! full name.

use super::combat::{braced, straining};
use super::movement;
use super::pose::{Accent, Move, Pose};
use super::weapons::Weapon;
use crate::draw::{cos, xy};

pub const OF_THE_BROTHERS: &[fn() -> Move] = &[
    backhand_windup,
    backhand,
    finisher_windup,
    finisher,
    whirlwind,
    plunge,
    bounce,
];
pub const OF_THE_WARDEN: &[fn() -> Move] = &[crouch, crouch_hold, leap, roar];

fn ready() -> Pose {
    Pose::ready(Weapon::Sword)
}

/// Draws back to `held` as fast as the first blow's wind-up does.
fn drawing_back(name: &'static str, held: Pose) -> Move {
    let poses = [0.8, 0.97, 1.05, 1.0].map(|share| ready().blend(held, share));
    Move::once(name, 16.0, &poses)
}

fn backhand_windup() -> Move {
    let low = Pose {
        hip: xy(-1.0, -10.0),
        lean: 30.0,
        grip: xy(-5.0, 6.0),
        free_hand: xy(6.0, 3.0),
        aim: -168.0,
        trail: 70.0,
        ..braced(Weapon::Sword)
    };
    drawing_back("sword_windup_2", low)
}

fn finisher_windup() -> Move {
    let reared = Pose {
        hip: xy(-1.0, -14.5),
        near_foot: xy(-4.0, 0.0),
        far_foot: xy(6.0, -6.0),
        lean: -22.0,
        grip: xy(-4.0, -9.0),
        free_hand: xy(3.0, -9.0),
        aim: 172.0,
        trail: 14.0,
        ..ready()
    };
    drawing_back("sword_windup_3", reared)
}

fn backhand() -> Move {
    let hit = Pose {
        hip: xy(2.0, -13.0),
        lean: 8.0,
        grip: xy(9.5, -1.0),
        free_hand: xy(-7.0, 5.0),
        aim: 32.0,
        trail: 60.0,
        ..braced(Weapon::Sword)
    };
    let follow = Pose {
        hip: xy(2.5, -14.0),
        near_foot: xy(-5.0, -2.0),
        lean: -12.0,
        grip: xy(9.0, -4.0),
        aim: 66.0,
        trail: 30.0,
        ..hit
    };
    Move::once(
        "sword_strike_2",
        20.0,
        &[
            hit.with(Accent::Rise(1.0)),
            follow.with(Accent::Rise(0.6)),
            follow.with(Accent::Rise(0.3)),
            follow.blend(ready(), 0.35),
            follow.blend(ready(), 0.75),
        ],
    )
}

fn finisher() -> Move {
    let hit = Pose {
        hip: xy(4.0, -8.5),
        near_foot: xy(-8.5, 0.0),
        far_foot: xy(10.0, 0.0),
        lean: 42.0,
        grip: xy(8.5, 5.0),
        free_hand: xy(5.0, 4.0),
        aim: -16.0,
        trail: 125.0,
        ..ready()
    };
    let buried = Pose {
        hip: xy(4.0, -7.5),
        lean: 48.0,
        trail: 100.0,
        ..hit
    };
    let settled = Pose {
        trail: 70.0,
        ..buried
    };
    Move::once(
        "sword_strike_3",
        20.0,
        &[
            hit.with(Accent::Crash(1.0)),
            buried.with(Accent::Crash(0.7)),
            buried.with(Accent::Crash(0.4)),
            settled.with(Accent::Crash(0.15)),
            settled.blend(ready(), 0.15),
            settled.blend(ready(), 0.45),
            settled.blend(ready(), 0.8),
        ],
    )
}

fn whirlwind() -> Move {
    Move::cycle("sword_spin", 24.0, 6, |phase| {
        let extension = cos(phase).abs();
        Pose {
            hip: xy(0.0, -12.5),
            near_foot: xy(-5.0 * extension, -2.0),
            far_foot: xy(4.0 * extension, 0.0),
            lean: -4.0,
            grip: xy(10.0 * extension, 3.0),
            free_hand: xy(-9.0 * extension, 1.0),
            aim: -4.0,
            trail: 92.0,
            accent: Accent::Whirl,
            ..ready()
        }
    })
}

/// Knees drawn up, and the blade straight down between them.
fn plunging() -> Pose {
    Pose {
        hip: xy(-4.0, -15.0),
        near_foot: xy(-8.0, -7.0),
        far_foot: xy(-1.0, -8.0),
        lean: 34.0,
        grip: xy(2.0, 9.5),
        free_hand: xy(-1.0, 9.0),
        aim: -90.0,
        trail: 160.0,
        ..ready()
    }
}

fn plunge() -> Move {
    Move::cycle("sword_plunge", 16.0, 4, |_| plunging())
}

fn bounce() -> Move {
    let curled = Pose {
        hip: xy(-5.0, -6.0),
        near_foot: xy(-1.5, 0.0),
        far_foot: xy(0.5, -1.0),
        lean: 48.0,
        grip: xy(1.0, 6.0),
        free_hand: xy(1.0, 6.0),
        ..ready()
    };
    let mut poses = vec![plunging()];
    poses.extend((1..=4).map(|quarters| curled.with(Accent::Tumble(quarters))));
    Move::once("sword_bounce", 25.0, &poses)
}

/// The warden stands with his sword trailing.
fn dragging() -> Pose {
    movement::idle(Weapon::Sword, true).poses[0]
}

fn crouch() -> Move {
    let low = Pose {
        hip: xy(-2.0, -6.5),
        lean: 34.0,
        grip: xy(-8.0, 2.0),
        free_hand: xy(3.0, 9.5),
        aim: 168.0,
        trail: 60.0,
        ..braced(Weapon::Sword)
    };
    Move::once(
        "special_windup",
        16.0,
        &[0.3, 0.6, 0.8, 0.92, 1.0]
            .map(|share| dragging().blend(low, share).with(Accent::Charge(share))),
    )
}

fn crouch_hold() -> Move {
    straining("special_windup_hold", crouch().poses[4])
}

fn leap() -> Move {
    let launch = Pose {
        hip: xy(0.0, -14.5),
        near_foot: xy(-6.0, 0.0),
        far_foot: xy(-1.0, -1.0),
        lean: 12.0,
        grip: xy(-8.0, -3.0),
        free_hand: xy(7.0, -5.0),
        aim: 165.0,
        trail: 20.0,
        ..ready()
    };
    let soaring = Pose {
        near_foot: xy(-7.0, -5.0),
        far_foot: xy(6.0, -7.0),
        lean: -8.0,
        grip: xy(-3.0, -9.0),
        free_hand: xy(9.0, -1.0),
        aim: 142.0,
        trail: 100.0,
        ..launch
    };
    Move::once(
        "special_strike",
        12.0,
        &[0.0, 0.45, 0.8, 1.0].map(|share| launch.blend(soaring, share)),
    )
}

fn roar() -> Move {
    let hunched = Pose {
        hip: xy(0.0, -10.5),
        lean: 26.0,
        grip: xy(-2.0, 8.0),
        free_hand: xy(0.0, 6.0),
        aim: 195.0,
        ..braced(Weapon::Sword)
    };
    let bellow = Pose {
        hip: xy(0.0, -13.0),
        lean: -16.0,
        grip: xy(-8.5, -3.0),
        free_hand: xy(8.0, -5.5),
        aim: 118.0,
        trail: 95.0,
        ..hunched
    };
    let mut poses = vec![dragging().blend(hunched, 0.7), hunched];
    poses.extend((0..7).map(|beat| {
        Pose {
            hip: bellow.hip + xy(0.5 * (beat % 2) as f32, 0.0),
            ..bellow
        }
        .with(Accent::Roar((beat % 3) as f32 / 2.0))
    }));
    poses.push(bellow.blend(hunched, 0.6));
    Move::once("roar", 12.5, &poses)
}

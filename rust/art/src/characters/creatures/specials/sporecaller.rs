//! The Mycel's shaman. `body` is its chest, and `fore` and `aim` hold its puffball staff.

use super::{Attack, Cue, HUMAN_CELL, Look, Sketch, Space, Special, Stance};
use crate::characters::dye::{DYED, PALLOR};
use crate::characters::rig::Limb;
use crate::draw::xy;
use crate::palette::{GOLD, LEATHER, MOSS, ROBE};

const REST: Stance = Stance {
    body: xy(-1.0, -15.0),
    lean: 4.0,
    fore: xy(11.0, 2.0),
    hind: xy(-5.0, 5.0),
    aim: 84.0,
    ..Stance::NEUTRAL
};

pub const SPORECALLER: Special = Special {
    look: Look {
        name: "sporecaller",
        cell: HUMAN_CELL,
        dye: PALLOR,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 12.0,
        fore: xy(11.0, 0.0),
        aim: 68.0,
        gait: 1.0,
        ..REST
    },
    attack: Attack {
        windup: Stance {
            body: xy(-3.0, -16.0),
            lean: -18.0,
            fore: xy(9.0, -9.0),
            hind: xy(-10.0, -2.0),
            aim: 92.0,
            glow: 1.0,
            ..REST
        },
        strike: Stance {
            body: xy(2.0, -13.0),
            lean: 22.0,
            fore: xy(11.0, 0.0),
            hind: xy(-9.0, 1.0),
            aim: 38.0,
            glow: 0.3,
            ..REST
        },
        sustained: false,
    },
    reeling: Stance {
        body: xy(-5.0, -14.0),
        lean: -28.0,
        fore: xy(10.0, 0.0),
        hind: xy(-8.0, 0.0),
        aim: 60.0,
        ..REST
    },
    slain: Stance {
        body: xy(-1.0, 3.0),
        lean: -10.0,
        fore: xy(12.0, -5.0),
        aim: 3.0,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let chest = Space::new(stance.bobbing(0.7), -stance.lean);
    let staff = Space::new(chest.origin + stance.fore, stance.aim);
    for (x, lag) in [(2.5, 180.0), (-3.0, 0.0)] {
        let foot = xy(x, -1.2) + stance.step(lag, xy(4.0, 2.5));
        sketch
            .clay
            .limb((chest.at(0, 7), 1.6), (foot, 1.2), DYED.paint(2));
        sketch
            .clay
            .limb((foot, 1.3), (foot + xy(2.0, 0.3), 1.0), DYED.paint(3));
    }
    sketch.part(staff);
    sketch.limb(
        &[(-12, 0, 0.7), (2, 0, 0.8), (6, 1, 0.9), (10, 0, 0.9)],
        LEATHER.paint(3),
    );
    sketch.ball(
        (11, 0),
        2.8,
        MOSS.paint(if stance.life() > 0.0 { 4 } else { 2 }),
    );
    sketch.bones(
        &Limb::reaching(chest.at(2, 0), staff.origin, 12.0, 1.0),
        [1.3, 1.0, 1.4],
        DYED.paint(3),
    );
    sketch.part(chest.turned(4.0 * stance.sway(60.0)));
    sketch.solid(
        &[
            (-3, -2),
            (3, -2),
            (6, 11),
            (3, 9),
            (1, 12),
            (-2, 9),
            (-4, 12),
            (-7, 10),
        ],
        MOSS.paint(2),
    );
    sketch.dots(&[(-3, 6), (2, 5), (0, 8)], MOSS.at(4));
    sketch.part(chest);
    sketch.plate(
        &[(-3, -3), (3, -3), (5, 2), (2, 1), (0, 3), (-2, 1), (-5, 2)],
        DYED.paint(3),
    );
    sketch.stamp(
        (1, -4),
        "0000000 0###### 0##e#e# 01##### .11221.",
        &[DYED, GOLD],
    );
    sketch.bones(
        &Limb::reaching(chest.at(-3, 1), chest.origin + stance.hind, 8.0, 1.0),
        [1.2, 1.0, 1.3],
        DYED.paint(3),
    );
    sketch.part(chest.moved(0, -7));
    sketch.blob(
        &[
            (-12, 2),
            (-7, -5),
            (-2, -10),
            (4, -8),
            (7, -4),
            (12, 2),
            (0, 0),
        ],
        ROBE.paint(3),
    );
    let spot = if stance.glow > 0.5 {
        MOSS.paint(4)
    } else {
        DYED.paint(4)
    };
    for (x, y, radius) in [(-5, -2, 1.4), (0, -6, 1.6), (4, -2, 1.4)] {
        sketch.ball((x, y), radius, spot);
    }
    let puffball = staff.at(11, 0);
    match stance.cue {
        Cue::Warn(_, share) => {
            sketch.front.ember(puffball, 2.5 + 3.0 * share, MOSS);
            sketch
                .front
                .rays(puffball, (7.0, 7.0 + 4.0 * share), 8, MOSS);
        }
        Cue::Hit(_, age) => sketch
            .front
            .spray(puffball, xy(7.0, -13.0), 60.0, 12, age, MOSS),
        Cue::Dying(age @ 0.3..0.95) => {
            sketch
                .front
                .spray(xy(0.0, -8.0), xy(0.0, -22.0), 80.0, 12, age, MOSS)
        }
        Cue::Dying(_) => {}
        _ => sketch
            .front
            .drift(puffball, xy(7.0, 10.0), 3, stance.phase, MOSS),
    }
}

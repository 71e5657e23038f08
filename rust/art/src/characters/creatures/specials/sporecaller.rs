//! Draws the Mycel's shaman. `body` is its chest, and `fore` and `aim` hold its puffball staff.

use super::{Attack, Cue, HUMAN_CELL, Look, Sketch, Space, Special, Stance};
use crate::characters::dye::{DYED, PALLOR};
use crate::characters::rig::Limb;
use crate::draw::xy;
use crate::palette::{BLOOD, LEATHER, MOSS, ROBE, VENOM};

const REST: Stance = Stance {
    body: xy(-1.0, -19.0),
    lean: 12.0,
    fore: xy(14.0, 3.0),
    hind: xy(-7.0, 9.0),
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
        lean: 20.0,
        fore: xy(14.0, 1.0),
        aim: 68.0,
        gait: 1.0,
        ..REST
    },
    leaping: Some([
        Stance {
            body: xy(0.0, -22.0),
            lean: 2.0,
            fore: xy(13.0, -4.0),
            hind: xy(-9.0, 10.0),
            aim: 76.0,
            ..REST
        },
        Stance {
            body: xy(-1.0, -21.0),
            lean: 18.0,
            fore: xy(14.0, -2.0),
            hind: xy(-11.0, -3.0),
            aim: 96.0,
            ..REST
        },
    ]),
    own: &[],
    attack: Attack {
        windup: Stance {
            body: xy(-3.0, -19.0),
            lean: -18.0,
            fore: xy(12.0, -8.0),
            hind: xy(-10.0, -2.0),
            aim: 92.0,
            glow: 1.0,
            ..REST
        },
        strike: Stance {
            body: xy(2.0, -17.0),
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
        body: xy(-5.0, -17.0),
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

const FACE: &str = "
    1#######
    2#de#de#
    23##3##4
    23333344
    .23###4.
    .23###4.
    .23###3.
    ..23#3..";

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
        &[(-15, 0, 0.7), (2, 0, 0.8), (6, 1, 0.9), (10, 0, 0.9)],
        LEATHER.paint(3),
    );
    sketch.ball(
        (11, 0),
        2.8,
        MOSS.paint(if stance.life() > 0.0 { 4 } else { 2 }),
    );
    sketch.bones(
        &Limb::reaching(chest.at(2, 0), staff.origin, 14.0, 1.0),
        [1.3, 1.0, 1.4],
        DYED.paint(3),
    );
    sketch.part(chest.turned(4.0 * stance.sway(60.0)));
    sketch.solid(
        &[
            (-3, -2),
            (3, -2),
            (7, 15),
            (4, 11),
            (3, 17),
            (0, 11),
            (-2, 16),
            (-4, 10),
            (-8, 15),
            (-6, 2),
        ],
        ROBE.paint(2),
    );
    sketch.part(chest);
    sketch.flat(&[(-1, -1), (3, -1), (2, 8), (0, 8)], DYED.at(0));
    for y in [2, 4, 6] {
        sketch.line(&[(-1, y), (3, y)], DYED.at(3));
    }
    let arm = Limb::reaching(chest.at(-3, 1), chest.origin + stance.hind, 12.0, 1.0);
    sketch.part(Space::new(arm.end, (arm.end - arm.joint).angle()));
    sketch.bones(&arm, [1.2, 0.9, 1.0], DYED.paint(3));
    for claw in [-2, 0, 2] {
        sketch.line(&[(0, 0), (2, claw), (4, claw)], DYED.at(4));
    }
    sketch.part(chest);
    let eyes = if stance.life() > 0.0 { VENOM } else { DYED };
    sketch.stamp((2, -3), FACE, &[DYED, eyes]);
    sketch.part(chest.moved(0, -8));
    sketch.solid(
        &[
            (-12, 6),
            (-9, -2),
            (-5, -6),
            (-7, -12),
            (0, -8),
            (6, -4),
            (11, 4),
            (8, 1),
            (6, 2),
            (4, 0),
            (0, 1),
            (-3, 0),
            (-5, 4),
            (-7, 1),
            (-9, 7),
            (-10, 3),
        ],
        BLOOD.paint(2),
    );
    let boil = if stance.glow > 0.5 {
        VENOM.paint(3)
    } else {
        DYED.paint(3)
    };
    for (x, y) in [(-6, -2), (-2, -5), (3, -2)] {
        sketch.limb(&[(x, y, 1.3), (x + x / 2, y - 4, 0.5)], boil);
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

//! Draws the Marrowkin's shield-bearer. `body` is its hip, and `fore` and `aim` place the shield.

use super::{Attack, Cue, HUMAN_CELL, Look, OwnMove, Sketch, Space, Special, Stance, warn};
use crate::characters::dye::{DYED, IRON};
use crate::characters::rig::Limb;
use crate::draw::xy;
use crate::palette::{BLOOD, BONE, HEX, STEEL};

const REST: Stance = Stance {
    body: xy(-8.0, -9.0),
    lean: 20.0,
    fore: xy(6.0, -15.0),
    ..Stance::NEUTRAL
};

pub const BONEWALL: Special = Special {
    look: Look {
        name: "bonewall",
        cell: HUMAN_CELL,
        dye: IRON,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 24.0,
        fore: xy(7.0, -17.0),
        gait: 1.0,
        ..REST
    },
    leaping: Some([
        Stance {
            body: xy(-7.0, -12.0),
            lean: 6.0,
            fore: xy(6.0, -21.0),
            aim: 10.0,
            ..REST
        },
        Stance {
            body: xy(-8.0, -11.0),
            lean: 26.0,
            fore: xy(8.0, -19.0),
            aim: -14.0,
            ..REST
        },
    ]),
    own: &[OwnMove::Throw(Stance {
        body: xy(-3.0, -10.0),
        lean: 44.0,
        fore: xy(9.0, -14.0),
        aim: -32.0,
        glow: 1.0,
        ..REST
    })],
    attack: Attack {
        windup: Stance {
            body: xy(-11.0, -9.0),
            lean: -14.0,
            fore: xy(1.0, -22.0),
            aim: 22.0,
            glow: 1.0,
            ..REST
        },
        strike: Stance {
            body: xy(2.0, -10.0),
            lean: 36.0,
            fore: xy(20.0, -16.0),
            aim: -10.0,
            glow: 1.0,
            ..REST
        },
        sustained: false,
    },
    reeling: Stance {
        body: xy(-9.0, -11.0),
        lean: -22.0,
        fore: xy(4.0, -17.0),
        aim: 16.0,
        ..REST
    },
    slain: Stance {
        body: xy(-7.0, -2.0),
        lean: -80.0,
        fore: xy(10.0, -4.0),
        aim: -90.0,
        ..REST
    },
};

const SKULL: &str = "
    .BCCDD..
    BCCCDDD.
    BB23344.
    B23#d3#.
    .23##4#.
    ..23444.
    ...3#3#.";
const TROPHY: &str = "
    .33444.
    2334444
    2#d3#d4
    2##3##4
    .23#44.
    .2#3#4.";

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let trunk = Space::new(stance.bobbing(0.6), -stance.lean);
    let shield = Space::new(
        stance.fore + stance.step(0.0, xy(0.0, 1.4)),
        stance.aim + 3.0 * stance.glow * stance.sway(20.0),
    );
    for (x, lag, tone) in [(4.0, 180.0, 2), (-4.0, 0.0, 3)] {
        let ankle = xy(stance.body.x * 0.6 - 2.0 + x, -1.5) + stance.step(lag, xy(4.0, 3.0));
        let leg = Limb::reaching(trunk.origin, ankle, 12.5, -1.0);
        sketch.part(Space::new(leg.end, 0.0));
        sketch.bones(&leg, [1.3, 1.3, 0.9], BONE.paint(tone));
        sketch.limb(&[(0, 0, 1.2), (3, 1, 0.9)], BONE.paint(tone));
    }
    sketch.part(trunk);
    sketch.plate(
        &[(-3, -2), (3, -2), (3, 4), (0, 2), (-4, 5)],
        BLOOD.paint(2),
    );
    sketch.ball((0, -7), 4.4, DYED.paint(1));
    sketch.line(&[(-1, -1), (-4, -7), (-1, -12)], BONE.at(2));
    for y in [-4, -7, -10] {
        sketch.line(&[(-4, y), (3, y)], BONE.at(3));
    }
    sketch.stamp((0, -15), SKULL, &[BONE, HEX, STEEL]);
    sketch.part(trunk);
    sketch.bones(
        &Limb::reaching(trunk.at(0, -8), shield.at(-3, 1), 12.0, 1.0),
        [1.1, 0.8, 0.9],
        BONE.paint(3),
    );
    sketch.part(shield);
    for x in [-4, 0, 4] {
        sketch.limb(
            &[(x, -11, 1.4), (x * 5 / 4, x.abs() / 2 - 18, 0.5)],
            BONE.paint(3),
        );
    }
    sketch.plate(
        &[
            (-6, -12),
            (0, -14),
            (6, -12),
            (6, 12),
            (3, 15),
            (-3, 15),
            (-6, 12),
        ],
        STEEL.paint(2),
    );
    sketch.flat(&[(-5, -11), (5, -11), (5, 12), (-5, 12)], BLOOD.at(0));
    for y in [-2, 1, 4] {
        sketch.line(
            &[(-5, y + 1), (-3, y), (0, y - 1), (2, y), (4, y + 1)],
            BONE.at(3),
        );
    }
    sketch.line(&[(0, -4), (0, 6)], BONE.at(4));
    let eyes = if stance.glow > 0.5 { HEX } else { DYED };
    for y in [-8, 10] {
        sketch.stamp((0, y), TROPHY, &[BONE, eyes]);
    }
    warn(sketch, stance, shield.at(6, -13));
    if let Cue::Hit(_, age) = stance.cue {
        sketch.behind.crescent(
            xy(17.0, -17.0),
            xy(14.0 + 4.0 * age, 19.0),
            (80.0, -70.0),
            0.35 * (1.0 - age),
            HEX,
        );
        sketch.behind.streaks(
            xy(-6.0, -15.0),
            xy(-16.0, 0.0),
            16.0,
            stance.phase,
            STEEL.at(3),
        );
    }
}

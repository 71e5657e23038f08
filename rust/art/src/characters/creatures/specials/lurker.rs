//! Draws the Sedge's ambusher, half frog and half fish. `fore` and `hind` are its feet, from its
//! belly. `aim` is the slope of the ground that it walks on.

use super::{Attack, Cue, HUMAN_CELL, Look, OwnMove, Sketch, Space, Special, Stance, warn};
use crate::characters::dye::{DYED, REED};
use crate::characters::rig::Limb;
use crate::draw::{Point, xy};
use crate::palette::{BLOOD, BONE, HEX, SOUL};

const REST: Stance = Stance {
    body: xy(-3.0, -10.0),
    lean: -4.0,
    fore: xy(6.0, 9.0),
    hind: xy(-6.0, 9.0),
    gape: 0.7,
    spread: 1.2,
    ..Stance::NEUTRAL
};

pub const LURKER: Special = Special {
    look: Look {
        name: "lurker",
        cell: HUMAN_CELL,
        dye: REED,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 4.0,
        hind: xy(-8.0, 9.0),
        gait: 1.0,
        ..REST
    },
    leaping: Some([
        Stance {
            body: xy(0.0, -13.0),
            lean: -28.0,
            gaze: 18.0,
            fore: xy(12.0, 0.0),
            hind: xy(-13.0, 12.0),
            gape: 0.3,
            ..REST
        },
        Stance {
            body: xy(-2.0, -13.0),
            lean: 18.0,
            gaze: -10.0,
            fore: xy(10.0, 11.0),
            hind: xy(-12.0, 3.0),
            spread: 2.0,
            ..REST
        },
    ]),
    own: &[
        OwnMove::Climb(Stance {
            body: xy(1.0, -12.0),
            lean: -84.0,
            gaze: 78.0,
            fore: xy(7.0, -7.0),
            hind: xy(7.0, 8.0),
            gape: 0.2,
            gait: 1.0,
            aim: 90.0,
            ..REST
        }),
        OwnMove::Throw(Stance {
            body: xy(0.0, -11.0),
            lean: -22.0,
            gaze: 30.0,
            gape: 1.0,
            glow: 1.0,
            ..REST
        }),
    ],
    attack: Attack {
        windup: Stance {
            body: xy(-5.0, -6.0),
            lean: 14.0,
            gaze: 4.0,
            fore: xy(11.0, 5.0),
            hind: xy(-3.0, 5.0),
            gape: 0.0,
            glow: 1.0,
            spread: 2.6,
            ..REST
        },
        strike: Stance {
            body: xy(1.0, -12.0),
            lean: -14.0,
            gaze: 8.0,
            fore: xy(15.0, 6.0),
            hind: xy(-18.0, 8.0),
            gape: 1.0,
            glow: 1.0,
            ..REST
        },
        sustained: true,
    },
    reeling: Stance {
        body: xy(-4.0, -11.0),
        lean: -58.0,
        gaze: 40.0,
        fore: xy(10.0, 0.0),
        hind: xy(-1.0, 10.0),
        gape: 0.9,
        ..REST
    },
    slain: Stance {
        body: xy(-2.0, -3.0),
        lean: 0.0,
        gaze: -6.0,
        fore: xy(14.0, 2.0),
        hind: xy(-17.0, 2.0),
        gape: 0.2,
        spread: -0.4,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let wriggle = 5.0 * stance.glow * stance.sway(20.0);
    let trunk = Space::new(stance.bobbing(0.7), wriggle - stance.lean);
    let belly = stance.body;
    // On a wall, its feet step upwards.
    let step = |lag| Space::new(xy(0.0, 0.0), stance.aim).place(stance.step(lag, xy(4.0, 3.0)));
    limb(
        sketch,
        trunk.at(4, 1),
        belly + stance.fore + xy(3.0, 0.0) + step(180.0),
        10.0,
        1,
    );
    sketch.part(trunk);
    let spine = 8 + (4.0 * stance.spread) as i32;
    sketch.plate(
        &[
            (-7, 0),
            (-9, 2 - spine),
            (-5, -5),
            (-4, -spine),
            (-1, -6),
            (1, -spine - 1),
            (3, -3),
        ],
        BLOOD.paint(3),
    );
    let flick = (1.5 * stance.sway(90.0)) as i32;
    sketch.plate(
        &[(-7, 0), (-14, flick - 5), (-12, flick), (-14, flick + 3)],
        BLOOD.paint(3),
    );
    sketch.limb(&[(-9, 0, 1.2), (-3, 0, 4.4), (2, 0, 5.2)], DYED.paint(2));
    sketch.limb(&[(-1, 3, 1.6), (4, 3, 2.2)], BONE.paint(3));
    sketch.dots(&[(-4, -2), (-1, -3), (-6, -1)], DYED.at(4));
    let head = Space::new(trunk.at(4, -1), stance.gaze);
    sketch.part(head);
    sketch.flat(&[(0, 0), (11, -3), (10, 7)], BLOOD.at(0));
    sketch.part(head.turned(-38.0 * stance.gape));
    sketch.solid(&[(-2, 1), (14, 1), (12, 4), (0, 6)], DYED.paint(2));
    for (x, length) in [(6, 1), (9, 2), (13, 4)] {
        sketch.line(&[(x, 1), (x, 1 - length)], BONE.at(4));
    }
    sketch.part(head.turned(16.0 * stance.gape));
    sketch.solid(
        &[(-3, 2), (-4, -4), (2, -6), (8, -4), (14, -1), (13, 1)],
        DYED.paint(2),
    );
    for (x, length) in [(4, 1), (7, 2), (11, 3)] {
        sketch.line(&[(x, 1), (x, 1 + length)], BONE.at(4));
    }
    let eye = match stance.life() {
        0.0 => "..... .###. .....",
        _ => "####.. #cde## .#cde# ..###.",
    };
    sketch.stamp(
        (4, -3),
        eye,
        &[DYED, if stance.glow > 0.5 { HEX } else { BLOOD }],
    );
    limb(
        sketch,
        trunk.at(-4, 1),
        belly + stance.hind + step(180.0),
        16.0,
        2,
    );
    limb(
        sketch,
        trunk.at(2, 2),
        belly + stance.fore + step(0.0),
        10.0,
        2,
    );
    warn(sketch, stance, head.at(11, -11));
    if let Cue::Hit(..) = stance.cue {
        sketch.behind.streaks(
            xy(-13.0, -13.0),
            xy(-16.0, 4.0),
            12.0,
            stance.phase,
            SOUL.at(3),
        );
    }
}

fn limb(sketch: &mut Sketch, root: Point, foot: Point, length: f32, tone: i32) {
    let limb = Limb::reaching(root, foot, length, 1.0);
    sketch.part(Space::new(limb.end, 0.0));
    sketch.bones(&limb, [length / 6.0, length / 9.0, 0.9], DYED.paint(tone));
    sketch.plate(
        &[(-1, -1), (4, -1), (3, 0), (4, 1), (-1, 1)],
        BLOOD.paint(tone),
    );
}

//! Draws the Mycel's digger, a grub with toadstools on its back. `body` is its head, `hind` is its
//! tail and `fore` is the hump between them. With `spread`, only its mound shows.

use super::{
    Attack, Cue, HUMAN_CELL, Look, OwnMove, Pattern, Sketch, Space, Special, Stance, warn,
};
use crate::characters::creatures::space::curve;
use crate::characters::dye::{DYED, PALLOR};
use crate::draw::{Point, sin, xy};
use crate::palette::{BLOOD, BONE, LEATHER, VENOM};

const REST: Stance = Stance {
    body: xy(6.0, -15.0),
    fore: xy(-3.0, -3.0),
    hind: xy(-17.0, -3.0),
    gape: 0.4,
    ..Stance::NEUTRAL
};

pub const BURROWER: Special = Special {
    look: Look {
        name: "burrower",
        cell: HUMAN_CELL,
        dye: PALLOR,
        draw,
    },
    rest: REST,
    moving: Stance {
        body: xy(8.0, -11.0),
        fore: xy(-4.0, -8.0),
        gaze: -8.0,
        gait: 1.0,
        ..REST
    },
    leaping: Some([
        Stance {
            body: xy(7.0, -20.0),
            fore: xy(-2.0, -12.0),
            hind: xy(-12.0, -2.0),
            gaze: 30.0,
            ..REST
        },
        Stance {
            body: xy(8.0, -9.0),
            fore: xy(-3.0, -16.0),
            hind: xy(-15.0, -15.0),
            gaze: -30.0,
            ..REST
        },
    ]),
    own: &[
        OwnMove::Tunnel(Stance {
            spread: 1.0,
            gait: 1.0,
            ..REST
        }),
        OwnMove::Spit(Attack {
            windup: Stance {
                body: xy(-3.0, -23.0),
                fore: xy(3.0, -4.0),
                gaze: 56.0,
                gape: 0.0,
                glow: 1.0,
                ..REST
            },
            strike: Stance {
                body: xy(9.0, -19.0),
                gaze: 30.0,
                gape: 1.0,
                glow: 1.0,
                ..REST
            },
            sustained: false,
        }),
    ],
    attack: Attack {
        windup: Stance {
            body: xy(4.0, -2.0),
            fore: xy(0.0, -20.0),
            hind: xy(-10.0, -25.0),
            gaze: -80.0,
            glow: 1.0,
            ..REST
        },
        strike: Stance {
            body: xy(1.0, -33.0),
            fore: xy(-2.0, -14.0),
            hind: xy(0.0, 4.0),
            gaze: 80.0,
            gape: 1.0,
            glow: 1.0,
            ..REST
        },
        sustained: false,
    },
    reeling: Stance {
        body: xy(-1.0, -19.0),
        fore: xy(1.0, -3.0),
        gaze: 46.0,
        gape: 1.0,
        ..REST
    },
    slain: Stance {
        body: xy(10.0, -4.0),
        fore: xy(-3.0, -2.0),
        hind: xy(-18.0, -1.0),
        gaze: -10.0,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    if stance.spread > 0.0 {
        return mound(sketch, stance);
    }
    let head = Space::new(stance.bobbing(0.8), stance.gaze);
    let hump = stance.fore + xy(0.0, 3.0 * stance.gait * stance.sway(0.0));
    let tail = stance.hind
        + xy(
            (1.0 + 2.0 * (stance.gait + stance.glow)) * stance.sway(180.0),
            0.0,
        );
    let spine = curve([tail, hump, head.at(-8, 2), head.origin], (2.4, 6.4));
    for (joint, size) in [(3, 0.7), (8, 1.0), (12, 0.8)] {
        let (at, radius) = spine[joint];
        let along = (spine[joint + 1].0 - at).unit();
        let root = at - along.across() * (radius - 1.0);
        toadstool(
            sketch,
            Space::new(root, 0.6 * along.angle()).scaled(size, size),
        );
    }
    sketch.part(head);
    sketch.tube(&spine, |along, across| {
        match (along % 4.0 < 1.0, across > 0.45) {
            (true, _) => DYED.paint(1),
            (false, true) => BONE.paint(3),
            (false, false) => DYED.paint(3),
        }
    });
    mandible(sketch, head, -1.0, stance.gape);
    sketch.part(head);
    sketch.ball((1, 0), 5.8, BLOOD.paint(2));
    sketch.ball((5, 1), 1.6 + 1.6 * stance.gape, BLOOD.paint(0));
    if stance.life() > 0.0 {
        sketch.stamp((1, -2), "##.## 43#43 .#.#.", &[VENOM]);
    }
    mandible(sketch, head, 1.0, stance.gape);
    warn(sketch, stance, head.origin + xy(10.0, -10.0));
    match stance.cue {
        Cue::Warn(Pattern::Special, 0.8..) => {
            heap(sketch, xy(4.0, 0.0), stance, 0.7);
            soil(sketch, xy(4.0, -3.0), (stance.phase / 180.0).fract());
        }
        Cue::Hit(Pattern::Special, age) => {
            heap(sketch, xy(0.0, 0.0), stance, 0.9);
            soil(sketch, xy(0.0, -8.0), age);
        }
        _ => {}
    }
}

fn mandible(sketch: &mut Sketch, head: Space, side: f32, gape: f32) {
    sketch.part(head.moved(3, 1).scaled(1.0, side).turned(-30.0 * gape));
    sketch.limb(&[(0, 3, 1.9), (6, 4, 1.5), (10, 0, 0.5)], BONE.paint(3));
}

fn toadstool(sketch: &mut Sketch, root: Space) {
    sketch.part(root);
    sketch.limb(&[(0, 0, 1.3), (0, -5, 1.1)], BONE.paint(3));
    sketch.solid(
        &[(-5, -4), (-3, -8), (0, -9), (3, -8), (5, -4)],
        VENOM.paint(2),
    );
    sketch.dots(&[(-2, -6), (1, -7)], VENOM.at(4));
}

fn mound(sketch: &mut Sketch, stance: &Stance) {
    toadstool(
        sketch,
        Space::new(xy(-1.0, -5.0), 14.0 + 8.0 * stance.sway(0.0)),
    );
    heap(sketch, xy(0.0, 0.0), stance, 1.0);
    soil(sketch, xy(0.0, -3.0), (stance.phase / 180.0).fract());
}

fn heap(sketch: &mut Sketch, at: Point, stance: &Stance, size: f32) {
    for (x, radius) in [(-10.0, 3.0), (9.0, 3.4), (-5.0, 4.8), (3.0, 5.6)] {
        let heave = sin(stance.phase + x * 30.0);
        sketch.part(Space::GROUND);
        sketch.clay.ball(
            at + xy(x * size, heave - 1.0),
            radius * size,
            LEATHER.paint(3),
        );
    }
}

fn soil(sketch: &mut Sketch, from: Point, age: f32) {
    sketch
        .front
        .spray(from, xy(0.0, -19.0), 60.0, 10, age, LEATHER);
}

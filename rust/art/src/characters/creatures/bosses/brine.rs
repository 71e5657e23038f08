//! Draws Mother Brine of the Sedge: a coiled eel with an anglerfish's head. `body` is her head,
//! `fore` her lure from it, and `hind` how far her coils have sunk.

use super::{
    Attack, BOSS_CELL, Boss, Cue, Look, Pattern, Sketch, Space, Stance, curve, throes, wake, warn,
};
use crate::characters::dye::{DYED, REED};
use crate::draw::{Point, heading, xy};
use crate::palette::{BLOOD, BONE, GOLD, INK, MOSS, Paint, SOUL};

const REST: Stance = Stance {
    body: xy(3.0, -54.0),
    gaze: -6.0,
    fore: xy(29.0, -17.0),
    gape: 0.3,
    glow: 0.2,
    spread: 0.3,
    ..Stance::NEUTRAL
};

pub const BRINE: Boss = Boss {
    look: Look {
        name: "brine",
        cell: BOSS_CELL,
        dye: REED,
        draw,
    },
    rest: REST,
    moving: Stance {
        body: xy(19.0, -44.0),
        gape: 0.55,
        spread: 0.6,
        gaze: -10.0,
        fore: xy(22.0, -21.0),
        gait: 1.0,
        ..REST
    },
    attacks: [
        Attack {
            windup: Stance {
                body: xy(-24.0, -46.0),
                gaze: -8.0,
                fore: xy(-14.0, -32.0),
                gape: 1.0,
                spread: 1.0,
                ..REST
            },
            strike: Stance {
                body: xy(47.0, -21.0),
                gaze: -8.0,
                fore: xy(-16.0, -28.0),
                gape: 0.55,
                spread: 0.0,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(-2.0, -42.0),
                gaze: 52.0,
                fore: xy(-24.0, -29.0),
                gape: 0.0,
                ..REST
            },
            strike: Stance {
                body: xy(6.0, -64.0),
                gaze: 55.0,
                fore: xy(-24.0, -29.0),
                gape: 0.9,
                spread: 1.0,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(0.0, -62.0),
                gaze: -24.0,
                fore: xy(12.0, -36.0),
                gape: 0.0,
                glow: 1.0,
                spread: 1.0,
                ..REST
            },
            strike: Stance {
                body: xy(8.0, -48.0),
                gaze: -20.0,
                fore: xy(38.0, 14.0),
                gape: 0.7,
                glow: 1.0,
                spread: 1.0,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(22.0, 40.0),
                gaze: -85.0,
                fore: xy(0.0, -20.0),
                hind: xy(0.0, 44.0),
                gape: 0.0,
                ..REST
            },
            strike: Stance {
                body: xy(0.0, -76.0),
                gaze: 84.0,
                fore: xy(-25.0, -24.0),
                hind: xy(0.0, 18.0),
                gape: 1.0,
                spread: 1.0,
                ..REST
            },
            sustained: false,
        },
    ],
    roaring: Stance {
        body: xy(0.0, -62.0),
        gaze: 22.0,
        fore: xy(-6.0, -36.0),
        gape: 1.2,
        glow: 0.7,
        spread: 1.0,
        ..REST
    },
    slain: Stance {
        body: xy(40.0, -11.0),
        gaze: -6.0,
        fore: xy(34.0, 8.0),
        hind: xy(0.0, 3.0),
        gape: 0.1,
        glow: 0.0,
        spread: 0.0,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let surge = stance.gait * stance.sway(120.0);
    let head = Space::new(
        stance.bobbing(1.5) + xy((7.0 * surge).round(), 0.0),
        stance.gaze - 5.0 * surge,
    );
    wake(sketch, stance, -28.0, SOUL);
    let coils = Space::new(stance.hind, 0.0);
    let (flick, ripple) = (
        xy(
            3.0 * stance.sway(60.0) + stance.gait * (6.0 * stance.sway(60.0) - 14.0),
            8.0 * stance.gait,
        ),
        xy(9.0 * stance.gait * stance.sway(0.0), 0.0),
    );
    let life = stance.life();
    let tail = curve(
        [
            coils.at(-8, -7),
            coils.at(-32, -2) + ripple,
            coils.at(-36, -2).toward(coils.at(-34, -16), life),
            coils.at(-46, -2).toward(coils.at(-27, -27), life) + flick,
        ],
        (6.5, 1.5),
    );
    fin(
        sketch,
        Space::new(tail[14].0, 170.0 - 90.0 * life + 8.0 * stance.sway(110.0)),
        13.0,
        18.0,
    );
    sketch.tube(&tail, hide);
    sketch.part(coils);
    sketch.tube(
        &curve(
            [
                coils.at(-12, -15),
                coils.at(-8, -22),
                coils.at(10, -22),
                coils.at(14, -14),
            ],
            (6.0, 6.0),
        ),
        |_, _| DYED.paint(1),
    );
    let rise = (head.origin.y * 0.6).clamp(-34.0, -26.0);
    let neck = curve(
        [
            coils.at(0, -10),
            coils.origin + xy(22.0 - head.origin.x.max(0.0) * 0.7, rise) - ripple,
            head.at(-38, 8),
            head.at(-6, 0),
        ],
        (8.5, 7.5),
    );
    crest(sketch, &neck, stance);
    sketch.part(coils);
    sketch.tube(&neck, hide);
    sketch.part(coils);
    sketch.tube(
        &curve(
            [
                coils.at(-15, -13) - ripple * 0.5,
                coils.at(-20, -3),
                coils.at(20, -3),
                coils.at(16, -13) + ripple * 0.5,
            ],
            (6.0, 6.5),
        ),
        hide,
    );
    face(sketch, head, stance);
    let bulb = lure(sketch, head, stance);
    light(sketch, stance, head, bulb);
}

/// A ribbed, pale belly and a banded back.
fn hide(along: f32, across: f32) -> Paint {
    match across {
        0.3.. => BONE.paint(if along % 4.0 < 1.1 { 1 } else { 2 }),
        _ if (along + 5.0 * across.abs()) % 9.0 < 2.5 => DYED.paint(1),
        _ => DYED.paint(2),
    }
}

fn crest(sketch: &mut Sketch, neck: &[(Point, f32)], stance: &Stance) {
    for (index, span) in neck.windows(3).enumerate().skip(2).step_by(2) {
        let out = (span[0].0 - span[2].0).unit().across();
        let tip = span[1].0 + out * (14.0 + 5.0 * stance.spread + stance.sway(index as f32 * 40.0));
        sketch.clay.plate(
            &[
                span[0].0,
                span[0].0 + out * 10.0,
                tip,
                span[2].0 + out * 10.0,
                span[2].0,
            ],
            BLOOD.paint(2),
        );
        sketch.clay.line(span[1].0, tip, BLOOD.at(4));
    }
}

/// Four spines `gap` degrees apart, with a web between them.
fn fin(sketch: &mut Sketch, root: Space, length: f32, gap: f32) {
    let rim = |spine: f32, share: f32| root.place(heading((spine - 1.5) * gap) * (length * share));
    let mut web = vec![root.origin];
    web.extend((0..7).map(|corner| rim(corner as f32 / 2.0, 1.0 - 0.25 * (corner % 2) as f32)));
    sketch.clay.plate(&web, BLOOD.paint(2));
    for spine in 0..4 {
        sketch
            .clay
            .line(rim(spine as f32, 0.3), rim(spine as f32, 1.0), BLOOD.at(4));
    }
}

fn face(sketch: &mut Sketch, head: Space, stance: &Stance) {
    let hinge = head.moved(-5, 3);
    let (skull, jaw) = (
        hinge.turned(18.0 * stance.gape),
        hinge.turned(-30.0 * stance.gape),
    );
    sketch.part(head);
    sketch.fill(
        &[
            hinge.at(-3, 0),
            skull.at(20, -5),
            hinge.at(17, 0),
            jaw.at(23, 4),
            jaw.at(2, 6),
        ],
        |point| Some(BLOOD.at(i32::from((point - hinge.origin).length() > 13.0))),
    );
    sketch.part(jaw);
    if let Cue::Warn(Pattern::Bow, share) = stance.cue {
        sketch.ball((8, 10), 4.0 + 9.0 * share, SOUL.paint(3));
    }
    sketch.blob(
        &[
            (-8, -3),
            (4, 2),
            (20, 3),
            (30, -2),
            (30, 7),
            (17, 13),
            (-4, 12),
        ],
        DYED.paint(2),
    );
    sketch.line(&[(3, 3), (18, 4), (27, 1)], DYED.at(4));
    for x in [5, 11, 17] {
        sketch.limb(&[(x, 11, 1.4), (x - 3, 16, 0.5)], DYED.paint(2));
    }
    sketch.part(skull);
    sketch.blob(
        &[
            (-11, 7),
            (-12, -10),
            (-2, -22),
            (12, -21),
            (23, -11),
            (27, -2),
            (16, -3),
            (4, 0),
        ],
        DYED.paint(2),
    );
    sketch.line(&[(3, -1), (14, -4), (23, -4)], DYED.at(4));
    sketch.dots(
        &[(0, -14), (3, -17), (-3, -10), (1, -9), (-5, -13), (20, -8)],
        DYED.at(4),
    );
    for (x, length) in [(8, 3), (13, 5), (18, 6), (23, 6)] {
        sketch.limb(&[(x, -3, 1.2), (x, length - 2, 0.5)], BONE.paint(4));
    }
    sketch.ball((11, -11), 4.6, DYED.paint(0));
    if stance.life() > 0.2 {
        sketch.ball((11, -11), 3.4, GOLD.paint(4));
        sketch.line(&[(12, -12), (12, -9)], INK);
    }
    sketch.limb(&[(5, -17, 1.6), (17, -12, 1.2)], DYED.paint(2));
    sketch.part(jaw);
    for (x, y, length) in [(10, 3, 4), (15, 3, 5), (21, 2, 7), (27, 0, 10)] {
        sketch.limb(&[(x, y, 1.3), (x, y - length, 0.5)], BONE.paint(4));
    }
    for (strand, x) in [-8, -4].into_iter().enumerate() {
        let (root, blown) = (
            skull.at(x + 2, -16 - strand as i32 * 3),
            stance.sway(strand as f32 * 90.0) * 2.0,
        );
        sketch.tube(
            &curve(
                [
                    root,
                    root + xy(-9.0, 2.0),
                    root + xy(-4.0, 14.0),
                    root + xy(blown - 9.0, 24.0),
                ],
                (1.8, 0.7),
            ),
            |_, _| MOSS.paint(3),
        );
    }
    sketch.part(head);
    fin(
        sketch,
        hinge.moved(-2, 2).turned(205.0 + 6.0 * stance.sway(0.0)),
        12.0 + 5.0 * stance.spread,
        16.0 + 12.0 * stance.spread,
    );
}

fn lure(sketch: &mut Sketch, head: Space, stance: &Stance) -> Point {
    let skull = head.moved(-5, 3).turned(18.0 * stance.gape);
    let bulb = head.origin + stance.fore + xy(stance.sway(70.0), stance.sway(150.0)) * 1.5;
    let arch = xy(-2.0, -12.0 + 10.0 * stance.glow);
    sketch.tube(
        &curve(
            [skull.at(8, -19), skull.at(11, -31), bulb + arch, bulb],
            (1.6, 0.8),
        ),
        |_, _| DYED.paint(3),
    );
    let radius = 3.2 + 3.0 * stance.glow;
    sketch.clay.ball(bulb, radius, GOLD.paint(1));
    if stance.life() > 0.0 && bulb.y < -radius {
        sketch.front.orb(bulb, radius, GOLD);
        sketch.front.rays(
            bulb,
            (
                radius + 2.5,
                radius + 3.5 + 4.0 * stance.glow + stance.sway(0.0),
            ),
            8,
            GOLD,
        );
    }
    bulb
}

fn light(sketch: &mut Sketch, stance: &Stance, head: Space, bulb: Point) {
    match stance.cue {
        Cue::Warn(Pattern::Sword, share) => warn(sketch, head.at(24, 4), share),
        Cue::Hit(Pattern::Sword, age) => sketch.behind.crescent(
            xy(20.0, -22.0),
            xy(52.0, 36.0),
            (120.0 - 100.0 * age, -30.0),
            0.2 * (1.0 - age),
            SOUL,
        ),
        Cue::Warn(Pattern::Bow, share) => {
            sketch
                .front
                .spray(head.at(24, 0), xy(4.0, -14.0), 60.0, 6, 1.0 - share, SOUL)
        }
        Cue::Hit(Pattern::Bow, age) => {
            sketch
                .front
                .flare(head.at(8, 3), head.at(46, 3), 6.0 * (1.0 - age), SOUL);
            sketch
                .front
                .spray(head.at(18, 3), xy(18.0, -26.0), 35.0, 14, age, SOUL);
        }
        Cue::Hit(Pattern::Magic, age) => sketch.front.waves(bulb, 18.0 + 14.0 * age, 180.0, SOUL),
        Cue::Warn(Pattern::Special, share) => splash(sketch, 1.25 - share * share * 1.1),
        Cue::Hit(Pattern::Special, age) => {
            splash(sketch, 1.6 - age);
            sketch
                .front
                .spray(xy(0.0, -6.0), xy(0.0, -75.0), 45.0, 26, age, SOUL);
        }
        _ => {}
    }
    throes(sketch, stance, head.at(-6, 6), SOUL);
}

fn splash(sketch: &mut Sketch, height: f32) {
    for jet in -4..=4_i32 {
        let foot = xy(jet as f32 * 5.5, 0.0);
        let top = xy(
            foot.x * (1.0 + 0.4 * height),
            -height * (24.0 - 9.0 * (jet & 1) as f32 - jet.abs() as f32 * 2.0),
        );
        for (girth, step) in [(2.6, 2), (1.3, 3)] {
            sketch.front.stroke(
                (foot + xy(0.0, -girth), girth * 1.2),
                (top + xy(0.0, -1.0), girth * 0.6),
                SOUL.at(step),
            );
        }
        sketch
            .front
            .disc(top * 1.2 + xy(0.0, -2.0), 1.2, SOUL.at(4));
    }
    sketch
        .front
        .line(xy(-29.0, -1.0), xy(29.0, -1.0), SOUL.at(3));
}

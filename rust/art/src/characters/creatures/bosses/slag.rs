//! Draws Old Slag of the Cinderborn: a walking furnace. `fore` is his hammer and `hind` his tongs,
//! each from its shoulder; `spread` stokes the chimneys.

use super::{
    Attack, BOSS_CELL, Boss, Cue, Look, Pattern, Sketch, Space, Stance, throes, wake, warn,
};
use crate::characters::dye::{CINDER, DYED};
use crate::characters::rig::Limb;
use crate::draw::{Point, xy};
use crate::palette::{BONE, FIRE, GOLD, INK, STEEL, STONE};

const REST: Stance = Stance {
    body: xy(-2.0, -33.0),
    fore: xy(13.0, 24.0),
    hind: xy(-5.0, 21.0),
    aim: -78.0,
    gape: 0.2,
    glow: 0.4,
    ..Stance::NEUTRAL
};

pub const SLAG: Boss = Boss {
    look: Look {
        name: "slag",
        cell: BOSS_CELL,
        dye: CINDER,
        draw,
    },
    rest: REST,
    moving: Stance {
        body: xy(-2.0, -35.0),
        lean: 13.0,
        fore: xy(15.0, 6.0),
        aim: 24.0,
        gape: 0.5,
        glow: 0.7,
        gait: 1.0,
        spread: 0.4,
        ..REST
    },
    attacks: [
        Attack {
            windup: Stance {
                body: xy(-6.0, -34.0),
                lean: -16.0,
                fore: xy(2.0, -33.0),
                hind: xy(-14.0, 12.0),
                aim: 112.0,
                ..REST
            },
            strike: Stance {
                body: xy(6.0, -28.0),
                lean: 18.0,
                fore: xy(27.0, 16.0),
                hind: xy(-18.0, 4.0),
                aim: 0.0,
                gape: 0.6,
                glow: 0.8,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(-2.0, -23.0),
                fore: xy(20.0, 14.0),
                hind: xy(-16.0, 14.0),
                gape: 0.0,
                glow: 0.6,
                spread: 0.6,
                ..REST
            },
            strike: Stance {
                body: xy(-2.0, -38.0),
                lean: -4.0,
                fore: xy(16.0, 24.0),
                hind: xy(-12.0, 18.0),
                gape: 0.5,
                glow: 0.8,
                spread: 1.0,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(-8.0, -35.0),
                lean: -22.0,
                fore: xy(14.0, 27.0),
                hind: xy(-16.0, -10.0),
                gape: 1.0,
                glow: 1.0,
                ..REST
            },
            strike: Stance {
                body: xy(4.0, -29.0),
                lean: 8.0,
                fore: xy(16.0, 17.0),
                hind: xy(-16.0, 12.0),
                gape: 1.0,
                glow: 1.0,
                ..REST
            },
            sustained: true,
        },
        Attack {
            windup: Stance {
                body: xy(-8.0, -30.0),
                lean: 40.0,
                fore: xy(14.0, 0.0),
                hind: xy(-18.0, -6.0),
                aim: 0.0,
                glow: 0.9,
                spread: 0.3,
                ..REST
            },
            strike: Stance {
                body: xy(0.0, -35.0),
                lean: 50.0,
                fore: xy(12.0, 0.0),
                hind: xy(-20.0, 2.0),
                aim: 0.0,
                glow: 1.0,
                spread: 0.45,
                gait: 1.0,
                ..REST
            },
            sustained: true,
        },
    ],
    roaring: Stance {
        body: xy(-2.0, -36.0),
        lean: -8.0,
        fore: xy(20.0, -18.0),
        hind: xy(-14.0, -16.0),
        aim: 60.0,
        gape: 1.0,
        glow: 1.0,
        spread: 0.9,
        ..REST
    },
    slain: Stance {
        body: xy(0.0, -15.0),
        lean: 24.0,
        fore: xy(26.0, 4.0),
        hind: xy(-14.0, 18.0),
        aim: -10.0,
        gape: 0.6,
        glow: 0.0,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let trunk = Space::new(
        stance.bobbing(1.0 + 1.5 * stance.gait),
        -stance.lean + 5.0 * stance.gait * stance.sway(0.0),
    );
    wake(sketch, stance, -20.0, BONE);
    let hammer = hammer_arm(sketch, trunk.at(19, -8), stance);
    leg(
        sketch,
        trunk.origin + xy(9.0, 14.0),
        xy(12.0, -4.0) + stance.step(180.0, xy(12.0, 9.0)),
        -1,
    );
    leg(
        sketch,
        trunk.origin + xy(-9.0, 14.0),
        xy(-14.0, -4.0) + stance.step(0.0, xy(12.0, 9.0)),
        0,
    );
    for (x, degrees, height) in [(-13, 14.0, 23), (12, -12.0, 12), (-1, 0.0, 17)] {
        chimney(sketch, trunk.moved(x, -15).turned(degrees), height, stance);
    }
    furnace(sketch, trunk, stance);
    face(sketch, trunk.moved(5, 0), stance);
    tongs(sketch, trunk.at(-20, -7), stance);
    let mouth = trunk.at(8, 6);
    match stance.cue {
        Cue::Warn(Pattern::Sword, share) => warn(sketch, hammer.at(14, 12), share),
        Cue::Hit(Pattern::Sword, age) => {
            sketch.behind.crescent(
                xy(12.0, -22.0),
                xy(59.0, 66.0),
                (100.0 - 80.0 * age, -18.0),
                0.3 * (1.0 - age),
                FIRE,
            );
            sketch.front.spray(
                xy(hammer.origin.x, -1.0),
                xy(-22.0, -30.0),
                48.0,
                16,
                age,
                FIRE,
            );
        }
        Cue::Warn(Pattern::Magic, share) => {
            sketch.front.orb(mouth + xy(4.0, 0.0), 7.0 * share, FIRE);
            sketch
                .front
                .rays(mouth + xy(4.0, 0.0), (22.0 - 11.0 * share, 24.0), 12, FIRE);
        }
        Cue::Hit(Pattern::Magic, age) => {
            for fan in [-6.0, 6.0, 0.0] {
                sketch
                    .front
                    .flare(mouth, mouth + xy(30.0 + 8.0 * age, fan), 5.0, FIRE);
            }
        }
        Cue::Warn(Pattern::Special, share) => warn(sketch, hammer.at(17, 4), share),
        Cue::Hit(Pattern::Special, _) => sketch.behind.streaks(
            xy(-36.0, -34.0),
            xy(-36.0, 0.0),
            46.0,
            stance.phase,
            FIRE.at(3),
        ),
        _ => {}
    }
    throes(sketch, stance, trunk.origin, FIRE);
}

/// The step of `FIRE` that his embers have reached; negative once he is out.
fn heat(stance: &Stance) -> i32 {
    if stance.life() > 0.0 {
        (1.4 + 1.8 * stance.glow) as i32
    } else {
        -9
    }
}

fn leg(sketch: &mut Sketch, hip: Point, ankle: Point, shade: i32) {
    let leg = Limb::reaching(hip, ankle, 20.0, -1.0);
    sketch.part(Space::new(leg.end, 0.0));
    sketch.bones(&leg, [6.0, 5.0, 4.5], DYED.paint(2 + shade));
    sketch.clay.ball(leg.joint, 3.0, GOLD.paint(2 + shade));
    sketch.solid(
        &[(-7, 4), (-6, -3), (5, -3), (10, 1), (10, 4)],
        DYED.paint(3 + shade),
    );
    for toe in [2, 6] {
        sketch.line(&[(toe, 1), (toe, 3)], DYED.at(0));
    }
}

fn chimney(sketch: &mut Sketch, base: Space, height: i32, stance: &Stance) {
    sketch.part(base);
    let hot = stance.spread > 0.4;
    sketch.solid(
        &[(-6, 2), (-4, -height), (4, -height), (6, 2)],
        if hot { FIRE.paint(1) } else { DYED.paint(2) },
    );
    sketch.solid(
        &[
            (-5, 3 - height),
            (-6, -height - 1),
            (6, -height - 1),
            (5, 3 - height),
        ],
        if hot { FIRE.paint(3) } else { DYED.paint(3) },
    );
    sketch.line(&[(-4, 7 - height), (3, 7 - height)], DYED.at(0));
    let top = base.at(0, -height);
    if stance.life() > 0.0 {
        sketch.line(&[(-4, -height - 1), (3, -height - 1)], FIRE.at(2));
        sketch
            .front
            .drift(top, xy(9.0, 20.0), 2 + height % 3, stance.phase, FIRE);
    }
    if hot {
        let length =
            7.0 + 30.0 * stance.spread * stance.spread + 2.0 * stance.sway(height as f32 * 50.0);
        let tip = base.place(xy(
            1.5 * stance.sway(height as f32 * 30.0),
            -height as f32 - length,
        ));
        sketch
            .behind
            .flare(base.at(0, 2 - height), tip, 4.5 + 2.5 * stance.spread, FIRE);
    } else {
        for puff in 0..4 {
            let age = (stance.phase / 360.0 + puff as f32 / 4.0 + height as f32 * 0.37).fract();
            sketch.behind.disc(
                top + xy(-12.0 * age * age, -2.0 - 19.0 * age),
                4.4 - 3.4 * age,
                STONE.at(4 + puff % 2),
            );
        }
    }
    if let Cue::Hit(Pattern::Bow, age) = stance.cue {
        sketch
            .front
            .spray(top, xy(0.0, -36.0), 45.0, height / 2, age, FIRE);
    }
}

fn furnace(sketch: &mut Sketch, trunk: Space, stance: &Stance) {
    sketch.part(trunk);
    sketch.blob(
        &[
            (-16, -22),
            (16, -22),
            (24, -8),
            (26, 12),
            (18, 22),
            (-18, 22),
            (-26, 12),
            (-24, -8),
        ],
        DYED.paint(2),
    );
    for (row, y) in (-12..15).step_by(5).enumerate() {
        sketch.line(&[(-20, y), (-8, y + 1)], DYED.at(0));
        let x = -17 + 5 * (row as i32 % 2);
        sketch.line(&[(x, y), (x, y + 4)], DYED.at(0));
    }
    if heat(stance) > 0 {
        sketch.line(
            &[
                (-11, -14),
                (-9, -9),
                (-12, -5),
                (-10, 0),
                (-14, 6),
                (-12, 11),
            ],
            FIRE.at(heat(stance)),
        );
        sketch.line(&[(22, -3), (20, 1), (23, 6)], FIRE.at(heat(stance)));
    }
    sketch.limb(
        &[(-21, 15, 2.0), (0, 19, 2.2), (21, 15, 2.0)],
        GOLD.paint(1),
    );
    sketch.limb(
        &[(-16, -18, 2.0), (0, -20, 2.2), (16, -18, 2.0)],
        DYED.paint(3),
    );
    sketch.dots(
        &[
            (-16, 15),
            (-9, 17),
            (-2, 18),
            (5, 17),
            (12, 16),
            (18, 15),
            (-12, -19),
            (-4, -20),
            (4, -20),
            (12, -19),
        ],
        GOLD.at(3),
    );
}

fn face(sketch: &mut Sketch, face: Space, stance: &Stance) {
    let (heat, chin) = (heat(stance), 10 + (6.0 * stance.gape) as i32);
    let ember = |steps: i32| if heat > 0 { FIRE.at(heat + steps) } else { INK };
    sketch.part(face);
    sketch.solid(
        &[
            (-13, chin + 2),
            (-13, 0),
            (-8, -4),
            (10, -4),
            (15, 0),
            (15, chin + 2),
        ],
        DYED.paint(3),
    );
    sketch.flat(
        &[
            (-11, chin),
            (-11, 1),
            (-7, -2),
            (9, -2),
            (13, 1),
            (13, chin),
        ],
        ember(-1),
    );
    for (x, lag) in [(-7, 0.0), (-1, 130.0), (4, 250.0), (9, 60.0)] {
        let top = 1 + (2.5 * stance.sway(lag)) as i32;
        sketch.flat(&[(x - 4, chin), (x, top - 2), (x + 4, chin)], ember(0));
        sketch.flat(&[(x - 3, chin), (x, top + 3), (x + 3, chin)], ember(1));
    }
    // The grate lifts like a portcullis.
    let bar = chin - (13.0 * stance.gape * stance.gape) as i32;
    for x in [-8, -3, 2, 7] {
        sketch.flat(&[(x, -3), (x + 2, -3), (x + 2, bar), (x, bar)], DYED.at(0));
    }
    sketch.line(&[(-11, bar - 5), (12, bar - 5)], DYED.at(0));
    sketch.dots(&[(-12, 2), (-12, chin), (14, 2), (14, chin)], DYED.at(4));
    for side in [-1, 1] {
        let mirrored = |corners: [(i32, i32); 4]| corners.map(|(x, y)| (1 + x * side, y));
        sketch.flat(&mirrored([(1, -10), (12, -15), (11, -6), (2, -5)]), INK);
        sketch.flat(&mirrored([(3, -9), (10, -12), (9, -8), (4, -7)]), ember(1));
        sketch.limb(
            &[(1 + side, -11, 1.5), (1 + 12 * side, -15, 1.9)],
            DYED.paint(3),
        );
    }
}

fn hammer_arm(sketch: &mut Sketch, shoulder: Point, stance: &Stance) -> Space {
    let arm = Limb::reaching(
        shoulder,
        shoulder + stance.fore + stance.step(0.0, xy(4.0, 0.0)),
        34.0,
        if stance.fore.y >= 0.0 { -1.0 } else { 1.0 },
    );
    let head = Space::new(arm.end, stance.aim);
    sketch.part(head);
    sketch.bones(&arm, [6.5, 4.5, 3.5], DYED.paint(2));
    sketch.clay.ball(arm.joint, 4.5, GOLD.paint(2));
    sketch.clay.ball(shoulder, 8.0, DYED.paint(2));
    sketch.part(head);
    sketch.solid(
        &[
            (0, -8),
            (-2, -13),
            (16, -13),
            (14, -8),
            (14, 8),
            (16, 13),
            (-2, 13),
            (0, 8),
        ],
        STEEL.paint(2),
    );
    sketch.solid(&[(-1, -3), (15, -3), (15, 3), (-1, 3)], GOLD.paint(2));
    for y in [-8, 8] {
        sketch.line(&[(1, y), (13, y)], STEEL.at(0));
    }
    sketch.dots(&[(3, 0), (7, 0), (11, 0)], GOLD.at(4));
    if heat(stance) > 0 {
        sketch.flat(&[(-1, 10), (15, 10), (16, 13), (-2, 13)], FIRE.at(2));
        sketch.line(&[(0, 12), (14, 12)], FIRE.at(3));
    }
    head
}

fn tongs(sketch: &mut Sketch, shoulder: Point, stance: &Stance) {
    let arm = Limb::reaching(
        shoulder,
        shoulder + stance.hind + stance.step(180.0, xy(10.0, 0.0)),
        24.0,
        1.0,
    );
    sketch.part(Space::new(arm.end, (arm.end - arm.joint).angle()));
    sketch.bones(&arm, [4.5, 3.2, 4.0], DYED.paint(3));
    for side in [-1, 1] {
        sketch.limb(
            &[(1, 2 * side, 1.8), (6, 4 * side, 1.6), (10, side, 0.8)],
            STEEL.paint(2),
        );
    }
    sketch.part(Space::new(shoulder, 0.0));
    sketch.ball((0, 0), 7.5, GOLD.paint(1));
    sketch.ball((0, -1), 6.5, DYED.paint(3));
    sketch.dots(&[(-4, 2), (0, 3), (4, 2)], DYED.at(0));
}

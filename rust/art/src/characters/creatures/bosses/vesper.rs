//! Draws Vesper of the Corvane: a plague-masked abbess with a bell. `fore` is the bell's crown and
//! `hind` her talons, both from her waist; `aim` swings the bell, and `glow` raises her wings.

use super::{
    Attack, BOSS_CELL, Boss, Cue, Look, Pattern, Sketch, Space, Stance, slipstream, throes, warn,
};
use crate::characters::creatures::wing;
use crate::characters::dye::{DYED, PLUMAGE};
use crate::characters::rig::Limb;
use crate::draw::{Point, heading, lerp, xy};
use crate::palette::{BLOOD, BONE, GOLD, HEX, INK, STEEL};

const REST: Stance = Stance {
    body: xy(-2.0, -36.0),
    fore: xy(17.0, 5.0),
    hind: xy(-2.0, 27.0),
    glow: 0.62,
    spread: 0.5,
    ..Stance::NEUTRAL
};

pub const VESPER: Boss = Boss {
    look: Look {
        name: "vesper",
        cell: BOSS_CELL,
        dye: PLUMAGE,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 36.0,
        gaze: -8.0,
        gait: 1.0,
        fore: xy(12.0, 6.0),
        hind: xy(-26.0, 18.0),
        aim: -34.0,
        glow: 0.5,
        spread: 0.95,
        ..REST
    },
    attacks: [
        Attack {
            windup: Stance {
                body: xy(-8.0, -40.0),
                lean: -26.0,
                gaze: -20.0,
                fore: xy(-22.0, 4.0),
                hind: xy(25.0, 8.0),
                aim: -20.0,
                glow: 1.0,
                spread: 0.8,
                ..REST
            },
            strike: Stance {
                body: xy(4.0, -29.0),
                lean: -38.0,
                gaze: -15.0,
                fore: xy(-27.0, -4.0),
                hind: xy(28.0, 15.0),
                aim: -65.0,
                gape: 0.7,
                glow: 0.8,
                spread: 1.0,
                ..REST
            },
            sustained: true,
        },
        Attack {
            windup: Stance {
                body: xy(-8.0, -35.0),
                lean: -10.0,
                gaze: -14.0,
                fore: xy(14.0, 9.0),
                glow: 0.9,
                spread: 0.6,
                ..REST
            },
            strike: Stance {
                body: xy(2.0, -36.0),
                lean: 16.0,
                fore: xy(-6.0, 8.0),
                hind: xy(-12.0, 24.0),
                aim: -30.0,
                gape: 0.5,
                glow: 0.35,
                spread: 1.0,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                lean: -10.0,
                gaze: 20.0,
                fore: xy(24.0, -32.0),
                aim: 140.0,
                glow: 0.1,
                spread: 0.3,
                ..REST
            },
            strike: Stance {
                lean: 12.0,
                gaze: -10.0,
                fore: xy(25.0, -6.0),
                hind: xy(-9.0, 26.0),
                aim: 42.0,
                glow: 0.7,
                spread: 0.8,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(-2.0, -38.0),
                lean: -4.0,
                gaze: 42.0,
                fore: xy(13.0, 10.0),
                glow: 0.42,
                spread: 1.25,
                ..REST
            },
            strike: Stance {
                body: xy(0.0, -39.0),
                lean: 14.0,
                gaze: 8.0,
                fore: xy(8.0, 12.0),
                hind: xy(-10.0, 25.0),
                gape: 1.0,
                glow: 0.5,
                spread: 1.3,
                ..REST
            },
            sustained: true,
        },
    ],
    roaring: Stance {
        body: xy(-2.0, -36.0),
        lean: -12.0,
        gaze: 38.0,
        fore: xy(22.0, -6.0),
        aim: 25.0,
        gape: 1.0,
        glow: 0.85,
        spread: 1.1,
        ..REST
    },
    slain: Stance {
        body: xy(-8.0, -6.0),
        lean: 72.0,
        gaze: -22.0,
        fore: xy(38.0, -4.0),
        hind: xy(-26.0, 3.0),
        aim: 80.0,
        gape: 0.3,
        glow: 0.6,
        spread: 0.1,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let trunk = Space::new(stance.bobbing(2.0), -stance.lean);
    let beat = if stance.cue == Cue::None {
        22.0 + 20.0 * stance.gait
    } else {
        4.0
    } * stance.sway(180.0);
    let raised = lerp(-35.0, 62.0, stance.glow) + beat;
    slipstream(sketch, stance, trunk.origin + xy(-30.0, 6.0), STEEL);
    let span = 1.0 + (stance.spread - 1.0).max(0.0);
    let shoulders = Space::new(trunk.at(0, -13), -stance.lean * 0.4).scaled(span, span);
    let wing_of = |side: f32| shoulders.scaled(side, 1.0).moved(5, 0).turned(raised);
    // To throw, she draws the leading wing across her body like a cloak.
    let cloaked = matches!(stance.cue, Cue::Warn(Pattern::Bow, 0.5..));
    if !cloaked {
        wing::draw(
            sketch,
            wing_of(1.0).scaled(0.9, 0.9 * stance.life().max(0.4)),
            9,
            stance.spread,
            DYED.paint(1),
        );
    }
    wing::draw(sketch, wing_of(-1.0), 9, stance.spread, DYED.paint(2));
    let talons = trunk.origin + stance.hind;
    for offset in [4.0, -4.0] {
        leg(
            sketch,
            trunk.at(offset as i32 / 2, 8),
            talons + xy(offset, offset * -0.3),
        );
    }
    habit(sketch, trunk, stance);
    let head = Space::new(trunk.at(2, -22), stance.gaze);
    mask(sketch, head, stance);
    let bell = Space::new(
        trunk.origin + stance.fore,
        stance.aim + 6.0 * stance.sway(80.0),
    );
    bell_in_hand(
        sketch,
        trunk.at(if stance.fore.x > 0.0 { 5 } else { -5 }, -12),
        bell,
        stance,
    );
    if cloaked {
        wing::draw(
            sketch,
            shoulders.moved(12, 4).scaled(-1.0, 1.0).turned(-8.0),
            9,
            0.5,
            DYED.paint(2),
        );
        for quill in 0..5 {
            sketch.front.glint(
                shoulders.at(-4, 2) + heading(195.0 + quill as f32 * 22.0) * 27.0,
                5.0,
                HEX,
            );
        }
    }
    match stance.cue {
        Cue::Warn(Pattern::Sword, share) => warn(sketch, talons + xy(10.0, 0.0), share),
        Cue::Hit(Pattern::Sword, age) => {
            for claw in 0..3 {
                sketch.behind.crescent(
                    talons + xy(-6.0 + claw as f32 * 5.0, -6.0),
                    xy(16.0, 18.0),
                    (80.0 - 30.0 * age, -70.0),
                    0.16,
                    HEX,
                );
            }
        }
        Cue::Hit(Pattern::Bow, age) => {
            for quill in -2..=2 {
                let out = heading(quill as f32 * 17.0 - 8.0);
                let tip = shoulders.origin + out * (56.0 + 22.0 * age);
                sketch.front.flare(tip, tip - out * 18.0, 2.6, HEX);
            }
        }
        Cue::Warn(Pattern::Magic, share) => {
            sketch
                .behind
                .rays(bell.at(0, 13), (17.0, 17.0 + 9.0 * share), 14, GOLD)
        }
        Cue::Hit(Pattern::Magic, age) => {
            sketch
                .front
                .waves(bell.at(0, 16), 28.0 + 22.0 * age, 180.0, GOLD)
        }
        Cue::Warn(Pattern::Special, share) => {
            for side in [-1, 1] {
                sketch
                    .front
                    .glint(wing_of(side as f32).at(47, -20), 9.0 * share, HEX);
            }
        }
        Cue::Hit(Pattern::Special, age) => {
            sketch
                .front
                .waves(head.at(10, 2), 40.0 + 30.0 * age, 42.0, HEX)
        }
        _ => {}
    }
    throes(sketch, stance, trunk.at(0, -10), HEX);
}

fn leg(sketch: &mut Sketch, hip: Point, ankle: Point) {
    let leg = Limb::reaching(hip, ankle, 27.0, 1.0);
    sketch.part(Space::new(leg.end, (ankle - hip).angle()));
    sketch.bones(&leg, [3.5, 1.7, 1.3], GOLD.paint(2));
    for side in [-1, 0, 1] {
        sketch.limb(&[(0, 0, 1.2), (3, 4 * side, 1.0)], GOLD.paint(2));
        sketch.limb(&[(3, 4 * side, 1.0), (7, 3 * side, 0.5)], BONE.paint(4));
    }
}

fn habit(sketch: &mut Sketch, trunk: Space, stance: &Stance) {
    let skirt = trunk.turned(3.0 * stance.sway(90.0));
    sketch.part(skirt);
    sketch.solid(
        &[
            (-8, -16),
            (8, -16),
            (6, -3),
            (11, 17),
            (7, 14),
            (4, 21),
            (0, 16),
            (-4, 22),
            (-7, 16),
            (-13, 23),
            (-13, 15),
            (-18, 17),
            (-6, -3),
        ],
        DYED.paint(2),
    );
    sketch.line(&[(-4, 0), (-10, 16)], DYED.at(3));
    sketch.solid(
        &[(-1, -12), (5, -12), (7, 13), (3, 18), (-2, 13)],
        BLOOD.paint(2),
    );
    sketch.line(&[(2, 3), (2, 12)], GOLD.at(3));
    sketch.line(&[(0, 6), (4, 6)], GOLD.at(3));
    sketch.dots(
        &[
            (-5, -3),
            (-3, -2),
            (-1, -1),
            (1, -1),
            (3, -2),
            (5, -3),
            (-4, 1),
            (-5, 3),
            (-5, 5),
        ],
        BONE.at(4),
    );
    sketch.part(trunk);
    sketch.blob(
        &[(-8, -17), (0, -20), (9, -17), (8, -11), (2, -7), (-6, -11)],
        STEEL.paint(3),
    );
}

fn mask(sketch: &mut Sketch, head: Space, stance: &Stance) {
    let nimbus = head.moved(-1, -3);
    sketch.part(nimbus);
    for spike in 0..7 {
        let out = heading(30.0 + 25.0 * spike as f32);
        sketch.clay.limb(
            (nimbus.place(out * 8.0), 1.6),
            (nimbus.place(out * (17.0 - 4.0 * (spike % 2) as f32)), 0.5),
            GOLD.paint(3),
        );
    }
    sketch.part(head);
    sketch.solid(
        &[
            (6, -10),
            (-3, -11),
            (-8, -6),
            (-13, 12),
            (-8, 9),
            (-5, 12),
            (2, 4),
        ],
        DYED.paint(1),
    );
    sketch.blob(&[(-3, -8), (8, -9), (8, 7), (-3, 8)], STEEL.paint(4));
    sketch.blob(&[(-1, -5), (9, -5), (9, 6), (-1, 6)], DYED.paint(0));
    sketch.part(head.moved(4, 2).turned(-38.0 * stance.gape));
    sketch.plate(&[(0, 0), (14, 3), (7, 4), (0, 3)], BONE.paint(2));
    sketch.part(head.moved(4, 2).turned(10.0 * stance.gape));
    sketch.solid(
        &[(2, -5), (8, -4), (14, -1), (19, 6), (11, 2), (0, 1)],
        BONE.paint(3),
    );
    sketch.line(&[(6, -3), (5, 0)], BONE.at(1));
    sketch.part(head);
    sketch.stamp(
        (3, -1),
        ".bcd. b233d b343c b222c .bbb.",
        &[if stance.life() > 0.0 { HEX } else { DYED }, GOLD],
    );
}

fn bell_in_hand(sketch: &mut Sketch, shoulder: Point, bell: Space, stance: &Stance) {
    let arm = Limb::reaching(shoulder, bell.at(0, -2), 24.0, 1.0);
    sketch.part(bell);
    sketch.bones(&arm, [2.8, 2.4, 3.0], DYED.paint(2));
    sketch.clay.line(arm.end, bell.origin, STEEL.at(3));
    sketch.part(bell);
    sketch.ball(((3.0 * stance.sway(170.0)) as i32, 23), 2.6, STEEL.paint(2));
    sketch.solid(
        &[
            (-3, 1),
            (3, 1),
            (7, 4),
            (8, 13),
            (12, 20),
            (12, 22),
            (-12, 22),
            (-12, 20),
            (-8, 13),
            (-7, 4),
        ],
        GOLD.paint(2),
    );
    sketch.line(&[(-6, 6), (6, 6)], GOLD.at(0));
    sketch.line(&[(-9, 18), (9, 18)], GOLD.at(0));
    sketch.line(&[(5, 8), (6, 14), (7, 16)], GOLD.at(4));
    sketch.dots(&[(-5, 15), (-2, 15), (1, 15), (4, 15)], GOLD.at(4));
    sketch.line(&[(-3, 21), (-2, 17), (-4, 13), (-2, 10)], INK);
    sketch.ball((0, -1), 2.4, BONE.paint(3));
}

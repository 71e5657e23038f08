//! Draws the Cinderborn's smith: iron in front, and an open furnace behind. `body` is its chest,
//! and `fore` and `aim` hold its hammer.

use super::{Attack, Cue, HUMAN_CELL, Look, OwnMove, Sketch, Space, Special, Stance, warn};
use crate::characters::dye::{CINDER, DYED};
use crate::characters::rig::Limb;
use crate::draw::xy;
use crate::palette::{FIRE, GOLD, LEATHER, STEEL, STONE};

const REST: Stance = Stance {
    body: xy(-2.0, -18.0),
    lean: 8.0,
    fore: xy(7.0, 6.0),
    aim: -22.0,
    ..Stance::NEUTRAL
};

pub const HAMMERER: Special = Special {
    look: Look {
        name: "hammerer",
        cell: HUMAN_CELL,
        dye: CINDER,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 14.0,
        fore: xy(7.0, 5.0),
        aim: -6.0,
        gait: 1.0,
        ..REST
    },
    leaping: Some([
        Stance {
            body: xy(-1.0, -20.0),
            lean: 0.0,
            aim: -30.0,
            ..REST
        },
        Stance {
            body: xy(-2.0, -19.0),
            lean: 16.0,
            fore: xy(8.0, 0.0),
            aim: 30.0,
            ..REST
        },
    ]),
    own: &[OwnMove::Throw(Stance {
        body: xy(1.0, -18.0),
        lean: -8.0,
        fore: xy(10.0, -3.0),
        aim: 48.0,
        glow: 0.6,
        ..REST
    })],
    attack: Attack {
        windup: Stance {
            body: xy(-4.0, -19.0),
            lean: -16.0,
            fore: xy(0.0, -15.0),
            aim: 138.0,
            glow: 1.0,
            ..REST
        },
        strike: Stance {
            body: xy(4.0, -15.0),
            lean: 34.0,
            fore: xy(12.0, 6.0),
            aim: -8.0,
            glow: 1.0,
            ..REST
        },
        sustained: false,
    },
    reeling: Stance {
        body: xy(-5.0, -18.0),
        lean: -20.0,
        fore: xy(9.0, 3.0),
        aim: -30.0,
        ..REST
    },
    slain: Stance {
        body: xy(0.0, -6.0),
        lean: 76.0,
        fore: xy(13.0, 3.0),
        aim: 2.0,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let chest = Space::new(stance.bobbing(0.6), -stance.lean);
    let is_lit = stance.life() > 0.0;
    let fire = if is_lit { FIRE } else { STONE };
    for (x, lag, tone) in [(4.0, 180.0, 1), (-6.0, 0.0, 2)] {
        let foot = xy(x, -2.0) + stance.step(lag, xy(3.5, 2.5));
        let leg = Limb::reaching(chest.at(x as i32 / 2, 7), foot, 11.5, -1.0);
        sketch.part(Space::new(leg.end, 0.0));
        sketch.bones(&leg, [3.2, 2.6, 2.2], DYED.paint(tone));
        sketch.plate(&[(-3, -1), (3, -1), (5, 2), (-3, 2)], STEEL.paint(tone + 1));
    }
    sketch.part(chest);
    sketch.limb(&[(-5, -6, 2.0), (-7, -13, 1.8)], DYED.paint(2));
    sketch.limb(&[(-9, -13, 1.0), (-5, -14, 1.0)], GOLD.paint(2));
    sketch.part(chest);
    sketch.blob(&[(-12, -9), (7, -12), (10, 10), (-9, 10)], DYED.paint(2));
    // The weak spot is the brightest thing on it.
    sketch.ball((-8, -1), 6.2, GOLD.paint(2));
    sketch.ball((-8, -1), 5.0, fire.paint(2));
    sketch.ball((-8, 0), 2.8 + 0.6 * stance.sway(0.0), fire.paint(4));
    for x in [-10, -7] {
        sketch.line(&[(x, -5), (x, 3)], fire.at(0));
    }
    sketch.part(chest);
    sketch.plate(
        &[(1, -7), (9, -6), (11, 1), (9, 12), (2, 12), (3, 2)],
        STEEL.paint(2),
    );
    sketch.dots(&[(8, -3), (9, 1), (8, 9), (4, 9)], STEEL.at(4));
    sketch.part(chest.moved(4, -10).turned(0.5 * stance.lean));
    sketch.plate(
        &[(-4, -3), (-2, -5), (4, -5), (6, -2), (6, 4), (-3, 4)],
        STEEL.paint(3),
    );
    sketch.flat(&[(0, -2), (6, -2), (6, 1), (0, 1)], STEEL.at(0));
    sketch.line(&[(1, -1), (5, -1)], fire.at(3));
    hammer(sketch, stance, chest);
    let chimney = chest.at(-7, -14);
    if is_lit {
        let lick = xy(1.5 * stance.sway(0.0) - 2.0, -7.0 - 3.0 * stance.glow);
        sketch.behind.flare(chimney, chimney + lick, 2.4, FIRE);
    }
    sketch
        .front
        .drift(chimney, xy(5.0, 12.0), 3, stance.phase, fire);
    if let Cue::Hit(_, age) = stance.cue {
        if age < 0.5 {
            sketch.behind.crescent(
                xy(8.0, -14.0),
                xy(28.0, 30.0),
                (110.0, -20.0),
                0.3 * (1.0 - age),
                FIRE,
            );
        }
        sketch
            .front
            .spray(xy(28.0, -3.0), xy(0.0, -18.0), 24.0, 9, age, FIRE);
    }
}

fn hammer(sketch: &mut Sketch, stance: &Stance, chest: Space) {
    let grip = Space::new(
        chest.origin + stance.fore,
        stance.aim + 3.0 * stance.glow * stance.sway(20.0),
    );
    sketch.part(grip);
    sketch.limb(&[(-4, 0, 1.1), (12, 0, 1.1)], LEATHER.paint(3));
    sketch.part(grip);
    sketch.solid(&[(9, -6), (18, -6), (18, 7), (9, 7)], DYED.paint(3));
    sketch.flat(&[(9, -4), (18, -4), (18, -2), (9, -2)], GOLD.at(2));
    let face = if stance.glow > 0.5 {
        FIRE.paint(3)
    } else {
        FIRE.paint(1)
    };
    sketch.plate(&[(9, 4), (18, 4), (18, 7), (9, 7)], face);
    sketch.part(chest);
    let arm = Limb::reaching(chest.at(0, -4), grip.origin, 15.0, 1.0);
    sketch.bones(&arm, [3.0, 2.3, 2.6], DYED.paint(3));
    sketch.part(chest);
    sketch.ball((0, -5), 3.6, STEEL.paint(2));
    warn(sketch, stance, grip.at(14, 7));
}

//! Draws the Marrowkin's roller: a giant's skull in a spiked band, on four iron legs.
//! `spread` folds the legs away, and it spins once they are gone.

use super::{
    Attack, Cue, HUMAN_CELL, Look, OwnMove, Pattern, Sketch, Space, Special, Stance, warn,
};
use crate::characters::dye::{DYED, IRON};
use crate::characters::rig::Limb;
use crate::draw::{heading, xy};
use crate::palette::{BLOOD, BONE, HEX, INK, STEEL};

const REST: Stance = Stance {
    body: xy(0.0, -15.0),
    gape: 0.25,
    ..Stance::NEUTRAL
};
const BALL: Stance = Stance {
    body: xy(0.0, -10.0),
    gape: 0.0,
    glow: 1.0,
    spread: 1.0,
    ..REST
};

pub const SKULLROLLER: Special = Special {
    look: Look {
        name: "skullroller",
        cell: HUMAN_CELL,
        dye: IRON,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 10.0,
        gait: 1.0,
        ..REST
    },
    leaping: Some([
        Stance {
            body: xy(0.0, -18.0),
            lean: -16.0,
            gape: 0.7,
            ..REST
        },
        Stance {
            body: xy(0.0, -14.0),
            lean: 16.0,
            spread: 0.3,
            ..REST
        },
    ]),
    own: &[OwnMove::Spit(Attack {
        windup: Stance {
            body: xy(-4.0, -17.0),
            lean: -44.0,
            gape: 0.0,
            glow: 1.0,
            ..REST
        },
        strike: Stance {
            body: xy(3.0, -16.0),
            lean: -26.0,
            gape: 1.0,
            glow: 1.0,
            ..REST
        },
        sustained: false,
    })],
    attack: Attack {
        windup: Stance {
            body: xy(-4.0, -10.0),
            ..BALL
        },
        strike: BALL,
        sustained: true,
    },
    reeling: Stance {
        body: xy(-3.0, -13.0),
        lean: -34.0,
        gape: 1.0,
        ..REST
    },
    slain: Stance {
        body: xy(-4.0, -6.0),
        lean: -78.0,
        gape: 1.0,
        spread: 0.6,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let is_ball = stance.spread > 0.9;
    let skull = if is_ball {
        Space::new(stance.body, -stance.phase)
    } else {
        Space::new(
            stance.bobbing(0.7),
            7.0 * stance.glow * stance.sway(20.0) - stance.lean,
        )
    };
    if !is_ball {
        for (x, lag, tone) in [
            (6.0, 180.0, 3),
            (-7.0, 0.0, 3),
            (11.0, 0.0, 4),
            (-12.0, 180.0, 4),
        ] {
            leg(sketch, stance, skull, x, lag, tone);
        }
    }
    sketch.part(skull);
    // Rolling, it bristles all round.
    for spike in 0..if is_ball { 8 } else { 4 } {
        let out = heading(62.0 + 45.0 * spike as f32);
        let [root, tip] = [7.0, 12.5].map(|radius| skull.place(out * radius));
        sketch.clay.limb((root, 2.2), (tip, 0.5), STEEL.paint(3));
    }
    sketch.part(skull.moved(-2, 4).turned(-26.0 * stance.gape));
    sketch.solid(&[(-2, -1), (10, 1), (9, 5), (1, 5)], BONE.paint(2));
    sketch.dots(&[(5, 1), (7, 1), (9, 1)], BONE.at(4));
    sketch.part(skull);
    sketch.ball((0, -1), 8.0, BONE.paint(3));
    sketch.solid(&[(0, 0), (8, -1), (9, 5), (0, 5)], BONE.paint(3));
    for x in [2, 4, 6] {
        sketch.line(&[(x, 3), (x, 5)], BONE.at(0));
    }
    sketch.limb(
        &[(2, -8, 1.4), (-3, -7, 1.7), (-6, -3, 1.7), (-6, 3, 1.5)],
        BLOOD.paint(2),
    );
    sketch.dots(&[(-2, -7), (-6, -3), (-6, 2)], DYED.at(4));
    sketch.flat(&[(-2, -4), (3, -2), (3, 1), (-1, 1)], INK);
    sketch.flat(&[(5, -2), (8, -4), (8, 1), (5, 1)], INK);
    sketch.dots(&[(4, 1)], INK);
    if stance.life() > 0.0 {
        let eye = HEX.at(3 + i32::from(stance.glow > 0.5));
        sketch.dots(&[(0, -1), (1, -1), (6, -1)], eye);
        sketch.dots(&[(0, -2), (6, -2)], HEX.at(2));
    }
    warn(sketch, stance, stance.body + xy(12.0, -11.0));
    let grit = (stance.phase / 180.0).fract();
    if is_ball {
        sketch.front.spray(
            stance.body + xy(-5.0, 8.0),
            xy(-17.0, -9.0),
            24.0,
            7,
            grit,
            BONE,
        );
    }
    if let Cue::Hit(Pattern::Special, _) = stance.cue {
        sketch.behind.streaks(
            xy(-11.0, -10.0),
            xy(-16.0, 0.0),
            14.0,
            stance.phase,
            HEX.at(3),
        );
    }
}

fn leg(sketch: &mut Sketch, stance: &Stance, skull: Space, x: f32, lag: f32, tone: i32) {
    let hip = skull.place(xy(x * 0.3 - 2.0, 7.0));
    let foot = (xy(x, -0.5) + stance.step(lag, xy(3.0, 3.0))).toward(hip, stance.spread);
    let leg = Limb::reaching(hip, foot, 15.0 * (1.0 - stance.spread), -x.signum());
    sketch.part(skull);
    sketch.bones(&leg, [1.0, 1.2, 0.6], STEEL.paint(tone - 1));
}

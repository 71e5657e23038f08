//! Draws the Corvane's bell-ringer, a hooded crow with a bell on a crook. `body` is its chest,
//! `fore` and `aim` hold the crook, and `spread` swings the bell, in degrees.

use super::{Attack, Cue, HUMAN_CELL, Look, Sketch, Space, Special, Stance, warn};
use crate::characters::dye::{DYED, PLUMAGE};
use crate::characters::rig::Limb;
use crate::draw::xy;
use crate::palette::{BLOOD, BONE, FIRE, GOLD, HEX, INK, LEATHER};

const REST: Stance = Stance {
    body: xy(-5.0, -16.0),
    lean: 12.0,
    fore: xy(11.0, 1.0),
    aim: 88.0,
    ..Stance::NEUTRAL
};

pub const TOLLER: Special = Special {
    look: Look {
        name: "toller",
        cell: HUMAN_CELL,
        dye: PLUMAGE,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 20.0,
        fore: xy(11.0, -1.0),
        aim: 80.0,
        gait: 1.0,
        ..REST
    },
    leaping: Some([
        Stance {
            body: xy(-4.0, -19.0),
            lean: 2.0,
            spread: -14.0,
            ..REST
        },
        Stance {
            body: xy(-5.0, -18.0),
            lean: 18.0,
            fore: xy(11.0, -2.0),
            spread: 24.0,
            ..REST
        },
    ]),
    own: &[],
    attack: Attack {
        windup: Stance {
            body: xy(-6.0, -18.0),
            lean: -16.0,
            gaze: 34.0,
            fore: xy(9.0, -4.0),
            aim: 100.0,
            spread: 74.0,
            gape: 1.0,
            glow: 1.0,
            ..REST
        },
        strike: Stance {
            body: xy(-3.0, -14.0),
            lean: 26.0,
            gaze: -8.0,
            fore: xy(11.0, 1.0),
            aim: 76.0,
            spread: -24.0,
            gape: 1.0,
            glow: 1.0,
            ..REST
        },
        sustained: false,
    },
    reeling: Stance {
        body: xy(-8.0, -15.0),
        lean: -26.0,
        gaze: 36.0,
        aim: 100.0,
        spread: 40.0,
        gape: 1.0,
        ..REST
    },
    slain: Stance {
        body: xy(-10.0, -3.0),
        lean: -80.0,
        gaze: 60.0,
        fore: xy(10.0, -3.0),
        aim: 20.0,
        spread: 84.0,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let chest = Space::new(stance.bobbing(0.7), -stance.lean);
    for (x, lag, tone) in [(-1.0, 180.0, 2), (-7.0, 0.0, 3)] {
        let foot = xy(x, -1.0) + stance.step(lag, xy(4.0, 2.5));
        sketch.part(Space::new(foot, 0.0));
        sketch.clay.line(chest.at(0, 8), foot, GOLD.at(tone));
        sketch.line(&[(-1, 0), (3, 0)], GOLD.at(tone));
    }
    sketch.part(chest);
    sketch.plate(
        &[(-3, 4), (-13, 7), (-10, 9), (-12, 12), (-2, 10)],
        DYED.paint(2),
    );
    sketch.part(chest.turned(3.0 * stance.sway(60.0)));
    sketch.solid(
        &[
            (-5, -4),
            (3, -4),
            (7, 11),
            (3, 10),
            (1, 12),
            (-2, 10),
            (-6, 12),
            (-7, 2),
        ],
        BONE.paint(2),
    );
    sketch.line(&[(-6, 4), (4, 4)], BLOOD.at(2));
    sketch.line(&[(2, 4), (3, 9)], BLOOD.at(3));
    let head = Space::new(chest.at(1, -7), stance.gaze);
    sketch.part(head);
    sketch.solid(
        &[(-5, 4), (-5, -2), (-9, -6), (0, -6), (5, -3), (4, 4)],
        BLOOD.paint(2),
    );
    sketch.ball((2, 0), 3.2, DYED.paint(2));
    sketch.limb(
        &[(3, 2, 0.9), (8, 2 + (3.0 * stance.gape) as i32, 0.5)],
        GOLD.paint(2),
    );
    sketch.plate(&[(3, -2), (7, -1), (11, 3), (3, 2)], GOLD.paint(3));
    if stance.life() > 0.0 {
        sketch.stamp((2, -1), "### #3#", &[FIRE]);
    }
    let crook = Space::new(chest.origin + stance.fore, stance.aim);
    sketch.part(crook);
    sketch.limb(
        &[
            (-13, 0, 0.8),
            (18, 0, 0.9),
            (22, 3, 0.9),
            (22, 8, 0.9),
            (20, 10, 0.7),
        ],
        LEATHER.paint(3),
    );
    sketch.part(crook);
    let wing = Limb::reaching(chest.at(-1, -1), crook.origin, 13.0, 1.0);
    sketch.bones(&wing, [2.4, 2.4, 1.4], DYED.paint(3));
    let swing = stance.spread + (5.0 + 8.0 * stance.gait) * stance.sway(120.0);
    bell(sketch, stance, Space::new(crook.at(20, 10), swing));
}

fn bell(sketch: &mut Sketch, stance: &Stance, bell: Space) {
    sketch.part(bell);
    sketch.ball(
        ((2.0 * stance.sway(200.0)) as i32, 14),
        1.7,
        LEATHER.paint(3),
    );
    sketch.part(bell);
    sketch.solid(
        &[
            (-2, 0),
            (2, 0),
            (4, 3),
            (5, 9),
            (7, 13),
            (-7, 13),
            (-5, 9),
            (-4, 3),
        ],
        GOLD.paint(3),
    );
    sketch.line(&[(-5, 10), (4, 10)], GOLD.at(1));
    let rune = if stance.glow > 0.5 { HEX.at(3) } else { INK };
    sketch.line(&[(0, 4), (0, 8)], rune);
    sketch.line(&[(-1, 5), (1, 5)], rune);
    warn(sketch, stance, bell.at(7, 12));
    if let Cue::Hit(_, age) = stance.cue {
        sketch
            .behind
            .rays(bell.at(0, 7), (10.0 + 3.0 * age, 15.0 + age), 12, HEX);
    }
}

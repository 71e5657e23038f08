//! Draws the Sedge's fisher, in a straw hat and a cape of reeds. `body` is its chest, `fore` and
//! `aim` hold its rod, and `spread` bends the rod back.

use super::{Attack, Cue, HUMAN_CELL, Look, Sketch, Space, Special, Stance, warn};
use crate::characters::dye::{DYED, TEAL};
use crate::characters::rig::Limb;
use crate::draw::xy;
use crate::palette::{BLOOD, BONE, GOLD, HEX, LEATHER, STEEL};

const REST: Stance = Stance {
    body: xy(-2.0, -18.0),
    lean: 14.0,
    fore: xy(9.0, 4.0),
    aim: 62.0,
    spread: -0.6,
    gape: 0.4,
    ..Stance::NEUTRAL
};

pub const ANGLER: Special = Special {
    look: Look {
        name: "angler",
        cell: HUMAN_CELL,
        dye: TEAL,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 22.0,
        aim: 52.0,
        gait: 1.0,
        ..REST
    },
    leaping: Some([
        Stance {
            body: xy(-1.0, -21.0),
            lean: 2.0,
            aim: 48.0,
            ..REST
        },
        Stance {
            body: xy(-2.0, -20.0),
            lean: 20.0,
            fore: xy(9.0, 0.0),
            aim: 74.0,
            ..REST
        },
    ]),
    own: &[],
    attack: Attack {
        windup: Stance {
            body: xy(-5.0, -17.0),
            lean: -18.0,
            fore: xy(-4.0, -9.0),
            aim: 132.0,
            spread: 1.0,
            glow: 1.0,
            gape: 1.0,
            ..REST
        },
        strike: Stance {
            body: xy(1.0, -16.0),
            lean: 28.0,
            gaze: 6.0,
            fore: xy(8.0, 2.0),
            aim: 32.0,
            spread: -0.8,
            glow: 1.0,
            gape: 1.0,
            ..REST
        },
        sustained: true,
    },
    reeling: Stance {
        body: xy(-6.0, -17.0),
        lean: -28.0,
        gaze: 26.0,
        aim: 84.0,
        gape: 1.0,
        ..REST
    },
    slain: Stance {
        body: xy(-7.0, -3.0),
        lean: -82.0,
        gaze: 70.0,
        fore: xy(9.0, 1.0),
        aim: 4.0,
        spread: 0.0,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let chest = Space::new(stance.bobbing(0.7), -stance.lean);
    for (x, lag, tone) in [(3.0, 180.0, 2), (-4.0, 0.0, 3)] {
        let foot = xy(x, -1.2) + stance.step(lag, xy(4.5, 3.0));
        let leg = Limb::reaching(chest.at(0, 6), foot, 14.5, -1.0);
        sketch.part(Space::new(leg.end, 0.0));
        sketch.bones(&leg, [1.9, 1.3, 0.9], DYED.paint(tone));
        sketch.plate(&[(-1, -1), (5, 0), (5, 1), (-1, 1)], BLOOD.paint(tone));
    }
    // A creel, with the tail of its last catch.
    sketch.part(chest);
    sketch.plate(&[(-8, -1), (-12, -7), (-9, -6), (-7, -8)], STEEL.paint(3));
    sketch.solid(&[(-11, -2), (-3, -2), (-4, 7), (-10, 7)], LEATHER.paint(3));
    for y in [0, 3] {
        sketch.line(&[(-10, y), (-4, y)], LEATHER.at(1));
    }
    sketch.part(chest);
    sketch.limb(&[(0, -1, 4.0), (1, 5, 3.8)], DYED.paint(3));
    sketch.limb(&[(3, 1, 1.6), (3, 6, 1.8)], BONE.paint(3));
    sketch.part(chest.turned(4.0 * stance.sway(60.0)));
    sketch.solid(
        &[
            (-4, -4),
            (3, -4),
            (1, 3),
            (0, 10),
            (-2, 6),
            (-4, 11),
            (-5, 6),
            (-7, 9),
        ],
        GOLD.paint(2),
    );
    let head = Space::new(chest.at(2, -6), stance.gaze);
    sketch.part(head.turned(-24.0 * stance.gape));
    sketch.solid(&[(-2, 1), (9, 2), (7, 5), (-1, 5)], DYED.paint(2));
    for x in [4, 6, 8] {
        sketch.line(&[(x, 2), (x, 1)], BONE.at(4));
    }
    sketch.part(head);
    sketch.blob(&[(-5, 3), (-5, -5), (6, -5), (10, 1)], DYED.paint(3));
    let eye = if stance.life() > 0.0 {
        "#dd# #e#d .##."
    } else {
        ".... #### ...."
    };
    sketch.stamp(
        (3, -1),
        eye,
        &[DYED, if stance.glow > 0.5 { HEX } else { GOLD }],
    );
    sketch.part(head.moved(0, -4).turned(8.0));
    sketch.plate(&[(-10, 1), (0, -7), (10, 1)], GOLD.paint(3));
    sketch.line(&[(-5, -2), (4, -2)], BLOOD.at(2));
    rod(sketch, stance, chest);
}

fn rod(sketch: &mut Sketch, stance: &Stance, chest: Space) {
    let grip = Space::new(chest.origin + stance.fore, stance.aim);
    let bend = -5.0 * stance.spread + stance.glow * stance.sway(0.0);
    let along = |share: f32| grip.place(xy(24.0 * share, bend * share * share));
    sketch.part(grip);
    for joint in -1..5 {
        let [from, to] =
            [joint, joint + 1].map(|it| (along(it as f32 / 5.0), 1.1 - 0.09 * it as f32));
        sketch.clay.limb(from, to, BONE.paint(3));
    }
    sketch.ball((3, 2), 1.8, STEEL.paint(3));
    sketch.part(grip);
    sketch.bones(
        &Limb::reaching(chest.at(0, -1), grip.origin, 12.0, 1.0),
        [1.5, 1.1, 1.4],
        DYED.paint(3),
    );
    let tip = along(1.0);
    warn(sketch, stance, tip);
    // After a cast, the game draws the line and the hook.
    if matches!(stance.cue, Cue::Hit(..)) || stance.life() < 0.3 {
        return;
    }
    let hook = Space::new(tip + xy(1.5 * stance.sway(90.0), 8.0), 0.0);
    sketch.behind.line(tip, hook.origin, STEEL.at(2));
    sketch.part(hook);
    sketch.line(
        &[(0, 1), (0, 5), (1, 6), (3, 6), (4, 5), (4, 3)],
        STEEL.at(4),
    );
    sketch.front.orb(hook.origin, 2.0 + stance.glow, HEX);
}

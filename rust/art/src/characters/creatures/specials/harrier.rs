//! Draws the Corvane's flier, a pied crow in a red scarf. `hind` is its talons, from its breast,
//! and `aim` raises its wings.

use super::{Attack, Cue, HUMAN_CELL, Look, Sketch, Space, Special, Stance, warn};
use crate::characters::creatures::wing;
use crate::characters::dye::{DYED, PLUMAGE};
use crate::draw::xy;
use crate::palette::{BLOOD, BONE, FIRE, GOLD, STEEL};

const REST: Stance = Stance {
    body: xy(0.0, -13.0),
    lean: 14.0,
    hind: xy(0.0, 9.0),
    aim: 14.0,
    spread: 0.8,
    ..Stance::NEUTRAL
};

pub const HARRIER: Special = Special {
    look: Look {
        name: "harrier",
        cell: HUMAN_CELL,
        dye: PLUMAGE,
        draw,
    },
    rest: REST,
    moving: Stance {
        lean: 46.0,
        hind: xy(-6.0, 9.0),
        ..REST
    },
    leaping: None,
    own: &[],
    attack: Attack {
        windup: Stance {
            body: xy(-3.0, -15.0),
            lean: -20.0,
            gaze: -10.0,
            hind: xy(9.0, 6.0),
            aim: 44.0,
            gape: 1.0,
            spread: 1.1,
            ..REST
        },
        strike: Stance {
            body: xy(0.0, -13.0),
            lean: 118.0,
            gaze: -34.0,
            hind: xy(-9.0, -1.0),
            aim: 24.0,
            glow: 1.0,
            spread: 0.9,
            ..REST
        },
        sustained: true,
    },
    reeling: Stance {
        body: xy(-3.0, -13.0),
        lean: -36.0,
        gaze: 45.0,
        hind: xy(7.0, 6.0),
        aim: -10.0,
        gape: 1.0,
        ..REST
    },
    slain: Stance {
        body: xy(-2.0, -3.0),
        lean: 84.0,
        gaze: -8.0,
        hind: xy(-10.0, 0.0),
        aim: 16.0,
        spread: 0.1,
        gape: 0.4,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let trunk = Space::new(stance.bobbing(1.0), -stance.lean);
    let raised = stance.aim + if stance.cue == Cue::None { 44.0 } else { 4.0 } * stance.sway(180.0);
    let shoulders = Space::new(trunk.at(0, -3), 0.0).scaled(0.42, 0.42);
    // Diving or dead, it has both wings swept back.
    let far = if stance.lean > 70.0 {
        shoulders.scaled(-1.0, 1.0).turned(raised + 26.0)
    } else {
        shoulders.scaled(0.85, 1.0).turned(raised + 10.0)
    };
    wing::draw(sketch, far, 5, stance.spread, DYED.paint(2));
    sketch.part(trunk);
    sketch.plate(
        &[(-3, 1), (1, 4), (-2, 11), (-4, 8), (-6, 10), (-6, 6)],
        DYED.paint(2),
    );
    for (offset, tone) in [(2.5, 2), (-1.0, 3)] {
        let (hip, foot) = (
            trunk.at(offset as i32, 3),
            trunk.origin + stance.hind + xy(offset, 0.0),
        );
        sketch.clay.line(hip, foot, GOLD.at(tone));
        sketch.part(Space::new(foot, (foot - hip).angle()));
        sketch.line(&[(2, -2), (0, 0), (2, 2)], GOLD.at(tone + 1));
    }
    sketch.part(trunk);
    sketch.limb(&[(0, 2, 3.0), (0, -3, 4.2)], DYED.paint(3));
    sketch.limb(&[(1, 3, 1.6), (2, -2, 2.6)], BONE.paint(4));
    sketch.part(trunk);
    wing::draw(
        sketch,
        shoulders.moved(-4, 0).scaled(-1.0, 1.0).turned(raised),
        5,
        stance.spread,
        DYED.paint(2),
    );
    sketch.part(trunk);
    sketch.limb(&[(-3, -5, 1.3), (3, -4, 1.5)], BLOOD.paint(3));
    let head = Space::new(trunk.at(1, -8), stance.gaze);
    sketch.part(head);
    sketch.plate(
        &[(0, -3), (-7, -5), (-4, -2), (-7, -1), (-1, 2)],
        DYED.paint(2),
    );
    sketch.ball((0, 0), 3.6, DYED.paint(2));
    sketch.limb(
        &[(2, 1, 1.0), (7, 1 + (4.0 * stance.gape) as i32, 0.5)],
        GOLD.paint(2),
    );
    sketch.plate(&[(1, -3), (6, -2), (10, 2), (2, 1)], GOLD.paint(3));
    if stance.life() > 0.0 {
        sketch.stamp((0, -1), "###. #33# .#3#", &[FIRE]);
    }
    warn(sketch, stance, trunk.origin + stance.hind + xy(6.0, 0.0));
    if let Cue::Hit(..) = stance.cue {
        sketch.behind.streaks(
            xy(-10.0, -19.0),
            xy(-15.0, -10.0),
            16.0,
            stance.phase,
            STEEL.at(3),
        );
    }
}

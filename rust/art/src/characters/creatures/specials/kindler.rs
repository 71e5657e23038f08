//! Draws the Cinderborn's living bomb: a lump of coal with a furnace for a belly, which `glow`
//! swells.

use super::{Attack, Cue, HUMAN_CELL, Look, OwnMove, Sketch, Space, Special, Stance};
use crate::characters::dye::{CINDER, DYED};
use crate::draw::{heading, random, xy};
use crate::palette::{FIRE, GOLD, STONE};

const REST: Stance = Stance {
    body: xy(0.0, -9.0),
    fore: xy(3.0, 3.0),
    hind: xy(-3.0, 3.0),
    ..Stance::NEUTRAL
};
const SWOLLEN: Stance = Stance {
    body: xy(0.0, -13.0),
    lean: -6.0,
    fore: xy(4.0, -5.0),
    hind: xy(-4.0, -5.0),
    glow: 1.0,
    ..REST
};

pub const KINDLER: Special = Special {
    look: Look {
        name: "kindler",
        cell: HUMAN_CELL,
        dye: CINDER,
        draw,
    },
    rest: REST,
    moving: Stance {
        body: xy(0.0, -10.0),
        lean: 14.0,
        fore: xy(3.0, -4.0),
        hind: xy(-4.0, -3.0),
        glow: 0.1,
        gait: 1.0,
        ..REST
    },
    // Any `spread` at all means that it has burst, so the frames of recovery show only smoke.
    leaping: Some([
        Stance {
            body: xy(0.0, -12.0),
            lean: 10.0,
            fore: xy(4.0, -6.0),
            hind: xy(-4.0, -5.0),
            glow: 0.2,
            ..REST
        },
        Stance {
            body: xy(0.0, -11.0),
            lean: -14.0,
            fore: xy(5.0, -3.0),
            hind: xy(-5.0, -4.0),
            ..REST
        },
    ]),
    own: &[OwnMove::Throw(Stance {
        body: xy(2.0, -10.0),
        lean: 32.0,
        fore: xy(7.0, -3.0),
        hind: xy(-5.0, 1.0),
        glow: 0.4,
        ..REST
    })],
    attack: Attack {
        windup: SWOLLEN,
        strike: Stance {
            spread: 1.0,
            ..SWOLLEN
        },
        sustained: false,
    },
    reeling: Stance {
        body: xy(-3.0, -10.0),
        lean: -26.0,
        fore: xy(4.0, -3.0),
        hind: xy(-4.0, -2.0),
        ..REST
    },
    slain: Stance {
        body: xy(-4.0, -5.0),
        lean: -84.0,
        ..REST
    },
};

const HEAD: &str = "
    4.........4
    33.22233.34
    .2##222##3.
    .2cdd#ddc3.
    .221###123.
    ..1222223..";

fn draw(sketch: &mut Sketch, stance: &Stance) {
    if stance.spread > 0.0 {
        return burst(sketch, stance.phase / 225.0);
    }
    let (size, lit) = (1.0 + 0.55 * stance.glow, stance.life() > 0.0);
    let trunk = Space::new(stance.bobbing(0.7), -stance.lean);
    let belly = trunk.scaled(size, size);
    let fire = if lit { FIRE } else { DYED };
    for (x, lag, tone) in [(3, 180.0, 2), (-3, 0.0, 3)] {
        let foot = xy(x as f32, -1.5) + stance.step(lag, xy(4.5, 3.5));
        sketch
            .clay
            .limb((belly.at(x, 4), 2.0), (foot, 1.5), DYED.paint(tone - 1));
        sketch
            .clay
            .limb((foot, 1.6), (foot + xy(2.0, 0.3), 1.3), DYED.paint(tone));
    }
    let arm = |sketch: &mut Sketch, side: i32, reach| {
        let shoulder = belly.at(5 * side, -3);
        let hand = shoulder + reach + stance.step(90.0 * side as f32, xy(1.5, 0.0));
        sketch
            .clay
            .limb((shoulder, 1.6), (hand, 1.3), DYED.paint(2));
        sketch.clay.ball(hand, 1.9, DYED.paint(3));
    };
    arm(sketch, 1, stance.fore);
    sketch.part(belly);
    sketch.ball(
        (0, 0),
        6.6,
        if stance.glow > 0.7 {
            FIRE.paint(1)
        } else {
            DYED.paint(2)
        },
    );
    sketch.ball((1, 1), 5.4, GOLD.paint(2));
    sketch.ball(
        (1, 1),
        4.5,
        fire.paint(if lit {
            2 + i32::from(stance.glow > 0.5)
        } else {
            0
        }),
    );
    if lit {
        sketch.ball((1, 2), 2.3 + 0.5 * stance.sway(0.0), FIRE.paint(4));
    }
    sketch.line(&[(-3, 1), (4, 1)], FIRE.at(0));
    for x in [-1, 2] {
        sketch.line(&[(x, -3), (x, 4)], FIRE.at(0));
    }
    if stance.glow > 0.5 {
        sketch.line(&[(-6, -1), (-4, 0), (-5, 3)], FIRE.at(4));
    }
    sketch.part(belly);
    let head = belly.moved(1, -7);
    sketch.stamp((1, -7), HEAD, &[DYED, fire]);
    arm(sketch, -1, stance.hind);
    if lit {
        let wick = head.origin + xy(0.0, -2.0);
        for side in [-1.0, 1.0] {
            let lick = xy(
                5.0 * side - 3.0 * stance.gait,
                2.0 * stance.sway(90.0 * side) - 8.0,
            );
            sketch.behind.flare(wick, wick + lick, 2.6, FIRE);
        }
        sketch.behind.flare(
            wick,
            wick + xy(
                stance.sway(0.0) - 4.0 * stance.gait,
                -11.0 - 3.0 * stance.glow,
            ),
            3.2,
            FIRE,
        );
    }
    sketch.front.drift(
        head.origin,
        xy(6.0, 13.0),
        3,
        stance.phase,
        if lit { FIRE } else { STONE },
    );
    if let Cue::Warn(_, share @ 0.7..) = stance.cue {
        sketch
            .behind
            .rays(trunk.origin, (14.0, 20.0 * share), 12, FIRE);
    }
}

/// A ball of fire that breaks into smoke and scrap as `age` runs to 1.
fn burst(sketch: &mut Sketch, age: f32) {
    let centre = xy(0.0, -14.0);
    let billow = |puff: i32| {
        let out = heading(puff as f32 * 26.0 - 14.0);
        let at = centre + out * (10.0 + 12.0 * age + 6.0 * random(puff, 0, 7));
        (
            out,
            at,
            (8.0 + 3.0 * random(puff, 3, 7)) * (1.0 - 0.85 * age * age.sqrt()),
        )
    };
    // A colour at a time, so that the billows run together into one fire, which cools.
    for step in (0..4).filter(|_| age < 0.5) {
        let color = FIRE.at(step + i32::from(age < 0.3));
        let size = 1.0 - 0.22 * step as f32;
        sketch.behind.disc(centre, 14.0 * size, color);
        for (out, at, radius) in (0..9).map(billow) {
            sketch
                .behind
                .disc(at - out * step as f32, radius * size, color);
        }
    }
    for puff in 0..9 {
        let (out, at, radius) = billow(puff);
        if age > 0.5 {
            sketch.behind.disc(at, radius, STONE.at(4 + puff % 2));
        }
        if age < 0.3 {
            sketch.behind.flare(
                centre,
                centre + out * (24.0 + 12.0 * random(puff, 1, 7)),
                3.5,
                FIRE,
            );
        }
        if age > 0.5 {
            sketch.clay.ball(
                centre
                    + heading(puff as f32 * 23.0) * (9.0 + 13.0 * random(puff, 2, 7) + 13.0 * age)
                    + xy(0.0, 10.0 * age * age),
                1.3,
                DYED.paint(2),
            );
        }
    }
    if age < 0.3 {
        sketch.front.orb(centre, 14.0 - 18.0 * age, FIRE);
    }
    sketch
        .front
        .spray(centre, xy(0.0, -34.0), 120.0, 16, age, FIRE);
}

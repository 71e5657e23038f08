//! Draws Hue in the body of Emeric, a gaunt mage hung on strings of light. `body` is his chest, and
//! `fore` and `hind` his hands from it; `spread` raises the arms of light.

use super::{
    Attack, BOSS_CELL, Boss, Cue, Look, Pattern, Sketch, Space, Stance, god, slipstream, throes,
    warn,
};
use crate::characters::dye::{DYED, PALLOR};
use crate::characters::rig::Limb;
use crate::draw::{Point, heading, lerp, stamp, xy};
use crate::palette::{BLOOD, GOLD, HEX, INK, SOUL, STEEL};

const REST: Stance = Stance {
    body: xy(0.0, -47.0),
    lean: 5.0,
    fore: xy(19.0, -4.0),
    hind: xy(-18.0, 0.0),
    spread: 0.36,
    ..Stance::NEUTRAL
};

pub const HUE: Boss = Boss {
    look: Look {
        name: "hue",
        cell: BOSS_CELL,
        dye: PALLOR,
        draw: possessed,
    },
    rest: REST,
    moving: Stance {
        lean: 34.0,
        gait: 1.0,
        fore: xy(20.0, 6.0),
        hind: xy(-21.0, 3.0),
        spread: 0.25,
        ..REST
    },
    attacks: [
        Attack {
            windup: Stance {
                body: xy(-6.0, -47.0),
                lean: -14.0,
                fore: xy(-16.0, -14.0),
                hind: xy(-17.0, 10.0),
                aim: 148.0,
                spread: 0.1,
                ..REST
            },
            strike: Stance {
                body: xy(8.0, -41.0),
                lean: 26.0,
                fore: xy(20.0, 12.0),
                hind: xy(-22.0, -6.0),
                aim: -25.0,
                spread: 0.6,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(-4.0, -44.0),
                lean: -6.0,
                fore: xy(27.0, 0.0),
                hind: xy(-12.0, 12.0),
                glow: 1.0,
                ..REST
            },
            strike: Stance {
                body: xy(-7.0, -44.0),
                lean: -14.0,
                fore: xy(28.0, 0.0),
                hind: xy(-20.0, 6.0),
                gape: 1.0,
                glow: 1.0,
                ..REST
            },
            sustained: true,
        },
        Attack {
            windup: Stance {
                lean: 0.0,
                fore: xy(4.0, 7.0),
                hind: xy(-2.0, 7.0),
                spread: 0.0,
                ..REST
            },
            strike: Stance {
                lean: -8.0,
                fore: xy(26.0, -4.0),
                hind: xy(-26.0, -4.0),
                gape: 1.0,
                spread: 0.7,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(0.0, -52.0),
                lean: -6.0,
                fore: xy(14.0, -24.0),
                hind: xy(-14.0, -24.0),
                gape: 1.0,
                spread: 1.0,
                ..REST
            },
            strike: Stance {
                body: xy(0.0, -50.0),
                lean: -10.0,
                fore: xy(20.0, -20.0),
                hind: xy(-20.0, -20.0),
                gape: 1.0,
                spread: 0.85,
                ..REST
            },
            sustained: true,
        },
    ],
    roaring: Stance {
        body: xy(0.0, -50.0),
        lean: -22.0,
        fore: xy(22.0, -12.0),
        hind: xy(-25.0, -4.0),
        gape: 1.0,
        spread: 0.8,
        ..REST
    },
    slain: Stance {
        body: xy(12.0, -7.0),
        lean: 82.0,
        fore: xy(24.0, 5.0),
        hind: xy(-6.0, 6.0),
        spread: 0.0,
        ..REST
    },
};

pub const UNBOUND: Boss = Boss {
    look: Look {
        name: "hue_unbound",
        draw: unbound,
        ..HUE.look
    },
    ..HUE
};

fn possessed(sketch: &mut Sketch, stance: &Stance) {
    let chest = Space::new(stance.bobbing(2.0), -stance.lean);
    if stance.life() > 0.2 {
        god::halo(sketch, chest.at(1, -13), stance);
        god::arms(sketch, chest, 26.0, stance);
    }
    let hands =
        [stance.fore, stance.hind].map(|hand| chest.origin + hand + xy(0.0, stance.sway(90.0)));
    let hands = emeric(sketch, chest, hands, stance);
    if stance.life() > 0.6 {
        for hold in [hands[0], hands[1], chest.at(2, -18)] {
            let top = xy(hold.x * 0.8, -98.0);
            sketch.behind.line(hold, hold.toward(top, 0.6), SOUL.at(2));
            sketch.behind.line(hold.toward(top, 0.6), top, SOUL.at(1));
            sketch.behind.glint(top, 3.0, SOUL);
        }
    }
    spells(sketch, stance, chest.origin, hands[0], 1.0);
}

/// The god makes the gestures now, and Emeric hangs from it, limp.
fn unbound(sketch: &mut Sketch, stance: &Stance) {
    let (life, place) = (stance.life(), stance.bobbing(2.0));
    let chest = Space::new(
        xy(place.x, lerp(place.y, -37.0, 0.8 * life)),
        12.0 * life - stance.lean * (1.0 - 0.6 * life),
    );
    let deity = Space::new(
        xy(place.x + 3.0, place.y * 0.4 - 48.0),
        -stance.lean * 0.65 * life,
    );
    let hands =
        [stance.fore, stance.hind].map(|hand| deity.origin + xy(hand.x * 1.7, hand.y * 1.1 + 8.0));
    if life > 0.0 {
        god::rise(sketch, deity, chest.origin, hands, stance);
        sketch.crumble(1.25 - 1.5 * life);
    }
    let eclipse = sketch.behind.canvas.clone();
    let limp = [xy(8.0, 19.0), xy(-9.0, 19.0)]
        .map(|hand| chest.origin + xy(hand.x + stance.sway(90.0), hand.y * life.max(0.3)));
    emeric(sketch, chest.scaled(1.0, 1.0 - 0.25 * life), limp, stance);
    spells(sketch, stance, xy(place.x, -54.0), hands[0], 1.25);
    // Rings and rays pass behind it.
    sketch.behind.canvas.paste(&eclipse, 0, 0);
}

const HEAD: &str = "
    ...ABBBB...
    ..ABB2344..
    .ABB234444.
    .AB2333444.
    AAB1###3##.
    AAB1#zy3#z.
    AAB12y3342.
    AAB1122344.
    AAB11CDDE..
    AAA1CD##D..
    AA.ABCDDD..
    A..ABCDD...
    ....BCDD...
    .....CD....
    ......D....";

/// Returns where his hands reached.
fn emeric(sketch: &mut Sketch, chest: Space, hands: [Point; 2], stance: &Stance) -> [Point; 2] {
    let fore = sleeve(sketch, chest.at(5, -3), hands[0], 2);
    let skirt = chest
        .moved(0, 10)
        .turned((4.0 + 6.0 * stance.gait) * stance.sway(90.0));
    sketch.part(skirt);
    for (x, drop) in [(3, 29), (-2, 31)] {
        sketch.limb(
            &[(x, 16, 1.5), (x, drop, 1.1), (x + 2, drop + 4, 0.8)],
            DYED.paint(2),
        );
    }
    sketch.part(skirt);
    let flutter = (2.0 * stance.sway(160.0)) as i32;
    sketch.solid(
        &[
            (-4, -2),
            (4, -2),
            (10, 24),
            (7, 20),
            (5, 27),
            (2, 18),
            (-1, 26),
            (-4, 20),
            (flutter - 9, 32),
            (-9, 22),
            (flutter - 15, 27),
            (-8, 10),
        ],
        STEEL.paint(3),
    );
    sketch.line(&[(-2, 2), (-6, 19)], STEEL.at(1));
    sketch.plate(&[(0, 0), (3, 0), (6, 20), (3, 17), (1, 22)], BLOOD.paint(1));
    sketch.flat(&[(-9, 19), (-7, 15), (-7, 21)], INK);
    sketch.part(chest);
    sketch.plate(
        &[(-9, -15), (-3, -8), (6, -8), (10, -13), (8, -3), (-7, -3)],
        BLOOD.paint(1),
    );
    sketch.solid(
        &[(-9, -5), (9, -5), (5, 3), (4, 11), (-4, 11), (-5, 3)],
        STEEL.paint(3),
    );
    sketch.flat(&[(-2, -5), (5, -5), (2, 8), (0, 8)], INK);
    for y in [0, 2, 4] {
        sketch.line(&[(0, y), (2, y)], HEX.at(3));
    }
    sketch.line(&[(-4, 10), (3, 10)], GOLD.at(3));
    let eyes = if stance.life() > 0.0 { SOUL } else { DYED };
    sketch.part(chest);
    if stance.lean > 60.0 {
        sketch.clay.picture(
            &stamp(HEAD, &[DYED, DYED, STEEL, eyes]),
            chest.at(0, -11),
            -90.0,
        );
    } else {
        sketch.stamp((2, -10), HEAD, &[DYED, DYED, STEEL, eyes]);
        if stance.gape > 0.5 {
            sketch
                .front
                .glint(chest.at(2, -10) + xy(2.0, 2.0), 3.0, SOUL);
        }
    }
    [fore, sleeve(sketch, chest.at(-6, -3), hands[1], 3)]
}

fn sleeve(sketch: &mut Sketch, shoulder: Point, hand: Point, tone: i32) -> Point {
    let arm = Limb::reaching(
        shoulder,
        hand,
        22.0,
        if hand.x > shoulder.x { 1.0 } else { -1.0 },
    );
    let cuff = arm.joint.toward(arm.end, 0.45);
    sketch.part(Space::new(arm.end, (arm.end - arm.joint).angle()));
    sketch.bones(&arm, [1.0, 1.2, 1.0], DYED.paint(3));
    sketch.clay.plate(
        &[
            shoulder,
            arm.joint,
            cuff,
            cuff + xy(0.0, 11.0),
            arm.joint + xy(0.0, 5.0),
            arm.joint + xy(-2.0, 9.0),
        ],
        STEEL.paint(tone - 1),
    );
    sketch.bones(
        &Limb { end: cuff, ..arm },
        [2.4, 1.9, 2.2],
        STEEL.paint(tone),
    );
    for finger in [-2, 0, 2] {
        sketch.line(&[(0, 0), (4, finger)], DYED.at(3));
    }
    arm.end
}

fn spells(sketch: &mut Sketch, stance: &Stance, centre: Point, hand: Point, size: f32) {
    let blade = |sketch: &mut Sketch, length: f32| {
        let tip = hand + heading(stance.aim) * length;
        sketch.front.flare(hand, tip, 4.0 * size, HEX);
        sketch.front.glint(hand, 6.0, GOLD);
        tip
    };
    let orbs = |sketch: &mut Sketch, radius: f32, girth: f32| {
        for (index, ramp) in god::SPECTRUM.into_iter().enumerate() {
            let out = heading(index as f32 * 60.0 + 8.0 * stance.sway(90.0)) * radius;
            let at = centre + xy(out.x * size * size, out.y);
            sketch.front.disc(at, girth * size + 1.2, INK);
            sketch.front.ember(at, girth * size, ramp);
        }
    };
    match stance.cue {
        Cue::Warn(Pattern::Sword, share) => {
            let tip = blade(sketch, 40.0 * share);
            warn(sketch, hand.toward(tip, 0.9), share);
        }
        Cue::Hit(Pattern::Sword, age) => {
            blade(sketch, 34.0 - 12.0 * age);
            for (band, ramp) in [HEX, GOLD, SOUL].into_iter().enumerate() {
                let radii = xy(52.0, 42.0) * (size * (1.0 - 0.11 * band as f32));
                sketch.behind.crescent(
                    xy(9.0, -32.0 * size),
                    radii,
                    (105.0 - 95.0 * age, -50.0),
                    0.14 * (1.0 - age),
                    ramp,
                );
            }
        }
        Cue::Warn(Pattern::Bow, share) => {
            sketch
                .front
                .orb(hand + xy(7.0, 0.0), 4.5 * share * size, HEX);
            sketch
                .front
                .rays(hand + xy(7.0, 0.0), (15.0 - 8.0 * share, 16.0), 10, HEX);
        }
        Cue::Hit(Pattern::Bow, age) => {
            // Down to the beam, which runs at the height of a brother's waist.
            let mouth = xy(hand.x + 6.0, -13.0);
            sketch.front.flare(hand, mouth, 6.0 - 2.0 * age, HEX);
            sketch.front.glint(mouth, 12.0 - 4.0 * age, HEX);
        }
        Cue::Warn(Pattern::Magic, share) => orbs(sketch, (36.0 - 6.0 * share) * size, 5.0 * share),
        Cue::Hit(Pattern::Magic, age) => {
            orbs(sketch, 38.0 + 7.0 * age, 5.0 - 4.0 * age);
            sketch.behind.waves(centre, 26.0 + 20.0 * age, 180.0, HEX);
        }
        Cue::Warn(Pattern::Special, share) => god::meteors(sketch, 5.0 * share, 0.0, size),
        Cue::Hit(Pattern::Special, age) => god::meteors(sketch, 4.0, 10.0 + 14.0 * age, size),
        _ => {}
    }
    slipstream(sketch, stance, centre + xy(-28.0, 14.0), HEX);
    throes(sketch, stance, centre, HEX);
}

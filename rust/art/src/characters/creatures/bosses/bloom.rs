//! Draws the Pale Bloom of the Mycel: a rooted queen under a veiled cap. `body` is her chest,
//! `fore` and `hind` the tips of her tendrils; `gape` swells the cap and `spread` opens it.

use super::{
    Attack, BOSS_CELL, Boss, Cue, Look, Pattern, Sketch, Space, Stance, curve, throes, wake, warn,
};
use crate::characters::dye::{DYED, PALLOR};
use crate::draw::{Point, lerp, xy};
use crate::palette::{GOLD, HEX, MOSS, ROBE, VENOM};

const REST: Stance = Stance {
    body: xy(0.0, -52.0),
    fore: xy(37.0, -36.0),
    hind: xy(-36.0, -30.0),
    ..Stance::NEUTRAL
};

pub const BLOOM: Boss = Boss {
    look: Look {
        name: "bloom",
        cell: BOSS_CELL,
        dye: PALLOR,
        draw,
    },
    rest: REST,
    moving: Stance {
        body: xy(7.0, -50.0),
        lean: 10.0,
        fore: xy(46.0, -22.0),
        hind: xy(-30.0, -24.0),
        gait: 1.0,
        ..REST
    },
    attacks: [
        Attack {
            windup: Stance {
                body: xy(-9.0, -51.0),
                lean: -16.0,
                fore: xy(-70.0, -72.0),
                hind: xy(-66.0, -40.0),
                ..REST
            },
            strike: Stance {
                body: xy(11.0, -48.0),
                lean: 20.0,
                fore: xy(80.0, -14.0),
                hind: xy(62.0, -26.0),
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(0.0, -41.0),
                fore: xy(17.0, -22.0),
                hind: xy(-17.0, -22.0),
                gape: 1.0,
                glow: 1.0,
                ..REST
            },
            strike: Stance {
                body: xy(0.0, -57.0),
                fore: xy(40.0, -44.0),
                hind: xy(-40.0, -44.0),
                gape: -0.4,
                glow: 0.6,
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                body: xy(0.0, -57.0),
                lean: -4.0,
                fore: xy(46.0, -92.0),
                hind: xy(-46.0, -92.0),
                ..REST
            },
            strike: Stance {
                body: xy(5.0, -42.0),
                lean: 14.0,
                fore: xy(42.0, 8.0),
                hind: xy(-36.0, 8.0),
                ..REST
            },
            sustained: false,
        },
        Attack {
            windup: Stance {
                fore: xy(14.0, -42.0),
                hind: xy(-14.0, -40.0),
                glow: 1.0,
                spread: 0.55,
                ..REST
            },
            strike: Stance {
                body: xy(0.0, -55.0),
                fore: xy(54.0, -50.0),
                hind: xy(-54.0, -50.0),
                glow: 1.0,
                spread: 1.0,
                ..REST
            },
            sustained: true,
        },
    ],
    roaring: Stance {
        body: xy(-3.0, -55.0),
        lean: -12.0,
        fore: xy(50.0, -72.0),
        hind: xy(-52.0, -64.0),
        gape: 0.3,
        glow: 1.0,
        ..REST
    },
    slain: Stance {
        body: xy(19.0, -19.0),
        lean: 68.0,
        fore: xy(52.0, -1.0),
        hind: xy(-30.0, -1.0),
        gape: -0.5,
        ..REST
    },
};

fn draw(sketch: &mut Sketch, stance: &Stance) {
    let rock = stance.gait * stance.sway(0.0);
    let chest = Space::new(
        stance.bobbing(1.0) + xy((4.0 * rock).round(), 0.0),
        -stance.lean - 4.0 * rock,
    );
    wake(sketch, stance, -26.0, MOSS);
    let crown = chest.moved(1, -19);
    for side in [-1.0, 1.0] {
        for (reach, height) in [(27.0, 30.0), (35.0, 14.0)] {
            let tip = xy(
                side * reach + 2.0 * stance.sway(side * 70.0 + height),
                -height * (0.2 + 0.8 * stance.life()),
            ) + stance.step(side * 90.0 + height * 11.0, xy(9.0, 8.0));
            sketch.tube(
                &curve(
                    [
                        xy(side * 8.0, -6.0),
                        xy(side * (reach + 12.0), 2.0),
                        tip + xy(side * -16.0, 4.0),
                        tip,
                    ],
                    (3.0, 0.7),
                ),
                |_, _| DYED.paint(1),
            );
        }
    }
    // The cap furls as the bud grows out of it.
    let (furl, bud) = (1.0 - stance.spread * 1.5, (stance.spread * 2.0).min(1.0));
    let is_capped = stance.spread < 0.5;
    if is_capped {
        veil(sketch, crown.scaled(furl, 1.0), stance);
    }
    if bud > 0.0 {
        flower(sketch, crown.moved(0, 3).scaled(bud, bud), stance);
    }
    tendril(
        sketch,
        chest.at(5, -3),
        stance.fore + stance.step(0.0, xy(10.0, 14.0)),
        stance,
        2,
    );
    gown(sketch, chest);
    tendril(
        sketch,
        chest.at(-6, -3),
        stance.hind + stance.step(180.0, xy(10.0, 14.0)),
        stance,
        3,
    );
    sketch.part(chest);
    sketch.stamp(
        (2, -12),
        FACE,
        &[DYED, if stance.life() > 0.0 { HEX } else { DYED }],
    );
    if is_capped {
        cap(
            sketch,
            crown.scaled(furl + 0.12 * stance.gape, furl + 0.55 * stance.gape),
            stance,
        );
    }
    light(sketch, stance, crown);
    throes(sketch, stance, chest.origin, VENOM);
}

const FACE: &str = "
    01111111110
    01122222210
    1###223###1
    1#de#3#ed#2
    12###3###32
    123c343c432
    123c344c442
    .1233244432
    .123344443.
    ..123bb343.
    ..1233#33..
    ...12333...
    ....122....";

fn gown(sketch: &mut Sketch, chest: Space) {
    let waist = chest.at(0, 13);
    let mut stalk = curve(
        [xy(0.0, 4.0), xy(0.0, -14.0), chest.at(0, 26), waist],
        (0.0, 0.0),
    );
    for (index, joint) in stalk.iter_mut().enumerate() {
        let low = 1.0 - index as f32 / 16.0;
        joint.1 = 4.0 + 15.0 * low * low.sqrt();
    }
    sketch.part(Space::GROUND);
    sketch.tube(&stalk, |_, across| {
        DYED.paint(if (across * 2.6 + 9.0) % 1.0 < 0.22 {
            1
        } else {
            2
        })
    });
    for (x, y, reach) in [(-10, -9, -25), (11, -9, 26), (-4, -8, -11), (4, -9, 12)] {
        sketch.part(Space::GROUND);
        sketch.limb(
            &[(x, y, 2.6), ((x + reach) / 2, -3, 2.4), (reach, -1, 1.0)],
            DYED.paint(2),
        );
    }
    for (joint, half) in [(8, 15), (12, 11)] {
        sketch.part(Space::new(
            stalk[joint].0,
            (stalk[joint + 1].0 - stalk[joint].0).angle() - 90.0,
        ));
        sketch.solid(
            &[
                (-half / 2, -6),
                (half / 2, -6),
                (half, 4),
                (half * 2 / 3, 2),
                (half / 3, 6),
                (0, 3),
                (-half / 3, 6),
                (-half * 2 / 3, 2),
                (-half, 4),
            ],
            DYED.paint(3),
        );
    }
    for (x, height, size) in [(-19, 9, 4), (-13, 15, 3), (19, 11, 4), (7, 6, 3)] {
        sketch.part(Space::GROUND.moved(x, -height));
        sketch.limb(
            &[(0, 0, 1.0), (-x.signum(), height - 2, 1.2)],
            DYED.paint(4),
        );
        sketch.solid(
            &[
                (-size - 1, 1),
                (1 - size, -2),
                (0, -size),
                (size - 1, -2),
                (size + 1, 1),
            ],
            HEX.paint(2),
        );
        sketch.dots(&[(0, -2)], HEX.at(4));
    }
    sketch.part(chest);
    sketch.blob(
        &[
            (-3, -8),
            (4, -8),
            (9, -3),
            (8, 4),
            (3, 12),
            (4, 17),
            (-4, 17),
            (-3, 10),
            (-9, -3),
        ],
        DYED.paint(3),
    );
    sketch.line(&[(-4, 2), (0, 5), (1, 12)], DYED.at(1));
    sketch.line(&[(6, 2), (1, 5)], DYED.at(1));
    sketch.ball((1, 1), 2.2, HEX.paint(3));
}

fn tendril(sketch: &mut Sketch, root: Point, tip: Point, stance: &Stance, tone: i32) {
    let out = (tip.x - root.x).signum();
    let wave = xy(
        2.0 * stance.sway(out * 60.0),
        3.0 * stance.sway(out * 60.0 + 90.0),
    );
    let path = curve(
        [
            root,
            root + xy(out * 20.0, 2.0),
            root.toward(tip, 0.55) + xy(-out * 4.0, 26.0) - wave,
            tip + wave * 0.5,
        ],
        (3.0, 1.2),
    );
    sketch.part(Space::GROUND);
    for (index, pair) in path.windows(2).enumerate().skip(6).step_by(2) {
        let side =
            (pair[1].0 - pair[0].0).unit().across() * if index % 4 == 0 { 4.5 } else { -4.5 };
        sketch
            .clay
            .limb((pair[0].0, 1.4), (pair[0].0 + side, 0.5), HEX.paint(2));
    }
    sketch.tube(&path, |along, _| {
        if along > 30.0 {
            HEX.paint(tone)
        } else {
            DYED.paint(tone)
        }
    });
    if let Cue::Warn(Pattern::Magic, share) = stance.cue {
        sketch.front.ember(tip, 6.0 * share, MOSS);
        sketch.front.rays(tip, (7.0, 7.0 + 6.0 * share), 8, MOSS);
    }
}

/// The lace of a stinkhorn, hanging behind her.
fn veil(sketch: &mut Sketch, crown: Space, stance: &Stance) {
    let (left, right) = (crown.at(-20, 0), crown.at(20, 0));
    let hem = |share: f32, drop: f32| {
        left.toward(right, share) + xy(2.0 * stance.sway(80.0), drop * (1.0 - stance.spread * 1.8))
    };
    let outline = [
        left,
        right,
        hem(1.06, 22.0),
        hem(0.9, 17.0),
        hem(0.76, 25.0),
        hem(0.5, 16.0),
        hem(0.24, 30.0),
        hem(0.1, 23.0),
        hem(-0.1, 31.0),
    ];
    sketch.fill(&outline, |point| {
        let (x, y) = (point - crown.origin).pixel();
        Some(if (x + y) % 4 == 0 || (x - y) % 4 == 0 {
            DYED.at(if x > 8 { 2 } else { 1 })
        } else {
            ROBE.at(0)
        })
    });
}

fn cap(sketch: &mut Sketch, crown: Space, stance: &Stance) {
    sketch.part(crown);
    sketch.blob(
        &[(-28, -2), (28, -2), (20, 4), (0, 1), (-20, 4)],
        HEX.paint(1),
    );
    for gill in [-5, -4, -3, -2, 2, 3, 4, 5] {
        sketch.line(
            &[(gill * 4, -1), (gill * 4 - gill.signum() * 2, 2)],
            HEX.at(3),
        );
    }
    sketch.part(crown);
    for (x, height) in [(-8, 20), (8, 20), (0, 24)] {
        sketch.limb(&[(x / 2, -12, 1.4), (x, 1 - height, 1.0)], GOLD.paint(2));
        sketch.ball((x, -height), 2.0, GOLD.paint(3));
    }
    sketch.blob(
        &[
            (-31, 2),
            (-22, -7),
            (-13, -17),
            (13, -17),
            (22, -7),
            (31, 2),
            (14, -2),
            (-14, -2),
        ],
        DYED.paint(3),
    );
    let spot = match stance.glow {
        0.5.. => MOSS.paint(4),
        _ => HEX.paint(1),
    };
    for (x, y, radius) in [
        (-15, -6, 2.4),
        (-6, -11, 3.0),
        (4, -6, 2.2),
        (10, -12, 2.0),
        (18, -5, 2.2),
        (-5, -4, 1.2),
        (-22, -2, 1.2),
        (2, -14, 1.2),
    ] {
        sketch.ball((x, y), radius + stance.glow, spot);
        if radius > 2.0 {
            sketch.line(&[(x, y), (x + x / 8, y + 5)], spot.lit(0));
        }
    }
}

fn flower(sketch: &mut Sketch, heart: Space, stance: &Stance) {
    let fan = lerp(2.0, 32.0, stance.spread * stance.spread) + stance.sway(0.0);
    for place in [-3.0, 3.0, -2.0, 2.0, -1.0, 1.0, 0.0] {
        sketch.part(heart.turned(90.0 + place * fan));
        sketch.blob(
            &[(-2, 0), (14, -10), (27, -8), (40, 0), (27, 8), (14, 10)],
            DYED.paint(3),
        );
        sketch.blob(&[(0, 0), (14, -5), (33, 0), (14, 5)], HEX.paint(2));
        sketch.line(&[(4, 0), (22, 0)], HEX.at(4));
    }
    sketch.part(heart);
    for stamen in -2..=2 {
        let tip = (stamen * 6, stamen * stamen - 17);
        sketch.line(&[(0, -2), tip], GOLD.at(3));
        sketch.ball(tip, 2.0, GOLD.paint(3));
    }
    sketch.ball((0, -3), 6.5, GOLD.paint(3));
}

fn light(sketch: &mut Sketch, stance: &Stance, crown: Space) {
    if stance.life() > 0.0 {
        sketch
            .front
            .drift(xy(0.0, -14.0), xy(70.0, 70.0), 9, stance.phase, MOSS);
    }
    match stance.cue {
        Cue::Warn(Pattern::Sword, share) => warn(sketch, stance.fore, share),
        Cue::Hit(Pattern::Sword, age) => sketch.behind.crescent(
            xy(18.0, -26.0),
            xy(64.0, 52.0),
            (85.0 - 70.0 * age, -28.0),
            0.22 * (1.0 - age),
            HEX,
        ),
        Cue::Warn(Pattern::Bow, share) => {
            sketch
                .behind
                .rays(crown.at(0, -4), (36.0, 36.0 + 10.0 * share), 18, MOSS)
        }
        Cue::Warn(Pattern::Special, share) => {
            sketch
                .behind
                .rays(crown.at(0, -12), (22.0, 22.0 + 9.0 * share), 16, HEX)
        }
        Cue::Hit(Pattern::Bow, age) => {
            for side in [-1, 0, 1_i32] {
                let puff =
                    crown.at(side * 22, -18 + 6 * side.abs()) + xy(side as f32 * 14.0, -12.0) * age;
                sketch.front.ember(puff, 7.0 - 5.0 * age, MOSS);
                sketch.front.spray(
                    crown.at(side * 20, -6),
                    xy(side as f32 * 28.0, -26.0),
                    45.0,
                    14 + side,
                    age,
                    MOSS,
                );
            }
        }
        Cue::Hit(Pattern::Magic, age) => {
            for x in [stance.fore.x - 5.0, stance.hind.x + 5.0] {
                for lean in [-10.0, 0.0, 10.0] {
                    sketch
                        .front
                        .flare(xy(x, 0.0), xy(x + lean, -22.0 * (1.0 - age)), 3.0, MOSS);
                }
                sketch
                    .front
                    .spray(xy(x, 0.0), xy(0.0, -30.0), 60.0, 10, age, MOSS);
            }
        }
        Cue::Hit(Pattern::Special, age) => {
            sketch
                .behind
                .waves(crown.at(0, 16), 44.0 + 14.0 * age, 180.0, HEX);
            for side in [-1.0, 1.0] {
                sketch
                    .behind
                    .spray(crown.origin, xy(side * 62.0, 0.0), 34.0, 16, age, MOSS);
            }
        }
        _ => {}
    }
}

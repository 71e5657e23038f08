//! Draws a flooded arcade, behind an aqueduct's waterfalls and a tangle of pipes.

use super::{AIR, VERDIGRIS};
use crate::draw::{Canvas, Point, heading, random, sin, xy};
use crate::palette::{CORPSE, with_alpha};
use crate::scenery::Layer;
use crate::scenery::stonework::{ashlar, bay_offset, blobs, inside_round_arch, rounded};

const WATERLINE: i32 = 196;
/// The centre and half width of each waterfall.
const FALLS: [(f32, f32); 2] = [(80.0, 12.0), (400.0, 8.0)];
const SPOUT: f32 = 46.0;

pub fn far() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(AIR, |x, y| {
        if y < WATERLINE {
            return Some(hall(x, y));
        }
        let sway = (3.0 * sin(y as f32 * 70.0)) as i32;
        let gleam = y == WATERLINE || blobs(x, y, (16, 1), 2) > 0.84;
        Some(
            hall(x + sway + 480, WATERLINE - (y - WATERLINE) * 2) * 0.7
                + 0.9
                + 1.6 * f32::from(gleam),
        )
    });
    layer.finish()
}

/// Three rows of columns, each smaller and paler than the one before.
fn hall(x: i32, y: i32) -> f32 {
    for (span, spring, tone) in [(96, 98.0, 2.3), (48, 134.0, 3.6), (24, 162.0, 4.6)] {
        let at = xy(bay_offset(x, span), y as f32 - spring);
        let pier = span as f32 * 0.075;
        let inside = inside_round_arch(at, span as f32 / 2.0 - pier);
        let tone = tone + (y - 110) as f32 / 130.0;
        match at.y {
            0.0..4.0 if inside < 2.0 => return tone + 0.8,
            _ if inside > 0.0 => {}
            0.0.. => return tone + rounded(bay_offset(x + span / 2, span) / pier) * 0.7,
            _ if inside > -pier => return tone + 0.8,
            _ => return tone + ashlar(x, y, 12, 6),
        }
    }
    6.0
}

pub fn drift() -> Canvas {
    let mut layer = Layer::endless();
    for (centre, half) in FALLS {
        layer.wash(|x, y| {
            let inside = half - (x as f32 + 0.5 - centre).abs();
            let streak = sin(y as f32 * 8.0 + random(x / 2, 0, 3) * 360.0)
                + sin(y as f32 * 20.0 + random(x, 1, 3) * 360.0) * 0.5;
            (inside > -streak * 0.8).then(|| match streak {
                1.15.. => with_alpha(CORPSE.at(3), 150),
                0.3.. => with_alpha(AIR.at(7), 230),
                _ => with_alpha(AIR.at(6), 200),
            })
        });
    }
    layer.finish()
}

pub fn middle() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(AIR, aqueduct);
    for (x, half) in FALLS {
        layer.shape(AIR, xy(x, SPOUT), xy(half + 9.0, half + 9.0), |at| {
            match at.length() - half {
                8.0.. => None,
                6.0.. => Some(0.0),
                2.0.. => Some(3.0 + f32::from(at.x > at.y)),
                _ if at.y > 2.0 => Some(6.0 + f32::from(random(at.x as i32, 0, 4) > 0.5)),
                _ => Some(2.0 * f32::from((at.x + 41.0) % 5.0 < 1.5)),
            }
        });
        // Frayed, so that the still water on the wall runs into the moving water below it.
        layer.shape(AIR, xy(x, SPOUT + 34.0), xy(half, 28.0), |at| {
            let strand = |which| random((at.x + half) as i32, which, 4);
            let is_crest = (at.y + 24.0 - strand(2) * 14.0).abs() < 2.5;
            (at.y < strand(1) * 28.0)
                .then_some(5.0 + (strand(0) * 2.4).floor() + f32::from(is_crest))
        });
    }
    layer.haze(160.0, AIR.at(4), 170);
    for (x, half) in FALLS {
        layer.glow(xy(x, 240.0), xy(half * 4.0, 34.0), AIR.at(7), 170);
    }
    layer.finish()
}

fn aqueduct(x: i32, y: i32) -> Option<f32> {
    let at = xy(bay_offset(x, 160), y as f32 - 128.0);
    let from_column = bay_offset(x + 80, 160);
    let half = match at.y {
        ..0.0 => {
            let is_joint = at.angle().rem_euclid(9.0) < 0.9;
            return match inside_round_arch(at, 64.0) {
                0.0.. => None,
                -1.5.. => Some(4.0),
                -11.0.. => Some(2.0 - f32::from(is_joint)),
                -13.0.. => Some(0.0),
                _ => Some(1.3 + ashlar(x, y, 20, 10)),
            };
        }
        ..5.0 => 20.0,
        ..13.0 => 22.0 - at.y * 0.7,
        _ => 13.0,
    };
    let is_joint = y % 24 == 12;
    (from_column.abs() < half).then(|| 2.0 + rounded(from_column / half) - f32::from(is_joint))
}

pub fn near() -> Canvas {
    let mut layer = Layer::new();
    pipe(
        &mut layer,
        &[
            xy(196.0, -20.0),
            xy(196.0, 84.0),
            xy(290.0, 84.0),
            xy(290.0, 290.0),
        ],
        8.0,
    );
    pipe(
        &mut layer,
        &[
            xy(312.0, 290.0),
            xy(312.0, 34.0),
            xy(470.0, 34.0),
            xy(470.0, -20.0),
        ],
        4.5,
    );
    layer.shape(VERDIGRIS, xy(290.0, 140.0), xy(17.0, 17.0), |at| {
        let is_spoke = (0..3).any(|spoke| at.dot(heading(spoke as f32 * 60.0)).abs() < 1.3);
        match at.length() {
            16.0.. => None,
            15.0.. => Some(0.0),
            12.0.. | ..3.5 => Some(4.0 + f32::from(at.x > at.y)),
            _ => is_spoke.then_some(4.0),
        }
    });
    layer.fill(VERDIGRIS, |x, y| {
        let length = blobs(x, 0, (2, 1), 6) * blobs(x, 0, (40, 1), 7);
        ((y as f32) < 4.0 + length * length * 90.0).then_some(f32::from(x % 3 == 0))
    });
    layer.haze(170.0, AIR.at(3), 150);
    layer.mist(195.0, AIR.at(7), 44);
    layer.finish()
}

pub fn pipe(layer: &mut Layer, corners: &[Point], radius: f32) {
    for run in corners.windows(2) {
        layer.bar(
            VERDIGRIS,
            [run[0], run[1]],
            radius + 2.5,
            |along, across| match along % 44.0 {
                16.0..21.0 => Some(3.0 + rounded(across / (radius + 2.5))),
                joint => (across.abs() < radius).then(|| {
                    2.0 + rounded(across / radius) - f32::from((21.0..23.0).contains(&joint))
                }),
            },
        );
    }
    for &corner in corners {
        let elbow = radius + 2.5;
        layer.shape(VERDIGRIS, corner, xy(elbow, elbow), |at| {
            (at.length() < elbow).then(|| 2.0 + rounded((at.x - at.y) * 0.7 / elbow))
        });
    }
}

//! Storeys of cells, libraries and stills. Every layer repeats on both axes, so none has fog.

use super::{AIR, DYES};
use crate::draw::{Canvas, Point, random, stamp, xy};
use crate::palette::{GOLD, with_alpha};
use crate::scenery::Layer;
use crate::scenery::stonework::{ashlar, bay_offset, inside_round_arch, rounded};

type Furnishing = fn(&mut Layer, Point);

const ALCOVES: [[Furnishing; 4]; 2] = [
    [cell, library, still, library],
    [library, still, cell, cell],
];
const HALF_WIDTH: f32 = 38.0;
/// From the springing of an alcove's arch down to its sill.
const SILL: f32 = 56.0;
const PRISONER: &str = "
    4...........4
    5...........5
    .5...566...5.
    .5..56666..5.
    ..5.50606.5..
    ..5..666..5..
    ...5..5..5...
    ....55555....
    ....4.5.4....
    ....55555....
    ....4.5.4....
    .....555.....
    ......5......
    ....55555....
    ....5...5....
    ....5...5....
    ....4...4....
    ....5...5....
    ....5...5....";

pub fn far() -> Canvas {
    let mut layer = Layer::endless();
    layer.fill(AIR, |x, y| {
        let at = xy(bay_offset(x, 120), (y % 135) as f32 - 62.0);
        let is_joint = if at.y < 0.0 {
            at.angle().rem_euclid(15.0) < 1.6
        } else {
            y % 9 == 0
        };
        Some(match inside_round_arch(at, HALF_WIDTH).min(SILL - at.y) {
            inside @ 0.0.. => 0.4 + (inside / 14.0).min(1.4),
            -7.0.. => 4.0 - 2.0 * f32::from(is_joint),
            -8.5.. => 2.0,
            _ => 3.1 + ashlar(x, y, 20, 9),
        })
    });
    for (storey, alcoves) in ALCOVES.iter().enumerate() {
        for (bay, furnish) in alcoves.iter().enumerate() {
            furnish(
                &mut layer,
                xy(60.0 + bay as f32 * 120.0, 62.0 + storey as f32 * 135.0),
            );
        }
    }
    // Dust in the air, so that the books do not compete with whoever fights before them.
    layer.wash(|_, _| Some(with_alpha(AIR.at(3), 70)));
    layer.finish()
}

fn in_alcove(at: Point) -> bool {
    inside_round_arch(at, HALF_WIDTH) > 0.0
}

fn cell(layer: &mut Layer, centre: Point) {
    layer.glow(centre + xy(0.0, 8.0), xy(34.0, 44.0), DYES[2].at(2), 150);
    let prisoner = centre + xy(random(centre.x as i32, 0, 1) * 24.0 - 12.0, 24.0);
    for side in [-12, 12] {
        layer.chain(
            prisoner.x as i32 + side,
            centre.y as i32 - 30,
            prisoner.y as i32 - 18,
            AIR.at(3),
        );
    }
    layer.picture(&stamp(PRISONER, &[AIR]).enlarged(2), prisoner);
    layer.shape(AIR, centre, xy(HALF_WIDTH, SILL), |at| {
        let (bar, rail) = ((at.x + 46.5) % 9.0, (at.y + 52.0) % 46.0);
        let tone = match (bar, rail) {
            (_, 0.0..3.0) => 3.0,
            (..1.0, _) => 0.0,
            (..2.0, _) => 3.0,
            (..3.0, _) => 5.0,
            _ => return None,
        };
        in_alcove(at).then_some(tone)
    });
}

fn library(layer: &mut Layer, centre: Point) {
    for shelf in 0..5 {
        let foot = SILL - 2.0 - shelf as f32 * 18.0;
        for book in 0..19 {
            let luck = |which| random(book + centre.x as i32, shelf + centre.y as i32, which);
            let half = xy(2.0, 4.5 + (luck(0) * 3.0).floor());
            let middle = xy(book as f32 * 4.0 - 36.0, foot - half.y);
            layer.shape(
                DYES[(luck(1) * 4.0) as usize],
                centre + middle,
                half,
                |at| {
                    let is_gilt = (at.y + half.y - 2.5).abs() < 0.6;
                    let tone = if at.x < -1.0 {
                        0.0
                    } else {
                        1.0 + f32::from(is_gilt)
                    };
                    (luck(2) > 0.14 && in_alcove(middle + at)).then_some(tone)
                },
            );
        }
        plank(layer, centre, foot);
    }
}

fn plank(layer: &mut Layer, centre: Point, top: f32) {
    layer.shape(
        AIR,
        centre + xy(0.0, top + 1.0),
        xy(HALF_WIDTH, 1.0),
        |at| in_alcove(at + xy(0.0, top)).then_some(3.5 - at.y),
    );
}

fn still(layer: &mut Layer, centre: Point) {
    let at = |x, y| centre + xy(x, y);
    layer.glow(at(-10.0, 34.0), xy(44.0, 44.0), DYES[1].at(3), 70);
    layer.curve(
        DYES[3],
        [at(-14.0, 16.0), at(18.0, -10.0), at(22.0, 36.0)],
        (2.2, 1.2),
        1.0,
    );
    flask(layer, at(-14.0, 40.0), 15.0, 1);
    flask(layer, at(22.0, 48.0), 8.0, 0);
    plank(layer, centre, -4.0);
    for (jar, radius) in [5.0, 3.5, 6.0, 4.0].into_iter().enumerate() {
        flask(
            layer,
            at(jar as f32 * 15.0 - 22.0, -4.0 - radius),
            radius,
            jar,
        );
    }
}

fn flask(layer: &mut Layer, centre: Point, radius: f32, dye: usize) {
    layer.shape(AIR, centre, xy(radius, radius * 1.8), |at| {
        let neck = (radius * 0.3 - at.x.abs()).min(-at.y);
        let inside = (radius - at.length()).max(neck);
        (inside > 0.0).then_some(if inside < 1.0 { 6.0 } else { 3.0 })
    });
    layer.shape(DYES[dye], centre, xy(radius, radius), |at| {
        let is_bright = at.y < 1.0 - radius * 0.2 || random(at.x as i32, at.y as i32, 2) < 0.05;
        (at.length() < radius - 1.0 && at.y > -radius * 0.2).then_some(2.0 + f32::from(is_bright))
    });
}

pub fn drift() -> Canvas {
    let mut layer = Layer::endless();
    layer.motes(50, GOLD.at(3));
    layer.finish()
}

pub fn middle() -> Canvas {
    let mut layer = Layer::endless();
    layer.fill(AIR, |x, y| {
        let from_pier = bay_offset(x + 120, 240);
        let at = xy(bay_offset(x, 240), (y as f32 - 72.0) * 2.0);
        let half = if (72..80).contains(&y) || y > 258 {
            17.0
        } else {
            13.0
        };
        if from_pier.abs() < half {
            let is_joint = y % 18 == 0 || y == 79;
            return Some(
                2.0 + rounded(from_pier / half) - f32::from(is_joint)
                    + 2.0 * f32::from(from_pier > half - 1.0),
            );
        }
        match inside_round_arch(at, 108.0) {
            0.0.. => None,
            -3.0.. => Some(4.0),
            -18.0.. => Some(2.0 - 2.0 * f32::from(at.angle().rem_euclid(7.5) < 0.8)),
            _ if y < 2 => Some(0.0),
            _ => Some(1.2 + ashlar(x, y, 16, 9)),
        }
    });
    layer.finish()
}

pub fn near() -> Canvas {
    let mut layer = Layer::endless();
    // Chains repeat every 7 px and the layer every 270, so the seam is hidden in a cage.
    for (x, top) in [(150, 60), (392, 170)] {
        layer.chain(x, top + 40, top + 270, AIR.at(0));
        layer.shape(AIR, xy(x as f32, top as f32 + 20.0), xy(13.0, 21.0), |at| {
            let dome = inside_round_arch(at + xy(0.0, 8.0), 12.5);
            let is_bar =
                dome < 1.5 || (at.x + 20.5) % 5.0 < 1.5 || (at.y + 6.0).abs() < 1.0 || at.y > 17.0;
            (dome > 0.0 && is_bar).then_some(if at.x > 11.0 { 5.0 } else { 0.0 })
        });
    }
    layer.finish()
}

//! Draws a wall of niches around a giant skull, behind a vault of ribs.

use super::{AIR, IVORY};
use crate::draw::{Canvas, Point, random, sin, stamp, xy};
use crate::palette::ROBE;
use crate::scenery::Layer;
use crate::scenery::stonework::{
    ashlar, bay_offset, inside_arch, inside_round_arch, rounded, shafts,
};

const SKULL: &str = ".2333. 233343 203403 203303 .2303. .2.3..";
const APSE: Point = xy(240.0, 112.0);

pub fn far() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(AIR, |x, y| Some(1.7 + y as f32 / 160.0 + catacomb(x, y)));
    layer.shape(
        AIR,
        APSE + xy(0.0, 30.0),
        xy(82.0, 130.0),
        |at| match inside_arch(at + xy(0.0, 26.0), 70.0) {
            ..-11.0 => None,
            ..-9.0 => Some(1.0),
            inside @ ..0.0 => Some(3.6 + shafts(inside, 4.5)),
            inside => Some(0.4 + inside / 40.0),
        },
    );
    layer.glow(APSE, xy(72.0, 84.0), ROBE.at(3), 56);
    layer.shape(IVORY, APSE, xy(48.0, 66.0), giant_skull);
    for side in [-1.0, 1.0] {
        let eye = APSE + xy(18.0 * side, 3.0);
        layer.glow(eye, xy(15.0, 13.0), ROBE.at(2), 120);
        layer.glow(eye, xy(2.5, 7.0), ROBE.at(3), 220);
    }
    layer.haze(135.0, AIR.at(5), 220);
    layer.finish()
}

/// Rows of niches between friezes of skulls.
fn catacomb(x: i32, y: i32) -> f32 {
    let down = y % 54;
    let niche =
        inside_round_arch(xy(bay_offset(x, 40), down as f32 - 30.0), 13.0).min(51.0 - down as f32);
    let is_heaped =
        down as f32 > 31.0 + 12.0 * random(x / 8, y / 54, 1) + bay_offset(x, 40).abs() * 0.4;
    match down {
        0 | 11 => 1.0,
        1..11 => small_skull(x, down - 2).map_or(-1.3, |tone| tone + 0.5),
        _ if niche > 0.0 && is_heaped => small_skull(x + down / 7 * 4, down % 7).unwrap_or(-2.0),
        _ if niche > 0.0 => -2.0,
        _ if niche > -2.5 => 0.9,
        _ => ashlar(x, y, 10, 6),
    }
}

pub fn small_skull(x: i32, row: i32) -> Option<f32> {
    const ROWS: [u8; 7] = [0x7c, 0xfe, 0x92, 0x92, 0xee, 0x7c, 0x54];
    let bits = ROWS.get(usize::try_from(row).ok()?)?;
    (bits >> (x % 8) & 1 == 1).then_some(if row < 2 { 1.0 } else { 0.4 })
}

fn giant_skull(at: Point) -> Option<f32> {
    let half = xy(at.x.abs(), at.y);
    let cranium = 42.0 - (at - xy(0.0, -14.0)).length();
    let cheek = 11.0 - (half - xy(28.0, 16.0)).length();
    let jaw = (25.0 - (at.y - 30.0).max(0.0) * 0.22 - half.x)
        .min(58.0 - half.x * half.x / 70.0 - at.y)
        .min(at.y);
    let inside = cranium.max(cheek).max(jaw);
    let socket =
        (13.0 - xy(half.x - 18.0, (at.y - 2.0) * 1.1).length()).min(at.y + 2.0 + half.x * 0.36);
    let is_nose = (12.0..28.0).contains(&at.y) && half.x < (at.y - 11.0) * 0.4;
    let bite = at.y - 42.0 + half.x * half.x / 130.0;
    let is_gap = bite.abs() < 1.2 || (bite.abs() < 8.0 && (at.x + 60.5) % 6.0 < 1.2);
    let is_crack = at.y < -24.0 && (at.x - 10.0 - 3.0 * sin(at.y * 25.0) + at.y * 0.2).abs() < 0.7;
    (inside > 0.0).then(|| match () {
        () if socket > 0.0 || is_nose => 0.0,
        () if is_gap || is_crack => 1.0,
        () if socket > -2.5 => 1.0 + 2.0 * f32::from(at.y > 4.0),
        () => 1.7 + (inside / 9.0).min(1.0) + at.x / 50.0 - at.y / 90.0,
    })
}

pub fn drift() -> Canvas {
    let mut layer = Layer::endless();
    layer.motes(70, IVORY.at(6));
    layer.finish()
}

pub fn middle() -> Canvas {
    let mut layer = Layer::new();
    for x in [110.0, 370.0] {
        for (spring, reach, crown) in [(128.0, 122.0, 14.0), (100.0, 84.0, 2.0), (72.0, 48.0, -6.0)]
        {
            for side in [-1.0, 1.0] {
                let rib = [
                    xy(x, spring),
                    xy(x + side * reach * 0.3, crown + 18.0),
                    xy(x + side * reach, crown),
                ];
                layer.curve(IVORY, rib, (6.5, 3.5), -1.0);
                layer.curve(IVORY, rib, (5.0, 2.2), 2.0);
            }
        }
        layer.shape(IVORY, xy(x, 135.0), xy(20.0, 135.0), spine);
    }
    layer.haze(150.0, AIR.at(4), 210);
    layer.finish()
}

fn spine(at: Point) -> Option<f32> {
    let down = (at.y + 144.0) % 18.0;
    let half = 11.0 - 3.0 * sin(down * 12.0);
    let is_wing = (down - 4.0 - at.x.abs() * 0.3).abs() < 4.6 - at.x.abs() * 0.22;
    match down {
        15.0.. => (at.x.abs() < 7.0).then_some(0.0),
        _ if at.x.abs() < half => Some(2.0 + rounded(at.x / half) + f32::from(down < 2.0)),
        _ => is_wing.then_some(1.0 + f32::from(at.x > 0.0)),
    }
}

pub fn near() -> Canvas {
    let mut layer = Layer::new();
    let skull = stamp(SKULL, &[AIR]);
    layer.shape(AIR, xy(470.0, 135.0), xy(60.0, 135.0), pier);
    for sill in [100.0, 170.0] {
        for (x, y) in [
            (-6.0, 3.0),
            (0.0, 3.0),
            (6.0, 3.0),
            (-3.0, 9.0),
            (3.0, 9.0),
            (0.0, 15.0),
        ] {
            layer.picture(&skull, xy(470.0 + x, sill - y));
        }
    }
    for (x, end) in [(58, 60), (76, 38), (180, 48), (330, 72), (346, 44)] {
        layer.chain(x, 0, end, AIR.at(0));
        layer.picture(&stamp(SKULL, &[IVORY]), xy(x as f32, end as f32 + 2.0));
    }
    layer.haze(170.0, AIR.at(3), 170);
    layer.mist(185.0, AIR.at(7), 56);
    layer.finish()
}

fn pier(at: Point) -> Option<f32> {
    let flare = (-73.0 - at.y).max(0.0);
    let inside = 25.0 + flare * flare / 110.0 - at.x.abs();
    let down = (at.y + 99.0).rem_euclid(70.0);
    let niche = inside_arch(xy(at.x, down - 34.0), 10.0).min(64.0 - down);
    (inside > 0.0).then(|| match inside {
        ..1.2 if at.x > 0.0 => 4.0,
        ..9.0 => 1.0 + shafts(inside, 4.5),
        _ if (-99.0..41.0).contains(&at.y) && niche > -2.5 => 3.0 * f32::from(niche < 0.0),
        _ => 1.1 + ashlar(at.x as i32 + 60, (at.y + 135.0) as i32, 12, 7),
    })
}

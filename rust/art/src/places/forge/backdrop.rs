//! Draws blast furnaces in smoke, behind gears, a pouring crucible and chains.

use super::{AIR, IRON, SLAG};
use crate::draw::{Canvas, Point, cos, random, sin, xy};
use crate::scenery::Layer;
use crate::scenery::stonework::{ashlar, bay_offset, blobs, inside_round_arch, rounded};

const POUR: f32 = 330.0;

pub fn far() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(AIR, |x, y| {
        let smoke = blobs(x, y, (60, 22), 1) + 0.4 * blobs(x, y, (20, 9), 2);
        let sky = 1.0 + y as f32 / 48.0 + smoke * 1.3;
        let top = 60.0 + random(x / 24, 0, 3) * 150.0;
        let is_stack = y as f32 > top
            && bay_offset(x, 24).abs() < 6.0 + 2.0 * f32::from((y as f32) < top + 4.0);
        Some(if is_stack {
            1.6 + y as f32 / 70.0
        } else {
            sky.min(6.0)
        })
    });
    for (x, mouth, size) in [
        (70.0, 168.0, 0.8),
        (236.0, 150.0, 1.15),
        (410.0, 176.0, 0.65),
    ] {
        let centre = xy(x, mouth);
        layer.shape(AIR, centre, xy(66.0 * size, 180.0), |at| furnace(at, size));
        layer.glow(centre, xy(58.0, 54.0) * size, SLAG.at(3), 80);
        layer.shape(SLAG, centre, xy(22.0, 22.0) * size, |at| {
            let inside = inside_round_arch(at, 21.0 * size);
            let is_bar = (at.x + 71.0) % 7.0 < 2.0 || (at.y - 2.0).abs() < 1.0;
            (inside > 0.0).then(|| {
                if is_bar {
                    0.0
                } else {
                    1.4 + inside / 12.0 + at.y / 16.0
                }
            })
        });
    }
    layer.haze(165.0, AIR.at(4), 220);
    layer.finish()
}

/// A bottle kiln, measured from the middle of its mouth.
fn furnace(at: Point, size: f32) -> Option<f32> {
    let swell = ((at.y / size + 100.0) / 90.0).clamp(0.0, 1.0);
    let is_hoop = (at.y + 300.0) % 34.0 < 4.0;
    let half = (38.0 - 22.0 * cos(swell * 180.0)) * size + 2.0 * f32::from(is_hoop);
    let arch = inside_round_arch(at, 28.0 * size).min(27.0 * size - at.y);
    (at.x.abs() < half).then(|| match arch {
        0.0.. => 3.0 - 2.0 * f32::from(at.angle().rem_euclid(20.0) < 3.0),
        _ if is_hoop => 1.0 + rounded(at.x / half),
        _ => {
            1.9 + rounded(at.x / half) * 0.8
                + ashlar((at.x + 90.0) as i32, (at.y + 200.0) as i32, 10, 5)
        }
    })
}

pub fn drift() -> Canvas {
    let mut layer = Layer::endless();
    layer.fill(SLAG, |x, y| {
        let inside = 4.0 + 0.8 * sin(y as f32 * 8.0) - (x as f32 + 0.5 - POUR).abs();
        (inside > 0.0)
            .then(|| 1.2 + inside * 0.5 + 0.7 * sin(y as f32 * 12.0 + random(x, 0, 4) * 360.0))
    });
    layer.motes(60, SLAG.at(4));
    layer.finish()
}

pub fn middle() -> Canvas {
    let mut layer = Layer::new();
    layer.glow(xy(POUR, 190.0), xy(34.0, 150.0), SLAG.at(3), 44);
    girder(&mut layer, [xy(140.0, 0.0), xy(140.0, 270.0)], 8.0, 2.0);
    for (x, y, radius, teeth) in [
        (140.0, 78.0, 52.0, 16.0),
        (68.0, 40.0, 32.0, 10.0),
        (192.0, 32.0, 21.0, 7.0),
        (452.0, 236.0, 58.0, 18.0),
    ] {
        layer.shape(IRON, xy(x, y), xy(radius + 5.0, radius + 5.0), |at| {
            gear(at, radius, teeth)
        });
    }
    girder(&mut layer, [xy(0.0, 14.0), xy(480.0, 14.0)], 10.0, 2.0);
    for side in [-30, 30] {
        layer.chain(POUR as i32 + side, 20, 58, IRON.at(1));
    }
    // The flue hides the top of the stream, which runs the whole height of its layer.
    layer.bar(
        IRON,
        [xy(POUR, 0.0), xy(POUR, 60.0)],
        9.0,
        |along, across| Some(2.0 + rounded(across / 9.0) + f32::from(along % 16.0 < 3.0)),
    );
    layer.shape(IRON, xy(POUR, 76.0), xy(36.0, 26.0), |at| {
        let half = match at.y {
            ..-19.0 => 34.0,
            ..18.0 => (900.0 - (at.y + 19.0) * (at.y + 19.0) * 0.56).sqrt(),
            _ => 8.0,
        };
        let is_band = at.y < -19.0 || (-6.0..-2.0).contains(&at.y) || at.y > 21.0;
        (at.x.abs() < half).then(|| 2.0 + rounded(at.x / half) + f32::from(is_band))
    });
    layer.glow(xy(POUR, 102.0), xy(26.0, 20.0), SLAG.at(4), 90);
    layer.haze(170.0, AIR.at(4), 170);
    layer.finish()
}

pub fn gear(at: Point, radius: f32, teeth: f32) -> Option<f32> {
    let edge = radius + (sin(at.angle() * teeth) * 9.0).clamp(-4.0, 4.0);
    let from_spoke = (sin(at.angle() * 3.0 + radius) * at.length() / 3.0).abs();
    // Lit from below, by the lava.
    let light = f32::from(at.y > -at.x * 0.4);
    match at.length() {
        reach if reach > edge => None,
        reach if reach > edge - 1.6 => Some(3.0 + 2.0 * light),
        reach if reach > radius * 0.74 => Some(2.0),
        reach if reach > radius * 0.66 => Some(1.0 + 3.0 * (1.0 - light)),
        reach if reach < radius * 0.1 => Some(0.0),
        reach if reach < radius * 0.26 => Some(3.0 + light),
        _ => (from_spoke < radius * 0.08).then_some(2.0),
    }
}

pub fn girder(layer: &mut Layer, ends: [Point; 2], half: f32, tone: f32) {
    layer.bar(IRON, ends, half, |along, across| {
        let zigzag = ((along / (half * 2.0)) % 2.0 - 1.0).abs() * 2.0 - 1.0;
        match across.abs() - half {
            -3.0.. => Some(tone + 2.0 * f32::from(across > half - 1.0)),
            _ => ((across - zigzag * half).abs() < 2.0).then_some(tone - 1.0),
        }
    });
}

pub fn near() -> Canvas {
    let mut layer = Layer::new();
    girder(&mut layer, [xy(20.0, 0.0), xy(20.0, 270.0)], 14.0, 1.0);
    for side in [-1.0, 1.0] {
        girder(
            &mut layer,
            [xy(20.0 + 10.0 * side, 64.0), xy(20.0 + 84.0 * side, -10.0)],
            5.0,
            1.0,
        );
    }
    for (x, end) in [(215, 92), (232, 56), (400, 70)] {
        layer.chain(x, 0, end, IRON.at(0));
        layer.shape(IRON, xy(x as f32, end as f32 + 8.0), xy(9.0, 9.0), |at| {
            let is_open = at.x < -1.0 && at.y < 0.0;
            ((4.5..8.5).contains(&at.length()) && !is_open)
                .then_some(3.0 * f32::from(at.length() > 7.4 && at.y > 0.0))
        });
    }
    layer.mist(195.0, AIR.at(7), 48);
    layer.finish()
}

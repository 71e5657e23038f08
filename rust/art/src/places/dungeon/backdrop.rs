//! Draws the depths that the halls look out on: arcades, bridges and stairs in a haze. They are
//! nearly grey, since the game tints them for each chapter.

use super::DEEP;
use crate::draw::{Canvas, band, random, xy};
use crate::palette::{GOLD, with_alpha};
use crate::scenery::Layer;
use crate::scenery::stonework::{
    ashlar, bay_offset, blobs, inside_arch, inside_round_arch, rounded,
};

pub fn far() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(DEEP, |x, y| {
        let haze = 6.2 - (y as f32 - 130.0).abs() / 48.0 + blobs(x, y, (80, 60), 2) * 0.6;
        let arch = inside_arch(xy(bay_offset(x, 30), (y % 56) as f32 - 26.0), 10.0);
        Some(haze - if arch > 0.0 { 0.0 } else { 0.9 })
    });
    for (x, top) in [(30.0, 96.0), (150.0, 60.0), (262.0, 120.0), (384.0, 76.0)] {
        layer.shape(DEEP, xy(x, top + 100.0), xy(20.0, 170.0), |at| {
            let below = at.y + 100.0;
            let half = match below {
                ..0.0 => 18.0 + below * 0.36,
                ..6.0 => 18.0,
                _ => 14.0,
            };
            (at.x.abs() < half).then_some(3.0 + f32::from(at.x > half - 4.0))
        });
        for storey in (0..5).filter(|&storey| random(storey, x as i32, 3) > 0.3) {
            let window = xy(
                x - 5.0 + (storey % 2 * 8) as f32,
                top + 18.0 + storey as f32 * 20.0,
            );
            layer.shape(GOLD, window, xy(2.0, 4.0), |at| {
                (inside_arch(at, 2.0) > 0.0).then_some(2.0)
            });
        }
    }
    layer.mist(150.0, DEEP.at(5), 220);
    layer.finish()
}

pub fn drift() -> Canvas {
    let mut layer = Layer::new();
    layer.wash(|x, y| {
        let wisp = blobs(x, y, (96, 13), 7) + blobs(x, y, (24, 6), 8) * 0.3;
        let thickness = band((wisp - 0.8) * 7.0, x, y).clamp(0, 2);
        Some(with_alpha(DEEP.at(6), thickness as u8 * 36))
    });
    layer.finish()
}

pub fn middle() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(DEEP, |x, y| {
        // A bridge that climbs by a stair to a landing, and comes down again.
        let climb = (bay_offset(x, 480).abs() as i32 - 90).clamp(0, 96) / 6 * 4;
        let below = y - (178 - climb);
        let span = inside_round_arch(xy(bay_offset(x + 40, 80), y as f32 - 226.0), 31.0);
        let upper = inside_arch(xy(bay_offset(x + 20, 40), y as f32 - 154.0), 12.0);
        let is_pierced = span > 0.0 || (climb == 64 && upper > 0.0 && y < 182);
        match below {
            -9 => Some(2.0),
            -8..0 => (x % 6 == 0).then_some(2.0),
            0 => Some(4.0),
            1.. if !is_pierced => Some(if span > -3.0 {
                3.0
            } else {
                2.0 + ashlar(x, y, 12, 6)
            }),
            _ => None,
        }
    });
    layer.fill(DEEP, |x, y| {
        let from_pier = bay_offset(x + 200, 480);
        let half = if y % 90 < 6 { 15.0 } else { 11.0 };
        (from_pier.abs() < half).then(|| 2.0 + rounded(from_pier / half))
    });
    layer.haze(170.0, DEEP.at(4), 220);
    layer.finish()
}

pub fn near() -> Canvas {
    let mut layer = Layer::new();
    for (x, top) in [(40, 120), (212, 84), (350, 140)] {
        layer.chain(x, 0, top, DEEP.at(0));
        layer.shape(
            DEEP,
            xy(x as f32, top as f32 + 20.0),
            xy(13.0, 21.0),
            |at| {
                let dome = inside_round_arch(at + xy(0.0, 8.0), 12.5);
                let is_bar = dome < 1.5
                    || (at.x + 20.5) % 5.0 < 1.5
                    || (at.y + 6.0).abs() < 1.0
                    || at.y > 17.0;
                (dome > 0.0 && is_bar).then_some(if at.x > 11.0 { 5.0 } else { 0.0 })
            },
        );
    }
    layer.finish()
}

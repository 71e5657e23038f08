//! Draws what lies at the bottom of a chasm. Each strip repeats horizontally, but for the culvert.

use crate::asset::Asset;
use crate::draw::{Canvas, band, clouds, sin, xy};
use crate::palette::{CLEAR, FIRE, INK, Ramp, STONE, with_alpha};

const WIDTH: i32 = 96;
const HEIGHT: i32 = 40;
/// Under the top of the lowest floor.
const SURFACE: f32 = 24.0;
const WATER: Ramp = Ramp(&[0x0a2c44, 0x0f4a60, 0x1a7480, 0x4cb4a8, 0xc8f4dc]);

pub fn assets() -> Vec<Asset> {
    [
        ("water", pool(WATER, 40)),
        ("lava", pool(FIRE, 110)),
        ("dark", dark()),
        ("culvert", culvert()),
    ]
    .map(|(name, strip)| Asset::image(&format!("backgrounds/depths/{name}"), strip))
    .into()
}

fn pool(ramp: Ramp, glow: i32) -> Canvas {
    Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let depth = y as f32 - SURFACE - 1.1 * sin(x as f32 * 15.0) - 0.6 * sin(x as f32 * 7.5);
        let ripple = clouds(x as f32 / 8.0, y as f32 / 1.5, WIDTH / 8, 11) > 0.68;
        match depth {
            ..0.0 => with_alpha(ramp.at(2), (band(y as f32 / 6.0, x, y) * glow / 4) as u8),
            ..1.0 => ramp.at(4),
            ..2.5 => ramp.at(3),
            _ => ramp.at(band(2.5 - depth / 7.0, x, y) + i32::from(ripple)),
        }
    })
}

/// A barred arch, through which lava shows in the foundations.
fn culvert() -> Canvas {
    let lava = pool(FIRE, 0);
    Canvas::from_fn(56, HEIGHT, |x, y| {
        let out = xy(x as f32 - 27.5, (28.0 - y as f32).max(0.0));
        let is_joint = if y < 28 {
            out.angle().rem_euclid(20.0) < 2.5
        } else {
            y % 7 == 0
        };
        match out.length() {
            27.0.. => CLEAR,
            26.0.. => INK,
            21.0.. if is_joint => STONE.at(1),
            22.0.. => STONE.at(3),
            21.0.. => FIRE.at(1),
            _ if x % 8 == 3 || x % 8 == 4 => STONE.at(x % 2),
            _ if lava.get(x, y)[3] > 0 => lava.get(x, y),
            _ => match band((y - 8) as f32 / 8.0, x, y) {
                ..=0 => STONE.at(1),
                level => FIRE.at(level - 1),
            },
        }
    })
}

fn dark() -> Canvas {
    Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let billow = clouds(x as f32 / 24.0, y as f32 / 8.0, WIDTH / 24, 12);
        let thickness = band(y as f32 / 6.0 - billow * 1.6, x, y).clamp(0, 5);
        with_alpha(INK, thickness as u8 * 48)
    })
}

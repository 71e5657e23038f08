//! What lies at the bottom of a chasm. Each strip repeats horizontally.

use crate::asset::Asset;
use crate::draw::{Canvas, band, clouds, sin};
use crate::palette::{FIRE, INK, Ramp, with_alpha};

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

fn dark() -> Canvas {
    Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let billow = clouds(x as f32 / 24.0, y as f32 / 8.0, WIDTH / 24, 12);
        let thickness = band(y as f32 / 6.0 - billow * 1.6, x, y).clamp(0, 5);
        with_alpha(INK, thickness as u8 * 48)
    })
}

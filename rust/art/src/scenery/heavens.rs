//! Draws what the title's sky shares with the story's.

use super::picture;
use super::stonework::blobs;
use crate::draw::{Canvas, Point, band, clouds, sin};
use crate::palette::{Color, PRISM, with_alpha};

/// Long clouds that repeat across the screen, within `reach` of the height `middle`. The colours
/// are those of the underside, the body and the top.
pub fn streaks(height: i32, (middle, reach): (f32, f32), seed: i32, colors: [Color; 3]) -> Canvas {
    let is_cloud = |x, y| {
        let away = (y as f32 - middle) / reach;
        blobs(x, y, (96, 7), seed) * 0.76 + blobs(x, y, (24, 3), seed + 1) * 0.24
            - away * away * 0.3
            > 0.68
    };
    picture(height, |x, y, _| {
        let part = if is_cloud(x, y + 1) {
            1 + usize::from(!is_cloud(x, y - 2))
        } else {
            0
        };
        is_cloud(x, y).then_some(colors[part])
    })
}

/// Hue's colours, winding inwards from as far as `reach`.
pub fn vortex(x: i32, y: i32, offset: Point, reach: f32) -> Option<Color> {
    let share = offset.length() / reach;
    let ragged = clouds(x as f32 / 16.0, y as f32 / 10.0, 99, 41);
    let arms = if reach > 150.0 { 12.0 } else { 6.0 };
    let turn = ((offset.angle() + share.sqrt() * 260.0) / 360.0 + 1.0) * arms + ragged * 0.3;
    let strength = (1.0 - share) * (1.2 + 4.2 * sin(turn.fract() * 180.0));
    let step = band(strength, x, y).min(4);
    (step > 0).then(|| with_alpha(PRISM[turn as usize % 6].at(1), step as u8 * 44))
}

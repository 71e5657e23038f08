//! Describes Gothic shapes as functions of position. A function that takes x repeats across the
//! screen's width.

use super::WIDTH;
use crate::draw::{Point, clouds, cos, random, xy};

/// The signed distance from the centre of the nearest bay of `span` pixels.
pub fn bay_offset(x: i32, span: i32) -> f32 {
    (x.rem_euclid(span) - span / 2) as f32 + 0.5
}

/// Smooth noise in `0..1` with blobs of about this size. The width must divide the screen's.
pub fn blobs(x: i32, y: i32, (width, height): (i32, i32), seed: i32) -> f32 {
    clouds(
        x as f32 / width as f32,
        y as f32 / height as f32,
        WIDTH / width,
        seed,
    )
}

/// How far inside a pointed arch a point is, measured from the middle of its springing line.
pub fn inside_arch(at: Point, half_width: f32) -> f32 {
    let radius = half_width * 1.65;
    radius - xy(at.x.abs() + radius - half_width, at.y.min(0.0)).length()
}

/// How far inside a round arch a point is, measured from the middle of its springing line.
pub fn inside_round_arch(at: Point, half_width: f32) -> f32 {
    half_width - xy(at.x, at.y.min(0.0)).length()
}

/// The tone across a cylinder lit from the right, where `share` runs from -1 to 1.
pub fn rounded(share: f32) -> f32 {
    match share {
        ..-0.5 => -1.0,
        0.25..0.8 => 1.0,
        _ => 0.0,
    }
}

/// How far inside a flower of round petals a point is.
pub fn inside_foil(at: Point, radius: f32, petals: f32) -> f32 {
    radius * (0.6 + 0.4 * cos(at.angle() * petals / 2.0).abs()) - at.length()
}

/// The tone that courses of ashlar add to a wall.
pub fn ashlar(x: i32, y: i32, length: i32, height: i32) -> f32 {
    let row = y / height;
    let along = (x + row % 2 * length / 2).rem_euclid(WIDTH);
    let weathered = clouds(x as f32 / 30.0, y as f32 / 24.0, WIDTH / 30, 3) > 0.42;
    if weathered && (y % height == 0 || along % length == 0) {
        -0.8
    } else {
        (random(along / length, row, 9) - 0.5) * 0.5
    }
}

/// The tone across a bundle of round shafts lit from the right.
pub fn shafts(offset: f32, shaft_width: f32) -> f32 {
    match (offset / shaft_width + 0.5).rem_euclid(1.0) {
        ..0.2 => -1.0,
        0.6..0.88 => 1.0,
        _ => 0.0,
    }
}

/// Drifting fog from 0 to about 1, thickening below `top`.
pub fn fog(x: i32, y: i32, top: f32, seed: i32) -> f32 {
    let (x, y) = (x as f32, y as f32);
    let billow = clouds(x / 80.0, y / 16.0, WIDTH / 80, seed)
        + 0.4 * clouds(x / 24.0, y / 7.0, WIDTH / 24, seed);
    ((y - top) / 110.0).clamp(0.0, 1.0) * (0.45 + billow * 0.6)
}

/// Whether a point is on a chain hanging along x = 0.
pub fn on_chain(x: i32, y: i32) -> bool {
    match y.rem_euclid(7) {
        0 | 4 => x.abs() <= 1,
        1..=3 => x.abs() == 2 || (x == 0 && y.rem_euclid(7) != 2),
        _ => x == 0,
    }
}

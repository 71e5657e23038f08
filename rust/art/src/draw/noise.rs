//! Provides dithering, and random values that depend only on a position.

use super::lerp;

/// A value in `0..1` that depends only on its arguments.
pub fn random(x: i32, y: i32, seed: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77)
        ^ (seed as u32).wrapping_add(1).wrapping_mul(0xc2b2_ae3d);
    for shift in [15, 13] {
        bits = (bits ^ (bits >> shift)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth noise in `0..1` with one blob a unit, repeating every `period` units of x.
pub fn clouds(x: f32, y: f32, period: i32, seed: i32) -> f32 {
    let (column, row) = (x.floor() as i32, y.floor() as i32);
    let ease = |share: f32| share * share * (3.0 - 2.0 * share);
    let corner =
        |right: i32, down: i32| random((column + right).rem_euclid(period), row + down, seed);
    let edge = |down| lerp(corner(0, down), corner(1, down), ease(x - x.floor()));
    lerp(edge(0), edge(1), ease(y - y.floor()))
}

/// Rounds a tone to a ramp step, dithering only near the boundary so that bands stay flat.
pub fn band(tone: f32, x: i32, y: i32) -> i32 {
    const THRESHOLDS: [[f32; 2]; 2] = [[0.35, 0.55], [0.65, 0.45]];
    (tone + THRESHOLDS[(y & 1) as usize][(x & 1) as usize]).floor() as i32
}

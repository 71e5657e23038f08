//! Draws Sweeper's round floor, seen from a little above, and the water that it stands in.

use crate::draw::{Canvas, Point, band, clouds, random, sin, xy};
use crate::palette::{CLEAR, Color, INK, MOSS, Ramp, WHITE, with_alpha};

/// How much shorter depth looks than width. `SweeperRing.SQUASH` is the same.
pub const SQUASH: f32 = 0.31;
pub const COPPER: Ramp = Ramp(&[0x33211f, 0x5e3a28, 0x93603a, 0xc89556, 0xf4dca0]);
pub const WET_STONE: Ramp = Ramp(&[
    0x0d1216, 0x151b20, 0x1e262b, 0x2b3436, 0x414742, 0x646650, 0x8e8c6a, 0xc2be90,
]);
const WATER: Ramp = Ramp(&[
    0x061218, 0x091b24, 0x0c2530, 0x10303b, 0x153d48, 0x1c4c56, 0x276066, 0x3a787a, 0x7cc4b4,
]);
const RADIUS: f32 = 178.0;
const CENTRE: Point = xy(180.0, 58.0);
const WALL: f32 = 16.0;
/// Each course's outer radius, its number of stones and its tone. One with no stones is copper.
const COURSES: [(f32, i32, i32); 9] = [
    (34.0, 1, 1),
    (38.0, 0, 1),
    (68.0, 1, 1),
    (72.0, 0, 1),
    (96.0, 14, 2),
    (118.0, 20, 2),
    (122.0, 0, 2),
    (163.0, 28, 3),
    (RADIUS, 44, 5),
];

/// A pixel's place on the floor, as seen from straight above.
fn from_above(x: i32, y: i32) -> Point {
    let offset = Point::centre_of(x, y) - CENTRE;
    xy(offset.x, offset.y / SQUASH)
}

/// Its course, and its number in that.
fn stone_at(x: i32, y: i32) -> Option<(usize, i32)> {
    let place = from_above(x, y);
    let course = COURSES.iter().position(|it| place.length() < it.0)?;
    let turn = (place.angle() + 11.0 * course as f32).rem_euclid(360.0) / 360.0;
    Some((course, (turn * COURSES[course].1 as f32) as i32))
}

pub fn dais() -> Canvas {
    Canvas::from_fn(360, 136, |x, y| match stone_at(x, y) {
        Some(stone) => paving(x, y, stone),
        None => wall(x, y),
    })
}

fn paving(x: i32, y: i32, (course, number): (usize, i32)) -> Color {
    let (_, stones, tone) = COURSES[course];
    let differs = |right, down| stone_at(x + right, y + down) != Some((course, number));
    if stones == 0 {
        let shine = sin(from_above(x, y).angle() * 2.0) > 0.6;
        return COPPER.at(tone + i32::from(shine));
    }
    if stone_at(x, y + 1).is_none() && from_above(x, y).y > 0.0 {
        return WET_STONE.at(7);
    }
    let damp = clouds(x as f32 / 22.0, y as f32 / 7.0, 64, 3) + 0.2 * random(x / 2, y, 5);
    let is_joint = differs(0, 1) || differs(1, 0);
    if stones > 1 && damp > if is_joint { 0.78 } else { 0.98 } {
        return MOSS.at(tone / 2 + i32::from(random(x, y, 6) > 0.7));
    }
    if is_joint {
        return WET_STONE.at(tone - 2);
    }
    let is_pale = stones > 1 && random(course as i32, number, 1) > 0.62;
    let wear = clouds(x as f32 / 9.0, y as f32 / 2.5, 64, 8) - 0.5;
    let bevel = i32::from(stones > 1 && differs(0, -1));
    let lit = tone as f32 + 0.55 * f32::from(is_pale) + 0.7 * wear;
    WET_STONE.at(band(lit, x, y).max(tone + bevel))
}

fn wall(x: i32, y: i32) -> Color {
    let across = (x as f32 + 0.5 - CENTRE.x) / RADIUS;
    if across.abs() >= 1.0 {
        return CLEAR;
    }
    let depth = (1.0 - across * across).sqrt();
    let down = y as f32 + 0.5 - CENTRE.y - depth * RADIUS * SQUASH;
    let round = xy(across, -depth).angle().to_radians() * RADIUS;
    let ripple = clouds(x as f32 / 6.0, y as f32, 64, 2);
    match down {
        ..0.0 => CLEAR,
        ..WALL => masonry(round, down, across, (x, y)),
        _ if down < WALL + 1.0 => WATER.at(if ripple > 0.4 { 8 } else { 6 }),
        _ if down < WALL + 6.0 && ripple > (down - WALL) / 8.0 => with_alpha(INK, 130),
        _ => CLEAR,
    }
}

fn masonry(round: f32, down: f32, across: f32, (x, y): (i32, i32)) -> Color {
    let weed = clouds(x as f32 / 14.0, 0.0, 64, 9) * random(x, 0, 4) * 24.0 - 8.0;
    if down < weed {
        return MOSS.at(if down < weed - 3.0 { 2 } else { 1 });
    }
    let from_drain = xy(round.rem_euclid(50.8) - 25.4, (13.0 - down).max(0.0)).length();
    let tone = 3.0 + across * 1.1 - down / 14.0;
    let row = ((down - 4.0) / 4.0).floor();
    let along = (round + row * 6.0) / 12.7;
    match (down, from_drain) {
        (..3.0, _) => WET_STONE.at(band(tone + 1.6, x, y)),
        (..4.0, _) => WET_STONE.at(0),
        (_, ..6.0) if x % 3 == 0 => COPPER.at(1),
        (_, ..6.0) => INK,
        (_, ..8.0) => WET_STONE.at(band(tone + 1.5, x, y)),
        _ if down % 4.0 >= 3.0 || along.rem_euclid(1.0) < 0.1 => WET_STONE.at(1),
        _ => WET_STONE.at((tone + random(along as i32, row as i32, 7)) as i32),
    }
}

/// From the horizon to the foot of the screen. Its ripples grow as they come nearer.
pub fn water(frame: i32) -> Canvas {
    Canvas::from_fn(496, 140, |x, y| {
        let nearness = y as f32 / 140.0;
        let sway = sin(frame as f32 * 90.0 + y as f32 * 67.0) * (1.0 + 2.0 * nearness);
        let along = x as f32 + sway;
        let ripple = clouds(along / (9.0 + 14.0 * nearness), y as f32 / 1.3, 64, 21);
        let mirrored = sin(along * 3.75 - 120.0).min(0.3) * (1.0 - nearness);
        let under_quay = (along - 248.0).abs() > 144.0;
        let shade = f32::from(under_quay) * (3.2 - y as f32 / 9.0).max(0.0);
        let tone = 4.9 - 3.6 * nearness + 0.8 * mirrored - shade;
        let crest = match ripple {
            ..0.2 => -1,
            ..0.72 => 0,
            ..0.86 => 1,
            _ => 2,
        };
        WATER.at(if y == 0 { 7 } else { band(tone, x, y) + crest })
    })
}

/// The mark under a runner, which the game tints with his colour.
pub fn footing() -> Canvas {
    Canvas::from_fn(24, 9, |x, y| {
        let within = |width: f32, height: f32| {
            xy((x as f32 - 11.5) / width, (y as f32 - 4.0) / height).length() < 1.0
        };
        match (within(10.0, 3.3), within(12.0, 4.5)) {
            (true, _) => with_alpha(INK, 170),
            (_, true) => WHITE,
            _ => CLEAR,
        }
    })
}

//! Draws what bars the doors of a dungeon, and what opens them.

use crate::draw::{Canvas, Point, heading, random, sin, stamp, xy};
use crate::palette::{BLOOD, CLEAR, GOLD, HEX, INK, LEATHER, Ramp, SOUL, STEEL, STONE};

/// The frames in which a gate rises.
pub const RISING_FRAMES: i32 = 7;
const KEY: &str = "
    ...34444..................
    ..3333344.................
    .33....344................
    233.cd..43444444444444444.
    233.cde.43333333333333334.
    223.bc..33222222222222223.
    .22....332.......233.233..
    ..2223332........233.233..
    ...12222.........22..222..
    .....................122..";
const PADLOCK: &str = "
    ...cdde... ..c....d.. ..c....d.. ..b....c.. 2333444444 2333333334
    2333##3334 2333##3333 2233#33333 2223#33332 .12222222.";
const BOLT: &str = "
    .122223. 12333334 12#33#33 12333333 12333333 12#33#33 11222223 .111112.";

/// A portcullis that rises into the roof, until only its tips show.
fn portcullis(frame: &mut Canvas, time: f32, bars: Ramp, braces: Ramp) {
    let share = time * RISING_FRAMES as f32 / (RISING_FRAMES - 1) as f32;
    let (height, risen) = (frame.height, (share * 43.0).round() as i32);
    *frame = Canvas::from_fn(frame.width, height, |x, y| {
        let (y, across) = (y + risen, (x + 3) % 5);
        let is_inside = (1..15).contains(&x);
        match (y % 14, across) {
            _ if y >= height => CLEAR,
            (6, _) if is_inside => braces.at(3),
            (7, 1) if is_inside => braces.at(4),
            (7 | 8, _) if is_inside => braces.at(9 - y % 14),
            (_, 1) if is_inside => bars.at(3),
            (_, 0) if is_inside && y < height - 2 => bars.at(1),
            _ => CLEAR,
        }
    })
    .outlined();
}

pub fn locked(frame: &mut Canvas, _: Point, time: f32) {
    portcullis(frame, time, STEEL, GOLD);
}

pub fn shortcut(frame: &mut Canvas, _: Point, time: f32) {
    portcullis(frame, time, STEEL, LEATHER);
}

pub fn ambush(frame: &mut Canvas, _: Point, time: f32) {
    portcullis(frame, time, HEX, HEX);
}

/// A ring on the floor, and sparks that rise ever higher where an enemy is about to appear.
pub fn summoning(frame: &mut Canvas, centre: Point, time: f32) {
    let (foot, radius) = (centre + xy(0.0, 15.0), 6.0 + 7.0 * time);
    frame.around(foot, radius, |at| {
        let share = xy(at.x, at.y * 4.0).length() / radius;
        (share < 1.0).then(|| HEX.at(if share > 0.7 { 3 } else { 1 }))
    });
    for spark in 0..9 {
        let age = (time * 2.0 + random(spark, 0, 6)).fract();
        let across = (random(spark, 1, 6) - 0.5) * 1.6 * radius;
        let at = foot + xy(across, -age * (10.0 + 18.0 * time));
        frame.line(at, at - xy(0.0, 3.0), HEX.at(4 - (age * 3.0) as i32));
    }
}

pub fn key(frame: &mut Canvas, centre: Point, time: f32) {
    let (x, y) = (centre + xy(0.0, 2.0 * sin(time * 360.0) - 3.0)).pixel();
    frame.paste_centred(&stamp(KEY, &[GOLD, SOUL]), x, y);
    frame.rim(INK);
    let glint = xy(x as f32 - 11.0 + time * 24.0, y as f32 - 4.0);
    frame.glint(glint, 1.0 + 2.5 * sin(time * 180.0), GOLD);
}

pub fn padlock(frame: &mut Canvas, _: Point, _: f32) {
    frame.paste(&stamp(PADLOCK, &[GOLD, STEEL]), 2, 2);
    frame.rim(INK);
}

/// The back of a shortcut's bolt, which has no handle.
pub fn bolt(frame: &mut Canvas, _: Point, _: f32) {
    frame.paste(&stamp(BOLT, &[STEEL]), 2, 2);
    frame.rim(INK);
}

pub fn lever(frame: &mut Canvas, centre: Point, time: f32) {
    let pivot = xy(centre.x, frame.height as f32 - 3.0);
    let tip = pivot + heading(if time > 0.0 { -55.0 } else { -125.0 }) * 14.0;
    for (beside, step) in [(-0.5, 2), (0.5, 3)] {
        let shift = xy(beside, 0.0);
        frame.line(pivot + shift, tip + shift, STEEL.at(step));
    }
    frame.orb(tip, 2.6, BLOOD);
    frame.disc(pivot + xy(0.0, 2.0), 5.5, STONE.at(5));
    frame.disc(pivot, 1.5, GOLD.at(3));
    frame.rim(INK);
}

/// The cracks in a secret wall, and the light that pulses in them.
pub fn cracks(frame: &mut Canvas, centre: Point, time: f32) {
    let glow = GOLD.at(2 + (sin(time * 360.0) * 1.2).round() as i32);
    let bend = |step: i32| {
        xy(
            centre.x - 3.0 + random(step, 0, 5) * 6.0,
            3.0 + step as f32 * 6.0,
        )
    };
    for step in 0..7 {
        let twig = xy(if step % 2 == 0 { 3.0 } else { -3.0 }, 3.0);
        frame.line(bend(step), bend(step) + twig, GOLD.at(1));
        frame.line(bend(step), bend(step + 1), glow);
    }
    frame.rim(INK);
}

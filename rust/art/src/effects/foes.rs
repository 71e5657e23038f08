//! Draws the attacks of the crypts' second enemies, and the marks of elites.

use super::{cycle, once};
use crate::draw::{Canvas, Point, heading, random, sin, stamp, xy};
use crate::palette::{BLOOD, FIRE, GOLD, HEX, INK, STEEL, with_alpha};
use crate::sheet::Animation;

pub fn animations() -> Vec<Animation> {
    vec![
        cycle("hook", (20, 16), 2, 10.0, hook),
        cycle("floor_fire", (16, 20), 6, 14.0, floor_fire),
        cycle("haste", (34, 34), 6, 12.0, haste),
        once("fuse", (68, 68), 14, 14.0, fuse),
        once("elite_crest", (35, 21), 1, 0.0, crest),
        cycle("elite_ward", (44, 48), 8, 12.0, ward),
        once("ward_shards", (72, 72), 7, 18.0, ward_shards),
    ]
}

fn hook(frame: &mut Canvas, centre: Point, time: f32) {
    let barb = "
        .....4.....
        ......433..
        ........43.
        .........43
        33444444443
        .........32
        ........32.
        ......332..
        .....3.....";
    frame.paste(&stamp(barb, &[STEEL]), 6, 4);
    frame.rim(INK);
    frame.orb(centre + xy(-4.0, 0.5), 2.6 + time, HEX);
}

fn floor_fire(frame: &mut Canvas, _: Point, time: f32) {
    let floor = frame.height as f32;
    for (step, size) in [(1, 1.0), (2, 0.78), (3, 0.52), (4, 0.26)] {
        for (tongue, x) in [4.0, 12.0, 8.0].into_iter().enumerate() {
            let flicker = sin(time * 360.0 + tongue as f32 * 130.0);
            let height = (11.0 + 2.0 * tongue as f32 + 3.0 * flicker) * size;
            let half = 4.2 * size;
            let outline = [
                xy(x - half, floor),
                xy(x - half, floor - 0.3 * height),
                xy(x + 1.5 * flicker, floor - height),
                xy(x + half, floor - 0.3 * height),
                xy(x + half, floor),
            ];
            frame.polygon(&outline, FIRE.at(step));
        }
    }
}

/// Arrowheads that rise on both sides of a body.
fn haste(frame: &mut Canvas, centre: Point, time: f32) {
    for (x, lag) in [(-11.0, 0.0), (11.0, 0.5)] {
        let tip = centre + xy(x, 5.0 - 18.0 * (time + lag).fract());
        for (drop, step) in [(0.0, 4), (3.0, 3)] {
            for side in [-2.0, 2.0] {
                frame.line(
                    tip + xy(0.0, drop),
                    tip + xy(side, drop + 2.0),
                    HEX.at(step),
                );
            }
        }
    }
    frame.rim(HEX.at(0));
}

/// A ring that closes on a swelling core.
fn fuse(frame: &mut Canvas, centre: Point, time: f32) {
    frame.ring(centre, 32.0, 1.0, with_alpha(BLOOD.at(3), 170));
    frame.ring(centre, 32.0 - 24.0 * time, 1.5, FIRE.at(2));
    frame.orb(centre, 3.0 + 6.0 * time, FIRE);
}

/// Wings on both sides of an enemy's weapon icon.
fn crest(frame: &mut Canvas, centre: Point, _: f32) {
    for side in [-1.0, 1.0] {
        for (feather, step) in [(2.0, 2), (1.0, 3), (0.0, 4)] {
            let at = |x: f32, y: f32| centre + xy(side * x, y + 3.0 * feather);
            let outline = [
                at(5.0, -3.0),
                at(15.0 - 2.0 * feather, -8.0),
                at(12.0 - 2.0 * feather, -2.0),
                at(5.0, 1.0),
            ];
            frame.polygon(&outline, GOLD.at(step));
        }
    }
    frame.rim(INK);
}

fn ward_corner(index: i32) -> Point {
    let out = heading(30.0 + 60.0 * index as f32);
    xy(out.x * 21.0, out.y * 22.0)
}

/// It has corners, so that it is not mistaken for a hero's bubble.
fn ward(frame: &mut Canvas, centre: Point, time: f32) {
    let corners = [0, 1, 2, 3, 4, 5].map(|index| centre + ward_corner(index));
    frame.polygon(&corners, with_alpha(GOLD.at(3), 44));
    for side in 0..6 {
        let gleam = sin(side as f32 * 60.0 - time * 360.0) > 0.4;
        let (from, to) = (corners[side], corners[(side + 1) % 6]);
        frame.line(from, to, GOLD.at(3 + i32::from(gleam)));
        let inner = with_alpha(GOLD.at(2), if gleam { 220 } else { 110 });
        frame.line(from.toward(centre, 0.06), to.toward(centre, 0.06), inner);
    }
}

fn ward_shards(frame: &mut Canvas, centre: Point, time: f32) {
    for shard in 0..12 {
        let out = heading(30.0 * shard as f32);
        let at = centre + out * (17.0 + 13.0 * time * (0.5 + 0.5 * random(shard, 0, 3)));
        let corner = |turn: f32| {
            at + heading(turn + 70.0 * shard as f32 + 240.0 * time) * (5.0 * (1.0 - time))
        };
        frame.polygon(&[0.0, 150.0, 220.0].map(corner), GOLD.at(3 + shard % 2));
    }
}

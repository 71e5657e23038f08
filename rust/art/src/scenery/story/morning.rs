//! Draws sunrise over the valley, from the door of the dungeons.

use super::HEIGHT;
use crate::draw::{Canvas, Point, band, clouds, random, sin, xy};
use crate::palette::{BONE, Color, GOLD, INK, MOSS, PRISM, Ramp, STONE, with_alpha};
use crate::scenery::heavens::streaks;
use crate::scenery::picture;
use crate::scenery::stonework::{ashlar, inside_arch};

const SUN: Point = xy(352.0, 104.0);
const DAWN: Ramp = Ramp(&[
    0x3a5aa8, 0x5a7cc4, 0x869cd8, 0xb8aed8, 0xe8b4c0, 0xf7c59a, 0xfcdf9c, 0xfff2a8, 0xfffbe8,
]);
/// The farthest ridge first: its base, its height and its colours.
const RIDGES: [(f32, f32, Ramp); 4] = [
    (134.0, 44.0, Ramp(&[0x8c84bc, 0xb49cc4, 0xe8b4c0])),
    (146.0, 28.0, Ramp(&[0x5f7798, 0x7c94b0, 0xb8b4b8])),
    (162.0, 24.0, Ramp(&[0x3f7468, 0x62997a, 0xa6bc8a])),
    (180.0, 22.0, Ramp(&[0x366a45, 0x62994f, 0xa6cc6a])),
];
const THRESHOLD: f32 = 176.0;

pub fn layers() -> Vec<(&'static str, Canvas)> {
    vec![
        ("dawn", picture(HEIGHT, |x, y, at| Some(sky(x, y, at)))),
        (
            "dawn_clouds",
            streaks(110, (52.0, 52.0), 61, [DAWN.at(8), DAWN.at(5), DAWN.at(4)]),
        ),
        ("rays", picture(HEIGHT, ray)),
        ("valley", valley()),
        (
            "door",
            picture(HEIGHT, |x, y, at| {
                meadow(x, y, at).or_else(|| door(x, y, at))
            }),
        ),
        ("flowers", flowers()),
    ]
}

fn sky(x: i32, y: i32, at: Point) -> Color {
    let from_sun = (at - SUN).length() - 20.0;
    let glow = (1.0 - from_sun / 170.0).max(0.0);
    let tone =
        (at.y / 26.0 + glow * glow * 3.4 + clouds(at.x / 60.0, at.y / 6.0, 99, 62) * 0.4).min(7.0);
    DAWN.at(if from_sun < 0.0 { 8 } else { band(tone, x, y) })
}

fn ray(x: i32, y: i32, at: Point) -> Option<Color> {
    let offset = at - SUN;
    let step = band(
        sin(offset.angle() * 13.0) * (2.6 - offset.length() / 90.0).max(0.0),
        x,
        y,
    );
    (step > 0).then(|| with_alpha(BONE.at(4), step as u8 * 20))
}

fn ridge(index: usize, x: f32) -> f32 {
    let (base, height, _) = RIDGES[index];
    let seed = 63 + index as i32;
    let rough = clouds(x / 11.0, 0.0, 99, seed) * 0.24 / (1 + index) as f32;
    // The hills part for the sun.
    let gap = ((x - SUN.x).abs() / 110.0 + 0.35).min(1.0);
    base - height * (clouds(x / 52.0, 0.0, 99, seed) + rough) * gap - 8.0
}

fn valley() -> Canvas {
    let mut valley = picture(HEIGHT, |x, y, at| {
        let index = (0..RIDGES.len())
            .rev()
            .find(|&index| at.y > ridge(index, at.x))?;
        let depth = at.y - ridge(index, at.x);
        let below = at.y - 132.0;
        let bank = (at.x - SUN.x - sin(below * 11.0) * below * 0.7).abs() - below * 0.42;
        if bank < 0.0 && index > 0 {
            return Some(DAWN.at(if random(x / 5, y, 67) > 0.3 + below / 90.0 {
                8
            } else {
                6 - (below / 14.0) as i32
            }));
        }
        let fields = clouds(at.x / 26.0, at.y / 4.0, 99, 68);
        let tone = if depth < 1.0 {
            2.0
        } else {
            fields * 0.9 + depth / 30.0
        };
        Some(RIDGES[index].2.at(band(tone, x, y)))
    });
    for tree in 0..46 {
        let (index, x) = (2 + tree as usize % 2, 90.0 + random(tree, 0, 69) * 390.0);
        if (x - SUN.x).abs() > 44.0 {
            let foot = xy(x, ridge(index, x) + 2.0 + random(tree, 1, 69) * 5.0);
            let size = index as f32 + random(tree, 2, 69);
            let top = foot - xy(0.0, size * 3.4);
            valley.polygon(
                &[foot - xy(size, 0.0), top, foot + xy(size, 0.0)],
                MOSS.at(4 - index as i32),
            );
            valley.line(top + xy(0.0, 2.0), foot + xy(size - 1.0, -1.0), MOSS.at(3));
        }
    }
    valley
}

fn turf(x: f32) -> f32 {
    let past = (x - 230.0).max(0.0);
    THRESHOLD
        + (past * past / 500.0).min(14.0)
        + clouds(x / 30.0, 0.0, 99, 70) * (past / 20.0).min(5.0)
}

fn meadow(x: i32, y: i32, at: Point) -> Option<Color> {
    let depth = at.y - turf(at.x);
    if at.x < 112.0 + depth * 3.0 + random(y / 3, 0, 71) * 14.0 {
        let tone = if depth < 1.0 {
            6.0
        } else {
            2.4 + at.x / 90.0 - depth / 12.0 + ashlar(x, y, 20, 6) * 1.5
        };
        return (depth > 0.0).then(|| STONE.at(band(tone, x, y)));
    }
    let tone = 3.7 - depth / 7.0 + clouds(at.x / 2.0, at.y / 5.0, 999, 72) * 0.9;
    (depth > -random(x, 0, 73) * 3.0).then(|| MOSS.at(band(tone.max(1.0), x, y)))
}

fn door(x: i32, y: i32, at: Point) -> Option<Color> {
    let edge = 104.0 - ((110 - y).max(0) / 10) as f32 * 4.0 + random(y / 10, 0, 74) * 7.0;
    let inside = inside_arch(at - xy(44.0, 112.0), 33.0);
    let ivy = clouds(at.x / 13.0, at.y / 22.0, 99, 75) + random(x / 2, y / 2, 76) * 0.3
        - (edge - at.x).abs() / 110.0;
    if ivy > 0.7 && at.x < edge + 3.0 && inside < 2.0 {
        return Some(MOSS.at(1 + (random(x / 2, y / 2, 77) * 2.4 + at.x / 100.0) as i32));
    }
    if inside > 0.0 {
        // The last steps, climbing out of the dark.
        let step = ((at.x - 12.0) / 14.0).floor();
        let is_tread = (0.0..1.0).contains(&(at.y - THRESHOLD + 1.0));
        return Some(if is_tread {
            STONE.at(step as i32)
        } else if inside < 5.0 && at.x < 44.0 {
            STONE.at(2)
        } else {
            INK
        });
    }
    let tone = if inside > -10.0 {
        [6.0, 5.0, 4.0, 2.0, 5.0, 5.0, 4.0, 4.0, 4.0, 1.0][-inside as usize]
    } else if at.x > edge - 2.0 {
        return (at.x < edge).then(|| GOLD.at(3));
    } else {
        2.6 + at.x / 48.0 + ashlar(x, y, 20, 10) * 1.6
    };
    Some(STONE.at(band(tone, x, y)))
}

/// Every one of Hue's colours, back where it belongs.
fn flowers() -> Canvas {
    let mut flowers = Canvas::new(crate::scenery::WIDTH, HEIGHT);
    for flower in 0..70 {
        let x = 150.0 + random(flower, 0, 78) * 330.0;
        let foot = xy(x, turf(x) + 3.0 + random(flower, 1, 78) * 17.0);
        let head = foot - xy(0.0, 3.0 + random(flower, 2, 78) * 4.0);
        let (x, y) = head.pixel();
        let petal = PRISM[flower as usize % 6].at(3 - i32::from(flower % 6 == 1));
        flowers.line(foot, head, MOSS.at(3));
        flowers.rect(x - 1, y, 3, 1, petal);
        flowers.rect(x, y - 1, 1, 3, petal);
        flowers.set(x, y, GOLD.at(4));
    }
    flowers
}

//! One solid block: bricks that fade with depth, under a lit coping stone.

use super::{Neighbours, TILE};
use crate::draw::{Canvas, random, stamp};
use crate::palette::{CLEAR, Crypt, INK};

/// The top row and height of each course of bricks.
const COURSES: [(i32, i32); 3] = [(0, 6), (6, 5), (11, 5)];
const SKULL: &str = ".00000. 0233330 2333333 2003003 2003003 0230330 0023200 .02020.";
const LONG_BONE: &str = "33.....33 .2333332. 22.....22";

pub fn has_relic(variant: i32) -> bool {
    variant >= 10
}

pub fn block(crypt: &Crypt, joins: Neighbours, variant: i32) -> Canvas {
    let seed = i32::from(joins.0) * 16 + variant;
    let mut tile = Canvas::from_fn(TILE, TILE, |x, y| {
        let step = if joins.is_open(0, -1) && y < 6 {
            coping(x, y, seed)
        } else {
            brick(joins, x, y, seed)
        };
        crypt.masonry.at(step)
    });
    if has_relic(variant) {
        let relic = if variant == 10 { SKULL } else { LONG_BONE };
        tile.paste(&stamp(relic, &[crypt.masonry]), 4, 7);
    }
    if joins.is_open(0, -1) && variant % 8 == 1 {
        moss(&mut tile, crypt, seed);
    }
    edges(&mut tile, crypt, joins);
    tile
}

/// Pixels from a point to the nearest open air, or a whole tile if there is none.
fn depth(joins: Neighbours, x: i32, y: i32) -> i32 {
    let gap = |cell: i32, position: i32| match cell {
        -1 => position,
        1 => TILE - 1 - position,
        _ => 0,
    };
    joins
        .open_cells()
        .map(|(column, row)| gap(column, x).max(gap(row, y)))
        .min()
        .unwrap_or(TILE)
}

fn coping(x: i32, y: i32, seed: i32) -> i32 {
    let joint = x == 15 || (seed % 3 == 0 && x == 5 + seed % 5);
    let worn = random(x / 2, y, seed) < 0.22;
    match y {
        0 => 7 - i32::from(joint),
        5 => 1,
        _ if joint => 3,
        1 => 6,
        2 => 5 + i32::from(worn),
        3 => 5 - i32::from(worn),
        _ => 4,
    }
}

fn brick(joins: Neighbours, x: i32, y: i32, seed: i32) -> i32 {
    let course = COURSES.iter().rposition(|&(top, _)| y >= top).unwrap_or(0);
    let (top, height) = COURSES[course];
    let shift = (random(course as i32, 0, seed) * 3.0) as i32;
    // Middle bricks run on into the next tile, which hides the grid.
    let joints = if course == 1 {
        [2 + shift, 11 + shift]
    } else {
        [6 + shift, 15]
    };
    let index = joints.iter().filter(|&&joint| x > joint).count() as i32;
    let shared = course == 1 && index != 1;
    let luck = if shared {
        0.5
    } else {
        random(index, course as i32, seed + 1)
    };
    // One tone to a brick keeps large masses calm.
    let middle = match (index, shared) {
        (0, true) => 0,
        (_, true) => TILE - 1,
        (0, _) => joints[0] / 2,
        _ => (joints[0] + joints[1]) / 2,
    };
    let buried = depth(joins, middle, top + height / 2) as f32 + luck * 5.0;
    let face = match buried {
        ..9.0 => 4,
        ..14.5 => 3,
        ..16.3 => 2,
        _ => 1,
    };
    if joints.contains(&x) || y == top + height - 1 {
        return if face > 2 { face - 2 } else { face - 1 };
    }
    let bevel = y == top && face > 2 && random(x / 3, y, seed) < 0.7;
    let pit = face > 2 && random(x, y, seed + 2) < 0.08;
    face + i32::from(bevel) - i32::from(pit)
}

fn moss(tile: &mut Canvas, crypt: &Crypt, seed: i32) {
    let start = (random(0, 8, seed) * 5.0) as i32;
    for x in start..start + 11 {
        let luck = random(x / 2, 7, seed) * random(x, 9, seed);
        let length = if x == start || x == start + 10 {
            0
        } else {
            1 + (luck * 13.0) as i32
        };
        for y in 0..=length {
            let step = match y {
                0 => 4,
                1 => 3,
                _ if y == length => 1,
                _ => 2,
            };
            tile.set(x, y, crypt.growth.at(step));
        }
    }
}

fn edges(tile: &mut Canvas, crypt: &Crypt, joins: Neighbours) {
    let last = TILE - 1;
    for (side, x, step) in [(-1, 0, 5), (1, last, 5)] {
        if !joins.is_open(side, 0) {
            continue;
        }
        for y in 0..TILE {
            let mortar = COURSES.iter().any(|&(top, height)| y == top + height - 1);
            let coping = joins.is_open(0, -1) && y < 5;
            tile.set(
                x,
                y,
                crypt
                    .masonry
                    .at(if mortar { 2 } else { step + i32::from(coping) }),
            );
        }
    }
    if joins.is_open(0, 1) {
        tile.rect(0, last, TILE, 1, INK);
        for (side, x) in [(-1, 0), (1, last)] {
            if joins.is_open(side, 0) {
                tile.set(x, last, CLEAR);
                tile.set(x, last - 1, INK);
            }
        }
    }
}

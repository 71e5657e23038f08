//! Draws one solid block: stones that fade with depth, under a lit coping.

use super::bond::Bond;
use super::{Neighbours, Style, TILE};
use crate::draw::{Canvas, random};
use crate::palette::{CLEAR, INK};

const FIRST_RELIC: i32 = 10;

pub fn has_relic(variant: i32) -> bool {
    variant >= FIRST_RELIC
}

pub fn block(style: &Style, joins: Neighbours, variant: i32) -> Canvas {
    let seed = i32::from(joins.0) * 16 + variant;
    let bond = Bond::read(style.bonds[variant as usize % style.bonds.len()]);
    let mut tile = Canvas::from_fn(TILE, TILE, |x, y| {
        style.masonry.at(tone(&bond, joins, x, y, seed))
    });
    if has_relic(variant) {
        tile.paste(
            &style.stamp(style.relics[(variant - FIRST_RELIC) as usize]),
            4,
            7,
        );
    }
    edges(&mut tile, style, &bond, joins);
    if joins.is_open(0, -1) {
        coping(&mut tile, style, seed);
        if variant % 8 == 1 {
            overgrow(&mut tile, style, seed);
        }
    }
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

fn tone(bond: &Bond, joins: Neighbours, x: i32, y: i32, seed: i32) -> i32 {
    // One tone to a stone keeps large masses calm.
    let stone = bond.stone_at(x, y);
    let (middle, luck) = stone.map_or(((x, y), 0.5), |stone| (stone.middle, stone.luck(seed)));
    let face = match depth(joins, middle.0, middle.1) as f32 + luck * 5.0 {
        ..9.5 => 4,
        ..15.0 => 3,
        ..17.0 => 2,
        _ => 1,
    };
    if stone.is_none() {
        return (face - 2).max(0);
    }
    let bevel = face > 2 && bond.is_mortar(x, y - 1) && random(x / 3, y, seed) < 0.75;
    let pit = face > 2 && random(x, y, seed + 2) < 0.07;
    face + i32::from(bevel || bond.is_stud(x, y)) - i32::from(pit)
}

fn coping(tile: &mut Canvas, style: &Style, seed: i32) {
    let coping = style.stamp(style.coping);
    for (x, y, color) in coping.drawn_pixels() {
        let is_worn = (1..4).contains(&y) && random(x / 2, y, seed) < 0.18;
        let below = coping.get(x, y + 1);
        tile.set(
            x,
            y,
            if is_worn && below != CLEAR {
                below
            } else {
                color
            },
        );
    }
}

fn overgrow(tile: &mut Canvas, style: &Style, seed: i32) {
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
            tile.set(x, y, style.growth.at(step));
        }
    }
}

fn edges(tile: &mut Canvas, style: &Style, bond: &Bond, joins: Neighbours) {
    let last = TILE - 1;
    for (side, x) in [(-1, 0), (1, last)] {
        for y in (0..TILE).filter(|_| joins.is_open(side, 0)) {
            let is_joint = (0..3).all(|inward| bond.is_mortar(x - side * inward, y));
            tile.set(x, y, style.masonry.at(if is_joint { 3 } else { 5 }));
        }
    }
    if joins.is_open(0, 1) {
        tile.rect(0, last - 1, TILE, 1, style.masonry.at(4));
        tile.rect(0, last, TILE, 1, INK);
        for (side, x) in [(-1, 0), (1, last)] {
            if joins.is_open(side, 0) {
                tile.set(x, last, CLEAR);
                tile.set(x, last - 1, INK);
            }
        }
    }
}

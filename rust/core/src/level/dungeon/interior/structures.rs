//! Puts the balconies, floors, blocks and bridges of a style into a room.

use super::canvas::Canvas;
use super::{Brief, Style};
use crate::level::dungeon::TileRect;
use crate::level::dungeon::scale::FLOOR_ROWS;
use crate::level::{Cell, Tile};
use crate::random::Random;

pub(super) fn add(canvas: &mut Canvas, brief: &Brief, random: &mut Random) {
    let is_tall = brief.height > 4 * canvas.scale.storey() + FLOOR_ROWS + 2;
    match brief.style {
        Style::Hall => tiers(canvas, is_tall, random),
        Style::Chapel if is_tall || random.chance(0.7) => tiers(canvas, is_tall, random),
        Style::Cavern if is_tall => {
            rough_walls(canvas, random);
            islands(canvas, 0.6, random);
        }
        Style::Cavern => islands(canvas, 0.3, random),
        Style::Islands => islands(canvas, 1.0, random),
        Style::Galleries => galleries(canvas, random),
        Style::Shaft => shaft(canvas, random),
        Style::Ring => ring(canvas, random),
        Style::Bridge => bridge(canvas, random),
        Style::Catacomb => tombs(canvas, random),
        Style::Chapel | Style::Terraces | Style::Pillars => {}
    }
}

/// The rows of the floors above the ground, `spacing` apart, from the bottom up.
fn levels(canvas: &Canvas, spacing: i32) -> Vec<i32> {
    let rows = canvas.scale.door_rows() + 1..=canvas.tiles.height - FLOOR_ROWS - spacing;
    rows.rev().step_by(spacing as usize).collect()
}

/// Rows of platforms that are the same on both sides. Each row is one step to the side from the one
/// below, so together they make diamonds.
fn tiers(canvas: &mut Canvas, is_tall: bool, random: &mut Random) {
    let (scale, width) = (canvas.scale, canvas.tiles.width);
    let pitch = scale.foothold + random.between(3, (width / 4).clamp(4, 10));
    let places = ((width + pitch) / (2 * pitch)).max(1);
    // After how many places the pattern turns back. A low jump has many rows, and so few in each.
    let turn = random
        .between(1 + i32::from(scale.rise < 3 || is_tall), 2)
        .min(places);
    let length = (width / (2 * places) - random.between(1, scale.rising_gap.clamp(1, 2)))
        .max(scale.foothold + 1);
    let rows = levels(
        canvas,
        if scale.rise == 1 {
            scale.body_rows + 2
        } else {
            scale.rise
        },
    );
    let count = if is_tall {
        rows.len() as i32
    } else {
        random.between(2, rows.len() as i32)
    };
    let has_balconies = random.chance(0.6);
    for (number, y) in (0..count).zip(rows) {
        let phase = number % (2 * turn);
        let fits = |place: &i32| [phase, 2 * turn - phase].contains(&(place % (2 * turn)));
        for place in (0..=places).filter(fits) {
            let middle = place * width / (2 * places);
            let (left, right) = (
                middle - length / 2,
                middle + (length + 1) / 2 + i32::from(place == 0),
            );
            if place == 0 && has_balconies && number > 0 {
                [true, false]
                    .into_iter()
                    .for_each(|it| canvas.put_balcony(it, right + 1, y));
            } else {
                canvas.put_platform(left..right, y);
                canvas.put_platform(width - right..width - left, y);
            }
        }
    }
}

/// Low blocks to take cover behind, the same on both sides.
fn tombs(canvas: &mut Canvas, random: &mut Random) {
    let (scale, TileRect { width, height, .. }) = (canvas.scale, canvas.tiles.rect());
    let (length, floor) = (scale.foothold + random.between(0, 1), height - FLOOR_ROWS);
    let first = scale.porch() + random.between(2, 4);
    for left in (first..width / 2 - length - 1).step_by((length + random.between(6, 10)) as usize) {
        for left in [left, width - left - length] {
            let tomb = TileRect::new(left..left + length, floor - 1..floor);
            let is_level = |x| {
                canvas.tiles.at(x, floor) == Tile::Solid
                    && canvas.tiles.at(x, floor - 1) == Tile::Empty
            };
            if tomb.grown(scale.foothold, 0).columns().all(is_level) {
                tomb.cells().for_each(|it| canvas.put_solid(it.x, it.y));
            }
        }
    }
}

fn rough_walls(canvas: &mut Canvas, random: &mut Random) {
    for is_left in [true, false] {
        let (mut y, most) = (0, canvas.scale.porch());
        let mut depth = random.between(1, most);
        while y < canvas.tiles.height {
            let rows = y..y + random.between(2, 4);
            for Cell { x, y } in
                TileRect::new(canvas.beside_wall(is_left, depth), rows.clone()).cells()
            {
                canvas.put_solid(x, y);
            }
            // A wall mostly leans outwards on the way down, as each step inwards makes a ledge.
            depth = match depth {
                1 if random.chance(0.5) => most,
                _ => (depth - 1).max(1),
            };
            y = rows.end;
        }
    }
}

/// Rocks that get narrower downwards. `share` says how many of the possible places get one.
fn islands(canvas: &mut Canvas, share: f64, random: &mut Random) {
    let scale = canvas.scale;
    for level in levels(canvas, scale.storey()) {
        let mut x = random.between(3, 3 + scale.gap);
        while x < canvas.tiles.width {
            let (width, y) = (
                scale.foothold + random.between(2, 7),
                level + random.between(-1, 1),
            );
            let rects = (2..=width / 2)
                .rev()
                .map(|depth| TileRect::new(x..x + width, y..y + depth));
            let rect = rects.into_iter().find(|&it| canvas.has_room_for_block(it));
            let Some(rect) = rect.filter(|_| random.chance(share)) else {
                x += (1.0 / (share * share)) as i32;
                continue;
            };
            let mut columns = rect.columns();
            for y in rect.rows() {
                canvas
                    .tiles
                    .fill(TileRect::new(columns.clone(), y..y + 1), Tile::Solid);
                columns = columns.start + random.between(1, 2)..columns.end - 1;
            }
            x += width + (f64::from(random.between(2, scale.gap)) / share) as i32;
        }
    }
}

fn galleries(canvas: &mut Canvas, random: &mut Random) {
    let (scale, width) = (canvas.scale, canvas.tiles.width);
    let spacing = scale.storey()
        + if canvas.tiles.height > 4 * scale.storey() {
            scale.rise
        } else {
            0
        };
    let (opening, first) = (scale.hole_columns() + scale.foothold, random.between(0, 1));
    let bays = (width / random.between(16, 26)).max(1);
    let is_zigzag = bays == 1 && random.chance(0.5);
    for (number, y) in (first..).zip(levels(canvas, spacing)) {
        // Openings at the walls and between the bays, or else in the middle of each bay.
        let middles = (number % 2..=2 * bays)
            .step_by(2)
            .map(|it| it * width / (2 * bays));
        let middles: Vec<_> = match is_zigzag {
            true => vec![number % 2 * width],
            false => middles.collect(),
        };
        let half = opening / 2;
        let starts: Vec<_> = middles
            .iter()
            .map(|it| (it - half).clamp(1, width - 1 - opening))
            .collect();
        let is_floor = |x: i32| !starts.iter().any(|&it| (it..it + opening).contains(&x));
        let pier = random.between(5, 8);
        for x in (1..width - 1).filter(|&x| is_floor(x)) {
            canvas.put_solid(x, y);
            let is_inside = is_floor(x - 2) && is_floor(x + 2);
            if is_inside && x.min(width - 1 - x) % pier == 0 && spacing > scale.body_rows + 3 {
                canvas.put_solid(x, y + 1);
            }
        }
    }
}

fn shaft(canvas: &mut Canvas, random: &mut Random) {
    let (scale, width) = (canvas.scale, canvas.tiles.width);
    let thickness = random.between(1, scale.porch());
    for is_left in [true, false] {
        let wall = TileRect::new(
            canvas.beside_wall(is_left, thickness),
            0..canvas.tiles.height,
        );
        wall.cells().for_each(|it| canvas.put_solid(it.x, it.y));
    }
    let first = random.between(0, 1);
    for (number, y) in (first..).zip(levels(canvas, scale.storey())) {
        let length = width / 2 - random.between(0, 3);
        canvas.put_balcony(number % 2 == 0, length, y);
    }
}

/// One block in the middle, or one in each half or quarter of a large room.
fn ring(canvas: &mut Canvas, random: &mut Random) {
    let (scale, TileRect { width, height, .. }) = (canvas.scale, canvas.tiles.rect());
    let side = scale.porch() + 2 + random.between(0, 2);
    let count = if width > 9 * scale.porch() {
        random.between(2, width / 20)
    } else {
        1
    };
    let pitch = (width - side) / count;
    let gap = scale.storey() - 1;
    let rows = 1 + gap.max(scale.body_rows + 3)..height - FLOOR_ROWS - gap;
    for number in 0..count {
        let columns = side + number * pitch..(number + 1) * pitch;
        let block = TileRect::new(columns, rows.start.min(rows.end - 2)..rows.end);
        let corner = (block.height.min(block.width) / 3).min(random.between(1, 4));
        // A tall block has a passage through it.
        let passage = block.y + (block.height - gap) / 2..block.y + (block.height + gap) / 2;
        for Cell { x, y } in block.cells() {
            let from_corner = (x - block.x).min(block.right() - 1 - x) + (block.bottom() - 1 - y);
            if from_corner >= corner && !(block.height > 3 * gap && passage.contains(&y)) {
                canvas.put_solid(x, y);
            }
        }
    }
}

/// Spans of platform at the height of the banks, with piers under some of them.
fn bridge(canvas: &mut Canvas, random: &mut Random) {
    let (scale, width) = (canvas.scale, canvas.tiles.width);
    let y = canvas.tiles.height - FLOOR_ROWS - scale.pit_depth();
    let mut x = scale.porch() + 1 + random.between(0, 2);
    while x < width - scale.porch() {
        let length = scale.foothold + random.between(1, 4);
        let row = y - if random.chance(0.3) {
            random.between(1, scale.rise)
        } else {
            0
        };
        canvas.put_platform(x..x + length, row);
        let middle = x + length / 2;
        if length > 3 && random.chance(0.8) && canvas.tiles.at(middle, row) == Tile::Platform {
            (row..canvas.tiles.height - 1).for_each(|y| canvas.put_solid(middle, y));
        }
        x += length + random.between(2, scale.gap - 1).min(scale.gap);
    }
}

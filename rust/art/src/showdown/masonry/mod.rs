//! Draws Sky Is Falling's masonry: pale, warm stone that stands out against the Belfry's night.

mod reliefs;

use crate::asset::Asset;
use crate::draw::{Canvas, band, clouds, random};
use crate::palette::{CLEAR, INK, Ramp};
use reliefs::Relief;

const STONE: Ramp = Ramp(&[
    0x1e1624, 0x443341, 0x6a5558, 0x93796c, 0xbba88f, 0xe3d8b8, 0xfffbe8,
]);
const WIDTH: i32 = 32;
/// A sheet has a column for each carving, and a row for each of these shares of cracks.
const RUIN: [f32; 3] = [0.0, 0.5, 1.0];

pub fn assets() -> Vec<Asset> {
    let blocks: [Relief; 3] = [reliefs::skull, reliefs::quatrefoil, reliefs::hourglass];
    let pillars: [Relief; 3] = [reliefs::fluted, reliefs::mourner, reliefs::twisted];
    vec![
        Asset::image("showdown/sky_is_falling/blocks", sheet(&blocks, 32)),
        Asset::image("showdown/sky_is_falling/pillars", sheet(&pillars, 80)),
    ]
}

fn sheet(reliefs: &[Relief], height: i32) -> Canvas {
    let mut sheet = Canvas::new(WIDTH * reliefs.len() as i32, height * RUIN.len() as i32);
    for (column, &relief) in (0..).zip(reliefs) {
        for (row, ruin) in (0..).zip(RUIN) {
            let mut piece = carve(relief, height, column);
            crack(&mut piece, ruin, column);
            sheet.paste(&piece.outlined(), column * WIDTH, row * height);
        }
    }
    sheet
}

/// Lights a relief from the upper right, and leaves a pixel all round for the outline.
fn carve(relief: Relief, height: i32, seed: i32) -> Canvas {
    let depth = |x: i32, y: i32| {
        let is_inside = (1..WIDTH - 1).contains(&x) && (1..height - 1).contains(&y);
        is_inside.then(|| relief(x as f32 - 15.5, y as f32))?
    };
    Canvas::from_fn(WIDTH, height, |x, y| {
        let Some(here) = depth(x, y) else {
            return CLEAR;
        };
        let drop = |dx, dy| here - depth(x + dx, y + dy).unwrap_or(here - 1.2);
        let light = drop(1, 0) - drop(-1, 0) + drop(0, -1) - drop(0, 1);
        let stain = clouds(x as f32 / 7.0, y as f32 / 9.0, 64, seed) - 0.5;
        let pit = if random(x, y, seed) < 0.03 { 1.0 } else { 0.0 };
        let tone = 3.7 + here * 0.75 + light.clamp(-2.5, 2.5) * 0.7 + stain * 0.9 - pit;
        STONE.at(band(tone, x, y))
    })
}

fn crack(piece: &mut Canvas, ruin: f32, seed: i32) {
    let count = (ruin * (3.0 + piece.height as f32 / 16.0)) as i32;
    for crack in 0..count {
        let from_left = crack % 2 == 0;
        let mut x = if from_left { 1 } else { WIDTH - 2 };
        let mut y = ((crack as f32 * 0.382 + 0.15).fract() * piece.height as f32) as i32;
        for step in 0..(14.0 + 16.0 * ruin) as i32 {
            if piece.is_drawn(x, y) {
                piece.set(x, y, INK);
                if piece.is_drawn(x, y + 1) {
                    piece.set(x, y + 1, STONE.at(5));
                }
            }
            match (random(crack, step / 2, seed) * 4.0) as i32 {
                0 => y += 1,
                turn => (x, y) = (x + if from_left { 1 } else { -1 }, y + (turn - 2).max(0)),
            }
        }
    }
}

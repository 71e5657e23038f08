//! Draws the halls of the dungeon before the Rootvault, which roots and fungus are pulling down.

use super::backdrop::mushroom;
use super::{BARK, TURF, tiles};
use crate::draw::{Canvas, Point, random, xy};
use crate::palette::{Ramp, with_alpha};
use crate::places::dungeon::fittings::{FLOOR, pier, wall};
use crate::places::dungeon::halls::{PIERS, beside, library, tracery};
use crate::places::wing::Wing;
use crate::scenery::Layer;
use crate::scenery::stonework::blobs;

pub const WING: Wing = Wing {
    name: "rootvault",
    crypt_tiles: tiles::STYLE,
    brick: Ramp(&[
        0x0b0e0c, 0x141a15, 0x242e24, 0x40503a, 0x607450, 0x8c9e6c, 0xc0cc94, 0xf0f6cc,
    ]),
    wall: Ramp(&[
        0x0a0d0b, 0x111511, 0x181e17, 0x20281d, 0x2a3324, 0x353f2c, 0x434e35, 0x586442,
    ]),
    halls: [
        ("breach", breach),
        ("garden", garden),
        ("library", overgrown_library),
    ],
};

/// Lets moss spread over `hall`, and roots hang before it.
fn overgrown(hall: &Canvas, seed: i32) -> Canvas {
    let mut layer = Layer::new();
    layer.wash(|x, y| Some(hall.get(x, y)));
    layer.wash(|x, y| {
        let moss = blobs(x, y, (40, 26), seed) + 0.3 * random(x / 2, y / 2, seed);
        (hall.is_drawn(x, y) && moss > 0.88).then_some(with_alpha(TURF.at(1), 120))
    });
    for root in 0..9 {
        let luck = |which| random(root, which, seed);
        let (top, length) = (
            xy((root as f32 + luck(0)) * 53.0, 0.0),
            70.0 + luck(1) * 150.0,
        );
        let bend = top + xy(luck(2) * 70.0 - 35.0, length * 0.5);
        let tip = top + xy(luck(3) * 50.0 - 25.0, length);
        layer.curve(BARK, [top, bend, tip], (length / 28.0, 0.8), 3.5);
    }
    layer.finish()
}

fn breach() -> Canvas {
    let hole = |at: Point| {
        let (x, y) = at.pixel();
        let broken = random((x + y / 10 % 2 * 12) / 24, y / 10, 8) * 22.0;
        62.0 + broken - xy((at.x - 240.0) * 0.62, at.y - 128.0).length()
    };
    // Torn masonry has no mouldings.
    let mut layer = wall(|at| if hole(at) > 0.0 { 1.0 } else { -20.0 });
    for x in [18.0, 462.0] {
        pier(&mut layer, x);
    }
    for side in [-1.0, 1.0] {
        let at = |across: f32, y: f32| xy(240.0 + side * across, y);
        let trunk = [at(90.0, 0.0), at(190.0, 110.0), at(130.0, FLOOR)];
        layer.curve(BARK, trunk, (9.0, 14.0), 3.5);
    }
    overgrown(&layer.finish(), 1)
}

fn garden() -> Canvas {
    let mut layer = wall(|at| tracery(beside(at, &[92.0, 388.0]), 116.0, 46.0, 196.0));
    for x in PIERS {
        pier(&mut layer, x);
    }
    mushroom(&mut layer, xy(232.0, 112.0), 40.0, 10.0);
    mushroom(&mut layer, xy(276.0, 176.0), 19.0, -8.0);
    overgrown(&layer.finish(), 2)
}

fn overgrown_library() -> Canvas {
    overgrown(&library(), 3)
}

//! Draws the halls of the dungeon before the Belfry, with its bells and its clock.

use super::backdrop::{bell, timber};
use super::{BRONZE, tiles};
use crate::draw::{Canvas, heading, xy};
use crate::palette::Ramp;
use crate::places::dungeon::fittings::{FLOOR, lancet, tapestry, wall};
use crate::places::dungeon::halls::{PIERS, beside, gallery};
use crate::places::wing::Wing;
use crate::scenery::Layer;

pub const WING: Wing = Wing {
    name: "belfry",
    crypt_tiles: tiles::STYLE,
    brick: Ramp(&[
        0x0f0e14, 0x1a1820, 0x2e2a30, 0x544c48, 0x7e7260, 0xaa9c7c, 0xd6c8a0, 0xfcf4d8,
    ]),
    wall: Ramp(&[
        0x0a0c15, 0x10131f, 0x171b2a, 0x1f2436, 0x282f43, 0x333b51, 0x414a61, 0x566077,
    ]),
    halls: [("bells", bells), ("clock", clock), ("gallery", gallery)],
};

/// Posts, and the braces that meet between them.
fn frame(layer: &mut Layer, posts: &[f32]) {
    for &x in posts {
        for reach in [-74.0, 74.0] {
            timber(layer, [xy(x, 74.0), xy(x + reach, 0.0)], 3.0);
        }
        timber(layer, [xy(x, 0.0), xy(x, FLOOR)], 6.0);
    }
}

fn bells() -> Canvas {
    let windows = [92.0, 388.0];
    let mut layer = wall(|at| lancet(beside(at, &windows), xy(0.0, 116.0), 32.0, 206.0));
    frame(&mut layer, &PIERS);
    for (x, drop, radius) in [(240, 60, 38.0), (194, 140, 14.0), (286, 152, 14.0)] {
        layer.chain(x, 0, drop, BRONZE.at(2));
        bell(&mut layer, xy(x as f32, drop as f32), radius, 0.0);
    }
    layer.finish()
}

fn clock() -> Canvas {
    let (centre, radius) = (xy(240.0, 116.0), 76.0);
    let mut layer = wall(|at| radius - (at - centre).length());
    layer.shape(BRONZE, centre, xy(radius, radius), |at| {
        let from_hour = ((at.angle() + 15.0).rem_euclid(30.0) - 15.0).abs();
        match radius - at.length() {
            ..0.0 => None,
            ..3.0 | 19.0..22.0 | 69.0.. => Some(2.0),
            6.0..16.0 if from_hour < 2.2 => Some(3.0),
            _ => None,
        }
    });
    for (angle, length) in [(-140.0, 40.0), (-60.0, 62.0)] {
        let hand = [centre, centre + heading(angle) * length];
        layer.bar(BRONZE, hand, 2.5, |_, across| Some(2.5 + across / 2.0));
    }
    frame(&mut layer, &[18.0, 462.0]);
    for x in [92.0, 388.0] {
        tapestry(&mut layer, xy(x, 84.0), 84.0, 2);
    }
    layer.finish()
}

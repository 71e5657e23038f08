//! Draws the halls of the dungeon before the Cistern, with its pumps and sluices.

use super::backdrop::pipe;
use super::{VERDIGRIS, tiles};
use crate::draw::{Canvas, Point, random, xy};
use crate::palette::{Ramp, with_alpha};
use crate::places::dungeon::fittings::{FLOOR, bars, pier, wall};
use crate::places::dungeon::halls::{PIERS, beside, gaol};
use crate::places::wing::Wing;
use crate::scenery::Layer;
use crate::scenery::stonework::{inside_round_arch, rounded};

pub const WING: Wing = Wing {
    name: "cistern",
    crypt_tiles: tiles::STYLE,
    brick: Ramp(&[
        0x080f12, 0x0f1a1e, 0x182e33, 0x28525a, 0x3e7a7c, 0x6ca69c, 0xb0d2b8, 0xeaf8dc,
    ]),
    wall: Ramp(&[
        0x070e13, 0x0b161c, 0x111f27, 0x172932, 0x1f353e, 0x29434a, 0x365457, 0x4a6c68,
    ]),
    halls: [("pumps", pumps), ("sluices", sluices), ("gaol", gaol)],
};

/// Streaks the stone where water has run down it.
fn stain(layer: &mut Layer, is_stone: impl Fn(Point) -> bool) {
    layer.wash(|x, y| {
        let top = 60.0 + random(x / 3, 0, 2) * 420.0;
        let is_wet = y as f32 > top && is_stone(Point::centre_of(x, y));
        is_wet.then_some(with_alpha(VERDIGRIS.at(3), 90))
    });
}

fn pumps() -> Canvas {
    let portholes = [104.0, 376.0];
    let opening = |at: Point| 44.0 - (beside(at, &portholes) - xy(0.0, 104.0)).length();
    let mut layer = wall(opening);
    stain(&mut layer, |at| opening(at) < 0.0);
    for x in portholes {
        bars(&mut layer, xy(x, 104.0), xy(44.0, 44.0), |at| {
            at.length() < 44.0
        });
    }
    for side in [-1.0, 1.0] {
        let at = |across: f32, y: f32| xy(240.0 + side * across, y);
        pipe(
            &mut layer,
            &[at(20.0, 150.0), at(20.0, 30.0), at(240.0, 30.0)],
            6.0,
        );
        let low = [at(30.0, 190.0), at(216.0, 190.0), at(216.0, FLOOR)];
        pipe(&mut layer, &low, 4.0);
    }
    layer.shape(VERDIGRIS, xy(240.0, 172.0), xy(38.0, 68.0), |at| {
        let is_hoop = (at.y + 34.0).rem_euclid(86.0) < 5.0;
        let tone = 2.0 + rounded(at.x / 38.0) + f32::from(is_hoop);
        (inside_round_arch(at + xy(0.0, 30.0), 38.0) > 0.0).then_some(tone)
    });
    layer.shape(VERDIGRIS, xy(240.0, 186.0), xy(20.0, 20.0), |at| {
        let is_spoke = at.x.abs().min(at.y.abs()) < 1.5;
        (at.length() < 20.0 && (at.length() > 16.0 || is_spoke)).then_some(5.0)
    });
    layer.finish()
}

fn sluices() -> Canvas {
    let bays = [92.0, 240.0, 388.0];
    let opening = |at: Point| inside_round_arch(beside(at, &bays) - xy(0.0, 132.0), 50.0);
    let mut layer = wall(opening);
    stain(&mut layer, |at| opening(at) < 0.0);
    for (x, lowered) in bays.into_iter().zip([52.0, 24.0, 76.0]) {
        let middle = xy(x, 82.0 + lowered / 2.0);
        layer.shape(VERDIGRIS, middle, xy(50.0, lowered / 2.0), |at| {
            let is_band = (lowered / 2.0 - at.y) % 22.0 < 4.0;
            let plank = 2.0 - f32::from(at.x.rem_euclid(10.0) < 1.0);
            (opening(at + middle) > 0.0).then_some(if is_band { 3.0 } else { plank })
        });
        for side in [-22, 22] {
            layer.chain(x as i32 + side, 0, 84, VERDIGRIS.at(4));
        }
    }
    for x in PIERS {
        pier(&mut layer, x);
    }
    layer.finish()
}

//! Draws the halls of the dungeon before the Forge, with its kilns and wheels.

use super::backdrop::{gear, girder};
use super::{IRON, SLAG, tiles};
use crate::draw::{Canvas, Point, xy};
use crate::palette::Ramp;
use crate::places::dungeon::AIR;
use crate::places::dungeon::fittings::{FLOOR, bars, wall};
use crate::places::dungeon::halls::{beside, laboratory};
use crate::places::wing::Wing;
use crate::scenery::stonework::{ashlar, inside_round_arch, rounded};

pub const WING: Wing = Wing {
    name: "forge",
    crypt_tiles: tiles::STYLE,
    brick: Ramp(&[
        0x120a0c, 0x1e1012, 0x361a1a, 0x5e2c26, 0x884632, 0xb07050, 0xd8b088, 0xfceccc,
    ]),
    wall: Ramp(&[
        0x0b0a0d, 0x121014, 0x19161b, 0x211c21, 0x2a2428, 0x352d30, 0x433938, 0x584a44,
    ]),
    halls: [
        ("kilns", kilns),
        ("wheels", wheels),
        ("laboratory", laboratory),
    ],
};

fn kilns() -> Canvas {
    let opening = |at: Point| inside_round_arch(at - xy(240.0, 100.0), 46.0).min(190.0 - at.y);
    let mut layer = wall(opening);
    for x in [96.0, 384.0] {
        layer.shape(AIR, xy(x, FLOOR / 2.0), xy(58.0, FLOOR / 2.0), |at| {
            let half = (20.0 + (at.y + 50.0) * 0.6).clamp(20.0, 56.0);
            let bricks = ashlar((at.x + 60.0) as i32, (at.y + 120.0) as i32, 12, 6);
            let tone = 4.0 + rounded(at.x / half) + bricks;
            (at.x.abs() < half + 1.0).then_some(if at.x.abs() < half { tone } else { 0.0 })
        });
        let mouth = xy(x, 190.0);
        let inside = |at: Point| inside_round_arch(at, 26.0).min(26.0 - at.y);
        layer.shape(SLAG, mouth, xy(30.0, 30.0), |at| {
            let heat = (inside(at) / 9.0 + at.y / 20.0).clamp(0.0, 3.0);
            (inside(at) > -3.0).then_some(heat)
        });
        bars(&mut layer, mouth, xy(26.0, 26.0), |at| inside(at) > 0.0);
    }
    for (x, length) in [(172, 150), (308, 120)] {
        layer.chain(x, 0, length, IRON.at(5));
    }
    layer.finish()
}

fn wheels() -> Canvas {
    let slot = |at: Point| inside_round_arch(at - xy(0.0, 110.0), 34.0).min(200.0 - at.y);
    let mut layer = wall(|at| slot(beside(at, &[84.0, 396.0])));
    let wheels = [
        (xy(226.0, 104.0), 58.0, 18.0),
        (xy(294.0, 170.0), 34.0, 11.0),
        (xy(186.0, 182.0), 26.0, 9.0),
    ];
    for (centre, radius, teeth) in wheels {
        let reach = xy(radius + 5.0, radius + 5.0);
        layer.shape(AIR, centre + xy(-3.0, 3.0), reach, |at| {
            gear(at, radius, teeth).map(|_| 0.0)
        });
        layer.shape(IRON, centre, reach, |at| {
            gear(at, radius, teeth).map(|tone| tone + 1.0)
        });
    }
    for x in [14.0, 144.0, 336.0, 466.0] {
        girder(&mut layer, [xy(x, 0.0), xy(x, FLOOR)], 9.0, 3.0);
    }
    layer.finish()
}

//! Draws the halls of the dungeon before the Ossuary, where the dead are stacked in the walls.

use super::backdrop::small_skull;
use super::{IVORY, tiles};
use crate::draw::{Canvas, Point, random, xy};
use crate::palette::Ramp;
use crate::places::dungeon::AIR;
use crate::places::dungeon::fittings::{FLOOR, lancet, niche, pier, tapestry, wall};
use crate::places::dungeon::halls::{PIERS, beside, chapel, tracery};
use crate::places::wing::Wing;
use crate::scenery::Layer;
use crate::scenery::stonework::{inside_foil, inside_round_arch};

pub const WING: Wing = Wing {
    name: "ossuary",
    crypt_tiles: tiles::STYLE,
    brick: Ramp(&[
        0x0e0b14, 0x18131f, 0x2a2438, 0x48405c, 0x6a607e, 0x968ca2, 0xcabfb4, 0xf8eed4,
    ]),
    wall: Ramp(&[
        0x0e0a15, 0x16101e, 0x201728, 0x2a1f33, 0x36293e, 0x43344a, 0x534258, 0x6a586a,
    ]),
    halls: [("charnel", charnel), ("tombs", tombs), ("chapel", chapel)],
};

/// Stacks skulls wherever `has_room` says, which gets the offset from `centre`.
fn skulls(layer: &mut Layer, centre: Point, reach: Point, has_room: impl Fn(Point) -> bool) {
    layer.shape(IVORY, centre, reach, |at| {
        let (x, y) = (at + centre).pixel();
        let x = x + y / 8 % 2 * 4;
        let luck = random(x / 8, y / 8, 3);
        let tone = small_skull(x, y % 8).filter(|_| has_room(at) && luck > 0.08)?;
        Some(tone + (luck * 2.4).floor())
    });
}

fn charnel() -> Canvas {
    let mut layer = wall(|at| tracery(at - xy(240.0, 0.0), 116.0, 50.0, 210.0));
    for x in [92.0, 388.0] {
        let springing = xy(x, 116.0);
        niche(&mut layer, springing, 46.0);
        skulls(&mut layer, springing, xy(46.0, 124.0), |at| {
            lancet(at + springing, springing, 46.0, FLOOR) > 1.0
        });
    }
    for x in PIERS {
        pier(&mut layer, x);
    }
    layer.finish()
}

fn tombs() -> Canvas {
    let bays = [92.0, 240.0, 388.0];
    let mut layer = wall(|at| inside_foil(beside(at, &bays) - xy(0.0, 78.0), 34.0, 4.0));
    for (column, x) in (0..).zip(bays.into_iter().flat_map(|x| [x - 29.0, x + 29.0])) {
        for row in 0..3 {
            let centre = xy(x, 152.0 + row as f32 * 32.0);
            let inside = |at: Point| inside_round_arch(xy(at.x / 1.6, at.y), 13.0).min(8.0 - at.y);
            layer.shape(AIR, centre, xy(26.0, 17.0), |at| match inside(at) {
                0.0.. => Some(0.0),
                -2.0.. => Some(5.0),
                _ => None,
            });
            let heap = 8.0 + (random(column, row, 1) * 3.0).floor() * 6.0;
            skulls(&mut layer, centre, xy(heap, 8.0), |at| inside(at) > 0.0);
        }
    }
    for x in PIERS {
        pier(&mut layer, x);
    }
    for x in [166.0, 314.0] {
        tapestry(&mut layer, xy(x, 106.0), 62.0, 0);
    }
    layer.finish()
}

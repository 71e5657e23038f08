//! Draws the back wall of each kind of room. The game's `RoomLook` resources say where each gives
//! light.

use super::fittings::{
    FLOOR, balustrade, bars, books, cell, flask, glazing, jars, lancet, niche, pier, rose, shelves,
    tapestry, vat, wall,
};
use super::{AIR, DYES};
use crate::asset::Asset;
use crate::draw::{Canvas, Point, xy};
use crate::palette::with_alpha;
use crate::props::statue;
use crate::scenery::Layer;
use crate::scenery::stonework::{inside_foil, inside_round_arch};

/// Where the piers of a hall of three bays stand.
pub const PIERS: [f32; 4] = [18.0, 166.0, 314.0, 462.0];

pub fn assets() -> [Asset; 5] {
    [
        ("gallery", gallery()),
        ("library", library()),
        ("gaol", gaol()),
        ("laboratory", laboratory()),
        ("chapel", chapel()),
    ]
    .map(|(name, hall)| Asset::image(&format!("backgrounds/halls/{name}"), dusty(&hall)))
}

/// Dulls glass and books, so that they do not compete with whoever fights before them.
pub fn dusty(hall: &Canvas) -> Canvas {
    let mut layer = Layer::new();
    layer.wash(|x, y| Some(hall.get(x, y)));
    layer.wash(|x, y| hall.is_drawn(x, y).then_some(with_alpha(AIR.at(2), 64)));
    layer.finish()
}

/// The offset from the nearest of some columns.
pub fn beside(at: Point, columns: &[f32]) -> Point {
    let offsets = columns.iter().map(|x| at.x - x);
    let nearest = offsets.min_by(|a, b| a.abs().total_cmp(&b.abs()));
    xy(nearest.unwrap_or(at.x), at.y)
}

/// Two lancets under a quatrefoil, about x = 0.
pub fn tracery(at: Point, springing: f32, half_width: f32, sill: f32) -> f32 {
    let light = xy(half_width / 2.0 + 1.0, springing);
    let eye = at - xy(0.0, springing - half_width * 1.02);
    lancet(xy(at.x.abs(), at.y), light, half_width / 2.0 - 2.0, sill).max(inside_foil(
        eye,
        half_width * 0.4,
        4.0,
    ))
}

pub fn gallery() -> Canvas {
    let bays = [92.0, 240.0, 388.0];
    let mut layer = wall(|at| lancet(beside(at, &bays), xy(0.0, 122.0), 52.0, FLOOR));
    for x in bays {
        balustrade(&mut layer, x, 52.0);
    }
    for x in PIERS {
        pier(&mut layer, x);
    }
    for x in [166.0, 314.0] {
        tapestry(&mut layer, xy(x, 106.0), 62.0, 0);
    }
    layer.finish()
}

pub fn library() -> Canvas {
    let mut layer = wall(|at| tracery(at - xy(240.0, 0.0), 116.0, 52.0, 204.0));
    for x in [38.0, 118.0, 362.0, 442.0] {
        shelves(&mut layer, xy(x, 102.0), 31.0, books);
    }
    // In shadow, or the shelves would pass for platforms.
    layer.wash(|x, y| {
        let at = beside(
            xy(x as f32 + 0.5, y as f32 + 0.5),
            &[38.0, 118.0, 362.0, 442.0],
        );
        (lancet(at, xy(0.0, 102.0), 31.0, FLOOR) > 0.0).then_some(with_alpha(AIR.at(0), 110))
    });
    for x in [168.0, 312.0] {
        pier(&mut layer, x);
    }
    for x in [372.0, 384.0] {
        let rail = [xy(x, 112.0), xy(x + 16.0, FLOOR)];
        layer.bar(DYES[3], rail, 1.2, |_, across| Some(1.5 + across));
    }
    for rung in 0..14 {
        let middle = xy(379.0 + rung as f32 * 1.125, 120.0 + rung as f32 * 9.0);
        layer.shape(DYES[3], middle, xy(6.0, 1.0), |at| Some(1.5 - at.y));
    }
    layer.finish()
}

pub fn gaol() -> Canvas {
    let bays = [92.0, 240.0, 388.0];
    let opening = |at: Point| inside_round_arch(at - xy(0.0, 104.0), 48.0).min(132.0 - at.y);
    let mut layer = wall(|at| opening(beside(at, &bays)));
    for x in bays {
        bars(&mut layer, xy(x, 100.0), xy(48.0, 48.0), |at| {
            opening(at + xy(0.0, 100.0)) > 0.0
        });
        cell(&mut layer, x);
    }
    for x in PIERS {
        pier(&mut layer, x);
    }
    layer.finish()
}

pub fn laboratory() -> Canvas {
    let oculus = xy(240.0, 106.0);
    let mut layer = wall(|at| 50.0 - (at - oculus).length());
    // An armillary sphere hangs before the opening.
    layer.chain(240, 0, 70, AIR.at(1));
    for (width, height) in [(38.0, 38.0), (15.0, 38.0), (38.0, 11.0)] {
        layer.shape(DYES[3], oculus, xy(40.0, 40.0), |at| {
            let tilted = xy(at.dot(xy(0.92, 0.39)), at.dot(xy(-0.39, 0.92)));
            let share = xy(tilted.x / width, tilted.y / height).length();
            let slope = xy(tilted.x / width / width, tilted.y / height / height).length();
            ((share - 1.0).abs() < slope * 1.4).then_some(1.6 + (at.x - at.y) / 40.0)
        });
    }
    layer.shape(DYES[3], oculus, xy(7.0, 7.0), |at| {
        (at.length() < 7.0).then_some(3.0 + (at.x - at.y) / 8.0)
    });
    for x in [52.0, 428.0] {
        shelves(&mut layer, xy(x, 118.0), 30.0, jars);
    }
    for x in [138.0, 342.0] {
        vat(&mut layer, x);
    }
    let neck = [xy(222.0, 196.0), xy(262.0, 160.0), xy(268.0, 216.0)];
    layer.curve(DYES[3], neck, (2.2, 1.2), 1.0);
    flask(&mut layer, xy(222.0, FLOOR - 17.0), 17.0, 0);
    flask(&mut layer, xy(268.0, FLOOR - 9.0), 9.0, 2);
    layer.finish()
}

pub fn chapel() -> Canvas {
    let sides = [92.0, 388.0];
    let mut layer = wall(|at| tracery(beside(at, &sides), 116.0, 46.0, 196.0));
    rose(&mut layer, xy(240.0, 96.0), 48.0);
    for x in [200.0, 280.0] {
        niche(&mut layer, xy(x, 176.0), 11.0);
        glazing(&mut layer, xy(x, 176.0), 11.0, 222.0);
    }
    niche(&mut layer, xy(240.0, 180.0), 20.0);
    angel(&mut layer, 240.0);
    for x in PIERS {
        pier(&mut layer, x);
    }
    for x in [166.0, 314.0] {
        tapestry(&mut layer, xy(x, 106.0), 62.0, 2);
    }
    layer.finish()
}

/// Half sunk in the shadow of its niche.
fn angel(layer: &mut Layer, x: f32) {
    let stone = statue();
    let dim = Canvas::from_fn(stone.width, stone.height, |x, y| {
        with_alpha(stone.get(x, y), stone.get(x, y)[3] / 4 * 3)
    });
    layer.picture(&dim, xy(x, FLOOR - stone.height as f32 / 2.0));
}

//! Draws what the halls are built of and furnished with.

use super::{AIR, DYES};
use crate::draw::{Point, random, stamp, xy};
use crate::palette::{BLOOD, BRINE, GOLD, MOSS, Ramp, SOUL};
use crate::scenery::Layer;
use crate::scenery::stonework::{blobs, inside_arch, inside_foil, inside_round_arch, shafts};

/// Where a room's floor meets its wall.
pub const FLOOR: f32 = 240.0;
const GLASS: [Ramp; 4] = [BRINE, BLOOD, SOUL, GOLD];
const PRISONER: &str = "
    ..........00000.......
    .........0000000......
    ........000000000.....
    ........0..00..00.....
    ........0..00..00.....
    ........0000.0000.....
    .........0000000......
    .........0.0.0........
    ..........0000........
    ............00........
    .......0000000000.....
    ......00....0...00....
    ......0..0000000.0....
    .....00.0...0...0.0...
    .....0...0000000..0...
    ....00..0...0...0.00..
    ....0....0000000...0..
    ...00.......0......0..
    ...00.....00000...00..
    ..0.........0.....00..
    ..0.........0.....0...
    .0.......000.000..0...
    .0.......0000000.0....
    000.......00000..0....
    0.0......00...0.000...
    ........00....0.0.0...
    .......00.....0.......
    ......00.....00.......
    .....00......0........
    .....00......0........
    ......0.....00........
    ......0.....00........
    .......0.....0........
    .......0.....0........
    ........0.....0.......
    ........0.....0.......
    .......00......0......
    ......00.......0......
    ..............00......
    .............00.......";

/// How far inside a pointed opening a point is. `springing` is the middle of that line.
pub fn lancet(at: Point, springing: Point, half_width: f32, sill: f32) -> f32 {
    inside_arch(at - springing, half_width).min(sill - at.y)
}

/// The tone of the mouldings round an opening, from how far inside it a point is.
fn moulding(inside: f32) -> Option<f32> {
    match inside {
        -1.5.. => Some(6.0),
        -4.0.. => Some(3.0),
        -5.0.. => Some(1.0),
        -6.0.. => Some(5.0),
        -9.0.. => Some(4.0),
        -10.5.. => Some(1.0),
        _ => None,
    }
}

fn courses(x: i32, y: i32) -> f32 {
    let row = y / 10;
    let along = x + row % 2 * 12 + (random(row, 0, 4) * 6.0) as i32;
    let stone = (random(along / 24, row, 5) * 2.6).floor() * 0.4;
    let soot = blobs(x, y, (40, 50), 6) * 0.9 + (1.0 - y as f32 / 120.0).max(0.0);
    let relief = match (along % 24, y % 10) {
        (0, _) | (_, 0) => -1.0,
        (_, 1) | (23, _) => stone + 0.5,
        _ => stone,
    };
    3.0 + relief - soot
}

/// A wall that is open to the depths wherever `inside` is positive.
pub fn wall(inside: impl Fn(Point) -> f32) -> Layer {
    let mut layer = Layer::new();
    layer.fill(AIR, |x, y| {
        let inside = inside(Point::centre_of(x, y));
        (inside < 0.0).then(|| moulding(inside).unwrap_or_else(|| courses(x, y)))
    });
    layer
}

/// A blind niche with a pointed head, from `springing` down to the floor.
pub fn niche(layer: &mut Layer, springing: Point, half_width: f32) {
    layer.shape(
        AIR,
        springing,
        xy(half_width + 11.0, 160.0),
        |at| match lancet(at + springing, springing, half_width, FLOOR + 4.0) {
            inside @ 0.0.. => Some((inside / 12.0).min(1.0)),
            inside => moulding(inside),
        },
    );
}

/// A clustered pier, and the ribs that spring from it.
pub fn pier(layer: &mut Layer, x: f32) {
    for reach in [-84.0, -44.0, 44.0, 84.0] {
        let rib = [xy(x, 92.0), xy(x + reach * 0.1, 30.0), xy(x + reach, 0.0)];
        layer.curve(AIR, rib, (4.0, 4.0), 0.0);
        layer.curve(AIR, rib, (2.6, 2.6), 3.0);
    }
    layer.shape(AIR, xy(x, 180.0), xy(15.0, 90.0), |at| {
        let y = at.y + 180.0;
        let (half, tone) = match y {
            ..92.0 => (14.0, 6.0),
            ..102.0 => (13.0 - (y - 92.0) * 0.4, 4.0 + shafts(at.x, 4.0)),
            ..104.0 => (10.0, 1.0),
            222.0..224.0 => (12.0, 6.0),
            224.0.. => (13.0, 3.0 + shafts(at.x, 26.0)),
            _ => (10.0, 3.6 + shafts(at.x, 7.0) * 1.3),
        };
        (at.x.abs() < half + 1.0).then_some(if at.x.abs() < half { tone } else { 0.0 })
    });
}

/// A railing of little arches that stands on the floor.
pub fn balustrade(layer: &mut Layer, x: f32, half_width: f32) {
    layer.shape(AIR, xy(x, FLOOR - 14.0), xy(half_width, 14.0), |at| {
        let gap = inside_arch(xy(at.x.rem_euclid(12.0) - 6.0, at.y + 2.0), 3.6);
        match at.y {
            ..-13.0 => Some(5.0),
            ..-10.0 | 10.0.. => Some(3.0),
            _ => (gap < 0.0).then_some(if gap > -1.0 { 3.0 } else { 2.0 }),
        }
    });
}

/// Emeric's arms: an eye, in gold.
pub fn tapestry(layer: &mut Layer, top: Point, length: f32, dye: usize) {
    let (centre, half) = (top + xy(0.0, length / 2.0), xy(13.0, length / 2.0));
    let hem = |at: Point| (half.x - at.x.abs()).min(half.y - at.y - (12.0 - at.x.abs()) * 0.8);
    layer.shape(DYES[dye], centre, half, |at| {
        (hem(at) > 0.0).then(|| 1.9 + shafts(at.x, 9.0) * 0.6 + at.y / length)
    });
    layer.shape(DYES[3], centre, half, |at| {
        let sigil = at + xy(0.0, length * 0.12);
        let lid = 10.0 - xy(sigil.x, sigil.y.abs() + 5.5).length();
        let is_ray = sigil.x.abs() < 1.0 && (7.0..15.0).contains(&sigil.y.abs());
        let is_eye = (0.0..1.3).contains(&lid) || sigil.length() < 2.2;
        (is_eye || is_ray || (1.5..2.5).contains(&hem(at))).then_some(3.0)
    });
    layer.shape(DYES[3], top, xy(16.0, 1.0), |at| Some(2.5 - at.y));
}

/// A wheel of stained glass.
pub fn rose(layer: &mut Layer, centre: Point, radius: f32) {
    let reach = xy(radius + 11.0, radius + 11.0);
    layer.shape(AIR, centre, reach, |at| match radius - at.length() {
        0.0.. => Some(1.0),
        inside => moulding(inside),
    });
    let pane = |at: Point| {
        let (share, turn) = (at.length() / radius, at.angle().rem_euclid(360.0) / 30.0);
        let across = (turn.fract() - 0.5) * at.length() * 0.52;
        let petal = (radius * 0.62 - at.length()) * 0.6;
        let roundel = radius * 0.17 - xy(across, at.length() - radius * 0.8).length();
        let spoke = at.length() * 0.26 - across.abs() - 1.0;
        match share {
            ..0.24 => (3, inside_foil(at, radius * 0.22, 6.0)),
            ..0.62 => (turn as usize % 2 * 2, spoke.min(petal - across.abs() * 0.4)),
            _ => (1 + turn as usize % 2 * 2, roundel),
        }
    };
    for (index, glass) in GLASS.into_iter().enumerate() {
        layer.shape(glass, centre, reach, |at| {
            let (colour, inside) = pane(at);
            (colour == index && inside > 0.0).then_some(0.3 + (inside / 2.5).min(1.4))
        });
    }
}

/// Leaded lozenges in a lancet.
pub fn glazing(layer: &mut Layer, springing: Point, half_width: f32, sill: f32) {
    for (index, glass) in GLASS.into_iter().enumerate() {
        layer.shape(glass, springing, xy(half_width, 120.0), |at| {
            let inside = lancet(at + springing, springing, half_width, sill);
            let (down, up) = ((at.y * 0.6 + at.x) / 8.0, (at.y * 0.6 - at.x) / 8.0);
            let luck = random(down.floor() as i32, up.floor() as i32, springing.x as i32);
            let colour = match inside {
                ..3.0 => 1,
                _ if down.floor() == up.floor() && down.floor() % 2.0 == 0.0 => 3,
                _ => usize::from(luck > 0.6) * 2,
            };
            let is_lead = down.rem_euclid(1.0) < 0.14 || up.rem_euclid(1.0) < 0.14;
            let tone = if is_lead { 0.0 } else { 1.1 - at.y / 130.0 };
            (inside > 0.0 && colour == index).then_some(tone)
        });
    }
}

/// A barred cell at the floor, and whoever was left in it.
pub fn cell(layer: &mut Layer, x: f32) {
    let (centre, half_width) = (xy(x, FLOOR - 50.0), 30.0);
    layer.shape(AIR, centre, xy(42.0, 50.0), |at| {
        match inside_round_arch(at, half_width) {
            0.0.. => Some(0.0),
            inside => moulding(inside),
        }
    });
    layer.glow(centre + xy(0.0, 14.0), xy(29.0, 40.0), DYES[2].at(3), 150);
    let prisoner = centre + xy(random(x as i32, 0, 1) * 16.0 - 8.0, 24.0);
    for side in [-12, 12] {
        let (top, wrist) = (centre.y as i32 - 22, prisoner.y as i32 - 18);
        layer.chain(prisoner.x as i32 + side, top, wrist, AIR.at(3));
    }
    layer.picture(&stamp(PRISONER, &[AIR]).enlarged(2), prisoner);
    bars(layer, centre, xy(half_width, 50.0), |at| {
        inside_round_arch(at, half_width) > 0.0
    });
}

pub fn bars(layer: &mut Layer, centre: Point, reach: Point, is_open: impl Fn(Point) -> bool) {
    layer.shape(AIR, centre, reach, |at| {
        let tone = match ((at.x + 1.5).rem_euclid(9.0), (at.y + 6.0).rem_euclid(36.0)) {
            (_, ..1.0) => 4.0,
            (_, ..3.0) | (..2.0, _) => 1.0,
            (..3.0, _) => 4.0,
            _ => return None,
        };
        is_open(at).then_some(tone)
    });
}

/// A niche full of shelves. `stock` fills the one whose middle it is given, as far as it is wide.
pub fn shelves(layer: &mut Layer, springing: Point, half: f32, stock: fn(&mut Layer, Point, f32)) {
    niche(layer, springing, half);
    for shelf in 0.. {
        let foot = xy(springing.x, FLOOR - 3.0 - shelf as f32 * 19.0);
        let room = inside_arch(foot - springing - xy(0.0, 14.0), half);
        if room < 12.0 {
            break;
        }
        let fits = |x: &f32| inside_arch(foot - springing + xy(*x, -14.0), half) > 0.0;
        let width = (0..half as i32).map(|x| x as f32).rfind(fits);
        stock(layer, foot, width.unwrap_or(0.0));
        layer.shape(AIR, foot + xy(0.0, 1.5), xy(half, 1.5), |at| {
            (inside_arch(foot - springing + at, half) > 0.0).then_some(4.0 - at.y)
        });
    }
}

pub fn books(layer: &mut Layer, foot: Point, half_width: f32) {
    let count = (half_width / 2.0) as i32;
    for book in 0..count {
        let luck = |which| random(book + foot.x as i32, foot.y as i32, which);
        // Volumes come in sets.
        let dye = random(book / 3 + foot.x as i32, foot.y as i32, 1);
        let half = xy(2.0, 4.5 + (luck(0) * 3.0).floor());
        let middle = foot + xy((book * 4 + 2 - count * 2) as f32, -half.y);
        layer.shape(DYES[(dye * 4.0) as usize], middle, half, |at| {
            let is_gilt = (at.y + half.y - 2.5).abs() < 0.6;
            (luck(2) > 0.12).then_some(f32::from(at.x > -1.0) * (1.0 + f32::from(is_gilt)))
        });
    }
}

pub fn jars(layer: &mut Layer, foot: Point, half_width: f32) {
    let count = (half_width / 6.5) as i32;
    for jar in 0..count {
        let luck = |which| random(jar + foot.x as i32, foot.y as i32, which);
        let radius = 3.0 + (luck(0) * 3.0).floor();
        let x = (jar * 2 + 1 - count) as f32 * 6.5;
        if luck(2) > 0.2 {
            flask(
                layer,
                foot + xy(x, -radius),
                radius,
                (luck(1) * 4.0) as usize,
            );
        }
    }
}

/// A tall glass tank, and the skeleton that floats in it.
pub fn vat(layer: &mut Layer, x: f32) {
    let centre = xy(x, FLOOR - 78.0);
    layer.curve(
        DYES[3],
        [centre, xy(x, 40.0), xy(240.0, 44.0)],
        (3.0, 3.0),
        1.0,
    );
    layer.shape(MOSS, centre, xy(20.0, 40.0), |at| {
        let is_bubble = random(at.x as i32, at.y as i32, x as i32) < 0.015;
        let is_gleam = (11.0..14.0).contains(&at.x);
        Some(1.9 - (at.x / 15.0) * (at.x / 15.0) + f32::from(is_bubble || is_gleam))
    });
    let shadow = Ramp(&[0x14262a]);
    layer.picture(&stamp(PRISONER, &[shadow]), centre);
    for (y, half) in [(-45.0, xy(23.0, 5.0)), (59.0, xy(23.0, 19.0))] {
        layer.shape(DYES[3], centre + xy(0.0, y), half, |at| {
            let is_rim = half.y - at.y.abs() < 2.0;
            Some(0.8 + shafts(at.x, 46.0) * 0.7 + f32::from(is_rim))
        });
    }
}

pub fn flask(layer: &mut Layer, centre: Point, radius: f32, dye: usize) {
    layer.shape(AIR, centre, xy(radius, radius * 1.8), |at| {
        let neck = (radius * 0.3 - at.x.abs()).min(-at.y);
        let inside = (radius - at.length()).max(neck);
        (inside > 0.0).then_some(if inside < 1.0 { 6.0 } else { 3.0 })
    });
    layer.shape(DYES[dye], centre, xy(radius, radius), |at| {
        let is_bright = at.y < 1.0 - radius * 0.2 || random(at.x as i32, at.y as i32, 2) < 0.05;
        (at.length() < radius - 1.0 && at.y > -radius * 0.2)
            .then_some(2.0 + f32::from(is_bright) + (0.6 - at.length() / radius).max(0.0) * 2.0)
    });
}

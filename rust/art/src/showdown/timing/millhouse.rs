//! Draws the wall behind the treadmills: a bay for each, between piers.

use crate::draw::{Canvas, band, clouds, random, xy};
use crate::palette::{CLEAR, Color, GOLD, INK, Ramp};

const WALL: Ramp = Ramp(&[
    0x0e0a13, 0x17111a, 0x211821, 0x2c2128, 0x382b2f, 0x453636, 0x55443e, 0x6c5a4a,
]);
const GLASS: Ramp = Ramp(&[0x11121f, 0x171a30, 0x1d2440, 0x252f52, 0x304068]);
const CLOTH: Ramp = Ramp(&[0x383440, 0x5c5864, 0x84808c, 0xb0acb4]);
const BAY: i32 = 120;
/// Beyond each side of the screen, for when it shakes.
const OVERHANG: i32 = 8;

/// How far inside a pointed arch a point is. `up` is from where the arch springs.
fn inside_arch(across: f32, up: f32, half_width: f32) -> f32 {
    half_width * 1.6 - xy(across.abs() + half_width * 0.6, up.max(0.0)).length()
}

pub fn wall() -> Canvas {
    Canvas::from_fn(4 * BAY + 2 * OVERHANG, 240 + OVERHANG, |x, y| {
        let (x, y) = (x - OVERHANG, y - OVERHANG);
        let across = x.rem_euclid(BAY) as f32 - 59.5;
        pier(x, y)
            .or_else(|| window(across, x, y))
            .unwrap_or_else(|| {
                let light = i32::from(across < 0.0);
                WALL.at(match inside_arch(across, 104.0 - y as f32, 54.0) {
                    ..-1.0 => ashlar(x, y) + 1,
                    ..0.0 => 0,
                    ..2.0 => 5 + light,
                    ..4.0 => 3 + light,
                    ..7.0 => 1,
                    _ => ashlar(x, y),
                })
            })
    })
}

fn ashlar(x: i32, y: i32) -> i32 {
    let row = y.div_euclid(8);
    let along = x + row * 9;
    if y.rem_euclid(8) == 7 || along.rem_euclid(18) == 0 {
        return 1;
    }
    let soot = clouds(x as f32 / 20.0, y as f32 / 30.0, 64, 2);
    band(
        1.6 + random(along.div_euclid(18), row, 3) + 0.7 * soot,
        x,
        y,
    )
}

fn pier(x: i32, y: i32) -> Option<Color> {
    let across = (x + BAY / 2).rem_euclid(BAY) - BAY / 2;
    let half_width = match y {
        100..=102 | 214.. => 9,
        103..=105 | 211..=213 => 7,
        _ => 6,
    };
    let tone = match y {
        _ if across == -half_width || across == half_width - 1 => 0,
        100 | 211 | 214 => 7,
        102 | 106 | 217 => 1,
        101..=105 | 212.. => 4 + i32::from(across > 0),
        _ => [2, 4, 1, 3, 4, 5, 6, 1, 4, 5][(across + 5).clamp(0, 9) as usize],
    };
    (-half_width..half_width)
        .contains(&across)
        .then(|| WALL.at(tone))
}

/// Two leaded lancets under a rose, dim enough for a runner to stand out.
fn window(across: f32, x: i32, y: i32) -> Option<Color> {
    let inside = inside_arch(across, 146.0 - y as f32, 25.0).min(198.0 - y as f32);
    let lancet = inside_arch(across.abs() - 10.5, 156.0 - y as f32, 9.0).min(194.0 - y as f32);
    let rose = xy(across, y as f32 - 133.0);
    let foil = 4.6 - (xy(rose.x.abs(), rose.y.abs()) - xy(3.2, 3.2)).length();
    let is_lead = (x + y).rem_euclid(6) == 0 || (x - y).rem_euclid(6) == 0;
    let pane = random((x + y).div_euclid(6), (x - y).div_euclid(6), 4);
    Some(match (inside, lancet.max(foil)) {
        (..-1.0, _) => return None,
        (..0.0, _) => WALL.at(0),
        (..2.0, _) => WALL.at(5 + i32::from(across < 0.0)),
        (_, ..-1.0) => WALL.at(3),
        (_, ..0.0) => WALL.at(1),
        _ if is_lead => GLASS.at(0),
        _ => GLASS.at((3.9 - (y - 125) as f32 / 32.0 + pane) as i32),
    })
}

/// A grey pennant, which the game tints with a player's colour.
pub fn banner() -> Canvas {
    let cloth = Canvas::from_fn(18, 50, |x, y| {
        let from_middle = (x as f32 - 8.5).abs();
        let hem = 40.0 + from_middle * 1.2 - y as f32;
        let is_braid =
            from_middle > 5.0 || hem < 2.5 || (y as f32 - 12.0 - from_middle).abs() < 1.2;
        match y {
            _ if from_middle > 7.0 || hem < 0.0 => CLEAR,
            0..=1 => INK,
            _ if is_braid => CLOTH.at(3),
            _ => CLOTH.at([1, 1, 2, 2, 1, 0][(x % 6) as usize] - i32::from(y < 5)),
        }
    });
    let mut banner = cloth.outlined();
    banner.rect(0, 0, 18, 1, GOLD.at(3));
    banner
}

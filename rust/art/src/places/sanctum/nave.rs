//! Draws the far wall of the nave: stained windows over an arcade drowned in fog.

use crate::draw::{Canvas, Point, band, cos, random, xy};
use crate::palette::{Color, NIGHT, Ramp};
use crate::scenery::stonework::{ashlar, bay_offset, fog, inside_arch, inside_foil, shafts};
use crate::scenery::{HEIGHT, WIDTH};

/// Field, border and jewel: hazy, so that spells show against them.
const GLASS: [Ramp; 3] = [
    Ramp(&[0x232c52, 0x27486e, 0x356484]),
    Ramp(&[0x2d2450, 0x3a2e60, 0x4a3a74]),
    Ramp(&[0x38203f, 0x5c2a4c, 0x7a3a54]),
];
const BAY: i32 = 120;
const SILL: f32 = 158.0;

pub fn draw() -> Canvas {
    Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let (bay, at) = (x / BAY, xy(bay_offset(x, BAY), y as f32 + 0.5));
        let is_rose = bay == 0;
        let inside = if is_rose {
            40.0 - (at - xy(0.0, 100.0)).length()
        } else {
            inside_arch(at - xy(0.0, 84.0), 22.0).min(SILL - at.y)
        };
        if inside > 0.0 {
            let glass = if is_rose {
                rose(at - xy(0.0, 100.0))
            } else {
                lancets(at, bay)
            };
            return glass.unwrap_or(NIGHT.at(2));
        }
        let halo = (1.0 + inside / 42.0).max(0.0) * 1.3;
        let tone = 1.2 + at.y / 110.0 + halo + wall(x, y, at, inside);
        let haze = fog(x, y, 140.0, 1).min(1.0);
        NIGHT.at(band(tone + (5.4 - tone) * haze, x, y))
    })
}

fn wall(x: i32, y: i32, at: Point, inside_window: f32) -> f32 {
    let from_pier = bay_offset(x + BAY / 2, BAY);
    let vault = inside_arch(at - xy(0.0, 84.0), 53.0);
    let niche = inside_arch(xy(bay_offset(x, 24), at.y - 192.0), 8.0);
    if inside_window > -6.0 {
        if (-4.0..-2.0).contains(&inside_window) {
            1.0
        } else {
            -0.7
        }
    } else if from_pier.abs() < 7.5 {
        shafts(from_pier, 5.0) * 0.8
    } else if vault < 0.0 {
        if vault > -4.0 { 0.7 } else { -0.8 }
    } else if niche > -1.5 {
        if niche > 0.0 { -2.0 } else { 0.7 }
    } else {
        ashlar(x, y, 16, 8) - (1.0 - vault / 7.0).max(0.0)
    }
}

/// Two tall lights under a quatrefoil; `None` is the stone between them.
fn lancets(at: Point, bay: i32) -> Option<Color> {
    let [field, border, jewel] = GLASS;
    let foil = inside_foil(at - xy(0.0, 70.0), 11.0, 4.0);
    if foil > 0.0 {
        return Some(if foil > 4.5 { field.at(2) } else { jewel.at(1) });
    }
    let across = at.x.abs() - 11.0;
    let light = inside_arch(xy(across, at.y - 94.0), 9.0);
    if light < 0.0 {
        return None;
    }
    let medallion = xy(across, (at.y - 92.0).rem_euclid(22.0) - 11.0);
    let (rising, falling) = ((across + at.y + 60.0) as i32, (at.y - across + 60.0) as i32);
    Some(match medallion.x.abs() + medallion.y.abs() * 0.75 {
        _ if light < 2.0 => border.at(1 + i32::from(at.y as i32 % 6 != 0)),
        ..3.5 => [jewel, border][bay as usize % 2].at(2),
        ..5.0 => NIGHT.at(6),
        _ if rising % 6 == 0 || falling % 6 == 0 => field.at(0),
        _ if random(rising / 6, falling / 6, bay) < 0.6 => field.at(1),
        _ => field.at(2),
    })
}

fn rose(at: Point) -> Option<Color> {
    let [field, border, jewel] = GLASS;
    let radius = at.length();
    let petal = cos(at.angle() * 6.0).abs();
    let leaded = radius as i32 % 5 == 0;
    match radius {
        ..4.0 => Some(NIGHT.at(7)),
        _ if inside_foil(at, 10.5, 6.0) > 0.0 => Some(jewel.at(1)),
        ..12.0 => None,
        _ if petal * radius > 7.5 && radius < 22.0 + 9.0 * petal => Some(if radius < 19.0 {
            border.at(2)
        } else {
            field.at(2 - i32::from(leaded))
        }),
        _ if xy(radius - 34.0, petal * 6.0).length() < 4.2 => Some(jewel.at(1)),
        _ if xy(radius - 36.0, (1.0 - petal) * 18.0).length() < 2.4 => Some(border.at(2)),
        _ => None,
    }
}

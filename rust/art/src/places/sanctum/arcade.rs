//! Draws an arcade of clustered pillars.

use crate::draw::{Point, xy};
use crate::scenery::stonework::{ashlar, bay_offset, inside_arch, inside_foil, shafts};

const BAY: i32 = 160;
const SPRING: f32 = 108.0;

pub fn tone(x: i32, y: i32) -> Option<f32> {
    let at = xy(bay_offset(x, BAY), y as f32 - SPRING);
    let from_pillar = xy(bay_offset(x + BAY / 2, BAY), at.y);
    if at.y >= 0.0 {
        return pillar(from_pillar);
    }
    let opening = inside_arch(at, 66.0);
    let voussoir = xy(at.x.abs() + 43.0, at.y).angle().rem_euclid(5.0) < 0.6;
    let cusp = (xy(at.x.abs() + 43.0, at.y).angle().rem_euclid(10.0) - 5.0).abs();
    let roundel = from_pillar - xy(0.0, -84.0);
    match opening {
        _ if opening > cusp * cusp * 0.22 => None,
        0.0.. => Some(2.0),
        -1.5.. => Some(4.0),
        -8.0.. => Some(if voussoir { 1.0 } else { 2.0 }),
        -10.0.. => Some(3.0),
        -12.0.. => Some(0.0),
        _ if inside_foil(roundel, 11.0, 4.0) > 0.0 => None,
        _ if roundel.length() < 15.0 => Some(if roundel.length() > 13.0 { 3.0 } else { 2.0 }),
        _ => Some(1.3 + ashlar(x, y, 20, 9)),
    }
}

/// `at` is measured from the top of the capital.
fn pillar(at: Point) -> Option<f32> {
    let half = match at.y {
        ..3.0 => 16.0,
        ..14.0 => 15.5 - (at.y - 3.0) * 0.45,
        ..17.0 => 12.0,
        ..112.0 => 10.5,
        _ => (10.5 + (at.y - 112.0) * 0.5).min(15.0),
    };
    let rim = at.x > half - 1.2;
    let tone = match at.y {
        _ if rim => 4.0,
        ..2.0 | 14.0..16.0 => 3.0,
        ..3.0 | 16.0..18.0 => 0.0,
        ..14.0 => {
            2.0 + if inside_arch(xy((at.x + 30.0) % 6.0 - 3.0, at.y - 10.0), 2.2) > 0.0 {
                1.0
            } else {
                -1.0
            }
        }
        _ => 2.0 + shafts(at.x, 7.0),
    };
    (at.x.abs() < half).then_some(tone)
}

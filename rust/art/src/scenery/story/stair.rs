//! Draws the head of the stair: a moonlit window behind the brothers, and a cold light below them.

use super::HEIGHT;
use crate::draw::{Canvas, Point, band, clouds, xy};
use crate::palette::{BLOOD, Color, INK, NIGHT, SOUL};
use crate::scenery::picture;
use crate::scenery::stonework::{ashlar, bay_offset, inside_arch, inside_foil, shafts};

const LANDING: f32 = 146.0;
const FIRST_STEP: f32 = 214.0;
const DEPTHS: Point = xy(392.0, 196.0);

pub fn layers() -> Vec<(&'static str, Canvas)> {
    vec![
        (
            "porch",
            picture(HEIGHT, |x, y, at| {
                gate(x, y, at)
                    .or_else(|| window(x, y, at))
                    .or_else(|| Some(wall(x, y, at)))
            }),
        ),
        ("stair", picture(HEIGHT, stair)),
    ]
}

/// The wall's ramp, running on into the light from below.
fn cold(tone: f32, x: i32, y: i32) -> Color {
    match band(tone, x, y) {
        step @ ..4 => NIGHT.at(step),
        step => SOUL.at(step - 4),
    }
}

fn glow(at: Point, reach: f32) -> f32 {
    (1.0 - (at - DEPTHS).length() / reach).max(0.0)
}

/// Arch within arch, each lower and brighter than the last.
fn gate(x: i32, y: i32, at: Point) -> Option<Color> {
    (0..6).rev().find_map(|depth| {
        let depth = depth as f32;
        let offset = at - xy(356.0 + depth * 7.0, 112.0 + depth * 14.0);
        let inside = inside_arch(offset, 88.0 - depth * 14.0);
        let joint = if offset.y < 0.0 {
            offset.angle() / (7.0 + depth * 2.0)
        } else {
            offset.y / 12.0
        };
        let relief = match inside {
            ..1.5 => -2.0,
            ..3.0 => 0.8,
            ..9.0 if joint.fract() < 0.1 => -1.2,
            ..9.0 => 0.2,
            ..10.5 => 1.4,
            _ => -1.3,
        };
        let relief = if depth == 5.0 {
            inside / 9.0 - 0.5
        } else {
            relief
        };
        (inside > 0.0).then(|| cold(2.2 + depth * 0.4 + glow(at, 170.0) * 2.8 + relief, x, y))
    })
}

fn window(x: i32, y: i32, at: Point) -> Option<Color> {
    let offset = at - xy(70.0, 72.0);
    let inside = inside_arch(offset, 46.0).min(128.0 - at.y);
    if inside < -6.0 {
        return None;
    }
    if inside < 0.0 {
        return Some(
            [
                BLOOD.at(1),
                NIGHT.at(4),
                NIGHT.at(3),
                NIGHT.at(1),
                NIGHT.at(4),
                INK,
            ][(-inside as usize).min(5)],
        );
    }
    let lancet = inside_arch(xy(bay_offset(x - 55, 30), offset.y - 4.0), 13.5);
    let rose = inside_foil(offset + xy(0.0, 34.0), 16.0, 6.0);
    let eyelet = 4.5 - xy(offset.x.abs() - 24.0, offset.y + 23.0).length();
    if lancet.max(rose).max(eyelet) < 0.0 || inside < 2.0 {
        return Some(INK);
    }
    let from_moon = (at - xy(82.0, 62.0)).length() - 34.0;
    let seas = clouds(at.x / 9.0, at.y / 8.0, 99, 51);
    let tone = if from_moon < 0.0 {
        4.0 - seas * 1.3
    } else {
        1.7 - from_moon / 24.0
    };
    let is_lead = (x + y) % 10 == 0 || (x - y) % 10 == 0;
    Some(BLOOD.at(band(tone, x, y) - i32::from(is_lead)))
}

fn wall(x: i32, y: i32, at: Point) -> Color {
    let pier = [146.0, 236.0]
        .into_iter()
        .map(|centre| at.x - centre)
        .find(|across| across.abs() < 13.0);
    let relief = match pier {
        Some(_) if matches!(y, 40 | 46 | 134) => 2.0,
        Some(across) => 0.8 + shafts(across, 8.7),
        None => ashlar(x, y, 20, 10) * 1.4,
    };
    NIGHT.at(band(
        0.9 + at.y / 110.0 + glow(at, 260.0) * 3.0 + relief,
        x,
        y,
    ))
}

fn stair(x: i32, y: i32, at: Point) -> Option<Color> {
    let run = (at.x - FIRST_STEP).max(0.0) / 18.0;
    let depth = at.y - LANDING - run.ceil() * 6.0;
    let is_riser = run.fract() > 0.93 && depth < 7.0;
    let tone = if depth < 1.0 || is_riser {
        4.6 + glow(at, 300.0) * 3.6
    } else if depth < 6.0 {
        2.6 + glow(at, 240.0) * 2.0
    } else if depth < 8.0 {
        0.0
    } else {
        2.0 - depth / 30.0 + ashlar(x, y, 24, 9) * 1.4
    };
    let is_moonlit = depth < 1.0 && (10..170).contains(&x);
    (depth > 0.0).then(|| {
        if is_moonlit {
            BLOOD.at(2)
        } else {
            cold(tone, x, y)
        }
    })
}

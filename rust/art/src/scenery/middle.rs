//! An arcade of clustered pillars, with moonlight slanting between them.

use super::stonework::{ashlar, bay_offset, fog, inside_arch, inside_foil, shafts};
use super::{HEIGHT, WIDTH};
use crate::draw::{Canvas, Point, band, random, xy};
use crate::palette::{CLEAR, Color, Crypt, SOUL, with_alpha};

const BAY: i32 = 160;
const SPRING: f32 = 108.0;

pub fn draw(crypt: &Crypt) -> Canvas {
    Canvas::from_fn(WIDTH, HEIGHT, |x, y| match arcade(x, y) {
        Some(tone) => {
            let haze = (fog(x, y, 160.0, 2) * 0.8).min(1.0);
            crypt.air.at(band(tone + (4.4 - tone) * haze, x, y))
        }
        None => moonlight(x, y),
    })
}

fn arcade(x: i32, y: i32) -> Option<f32> {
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

fn moonlight(x: i32, y: i32) -> Color {
    let across = (x as f32 + y as f32 * 0.5).rem_euclid(WIDTH as f32);
    let beam = |centre: f32, half: f32| {
        ((1.0 - (across - centre).abs() / (half + y as f32 * 0.05)) * 2.2).clamp(0.0, 1.0)
    };
    let strength = (beam(135.0, 15.0) + beam(172.0, 2.0) * 0.6 + beam(425.0, 10.0) * 0.8)
        * (1.0 - y as f32 / 330.0);
    match band(strength * 3.4, x, y) {
        0 => CLEAR,
        _ if random(x, y, 4) < 0.004 => with_alpha(SOUL.at(4), 70),
        level => with_alpha(SOUL.at(3), level as u8 * 9),
    }
}

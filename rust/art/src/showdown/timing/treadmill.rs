//! Draws a treadmill at every slope, and the furnace at its foot. `Treadmill` has the same
//! measures.

use super::IRON;
use super::dashboard::digit;
use crate::draw::{Canvas, Point, band, clouds, heading, random, sin, xy};
use crate::palette::{BLOOD, BONE, Color, FIRE, GOLD, INK, LEATHER, MOSS, Ramp, STEEL, STONE};

/// The lower roller, in a picture of 120 by 104 that stands on the floor.
const HINGE: Point = xy(26.0, 80.0);
const LENGTH: f32 = 84.0;
const ROLLER: f32 = 7.0;
/// How far along the belt each place is, the failures that it takes from there, and its colour.
const PLACES: [(f32, i32, Ramp); 3] = [(72.0, 3, MOSS), (48.0, 2, GOLD), (24.0, 1, BLOOD)];
const SLOPES: i32 = 17;
/// A slat passes in this many frames, of two pixels each.
const PHASES: i32 = 6;

/// Every phase of the tread, for each slope from flat to 45 degrees.
pub fn frames() -> Vec<Canvas> {
    let slope = |index: i32| 45.0 * (index / PHASES) as f32 / (SLOPES - 1) as f32;
    (0..SLOPES * PHASES)
        .map(|index| treadmill(slope(index), index % PHASES))
        .collect()
}

fn treadmill(degrees: f32, phase: i32) -> Canvas {
    let way = heading(degrees);
    let mut picture = jack(HINGE + way * 62.0);
    picture.paste(&trestle(), 0, 0);
    let belt = Canvas::from_fn(120, 104, |x, y| {
        let offset = Point::centre_of(x, y) - HINGE;
        belt_at(xy(offset.dot(way), -offset.dot(way.across())), phase).unwrap_or_default()
    });
    picture.paste(&belt.outlined(), 0, 0);
    for along in [0.0, LENGTH] {
        let hub = HINGE + way * along;
        picture.disc(hub, 4.4, GOLD.at(0));
        for spoke in 0..3 {
            let rim = hub + heading(120.0 * spoke as f32 + 20.0 * phase as f32) * 3.4;
            picture.line(hub, rim, GOLD.at(3));
        }
        picture.ring(hub, 4.6, 1.1, GOLD.at(2));
    }
    for (along, failures, ramp) in PLACES {
        let mut badge = Canvas::new(13, 13);
        badge.disc(xy(6.5, 6.5), 5.6, ramp.at(3));
        badge.disc(xy(6.5, 6.5), 4.7, ramp.at(1));
        badge.paste_centred(&digit(failures, ramp, 4), 6, 6);
        let (x, y) = (HINGE + way * along + way.across() * 3.0).pixel();
        picture.paste_centred(&badge.outlined(), x, y);
    }
    picture
}

/// `place` is along the belt from the hinge, and up from its middle.
fn belt_at(place: Point, phase: i32) -> Option<Color> {
    let nearest = xy(place.x.clamp(0.0, LENGTH), 0.0);
    let out = (place - nearest).length();
    let is_top = place.y > 0.0;
    let travelled = if is_top { place.x } else { -place.x } + 2.0 * phase as f32;
    let slat = travelled.rem_euclid(2.0 * PHASES as f32);
    Some(match ROLLER - out {
        ..-1.5 => return None,
        ..0.0 if slat < 2.5 => STEEL.at(if is_top { 4 } else { 2 }),
        ..0.0 => return None,
        ..3.0 if slat < 2.5 => STEEL.at(if is_top { 2 } else { 1 }),
        ..1.5 if is_top => BONE.at(3),
        ..3.0 => LEATHER.at(if is_top { 4 } else { 3 }),
        ..4.0 => INK,
        _ if place.y > 1.8 => IRON.at(4),
        // Pierced with small pointed arches.
        _ if (place.x.rem_euclid(6.0) - 3.0).abs() < (1.4 - place.y).min(1.6) => IRON.at(0),
        _ => IRON.at(3),
    })
}

/// The ram that lifts the belt at `head`.
fn jack(head: Point) -> Canvas {
    let mut jack = Canvas::new(120, 104);
    let foot = xy(92.0, 101.0);
    let (way, length) = ((head - foot).unit(), (head - foot).length());
    for (reach, girth, ramp) in [(1.0, 1.6, STEEL), (0.62, 2.6, GOLD), (0.0, 4.0, IRON)] {
        let reach = (length * reach).max(15.0);
        jack.around(foot, length, |offset| {
            let (along, side) = (offset.dot(way), offset.dot(way.across()));
            let is_collar = along > reach - 2.0;
            let tone = 2 + i32::from(side > 0.0) - i32::from(side < -girth * 0.55);
            let is_inside = side.abs() < girth + f32::from(is_collar);
            ((0.0..reach).contains(&along) && is_inside)
                .then(|| ramp.at(tone + i32::from(is_collar)))
        });
    }
    jack.disc(foot, 6.0, IRON.at(3));
    jack.disc(foot - xy(0.0, 2.0), 1.6, GOLD.at(3));
    jack.outlined()
}

/// An iron bed, with an arcade that rises to the hinge.
fn trestle() -> Canvas {
    let mut trestle = Canvas::new(120, 104);
    trestle.around(xy(30.0, 104.0), 90.0, |offset| {
        let (along, up) = (offset.x, -offset.y);
        let top = (18.0 - (along - 8.0).max(0.0) * 0.33).max(4.0);
        let is_open = up > 4.0 && (along.rem_euclid(9.0) - 4.5).abs() < (top - 2.5 - up).min(3.0);
        let tone = match up {
            _ if up > top - 1.0 => 4,
            ..3.0 if along.rem_euclid(9.0) < 1.0 && up > 1.0 => 5,
            _ => 2,
        };
        ((0.0..78.0).contains(&along) && up < top && !is_open).then(|| IRON.at(tone))
    });
    trestle.outlined()
}

/// A saw that turns over a fire, in a picture of 40 by 56 that stands on the floor.
pub fn furnace(frame: i32) -> Canvas {
    let turn = frame as f32 * 60.0;
    let mut picture = Canvas::from_fn(40, 56, |x, y| {
        let lick =
            clouds(x as f32 / 3.0, 0.0, 64, frame) * 15.0 + 3.0 * sin(turn + x as f32 * 40.0);
        let heat = (y as f32 - 30.0 + lick - (x as f32 - 16.0).abs() * 0.7 + 5.0) / 4.0;
        if heat > 0.0 && y < 40 && (4..30).contains(&x) {
            FIRE.at(1 + heat as i32)
        } else {
            Color::default()
        }
    });
    let mut saw = Canvas::new(40, 56);
    saw.around(xy(16.0, 27.0), 13.0, |offset| {
        let tooth = (offset.angle() - turn * 0.125).rem_euclid(45.0) / 45.0;
        let light = i32::from(offset.x - offset.y > 2.0);
        Some(match offset.length() {
            ..1.6 => GOLD.at(4),
            ..3.4 => GOLD.at(1 + light),
            ..4.4 => INK,
            6.0..7.2 if tooth < 0.5 => STEEL.at(0),
            ..8.4 => STEEL.at(1 + light),
            out if out < 8.4 + 4.8 * tooth => {
                if offset.y > 3.0 {
                    FIRE.at(2 + light)
                } else {
                    STEEL.at(3 + light)
                }
            }
            _ => return None,
        })
    });
    picture.paste(&saw.outlined(), 0, 0);
    picture.paste(&hearth(frame).outlined(), 0, 0);
    picture
}

fn hearth(frame: i32) -> Canvas {
    let mut hearth = Canvas::new(40, 56);
    for y in 36..56 {
        for x in 2..32 {
            let from_mouth = xy((x as f32 - 16.5).abs() + 2.0, (52.0 - y as f32).max(0.0)).length();
            let heat = (y - 41) as f32 / 4.5 + 1.4 * random(x / 2, y / 2, frame);
            let color = match (y, from_mouth) {
                (36, _) => IRON.at(5),
                (37..=38, _) => IRON.at(if x % 5 == 2 && y == 37 { 5 } else { 3 }),
                _ if !(3..31).contains(&x) => continue,
                (39 | 55, _) => IRON.at(1),
                (_, ..10.5) if x % 4 == 0 || x % 4 == 1 && y < 46 => IRON.at(0),
                (_, ..10.5) => FIRE.at(band(heat, x, y)),
                (_, ..12.5) => STONE.at(5),
                _ if y % 4 == 3 || (x + y / 4 * 3) % 7 == 0 => STONE.at(1),
                _ => STONE.at(3),
            };
            hearth.set(x, y, color);
        }
    }
    hearth
}

//! Draws a moonlit sky, seen through open arches and the frames of great bells.

use super::{AIR, BRONZE};
use crate::draw::{Canvas, Point, heading, random, sin, stamp, xy};
use crate::palette::{Ramp, with_alpha};
use crate::scenery::Layer;
use crate::scenery::stonework::{
    ashlar, bay_offset, blobs, inside_arch, inside_foil, rounded, shafts,
};

const MOON: Point = xy(340.0, 88.0);
const MOONLIGHT: Ramp = Ramp(&[0x5c7898, 0x728ca8, 0x89a1b8, 0x9fb4c5]);
const OAK: Ramp = Ramp(&[0x0b0b13, 0x15131c, 0x211c25, 0x30282e, 0x485068]);

pub fn far() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(AIR, |_, y| Some(2.4 + y as f32 / 62.0));
    layer.motes(150, MOONLIGHT.at(3));
    layer.glow(MOON, xy(100.0, 100.0), AIR.at(7), 130);
    layer.fill(MOONLIGHT, |x, y| {
        let at = Point::centre_of(x, y) - MOON;
        let seas = f32::from(blobs(x, y, (12, 10), 5) + 0.4 * blobs(x, y, (4, 4), 6) > 0.82);
        (at.length() < 35.0).then(|| 3.0 - seas - f32::from((at - xy(7.0, -5.0)).length() > 36.0))
    });
    for (span, skyline, tone) in [(20, 160.0, 4.0), (48, 150.0, 3.0)] {
        layer.fill(AIR, |x, y| {
            let (across, down) = (
                bay_offset(x, span).abs(),
                y as f32 - skyline + 30.0 - random(x / span, 0, span) * 80.0,
            );
            let half =
                (down * 0.22).min(span as f32 * 0.2) + f32::from((42.0..45.0).contains(&down));
            let is_window = span > 20 && across < 1.5 && (50.0..58.0).contains(&down);
            (across < half || y as f32 > skyline + 62.0 + across * 0.7)
                .then_some(tone + 3.0 * f32::from(is_window))
        });
    }
    layer.haze(175.0, AIR.at(5), 230);
    layer.finish()
}

pub fn drift() -> Canvas {
    let mut layer = Layer::new();
    layer.wash(|x, y| {
        let density =
            |y| (blobs(x, y, (96, 14), 8) + 0.3 * blobs(x, y, (24, 5), 9)) * sin(y.min(180) as f32);
        (density(y) > 0.8)
            .then(|| with_alpha(AIR.at(if density(y - 2) > 0.8 { 5 } else { 7 }), 170))
    });
    let wings = [
        "00.....00 ..00.00.. ....0....",
        "..0...0.. .0.000.0. 0...0...0",
    ];
    for crow in 0..9 {
        let at = xy(200.0 + crow as f32 * 19.0, 70.0 + random(crow, 0, 2) * 60.0);
        layer.picture(&stamp(wings[crow as usize % 2], &[Ramp(&[0x172237])]), at);
    }
    layer.finish()
}

pub fn middle() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(AIR, |x, y| {
        let at = xy(bay_offset(x, 240), y as f32 - 134.0);
        let from_pier = bay_offset(x + 120, 240);
        let roundel = xy(from_pier, y as f32 - 44.0);
        let baluster = inside_arch(xy(bay_offset(x, 16), y as f32 - 222.0), 5.0);
        match inside_arch(xy(at.x, at.y * 1.15), 103.0) {
            0.0.. if y < 208 || baluster > 0.0 => None,
            0.0.. => Some(2.0 + f32::from(y == 208)),
            -1.5.. => Some(4.0 + f32::from(at.x < 0.0)),
            inside @ -11.0.. => Some(2.0 + shafts(inside, 5.0)),
            _ if inside_foil(roundel, 15.0, 4.0) > 0.0 => None,
            _ if roundel.length() < 19.0 => Some(2.0 + f32::from(roundel.length() > 17.0)),
            _ => Some(1.3 + ashlar(x, y, 16, 8)),
        }
    });
    layer.chain(120, 0, 70, AIR.at(1));
    bell(&mut layer, xy(120.0, 70.0), 15.0, 0.0);
    layer.haze(170.0, AIR.at(4), 170);
    layer.finish()
}

pub fn near() -> Canvas {
    let mut layer = Layer::new();
    for (x, inward) in [(136.0, 1.0), (284.0, -1.0)] {
        timber(&mut layer, [xy(x, 92.0), xy(x + 46.0 * inward, 42.0)], 4.0);
        timber(&mut layer, [xy(x, 70.0), xy(x - 70.0 * inward, -4.0)], 4.0);
        timber(&mut layer, [xy(x, 42.0), xy(x + 74.0 * inward, -4.0)], 3.0);
        timber(&mut layer, [xy(x, 0.0), xy(x, 270.0)], 7.0);
    }
    bell(&mut layer, xy(210.0, 52.0), 40.0, 7.0);
    timber(&mut layer, [xy(120.0, 44.0), xy(300.0, 44.0)], 7.0);
    layer.chain(440, 0, 48, OAK.at(0));
    bell(&mut layer, xy(440.0, 48.0), 22.0, -10.0);
    layer.curve(
        BRONZE,
        [xy(262.0, 50.0), xy(256.0, 130.0), xy(266.0, 184.0)],
        (1.2, 1.2),
        2.0,
    );
    layer.haze(180.0, AIR.at(3), 150);
    layer.mist(200.0, AIR.at(7), 40);
    layer.finish()
}

pub fn timber(layer: &mut Layer, ends: [Point; 2], half: f32) {
    layer.bar(OAK, ends, half, |along, across| {
        let grain = random(
            (along / 14.0 + across * 3.7) as i32,
            (across + 9.0) as i32,
            7,
        );
        Some(match across {
            _ if across > half - 1.0 => 4.0,
            _ if across < 1.5 - half => 0.0,
            _ => 1.3 + grain * 1.5,
        })
    });
}

/// Hung by its crown, and swung anticlockwise.
pub fn bell(layer: &mut Layer, crown: Point, radius: f32, swing: f32) {
    let right = heading(swing);
    layer.shape(
        BRONZE,
        crown + xy(0.0, radius),
        xy(radius, radius) * 1.4,
        |at| {
            let at = (at + xy(0.0, radius)) * (1.0 / radius);
            let (across, down) = (at.dot(right), at.dot(right.across()));
            let flare = (down / 1.7).max(0.0);
            let half = match down {
                ..0.0 => return None,
                ..0.14 => 0.16,
                ..0.5 => 0.54 * (1.0 - (0.5 - down) * (0.5 - down) / 0.13).max(0.0).sqrt(),
                ..1.7 => 0.53 + 0.47 * flare * flare * flare,
                _ if xy(across + 0.12, down - 1.82).length() < 0.15 => return Some(2.0),
                _ => return (xy(across, (down - 1.7) * 7.0).length() < 1.0).then_some(0.0),
            };
            let share = across / half;
            let moulding = match down + 0.05 * share * share {
                0.54..0.6 | 1.34..1.4 | 1.6..1.68 => 1.0,
                0.6..0.64 | 1.4..1.45 => -1.0,
                0.68..0.8 if sin(share * 1100.0) > 0.2 => -1.0,
                _ => 0.0,
            };
            (share.abs() < 1.0)
                .then(|| 2.0 + rounded(share) + f32::from((0.45..0.62).contains(&share)) + moulding)
        },
    );
}

//! Draws a forest of mushrooms in a cavern, under the roots of something vast.

use super::{AIR, BARK, BLOOM, CAP};
use crate::draw::{Canvas, Point, random, sin, xy};
use crate::palette::{Ramp, with_alpha};
use crate::scenery::Layer;
use crate::scenery::stonework::blobs;

const STALK: Ramp = Ramp(&[0x16201a, 0x243024, 0x384230, 0x50543e, 0x6c6850]);

pub fn far() -> Canvas {
    let mut layer = Layer::new();
    layer.fill(AIR, |x, y| {
        Some(1.6 + 3.8 * sin(y as f32 * 0.55) + blobs(x, y, (60, 40), 1) * 0.9)
    });
    for (count, tone, size) in [(13, 4.0, 15.0), (7, 3.0, 27.0)] {
        for index in 0..count {
            let luck = |which| random(index, which, count);
            let top = xy(
                (index as f32 + luck(0) * 0.7) * 480.0 / count as f32,
                100.0 + luck(1) * 90.0,
            );
            let radius = size * (0.7 + luck(2) * 0.6);
            let foot = xy(top.x + luck(3) * 30.0 - 15.0, 280.0);
            layer.curve(
                AIR,
                [top, xy(top.x - 10.0, 220.0), foot],
                (radius * 0.12, radius * 0.22),
                tone,
            );
            layer.shape(AIR, top, xy(radius, radius), |at| {
                let is_cap = at.y < 2.0 && xy(at.x, at.y * 1.6).length() < radius;
                is_cap.then_some(if at.y > 0.0 { 7.0 } else { tone })
            });
        }
    }
    layer.fill(AIR, |x, y| {
        let length = blobs(x, 0, (8, 1), 2) * blobs(x, 0, (40, 1), 3);
        ((y as f32) < 26.0 + length * 90.0).then_some(1.0 + y as f32 / 60.0)
    });
    layer.wash(|_, _| Some(with_alpha(AIR.at(3), 90)));
    layer.haze(165.0, AIR.at(5), 220);
    layer.finish()
}

pub fn drift() -> Canvas {
    let mut layer = Layer::endless();
    layer.motes(90, BLOOM.at(3));
    layer.finish()
}

pub fn middle() -> Canvas {
    let mut layer = Layer::new();
    for (x, y, radius, lean) in [
        (186.0, 150.0, 26.0, -30.0),
        (110.0, 88.0, 68.0, 22.0),
        (410.0, 138.0, 30.0, -26.0),
        (338.0, 104.0, 48.0, 18.0),
    ] {
        mushroom(&mut layer, xy(x, y), radius, lean);
    }
    layer.haze(160.0, AIR.at(4), 200);
    layer.finish()
}

pub fn mushroom(layer: &mut Layer, top: Point, radius: f32, lean: f32) {
    layer.glow(
        top + xy(0.0, radius * 0.2),
        xy(1.6, 1.2) * radius,
        BLOOM.at(2),
        56,
    );
    layer.shape(CAP, top, xy(radius, radius * 0.22), |at| {
        let flat = xy(at.x, at.y * 4.6);
        (flat.length() < radius * 0.97)
            .then(|| 6.6 - flat.length() / radius * 1.6 - f32::from(sin(flat.angle() * 18.0) > 0.3))
    });
    let stalk = [
        top + xy(0.0, radius * 0.1),
        xy(top.x - lean * 0.3, 200.0),
        xy(top.x + lean, 285.0),
    ];
    layer.curve(STALK, stalk, (radius * 0.13, radius * 0.26), 2.0);
    layer.shape(
        STALK,
        top + xy(-lean * 0.05, radius * 0.5),
        xy(0.26, 0.12) * radius,
        |at| {
            let is_skirt =
                at.x.abs() < radius * 0.19 + at.y * 0.6 && at.y < radius * 0.08 + sin(at.x * 70.0);
            is_skirt.then(|| 3.0 + f32::from(at.x > 1.0) - f32::from(sin(at.x * 70.0) < -0.6))
        },
    );
    layer.shape(CAP, top, xy(radius, radius * 0.7), |at| {
        let unit = xy(at.x, at.y * 1.55) * (1.0 / radius);
        let hem = -0.13 * (1.0 - unit.x * unit.x) + 0.015 * sin(unit.x * 1300.0);
        let is_wart = (0..12).any(|wart| {
            let spot = xy(
                (wart as f32 - 5.5) * 0.15,
                -0.25 - 0.6 * (wart as f32 * 0.618).fract(),
            );
            (unit - spot).length() < 0.045 + 0.05 * random(wart, 0, 5)
        });
        (unit.length() < 1.0 && unit.y < hem).then(|| match unit.y - hem {
            -0.05.. => 1.0,
            _ if is_wart => 5.0 + f32::from(unit.x > 0.0),
            _ => 4.3 - (unit - xy(0.35, -0.75)).length() * 2.0,
        })
    });
}

pub fn near() -> Canvas {
    let mut layer = Layer::new();
    let roots = [
        (
            [(250.0, -10.0), (200.0, 130.0), (268.0, 285.0)],
            (15.0, 7.0),
        ),
        (
            [(214.0, -10.0), (290.0, 100.0), (222.0, 285.0)],
            (11.0, 5.0),
        ),
        ([(240.0, 50.0), (310.0, 0.0), (410.0, 34.0)], (9.0, 1.0)),
        ([(232.0, 36.0), (150.0, -6.0), (60.0, 22.0)], (9.0, 1.0)),
        ([(430.0, -10.0), (490.0, 30.0), (474.0, 124.0)], (11.0, 0.8)),
        ([(530.0, -10.0), (480.0, 30.0), (508.0, 84.0)], (7.0, 0.8)),
    ];
    for (path, radii) in roots {
        let path = path.map(|(x, y)| xy(x, y));
        layer.curve(BARK, path, (radii.0 + 1.0, radii.1 + 1.0), -1.0);
        layer.curve(BARK, path, radii, 2.0);
        layer.curve(BARK, path, (radii.0 * 0.2, 0.3), 2.0);
    }
    layer.fill(AIR, |x, y| {
        let length = blobs(x, 0, (2, 1), 6) * blobs(x, 0, (30, 1), 7);
        ((y as f32) < 6.0 + length * length * 80.0).then_some(f32::from(x % 4 == 0) * 2.0)
    });
    layer.haze(175.0, AIR.at(3), 150);
    layer.mist(195.0, AIR.at(7), 44);
    layer.finish()
}

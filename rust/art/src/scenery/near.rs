//! The nearest dressing: an ossuary pier, hanging cages and ground fog.

use super::stonework::{ashlar, fog, inside_arch, on_chain, shafts};
use super::{HEIGHT, WIDTH};
use crate::draw::{Canvas, band, clouds, stamp, xy};
use crate::palette::{CLEAR, Crypt, with_alpha};

const PIER_CENTRE: i32 = 330;
/// The x of each chain, where it ends, and whether it carries a cage.
const CHAINS: [(i32, i32, bool); 4] = [
    (70, 52, true),
    (98, 42, false),
    (205, 70, false),
    (428, 30, true),
];
const SKULL: &str = ".2333. 233343 203403 203303 .2303. .2.3..";

pub fn draw(crypt: &Crypt) -> Canvas {
    let mut layer = Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let haze = fog(x, y, 185.0, 5);
        match (
            pier(x, y)
                .or_else(|| ironwork(x, y))
                .or_else(|| ceiling(x, y)),
            band(haze * 4.0, x, y),
        ) {
            (Some(tone), _) => crypt.air.at(band(tone + haze * 2.5, x, y)),
            (None, 0) => CLEAR,
            (None, level) => with_alpha(crypt.air.at(7), level as u8 * 16),
        }
    });
    let skull = stamp(SKULL, &[crypt.air]);
    for sill in [100, 170] {
        for (x, y) in [(-9, -6), (-3, -6), (3, -6), (-6, -12), (0, -12), (-3, -18)] {
            layer.paste(&skull, PIER_CENTRE + x, sill + y);
        }
    }
    layer
}

fn pier(x: i32, y: i32) -> Option<f32> {
    let across = (x - PIER_CENTRE) as f32 + 0.5;
    let flare = (62.0 - y as f32).max(0.0);
    let inside = 25.0 + flare * flare / 70.0 - across.abs();
    let down = (y - 36).rem_euclid(70) as f32;
    let niche = inside_arch(xy(across, down - 34.0), 10.0).min(64.0 - down);
    (inside > 0.0).then(|| match inside {
        ..1.2 if across > 0.0 => 4.0,
        ..9.0 => 1.0 + shafts(inside, 4.5),
        _ if (36..176).contains(&y) && niche > -2.5 => {
            if niche > 0.0 {
                0.0
            } else {
                2.0 + f32::from(across < 0.0)
            }
        }
        _ => 1.1 + ashlar(x, y, 12, 7),
    })
}

fn ironwork(x: i32, y: i32) -> Option<f32> {
    CHAINS.into_iter().find_map(|(centre, end, caged)| {
        let (across, down) = (x - centre, y - end);
        if across.abs() > 12 {
            return None;
        }
        let dome = inside_arch(xy(across as f32, down as f32 - 16.0), 10.5);
        let bars = dome < 1.5 || across % 4 == 0 || matches!(down, 15 | 16 | 37..);
        let prisoner = xy(across as f32 + 2.0, down as f32 - 24.0).length() < 3.6
            || xy(across as f32 * 0.8, down as f32 - 36.0).length() < 7.0;
        let cage = caged && down < 40 && dome > 0.0 && (bars || prisoner);
        (cage || (down <= 0 && on_chain(across, y))).then_some(if across > 8 { 3.0 } else { 0.0 })
    })
}

fn ceiling(x: i32, y: i32) -> Option<f32> {
    let roots =
        clouds(x as f32 / 2.0, 0.0, WIDTH / 2, 6) * clouds(x as f32 / 40.0, 0.0, WIDTH / 40, 7);
    ((y as f32) < 3.0 + roots * roots * 46.0).then_some(0.0)
}

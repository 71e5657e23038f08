//! Draws the melt under the belts, and the ingots that fall on them.

use super::belts::{IRON, RUST};
use super::strip;
use crate::draw::{Canvas, band, clouds, random, sin, stamp, xy};
use crate::palette::{CLEAR, FIRE, GOLD, INK, with_alpha};

pub fn pictures() -> Vec<(&'static str, Canvas)> {
    vec![
        ("melt", melt()),
        ("pour", pour()),
        ("spout", spout()),
        ("splash", strip(10, splash)),
        ("chute", strip(4, chute)),
        ("ingot", ingot()),
    ]
}

/// It repeats horizontally, and its surface is 16 px down.
fn melt() -> Canvas {
    Canvas::from_fn(192, 56, |x, y| {
        let (across, down) = (x as f32, y as f32);
        let depth = down - 16.0 - 1.1 * sin(across * 7.5) - 0.7 * sin(across * 18.75);
        let crust = 0.7 * clouds(across / 16.0, down / 3.5, 12, 5)
            + 0.3 * clouds(across / 6.0, down / 2.0, 32, 6)
            + depth / 150.0;
        match (depth, crust) {
            (..0.0, _) => with_alpha(FIRE.at(2), (band(down / 5.0, x, y) * 30) as u8),
            (..1.0, _) => FIRE.at(4),
            (..3.0, _) => FIRE.at(3),
            (7.0.., 0.76..) => RUST.at(0),
            (5.0.., 0.68..) => FIRE.at(0),
            (_, 0.62..) => FIRE.at(1),
            (_, ..0.33) => FIRE.at(3),
            _ => FIRE.at(band(2.7 - depth / 24.0, x, y)),
        }
    })
}

/// It repeats vertically.
fn pour() -> Canvas {
    Canvas::from_fn(12, 48, |x, y| {
        let out = (x as f32 - 5.5).abs() - 0.6 * sin(y as f32 * 15.0 + x as f32 * 20.0);
        let streak = clouds(y as f32 / 12.0, x as f32 / 1.5, 4, 9);
        match out {
            4.6.. => CLEAR,
            3.6.. => FIRE.at(1),
            _ => FIRE.at((2.6 - out / 4.0 + streak * 2.0) as i32),
        }
    })
}

/// For the left wall.
fn spout() -> Canvas {
    let mut spout = Canvas::new(26, 22);
    let corners = [
        xy(0.0, 2.0),
        xy(22.0, 4.0),
        xy(24.0, 9.0),
        xy(14.0, 12.0),
        xy(0.0, 21.0),
    ];
    spout.polygon(&corners, IRON.at(2));
    spout.line(xy(0.0, 20.0), xy(14.0, 11.0), RUST.at(2));
    spout.line(xy(0.0, 5.0), xy(22.0, 7.0), IRON.at(4));
    spout.rect(5, 6, 2, 10, GOLD.at(1));
    spout.line(xy(0.0, 2.0), xy(20.0, 3.0), FIRE.at(4));
    spout.line(xy(0.0, 3.0), xy(22.0, 4.0), FIRE.at(3));
    spout.line(xy(0.0, 4.0), xy(22.0, 5.0), FIRE.at(2));
    spout.outlined()
}

fn splash(share: f32) -> Canvas {
    let mut splash = Canvas::new(72, 80);
    for jet in -3_i32..=3 {
        let height = (66.0 - 14.0 * jet.abs() as f32) * sin(20.0 + share * 170.0);
        for step in 0..height as i32 {
            let along = step as f32 / height;
            let out = jet as f32 * (3.0 + along * along * (4.0 + share * 6.0));
            let girth = (4.2 - 3.0 * along) * (1.0 - share * 0.6);
            let at = xy(36.0 + out, 80.0 - step as f32);
            splash.disc(at, girth, FIRE.at(if share < 0.6 { 2 } else { 1 }));
            splash.disc(
                at + xy(0.5, 2.0),
                girth * 0.55,
                FIRE.at(4 - (share * 3.0) as i32),
            );
        }
    }
    for drop in 0..14 {
        let rise = 170.0 + 110.0 * random(drop, 0, 3);
        let at = xy(
            36.0 + (random(drop, 1, 3) - 0.5) * 68.0 * share,
            76.0 - rise * share * (1.05 - share),
        );
        splash.orb(at, 2.4 - share, FIRE);
    }
    splash
}

/// Shut and cold at first, and open and white-hot in its last frame.
fn chute(share: f32) -> Canvas {
    let heat = (share * 4.0) as i32;
    let mut chute = Canvas::from_fn(44, 40, |x, y| {
        let half = (20 - (y - 12).max(0) / 2).max(12);
        let across = (x - 22) as f32 / half as f32;
        let lift = i32::from(across > 0.35) - i32::from(across < -0.55);
        match y {
            _ if !(-1.0..1.0).contains(&across) => CLEAR,
            10..=12 | 30..=32 if x % 5 == 2 && y % 10 == 1 => GOLD.at(4),
            10..=12 | 30..=32 => GOLD.at(1 + lift + i32::from(y % 10 == 0)),
            ..33 => IRON.at(2 + lift + i32::from(y == 13)),
            _ => CLEAR,
        }
    });
    chute.rect(14, 16, 16, 11, INK);
    for bar in 0..4 {
        let glow = |step: i32| {
            if heat == 0 {
                RUST.at(step)
            } else {
                FIRE.at(heat + step)
            }
        };
        chute.rect(15 + bar * 4, 17, 2, 9, glow(0));
        chute.rect(15 + bar * 4, 22, 2, 4, glow(1));
    }
    if heat > 0 {
        chute.rect(13, 33, 18, heat, FIRE.at(1 + heat));
    }
    for side in [-1.0, 1.0] {
        let hinge = xy(21.5 + side * 11.0, 33.0);
        let tip = hinge + xy(-side * (10.0 - 3.5 * heat as f32), 1.7 * heat as f32);
        chute.line(hinge, tip, IRON.at(5));
        chute.line(hinge + xy(side, 1.0), tip + xy(side, 1.0), IRON.at(3));
    }
    chute.outlined()
}

fn ingot() -> Canvas {
    stamp(
        "....############....
         ...#344444444444#...
         ...#344444444443#...
         ..#23333333333332#..
         ..#23343333334332#..
         .#1223333333333222#.
         .#1222223333222221#.
         #011222222222222211#
         #001111111111111110#
         .##################.",
        &[FIRE],
    )
}

//! Draws plumbing, and what grows on it.

use super::{COPPER, VERDIGRIS};
use crate::draw::{Canvas, heading, random, sin, xy};
use crate::palette::{CORPSE, MOSS};
use crate::props::{block, hanging, mirrored, standing};

pub fn valve() -> Canvas {
    let mut clay = standing(34, 32);
    for (from, to) in [
        ((-10.0, 0.0), (-10.0, -13.0)),
        ((-10.0, -13.0), (10.0, -13.0)),
        ((10.0, -13.0), (10.0, 0.0)),
    ] {
        clay.limb(
            (xy(from.0, from.1), 3.6),
            (xy(to.0, to.1), 3.6),
            VERDIGRIS.paint(4),
        );
    }
    for x in [-15.0, 5.0] {
        clay.plate(&block(x, -4.0, 10.0, 4.0), VERDIGRIS.paint(4));
    }
    clay.step_forward();
    let hub = xy(0.0, -20.0);
    for spoke in 0..12 {
        let rim = |spoke| hub + heading(spoke as f32 * 30.0) * 7.0;
        clay.limb((rim(spoke), 1.2), (rim(spoke + 1), 1.2), COPPER.paint(1));
        if spoke % 3 == 0 {
            clay.line(hub, rim(spoke), COPPER.at(2));
        }
    }
    clay.finish()
}

pub fn reeds() -> Canvas {
    let mut clay = standing(30, 34);
    for reed in 0..7 {
        let x = reed as f32 * 2.0 - 6.0;
        let tip = xy(x * 2.0, -14.0 - random(reed, 0, 3) * 16.0);
        clay.limb((xy(x, 0.0), 1.0), (tip, 0.6), MOSS.paint(2));
        if reed % 2 == 1 {
            clay.limb(
                (tip, 1.4),
                (tip.toward(xy(x, 0.0), 0.2), 1.4),
                COPPER.paint(1),
            );
        }
    }
    clay.finish()
}

pub fn amphora() -> Canvas {
    let mut clay = standing(32, 28);
    clay.limb((xy(8.0, -4.5), 5.0), (xy(12.5, -7.0), 2.0), CORPSE.paint(1));
    clay.step_forward();
    clay.limb(
        (xy(-5.0, -13.0), 7.0),
        (xy(-5.0, -2.0), 3.0),
        COPPER.paint(1),
    );
    clay.plate(
        &mirrored(&[(5.0, 26.0), (2.5, 23.0), (3.0, 18.0)])
            .iter()
            .map(|&at| at - xy(5.0, 0.0))
            .collect::<Vec<_>>(),
        COPPER.paint(1),
    );
    for x in -11..1 {
        clay.dot(xy(x as f32, -13.0 + sin(x as f32 * 90.0)), VERDIGRIS.at(5));
    }
    clay.finish()
}

pub fn weed() -> Canvas {
    let mut clay = hanging(26, 46);
    for (x, length) in [(-8.0, 22), (-3.0, 42), (3.0, 30), (8.0, 15)] {
        for down in 0..length {
            let at = xy(x + 1.6 * sin(down as f32 * 24.0 + x * 40.0), down as f32);
            clay.ball(
                at,
                2.2 - 1.5 * down as f32 / length as f32,
                MOSS.paint(1 + down / 4 % 2),
            );
        }
    }
    clay.finish()
}

pub fn drain() -> Canvas {
    let mut clay = hanging(18, 40);
    clay.limb(
        (xy(0.0, 0.0), 4.5),
        (xy(0.0, 17.0), 4.5),
        VERDIGRIS.paint(4),
    );
    for top in [0.0, 18.0] {
        clay.plate(&block(-7.0, top, 14.0, 4.0), COPPER.paint(1));
    }
    for (x, length) in [(-4.0, 6.0), (-2.0, 15.0), (3.0, 9.0)] {
        clay.line(xy(x, 22.0), xy(x, 22.0 + length), MOSS.at(2));
    }
    clay.finish()
}

//! Draws bells, and what crows leave about.

use super::{AIR, BRONZE, STRAW, TIMBER};
use crate::draw::{Canvas, Clay, Point, heading, random, stamp, xy};
use crate::palette::{BLOOD, CORPSE, INK};
use crate::props::{hanging, mirrored, standing};

fn bell(clay: &mut Clay, crown: Point, radius: f32, swing: f32) {
    let right = heading(swing);
    let at = |across: f32, down: f32| crown + (right * across + right.across() * down) * radius;
    let paint = BRONZE.paint(4);
    clay.ball(at(0.0, 0.0), radius * 0.2, paint);
    clay.ball(at(0.0, 1.7), radius * 0.2, paint.shifted(-1));
    clay.plate(
        &[at(-0.5, 0.9), at(0.5, 0.9), at(1.0, 1.6), at(-1.0, 1.6)],
        paint,
    );
    clay.limb(
        (at(0.0, 0.55), radius * 0.5),
        (at(0.0, 0.9), radius * 0.6),
        paint,
    );
    clay.line(at(-0.7, 1.3), at(0.7, 1.3), paint.lit(-2));
}

pub fn fallen_bell() -> Canvas {
    let mut clay = standing(42, 28);
    bell(&mut clay, xy(-5.0, -22.0), 15.0, 16.0);
    clay.line(xy(-2.0, -16.0), xy(2.0, -10.0), INK);
    clay.line(xy(2.0, -10.0), xy(0.0, -3.0), INK);
    clay.finish()
}

pub fn weathervane() -> Canvas {
    let mut clay = standing(26, 46);
    clay.plate(
        &mirrored(&[(1.0, 34.0), (1.0, 10.0), (6.0, 0.0)]),
        AIR.paint(6),
    );
    clay.ball(xy(0.0, -17.0), 2.6, BRONZE.paint(4));
    let vane = "
        ............44.....
        ...........45455...
        .......4444444.....
        ..44444445554......
        ....333444444......
        ........3.3........
        44......3.3.....4..
        .444444444444444555
        33..............4..";
    clay.picture(&stamp(vane, &[BRONZE]), xy(0.0, -37.0), 0.0);
    clay.finish()
}

pub fn nest() -> Canvas {
    let mut clay = standing(30, 16);
    for x in [-5.0, 5.0, 0.0] {
        clay.step_forward();
        clay.limb((xy(x, -10.0), 2.2), (xy(x, -8.0), 3.0), CORPSE.paint(2));
    }
    for twig in 0..34 {
        let middle = xy(
            random(twig, 0, 1) * 16.0 - 8.0,
            -1.0 - random(twig, 1, 1) * 5.0,
        );
        let half = heading(random(twig, 2, 1) * 50.0 - 25.0) * 5.0;
        clay.line(middle - half, middle + half, STRAW.at(twig % 3));
    }
    clay.finish()
}

pub fn hand_bell() -> Canvas {
    let mut clay = hanging(24, 44);
    clay.chain(xy(0.0, 0.0), xy(0.0, 22.0), AIR.paint(5));
    bell(&mut clay, xy(0.0, 22.0), 10.0, 0.0);
    clay.finish()
}

pub fn bell_rope() -> Canvas {
    let mut clay = hanging(10, 62);
    for down in 0..29 {
        let at = xy(0.0, down as f32 * 2.0);
        if (17..25).contains(&down) {
            clay.ball(at, 2.4, [BLOOD, STRAW][down / 2 % 2].paint(1));
        } else {
            clay.ball(at, 1.4, TIMBER.paint(1 + down as i32 % 2));
        }
    }
    clay.finish()
}

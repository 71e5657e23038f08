//! Draws lights on stands. The light is near the frame's centre, and the foot on its bottom.

use super::fixtures::flame;
use crate::draw::{Canvas, Clay, Point, sin, stamp, xy};
use crate::palette::{BONE, CORPSE, FIRE, GOLD, PRISM, Paint, Ramp, SKIN, STEEL};
use crate::props::{mirrored, standing};

fn stand(frame: &Canvas, paint: Paint) -> Clay {
    let mut clay = standing(frame.width, frame.height);
    clay.plate(&mirrored(&[(1.0, 48.0), (1.0, 5.0), (5.0, 0.0)]), paint);
    for height in [14.0, 40.0] {
        clay.ball(xy(0.0, -height), 2.0, paint);
    }
    clay
}

fn topped(mut clay: Clay, picture: &str, ramps: &[Ramp], height: f32) -> Canvas {
    clay.picture(&stamp(picture, ramps), xy(0.0, -height), 0.0);
    clay.finish()
}

pub fn skull(frame: &mut Canvas, centre: Point, time: f32) {
    let skull = "...33... ..2332.. .223333. 22333333 2##33##3 2#c33c#3 .23##33. .223333. ..2#2#..";
    *frame = topped(stand(frame, BONE.paint(1)), skull, &[BONE, FIRE], 48.0);
    flame(frame, centre - xy(0.0, 4.0), 2.6, 7.0, time, FIRE);
}

pub fn lantern(frame: &mut Canvas, centre: Point, time: f32) {
    let cage = "
        ....12....
        ...1122...
        .11112222.
        1111122223
        .1bbbbbb2.
        .1bbbbbb2.
        .1bbbbbb2.
        .1bbbbbb2.
        .1bbbbbb2.
        .1bbbbbb2.
        .1bbbbbb2.
        1111122222
        ..111222..";
    *frame = topped(stand(frame, STEEL.paint(1)), cage, &[STEEL, GOLD], 54.0);
    flame(frame, centre - xy(0.0, 0.5), 2.6, 4.0, time, FIRE);
}

pub fn brazier(frame: &mut Canvas, centre: Point, time: f32) {
    let bowl = "1..1..22..2..2 11111122222223 .1c1c1d2d2c22. ..1111122222.. ....111222....";
    flame(frame, centre, 5.0, 12.0, time, FIRE);
    frame.paste(
        &topped(stand(frame, STEEL.paint(1)), bowl, &[STEEL, FIRE], 48.0),
        0,
        0,
    );
}

pub fn glowcap(frame: &mut Canvas, centre: Point, time: f32) {
    let mut clay = standing(frame.width, frame.height);
    let stalk = |height: f32| (xy(2.5 * sin(height * 7.0), -height), 2.2 - height * 0.02);
    for joint in 0..13 {
        clay.limb(
            stalk(joint as f32 * 4.0),
            stalk(joint as f32 * 4.0 + 4.0),
            CORPSE.paint(2),
        );
    }
    let cap = "
        .....2333.....
        ...22343333...
        ..2233333443..
        .224433333333.
        12244333343333
        11222222222222
        .cdedeeeededc.";
    *frame = topped(clay, cap, &[SKIN, GOLD], 56.0);
    for (spore, x) in [-5.0, 5.0, -2.0].into_iter().enumerate() {
        let age = (time + spore as f32 / 3.0).fract();
        frame.dot(
            centre + xy(x + sin(age * 360.0), 2.0 + age * 12.0),
            GOLD.at(4),
        );
    }
}

pub fn prism(frame: &mut Canvas, _: Point, time: f32) {
    let gem =
        "...d... ..cde.. ..cde.. .ccdee. .ccdee. cccdeee .bbcdd. .bbcdd. 2.bcd.3 22.c.33 .22233.";
    let hue = PRISM[(time * 6.0).round() as usize];
    *frame = topped(stand(frame, GOLD.paint(1)), gem, &[GOLD, hue], 53.0);
}

//! Draws little skeletons with powder kegs for bodies. They face right, with their feet at (24,
//! 46).

use super::{cycle, once};
use crate::draw::{Canvas, Clay, Point, cos, heading, sin, stamp, xy};
use crate::palette::{BLOOD, BONE, FIRE, INK, LEATHER, Paint, Ramp, STEEL};
use crate::sheet::Animation;

/// Bare wood, which no player wears.
const OAK: Ramp = Ramp(&[0x42262a, 0x7a4426, 0xb8702e, 0xe0a04c]);
const SKULL: &str = "
    ..23344..
    .2334444.
    233333334
    23##33##3
    23#d33#d3
    12333#333
    .1233333.
    ..#3#3#3.
    ...2222..";
const SHRIEK: &str = "
    ..23344..
    .2334444.
    23##33##4
    23de33de3
    23#d33#d3
    12333#333
    .1232323.
    ..2#####.
    ..2#bbb#.
    ...23232.";

#[derive(Clone, Copy)]
pub struct Build {
    /// Half the barrel's width and height.
    half: Point,
    hoops: Paint,
}

pub const KEG: Build = Build {
    half: xy(6.5, 5.5),
    hoops: STEEL.paint(2),
};
pub const TUN: Build = Build {
    half: xy(10.0, 8.0),
    hoops: BLOOD.paint(2),
};

#[derive(Clone, Copy, Default)]
struct Stance {
    /// Through the stride, in degrees.
    step: f32,
    stride: f32,
    /// Where the arms point, in degrees, and by how much they swing.
    arms: f32,
    flail: f32,
    lean: f32,
    /// From 0 to 1, as the powder is about to catch.
    swell: f32,
    is_lit: bool,
    shrieks: bool,
}

pub fn animations(build: Build) -> Vec<Animation> {
    let walk = |time: f32| Stance {
        step: time * 360.0,
        stride: 3.6,
        flail: 14.0,
        ..Stance::default()
    };
    let hurry = |time: f32| Stance {
        stride: 4.8,
        arms: 25.0,
        flail: 25.0,
        lean: 2.0,
        shrieks: true,
        ..walk(time)
    };
    let fall = |time: f32| Stance {
        arms: 65.0,
        lean: -1.0,
        ..hurry(time)
    };
    let lit = |time: f32| Stance {
        arms: 55.0,
        stride: 2.5,
        lean: sin(time * 360.0),
        is_lit: true,
        ..hurry(time)
    };
    let swell = |time: f32| Stance {
        swell: 0.3 + 0.7 * time,
        stride: 0.0,
        ..lit(time * 1.25)
    };
    vec![
        cycle("walk", 8, 14.0, |time| walker(build, walk(time))),
        cycle("hurry", 8, 22.0, |time| walker(build, hurry(time))),
        cycle("fall", 4, 14.0, |time| walker(build, fall(time))),
        cycle("lit", 6, 20.0, |time| walker(build, lit(time))),
        once("swell", 6, 16.0, |time| walker(build, swell(time))),
        cycle("roll", 8, 24.0, |time| rolling(build, time)),
    ]
}

fn model() -> Clay {
    Clay::new(48, 48, (24, 46))
}

fn walker(build: Build, stance: Stance) -> Canvas {
    let mut clay = model();
    let half = build.half + xy(3.0, 1.0) * stance.swell;
    let bob = (cos(stance.step * 2.0) * stance.stride * 0.2).round();
    let belly = xy((stance.lean * 0.5).round(), -4.5 - half.y - bob);
    for (phase, x, step) in [(180.0, 2.0, 2), (0.0, -2.5, 3)] {
        let turn = stance.step + phase;
        let lift = cos(turn).max(0.0) * stance.stride * 0.6;
        let foot = xy(x + sin(turn) * stance.stride, -1.0 - lift);
        clay.limb((xy(x, -6.0), 1.0), (foot, 0.9), BONE.paint(step));
        clay.line(foot, foot + xy(2.0, 0.0), BONE.at(step));
    }
    let arm = |clay: &mut Clay, side: f32, degrees: f32, step: i32| {
        let shoulder = belly + xy(side * (half.x - 1.5), 2.0 - half.y * 0.8);
        let hand = shoulder + heading(degrees) * 6.0;
        clay.line(shoulder, hand, BONE.at(step));
        clay.ball(hand, 1.4, BONE.paint(step));
    };
    let swing = sin(stance.step) * stance.flail;
    arm(&mut clay, 1.0, stance.arms + swing, 3);
    clay.step_forward();
    barrel(&mut clay, build, belly, half, stance.swell);
    clay.step_forward();
    let trailing = if stance.arms > 40.0 { 125.0 } else { 225.0 };
    arm(&mut clay, -1.0, trailing - swing, 3);
    let head = belly + xy(0.5 + stance.lean * 0.7, -half.y - 3.5 - stance.swell * 2.0);
    let root = head + xy(-1.0, -4.0);
    let bend = root + xy(-1.0, -3.0 + stance.swell * 2.0);
    let tip = bend + xy(-3.0 + stance.swell * 3.0, -1.0 + sin(stance.step) * 0.9);
    clay.line(root, bend, LEATHER.at(4));
    clay.line(bend, tip, LEATHER.at(4));
    let skull = if stance.shrieks { SHRIEK } else { SKULL };
    let eyes = if stance.is_lit { FIRE } else { BLOOD };
    clay.picture(&stamp(skull, &[BONE, eyes]), head, 0.0);
    let mut frame = clay.finish();
    if stance.is_lit {
        spark(&mut frame, tip, stance.step);
    }
    frame
}

/// As it swells, fire shows between its staves and then fills it.
fn barrel(clay: &mut Clay, build: Build, centre: Point, half: Point, swell: f32) {
    let rows = (half.y * 2.0).round() as i32;
    let staves = if swell > 0.7 { FIRE } else { OAK };
    for row in 0..rows {
        let y = row as f32 + 0.5 - half.y;
        let reach = (half.x - 2.2 * (y / half.y) * (y / half.y)).round();
        let is_hoop = (1..3).contains(&(row.min(rows - 1 - row) - rows / 14));
        for column in -reach as i32..reach as i32 {
            let x = column as f32 + 0.5;
            let across = x / reach;
            let light = i32::from((0.2..0.75).contains(&across)) - i32::from(across < -0.5);
            let is_seam = [-0.5, 0.05, 0.75]
                .iter()
                .any(|seam: &f32| (seam * reach).floor() as i32 == column);
            let color = match (is_hoop, is_seam) {
                (true, _) => build.hoops.lit(light),
                (_, true) if swell > 0.0 => FIRE.at(3 + i32::from(swell > 0.7)),
                (_, true) => staves.at(1 + light.min(0)),
                _ => staves.at(2 + light),
            };
            clay.dot(centre + xy(x, y), color);
        }
    }
}

/// Seen end on, with its head and feet whirling round it.
fn rolling(build: Build, time: f32) -> Canvas {
    let mut clay = model();
    let (radius, turn) = (build.half.x + 1.0, -time * 360.0);
    let centre = xy(0.0, -radius);
    for offset in [160.0, 205.0] {
        let out = heading(turn + offset);
        clay.limb(
            (centre, 1.0),
            (centre + out * (radius + 4.0), 1.2),
            BONE.paint(3),
        );
    }
    clay.step_forward();
    clay.ball(centre, radius, build.hoops);
    clay.ball(centre, radius - 1.6, OAK.paint(2));
    let (along, across) = (heading(turn), heading(turn).across());
    for side in [-0.3, 0.3] {
        let middle = centre + across * (side * radius);
        let reach = along * (radius - 2.6);
        clay.line(middle - reach, middle + reach, OAK.at(0));
    }
    clay.dot(centre, INK);
    let head = centre + along * (radius * 0.8);
    let upright = (turn / 90.0).round() * 90.0 - 90.0;
    clay.picture(&stamp(SKULL, &[BONE, FIRE]), head, upright);
    let mut frame = clay.finish();
    let tip = head + along * 6.0;
    spark(&mut frame, xy(tip.x, tip.y.min(-3.0)), turn);
    frame
}

fn spark(frame: &mut Canvas, at: Point, turn: f32) {
    let at = at + xy(24.0, 46.0);
    frame.disc(at, 2.2, FIRE.at(2));
    frame.glint(at, 4.2 + sin(turn * 2.0), FIRE);
    for ray in 0..3 {
        frame.dot(at + heading(turn + ray as f32 * 120.0) * 4.5, FIRE.at(3));
    }
}

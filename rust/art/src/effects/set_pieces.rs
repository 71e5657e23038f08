//! Draws the dangers of the crypts' set pieces.

use super::{cycle, once};
use crate::draw::{Canvas, Clay, Point, band, heading, random, sin, xy};
use crate::palette::{
    BLOOD, BONE, BRINE, CLEAR, FIRE, GOLD, HEX, INK, LEATHER, MOSS, STEEL, STONE, VENOM, WHITE,
    with_alpha,
};
use crate::sheet::Animation;

pub fn animations() -> Vec<Animation> {
    vec![
        once("bone_heap", (64, 64), 1, 0.0, heap),
        cycle(
            "tumbling_skull",
            (20, 20),
            8,
            12.0,
            |frame, centre, time| tumbling(frame, centre, time, skull),
        ),
        cycle("tumbling_bone", (26, 26), 8, 14.0, |frame, centre, time| {
            tumbling(frame, centre, time, thigh_bone)
        }),
        cycle("tumbling_ribs", (26, 26), 8, 10.0, |frame, centre, time| {
            tumbling(frame, centre, time, ribs)
        }),
        cycle("torrent", (64, 32), 8, 10.0, torrent),
        cycle("cascade", (24, 32), 4, 16.0, cascade),
        cycle("foam", (44, 28), 6, 14.0, foam),
        once("drop_hammer", (44, 46), 2, 0.0, hammer),
        once("hammer_shaft", (16, 16), 1, 0.0, shaft),
        once("anvil", (44, 12), 1, 0.0, anvil),
        cycle("tower_bell", (52, 56), 6, 6.0, bell),
        once("bell_wheel", (30, 30), 1, 0.0, wheel),
        cycle("root_heart", (64, 64), 8, 9.0, heart),
        once("root_stump", (64, 64), 1, 0.0, stump),
        once("gate_roots", (24, 48), 8, 12.0, root_gate),
    ]
}

fn model(frame: &Canvas, centre: Point) -> Clay {
    Clay::unfloored(frame.width, frame.height, centre.pixel())
}

/// Draws a bone about the origin, given its turn in degrees and its step on the ramp.
type Bone = fn(&mut Clay, f32, i32);

fn skull(clay: &mut Clay, degrees: f32, step: i32) {
    let (right, down) = (heading(degrees), heading(degrees).across());
    let paint = BONE.paint(step);
    clay.ball(down * -1.0, 6.0, paint);
    clay.limb((down * 3.0, 3.6), (down * 5.0, 2.8), paint);
    for side in [-1.0, 1.0] {
        clay.ball(right * (side * 2.6), 1.7, STONE.paint(0));
        let tooth = right * side + down * 5.0;
        clay.line(tooth, tooth + down * 1.5, BONE.at(0));
    }
    clay.dot(down * 2.6, STONE.at(0));
}

fn thigh_bone(clay: &mut Clay, degrees: f32, step: i32) {
    let along = heading(degrees);
    clay.limb((along * -8.0, 1.6), (along * 8.0, 1.6), BONE.paint(step));
    for (end, side) in [(-8.5, -1.6), (-8.5, 1.6), (8.5, -1.6), (8.5, 1.6)] {
        clay.ball(along * end + along.across() * side, 2.2, BONE.paint(step));
    }
}

fn ribs(clay: &mut Clay, degrees: f32, step: i32) {
    let (along, paint) = (heading(degrees), BONE.paint(step));
    clay.limb((along * -8.0, 1.4), (along * 8.0, 1.2), paint);
    for (at, reach) in [(-5.0, 7.0), (-1.0, 6.5), (3.0, 5.0)] {
        for side in [-1.0, 1.0] {
            let bend = along * at + along.across() * (side * reach * 0.7);
            let tip = along * (at + 2.5) + along.across() * (side * reach);
            clay.limb((along * at, 1.0), (bend, 1.0), paint);
            clay.limb((bend, 1.0), (tip, 0.7), paint);
        }
    }
}

fn tumbling(frame: &mut Canvas, centre: Point, time: f32, bone: Bone) {
    let mut clay = model(frame, centre);
    bone(&mut clay, -time * 360.0, 3);
    *frame = clay.finish();
}

/// The inside of the avalanche, which repeats in both directions.
fn heap(frame: &mut Canvas, _: Point, _: f32) {
    frame.rect(0, 0, 64, 64, STONE.at(1));
    let bones: [Bone; 4] = [thigh_bone, ribs, thigh_bone, skull];
    for (layer, step) in [0, 1, 1].into_iter().enumerate() {
        for index in 0..16 {
            let roll = |seed| random(index, layer as i32, seed);
            let mut clay = Clay::unfloored(26, 26, (13, 13));
            bones[(roll(1) * 4.0) as usize](&mut clay, roll(2) * 360.0, step);
            let picture = clay.finish();
            let x = index % 4 * 16 + (roll(3) * 16.0) as i32;
            let y = index / 4 * 16 + (roll(4) * 16.0) as i32;
            for copy in 0..9 {
                frame.paste_centred(&picture, x + (copy % 3 - 1) * 64, y + (copy / 3 - 1) * 64);
            }
        }
    }
}

/// The rough surface of the rising water. Its lowest row has the colour of the deep.
fn torrent(frame: &mut Canvas, _: Point, time: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let turn = x as f32 * 5.625;
        let swell = 2.6 * sin(turn - time * 360.0) + 1.3 * sin(turn * 3.0 + time * 360.0);
        let depth = y as f32 - 6.0 - swell;
        let froth = random(x / 2, y + (time * 8.0) as i32 * 32, 7);
        let is_streak = y % 5 == 2 && sin(turn * 2.0 + y as f32 * 77.0 - time * 360.0) > 0.85;
        match depth {
            -2.5..0.0 if froth > 0.88 => BRINE.at(3),
            ..0.0 => CLEAR,
            ..1.0 => HEX.at(3),
            ..2.5 => WHITE,
            ..7.0 if froth * 5.0 > depth - 1.5 => BRINE.at(3),
            _ if is_streak => with_alpha(BRINE.at(2), 220),
            _ => with_alpha(BRINE.at(band(2.3 - y as f32 * 0.085, x, y)), 205),
        }
    });
}

/// Falling water, which repeats downwards.
fn cascade(frame: &mut Canvas, centre: Point, time: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let along = (y as f32 / 32.0 - time + random(x / 2, 0, 4) + 1.0).fract();
        let edge = 9.5 + sin(y as f32 * 11.25 - time * 360.0) - (x as f32 + 0.5 - centre.x).abs();
        match edge {
            ..0.0 => CLEAR,
            _ if along > 0.85 => with_alpha(BRINE.at(3), 190),
            _ if along > 0.5 || edge < 1.5 => with_alpha(BRINE.at(2), 150),
            _ => with_alpha(BRINE.at(1), 130),
        }
    });
}

/// Water that boils up, under a cascade or over a creature that is about to leap.
fn foam(frame: &mut Canvas, centre: Point, time: f32) {
    for index in 0..16 {
        let age = (time + random(index, 0, 1)).fract();
        let spread = random(index, 0, 2) * 2.0 - 1.0;
        let height = (16.0 - spread.abs() * 9.0) * sin(age * 150.0);
        let at = centre + xy(spread * (8.0 + age * 9.0), 7.0 - height);
        frame.disc(at, 4.2 * (1.0 - age) + 0.6, BRINE.at(3));
        frame.disc(at + xy(0.6, -0.8), 3.0 * (1.0 - age), WHITE);
    }
}

/// The head of a drop hammer. In the second frame it glows, because it is about to fall.
fn hammer(frame: &mut Canvas, centre: Point, time: f32) {
    let heat = (time * 2.0) as i32;
    let block = |half: f32, top: f32, bottom: f32| {
        [
            xy(-half, top),
            xy(half, top),
            xy(half, bottom),
            xy(-half, bottom),
        ]
    };
    let mut clay = model(frame, centre);
    clay.plate(&block(9.0, -21.0, -14.0), GOLD.paint(1));
    clay.step_forward();
    let body = [
        (-12.0, -15.0),
        (12.0, -15.0),
        (17.0, -8.0),
        (17.0, 12.0),
        (-17.0, 12.0),
        (-17.0, -8.0),
    ];
    clay.plate(&body.map(|(x, y)| xy(x, y)), STEEL.paint(1));
    clay.plate(&block(17.0, -7.0, -3.0), STEEL.paint(2));
    for x in [-13.0, -4.5, 4.5, 13.0] {
        clay.ball(xy(x, -5.0), 1.4, GOLD.paint(3));
    }
    for x in [-9.0, -3.0, 3.0, 9.0] {
        clay.limb((xy(x, 1.5), 1.6), (xy(x, 7.5), 1.6), FIRE.paint(heat * 3));
    }
    clay.step_forward();
    clay.plate(&block(19.0, 11.0, 21.0), STEEL.paint(1));
    for row in 0..6 {
        let y = 15.5 + row as f32;
        clay.line(xy(-18.5, y), xy(18.5, y), FIRE.at(row / 2 + heat * 2));
    }
    *frame = clay.finish();
}

fn shaft(frame: &mut Canvas, _: Point, _: f32) {
    frame.rect(3, 0, 10, 16, INK);
    for (x, step) in [0, 0, 1, 1, 2, 3, 2, 1].into_iter().enumerate() {
        frame.rect(4 + x as i32, 0, 1, 16, STEEL.at(step));
    }
    frame.rect(1, 5, 14, 5, INK);
    frame.rect(2, 6, 12, 3, STEEL.at(1));
    frame.rect(5, 6, 9, 1, STEEL.at(2));
}

/// A striped plate in the floor, which shows where a hammer lands.
fn anvil(frame: &mut Canvas, _: Point, _: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| match y {
        _ if x == 0 || x == 43 || y == 11 => INK,
        0 => STEEL.at(4),
        1 => STEEL.at(2),
        2 | 10 => STEEL.at(0),
        _ if (x + y) / 4 % 2 == 0 => FIRE.at(if y < 6 { 3 } else { 2 }),
        _ => STONE.at(1),
    });
}

fn bell(frame: &mut Canvas, centre: Point, time: f32) {
    let mut clay = model(frame, centre);
    clay.ball(xy(6.0 * sin(time * 360.0), 20.0), 4.2, STEEL.paint(2));
    clay.limb(
        (xy(-5.0, -21.0), 3.0),
        (xy(5.0, -21.0), 3.0),
        STEEL.paint(2),
    );
    clay.step_forward();
    clay.limb((xy(0.0, -8.0), 12.0), (xy(0.0, 0.0), 13.0), GOLD.paint(2));
    for row in -6..16 {
        let y = row as f32;
        let half = 12.4 + (y + 6.0) * (y + 6.0) * 0.016;
        let is_groove = [-5, 9, 11].contains(&row);
        for (from, to, step) in [
            (-1.0, 1.0, 1),
            (-0.5, 1.0, 2),
            (0.2, 0.75, 3),
            (0.45, 0.55, 4),
        ] {
            let color = GOLD.at(step - i32::from(is_groove));
            clay.line(xy(half * from, y), xy(half * to, y), color);
        }
    }
    for x in [-9.0, -3.0, 3.0, 9.0] {
        clay.line(xy(x - 2.0, 0.0), xy(x, 4.0), HEX.at(1));
        clay.line(xy(x + 2.0, 0.0), xy(x, 4.0), HEX.at(2));
    }
    clay.step_forward();
    clay.limb((xy(-19.0, 16.0), 2.6), (xy(19.0, 16.0), 2.6), GOLD.paint(3));
    *frame = clay.finish();
    frame.rim(HEX.at(3));
}

/// The wheel from which a bell hangs.
fn wheel(frame: &mut Canvas, centre: Point, _: f32) {
    let mut clay = model(frame, centre);
    for part in 0..18 {
        let out = heading(part as f32 * 20.0) * 11.5;
        let next = heading(part as f32 * 20.0 + 20.0) * 11.5;
        clay.limb((out, 1.8), (next, 1.8), LEATHER.paint(2));
        if part % 3 == 0 {
            clay.limb((xy(0.0, 0.0), 1.2), (out, 1.0), LEATHER.paint(2));
        }
    }
    clay.step_forward();
    clay.ball(xy(0.0, 0.0), 3.6, STEEL.paint(2));
    *frame = clay.finish();
}

/// The roots that hold a heart, up to `height` of their whole length.
fn cradle(clay: &mut Clay, height: f32) {
    for (side, spread, step) in [
        (-1.0, 22.0, 2),
        (1.0, 22.0, 2),
        (-1.0, 11.0, 3),
        (1.0, 9.0, 3),
    ] {
        let at = |along: f32| {
            let out = spread * (1.0 - along * 3.5).max(0.0) + 2.0;
            let bulge = spread * 0.72 * sin((along - 0.22).max(0.0) * 200.0);
            (
                xy(side * (out + bulge), -along * spread * 2.5),
                3.6 - along * 2.8,
            )
        };
        clay.step_forward();
        for joint in 0..(14.0 * height) as i32 {
            let along = joint as f32 / 14.0;
            clay.limb(at(along), at(along + 1.0 / 14.0), LEATHER.paint(step));
        }
    }
    for x in [-19.0, -8.0, 6.0, 17.0] {
        clay.ball(xy(x, -1.0), 2.8, MOSS.paint(3));
    }
}

fn heart(frame: &mut Canvas, _: Point, time: f32) {
    let beat = [2.2, 1.0, 1.7, 0.6, 0.0, 0.0, 0.0, 0.4][(time * 8.0).round() as usize];
    let mut clay = Clay::new(frame.width, frame.height, (32, frame.height));
    for (x, top) in [(-5.0, -52.0), (1.0, -56.0), (7.0, -51.0)] {
        clay.limb((xy(x * 0.6, -40.0), 3.0), (xy(x, top), 2.0), BLOOD.paint(1));
        clay.ball(xy(x, top - 1.0), 1.4 + beat * 0.5, VENOM.paint(3));
    }
    clay.step_forward();
    for side in [-1.0, 1.0] {
        let lobe = (xy(side * 5.0, -36.0), 8.0 + beat);
        clay.limb(lobe, (xy(0.0, -20.0), 4.0 + beat * 0.5), BLOOD.paint(2));
    }
    for degrees in [20.0, 85.0, 150.0, 215.0, 275.0, 330.0] {
        let core = xy(0.0, -32.0);
        let bend = core + heading(degrees) * 6.0;
        clay.line(core, bend, HEX.at(3));
        clay.line(bend, bend + heading(degrees + 35.0) * 4.0, HEX.at(3));
    }
    clay.ball(xy(0.0, -32.0), 2.6 + beat * 0.7, HEX.paint(4));
    cradle(&mut clay, 1.0);
    *frame = clay.finish();
}

fn stump(frame: &mut Canvas, _: Point, _: f32) {
    let mut clay = Clay::new(frame.width, frame.height, (32, frame.height));
    cradle(&mut clay, 0.45);
    clay.ball(xy(0.0, -15.0), 3.0, VENOM.paint(3));
    *frame = clay.finish();
}

/// Twisted roots across a doorway, which shrink into its floor and its ceiling.
fn root_gate(frame: &mut Canvas, _: Point, time: f32) {
    let mut clay = Clay::unfloored(frame.width, frame.height, (12, 0));
    let length = 52.0 * (1.0 - time * 8.0 / 7.0) + 2.0;
    for root in 0..4 {
        let at = |along: f32| {
            let y = if root % 2 == 0 { along } else { 48.0 - along };
            xy(5.0 * sin(y * 9.0 + root as f32 * 90.0), y)
        };
        clay.step_forward();
        for joint in 0..(length / 2.0) as i32 {
            let along = joint as f32 * 2.0;
            let radius = ((length - along) * 0.3).clamp(1.0, 3.0);
            let paint = LEATHER.paint(2 + root / 2);
            clay.limb((at(along), radius), (at(along + 2.0), radius), paint);
            if joint % 6 == 4 {
                let out = xy(at(along).x.signum() * 6.0, -2.0);
                clay.limb((at(along), 1.6), (at(along) + out, 0.5), HEX.paint(3));
            }
        }
    }
    *frame = clay.finish();
}

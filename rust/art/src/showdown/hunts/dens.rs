//! Draws where the hunters come from. Each has one animation, `open`, whose first frame is at rest.

use super::once;
use crate::draw::{Canvas, Clay, Point, band, heading, stamp, xy};
use crate::palette::{BLOOD, BONE, FIRE, GOLD, INK, Ramp, STEEL, STONE};
use crate::props::{block, mirrored, standing};
use crate::sheet::Animation;

const MARBLE: Ramp = Ramp(&[0x1c182b, 0x2c2740, 0x463f5c, 0x6a6280, 0x9990a8, 0xcfc8d4]);

pub fn tomb() -> Vec<Animation> {
    vec![once("open", 7, 16.0, vault)]
}

pub fn gargoyle() -> Vec<Animation> {
    vec![once("open", 5, 14.0, beast)]
}

/// A gabled vault, whose grate rises on a furnace. It stands on the frame's bottom.
fn vault(open: f32) -> Canvas {
    let mut clay = standing(48, 50);
    let stone = STONE.paint(4);
    clay.plate(
        &mirrored(&[(0.0, 45.0), (17.0, 31.0), (17.0, 0.0)]),
        stone.shifted(-1),
    );
    let door = mirrored(&[(0.0, 32.0), (6.0, 29.0), (10.0, 22.0), (10.0, 0.0)]);
    let arch = mirrored(&[(0.0, 35.0), (8.0, 31.0), (12.0, 23.0), (12.0, 0.0)]);
    clay.plate(&arch, stone);
    for (x, y) in (-10..10).flat_map(|x| (-32..0).map(move |y| (x, y))) {
        let at = Point::centre_of(x, y);
        if at.is_inside(&door) {
            let glow = open * 3.6 - xy(at.x * 1.3, at.y).length() / 9.0;
            let raised = y + (open * 25.0) as i32;
            let is_bar = raised < 0 && (x.rem_euclid(4) == 1 || raised.rem_euclid(9) == 4);
            let color = match band(glow, x, y) {
                _ if is_bar => STEEL.at(i32::from(x > -4)),
                ..0 => INK,
                0 if open == 0.0 => INK,
                0 => BLOOD.at(0),
                step => FIRE.at(step - 1),
            };
            clay.dot(at, color);
        }
    }
    for side in [-1.0, 1.0] {
        let x = 16.0 * side;
        clay.plate(&block(x - 2.5, -30.0, 5.0, 30.0), stone);
        for top in [-31.0, -3.0] {
            clay.plate(&block(x - 3.5, top, 7.0, 3.0), stone.shifted(1));
        }
        clay.limb(
            (xy(0.0, -46.0), 1.6),
            (xy(19.0 * side, -32.0), 1.6),
            stone.shifted(1),
        );
        clay.limb(
            (xy(19.0 * side, -33.0), 2.0),
            (xy(19.0 * side, -41.0), 0.6),
            stone,
        );
    }
    let eyes = if open > 0.0 { FIRE } else { STONE };
    let skull = stamp(
        ".11222. 1122222 1dd2dd2 1#d2d#2 .11#22. .1#1#1.",
        &[BONE, eyes],
    );
    clay.picture(&skull, xy(0.0, -37.0), 0.0);
    clay.finish()
}

/// It crouches on a corbel at the frame's left edge, with its mouth at (40, 32).
fn beast(open: f32) -> Canvas {
    let mut clay = Clay::unfloored(56, 72, (0, 32));
    let stone = MARBLE.paint(3);
    let plate = |clay: &mut Clay, corners: &[(f32, f32)], steps: i32| {
        let corners: Vec<Point> = corners.iter().map(|&(x, y)| xy(x, y)).collect();
        clay.plate(&corners, stone.shifted(steps));
    };
    plate(
        &mut clay,
        &[
            (0.0, 21.0),
            (25.0, 21.0),
            (17.0, 27.0),
            (8.0, 29.0),
            (0.0, 38.0),
        ],
        -1,
    );
    plate(
        &mut clay,
        &[(0.0, 18.0), (30.0, 18.0), (28.0, 22.0), (0.0, 22.0)],
        0,
    );
    clay.line(xy(0.0, 21.0), xy(27.0, 21.0), GOLD.at(1));
    let (root, wrist) = (xy(17.0, 0.0), xy(17.0 + open * 2.0, -21.0 - open * 5.0));
    let tips = [
        xy(1.0, -22.0 - open * 7.0),
        xy(1.0, -10.0 - open * 4.0),
        xy(5.0, 0.0),
    ];
    let hollow = |index: usize| tips[index].toward(tips[index + 1], 0.5).toward(wrist, 0.25);
    let web = [root, wrist, tips[0], hollow(0), tips[1], hollow(1), tips[2]];
    clay.plate(&web, stone.shifted(-1));
    for tip in tips {
        clay.line(wrist, tip, stone.lit(1));
    }
    clay.limb((root, 2.0), (wrist, 1.3), stone.shifted(1));
    clay.line(wrist, wrist + xy(2.0, -3.0), stone.lit(2));
    clay.limb((xy(7.0, 9.0), 6.0), (xy(19.0, 3.0), 6.5), stone);
    clay.limb((xy(20.0, 1.0), 4.5), (xy(29.0, -3.0), 4.0), stone);
    let limbs = [
        [
            (7.0, 10.0, 4.8),
            (14.0, 11.0, 3.0),
            (8.0, 16.0, 1.8),
            (15.0, 17.0, 1.4),
        ],
        [
            (20.0, 4.0, 3.4),
            (20.0, 11.0, 2.2),
            (25.0, 16.0, 1.8),
            (28.0, 18.0, 1.4),
        ],
    ];
    for joints in limbs {
        let joints = joints.map(|(x, y, radius)| (xy(x, y), radius));
        for (steps, grown) in [(-2, 0.9), (0, 0.0)] {
            for bone in joints.windows(2) {
                let end = |index: usize| (bone[index].0, bone[index].1 + grown);
                clay.limb(end(0), end(1), stone.shifted(steps));
            }
        }
    }
    let hinge = xy(31.0, -1.0);
    let (snout, jaw) = (heading(6.0 + open * 24.0), heading(-16.0 - open * 30.0));
    let throat = if open > 0.0 {
        FIRE.paint(2)
    } else {
        MARBLE.paint(0)
    };
    clay.plate(&[hinge, hinge + snout * 11.0, hinge + jaw * 10.0], throat);
    clay.limb(
        (hinge + xy(0.0, 1.5), 2.6),
        (hinge + jaw * 10.0 + xy(0.0, 1.0), 1.3),
        stone,
    );
    clay.ball(xy(31.0, -5.0), 5.0, stone.shifted(1));
    let nose = hinge + snout * 11.0 + xy(0.0, -2.5);
    clay.limb((hinge + xy(2.0, -3.5), 3.2), (nose, 2.2), stone.shifted(1));
    for reach in [6.5, 10.0] {
        let (upper, lower) = (hinge + snout * (reach + 1.0), hinge + jaw * (reach - 1.0));
        clay.line(upper, upper + xy(0.0, 1.5), BONE.at(4));
        clay.line(lower, lower - xy(0.0, 1.0), BONE.at(3));
    }
    clay.limb((xy(29.0, -9.0), 2.0), (xy(25.0, -13.0), 1.4), GOLD.paint(2));
    clay.limb(
        (xy(25.0, -13.0), 1.4),
        (xy(26.0, -18.0), 0.6),
        GOLD.paint(2),
    );
    let eye = stamp(
        "##... #dd## .#de#",
        &[BONE, if open > 0.0 { FIRE } else { BLOOD }],
    );
    clay.picture(&eye, xy(33.0, -6.0), 0.0);
    clay.finish()
}

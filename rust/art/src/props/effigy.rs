//! Draws the tutorial's training dummy: a sack of straw on a post, with a wooden weapon tied to its
//! arm.

use super::block;
use crate::asset::Asset;
use crate::draw::{Canvas, Clay, Point, heading, xy};
use crate::palette::{BLOOD, BONE, GOLD, LEATHER, SOUL};
use crate::sheet::{self, Animation};

/// Turns a place on the dummy, given as (x, height), into a point of the picture.
type Place<'a> = &'a dyn Fn(f32, f32) -> Point;
type Weapon = fn(&mut Clay, Place);

const WEAPONS: [(&str, Weapon); 3] = [("sword", sword), ("bow", bow), ("magic", staff)];
/// Each state has its speed, and the degrees by which the dummy leans back in each frame.
const STATES: [(&str, f32, &[f32]); 3] = [
    ("idle", 1.0, &[0.0]),
    ("hurt", 18.0, &[16.0, 9.0, -8.0, -4.0, 5.0, 0.0]),
    ("death", 14.0, &[14.0, 26.0, 46.0, 72.0, 86.0, 78.0, 86.0]),
];
/// The post bends, and in the end breaks, at this height.
const PIVOT: f32 = 5.0;

pub fn assets() -> [Asset; 2] {
    let animations: Vec<Animation> = WEAPONS
        .into_iter()
        .flat_map(|(name, weapon)| {
            STATES.map(|(state, frames_per_second, leans)| Animation {
                name: format!("{name}_{state}"),
                frames_per_second,
                looping: state == "idle",
                frames: leans.iter().map(|&lean| frame(weapon, lean)).collect(),
            })
        })
        .collect();
    sheet::pack_trimmed("props/effigy", &animations)
}

fn frame(weapon: Weapon, lean: f32) -> Canvas {
    let mut clay = Clay::new(80, 64, (40, 56));
    let (right, up) = (heading(lean), heading(lean + 90.0));
    let at = |x: f32, height: f32| xy(0.0, -PIVOT) + right * x + up * (height - PIVOT);
    let wood = LEATHER.paint(3);
    clay.plate(&block(-1.5, -PIVOT, 3.0, PIVOT), wood);
    clay.plate(&block(-7.0, -3.0, 14.0, 3.0), wood.shifted(-1));
    clay.limb((at(0.0, PIVOT), 1.6), (at(0.0, 28.0), 1.6), wood);
    clay.limb((at(-12.0, 23.0), 1.2), (at(13.0, 23.0), 1.2), wood);
    straw(&mut clay, &at);
    clay.step_forward();
    sacks(&mut clay, &at);
    clay.step_forward();
    weapon(&mut clay, &at);
    clay.line(at(12.0, 24.0), at(14.0, 22.0), BONE.at(3));
    clay.finish()
}

/// It sticks out at the hem, the sleeves and the top of the head.
fn straw(clay: &mut Clay, at: Place) {
    for (index, spread) in [-2.0, -1.0, 0.0, 1.0, 2.0].into_iter().enumerate() {
        let (paint, extra) = (GOLD.paint(3 - index as i32 % 2), (index % 2) as f32 * 1.5);
        let mut stalk = |from: Point, to: Point| clay.limb((from, 1.1), (to, 0.6), paint);
        stalk(at(spread * 1.5, 14.0), at(spread * 3.0, 8.0 + extra));
        stalk(at(spread * 0.4, 34.0), at(spread * 1.8, 39.0 - extra));
        for side in [-1.0, 1.0] {
            let tip = at((10.5 - extra) * side, 22.5 + spread * 1.5);
            stalk(at(5.0 * side, 23.0), tip);
        }
    }
}

/// The body has a painted target, and the head a stitched face.
fn sacks(clay: &mut Clay, at: Place) {
    let sacking = BONE.paint(2);
    clay.limb((at(0.0, 21.0), 6.0), (at(0.0, 17.0), 5.2), sacking);
    for (radius, paint) in [
        (4.4, BLOOD.paint(2)),
        (2.9, BONE.paint(4)),
        (1.4, BLOOD.paint(3)),
    ] {
        clay.ball(at(0.5, 20.0), radius, paint);
    }
    clay.line(at(-4.0, 13.5), at(4.0, 13.5), LEATHER.at(2));
    clay.step_forward();
    clay.ball(at(0.0, 31.0), 4.6, sacking);
    clay.line(at(-3.0, 26.5), at(3.0, 26.5), LEATHER.at(2));
    for x in [-1.0, 2.5] {
        clay.line(at(x, 32.5), at(x, 31.5), LEATHER.at(0));
    }
    for x in [-1.5, 0.5, 2.5] {
        clay.dot(at(x, 29.0), LEATHER.at(1));
    }
}

fn sword(clay: &mut Clay, at: Place) {
    let blade = [
        (11.2, 26.0),
        (11.2, 38.0),
        (13.0, 41.0),
        (14.8, 38.0),
        (14.8, 26.0),
    ];
    clay.limb(
        (at(13.0, 19.5), 1.0),
        (at(13.0, 26.0), 1.0),
        LEATHER.paint(2),
    );
    clay.plate(&blade.map(|(x, height)| at(x, height)), LEATHER.paint(4));
    clay.limb(
        (at(9.5, 26.0), 1.0),
        (at(16.5, 26.0), 1.0),
        LEATHER.paint(3),
    );
}

fn bow(clay: &mut Clay, at: Place) {
    clay.line(at(10.0, 12.5), at(10.0, 33.5), BONE.at(3));
    for side in [-1.0, 1.0] {
        let curve = [(15.0, 0.0), (14.6, 4.0), (12.8, 8.0), (10.0, 11.0)]
            .map(|(x, along)| (at(x, 23.0 + along * side), 1.1));
        for pair in curve.windows(2) {
            clay.limb(pair[0], pair[1], LEATHER.paint(4));
        }
    }
}

fn staff(clay: &mut Clay, at: Place) {
    clay.limb(
        (at(13.0, 10.0), 0.9),
        (at(13.0, 34.0), 1.1),
        LEATHER.paint(4),
    );
    clay.ball(at(13.0, 36.5), 2.8, SOUL.paint(2));
}

//! Draws the podium's steps, the medals, and the cloud over whoever came last.

use super::strip;
use crate::asset::Asset;
use crate::draw::{Canvas, Clay, heading, random, stamp, xy};
use crate::palette::{BLOOD, BONE, BRINE, GOLD, INK, NIGHT, Ramp, STEEL, STONE};

const BRONZE: Ramp = Ramp(&[0x42262a, 0x7a3a26, 0xb8683a, 0xe09858, 0xf7c59a]);
const IRON: Ramp = Ramp(&[0x1e1624, 0x443341, 0x6c5c68, 0x94848c, 0xbba88f]);
const METALS: [Ramp; 4] = [GOLD, STEEL, BRONZE, IRON];
const NUMERALS: [&str; 4] = [
    "..##. .###. ..##. ..##. ..##. ..##. .####",
    "####. ...## ...## .###. ##... ##... #####",
    "####. ...## ...## .###. ...## ...## ####.",
    "##.## ##.## ##.## ##### ...## ...## ...##",
];
const STEP_WIDTH: i32 = 74;
/// The left edge and the height of each place's step.
const STEPS: [(i32, i32); 3] = [(75, 62), (1, 46), (149, 34)];
const SKULL: &str = ".555. 56665 50605 56665 .5.5.";

pub fn assets() -> Vec<Asset> {
    vec![
        Asset::image("showdown/ceremony/steps", steps()),
        Asset::image("showdown/ceremony/medals", strip((0..4).map(medal))),
        Asset::image("showdown/ceremony/cloud", strip((0..4).map(cloud))),
    ]
}

fn steps() -> Canvas {
    let mut steps = Canvas::new(3 * STEP_WIDTH + 2, 63);
    for (place, (left, height)) in STEPS.into_iter().enumerate() {
        steps.paste(&step(place, height), left, 63 - height);
    }
    steps.outlined()
}

fn step(place: usize, height: i32) -> Canvas {
    let (mut step, metal) = (Canvas::new(STEP_WIDTH, height), METALS[place]);
    for y in 0..height {
        for x in 2..STEP_WIDTH - 2 {
            let (course, along) = (y / 7, x + y / 7 * 9);
            let is_joint = y % 7 == 0 || along % 18 == 0;
            let is_pale = y % 7 == 1 || random(along / 18, course, 5) > 0.65;
            let is_pitted = random(x, y, place as i32) < 0.05;
            let tone = 3 + i32::from(is_pale) - i32::from(is_pitted);
            step.set(x, y, STONE.at(if is_joint { 2 } else { tone }));
        }
    }
    for left in [2, STEP_WIDTH - 9] {
        for (x, tone) in [3, 5, 4, 5, 4, 6, 2].into_iter().enumerate() {
            step.rect(left + x as i32, 0, 1, height, STONE.at(tone));
        }
        step.rect(left, 6, 7, 7, STONE.at(2));
        step.paste(&stamp(SKULL, &[STONE]), left + 1, 7);
    }
    let cornice = [
        STONE.at(7),
        STONE.at(6),
        STONE.at(5),
        metal.at(3),
        metal.at(1),
        STONE.at(1),
    ];
    for (y, color) in (0..).zip(cornice) {
        let inset = (y - 2).clamp(0, 2);
        step.rect(inset, y, STEP_WIDTH - 2 * inset, 1, color);
    }
    for (y, tone) in (height - 4..).zip([6, 4, 4, 2]) {
        step.rect(0, y, STEP_WIDTH, 1, STONE.at(tone));
    }
    drape(&mut step, metal);
    step.paste_centred(&medal(place), STEP_WIDTH / 2, 10 + height / 5);
    if place == 0 {
        laurels(&mut step, 10 + height / 5);
    }
    step
}

/// A red cloth over the front edge, fringed with the place's metal.
fn drape(step: &mut Canvas, metal: Ramp) {
    for out in -18..=18_i32 {
        let (x, hem) = (
            STEP_WIDTH / 2 + out,
            step.height * 3 / 4 + 3 - out.abs() / 3,
        );
        let fold = if out.rem_euclid(7) == 3 { 0 } else { 1 };
        step.rect(x, 0, 1, hem + 1, INK);
        if out.abs() < 18 {
            step.rect(x, 0, 1, hem, BLOOD.at(fold));
            step.rect(x, 0, 1, 4, BLOOD.at(fold + 1));
            step.rect(x, hem - 2, 1, 2, metal.at(2 + (x & 1)));
        }
        if out.abs() == 16 {
            step.rect(x, 1, 1, hem - 2, metal.at(2));
        }
        step.set(x, 0, BLOOD.at(3));
    }
}

fn laurels(step: &mut Canvas, middle: i32) {
    let centre = xy((STEP_WIDTH / 2) as f32 + 0.5, middle as f32 + 0.5);
    for side in [-1.0, 1.0] {
        for leaf in 0..7 {
            let degrees = 270.0 + side * (10.0 + 21.0 * leaf as f32);
            let stem = centre + heading(degrees) * 10.5;
            for (turn, tone) in [(90.0, 2), (40.0, 3)] {
                let tip = stem + heading(degrees + side * turn) * 3.0;
                step.line(stem, tip, GOLD.at(tone));
            }
        }
    }
}

fn medal(place: usize) -> Canvas {
    let (mut medal, metal) = (Canvas::new(17, 17), METALS[place]);
    medal.around(xy(8.5, 8.5), 7.5, |offset| {
        let is_lit = offset.x > offset.y;
        match offset.length() {
            7.5.. => None,
            6.3.. => Some(metal.at(if is_lit { 4 } else { 1 })),
            5.4.. => Some(metal.at(2)),
            _ => Some(metal.at(3)),
        }
    });
    medal.paste_centred(&stamp(NUMERALS[place], &[BONE]), 8, 8);
    medal.outlined()
}

fn cloud(frame: i32) -> Canvas {
    let mut clay = Clay::new(28, 26, (14, 11));
    for (x, y, radius) in [
        (1.0, -5.0, 4.8),
        (-6.5, -2.5, 4.0),
        (7.5, -2.5, 3.8),
        (-1.0, -1.0, 4.0),
    ] {
        clay.ball(xy(x, y), radius, NIGHT.paint(6));
    }
    let mut cloud = clay.finish();
    for drop in 0..6 {
        let fallen = (frame * 3 + drop * 5) % 12;
        cloud.rect(6 + drop * 3, 12 + fallen, 1, 2, BRINE.at(2 + drop % 2));
    }
    cloud
}

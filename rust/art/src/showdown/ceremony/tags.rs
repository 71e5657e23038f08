//! Draws what floats over a runner: his number, an arrow, and the dial that counts his fuse down.

use super::{padded, strip};
use crate::asset::Asset;
use crate::characters::livery::{self, MAIN};
use crate::draw::{Canvas, stamp, xy};
use crate::palette::{BLOOD, BONE, INK, WHITE};

/// Four steps in each second.
const DIAL_STEPS: i32 = 12;
const TAG: &str = "
    .333333333.
    22222222222
    22222222222
    22222222222
    22222222222
    22222222222
    .222222222.
    ....111....
    .....1.....";
const ARROW: &str = "
    444444444
    .3444444.
    ..34444..
    ...344...
    ....3....";
const DIGITS: &str = "
    ###.#.#######.################
    #.###...#..##.##..#....##.##.#
    #.#.#.###.###########..#######
    #.#.#.#....#..#..##.#.#.#.#..#
    ############..#######.#.######";
const COUNTS: [&str; 3] = [
    "444444. ....444 .....44 ..4444. ....444 .....44 .....44 44..444 .44444.",
    ".44444. 44..444 .....44 ....444 ..4444. .444... 444.... 4444444 4444444",
    "...44.. ..444.. .4444.. ...44.. ...44.. ...44.. ...44.. .444444 .444444",
];

pub fn assets() -> Vec<Asset> {
    let tag = padded(&padded(&stamp(TAG, &[MAIN]))).outlined();
    let mut own = tag.clone();
    own.rim(WHITE);
    let pictures = [
        ("tag", strip([tag, own])),
        ("arrow", padded(&stamp(ARROW, &[BONE])).outlined()),
        ("digits", stamp(DIGITS, &[])),
        ("dial", strip((0..DIAL_STEPS).map(dial))),
    ];
    let asset = |(name, picture)| {
        let picture = livery::encode(picture, |at| at);
        Asset::image(&format!("showdown/runners/{name}"), picture)
    };
    pictures.map(asset).into()
}

fn dial(step: i32) -> Canvas {
    let (mut dial, centre) = (Canvas::new(21, 21), xy(10.5, 10.5));
    let second = step * 3 / DIAL_STEPS;
    dial.around(centre, 9.4, |offset| {
        let turned = (libm::atan2f(offset.x, -offset.y).to_degrees() + 360.0) % 360.0;
        let is_spent = turned < 360.0 * step as f32 / DIAL_STEPS as f32;
        match offset.length() {
            9.4.. => None,
            7.2.. => Some(MAIN.at(if is_spent { 0 } else { 2 })),
            6.3.. => Some(INK),
            _ => Some(BLOOD.at(second)),
        }
    });
    dial.paste_centred(&stamp(COUNTS[second as usize], &[BONE]), 10, 10);
    dial.outlined()
}

//! Draws the Mycel's crypt: giant mushrooms and roots, in moss green and pink.

mod backdrop;
pub mod halls;
mod props;
mod tiles;

use super::Place;
use crate::palette::Ramp;

const AIR: Ramp = Ramp(&[
    0x07110e, 0x0c1a14, 0x12241a, 0x193020, 0x223e27, 0x2d4e2e, 0x3d6237, 0x547a44,
]);
const MASONRY: Ramp = Ramp(&[
    0x130e10, 0x1e1516, 0x2e211e, 0x463228, 0x644834, 0x8c6a48, 0xbc9c6c, 0xecdca8,
]);
const TURF: Ramp = Ramp(&[0x14262a, 0x24482c, 0x437434, 0x7cac44, 0xcce878]);
const BLOOM: Ramp = Ramp(&[0x48233c, 0x7c3a58, 0xb4607c, 0xe094a4, 0xffd8d0]);
/// Dustier than hostile magenta.
const CAP: Ramp = Ramp(&[
    0x1c1620, 0x2a1a28, 0x3c2234, 0x522c42, 0x6c3c52, 0x8e5668, 0xb07c88,
]);
const BARK: Ramp = Ramp(&[0x090b0a, 0x121210, 0x1d1b15, 0x2b261b, 0x3b3422, 0x4e462c]);

pub const PLACE: Place = Place {
    name: "rootvault",
    tiles: tiles::STYLE,
    backdrop: [
        backdrop::far,
        backdrop::drift,
        backdrop::middle,
        backdrop::near,
    ],
    props: &[
        ("toadstools", props::toadstools),
        ("fern", props::fern),
        ("stump", props::stump),
        ("hanging_roots", props::hanging_roots),
        ("glow_threads", props::glow_threads),
    ],
};

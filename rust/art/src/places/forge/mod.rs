//! Draws the Cinderborn's crypt: furnaces, gears and chains, in rust and orange.

mod backdrop;
pub mod halls;
mod props;
mod tiles;

use super::Place;
use crate::palette::Ramp;

const AIR: Ramp = Ramp(&[
    0x130a0d, 0x1d0e11, 0x291314, 0x381917, 0x4a2119, 0x602b1b, 0x7c391d, 0x9e4c20,
]);
const MASONRY: Ramp = Ramp(&[
    0x0f0d13, 0x19161e, 0x27232c, 0x3b3640, 0x565059, 0x7d7377, 0xb5a69c, 0xf4e2c8,
]);
const RUST: Ramp = Ramp(&[0x3a1a18, 0x6e2e1a, 0xb0541e, 0xe8902e, 0xffd878]);
/// Dimmer than any fire that hurts.
const SLAG: Ramp = Ramp(&[0x381917, 0x602416, 0x823118, 0xa0441a, 0xbc601e]);
const IRON: Ramp = Ramp(&[0x0e0a0e, 0x171116, 0x221a1e, 0x302427, 0x42302e, 0x5a3e34]);

pub const PLACE: Place = Place {
    name: "forge",
    tiles: tiles::STYLE,
    backdrop: [
        backdrop::far,
        backdrop::drift,
        backdrop::middle,
        backdrop::near,
    ],
    props: &[
        ("anvil", props::anvil),
        ("cog", props::cog),
        ("hook", props::hook),
        ("ladle", props::ladle),
    ],
};

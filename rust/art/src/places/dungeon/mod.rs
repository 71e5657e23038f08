//! Emeric's dungeons: cells, books and alchemy, in warm grey-brown.

mod backdrop;
mod props;
mod tiles;

use super::Place;
use crate::palette::Ramp;

const AIR: Ramp = Ramp(&[
    0x130e10, 0x1d1717, 0x28201e, 0x352b27, 0x443730, 0x54463a, 0x685746, 0x827056,
]);
const MASONRY: Ramp = Ramp(&[
    0x0d0b11, 0x17141b, 0x27232c, 0x433c44, 0x645c62, 0x908582, 0xc6b9a4, 0xf6eacc,
]);
/// Dull red, green, blue and ochre, for books and potions.
const DYES: [Ramp; 4] = [
    Ramp(&[0x2c1719, 0x472223, 0x66322c, 0x94503c]),
    Ramp(&[0x18231c, 0x253826, 0x3a5634, 0x6c9450]),
    Ramp(&[0x1a1d2c, 0x272e44, 0x3a4660, 0x5c7090]),
    Ramp(&[0x2e2418, 0x473820, 0x66522a, 0x9c8040]),
];

pub const PLACE: Place = Place {
    name: "dungeon",
    tiles: tiles::STYLE,
    backdrop: [
        backdrop::far,
        backdrop::drift,
        backdrop::middle,
        backdrop::near,
    ],
    props: &[
        ("bookcase", props::bookcase),
        ("alchemy_table", props::alchemy_table),
        ("cauldron", props::cauldron),
        ("cage", props::cage),
    ],
};

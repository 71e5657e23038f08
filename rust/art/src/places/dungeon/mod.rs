//! Draws Emeric's dungeons: cells, books and alchemy, in warm stone over cold depths.

mod backdrop;
pub mod fittings;
pub mod halls;
mod props;
mod tiles;

use super::Place;
use crate::palette::Ramp;

pub const AIR: Ramp = Ramp(&[
    0x0e0a13, 0x17111a, 0x211821, 0x2c2128, 0x382b2f, 0x453636, 0x55443e, 0x6c5a4a,
]);
const DEEP: Ramp = Ramp(&[
    0x0c0d14, 0x14161f, 0x1d202d, 0x282d3c, 0x353d4d, 0x434c5e, 0x515d6d, 0x667381,
]);
const MASONRY: Ramp = Ramp(&[
    0x0d0b11, 0x17141b, 0x282734, 0x474658, 0x6a6878, 0x96909a, 0xc6b9a4, 0xf6eacc,
]);
/// Dull red, green, blue and ochre, for books and potions.
const DYES: [Ramp; 4] = [
    Ramp(&[0x2c1219, 0x4e1a24, 0x74262c, 0xa0443a, 0xc87850]),
    Ramp(&[0x18231c, 0x253826, 0x3a5634, 0x6c9450, 0xa6cc6a]),
    Ramp(&[0x171a30, 0x222c50, 0x324474, 0x4c6c9c, 0x7ca4c4]),
    Ramp(&[0x2e2418, 0x473820, 0x66522a, 0x9c8040, 0xd0b060]),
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
        ("vase", props::vase),
        ("barrels", props::barrels),
        ("lectern", props::lectern),
        ("candle_wheel", props::candle_wheel),
    ],
};

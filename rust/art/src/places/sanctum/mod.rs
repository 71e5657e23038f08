//! Draws Hue's arena: a cathedral torn open on a prismatic void.

mod arcade;
mod backdrop;
mod nave;
mod props;
mod tiles;

use super::Place;
use crate::palette::Ramp;

const MASONRY: Ramp = Ramp(&[
    0x110e1c, 0x1c182b, 0x2c2740, 0x463f5c, 0x6a6280, 0x9990a8, 0xcfc8d4, 0xfffcf4,
]);
/// The spectrum, dim enough to fight in front of.
const SPECTRUM: [Ramp; 6] = [
    Ramp(&[0x0a0716, 0x200e26, 0x3c1430, 0x641e3c, 0x9c3850]),
    Ramp(&[0x0a0716, 0x20132a, 0x40242c, 0x6c4030, 0xa87038]),
    Ramp(&[0x0a0716, 0x141a2a, 0x20362e, 0x365a38, 0x64944c]),
    Ramp(&[0x0a0716, 0x0e1830, 0x12324a, 0x1a5468, 0x308c98]),
    Ramp(&[0x0a0716, 0x12143a, 0x1e2458, 0x2e3c84, 0x5068b8]),
    Ramp(&[0x0a0716, 0x1a1036, 0x341858, 0x56247c, 0x8c44a8]),
];

pub const PLACE: Place = Place {
    name: "sanctum",
    tiles: tiles::STYLE,
    backdrop: [
        backdrop::far,
        backdrop::drift,
        backdrop::middle,
        backdrop::near,
    ],
    props: &[
        ("crystals", props::crystals),
        ("broken_column", props::broken_column),
    ],
};

//! Draws the Marrowkin's crypt: skulls, niches and ribbed vaults, in ivory and violet.

mod backdrop;
pub mod halls;
mod props;
mod tiles;

use super::Place;
use crate::palette::Ramp;

const AIR: Ramp = Ramp(&[
    0x110c1d, 0x191229, 0x221936, 0x2d2244, 0x3a2d54, 0x493a65, 0x5d4c78, 0x7a688f,
]);
const MASONRY: Ramp = Ramp(&[
    0x17111c, 0x231a26, 0x362a35, 0x54464c, 0x7d6c66, 0xa89780, 0xd6c9a6, 0xfff6d8,
]);
/// Bone seen through the air.
const IVORY: Ramp = Ramp(&[
    0x19132a, 0x281f39, 0x3a3049, 0x4e4358, 0x655968, 0x80737a, 0x9e918e,
]);
const WAX: Ramp = Ramp(&[0x2d2244, 0x493a65, 0x6f5490, 0x9a7cb8, 0xd0bce0]);

pub const PLACE: Place = Place {
    name: "ossuary",
    tiles: tiles::STYLE,
    backdrop: [
        backdrop::far,
        backdrop::drift,
        backdrop::middle,
        backdrop::near,
    ],
    props: &[
        ("ribcage", props::ribcage),
        ("urn", props::urn),
        ("chandelier", props::chandelier),
        ("bone_chime", props::bone_chime),
    ],
};

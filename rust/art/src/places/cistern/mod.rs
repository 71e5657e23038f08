//! Draws the Sedge's crypt: flooded columns, pipes and waterfalls, in teal.

mod backdrop;
pub mod halls;
mod props;
mod tiles;

use super::Place;
use crate::palette::Ramp;

const AIR: Ramp = Ramp(&[
    0x061218, 0x091b24, 0x0c2530, 0x10303b, 0x153d48, 0x1c4c56, 0x276066, 0x3a787a,
]);
const MASONRY: Ramp = Ramp(&[
    0x0f1214, 0x191d1e, 0x292d2a, 0x434639, 0x646650, 0x8e8c6a, 0xc2be90, 0xf4f0c8,
]);
const COPPER: Ramp = Ramp(&[0x33211f, 0x5e3a28, 0x93603a, 0xc89556, 0xf4dca0]);
const VERDIGRIS: Ramp = Ramp(&[0x061114, 0x0a1c1e, 0x11292a, 0x193a36, 0x275246, 0x447a5e]);

pub const PLACE: Place = Place {
    name: "cistern",
    tiles: tiles::STYLE,
    backdrop: [
        backdrop::far,
        backdrop::drift,
        backdrop::middle,
        backdrop::near,
    ],
    props: &[
        ("valve", props::valve),
        ("reeds", props::reeds),
        ("amphora", props::amphora),
        ("weed", props::weed),
        ("drain", props::drain),
    ],
};

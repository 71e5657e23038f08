//! Draws the Corvane's crypt: bells and timber under a moonlit sky, in slate blue.

mod backdrop;
pub mod halls;
mod props;
mod tiles;

use super::Place;
use crate::palette::Ramp;

const AIR: Ramp = Ramp(&[
    0x0a0e1b, 0x101728, 0x172237, 0x202f49, 0x2b3f5d, 0x395273, 0x4d698b, 0x6e8aa9,
]);
const MASONRY: Ramp = Ramp(&[
    0x0f101a, 0x181a27, 0x252939, 0x3a4054, 0x555e74, 0x7d879a, 0xb4bcc4, 0xf0f0e4,
]);
const TIMBER: Ramp = Ramp(&[0x2a1e22, 0x4e3630, 0x7e5a40, 0xb48c5c, 0xf0d8a0]);
const STRAW: Ramp = Ramp(&[0x33302c, 0x5e5238, 0x8e7c48, 0xc0ac68, 0xf0e4b0]);
/// Bells, dulled by the night.
const BRONZE: Ramp = Ramp(&[0x12141e, 0x222428, 0x383630, 0x524c38, 0x726644, 0x968654]);

pub const PLACE: Place = Place {
    name: "belfry",
    tiles: tiles::STYLE,
    backdrop: [
        backdrop::far,
        backdrop::drift,
        backdrop::middle,
        backdrop::near,
    ],
    props: &[
        ("fallen_bell", props::fallen_bell),
        ("weathervane", props::weathervane),
        ("nest", props::nest),
        ("hand_bell", props::hand_bell),
        ("bell_rope", props::bell_rope),
    ],
};

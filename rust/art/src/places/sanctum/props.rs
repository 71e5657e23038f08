//! Draws the cathedral's remains, and what Hue grows in them.

use super::{MASONRY, SPECTRUM};
use crate::draw::{Canvas, heading, xy};
use crate::palette::GOLD;
use crate::props::{block, standing};

pub fn crystals() -> Canvas {
    let mut clay = standing(36, 32);
    for (x, angle, length, hue) in [
        (0.0, 94.0, 30.0, 4),
        (-4.0, 122.0, 21.0, 5),
        (4.0, 62.0, 23.0, 3),
        (0.0, 80.0, 11.0, 1),
    ] {
        let (foot, along) = (xy(x, 1.0), heading(angle));
        let (shoulder, tip, side) = (
            foot + along * (length - 5.0),
            foot + along * length,
            along.across() * 3.6,
        );
        clay.plate(
            &[foot - side, shoulder - side, tip, foot],
            SPECTRUM[hue].paint(3),
        );
        clay.plate(
            &[foot + side, shoulder + side, tip, foot],
            SPECTRUM[hue].paint(4),
        );
    }
    clay.finish()
}

pub fn broken_column() -> Canvas {
    let mut clay = standing(26, 40);
    let shaft = [
        xy(-7.0, -4.0),
        xy(-7.0, -27.0),
        xy(-2.0, -31.0),
        xy(1.0, -29.0),
        xy(7.0, -38.0),
        xy(7.0, -4.0),
    ];
    clay.plate(&shaft, MASONRY.paint(4));
    for x in [-4.0, 0.0, 4.0] {
        clay.line(xy(x, -27.0 - x * 0.5), xy(x, -6.0), MASONRY.at(3));
    }
    clay.plate(&block(-9.0, -7.0, 18.0, 3.0), GOLD.paint(1));
    clay.plate(&block(-11.0, -4.0, 22.0, 4.0), MASONRY.paint(4));
    clay.finish()
}

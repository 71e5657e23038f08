//! Draws the Cinderborn's tools.

use super::{MASONRY, RUST, SLAG};
use crate::draw::{Canvas, heading, xy};
use crate::palette::{INK, LEATHER};
use crate::props::{block, hanging, mirrored, standing};

pub fn anvil() -> Canvas {
    let mut clay = standing(36, 24);
    clay.plate(&block(-9.0, -7.0, 18.0, 7.0), LEATHER.paint(1));
    clay.plate(
        &mirrored(&[(6.0, 15.0), (3.0, 11.0), (8.0, 7.0)]),
        MASONRY.paint(3),
    );
    clay.plate(
        &[
            xy(-16.0, -19.0),
            xy(13.0, -19.0),
            xy(12.0, -14.0),
            xy(-7.0, -14.0),
        ],
        MASONRY.paint(4),
    );
    clay.plate(&block(-2.0, -21.0, 10.0, 2.0), SLAG.paint(3));
    clay.finish()
}

pub fn cog() -> Canvas {
    let mut clay = standing(44, 32);
    for (hub, radius, teeth, paint) in [
        (xy(-5.0, -12.0), 12.0, 10, RUST.paint(1)),
        (xy(12.0, -5.0), 5.5, 7, MASONRY.paint(4)),
    ] {
        clay.step_forward();
        for tooth in 0..teeth {
            let out = heading(tooth as f32 * 360.0 / teeth as f32);
            let (tip, side) = (hub + out * (radius + 3.0), out.across() * 1.8);
            clay.plate(&[hub + side, tip + side, tip - side, hub - side], paint);
        }
        let rim: Vec<_> = (0..18)
            .map(|corner| hub + heading(corner as f32 * 20.0) * radius)
            .collect();
        clay.plate(&rim, paint);
        clay.ball(hub, radius * 0.6, paint.shifted(-1));
        clay.ball(hub, radius * 0.22, MASONRY.paint(0));
    }
    clay.finish()
}

pub fn hook() -> Canvas {
    let mut clay = hanging(20, 56);
    clay.chain(xy(0.0, 0.0), xy(0.0, 34.0), MASONRY.paint(3));
    clay.ball(xy(0.0, 35.0), 4.5, RUST.paint(1));
    clay.dot(xy(0.0, 35.0), INK);
    let joint = |step: i32| {
        (
            xy(0.0, 46.0) + heading(90.0 - step as f32 * 30.0) * 5.5,
            2.0 - step as f32 * 0.14,
        )
    };
    for step in 0..9 {
        clay.limb(joint(step), joint(step + 1), MASONRY.paint(4));
    }
    clay.finish()
}

pub fn ladle() -> Canvas {
    let mut clay = hanging(28, 48);
    clay.chain(xy(0.0, 0.0), xy(0.0, 20.0), MASONRY.paint(3));
    for side in [-10.0, 10.0] {
        clay.line(xy(0.0, 19.0), xy(side, 32.0), MASONRY.at(4));
    }
    clay.plate(
        &mirrored(&[(11.0, -32.0), (9.0, -42.0), (5.0, -46.0)]),
        MASONRY.paint(3),
    );
    clay.plate(&block(-9.0, 30.0, 18.0, 2.0), SLAG.paint(3));
    clay.line(xy(4.0, 32.0), xy(4.0, 38.0), SLAG.at(3));
    clay.finish()
}

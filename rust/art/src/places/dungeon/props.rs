//! Draws a mage's furniture.

use super::{DYES, MASONRY};
use crate::draw::{Canvas, random, stamp, xy};
use crate::palette::{BONE, FIRE, LEATHER, MOSS};
use crate::props::{block, hanging, mirrored, standing};

pub fn bookcase() -> Canvas {
    let mut clay = standing(32, 46);
    clay.plate(
        &mirrored(&[(15.0, 44.0), (15.0, 41.0), (14.0, 41.0), (14.0, 0.0)]),
        LEATHER.paint(1),
    );
    for shelf in 0..3 {
        let foot = -3.0 - shelf as f32 * 13.0;
        clay.plate(&block(-12.0, foot - 11.0, 24.0, 11.0), MASONRY.paint(0));
        for book in (0..8).filter(|&book| random(book, shelf, 1) > 0.15) {
            let height = 7.0 + (random(book, shelf, 2) * 4.0).floor();
            let dye = DYES[(random(book, shelf, 3) * 4.0) as usize];
            clay.plate(
                &block(book as f32 * 3.0 - 12.0, foot - height, 3.0, height),
                dye.paint(2),
            );
        }
    }
    clay.finish()
}

pub fn alchemy_table() -> Canvas {
    let mut clay = standing(40, 32);
    for x in [-15.0, 12.0] {
        clay.plate(&block(x, -11.0, 3.0, 11.0), LEATHER.paint(1));
    }
    clay.plate(&block(-18.0, -13.0, 36.0, 3.0), LEATHER.paint(2));
    for (x, radius, dye) in [(-10.0, 5.0, 1), (0.0, 3.0, 0)] {
        let belly = xy(x, -13.0 - radius);
        clay.limb(
            (belly, 1.5),
            (belly - xy(0.0, radius * 2.0), 1.2),
            MASONRY.paint(5),
        );
        clay.ball(belly, radius, DYES[dye].paint(3));
    }
    for (book, dye) in [2, 0].into_iter().enumerate() {
        clay.plate(
            &block(6.0 + book as f32, -16.0 - book as f32 * 3.0, 10.0, 3.0),
            DYES[dye].paint(2),
        );
    }
    clay.picture(
        &stamp(".c dd .e 22 23 23 22", &[BONE, FIRE]),
        xy(12.0, -23.0),
        0.0,
    );
    clay.finish()
}

pub fn cauldron() -> Canvas {
    let mut clay = standing(28, 28);
    for side in [-1.0, 1.0] {
        clay.limb(
            (xy(6.0 * side, -6.0), 1.6),
            (xy(9.0 * side, 0.0), 1.2),
            MASONRY.paint(3),
        );
    }
    clay.limb(
        (xy(-3.0, -10.0), 8.0),
        (xy(3.0, -10.0), 8.0),
        MASONRY.paint(3),
    );
    clay.plate(&block(-11.0, -18.0, 22.0, 3.0), MASONRY.paint(4));
    for (x, y, radius) in [
        (-5.0, -19.0, 2.0),
        (0.0, -19.0, 2.6),
        (5.0, -19.0, 1.8),
        (3.0, -25.0, 1.2),
    ] {
        clay.ball(xy(x, y), radius, MOSS.paint(3));
    }
    clay.finish()
}

pub fn cage() -> Canvas {
    let mut clay = hanging(22, 50);
    clay.chain(xy(0.0, 0.0), xy(0.0, 18.0), MASONRY.paint(4));
    clay.picture(
        &stamp(".1222. 122222 1#22#2 .1222. .1.2.. 121121", &[BONE]),
        xy(-1.0, 42.0),
        0.0,
    );
    for x in [-8.0, -3.0, 3.0, 8.0] {
        clay.line(xy(0.0, 18.0), xy(x, 25.0), MASONRY.at(4));
        clay.line(xy(x, 25.0), xy(x, 45.0), MASONRY.at(4));
    }
    for top in [26.0, 45.0] {
        clay.plate(&block(-9.0, top, 19.0, 2.0), MASONRY.paint(4));
    }
    clay.finish()
}

/// It has no head, so that nobody takes it for a knight.
pub fn vase() -> Canvas {
    let mut clay = standing(24, 26);
    clay.plate(&block(-8.0, -5.0, 16.0, 5.0), MASONRY.paint(2));
    let belly = [
        (5.5, 23.0),
        (3.0, 20.0),
        (7.0, 16.0),
        (6.0, 11.0),
        (2.0, 7.0),
        (4.0, 5.0),
    ];
    clay.plate(&mirrored(&belly), MASONRY.paint(3));
    clay.plate(&block(-6.0, -16.0, 12.0, 2.0), DYES[3].paint(2));
    clay.finish()
}

pub fn barrels() -> Canvas {
    let mut clay = standing(36, 24);
    for (x, height) in [(-7.0, 20.0), (8.0, 14.0)] {
        let staves = mirrored(&[(5.5, height), (7.5, height * 0.5), (5.5, 0.0)]);
        let staves: Vec<_> = staves.into_iter().map(|at| at + xy(x, 0.0)).collect();
        clay.plate(&staves, LEATHER.paint(1));
        for hoop in [0.25, 0.8] {
            let y = -height * hoop;
            clay.line(xy(x - 6.0, y), xy(x + 6.0, y), MASONRY.at(4));
        }
    }
    clay.finish()
}

pub fn lectern() -> Canvas {
    let mut clay = standing(24, 30);
    clay.plate(
        &mirrored(&[(8.0, 19.0), (1.5, 15.0), (1.5, 4.0), (6.0, 0.0)]),
        LEATHER.paint(1),
    );
    let book =
        ".2222...3333. 2211222331133 2222221333333 2211221331133 2222221333333 bbbbbbbbbbbbb";
    clay.picture(&stamp(book, &[BONE, DYES[0]]), xy(0.0, -22.0), 0.0);
    clay.finish()
}

/// Its arms curve, since anything level would be taken for a platform.
pub fn candle_wheel() -> Canvas {
    let mut clay = hanging(40, 38);
    let iron = MASONRY.paint(3);
    clay.chain(xy(0.0, 0.0), xy(0.0, 16.0), MASONRY.paint(4));
    clay.limb((xy(0.0, 16.0), 1.0), (xy(0.0, 33.0), 1.4), iron);
    clay.ball(xy(0.0, 33.0), 2.6, iron);
    for (x, cup) in [(-15.0, 25.0), (-7.0, 21.0), (7.0, 21.0), (15.0, 25.0)] {
        let arm = [(0.0, 5.0), (0.45, 8.0), (0.85, 6.0), (1.0, 1.0)]
            .map(|(out, down)| (xy(x * out, cup + down), 0.9));
        for pair in arm.windows(2) {
            clay.limb(pair[0], pair[1], iron);
        }
        let candle = stamp(".c dd .e 22 23 23 22", &[BONE, FIRE]);
        clay.picture(&candle, xy(x, cup - 3.0), 0.0);
    }
    clay.finish()
}

//! Draws decorations that suit any tomb.

use super::{mirrored, standing};
use crate::draw::{Canvas, stamp, xy};
use crate::palette::{BLOOD, BONE, FIRE, GOLD, INK, LEATHER, NIGHT, STEEL, STONE};

pub fn coffin() -> Canvas {
    let mut clay = standing(20, 36);
    clay.plate(
        &mirrored(&[(4.5, 34.0), (9.0, 25.0), (5.0, 0.0)]),
        LEATHER.paint(1),
    );
    clay.plate(
        &mirrored(&[(3.0, 31.0), (6.5, 24.5), (3.0, 3.0)]),
        LEATHER.paint(1),
    );
    clay.picture(&stamp("...11... ...11... ...11... 11111111 00011000 ...11... ...11... ...11... ...11... ...11... ...11... ...00...", &[GOLD]), xy(0.0, -21.0), 0.0);
    clay.line(xy(-6.0, -8.0), xy(5.0, -8.0), STEEL.at(1));
    clay.finish()
}

pub fn skulls() -> Canvas {
    let skull = stamp(
        "......... ..45555.. .4555565. .4##5##5. .4##5##5. ..45#55.. ..35454.. .........",
        &[STONE],
    )
    .outlined();
    let mut heap = Canvas::new(30, 18);
    heap.paste(
        &stamp(
            "55......................55 .45555..............55554. 44......................44",
            &[STONE],
        ),
        2,
        15,
    );
    for (x, y) in [(10, 0), (6, 5), (14, 6), (3, 11), (18, 11), (10, 11)] {
        heap.paste(&skull, x, y);
    }
    heap
}

pub fn candles() -> Canvas {
    let mut group = Canvas::new(20, 18);
    let flames = [(2, 6), (7, 12), (12, 8), (16, 4)];
    for (x, height) in flames {
        group.rect(x, 18 - height, 2, height, BONE.at(1));
        group.rect(x + 1, 18 - height, 1, height - 2, BONE.at(2));
        group.rect(x, 18 - height, 2, 1, BONE.at(3));
    }
    group.rect(1, 17, 18, 1, BONE.at(1));
    let mut group = group.outlined();
    for (x, height) in flames {
        group.paste(&stamp(".2 23 34 23", &[FIRE]), x, 13 - height);
    }
    group
}

/// A hooded angel leaning on a sword, in the colours of the air so that nobody fights it.
pub fn statue() -> Canvas {
    let stone = NIGHT.paint(5);
    let mut clay = standing(40, 66);
    for side in [-1.0, 1.0] {
        let wrist = xy(12.0 * side, -59.0);
        for (x, height) in [(17.5, 38.0), (14.5, 27.0), (11.0, 19.0)] {
            clay.limb(
                (wrist + xy((x - 14.0) * side * 0.6, 3.0), 3.4),
                (xy(x * side, -height), 0.8),
                stone.shifted(-1),
            );
        }
        clay.limb((xy(4.0 * side, -46.0), 3.0), (wrist, 2.8), stone);
    }
    clay.step_forward();
    clay.plate(&mirrored(&[(6.5, 46.0), (5.5, 32.0), (8.5, 9.0)]), stone);
    for x in [-5.0, 4.0] {
        clay.line(xy(x * 0.6, -31.0), xy(x, -10.0), stone.lit(-2));
    }
    clay.limb(
        (xy(0.0, -54.0), 2.8),
        (xy(0.0, -49.5), 4.8),
        stone.shifted(1),
    );
    clay.limb((xy(0.0, -51.0), 1.8), (xy(0.0, -49.0), 2.4), NIGHT.paint(0));
    clay.step_forward();
    clay.plate(
        &mirrored(&[
            (1.0, 39.0),
            (1.0, 33.0),
            (5.0, 33.0),
            (5.0, 31.0),
            (1.5, 31.0),
            (1.0, 9.0),
        ]),
        stone.shifted(1),
    );
    for side in [-1.0, 1.0] {
        clay.limb(
            (xy(6.0 * side, -43.0), 2.2),
            (xy(6.0 * side, -38.0), 2.2),
            stone,
        );
        clay.limb(
            (xy(6.0 * side, -38.0), 2.2),
            (xy(side, -37.0), 1.6),
            stone.shifted(1),
        );
    }
    clay.plate(
        &mirrored(&[
            (11.0, 9.0),
            (11.0, 7.0),
            (9.0, 6.0),
            (9.0, 3.0),
            (12.0, 2.0),
            (12.0, 0.0),
        ]),
        stone.shifted(-1),
    );
    clay.finish()
}

pub fn banner() -> Canvas {
    let mut clay = standing(26, 52);
    clay.plate(
        &[
            xy(-9.0, -48.0),
            xy(9.0, -48.0),
            xy(9.0, -6.0),
            xy(6.0, -2.0),
            xy(3.0, -11.0),
            xy(0.0, -7.0),
            xy(-3.0, -13.0),
            xy(-7.0, -1.0),
            xy(-9.0, -8.0),
        ],
        BLOOD.paint(0),
    );
    for x in [-7.0, 6.0] {
        clay.line(xy(x, -46.0), xy(x, -9.0), BLOOD.at(1));
    }
    let arms = "
        1...1...1
        11.111.11
        111111111
        .........
        ..11111..
        .1111111.
        .1..1..1.
        .1..1..1.
        .111.111.
        ..11111..
        ..1.1.1..
        .........
        ....1....
        ...111...
        ....1....
        ....1....";
    clay.picture(&stamp(arms, &[GOLD]), xy(-0.5, -32.0), 0.0);
    clay.limb(
        (xy(-11.0, -49.0), 1.2),
        (xy(11.0, -49.0), 1.2),
        STEEL.paint(1),
    );
    clay.finish()
}

pub fn chain() -> Canvas {
    let mut chain = Canvas::new(9, 64);
    let link = stamp(".121. 1.1.2 1...2 1.1.1 .121. ..1.. ..2..", &[STEEL]);
    for y in (0..56).step_by(7) {
        chain.paste(&link, 2, y);
    }
    chain.paste(
        &stamp("...2... .11122. 1.....2 1.....2 1.....1 .11.11.", &[STEEL]),
        1,
        56,
    );
    chain.set(4, 61, INK);
    chain
}

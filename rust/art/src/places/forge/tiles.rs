//! Draws riveted iron plates.

use super::{MASONRY, RUST};
use crate::tiles::Style;

pub const STYLE: Style = Style {
    masonry: MASONRY,
    trim: RUST,
    growth: RUST,
    bonds: &[
        "
        aaaaaaaaaaaaaaa.
        aa*aaaaaaaaa*aa.
        aaaaaaaaaaaaaaa.
        aaaaaaaaaaaaaaa.
        aaaaaaaaaaaaaaa.
        aaaaaaaaaaaaaaa.
        ................
        bbbbbbbbbbbbbbb.
        bb*bbbb*bbbb*bb.
        bbbbbbbbbbbbbbb.
        bbbbbbbbbbbbbbb.
        bbbbbbbbbbbbbbb.
        bbbbbbbbbbbbbbb.
        bb*bbbb*bbbb*bb.
        bbbbbbbbbbbbbbb.
        ................",
        "
        aaaaaaa.bbbbbbb.
        aa*aaaa.bbbb*bb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.........
        aaaaaaa.ccccccc.
        aa*aaaa.cc*c*cc.
        aaaaaaa.ccccccc.
        aaaaaaa.ccccccc.
        aaaaaaa.ccccccc.
        aaaaaaa.ccccccc.
        aa*aaaa.cc*c*cc.
        aaaaaaa.ccccccc.
        ................",
    ],
    coping: "
        7777777777777776
        6666666666666664
        ccc222ccc222cc23
        cc222ccc222ccc23
        4444444444444442
        1111111111111110",
    relics: [
        "33333333 3b0c0b02 3c0d0c02 3c0d0c02 3b0c0b02 22222222",
        "...b.... ..bc.... ...cb... ...bcc.. ..b..bb. .b.....b",
    ],
    platform: "
        7777777777777777
        6666666666666666
        5d55555d55555d55
        5..4..55..4..555
        .54.45..54.45..5
        5555555555555555",
    spikes: "
        ...e.......e....
        ...e.......e....
        ..dee.....dee...
        ..dee.....dee...
        ..yde.....yde...
        ..yyd.....yyd...
        .xyy77...xyy77..
        .5x677...5x677..
        .55677...55677..
        4556677.4556677.
        4556677.4556677.
        4455667.4455667.
        4455667.4455667.
        wwwwwwwwwwwwwwww
        vvvvvvvvvvvvvvvv",
};

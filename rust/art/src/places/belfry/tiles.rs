//! Draws scalloped slates under a timber sill.

use super::{MASONRY, STRAW, TIMBER};
use crate::tiles::Style;

pub const STYLE: Style = Style {
    masonry: MASONRY,
    trim: TIMBER,
    growth: STRAW,
    bonds: &["
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        .aaaaa...bbbbb..
        C.aaa.ddd.bbb.EE
        CC...ddddd...EEE
        CCC.ddddddd.EEEE
        CCC.ddddddd.EEEE
        CCC.ddddddd.EEEE
        CCC.ddddddd.EEEE
        CCC.ddddddd.EEEE
        CC...ddddd...EEE
        C.FFF.ddd.GGG.EE
        .FFFFF...GGGGG.."],
    coping: "
        eeeeeeeeeeeeeeee
        ddddddddddddd56d
        cccbbccccdccc45c
        cbccccbbbcccc34b
        bbbbbbbbbbbbb33b
        0000000000000000",
    relics: [
        "...33... ..3003.. .300003. .300003. .30C003. .3BCCB3. .333333.",
        "......44 ....4433 ..44332. .4332... .32..... 3.......",
    ],
    platform: "
        eeeeeeeeeeeeeeee
        dddDCddddddDCddd
        cccCDcbccccCDcbc
        bbbDCbbbbbbDCbbb
        ...CB......CB...
        ...B............",
    spikes: "
        ...y.......y....
        ...y.......y....
        ..xy7.....xy7...
        ..x77.....x77...
        ..x67.....x67...
        .x5677...x5677..
        .55677...55677..
        4556677.4556677.
        ..567.....567...
        ..567.....567...
        5566677755666777
        ..456.....456...
        .44566...44566..
        wwwwwwwwwwwwwwww
        vvvvvvvvvvvvvvvv",
};

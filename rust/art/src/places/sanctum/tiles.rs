//! Draws marble lozenges under a gilded cornice.

use super::MASONRY;
use crate::palette::GOLD;
use crate::tiles::Style;

pub const STYLE: Style = Style {
    masonry: MASONRY,
    trim: GOLD,
    growth: GOLD,
    bonds: &["
        BBBBBBB..CCCCCCC
        BBBBBB.aa.CCCCCC
        BBBBB.aaaa.CCCCC
        BBBB.aaaaaa.CCCC
        BBB.aaaaaaaa.CCC
        BB.aaaaaaaaaa.CC
        B.aaaaaaaaaaaa.C
        .aaaaaaaaaaaaaa.
        .aaaaaaaaaaaaaa.
        D.aaaaaaaaaaaa.E
        DD.aaaaaaaaaa.EE
        DDD.aaaaaaaa.EEE
        DDDD.aaaaaa.EEEE
        DDDDD.aaaa.EEEEE
        DDDDDD.aa.EEEEEE
        DDDDDDD..EEEEEEE"],
    coping: "
        7777777777777777
        6666666666666666
        5555555555555555
        cddccddccddccddc
        bc1bbc1bbc1bbc1b
        1111111111111111",
    relics: [
        "...bb... ..bccb.. .bc00cb. ..bccb.. ...bb...",
        "...b.... ...c.... .bcccb.. ...c.... ...b.... ...b....",
    ],
    platform: "
        7777777777777777
        6666666666666666
        dddddddddddddddd
        cb.bccb..bccb.bc
        b...bb....bb...b",
    spikes: "
        ....7...........
        ....7...........
        ...z77.....7....
        ...z77.....77...
        ..yz76....z77...
        ..yz76....z76...
        ..yz66...yz76...
        ..xy66.7.yz66...
        7.xy66.7.xy66..7
        z.xy65z6.xy65.z7
        y6wx55y6.wx55.y6
        x5wx54x5.wx54.x5
        x4ww44w44ww444w4
        wwwwwwwwwwwwwwww
        vvvvvvvvvvvvvvvv",
};

//! Draws pebbles in earth, under turf.

use super::{BLOOM, MASONRY, TURF};
use crate::tiles::Style;

pub const STYLE: Style = Style {
    masonry: MASONRY,
    trim: TURF,
    growth: BLOOM,
    bonds: &[
        "
        ..aaaa....bbb...
        .aaaaaa..bbbbb..
        aaaaaaaa.bbbbbb.
        aaaaaaaa.bbbbbb.
        .aaaaaa...bbbb..
        ..aaa..cc.......
        ......ccccc...EE
        DD...ccccccc.EEE
        DDD..ccccccc.EEE
        DDD..ccccccc.EEE
        DD....ccccc...EE
        ...ff.......g...
        ..ffff..hh.ggg..
        .ffffff.hh.gggg.
        ..ffff......gg..
        ................",
        "
        .aa....bbbbb....
        aaaa..bbbbbbb...
        aaaa.bbbbbbbbb..
        .aa..bbbbbbbbb..
        ......bbbbbbb...
        ...cc...bbb.....
        ..cccc........EE
        D.ccccc..dd..EEE
        D.ccccc.dddd.EEE
        D..ccc..dddd.EEE
        D........dd...EE
        ....fffff.......
        .g.fffffff..hh..
        gg.fffffff.hhhh.
        ....fffff...hh..
        ................",
    ],
    coping: "
        eeeeeeeeeeeeeeee
        dedddeeddddeddde
        cdcdcdddccdddcdd
        cccbccdcbcccdbcc
        bcb1bbcb1bbcb1bc
        1b1.11b1.11b1.1b
        .1....1....1...1",
    relics: [
        "..BCC... .BCDCC.. ...4.... ...4.BC. ..34..4. ..3...3.",
        "33...... .433.... ...443.. ...3.443 ..3....3 ..3.....",
    ],
    platform: "
        EEEEEEEEEEEEEEEE
        DDEDDDDCDDDDEDDC
        CCCCCCCBCCCCCCCB
        B56565BAB65656BA
        ..454.....454...
        ...4.......4....",
    spikes: "
        .....y.......y..
        ....yy......yy..
        ...xy7.....xy7..
        ...x77.....x77..
        ..x677....x677..
        ..667.....667...
        y.667...y.667...
        .6677.y..6677.y.
        .56677...56677..
        .56677...56677..
        4566677.4566677.
        4556667.4556667.
        4455667.4455667.
        wwwwwwwwwwwwwwww
        vvvvvvvvvvvvvvvv",
};

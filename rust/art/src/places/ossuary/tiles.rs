//! Draws stacked skulls and long bones.

use super::{MASONRY, WAX};
use crate::palette::BONE;
use crate::tiles::Style;

pub const STYLE: Style = Style {
    masonry: MASONRY,
    trim: BONE,
    growth: WAX,
    bonds: &[
        "
        aa.....aa.bb..bb
        .aaaaaaa..bbbbb.
        aa.....aa.bb..bb
        ................
        CCC..dd.....dd.E
        CCC...ddddddd..E
        CCC..dd.....dd.E
        ................
        .fffff...ggggg..
        fffffff.ggggggg.
        f..f..f.g..g..g.
        f..f..f.g..g..g.
        fff.fff.ggg.ggg.
        .fffff...ggggg..
        .f.f.f...g.g.g..
        ................",
        "
        aa.....aa.bb..bb
        .aaaaaaa..bbbbb.
        aa.....aa.bb..bb
        ................
        CCC..dd.....dd.E
        CCC...ddddddd..E
        CCC..dd.....dd.E
        ................
        .ff...ggggg...h.
        ffff.ggggggg.hhh
        .ff..g..g..g..h.
        .....g..g..g....
        .ii..ggg.ggg..j.
        iiii..ggggg..jjj
        .ii...g.g.g...j.
        ................",
        "
        aa.....aa.bb..bb
        .aaaaaaa..bbbbb.
        aa.....aa.bb..bb
        ................
        CCC..dd.....dd.E
        CCC...ddddddd..E
        CCC..dd.....dd.E
        ................
        ff...........ff.
        .fffffffffffff..
        ff...........ff.
        ................
        .gg..hh.....hh..
        gggg..hhhhhhh...
        .gg..hh.....hh..
        ................",
    ],
    coping: "
        7777777777777776
        6666666456666664
        5665556345655663
        5544455235444552
        4421124113211241
        1110011001100110",
    relics: [
        ".00000. 0233330 2333333 2003003 20w30w3 0230330 0023200 .02020.",
        "33.....33 .2333332. 22.....22",
    ],
    platform: "
        eeeeeeeeeeeeeeee
        ddcddddddddddcdd
        cdbccccccccccbdc
        bcb..........bcb
        .b............b.",
    spikes: "
        ...e............
        ...e.......e....
        ...ee......e....
        ..yee.....ye....
        ..yye....yye....
        ..xye....xye...e
        ..xdde...xde...e
        ..cxde.e.cdde..y
        ..cxdd.y.cxde.cx
        .bccdd.x.ccdd.cd
        .bccdd.d.bcdd.cd
        .bbcddbcbbccdbcd
        bbbccdbcbbccdbcc
        wwwwwwwwwwwwwwww
        vvvvvvvvvvvvvvvv",
};

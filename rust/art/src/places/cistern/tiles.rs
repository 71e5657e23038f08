//! Draws great blocks worn round by water.

use super::{COPPER, MASONRY};
use crate::palette::MOSS;
use crate::tiles::Style;

pub const STYLE: Style = Style {
    masonry: MASONRY,
    trim: COPPER,
    growth: MOSS,
    bonds: &[
        "
        .aaaaaaaaaaaaa..
        aaaaaaaaaaaaaaa.
        aaaaaaaaaaaaaaa.
        aaaaaaaaaaaaaaa.
        aaaaaaaaaaaaaaa.
        aaaaaaaaaaaaaaa.
        .aaaaaaaaaaaaa..
        ................
        BBBBBB...CCCCCCC
        BBBBBBB.CCCCCCCC
        BBBBBBB.CCCCCCCC
        BBBBBBB.CCCCCCCC
        BBBBBBB.CCCCCCCC
        BBBBBBB.CCCCCCCC
        BBBBBB...CCCCCCC
        ................",
        "
        .aaaaaaa...ddd..
        aaaaaaaaa.ddddd.
        aaaaaaaaa.ddddd.
        aaaaaaaaa.ddddd.
        aaaaaaaaa.ddddd.
        aaaaaaaaa.ddddd.
        .aaaaaaa...ddd..
        ................
        BBB...eeee...CCC
        BBBB.eeeeee.CCCC
        BBBB.eeeeee.CCCC
        BBBB.eeeeee.CCCC
        BBBB.eeeeee.CCCC
        BBBB.eeeeee.CCCC
        BBB...eeee...CCC
        ................",
    ],
    coping: "
        7777777777777777
        6666666666666665
        5556655555665553
        4545554454555442
        3BC33B3333CB3B31
        1BB11B1111BB1111
        .B........B.....
        .B..............",
    relics: [
        "..2332.. .200003. 20202003 20202003 20202003 .2BBBB3. ..2BB2.. ...B....",
        ".33..... 3003.33. .33.3003 .....33. ..33.... .3003... ..33....",
    ],
    platform: "
        eeeeee7777eeeeee
        eeeeee6666eeeeee
        dddddd5665dddddd
        cccccc4554cccccc
        bbBbbb3443bbbCbb
        ..B...2222...B..
        .............B..",
    spikes: "
        ...y.......y....
        ...y.......y....
        ..xy7.....xy7...
        ..x77.....x77...
        .x6677...x6677..
        .56677...56677..
        5.567.7.5.567.7.
        ..567.....567...
        .45677...45677..
        .45667...45667..
        4456667.4456667.
        4455667.4455667.
        4455667.4455667.
        wwwwwwwwwwwwwwww
        vvvvvvvvvvvvvvvv",
};

//! Draws plain brick under flagstones.

use super::MASONRY;
use crate::palette::{LEATHER, MOSS};
use crate::tiles::Style;

pub const STYLE: Style = Style {
    masonry: MASONRY,
    trim: LEATHER,
    growth: MOSS,
    bonds: &[
        "
        aaaaaa.bbbbbbbb.
        aaaaaa.bbbbbbbb.
        aaaaaa.bbbbbbbb.
        aaaaaa.bbbbbbbb.
        aaaaaa.bbbbbbbb.
        ................
        CC.dddddddd.EEEE
        CC.dddddddd.EEEE
        CC.dddddddd.EEEE
        CC.dddddddd.EEEE
        ................
        fffffff.ggggggg.
        fffffff.ggggggg.
        fffffff.ggggggg.
        fffffff.ggggggg.
        ................",
        "
        aaaaaaaa.bbbbbb.
        aaaaaaaa.bbbbbb.
        aaaaaaaa.bbbbbb.
        aaaaaaaa.bbbbbb.
        aaaaaaaa.bbbbbb.
        ................
        CCCC.dddddddd.EE
        CCCC.dddddddd.EE
        CCCC.dddddddd.EE
        CCCC.dddddddd.EE
        ................
        ffffff.gggggggg.
        ffffff.gggggggg.
        ffffff.gggggggg.
        ffffff.gggggggg.
        ................",
        "
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        aaaaaaa.bbbbbbb.
        ................
        CCC.dddddddd.EEE
        CCC.dddddddd.EEE
        CCC.dddddddd.EEE
        CCC.dddddddd.EEE
        ................
        ffffffff.gggggg.
        ffffffff.gggggg.
        ffffffff.gggggg.
        ffffffff.gggggg.
        ................",
    ],
    coping: "
        7777777777777776
        6666666666666663
        5555555555555553
        5555555555555553
        4444444444444443
        1111111111111111",
    relics: [
        ".00000. 0233330 2333333 2003003 2003003 0230330 0023200 .02020.",
        "..333... ..303... .30003.. 3.....3. 3.....3. .3...3.. ..333...",
    ],
    platform: "
        7777777667777777
        eeeeee4556eeeeee
        ddcddd3443dcdcdd
        cccccc3443cccccb
        bbbbbb2332bbbbbb
        ......2332......",
    spikes: "
        ...y.......y....
        ...y.......y....
        ...y.......y....
        ..xy7.....xy7...
        ..x77.....x77...
        ..x67.....x67...
        ..567.....567...
        .45677...45677..
        .45667...45667..
        .45667...45667..
        4456667.4456667.
        4455667.4455667.
        4455667.4455667.
        wwwwwwwwwwwwwwww
        vvvvvvvvvvvvvvvv",
};

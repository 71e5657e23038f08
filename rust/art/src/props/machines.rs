//! Draws props that take part in play.

use crate::draw::{Canvas, stamp};
use crate::palette::{BONE, FIRE, GOLD, SOUL, STEEL};

pub fn platform() -> Canvas {
    stamp(
        "eeeeeeeeeeeeeeee
         dddddddddddddddd
         bbbbbbbbbbbbbbbb
         2422221DD1222242
         211111CEDC111121
         1111110CC0111111
         ###0110##0110###
         ...####..####...",
        &[STEEL, GOLD, SOUL],
    )
}

pub fn crumble() -> Canvas {
    stamp(
        "4444.4444443.444
         3333#233333#2333
         32233#3223#23322
         2112#22112#12211
         1##1#1#01#.#10#1
         #..#.#1##...#1##
         ......#.....#1#.
         .............#..",
        &[BONE],
    )
}

pub fn vent() -> Canvas {
    stamp(
        ".##############.
         #43333333333334#
         #2#b2#c2#c2#b22#
         #2#c1#d1#d1#c12#
         #1#d1#e1#e1#d11#
         #00000000000000#",
        &[STEEL, FIRE],
    )
}

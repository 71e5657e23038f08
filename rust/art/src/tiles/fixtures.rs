//! The tiles that are not masonry.

use crate::draw::{Canvas, stamp};
use crate::palette::{BLOOD, BONE, LEATHER, STEEL};

/// A thin plank, so that it reads as something to jump through.
pub fn platform() -> Canvas {
    stamp(
        "EEEEEEEDDEEEEEEE
         444444cddc444443
         332333bccb333232
         222222bccb222221
         111111abba111111
         ######abba######
         ......####......",
        &[LEATHER, STEEL, BONE],
    )
}

pub fn spikes() -> Canvas {
    stamp(
        "...#............
         ..#4#......#....
         ..#4#.....#4#...
         ..#4#.....#4#...
         ..#44#....#4#...
         .#d43#...#d44#..
         .#d43#.#.#d43#.#
         .#cd3##4##cd3##4
         .#2d3##4##c33##4
         ##2c3##4##233##4
         #12c32#d#12332#d
         #12332#c#12332#c
         #12232#2#12232#2
         #11222#2#11222#1
         bbbbbbbbbbbbbbbb
         aaaaaaaaaaaaaaaa",
        &[STEEL, BLOOD],
    )
}

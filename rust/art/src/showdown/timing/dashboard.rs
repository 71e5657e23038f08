//! Draws what hangs over a treadmill: the board of arrows, and the gearbox.

use super::{IRON, stack, strip};
use crate::draw::{Canvas, stamp, xy};
use crate::palette::{BLOOD, BONE, CLEAR, GOLD, INK, MOSS, Ramp, STEEL};

const DIGITS: [&str; 6] = [
    "4...4 44..4 4.4.4 4..44 4...4",
    ".44. 444. .44. .44. .44. .44. 4444",
    "4444. ...44 ...44 .444. 44... 44... 44444",
    "4444. ...44 ...44 .444. ...44 ...44 4444.",
    "44.44 44.44 44.44 44444 ...44 ...44 ...44",
    "44444 44... 4444. ...44 ...44 ...44 4444.",
];
/// The middle of the gate, and from there to the end of a slot. `GearGate` has the same.
const NEUTRAL: (i32, i32) = (33, 27);
const THROW: (i32, i32) = (18, 9);
const LAMP_RISE: i32 = 19;

/// A bevelled iron plate with cut corners and a gilt edge.
fn plate(width: i32, height: i32, cut: i32) -> Canvas {
    Canvas::from_fn(width, height, |x, y| {
        let (side, end) = (x.min(width - 1 - x), y.min(height - 1 - y));
        let is_lit = y < height / 2;
        match side.min(end).min(side + end - cut) {
            ..0 => CLEAR,
            0 => INK,
            1 => GOLD.at(if is_lit { 2 } else { 1 }),
            2 => IRON.at(0),
            _ => IRON.at(2),
        }
    })
}

/// Arrows go in its upper well, and the bar of time in the lower.
pub fn board() -> Canvas {
    let mut board = plate(116, 34, 2);
    board.rect(3, 3, 110, 21, IRON.at(0));
    board.rect(3, 24, 110, 1, IRON.at(3));
    board.rect(5, 26, 106, 5, INK);
    board
}

/// Cells of 18 by 19: a column for each `ShowdownShifts.Arrow`, and a row for each
/// `ComboBoard.Mark`. The next is in a lit frame and those done are hollow, so colour is not needed.
pub fn arrows() -> Canvas {
    let shape = stamp(
        "......4......
         ......44.....
         ......444....
         4444444444...
         44444444444..
         444444444444.
         44444444444..
         4444444444...
         ......444....
         ......44.....
         ......4......",
        &[BONE],
    );
    let is_in = |way: i32, x: i32, y: i32| match way {
        0 => shape.is_drawn(14 - x, y - 4),
        1 => shape.is_drawn(x - 3, y - 4),
        2 => shape.is_drawn(14 - y, x - 3),
        _ => shape.is_drawn(y - 4, x - 3),
    };
    let cell = |way: i32, ramp: Ramp, is_framed: bool, is_hollow: bool| {
        Canvas::from_fn(18, 19, |x, y| {
            let [above, below, left, right] =
                [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(dx, dy)| is_in(way, x + dx, y + dy));
            let (side, end) = (x.min(17 - x), y.min(18 - y));
            match is_in(way, x, y) {
                true if is_hollow && above && below && left && right => ramp.at(0),
                true if is_hollow => ramp.at(2),
                true if !below => ramp.at(2),
                true => ramp.at(if above && !is_framed { 3 } else { 4 }),
                false if !is_framed || side + end == 0 => CLEAR,
                false if side.min(end) == 0 => ramp.at(3),
                false if above || below || left || right => INK,
                false => ramp.at(1),
            }
        })
    };
    let marks = [
        (MOSS, false, true),
        (GOLD, true, false),
        (STEEL, false, false),
        (BLOOD, true, false),
        (BLOOD, false, true),
    ];
    stack(marks.map(|(ramp, is_framed, is_hollow)| {
        strip((0..4).map(|way| cell(way, ramp, is_framed, is_hollow)))
    }))
}

/// The gear's numeral, or N for 0, in one colour.
pub fn digit(gear: i32, ramp: Ramp, step: i32) -> Canvas {
    stamp(
        &DIGITS[gear as usize].replace('4', &step.to_string()),
        &[ramp],
    )
}

/// Odd gears are above and even ones below, from left to right.
pub fn gate() -> Canvas {
    let mut gate = plate(67, 55, 5);
    let slots = (1..=5).map(|gear| {
        let x = NEUTRAL.0 + THROW.0 * ((gear - 1) / 2 - 1);
        (gear, x, if gear % 2 == 1 { -1 } else { 1 })
    });
    for (girth, color) in [(3, IRON.at(4)), (2, INK)] {
        let across = 2 * girth + 1;
        let (left, top) = (NEUTRAL.0 - THROW.0 - girth, NEUTRAL.1 - girth);
        gate.rect(left, top, 2 * THROW.0 + across, across, color);
        for (_, x, way) in slots.clone() {
            let top = top + (way * THROW.1).min(0);
            gate.rect(x - girth, top, across, THROW.1 + across, color);
        }
    }
    for (gear, x, way) in slots {
        gate.paste_centred(&digit(gear, STEEL, 3), x, NEUTRAL.1 + way * LAMP_RISE);
    }
    gate.paste_centred(&digit(0, STEEL, 2), 7, NEUTRAL.1);
    let skull = stamp(
        ".23332. 2333332 2#232#2 2#232#2 223#322 .23332. .2#2#2.",
        &[BONE],
    );
    gate.paste_centred(&skull, NEUTRAL.0 + THROW.0, NEUTRAL.1 + 15);
    gate
}

/// The numerals alight, in cells of 13: N, and then the five gears.
pub fn lamps() -> Canvas {
    strip((0..=5).map(|gear| {
        let mut lamp = Canvas::new(13, 13);
        let (radius, ramp) = if gear == 0 { (4.6, MOSS) } else { (5.6, GOLD) };
        lamp.disc(xy(6.5, 6.5), radius, ramp.at(3));
        lamp.disc(xy(6.5, 6.5), radius - 1.0, ramp.at(4));
        lamp.paste_centred(&digit(gear, IRON, 0), 6, 6);
        lamp.outlined()
    }))
}

/// At ease, and grinding.
pub fn knobs() -> Canvas {
    let at_ease = "
        ...#####...
        ..#23344#..
        .#2334444#.
        #123344443#
        #123334433#
        #122333332#
        #112233322#
        #111222221#
        .#1112221#.
        ..#11111#..
        ...#####...";
    let grinding = "
        ...#####...
        ..#23344#..
        .#2334444#.
        #23#334#43#
        #233#3#333#
        #2233#3332#
        #222#3#322#
        #12#222#21#
        .#1222221#.
        ..#11111#..
        ...#####...";
    strip([stamp(at_ease, &[BONE]), stamp(grinding, &[BLOOD])])
}

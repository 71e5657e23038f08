//! Draws the nine-slice pictures behind the theme's controls.

use crate::draw::{Canvas, stamp};
use crate::palette::{
    BLOOD, BONE, CLEAR, Color, GOLD, HEX, INK, NIGHT, ROBE, Ramp, SOUL, STEEL, STONE,
};

pub struct Frame {
    pub name: &'static str,
    pub image: Canvas,
    /// Pixels at each edge that do not stretch.
    pub border: i32,
    /// Room around the content, across and down.
    pub padding: (i32, i32),
    /// Pixels drawn outside the control.
    pub overhang: i32,
}

pub fn all() -> Vec<Frame> {
    let control = |name, image| Frame {
        name,
        image,
        border: 4,
        padding: (6, 3),
        overhang: 0,
    };
    let bar = |name, ramp: Ramp, step: i32| Frame {
        name,
        image: Canvas::from_fn(4, 4, |_, y| ramp.at(step + [1, 0, 0, -1][y as usize])),
        border: 1,
        padding: (0, 0),
        overhang: 0,
    };
    let scroller = |name, color| Frame {
        name,
        image: Canvas::from_fn(4, 4, |_, _| color),
        border: 1,
        padding: (2, 2),
        overhang: 0,
    };
    let fitted = |name, image, border, padding| Frame {
        name,
        image,
        border,
        padding,
        overhang: 0,
    };
    let slot =
        |name, top, bottom, sheen, fill| fitted(name, plaque(top, bottom, sheen, fill), 4, (3, 3));
    let trough = "
        ..#####..
        .#33333#.
        #3#####3#
        #2#aaa#2#
        #2#aaa#2#
        #2#aaa#2#
        #2#####2#
        .#22222#.
        ..#####..";
    let gilded = "
        33#######33
        3#2222222#3
        #2#######2#
        #1#aaaaa#1#
        #1#aaaaa#1#
        #1#aaaaa#1#
        #1#######1#
        2#1111111#2
        22#######22";
    vec![
        control(
            "button",
            plaque(STONE.at(5), STONE.at(3), STONE.at(2), STONE.at(1)),
        ),
        control(
            "button_hover",
            plaque(GOLD.at(2), GOLD.at(1), BLOOD.at(1), BLOOD.at(0)),
        ),
        control(
            "button_pressed",
            plaque(GOLD.at(1), GOLD.at(2), BLOOD.at(0), BLOOD.at(0)),
        ),
        control(
            "button_disabled",
            plaque(STONE.at(2), STONE.at(2), STONE.at(0), STONE.at(0)),
        ),
        control("field", plaque(STONE.at(3), STONE.at(4), INK, NIGHT.at(0))),
        slot("slot", STONE.at(5), STONE.at(3), STONE.at(2), STONE.at(1)),
        slot("slot_lit", GOLD.at(2), GOLD.at(1), BLOOD.at(1), BLOOD.at(0)),
        slot(
            "slot_mastered",
            GOLD.at(4),
            GOLD.at(2),
            GOLD.at(1),
            GOLD.at(0),
        ),
        slot(
            "slot_disabled",
            STONE.at(2),
            STONE.at(2),
            STONE.at(0),
            STONE.at(0),
        ),
        fitted(
            "inset",
            plaque(STONE.at(3), STONE.at(3), NIGHT.at(0), NIGHT.at(0)),
            4,
            (6, 4),
        ),
        fitted("row", stamp("... ... 111", &[STONE]), 1, (6, 1)),
        fitted(
            "row_focus",
            stamp(
                "44222222244 4.........4 4.........4 4.........4 44222222244",
                &[GOLD],
            ),
            2,
            (0, 0),
        ),
        fitted(
            "key",
            stamp(".444. 43333 33333 33332 .111.", &[BONE]),
            2,
            (0, 0),
        ),
        fitted(
            "pad",
            stamp(
                "..333.. .31113. 3111113 3111112 3111112 .21112. ..222..",
                &[STEEL],
            ),
            3,
            (0, 0),
        ),
        fitted("rule", stamp("3 #", &[STONE]), 0, (0, 1)),
        Frame {
            name: "focus",
            image: focus(),
            border: 6,
            padding: (0, 0),
            overhang: 2,
        },
        Frame {
            name: "panel",
            image: panel(),
            border: 9,
            padding: (8, 8),
            overhang: 0,
        },
        Frame {
            name: "trough",
            image: stamp(&trough.replace('3', "5").replace('2', "4"), &[STONE, STEEL]),
            border: 3,
            padding: (0, 0),
            overhang: 2,
        },
        Frame {
            name: "boss_trough",
            image: stamp(gilded, &[GOLD, ROBE]),
            border: 3,
            padding: (0, 0),
            overhang: 3,
        },
        bar("bar", STEEL, 3),
        bar("health", BLOOD, 2),
        bar("mana", SOUL, 2),
        bar("xp", GOLD, 3),
        bar("boss", HEX, 2),
        scroller("track", STONE.at(2)),
        scroller("grabber", STONE.at(5)),
        scroller("grabber_lit", GOLD.at(3)),
    ]
}

/// A box with cut corners, lit from above.
fn plaque(top: Color, bottom: Color, sheen: Color, fill: Color) -> Canvas {
    Canvas::from_fn(12, 12, |x, y| {
        let (across, down) = (x.min(11 - x), y.min(11 - y));
        match across.min(down).min(across + down - 2) {
            ..0 => CLEAR,
            0 => INK,
            1 => {
                if y < 4 {
                    top
                } else {
                    bottom
                }
            }
            _ => {
                if y < 4 {
                    sheen
                } else {
                    fill
                }
            }
        }
    })
}

/// Mirrors a top left corner into all four, around a middle that repeats its last row and column.
fn from_corner(corner: &Canvas, fill: Color) -> Canvas {
    let size = corner.width * 2;
    Canvas::from_fn(size, size, |x, y| {
        let (x, y) = (x.min(size - 1 - x), y.min(size - 1 - y));
        if corner.is_drawn(x, y) {
            corner.get(x, y)
        } else {
            fill
        }
    })
}

/// Heavy gold brackets: focus differs from hover in shape as well as colour.
fn focus() -> Canvas {
    from_corner(
        &stamp(
            "44444#. 43333## 43##### 43#4333 43#3... ###3... .##3...",
            &[GOLD],
        ),
        CLEAR,
    )
}

fn panel() -> Canvas {
    let corner = "
        ##########
        #ddc#cb444
        #d#c######
        #ccdcb.222
        ###c#.....
        #c#b......
        #b#.......
        #4#2......
        #4#2......
        #4#2......";
    from_corner(&stamp(corner, &[STONE, GOLD]), STONE.at(0))
}

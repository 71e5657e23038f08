//! Draws five arches, each of which opens on a crypt, and the tombs that come to stand in them.

use super::HEIGHT;
use crate::draw::{Canvas, Clay, Point, band, stamp, xy};
use crate::palette::{
    BLOOD, BONE, BRINE, Color, FIRE, GOLD, INK, LEATHER, MOSS, ROBE, Ramp, SOUL, STEEL, STONE,
    with_alpha,
};
use crate::scenery::stonework::{ashlar, bay_offset, inside_arch, inside_foil, shafts};
use crate::scenery::{WIDTH, picture};

const BAY: i32 = 96;
const SPRING: f32 = 76.0;
const FLOOR: i32 = 170;

/// Each people's head, seen from the side on its pillow; then its two ramps, and that of its pall.
const SLEEPERS: [(&str, [Ramp; 3]); 5] = [
    (
        "
        ...3443.3.....
        .334##43#3434.
        2334##333#3#3.
        2333333333333.
        223333322.222.
        122333221.....
        .1222221......
        ..1111........",
        [BONE, BONE, BLOOD],
    ),
    (
        "
        ......4443....
        .....43333#4..
        ..44.43333#3..
        .4#3433333#3..
        .3#3333333#32.
        d3#333333#332.
        cd2333333332..
        .c22222222221.
        ccb.1111111...",
        [MOSS, BLOOD, SOUL],
    ),
    (
        "
        .....3444.....
        ...333344433..
        .c.33d333#33..
        cd223d333#33..
        .c223333333322
        ...2223333222.
        ....1222221...",
        [LEATHER, FIRE, FIRE],
    ),
    (
        "
        ........e.....
        .......dd.....
        .......ddc....
        ......dddc....
        ....33dddcc...
        ..3334#3322...
        3.3333#33222..
        .22333332222..
        2.2222222211..
        .1.1111111....",
        [STEEL, GOLD, BRINE],
    ),
    (
        "
        ....34........
        ..3334........
        .3ee33........
        33ee33ddeee...
        333333d#dddd..
        23e333d#dddd..
        233333cddddc..
        .23ee2ccccc...
        ..2222........
        ....11........",
        [ROBE, BONE, MOSS],
    ),
];

pub fn layers() -> Vec<(&'static str, Canvas)> {
    vec![
        ("arcade", picture(HEIGHT, arcade)),
        ("tombs", picture(HEIGHT, tomb).outlined()),
        ("sleepers", sleepers()),
        ("shafts", picture(HEIGHT, daylight)),
    ]
}

fn arcade(x: i32, y: i32, at: Point) -> Option<Color> {
    let across = bay_offset(x, BAY);
    let from_pier = BAY as f32 / 2.0 - across.abs();
    let inside = inside_arch(xy(across, at.y - SPRING), 40.0);
    let foil = inside_foil(xy(from_pier, at.y - 26.0), 11.0, 4.0);
    let tone = if y >= FLOOR {
        match (y - FLOOR) % 9 {
            0 => 5.2 - (at.y - FLOOR as f32) / 9.0,
            8 => 0.0,
            _ => 2.9 - (at.y - FLOOR as f32) / 14.0 + ashlar(x, y - FLOOR, 32, 9),
        }
    } else if from_pier < 11.0 && matches!(y, 74..=80 | 162..) {
        match y {
            74 | 162 => 5.0,
            80 => 1.0,
            _ => 3.2,
        }
    } else if inside > 0.0 {
        return (inside < 2.0).then(|| with_alpha(INK, 150));
    } else if at.y > SPRING {
        3.0 + shafts(bay_offset(x + BAY / 2, BAY), 5.4)
    } else if inside > -8.0 {
        [5.0, 4.0, 3.0, 1.0, 4.0, 3.0, 3.0, 0.0][-inside as usize]
    } else if foil > -1.5 {
        if foil > 0.0 { 0.0 } else { 4.0 }
    } else {
        0.9 + at.y / 40.0 + ashlar(x, y, 16, 8)
    };
    Some(STONE.at(band(tone, x, y)))
}

fn tomb(x: i32, y: i32, at: Point) -> Option<Color> {
    let across = bay_offset(x, BAY);
    let (half, step) = match FLOOR - y {
        1..=3 => (29.0, 4),
        4..=18 => {
            let niche = inside_arch(xy(bay_offset(x + 6, 12), at.y - FLOOR as f32 + 11.0), 3.6);
            (
                26.0,
                if niche > 1.0 {
                    2
                } else if niche > 0.0 {
                    3
                } else {
                    5
                },
            )
        }
        19 => (27.0, 2),
        20..=22 => (30.0, 6),
        23 => (29.0, 7),
        _ => return None,
    };
    (across.abs() < half).then(|| STONE.at(step - i32::from(across < 3.0 - half)))
}

fn sleepers() -> Canvas {
    let mut clay = Clay::new(WIDTH, HEIGHT, (BAY / 2, FLOOR - 23));
    for (bay, (head, ramps)) in SLEEPERS.iter().enumerate() {
        let at = |x: f32, y: f32| xy(x + (bay as i32 * BAY) as f32, y);
        let pall = ramps[2].paint(1);
        clay.limb(
            (at(-24.0, -1.0), 2.6),
            (at(-14.0, -1.0), 2.6),
            BONE.paint(2),
        );
        clay.limb((at(-7.0, -4.0), 6.0), (at(7.0, -2.5), 5.0), pall);
        clay.limb((at(7.0, -2.5), 5.0), (at(22.0, -1.0), 3.6), pall);
        clay.limb((at(22.0, -1.0), 3.6), (at(24.0, -7.0), 2.2), pall);
        clay.line(at(8.0, -7.0), at(10.0, -1.0), GOLD.at(3));
        clay.step_forward();
        clay.picture(&stamp(head, ramps), at(-18.0, -7.0), 0.0);
        let arm = ramps[0].paint(3);
        clay.limb((at(-8.0, -5.0), 1.8), (at(0.0, -3.0), 1.5), arm);
        clay.limb((at(0.0, -3.0), 1.5), (at(-1.0, -10.0), 1.6), arm);
    }
    clay.finish()
}

/// A shaft of daylight on each tomb.
fn daylight(x: i32, y: i32, at: Point) -> Option<Color> {
    let across = bay_offset(x - (150 - y) / 5, BAY);
    let beam = 1.0 - across.abs() / (9.0 + at.y * 0.16);
    let step = band(beam.min(0.6) * (5.6 - at.y / 70.0), x, y);
    let color = if step > 2 { BONE.at(4) } else { GOLD.at(4) };
    (step > 0 && y < FLOOR).then(|| with_alpha(color, step as u8 * 24))
}

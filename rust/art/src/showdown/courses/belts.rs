//! Draws the parts of a conveyor belt. The game tints the white ones.

use super::strip;
use crate::draw::{Canvas, heading, stamp, xy};
use crate::palette::{BONE, CLEAR, GOLD, INK, Ramp, WHITE};

pub const IRON: Ramp = Ramp(&[
    0x19161e, 0x27232c, 0x3b3640, 0x565059, 0x7d7377, 0xb5a69c, 0xf4e2c8,
]);
/// Iron that the melt shines on.
pub const RUST: Ramp = Ramp(&[0x3a1a18, 0x6e2e1a, 0xb0541e, 0xe8902e, 0xffd878]);
const GLASS: Ramp = Ramp(&[0xa0a0a0, 0xffffff]);

pub fn pictures() -> Vec<(&'static str, Canvas)> {
    vec![
        ("tread", tread()),
        ("return", return_run()),
        ("casing", casing()),
        ("drum", strip(8, drum)),
        ("chevron", chevron()),
        ("gauge", gauge()),
        ("needle", strip(2, |share| needle(share > 0.0))),
        ("trestle", trestle()),
        ("chain", chain()),
    ]
}

fn tread() -> Canvas {
    stamp(
        "6666665#6666665#
         5555554#dddddd4#
         4343433#ccccccb#
         ################",
        &[IRON, RUST],
    )
}

fn return_run() -> Canvas {
    stamp(
        "################
         2222221#2222221#
         cccccbb#dddddcb#
         ################",
        &[IRON, RUST],
    )
}

fn casing() -> Canvas {
    Canvas::from_fn(16, 12, |x, y| match y {
        0 => IRON.at(3),
        11 => IRON.at(2),
        _ if x == 0 => IRON.at(1),
        1 => INK,
        _ => IRON.at(0),
    })
}

/// A quarter turn, after which it looks the same.
fn drum(share: f32) -> Canvas {
    let mut drum = Canvas::new(22, 22);
    let centre = xy(11.0, 11.0);
    drum.around(centre, 11.0, |out| {
        let turn = (out.angle() - share * 90.0).rem_euclid(90.0);
        let light = (out.unit().dot(xy(0.5, -0.85)) * 1.4).round() as i32;
        Some(match out.length() {
            10.0.. => return None,
            7.6.. if turn % 45.0 < 9.0 => IRON.at(1),
            7.6.. if out.y > 4.5 => RUST.at(2),
            7.6.. => IRON.at(4 + light),
            6.6.. => INK,
            5.2.. => GOLD.at(2 + light),
            _ => IRON.at(0),
        })
    });
    for spoke in 0..4 {
        let way = heading((spoke as f32 + share) * 90.0);
        let side = way.across() * 0.9;
        let tip = centre + way * 6.0;
        let corners = [centre - side, centre + side, tip + side, tip - side];
        drum.polygon(&corners, GOLD.at(2));
    }
    drum.disc(centre, 2.2, GOLD.at(3));
    drum.set(11, 10, BONE.at(4));
    drum.outlined()
}

fn chevron() -> Canvas {
    stamp(
        "111....
         0111...
         .0111..
         ..0111.
         ..1111.
         .1110..
         1110...
         000....",
        &[GLASS],
    )
}

/// Three arrows fit on each side of its middle.
fn gauge() -> Canvas {
    let mut gauge = Canvas::new(72, 24);
    for x in [12, 57] {
        gauge.rect(x, 0, 3, 4, IRON.at(3));
    }
    gauge.rect(1, 3, 70, 20, GOLD.at(1));
    gauge.rect(1, 3, 70, 1, GOLD.at(3));
    gauge.rect(70, 4, 1, 18, GOLD.at(2));
    gauge.rect(1, 22, 70, 1, RUST.at(3));
    gauge.rect(3, 5, 66, 16, INK);
    gauge.rect(35, 6, 2, 11, GOLD.at(1));
    for (x, y) in [(1, 3), (70, 3), (1, 22), (70, 22)] {
        gauge.set(x, y, CLEAR);
    }
    gauge.outlined()
}

fn needle(is_hollow: bool) -> Canvas {
    let is_inside =
        |x: i32, y: i32| (0..11).contains(&y) && x >= 0 && x <= 8 - (y - 5).abs() * 3 / 2;
    Canvas::from_fn(9, 11, |x, y| {
        let is_core = [(-1, 0), (1, 0), (0, -1), (0, 1)]
            .iter()
            .all(|(right, down)| is_inside(x + right, y + down));
        match (is_inside(x, y), is_core) {
            (false, _) => CLEAR,
            (true, true) if is_hollow => CLEAR,
            (true, false) if !is_hollow && y > 5 => GLASS.at(0),
            _ => WHITE,
        }
    })
}

fn trestle() -> Canvas {
    let mut trestle = Canvas::new(26, 44);
    let heat = |y: i32, lift: i32| match y {
        ..14 => IRON.at(2 + lift),
        _ => RUST.at((y - 14) / 7 + lift),
    };
    for y in 0..44 {
        let (spread, across) = (7 + y / 10, y % 14);
        for side in [-1, 1] {
            trestle.set(13 + side * (across - 7), y, heat(y, 0));
            trestle.rect(12 + side * spread, y, 2, 1, heat(y, 0));
            trestle.set(14 + side * spread, y, heat(y, 1));
        }
        if across == 0 {
            trestle.rect(13 - spread, y, 2 * spread, 2, heat(y, 1));
        }
    }
    trestle.outlined()
}

fn chain() -> Canvas {
    stamp(
        ".#34#.
         #2##4#
         #2##3#
         #2##3#
         .#23#.
         .#34#.
         .#23#.
         .#23#.",
        &[IRON],
    )
}

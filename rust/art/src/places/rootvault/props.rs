//! Draws undergrowth.

use super::{BLOOM, CAP, MASONRY, TURF};
use crate::draw::{Canvas, Clay, Point, heading, sin, xy};
use crate::palette::CORPSE;
use crate::props::{hanging, mirrored, standing};

fn cap(clay: &mut Clay, hem: Point, radius: f32) {
    let dome: Vec<Point> = (0..=8)
        .map(|corner| heading(corner as f32 * 22.5))
        .map(|out| hem + xy(out.x, out.y * 0.75) * radius)
        .collect();
    clay.plate(&dome, CAP.paint(4));
    for wart in [xy(-0.45, -0.3), xy(0.1, -0.5), xy(0.5, -0.25)] {
        clay.dot(hem + wart * radius, BLOOM.at(3));
    }
}

pub fn toadstools() -> Canvas {
    let mut clay = standing(34, 28);
    for (x, height, radius) in [(-1.0, 19.0, 9.0), (-10.0, 9.0, 5.5), (10.0, 6.0, 5.0)] {
        clay.step_forward();
        clay.limb(
            (xy(x * 0.7, 0.0), radius * 0.3),
            (xy(x, -height), radius * 0.22),
            CORPSE.paint(2),
        );
        cap(&mut clay, xy(x, -height), radius);
    }
    clay.finish()
}

pub fn fern() -> Canvas {
    let mut clay = standing(40, 24);
    for (lean, reach) in [(-15.0, 12.0), (16.0, 13.0), (-8.0, 19.0), (7.0, 21.0)] {
        let point = |share: f32| xy(lean * share, -reach * sin(share * 115.0));
        for leaf in 0..8 {
            let (from, to) = (point(leaf as f32 / 8.0), point((leaf + 1) as f32 / 8.0));
            let side = (to - from).unit().across() * (3.2 - leaf as f32 * 0.3);
            clay.line(to - side, to + side, TURF.at(2));
            clay.line(from, to, TURF.at(3));
        }
    }
    clay.finish()
}

pub fn stump() -> Canvas {
    let mut clay = standing(32, 26);
    clay.plate(
        &mirrored(&[(2.0, 19.0), (7.0, 24.0), (7.0, 7.0), (14.0, 0.0)]),
        MASONRY.paint(3),
    );
    for x in [-4.0, 0.0, 4.0] {
        clay.line(xy(x, -17.0), xy(x * 1.5, -2.0), MASONRY.at(2));
    }
    for hem in [xy(8.0, -14.0), xy(-8.0, -9.0), xy(7.0, -7.0)] {
        cap(&mut clay, hem, 4.5);
    }
    clay.finish()
}

pub fn hanging_roots() -> Canvas {
    let mut clay = hanging(32, 52);
    for (x, length) in [(-8.0, 28), (7.0, 36), (0.0, 49)] {
        let joint = |down: i32| {
            let at = xy(x + 3.0 * sin(down as f32 * 11.0 + x * 30.0), down as f32);
            (at, 3.2 - 2.6 * down as f32 / length as f32)
        };
        clay.step_forward();
        for down in (0..length - 3).step_by(4) {
            clay.limb(joint(down), joint(down + 4), MASONRY.paint(3));
        }
    }
    clay.finish()
}

pub fn glow_threads() -> Canvas {
    let mut threads = Canvas::new(24, 46);
    for (x, length) in [(2, 20), (7, 42), (12, 28), (17, 36), (21, 14)] {
        threads.rect(x, 0, 1, length, TURF.at(1));
        for y in (0..=length).rev().step_by(7) {
            threads.rect(x, y, 1, 2, TURF.at(3 + i32::from(y == length)));
        }
    }
    threads
}

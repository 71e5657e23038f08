//! Draws hazards one tile wide, which join side by side and stand on the frame's bottom.

use crate::draw::{Canvas, Clay, Point, band, cos, random, sin, stamp, xy};
use crate::palette::{BONE, BRINE, CLEAR, FIRE, HEX, INK, LEATHER, WHITE, with_alpha};

/// Degrees a pixel for a wave that repeats every tile.
const ONE_TILE: f32 = 22.5;

pub fn geyser(frame: &mut Canvas, centre: Point, time: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let rush = y as f32 * 11.25 + time * 360.0;
        let across = (x as f32 + 0.5 - centre.x).abs();
        let inside = 6.2 + 0.9 * sin(rush * 2.0 + (x / 8) as f32 * 140.0) - across;
        let streak = sin(rush + random(x / 2, 0, 8) * 360.0);
        if y < 9 || inside < 0.0 {
            CLEAR
        } else {
            BRINE.at((1.5 + inside * 0.28 + streak * 0.9) as i32)
        }
    });
    for (level, size) in [(8.0, 1.0), (62.0, 0.8)] {
        for (step, shrink) in [(3, 0.0), (4, 1.0)] {
            for (x, y) in [(-4.0, 2.0), (4.0, 1.5), (0.0, -2.0)] {
                let bob = 1.5 * sin(time * 360.0 + x * 30.0);
                let at = xy(centre.x + x, level + y + bob - shrink);
                frame.disc(at, 3.8 * size - shrink, BRINE.at(step));
            }
        }
    }
    frame.rim(HEX.at(3));
}

pub fn root(frame: &mut Canvas, _: Point, time: f32) {
    let height = [12.0, 27.0, 39.0, 37.0, 38.0, 38.0][(time * 6.0).round() as usize];
    let mut clay = Clay::new(frame.width, frame.height, (frame.width / 2, frame.height));
    let spine = |down: f32| {
        (
            xy(1.6 * sin(down * 15.0), down - height + 1.0),
            0.6 + down * 0.115,
        )
    };
    for (down, side) in [(13.0, -1.0), (19.0, 1.0), (26.0, -1.0), (32.0, 1.0)] {
        let tip = xy(6.2 * side, spine(down).0.y - 6.0);
        clay.limb((spine(down).0, 2.0), (tip, 0.6), HEX.paint(3));
    }
    for joint in (0..10).rev() {
        let paint = if joint < 3 {
            HEX.paint(3)
        } else {
            LEATHER.paint(3)
        };
        clay.limb(
            spine(joint as f32 * 4.0),
            spine(joint as f32 * 4.0 + 4.0),
            paint,
        );
    }
    for down in [18.0, 25.0, 32.0] {
        clay.line(
            spine(down).0 - xy(2.0, -1.0),
            spine(down).0 + xy(1.0, -1.0),
            LEATHER.at(1),
        );
    }
    for x in [-5.0, 5.0] {
        clay.ball(
            xy(x, -1.0 - 5.0 * sin((time * 270.0).min(180.0))),
            1.8,
            BONE.paint(1),
        );
    }
    *frame = clay.finish();
}

pub fn fire_column(frame: &mut Canvas, centre: Point, time: f32) {
    let height = frame.height as f32;
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let (rise, rush) = (1.0 - y as f32 / height, y as f32 * 15.0 + time * 360.0);
        let across = (x as f32 + 0.5 - centre.x + sin(rush) * 2.0 * rise).abs() / 8.0;
        let lick = sin(rush + 130.0 * cos(x as f32 * ONE_TILE * 2.0)) * (0.35 + rise * 0.6);
        match band(4.7 - across * across * 3.4 - rise * rise * 4.2 + lick, x, y) {
            step if step < 1 || y == 0 => CLEAR,
            step => FIRE.at(step),
        }
    });
    frame.rim(FIRE.at(0));
}

pub fn beam(frame: &mut Canvas, centre: Point, time: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let ripple = 0.7 * sin(x as f32 * ONE_TILE - time * 360.0);
        match (y as f32 + 0.5 - centre.y).abs() + ripple {
            ..1.5 => WHITE,
            ..2.4 => HEX.at(4),
            ..3.6 => HEX.at(3),
            ..4.7 => HEX.at(2),
            _ => HEX.at(0),
        }
    });
}

/// A striped sill, a glow and an exclamation mark: nothing like spikes, or any floor's trim.
pub fn warning(frame: &mut Canvas, _: Point, time: f32) {
    let beat = (time * 4.0) as i32;
    let (sill, swell) = (frame.height - 4, [1.0, 0.85, 0.7, 0.85][beat as usize]);
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| match y - sill {
        0 => HEX.at(4),
        1.. if (x + y + beat * 2) % 8 < 4 => HEX.at(3),
        1.. => INK,
        _ => match band(y as f32 / sill as f32 * 4.4 * swell, x, y) {
            ..=0 => CLEAR,
            level => with_alpha(HEX.at(2 + level / 3), 20 + 36 * level as u8),
        },
    });
    let mark = stamp(
        ".####. #4444# #4444# #4444# #3443# .#44#. .#33#. ..##.. .#44#. .#33#. ..##..",
        &[HEX],
    );
    frame.paste(&mark, 5, sill - 13 - i32::from(beat < 2));
}

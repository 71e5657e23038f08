//! What flies or rolls at someone. The part that hurts is at the centre.

use crate::draw::{Canvas, Point, heading, random, sin, stamp, xy};
use crate::palette::{BLOOD, BONE, HEX, INK, Ramp, STEEL};

pub fn arrow(frame: &mut Canvas, centre: Point, time: f32) {
    let picture = "
        ...................
        .DD...........d....
        ..CDD.........dee..
        ...33333333333deee.
        ..CCC.........cdd..
        .CC...........c....
        ...................";
    let (x, y) = centre.pixel();
    frame.paste_centred(
        &stamp(picture, &[BONE, STEEL, BLOOD]).outlined(),
        x - 2,
        y - 1,
    );
    frame.rect(1 + (time * 4.0) as i32, y - 1, 3, 1, STEEL.at(3));
}

pub fn comet(frame: &mut Canvas, centre: Point, time: f32, ramp: Ramp) {
    for (step, radius, length) in [(1, 5.0, 17), (2, 4.2, 14), (3, 3.3, 10), (4, 2.3, 5)] {
        for behind in 0..length {
            let share = behind as f32 / length as f32;
            let wave = sin(behind as f32 * 32.0 - time * 360.0) * share * 1.8;
            frame.disc(
                centre + xy(1.0 - behind as f32, wave),
                radius * (1.0 - share * 0.85),
                ramp.at(step),
            );
        }
    }
    for mote in 0..3 {
        let age = (time + mote as f32 / 3.0).fract();
        let at = centre + xy(-5.0 - age * 13.0, [-5.5, 5.0, -3.5][mote]);
        frame.line(at, at, ramp.at(3));
    }
}

/// A comet with a dark heart and thorns, to differ from the hero's in shape too.
pub fn curse(frame: &mut Canvas, centre: Point, time: f32, ramp: Ramp) {
    comet(frame, centre - xy(1.0, 0.0), time, ramp);
    for thorn in 0..5 {
        let out = heading(72.0 * (thorn as f32 + time));
        frame.polygon(
            &[
                centre + out * 9.0,
                centre + out.across() * 3.0,
                centre - out.across() * 3.0,
            ],
            ramp.at(3),
        );
    }
    frame.disc(centre, 4.4, ramp.at(4));
    frame.disc(centre, 2.6, INK);
}

pub fn shockwave(frame: &mut Canvas, centre: Point, time: f32) {
    let floor = centre + xy(0.0, 10.0);
    for (step, size) in [(1, 1.0), (2, 0.86), (3, 0.66), (4, 0.42)] {
        for (tongue, (x, height)) in [(-7.0, 8.0), (-2.0, 13.0), (4.0, 17.0)]
            .into_iter()
            .enumerate()
        {
            let height = (height + 2.0 * sin(time * 360.0 + tongue as f32 * 130.0)) * size;
            let foot = floor + xy(x, 0.0);
            frame.polygon(
                &[
                    foot - xy(4.0 * size, 0.0),
                    foot + xy(-1.5 * size, -height * 0.5),
                    foot + xy(-2.5, -height),
                    foot + xy(4.5 * size, -height * 0.55),
                    foot + xy(6.5 * size, 0.0),
                ],
                HEX.at(step),
            );
        }
    }
    for chip in 0..4 {
        let age = (time + random(chip, 0, 1)).fract();
        let (x, y) = (floor
            + xy(
                4.0 - age * 14.0,
                -6.0 - sin(age * 180.0) * (5.0 + 2.0 * chip as f32),
            ))
        .pixel();
        frame.rect(x, y, 2, 1, BONE.at(3));
    }
}

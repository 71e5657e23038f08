//! Draws projectiles that fly or roll. The part that hurts is at the centre.

use crate::draw::{Canvas, Point, heading, random, sin, stamp, xy};
use crate::palette::{BLOOD, BONE, FIRE, GOLD, HEX, INK, PRISM, Ramp, SOUL, STEEL, WHITE};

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

pub fn charged_arrow(frame: &mut Canvas, centre: Point, time: f32) {
    let at = |x, y| centre + xy(x, y);
    for (step, size) in [(1, 1.0), (2, 0.75), (3, 0.45)] {
        let (tip, tail) = (at(7.0 + 5.0 * size, 0.0), at(-8.0 - 15.0 * size, 0.0));
        frame.polygon(
            &[tip, at(2.0, -5.0 * size), tail, at(2.0, 5.0 * size)],
            SOUL.at(step),
        );
    }
    for behind in 0..40 {
        let behind = behind as f32 * 0.5;
        let coil = sin(behind * 30.0 - time * 360.0) * (7.0 - behind * 0.2);
        frame.dot(at(-behind - 1.0, coil), SOUL.at(4 - (behind / 7.0) as i32));
    }
    frame.polygon(
        &[at(-13.0, -1.0), at(5.0, -1.0), at(5.0, 1.0), at(-13.0, 1.0)],
        WHITE,
    );
    frame.polygon(
        &[at(11.0, 0.0), at(1.0, -5.0), at(4.0, 0.0), at(1.0, 5.0)],
        WHITE,
    );
}

pub fn feather(frame: &mut Canvas, centre: Point, time: f32) {
    let vane = "
        ..44.444444.......
        .43343333334444...
        4322322322233344..
        .bbbccccddddddeeee
        3211211211222233..
        .33232222233333...
        ...3.333333.......";
    let (x, y) = centre.pixel();
    frame.paste_centred(&stamp(vane, &[HEX, BONE]), x - 1, y);
    frame.rim(INK);
    frame.rect(
        1 + (time * 4.0) as i32,
        if time < 0.5 { y - 4 } else { y + 4 },
        3,
        1,
        HEX.at(3),
    );
}

pub fn orb(frame: &mut Canvas, centre: Point, time: f32) {
    frame.around(centre, 7.0, |offset| {
        let turn = offset.angle() / 60.0 + offset.length() * 0.3 + time * 6.0;
        (offset.length() < 6.6).then(|| PRISM[turn.rem_euclid(6.0) as usize % 6].at(3))
    });
    frame.disc(centre, 3.4, WHITE);
    frame.rim(HEX.at(2));
    frame.rim(INK);
    for mote in 0..3 {
        frame.glint(
            centre + heading(120.0 * (mote as f32 + time)) * 8.6,
            2.2,
            HEX,
        );
    }
}

pub fn ring(frame: &mut Canvas, centre: Point, time: f32) {
    let quiver = 0.5 * sin(time * 360.0);
    for (front, half, ramp) in [(6.5, 10.5, GOLD), (1.0, 8.0, FIRE), (-3.5, 5.0, HEX)] {
        frame.around(centre, 12.0, |offset| {
            let share = offset.y / (half + quiver);
            let behind = front + quiver - share * share * half * 0.6 - offset.x;
            let thickness = 1.2 + half * 0.22 * (1.0 - share * share);
            (share.abs() < 1.0 && (0.0..thickness).contains(&behind))
                .then(|| ramp.at(4 - behind as i32))
        });
    }
    frame.rim(HEX.at(0));
}

pub fn rock(frame: &mut Canvas, centre: Point, time: f32) {
    let corners = [
        (0.0, 7.6),
        (70.0, 7.0),
        (115.0, 7.8),
        (185.0, 7.2),
        (235.0, 6.0),
        (290.0, 7.8),
    ]
    .map(|(angle, reach)| centre + heading(angle - time * 360.0) * reach);
    for (index, &corner) in corners.iter().enumerate() {
        let next = corners[(index + 1) % corners.len()];
        let light = (corner.toward(next, 0.5) - centre)
            .unit()
            .dot(xy(0.6, -0.8));
        frame.polygon(&[centre, corner, next], BONE.at((2.2 + light * 1.9) as i32));
    }
    frame.polygon(
        &corners.map(|corner| centre.toward(corner, 0.6)),
        BONE.at(2),
    );
    frame.line(centre, centre.toward(corners[1], 0.8), BONE.at(0));
    frame.line(centre, centre.toward(corners[3], 0.5), BONE.at(1));
    frame.rim(BLOOD.at(2));
}

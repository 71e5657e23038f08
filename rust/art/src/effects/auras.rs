//! Draws the effects of abilities around a fighter.

use super::impacts::eased;
use crate::draw::{Canvas, Point, heading, random, sin, xy};
use crate::palette::{GOLD, INK, SOUL, WHITE, with_alpha};

pub fn nova(frame: &mut Canvas, centre: Point, time: f32) {
    let radius = 58.0 * eased(time);
    let fade = (time * time * 3.0) as i32;
    frame.around(centre, radius, |offset| {
        let inward = (radius - xy(offset.x, offset.y * 2.8).length()) / (1.05 - time);
        match inward {
            0.0..4.0 => Some(SOUL.at(4 - fade)),
            4.0..8.0 => Some(SOUL.at(3 - fade)),
            8.0..18.0 => Some(with_alpha(SOUL.at(2), 90)),
            _ => None,
        }
    });
    for shard in 0..22 {
        let out = heading(shard as f32 * 360.0 / 22.0);
        let foot = centre + xy(out.x, out.y / 2.8) * (radius - 3.0);
        let size = sin(35.0 + time * 150.0) * (0.55 + 0.45 * random(shard, 0, 9));
        let tip = foot + xy(out.x * 7.0, -15.0 - 4.0 * out.y) * size;
        let side = xy(3.4 * size, 0.0);
        frame.polygon(&[foot - side, tip, foot], SOUL.at(2));
        frame.polygon(&[foot, tip, foot + side], SOUL.at(4));
    }
    if time < 0.3 {
        frame.glint(centre, 28.0 - time * 70.0, SOUL);
    }
}

pub fn whirl(frame: &mut Canvas, centre: Point, time: f32) {
    for (level, radius, lead) in [(7.0, 24.0, 110.0), (-7.0, 28.0, 55.0), (0.0, 34.0, 0.0)] {
        frame.around(centre + xy(0.0, level), radius, |offset| {
            let flat = xy(offset.x, offset.y * 3.2);
            let fresh = (flat.angle() + lead - time * 180.0).rem_euclid(180.0) / 180.0;
            let inward = radius - flat.length();
            (fresh > 0.25 && (0.0..fresh * fresh * 9.0).contains(&inward))
                .then(|| SOUL.at((1.6 + fresh * 3.6 - inward * 0.2) as i32))
        });
    }
}

pub fn ward(frame: &mut Canvas, centre: Point, time: f32) {
    frame.around(centre, 19.0, |offset| {
        let inward = 15.0 - xy(offset.x, offset.y * 0.79).length();
        let gleam = sin(offset.angle() * 2.0 - time * 360.0) > 0.55;
        match inward {
            ..0.0 => None,
            ..1.1 => Some(SOUL.at(3 + i32::from(gleam))),
            ..2.4 => Some(with_alpha(SOUL.at(2), if gleam { 230 } else { 130 })),
            3.4..4.8 if (35.0..72.0).contains(&offset.angle()) => Some(WHITE),
            ..5.0 => Some(with_alpha(SOUL.at(2), 70)),
            _ => Some(with_alpha(SOUL.at(2), 28)),
        }
    });
}

pub fn mend(frame: &mut Canvas, centre: Point, time: f32) {
    for mote in 0..8 {
        let age = time * 1.5 + 0.15 - mote as f32 * 0.08;
        if !(0.0..1.0).contains(&age) {
            continue;
        }
        let at = centre + xy(11.0 * sin(mote as f32 * 137.0 + 40.0), 16.0 - age * 35.0);
        let size = 1.0 + 3.2 * sin(age * 180.0);
        if mote % 2 == 1 {
            frame.glint(at, size, GOLD);
            continue;
        }
        let (x, y) = at.pixel();
        for (step, arm, half) in [(2, size as i32, 1), (4, size as i32 - 1, 0)] {
            frame.rect(x - arm, y - half, arm * 2 + 1, half * 2 + 1, SOUL.at(step));
            frame.rect(x - half, y - arm, half * 2 + 1, arm * 2 + 1, SOUL.at(step));
        }
    }
}

pub fn stun(frame: &mut Canvas, centre: Point, time: f32) {
    for star in 0..3 {
        let out = heading(120.0 * (star as f32 + time));
        let at = centre + xy(out.x * 8.0, out.y * 2.5 - 0.5);
        frame.glint(at, 2.4 + out.y * 0.9, GOLD);
        if out.y > -0.3 {
            let (x, y) = at.pixel();
            frame.rect(x - 1, y - 1, 3, 3, GOLD.at(3));
            frame.set(x, y, WHITE);
        }
    }
    frame.rim(INK);
}

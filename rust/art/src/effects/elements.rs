//! Draws the enemies' moving water, fire and poison. Water has a magenta edge, so that it is not
//! mistaken for the hero's magic.

use crate::draw::{Canvas, Point, heading, random, sin, xy};
use crate::palette::{BRINE, FIRE, HEX, INK, Ramp, VENOM, WHITE, with_alpha};

fn droplet(frame: &mut Canvas, centre: Point, time: f32, ramp: Ramp) {
    for (step, radius, length) in [(1, 4.4, 10), (2, 3.6, 8), (3, 2.4, 4)] {
        for behind in 0..length {
            let share = behind as f32 / length as f32;
            let wave = sin(behind as f32 * 45.0 - time * 360.0) * share * 1.6;
            let at = centre + xy(1.0 - behind as f32, wave);
            frame.disc(at, radius * (1.0 - share * 0.85), ramp.at(step));
        }
    }
    for (mote, y) in [-4.0, 4.0].into_iter().enumerate() {
        let age = (time + mote as f32 * 0.5).fract();
        frame.dot(centre + xy(-5.0 - age * 7.0, y), ramp.at(3));
    }
}

pub fn spit(frame: &mut Canvas, centre: Point, time: f32) {
    droplet(frame, centre, time, BRINE);
    frame.disc(centre + xy(2.0, -1.0), 1.5, WHITE);
    frame.rim(HEX.at(3));
}

pub fn ember(frame: &mut Canvas, centre: Point, time: f32) {
    droplet(frame, centre, time, FIRE);
    frame.orb(centre + xy(1.0, 0.0), 3.8, FIRE);
    frame.rim(FIRE.at(0));
}

pub fn spore(frame: &mut Canvas, centre: Point, time: f32) {
    for barb in 0..7 {
        let out = heading((barb as f32 + time) * 360.0 / 7.0);
        frame.line(centre, centre + out * 5.5, HEX.at(3));
        frame.dot(centre + out * 6.2, HEX.at(4));
    }
    frame.disc(centre, 4.4, HEX.at(2));
    frame.orb(centre, 3.2 + 0.4 * sin(time * 360.0), VENOM);
    frame.rim(INK);
}

pub fn tide(frame: &mut Canvas, centre: Point, time: f32) {
    let (curl, hollow) = (centre + xy(2.0, 0.5), centre + xy(6.5, 3.5));
    frame.around(centre, 11.0, |offset| {
        let at = centre + offset;
        let is_back = offset.x < 4.0 && offset.y > -3.5 - (offset.x + 3.0) * 1.6;
        let is_foot = offset.y > offset.x - 0.5 && offset.y > 6.0 && offset.x > 0.0;
        let depth = (at - hollow).length() - 4.0;
        let is_water = ((at - curl).length() < 8.0 || (is_back && offset.y > 0.0)) && depth > 0.0;
        let streak = sin(depth * 75.0 + (at - hollow).angle() * 2.0 + time * 360.0) > 0.45;
        ((is_water || is_foot) && offset.x.abs() < 11.0)
            .then(|| BRINE.at(1 + i32::from(depth > 2.5) + i32::from(streak)))
    });
    for fleck in 0..7 {
        let age = (fleck as f32 + time) / 7.0;
        frame.disc(
            curl + heading(150.0 - age * 150.0) * 6.8,
            1.0 + age * 1.2,
            WHITE,
        );
    }
    frame.rim(HEX.at(3));
}

pub fn flame(frame: &mut Canvas, centre: Point, time: f32) {
    for (step, size) in [(1, 1.0), (2, 0.8), (3, 0.55), (4, 0.3)] {
        frame.disc(centre + xy(1.0, 1.0), 6.4 * size, FIRE.at(step));
        for tongue in 0..4 {
            let age = (time + tongue as f32 * 0.37).fract();
            let out = heading(60.0 + tongue as f32 * 42.0) * (3.0 + 5.5 * age) * size.sqrt();
            frame.disc(centre + out, (4.4 - 3.6 * age) * size, FIRE.at(step));
        }
    }
    frame.rim(FIRE.at(0));
}

pub fn cloud(frame: &mut Canvas, centre: Point, time: f32) {
    // See-through, and thinnest at the edge, so that it is gas and hides nobody.
    for (step, size, alpha) in [(2, 1.0, 110), (2, 0.78, 190), (3, 0.45, 210)] {
        for billow in 0..11 {
            let out = heading(billow as f32 * 131.0);
            let turn = time * 360.0 + billow as f32 * 100.0;
            let reach = if billow % 4 == 1 { 4.0 } else { 15.0 };
            let at = centre + xy(out.x * reach, out.y * 7.0 + 1.0) + heading(turn) * 1.2;
            let radius = 5.0 + 2.0 * random(billow, 0, 6) + 0.7 * sin(turn);
            let lit = at + xy(0.4, -0.5) * (radius * (1.0 - size));
            frame.disc(lit, radius * size, with_alpha(HEX.at(step), alpha));
        }
    }
    for mote in 0..9 {
        let age = (time + random(mote, 0, 7)).fract();
        let sway = 1.5 * sin(age * 360.0);
        let at = centre + xy(mote as f32 * 4.5 - 18.0 + sway, 10.0 - age * 24.0);
        frame.glint(at, 2.6 * sin(age * 180.0) + 0.1, VENOM);
    }
}

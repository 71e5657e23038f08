//! Draws effects that play once. Each starts at its brightest, since the hit has already happened.

use crate::draw::{Canvas, Point, heading, random, sin, xy};
use crate::palette::{FIRE, GOLD, HEX, ROBE, Ramp, SOUL, STEEL, STONE, WHITE};

/// Fast at first, then settling.
pub fn eased(time: f32) -> f32 {
    1.0 - (1.0 - time) * (1.0 - time) * 0.75
}

fn rays(frame: &mut Canvas, centre: Point, time: f32, count: i32, reach: f32, ramp: Ramp) {
    for ray in 0..count {
        let out = heading((ray as f32 + random(ray, count, 1) * 0.7) * 360.0 / count as f32);
        let far = reach * (0.6 + 0.4 * random(ray, count, 2)) * eased(time).sqrt();
        let (tail, tip) = (centre + out * (far * time.sqrt()), centre + out * far);
        let (belly, width) = (
            tail.toward(tip, 0.35),
            out.across() * (reach * 0.09 * (1.0 - time)),
        );
        let color = ramp.at(4 - (time * 3.0) as i32);
        frame.polygon(&[tail, belly + width, tip, belly - width], color);
        frame.line(belly, tip, color);
    }
}

pub fn spark(frame: &mut Canvas, centre: Point, time: f32) {
    rays(frame, centre, time, 7, 18.0, FIRE);
    if time < 0.3 {
        frame.glint(centre, 15.0 - time * 30.0, FIRE);
        frame.disc(centre, 4.5 - time * 10.0, WHITE);
    }
}

pub fn block(frame: &mut Canvas, centre: Point, time: f32) {
    frame.ring(
        centre,
        3.0 + 12.0 * eased(time),
        3.0 - 2.6 * time,
        STEEL.at(4 - (time * 3.0) as i32),
    );
    frame.glint(centre, 17.0 * (1.0 - time), STEEL);
}

pub fn puff(frame: &mut Canvas, centre: Point, radius: f32, ramp: Ramp, step: i32) {
    frame.disc(centre, radius, ramp.at(step));
    frame.disc(
        centre + xy(0.25, -0.3) * radius,
        radius * 0.62,
        ramp.at(step + 1),
    );
}

pub fn dust(frame: &mut Canvas, centre: Point, time: f32) {
    for (reach, size) in [(-14.0, 2.6), (13.0, 2.8), (-8.0, 3.4), (7.0, 3.2)] {
        let at = centre + xy(reach * eased(time), -1.5 - time * size);
        puff(frame, at, size * (1.05 - time * time), STEEL, 2);
    }
}

pub fn burst(frame: &mut Canvas, centre: Point, time: f32) {
    for cloud in 0..9 {
        let out = heading(cloud as f32 * 40.0) * (11.0 + 9.0 * random(cloud, 0, 3));
        puff(
            frame,
            centre + out * eased(time) - xy(0.0, time * 6.0),
            7.0 * (1.0 - time) + 0.4,
            ROBE,
            2 - (time * 2.0) as i32,
        );
    }
    rays(frame, centre, time, 10, 29.0, SOUL);
    if time < 0.3 {
        frame.orb(centre, 11.0 - time * 26.0, SOUL);
    }
}

pub fn seal_break(frame: &mut Canvas, centre: Point, time: f32) {
    rays(frame, centre, time, 13, 61.0, SOUL);
    frame.ring(
        centre,
        60.0 * eased(time),
        5.5 * (1.0 - time),
        SOUL.at(4 - (time * 3.5) as i32),
    );

    for shard in 0..16 {
        let out = heading(shard as f32 * 22.5 + 8.0) * (18.0 + 24.0 * random(shard, 0, 4));
        let at = centre + out * eased(time) + xy(0.0, time * time * 18.0);
        let (ramp, size) = if shard % 3 == 0 {
            (GOLD, 3.0)
        } else {
            (STEEL, 6.5)
        };
        let corner = |turn: f32| {
            at + heading(shard as f32 * 50.0 + time * 400.0 + turn) * (size * (1.1 - time * time))
        };
        frame.polygon(
            &[corner(0.0), corner(110.0), corner(190.0), corner(250.0)],
            ramp.at(1),
        );
        frame.polygon(&[corner(0.0), corner(110.0), at], ramp.at(3));
    }
    if time < 0.4 {
        frame.orb(centre, 24.0 - time * 58.0, SOUL);
        frame.glint(centre, 60.0 - time * 130.0, SOUL);
    }
}

pub fn level_up(frame: &mut Canvas, centre: Point, time: f32) {
    let swell = sin(20.0 + time * 160.0);
    for streak in 0..9 {
        let (x, luck) = ((streak - 4) as f32 * 4.0, random(streak, 0, 5));
        let top = centre + xy(x, 6.0 + x.abs() * 0.6 - eased(time) * (30.0 + 18.0 * luck));
        let foot = top.toward(xy(top.x, centre.y + 16.0), 1.0 - time);
        frame.line(top, foot, GOLD.at(3 + streak % 2));
        if streak % 2 == 0 {
            frame.glint(top, 1.0 + 4.0 * swell * luck, GOLD);
        }
    }
    for (delay, widest) in [(0.0, 28.0), (0.25, 20.0)] {
        let age = time - delay;
        if (0.0..0.7).contains(&age) {
            let radius = widest * eased(age);
            frame.around(
                centre + xy(0.0, 14.0 - age * delay * 170.0),
                radius,
                |offset| {
                    let inward = radius - xy(offset.x, offset.y * 3.6).length();
                    (0.0..5.0 - age * 5.0)
                        .contains(&inward)
                        .then(|| GOLD.at(4 - (age * 3.0) as i32))
                },
            );
        }
    }
}

pub fn explosion(frame: &mut Canvas, centre: Point, time: f32) {
    for (ramp, step, size) in [
        (STONE, 3, 1.0),
        (FIRE, 1, 1.0 - time),
        (FIRE, 3, 0.7 - time),
    ] {
        for cloud in (0..11).filter(|_| size > 0.1) {
            let luck = random(cloud, 0, 6);
            let out = heading(cloud as f32 * 98.0) * (8.0 + 13.0 * luck) * (0.6 + 0.4 * size);
            let radius = (12.0 - 3.0 * luck) * size.sqrt() * (1.05 - time * time);
            puff(
                frame,
                centre + out * eased(time) - xy(0.0, time * 5.0),
                radius,
                ramp,
                step,
            );
        }
    }
    rays(frame, centre, time, 11, 30.0, FIRE);
    if time < 0.3 {
        frame.ring(centre, 21.0 + time * 36.0, 2.5 - time * 6.0, FIRE.at(4));
        frame.disc(centre, 10.0 - time * 20.0, WHITE);
    }
}

pub fn blink(frame: &mut Canvas, centre: Point, time: f32) {
    for cloud in 0..8 {
        let out = heading(cloud as f32 * 45.0 + time * 70.0) * eased(time);
        let at = centre + xy(out.x * 13.0, out.y * 17.0);
        puff(frame, at, 6.0 * (1.0 - time), ROBE, 2);
    }
    for (step, size) in [(2, 1.0), (3, 0.7), (4, 0.4)] {
        let side = xy((7.0 - time * 11.0).max(0.0) * size, 0.0);
        let up = xy(0.0, 17.0 + time * 7.0);
        frame.polygon(
            &[centre - up, centre + side, centre + up, centre - side],
            HEX.at(step),
        );
    }
}

//! Draws what a blow leaves in the air: the arcs of swords, and the marks of their hits.

use super::impacts::{eased, puff};
use crate::draw::{Canvas, Point, cos, heading, random, sin, xy};
use crate::palette::{FIRE, GOLD, HEX, Ramp, SOUL, STEEL, WHITE};

/// The path of a blade's tip: part of a tilted ellipse, between two headings.
pub struct Swing {
    pub radii: Point,
    pub tilt: f32,
    pub tail: f32,
    pub head: f32,
    /// The share of the radius that it fills where it is fattest.
    pub depth: f32,
    pub ramp: Ramp,
}

impl Swing {
    /// It is whole at first, and then thins and frays from its tail.
    pub fn draw(&self, frame: &mut Canvas, centre: Point, time: f32) {
        let span = self.head - self.tail;
        frame.around(centre, self.radii.x.max(self.radii.y) + 3.0, |offset| {
            let level = heading(offset.angle() - self.tilt) * offset.length();
            let round = xy(level.x / self.radii.x, level.y / self.radii.y);
            let inward = 1.0 + 0.07 * time - round.length();
            let along =
                ((round.angle() - self.tail) * span.signum()).rem_euclid(360.0) / span.abs();
            let strand = random((inward * 16.0) as i32, 0, 7);
            let start = time * (0.55 + 0.5 * strand) + 0.2 * strand * inward / self.depth;
            if inward < 0.0 || !(start..1.0).contains(&along) {
                return None;
            }
            let width = self.depth * (1.0 - time * 0.85) * sin(180.0 * along * along.sqrt());
            let share = inward / width.max(1e-3);
            (share < 1.0).then(|| match share + time * 0.7 {
                ..0.45 => WHITE,
                ..0.65 => self.ramp.at(4),
                ..0.9 => self.ramp.at(3),
                _ => self.ramp.at(2),
            })
        });
    }
}

const DOWNWARD: Swing = Swing {
    radii: xy(34.0, 20.0),
    tilt: -14.0,
    tail: 135.0,
    head: -55.0,
    depth: 0.42,
    ramp: SOUL,
};

pub fn downward(frame: &mut Canvas, centre: Point, time: f32) {
    DOWNWARD.draw(frame, centre, time);
}

pub fn upward(frame: &mut Canvas, centre: Point, time: f32) {
    let swing = Swing {
        radii: xy(36.0, 15.0),
        tilt: 24.0,
        tail: -140.0,
        head: 75.0,
        ..DOWNWARD
    };
    swing.draw(frame, centre, time);
}

pub fn finisher(frame: &mut Canvas, centre: Point, time: f32) {
    for (radii, depth, ramp) in [(xy(40.0, 36.0), 0.1, GOLD), (xy(36.0, 31.0), 0.52, SOUL)] {
        let swing = Swing {
            radii,
            tilt: 0.0,
            tail: 150.0,
            head: -32.0,
            depth,
            ramp,
        };
        swing.draw(frame, centre, time);
    }
    let ground = centre + xy(30.0, 16.0);
    for shard in 0..7 {
        let out = heading(25.0 + shard as f32 * 19.0) * (11.0 + 9.0 * random(shard, 0, 8));
        let tip = ground + out * eased(time);
        frame.line(ground.toward(tip, time.sqrt()), tip, GOLD.at(4 - shard % 2));
    }
}

/// Three claws, so that it differs from the brothers' by more than its colour.
pub fn hostile(frame: &mut Canvas, centre: Point, time: f32) {
    for claw in [0.0, 1.0, 2.0] {
        let swing = Swing {
            radii: xy(33.0, 23.0) - xy(6.0, 5.0) * claw,
            tail: 120.0 - 14.0 * claw,
            head: -45.0,
            depth: 0.16,
            ramp: HEX,
            ..DOWNWARD
        };
        swing.draw(frame, centre, time);
    }
}

pub fn sliver(frame: &mut Canvas, centre: Point, half: Point, width: f32, ramp: Ramp) {
    for (share, color) in [(1.0, ramp.at(3)), (0.55, WHITE)] {
        let side = half.unit().across() * (width * share);
        let corners = [centre - half, centre + side, centre + half, centre - side];
        frame.polygon(&corners, color);
    }
}

/// A gash, and a cone of sparks that goes on the way that the blow went.
pub fn cut(frame: &mut Canvas, centre: Point, time: f32) {
    for ray in 0..6 {
        let out = heading(-38.0 + 16.0 * ray as f32 + 8.0 * random(ray, 0, 9));
        let tip = centre + out * ((17.0 + 13.0 * random(ray, 1, 9)) * eased(time).sqrt());
        let tail = centre.toward(tip, 0.3 + 0.7 * time);
        frame.line(tail, tip, FIRE.at(4 - (time * 3.0) as i32));
    }
    if time < 0.6 {
        let half = heading(-58.0) * (15.0 + 14.0 * time);
        sliver(frame, centre, half, 4.0 - 6.5 * time, FIRE);
    }
}

pub fn heavy_cut(frame: &mut Canvas, centre: Point, time: f32) {
    for ray in 0..9 {
        let out = heading(40.0 * ray as f32 + 24.0 * random(ray, 2, 9));
        let tip = centre + out * ((17.0 + 9.0 * random(ray, 3, 9)) * eased(time).sqrt());
        let tail = centre.toward(tip, 0.55 + 0.45 * time);
        let width = 2.2 - 2.0 * time;
        sliver(
            frame,
            tail.toward(tip, 0.5),
            (tip - tail) * 0.5,
            width,
            FIRE,
        );
    }
    cut(frame, centre, time);
    if time < 0.5 {
        let half = heading(32.0) * (24.0 + 18.0 * time);
        sliver(frame, centre, half, 5.0 - 10.0 * time, FIRE);
    }
}

/// Kicked up behind a foot.
pub fn step(frame: &mut Canvas, centre: Point, time: f32) {
    for (reach, size) in [(-8.0, 1.8), (-4.0, 2.4)] {
        let at = centre + xy(reach * eased(time), -1.0 - time * size * 1.5);
        puff(frame, at, size * (1.1 - time * time), STEEL, 2);
    }
}

/// The front of a roar or a blast.
pub fn shock(frame: &mut Canvas, centre: Point, time: f32) {
    let radius = 76.0 * eased(time);
    frame.around(centre, radius, |offset| {
        let inward = radius - offset.length();
        let is_rim = (0.0..5.0 - 4.6 * time).contains(&inward);
        let is_echo = (9.0..11.0 - 2.0 * time).contains(&inward) && cos(offset.angle() * 9.0) > 0.0;
        (is_rim || is_echo).then(|| STEEL.at(4 - (time * 2.5) as i32))
    });
}

/// A shaft of gold that comes down to the frame's centre plus 60, and narrows to threads.
pub fn pillar(frame: &mut Canvas, centre: Point, time: f32) {
    let half_width = 13.0 * (1.0 - time * time) * (0.5 + time * 4.0).min(1.0);
    frame.around(centre, 60.0, |offset| {
        let top = -60.0 + 50.0 * random(offset.x.floor() as i32, 0, 10) + 40.0 * time;
        let share = offset.x.abs() / half_width;
        (share < 1.0 && (top..60.0).contains(&offset.y)).then(|| {
            GOLD.at(if share < 0.5 - time * 0.5 {
                4
            } else {
                3 - (share * 1.3) as i32
            })
        })
    });
}

//! Provides a layer of light, which has no outline. Points are measured from the feet.

use super::cell::Cell;
use crate::draw::{Canvas, Point, heading, lerp, random, sin, xy};
use crate::palette::{Color, Ramp, WHITE};

pub struct Aura {
    pub canvas: Canvas,
    feet: Point,
}

impl Aura {
    pub fn new(cell: &Cell) -> Self {
        Self {
            canvas: Canvas::new(cell.width, cell.height),
            feet: cell.origin(),
        }
    }

    pub fn orb(&mut self, centre: Point, radius: f32, ramp: Ramp) {
        self.canvas.orb(self.feet + centre, radius, ramp);
    }

    /// An orb with a hot core, for a ramp too dull to glow by itself.
    pub fn ember(&mut self, centre: Point, radius: f32, ramp: Ramp) {
        self.disc(centre, radius, ramp.at(3));
        self.disc(centre, radius * 0.8, ramp.at(4));
        self.disc(centre, radius * 0.45, WHITE);
    }

    /// A tapered stroke; each end is a centre and a radius.
    pub fn stroke(&mut self, from: (Point, f32), to: (Point, f32), color: Color) {
        let steps = ((to.0 - from.0).length() * 1.5) as i32 + 1;
        for step in 0..=steps {
            let share = step as f32 / steps as f32;
            self.disc(from.0.toward(to.0, share), lerp(from.1, to.1, share), color);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, color: Color) {
        self.canvas.disc(self.feet + centre, radius, color);
    }

    pub fn glint(&mut self, centre: Point, radius: f32, ramp: Ramp) {
        self.canvas.glint(self.feet + centre, radius, ramp);
    }

    pub fn line(&mut self, from: Point, to: Point, color: Color) {
        self.canvas.line(self.feet + from, self.feet + to, color);
    }

    /// A tongue of light, widest a quarter of the way along and brightest at its core.
    pub fn flare(&mut self, from: Point, to: Point, half_width: f32, ramp: Ramp) {
        for (share, step) in [(1.0, 2), (0.68, 3), (0.34, 4)] {
            let tip = from.toward(to, 0.55 + 0.45 * share);
            let (belly, side) = (
                from.toward(tip, 0.25),
                (to - from).unit().across() * (half_width * share),
            );
            let corners = [from, belly + side, tip, belly - side].map(|corner| self.feet + corner);
            self.canvas.polygon(&corners, ramp.at(step));
        }
    }

    /// Part of an ellipse between two headings, fattest near the second. It stops at the floor.
    pub fn crescent(
        &mut self,
        centre: Point,
        radii: Point,
        (tail, head): (f32, f32),
        depth: f32,
        ramp: Ramp,
    ) {
        self.canvas
            .around(self.feet + centre, radii.x.max(radii.y), |offset| {
                let round = xy(offset.x / radii.x, offset.y / radii.y);
                let inward = 1.0 - round.length();
                if !(0.0..depth).contains(&inward) || centre.y + offset.y > 0.0 {
                    return None;
                }
                let turned = ((round.angle() - tail) * (head - tail).signum()).rem_euclid(360.0);
                let sweep = turned / (head - tail).abs();
                let share = inward / (depth * sin(180.0 * sweep * sweep)).max(1e-3);
                (sweep < 1.0 && share < 1.0).then(|| match share {
                    ..0.4 => WHITE,
                    ..0.75 => ramp.at(3),
                    _ => ramp.at(2),
                })
            });
    }

    /// Three fronts of sound, within `half_angle` of straight ahead. They thin out toward the
    /// floor, since a flier would show a cut there in mid-air.
    pub fn waves(&mut self, centre: Point, radius: f32, half_angle: f32, ramp: Ramp) {
        self.canvas.around(self.feet + centre, radius, |offset| {
            let inward = radius - offset.length();
            let front = (inward / 6.0).floor();
            let taper = (-(centre.y + offset.y) / 20.0).min(1.0);
            let lit = (0.0..3.0).contains(&front) && inward % 6.0 < (2.0 - front * 0.5) * taper;
            (lit && offset.angle().abs() <= half_angle).then(|| ramp.at(4 - front as i32))
        });
    }

    /// Spokes of uneven length between two radii.
    pub fn rays(&mut self, centre: Point, (inner, outer): (f32, f32), count: i32, ramp: Ramp) {
        for ray in 0..count {
            let out = heading(13.0 + 360.0 * ray as f32 / count as f32);
            let end = centre + out * (outer - (outer - inner) * 0.4 * (ray % 2) as f32);
            if end.y < 0.0 {
                self.line(centre + out * inner, end, ramp.at(4 - ray % 2));
            }
        }
    }

    /// Specks thrown from a point as far as `throw`, which shrink and dim as `age` runs to 1.
    pub fn spray(
        &mut self,
        from: Point,
        throw: Point,
        scatter: f32,
        count: i32,
        age: f32,
        ramp: Ramp,
    ) {
        for speck in 0..count {
            let direction =
                heading(throw.angle() + scatter * (2.0 * random(speck, count, 1) - 1.0));
            let distance =
                throw.length() * (0.35 + 0.65 * random(speck, count, 2)) * (0.62 + 0.38 * age);
            let at = from + direction * distance;
            let radius = 0.75 + 1.2 * random(speck, count, 3) * (1.0 - age);
            if at.y < 0.0 {
                self.disc(at, radius, ramp.at(3 + speck % 2 - i32::from(age > 0.6)));
            }
        }
    }

    /// Specks that rise `size.y` from a line `size.x` wide, and loop with the phase.
    pub fn drift(&mut self, from: Point, size: Point, count: i32, phase: f32, ramp: Ramp) {
        for speck in 0..count {
            let age = (phase / 360.0 + random(speck, count, 4)).fract();
            let x = size.x * (random(speck, count, 5) - 0.5) + 1.5 * sin(age * 360.0);
            let at = from + xy(x, -size.y * age);
            self.line(at, at, ramp.at(4 - (age * 2.5) as i32));
        }
    }

    /// Lines left behind by something fast.
    pub fn streaks(&mut self, from: Point, trail: Point, width: f32, phase: f32, color: Color) {
        for streak in 0..4 {
            let start = from
                + trail.unit().across() * (width * (streak as f32 / 3.0 - 0.5))
                + trail * (0.5 * random(streak, phase as i32, 6));
            self.line(start, start + trail * 0.6, color);
        }
    }
}

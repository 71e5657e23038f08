//! An obstacle is a shape that has been grown by a body's shape. It holds every position of the feet
//! at which the body would overlap the shape.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::{Material, Shape};
use crate::level::{BodyShape, MovementProfile, Rect, Vec2};

/// How far a body rests from what it touches, like the engine's `safe_margin`.
pub(in crate::level) const SKIN: f64 = 0.05;
const AXES: [Vec2; 4] = [
    Vec2::new(0.0, -1.0),
    Vec2::new(1.0, 0.0),
    Vec2::new(0.0, 1.0),
    Vec2::new(-1.0, 0.0),
];

/// A circle is treated as a polygon with 48 sides, which is off by at most 0.2% of its radius.
static ROUND_NORMALS: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    let steps = (0..48).filter(|step| step % 12 != 0);
    steps
        .map(|step| AXES[0].rotated(TAU * f64::from(step) / 48.0))
        .collect()
});

/// One side of an obstacle.
#[derive(Clone, Copy, Debug)]
pub(in crate::level) struct Side {
    /// It points outwards.
    pub normal: Vec2,
    offset: f64,
    /// It stands for a part of a curve.
    pub is_round: bool,
}

impl Side {
    /// Negative on the inner side.
    pub fn distance(&self, point: Vec2) -> f64 {
        self.normal.dot(point) - self.offset
    }

    fn corner(&self, next: &Self) -> Vec2 {
        let (a, b) = (self.normal, next.normal);
        let corner = Vec2::new(
            self.offset * b.y - next.offset * a.y,
            next.offset * a.x - self.offset * b.x,
        );
        corner * (1.0 / (a.x * b.y - a.y * b.x))
    }
}

#[derive(Clone, Debug)]
pub(in crate::level) struct Obstacle {
    pub bounds: Rect,
    pub material: Material,
    /// Clockwise, starting with the top.
    pub sides: Vec<Side>,
}

impl Obstacle {
    /// `shape` grown by the body of `profile`, and by `extra_width` more on the left and the right.
    pub fn new(
        shape: &Shape,
        material: Material,
        profile: &MovementProfile,
        extra_width: f64,
    ) -> Self {
        let half = profile.body_size * 0.5;
        let body_radius = match profile.body_shape {
            BodyShape::Rectangle => 0.0,
            BodyShape::Capsule => half.x.min(half.y),
        };
        let radius = body_radius + shape.radius;
        let side = |normal: Vec2, is_round| {
            let points = shape.points.iter().map(|&point| normal.dot(point));
            let body = normal.x.abs() * (half.x - body_radius + extra_width)
                + normal.y.abs() * (half.y - body_radius)
                + normal.y * half.y;
            Side {
                normal,
                offset: points.fold(f64::MIN, f64::max) + body + radius,
                is_round,
            }
        };
        let mut sides = AXES.map(|normal| side(normal, false)).to_vec();
        let bounds = Rect {
            min: Vec2::new(-sides[3].offset, -sides[0].offset),
            max: Vec2::new(sides[1].offset, sides[2].offset),
        };
        if radius > 0.0 || shape.as_rect().is_none() {
            let ends = shape.points.iter().zip(shape.points.iter().cycle().skip(1));
            for (&from, &to) in ends.filter(|(from, to)| from != to) {
                let across = Vec2::new(to.y - from.y, from.x - to.x).normalized();
                // Only one of the two faces outwards, except for a line.
                let candidates = [across, -across].map(|normal| side(normal, false));
                let depth = |it: &Side| it.offset - it.normal.dot(from) - it.normal.y * half.y;
                let least = depth(&candidates[0]).min(depth(&candidates[1]));
                sides.extend(candidates.iter().filter(|it| depth(it) < least + 1e-6));
            }
            let rounded = ROUND_NORMALS.iter().filter(|_| radius > 0.0);
            sides.extend(rounded.map(|&normal| side(normal, true)));
            sides.sort_by(|a, b| turn(a.normal).total_cmp(&turn(b.normal)));
            sides.dedup_by(|next, kept| {
                let is_same = (next.normal - kept.normal).length() < 1e-5;
                if is_same && kept.is_round {
                    *kept = *next;
                }
                is_same
            });
            sides.pop_if(|last| (last.normal - AXES[0]).length() < 1e-5);
        }
        Self {
            bounds,
            material,
            sides,
        }
    }

    /// Each side with its two ends, clockwise.
    pub fn edges(&self) -> impl Iterator<Item = (Side, Vec2, Vec2)> {
        let (sides, count) = (&self.sides, self.sides.len());
        sides.iter().enumerate().map(move |(index, side)| {
            let (before, after) = (
                sides[(index + count - 1) % count],
                sides[(index + 1) % count],
            );
            (*side, before.corner(side), side.corner(&after))
        })
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.bounds.contains(point) && self.sides.iter().all(|it| it.distance(point) < 0.0)
    }

    /// The side that is nearest to a point inside.
    pub fn nearest_side(&self, point: Vec2) -> Side {
        let mut nearest = (&self.sides[0], f64::MIN);
        for side in &self.sides {
            let distance = side.distance(point);
            if distance > nearest.1 {
                nearest = (side, distance);
            }
        }
        *nearest.0
    }

    /// The shares of the line from `from` to `to` between which it is inside, if this obstacle
    /// were larger by `growth` on every side.
    pub fn crossing(&self, from: Vec2, to: Vec2, growth: f64) -> Option<(f64, f64)> {
        let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
        for side in &self.sides {
            let (start, end) = (side.distance(from) - growth, side.distance(to) - growth);
            match (start < 0.0, end < 0.0) {
                (false, false) => return None,
                (false, true) => enter = enter.max(start / (start - end)),
                (true, false) => leave = leave.min(start / (start - end)),
                (true, true) => {}
            }
        }
        (enter <= leave).then_some((enter, leave))
    }

    /// The share of `motion` after which a body is stopped by this obstacle, and the side there.
    /// A body that starts inside is not stopped.
    pub fn hit(&self, from: Vec2, motion: Vec2) -> Option<(f64, &Side)> {
        let (mut enter, mut leave, mut last) = (f64::MIN, 1.0_f64, None);
        let (mut sides_in_view, mut last_crossing) = (0, f64::MIN);
        for side in &self.sides {
            let (start, change) = (side.distance(from), side.normal.dot(motion));
            if start > 0.0 {
                // A body that slides along a side must not be stopped by rounding errors.
                if change > -1e-9 || start + change >= SKIN {
                    return None;
                }
                sides_in_view += 1;
                enter = enter.max((SKIN - start) / change);
                // The skin does not choose the side, or a body that just clears a corner would be
                // stopped by the wall under it.
                if -start / change > last_crossing {
                    (last_crossing, last) = (-start / change, Some(side));
                }
            } else if start + change > 0.0 {
                leave = leave.min(-start / change);
            }
        }
        let side = last.filter(|_| enter < leave)?;
        let passes =
            matches!(self.material, Material::OneWay { down, .. } if side.normal.dot(down) > -1e-6);
        // At a joint between two obstacles, the side of one comes before the corner of the other.
        let earliest = if sides_in_view > 1 { 1e-9 } else { 0.0 };
        (!passes).then_some((enter.max(earliest), side))
    }
}

/// A number that rises as a normal turns clockwise from straight up.
fn turn(normal: Vec2) -> f64 {
    let share = normal.y / (normal.x.abs() + normal.y.abs());
    if normal.x >= 0.0 {
        1.0 + share
    } else {
        3.0 - share
    }
}

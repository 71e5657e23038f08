//! Says whether a straight line or a thrown object's arc is free of walls. One-way platforms,
//! ladders and hazards stop neither.

use super::moving::MovingObstacles;
use super::{Geometry, Material, Obstacle, Shape, SpatialIndex};
use crate::level::{BodyShape, MovementProfile, Rect, Vec2};

/// Every line is moved by this much. So one that runs along a floor is clear, and one that runs in
/// the joint between two walls is not.
const NUDGE: Vec2 = Vec2::new(0.013, -0.017);
/// An arc is checked as this many straight lines, which keep this many pixels from the walls.
const ARC_LINES: u32 = 20;
const ARC_MARGIN: f64 = 2.0;
/// The heights that are tried for an arc, as shares of the highest that is allowed.
const ARC_SHARES: [f64; 5] = [0.125, 0.25, 0.5, 0.75, 1.0];

/// The solid shapes of a level.
pub(in crate::level) struct Walls {
    still: Vec<Obstacle>,
    index: SpatialIndex,
    moving: Vec<MovingObstacles>,
}

/// The walls in one area at one tick, each with its origin.
pub(in crate::level) struct Sight<'w>(Vec<(Vec2, &'w Obstacle)>);

impl Walls {
    /// `profile` gives only the rate of the ticks, and the scale of the level.
    pub fn new(geometry: &Geometry, profile: &MovementProfile) -> Self {
        let point = MovementProfile {
            body_size: Vec2::ZERO,
            body_shape: BodyShape::Rectangle,
            ..*profile
        };
        let wall = |shape: &Shape, material: Material| {
            (material == Material::Solid).then(|| Obstacle::new(shape, material, &point, 0.0))
        };
        let parts = geometry.parts.iter().chain(&geometry.loose_parts);
        let still: Vec<_> = parts
            .filter_map(|it| wall(&it.shape, it.material))
            .collect();
        let rects: Vec<_> = still.iter().map(|it| it.bounds).collect();
        let pace = geometry.pace(profile);
        Self {
            index: SpatialIndex::new(&rects, 8.0 * profile.body_size.y),
            still,
            moving: (geometry.moving.iter())
                .filter_map(|it| MovingObstacles::new(it, pace, wall))
                .collect(),
        }
    }

    /// It answers only for lines and arcs that stay in `area`.
    pub fn sight_in(&self, area: Rect, tick: u64) -> Sight<'_> {
        let area = area.grown(ARC_MARGIN, ARC_MARGIN);
        let still = (self.index.within(&area).into_iter()).map(|it| (Vec2::ZERO, &self.still[it]));
        let moving = self.moving.iter().flat_map(|it| {
            let (origin, obstacles) = it.at(tick);
            obstacles.iter().map(move |it| (origin, it))
        });
        let is_near = |(origin, it): &(Vec2, &Obstacle)| it.bounds.shifted(*origin).touches(&area);
        Sight(still.chain(moving).filter(is_near).collect())
    }
}

impl Sight<'_> {
    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        self.keeps_away(from + NUDGE, to + NUDGE, 0.0)
    }

    /// The height of a low arc from `from` to `to` that meets no wall. It is measured from the
    /// higher of the two points, and is at most `highest`.
    pub fn arc_height(&self, from: Vec2, to: Vec2, highest: f64) -> Option<f64> {
        let heights = ARC_SHARES.into_iter().map(|share| share * highest);
        heights.filter(|&it| it > 0.0).find(|&height| {
            let top = from.y.min(to.y) - height;
            // Under gravity, the time from the top grows with the root of the depth.
            let (rise, fall) = ((from.y - top).sqrt(), (to.y - top).sqrt());
            let point = |line: u32| {
                let share = f64::from(line) / f64::from(ARC_LINES);
                let time = share * (rise + fall) - rise;
                Vec2::new(from.x + (to.x - from.x) * share, top + time * time)
            };
            // The curve bulges this far above the middle of each line.
            let half_line = (rise + fall) / f64::from(2 * ARC_LINES);
            let bulge = half_line * half_line;
            (0..ARC_LINES).all(|line| {
                let (start, end) = (point(line), point(line + 1));
                if line > 0 && line + 1 < ARC_LINES {
                    return self.keeps_away(start, end, bulge + ARC_MARGIN);
                }
                // An end may lie on a floor or beside a wall, so it gets no margin. The curve is
                // below the point at which its two tangents meet.
                let corner = (start + end) * 0.5 - Vec2::new(0.0, 2.0 * bulge);
                let sides = [(start, end), (start, corner), (corner, end)];
                sides.into_iter().all(|(a, b)| self.is_clear(a, b))
            })
        })
    }

    fn keeps_away(&self, from: Vec2, to: Vec2, margin: f64) -> bool {
        let area = Rect::between(from, to).grown(margin, margin);
        !self.0.iter().any(|&(origin, wall)| {
            wall.bounds.shifted(origin).touches(&area)
                && wall.crossing(from - origin, to - origin, margin).is_some()
        })
    }
}

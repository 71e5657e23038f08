//! The obstacles of a moving platform or a timed trap, at each tick of its loop.

use rustc_hash::FxHashMap;

use super::{Material, MovingParts, Obstacle, Pose, Shape};
use crate::level::{Rect, Vec2};

/// Angles are rounded to steps of this many radians, so that many ticks share their obstacles.
const ANGLE_STEP: f64 = 0.004;
/// The area that the parts move through is covered by at most this many rectangles for each part.
const SWEPT_PIECES: usize = 24;

#[derive(Clone, Debug)]
pub(in crate::level) struct MovingObstacles {
    /// For each tick, the pose and the index in `turned`.
    poses: Vec<(Pose, usize)>,
    /// The obstacles at each angle that occurs, relative to the pose's origin.
    turned: Vec<Vec<Obstacle>>,
    /// Together, these rectangles hold every position at which the body can be affected.
    pub swept: Vec<(Rect, Material)>,
    pub bounds: Rect,
}

impl MovingObstacles {
    /// `pace` is how many of the poses pass in one tick of the character. `grow` makes the obstacle
    /// of a shape. It gives `None` if the character ignores every part.
    pub fn new(
        moving: &MovingParts,
        pace: f64,
        grow: impl Fn(&Shape, Material) -> Option<Obstacle>,
    ) -> Option<Self> {
        let count = moving.poses.len();
        let (mut turned, mut by_angle) = (Vec::<Vec<Obstacle>>::new(), FxHashMap::default());
        let ticks = 0..((count as f64 / pace).round() as usize).max(1);
        let poses = ticks.map(|tick| {
            let pose = moving.poses[((tick as f64 * pace).round() as usize).min(count - 1)];
            let step = (pose.angle.rem_euclid(std::f64::consts::TAU) / ANGLE_STEP) as i64;
            let index = *by_angle.entry(step).or_insert_with(|| {
                let obstacles = moving.parts.iter().filter_map(|part| {
                    let points = part.shape.points.iter().map(|it| it.rotated(pose.angle));
                    let shape = Shape {
                        points: points.collect(),
                        radius: part.shape.radius,
                    };
                    grow(&shape, part.material)
                });
                turned.push(obstacles.collect());
                turned.len() - 1
            });
            (pose, index)
        });
        let poses: Vec<_> = poses.collect();
        let mut swept = Vec::new();
        for (part, first) in turned[0].iter().enumerate() {
            let rects = poses
                .iter()
                .filter(|it| it.0.is_present)
                .map(|(pose, index)| {
                    let obstacle = &turned[*index][part];
                    let mut rect = obstacle.bounds;
                    // Only the top of a flat platform does anything.
                    if obstacle.material == Material::PLATFORM && obstacle.sides.len() == 4 {
                        rect.max.y = rect.min.y + 1.0;
                    }
                    rect.shifted(pose.origin)
                });
            let rects: Vec<_> = rects.collect();
            let size = rects.len().div_ceil(SWEPT_PIECES).max(1);
            // Each piece overlaps the next, so that no motion falls between two of them.
            let pieces = (0..rects.len()).step_by(size).filter_map(|start| {
                let piece = rects.iter().cycle().skip(start).take(size + 1);
                piece.copied().reduce(Rect::union)
            });
            swept.extend(pieces.map(|rect| (rect, first.material)));
        }
        swept.dedup();
        let bounds = swept.iter().map(|it| it.0).reduce(Rect::union)?;
        Some(Self {
            poses,
            turned,
            swept,
            bounds,
        })
    }

    pub fn period(&self) -> u32 {
        self.poses.len() as u32
    }

    pub fn pose(&self, tick: u64) -> Pose {
        self.poses[(tick % self.poses.len() as u64) as usize].0
    }

    /// The origin at `tick`, and the obstacles relative to it.
    pub fn at(&self, tick: u64) -> (Vec2, &[Obstacle]) {
        let (pose, index) = self.poses[(tick % self.poses.len() as u64) as usize];
        let obstacles = &self.turned[index][..];
        (pose.origin, if pose.is_present { obstacles } else { &[] })
    }

    /// Its obstacles, if it is always there and never turns. Only then can a body rest on it.
    pub fn steady_obstacles(&self) -> Option<&[Obstacle]> {
        let is_steady = self.turned.len() == 1 && self.poses.iter().all(|it| it.0.is_present);
        is_steady.then(|| &self.turned[0][..])
    }

    /// How far a point of it moves between `tick` and the next tick.
    pub fn motion_of(&self, point: Vec2, tick: u64) -> Vec2 {
        let (now, next) = (self.pose(tick), self.pose(tick + 1));
        (point - now.origin).rotated(next.angle - now.angle) + next.origin - point
    }

    /// Whether a body in `area` can be affected at some tick.
    pub fn can_affect(&self, area: &Rect) -> bool {
        self.bounds.touches(area) && self.swept.iter().any(|it| it.0.touches(area))
    }
}

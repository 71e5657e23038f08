//! Finds the floors of a space: the sides of obstacles that face upwards, and are not inside a solid.

use super::{Material, Obstacle, SKIN, Space};
use crate::level::{Rect, Vec2};

/// A straight line on which the feet can rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::level) struct Floor {
    pub left: Vec2,
    pub right: Vec2,
    /// It stands for a part of a curve.
    pub is_round: bool,
    pub is_one_way: bool,
}

impl Floor {
    pub fn bounds(&self) -> Rect {
        Rect::between(self.left, self.right)
    }

    /// The parts of it that are left when the ranges in `gaps` are taken out. Those are shares of
    /// its length.
    pub fn without(self, mut gaps: Vec<(f64, f64)>) -> impl Iterator<Item = Self> {
        gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
        let at = move |share: f64| self.left + (self.right - self.left) * share;
        let mut start = 0.0_f64;
        (gaps.into_iter().chain([(1.0, 1.0)])).filter_map(move |(from, to)| {
            let (left, right) = (at(start), at(from.min(1.0)));
            start = start.max(to);
            (right.x - left.x > 1e-6).then_some(Self {
                left,
                right,
                ..self
            })
        })
    }
}

impl Space {
    /// Every floor that stands still. Floors may overlap, and hazards are not taken out.
    pub fn floors(&self) -> Vec<Floor> {
        let mut floors = Vec::new();
        for floor in self.obstacles.iter().flat_map(|it| self.tops(it)) {
            let others = self.obstacles_in(floor.bounds().grown(SKIN, SKIN));
            floors.extend(uncovered(floor, others));
        }
        floors
    }

    /// The floors of a group of obstacles, such as those of a moving platform.
    pub fn floors_of(&self, obstacles: &[Obstacle]) -> Vec<Floor> {
        let tops = obstacles.iter().flat_map(|it| self.tops(it));
        tops.flat_map(|floor| uncovered(floor, obstacles.iter()))
            .collect()
    }

    fn tops(&self, obstacle: &Obstacle) -> impl Iterator<Item = Floor> {
        let down = match obstacle.material {
            Material::Solid => Some(Vec2::new(0.0, 1.0)),
            Material::OneWay { down, .. } => Some(down),
            _ => None,
        };
        obstacle.edges().filter_map(move |(side, left, right)| {
            let holds = side.normal.dot(down?) < -1e-6
                && self.is_floor(side.normal)
                && !self.is_doubtful_floor(side.normal, side.is_round);
            let lift = Vec2::new(0.0, SKIN / side.normal.y);
            (holds && right.x - left.x > 1e-6).then_some(Floor {
                left: left + lift,
                right: right + lift,
                is_round: side.is_round,
                is_one_way: obstacle.material != Material::Solid,
            })
        })
    }
}

fn uncovered<'o>(
    floor: Floor,
    others: impl Iterator<Item = &'o Obstacle>,
) -> impl Iterator<Item = Floor> {
    let solids = others.filter(|it| it.material == Material::Solid);
    // Just under the skin, so that a floor is not covered by its own obstacle or one beside it.
    let gaps = solids.filter_map(|it| it.crossing(floor.left, floor.right, 0.9 * SKIN));
    floor.without(gaps.collect())
}

//! Finds the floors in which the engine lets a body sink and stick.
//!
//! For a contact with a convex polygon, the engine takes the first side that is within 0.36° of the
//! right direction. If two sides are that near to parallel, a body on the second is measured against
//! the first.

use super::{Geometry, Material, SKIN, Shape};
use crate::level::Vec2;

/// The sine of that angle, and of one that is only a rounding error.
const NEARLY_PARALLEL: f64 = 0.0064;
const PARALLEL: f64 = 1e-5;

impl Geometry {
    /// Puts each such floor in doubt, so that no "yes" depends on it.
    pub fn doubt_bent_floors(&mut self) {
        let parts = self.parts.iter().filter(|it| it.material.can_block());
        let floors: Vec<_> = parts.flat_map(|it| bent_floors(&it.shape)).collect();
        for [from, to] in floors {
            let lift = Vec2::new(0.0, -4.0 * SKIN);
            let shape = Shape {
                points: vec![from + lift, to + lift],
                radius: 0.0,
            };
            self.add(shape, Material::PossibleHazard(self.doubts.len()));
            self.doubts.push(format!(
                "The floor from ({:.0}, {:.0}) to ({:.0}, {:.0}) is bent by less than 0.4°, and the engine can \
                 let a body stick in it. Make that polygon's side straight, or bend it more.",
                from.x, from.y, to.x, to.y
            ));
        }
    }
}

fn bent_floors(Shape { points, .. }: &Shape) -> Vec<[Vec2; 2]> {
    let ends = points.iter().zip(points.iter().cycle().skip(1));
    let sides: Vec<_> = ends.map(|(&from, &to)| [from, to]).collect();
    let cross = |a: Vec2, b: Vec2| a.x * b.y - a.y * b.x;
    let area: f64 = sides
        .iter()
        .map(|&[from, to]| cross(from - points[0], to - points[0]))
        .sum();
    let direction = |[from, to]: [Vec2; 2]| (to - from).normalized();
    let is_floor = |side: &[Vec2; 2]| direction(*side).x * area.signum() > 0.5;
    let floors: Vec<_> = sides.into_iter().filter(is_floor).collect();
    let is_bent = |&side: &[Vec2; 2]| {
        let bend = |other: [Vec2; 2]| cross(direction(side), direction(other)).abs();
        let taken = floors.iter().find(|&&other| bend(other) < NEARLY_PARALLEL);
        taken.is_some_and(|&other| {
            let gap = |point: Vec2| (point - other[0]).length().min((point - other[1]).length());
            bend(other) > PARALLEL && bend(other) * gap(side[0]).max(gap(side[1])) > SKIN
        })
    };
    floors.iter().copied().filter(is_bent).collect()
}

//! Turns the engine's collision shapes into the core's convex shapes.

use cripta_core::{Shape, Vec2};
use godot::prelude::*;

/// A polygon under `transform`.
pub fn polygon(points: &[Vector2], transform: Transform2D) -> Shape {
    let point = |&it: &Vector2| {
        let Vector2 { x, y } = transform * it;
        Vec2::new(x.into(), y.into())
    };
    Shape {
        points: points.iter().map(point).collect(),
        radius: 0.0,
    }
}

pub fn corners(rect: Rect2) -> [Vector2; 4] {
    let (min, max) = (rect.position, rect.end());
    [
        min,
        Vector2::new(max.x, min.y),
        max,
        Vector2::new(min.x, max.y),
    ]
}

//! Turns the engine's collision shapes into the core's convex shapes.

use cripta_core::{Material, Part, Rect, Shape, Vec2};
use cripta_support::convert::{core_vector, vector};
use godot::classes::{
    CapsuleShape2D, CircleShape2D, ConcavePolygonShape2D, ConvexPolygonShape2D, RectangleShape2D,
    SegmentShape2D, Shape2D, WorldBoundaryShape2D,
};
use godot::prelude::*;

/// Positions are rounded to this share of a pixel, so that the sides of tiles still meet after a
/// transform.
const STEPS_PER_PIXEL: f64 = 1024.0;

/// What one of the engine's shapes covers.
pub enum Outline {
    Exact(Vec<Shape>),
    /// Everything behind the line through a point. The normal points away from it.
    HalfPlane(Vec2, Vec2),
    /// It is somewhere in the rectangle around this shape. The text says why no more is known.
    Unclear(Shape, &'static str),
    /// The same, but it surely covers this shape.
    Larger(Shape, &'static str),
}

pub fn outline_of(shape: Gd<Shape2D>, transform: Transform2D) -> Outline {
    let rect = shape.get_rect();
    let unclear = |why| Outline::Unclear(rectangle(rect, transform), why);
    let round = |points: &[Vector2], radius: f32| match uniform_scale(transform) {
        Some(scale) => Outline::Exact(vec![Shape {
            radius: (radius * scale).into(),
            ..polygon(points, transform)
        }]),
        None => unclear(
            "has a round shape that is stretched, which Godot does not support. Scale it equally in both directions.",
        ),
    };
    match_class! { shape,
        _ @ RectangleShape2D => match is_skewed(transform) {
            true => Outline::Larger(
                rectangle(rect, transform),
                "has a skewed rectangle, which collides as a larger shape in Godot. Use a CollisionPolygon2D.",
            ),
            false => Outline::Exact(vec![rectangle(rect, transform)]),
        },
        circle @ CircleShape2D => round(&[Vector2::ZERO], circle.get_radius()),
        capsule @ CapsuleShape2D => {
            let end = Vector2::new(0.0, capsule.get_height() / 2.0 - capsule.get_radius());
            round(&[-end, end], capsule.get_radius())
        },
        line @ SegmentShape2D => Outline::Exact(vec![polygon(&[line.get_a(), line.get_b()], transform)]),
        lines @ ConcavePolygonShape2D => {
            if uniform_scale(transform).is_none() {
                return unclear("has segments that are stretched, and Godot then misses some collisions. Scale them equally in both directions.");
            }
            let ends = lines.get_segments();
            Outline::Exact(ends.as_slice().chunks_exact(2).map(|it| polygon(it, transform)).collect())
        },
        convex @ ConvexPolygonShape2D => match convex.get_points().as_slice() {
            [] => Outline::Exact(Vec::new()),
            points if is_convex(points) => Outline::Exact(vec![polygon(points, transform)]),
            _ => unclear("has a ConvexPolygonShape2D that is not convex. Use a CollisionPolygon2D."),
        },
        boundary @ WorldBoundaryShape2D => half_plane(&boundary, transform),
        _ => unclear("has a kind of shape that is not made for levels. Use a rectangle or a polygon."),
    }
}

/// The engine transforms the normal like a direction, even if the transform has a skew.
fn half_plane(boundary: &WorldBoundaryShape2D, transform: Transform2D) -> Outline {
    let normal = boundary.get_normal();
    let on_line = transform * (normal * boundary.get_distance());
    Outline::HalfPlane(
        core_vector(on_line),
        core_vector(transform.basis_xform(normal)).normalized(),
    )
}

/// The part of `area` that is behind a line.
pub fn cut(area: Rect, on_line: Vec2, normal: Vec2) -> Shape {
    let corners = Shape::of(area).points;
    let mut points = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let [start, end] = [from, to].map(|it| (it - on_line).dot(normal));
        points.extend((start <= 0.0).then_some(from));
        points.extend(
            (start * end < 0.0).then(|| rounded(from + (to - from) * (start / (start - end)))),
        );
    }
    Shape {
        points,
        radius: 0.0,
    }
}

pub fn polygon(points: &[Vector2], transform: Transform2D) -> Shape {
    Shape {
        points: points
            .iter()
            .map(|&it| rounded(core_vector(transform * it)))
            .collect(),
        radius: 0.0,
    }
}

pub fn rectangle(rect: Rect2, transform: Transform2D) -> Shape {
    polygon(&corners(rect), transform)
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

/// A part with sharp corners under `transform`.
pub fn transformed(part: &Part, transform: Transform2D) -> Part {
    let points: Vec<_> = part.shape.points.iter().map(|&it| vector(it)).collect();
    let material = match part.material {
        Material::OneWay { margin, .. } => one_way(transform.b, margin as f32),
        other => other,
    };
    Part {
        shape: polygon(&points, transform),
        material,
    }
}

pub fn one_way(down: Vector2, margin: f32) -> Material {
    // A quarter turn leaves a tiny error, which would make a wall count as a floor.
    let down = core_vector(down).normalized();
    let tidy = |it: f64| if it.abs() < 1e-5 { 0.0 } else { it };
    Material::OneWay {
        down: Vec2::new(tidy(down.x), tidy(down.y)).normalized(),
        margin: margin.into(),
    }
}

/// A rectangle that a body also touches when it only rests against `shape`.
pub fn around(shape: &Shape) -> Shape {
    Shape::of(shape.bounds().grown(1.0, 1.0))
}

pub fn bounds_of<'a>(parts: impl IntoIterator<Item = &'a Part>) -> Option<Rect> {
    parts
        .into_iter()
        .map(|it| it.shape.bounds())
        .reduce(Rect::union)
}

/// Whether all corners are on one side of each edge.
pub fn is_convex(points: &[Vector2]) -> bool {
    let edges = points.iter().zip(points.iter().cycle().skip(1));
    let distances = edges.flat_map(|(&from, &to)| {
        let along = (to - from).normalized_or_zero();
        points.iter().map(move |&it| along.cross(it - from))
    });
    distances.clone().all(|it| it < 0.01) || distances.into_iter().all(|it| it > -0.01)
}

/// The scale, if the transform keeps a circle round.
pub fn uniform_scale(transform: Transform2D) -> Option<f32> {
    let scale = transform.a.length();
    ((transform.b.length() - scale).abs() <= 1e-3 * scale && !is_skewed(transform)).then_some(scale)
}

fn is_skewed(Transform2D { a, b, .. }: Transform2D) -> bool {
    a.dot(b).abs() > 1e-3 * a.length() * b.length()
}

/// The inverse, or the identity if there is none.
pub fn inverse(transform: Transform2D) -> Transform2D {
    let can_invert = transform.is_finite() && transform.determinant().abs() > 1e-12;
    if can_invert {
        transform.affine_inverse()
    } else {
        Transform2D::IDENTITY
    }
}

pub fn rounded(it: Vec2) -> Vec2 {
    // Adding zero turns -0 into 0, which sorts differently.
    let round = |value: f64| (value * STEPS_PER_PIXEL).round() / STEPS_PER_PIXEL + 0.0;
    Vec2::new(round(it.x), round(it.y))
}

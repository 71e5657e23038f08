//! Collects the shapes of a scene into a geometry, by how each of them moves.

use cripta_core::{Geometry, Material, MovingParts, Part, Rect, Shape, Vec2};
use cripta_support::convert::core_vector;
use godot::prelude::*;

use super::bodies::Shapes;
use super::doubts::Doubts;
use super::shapes::{bounds_of, cut};

/// A world boundary is cut off this far to the side of everything else, and this far above and below.
const BOUNDARY_REACH: Vec2 = Vec2::new(10_000.0, 2000.0);
/// The level's size is rounded to this, so that it stays the same while a character walks about.
const SIZE_STEP: f64 = 1024.0;
/// Nothing that is further from the origin can be touched.
const MAX_COORDINATE: f64 = 1e7;

pub struct Builder {
    pub doubts: Doubts,
    pub geometry: Geometry,
    half_planes: Vec<(Vec2, Vec2, Material)>,
    /// The doubts about hazards that might be anywhere.
    roaming_hazards: Vec<usize>,
}

impl Builder {
    pub fn new(root: InstanceId) -> Self {
        Self {
            doubts: Doubts::new(root),
            geometry: Geometry::default(),
            half_planes: Vec::new(),
            roaming_hazards: Vec::new(),
        }
    }

    pub fn add_still(&mut self, mut shapes: Shapes) {
        self.geometry.parts.append(&mut shapes.parts);
        self.half_planes.append(&mut shapes.half_planes);
    }

    /// Adds a doubt about shapes that are somewhere in `area`.
    pub fn add_bounded(&mut self, shapes: &Shapes, area: Rect, doubt: usize) {
        let material = if shapes.only_harm() {
            Material::PossibleHazard(doubt)
        } else {
            Material::Unknown(doubt)
        };
        self.geometry.add(Shape::of(area.grown(2.0, 2.0)), material);
    }

    /// Adds a doubt about shapes that might go anywhere. Their node is at `origin`.
    pub fn add_free(&mut self, shapes: &Shapes, origin: Vector2, doubt: usize) {
        if shapes.only_harm() {
            return self.roaming_hazards.push(doubt);
        }
        let origin = core_vector(origin);
        let area = bounds_of(&shapes.parts).unwrap_or(Rect::between(origin, origin));
        self.geometry
            .add(Shape::of(area.grown(1.0, 1.0)), Material::Roaming(doubt));
    }

    /// `places` are points that belong to the level, although they have no collision.
    pub fn finish(mut self, places: impl Iterator<Item = Vec2>) -> Geometry {
        self.add_endless_parts(places);
        let mut geometry = self.geometry;
        let is_usable = |Part { shape, .. }: &Part| {
            (0.0..MAX_COORDINATE).contains(&shape.radius)
                && !shape.points.is_empty()
                && shape.points.iter().copied().all(is_near)
        };
        let can_move = |it: &MovingParts| {
            it.parts.iter().all(is_usable) && it.poses.iter().all(|it| is_near(it.origin))
        };
        geometry.parts.retain(is_usable);
        geometry.loose_parts.retain(is_usable);
        geometry.moving.retain(can_move);
        geometry.merge_rectangles();
        geometry.doubts = self.doubts.sentences;
        geometry.doubt_bent_floors();
        geometry
    }

    fn add_endless_parts(&mut self, places: impl Iterator<Item = Vec2>) {
        let paths = self
            .geometry
            .moving
            .iter()
            .flat_map(|it| &it.poses)
            .map(|it| it.origin);
        let corners = self
            .geometry
            .parts
            .iter()
            .flat_map(|it| it.shape.points.iter().copied());
        let points = places
            .chain(paths)
            .chain(corners)
            .chain(self.half_planes.iter().map(|it| it.0));
        let rects = points
            .filter(|&it| is_near(it * 2.0))
            .map(|it| Rect::between(it, it));
        let level = rects.reduce(Rect::union).unwrap_or_default();
        let snap = |it: Vec2| {
            Vec2::new((it.x / SIZE_STEP).round(), (it.y / SIZE_STEP).round()) * SIZE_STEP
        };
        let level = Rect::between(snap(level.min), snap(level.max));
        for &(point, normal, material) in &self.half_planes {
            self.geometry.add(
                cut(
                    level.grown(BOUNDARY_REACH.x, BOUNDARY_REACH.y),
                    point,
                    normal,
                ),
                material,
            );
        }
        for &doubt in &self.roaming_hazards {
            self.geometry.add(
                Shape::of(level.grown(SIZE_STEP, SIZE_STEP)),
                Material::PossibleHazard(doubt),
            );
        }
    }
}

fn is_near(point: Vec2) -> bool {
    point.x.abs() < MAX_COORDINATE && point.y.abs() < MAX_COORDINATE
}

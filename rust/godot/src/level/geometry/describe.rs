//! Converts a geometry's shapes to dictionaries, for scripts that draw or examine them.

use cripta_core::{Geometry, Material, Part, Pose, Vec2};
use cripta_support::convert::vector;
use godot::prelude::*;

/// Every shape that is there at `tick`, where it is then.
pub fn shapes_at(geometry: &Geometry, tick: i64) -> Array<VarDictionary> {
    let still = geometry
        .parts
        .iter()
        .chain(&geometry.loose_parts)
        .map(|it| describe(geometry, it, None));
    let moving = geometry.moving.iter().flat_map(|moving| {
        let pose = moving.poses[tick.rem_euclid(moving.poses.len() as i64) as usize];
        let present = moving.parts.iter().filter(move |_| pose.is_present);
        present.map(move |it| describe(geometry, it, Some(pose)))
    });
    still.chain(moving).collect()
}

fn describe(
    geometry: &Geometry,
    Part { shape, material }: &Part,
    pose: Option<Pose>,
) -> VarDictionary {
    let (origin, angle) = pose.map_or((Vec2::ZERO, 0.0), |it| (it.origin, it.angle));
    let points: PackedVector2Array = shape
        .points
        .iter()
        .map(|it| vector(it.rotated(angle) + origin))
        .collect();
    let kind = match material {
        Material::Solid => "solid",
        Material::OneWay { .. } => "one_way",
        Material::Hazard => "hazard",
        Material::Ladder => "ladder",
        Material::PossibleHazard(_) => "possible_hazard",
        Material::Unknown(_) => "unknown",
        Material::Roaming(_) => "roaming",
    };
    let mut described = vdict! { "kind" => kind, "points" => &points, "radius" => shape.radius, "moves" => pose.is_some() };
    if let Material::OneWay { down, margin } = *material {
        described.set("down", vector(down));
        described.set("margin", margin);
    }
    if let Some(doubt) = material.doubt().and_then(|it| geometry.doubts.get(it)) {
        described.set("doubt", doubt.as_str());
    }
    described
}

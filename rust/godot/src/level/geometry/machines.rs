//! Reads what the addon's own nodes add to a level: the platforms and traps of a `LevelMachines`, and
//! the spikes of a `LevelView`. Their layout says exactly where those are at any time.

use cripta_core::{Geometry, Material, Part};
use cripta_support::convert::{cell, core_vector, vector};
use godot::classes::TileMapLayer;
use godot::prelude::*;

use super::character::Character;
use super::doubts::Doubts;
use super::shapes::{around, rectangle, transformed};
use super::walk::global_transform;
use crate::level::level_layout::LevelLayout;

/// Every `LevelMachines` that has built a level is in this group.
pub const MACHINES_GROUP: &str = "_cripta_machines";
/// The body of every `LevelMovingPlatform` is in this group.
pub const MOVING_FLOOR_GROUP: &str = "_cripta_moving_floor";

/// The ticks that a `LevelMachines` had run before this physics frame.
pub fn machines_tick(machines: &Gd<Node>) -> u64 {
    let tick = machines.get("_finished_ticks").try_to::<i64>();
    tick.unwrap_or(0).max(0).cast_unsigned()
}

pub fn layout_of(node: &Gd<Node>) -> Option<Gd<LevelLayout>> {
    node.get("layout").try_to().ok()
}

/// Adds the machines of a `LevelMachines`. `lead` is how far its clock is ahead of the geometry's.
pub fn read_machines(
    machines: &Gd<Node2D>,
    lead: i64,
    character: &Character,
    doubts: &mut Doubts,
    geometry: &mut Geometry,
) {
    let Some(layout) = layout_of(&machines.clone().upcast()) else {
        return;
    };
    let number = |name: &str| machines.get(name).try_to_relaxed::<f64>().unwrap_or(0.0);
    let (tile, transform) = (
        number("tile_size"),
        global_transform(&machines.clone().upcast()),
    );
    let (level, crumbles) = (
        layout.bind().geometry(tile),
        layout.bind().machines().map(|it| it.crumbles),
    );
    let (level, crumbles) = match level.and_then(|level| Ok((level, crumbles?))) {
        Ok(both) => both,
        Err(cause) => {
            let doubt = doubts.add(
                machines,
                &format!("has a layout that cannot be read: {cause}."),
            );
            return geometry.add(
                rectangle(Rect2::default(), transform),
                Material::Roaming(doubt),
            );
        }
    };
    let layers = machines
        .clone()
        .call("_collision_layer", &[])
        .try_to::<u32>();
    let collides = layers.unwrap_or(0) & character.mask != 0;
    let basis = Transform2D {
        origin: Vector2::ZERO,
        ..transform
    };
    for mut moving in level.moving {
        let mut lead = lead;
        for part in &mut moving.parts {
            if let Material::OneWay { margin, .. } = &mut part.material {
                *margin = number("one_way_margin");
                // In its first carry mode, a platform is one tick behind the clock.
                lead -= i64::from(number("carry_mode") == 0.0);
            }
            *part = transformed(part, basis);
        }
        let period = moving.poses.len() as i64;
        moving.poses.rotate_left(lead.rem_euclid(period) as usize);
        moving
            .poses
            .iter_mut()
            .for_each(|it| it.origin = core_vector(transform * vector(it.origin)));
        if collides
            || moving
                .parts
                .iter()
                .all(|it| it.material == Material::Hazard)
        {
            geometry.moving.push(moving);
        }
    }
    for crumble in crumbles.iter().filter(|_| collides) {
        let size = Vector2::new(crumble.width as f32, 0.25);
        let floor = Rect2::new(
            cell(crumble.cell).to_vector2() * tile as f32,
            size * tile as f32,
        );
        let text = "has floors that crumble, and a route might stay on one for too long. Use LevelGeometry.from_layout if they may count as platforms.";
        geometry.add(
            around(&rectangle(floor, transform)),
            Material::Unknown(doubts.add(machines, text)),
        );
    }
}

/// A `LevelView` reports its layout's spikes, whatever tiles show them. They are in its own coordinates.
pub fn spikes_of(view: &Gd<TileMapLayer>) -> Vec<Part> {
    let grid = view.get("_grid").try_to::<Gd<Object>>().ok();
    let to_local = grid.and_then(|mut it| it.call("cell_to_local", &[]).try_to().ok());
    let level = layout_of(&view.clone().upcast()).and_then(|it| it.bind().geometry(1.0).ok());
    let (Some(to_local), Some(level)) = (to_local, level) else {
        return Vec::new();
    };
    let spikes = level
        .parts
        .iter()
        .filter(|it| it.material == Material::Hazard);
    spikes.map(|it| transformed(it, to_local)).collect()
}

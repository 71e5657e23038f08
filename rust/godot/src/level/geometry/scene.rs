//! Reads the tiles and bodies under a node.

use cripta_core::{Geometry, Material};
use godot::classes::{PhysicsBody2D, RectangleShape2D, StaticBody2D, TileMapLayer};
use godot::prelude::*;

use super::shapes::{corners, polygon};

pub fn read(root: &Gd<Node>, mask: u32) -> Geometry {
    let mut geometry = Geometry::default();
    let mut waiting = vec![root.clone()];
    while let Some(node) = waiting.pop() {
        waiting.extend(
            node.get_children_ex()
                .include_internal(true)
                .done()
                .iter_shared(),
        );
        if let Ok(layer) = node.clone().try_cast::<TileMapLayer>() {
            read_layer(&layer, mask, &mut geometry);
        } else if let Ok(body) = node.try_cast::<StaticBody2D>() {
            read_body(body.upcast(), mask, &mut geometry);
        }
    }
    geometry.merge_rectangles();
    geometry
}

fn material(is_one_way: bool) -> Material {
    if is_one_way {
        Material::PLATFORM
    } else {
        Material::Solid
    }
}

fn read_layer(layer: &Gd<TileMapLayer>, mask: u32, geometry: &mut Geometry) {
    let Some(tile_set) = layer
        .get_tile_set()
        .filter(|_| layer.is_collision_enabled())
    else {
        return;
    };
    for cell in layer.get_used_cells().iter_shared() {
        let Some(tile) = layer.get_cell_tile_data(cell) else {
            continue;
        };
        let transform = layer
            .get_global_transform()
            .translated_local(layer.map_to_local(cell));
        let layers = 0..tile_set.get_physics_layers_count();
        for physics in
            layers.filter(|&it| tile_set.get_physics_layer_collision_layer(it) & mask != 0)
        {
            for index in 0..tile.get_collision_polygons_count(physics) {
                let points = tile.get_collision_polygon_points(physics, index);
                let is_one_way = tile.is_collision_polygon_one_way(physics, index);
                geometry.add(polygon(points.as_slice(), transform), material(is_one_way));
            }
        }
    }
}

fn read_body(body: Gd<PhysicsBody2D>, mask: u32, geometry: &mut Geometry) {
    if body.get_collision_layer() & mask == 0 {
        return;
    }
    for owner in body
        .clone()
        .get_shape_owners()
        .as_slice()
        .iter()
        .map(|it| it.cast_unsigned())
    {
        let transform = body.get_global_transform() * body.shape_owner_get_transform(owner);
        for index in 0..body.shape_owner_get_shape_count(owner) {
            let shape = body.shape_owner_get_shape(owner, index);
            if let Some(Ok(rectangle)) = shape.map(Gd::try_cast::<RectangleShape2D>) {
                let is_one_way = body.is_shape_owner_one_way_collision_enabled(owner);
                geometry.add(
                    polygon(&corners(rectangle.get_rect()), transform),
                    material(is_one_way),
                );
            }
        }
    }
}

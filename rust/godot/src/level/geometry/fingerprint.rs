//! Hashes what the geometry depends on in a node, so that a change shows without reading its shapes.

use std::hash::Hash;

use godot::classes::{CollisionObject2D, TileMapLayer};
use godot::prelude::*;
use rustc_hash::FxHasher;

use super::tiles::is_in_group;

/// Comparing this many bytes of a layer's tiles takes as long as visiting a node.
const BYTES_PER_UNIT: usize = 600;

pub fn hash_transform(Transform2D { a, b, origin }: Transform2D, hasher: &mut FxHasher) {
    [a.x, a.y, b.x, b.y, origin.x, origin.y]
        .map(f32::to_bits)
        .hash(hasher);
}

pub fn hash_shapes(
    object: &Gd<CollisionObject2D>,
    state: &mut FxHasher,
    mut place: Option<&mut FxHasher>,
) {
    for owner in object
        .clone()
        .get_shape_owners()
        .as_slice()
        .iter()
        .map(|it| it.cast_unsigned())
    {
        let count = object.shape_owner_get_shape_count(owner);
        (
            count,
            object.is_shape_owner_disabled(owner),
            object.is_shape_owner_one_way_collision_enabled(owner),
        )
            .hash(state);
        // A polygon that changes replaces all of its shapes, so the first one is enough.
        if let Some(shape) = (count > 0)
            .then(|| object.shape_owner_get_shape(owner, 0))
            .flatten()
        {
            let Rect2 { position, size } = shape.get_rect();
            (
                shape.instance_id(),
                [position.x, position.y, size.x, size.y].map(f32::to_bits),
            )
                .hash(state);
        }
        if let Some(place) = &mut place {
            hash_transform(object.shape_owner_get_transform(owner), place);
        }
    }
}

/// Returns how many visits to a node take as long.
pub fn hash_tiles(layer: &Gd<TileMapLayer>, state: &mut FxHasher) -> i64 {
    let (tiles, tile_set) = (layer.get_tile_map_data_as_array(), layer.get_tile_set());
    (
        tiles.as_slice(),
        layer.is_enabled(),
        layer.is_collision_enabled(),
        ["harmless", "hazard"].map(|it| is_in_group(layer, it)),
    )
        .hash(state);
    if let Some(tile_set) = tile_set {
        tile_set.instance_id().hash(state);
        (0..tile_set.get_physics_layers_count())
            .for_each(|it| tile_set.get_physics_layer_collision_layer(it).hash(state));
    }
    (tiles.len() / BYTES_PER_UNIT) as i64 + 3
}

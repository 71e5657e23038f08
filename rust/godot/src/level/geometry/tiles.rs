//! Reads the collision and the custom data of a `TileMapLayer`.

use cripta_core::{Material, Part, Shape};
use cripta_support::text::ToText;
use godot::classes::{
    Geometry2D, TileData, TileMapLayer, TileSet, TileSetAtlasSource, TileSetScenesCollectionSource,
};
use godot::prelude::*;
use rustc_hash::FxHashMap;

use super::character::Character;
use super::doubts::Doubts;
use super::shapes::{around, bounds_of, corners, is_convex, one_way, polygon, transformed};

const FLIP_H: i32 = TileSetAtlasSource::TRANSFORM_FLIP_H;
const FLIP_V: i32 = TileSetAtlasSource::TRANSFORM_FLIP_V;
const TRANSPOSE: i32 = TileSetAtlasSource::TRANSFORM_TRANSPOSE;

/// The parts of all the layer's tiles, in the layer's own coordinates.
pub fn read_layer(
    layer: &Gd<TileMapLayer>,
    character: &Character,
    doubts: &mut Doubts,
) -> Vec<Part> {
    let Some(tile_set) = layer
        .get_tile_set()
        .filter(|_| layer.is_enabled() && !is_in_group(layer, "harmless"))
    else {
        return Vec::new();
    };
    let physics = (0..tile_set.get_physics_layers_count()).map(|index| {
        tile_set.get_physics_layer_collision_layer(index) * u32::from(layer.is_collision_enabled())
    });
    let size = tile_set.get_tile_size().to_vector2();
    let mut reader = TileReader {
        layer,
        physics: physics.collect(),
        cell: Rect2::new(size / -2.0, size),
        character,
        doubts,
    };
    let (mut known, mut parts) = (FxHashMap::default(), Vec::new());
    for cell in layer.get_used_cells().iter_shared() {
        let alternative = layer.get_cell_alternative_tile(cell);
        let key = (
            layer.get_cell_source_id(cell),
            layer.get_cell_atlas_coords(cell),
            alternative,
        );
        let tile = known.entry(key).or_insert_with(|| {
            tile_data(&tile_set, key).map_or(Vec::new(), |it| reader.read(&it, alternative, cell))
        });
        if !tile.is_empty() {
            let place = Transform2D::IDENTITY.translated(layer.map_to_local(cell));
            parts.extend(tile.iter().map(|it| transformed(it, place)));
        }
    }
    if layer.has_method("_tile_data_runtime_update")
        && let Some(bounds) = bounds_of(&parts)
    {
        let text = "changes its tiles in _tile_data_runtime_update, where their collision cannot be read. Use alternative tiles instead.";
        let material = Material::Unknown(doubts.add(layer, text));
        parts.push(Part {
            shape: around(&Shape::of(bounds)),
            material,
        });
    }
    parts
}

/// The position and the scene of each scene tile.
pub fn scene_tiles(layer: &Gd<TileMapLayer>) -> Vec<(Vector2, Gd<PackedScene>)> {
    let Some(tile_set) = layer.get_tile_set().filter(|_| layer.is_enabled()) else {
        return Vec::new();
    };
    let mut tiles = Vec::new();
    for id in (0..tile_set.get_source_count()).map(|index| tile_set.get_source_id(index)) {
        let Some(Ok(scenes)) = tile_set
            .get_source(id)
            .map(Gd::try_cast::<TileSetScenesCollectionSource>)
        else {
            continue;
        };
        for cell in layer
            .get_used_cells_by_id_ex()
            .source_id(id)
            .done()
            .iter_shared()
        {
            let tile = layer.get_cell_alternative_tile(cell) & !(FLIP_H | FLIP_V | TRANSPOSE);
            let scene = scenes
                .has_scene_tile_id(tile)
                .then(|| scenes.get_scene_tile_scene(tile));
            tiles.extend(
                scene
                    .flatten()
                    .map(|scene| (layer.map_to_local(cell), scene)),
            );
        }
    }
    tiles
}

/// Whether it only shows a `LevelView`'s level in the editor.
pub fn is_a_preview(layer: &Gd<TileMapLayer>) -> bool {
    layer.is_in_group("_cripta_preview")
}

/// The layers of a `TileMap` are hidden, so its groups count for them.
pub fn is_in_group(layer: &Gd<TileMapLayer>, group: &str) -> bool {
    let map = layer.get_parent().filter(|it| it.is_class("TileMap"));
    layer.is_in_group(group) || map.is_some_and(|it| it.is_in_group(group))
}

fn tile_data(
    tile_set: &TileSet,
    (source, atlas, alternative): (i32, Vector2i, i32),
) -> Option<Gd<TileData>> {
    let source = tile_set
        .has_source(source)
        .then(|| tile_set.get_source(source))??;
    let source = source.try_cast::<TileSetAtlasSource>().ok()?;
    let exists = source.has_tile(atlas) && source.has_alternative_tile(atlas, alternative);
    exists.then(|| source.get_tile_data(atlas, alternative))?
}

struct TileReader<'a> {
    layer: &'a Gd<TileMapLayer>,
    /// The collision layers of each of the TileSet's physics layers.
    physics: Vec<u32>,
    /// The rectangle of a cell, around its centre.
    cell: Rect2,
    character: &'a Character,
    doubts: &'a mut Doubts,
}

impl TileReader<'_> {
    /// The parts of one tile, around its centre. `at` is a cell that has it.
    fn read(&mut self, tile: &Gd<TileData>, alternative: i32, at: Vector2i) -> Vec<Part> {
        let data = |name: &str| {
            tile.has_custom_data(name)
                .then(|| tile.get_custom_data(name))
                .filter(Variant::booleanize)
        };
        let flip = flip_of(alternative);
        if let Some(symbol) = data("symbol") {
            return self.read_symbol(&symbol.to_text(), flip, at);
        }
        let is_harmless = data("harmless").is_some();
        if !is_harmless && data("spikes").is_some() {
            return vec![self.whole_cell(Material::Hazard)];
        }
        if !is_harmless && (data("hazard").is_some() || is_in_group(self.layer, "hazard")) {
            return self.read_hazard(tile, flip, at);
        }
        let mut parts = Vec::from_iter(data("ladder").map(|_| self.whole_cell(Material::Ladder)));
        for index in 0..self.physics.len() {
            let layers = self.physics[index];
            let mut found = self.collision(tile, index as i32, flip, at);
            if layers & self.character.mask != 0 {
                parts.extend(self.push_of(tile, index as i32, &found, at));
                parts.append(&mut found);
            } else if layers & self.character.sensors != 0
                && !is_harmless
                && data("ladder").is_none()
            {
                for Part { shape, .. } in found {
                    let text =
                        "might be a hazard. Turn on its custom data \"hazard\" or \"harmless\".";
                    parts.push(Part {
                        shape,
                        material: Material::PossibleHazard(self.doubt(at, text)),
                    });
                }
            }
        }
        parts
    }

    /// The custom data `symbol` says how a tile counts, whatever collision it has.
    fn read_symbol(&mut self, symbol: &str, flip: Transform2D, at: Vector2i) -> Vec<Part> {
        let collides = self.physics.iter().any(|it| it & self.character.mask != 0);
        let [top_left, top_right, bottom_right, bottom_left] = corners(self.cell);
        let slope = |top| {
            let mirror =
                Transform2D::IDENTITY.scaled(Vector2::new((flip.a.x + flip.b.x).signum(), 1.0));
            Part {
                shape: polygon(&[top, bottom_right, bottom_left], mirror),
                material: Material::Solid,
            }
        };
        vec![match symbol {
            "." => return Vec::new(),
            "#" | "=" | "/" | "\\" if !collides => return Vec::new(),
            "#" => self.whole_cell(Material::Solid),
            "=" => {
                let top = Rect2::new(top_left, self.cell.size * Vector2::new(1.0, 0.25));
                Part { shape: polygon(&corners(top), Transform2D::IDENTITY), material: Material::PLATFORM }
            }
            "/" => slope(top_right),
            "\\" => slope(top_left),
            "^" => self.whole_cell(Material::Hazard),
            "H" => self.whole_cell(Material::Ladder),
            _ => self.unknown_cell(at, "has custom data \"symbol\" that is none of # = ^ H / \\ . Change it, or leave it empty."),
        }]
    }

    /// A game may test the tile's polygons or its whole cell, so only the polygons surely kill.
    fn read_hazard(&mut self, tile: &Gd<TileData>, flip: Transform2D, at: Vector2i) -> Vec<Part> {
        let layers = 0..self.physics.len() as i32;
        let mut parts: Vec<_> = layers
            .flat_map(|it| self.collision(tile, it, flip, at))
            .collect();
        let whole = self.whole_cell(Material::Hazard);
        let fills_cell = |it: &Part| {
            whole
                .shape
                .points
                .iter()
                .all(|corner| it.shape.points.contains(corner))
        };
        if parts.is_empty() || parts.iter().any(fills_cell) {
            return vec![whole];
        }
        parts
            .iter_mut()
            .for_each(|it| it.material = Material::Hazard);
        let text = "is a hazard whose collision does not fill its cell, and the rest of the cell might kill too. If it does, use the custom data \"spikes\".";
        let material = Material::PossibleHazard(self.doubt(at, text));
        parts.push(Part { material, ..whole });
        parts
    }

    fn collision(
        &mut self,
        tile: &Gd<TileData>,
        physics: i32,
        flip: Transform2D,
        at: Vector2i,
    ) -> Vec<Part> {
        let mut parts = Vec::new();
        for index in 0..tile.get_collision_polygons_count(physics) {
            let points = tile.get_collision_polygon_points(physics, index);
            // A flip changes a one-way polygon's shape, but not its direction.
            let material = match tile.is_collision_polygon_one_way(physics, index) {
                true => one_way(
                    Vector2::DOWN,
                    tile.get_collision_polygon_one_way_margin(physics, index),
                ),
                false => Material::Solid,
            };
            let pieces = match points.as_slice() {
                [] | [_] | [_, _] => continue,
                all if is_convex(all) => vec![points.clone()],
                _ => Geometry2D::singleton()
                    .decompose_polygon_in_convex(&points)
                    .iter_shared()
                    .collect(),
            };
            if pieces.is_empty() {
                parts
                    .push(self.unknown_cell(at, "has a polygon whose sides cross. Draw it again."));
            }
            parts.extend(pieces.iter().map(|it| Part {
                shape: polygon(it.as_slice(), flip),
                material,
            }));
        }
        parts
    }

    /// The doubt around the polygons of a conveyor.
    fn push_of(
        &mut self,
        tile: &Gd<TileData>,
        physics: i32,
        parts: &[Part],
        at: Vector2i,
    ) -> Vec<Part> {
        let pushes = tile.get_constant_linear_velocity(physics) != Vector2::ZERO
            || tile.get_constant_angular_velocity(physics) != 0.0;
        let text =
            "has a constant velocity, which pushes the character. Set it to zero to get an answer.";
        let doubt = |it: &Part| Part {
            shape: around(&it.shape),
            material: Material::Unknown(self.doubt(at, text)),
        };
        parts.iter().filter(|_| pushes).map(doubt).collect()
    }

    fn whole_cell(&self, material: Material) -> Part {
        Part {
            shape: polygon(&corners(self.cell), Transform2D::IDENTITY),
            material,
        }
    }

    fn unknown_cell(&mut self, at: Vector2i, text: &str) -> Part {
        let material = Material::Unknown(self.doubt(at, text));
        Part {
            shape: around(&self.whole_cell(material).shape),
            material,
        }
    }

    fn doubt(&mut self, at: Vector2i, text: &str) -> usize {
        self.doubts.add(
            self.layer,
            &format!("has a tile, as in cell {at}, that {text}"),
        )
    }
}

/// How a cell turns its tile: it is transposed first, and then flipped.
fn flip_of(alternative: i32) -> Transform2D {
    let sign = |flag: i32| if alternative & flag == 0 { 1.0 } else { -1.0 };
    let transposed = match alternative & TRANSPOSE {
        0 => Transform2D::IDENTITY,
        _ => Transform2D::from_cols(Vector2::DOWN, Vector2::RIGHT, Vector2::ZERO),
    };
    transposed.scaled(Vector2::new(sign(FLIP_H), sign(FLIP_V)))
}

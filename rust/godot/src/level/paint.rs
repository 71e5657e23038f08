//! Paints the tiles of a level on a `TileMapLayer`.

use cripta_core::{Cell, Grid, did_you_mean};
use cripta_support::convert::{cell, whole_number};
use cripta_support::text::ToText;
use godot::classes::tile_set::TileShape;
use godot::classes::{TileMapLayer, TileSet};
use godot::prelude::*;

use super::terrain;

const SYMBOLS: &str = r"#=^H/\.SE";
const KEYS: [&str; 5] = ["source", "atlas", "alternative", "terrain_set", "terrain"];

enum Brush {
    Tile {
        source: i32,
        atlas: Vector2i,
        alternative: i32,
    },
    Terrain {
        set: i32,
        terrain: i32,
    },
}

/// Checks every brush first, so that a wrong one leaves the layer as it was.
pub fn paint(
    grid: &Grid,
    mut layer: Gd<TileMapLayer>,
    tiles: &AnyDictionary,
) -> Result<(), String> {
    let tile_set = layer.get_tile_set().ok_or("the layer has no TileSet")?;
    let brushes = tiles.iter_shared().map(|(key, value)| {
        let key = key.to_text();
        let symbol = key
            .parse()
            .ok()
            .filter(|&symbol: &char| SYMBOLS.contains(symbol));
        let symbol = symbol.ok_or_else(|| format!("\"{key}\" is none of the symbols {SYMBOLS}"))?;
        let brush = Brush::read(&value, &tile_set)
            .map_err(|cause| format!("tiles[\"{symbol}\"]: {cause}"))?;
        Ok((symbol, brush))
    });
    let brushes: Vec<(char, Brush)> = brushes.collect::<Result<_, String>>()?;
    let terrains = brushes
        .iter()
        .filter(|(_, brush)| matches!(brush, Brush::Terrain { .. }));
    let is_simple = terrains.count() == 1 && tile_set.get_tile_shape() == TileShape::SQUARE;
    layer.clear();
    for (symbol, brush) in brushes {
        let all = (0..grid.height()).flat_map(|y| (0..grid.width()).map(move |x| Cell { x, y }));
        let cells = all.filter(|&at| grid.symbol(at) == symbol).map(cell);
        match brush {
            Brush::Tile {
                source,
                atlas,
                alternative,
            } => cells.for_each(|at| {
                layer
                    .set_cell_ex(at)
                    .source_id(source)
                    .atlas_coords(atlas)
                    .alternative_tile(alternative)
                    .done();
            }),
            Brush::Terrain { set, terrain } if is_simple => {
                terrain::paint(
                    &mut layer,
                    &tile_set,
                    grid,
                    &cells.collect::<Vec<_>>(),
                    set,
                    terrain,
                );
            }
            Brush::Terrain { set, terrain } => {
                layer.set_cells_terrain_connect(&cells.collect(), set, terrain)
            }
        }
    }
    Ok(())
}

impl Brush {
    fn read(value: &Variant, tile_set: &TileSet) -> Result<Self, String> {
        let fields = match value.get_type() {
            VariantType::VECTOR2I => vdict! { "atlas" => value }.upcast_any_dictionary(),
            _ => value.try_to().map_err(|_| {
                format!(
                    "must be a Vector2i or a Dictionary, not {}",
                    value.to_text()
                )
            })?,
        };
        if let Some(key) = fields
            .keys_shared()
            .map(|key| key.to_text())
            .find(|key| !KEYS.contains(&key.as_str()))
        {
            return Err(format!("unknown key \"{key}\"{}", did_you_mean(&key, KEYS)));
        }
        let index = |key: &str, default: i32| match fields.get(key) {
            Some(value) => whole_number(key, &value)
                .map(|index| index.try_into().unwrap_or(-1))
                .map_err(|it| it.to_string()),
            None => Ok(default),
        };
        if fields.contains_key("terrain") {
            let (set, terrain) = (index("terrain_set", 0)?, index("terrain", 0)?);
            let exists = (0..tile_set.get_terrain_sets_count()).contains(&set)
                && (0..tile_set.get_terrains_count(set)).contains(&terrain);
            let missing = || format!("the TileSet has no terrain {terrain} in set {set}");
            return exists
                .then_some(Self::Terrain { set, terrain })
                .ok_or_else(missing);
        }
        let atlas = fields.get("atlas").and_then(|atlas| atlas.try_to().ok());
        let atlas = atlas.ok_or("needs \"atlas\" (a Vector2i) or \"terrain\"")?;
        let first_source = if tile_set.get_source_count() > 0 {
            tile_set.get_source_id(0)
        } else {
            0
        };
        let (source, alternative) = (index("source", first_source)?, index("alternative", 0)?);
        let found = tile_set
            .has_source(source)
            .then(|| tile_set.get_source(source))
            .flatten();
        let exists = found.is_some_and(|found| {
            found.has_tile(atlas) && found.has_alternative_tile(atlas, alternative)
        });
        let missing = || {
            format!(
                "the TileSet has no tile {atlas} (alternative {alternative}) in source {source}"
            )
        };
        exists
            .then_some(Self::Tile {
                source,
                atlas,
                alternative,
            })
            .ok_or_else(missing)
    }
}

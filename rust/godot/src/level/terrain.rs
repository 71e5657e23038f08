//! Paints one terrain on square tiles. The engine's own solver also weighs the terrains around each
//! cell, which a cleared layer has none of, and takes about a hundred times as long.

use cripta_core::{Grid, Tile};
use godot::classes::tile_set::CellNeighbor;
use godot::classes::{TileMapLayer, TileSet, TileSetAtlasSource};
use godot::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// Clockwise from the right, so that each corner lies between its two sides.
const NEIGHBOURS: [(CellNeighbor, i32, i32); 8] = [
    (CellNeighbor::RIGHT_SIDE, 1, 0),
    (CellNeighbor::BOTTOM_RIGHT_CORNER, 1, 1),
    (CellNeighbor::BOTTOM_SIDE, 0, 1),
    (CellNeighbor::BOTTOM_LEFT_CORNER, -1, 1),
    (CellNeighbor::LEFT_SIDE, -1, 0),
    (CellNeighbor::TOP_LEFT_CORNER, -1, -1),
    (CellNeighbor::TOP_SIDE, 0, -1),
    (CellNeighbor::TOP_RIGHT_CORNER, 1, -1),
];

struct Candidate {
    source: i32,
    atlas: Vector2i,
    alternative: i32,
    probability: f32,
    /// The terrain on each side and corner that the terrain set matches.
    peers: [Option<i32>; 8],
}

fn candidates(tile_set: &TileSet, set: i32, terrain: i32) -> Vec<Candidate> {
    let mut found = Vec::new();
    for source in (0..tile_set.get_source_count()).map(|index| tile_set.get_source_id(index)) {
        let Some(Ok(tiles)) = tile_set
            .get_source(source)
            .map(Gd::try_cast::<TileSetAtlasSource>)
        else {
            continue;
        };
        for atlas in (0..tiles.get_tiles_count()).map(|index| tiles.get_tile_id(index)) {
            for index in 0..tiles.get_alternative_tiles_count(atlas) {
                let alternative = tiles.get_alternative_tile_id(atlas, index);
                let data = tiles.get_tile_data(atlas, alternative);
                if let Some(data) = data
                    .filter(|data| (data.get_terrain_set(), data.get_terrain()) == (set, terrain))
                {
                    let peer = |bit| {
                        data.is_valid_terrain_peering_bit(bit)
                            .then(|| data.get_terrain_peering_bit(bit))
                    };
                    let peers = NEIGHBOURS.map(|(bit, ..)| peer(bit));
                    found.push(Candidate {
                        source,
                        atlas,
                        alternative,
                        probability: data.get_probability(),
                        peers,
                    });
                }
            }
        }
    }
    found
}

/// The same cell always gets the same variant, so a level looks the same each time that it is painted.
pub fn paint(
    layer: &mut TileMapLayer,
    tile_set: &TileSet,
    grid: &Grid,
    cells: &[Vector2i],
    set: i32,
    terrain: i32,
) {
    let candidates = candidates(tile_set, set, terrain);
    let filled: FxHashSet<Vector2i> = cells.iter().copied().collect();
    let mut best_by_shape: FxHashMap<[bool; 8], Vec<&Candidate>> = FxHashMap::default();
    for &cell in cells {
        let near = NEIGHBOURS.map(|(_, x, y)| {
            filled.contains(&(cell + Vector2i::new(x, y))) || meets_slope(grid, cell, x, y)
        });
        let joins: [bool; 8] =
            std::array::from_fn(|i| near[i] && (i % 2 == 0 || (near[i - 1] && near[(i + 1) % 8])));
        let best = best_by_shape.entry(joins).or_insert_with(|| {
            let faults = |it: &Candidate| {
                let wanted = joins.map(|joined| if joined { terrain } else { -1 });
                it.peers
                    .iter()
                    .zip(wanted)
                    .filter(|(peer, wanted)| peer.is_some_and(|peer| peer != *wanted))
                    .count()
            };
            let fewest = candidates.iter().map(faults).min();
            candidates
                .iter()
                .filter(|it| Some(faults(it)) == fewest)
                .collect()
        });
        let mut remaining = scatter(cell) * best.iter().map(|it| it.probability).sum::<f32>();
        let chosen = best.iter().find(|it| {
            remaining -= it.probability;
            remaining < 0.0
        });
        if let Some(tile) = chosen.or(best.first()) {
            layer
                .set_cell_ex(cell)
                .source_id(tile.source)
                .atlas_coords(tile.atlas)
                .alternative_tile(tile.alternative)
                .done();
        }
    }
}

/// Whether `cell` is ground, and its neighbour at this offset is a slope that is solid on that side.
fn meets_slope(grid: &Grid, cell: Vector2i, x: i32, y: i32) -> bool {
    let is_solid_side = match grid.tile(cell.x + x, cell.y + y) {
        Tile::SlopeUp => x <= 0 && y <= 0,
        Tile::SlopeDown => x >= 0 && y <= 0,
        _ => false,
    };
    is_solid_side && grid.tile(cell.x, cell.y) == Tile::Solid
}

/// From 0 to 1, with no pattern that shows between neighbouring cells.
fn scatter(cell: Vector2i) -> f32 {
    const GOLDEN: u32 = 0x9e37_79b9;
    let stir = |bits: u32| (bits ^ (bits >> 15)).wrapping_mul(GOLDEN);
    let bits = stir(stir(stir(cell.x.cast_unsigned()) ^ cell.y.cast_unsigned()));
    (bits >> 8) as f32 / (1 << 24) as f32
}

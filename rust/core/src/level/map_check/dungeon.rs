//! Turns a generated dungeon into a map, so that it can be checked apart from its own proof.

use super::{GameMap, MapGoal, MapLock, MapRoom, MapRules, Mark};
use crate::Error;
use crate::error::within;
use crate::level::{Cell, Geometry, Grid, Machines, Material, Rect, Shape, TileRect, Vec2};

/// What the check needs of a dungeon. A designer may have changed any of it.
#[derive(Clone, Debug, Default)]
pub struct DungeonTiles {
    /// The tiles, with every door open.
    pub grid: Grid,
    /// The cells of each room, and the items that it should need.
    pub rooms: Vec<(TileRect, Vec<String>)>,
    /// The cells of each door that is solid at first, and the item that opens it.
    pub locks: Vec<(TileRect, String)>,
    /// The items that the exit needs, each with its cell.
    pub items: Vec<(String, Cell)>,
    /// The same for the places from which shortcuts are opened.
    pub switches: Vec<(String, Cell)>,
}

impl GameMap {
    /// A room's id is its index.
    pub fn of_tiles(tiles: &DungeonTiles, rules: MapRules) -> Result<Self, Error> {
        let count = within("the number of rooms", tiles.rooms.len(), 1, Self::MAX_ROOMS)?;
        let profile = rules
            .characters
            .first()
            .map(|it| *it.with(0))
            .unwrap_or_default();
        let (grid, tile) = (&tiles.grid, profile.tile());
        let room = |(index, (rect, needs)): (usize, &(TileRect, Vec<String>))| MapRoom {
            id: index.to_string(),
            position: Some(Vec2::ZERO),
            area: Some(rect.in_pixels(tile)),
            needs: needs.clone(),
            ..MapRoom::default()
        };
        let mut rooms: Vec<_> = tiles.rooms.iter().enumerate().map(room).collect();
        let room_at = |cell| {
            (0..count)
                .find(|&it| tiles.rooms[it].0.contains(cell))
                .unwrap_or(0)
        };
        let goal = |id: &str, cell: Cell| {
            let feet = profile.feet_in(cell);
            let corner = Vec2::new(tile / 2.0, 0.0);
            let area = Rect::between(feet - corner - Vec2::new(0.0, tile), feet + corner);
            MapGoal {
                id: id.into(),
                mark: Mark::of(area),
                keys: Vec::new(),
                needs: Vec::new(),
            }
        };
        for (id, cell) in tiles.items.iter().chain(&tiles.switches) {
            rooms[room_at(*cell)].items.push(goal(id, *cell));
        }
        let keys = tiles.items.iter().map(|it| it.0.clone()).collect();
        rooms[room_at(grid.exit)].exit = Some(MapGoal {
            keys,
            ..goal("exit", grid.exit)
        });
        rooms[room_at(grid.start)].start = Some(profile.feet_in(grid.start));
        rooms[0].geometry = Geometry::from_tiles(grid, &Machines::default(), tile)?;
        for (rect, key) in &tiles.locks {
            let mut geometry = Geometry::default();
            geometry.add(Shape::of(rect.in_pixels(tile)), Material::Solid);
            rooms[0].locks.push(MapLock {
                geometry,
                keys: vec![key.clone()],
                appears: false,
            });
        }
        Self::new(&rooms, rules)
    }
}

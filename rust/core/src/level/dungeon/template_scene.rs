//! Turns the collision shapes of a scene into the tiles of a template.
//!
//! A dungeon is proven on its tiles. So a shape that tiles cannot stand for exactly is refused.

use super::room_tiles::RoomTiles;
use super::template::{Markers, at, sized};
use super::{Template, TileRect};
use crate::Error;
use crate::level::{Cell, Geometry, Material, Part, Rect, Tile, Vec2};

/// A side may be this many pixels from the side of a cell.
const TOLERANCE: f64 = 0.05;

/// The positions of a scene's markers, in pixels.
#[derive(Clone, Debug, Default)]
pub struct SceneMarkers {
    /// Each is in an opening of the room's border.
    pub doors: Vec<Vec2>,
    /// The feet of each enemy.
    pub enemies: Vec<Vec2>,
    /// Each pickup.
    pub pickups: Vec<Vec2>,
    /// The feet at the room's spot.
    pub spots: Vec<Vec2>,
}

impl Template {
    /// The room is the rectangle around all solid shapes. It also gives the position of that
    /// rectangle's top left corner.
    pub fn from_scene(
        geometry: &Geometry,
        markers: &SceneMarkers,
        tile: f64,
    ) -> Result<(Self, Vec2), Error> {
        if let Some(doubt) = geometry.doubts.first() {
            return Err(Error::Impossible(doubt.clone()));
        }
        if !geometry.moving.is_empty() {
            return Err(Error::Impossible(
                "a template cannot have collision shapes that move".into(),
            ));
        }
        let solids = geometry
            .parts
            .iter()
            .filter(|it| it.material == Material::Solid);
        let bounds = solids.map(|it| it.shape.bounds()).reduce(Rect::union);
        let bounds =
            bounds.ok_or_else(|| Error::Impossible("the scene has nothing solid".into()))?;
        let grid = SceneGrid {
            corner: bounds.min,
            tile,
        };
        let whole = grid.cells_under(bounds);
        let mut tiles = sized(whole.width as usize, whole.height as usize)?;
        tiles.fill(whole, Tile::Empty);
        // A cell can hold only one thing. A ladder loses little to a platform, and a hazard inside a wall
        // cannot be touched.
        let mut parts: Vec<_> = geometry.parts.iter().collect();
        parts.sort_by_key(|it| {
            (
                it.material == Material::Hazard,
                it.material == Material::Solid,
                it.material != Material::Ladder,
            )
        });
        for part in parts {
            let (cells, tile) = grid.tiles_of(part)?;
            for cell in cells.common(whole).cells() {
                match tiles.at(cell.x, cell.y) {
                    Tile::Solid => {}
                    Tile::Platform | Tile::SlopeUp | Tile::SlopeDown if tile == Tile::Spikes => {
                        return Err(at(
                            cell,
                            "a hazard cannot share a cell with a platform or a slope",
                        ));
                    }
                    _ => tiles.set(cell.x, cell.y, tile),
                }
            }
        }
        let mut doors = Vec::new();
        for &marker in &markers.doors {
            doors.extend(opening_at(&tiles, grid.cell_at(marker))?);
        }
        // Feet are on the bottom of their cell.
        let cells_of = |points: &[Vec2]| {
            let cells = points
                .iter()
                .map(|&it| grid.cell_at(it - Vec2::new(0.0, 1.0)));
            let check = |it: Cell| match tiles.at(it.x, it.y) {
                Tile::Empty => Ok(it),
                _ => Err(at(it, "a marker must be in an empty cell of the room")),
            };
            cells.map(check).collect::<Result<Vec<_>, _>>()
        };
        let spots = cells_of(&markers.spots)?;
        if let Some(&second) = spots.get(1) {
            return Err(at(second, "there is a second spot"));
        }
        let markers = Markers {
            enemies: cells_of(&markers.enemies)?,
            pickups: cells_of(&markers.pickups)?,
            spot: spots.first().copied(),
        };
        Ok((Self::new(tiles, &doors, markers)?, bounds.min))
    }
}

struct SceneGrid {
    corner: Vec2,
    tile: f64,
}

impl SceneGrid {
    fn cell_at(&self, point: Vec2) -> Cell {
        let Vec2 { x, y } = (point - self.corner) * (1.0 / self.tile);
        let whole = |it: f64| it.floor().clamp(-1e6, 1e6) as i32;
        Cell {
            x: whole(x),
            y: whole(y),
        }
    }

    fn cells_under(&self, rect: Rect) -> TileRect {
        let rect = rect.grown(-TOLERANCE, -TOLERANCE);
        let (first, last) = (self.cell_at(rect.min), self.cell_at(rect.max));
        TileRect::new(
            first.x..last.x.max(first.x) + 1,
            first.y..last.y.max(first.y) + 1,
        )
    }

    fn tiles_of(&self, Part { shape, material }: &Part) -> Result<(TileRect, Tile), Error> {
        let cells = self.cells_under(shape.bounds());
        let Rect { min, max } = cells.in_pixels(self.tile).shifted(self.corner);
        let has_corner = |x: f64, y: f64| {
            let is_near = |&it: &Vec2| (it - Vec2::new(x, y)).length() <= 2.0 * TOLERANCE;
            shape.radius == 0.0 && shape.points.iter().any(is_near)
        };
        let corners = [
            (min.x, min.y),
            (max.x, min.y),
            (max.x, max.y),
            (min.x, max.y),
        ];
        let corners = corners.map(|(x, y)| has_corner(x, y));
        let is_slope = shape.points.len() == 3 && (cells.width, cells.height) == (1, 1);
        let tile = match (material, corners) {
            (Material::Hazard, _) => Tile::Spikes,
            (Material::Ladder, _) => Tile::Ladder,
            (Material::Solid, [true, true, true, true]) => Tile::Solid,
            (Material::Solid, [false, true, true, true]) if is_slope => Tile::SlopeUp,
            (Material::Solid, [true, false, true, true]) if is_slope => Tile::SlopeDown,
            (Material::OneWay { down, .. }, [true, true, ..]) if down.y > 0.999 => {
                return Ok((TileRect { height: 1, ..cells }, Tile::Platform));
            }
            _ => {
                let cell = Cell {
                    x: cells.x,
                    y: cells.y,
                };
                let message = format!(
                    "a collision shape must fill whole cells of {} pixels, be a slope of 45°, or be a one-way platform along the top of its cells",
                    self.tile
                );
                return Err(at(cell, &message));
            }
        };
        Ok((cells, tile))
    }
}

/// The cells of the opening in the border that a door marker is in, or beside.
fn opening_at(tiles: &RoomTiles, marker: Cell) -> Result<Vec<Cell>, Error> {
    let inside = tiles.rect().grown(-1, -1);
    let is_opening = |it: Cell| !inside.contains(it) && tiles.at(it.x, it.y) == Tile::Empty;
    let mut near = TileRect::new(marker.x - 1..marker.x + 2, marker.y - 1..marker.y + 2).cells();
    let first = (near.find(|&it| is_opening(it))).ok_or_else(|| {
        at(
            marker,
            "a door marker must be in an opening of the room's border",
        )
    })?;
    let is_part = tiles.flood(first, is_opening);
    Ok(tiles
        .rect()
        .cells()
        .filter(|&it| is_part[tiles.index(it)])
        .collect())
}

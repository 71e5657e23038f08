//! The tiles and doorways of one room, in its own cells.

use super::TileRect;
use super::doorway::Doorway;
use super::scale::Scale;
use crate::level::{Cell, Tile};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct RoomTiles {
    pub width: i32,
    pub height: i32,
    /// Those that are open.
    pub doorways: Vec<Doorway>,
    /// Row by row.
    tiles: Vec<Tile>,
}

impl RoomTiles {
    pub fn solid(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            doorways: Vec::new(),
            tiles: vec![Tile::Solid; (width * height) as usize],
        }
    }

    pub fn rect(&self) -> TileRect {
        TileRect::new(0..self.width, 0..self.height)
    }

    /// Everything outside the room is solid.
    #[inline]
    pub fn at(&self, x: i32, y: i32) -> Tile {
        match (0..self.width).contains(&x) && (0..self.height).contains(&y) {
            true => self.tiles[(y * self.width + x) as usize],
            false => Tile::Solid,
        }
    }

    /// Cells outside the room stay as they are.
    pub fn set(&mut self, x: i32, y: i32, tile: Tile) {
        if self.rect().contains(Cell { x, y }) {
            self.tiles[(y * self.width + x) as usize] = tile;
        }
    }

    pub fn fill(&mut self, rect: TileRect, tile: Tile) {
        rect.cells().for_each(|it| self.set(it.x, it.y, tile));
    }

    /// Whether a body can be in this cell.
    #[inline]
    pub fn is_open(&self, x: i32, y: i32) -> bool {
        matches!(self.at(x, y), Tile::Empty | Tile::Platform | Tile::Ladder)
    }

    /// Cuts the opening, and puts the platforms in it.
    pub fn open(&mut self, doorway: Doorway, scale: &Scale) {
        self.fill(doorway.opening, Tile::Empty);
        for y in doorway.sill_rows(scale) {
            self.fill(TileRect::new(doorway.sill(scale), y..y + 1), Tile::Platform);
        }
        self.doorways.push(doorway);
    }

    /// The cells that can be reached from `cell` through cells that are accepted.
    pub fn flood(&self, cell: Cell, accepts: impl Fn(Cell) -> bool) -> Vec<bool> {
        let (mut is_reached, mut open) = (vec![false; self.tiles.len()], vec![cell]);
        while let Some(cell @ Cell { x, y }) = open.pop() {
            if self.rect().contains(cell) && !is_reached[self.index(cell)] && accepts(cell) {
                is_reached[self.index(cell)] = true;
                open.extend(
                    [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].map(|(x, y)| Cell { x, y }),
                );
            }
        }
        is_reached
    }

    /// The place of a cell in a list that goes row by row.
    pub fn index(&self, Cell { x, y }: Cell) -> usize {
        (y * self.width + x) as usize
    }
}

//! Lists the floors of a room, and guesses which jumps join them. It looks only at whole tiles, which
//! is far quicker than the proof.

use crate::level::dungeon::doorway::Side;
use crate::level::dungeon::room_tiles::RoomTiles;
use crate::level::dungeon::scale::Scale;
use crate::level::{Cell, Tile};

/// A row of tiles that can be stood on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::level::dungeon) struct Floor {
    pub row: i32,
    /// Its first and its last column.
    pub left: i32,
    pub right: i32,
}

impl Floor {
    pub fn length(&self) -> i32 {
        self.right - self.left + 1
    }

    /// Whether someone who stands in `cell` is on it.
    pub fn holds(&self, cell: Cell) -> bool {
        cell.y + 1 == self.row && (self.left..=self.right).contains(&cell.x)
    }

    pub(super) fn end(&self, direction: i32) -> i32 {
        if direction < 0 { self.left } else { self.right }
    }

    /// The columns between the two, or a negative number if one is over the other.
    pub(super) fn gap_to(&self, other: &Self) -> i32 {
        (other.left - self.right).max(self.left - other.right) - 1
    }
}

/// Whether a body can be in this cell. Above a door in the ceiling, it can.
#[inline]
pub(super) fn is_open(tiles: &RoomTiles, x: i32, y: i32) -> bool {
    if y >= 0 {
        return tiles.is_open(x, y);
    }
    (tiles.doorways.iter()).any(|it| it.side == Side::Top && it.opening.columns().contains(&x))
}

/// From the top down.
pub(in crate::level::dungeon) fn floors_of(tiles: &RoomTiles, scale: &Scale) -> Vec<Floor> {
    let mut floors: Vec<Floor> = Vec::new();
    for row in 0..tiles.height {
        for x in 0..tiles.width {
            let is_floor = matches!(tiles.at(x, row), Tile::Solid | Tile::Platform)
                && (1..=scale.body_rows).all(|up| is_open(tiles, x, row - up));
            match floors.last_mut() {
                _ if !is_floor => {}
                Some(last) if (last.row, last.right + 1) == (row, x) => last.right = x,
                _ => floors.push(Floor {
                    row,
                    left: x,
                    right: x,
                }),
            }
        }
    }
    floors
}

pub(super) struct Hops<'t> {
    pub tiles: &'t RoomTiles,
    pub scale: &'t Scale,
}

impl Hops<'_> {
    /// Whether one jump or fall seems to lead from `a` to `b`.
    pub fn exists(&self, a: &Floor, b: &Floor) -> bool {
        let (up, scale) = (a.row - b.row, self.scale);
        if up > scale.rise || a.gap_to(b) > scale.gap {
            return false;
        }
        let is_through = |x: i32| {
            self.tiles.at(x, b.row) == Tile::Platform && self.is_clear(x, x, b.row, a.row - 1)
        };
        (up > 0 && (a.left.max(b.left)..=a.right.min(b.right)).any(is_through))
            || [-1, 1].into_iter().any(|direction| match up >= 0 {
                true => self.jumps(a, b, direction),
                false => self.falls(a, b, direction),
            })
    }

    /// Straight up beside `b`, and then across.
    fn jumps(&self, a: &Floor, b: &Floor, direction: i32) -> bool {
        let (scale, landing) = (self.scale, b.end(-direction));
        let take_off = (landing - direction).clamp(a.left, a.right);
        let gap = (landing - take_off) * direction - 1;
        let limit = scale.gap - (scale.gap - scale.rising_gap) * (a.row - b.row) / scale.rise;
        let top = b.row - scale.body_rows - i32::from(gap > 0) - i32::from(2 * gap > limit + 1);
        let behind = take_off - direction * (scale.body_columns - 1);
        (0..=limit).contains(&gap)
            && self.is_clear(behind, take_off, top, a.row - 1)
            && self.is_clear(take_off, landing, top, b.row - 1)
    }

    /// Off the end of `a`, across, and then straight down.
    fn falls(&self, a: &Floor, b: &Floor, direction: i32) -> bool {
        let edge = a.end(direction) + direction;
        let landing = edge.clamp(b.left, b.right);
        let beyond = landing + direction * (self.scale.body_columns - 1);
        (0..=self.scale.gap).contains(&((landing - edge) * direction))
            && self.is_clear(edge, beyond, a.row - self.scale.body_rows, a.row - 1)
            && (a.row..b.row).all(|y| {
                [landing, beyond]
                    .iter()
                    .all(|&x| self.tiles.at(x, y) == Tile::Empty)
            })
    }

    fn is_clear(&self, first: i32, last: i32, top: i32, bottom: i32) -> bool {
        (first.min(last)..=first.max(last))
            .all(|x| (top..=bottom).all(|y| is_open(self.tiles, x, y)))
    }
}

//! A rectangle of whole cells.

use std::ops::Range;

use crate::level::{Cell, Rect, Vec2};

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TileRect {
    /// Its first column.
    pub x: i32,
    /// Its first row.
    pub y: i32,
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl TileRect {
    /// The rectangle with these columns and rows.
    pub fn new(columns: Range<i32>, rows: Range<i32>) -> Self {
        Self {
            x: columns.start,
            y: rows.start,
            width: (columns.end - columns.start).max(0),
            height: (rows.end - rows.start).max(0),
        }
    }

    /// The column after its last.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The row after its last.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Its columns.
    pub fn columns(self) -> Range<i32> {
        self.x..self.right()
    }

    /// Its rows.
    pub fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.rows()).flat_map(move |y| self.columns().map(move |x| Cell { x, y }))
    }

    /// Whether the cell is in it.
    pub fn contains(self, Cell { x, y }: Cell) -> bool {
        self.columns().contains(&x) && self.rows().contains(&y)
    }

    pub(super) fn shifted(self, x: i32, y: i32) -> Self {
        Self {
            x: self.x + x,
            y: self.y + y,
            ..self
        }
    }

    pub(super) fn grown(self, x: i32, y: i32) -> Self {
        Self::new(self.x - x..self.right() + x, self.y - y..self.bottom() + y)
    }

    /// The cells that are in both. If there are none, its width or its height is 0.
    pub(super) fn common(self, other: Self) -> Self {
        Self::new(
            self.x.max(other.x)..self.right().min(other.right()),
            self.y.max(other.y)..self.bottom().min(other.bottom()),
        )
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        let common = self.common(other);
        common.width > 0 && common.height > 0
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self::new(
            self.x.min(other.x)..self.right().max(other.right()),
            self.y.min(other.y)..self.bottom().max(other.bottom()),
        )
    }

    pub(in crate::level) fn in_pixels(self, tile: f64) -> Rect {
        let corner = |x: i32, y: i32| Vec2::new(x.into(), y.into()) * tile;
        Rect::between(corner(self.x, self.y), corner(self.right(), self.bottom()))
    }
}

//! One room's half of a door.

use std::ops::Range;

use super::TileRect;
use super::scale::Scale;
use crate::level::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

impl Side {
    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Top => Self::Bottom,
            Self::Bottom => Self::Top,
        }
    }

    pub fn is_wall(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The columns and rows of one step out of a room through this side.
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Top => (0, -1),
            Self::Bottom => (0, 1),
        }
    }
}

/// An opening in a room's border, in that room's own cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Doorway {
    pub side: Side,
    pub opening: TileRect,
    /// Whether it is half of a one-way drop, and so has no platforms.
    pub is_drop: bool,
}

impl Doorway {
    /// The cells of the opening that are in the room's outermost row or column.
    pub fn mouth(&self) -> TileRect {
        let it = self.opening;
        match self.side {
            Side::Left => TileRect { width: 1, ..it },
            Side::Right => TileRect::new(it.right() - 1..it.right(), it.rows()),
            Side::Top => TileRect { height: 1, ..it },
            Side::Bottom => TileRect::new(it.columns(), it.bottom() - 1..it.bottom()),
        }
    }

    /// The columns of the platforms in a hole. The rest stays open, because many characters cannot
    /// drop through a platform. Both halves of a door have the same width, and so get the same ones.
    pub fn sill(&self, scale: &Scale) -> Range<i32> {
        let gap = scale.gap_columns().min(self.opening.width / 2);
        self.opening.x
            ..self.opening.right()
                - if self.is_drop {
                    self.opening.width
                } else {
                    gap
                }
    }

    /// The rows of those platforms, from the top down. The last is a step from the next room's first.
    pub fn sill_rows(&self, scale: &Scale) -> impl Iterator<Item = i32> + use<> {
        let rows = if self.side.is_wall() {
            0..0
        } else {
            self.opening.rows()
        };
        rows.step_by(scale.rise as usize)
    }

    /// The cells that a generated room keeps free around this doorway.
    pub fn clearance(&self, scale: &Scale) -> TileRect {
        let (it, porch) = (self.opening, scale.porch());
        match self.side {
            Side::Left => TileRect::new(it.x..it.x + porch + 1, it.rows()),
            Side::Right => TileRect::new(it.right() - porch - 1..it.right(), it.rows()),
            Side::Top => TileRect::new(it.columns(), 0..scale.body_rows + 2).grown(1, 0),
            Side::Bottom => {
                let rows = it.y - scale.body_rows - scale.rise..it.bottom();
                TileRect::new(it.columns(), rows).grown(2, 0)
            }
        }
    }

    /// The cell in which a character stands when it is at this door. For the top half of a drop,
    /// that is beside the hole. The bottom half has none.
    pub fn spot(&self, scale: &Scale) -> Option<Cell> {
        let (it, inset, sill) = (self.opening, scale.body_columns + 1, self.sill(scale));
        let (x, y) = match self.side {
            Side::Left => (it.x + inset, it.bottom() - 1),
            Side::Right => (it.right() - 1 - inset, it.bottom() - 1),
            Side::Top if self.is_drop => return None,
            Side::Bottom if self.is_drop => (it.x - 1, it.y - 1),
            Side::Top | Side::Bottom => ((sill.start + sill.end) / 2, it.y - 1),
        };
        Some(Cell { x, y })
    }
}

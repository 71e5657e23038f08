//! Defines the two sizes of an animation frame.

use crate::draw::{Point, xy};

pub struct Cell {
    pub width: i32,
    pub height: i32,
    pub feet: (i32, i32),
}

pub const HUMAN_CELL: Cell = Cell {
    width: 80,
    height: 64,
    feet: (40, 56),
};
pub const BOSS_CELL: Cell = Cell {
    width: 176,
    height: 128,
    feet: (88, 116),
};

impl Cell {
    pub fn origin(&self) -> Point {
        xy(self.feet.0 as f32, self.feet.1 as f32)
    }
}

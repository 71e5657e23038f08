//! The result of generating a dungeon: its tiles, rooms, doors, items, enemies and pickups.

use super::{RoomRole, Style, TileRect};
use crate::level::{Cell, Enemy, Grid, Tile};

/// One room of a dungeon.
#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// Its cells, with its walls. No two rooms overlap.
    pub rect: TileRect,
    /// What it is for.
    pub role: RoomRole,
    /// How many of the dungeon's items, from the first on, are needed to enter it.
    pub region: usize,
    /// How many doors are between it and the start, without loops.
    pub depth: usize,
    /// A safe cell to stand in, for its item, chest, shop or checkpoint.
    pub spot: Cell,
    /// How it was generated. It is `None` for a template and for a gate.
    pub style: Option<Style>,
    /// The index of its template, and the cell of that template's top left corner.
    pub template: Option<(usize, Cell)>,
    /// For a gate, the index of the item that it needs.
    pub gate: Option<usize>,
}

/// How a door can be passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorKind {
    /// In both directions, always.
    Open,
    /// It is solid until the player has the item with this index.
    Locked(usize),
    /// It is solid until the player comes to it in its second room.
    Shortcut,
    /// A hole in the floor of its first room, with nothing to climb back on.
    Drop,
    /// It is open, but looks like a wall.
    Secret,
}

/// An opening between two rooms.
#[derive(Clone, Debug, PartialEq)]
pub struct Door {
    /// The indices of its rooms. The first is the one that the player usually comes from.
    pub rooms: [usize; 2],
    /// Its cells, in the walls of both rooms.
    pub rect: TileRect,
    /// How it can be passed.
    pub kind: DoorKind,
    /// The id that opens it. It is empty if the door is never solid.
    pub key: String,
    /// For each of its rooms, a safe cell to stand in after coming through it.
    pub spots: [Cell; 2],
}

/// What an item does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    /// It opens doors.
    Key,
    /// It changes how the character moves. The number is its index in the settings.
    Upgrade(usize),
}

/// A key or an upgrade.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    /// Its name in the settings.
    pub id: String,
    /// What it does.
    pub kind: ItemKind,
    /// The index of the room whose `spot` it is in.
    pub room: usize,
}

/// A generated dungeon.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dungeon {
    /// The tiles, with every door open.
    pub grid: Grid,
    /// The columns and rows of the smallest room. Every room is a whole number of these.
    pub screen_size: (i32, i32),
    /// The first is the start.
    pub rooms: Vec<Room>,
    /// The openings between the rooms.
    pub doors: Vec<Door>,
    /// In the order in which they are found.
    pub items: Vec<Item>,
    /// Each enemy, with the index of its room.
    pub enemies: Vec<(usize, Enemy)>,
    /// The cell of each pickup, with the index of its room.
    pub pickups: Vec<(usize, Cell)>,
}

impl Grid {
    /// A copy in which these cells are solid.
    pub fn closed(&self, doors: impl IntoIterator<Item = TileRect>) -> Self {
        let mut grid = self.clone();
        let whole = TileRect::new(0..self.width(), 0..self.height());
        for Cell { x, y } in doors.into_iter().flat_map(|it| it.common(whole).cells()) {
            grid.set(x, y, Tile::Solid);
        }
        grid
    }
}

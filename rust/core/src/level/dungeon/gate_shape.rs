//! Draws the rooms that can serve as gates. Each is the same from both sides.

use super::doorway::{Doorway, Side};
use super::room_tiles::RoomTiles;
use super::scale::{FLOOR_ROWS, Scale};
use super::template::Markers;
use super::{RoomRole, Template, TileRect};
use crate::level::{Cell, Tile};

/// What stands in the middle of a gate's room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// Its size is its height.
    Wall,
    /// A wall with a ladder on each side.
    Ladders,
    /// A wall with a second one in front of each side, this many columns away.
    Chimneys(i32),
    /// Its size is its length. With a number of rows, the ceiling is that low over it.
    Spikes(Option<i32>),
    /// A passage that is this many rows high.
    Tunnel(i32),
}

pub(super) struct GateShape<'s> {
    pub obstacle: Obstacle,
    pub scale: &'s Scale,
    pub screen: (i32, i32),
    /// The columns that a jump spans. A jump from inside a doorway must have come down by then.
    pub jump_columns: i32,
    /// The rows of ground under its doors.
    pub door_depth: i32,
}

impl GateShape<'_> {
    pub fn draw(&self, size: i32) -> Template {
        let scale = self.scale;
        let thickness = scale.foothold + 1;
        let (near, far) = (scale.porch() + 2, self.jump_columns + 2);
        // The obstacle itself, what belongs to it on each side, and the way to it from a door.
        let (core, wings, approach) = match self.obstacle {
            Obstacle::Wall | Obstacle::Ladders => (thickness, 0, far),
            Obstacle::Chimneys(gap) => (thickness, gap + 2, near),
            Obstacle::Spikes(None) => (size, 0, far),
            Obstacle::Spikes(Some(_)) => (size, scale.foothold + 1, near),
            Obstacle::Tunnel(_) => (2 * thickness, 0, near),
        };
        let air = match self.obstacle {
            Obstacle::Spikes(None) => scale.highest_jump + scale.body_rows,
            Obstacle::Spikes(_) | Obstacle::Tunnel(_) => scale.door_rows(),
            _ => size + scale.body_rows + 2,
        };
        let round_up = |size: i32, unit: i32| (size + unit - 1) / unit * unit;
        let width = round_up(core + 2 * (wings + approach.max(near)), self.screen.0);
        let depth = self.door_depth.max(FLOOR_ROWS);
        let height = round_up(air + depth + 1, self.screen.1);
        let (mut tiles, floor) = (RoomTiles::solid(width, height), height - depth);
        let middle = (width - core) / 2..(width - core) / 2 + core;
        let top = (floor - air - 2).max(1);
        let halls = match self.obstacle {
            Obstacle::Spikes(Some(_)) | Obstacle::Tunnel(_) => {
                vec![1..middle.start - wings, middle.end + wings..width - 1]
            }
            _ => Vec::from([1..width - 1; 1]),
        };
        for hall in halls {
            let top = top.min(floor - scale.door_rows() - 4).max(1);
            for x in hall.clone() {
                let corner = (3 - (x - hall.start).min(hall.end - 1 - x)).max(0);
                let roof = (top + corner).min(floor - scale.door_rows());
                tiles.fill(TileRect::new(x..x + 1, roof..floor), Tile::Empty);
            }
        }
        let wall = TileRect::new(middle.clone(), floor - size..floor);
        match self.obstacle {
            Obstacle::Wall => tiles.fill(wall, Tile::Solid),
            Obstacle::Ladders => {
                tiles.fill(wall.grown(1, 0), Tile::Ladder);
                tiles.fill(wall, Tile::Solid);
            }
            Obstacle::Chimneys(gap) => {
                let housing = TileRect::new(middle, 0..floor - scale.body_rows - 1);
                tiles.fill(housing.grown(wings, 0), Tile::Solid);
                tiles.fill(
                    TileRect::new(wall.columns(), top..floor).grown(gap, 0),
                    Tile::Empty,
                );
                tiles.fill(wall, Tile::Solid);
            }
            Obstacle::Spikes(rows) => {
                let passage = TileRect::new(middle.clone(), floor - rows.unwrap_or(0)..floor);
                tiles.fill(passage.grown(wings, 0), Tile::Empty);
                tiles.fill(TileRect::new(middle, floor..floor + 1), Tile::Spikes);
            }
            Obstacle::Tunnel(rows) => {
                tiles.fill(TileRect::new(middle, floor - rows..floor), Tile::Empty)
            }
        }
        let sill = height - self.door_depth;
        for columns in [1..scale.porch(), width - scale.porch()..width - 1] {
            tiles.fill(TileRect::new(columns, floor..sill), Tile::Empty);
        }
        let doorway = |side, x| Doorway {
            side,
            opening: TileRect::new(x..x + 1, sill - scale.door_rows()..sill),
            is_drop: false,
        };
        Template {
            name: "a generated gate".into(),
            roles: vec![RoomRole::Gate],
            weight: 1.0,
            tiles,
            doorways: vec![doorway(Side::Left, 0), doorway(Side::Right, width - 1)],
            markers: Markers::default(),
            corner: Cell::default(),
        }
    }
}

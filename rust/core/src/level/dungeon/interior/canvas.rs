//! A room's tiles while they are being built. It keeps the space in front of the doors free.

use std::ops::Range;

use super::Brief;
use super::shell::Shell;
use crate::level::dungeon::TileRect;
use crate::level::dungeon::doorway::{Doorway, Side};
use crate::level::dungeon::room_tiles::RoomTiles;
use crate::level::dungeon::scale::Scale;
use crate::level::{Cell, Tile};

pub(super) struct Canvas {
    pub tiles: RoomTiles,
    pub scale: Scale,
    /// The cells in which a character is at each door. A drop from above has none.
    pub door_spots: Vec<Cell>,
    /// Nothing solid is put in these. The flag says whether platforms may be.
    kept_free: Vec<(TileRect, bool)>,
}

impl Canvas {
    pub fn new(brief: &Brief, shell: &Shell) -> Self {
        let mut tiles = RoomTiles::solid(brief.width, brief.height);
        for x in 1..brief.width - 1 {
            let (roof, ground) = (shell.roof[x as usize], shell.ground[x as usize]);
            tiles.fill(TileRect::new(x..x + 1, roof..ground), Tile::Empty);
            if shell.has_spikes[x as usize] && ground < brief.height - 1 {
                tiles.set(x, ground, Tile::Spikes);
            }
        }
        let mut canvas = Self {
            tiles,
            scale: brief.scale,
            door_spots: (brief
                .doorways
                .iter()
                .filter_map(|it| it.spot(brief.door_scale)))
            .collect(),
            kept_free: Vec::new(),
        };
        brief
            .doorways
            .iter()
            .for_each(|it| canvas.keep_free(it, brief.door_scale));
        brief
            .doorways
            .iter()
            .for_each(|it| canvas.add_door(it, brief.door_scale));
        canvas
    }

    fn keep_free(&mut self, doorway: &Doorway, door_scale: &Scale) {
        let area = doorway.clearance(door_scale);
        let without_platforms = match doorway.side {
            Side::Top if doorway.is_drop => {
                TileRect::new(area.columns(), 0..self.scale.highest_jump)
                    .grown(self.scale.gap / 2, 0)
            }
            Side::Top => TileRect::default(),
            // The gap that is fallen through stays open.
            Side::Bottom => TileRect::new(
                doorway.sill(door_scale).end..doorway.opening.right(),
                area.rows(),
            ),
            Side::Left | Side::Right => area,
        };
        self.kept_free
            .extend([(area, true), (without_platforms, false)]);
    }

    fn add_door(&mut self, doorway: &Doorway, door_scale: &Scale) {
        self.tiles.open(*doorway, door_scale);
        if doorway.side.is_wall() {
            self.put_balcony(
                doorway.side == Side::Left,
                door_scale.porch(),
                doorway.opening.bottom(),
            );
        }
    }

    /// A solid ledge on the left or the right wall, which gets narrower downwards.
    pub fn put_balcony(&mut self, is_left: bool, length: i32, y: i32) {
        for (row, share) in [(y, length), (y + 1, length * 2 / 3), (y + 2, length / 3)] {
            self.beside_wall(is_left, share)
                .for_each(|x| self.put_solid(x, row));
        }
    }

    /// The columns within `length` of the left or the right side.
    pub fn beside_wall(&self, is_left: bool, length: i32) -> Range<i32> {
        if is_left {
            0..length
        } else {
            self.tiles.width - length..self.tiles.width
        }
    }

    pub fn put_solid(&mut self, x: i32, y: i32) {
        if !self.kept_free.iter().any(|it| it.0.contains(Cell { x, y })) {
            self.tiles.set(x, y, Tile::Solid);
        }
    }

    /// Whether a solid block can float there, with room for a body to pass on every side.
    pub fn has_room_for_block(&self, rect: TileRect) -> bool {
        let around = rect.grown(self.scale.body_columns + 1, self.scale.body_rows + 1);
        !self
            .kept_free
            .iter()
            .any(|it| it.0.overlaps(rect.grown(1, 1)))
            && around
                .cells()
                .all(|it| self.tiles.at(it.x, it.y) == Tile::Empty)
    }

    /// Whether a platform in this cell could be stood on, and would not be just over the ground.
    pub fn has_room_for_platform(&self, x: i32, y: i32) -> bool {
        let near = i32::from(self.scale.rise > 1);
        (y - near..=y + near).all(|y| self.tiles.at(x, y) == Tile::Empty || y < 0)
            && (1..=self.scale.body_rows + near).all(|up| self.is_open(x, y - up))
            && !self
                .kept_free
                .iter()
                .any(|it| !it.1 && it.0.contains(Cell { x, y }))
    }

    /// Puts a platform in those of the cells that have room, unless it would be too short.
    pub fn put_platform(&mut self, columns: Range<i32>, y: i32) {
        let is_by_a_door = |x| self.kept_free.iter().any(|it| it.0.contains(Cell { x, y }));
        let free: Vec<_> = columns
            .filter(|&x| self.has_room_for_platform(x, y) && !is_by_a_door(x))
            .collect();
        for run in free.chunk_by(|a, b| a + 1 == *b) {
            if run.len() as i32 >= self.scale.foothold {
                run.iter()
                    .for_each(|&x| self.tiles.set(x, y, Tile::Platform));
            }
        }
    }

    pub fn is_open(&self, x: i32, y: i32) -> bool {
        super::floors::is_open(&self.tiles, x, y)
    }

    /// Fills what no body fits into or gets to. It gives `None` if that cuts off a door.
    pub fn tidy(&mut self) -> Option<()> {
        let TileRect { width, height, .. } = self.tiles.rect();
        for x in 1..width - 1 {
            self.fill_slits((0..height).map(|y| Cell { x, y }), self.scale.body_rows);
        }
        for y in 1..height - 1 {
            self.fill_slits(
                (0..width).map(|x| Cell { x, y }),
                self.scale.body_columns.max(2),
            );
        }
        let first = self.tiles.doorways.first()?.opening.cells().next()?;
        let is_reached = self
            .tiles
            .flood(first, |it| self.tiles.at(it.x, it.y) != Tile::Solid);
        let mut openings = self.tiles.doorways.iter().flat_map(|it| it.opening.cells());
        openings
            .all(|it| is_reached[self.tiles.index(it)])
            .then_some(())?;
        for cell @ Cell { x, y } in self.tiles.rect().cells() {
            let is_covered = || (1..=self.scale.body_rows).any(|up| !self.is_open(x, y - up));
            match self.tiles.at(x, y) {
                _ if !is_reached[self.tiles.index(cell)] => self.tiles.set(x, y, Tile::Solid),
                Tile::Spikes
                    if is_covered() || self.is_open(x - 1, y) || self.is_open(x + 1, y) =>
                {
                    self.tiles.set(x, y, Tile::Solid);
                }
                Tile::Platform if is_covered() => self.tiles.set(x, y, Tile::Empty),
                _ => {}
            }
        }
        Some(())
    }

    /// Fills each run of open cells in `line` that is shorter than `least`.
    fn fill_slits(&mut self, line: impl Iterator<Item = Cell>, least: i32) {
        let mut run = Vec::new();
        for cell in line {
            if self.tiles.is_open(cell.x, cell.y) {
                run.push(cell);
                continue;
            }
            if (run.len() as i32) < least {
                run.iter().for_each(|it| self.put_solid(it.x, it.y));
            }
            run.clear();
        }
    }
}

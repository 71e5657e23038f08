//! Proves that no inputs take a character to some part of a room.
//!
//! A body can come through a door in the middle of a jump. So it is taken to have a floor at every
//! height in the doorway, and a wall behind it, which is at least as good as any way of coming in.

use super::TileRect;
use super::doorway::{Doorway, Side};
use super::room_proof::RoomProof;
use super::room_tiles::RoomTiles;
use super::scale::{FLOOR_ROWS, Scale};
use crate::level::physics::{Caution, Space};
use crate::level::reach::{Goal, Origin, Prover};
use crate::level::{
    Cell, Geometry, Grid, Machines, Material, MovementProfile, Rect, Shape, Tile, Vec2,
};

/// The finest pass is slow, and what only it can rule out looks possible to a player.
const PASSES: usize = 2;

/// A claim about one room.
pub(super) struct Claim<'r> {
    pub room: &'r RoomTiles,
    /// The index of a doorway that the character cannot get to. It comes in by any of the others.
    pub forbidden: Option<usize>,
    /// Whether that holds from every floor of the room too.
    pub from_every_floor: bool,
    /// If there is a proof, the character also cannot get onto its dead ends.
    pub proof: Option<&'r RoomProof>,
}

impl Claim<'_> {
    pub fn is_proven_for(&self, profile: &MovementProfile, scale: &Scale) -> bool {
        self.prove(profile, scale).is_some()
    }

    fn prove(&self, profile: &MovementProfile, scale: &Scale) -> Option<()> {
        let corner = Cell {
            x: 1,
            y: FLOOR_ROWS + scale.body_rows + 1,
        };
        let offset = Vec2::new(corner.x.into(), corner.y.into()) * profile.tile();
        let mut geometry = self.closed_room(corner, profile.tile())?;
        let mut start = None;
        for (index, doorway) in self.room.doorways.iter().enumerate() {
            if Some(index) != self.forbidden {
                let floors = floors_in(doorway, profile).shifted(offset);
                geometry.add(Shape::of(floors), Material::Unknown(0));
                start = start.or(doorway.spot(scale));
            }
        }
        let caution = Caution {
            avoids_doubts: true,
            ..Caution::default()
        };
        let space = Space::new(&geometry, profile, caution).ok()?;
        // The corner of the level is solid, and so stands for no goal.
        let goal = self.forbidden.map_or(Rect::default(), |it| {
            way_out(&self.room.doorways[it], profile).shifted(offset)
        });
        let start = profile.feet_in(start?) + offset;
        let mut prover = Prover::new(&space, geometry.bottom, start, Goal::Touch(goal));
        let supports = prover.supports();
        let floors: Vec<_> = (supports.iter())
            .map(|it| it.floor().map(|it| (it.min + it.max) * 0.5 - offset))
            .map(|it| it.filter(|middle| middle.y > -1.0))
            .collect();
        let is_source = |&it: &usize| {
            supports[it].doubt.is_some() || (self.from_every_floor && floors[it].is_some())
        };
        let origin = Origin {
            has_start: false,
            supports: (0..floors.len()).filter(is_source).collect(),
            is_closed: vec![false; floors.len()],
        };
        let is_dead_end = |index: usize| {
            (self.proof.zip(floors[index])).is_some_and(|(proof, feet)| proof.is_on_dead_end(feet))
        };
        let found = prover.search(&origin, PASSES, is_dead_end);
        found.is_none().then_some(())
    }

    /// The room with a wall around it, and a shaft over each door in its ceiling.
    fn closed_room(&self, corner: Cell, tile: f64) -> Option<Geometry> {
        let room = self.room;
        let tops = room.doorways.iter().filter(|it| it.side == Side::Top);
        let shafts: Vec<_> = tops
            .map(|it| TileRect::new(it.opening.columns(), 1 - corner.y..0))
            .collect();
        let (width, height) = (room.width + 2 * corner.x, room.height + corner.y + 1);
        let grid = Grid::from_fn(width, height, |x, y| {
            let (x, y) = (x - corner.x, y - corner.y);
            match shafts.iter().any(|it| it.contains(Cell { x, y })) {
                true => Tile::Empty,
                false => room.at(x, y),
            }
        });
        Geometry::from_tiles(&grid, &Machines::default(), tile).ok()
    }
}

/// The heights at which the feet of a body can be when it comes through a door.
fn floors_in(doorway: &Doorway, profile: &MovementProfile) -> Rect {
    let mut area = doorway.mouth().in_pixels(profile.tile());
    if doorway.side.is_wall() {
        area.min.y = (area.min.y + profile.body_size.y).min(area.max.y - 1.0);
    }
    area
}

/// Where the feet must get in order to leave by a door. Above a room, that is the next room's floor.
fn way_out(doorway: &Doorway, profile: &MovementProfile) -> Rect {
    let mut area = doorway.mouth();
    if doorway.side == Side::Top {
        area.y = -FLOOR_ROWS - 1;
    }
    area.in_pixels(profile.tile())
}

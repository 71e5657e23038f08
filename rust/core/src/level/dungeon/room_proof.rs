//! Finds out between which ledges of one room a character can move, with fair timing.
//!
//! The room is cut out of the dungeon, and every way out of it counts as a hazard. So no link relies
//! on what is in the next room, or on whether a door is open.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::doorway::{Doorway, Side};
use super::room_tiles::RoomTiles;
use super::scale::Scale;
use super::{TileRect, wedges};
use crate::level::navigation::{Map, Rules};
use crate::level::{Cell, Geometry, Grid, Machines, MovementProfile, Tile, Vec2};

/// What is over a door in the ceiling. A jump onto that door's platform passes through it.
pub(super) struct Overhead<'g> {
    /// The part that may be used, in the room's own cells.
    pub window: TileRect,
    pub tile: Box<dyn Fn(i32, i32) -> Tile + 'g>,
    /// Where a character stands in the room above, when it is at this door.
    pub spot: Cell,
}

/// A room as the proof sees it.
pub(super) struct RoomView {
    geometry: Geometry,
    /// The number of rows that it has above the room.
    rows_above: i32,
    /// Each doorway, with the cell in which a character is at it.
    doors: Vec<(Doorway, Cell)>,
}

impl RoomView {
    /// `overheads` has an entry for each doorway at the top, in their order.
    pub fn new(room: &RoomTiles, overheads: &[Overhead], scale: &Scale, tile: f64) -> Option<Self> {
        let rows_above = 1 + overheads.iter().map(|it| -it.window.y).max().unwrap_or(0);
        let walls: Vec<_> = (room.doorways.iter().filter(|it| it.side.is_wall()))
            .map(Doorway::mouth)
            .collect();
        let grid = Grid::from_fn(room.width, room.height + rows_above, |x, row| {
            let cell = Cell {
                x,
                y: row - rows_above,
            };
            if cell.y >= 0 {
                let is_mouth = walls.iter().any(|it| it.contains(cell));
                return if is_mouth {
                    Tile::Spikes
                } else {
                    room.at(x, cell.y)
                };
            }
            let over = overheads.iter().find(|it| it.window.contains(cell));
            over.map_or(Tile::Spikes, |it| (it.tile)(x, cell.y))
        });
        let mut spots_above = overheads.iter().map(|it| it.spot);
        let doors = room.doorways.iter().map(|&it| match it.side {
            Side::Top => Some((it, spots_above.next()?)),
            _ => Some((it, it.spot(scale)?)),
        });
        Some(Self {
            doors: doors.collect::<Option<_>>()?,
            geometry: Geometry::from_tiles(&grid, &Machines::default(), tile).ok()?,
            rows_above,
        })
    }

    /// A room with nothing but air above it.
    pub fn alone(room: &RoomTiles, scale: &Scale, tile: f64) -> Option<Self> {
        let rows = scale.highest_jump + scale.body_rows + 1;
        let over = |it: &Doorway| {
            Some(Overhead {
                window: TileRect::new(it.opening.columns(), -rows..0).grown(scale.gap, 0),
                tile: Box::new(|_, _| Tile::Empty),
                spot: it.spot(scale)?,
            })
        };
        let tops = room.doorways.iter().filter(|it| it.side == Side::Top);
        let overheads: Vec<_> = tops.map(over).collect::<Option<_>>()?;
        Self::new(room, &overheads, scale, tile)
    }
}

/// Why a room cannot be used.
#[derive(Clone, Copy, Debug)]
pub(super) enum Flaw {
    /// The doorway with this index is not joined to the first one in both directions.
    Door(usize),
    /// A character can get to this cell, and not back.
    DeadEnd(Cell),
    /// A character cannot go to this marked cell and come back.
    Marker(Cell),
}

/// What one character can do in one room. One of the doors is its *entrance*.
pub(super) struct RoomProof {
    map: Map,
    /// What to add to a position in the room, to get the one in `map`.
    offset: Vec2,
    /// The ledge of each door. It is `None` if a character cannot walk from there into the door.
    door_ledges: Vec<Option<usize>>,
    /// For each ledge, whether links lead there from the entrance, and from there to the entrance.
    is_reached: Vec<bool>,
    leads_back: Vec<bool>,
}

impl RoomProof {
    /// Every jump can be started in `slack` consecutive ticks.
    pub fn new(
        view: &RoomView,
        entrance: usize,
        profile: &MovementProfile,
        slack: u32,
    ) -> Option<Self> {
        let rules = Rules {
            slack,
            may_go_left: true,
            avoids_doubts: true,
        };
        let mut proof = Self {
            map: Map::new(&view.geometry, profile, rules).ok()?,
            offset: Vec2::new(0.0, f64::from(view.rows_above) * profile.tile()),
            door_ledges: Vec::new(),
            is_reached: Vec::new(),
            leads_back: Vec::new(),
        };
        proof.door_ledges = (view.doors.iter())
            .map(|&(doorway, spot)| proof.door_ledge(doorway, spot))
            .collect();
        let first = (*proof.door_ledges.get(entrance)?)?;
        let mut links = Links::new(&proof);
        (proof.leads_back, proof.is_reached) =
            (links.spread(first, true), links.spread(first, false));
        Some(proof)
    }

    /// Proves that every door leads to every other.
    pub fn of_whole_room(
        room: &RoomTiles,
        view: &RoomView,
        profile: &MovementProfile,
        slack: u32,
    ) -> Result<Self, Flaw> {
        if let Some(cell) = wedges::find(room, profile) {
            return Err(Flaw::DeadEnd(cell));
        }
        let proof = Self::new(view, 0, profile, slack).ok_or(Flaw::Door(0))?;
        let is_joined = |&door: &usize| {
            let Doorway { side, is_drop, .. } = room.doorways[door];
            proof.returns_from_door(door)
                && (proof.reaches_door(door) || (is_drop && side == Side::Top))
        };
        match (0..room.doorways.len()).find(|it| !is_joined(it)) {
            Some(door) => Err(Flaw::Door(door)),
            None => Ok(proof),
        }
    }

    /// Whether the entrance leads to the door with this index.
    pub fn reaches_door(&self, door: usize) -> bool {
        self.door_ledges[door].is_some_and(|it| self.is_reached[it])
    }

    /// Whether that door leads to the entrance.
    pub fn returns_from_door(&self, door: usize) -> bool {
        self.door_ledges[door].is_some_and(|it| self.leads_back[it])
    }

    /// Whether a character can go to stand in `cell`, and come back.
    pub fn can_visit(&self, cell: Cell) -> bool {
        (self.ledge_in(cell)).is_some_and(|it| self.is_reached[it] && self.leads_back[it])
    }

    /// A cell on a ledge of the room from which no links lead to the entrance.
    pub fn dead_end(&self) -> Option<Cell> {
        let ledges = (0..self.leads_back.len()).filter(|&it| self.is_dead_end(it));
        let feet = self.middle_of(ledges.max_by_key(|&it| self.is_reached[it])?);
        Some(Cell {
            x: self.map.profile().cell_of(feet.x),
            y: self.map.profile().cell_of(feet.y - 1.0),
        })
    }

    /// Whether `feet` are on such a ledge.
    pub fn is_on_dead_end(&self, feet: Vec2) -> bool {
        let ledge = (self.map.ledges).near(&self.map.space, feet + self.offset, 0, 0.5);
        ledge.is_some_and(|it| self.is_dead_end(it))
    }

    fn is_dead_end(&self, ledge: usize) -> bool {
        !self.leads_back[ledge] && self.is_in_room(ledge)
    }

    fn is_in_room(&self, ledge: usize) -> bool {
        self.middle_of(ledge).y > -1.0
    }

    fn middle_of(&self, ledge: usize) -> Vec2 {
        let ledge = self.map.ledge(ledge);
        ledge.feet(&self.map.space, ledge.middle(), 0) - self.offset
    }

    fn ledge_in(&self, cell: Cell) -> Option<usize> {
        let feet = self.map.profile().feet_in(cell) + self.offset;
        let ledge = self.map.ledges.near(&self.map.space, feet, 0, 0.5)?;
        (self.map.ledge(ledge).clamp(feet.x) == feet.x).then_some(ledge)
    }

    fn door_ledge(&self, doorway: Doorway, spot: Cell) -> Option<usize> {
        let (ledge, profile) = (self.ledge_in(spot)?, self.map.profile());
        let (mouth, here) = (
            doorway.mouth().in_pixels(profile.tile()),
            self.map.ledge(ledge),
        );
        // The mouth counts as a hazard, so the ledge ends a little before it.
        let distance = match doorway.side {
            Side::Left => here.left - mouth.max.x,
            Side::Right => mouth.min.x - here.right,
            Side::Top | Side::Bottom => 0.0,
        };
        (distance <= profile.body_size.x / 2.0 + 2.0 * profile.margin() + 1.0).then_some(ledge)
    }
}

/// Looks for as few links as it can, because each takes many simulated jumps.
struct Links<'p> {
    map: &'p Map,
    /// For each ledge, those that it may have a link to, and those that may have a link to it.
    targets: Vec<Vec<usize>>,
    sources: Vec<Vec<usize>>,
    /// For a ledge of the room above, the ledge of the door that leads to it. A high jump can pass
    /// that door's platform, and arriving anywhere in the next room is just as good.
    doors_below: Vec<Option<usize>>,
    is_linked: FxHashMap<(usize, usize), bool>,
}

impl<'p> Links<'p> {
    fn new(proof: &'p RoomProof) -> Self {
        let count = proof.map.ledges.all.len();
        let door_below = |ledge: usize| {
            let place = proof.middle_of(ledge);
            let doors = proof
                .door_ledges
                .iter()
                .flatten()
                .filter(|&&it| !proof.is_in_room(it));
            let distance = |&&it: &&usize| (proof.middle_of(it).x - place.x).abs() as i64;
            let door = *doors.min_by_key(distance)?;
            (door != ledge && place.y < proof.middle_of(door).y + 1.0).then_some(door)
        };
        let doors_below: Vec<_> = (0..count).map(door_below).collect();
        let (mut targets, mut sources) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        for from in (0..count).filter(|&it| doors_below[it].is_none()) {
            targets[from] = proof.map.neighbours(from);
            targets[from].iter().for_each(|&to| sources[to].push(from));
        }
        Self {
            map: &proof.map,
            targets,
            sources,
            doors_below,
            is_linked: FxHashMap::default(),
        }
    }

    /// For each ledge, whether links lead there from `first`, or with `is_backwards`, from there to
    /// `first`. The shortest jumps are tried first, as they fail the least.
    fn spread(&mut self, first: usize, is_backwards: bool) -> Vec<bool> {
        let mut is_found = vec![false; self.targets.len()];
        let mut open = BinaryHeap::from([Reverse((0, first, None))]);
        while let Some(Reverse((_, ledge, pair))) = open.pop() {
            let ledge = self.doors_below[ledge].unwrap_or(ledge);
            if is_found[ledge] || pair.is_some_and(|(from, to)| !self.has_link(from, to)) {
                continue;
            }
            is_found[ledge] = true;
            let others = if is_backwards {
                &self.sources
            } else {
                &self.targets
            };
            for &other in others[ledge].iter().filter(|&&it| !is_found[it]) {
                let (from, to) = if is_backwards {
                    (other, ledge)
                } else {
                    (ledge, other)
                };
                open.push(Reverse((self.effort(from, to), other, Some((from, to)))));
            }
        }
        is_found
    }

    fn has_link(&mut self, from: usize, to: usize) -> bool {
        let find = || self.map.link_between(from, to, None).is_some();
        *self.is_linked.entry((from, to)).or_insert_with(find)
    }

    fn effort(&self, from: usize, to: usize) -> u32 {
        let (here, there) = (self.map.ledge(from).bounds, self.map.ledge(to).bounds);
        let across = (there.min.x - here.max.x)
            .max(here.min.x - there.max.x)
            .max(0.0);
        let down = there.min.y - here.min.y;
        (across + if down > 0.0 { down / 2.0 } else { -down }) as u32
    }
}

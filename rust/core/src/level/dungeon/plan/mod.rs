//! Decides where the rooms are, and which doors join them.
//!
//! `outline` lists the rooms as a tree, with no positions. `placing` puts them on a grid of screens,
//! and `loops` adds doors between rooms that happen to touch. `doors` finds the place for one door.
//!
//! The items divide the dungeon into *regions*: region 0 needs nothing, region 1 the first item, and
//! so on. Each region hangs from the one before it, so the exit needs every item.

mod counts;
mod doors;
mod loops;
mod outline;
mod placing;

pub(super) use counts::RoleCounts;

use super::doorway::Doorway;
use super::kit::Kit;
use super::{DoorKind, ItemKind, RoomRole, Template, TileRect};
use crate::Error;
use crate::random::Random;
use outline::Outline;

/// Small plans are cheap, so the best of several is taken. This many rooms are drafted in all.
const DRAFTED_ROOMS: usize = 120;
const MAX_DRAFTS: usize = 8;
const MAX_FAILED_DRAFTS: usize = 12;

/// Where a room's tiles come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Generated,
    Template(usize),
    /// The gate that leads out of this stage.
    Gate(usize),
}

impl Source {
    pub fn template(self, kit: &Kit) -> Option<&Template> {
        match self {
            Self::Generated => None,
            Self::Template(index) => Some(&kit.templates[index]),
            Self::Gate(stage) => Some(&kit.gates[stage].template),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct PlannedRoom {
    pub rect: TileRect,
    pub role: RoomRole,
    pub region: usize,
    pub depth: usize,
    pub source: Source,
    /// The first leads towards the start.
    pub doorways: Vec<Doorway>,
    /// The index of the door that each doorway belongs to.
    pub doors: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PlannedDoor {
    pub rooms: [usize; 2],
    pub kind: DoorKind,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub rooms: Vec<PlannedRoom>,
    pub doors: Vec<PlannedDoor>,
    /// In the order in which they are found. A key has its index in the settings.
    pub items: Vec<(ItemKind, usize)>,
}

impl Plan {
    pub fn new(kit: &Kit, counts: &RoleCounts, random: &mut Random) -> Result<Self, Error> {
        let wanted = (DRAFTED_ROOMS / kit.settings.room_count as usize).clamp(1, MAX_DRAFTS);
        let (mut drafts, mut errors) = (Vec::new(), Vec::new());
        while drafts.len() < wanted && errors.len() < MAX_FAILED_DRAFTS {
            let outline = Outline::new(kit, counts, random);
            match placing::place(kit, &outline, random) {
                Ok(mut plan) => {
                    loops::add(&mut plan, kit, &outline, random);
                    drafts.push(plan);
                }
                Err(error) => errors.push(error),
            }
        }
        let Some(mut best) = drafts.into_iter().max_by_key(|it| it.score(kit)) else {
            return Err(errors.swap_remove(0));
        };
        let corner = best.bounds();
        for room in &mut best.rooms {
            room.rect = room.rect.shifted(-corner.x, -corner.y);
        }
        Ok(best)
    }

    pub fn bounds(&self) -> TileRect {
        let rects = self.rooms.iter().map(|it| it.rect);
        rects.reduce(TileRect::union).unwrap_or_default()
    }

    /// How many upgrades the player has found on first entering a region.
    pub fn stage_of(&self, region: usize) -> usize {
        stage_of(&self.items, region)
    }

    /// The half of a door that is in `room`, in that room's own cells.
    pub fn doorway(&self, room: usize, door: usize) -> Option<Doorway> {
        let room = &self.rooms[room];
        Some(room.doorways[room.doors.iter().position(|&it| it == door)?])
    }

    fn join(&mut self, rooms: [usize; 2], halves: [Doorway; 2], kind: DoorKind) {
        for (room, doorway) in rooms.into_iter().zip(halves) {
            self.rooms[room].doorways.push(doorway);
            self.rooms[room].doors.push(self.doors.len());
        }
        self.doors.push(PlannedDoor { rooms, kind });
    }

    /// A good plan has loops of every kind, and fills a rectangle that is a little wider than high.
    fn score(&self, kit: &Kit) -> i32 {
        let loops = &self.doors[self.rooms.len() - 1..];
        let has = |kind| i32::from(loops.iter().any(|it| it.kind == kind));
        let bounds = self.bounds();
        let (columns, rows) = (bounds.width / kit.screen.0, bounds.height / kit.screen.1);
        3 * loops.len().min(4) as i32
            + 3 * (has(DoorKind::Open) + has(DoorKind::Shortcut) + has(DoorKind::Drop))
            - columns.max(rows + 1)
    }
}

fn stage_of(items: &[(ItemKind, usize)], region: usize) -> usize {
    items[..region]
        .iter()
        .filter(|it| it.0 != ItemKind::Key)
        .count()
}

//! A whole map as one geometry, with a list of everything that the player can get to.

use super::{Mark, Subject};
use crate::level::exploration::Inventory;
use crate::level::{Explorer, Geometry, Rect, Vec2};

/// Who plays a map, and how.
#[derive(Clone, Debug, Default)]
pub struct MapRules {
    /// Each must be able to finish the map alone.
    pub characters: Vec<Explorer>,
    /// The id of the item that gives each of the characters' upgrades.
    pub upgrades: Vec<String>,
    /// Whether a player who dies goes back to the start, and keeps every item.
    pub respawns: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Its index among the targets is its bit in an inventory.
    Item,
    /// An item that nothing depends on.
    Collectible,
    Start,
    Exit,
    Door {
        to: Vec2,
        is_automatic: bool,
    },
    /// Every hazard, and the bottom of the map. It leads to the start.
    Death,
    Room,
}

/// Something that the player can get to.
#[derive(Clone, Debug)]
pub(super) struct Target {
    pub id: String,
    pub kind: Kind,
    pub room: usize,
    pub mark: Mark,
    pub keys: Inventory,
    pub needs: Inventory,
}

#[derive(Clone, Debug)]
pub(super) struct PlacedRoom {
    pub id: String,
    pub origin: Vec2,
    /// The feet of a player who stands in it are in one of these.
    pub areas: Vec<Rect>,
}

#[derive(Clone, Debug)]
pub(super) struct Lock {
    pub geometry: Geometry,
    pub keys: Inventory,
    pub appears: bool,
}

impl Lock {
    pub fn is_present(&self, held: Inventory) -> bool {
        (self.keys & !held == 0) == self.appears
    }
}

/// A map that is ready to be checked.
#[derive(Clone, Debug)]
pub struct GameMap {
    pub(super) rooms: Vec<PlacedRoom>,
    pub(super) geometry: Geometry,
    pub(super) locks: Vec<Lock>,
    /// The items come first, then the start, then the exit.
    pub(super) targets: Vec<Target>,
    pub(super) item_count: usize,
    pub(super) start: Vec2,
    /// Without an exit, the player must always be able to go back to the start.
    pub(super) has_exit: bool,
    pub(super) rules: MapRules,
}

impl GameMap {
    /// Where the origin of each room is in the map, after its id.
    pub fn origins(&self) -> impl Iterator<Item = (&str, Vec2)> {
        self.rooms.iter().map(|it| (it.id.as_str(), it.origin))
    }

    pub(super) fn start_target(&self) -> usize {
        self.item_count
    }

    pub(super) fn exit_target(&self) -> usize {
        self.item_count + 1
    }

    /// Where a player who gets to a target is put.
    pub(super) fn arrival_of(&self, target: usize) -> Option<Vec2> {
        match self.targets[target].kind {
            Kind::Door { to, .. } => Some(to),
            Kind::Start | Kind::Death => Some(self.start),
            _ => None,
        }
    }

    /// Whether touching a target does anything for a player who holds `held`.
    pub(super) fn is_open(&self, target: usize, held: Inventory) -> bool {
        let Target { kind, keys, .. } = self.targets[target];
        let is_taken = kind == Kind::Item && held >> target & 1 == 1;
        kind != Kind::Start && !is_taken && keys & !held == 0
    }

    /// The upgrades among `held`. Each has the bit of its index in the rules.
    pub(super) fn upgrades_in(&self, held: Inventory) -> usize {
        let names = self.names_of(held);
        let bits = self.rules.upgrades.iter().enumerate();
        bits.map(|(bit, id)| usize::from(names.contains(id)) << bit)
            .sum()
    }

    pub(super) fn names_of(&self, held: Inventory) -> Vec<String> {
        let items = (0..self.item_count).filter(|it| held >> it & 1 == 1);
        items.map(|it| self.targets[it].id.clone()).collect()
    }

    /// The index of the room that is nearest to `point`.
    pub(super) fn room_at(&self, point: Vec2) -> usize {
        let areas = (self.rooms.iter().enumerate())
            .flat_map(|(index, room)| room.areas.iter().map(move |it| (index, it)));
        let distances = areas.map(|(index, it)| (index, (it.nearest_to(point) - point).length()));
        distances
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(0, |it| it.0)
    }

    /// What a target is to the designer, unless it is only a way to get somewhere.
    pub(super) fn subject_of(&self, target: usize) -> Option<Subject> {
        match self.targets[target].kind {
            Kind::Item | Kind::Collectible => Some(Subject::Item),
            Kind::Exit if self.has_exit => Some(Subject::Exit),
            Kind::Room => Some(Subject::Room),
            _ => None,
        }
    }
}

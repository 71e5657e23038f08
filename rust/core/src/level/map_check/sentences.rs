//! Names places and inventories in the sentences of a report.

use super::{GameMap, Subject};
use crate::level::Vec2;
use crate::level::exploration::Inventory;

impl GameMap {
    /// For example `at (80, 96) in "hall"`. The position is that in the room's own scene.
    pub(super) fn describe(&self, point: Vec2) -> String {
        self.describe_in(self.room_at(point), point)
    }

    fn describe_in(&self, room: usize, point: Vec2) -> String {
        let room = &self.rooms[room];
        let Vec2 { x, y } = point - room.origin;
        format!(
            "at ({}, {}) in \"{}\"",
            x.round() as i64,
            y.round() as i64,
            room.id
        )
    }

    /// For example `the item "key" at (80, 96) in "hall"`.
    pub(super) fn describe_target(&self, index: usize) -> String {
        let target = &self.targets[index];
        let (id, place) = (
            &target.id,
            self.describe_in(target.room, target.mark.middle()),
        );
        match self.subject_of(index) {
            Some(Subject::Room) => format!("the room \"{id}\""),
            Some(Subject::Item) => format!("the item \"{id}\" {place}"),
            _ => format!("the exit {place}"),
        }
    }

    /// For example `"key" and "boots"`.
    pub(super) fn describe_items(&self, items: Inventory) -> String {
        let names: Vec<_> = self
            .names_of(items)
            .iter()
            .map(|it| format!("\"{it}\""))
            .collect();
        match names.split_last() {
            None => "no items".into(),
            Some((last, [])) => last.clone(),
            Some((last, others)) => format!("{} and {last}", others.join(", ")),
        }
    }

    /// For example "The player".
    pub(super) fn describe_character(&self, index: usize) -> String {
        match self.rules.characters.len() {
            1 => "The player".into(),
            _ => format!("Character {index}"),
        }
    }
}

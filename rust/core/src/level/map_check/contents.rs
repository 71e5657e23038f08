//! Joins a map file with what was read from the scenes that it names.

use std::collections::BTreeMap;

use super::file::ExitEntry;
use super::{
    GameMap, MapDoor, MapFile, MapGoal, MapLock, MapRoom, MapRules, Mark, RoomEntry, text_room,
};
use crate::Problem;
use crate::data::SourceOffset;
use crate::level::{Explorer, Geometry, Rect, Vec2};

/// What is in the scene or the rows of one room.
#[derive(Clone, Debug, Default)]
pub struct RoomContents {
    /// Its shapes, without those of its locks.
    pub geometry: Geometry,
    /// Its rectangle, if that is known.
    pub area: Option<Rect>,
    /// For each place that was found, its shape, and where the feet are of a player who is put there.
    pub marks: BTreeMap<String, (Mark, Vec2)>,
    /// The shapes of each lock that was found.
    pub locks: BTreeMap<String, Geometry>,
    /// Each after its path.
    pub collectibles: Vec<(String, Mark)>,
}

impl MapFile {
    /// The map. `scenes` has the contents of each room that has a scene, by the room's index.
    pub fn build(
        &self,
        mut scenes: BTreeMap<usize, RoomContents>,
        characters: Vec<Explorer>,
    ) -> Result<GameMap, Vec<Problem>> {
        let tile = characters.first().map_or(1.0, |it| it.with(0).tile());
        let (mut contents, mut problems) = (Vec::new(), Vec::new());
        for (index, room) in self.rooms.iter().enumerate() {
            let read = match &room.rows {
                Some(rows) => text_room::read(rows, &room.lock_places(), tile),
                None => Ok(scenes.remove(&index).unwrap_or_default()),
            };
            match read {
                Ok(read) => contents.push(read),
                Err(error) => problems.push(self.problem_in(room, error)),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        let mut finder = Finder {
            file: self,
            contents: &contents,
            problems,
        };
        let rooms: Vec<_> = self
            .rooms
            .iter()
            .enumerate()
            .map(|it| finder.room(it.0, it.1))
            .collect();
        if !finder.problems.is_empty() {
            return Err(finder.problems);
        }
        let rules = MapRules {
            characters,
            upgrades: self.upgrades.keys().cloned().collect(),
            respawns: self.respawn,
        };
        Ok(GameMap::new(&rooms, rules).map_err(|error| self.problem(error))?)
    }
}

/// Looks up the places that a file names, and notes those that are missing.
struct Finder<'f> {
    file: &'f MapFile,
    contents: &'f [RoomContents],
    problems: Vec<Problem>,
}

impl Finder<'_> {
    fn room(&mut self, index: usize, entry: &RoomEntry) -> MapRoom {
        let contents = &self.contents[index];
        let letter = |it: &str| {
            (entry.rows.is_some() && contents.marks.contains_key(it)).then(|| it.to_owned())
        };
        let start = entry.start.clone().or(letter("S"));
        let exit = entry.exit.clone().or(letter("E").map(|at| ExitEntry {
            at,
            ..ExitEntry::default()
        }));
        let mut room = MapRoom {
            id: entry.id.clone(),
            geometry: contents.geometry.clone(),
            position: entry
                .position
                .as_ref()
                .and_then(|it| Some(Vec2::new(*it.first()?, *it.get(1)?))),
            layer: entry.layer.clone(),
            area: contents.area,
            needs: entry.needs.clone(),
            start: start.map(|it| self.mark(index, &it, entry.offset).1),
            exit: exit.map(|ExitEntry { at, keys, needs }| MapGoal {
                id: "exit".into(),
                mark: self.mark(index, &at, entry.offset).0,
                keys,
                needs,
            }),
            ..MapRoom::default()
        };
        for item in &entry.items {
            room.items.push(MapGoal {
                id: item.id.clone(),
                mark: self.mark(index, &item.at, item.offset).0,
                keys: item.keys.clone(),
                needs: item.needs.clone(),
            });
        }
        room.items
            .extend(contents.collectibles.iter().map(|(path, mark)| MapGoal {
                id: format!("{}/{path}", entry.id),
                mark: *mark,
                keys: Vec::new(),
                needs: Vec::new(),
            }));
        for lock in &entry.locks {
            match contents.locks.get(&lock.at).cloned() {
                Some(geometry) => room.locks.push(MapLock {
                    geometry,
                    keys: lock.keys.clone(),
                    appears: lock.appears,
                }),
                None => self.miss(index, &lock.at, lock.offset),
            }
        }
        for door in &entry.doors {
            let to = self
                .file
                .rooms
                .iter()
                .position(|it| it.id == door.to)
                .unwrap_or(index);
            room.doors.push(MapDoor {
                id: door.at.clone(),
                mark: self.mark(index, &door.at, door.offset).0,
                to: (to, self.mark(to, &door.arrive, door.offset).1),
                keys: door.keys.clone(),
                is_automatic: !door.optional,
            });
        }
        room
    }

    fn mark(&mut self, room: usize, place: &str, at: SourceOffset) -> (Mark, Vec2) {
        self.contents[room]
            .marks
            .get(place)
            .copied()
            .unwrap_or_else(|| {
                self.miss(room, place, at);
                (Mark::at(Vec2::ZERO), Vec2::ZERO)
            })
    }

    fn miss(&mut self, room: usize, place: &str, at: SourceOffset) {
        let room = &self.file.rooms[room];
        let kind = if room.rows.is_some() {
            "letter"
        } else {
            "Node2D"
        };
        let message = format!("room \"{}\" has no {kind} \"{place}\"", room.id);
        self.problems.push(self.file.problem_at(at, message));
    }
}

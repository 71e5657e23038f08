//! Reads a map file, which lists the rooms of a map and names what is in them.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Problem;
use crate::data::{Format, Report, Source, SourceOffset};

static FORMAT: Format<MapFile> = Format::versioned("version", 1);

/// The JSON Schema of a map file.
pub(crate) fn map_schema() -> serde_json::Value {
    FORMAT.schema()
}

/// The rooms of a map, and who plays it. Paths are relative to this file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "Cripta map")]
pub struct MapFile {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema", default)]
    _schema: String,
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = 1))]
    _version: Option<u32>,
    /// The paths of MovementProfile resources. Each character must be able to finish the map alone.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub characters: Vec<String>,
    /// The path of the player's scene. It gives the collision mask, and the areas that detect the player.
    pub player: Option<String>,
    /// For the id of an item, the properties of the profile that it sets.
    #[serde(default)]
    pub upgrades: BTreeMap<String, BTreeMap<String, serde_json::Value>>,
    /// Whether a player who dies goes back to the start, and keeps every item.
    #[serde(default)]
    pub respawn: bool,
    /// The nodes that are items on which nothing depends. Each is a name, a path or a group, and may have * in it.
    #[serde(default)]
    pub collectibles: Vec<String>,
    /// The nodes that the player can ignore, in the same form.
    #[serde(default)]
    pub harmless: Vec<String>,
    /// The nodes that kill, in the same form.
    #[serde(default)]
    pub hazard: Vec<String>,
    /// The areas that can be climbed, in the same form.
    #[serde(default)]
    pub ladder: Vec<String>,
    /// The nodes that no script moves, in the same form.
    #[serde(default)]
    pub still: Vec<String>,
    /// One of them must have the start.
    #[schemars(length(min = 1, max = 1000))]
    pub rooms: Vec<RoomEntry>,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    at: SourceOffset,
    #[serde(skip)]
    source: Source,
}

/// One room. A place in it is the path of a node in its scene, or a letter in its rows.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "room")]
pub struct RoomEntry {
    /// What doors and findings call it.
    #[schemars(length(min = 1))]
    pub id: String,
    /// The path of its scene.
    pub scene: Option<String>,
    /// Its tiles as text, if it has no scene. S is the start, and E is the exit.
    pub(super) rows: Option<Vec<String>>,
    /// Its x and y among the other rooms of its layer, in pixels. Without this, only doors lead to it.
    #[schemars(length(min = 2, max = 2), inner(range(min = -1e7, max = 1e7)))]
    pub(super) position: Option<Vec<f64>>,
    /// Rooms of different layers never touch.
    #[serde(default)]
    pub(super) layer: String,
    /// The items that the player should have before standing in it.
    #[serde(default)]
    pub(super) needs: Vec<String>,
    /// The place where the game starts.
    pub(super) start: Option<String>,
    /// Where the game ends.
    pub(super) exit: Option<ExitEntry>,
    /// Its keys, upgrades, switches and collectibles.
    #[serde(default)]
    pub(super) items: Vec<ItemEntry>,
    /// What is there only until the player has some items.
    #[serde(default)]
    pub(super) locks: Vec<LockEntry>,
    /// What takes the player to another place.
    #[serde(default)]
    pub(super) doors: Vec<DoorEntry>,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub(super) offset: SourceOffset,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ExitEntry {
    /// Its place.
    pub at: String,
    /// It works only for a player who has all of these items.
    #[serde(default)]
    pub keys: Vec<String>,
    /// The items that the player should have before getting to it.
    #[serde(default)]
    pub needs: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "item")]
pub(super) struct ItemEntry {
    /// What keys, needs and upgrades call it.
    #[schemars(length(min = 1))]
    pub id: String,
    /// Its place.
    pub at: String,
    /// Only a player who has all of these items can take it.
    #[serde(default)]
    pub keys: Vec<String>,
    /// The items that the player should have before getting to it.
    #[serde(default)]
    pub needs: Vec<String>,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub offset: SourceOffset,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct LockEntry {
    /// Its place. Everything under that node is a part of it.
    pub at: String,
    /// It is gone when the player has all of these items.
    #[schemars(length(min = 1))]
    pub keys: Vec<String>,
    /// Whether it appears then instead, as a bridge does.
    #[serde(default)]
    pub appears: bool,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub offset: SourceOffset,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct DoorEntry {
    /// Its place.
    pub at: String,
    /// The id of the room that it leads to.
    pub to: String,
    /// The place in that room where the player's feet arrive.
    pub arrive: String,
    /// It works only for a player who has all of these items.
    #[serde(default)]
    pub keys: Vec<String>,
    /// Whether the player must press a button to use it, and so can walk past it.
    #[serde(default)]
    pub optional: bool,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub offset: SourceOffset,
}

impl MapFile {
    /// Reads a map file, but not the files that it names.
    pub fn read(source: &Source) -> Result<Self, Vec<Problem>> {
        let (mut file, mut report) = FORMAT.open(source)?;
        file.check_names(&mut report);
        file.source = source.clone();
        report.finish(file)
    }

    /// A problem in the file as a whole.
    pub fn problem(&self, message: impl ToString) -> Problem {
        self.problem_at(self.at, message.to_string())
    }

    /// A problem in one of its rooms.
    pub fn problem_in(&self, room: &RoomEntry, message: impl std::fmt::Display) -> Problem {
        self.problem_at(room.offset, format!("room \"{}\": {message}", room.id))
    }

    pub(super) fn problem_at(&self, at: SourceOffset, message: String) -> Problem {
        self.source.problem_at(at, message)
    }

    /// The places that the player touches or arrives at in a room.
    pub fn marks_in<'f>(&'f self, room: &'f RoomEntry) -> BTreeSet<&'f str> {
        let doors = self.rooms.iter().flat_map(|it| &it.doors);
        let arrivals = doors.filter(|it| it.to == room.id).map(|it| &it.arrive);
        let own = (room.start.iter().chain(room.exit.iter().map(|it| &it.at)))
            .chain(room.items.iter().map(|it| &it.at))
            .chain(room.doors.iter().map(|it| &it.at));
        own.chain(arrivals).map(String::as_str).collect()
    }

    fn check_names(&self, report: &mut Report) {
        let (mut rooms, mut items) = (BTreeSet::new(), BTreeSet::new());
        for room in &self.rooms {
            let id = &room.id;
            if !rooms.insert(id.as_str()) {
                report.add(room.offset, "id", format!("two rooms have the id \"{id}\""));
            }
            if room.scene.is_some() == room.rows.is_some() {
                report.add(
                    room.offset,
                    "id",
                    format!("room \"{id}\": it must have either a scene or rows"),
                );
            }
            for ItemEntry { id, offset, .. } in
                room.items.iter().filter(|it| !items.insert(it.id.as_str()))
            {
                report.add(*offset, "id", format!("two items have the id \"{id}\""));
            }
        }
        let mut find = |kind, known: &BTreeSet<&str>, at, key, names: &[String]| {
            for name in names.iter().filter(|it| !known.contains(it.as_str())) {
                let hint = report.suggest(name, known.iter().copied());
                report.add(at, key, format!("{key}: unknown {kind} \"{name}\"{hint}"));
            }
        };
        find(
            "item",
            &items,
            self.at,
            "upgrades",
            &Vec::from_iter(self.upgrades.keys().cloned()),
        );
        for room in &self.rooms {
            find("item", &items, room.offset, "needs", &room.needs);
            if let Some(exit) = &room.exit {
                find(
                    "item",
                    &items,
                    room.offset,
                    "exit",
                    &[&exit.keys[..], &exit.needs].concat(),
                );
            }
            for item in &room.items {
                find("item", &items, item.offset, "keys", &item.keys);
                find("item", &items, item.offset, "needs", &item.needs);
            }
            for lock in &room.locks {
                find("item", &items, lock.offset, "keys", &lock.keys);
            }
            for door in &room.doors {
                find("item", &items, door.offset, "keys", &door.keys);
                find(
                    "room",
                    &rooms,
                    door.offset,
                    "to",
                    std::slice::from_ref(&door.to),
                );
            }
        }
    }
}

impl RoomEntry {
    /// The places of its locks.
    pub fn lock_places(&self) -> Vec<&str> {
        self.locks.iter().map(|it| it.at.as_str()).collect()
    }
}

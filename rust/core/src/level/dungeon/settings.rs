//! What a dungeon should be like, and the checks that refuse impossible settings at once.

use std::sync::atomic::AtomicBool;

use super::{Dungeon, DungeonAssembly, Explorer, RoomRole, Style, Template};
use crate::Error;
use crate::error::{not_empty, within};

const MAX_ROOMS: i64 = 1000;
const MAX_KEYS: usize = 32;
const MAX_TEMPLATES: usize = 500;
/// In screens.
const MAX_ROOM_SIDE: i32 = 4;
/// In tiles.
pub(super) const MAX_SCREEN_SIDE: i32 = 128;
/// The ids of shortcuts begin with this.
pub(super) const SHORTCUT: &str = "shortcut_";

/// What to generate.
#[derive(Clone, Debug, PartialEq)]
pub struct DungeonSettings {
    /// Each of them must be able to finish it alone, and none may pass a gate early.
    pub characters: Vec<Explorer>,
    /// The number of rooms.
    pub room_count: i64,
    /// The ids of the keys.
    pub keys: Vec<String>,
    /// The ids of the upgrades, in the order that the characters have them.
    pub upgrades: Vec<String>,
    /// How many rooms have a role. A role that is not here gets a number that suits `room_count`.
    pub roles: Vec<(RoomRole, i64)>,
    /// Rooms that the player must cross on the way to the exit, in this order.
    pub role_order: Vec<RoomRole>,
    /// The columns and rows of the smallest room. With `None`, they suit the characters or the
    /// templates.
    pub screen_size: Option<(i32, i32)>,
    /// The sizes of generated rooms, in screens, and how likely each is.
    pub room_sizes: Vec<((i32, i32), f64)>,
    /// How likely each style is. One that is not here has the weight 1.
    pub styles: Vec<(Style, f64)>,
    /// Rooms that the designer has made.
    pub templates: Vec<Template>,
    /// The share of the rooms that come from templates, if there are any.
    pub template_share: f64,
    /// The chance that two rooms which touch get a door that they do not need.
    pub loop_chance: f64,
    /// Whether such a door may be one that opens only from its far side.
    pub shortcuts: bool,
    /// Whether it may be a one-way drop.
    pub drops: bool,
    /// From 0 to 1.
    pub difficulty: f64,
    /// Scales the number of enemies.
    pub enemy_density: f64,
}

impl Default for DungeonSettings {
    fn default() -> Self {
        Self {
            characters: vec![Explorer::default()],
            room_count: 20,
            keys: Vec::new(),
            upgrades: Vec::new(),
            roles: Vec::new(),
            role_order: Vec::new(),
            screen_size: None,
            room_sizes: vec![
                ((1, 1), 5.0),
                ((2, 1), 3.0),
                ((1, 2), 2.0),
                ((2, 2), 0.7),
                ((3, 1), 0.4),
                ((1, 3), 0.3),
            ],
            styles: Vec::new(),
            templates: Vec::new(),
            template_share: 0.5,
            loop_chance: 0.6,
            shortcuts: true,
            drops: true,
            difficulty: 0.5,
            enemy_density: 1.0,
        }
    }
}

impl DungeonSettings {
    /// Raised by any change to the dungeon that a seed gives.
    pub const VERSION: i64 = 1;

    /// The most characters that a dungeon can be proven for.
    pub const MAX_CHARACTERS: usize = 8;

    /// The dungeon for `seed`.
    pub fn generate(&self, seed: i64) -> Result<Dungeon, Error> {
        self.start(seed)?.finish(&AtomicBool::new(false))
    }

    /// Checks the settings, and starts the dungeon for `seed`. Its steps give the same dungeon as
    /// [`Self::generate`].
    pub fn start(&self, seed: i64) -> Result<DungeonAssembly, Error> {
        within("room_count", self.room_count, 2, MAX_ROOMS)?;
        within("difficulty", self.difficulty, 0.0, 1.0)?;
        within("enemy_density", self.enemy_density, 0.0, 10.0)?;
        within("template_share", self.template_share, 0.0, 1.0)?;
        within("loop_chance", self.loop_chance, 0.0, 1.0)?;
        let templates = self.templates.len();
        within("the number of templates", templates, 0, MAX_TEMPLATES)?;
        self.check_items()?;
        self.check_characters()?;
        self.check_weights()?;
        self.check_roles()?;
        DungeonAssembly::new(self.clone(), seed)
    }

    pub(super) fn item_count(&self) -> usize {
        self.keys.len() + self.upgrades.len()
    }

    fn check_items(&self) -> Result<(), Error> {
        within("the number of keys", self.keys.len(), 0, MAX_KEYS)?;
        let ids: Vec<_> = self.keys.iter().chain(&self.upgrades).collect();
        for (index, &id) in ids.iter().enumerate() {
            not_empty("the id of a key or an upgrade", id)?;
            let fault = if ids[..index].contains(&id) {
                "is used twice in keys and upgrades".into()
            } else if id.starts_with(SHORTCUT) {
                format!("begins with \"{SHORTCUT}\", which is kept for shortcuts")
            } else {
                continue;
            };
            return Err(Error::Impossible(format!("the id \"{id}\" {fault}")));
        }
        Ok(())
    }

    fn check_characters(&self) -> Result<(), Error> {
        let count = self.characters.len();
        within("the number of characters", count, 1, Self::MAX_CHARACTERS)?;
        let tile_size = self.characters[0].with(0).tile_size;
        for character in &self.characters {
            let count = self.upgrades.len();
            within(
                "a character's upgrades",
                character.upgrade_count(),
                count,
                count,
            )?;
            let mut sizes = (0..1 << count).map(|set| character.with(set).tile_size);
            if let Some(other) = sizes.find(|&it| it != tile_size) {
                let expected = format!("{tile_size} for every character, with every upgrade");
                return Err(Error::invalid("tile_size", expected, other));
            }
        }
        Ok(())
    }

    fn check_weights(&self) -> Result<(), Error> {
        for &((width, height), weight) in &self.room_sizes {
            within("a width in room_sizes", width, 1, MAX_ROOM_SIDE)?;
            within("a height in room_sizes", height, 1, MAX_ROOM_SIDE)?;
            within("a weight in room_sizes", weight, 0.0, 1e6)?;
        }
        for &(_, weight) in &self.styles {
            within("a weight in styles", weight, 0.0, 1e6)?;
        }
        for template in &self.templates {
            let name = format!("the weight of {}", template.name);
            within(&name, template.weight, 1e-6, 1e6)?;
        }
        let needs_one = |name| Error::Impossible(format!("{name} needs a weight above 0"));
        if self.room_sizes.iter().all(|it| it.1 == 0.0) {
            return Err(needs_one("room_sizes"));
        }
        match Style::ALL.iter().any(|&it| self.style_weight(it) > 0.0) {
            true => Ok(()),
            false => Err(needs_one("styles")),
        }
    }

    pub(super) fn style_weight(&self, style: Style) -> f64 {
        let given = self.styles.iter().find(|it| it.0 == style);
        given.map_or(1.0, |it| it.1)
    }

    fn check_roles(&self) -> Result<(), Error> {
        within(
            "the length of role_order",
            self.role_order.len(),
            0,
            MAX_ROOMS as usize,
        )?;
        let of_templates = || self.templates.iter().flat_map(|it| &it.roles);
        for role in self.roles.iter().map(|it| &it.0).chain(&self.role_order) {
            if matches!(role, RoomRole::Custom(_)) && !of_templates().any(|it| it == role) {
                let built_in = RoomRole::BUILT_IN;
                let known = built_in.iter().chain(of_templates()).map(RoomRole::name);
                return Err(Error::unknown("role", role.name(), known));
            }
        }
        for (role, count) in &self.roles {
            let name = role.name();
            if let Some(reason) = role.counted_by() {
                let message = format!("roles cannot set the number of {name} rooms: {reason}");
                return Err(Error::Impossible(message));
            }
            let in_order = self.role_order.iter().filter(|&it| it == role).count() as i64;
            within(&format!("roles[\"{name}\"]"), *count, 0, MAX_ROOMS)?;
            if *count < in_order {
                let expected = format!("at least {in_order}, as role_order has that many");
                return Err(Error::invalid(
                    &format!("roles[\"{name}\"]"),
                    expected,
                    count,
                ));
            }
        }
        let is_fixed = |it: &&RoomRole| {
            **it == RoomRole::Secret || (it.counted_by().is_some() && **it != RoomRole::Fight)
        };
        match self.role_order.iter().find(is_fixed) {
            Some(role) => Err(Error::Impossible(format!(
                "role_order cannot have \"{}\", because the generator decides where that room is",
                role.name()
            ))),
            None => Ok(()),
        }
    }
}

//! Defines `DungeonGenerator`, which holds the settings of a dungeon and generates it.

use cripta_core::{DungeonSettings, within};
use cripta_support::boundary::lock::unlocked;
use cripta_support::report::OrLog;
use cripta_support::signals::{Signals, free_after_call};
use cripta_support::text::ToText;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use parking_lot::Mutex;

use super::dungeon_job::DungeonJob;
use super::dungeon_layout::DungeonLayout;
use super::dungeon_template::DungeonTemplate;
use super::request::{Request, movements};
use crate::containers::{OpenArray, OpenDictionary};
use crate::level::level_generator::is_editor;
use crate::level::movement_profile::MovementProfile;
use crate::level::upgrades::Upgrades;

/// Generates side-view dungeons of connected rooms, with keys and ability gates, that your character
/// is able to explore.
///
/// Describe the character in `movement`, and call `generate` with a seed. Before it returns a dungeon,
/// the generator proves that the player can finish it and cannot get stuck, and that nobody gets past
/// a locked door or a gate early. Show the dungeon with a `DungeonView` node.
///
/// The same seed, settings and `VERSION` always give the same dungeon.
///
/// ```gdscript
/// var generator := DungeonGenerator.new()
/// generator.keys = ["red"]
/// generator.upgrades = {"wings": {"air_jumps": 1}}
/// print(generator.generate(7).to_text([]))
/// ```
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct DungeonGenerator {
    /// How the character moves before it has any upgrade. If it is empty, the values of Godot's
    /// `CharacterBody2D` script template are used.
    #[export]
    #[var(get, set)]
    movement: PhantomVar<Option<Gd<MovementProfile>>>,
    /// Further characters that the player can be. Each of them can finish the dungeon alone, and none
    /// gets past a gate early. They must have the same `MovementProfile.tile_size`.
    #[export]
    #[var(set)]
    pub(super) other_movements: OpenArray<Option<Gd<MovementProfile>>>,
    /// The number of rooms, from 2 to 1,000.
    #[export(range = (2.0, 200.0, 1.0, or_greater))]
    #[init(val = DungeonSettings::default().room_count)]
    pub(super) room_count: i64,
    /// The ids of the keys, in the order in which they are found. Each has a locked door on the way to
    /// the exit, and may have more.
    #[export]
    #[var(set)]
    pub(super) keys: OpenArray<GString>,
    /// For each id, the properties of `MovementProfile` that this upgrade sets, such as
    /// `{"boots": {"jump_speed": 600}}`. Each upgrade gets a gate: a room on the way to the exit that
    /// cannot be crossed without it.
    #[export]
    #[var(set)]
    pub(super) upgrades: OpenDictionary,
    /// How many rooms have each role, such as `{"treasure": 3, "shop": 0}`. The roles are "treasure",
    /// "challenge", "shop", "rest", "secret" and those that your templates name. A role that you leave
    /// out gets a number that suits `room_count`. The rooms that are left are fights.
    #[export_group(name = "Layout")]
    #[export]
    #[var(set)]
    pub(super) roles: OpenDictionary,
    /// Roles of rooms that the player must cross on the way to the exit, in this order.
    #[export]
    #[var(set)]
    pub(super) role_order: OpenArray<GString>,
    /// The chance that two rooms which touch get an extra door, which makes a loop.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = DungeonSettings::default().loop_chance)]
    pub(super) loop_chance: f64,
    /// Whether an extra door may be a shortcut, which opens only from its far side.
    #[export]
    #[init(val = DungeonSettings::default().shortcuts)]
    pub(super) shortcuts: bool,
    /// Whether an extra door may be a one-way drop.
    #[export]
    #[init(val = DungeonSettings::default().drops)]
    pub(super) drops: bool,
    /// The size of the smallest room, in tiles. Every room is a whole number of these screens. With
    /// (0, 0), it suits the character, or the smallest of `templates`.
    #[export_group(name = "Rooms")]
    #[export(range = (0.0, 128.0, 1.0, suffix = "tiles"))]
    pub(super) screen_size: Vector2i,
    /// How likely each size of a generated room is, in screens, such as
    /// `{Vector2i(1, 1): 3, Vector2i(1, 2): 1}`. If it is empty, the sizes are mixed.
    #[export]
    #[var(set)]
    pub(super) room_sizes: OpenDictionary,
    /// How likely each style of a generated room is, such as `{"cavern": 5, "hall": 0}`. A style that
    /// you leave out has the weight 1. They are "hall", "chapel", "cavern", "terraces", "galleries",
    /// "shaft", "ring", "catacomb", "pillars", "bridge" and "islands".
    #[export]
    #[var(set)]
    pub(super) styles: OpenDictionary,
    /// Rooms that you have made yourself.
    #[export]
    #[var(set)]
    pub(super) templates: OpenArray<Option<Gd<DungeonTemplate>>>,
    /// About this share of the rooms come from `templates`, if there are any. With 1, only gates are
    /// generated.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = DungeonSettings::default().template_share)]
    pub(super) template_share: f64,
    /// From 0 (easy) to 1 (hard). A harder dungeon has wider gaps, more spikes, and more and stronger
    /// enemies.
    #[export_group(name = "Play")]
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = DungeonSettings::default().difficulty)]
    pub(super) difficulty: f64,
    /// Multiplies the number of enemies. With 0 there are none.
    #[export(range = (0.0, 10.0, 0.01))]
    #[init(val = DungeonSettings::default().enemy_density)]
    pub(super) enemy_density: f64,
    /// The reason why the last call of `generate` returned `null`.
    #[var(no_set)]
    error: GString,
    /// Made when it is first asked for; see `on_validate_property`.
    pub(super) profile: Mutex<Option<Gd<MovementProfile>>>,
    base: Base<Resource>,
}

#[godot_api]
impl IResource for DungeonGenerator {
    // The engine reads each stored property of a new instance, and warns if one is an object.
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "movement" && self.profile.lock().is_none() && !is_editor() {
            property.usage = PropertyUsageFlags::NONE;
        }
    }
}

#[godot_api]
impl DungeonGenerator {
    /// The version of the generator. It rises whenever an update of the addon changes the dungeon
    /// that a seed gives. If you save a seed, save this number with it.
    #[constant]
    const VERSION: i64 = DungeonSettings::VERSION;

    /// Emitted when `generate` has made a dungeon.
    #[signal]
    fn generated(layout: Gd<DungeonLayout>);
    /// Emitted when `generate` could not make a dungeon.
    #[signal]
    fn failed(reason: GString);

    /// Returns the dungeon for `seed`. If no dungeon can be made, it returns `null`, and `error` says
    /// why.
    #[func(gd_self)]
    fn generate(mut this: Gd<Self>, seed: i64) -> Option<Gd<DungeonLayout>> {
        let layout = Request::of(&this).and_then(|Request { settings, scenes }| {
            let dungeon = unlocked(|| settings.generate(seed))?;
            Ok(DungeonLayout::generated(seed, dungeon, &scenes))
        });
        let error = layout.as_ref().err().map(ToString::to_string);
        let error = GString::from(&error.unwrap_or_default());
        let mut signals = Signals::default();
        match &layout {
            Ok(layout) => signals.add(&this, "generated", vslice![*layout]),
            Err(_) => signals.add(&this, "failed", vslice![error]),
        }
        this.bind_mut().error = error;
        signals.emit();
        layout.ok()
    }

    /// Starts to generate a dungeon in the background, and returns the job. The job uses a copy of
    /// the current settings.
    ///
    /// Keep the job in a variable, or connect to or await `DungeonJob.finished`. Otherwise the job is
    /// cancelled.
    #[func(gd_self)]
    fn generate_async(this: Gd<Self>, seed: i64) -> Gd<DungeonJob> {
        DungeonJob::start(Request::of(&this), seed)
    }

    /// Returns a new profile: `movement` with the upgrades whose ids are in `held`. Other ids are
    /// ignored. With a `character` of 1 it upgrades the first of `other_movements` instead, and so on.
    /// It returns `null` if there is no such character, or if `upgrades` has a mistake.
    #[func]
    fn movement_with(
        &self,
        held: AnyArray,
        #[opt(default = 0)] character: i64,
    ) -> Option<Gd<MovementProfile>> {
        let held: Vec<_> = held.iter_shared().map(|it| it.to_text()).collect();
        let profile = movements(self).and_then(|all| {
            let index = within("character", character, 0, all.len() as i64 - 1)?;
            Upgrades::read(&self.upgrades)?.applied(all[index as usize], &held)
        });
        (profile.or_log("DungeonGenerator.movement_with")).map(|it| MovementProfile::from_core(&it))
    }

    #[func]
    fn get_movement(&self) -> Option<Gd<MovementProfile>> {
        let mut profile = self.profile.lock();
        if profile.is_none() && !is_editor() {
            *profile = Some(MovementProfile::new_gd());
        }
        profile.clone()
    }

    #[func]
    fn set_movement(&mut self, movement: Option<Gd<MovementProfile>>) {
        free_after_call(&*self.profile.lock());
        *self.profile.lock() = movement;
    }

    #[func]
    fn set_other_movements(&mut self, movements: OpenArray<Option<Gd<MovementProfile>>>) {
        self.other_movements.assign(movements);
    }

    #[func]
    fn set_keys(&mut self, keys: OpenArray<GString>) {
        self.keys.assign(keys);
    }

    #[func]
    fn set_upgrades(&mut self, upgrades: OpenDictionary) {
        self.upgrades.assign(upgrades);
    }

    #[func]
    fn set_roles(&mut self, roles: OpenDictionary) {
        self.roles.assign(roles);
    }

    #[func]
    fn set_role_order(&mut self, roles: OpenArray<GString>) {
        self.role_order.assign(roles);
    }

    #[func]
    fn set_room_sizes(&mut self, sizes: OpenDictionary) {
        self.room_sizes.assign(sizes);
    }

    #[func]
    fn set_styles(&mut self, styles: OpenDictionary) {
        self.styles.assign(styles);
    }

    #[func]
    fn set_templates(&mut self, templates: OpenArray<Option<Gd<DungeonTemplate>>>) {
        self.templates.assign(templates);
    }
}

//! Defines `LevelGenerator`, which generates levels and checks them.

use std::sync::Arc;

use cripta_core::{Grid, LevelSettings, Theme};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::cell;
use cripta_support::report::joined;
use cripta_support::signals::{Signals, free_after_call};
use cripta_support::text::ToText;
use godot::classes::Engine;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use parking_lot::Mutex;

use super::level_job::LevelJob;
use super::level_layout::LevelLayout;
use super::movement_profile::MovementProfile;
use crate::files::read_source;

/// Generates side-view platform levels that your character is able to finish.
///
/// Describe the character in `movement`, and call `generate` with a seed. Before it returns a
/// level, the generator simulates the character's jumps to prove that the exit can be reached. Show
/// the level with a `LevelView` node, or with `LevelLayout.paint`.
///
/// The same seed, settings and `VERSION` always give the same level.
///
/// ```gdscript
/// var layout := LevelGenerator.new().generate(7)
/// print(layout.to_text())
/// ```
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct LevelGenerator {
    /// How the character moves. Every level is made so that this character can finish it. If it is
    /// empty, the values of Godot's `CharacterBody2D` script template are used.
    #[export]
    #[var(get, set)]
    movement: PhantomVar<Option<Gd<MovementProfile>>>,
    /// The path of a theme, a JSON file that chooses which kinds of obstacle appear. If it is
    /// empty, all kinds appear except moving platforms, crumbling floors and timed traps.
    #[export(file = "*.json")]
    theme: GString,
    /// The width of the level, in tiles.
    #[export_group(name = "Size")]
    #[export(range = (20.0, 1000.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = LevelSettings::default().length)]
    length: i64,
    /// The height of the level, in tiles.
    #[export(range = (8.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = LevelSettings::default().height)]
    height: i64,
    /// From 0 (easy) to 1 (hard). A harder level has more and wider gaps, less room to land, and
    /// more and stronger enemies.
    #[export_group(name = "Play")]
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = LevelSettings::default().difficulty)]
    difficulty: f64,
    /// Multiplies the number of enemies. With 0 there are none.
    #[export(range = (0.0, 10.0, 0.01))]
    #[init(val = LevelSettings::default().enemy_density)]
    enemy_density: f64,
    /// How many tiles your game lets the player go back to the left, from the furthest point
    /// reached. Use −1 if there is no limit. With a limit, the level never needs a step to the
    /// left.
    #[export(range = (-1.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = -1)]
    backtrack_tiles: i64,
    /// If this is on, the character can also get back to the start from everywhere in the level. It
    /// cannot be combined with `backtrack_tiles`.
    #[export]
    both_directions: bool,
    /// The number of columns at the end of the level that stay flat and empty, for example for a
    /// boss fight.
    #[export(range = (0.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    arena_tiles: i64,
    /// The reason why the last call of `generate` returned `null`.
    #[var(no_set)]
    error: GString,
    /// Made when it is first asked for; see `on_validate_property`.
    profile: Mutex<Option<Gd<MovementProfile>>>,
    base: Base<Resource>,
}

#[godot_api]
impl IResource for LevelGenerator {
    // The engine reads each stored property of a new instance, and warns if one is an object.
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "movement" && self.profile.lock().is_none() && !is_editor() {
            property.usage = PropertyUsageFlags::NONE;
        }
    }
}

pub(super) fn is_editor() -> bool {
    Engine::singleton().is_editor_hint()
}

#[godot_api]
impl LevelGenerator {
    /// The version of the generator. It rises whenever an update of the addon changes the level
    /// that a seed gives. If you save a seed, save this number with it.
    #[constant]
    const VERSION: i64 = LevelSettings::VERSION;

    /// Emitted when `generate` has made a level.
    #[signal]
    fn generated(layout: Gd<LevelLayout>);
    /// Emitted when `generate` could not make a level.
    #[signal]
    fn failed(reason: GString);

    /// Returns the level for `seed`. If no level can be made, it returns `null`, and `error` says
    /// why.
    #[func(gd_self)]
    fn generate(mut this: Gd<Self>, seed: i64) -> Option<Gd<LevelLayout>> {
        let settings = this.bind().themed_settings();
        let layout = unlocked(|| settings?.generate(seed).map_err(|error| error.to_string()));
        let layout = layout.map(|layout| LevelLayout::generated(seed, layout));
        let error = GString::from(layout.as_ref().err().map_or("", String::as_str));
        let mut signals = Signals::default();
        match &layout {
            Ok(layout) => signals.add(&this, "generated", vslice![*layout]),
            Err(_) => signals.add(&this, "failed", vslice![error]),
        }
        this.bind_mut().error = error;
        signals.emit();
        layout.ok()
    }

    /// Starts to generate a level in the background, and returns the job. The job uses a copy of
    /// the current settings.
    ///
    /// Keep the job in a variable, or connect to or await `LevelJob.finished`. Otherwise the job is
    /// cancelled.
    #[func]
    fn generate_async(&self, seed: i64) -> Gd<LevelJob> {
        LevelJob::start(self.themed_settings(), seed)
    }

    /// Tests whether the character in `movement` can finish a level that is written as text. It
    /// respects `backtrack_tiles`. Any way to the exit counts, even one that needs perfect timing.
    ///
    /// The result has the keys `completable`, `furthest` (the exit, or the cell nearest to it where
    /// the character can stand) and `error` (empty, unless the test could not give an answer).
    #[func(gd_self)]
    fn check(this: Gd<Self>, text: GString) -> VarDictionary {
        let settings = this.bind().settings();
        let verdict = unlocked(|| settings.check(&Grid::parse(&text.to_text())?));
        vdict! {
            "completable" => verdict.as_ref().is_ok_and(|it| it.is_completable),
            "furthest" => verdict.as_ref().map_or(Vector2i::new(-1, -1), |it| cell(it.furthest)),
            "error" => verdict.err().map(|error| error.to_string()).unwrap_or_default(),
        }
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
}

impl LevelGenerator {
    fn themed_settings(&self) -> Result<LevelSettings, String> {
        let mut settings = self.settings();
        if !self.theme.is_empty() {
            let theme = read_source(&self.theme)
                .map_err(Vec::from)
                .and_then(|source| Theme::read(&source));
            settings.theme =
                Arc::new(theme.map_err(|problems| format!("theme: {}", joined(problems)))?);
        }
        Ok(settings)
    }

    fn settings(&self) -> LevelSettings {
        LevelSettings {
            movement: MovementProfile::or_stock(self.profile.lock().as_ref()),
            theme: Arc::default(),
            backtrack_tiles: self.backtrack_tiles,
            length: self.length,
            height: self.height,
            difficulty: self.difficulty,
            enemy_density: self.enemy_density,
            both_directions: self.both_directions,
            arena_tiles: self.arena_tiles,
        }
    }
}

use std::sync::Arc;

use cripta_core::{Grid, LevelSettings, Theme};
use godot::classes::Engine;
use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use parking_lot::Mutex;

use super::level_job::LevelJob;
use super::level_layout::LevelLayout;
use super::movement_profile::MovementProfile;
use crate::boundary::lock::unlocked;
use crate::convert::cell;
use crate::files::read_source;
use crate::report::joined;
use crate::signals::Signals;

/// Makes side-view levels from a seed, each proven completable for one character.
///
/// The same seed, settings and `VERSION` give the same level. Show it with `LevelLayout.paint`.
///
/// ```gdscript
/// var layout := LevelGenerator.new().generate(7)
/// print(layout.to_text())
/// ```
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct LevelGenerator {
    /// Who must be able to finish the level; Godot's stock character if left empty.
    #[export]
    #[var(get, set)]
    movement: PhantomVar<Option<Gd<MovementProfile>>>,
    /// The path of a theme file; every static family if left empty.
    #[export(file = "*.json")]
    theme: GString,
    /// The number of columns.
    #[export_group(name = "Size")]
    #[export(range = (20.0, 1000.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = LevelSettings::default().length)]
    length: i64,
    /// The number of rows.
    #[export(range = (8.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = LevelSettings::default().height)]
    height: i64,
    /// Widens gaps, and brings more and higher enemies.
    #[export_group(name = "Play")]
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = LevelSettings::default().difficulty)]
    difficulty: f64,
    /// Scales the number of enemies.
    #[export(range = (0.0, 10.0, 0.01))]
    #[init(val = LevelSettings::default().enemy_density)]
    enemy_density: f64,
    /// How far the player may go back; −1 for no limit.
    #[export(range = (-1.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = -1)]
    backtrack_tiles: i64,
    /// The columns at the end that are left flat and empty, for a boss.
    #[export(range = (0.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    arena_tiles: i64,
    /// Why the last `generate` gave `null`.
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

fn is_editor() -> bool {
    Engine::singleton().is_editor_hint()
}

#[godot_api]
impl LevelGenerator {
    /// Raised by any change to the level that a seed gives.
    #[constant]
    const VERSION: i64 = LevelSettings::VERSION;

    /// A level was made.
    #[signal]
    fn generated(layout: Gd<LevelLayout>);
    /// No level could be made.
    #[signal]
    fn failed(reason: GString);

    /// The level for `seed`, or `null` with the cause in `error`.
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

    /// Generates on another thread, from a copy of the settings as they are now. Keep the job, or
    /// connect to or await its `finished`: otherwise it is cancelled.
    #[func]
    fn generate_async(&self, seed: i64) -> Gd<LevelJob> {
        LevelJob::start(self.themed_settings(), seed)
    }

    /// Whether `movement` can finish a level's text at all, within `backtrack_tiles`: `completable`,
    /// the cell `furthest`, and an `error` if the question could not be answered.
    #[func(gd_self)]
    fn check(this: Gd<Self>, text: GString) -> VarDictionary {
        let settings = this.bind().settings();
        let verdict = unlocked(|| settings.check(&Grid::parse(&text.to_string())?));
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
            arena_tiles: self.arena_tiles,
        }
    }
}

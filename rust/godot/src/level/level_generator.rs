use cripta_core::LevelSettings;
use godot::classes::Engine;
use godot::prelude::*;

use super::level_layout::LevelLayout;
use super::movement_profile::MovementProfile;
use crate::signals::Signals;

/// The editor warns of a resource that is a property's default, so there `null` stands for it.
fn own_movement() -> Option<Gd<MovementProfile>> {
    (!Engine::singleton().is_editor_hint()).then(MovementProfile::new_gd)
}

/// Makes side-view levels from a seed, each proven completable for one character.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct LevelGenerator {
    /// Who must be able to finish the level; Godot's stock character if left empty.
    #[export]
    #[init(val = own_movement())]
    movement: Option<Gd<MovementProfile>>,
    /// The number of columns.
    #[export(range = (20.0, 1000.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = LevelSettings::default().length)]
    length: i64,
    /// The number of rows.
    #[export(range = (8.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = LevelSettings::default().height)]
    height: i64,
    /// Widens gaps, and brings more and higher enemies.
    #[export(range = (0.0, 1.0, 0.01))]
    #[init(val = LevelSettings::default().difficulty)]
    difficulty: f64,
    /// Scales the number of enemies.
    #[export(range = (0.0, 10.0, 0.01))]
    #[init(val = LevelSettings::default().enemy_density)]
    enemy_density: f64,
    /// How far the player may go back; −1 for no limit. No level needs a step back, so any value holds.
    #[export(range = (-1.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    #[init(val = -1)]
    backtrack_tiles: i64,
    /// The columns at the end that are left flat and empty, for a boss.
    #[export(range = (0.0, 100.0, 1.0, or_greater, suffix = "tiles"))]
    arena_tiles: i64,
    /// Why the last `generate` gave `null`.
    #[var(no_set)]
    error: GString,
    base: Base<Resource>,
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
        let settings = this.bind().settings();
        let layout = settings
            .generate(seed)
            .map(|layout| LevelLayout::generated(seed, layout));
        let error = GString::from(
            &layout
                .as_ref()
                .err()
                .map(ToString::to_string)
                .unwrap_or_default(),
        );
        let mut signals = Signals::default();
        match &layout {
            Ok(layout) => signals.add(&this, "generated", vslice![*layout]),
            Err(_) => signals.add(&this, "failed", vslice![error]),
        }
        this.bind_mut().error = error;
        signals.emit();
        layout.ok()
    }
}

impl LevelGenerator {
    fn settings(&self) -> LevelSettings {
        LevelSettings {
            movement: MovementProfile::or_stock(self.movement.as_ref()),
            length: self.length,
            height: self.height,
            difficulty: self.difficulty,
            enemy_density: self.enemy_density,
            arena_tiles: self.arena_tiles,
        }
    }
}

//! Defines `MapChecker`, which checks a hand-made map of connected rooms.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cripta_core::{MapReport, Problem, Source};
use cripta_support::boundary::lock::unlocked;
use cripta_support::convert::{problems_of, source_of};
use cripta_support::report::required;
use cripta_support::signals::free_after_call;
use godot::prelude::*;

use super::loading::{self, LoadedMap};
use super::{describe, dungeon};
use crate::files::{read_source, text_source};
use crate::level::dungeon::{DungeonGenerator, DungeonLayout};
use crate::level::movement_profile::MovementProfile;

/// Checks a map of connected rooms for unreachable items, soft locks and sequence breaks.
///
/// Describe the map in a JSON file that lists its scenes, and names the nodes that are its items, locks
/// and doors. Then call `load` and `check`. The scenes and their scripts need no changes.
///
/// A soft lock is a place from which the player can no longer finish the game. A sequence break is a
/// way to get somewhere without an item that the map says is needed there.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct MapChecker {
    /// The character of a map that lists no `characters`. If it is `null`, that is the default
    /// character. Set it before you load the map.
    #[var(set)]
    movement: Option<Gd<MovementProfile>>,
    loaded: Option<Arc<LoadedMap>>,
    is_cancelled: Arc<AtomicBool>,
}

#[godot_api]
impl MapChecker {
    /// Reads a map file, and the scenes and profiles that it names. Returns every problem. If there is
    /// one, the map that was loaded before stays.
    #[func(gd_self)]
    fn load(this: Gd<Self>, path: GString) -> Array<GString> {
        Self::load_source(
            this,
            read_source(&path).map_err(Vec::from),
            &path.get_base_dir(),
        )
    }

    /// Works like `load`, but reads the JSON from a string. Its paths start at `res://`.
    #[func(gd_self)]
    fn load_text(this: Gd<Self>, json: GString) -> Array<GString> {
        Self::load_source(
            this,
            text_source(&json).map_err(Vec::from),
            &"res://".into(),
        )
    }

    /// Works like `load_text`, for a dictionary that has the keys of a map file.
    #[func(gd_self)]
    fn from_dict(this: Gd<Self>, map: AnyDictionary) -> Array<GString> {
        Self::load_source(this, source_of(&map), &"res://".into())
    }

    /// Takes a dungeon as the map, with the characters and the upgrades of `generator`. The id of a
    /// room is its index, as text. Returns every problem.
    #[func(gd_self)]
    fn load_dungeon(
        this: Gd<Self>,
        layout: Option<Gd<DungeonLayout>>,
        generator: Option<Gd<DungeonGenerator>>,
    ) -> Array<GString> {
        let read = || {
            let (layout, generator) = (
                required("layout", layout)?,
                required("generator", generator)?,
            );
            dungeon::read(&layout, &generator).map_err(|error| error.to_string())
        };
        let loaded = read().map(|map| LoadedMap {
            map,
            sources: Vec::new(),
        });
        Self::keep(this, loaded.map_err(|error| Problem::new(error).into()))
    }

    /// Checks the map. That can take some seconds, so you may call it on another thread.
    ///
    /// The result's `error` is empty unless the check could not be made. `findings` has a dictionary
    /// for each fault, with its `kind` ("unreachable", "soft_lock" or "sequence_break"), `is_certain`,
    /// `message`, `doubts`, `character`, `id`, `room`, `position`, `held` and `route`.
    ///
    /// `rooms` and `items` have an entry for each id, and `exit` is one such entry. It has the
    /// `verdict`, the smallest sets of items that it `needs`, `surely_needs`, `is_exact` and a `route`.
    /// These are for the first character. `characters` has the same three keys for each character.
    ///
    /// A route is an array of legs. Each has its `rooms`, what is `held`, the `moves` for
    /// `PlatformerAgent.follow`, their `line`, the item that it `takes`, and the `door` that it ends at,
    /// with the `arrival` behind that door.
    #[func(gd_self)]
    fn check(this: Gd<Self>) -> VarDictionary {
        let (loaded, stop) = {
            let it = this.bind();
            (it.loaded.clone(), it.is_cancelled.clone())
        };
        match loaded.map(|it| unlocked(|| it.map.check(&stop))) {
            Some(Ok(report)) => describe::report(&report, ""),
            Some(Err(error)) => describe::report(&MapReport::default(), &error.to_string()),
            None => describe::report(&MapReport::default(), "no map is loaded"),
        }
    }

    /// Forgets the map. A `check` that is running on another thread ends soon, with an error.
    #[func]
    fn cancel(&mut self) {
        std::mem::take(&mut self.is_cancelled).store(true, Ordering::Relaxed);
        self.loaded = None;
    }

    /// Returns a dictionary for the id of each room, with the path of its `scene`, its `line` in the
    /// map file, and its `origin`. Subtract the origin from a position in a report, to get the
    /// position in the room's own scene.
    #[func]
    fn get_rooms(&self) -> VarDictionary {
        self.loaded
            .as_deref()
            .map(describe::rooms)
            .unwrap_or_default()
    }

    #[func]
    fn set_movement(&mut self, movement: Option<Gd<MovementProfile>>) {
        free_after_call(&self.movement);
        self.movement = movement;
    }
}

impl MapChecker {
    fn load_source(
        this: Gd<Self>,
        source: Result<Source, Vec<Problem>>,
        folder: &GString,
    ) -> Array<GString> {
        let movement = MovementProfile::or_stock(this.bind().movement.as_ref());
        // Making a scene runs its scripts.
        let loaded = source.and_then(|it| unlocked(|| loading::load(&it, folder, movement)));
        Self::keep(this, loaded)
    }

    fn keep(mut this: Gd<Self>, loaded: Result<LoadedMap, Vec<Problem>>) -> Array<GString> {
        problems_of(loaded.map(|it| this.bind_mut().loaded = Some(Arc::new(it))))
    }
}

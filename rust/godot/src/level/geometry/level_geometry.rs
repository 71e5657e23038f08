//! Defines `LevelGeometry`, which holds what a character can touch, and the level's clock.

use std::sync::Arc;

use cripta_core::{Error, Geometry};
use cripta_support::convert::{strings, whole_number};
use cripta_support::report::{OrLog, required};
use cripta_support::signals::{Signals, free_after_call};
use godot::classes::{CharacterBody2D, Engine, Os};
use godot::prelude::*;

use super::character::{Character, find_player};
use super::clock::{LayoutClock, scene_tree};
use super::contents::Contents;
use super::describe::shapes_at;
use super::scene::Scene;
use crate::level::level_layout::LevelLayout;
use crate::shared::{HotTable, Shared};

const MAX_TILE_SIZE: f64 = 100_000.0;

static LATEST: HotTable<Latest> = HotTable::new();

/// What agents ask for in every tick. It is found once in a frame.
struct Latest {
    geometry: Arc<Geometry>,
    tick: u64,
    /// The physics frame for which this holds, and whether that frame was still running.
    frame: Option<(u64, bool)>,
    /// Whether anything has asked since the physics frame began.
    is_used: bool,
}

/// Everything that a character can touch in a level: floors, walls, slopes, ladders, hazards and
/// moving platforms.
///
/// Get one from `from_scene`, `for_character` or `from_layout`, and give it to a
/// `PlatformerNavigation`. While it is used, the geometry of a scene follows the changes in that scene.
///
/// An `Area2D` in the group "hazard" kills, one in "ladder" can be climbed, and a node in "harmless"
/// is ignored. Tiles say the same with bool custom data of those names.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct LevelGeometry {
    /// A function that returns the level's time in ticks, for a game that moves the platforms by a
    /// clock of its own. If it is not set, the geometry finds the time by itself.
    #[var(set)]
    clock: Callable,
    layout_clock: Option<LayoutClock>,
    /// It is taken out while it is worked on, because reading a scene can run scripts.
    scene: Option<Box<Scene>>,
    latest: Arc<Shared<Latest>>,
    base: Base<RefCounted>,
}

#[godot_api]
impl LevelGeometry {
    /// Emitted when the scene has changed, and the geometry has followed.
    #[signal]
    fn changed();

    /// Reads every `TileMapLayer`, body and area under `root`, for a character with this
    /// `collision_mask`. `root` need not be in the tree. Returns `null` if an argument is wrong.
    #[func]
    fn from_scene(
        root: Option<Gd<Node>>,
        #[opt(default = 1)] collision_mask: i64,
    ) -> Option<Gd<Self>> {
        let call = "LevelGeometry.from_scene";
        let mask = u32::try_from(collision_mask)
            .map_err(|_| Error::invalid("collision_mask", "a mask of 32 bits", collision_mask));
        let root = readable("root", root).or_log(call)?;
        Some(Self::of_scene(
            &root,
            Character::with_mask(mask.or_log(call)?),
        ))
    }

    /// Like `from_scene`, but takes the collision mask from `character`. It also knows which areas can
    /// detect that body, so it has fewer doubts. `character` need not be under `root`.
    #[func]
    fn for_character(
        root: Option<Gd<Node>>,
        character: Option<Gd<CharacterBody2D>>,
    ) -> Option<Gd<Self>> {
        let call = "LevelGeometry.for_character";
        let root = readable("root", root).or_log(call)?;
        Some(Self::of_scene(
            &root,
            Character::of(&readable("character", character).or_log(call)?),
        ))
    }

    /// Returns the geometry of a generated or text level, with its moving platforms and traps. The
    /// level's top left corner is at the origin, and a tile is `tile_size` pixels wide. Returns
    /// `null` if an argument is wrong.
    #[func]
    fn from_layout(layout: Option<Gd<LevelLayout>>, tile_size: f64) -> Option<Gd<Self>> {
        let call = "LevelGeometry.from_layout";
        let layout = required("layout", layout).or_log(call)?;
        let geometry = match (1.0..=MAX_TILE_SIZE).contains(&tile_size) {
            true => layout.bind().geometry(tile_size),
            false => Err(Error::invalid(
                "tile_size",
                format!("from 1 to {MAX_TILE_SIZE}"),
                tile_size,
            )),
        };
        let clock = LayoutClock::new(layout.instance_id());
        Some(Self::create(geometry.or_log(call)?, Some(clock), None))
    }

    /// Returns the body under `root` that is most likely the player's, or `null`. A body in the group
    /// "player" comes first.
    #[func]
    fn find_player(root: Option<Gd<Node>>) -> Option<Gd<CharacterBody2D>> {
        find_player(&readable("root", root).or_log("LevelGeometry.find_player")?)
    }

    /// Reads the scene again now. Most changes are noticed without this, within a few frames. A change
    /// inside a `TileSet` is not. If the root has been freed, the geometry stays as it is.
    #[func(gd_self)]
    fn refresh(this: Gd<Self>) {
        Self::update(&this, |scene| {
            scene.root().inspect(Contents::finish_painting);
            true
        });
    }

    /// Returns the level's time: the number of ticks that had ended before this physics frame.
    #[func(gd_self)]
    fn get_tick(this: Gd<Self>) -> i64 {
        Self::tick(&this).cast_signed()
    }

    /// Returns a sentence for each thing that was not understood. It names the node and the remedy.
    #[func(gd_self)]
    fn get_doubts(this: Gd<Self>) -> Array<GString> {
        strings(&Self::current(&this).doubts)
    }

    /// Returns a dictionary for each shape, where it is at `tick`. A shape is the convex polygon
    /// `points`, grown by `radius`. Its `kind` is "solid", "one_way", "hazard", "ladder",
    /// "possible_hazard", "unknown" or "roaming", and `moves` says whether it is in a loop. A one-way
    /// shape also has `down` and `margin`, and the last three kinds have a `doubt`.
    #[func(gd_self)]
    fn get_shapes(this: Gd<Self>, #[opt(default = 0)] tick: i64) -> Array<VarDictionary> {
        shapes_at(&Self::current(&this), tick)
    }

    #[func]
    fn set_clock(&mut self, clock: Callable) {
        free_after_call(&self.clock);
        self.clock = clock;
        self.latest.lock().frame = None;
    }

    // No animation has run yet in this frame, so this is the moment to read the time.
    #[func(gd_self)]
    fn _on_physics_frame(this: Gd<Self>) {
        let latest = this.bind().latest.clone();
        let was_used = std::mem::take(&mut latest.lock().is_used);
        if was_used || this.has_connections("changed") {
            Self::catch_up(&this, &latest);
        } else {
            Self::update(&this, |_| false);
        }
    }
}

impl LevelGeometry {
    /// The shapes. It is the same `Arc` until the scene changes.
    pub fn current(this: &Gd<Self>) -> Arc<Geometry> {
        Self::read_latest(this, |it| it.geometry.clone())
    }

    /// Compares the whole scene now, because a verdict must not be about an earlier frame.
    pub fn make_exact(this: &Gd<Self>) {
        Self::current(this);
        Self::update(this, Scene::has_changed);
    }

    /// The ticks that had ended before this physics frame. A body that moves in this frame meets the
    /// poses of the next tick.
    pub fn tick(this: &Gd<Self>) -> u64 {
        Self::read_latest(this, |it| it.tick)
    }

    /// Both of those, if they have been found in this frame. Unlike them, it never runs a script.
    pub fn if_known(this: &Gd<Self>) -> Option<(Arc<Geometry>, u64)> {
        let latest = LATEST.get(this.instance_id_unchecked())?;
        let mut state = latest.lock();
        state.is_used = true;
        (state.frame == this_frame()).then(|| (state.geometry.clone(), state.tick))
    }

    fn of_scene(root: &Gd<Node>, character: Character) -> Gd<Self> {
        Contents::finish_painting(root);
        let mut scene = Box::new(Scene::new(root, character));
        let this = Self::create(scene.read().unwrap_or_default(), None, Some(scene));
        if let Some(mut tree) = scene_tree().filter(|_| is_main_thread()) {
            tree.connect("physics_frame", &this.callable("_on_physics_frame"));
        }
        this
    }

    fn create(
        geometry: Geometry,
        layout_clock: Option<LayoutClock>,
        scene: Option<Box<Scene>>,
    ) -> Gd<Self> {
        let latest = Latest {
            geometry: Arc::new(geometry),
            tick: 0,
            frame: None,
            is_used: false,
        };
        Gd::from_init_fn(|base| Self {
            clock: Callable::invalid(),
            layout_clock,
            scene,
            latest: Shared::new(latest),
            base,
        })
    }

    fn read_latest<R>(this: &Gd<Self>, read: impl Fn(&Latest) -> R) -> R {
        let (id, frame) = (this.instance_id_unchecked(), this_frame());
        let latest = LATEST.get(id).unwrap_or_else(|| {
            let latest = this.bind().latest.owned_by(id);
            LATEST.insert(id, &latest);
            latest
        });
        let mut state = latest.lock();
        state.is_used = true;
        if state.frame != frame {
            drop(state);
            Self::catch_up(this, &latest);
            state = latest.lock();
        }
        read(&state)
    }

    /// Finds this frame's shapes and time. Only the main thread may look at nodes.
    fn catch_up(this: &Gd<Self>, latest: &Shared<Latest>) {
        // The frame is noted first, so that a clock that asks for the time does not call itself.
        if !is_main_thread()
            || std::mem::replace(&mut latest.lock().frame, this_frame()) == this_frame()
        {
            return;
        }
        Self::update(this, Scene::poll);
        let (clock, layout_clock) = {
            let it = this.bind();
            (it.clock.clone(), it.layout_clock)
        };
        let tick = match clock.is_valid() {
            true => whole_number("its result", &clock.call(&[]))
                .or_log("LevelGeometry.clock")
                .map(|it| it.max(0).cast_unsigned()),
            false => layout_clock.map(LayoutClock::tick),
        };
        if let Some(tick) = tick {
            latest.lock().tick = tick;
        }
    }

    /// Advances the scene's clock, and reads the scene again if `needs_reading` says so.
    fn update(this: &Gd<Self>, needs_reading: impl FnOnce(&mut Scene) -> bool) {
        let mut this = this.clone();
        let Some(mut scene) = is_main_thread()
            .then(|| this.bind_mut().scene.take())
            .flatten()
        else {
            return;
        };
        scene.clock.advance();
        let geometry = (scene.root().is_some() && needs_reading(&mut scene))
            .then(|| scene.read())
            .flatten();
        let (tick, mut signals) = (scene.clock.tick(), Signals::default());
        let emitter = this.clone();
        let mut this = this.bind_mut();
        this.scene = Some(scene);
        let mut latest = this.latest.lock();
        if !this.clock.is_valid() {
            latest.tick = tick;
        }
        if let Some(geometry) = geometry.filter(|it| *it != *latest.geometry) {
            latest.geometry = Arc::new(geometry);
            signals.add(&emitter, "changed", &[]);
        }
        signals.emit();
    }
}

impl Drop for LevelGeometry {
    fn drop(&mut self) {
        LATEST.forget(&self.latest);
    }
}

fn this_frame() -> Option<(u64, bool)> {
    let engine = Engine::singleton();
    Some((engine.get_physics_frames(), engine.is_in_physics_frame()))
}

fn is_main_thread() -> bool {
    Os::singleton().get_thread_caller_id() == Os::singleton().get_main_thread_id()
}

/// A node that this thread may look at.
fn readable<T: Inherits<Node>>(name: &str, node: Option<Gd<T>>) -> Result<Gd<T>, String> {
    let node = required(name, node)?;
    match is_main_thread() || !node.upcast_ref::<Node>().is_inside_tree() {
        true => Ok(node),
        false => Err(format!(
            "{name} is in the tree, so only the main thread may read it"
        )),
    }
}

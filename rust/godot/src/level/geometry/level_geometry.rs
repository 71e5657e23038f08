//! Defines `LevelGeometry`, which holds what a character can touch, and the level's clock.

use std::sync::Arc;

use cripta_core::{Error, Geometry};
use cripta_support::convert::whole_number;
use cripta_support::report::{OrLog, required};
use cripta_support::signals::free_after_call;
use godot::classes::Engine;
use godot::prelude::*;

use super::clock::LayoutClock;
use super::scene;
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
}

/// Everything that a character can touch in a level: floors, walls, slopes, ladders, hazards and
/// moving platforms.
///
/// Get one from `from_scene` or `from_layout`.
#[derive(GodotClass)]
#[class(no_init, tool, base = RefCounted)]
pub struct LevelGeometry {
    /// A function that returns the level's time in ticks, for a game that moves the platforms by a
    /// clock of its own. If it is not set, the geometry finds the time by itself.
    #[var(set)]
    clock: Callable,
    layout_clock: Option<LayoutClock>,
    latest: Arc<Shared<Latest>>,
    base: Base<RefCounted>,
}

#[godot_api]
impl LevelGeometry {
    /// Reads every `TileMapLayer` and body under `root` that collides with `collision_mask`, which
    /// is the mask of your character. Returns `null` if an argument is wrong.
    #[func]
    fn from_scene(
        root: Option<Gd<Node>>,
        #[opt(default = 1)] collision_mask: i64,
    ) -> Option<Gd<Self>> {
        let call = "LevelGeometry.from_scene";
        let root = required("root", root).or_log(call)?;
        let mask = u32::try_from(collision_mask)
            .map_err(|_| Error::invalid("collision_mask", "a mask of 32 bits", collision_mask));
        Some(Self::create(scene::read(&root, mask.or_log(call)?), None))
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
        Some(Self::create(geometry.or_log(call)?, Some(clock)))
    }

    /// Returns the level's time: the number of ticks that had ended before this physics frame.
    #[func(gd_self)]
    fn get_tick(this: Gd<Self>) -> i64 {
        Self::tick(&this).cast_signed()
    }

    #[func]
    fn set_clock(&mut self, clock: Callable) {
        free_after_call(&self.clock);
        self.clock = clock;
        self.latest.lock().frame = None;
    }
}

impl LevelGeometry {
    /// The shapes. It is the same `Arc` until the scene changes.
    pub fn current(this: &Gd<Self>) -> Arc<Geometry> {
        Self::read_latest(this, |it| it.geometry.clone())
    }

    /// The ticks that had ended before this physics frame. A body that moves in this frame meets the
    /// poses of the next tick.
    pub fn tick(this: &Gd<Self>) -> u64 {
        Self::read_latest(this, |it| it.tick)
    }

    fn create(geometry: Geometry, layout_clock: Option<LayoutClock>) -> Gd<Self> {
        Gd::from_init_fn(|base| Self {
            clock: Callable::invalid(),
            layout_clock,
            latest: Shared::new(Latest {
                geometry: Arc::new(geometry),
                tick: 0,
                frame: None,
            }),
            base,
        })
    }

    fn read_latest<R>(this: &Gd<Self>, read: impl Fn(&Latest) -> R) -> R {
        let engine = Engine::singleton();
        let frame = Some((engine.get_physics_frames(), engine.is_in_physics_frame()));
        let id = this.instance_id_unchecked();
        let share = |it: &Gd<Self>| it.bind().latest.owned_by(id);
        let known = LATEST.read(id, share, |it| (it.frame == frame).then(|| read(it)));
        known.unwrap_or_else(|| {
            let latest = this.bind().latest.clone();
            // This comes first, so that a clock that asks for the time does not call itself.
            latest.lock().frame = frame;
            let tick = Self::find_tick(this);
            let mut latest = latest.lock();
            latest.tick = tick.unwrap_or(latest.tick);
            read(&latest)
        })
    }

    fn find_tick(this: &Gd<Self>) -> Option<u64> {
        let (clock, layout_clock) = (this.bind().clock.clone(), this.bind().layout_clock);
        if !clock.is_valid() {
            return layout_clock.map(LayoutClock::tick);
        }
        let tick = whole_number("its result", &clock.call(&[])).or_log("LevelGeometry.clock")?;
        Some(tick.max(0).cast_unsigned())
    }
}

impl Drop for LevelGeometry {
    fn drop(&mut self) {
        LATEST.forget(&self.latest);
    }
}

//! Finds the time of a level, which says where its moving platforms are.

use godot::classes::{Engine, SceneTree};
use godot::prelude::*;

/// Every `LevelMachines` puts itself in this group.
const MACHINES_GROUP: &str = "_cripta_machines";

/// The time of a generated or text level.
#[derive(Clone, Copy)]
pub struct LayoutClock {
    layout: InstanceId,
    first_frame: u64,
}

impl LayoutClock {
    pub fn new(layout: InstanceId) -> Self {
        Self {
            layout,
            first_frame: Engine::singleton().get_physics_frames(),
        }
    }

    /// The time of the `LevelMachines` that runs the layout. Without one, it counts physics frames.
    pub fn tick(self) -> u64 {
        let engine = Engine::singleton();
        self.machines().map_or_else(
            || {
                let begun = engine.get_physics_frames() - self.first_frame;
                begun.saturating_sub(engine.is_in_physics_frame().into())
            },
            |machines| machines_tick(&machines),
        )
    }

    fn machines(self) -> Option<Gd<Node>> {
        let main_loop = Engine::singleton().get_main_loop()?;
        let tree = main_loop.try_cast::<SceneTree>().ok()?;
        let all = tree.get_nodes_in_group(MACHINES_GROUP);
        all.iter_shared()
            .find(|it| it.get("layout").object_id() == Some(self.layout))
    }
}

/// The ticks that a `LevelMachines` had run before this physics frame.
pub fn machines_tick(machines: &Gd<Node>) -> u64 {
    let tick = machines.get("_finished_ticks").try_to::<i64>();
    tick.unwrap_or(0).max(0).cast_unsigned()
}

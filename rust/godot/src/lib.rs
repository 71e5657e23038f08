//! Cripta's native classes. Each converts its arguments, calls `cripta-core` and emits signals.
//!
//! `release/` and `editor/` make the two libraries of them. The doc comments here are the F1 help.

mod balance;
mod brain;
mod character;
mod containers;
mod files;
mod hot_getters;
mod level;
mod progression;
mod save;
mod shared;
mod termination_watcher;

use godot::init::InitStage;

pub use cripta_support as support;
pub use level::{finish_jobs, stop_jobs};

/// Registers what gdext's macros do not, and gets the saves ready.
pub fn register(stage: InitStage) {
    if stage == InitStage::Scene {
        progression::register_enums();
        hot_getters::register();
        save::register_enums();
        brain::register_enums();
        level::register_enums();
    } else if stage == InitStage::MainLoop {
        save::restore_files();
    }
}

/// Defines the entry point of one of the addon's libraries. `$on_stage_init` must call [`register`].
#[macro_export]
macro_rules! entry_point {
    ($on_stage_init:path) => {
        $crate::support::entry_point!(cripta_init {
            fn on_stage_init(stage: godot::init::InitStage) {
                $on_stage_init(stage);
            }

            fn on_main_loop_frame() {
                $crate::finish_jobs();
            }

            fn on_stage_deinit(_: godot::init::InitStage) {
                $crate::stop_jobs();
            }
        });
    };
}

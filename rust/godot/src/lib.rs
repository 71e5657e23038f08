//! Cripta's native classes. Each converts its arguments, calls `cripta-core` and emits signals.
//!
//! `release/` and `editor/` make the two libraries of them. The doc comments here are the F1 help.

mod boundary;
mod brain;
mod containers;
mod convert;
mod enums;
mod files;
mod level;
mod progression;
mod report;
mod save;
mod shared;
mod showdown;
mod signals;
mod termination_watcher;

use godot::init::InitStage;

pub use boundary::wrap_lookup;
pub use level::{finish_jobs, stop_jobs};

/// Registers what gdext's macros do not.
pub fn register(stage: InitStage) {
    if stage == InitStage::Scene {
        progression::register_enums();
        progression::register_hot_getters();
        save::register_enums();
        brain::register_enums();
        showdown::register_enums();
    }
}

/// Defines a library's entry point, `cripta_init`. `$on_stage_init` must call [`register`].
#[macro_export]
macro_rules! entry_point {
    ($on_stage_init:path) => {
        use godot::init::ExtensionLibrary;

        struct Cripta;

        // SAFETY: only `cripta_init` calls this entry point, and the library follows gdext's
        // threading rules.
        #[godot::init::gdextension(entry_symbol = cripta_gdext_init)]
        unsafe impl ExtensionLibrary for Cripta {
            fn on_stage_init(stage: godot::init::InitStage) {
                $on_stage_init(stage);
            }

            fn on_main_loop_frame() {
                $crate::finish_jobs();
            }

            fn on_stage_deinit(_: godot::init::InitStage) {
                $crate::stop_jobs();
            }
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn cripta_init(
            lookup: godot::sys::GDExtensionInterfaceGetProcAddress,
            library: godot::sys::GDExtensionClassLibraryPtr,
            initialization: *mut godot::sys::GDExtensionInitialization,
        ) -> godot::sys::GDExtensionBool {
            // SAFETY: the arguments are the engine's, and our lookup answers as its own does.
            unsafe { cripta_gdext_init($crate::wrap_lookup(lookup), library, initialization) }
        }
    };
}

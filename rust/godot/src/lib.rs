//! Cripta's native classes. Each converts its arguments, calls `cripta-core` and emits signals.

mod brain;
mod convert;
mod enums;
mod files;
mod level;
mod open_dictionary;
mod progression;
mod report;
mod save;
mod shared;
mod signals;

use godot::init::InitStage;
use godot::prelude::*;

struct Cripta;

// SAFETY: the library has this one entry point, and follows gdext's threading rules.
#[gdextension(entry_symbol = cripta_init)]
unsafe impl ExtensionLibrary for Cripta {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            progression::register_enums();
            progression::register_hot_getters();
            save::register_enums();
            brain::register_enums();
        }
    }
}

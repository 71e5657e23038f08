//! The library that exported games carry: the classes, without their help.

use godot::init::InitStage;
use godot::prelude::*;

struct Cripta;

// SAFETY: the library has this one entry point, and follows gdext's threading rules.
#[gdextension(entry_symbol = cripta_init)]
unsafe impl ExtensionLibrary for Cripta {
    fn on_stage_init(stage: InitStage) {
        if stage == InitStage::Scene {
            cripta_godot::register();
        }
    }
}

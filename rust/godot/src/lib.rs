//! Cripta's native classes. Each converts its arguments, calls `cripta-core` and emits signals.
//!
//! `release/` and `editor/` make the two libraries of them. The doc comments here are the F1 help.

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
mod showdown;
mod signals;

/// Registers what gdext's macros do not. Call it at `InitStage::Scene`.
pub fn register() {
    progression::register_enums();
    progression::register_hot_getters();
    save::register_enums();
    brain::register_enums();
    showdown::register_enums();
}

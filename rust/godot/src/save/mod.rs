//! Provides `Guardado`, the class for save files, and converts the engine's values to and from
//! JSON. Nothing is lost in the conversion, and objects are refused.
//!
//! A value whose type JSON lacks is written as a JSON object with one key: `$` and the type's name.
//! A dictionary key is written unchanged if it is a plain string, as `&name` if it is a
//! `StringName`, and otherwise as `@` and its own JSON. Values go straight to text and back, since
//! a tree of JSON values takes many times the memory.

mod browser_storage;
mod decode;
mod encode;
mod guardado;
mod migrations;

use godot::prelude::*;

pub use guardado::Guardado;

/// A typed container takes two of the 128 levels that the JSON parser allows.
const MAX_DEPTH: usize = 60;
const ANY_TYPE: &str = "Variant";

/// These point into the running game, and mean nothing in a file.
const LIVE_TYPES: [VariantType; 4] = [
    VariantType::OBJECT,
    VariantType::CALLABLE,
    VariantType::SIGNAL,
    VariantType::RID,
];

pub fn register_enums() {
    guardado::ESTADO.register::<guardado::Guardado>();
}

/// In a browser, puts the saves back in `user://`, so that a game can list them with `DirAccess`.
pub fn restore_files() {
    if browser_storage::IS_BROWSER {
        // `Guardado` tries again when it is used, and reports the failure then.
        drop(browser_storage::restore_files());
    }
}

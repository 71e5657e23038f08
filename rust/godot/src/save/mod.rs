//! `Guardado`, and the JSON that it makes of engine values, without loss and without objects.
//!
//! What JSON lacks is an object with one key, `$` and the type's name. A dictionary key is itself if
//! it is a plain string, `&name` if it is a `StringName`, and otherwise `@` and its own JSON. Values
//! go straight to text and back, since a tree of JSON values takes many times the memory.

mod decode;
mod encode;
mod guardado;
mod migrations;

use godot::prelude::*;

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

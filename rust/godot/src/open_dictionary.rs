use godot::prelude::*;
use godot::register::property::SimpleVar;

/// A dictionary property that scripts edit in place, and to which they may assign any dictionary.
/// gdext aborts the process when a `VarDictionary` property is given a typed one.
#[derive(Clone, Debug, GodotConvert)]
#[godot(transparent)]
pub struct OpenDictionary(AnyDictionary);

impl SimpleVar for OpenDictionary {}

impl OpenDictionary {
    pub fn showing(dictionary: &VarDictionary) -> Self {
        Self(dictionary.clone().upcast_any_dictionary())
    }

    /// The same dictionary if anything can be written to it, or else a copy that is so.
    pub fn into_writable(self) -> VarDictionary {
        match self.0.try_cast_var_dictionary() {
            Ok(plain) if plain.is_read_only() => plain.duplicate_shallow(),
            Ok(plain) => plain,
            Err(typed) => typed.iter_shared().collect(),
        }
    }
}

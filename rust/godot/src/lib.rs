//! Cripta's native classes. Each converts its arguments, calls `cripta-core` and emits signals.

use godot::prelude::*;

struct Cripta;

// SAFETY: the library has this one entry point, and follows gdext's threading rules.
#[gdextension(entry_symbol = cripta_init)]
unsafe impl ExtensionLibrary for Cripta {}

#[derive(GodotClass)]
#[class(init, base = Resource)]
struct CurvaXP {}

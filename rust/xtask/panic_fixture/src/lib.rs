//! An extension that panics on request. Only the proofs of the test runner load it.

use godot::prelude::*;

struct Fixture;

// SAFETY: the library has this one entry point, and its thread touches no engine object.
#[gdextension(entry_symbol = panic_fixture_init)]
unsafe impl ExtensionLibrary for Fixture {}

#[derive(GodotClass)]
#[class(init)]
struct Panicker {}

#[godot_api]
impl Panicker {
    #[func]
    fn panic_in_call(&self) {
        panic!("panic in a call");
    }

    #[func]
    fn panic_in_thread(&self) {
        let _ = std::thread::spawn(|| panic!("panic in a thread")).join();
    }
}

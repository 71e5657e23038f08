//! The library that the editor loads: the classes and their help.
//!
//! gdext's `register-docs` feature would cost a second build of gdext, and knows nothing of the
//! getters and enums that are registered by hand. So `help/` writes the XML, and this hands it over.

use godot::classes::{DisplayServer, EditorInterface, Engine};
use godot::init::InitStage;
use godot::prelude::*;
use godot::sys;

/// A document for each class, in the format of Godot's class reference.
const HELP: &[&str] = &include!(concat!(env!("OUT_DIR"), "/help.rs"));

cripta_godot::entry_point!(on_stage_init);

fn on_stage_init(stage: InitStage) {
    cripta_godot::register(stage);
    if stage == InitStage::Editor {
        HELP.iter().copied().for_each(load_help);
        outlast_the_help_thread();
    }
}

fn load_help(xml: &str) {
    // SAFETY: an editor has this function from its Editor stage on, and reads only the given length.
    unsafe {
        sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len)(
            xml.as_ptr().cast(),
            xml.len() as i64,
        );
    }
}

/// An editor that discovers an extension rebuilds its help on a thread, and crashes if it quits
/// first, as `--headless --import` does (godotengine/godot#111048). Opening a page waits for that
/// thread, and nobody sees a headless editor's pages.
fn outlast_the_help_thread() {
    let engine = Engine::singleton();
    let was_just_discovered = engine.is_editor_hint() && engine.get_main_loop().is_some();
    if was_just_discovered && DisplayServer::singleton().get_name() == "headless" {
        let scripts = EditorInterface::singleton().get_script_editor();
        if let Some(mut scripts) = scripts {
            scripts.call_deferred("goto_help", vslice!["class_name:MainLoop"]);
        }
    }
}

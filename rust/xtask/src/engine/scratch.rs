//! Keeps an engine run away from the player's saves and the user's editor settings.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

/// The variables from which Godot derives `user://`, its settings and its caches.
const VARIABLES: &[&str] = if cfg!(windows) {
    &["APPDATA", "LOCALAPPDATA"]
} else if cfg!(target_os = "macos") {
    &["HOME"]
} else {
    &["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"]
};

/// Gives the engine an empty user folder, which lasts until the result is dropped.
pub fn isolate(engine: &mut Command) -> Result<TempDir> {
    let folder = TempDir::with_prefix("cripta-user-").context("cannot make a scratch folder")?;
    point_at(engine, folder.path());
    Ok(folder)
}

/// Gives the engine a user folder that the caller keeps.
pub fn point_at(engine: &mut Command, folder: &Path) {
    for variable in VARIABLES {
        engine.env(variable, folder);
    }
    // Godot warns root, as in CI, of risks that a scratch folder removes.
    engine.env("GODOT_SILENCE_ROOT_WARNING", "1");
}

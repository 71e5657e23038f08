//! Implements `cargo xtask addon`, `try-addon` and `export`.

pub mod addon;
pub mod export;
mod libraries;
mod manual;
mod notices;
mod pack;
pub mod template;
pub mod trial;

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use crate::engine::{Engine, log, scratch};
use crate::files;

const ENGINE_LIMIT: Duration = Duration::from_secs(300);

/// Makes `folder` a Godot project with default settings.
fn write_empty_project(folder: &Path) -> Result<()> {
    files::write(&folder.join("project.godot"), "config_version=5\n")
}

/// Runs the GDScript `source` in a throw-away project, and fails if it logs a problem.
fn run_script(
    engine: &Engine,
    project: &Path,
    source: &str,
    arguments: &[impl AsRef<OsStr>],
) -> Result<()> {
    files::write(&project.join("script.gd"), source)?;
    let mut command = engine.command(project);
    command.args(["--headless", "--script", "res://script.gd", "--"]);
    let _user_folder = scratch::isolate(command.args(arguments))?;
    log::run_clean(&mut command, ENGINE_LIMIT, |_| ()).map(drop)
}

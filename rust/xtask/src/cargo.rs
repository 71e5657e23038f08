//! Runs cargo, and finds the files that it built.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::repo::Repo;
use crate::{files, process};

/// The package of the addon's classes.
pub const EXTENSION: &str = "cripta-godot";
/// The package that the addon's classes and the game's share.
pub const SUPPORT: &str = "cripta-support";
/// The package of the extension that panics, for the proofs of the test runner.
pub const PANIC_FIXTURE: &str = "cripta-panic-fixture";

/// Something cargo built. Asking cargo for the paths honours `CARGO_TARGET_DIR`.
#[derive(Deserialize)]
pub struct Artifact {
    pub target: Target,
    pub profile: Profile,
    pub manifest_path: PathBuf,
    pub executable: Option<PathBuf>,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
}

#[derive(Deserialize)]
pub struct Profile {
    pub test: bool,
}

pub fn command(repo: &Repo) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(&repo.root);
    command
}

/// Runs a cargo command that compiles, showing its progress.
pub fn build(command: &mut Command) -> Result<Vec<Artifact>> {
    let mut artifacts = Vec::new();
    command.arg("--message-format=json-render-diagnostics");
    process::follow(command, |line| {
        // Cargo's progress may share a line with a message, as both come down one pipe.
        match line.find(r#"{"reason":"#) {
            Some(start) => artifacts.extend(serde_json::from_str(&line[start..]).ok()),
            None => eprintln!("{line}"),
        }
    })?;
    Ok(artifacts)
}

/// Builds `packages` for this system, in release mode.
pub fn build_release(repo: &Repo, packages: &[&str]) -> Result<Vec<Artifact>> {
    let mut cargo = command(repo);
    cargo.args(["build", "--release"]);
    for package in packages {
        cargo.args(["--package", package]);
    }
    build(&mut cargo)
}

/// The shared library of the target `name`, whose file ends in `extension`.
pub fn library(artifacts: &[Artifact], name: &str, extension: &str) -> Result<PathBuf> {
    artifacts
        .iter()
        .filter(|artifact| artifact.target.name == name)
        .flat_map(|artifact| artifact.filenames.clone())
        .find(|file| files::has_extension(file, extension))
        .with_context(|| format!("cargo built no shared library called {name}"))
}

//! Installs tools from conda-forge into the user's cache, with micromamba.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::{files, process, repo};

pub fn is_available() -> bool {
    which::which("micromamba").is_ok()
}

/// Returns the folder that holds this version of `package`.
pub fn install(package: &str, version: &str) -> Result<PathBuf> {
    let tools = repo::cache()?.join("tools");
    let _lock = files::lock(&tools.join("conda.lock"))?;
    let home = tools.join(format!("{package}-{version}"));
    let marker = home.join("ready");
    if marker.exists() {
        return Ok(home);
    }
    let micromamba = which::which("micromamba").ok().with_context(|| {
        format!(
            "{package} {version} comes from conda-forge. Install micromamba \
             (https://mamba.readthedocs.io), put it on PATH, and run this again"
        )
    })?;
    process::step(format!("Installing {package} {version} from conda-forge"));
    // An interrupted installation may have left files, and micromamba wants no folder at all.
    files::empty_folder(&home)?;
    std::fs::remove_dir(&home)?;
    let mut create = Command::new(micromamba);
    create.args([
        "create",
        "--yes",
        "--quiet",
        "--channel",
        "conda-forge",
        "--prefix",
    ]);
    create.arg(&home).arg(format!("{package}={version}"));
    process::follow(&mut create, |line| eprintln!("{line}"))?;
    files::write(&marker, "")?;
    Ok(home)
}

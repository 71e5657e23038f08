//! Finds the repository's folders, and the user's cache of downloaded tools.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// A checkout of this repository.
pub struct Repo {
    pub root: PathBuf,
}

impl Repo {
    /// Looks upward from the working folder, because checkouts may share one xtask binary.
    pub fn find() -> Result<Self> {
        let start = env::current_dir().context("cannot read the working folder")?;
        let root = start
            .ancestors()
            .find(|folder| folder.join("rust/xtask/Cargo.toml").is_file())
            .with_context(|| format!("{} is not inside a Cripta checkout", start.display()))?;
        Ok(Self { root: root.into() })
    }

    pub fn project(&self) -> PathBuf {
        self.root.join("godot_project")
    }

    pub fn addon(&self) -> PathBuf {
        self.project().join("addons").join("cripta")
    }

    /// A path under `target/`. Reports and packages go there wherever cargo builds.
    pub fn output(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.root.join("target").join(relative)
    }
}

/// The user's folder for downloaded tools, shared by all checkouts.
pub fn cache() -> Result<PathBuf> {
    let folder = dirs::cache_dir().context("this user has no cache folder; set HOME")?;
    Ok(folder.join("cripta"))
}

//! Finds or downloads Godot, and runs it.

mod apt;
pub mod debian;
pub mod log;
mod official;
pub mod scratch;
mod version;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};

use crate::{process, repo};
pub use version::Version;

const NAMES_ON_PATH: [&str; 3] = ["godot", "godot4", "Godot"];
const REMEDY: &str = "no Godot could be found or fetched. Install Godot 4.5 or later from \
    https://godotengine.org/download, then put it on PATH as `godot` or set GODOT_BIN to it";

/// A Godot editor binary that is new enough.
#[derive(Clone, Debug)]
pub struct Engine {
    path: PathBuf,
    pub version: Version,
}

impl Engine {
    /// Tries `GODOT_BIN`, then PATH, then Debian testing's package or the official release.
    pub fn find() -> Result<Self> {
        if let Some(chosen) = env::var_os("GODOT_BIN").filter(|value| !value.is_empty()) {
            return which::which(&chosen)
                .map_err(|_| anyhow!("there is no such executable file"))
                .and_then(|path| Self::at(&path))
                .with_context(|| format!("GODOT_BIN is {}, which is unusable", chosen.display()));
        }
        let on_path = NAMES_ON_PATH.iter().flat_map(which::which_all).flatten();
        for path in on_path {
            match Self::at(&path) {
                Ok(engine) => return Ok(engine),
                Err(error) => eprintln!("Passing over {}: {error:#}", path.display()),
            }
        }
        Self::fetch().context(REMEDY)
    }

    fn fetch() -> Result<Self> {
        let cache = repo::cache()?;
        if debian::is_this_system() {
            Self::at(&debian::install(&cache)?.editor())
        } else {
            Self::at(&official::install(&cache)?)
        }
    }

    pub fn at(path: &Path) -> Result<Self> {
        let printed = process::output(Command::new(path).args(["--headless", "--version"]))?;
        let version = Version::parse(&printed)?;
        ensure!(
            version.is_supported(),
            "it is Godot {version}, and Cripta needs 4.5 or a later 4.x"
        );
        let path = std::path::absolute(path)?;
        Ok(Self { path, version })
    }

    /// The engine, pointed at a project.
    pub fn command(&self, project: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command.arg("--path").arg(project);
        command
    }
}

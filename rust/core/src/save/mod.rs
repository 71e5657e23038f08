//! Stores a game's data in a versioned save file that survives crashes, full disks, damage and
//! writes by other processes.

mod disk;
mod envelope;
#[cfg(test)]
mod injected_failures;
mod load;
mod lock;
mod mirror;
mod paths;
mod seen;
mod write;
mod writer;

use std::io;
use std::path::{Path, PathBuf};

pub(crate) use disk::Disk;
pub use envelope::{MAX_SAVE_BYTES, Save};
pub use load::{Loaded, SaveState};
pub use mirror::{Mirror, mirror_saves};
pub(crate) use paths::Paths;
pub use seen::SeenSaves;
pub use write::LockedSave;

/// The most backups that a save may keep. Loading and deleting look at all of these slots.
pub const MAX_BACKUPS: usize = 9;

/// A save file and its backups.
#[derive(Clone, Debug)]
pub struct SaveFile {
    /// Where the save is. If it is a link, the file behind it is used.
    pub path: PathBuf,
    /// The game's current version of the data.
    pub version: i64,
    /// How many earlier saves are kept, up to [`MAX_BACKUPS`].
    pub backups: usize,
    /// What was last loaded or saved, to notice that another process has written since.
    pub seen: SeenSaves,
}

impl SaveFile {
    /// How many backups are kept unless the game says otherwise.
    pub const DEFAULT_BACKUPS: usize = 3;

    /// A save of version 1 at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            version: 1,
            backups: Self::DEFAULT_BACKUPS,
            seen: SeenSaves::default(),
        }
    }
}

/// Why a save was not written or deleted. The last save is whole.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// A newer game's file is never overwritten.
    #[error("{0}, so it is not overwritten")]
    Newer(String),
    /// The data cannot be stored.
    #[error("the data cannot be saved: {0}")]
    Data(String),
    /// The file system refused.
    #[error("cannot {action} {}: {cause}", path.display())]
    Disk {
        /// What was tried.
        action: &'static str,
        /// The save's path.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
}

impl SaveError {
    fn disk(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Disk {
            action,
            path: path.into(),
            cause,
        }
    }
}

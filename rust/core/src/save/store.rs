use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use serde_json::{Map, Value};

use super::envelope::{self, MAX_SAVE_BYTES, Save, Unreadable};
use super::files::{self, FolderGuard};

/// The most backups that a save may keep. Loading and deleting look at all of these slots.
pub const MAX_BACKUPS: usize = 9;

/// What a load found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    /// The save is good.
    Good,
    /// There is no save and no backup.
    Missing,
    /// The save was unusable, and a backup took its place.
    Recovered,
    /// No copy is usable.
    Damaged,
    /// A newer game wrote it.
    Newer,
}

/// The result of a load.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// What was found.
    pub state: SaveState,
    /// The newest copy that could be read. It is there for a newer version too, to show in a menu.
    pub save: Option<Save>,
    /// What went wrong; empty for a good save.
    pub message: String,
}

/// Why a save was not written or deleted. The last save is whole.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// A newer game's file is never overwritten.
    #[error("{0}, so it is not overwritten")]
    Newer(String),
    /// The data could not be read back.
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

enum Copy {
    Absent,
    Good(Save),
    Newer(Option<Save>, String),
    Damaged(Vec<u8>, String),
    Inaccessible(io::Error),
}

/// A save file and its backups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFile {
    /// Where the save is.
    pub path: PathBuf,
    /// The game's current version of the data.
    pub version: i64,
    /// How many earlier saves are kept, up to [`MAX_BACKUPS`].
    pub backups: usize,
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
        }
    }

    fn slots(&self) -> impl DoubleEndedIterator<Item = PathBuf> {
        (0..=MAX_BACKUPS).map(|number| files::slot(&self.path, number))
    }

    fn examine(&self, path: &Path) -> Copy {
        let (bytes, modified) = match files::read(path) {
            Ok(Some(found)) => found,
            Ok(None) => return Copy::Absent,
            Err(error) => return Copy::Inaccessible(error),
        };
        let name = path.display();
        match envelope::decode(&bytes, modified) {
            Ok(save) if save.version <= self.version => Copy::Good(save),
            Ok(save) => {
                let message = format!(
                    "{name} has version {}, newer than this game's {}",
                    save.version, self.version
                );
                Copy::Newer(Some(save), message)
            }
            Err(Unreadable::NewerFormat(format)) => Copy::Newer(
                None,
                format!("{name} has format {format}, from a newer Cripta"),
            ),
            Err(Unreadable::Damaged(cause)) => {
                Copy::Damaged(bytes, format!("{name} is damaged: {cause}"))
            }
        }
    }

    /// Whether there is a save or a backup of it.
    pub fn exists(&self) -> bool {
        self.slots().any(|path| path.is_file())
    }

    /// The newest usable copy. Nothing on disk changes.
    pub fn inspect(&self) -> Loaded {
        self.newest(|_| None)
    }

    /// As [`Self::inspect`], and keeps a copy of each damaged file that it passes.
    pub fn load(&self) -> Loaded {
        self.newest(|bytes| files::set_aside(&self.path, bytes).ok())
    }

    /// Keeps a copy of a save that is whole, but that the game could not use.
    pub fn set_aside(&self) -> Option<PathBuf> {
        let whole = self
            .slots()
            .find(|path| matches!(self.examine(path), Copy::Good(_)))?;
        files::set_aside(&self.path, &fs::read(whole).ok()?).ok()
    }

    fn newest(&self, keep: impl Fn(&[u8]) -> Option<PathBuf>) -> Loaded {
        let mut notes = Vec::new();
        let (mut state, mut save) = (SaveState::Missing, None);
        for path in self.slots() {
            let name = path.display();
            match self.examine(&path) {
                Copy::Absent if path == self.path => notes.push(format!("{name} does not exist")),
                Copy::Absent => {}
                Copy::Good(found) => {
                    (state, save) = (SaveState::Good, Some(found));
                    if path != self.path {
                        state = SaveState::Recovered;
                        notes.push(format!("recovered from the backup {name}"));
                    }
                    break;
                }
                Copy::Newer(found, message) => {
                    (state, save) = (SaveState::Newer, found);
                    notes.push(message);
                    break;
                }
                Copy::Damaged(bytes, message) => {
                    state = SaveState::Damaged;
                    notes.push(message);
                    notes.extend(keep(&bytes).map(|copy| format!("kept as {}", copy.display())));
                }
                Copy::Inaccessible(error) => {
                    state = SaveState::Damaged;
                    notes.push(format!("cannot read {name}: {error}"));
                }
            }
        }
        Loaded {
            state,
            save,
            message: notes.join("; "),
        }
    }

    /// Replaces the save in one step, and makes the old one a backup.
    pub fn write(&self, data: Map<String, Value>) -> Result<(), SaveError> {
        let date = files::seconds(SystemTime::now());
        let save = Save {
            version: self.version,
            date,
            data,
            is_plain: false,
        };
        let bytes = envelope::encode(&save).map_err(|error| SaveError::Data(error.to_string()))?;
        if bytes.len() > MAX_SAVE_BYTES {
            return Err(SaveError::Data(format!(
                "it passes the limit of {} MiB",
                MAX_SAVE_BYTES >> 20
            )));
        }
        if let Err(Unreadable::Damaged(cause)) = envelope::decode(&bytes, date) {
            return Err(SaveError::Data(cause));
        }
        let disk = |cause| self.disk_error("write", cause);
        fs::create_dir_all(files::folder(&self.path)).map_err(disk)?;
        let guard = FolderGuard::lock(&self.path);
        let is_worth_a_backup = self.clear_the_way()?;
        let temporary = files::temporary(&self.path);
        files::write_synced(&temporary, &bytes).map_err(disk)?;
        let rotated = if is_worth_a_backup {
            files::rotate(&self.path, self.backups.min(MAX_BACKUPS))
        } else {
            Ok(())
        };
        let replaced = rotated.and_then(|()| fs::rename(&temporary, &self.path));
        replaced
            .inspect_err(|_| drop(files::remove(&temporary)))
            .map_err(disk)?;
        guard.sync();
        Ok(())
    }

    /// Makes sure that replacing the save loses nothing, and returns whether it is a good one.
    fn clear_the_way(&self) -> Result<bool, SaveError> {
        match self.examine(&self.path) {
            Copy::Good(_) => return Ok(true),
            Copy::Inaccessible(cause) => return Err(self.disk_error("replace", cause)),
            Copy::Damaged(bytes, _) => {
                files::set_aside(&self.path, &bytes)
                    .map_err(|cause| self.disk_error("set aside", cause))?;
            }
            Copy::Absent | Copy::Newer(..) => {}
        }
        match self.inspect() {
            Loaded {
                state: SaveState::Newer,
                message,
                ..
            } => Err(SaveError::Newer(message)),
            _ => Ok(false),
        }
    }

    /// Deletes the save and its backups. Files that were set aside stay.
    pub fn delete(&self) -> Result<(), SaveError> {
        let guard = FolderGuard::lock(&self.path);
        // Oldest first: stopping halfway must not bring an earlier state back.
        for path in self.slots().rev().chain([files::temporary(&self.path)]) {
            files::remove(&path).map_err(|cause| self.disk_error("delete", cause))?;
        }
        guard.sync();
        Ok(())
    }

    fn disk_error(&self, action: &'static str, cause: io::Error) -> SaveError {
        SaveError::Disk {
            action,
            path: self.path.clone(),
            cause,
        }
    }
}

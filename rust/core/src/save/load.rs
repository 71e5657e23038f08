//! Finds the newest copy of a save that can be used.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::SaveFile;
use super::disk::Disk;
use super::envelope::{self, Save, Unreadable};
use super::mirror;
use super::paths::{Kept, Paths};
use super::seen::Seen;
use super::writer::Writer;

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
#[derive(Debug)]
pub struct Loaded<T> {
    /// What was found.
    pub state: SaveState,
    /// What was read from the newest usable copy. It is there for a newer version too, to show in a menu.
    pub data: Option<T>,
    /// That copy's version of the data, or 0.
    pub version: i64,
    /// When that copy was written, in seconds since 1970, or 0.
    pub date: i64,
    /// What went wrong; empty for a good save.
    pub message: String,
    /// Why the save itself could not be opened, though it is there.
    pub(super) blocked_by: Option<io::Error>,
}

impl<T> Loaded<T> {
    /// A load that found nothing, for this reason.
    pub fn missing(message: String) -> Self {
        Self {
            state: SaveState::Missing,
            data: None,
            version: 0,
            date: 0,
            message,
            blocked_by: None,
        }
    }

    fn note(&mut self, note: &str) {
        if !self.message.is_empty() {
            self.message.push_str("; ");
        }
        self.message.push_str(note);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Inspect,
    Load,
}

impl SaveFile {
    /// Whether there is a save or a backup of it.
    pub fn exists(&self) -> bool {
        Paths::of(&self.path).is_ok_and(|paths| paths.copies().any(|path| path.is_file()))
    }

    /// The saves of other processes that were kept instead of being overwritten, the newest first.
    pub fn conflicts(&self) -> Vec<PathBuf> {
        Paths::of(&self.path).map_or(Vec::new(), |paths| paths.conflicts())
    }

    /// Calls `read` on the newest usable copy, and returns its result. If `read` refuses a copy,
    /// that copy counts as damaged. Nothing on disk changes.
    pub fn inspect<T>(&self, read: impl Fn(&Save) -> Result<T, String>) -> Loaded<T> {
        self.find(Purpose::Inspect, read)
    }

    /// As [`Self::inspect`], and keeps a copy of each damaged file that it passes.
    pub fn load<T>(&self, read: impl Fn(&Save) -> Result<T, String>) -> Loaded<T> {
        self.find(Purpose::Load, read)
    }

    /// Keeps a copy of a save that is whole, but that the game could not use.
    pub fn set_aside(&self) -> Option<PathBuf> {
        let paths = Paths::of(&self.path).ok()?;
        let whole = newest_whole_copy(&paths)?;
        keep(&paths, Kept::Damaged, &whole).ok()
    }

    fn find<T>(&self, purpose: Purpose, read: impl Fn(&Save) -> Result<T, String>) -> Loaded<T> {
        match Paths::of(&self.path) {
            Ok(paths) => self.newest(&paths, purpose, read),
            Err(cause) => Loaded::missing(format!("cannot read {}: {cause}", self.path.display())),
        }
    }

    pub(super) fn newest<T>(
        &self,
        paths: &Paths,
        purpose: Purpose,
        read: impl Fn(&Save) -> Result<T, String>,
    ) -> Loaded<T> {
        let mut loaded = Loaded::missing(String::new());
        for path in paths.copies() {
            let (name, is_backup) = (path.display(), path != paths.save);
            let bytes = Disk::Patient.read(&path);
            if purpose == Purpose::Load && !is_backup {
                let seen = bytes.as_ref().map_or(Seen::Unreadable, |bytes| {
                    bytes.as_deref().map_or(Seen::Nothing, Seen::bytes)
                });
                self.seen.note(&path, seen);
                Writer::end_series(&self.path);
            }
            match bytes {
                Ok(None) if is_backup => {}
                Ok(None) => loaded.note(&format!("{name} does not exist")),
                Err(error) => {
                    loaded.state = SaveState::Damaged;
                    loaded.note(&format!("cannot read {name}: {error}"));
                    loaded.blocked_by = loaded.blocked_by.or((!is_backup).then_some(error));
                }
                Ok(Some(bytes)) => {
                    let Err(cause) = self.open(&path, &bytes, &read, &mut loaded) else {
                        if is_backup && loaded.state == SaveState::Good {
                            loaded.state = SaveState::Recovered;
                            loaded.note(&format!("recovered from the backup {name}"));
                        }
                        break;
                    };
                    loaded.state = SaveState::Damaged;
                    loaded.note(&format!("{name} is damaged: {cause}"));
                    if purpose == Purpose::Load
                        && let Ok(copy) = keep(paths, Kept::Damaged, &bytes)
                    {
                        loaded.note(&format!("kept as {}", copy.display()));
                    }
                }
            }
        }
        loaded
    }

    /// Fills in `loaded` from one copy, or says how that copy is damaged.
    fn open<T>(
        &self,
        path: &Path,
        bytes: &[u8],
        read: impl Fn(&Save) -> Result<T, String>,
        loaded: &mut Loaded<T>,
    ) -> Result<(), String> {
        let name = path.display();
        let save = match envelope::decode(bytes) {
            Ok(save) => save,
            Err(Unreadable::Damaged(cause)) => return Err(cause),
            Err(Unreadable::NewerFormat(format)) => {
                loaded.state = SaveState::Newer;
                loaded.note(&format!("{name} has format {format}, from a newer Cripta"));
                return Ok(());
            }
        };
        if save.version > self.version {
            (loaded.state, loaded.data) = (SaveState::Newer, read(&save).ok());
            loaded.note(&format!(
                "{name} has version {}, newer than this game's {}",
                save.version, self.version
            ));
        } else {
            (loaded.state, loaded.data) = (SaveState::Good, Some(read(&save)?));
        }
        let modified = || fs::metadata(path)?.modified().map(envelope::seconds);
        loaded.version = save.version;
        loaded.date = save.date.unwrap_or_else(|| modified().unwrap_or(0));
        Ok(())
    }
}

/// The bytes of the newest copy that is not damaged.
pub(super) fn newest_whole_copy(paths: &Paths) -> Option<Vec<u8>> {
    let mut readable = paths
        .copies()
        .filter_map(|path| Disk::Patient.read(&path).ok()?);
    readable.find(|bytes| envelope::decode(bytes).is_ok())
}

/// Writes `bytes` to a file that saving and deleting never touch. The same bytes always get the
/// same file name.
pub(super) fn keep(paths: &Paths, reason: Kept, bytes: &[u8]) -> io::Result<PathBuf> {
    let copy = paths.kept(reason, crc32fast::hash(bytes));
    if !fs::read(&copy).is_ok_and(|kept| kept == bytes) {
        let written = Disk::Patient.write(&copy, bytes, &paths.save)?;
        mirror::store(&copy, Some(bytes))?;
        written.keep()?;
    }
    Ok(copy)
}

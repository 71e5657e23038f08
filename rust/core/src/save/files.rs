//! The steps on disk. Each leaves a whole save behind if the process dies before the next.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::{MAX_BACKUPS, MAX_SAVE_BYTES};

pub(super) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The save itself for slot 0, and its backups from the newest on.
pub(super) fn slot(path: &Path, number: usize) -> PathBuf {
    match number {
        0 => path.into(),
        _ => sibling(path, &format!(".bak{number}")),
    }
}

pub(super) fn temporary(path: &Path) -> PathBuf {
    sibling(path, ".tmp")
}

pub(super) fn folder(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

pub(super) fn seconds(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_secs() as i64)
}

/// The bytes and the time of the last change, or `None` if there is no such file.
pub(super) fn read(path: &Path) -> io::Result<Option<(Vec<u8>, i64)>> {
    let Some(metadata) = unless_missing(fs::metadata(path))? else {
        return Ok(None);
    };
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    if metadata.len() > MAX_SAVE_BYTES as u64 {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    File::open(path)?.read_to_end(&mut bytes)?;
    Ok(Some((bytes, metadata.modified().map_or(0, seconds))))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        unless_missing(fs::remove_file(path))?;
    }
    Ok(())
}

/// Writes and syncs a new file, and leaves none if that fails.
pub(super) fn write_synced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create(path).and_then(|mut file| {
        file.write_all(bytes)?;
        file.sync_all()
    });
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// Copies unusable bytes to where no save or delete touches them. The same bytes get the same name.
pub(super) fn set_aside(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let copy = sibling(path, &format!(".damaged-{:08x}", crc32fast::hash(bytes)));
    if !fs::read(&copy).is_ok_and(|kept| kept == bytes) {
        write_synced(&copy, bytes)?;
    }
    Ok(copy)
}

/// Makes the save the newest of `count` backups.
pub(super) fn rotate(path: &Path, count: usize) -> io::Result<()> {
    // Slots past the count go too: they would never be renewed, yet could be recovered from.
    for number in (count.max(1)..=MAX_BACKUPS).rev() {
        remove(&slot(path, number))?;
    }
    if count == 0 {
        return Ok(());
    }
    for number in (1..count).rev() {
        unless_missing(fs::rename(slot(path, number), slot(path, number + 1)))?;
    }
    // A link leaves the save in place. Where there are none, the backup stands in for a moment.
    fs::hard_link(path, slot(path, 1)).or_else(|_| fs::rename(path, slot(path, 1)))
}

/// Keeps other writers out of the folder while it lives. Windows cannot open a folder this way.
pub(super) struct FolderGuard(Option<File>);

impl FolderGuard {
    pub fn lock(path: &Path) -> Self {
        let folder = File::open(folder(path)).ok();
        // Some network file systems have no locks, and saving without one beats not saving.
        Self(folder.inspect(|folder| drop(folder.lock())))
    }

    /// Makes renames survive a power cut, where the file system can.
    pub fn sync(&self) {
        if let Some(folder) = &self.0 {
            drop(folder.sync_all());
        }
    }
}

//! Keeps a second copy of each save in a store that lasts, which is called the mirror. A browser
//! needs one, because its files are only in memory.

use std::path::Path;
use std::sync::OnceLock;
use std::{fs, io};

use super::MAX_BACKUPS;
use super::paths::Paths;

/// A browser gives a site only about 5 MB, and backups must not take the room that saves need.
const MAX_BACKUP_BYTES: u64 = 256 * 1024;

/// A store that lasts. A change to a file is refused if the mirror cannot take it.
pub trait Mirror: Sync {
    /// Stores the new contents of the file at `path`. `None` means that the file is deleted.
    fn store(&self, path: &Path, contents: Option<&[u8]>) -> io::Result<()>;

    /// Whether it holds contents for `path`.
    fn holds(&self, path: &Path) -> bool;
}

static MIRROR: OnceLock<&dyn Mirror> = OnceLock::new();

/// Makes every later save go to `mirror` too. Only the first call counts.
pub fn mirror_saves(mirror: &'static dyn Mirror) {
    MIRROR.get_or_init(|| mirror);
}

pub(super) fn store(path: &Path, contents: Option<&[u8]>) -> io::Result<()> {
    MIRROR.get().map_or(Ok(()), |it| it.store(path, contents))
}

/// Brings the mirror's backups up to date, as far as it has room. The save works without them.
pub(super) fn store_backups(paths: &Paths) {
    let Some(mirror) = MIRROR.get() else {
        return;
    };
    for path in (1..=MAX_BACKUPS).map(|number| paths.backup(number)) {
        let is_small = fs::metadata(&path).is_ok_and(|it| it.len() <= MAX_BACKUP_BYTES);
        let contents = is_small.then(|| fs::read(&path).ok()).flatten();
        if contents.is_some() || mirror.holds(&path) {
            drop(mirror.store(&path, contents.as_deref()));
        }
    }
}

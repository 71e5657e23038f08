//! Works out the paths of a save and of the files beside it: its lock, its backups and its kept
//! copies. A kept copy is one that later saves and deletes never touch.

use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::MAX_BACKUPS;

/// The longest file name on the usual file systems, in bytes.
const MAX_NAME: usize = 255;
/// The most symbolic links that are followed in a row. Linux has the same limit.
const MAX_LINKS: u32 = 40;
/// Each missing folder is one more level of recursion, so a path may have only this many.
const MAX_FOLDERS: usize = 256;
/// A kept copy's name ends with a number of this many hexadecimal digits.
const TAG_DIGITS: usize = 8;

/// Why a copy is kept where no save or delete touches it.
#[derive(Clone, Copy)]
pub(crate) enum Kept {
    Damaged,
    /// The last save of an older version, in case a migration has a mistake.
    Old,
    /// Another process wrote it, and this one had not loaded it.
    Conflict,
}

pub(crate) struct Paths {
    /// With every link followed, so that all the ways to one file share its lock and its backups.
    pub save: PathBuf,
}

impl Paths {
    pub fn of(path: &Path) -> io::Result<Self> {
        if cfg!(windows) {
            check_for_windows(path)?;
        }
        let save = follow_links(&std::path::absolute(path)?, &mut 0)?;
        // On Windows it now starts with \\?\, which would puzzle the reader of a message.
        let save = dunce::simplified(&save).into();
        Ok(Self { save })
    }

    pub fn folder(&self) -> &Path {
        self.save.parent().unwrap_or(&self.save)
    }

    /// Backup 1 is the newest. Backup 0 holds the last save only while it is being replaced.
    pub fn backup(&self, number: usize) -> PathBuf {
        self.with_suffix(&format!(".bak{number}"))
    }

    /// The save and its backups, from the newest to the oldest.
    pub fn copies(&self) -> impl DoubleEndedIterator<Item = PathBuf> {
        let backups = (0..=MAX_BACKUPS).map(|number| self.backup(number));
        [self.save.clone()].into_iter().chain(backups)
    }

    pub fn temporary(&self) -> PathBuf {
        self.with_suffix(".tmp")
    }

    pub fn lock(&self) -> PathBuf {
        self.with_suffix(".lock")
    }

    pub fn kept(&self, reason: Kept, tag: u32) -> PathBuf {
        let word = match reason {
            Kept::Damaged => "damaged",
            Kept::Old => "old",
            Kept::Conflict => "conflict",
        };
        self.with_suffix(&format!(".{word}-{tag:0TAG_DIGITS$x}"))
    }

    /// The copies that are kept because of a conflict, the newest first.
    pub fn conflicts(&self) -> Vec<PathBuf> {
        let is_conflict = |path: &PathBuf| {
            let name = path.to_string_lossy();
            let digits = name.get(name.len().saturating_sub(TAG_DIGITS)..);
            let tag = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
            tag.is_some_and(|tag| *path == self.kept(Kept::Conflict, tag))
        };
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut found: Vec<_> = entries.map(|it| it.path()).filter(is_conflict).collect();
        found.sort_by_cached_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
        found.reverse();
        found
    }

    /// Fails if the name of any file beside the save would be refused by the file system. The
    /// problem then shows at the first save, and not at a later one.
    pub fn check_names(&self) -> io::Result<()> {
        match self.kept(Kept::Conflict, 0).symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => Err(error),
            _ => Ok(()),
        }
    }

    /// A name that has no room for the suffix is cut, and its checksum keeps it apart from others.
    pub fn with_suffix(&self, suffix: &str) -> PathBuf {
        let mut name = self.save.file_name().unwrap_or_default().to_owned();
        if name.len() + suffix.len() > MAX_NAME {
            let sum = format!("~{:08x}", crc32fast::hash(name.as_encoded_bytes()));
            let text = name.to_string_lossy();
            let end = text.floor_char_boundary(MAX_NAME - suffix.len() - sum.len());
            name = format!("{}{sum}", &text[..end]).into();
        }
        name.push(suffix);
        self.folder().join(name)
    }
}

/// Refuses the names for which Windows gives no clear error. It even accepts a colon, and then hides
/// the data inside the file that is named before the colon.
fn check_for_windows(path: &Path) -> io::Result<()> {
    let names = path
        .components()
        .filter(|it| matches!(it, Component::Normal(_)));
    for name in names.map(|it| it.as_os_str().to_string_lossy()) {
        if name.contains(':') || name.encode_utf16().count() > MAX_NAME {
            let cause =
                format!("on Windows, a name cannot have a colon or over {MAX_NAME} characters");
            return Err(io::Error::new(io::ErrorKind::InvalidFilename, cause));
        }
    }
    Ok(())
}

/// As `fs::canonicalize`, but the file, its folders and a link's target need not exist yet.
fn follow_links(path: &Path, followed: &mut u32) -> io::Result<PathBuf> {
    if let Ok(real) = fs::canonicalize(path) {
        return Ok(real);
    }
    if path.components().count() > MAX_FOLDERS {
        let cause = format!("it is more than {MAX_FOLDERS} folders deep");
        return Err(io::Error::new(io::ErrorKind::InvalidFilename, cause));
    }
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Ok(path.into());
    };
    let folder = follow_links(folder, followed)?;
    let Ok(target) = fs::read_link(folder.join(name)) else {
        return Ok(folder.join(name));
    };
    *followed += 1;
    if *followed > MAX_LINKS {
        let cause = "its links form a loop";
        return Err(io::Error::new(io::ErrorKind::InvalidFilename, cause));
    }
    follow_links(&folder.join(target), followed)
}

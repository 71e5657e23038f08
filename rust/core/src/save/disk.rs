//! Performs the single file operations of a save, such as a write or a rename, which are called
//! steps. A step is tried again while another program has its file open, as antivirus and cloud
//! sync programs do on Windows.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempPath;

use super::MAX_SAVE_BYTES;

/// How long a step waits for a file. Godot waits as long for its own renames.
const PATIENCE: Duration = Duration::from_secs(1);
/// How long all the steps on backups wait together. A save works without them.
const BACKUP_PATIENCE: Duration = Duration::from_millis(200);
pub(super) const RETRY_PAUSE: Duration = Duration::from_millis(1);

/// What Windows reports for a file that is in use: access denied, a sharing violation, a lock
/// violation, and a file that is mapped into memory.
const IN_USE_ON_WINDOWS: [i32; 4] = [5, 32, 33, 1224];

#[derive(Clone, Copy)]
pub(crate) enum Disk {
    /// For steps that the save needs.
    Patient,
    /// For steps that it can do without, which give up at this time.
    Until(Instant),
}

impl Disk {
    pub fn for_backups() -> Self {
        Self::Until(Instant::now() + BACKUP_PATIENCE)
    }

    /// Runs `step`, which uses `files`.
    pub fn attempt<T>(
        self,
        files: &[&Path],
        mut step: impl FnMut() -> io::Result<T>,
    ) -> io::Result<T> {
        let deadline = match self {
            Self::Patient => Instant::now() + PATIENCE,
            Self::Until(deadline) => deadline,
        };
        loop {
            match injected_failure(files).and_then(|()| step()) {
                Err(error) if is_in_use(&error) && Instant::now() < deadline => {
                    thread::sleep(RETRY_PAUSE);
                }
                result => return result,
            }
        }
    }

    /// The bytes of a file, or `None` if there is no such file.
    pub fn read(self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        unless_missing(self.attempt(&[path], || match fs::metadata(path)? {
            found if !found.is_file() => Err(io::Error::other("it is not a file")),
            found if found.len() > MAX_SAVE_BYTES as u64 => Err(ErrorKind::FileTooLarge.into()),
            _ => fs::read(path),
        }))
    }

    pub fn remove(self, path: &Path) -> io::Result<()> {
        if path.symlink_metadata().is_ok() {
            unless_missing(self.attempt(&[path], || fs::remove_file(path)))?;
        }
        Ok(())
    }

    pub fn rename(self, from: &Path, to: &Path) -> io::Result<()> {
        self.attempt(&[from, to], || fs::rename(from, to))
    }

    /// Writes and syncs a new file, which is removed again unless it is put in place or kept. It
    /// gets the permissions of `original`, so that a private save stays private.
    pub fn write(self, path: &Path, bytes: &[u8], original: &Path) -> io::Result<TempPath> {
        let permissions = fs::metadata(original).map(|it| it.permissions()).ok();
        self.attempt(&[path], || {
            self.remove(path)?;
            let mut file = File::create_new(path)?;
            let temporary = TempPath::try_from_path(path)?;
            // Some file systems, such as FAT, have no permissions.
            drop(permissions.clone().map(|it| file.set_permissions(it)));
            injected_failure(&[path])?;
            file.write_all(bytes)?;
            file.sync_all().map(|()| temporary)
        })
    }

    /// Replaces `to` in one step.
    pub fn put_in_place(self, temporary: TempPath, to: &Path) -> io::Result<()> {
        let (from, mut waiting) = (temporary.to_path_buf(), Some(temporary));
        self.attempt(&[&from, to], || {
            let persisted = waiting.take().map_or(Ok(()), |it| it.persist(to));
            persisted.map_err(|refusal| {
                waiting = Some(refusal.path);
                refusal.error
            })
        })
    }

    /// Gives a file a second name, or copies it on a file system that has no links.
    pub fn duplicate(self, from: &Path, to: &Path) -> io::Result<()> {
        self.remove(to)?;
        if self
            .attempt(&[from, to], || fs::hard_link(from, to))
            .is_err()
        {
            self.write(to, &fs::read(from)?, from)?.keep()?;
        }
        Ok(())
    }

    /// Makes renames survive a power cut. Windows cannot open a folder this way.
    pub fn sync_folder(folder: &Path) {
        drop(File::open(folder).and_then(|folder| folder.sync_all()));
    }
}

fn is_in_use(error: &io::Error) -> bool {
    let code = error.raw_os_error().filter(|_| cfg!(windows));
    error.kind() == ErrorKind::ResourceBusy
        || code.is_some_and(|it| IN_USE_ON_WINDOWS.contains(&it))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use ErrorKind::{InvalidFilename, NotADirectory, NotFound};
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory | InvalidFilename) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

#[cfg(test)]
use super::injected_failures::next as injected_failure;

#[cfg(not(test))]
fn injected_failure(_files: &[&Path]) -> io::Result<()> {
    Ok(())
}

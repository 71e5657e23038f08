//! Keeps other threads and processes from writing a save at the same time.
//!
//! Every system uses its own lock on a file beside the save. The system releases that lock if the
//! process dies, so a lock file that is left behind blocks nobody.

use std::cell::RefCell;
use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use same_file::Handle;

use super::disk::{Disk, RETRY_PAUSE};

/// How long to wait for one holder of the lock. The total wait can be longer if several writers
/// take the lock in turn.
const PATIENCE: Duration = Duration::from_secs(5);

thread_local! {
    static HELD_BY_THIS_THREAD: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub(super) struct Lock {
    path: PathBuf,
    _file: Handle,
    _stays_on_its_thread: PhantomData<*const ()>,
}

impl Lock {
    pub fn take(path: PathBuf) -> io::Result<Self> {
        if HELD_BY_THIS_THREAD.with_borrow(|held| held.contains(&path)) {
            return Err(busy("this thread is already updating it"));
        }
        loop {
            let file = Handle::from_file(wait_for(&path)?)?;
            // Each holder deletes the file, so the one that we waited for may no longer be the lock.
            if Handle::from_path(&path).is_ok_and(|current| current == file) {
                HELD_BY_THIS_THREAD.with_borrow_mut(|held| held.push(path.clone()));
                return Ok(Self {
                    path,
                    _file: file,
                    _stays_on_its_thread: PhantomData,
                });
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // The file is deleted before it is unlocked. Afterwards, it could already be another
        // writer's lock.
        drop(Disk::for_backups().remove(&self.path));
        HELD_BY_THIS_THREAD.with_borrow_mut(|held| held.retain(|path| *path != self.path));
    }
}

fn wait_for(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).create(true).truncate(false);
    let file = Disk::Patient.attempt(&[path], || options.open(path))?;
    let deadline = Instant::now() + PATIENCE;
    while let Err(TryLockError::WouldBlock) = file.try_lock() {
        if Instant::now() > deadline {
            return Err(busy("another thread or process keeps it locked"));
        }
        thread::sleep(RETRY_PAUSE);
    }
    // Any other error means that the file system has no locks. It is better to save without a lock
    // than not to save.
    Ok(file)
}

fn busy(cause: &str) -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, cause)
}

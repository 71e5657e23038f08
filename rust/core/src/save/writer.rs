//! Identifies who wrote a save, with two random numbers: one for the process, and one for the
//! series of saves.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

static THIS_PROCESS: LazyLock<u32> = LazyLock::new(random);
static SERIES: Mutex<BTreeMap<PathBuf, u32>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Writer {
    process: u32,
    /// The same for the saves that a process writes with no load or delete between them. Each of
    /// those replaces the one before, so only the latest is worth keeping.
    pub series: u32,
}

impl Writer {
    pub fn of_next_save(path: &Path) -> Self {
        Self {
            process: *THIS_PROCESS,
            series: *series().entry(path.into()).or_insert_with(random),
        }
    }

    pub fn end_series(path: &Path) {
        series().remove(path);
    }

    pub fn is_this_process(self) -> bool {
        self.process == *THIS_PROCESS
    }
}

fn series() -> MutexGuard<'static, BTreeMap<PathBuf, u32>> {
    SERIES.lock().unwrap_or_else(PoisonError::into_inner)
}

fn random() -> u32 {
    RandomState::new().hash_one(()) as u32
}

//! Remembers what each save held when it was last loaded or written.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

/// For programs that load with one object and save with a new one.
static BY_THIS_PROCESS: LazyLock<SeenSaves> = LazyLock::new(SeenSaves::default);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seen {
    Nothing,
    /// There was a file, but it could not be read.
    Unreadable,
    Bytes {
        length: usize,
        checksum: u32,
    },
}

impl Seen {
    pub fn bytes(bytes: &[u8]) -> Self {
        Self::Bytes {
            length: bytes.len(),
            checksum: crc32fast::hash(bytes),
        }
    }
}

/// What one owner last saw in each of its saves. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct SeenSaves(Arc<Mutex<HashMap<PathBuf, Seen>>>);

impl SeenSaves {
    fn table(&self) -> MutexGuard<'_, HashMap<PathBuf, Seen>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn note(&self, path: &Path, seen: Seen) {
        for owner in [self, &BY_THIS_PROCESS] {
            owner.table().insert(path.into(), seen);
        }
    }

    /// `None` if this process has never loaded or written that save.
    pub(super) fn last(&self, path: &Path) -> Option<Seen> {
        let mut owners = [self, &BY_THIS_PROCESS].into_iter();
        owners.find_map(|owner| owner.table().get(path).copied())
    }
}

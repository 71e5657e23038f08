//! Replaces or deletes a save. After every step there is a whole save on disk, in case the process dies.

use std::path::PathBuf;
use std::{fs, io};

use serde::Serialize;

use super::disk::Disk;
use super::envelope::{self, Save, Unreadable};
use super::load::{Purpose, keep, newest_whole_copy};
use super::lock::Lock;
use super::paths::{Kept, Paths};
use super::seen::Seen;
use super::writer::Writer;
use super::{Loaded, MAX_BACKUPS, SaveError, SaveFile, SaveState, mirror};

/// A locked save. No other thread or process can write it until this value is dropped.
pub struct LockedSave<'file> {
    file: &'file SaveFile,
    paths: Paths,
    _lock: Lock,
}

impl SaveFile {
    /// Replaces the save in one step, and makes the old one a backup. If another process has written
    /// the save since it was loaded, that one is kept too, and its new path is returned.
    pub fn write(&self, data: impl Serialize) -> Result<Option<PathBuf>, SaveError> {
        let bytes = self.encode(data)?;
        self.lock()?.replace(&bytes)
    }

    /// Deletes the save and its backups. Kept copies stay, and it returns a new one as `write` does.
    pub fn delete(&self) -> Result<Option<PathBuf>, SaveError> {
        Writer::end_series(&self.path);
        let paths = Paths::of(&self.path).map_err(SaveError::disk("delete", &self.path))?;
        let mut files = paths.copies().chain([paths.temporary()]);
        if files.any(|path| path.symlink_metadata().is_ok()) {
            return self.lock()?.delete();
        }
        self.seen.note(&paths.save, Seen::Nothing);
        Ok(None)
    }

    /// Waits for other writers and locks the save, so that nobody can write it between a load and a
    /// write.
    pub fn lock(&self) -> Result<LockedSave<'_>, SaveError> {
        let locked = Paths::of(&self.path).and_then(|paths| {
            Disk::Patient.attempt(&[], || fs::create_dir_all(paths.folder()))?;
            paths.check_names()?;
            Ok(LockedSave {
                file: self,
                _lock: Lock::take(paths.lock())?,
                paths,
            })
        });
        locked.map_err(SaveError::disk("write", &self.path))
    }

    fn encode(&self, data: impl Serialize) -> Result<Vec<u8>, SaveError> {
        let writer = Writer::of_next_save(&self.path);
        envelope::encode(self.version, writer, data).map_err(SaveError::Data)
    }
}

impl LockedSave<'_> {
    /// As [`SaveFile::load`], but it fails if the save could not be replaced afterwards.
    pub fn load<T>(
        &self,
        read: impl Fn(&Save) -> Result<T, String>,
    ) -> Result<Loaded<T>, SaveError> {
        let mut loaded = self.file.newest(&self.paths, Purpose::Load, read);
        match loaded.blocked_by.take() {
            Some(cause) => Err(self.failed("read")(cause)),
            None if loaded.state == SaveState::Newer => Err(SaveError::Newer(loaded.message)),
            None => Ok(loaded),
        }
    }

    /// As [`SaveFile::write`].
    pub fn write(&self, data: impl Serialize) -> Result<Option<PathBuf>, SaveError> {
        self.replace(&self.file.encode(data)?)
    }

    fn failed(&self, action: &'static str) -> impl Fn(io::Error) -> SaveError {
        SaveError::disk(action, &self.file.path)
    }

    fn replace(&self, bytes: &[u8]) -> Result<Option<PathBuf>, SaveError> {
        let Paths { save } = &self.paths;
        let current = Disk::Patient.read(save).map_err(self.failed("replace"))?;
        let is_good = self.keep_what_is_not_ours_to_replace(current.as_deref())?;
        let conflict = self.keep_if_unseen(current.as_deref())?;
        drop(current);

        let (temporary, previous) = (self.paths.temporary(), self.paths.backup(0));
        let written = Disk::Patient.write(&temporary, bytes, save);
        let written = written.map_err(self.failed("write"))?;
        mirror::store(save, Some(bytes)).map_err(self.failed("write"))?;
        let wants_backup = is_good && self.file.backups > 0;
        let has_backup = wants_backup && Disk::for_backups().duplicate(save, &previous).is_ok();
        if let Err(cause) = Disk::Patient.put_in_place(written, save) {
            drop(has_backup.then(|| Disk::for_backups().remove(&previous)));
            return Err(self.failed("write")(cause));
        }
        self.file.seen.note(save, Seen::bytes(bytes));
        if is_good {
            self.rotate(has_backup);
        }
        Disk::sync_folder(self.paths.folder());
        Ok(conflict)
    }

    /// Refuses a newer game's save, and keeps a damaged or an older one. Returns whether the save is
    /// good, and so worth a backup.
    fn keep_what_is_not_ours_to_replace(&self, current: Option<&[u8]>) -> Result<bool, SaveError> {
        let decoded = current.map(|bytes| (bytes, envelope::decode(bytes)));
        let is_good = matches!(decoded, Some((_, Ok(_))));
        match decoded {
            Some((_, Ok(save))) if save.version == self.file.version => return Ok(true),
            Some((bytes, Err(Unreadable::Damaged(_)))) => {
                keep(&self.paths, Kept::Damaged, bytes).map_err(self.failed("set aside"))?;
            }
            _ => {}
        }
        let newest = self.file.newest(&self.paths, Purpose::Inspect, |_| Ok(()));
        if newest.state == SaveState::Newer {
            return Err(SaveError::Newer(newest.message));
        }
        if newest.data.is_some() && newest.version < self.file.version {
            let old = newest_whole_copy(&self.paths).ok_or(io::ErrorKind::ResourceBusy.into());
            old.and_then(|old| keep(&self.paths, Kept::Old, &old))
                .map_err(self.failed("set aside"))?;
        }
        Ok(is_good)
    }

    /// Keeps the save if it holds something that this process has neither loaded nor written.
    fn keep_if_unseen(&self, current: Option<&[u8]>) -> Result<Option<PathBuf>, SaveError> {
        let (Some(bytes), Some(seen)) = (current, self.file.seen.last(&self.paths.save)) else {
            return Ok(None);
        };
        if seen == Seen::bytes(bytes) {
            return Ok(None);
        }
        let writer = match envelope::decode(bytes) {
            Ok(save) => save.writer,
            Err(Unreadable::NewerFormat(_)) => None,
            Err(Unreadable::Damaged(_)) => return Ok(None),
        };
        if writer.is_some_and(Writer::is_this_process) && seen != Seen::Unreadable {
            return Ok(None);
        }
        // Only one copy is kept for each series (see `Writer`). Otherwise two processes that save
        // in turn would fill the disk.
        let tag = writer.map_or_else(|| crc32fast::hash(bytes), |writer| writer.series);
        let (temporary, copy) = (self.paths.temporary(), self.paths.kept(Kept::Conflict, tag));
        let written = Disk::Patient.write(&temporary, bytes, &self.paths.save);
        written
            .and_then(|written| mirror::store(&copy, Some(bytes)).map(|()| written))
            .and_then(|written| Disk::Patient.put_in_place(written, &copy))
            .map_err(self.failed("set aside"))?;
        Ok(Some(copy))
    }

    /// Moves each backup down by one. The new save is already in place, so a backup that another
    /// program holds is passed over; the rest stay in order from the newest to the oldest.
    fn rotate(&self, has_new_backup: bool) {
        let (disk, count) = (Disk::for_backups(), self.file.backups.min(MAX_BACKUPS));
        // Backups beyond the wanted number are removed. They would never be updated, but a load
        // could still fall back to one.
        for number in (count + 1..=MAX_BACKUPS).rev() {
            drop(disk.remove(&self.paths.backup(number)));
        }
        for number in (0..count).rev().filter(|_| has_new_backup) {
            drop(disk.rename(&self.paths.backup(number), &self.paths.backup(number + 1)));
        }
        drop(disk.remove(&self.paths.backup(0)));
        mirror::store_backups(&self.paths);
    }

    fn delete(&self) -> Result<Option<PathBuf>, SaveError> {
        let current = match Disk::Patient.read(&self.paths.save) {
            // Cripta never writes a file this large, but the game must be able to delete it.
            Err(error) if error.kind() == io::ErrorKind::FileTooLarge => None,
            other => other.map_err(self.failed("delete"))?,
        };
        let conflict = self.keep_if_unseen(current.as_deref())?;
        // Oldest first: stopping halfway must not bring an earlier state back.
        for path in [self.paths.temporary()]
            .into_iter()
            .chain(self.paths.copies().rev())
        {
            if path.exists() {
                mirror::store(&path, None).map_err(self.failed("delete"))?;
            }
            Disk::Patient.remove(&path).map_err(self.failed("delete"))?;
        }
        // Another tab may hold backups that were too large for the mirror. This deletes them too.
        for number in 1..=self.file.backups.min(MAX_BACKUPS) {
            drop(mirror::store(&self.paths.backup(number), None));
        }
        self.file.seen.note(&self.paths.save, Seen::Nothing);
        Disk::sync_folder(self.paths.folder());
        Ok(conflict)
    }
}

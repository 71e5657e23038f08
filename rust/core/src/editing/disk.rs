//! Replaces a file on disk atomically.

use std::path::Path;
use std::{fs, io};

use crate::save::{Disk, Paths};

/// Leaves either the old file or the new one, whenever it is stopped. A link stays a link.
pub(super) fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let paths = Paths::of(path)?;
    if fs::metadata(&paths.save).is_ok_and(|it| it.permissions().readonly()) {
        return Err(io::Error::other("it is read-only"));
    }
    let temporary = paths.with_suffix(&format!(".{}.tmp", std::process::id()));
    let written = Disk::Patient.write(&temporary, bytes, &paths.save)?;
    Disk::Patient.put_in_place(written, &paths.save)
}

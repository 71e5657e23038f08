//! Makes a mirror of a project: a linked copy whose settings or contents can differ from the real
//! one's.

use std::fs;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use crate::files;

/// Links the project's folders and copies its top-level files, except those named in `left_out`.
pub fn create(project: &Path, left_out: &[&str]) -> Result<TempDir> {
    let mirror = TempDir::with_prefix("cripta-mirror-")?;
    for entry in fs::read_dir(project)? {
        let entry = entry?;
        if left_out.iter().any(|name| entry.file_name() == *name) {
            continue;
        }
        let (original, image) = (entry.path(), mirror.path().join(entry.file_name()));
        if original.is_dir() {
            files::link_folder(&original, &image)?;
        } else {
            files::copy(&original, &image)?;
        }
    }
    Ok(mirror)
}

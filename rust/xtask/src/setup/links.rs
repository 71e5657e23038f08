//! Links the repository's folders into the Godot project, so that each file has one home.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::files;

/// Makes `link` lead to the folder `target`, which may be relative to the link's own folder.
pub fn ensure(link: &Path, target: &Path) -> Result<()> {
    let home = link.with_file_name("").join(target);
    let home = fs::canonicalize(&home).with_context(|| format!("{} is missing", home.display()))?;
    if fs::canonicalize(link).is_ok_and(|reached| reached == home) {
        return Ok(());
    }
    if link.is_symlink() {
        // A junction is removed as a folder.
        fs::remove_file(link)
            .or_else(|_| fs::remove_dir(link))
            .with_context(|| format!("cannot remove the stale link {}", link.display()))?;
    } else if link.exists() {
        bail!(
            "{} should be a link to {}. Move its contents there and remove it",
            link.display(),
            home.display()
        );
    }
    files::link_folder(target, link)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stale_link_is_replaced() {
        let root = tempfile::tempdir().unwrap();
        let project = root.path().join("project");
        files::create_folder(&project).unwrap();
        files::write(&root.path().join("data/tree.json"), "{}").unwrap();
        ensure(&project.join("datos"), root.path()).unwrap();
        ensure(&project.join("datos"), Path::new("../data")).unwrap();
        assert!(project.join("datos/tree.json").is_file());
    }

    #[test]
    fn a_real_folder_in_the_way_is_kept() {
        let root = tempfile::tempdir().unwrap();
        let project = root.path().join("project");
        files::write(&project.join("datos/work.json"), "{}").unwrap();
        let error = ensure(&project.join("datos"), root.path()).unwrap_err();
        assert!(error.to_string().contains("should be a link"));
        assert!(project.join("datos/work.json").is_file());
    }
}

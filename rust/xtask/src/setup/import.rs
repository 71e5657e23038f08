//! Runs the editor's import when something that it reads has changed.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::engine::{Engine, log, scratch};
use crate::{files, process};

const LIMIT: Duration = Duration::from_secs(600);
/// What the editor records of a script; edits to other lines need no import.
const DECLARATIONS: [&str; 5] = ["class_name", "extends", "@tool", "@icon", "@abstract"];

pub fn refresh(engine: &Engine, project: &Path) -> Result<()> {
    let stamp_file = project.join(".godot/cripta-import-stamp");
    // Sources are read before the import, so an edit made meanwhile is noticed next time.
    let sources = fingerprint(project, |file| !is_sidecar(file))?;
    let stamp = || -> Result<String> {
        let sidecars = fingerprint(project, is_sidecar)?;
        Ok(format!("{} {sources:x} {sidecars:x}", engine.version))
    };
    if fs::read_to_string(&stamp_file).ok() == Some(stamp()?) {
        return Ok(());
    }
    process::step("Importing the project");
    files::write(&stamp_file, "unfinished")?;
    announce_extensions(project)?;
    let mut problems = import(engine, project)?;
    // The first pass loads the theme and autoloads before their assets are imported.
    if !problems.is_empty() {
        let first_pass = std::mem::replace(&mut problems, import(engine, project)?);
        // An asset that failed is not tried again, so only the first pass names it.
        problems.extend(
            first_pass
                .into_iter()
                .filter(|p| p.contains("Error importing")),
        );
    }
    if problems.is_empty() {
        return files::write(&stamp_file, stamp()?);
    }
    // Not fatal: the editor must still open, to mend them.
    eprintln!("The import logged:\n{}", log::summary(&problems));
    Ok(())
}

fn import(engine: &Engine, project: &Path) -> Result<Vec<String>> {
    let mut command = engine.command(project);
    let _user_folder = scratch::isolate(command.args(["--headless", "--import"]))?;
    let lines = log::capture(&mut command, LIMIT, |_| ()).context("the import failed")?;
    Ok(log::problems(&lines))
}

/// A headless import aborts if it is the first to discover an extension.
pub fn announce_extensions(project: &Path) -> Result<()> {
    let mut list = String::new();
    for file in files::list(project)? {
        if files::has_extension(&file, "gdextension") {
            list += &format!("res://{}\n", files::portable_name(&file, project)?);
        }
    }
    files::write(&project.join(".godot/extension_list.cfg"), list)
}

/// Whether the import itself writes this file.
fn is_sidecar(file: &Path) -> bool {
    files::has_extension(file, "import") || files::has_extension(file, "uid")
}

fn fingerprint(project: &Path, include: impl Fn(&Path) -> bool) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    for file in files::list(project)?.iter().filter(|file| include(file)) {
        file.strip_prefix(project)?.hash(&mut hasher);
        if files::has_extension(file, "gd") {
            files::read_text(file)?
                .lines()
                .filter(|line| DECLARATIONS.iter().any(|word| line.starts_with(word)))
                .for_each(|line| line.hash(&mut hasher));
        } else if is_sidecar(file) {
            files::read(file)?.hash(&mut hasher);
        } else if !files::has_extension(file, "json") {
            let metadata = fs::metadata(file)?;
            (metadata.len(), metadata.modified()?).hash(&mut hasher);
        }
    }
    Ok(hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_import_reads_changes_the_fingerprint() {
        let project = tempfile::tempdir().unwrap();
        let mut last = 0;
        for (file, contents, needs_import) in [
            ("hero.gd", "extends Node\nvar a", true),
            ("hero.gd", "extends Node\nvar b", false),
            ("hero.gd", "class_name Hero\nextends Node\nvar b", true),
            ("hero.png", "pixels", true),
            ("hero.png", "more pixels", true),
            (".godot/cache", "anything", false),
        ] {
            files::write(&project.path().join(file), contents).unwrap();
            let now = fingerprint(project.path(), |_| true).unwrap();
            assert_eq!(now != last, needs_import, "{file}: {contents}");
            last = now;
        }
    }
}

//! Builds the native libraries, and puts each where its `.gdextension` file says.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::repo::Repo;
use crate::{cargo, files, process};

#[derive(Clone, Copy)]
pub enum Library {
    /// The addon's, with the help.
    Editor,
    /// The addon's, for every export, debug or release.
    Release,
    /// The game's own, which is not part of the addon.
    Showdown,
}

impl Library {
    pub const ALL: [Self; 3] = [Self::Editor, Self::Release, Self::Showdown];
    pub const OF_THE_ADDON: [Self; 2] = [Self::Editor, Self::Release];

    pub fn cargo_target(self) -> &'static str {
        match self {
            Self::Editor => "cripta_editor",
            Self::Release => "cripta",
            Self::Showdown => "showdown",
        }
    }

    fn manifest(self, repo: &Repo) -> PathBuf {
        match self {
            Self::Editor | Self::Release => repo.addon().join("cripta.gdextension"),
            Self::Showdown => repo
                .project()
                .join("game/showdown/native/showdown.gdextension"),
        }
    }

    /// Where the project holds it for this platform.
    pub fn path(self, repo: &Repo) -> Result<PathBuf> {
        let manifest = self.manifest(repo);
        let text = files::read_text(&manifest)?;
        let listed = listed_library(&text, OS, ARCH, self).with_context(|| {
            format!("{} lists no library for {OS} on {ARCH}", manifest.display())
        })?;
        Ok(manifest.with_file_name(listed))
    }
}

pub fn install(repo: &Repo) -> Result<()> {
    process::step(if Library::Editor.path(repo)?.exists() {
        "Building the extension"
    } else {
        "Building the extension (a few minutes the first time)"
    });
    let artifacts = cargo::build_release(repo, &cargo::LIBRARIES, None)?;
    for library in Library::ALL {
        let built = cargo::library(&artifacts, library.cargo_target())?;
        let installed = library.path(repo)?;
        if fs::read(&installed).ok() != Some(files::read(&built)?) {
            files::copy(&built, &installed)?;
        }
    }
    Ok(())
}

/// Every platform's libraries inside the addon.
pub fn all_libraries(repo: &Repo) -> Result<Vec<PathBuf>> {
    let manifest = files::read_text(&Library::Release.manifest(repo))?;
    let paths = entries(&manifest).map(|(_, path)| repo.addon().join(path));
    Ok(paths.collect())
}

/// Each library's feature tags and path.
fn entries(manifest: &str) -> impl Iterator<Item = (Vec<&str>, &str)> {
    let (_, libraries) = manifest.split_once("[libraries]").unwrap_or_default();
    libraries
        .lines()
        .take_while(|line| !line.starts_with('['))
        .filter_map(|line| line.split_once('='))
        .map(|(tags, path)| {
            (
                tags.trim().split('.').collect(),
                path.trim().trim_matches('"'),
            )
        })
}

/// As the engine does, it takes the match with the most tags.
fn listed_library<'a>(
    manifest: &'a str,
    os: &str,
    arch: &str,
    library: Library,
) -> Option<&'a str> {
    let build = match library {
        Library::Editor => "editor",
        Library::Release | Library::Showdown => "template",
    };
    let features = [os, build, if arch == "aarch64" { "arm64" } else { arch }];
    entries(manifest)
        .filter(|(tags, _)| tags.iter().all(|tag| features.contains(tag)))
        .max_by_key(|(tags, _)| tags.len())
        .map(|(_, path)| path)
}

#[cfg(test)]
mod tests {
    use super::Library::{Editor, Release};
    use super::*;

    #[test]
    fn the_library_is_chosen_by_its_feature_tags() {
        let manifest = r#"[libraries]
linux.x86_64 = "a.so"
linux.editor.arm64 = "help.so"
linux.arm64 = "b.so"
macos = "c.dylib"
[dependencies]
windows = "d.dll""#;
        let chosen = |os, arch, library| listed_library(manifest, os, arch, library);
        assert_eq!(chosen("linux", "aarch64", Release), Some("b.so"));
        assert_eq!(chosen("linux", "aarch64", Editor), Some("help.so"));
        assert_eq!(chosen("macos", "x86_64", Release), Some("c.dylib"));
        assert_eq!(chosen("windows", "x86_64", Release), None);
    }
}

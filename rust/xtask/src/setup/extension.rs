//! Builds the native libraries, and puts each where its `.gdextension` file says.

use std::env::consts::DLL_EXTENSION;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::manifest;
use crate::platform::{Platform, Target};
use crate::repo::Repo;
use crate::{cargo, files, process};

#[derive(Clone, Copy, PartialEq, Eq)]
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
    pub const OF_THE_GAME: [Self; 2] = [Self::Release, Self::Showdown];

    pub fn package(self) -> &'static str {
        match self {
            Self::Editor => "cripta-editor",
            Self::Release => "cripta-release",
            Self::Showdown => "showdown",
        }
    }

    pub fn cargo_target(self) -> &'static str {
        match self {
            Self::Editor => "cripta_editor",
            Self::Release => "cripta",
            Self::Showdown => "showdown",
        }
    }

    pub fn manifest(self, repo: &Repo) -> PathBuf {
        match self {
            Self::Editor | Self::Release => repo.addon().join("cripta.gdextension"),
            Self::Showdown => repo
                .project()
                .join("game/showdown/native/showdown.gdextension"),
        }
    }

    /// Where the project holds it for this system.
    pub fn path(self, repo: &Repo) -> Result<PathBuf> {
        self.path_for(repo, &Platform::host().targets()[0])
    }

    pub fn path_for(self, repo: &Repo, target: &Target) -> Result<PathBuf> {
        let file = self.manifest(repo);
        let mut tags = target.tags.clone();
        tags.extend((self == Self::Editor).then_some("editor"));
        let text = files::read_text(&file)?;
        let listed = manifest::library_for(&text, &tags)
            .with_context(|| format!("{} lists no library for {tags:?}", file.display()))?;
        Ok(file.with_file_name(listed))
    }
}

pub fn install(repo: &Repo) -> Result<()> {
    process::step(if Library::Editor.path(repo)?.exists() {
        "Building the extension"
    } else {
        "Building the extension (a few minutes the first time)"
    });
    let artifacts = cargo::build_release(repo, &Library::ALL.map(Library::package))?;
    for library in Library::ALL {
        let built = cargo::library(&artifacts, library.cargo_target(), DLL_EXTENSION)?;
        let installed = library.path(repo)?;
        if fs::read(&installed).ok() != Some(files::read(&built)?) {
            files::copy(&built, &installed)?;
        }
    }
    Ok(())
}

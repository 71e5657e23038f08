//! Builds the extension's two libraries and puts them where `cripta.gdextension` says.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::repo::Repo;
use crate::{cargo, files, process};

#[derive(Clone, Copy)]
pub enum Flavour {
    /// With the help.
    Editor,
    /// What every export carries, debug or release.
    Release,
}

impl Flavour {
    pub const BOTH: [Self; 2] = [Self::Editor, Self::Release];

    pub fn cargo_target(self) -> &'static str {
        match self {
            Self::Editor => "cripta_editor",
            Self::Release => "cripta",
        }
    }
}

pub fn install(repo: &Repo) -> Result<()> {
    process::step(if library(repo, Flavour::Editor)?.exists() {
        "Building the extension"
    } else {
        "Building the extension (a few minutes the first time)"
    });
    let artifacts = cargo::build_release(repo, &cargo::LIBRARIES, None)?;
    for flavour in Flavour::BOTH {
        let built = cargo::library(&artifacts, flavour.cargo_target())?;
        let installed = library(repo, flavour)?;
        if fs::read(&installed).ok() != Some(files::read(&built)?) {
            files::copy(&built, &installed)?;
        }
    }
    Ok(())
}

/// This platform's library inside the addon.
pub fn library(repo: &Repo, flavour: Flavour) -> Result<PathBuf> {
    let manifest = manifest(repo)?;
    let listed = listed_library(&manifest, OS, ARCH, flavour)
        .with_context(|| format!("cripta.gdextension lists no library for {OS} on {ARCH}"))?;
    Ok(repo.addon().join(listed))
}

/// Every platform's libraries inside the addon.
pub fn all_libraries(repo: &Repo) -> Result<Vec<PathBuf>> {
    let manifest = manifest(repo)?;
    let paths = entries(&manifest).map(|(_, path)| repo.addon().join(path));
    Ok(paths.collect())
}

fn manifest(repo: &Repo) -> Result<String> {
    files::read_text(&repo.addon().join("cripta.gdextension"))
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
    flavour: Flavour,
) -> Option<&'a str> {
    let build = match flavour {
        Flavour::Editor => "editor",
        Flavour::Release => "template",
    };
    let features = [os, build, if arch == "aarch64" { "arm64" } else { arch }];
    entries(manifest)
        .filter(|(tags, _)| tags.iter().all(|tag| features.contains(tag)))
        .max_by_key(|(tags, _)| tags.len())
        .map(|(_, path)| path)
}

#[cfg(test)]
mod tests {
    use super::Flavour::{Editor, Release};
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
        let chosen = |os, arch, flavour| listed_library(manifest, os, arch, flavour);
        assert_eq!(chosen("linux", "aarch64", Release), Some("b.so"));
        assert_eq!(chosen("linux", "aarch64", Editor), Some("help.so"));
        assert_eq!(chosen("macos", "x86_64", Release), Some("c.dylib"));
        assert_eq!(chosen("windows", "x86_64", Release), None);
    }
}

//! Builds the extension and puts it where `cripta.gdextension` says.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::repo::Repo;
use crate::{cargo, files, process};

pub fn install(repo: &Repo) -> Result<()> {
    let installed = library(repo)?;
    process::step(if installed.exists() {
        "Building the extension"
    } else {
        "Building the extension (a few minutes the first time)"
    });
    let built = cargo::build_library(repo, &[cargo::EXTENSION], "cripta")?;
    if fs::read(&installed).ok() != Some(files::read(&built)?) {
        files::copy(&built, &installed)?;
    }
    Ok(())
}

/// This platform's library inside the addon.
pub fn library(repo: &Repo) -> Result<PathBuf> {
    let manifest = files::read_text(&repo.addon().join("cripta.gdextension"))?;
    let listed = listed_library(&manifest, OS, ARCH)
        .with_context(|| format!("cripta.gdextension lists no library for {OS} on {ARCH}"))?;
    Ok(repo.addon().join(listed))
}

fn listed_library<'a>(manifest: &'a str, os: &str, arch: &str) -> Option<&'a str> {
    let features = [os, if arch == "aarch64" { "arm64" } else { arch }];
    let (_, libraries) = manifest.split_once("[libraries]")?;
    libraries
        .lines()
        .take_while(|line| !line.starts_with('['))
        .filter_map(|line| line.split_once('='))
        .find(|(tags, _)| tags.trim().split('.').all(|tag| features.contains(&tag)))
        .map(|(_, path)| path.trim().trim_matches('"'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_library_is_chosen_by_its_feature_tags() {
        let manifest = r#"[libraries]
linux.x86_64 = "a.so"
linux.arm64 = "b.so"
macos = "c.dylib"
[dependencies]
windows = "d.dll""#;
        assert_eq!(listed_library(manifest, "linux", "aarch64"), Some("b.so"));
        assert_eq!(listed_library(manifest, "macos", "x86_64"), Some("c.dylib"));
        assert_eq!(listed_library(manifest, "windows", "x86_64"), None);
    }
}

//! Collects the licences of the crates that are linked into the extension.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;
use serde::Deserialize;

use crate::platform::Platform;
use crate::repo::Repo;
use crate::{cargo, files, process};

pub const FILE_NAME: &str = "THIRD_PARTY_NOTICES.md";
const LICENCE_FILES: [&str; 6] = [
    "LICENSE",
    "LICENCE",
    "UNLICENSE",
    "COPYING",
    "COPYRIGHT",
    "NOTICE",
];
/// godot-rust's crates are published without their licence's text.
const MPL: &str = include_str!("../../assets/MPL-2.0.txt");
const INTRODUCTION: &str = "# Third-party notices

Cripta's libraries contain the crates below, unmodified; some are only for one platform. The source
of each is at its link. They also contain Rust's standard library, copyright The Rust Project
Contributors, which is used under the Apache License 2.0, reproduced below.

| Crate | Version | Licence |
|---|---|---|
";

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    repository: Option<String>,
    /// Absent for this repository's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub fn generate(repo: &Repo) -> Result<String> {
    let mut notices = String::from(INTRODUCTION);
    let mut users_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in linked_packages(repo)? {
        let Package { name, version, .. } = &package;
        let licence = package.license.as_deref().unwrap_or("see below");
        let label = match &package.repository {
            Some(url) => format!("[{name}]({url})"),
            None => name.clone(),
        };
        notices += &format!("| {label} | {version} | {licence} |\n");
        for text in licence_texts(&package)? {
            let users = users_by_text.entry(text.trim_end().into()).or_default();
            users.push(format!("{name} {version}"));
        }
    }
    for (text, users) in users_by_text {
        notices += &format!("\n## {}\n\n````text\n{text}\n````\n", users.join(", "));
    }
    Ok(notices)
}

/// Build scripts and macros leave none of their own code in the library, so they are not listed.
fn linked_packages(repo: &Repo) -> Result<Vec<Package>> {
    let mut tree = cargo::command(repo);
    tree.args(["tree", "--package", cargo::EXTENSION, "--color=never"]);
    for platform in Platform::value_variants() {
        let triples = platform.targets().into_iter().flat_map(|it| it.triples);
        tree.args(triples.map(|triple| format!("--target={triple}")));
    }
    let tree = process::output(tree.args(["--edges=normal,no-proc-macro", "--prefix=none"]))?;
    let metadata = process::output(cargo::command(repo).args(["metadata", "--format-version=1"]))?;
    let Metadata { mut packages } = serde_json::from_str(&metadata)?;
    packages.retain(|package| {
        let id = [package.name.clone(), format!("v{}", package.version)];
        package.source.is_some() && tree.lines().any(|line| line.split(' ').take(2).eq(&id))
    });
    Ok(packages)
}

fn licence_texts(package: &Package) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(package.manifest_path.with_file_name(""))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_file() && LICENCE_FILES.iter().any(|start| name.starts_with(start)) {
            texts.push(files::read_text(&entry.path())?);
        }
    }
    match package.license.as_deref() {
        _ if !texts.is_empty() => Ok(texts),
        Some("MPL-2.0") => Ok(vec![MPL.into()]),
        _ => bail!("the crate {} ships no licence text", package.name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::REPO;

    #[test]
    fn linked_crates_are_listed_with_their_texts_and_tools_are_not() {
        let notices = generate(&REPO).unwrap();
        for present in [
            "[godot-core]",
            "Mozilla Public License Version 2.0",
            "[serde_json]",
            "[windows-sys]",
            "Apache License",
        ] {
            assert!(notices.contains(present), "{present}");
        }
        for absent in ["[clap]", "[godot-codegen]", "cripta-core"] {
            assert!(!notices.contains(absent), "{absent}");
        }
    }
}

//! Builds this system's libraries, to be packed with those of other systems.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::repo::Repo;
use crate::setup::extension::Library;
use crate::{cargo, files, process};

const MACS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

pub fn build(repo: &Repo) -> Result<()> {
    let folder = repo.output("dist/libraries");
    files::empty_folder(&folder)?;
    let build = |triple| cargo::build_release(repo, &cargo::LIBRARIES, triple);
    let builds = if cfg!(target_os = "macos") {
        vec![build(Some(MACS[0]))?, build(Some(MACS[1]))?]
    } else {
        vec![build(None)?]
    };
    for library in Library::ALL {
        let listed = library.path(repo)?;
        let target = folder.join(listed.file_name().unwrap_or_default());
        let built = |index: usize| cargo::library(&builds[index], library.cargo_target());
        match builds.len() {
            1 => files::copy(&built(0)?, &target)?,
            _ => join(&built(0)?, &built(1)?, &target)?,
        }
    }
    process::step(format!("Wrote {}", folder.display()));
    Ok(())
}

/// Makes a universal library. Apple's processors load only signed code; an ad hoc signature will do.
fn join(first: &Path, second: &Path, target: &Path) -> Result<()> {
    let mut lipo = Command::new("lipo");
    process::run(
        lipo.arg("-create")
            .args([first, second])
            .arg("-output")
            .arg(target),
    )?;
    process::run(
        Command::new("codesign")
            .args(["--force", "--sign", "-"])
            .arg(target),
    )
}

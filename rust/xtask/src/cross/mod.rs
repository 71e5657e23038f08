//! Builds the libraries that users get, for this system or for another. They have link-time
//! optimisation, and need no more of a system than Godot does.

mod conda;
mod recipes;
mod requirements;
mod toolchain;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::platform::{Platform, Target};
use crate::repo::Repo;
use crate::setup::extension::Library;
use crate::{cargo, files, process};

/// Puts `libraries` in `folder`, under the names that their `.gdextension` files give. The editor's
/// library is left out for a platform without an editor.
pub fn build(
    repo: &Repo,
    platforms: &[Platform],
    libraries: &[Library],
    folder: &Path,
) -> Result<()> {
    // All tools are found first, so that a missing one is reported before the long builds.
    let mut builds = Vec::new();
    for &platform in platforms {
        for target in platform.targets() {
            let commands: Result<Vec<_>> = (target.triples.iter())
                .map(|triple| recipes::cargo_build(repo, platform, triple))
                .collect();
            let commands =
                commands.with_context(|| format!("cannot build the libraries for {platform}"))?;
            builds.push((platform, target, commands));
        }
    }
    for (platform, target, commands) in builds {
        process::step(format!("Building for {}", target.tags.join(" ")));
        let mut libraries = libraries.to_vec();
        libraries.retain(|&it| it != Library::Editor || platform.has_editor());
        for library in build_target(repo, &target, commands, &libraries, folder)? {
            // Its recipe has already said that it needs this system's glibc.
            if platform == Platform::Linux && !conda::is_available() {
                continue;
            }
            requirements::check(platform, &files::read(&library)?)
                .with_context(|| format!("{} would not run everywhere", library.display()))?;
        }
    }
    Ok(())
}

fn build_target(
    repo: &Repo,
    target: &Target,
    commands: Vec<Command>,
    libraries: &[Library],
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let mut builds = Vec::new();
    for mut command in commands {
        command.args(
            libraries
                .iter()
                .map(|it| format!("--package={}", it.package())),
        );
        builds.push(cargo::build(&mut command)?);
    }
    let mut written = Vec::new();
    for library in libraries {
        let listed = library.path_for(repo, target)?;
        let extension = listed.extension().unwrap_or_default().to_string_lossy();
        let built =
            |artifacts: &Vec<_>| cargo::library(artifacts, library.cargo_target(), &extension);
        let place = folder.join(listed.file_name().unwrap_or_default());
        match builds
            .iter()
            .map(built)
            .collect::<Result<Vec<_>>>()?
            .as_slice()
        {
            [only] => files::copy(only, &place)?,
            several => join(several, &place)?,
        }
        written.push(place);
    }
    Ok(written)
}

/// Makes a universal library. Apple's processors load only signed code; an ad hoc signature will do.
fn join(parts: &[PathBuf], library: &Path) -> Result<()> {
    files::create_folder(&library.with_file_name(""))?;
    let mut lipo = Command::new("lipo");
    process::run(lipo.arg("-create").args(parts).arg("-output").arg(library))?;
    let mut codesign = Command::new("codesign");
    process::run(codesign.args(["--force", "--sign", "-"]).arg(library))
}

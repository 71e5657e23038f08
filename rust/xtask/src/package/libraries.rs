//! Copies what Debian's export template needs in order to run on another system.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::engine::debian::Unpacked;
use crate::{files, process};

/// Part of the graphics driver, so the system's copy must win. The engine cannot start without one.
const DRIVER_LIBRARY: &str = "libgbm.so.1";
/// Now empty, but a system's old copies, which a driver may ask for, do not work with our glibc.
const GLIBC_STUBS: [&str; 4] = [
    "libdl.so.2",
    "libpthread.so.0",
    "librt.so.1",
    "libutil.so.1",
];
/// Debian's copyright files refer to the full texts in this folder.
const COMMON_LICENCES: &str = "/usr/share/common-licenses";
const INTRODUCTION: &str = "\
The engine, its loader and the files in lib/ are unmodified copies from these Debian packages.
Each has its copyright file here; the texts that those refer to are in common-licenses/.
Debian publishes the source of each: apt-get source NAME=VERSION

";

pub fn bundle(debian: &Unpacked, extensions: &[PathBuf], loader: &Path, game: &Path) -> Result<()> {
    let mut libraries = needed_by(debian, &debian.export_template())?;
    for extension in extensions {
        libraries.extend(needed_by(debian, extension)?);
    }
    libraries.extend(GLIBC_STUBS.map(|name| debian.loader().with_file_name(name)));
    libraries.remove(&debian.loader());
    for library in &libraries {
        let is_driver = library.ends_with(DRIVER_LIBRARY);
        let folder = game.join(if is_driver { "lib/fallback" } else { "lib" });
        files::copy(
            library,
            &folder.join(library.file_name().unwrap_or_default()),
        )?;
    }
    files::copy(&debian.loader(), loader)?;
    libraries.extend([debian.loader(), debian.export_template()]);
    copy_licences(debian, &libraries, &game.join("licences/debian"))
}

fn needed_by(debian: &Unpacked, binary: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut loader = Command::new(debian.loader());
    loader.args(["--library-path", &debian.library_path(), "--list"]);
    let listing = process::output(loader.arg(binary))?;
    let path_in = |line: &str| Some(line.split_once(" => ")?.1.rsplit_once(" (")?.0.into());
    Ok(listing.lines().filter_map(path_in).collect())
}

fn copy_licences(debian: &Unpacked, copied: &BTreeSet<PathBuf>, folder: &Path) -> Result<()> {
    let owners = debian.owners()?;
    let mut packages = BTreeSet::new();
    for file in copied {
        let owner = owners.get(file);
        packages.insert(owner.with_context(|| format!("{} is in no package", file.display()))?);
    }
    let mut index = String::from(INTRODUCTION);
    for package in packages {
        let (name, version) = package
            .split_once('_')
            .context("a package has no version")?;
        files::copy(&debian.copyright(name), &folder.join(format!("{name}.txt")))?;
        index += &format!("{name}={version}\n");
    }
    for text in fs::read_dir(COMMON_LICENCES).context(COMMON_LICENCES)? {
        let text = text?;
        files::copy(
            &text.path(),
            &folder.join("common-licenses").join(text.file_name()),
        )?;
    }
    files::write(&folder.join("README.txt"), index)
}

//! Unpacks the Godot package of Debian testing into the user's cache, with the libraries that it
//! needs.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::apt;
use crate::{files, process};

/// Mesa comes too, so that a window opens on a machine with no graphics driver.
const PACKAGES: [&str; 7] = [
    "godot",
    "godot-template-debug",
    "patchelf",
    "libgl1",
    "libegl1",
    "libglx-mesa0",
    "libgl1-mesa-dri",
];

/// A folder laid out like the root of a Debian system.
pub struct Unpacked {
    root: PathBuf,
}

pub fn is_this_system() -> bool {
    os_release("ID").is_some_and(|id| id == "debian")
}

fn os_release(key: &str) -> Option<String> {
    let text = fs::read_to_string("/etc/os-release").ok()?;
    let mut values = text.lines().filter_map(|line| line.split_once('='));
    let (_, value) = values.find(|&(name, _)| name == key)?;
    Some(value.trim_matches('"').to_owned())
}

pub fn install(cache: &Path) -> Result<Unpacked> {
    let _lock = files::lock(&cache.join("debian.lock"))?;
    let root = cache.join("debian");
    let unpacked = Unpacked { root: root.clone() };
    // The marker is written last. It names the packages, and the folder that the editor is patched for.
    let marker = root.join("ready");
    let location = root.to_string_lossy();
    let contents = format!("{location}\n{}", PACKAGES.join(" "));
    if fs::read_to_string(&marker).is_ok_and(|text| text == contents) {
        return Ok(unpacked);
    }
    process::step(format!("Fetching Debian testing's Godot into {location}"));
    let downloads = cache.join("debian-downloads");
    let codename = os_release("VERSION_CODENAME").unwrap_or_default();
    let archives = apt::download(&PACKAGES, &codename, &downloads)?;
    process::step(format!("Unpacking {} packages", archives.len()));
    files::empty_folder(&root)?;
    unpacked.extract(&archives)?;
    unpacked.point_editor_at_own_libraries()?;
    files::write(&marker, contents.as_bytes())?;
    fs::remove_dir_all(&downloads).context("cannot remove the downloaded packages")?;
    Ok(unpacked)
}

impl Unpacked {
    pub fn editor(&self) -> PathBuf {
        self.root.join("usr/bin/godot")
    }

    pub fn export_template(&self) -> PathBuf {
        self.root.join("usr/bin/godot-template-debug")
    }

    pub fn loader(&self) -> PathBuf {
        self.libraries().join(match ARCH {
            "aarch64" => "ld-linux-aarch64.so.1",
            _ => "ld-linux-x86-64.so.2",
        })
    }

    pub fn library_path(&self) -> String {
        format!("{0}:{0}/pulseaudio", self.libraries().display())
    }

    /// The package that each file came from, as `name_version`.
    pub fn owners(&self) -> Result<BTreeMap<PathBuf, String>> {
        Ok(serde_json::from_slice(&files::read(&self.owners_file())?)?)
    }

    pub fn copyright(&self, package: &str) -> PathBuf {
        self.root.join(format!("usr/share/doc/{package}/copyright"))
    }

    fn libraries(&self) -> PathBuf {
        self.root.join(format!("usr/lib/{ARCH}-linux-gnu"))
    }

    fn owners_file(&self) -> PathBuf {
        self.root.join("owners.json")
    }

    fn extract(&self, archives: &[PathBuf]) -> Result<()> {
        let mut owners = BTreeMap::new();
        for archive in archives {
            let dpkg = |action| {
                let mut command = Command::new("dpkg-deb");
                command.arg(action).arg(archive);
                command
            };
            let package = process::output(&mut dpkg("--show"))?;
            let package = package.trim().replace('\t', "_");
            for file in process::output(dpkg("--vextract").arg(&self.root))?.lines() {
                owners.insert(
                    self.root.join(file.trim_start_matches("./")),
                    package.clone(),
                );
            }
        }
        files::write(&self.owners_file(), serde_json::to_vec(&owners)?)
    }

    /// The editor needs testing's glibc. A wrapper script would hide the editor's own path from
    /// it, and it could no longer start the game.
    fn point_editor_at_own_libraries(&self) -> Result<()> {
        let editor = self.editor();
        let loader = self.loader();
        self.patchelf(&["--set-interpreter", &loader.to_string_lossy()], &editor)?;
        let search_path = ["--force-rpath", "--set-rpath", &self.library_path()];
        self.patchelf(&search_path, &editor)?;
        // A library with a search path of its own would ignore the editor's.
        for entry in fs::read_dir(self.libraries())? {
            let library = entry?.path();
            let is_plain_file = library.is_file() && !library.is_symlink();
            let own_path = || self.patchelf(&["--print-rpath"], &library);
            if is_plain_file && own_path().is_ok_and(|path| !path.trim().is_empty()) {
                self.patchelf(&["--remove-rpath"], &library)?;
            }
        }
        Ok(())
    }

    /// Runs testing's own patchelf, so that the system needs none.
    fn patchelf(&self, arguments: &[&str], file: &Path) -> Result<String> {
        let mut command = Command::new(self.loader());
        command.args(["--library-path", &self.library_path()]);
        command.arg(self.root.join("usr/bin/patchelf"));
        process::output(command.args(arguments).arg(file))
    }
}

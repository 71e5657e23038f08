//! Downloads the official Godot release, and checks it against its published SHA-512.

#[cfg(test)]
mod tests;

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{IsTerminal, stderr};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};
use zip::ZipArchive;

use crate::{files, process};

const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";
const TAG: &str = "4.6.3-stable";
const CHECKSUMS: &str = "SHA512-SUMS.txt";

/// One platform's download.
struct Build {
    archive: String,
    /// The editor's path inside the archive.
    executable: String,
}

impl Build {
    fn for_platform(os: &str, arch: &str) -> Result<Self> {
        let (platform, executable) = match (os, arch) {
            ("linux", "x86_64") => ("linux.x86_64", format!("Godot_v{TAG}_linux.x86_64")),
            ("linux", "aarch64") => ("linux.arm64", format!("Godot_v{TAG}_linux.arm64")),
            // Only the console wrapper writes to a terminal.
            ("windows", "x86_64") => ("win64.exe", format!("Godot_v{TAG}_win64_console.exe")),
            ("macos", _) => ("macos.universal", "Godot.app/Contents/MacOS/Godot".into()),
            _ => bail!("no official Godot build is known for {os} on {arch}"),
        };
        Ok(Self {
            archive: format!("Godot_v{TAG}_{platform}.zip"),
            executable,
        })
    }
}

/// Returns the editor's path, downloading it the first time.
pub fn install(cache: &Path) -> Result<PathBuf> {
    install_from(RELEASES, &Build::for_platform(OS, ARCH)?, cache)
}

fn install_from(releases: &str, build: &Build, cache: &Path) -> Result<PathBuf> {
    let _lock = files::lock(&cache.join("official.lock"))?;
    let home = cache.join(format!("godot-{TAG}"));
    let editor = home.join(&build.executable);
    if editor.is_file() {
        return Ok(editor);
    }
    process::step(format!("Downloading {}", build.archive));
    let staging = cache.join("official-download");
    files::empty_folder(&staging)?;
    let fetch = |name: &str| download(&format!("{releases}/{TAG}/{name}"), staging.join(name));
    let checksums = files::read_text(&fetch(CHECKSUMS)?)?;
    let archive = fetch(&build.archive)?;
    verify(&files::read(&archive)?, &build.archive, &checksums)?;

    let unpacked = staging.join("unpacked");
    ZipArchive::new(File::open(&archive)?)
        .and_then(|mut zip| zip.extract(&unpacked))
        .with_context(|| format!("cannot unpack {}", build.archive))?;
    files::make_executable(&unpacked.join(&build.executable))?;
    // The engine appears under its final name whole or not at all.
    if home.exists() {
        fs::remove_dir_all(&home)?;
    }
    fs::rename(&unpacked, &home)?;
    fs::remove_dir_all(&staging)?;
    Ok(editor)
}

/// curl comes with Windows, macOS and most Linux systems, and knows their proxies and certificates.
fn download(url: &str, to: PathBuf) -> Result<PathBuf> {
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--location", "--show-error"]);
    curl.args(["--connect-timeout", "30", "--speed-time", "60"]);
    curl.arg("--output").arg(&to).arg(url);
    if stderr().is_terminal() {
        process::run(curl.arg("--progress-bar"))
    } else {
        process::follow(curl.arg("--silent"), |line| eprintln!("{line}"))
    }
    .with_context(|| format!("cannot download {url}"))?;
    Ok(to)
}

fn verify(contents: &[u8], name: &str, checksums: &str) -> Result<()> {
    let published = checksums
        .lines()
        .filter_map(|line| line.split_once(' '))
        .find_map(|(sum, file)| (file.trim_matches([' ', '*']) == name).then_some(sum))
        .with_context(|| format!("{CHECKSUMS} does not list {name}"))?;
    let actual = sha512(contents);
    ensure!(
        actual.eq_ignore_ascii_case(published),
        "{name} does not match its published checksum: expected {published}, got {actual}"
    );
    Ok(())
}

fn sha512(contents: &[u8]) -> String {
    let digest = Sha512::digest(contents);
    digest.iter().map(|byte| format!("{byte:02x}")).collect()
}

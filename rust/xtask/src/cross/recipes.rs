//! Holds what each platform needs in order to be built: its tools, and its compiler options.

use std::env::{self, consts::ARCH};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::{conda, requirements, toolchain};
use crate::files;
use crate::platform::Platform;
use crate::repo::Repo;

/// A library must not be built with a newer Emscripten than the engine. Godot 4.5 uses 4.0.11.
const EMSCRIPTEN: &str = "4.0.9";
/// The first NDK whose libraries load on phones with memory pages of 16 KB.
const OLDEST_NDK: u32 = 28;
/// Android 7, the oldest that Godot 4.5 runs on.
const ANDROID_API: u32 = 24;

/// A `cargo build` for `triple`, to which the caller adds the packages.
pub fn cargo_build(repo: &Repo, platform: Platform, triple: &str) -> Result<Command> {
    let (mut cargo, mut flags) = match platform {
        Platform::Linux => linux(repo, triple)?,
        Platform::Windows => windows(repo, triple)?,
        Platform::Web | Platform::WebThreads => web(repo, platform, triple)?,
        Platform::Android => android(repo, triple)?,
        Platform::Macos => {
            ensure!(
                platform == Platform::host(),
                "they can be built only on a Mac"
            );
            (toolchain::cargo_build(repo, triple)?, Vec::new())
        }
    };
    // Cargo.toml says why macOS is left out.
    flags.extend((platform != Platform::Macos).then(|| "-Cstrip=symbols".into()));
    let flags = serde_json::to_string(&flags)?;
    cargo.args(["--profile=packaged", "--target", triple]);
    cargo.arg(format!("--config=target.{triple}.rustflags={flags}"));
    // Either variable would replace our options.
    cargo
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS");
    Ok(cargo)
}

/// The command, and the options for rustc.
type Recipe = (Command, Vec<String>);

/// A library needs the glibc that it was linked with, so it is linked with an old one.
fn linux(repo: &Repo, triple: &str) -> Result<Recipe> {
    ensure!(
        Platform::host() == Platform::Linux,
        "they can be built only on Linux"
    );
    if !conda::is_available() {
        eprintln!(
            "micromamba is not on PATH, so these libraries will need a glibc as new as this system's. \
             Install it to build libraries that run wherever Godot does."
        );
        return Ok((toolchain::cargo_build(repo, triple)?, Vec::new()));
    }
    let package = if ARCH == "aarch64" {
        "sysroot_linux-aarch64"
    } else {
        "sysroot_linux-64"
    };
    let home = conda::install(package, &format!("2.{}", requirements::GLIBC_MINOR))?;
    let root = home.join(format!("{ARCH}-conda-linux-gnu/sysroot"));
    let root = root.display();
    let flags = vec![
        format!("-Clink-arg=--sysroot={root}"),
        // The C compiler would otherwise find the system's glibc first.
        format!("-Lnative={root}/usr/lib64"),
    ];
    Ok((toolchain::cargo_build(repo, triple)?, flags))
}

fn windows(repo: &Repo, triple: &str) -> Result<Recipe> {
    ensure!(
        triple.ends_with("msvc") || which::which("x86_64-w64-mingw32-gcc").is_ok(),
        "MinGW's linker is missing. Install the package gcc-mingw-w64-x86-64-posix (Debian, Ubuntu), \
         mingw64-gcc (Fedora), mingw-w64-gcc (Arch) or mingw-w64 (Homebrew)"
    );
    Ok((toolchain::cargo_build(repo, triple)?, Vec::new()))
}

/// rustup's standard library for the web uses WebAssembly exceptions, which Godot's templates lack.
/// So it is always built from its source.
fn web(repo: &Repo, platform: Platform, triple: &str) -> Result<Recipe> {
    let emscripten = conda::install("emscripten", EMSCRIPTEN)?;
    let mut cargo = toolchain::private_cargo_build(repo, triple)?;
    cargo.args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features="]);
    let mut path = vec![emscripten.join("bin")];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    cargo
        .env("PATH", env::join_paths(path)?)
        .env("CONDA_PREFIX", emscripten);
    let mut flags = vec![
        "-Cpanic=abort",
        "-Zemscripten-wasm-eh=false",
        "-Cllvm-args=-enable-emscripten-cxx-exceptions=0",
        "-Clink-arg=-sSIDE_MODULE=2",
        "-Zlink-native-libraries=no",
        // Otherwise two Rust extensions in one game would share each other's symbols.
        "-Zdefault-visibility=hidden",
        // This skips Binaryen's optimiser, as conda-forge's is too old for this Emscripten.
        "-Clink-arg=-O1",
    ];
    if platform == Platform::WebThreads {
        flags.extend(["-Clink-arg=-pthread", "-Ctarget-feature=+atomics"]);
        // With threads, gdext has a table of every method. An optimiser would merge the code that
        // fills it into one function, which is too large for LLVM's WebAssembly back end.
        cargo.arg("--config=profile.packaged.lto=false");
        cargo.arg("--config=profile.packaged.package.godot-ffi.opt-level=0");
    } else {
        cargo.args(["--no-default-features", "--features=web-nothreads"]);
    }
    Ok((cargo, flags.into_iter().map(String::from).collect()))
}

fn android(repo: &Repo, triple: &str) -> Result<Recipe> {
    let ndk = env::var_os("ANDROID_NDK_HOME").with_context(|| {
        format!("install the Android NDK, r{OLDEST_NDK} or later, and set ANDROID_NDK_HOME to its folder")
    })?;
    let linker = android_linker(ndk.as_ref(), triple)?;
    let flags = vec![format!("-Clinker={}", linker.display())];
    Ok((toolchain::cargo_build(repo, triple)?, flags))
}

fn android_linker(ndk: &Path, triple: &str) -> Result<PathBuf> {
    let properties = files::read_text(&ndk.join("source.properties"))
        .context("ANDROID_NDK_HOME is not the folder of an NDK")?;
    let revision = properties
        .lines()
        .find_map(|line| line.strip_prefix("Pkg.Revision")?.split(['=', '.']).nth(1))
        .and_then(|major| major.trim().parse::<u32>().ok())
        .context("the NDK's source.properties gives no Pkg.Revision")?;
    ensure!(
        revision >= OLDEST_NDK,
        "ANDROID_NDK_HOME is NDK r{revision}. Install r{OLDEST_NDK} or later: \
         older ones make libraries that do not load on phones with 16 KB pages"
    );
    let (host, extension) = match Platform::host() {
        Platform::Windows => ("windows", ".cmd"),
        Platform::Macos => ("darwin", ""),
        _ => ("linux", ""),
    };
    let triple = triple.replace("armv7-", "armv7a-");
    Ok(ndk.join(format!(
        "toolchains/llvm/prebuilt/{host}-x86_64/bin/{triple}{ANDROID_API}-clang{extension}"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ndk_that_is_too_old_for_16_kb_pages_is_refused() {
        let ndk = tempfile::tempdir().unwrap();
        let linker = |revision: &str| {
            let properties = format!("Pkg.Desc = Android NDK\r\nPkg.Revision = {revision}\r\n");
            files::write(&ndk.path().join("source.properties"), properties).unwrap();
            android_linker(ndk.path(), "armv7-linux-androideabi")
        };
        let error = linker("27.3.13750724").unwrap_err().to_string();
        assert!(error.contains("is NDK r27. Install r28"), "{error}");
        let found = linker("28.2.13676358").unwrap().display().to_string();
        assert!(
            found.contains("armv7a-linux-androideabi24-clang"),
            "{found}"
        );
    }
}

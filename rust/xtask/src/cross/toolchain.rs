//! Provides a cargo that can build for another target: the user's own if rustup can add the target,
//! or else a private copy of the compiler, which builds the standard library from its source.

use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use super::conda;
use crate::repo::{self, Repo};
use crate::{cargo, files, process};

/// The private compiler's version. It cannot follow the latest: Godot's web templates have no
/// WebAssembly exceptions, and Rust 1.98 loses the option that turns them off.
pub const VERSION: &str = "1.95.0";
const SOURCE: &str = "lib/rustlib/src";

/// A `cargo build` for `triple`.
pub fn cargo_build(repo: &Repo, triple: &str) -> Result<Command> {
    if has_target(triple)? || rustup(&["target", "add", triple]) {
        let mut command = cargo::command(repo);
        command.arg("build");
        return Ok(command);
    }
    let mut command = private_cargo_build(repo, triple).with_context(|| {
        format!("Rust cannot build for {triple}. Run `rustup target add {triple}`")
    })?;
    command.arg("-Zbuild-std");
    Ok(command)
}

/// A `cargo build` for `triple` that may use unstable options. The caller adds `-Zbuild-std`.
pub fn private_cargo_build(repo: &Repo, triple: &str) -> Result<Command> {
    let home = private_compiler()?;
    if triple.ends_with("windows-gnu") {
        build_startup_files(&home, triple)?;
    }
    let mut command = tool(&home, "cargo");
    command.env("RUSTC", tool(&home, "rustc").get_program());
    // In one folder, the two compilers would keep replacing each other's work.
    let folder = env::var_os("CARGO_TARGET_DIR").map_or(repo.output(""), PathBuf::from);
    command.env("CARGO_TARGET_DIR", folder.join("private-rust"));
    command.current_dir(&repo.root).arg("build");
    Ok(command)
}

fn has_target(triple: &str) -> Result<bool> {
    let mut rustc = Command::new("rustc");
    let folder = process::output(rustc.args(["--print", "target-libdir", "--target", triple]))?;
    Ok(Path::new(folder.trim()).is_dir())
}

/// Whether it worked. It does not if rustup is missing, or cannot download.
fn rustup(arguments: &[&str]) -> bool {
    process::step(format!("Trying `rustup {}`", arguments.join(" ")));
    process::output(Command::new("rustup").args(arguments)).is_ok()
}

fn tool(home: &Path, name: &str) -> Command {
    let mut command = Command::new(home.join("bin").join(name).with_extension(EXE_EXTENSION));
    command.env("RUSTC_BOOTSTRAP", "1");
    // rustup points these at its own compiler's libraries. If the copy loaded those, it would look
    // for the standard library's source beside them.
    for variable in ["LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"] {
        command.env_remove(variable);
    }
    command
}

/// A copy, because the standard library's source needs a correction.
fn private_compiler() -> Result<PathBuf> {
    let tools = repo::cache()?.join("tools");
    let _lock = files::lock(&tools.join("rust.lock"))?;
    let home = tools.join(format!("rust-{VERSION}"));
    let marker = home.join("ready");
    if marker.exists() {
        return Ok(home);
    }
    let compiler = find_compiler()?;
    process::step(format!("Setting up a private Rust {VERSION}"));
    files::empty_folder(&home)?;
    for folder in ["bin", "lib"] {
        files::copy_folder(&compiler.join(folder), &home.join(folder))?;
    }
    if !home.join(SOURCE).is_dir() {
        let source = conda::install("rust-src", VERSION)?;
        files::copy_folder(&source.join(SOURCE), &home.join(SOURCE))?;
    }
    // This typo in Rust 1.95 shows only when WebAssembly exceptions are off.
    let file = home
        .join(SOURCE)
        .join("rust/library/panic_unwind/src/lib.rs");
    let corrected = files::read_text(&file)?.replace(
        "not(emscripten_wasm_eh)), lang_items)",
        "not(emscripten_wasm_eh)), feature(lang_items))",
    );
    files::write(&file, corrected)?;
    files::write(&marker, "")?;
    Ok(home)
}

/// The folder of a Rust of our version, with the standard library's source if rustup can add it.
fn find_compiler() -> Result<PathBuf> {
    let version = process::output(Command::new("rustc").arg("--version"))?;
    let own = sysroot(&mut Command::new("rustc"))?;
    // A distribution's Rust shares its folders with every other program, so it cannot be copied.
    let is_shared = own == Path::new("/usr") || own == Path::new("/usr/local");
    if version.starts_with(&format!("rustc {VERSION} ")) && !is_shared {
        rustup(&["component", "add", "rust-src"]);
        return Ok(own);
    }
    let install = format!(
        "toolchain install {VERSION} --profile=minimal --component=rust-src --no-self-update"
    );
    ensure!(
        rustup(&install.split(' ').collect::<Vec<_>>()),
        "this build needs rustup's Rust {VERSION}, and you have {}. Run `rustup {install}`",
        version.trim()
    );
    sysroot(Command::new("rustup").args(["run", VERSION, "rustc"]))
}

fn sysroot(rustc: &mut Command) -> Result<PathBuf> {
    Ok(process::output(rustc.args(["--print", "sysroot"]))?
        .trim()
        .into())
}

/// Every library for MinGW is linked with these two files, which `-Zbuild-std` does not make.
fn build_startup_files(home: &Path, triple: &str) -> Result<()> {
    let folder = home.join("lib/rustlib").join(triple).join("lib");
    files::create_folder(&folder)?;
    for name in ["rsbegin", "rsend"] {
        let source = home
            .join(SOURCE)
            .join(format!("rust/library/rtstartup/{name}.rs"));
        let mut rustc = tool(home, "rustc");
        rustc.args(["--target", triple, "--emit=obj", "-O", "-o"]);
        process::output(rustc.arg(folder.join(format!("{name}.o"))).arg(source))?;
    }
    Ok(())
}

//! Runs gdformat and gdlint, from a Python environment in the user's cache.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::repo::{self, Repo};
use crate::{files, process};

const VERSION: &str = "4.5.0";
/// Windows limits the length of a command line.
const FILES_PER_RUN: usize = 200;

/// Runs a module of gdtoolkit on every script in the repository.
pub fn run(repo: &Repo, module: &str, flags: &[&str]) -> Result<()> {
    let python = install()?;
    let mut all_passed = true;
    for batch in scripts(repo)?.chunks(FILES_PER_RUN) {
        let mut command = Command::new(&python);
        command.current_dir(&repo.root).env("PYTHONUTF8", "1");
        command.args(["-m", &format!("gdtoolkit.{module}")]);
        all_passed &= process::status(command.args(flags).args(batch))?.success();
    }
    ensure!(all_passed, "see above");
    Ok(())
}

fn scripts(repo: &Repo) -> Result<Vec<PathBuf>> {
    let linked_tests = repo.project().join("tests");
    let mut found = Vec::new();
    for folder in ["godot_project", "tests", "rust"] {
        for file in files::list(&repo.root.join(folder))? {
            if files::has_extension(&file, "gd") && !file.starts_with(&linked_tests) {
                found.push(file.strip_prefix(&repo.root)?.into());
            }
        }
    }
    Ok(found)
}

/// Returns the environment's Python.
fn install() -> Result<PathBuf> {
    let cache = repo::cache()?;
    let _lock = files::lock(&cache.join("gdtoolkit.lock"))?;
    let home = cache.join(format!("gdtoolkit-{VERSION}"));
    let python = home.join(if cfg!(windows) {
        "Scripts/python.exe"
    } else {
        "bin/python"
    });
    let marker = home.join("ready");
    if marker.exists() && python.exists() {
        return Ok(python);
    }
    process::step(format!("Installing gdtoolkit {VERSION}"));
    files::empty_folder(&home)?;
    let system_python = if cfg!(windows) { "python" } else { "python3" };
    process::output(Command::new(system_python).args(["-m", "venv"]).arg(&home))
        .context("install Python 3 with its venv module (Debian's package is python3-venv)")?;
    let mut pip = Command::new(&python);
    pip.args([
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
    ]);
    process::follow(pip.arg(format!("gdtoolkit=={VERSION}")), |line| {
        eprintln!("{line}")
    })?;
    files::write(&marker, "")?;
    Ok(python)
}

//! Implements `cargo xtask lint`, which checks the Rust and GDScript source.

mod gdtoolkit;
pub mod layers;
mod references;
mod type_check;

use anyhow::{Result, ensure};

use crate::repo::Repo;
use crate::{cargo, process, setup};

/// Runs every check, even after one has failed.
pub fn run(repo: &Repo, fix: bool) -> Result<()> {
    let format_flags: &[&str] = if fix { &[] } else { &["--check"] };
    let mut failed = Vec::new();
    let mut check = |name: &'static str, action: &dyn Fn() -> Result<()>| {
        process::step(name);
        if let Err(error) = action() {
            eprintln!("{name}: {error:#}");
            failed.push(name);
        }
    };
    check("rustfmt", &|| {
        process::run(
            cargo::command(repo)
                .args(["fmt", "--all"])
                .args(format_flags),
        )
    });
    check("gdformat", &|| {
        gdtoolkit::run(repo, "formatter", format_flags)
    });
    check("gdlint", &|| gdtoolkit::run(repo, "linter", &[]));
    check("layers", &|| layers::run(&repo.project()));
    check("clippy", &|| {
        let mut clippy = cargo::command(repo);
        clippy.args(["clippy", "--workspace", "--all-targets"]);
        process::run(clippy.args(["--", "-D", "warnings"]))
    });
    check("GDScript types", &|| {
        type_check::run(&setup::prepare(repo)?, &repo.project())
    });
    ensure!(failed.is_empty(), "lint failed: {}", failed.join(", "));
    process::step("Lint passed");
    Ok(())
}

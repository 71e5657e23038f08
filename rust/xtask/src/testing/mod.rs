//! `cargo xtask test`.

pub mod gdscript;
mod junit;
#[cfg(test)]
mod proofs;
pub mod report;
mod rust;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use crate::repo::Repo;
use crate::{files, process, setup};
use report::Report;

#[derive(Args)]
pub struct Options {
    /// Run only the tests whose name contains this, and show what they print
    filter: Option<String>,
    /// Run only the GDScript tests in this folder, such as res://tests/game
    #[arg(long)]
    folder: Option<String>,
    /// Make the engine verbose, so that it names the objects that leaked
    #[arg(long)]
    verbose: bool,
    /// Where to write JUnit XML [default: target/junit.xml]
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub fn run(repo: &Repo, options: Options) -> Result<ExitCode> {
    let junit_file = std::path::absolute(options.junit.unwrap_or(repo.output("junit.xml")))?;
    let filter = options.filter.unwrap_or_default();
    let mut report = Report::default();
    match setup::prepare(repo) {
        Ok(engine) => {
            if options.folder.is_none() {
                process::step("Rust tests");
                let ran = rust::run(repo, &filter, &mut report);
                report.add_error("rust", ran);
            }
            process::step("GDScript tests");
            let selection = gdscript::Selection {
                folder: options.folder.as_deref().unwrap_or("res://tests"),
                filter: &filter,
                verbose: options.verbose,
            };
            let ran = gdscript::run(&engine, &repo.project(), &selection, &mut report);
            report.add_error("engine", ran);
        }
        Err(error) => report.add_error("set-up", Err(error)),
    }
    if report.cases.is_empty() {
        report.add_failure("filter", format!("no test matches {filter:?}"));
    }
    conclude(&report, &junit_file)
}

fn conclude(report: &Report, junit_file: &Path) -> Result<ExitCode> {
    files::write(junit_file, junit::render(&report.cases))?;
    println!("{}", report.closing());
    Ok(ExitCode::from(u8::from(report.has_failures())))
}

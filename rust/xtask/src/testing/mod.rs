//! `cargo xtask test`: finds the Rust and GDScript tests, runs them from one queue on every core,
//! and reports the results.

pub mod gdscript;
mod junit;
#[cfg(test)]
mod proofs;
mod queue;
pub mod report;
mod rust;
mod shard;
mod times;

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;

use anyhow::Result;
use clap::Args;

use crate::repo::Repo;
use crate::{files, process, setup};
use gdscript::{Selection, ShardPool};
use queue::Workers;
use report::Report;
use times::Times;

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
    /// How many cores to use; with 1, the tests run one at a time [default: all]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Where to write JUnit XML [default: target/junit.xml]
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub fn run(repo: &Repo, options: Options) -> Result<ExitCode> {
    let junit_file = options.junit.clone().unwrap_or(repo.output("junit.xml"));
    let mut report = Report::default();
    let ran = run_tests(repo, &options, &mut report);
    report.add_error("set-up", ran);
    if report.cases.is_empty() {
        let filter = options.filter.unwrap_or_default();
        report.add_failure("filter", format!("no test matches {filter:?}"));
    }
    conclude(&report, &std::path::absolute(junit_file)?)
}

fn run_tests(repo: &Repo, options: &Options, report: &mut Report) -> Result<()> {
    let engine = setup::prepare(repo)?;
    let selection = Selection {
        folder: options.folder.as_deref().unwrap_or("res://tests"),
        filter: options.filter.as_deref().unwrap_or_default(),
        verbose: options.verbose,
    };
    let runner = || gdscript::runner_command(&engine, &repo.project());
    let shards = ShardPool::new(&runner, &selection);
    let mut jobs = Vec::new();
    if options.folder.is_none() {
        process::step("Building the Rust tests");
        let built = rust::jobs(repo, selection.filter);
        jobs = report.add_error("rust", built).unwrap_or_default();
    }
    process::step("Running the tests");
    jobs.extend(shards.jobs(report));
    let cores = options.jobs.or(thread::available_parallelism().ok());
    let workers = cores.map_or(Workers::ONE, Workers::for_cores);
    let times_file = repo.output("test-times.json");
    queue::run(jobs, workers, &Times::load(&times_file), report);
    shards.quit(report);
    Times::record(&times_file, &report.cases)
}

/// Writes the results, and returns the command's exit code.
fn conclude(report: &Report, junit_file: &Path) -> Result<ExitCode> {
    files::write(junit_file, junit::render(&report.cases))?;
    println!("{}", report.summary());
    Ok(ExitCode::from(u8::from(report.has_failures())))
}

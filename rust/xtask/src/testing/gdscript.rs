//! Makes jobs of the GDScript tests, and keeps the engines (shards) that run them. After a hang or
//! a crash it starts another engine, so the remaining tests still run.

use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::queue::{self, Job, Workers};
use super::report::{Case, Outcome, Report, test_id};
use super::shard::{Shard, Test};
use super::times::Times;
use crate::engine::Engine;

/// Which tests to run.
pub struct Selection<'a> {
    pub folder: &'a str,
    pub filter: &'a str,
    pub verbose: bool,
}

impl Selection<'_> {
    fn shows_output(&self) -> bool {
        !self.filter.is_empty() || self.verbose
    }
}

/// Runs the tests one at a time. `runner` gives a command that starts the runner, in the engine or
/// in an exported game.
pub fn run(runner: impl Fn() -> Command + Sync, selection: &Selection) -> Report {
    let mut report = Report::default();
    let shards = ShardPool::new(&runner, selection);
    let jobs = shards.jobs(&mut report);
    queue::run(jobs, Workers::ONE, &Times::default(), &mut report);
    shards.quit(&mut report);
    report
}

/// The command that starts the runner in the engine.
pub fn runner_command(engine: &Engine, project: &Path) -> Command {
    let mut command = engine.command(project);
    command.args(["--script", "res://tests/runner/shard.gd"]);
    command
}

/// Lends an engine to each job, and starts a new one only when all the others are in use.
pub struct ShardPool<'a> {
    runner: &'a (dyn Fn() -> Command + Sync),
    selection: &'a Selection<'a>,
    idle: Mutex<Vec<Shard>>,
}

impl<'a> ShardPool<'a> {
    pub fn new(runner: &'a (dyn Fn() -> Command + Sync), selection: &'a Selection) -> Self {
        Self {
            runner,
            selection,
            idle: Mutex::default(),
        }
    }

    /// One job for each file, so that a file's tests always run in their order, in one engine.
    pub fn jobs(&self, report: &mut Report) -> Vec<Job<'_>> {
        let mut groups: Vec<Vec<Test>> = Vec::new();
        let tests = self.list(report);
        for test in report.add_error("engine", tests).unwrap_or_default() {
            match groups.last_mut() {
                // What several engines print at once would be mixed up, so then there is one job.
                Some(group) if group[0].suite == test.suite || self.selection.shows_output() => {
                    group.push(test);
                }
                _ => groups.push(vec![test]),
            }
        }
        groups.into_iter().map(|tests| self.job(tests)).collect()
    }

    /// Ends every engine, and reports what leaked in it.
    pub fn quit(self, report: &mut Report) {
        for shard in self.idle.into_inner().unwrap() {
            report.add_error("engine", shard.quit());
        }
    }

    fn list(&self, report: &mut Report) -> Result<Vec<Test>> {
        let Selection { folder, filter, .. } = self.selection;
        let mut shard = self.start(report)?;
        let tests = shard.list(folder, filter)?;
        self.idle.lock().unwrap().push(shard);
        let is_empty_folder = tests.is_empty() && filter.is_empty();
        ensure!(!is_empty_folder, "there is no test in {folder}");
        Ok(tests)
    }

    fn job(&self, tests: Vec<Test>) -> Job<'_> {
        let ids = tests.iter().map(|test| test_id(&test.suite, &test.name));
        Job {
            tests: ids.collect(),
            is_real_time: tests[0].is_real_time,
            run: Box::new(move |report| {
                let mut shard = None;
                for test in tests {
                    self.run_test(test, &mut shard, report);
                }
                self.idle.lock().unwrap().extend(shard);
            }),
        }
    }

    /// `held` is the job's engine. It is left empty if the test ends that engine.
    fn run_test(&self, test: Test, held: &mut Option<Shard>, report: &mut Report) {
        let mut time = None;
        let mut run = || {
            ensure!(test.problems.is_empty(), "{}", test.problems.join("\n"));
            let mut shard = held.take().map_or_else(|| self.take(report), Ok)?;
            shard.load(&test)?;
            let started = Instant::now();
            let outcome = shard.run(&test);
            time = Some(started.elapsed());
            *held = outcome.is_ok().then_some(shard);
            outcome
        };
        let outcome = run().unwrap_or_else(|error| Outcome::Failed(format!("{error:#}")));
        report.add(Case {
            suite: test.suite,
            name: test.name,
            outcome,
            time,
        });
    }

    fn take(&self, report: &mut Report) -> Result<Shard> {
        if let Some(shard) = self.idle.lock().unwrap().pop() {
            return Ok(shard);
        }
        let mut shard = self.start(report)?;
        // Listing loads every test file, always in the same order. After some other orders of loading,
        // Godot does not free its scripts, and reports them as leaks when it exits.
        shard.list(self.selection.folder, self.selection.filter)?;
        Ok(shard)
    }

    fn start(&self, report: &mut Report) -> Result<Shard> {
        let mut command = (self.runner)();
        command.args(self.selection.verbose.then_some("--verbose"));
        let mut shard = Shard::start(command, self.selection.shows_output())?;
        report.add_error("engine", shard.check_log("while starting"));
        Ok(shard)
    }
}

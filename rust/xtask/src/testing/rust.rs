//! Makes jobs of the Rust tests. Nearly every test runs in a process of its own, so its exit code
//! is its result, its time is known, and a crash or a hang affects no other test.

use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::queue::Job;
use super::report::{Case, Outcome, Report, test_id};
use crate::process::{Event, Running};
use crate::repo::Repo;
use crate::setup::extension::Library;
use crate::{cargo, process};

/// Some of xtask's tests build a library, which takes minutes the first time.
const TIME_LIMIT: Duration = Duration::from_secs(600);
/// `#[ignore]` marks the tests that need the folder that this variable names.
const OUTSIDE_DATA: &str = "CRIPTA_OUTSIDE_DATA";
const RUN_FLAGS: [&str; 4] = [
    "--color=never",
    "--test-threads=1",
    "--include-ignored",
    "--exact",
];
/// The tests of each of these suites share a set-up that takes seconds, so they share a process.
const SUITES_WITH_SHARED_SET_UP: [&str; 3] = ["assets", "figures", "music"];

/// Builds the tests, and returns jobs for those whose `suite::name` contains `filter`.
pub fn jobs(repo: &Repo, filter: &str) -> Result<Vec<Job<'static>>> {
    let has_outside_data = env::var_os(OUTSIDE_DATA).is_some_and(|folder| !folder.is_empty());
    let mut jobs = Vec::new();
    for artifact in cargo::build(cargo_test(repo).arg("--no-run"))? {
        if let Some(executable) = artifact.executable.filter(|_| artifact.profile.test) {
            let binary = TestBinary {
                suite: artifact.target.name,
                executable,
                package: artifact.manifest_path.with_file_name(""),
            };
            jobs.extend(binary.jobs(filter, has_outside_data)?);
        }
    }
    // Cargo lists the binaries in the order in which it finished them, which varies.
    jobs.sort_by(|a, b| a.tests.cmp(&b.tests));
    // Only rustdoc can run the examples in doc comments, so they count as one test.
    if test_id("doc", "examples").contains(filter) {
        let mut doc_tests = cargo_test(repo);
        doc_tests.args(["--doc", "--no-fail-fast"]);
        jobs.push(job("doc", "examples", move || outcome_of(&mut doc_tests)));
    }
    Ok(jobs)
}

/// The extensions have no Rust tests, and would cost a second build of gdext.
fn cargo_test(repo: &Repo) -> Command {
    let mut command = cargo::command(repo);
    command.args(["test", "--workspace", "--exclude", cargo::EXTENSION]);
    command.args([
        "--exclude",
        cargo::PANIC_FIXTURE,
        "--exclude",
        cargo::SUPPORT,
    ]);
    command.args(Library::ALL.map(|it| format!("--exclude={}", it.package())));
    command
}

/// A program that cargo built from a crate's tests.
struct TestBinary {
    suite: String,
    executable: PathBuf,
    package: PathBuf,
}

impl TestBinary {
    fn jobs(&self, filter: &str, runs_ignored: bool) -> Result<Vec<Job<'static>>> {
        let ignored = self.list(&["--ignored"])?;
        let listed = self.list(&[])?.into_iter();
        let (names, skipped): (Vec<_>, Vec<_>) = listed
            .filter(|name| test_id(&self.suite, name).contains(filter))
            .partition(|name| runs_ignored || !ignored.contains(name));
        let skip = || Ok(Outcome::Skipped(format!("needs {OUTSIDE_DATA}")));
        let mut jobs: Vec<_> = skipped
            .iter()
            .map(|name| job(&self.suite, name, skip))
            .collect();
        if names.len() > 1 && SUITES_WITH_SHARED_SET_UP.contains(&self.suite.as_str()) {
            jobs.push(self.shared_job(names));
        } else {
            jobs.extend(names.iter().map(|name| self.single_job(name)));
        }
        Ok(jobs)
    }

    fn single_job(&self, name: &str) -> Job<'static> {
        let mut command = self.command();
        command.args(RUN_FLAGS).arg(name);
        job(&self.suite, name, move || outcome_of(&mut command))
    }

    /// Runs the tests in one process, and gives each an equal share of its time. If that fails, it
    /// runs each of them alone, to find which ones failed.
    fn shared_job(&self, names: Vec<String>) -> Job<'static> {
        let mut command = self.command();
        command.args(RUN_FLAGS).args(&names);
        let singles: Vec<_> = names.iter().map(|name| self.single_job(name)).collect();
        let suite = self.suite.clone();
        Job {
            tests: names.iter().map(|name| test_id(&suite, name)).collect(),
            is_real_time: false,
            run: Box::new(move |report: &mut Report| {
                let started = Instant::now();
                match report.add_error(&suite, outcome_of(&mut command)) {
                    Some(Outcome::Failed(reason)) => {
                        singles.into_iter().for_each(|single| (single.run)(report));
                        if !report.has_failures() {
                            report.add_failure(&suite, format!("only when run together: {reason}"));
                        }
                    }
                    Some(_) => {
                        let time = Some(started.elapsed() / names.len() as u32);
                        for name in names {
                            report.add(Case {
                                suite: suite.clone(),
                                name,
                                outcome: Outcome::Passed,
                                time,
                            });
                        }
                    }
                    None => {}
                }
            }),
        }
    }

    fn list(&self, flags: &[&str]) -> Result<Vec<String>> {
        let listing = process::output(
            self.command()
                .args(flags)
                .args(["--list", "--format=terse"]),
        )?;
        let names = listing
            .lines()
            .filter_map(|line| line.strip_suffix(": test"));
        Ok(names.map(String::from).collect())
    }

    /// Starts it as `cargo test` would.
    fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.current_dir(&self.package);
        command.env("CARGO_MANIFEST_DIR", &self.package);
        command
    }
}

fn job(
    suite: &str,
    name: &str,
    test: impl FnOnce() -> Result<Outcome> + Send + 'static,
) -> Job<'static> {
    let (suite, name) = (suite.to_owned(), name.to_owned());
    Job {
        tests: vec![test_id(&suite, &name)],
        is_real_time: false,
        run: Box::new(move |report: &mut Report| {
            let started = Instant::now();
            let outcome = test().unwrap_or_else(|error| Outcome::Failed(format!("{error:#}")));
            report.add(Case {
                suite,
                name,
                outcome,
                time: Some(started.elapsed()),
            });
        }),
    }
}

fn outcome_of(test: &mut Command) -> Result<Outcome> {
    let deadline = Instant::now() + TIME_LIMIT;
    let mut running = Running::start(test)?;
    let mut output = String::new();
    let reason = loop {
        match running.next(deadline)? {
            Event::Line(line) => output += &format!("\n{line}"),
            Event::TimedOut => break format!("hung: stopped after {TIME_LIMIT:?}"),
            Event::Exited(status) if !status.success() => break format!("failed ({status})"),
            // A test that calls `exit(0)` has a good exit code too, but prints no summary.
            Event::Exited(_) if output.contains("\ntest result: ok.") => {
                return Ok(Outcome::Passed);
            }
            Event::Exited(_) => break "the test quit early".into(),
        }
    };
    Ok(Outcome::Failed(reason + &output))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    const SAMPLE: &str = r#"
        #[test] fn passes() {}
        #[test] #[should_panic] fn panics() { panic!() }
        #[test] #[ignore] fn ignored() {}
        #[test] fn fails() { panic!("the cause") }
        #[test] fn aborts() { std::process::abort() }
        #[test] fn exits() { std::process::exit(0) }"#;

    #[test]
    fn every_outcome_of_a_real_test_binary_is_counted() {
        let folder = tempfile::tempdir().unwrap();
        files::write(&folder.path().join("sample.rs"), SAMPLE).unwrap();
        let mut rustc = Command::new("rustc");
        process::output(rustc.args(["--test", "sample.rs"]).current_dir(&folder)).unwrap();
        let shared = SUITES_WITH_SHARED_SET_UP[0];
        for (suite, filter, runs_ignored, totals) in [
            ("sample", "", false, "2 passed, 3 failed, 1 skipped"),
            ("sample", "", true, "3 passed, 3 failed"),
            (shared, "", false, "2 passed, 3 failed, 1 skipped"),
            (shared, "::pa", false, "2 passed, 0 failed"),
        ] {
            let binary = TestBinary {
                suite: suite.into(),
                executable: folder.path().join("sample"),
                package: folder.path().into(),
            };
            let mut report = Report::default();
            for job in binary.jobs(filter, runs_ignored).unwrap() {
                (job.run)(&mut report);
            }
            let summary = report.summary();
            assert!(summary.ends_with(totals), "{summary}");
            for part in ["::fails", "the cause", "::aborts", "::exits", "quit early"] {
                assert_eq!(
                    summary.contains(part),
                    filter.is_empty(),
                    "{part}: {summary}"
                );
            }
            assert!(report.cases.iter().all(|case| case.time.is_some()));
        }
    }
}

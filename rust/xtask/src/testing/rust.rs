//! Runs the Rust tests and reads the harness's output.

use std::env;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::report::{Case, Outcome, Report};
use crate::cargo;
use crate::process::{Event, Running};
use crate::repo::Repo;

const SILENCE_LIMIT: Duration = Duration::from_secs(300);

pub fn run(repo: &Repo, filter: &str, report: &mut Report) -> Result<()> {
    // Each harness is started directly, so that one that hangs can be stopped.
    for artifact in cargo::build(cargo_test(repo).arg("--no-run"))? {
        let Some(executable) = artifact.executable.filter(|_| artifact.profile.test) else {
            continue;
        };
        let package = artifact.manifest_path.with_file_name("");
        let mut harness = Command::new(executable);
        harness.current_dir(&package).arg("--color=never");
        harness.env("CARGO_MANIFEST_DIR", &package);
        // `#[ignore]` marks the tests that need this data.
        if env::var_os("CRIPTA_OUTSIDE_DATA").is_some_and(|folder| !folder.is_empty()) {
            harness.arg("--include-ignored");
        }
        let suite = &artifact.target.name;
        harness.args(["--", filter_within(suite, filter)]);
        run_harness(&mut harness, suite, report)?;
    }
    let mut doc_tests = cargo_test(repo);
    doc_tests.args(["--doc", "--no-fail-fast", "--", "--color=never"]);
    doc_tests.args(Some(filter_within("doc", filter)).filter(|rest| !rest.is_empty()));
    run_harness(&mut doc_tests, "doc", report)
}

/// Tests are reported as `suite::name`, but a harness knows only the names.
fn filter_within<'a>(suite: &str, filter: &'a str) -> &'a str {
    match filter.split_once("::") {
        Some((start, rest)) if start == suite => rest,
        None if filter == suite => "",
        _ => filter,
    }
}

/// The extensions have no Rust tests, and would cost a second build of gdext.
fn cargo_test(repo: &Repo) -> Command {
    let mut command = cargo::command(repo);
    command.args(["test", "--workspace", "--exclude", cargo::EXTENSION]);
    command.args(["--exclude", cargo::PANIC_FIXTURE]);
    command.args(cargo::LIBRARIES.map(|package| format!("--exclude={package}")));
    command
}

fn run_harness(harness: &mut Command, suite: &str, report: &mut Report) -> Result<()> {
    let mut running = Running::start(harness.env_remove("RUST_TEST_NOCAPTURE"))?;
    let mut lines = Vec::new();
    let mut failed = Vec::new();
    let case = |name: &str, outcome| Case {
        suite: suite.into(),
        name: name.into(),
        outcome,
        time: None,
    };
    let trouble = loop {
        match running.next(Instant::now() + SILENCE_LIMIT)? {
            Event::Line(line) => match parse_result(&line) {
                // A failure's output comes only after the last test.
                Some((name, Outcome::Failed(_))) => failed.push(name.to_owned()),
                Some((name, outcome)) => report.add(case(name, outcome)),
                None => lines.push(line),
            },
            Event::Exited(status) => {
                let finished = lines.iter().any(|line| line.starts_with("test result: "));
                let explained = finished && (status.success() || !failed.is_empty());
                break (!explained).then(|| format!("the tests stopped early ({status})"));
            }
            Event::TimedOut => break Some(format!("no test ended in {SILENCE_LIMIT:?}")),
        }
    };
    for name in failed {
        report.add(case(&name, Outcome::Failed(output_of(&name, &lines))));
    }
    if let Some(trouble) = trouble {
        report.add_failure(suite, format!("{trouble}\n{}", lines.join("\n")));
    }
    Ok(())
}

fn parse_result(line: &str) -> Option<(&str, Outcome)> {
    let (name, result) = line.strip_prefix("test ")?.split_once(" ... ")?;
    let outcome = match result {
        "ok" => Outcome::Passed,
        "FAILED" => Outcome::Failed(String::new()),
        "ignored" => Outcome::Skipped(result.into()),
        _ => Outcome::Skipped(result.strip_prefix("ignored, ")?.into()),
    };
    Some((name.trim_end_matches(" - should panic"), outcome))
}

fn output_of(name: &str, lines: &[String]) -> String {
    let heading = format!("---- {name} stdout ----");
    let section = lines.iter().skip_while(|line| **line != heading).skip(1);
    let own = section.take_while(|line| !line.ends_with(" stdout ----") && *line != "failures:");
    own.cloned().collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{files, process};

    /// Compiles `source` as a real test harness, and runs it.
    fn report_of(source: &str) -> Report {
        let folder = tempfile::tempdir().unwrap();
        files::write(&folder.path().join("sample.rs"), source).unwrap();
        let mut rustc = Command::new("rustc");
        process::output(rustc.args(["--test", "sample.rs"]).current_dir(&folder)).unwrap();
        let mut report = Report::default();
        let mut harness = Command::new(folder.path().join("sample"));
        run_harness(&mut harness, "sample", &mut report).unwrap();
        report
    }

    #[test]
    fn every_outcome_is_counted() {
        let report = report_of(
            r#"#[test] fn passes() {}
            #[test] #[should_panic] fn panics() { panic!() }
            #[test] #[ignore = "no data"] fn ignored() {}
            #[test] fn fails() { panic!("the cause") }"#,
        );
        let closing = report.closing();
        assert!(
            closing.ends_with("2 passed, 1 failed, 1 skipped"),
            "{closing}"
        );
        assert!(closing.contains("sample::fails") && closing.contains("the cause"));
    }

    #[test]
    fn a_filter_may_start_with_the_suite() {
        assert_eq!(filter_within("core", "core"), "");
        assert_eq!(filter_within("core", "core::save::loads"), "save::loads");
        assert_eq!(filter_within("core", "save::loads"), "save::loads");
    }

    #[test]
    fn a_harness_that_stops_early_is_a_failure() {
        assert!(report_of("#[test] fn aborts() { std::process::abort() }").has_failures());
        assert!(report_of("#[test] fn exits() { std::process::exit(0) }").has_failures());
    }
}

//! Supervises `tests/runner/main.gd`. After a hang or a crash it starts the engine again, so the
//! remaining tests still run.

use std::collections::VecDeque;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::report::{Case, Outcome, Report};
use crate::engine::{Engine, log, scratch};
use crate::process::{Event, Running};

const EVENT_PREFIX: &str = "@cripta-test ";
/// For starting, loading the test files, and exiting.
const LIMIT_OUTSIDE_TESTS: Duration = Duration::from_secs(60);
const LINES_KEPT: usize = 200;

pub struct Selection<'a> {
    pub folder: &'a str,
    pub filter: &'a str,
    pub verbose: bool,
}

#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Message {
    Loading,
    Started {
        suite: String,
        name: String,
        limit: f64,
    },
    Finished {
        failures: Vec<String>,
        skipped: String,
    },
    Done,
}

pub fn run(
    engine: &Engine,
    project: &Path,
    selection: &Selection,
    report: &mut Report,
) -> Result<()> {
    let runner = || {
        let mut command = engine.command(project);
        command.args(["--script", "res://tests/runner/main.gd"]);
        command
    };
    supervise(runner, selection, report)
}

/// `runner` gives a command that starts the runner: in the engine, or in an exported game.
pub fn supervise(
    runner: impl Fn() -> Command,
    selection: &Selection,
    report: &mut Report,
) -> Result<()> {
    let mut supervisor = Supervisor {
        report,
        echo: !selection.filter.is_empty() || selection.verbose,
        tests_started: 0,
        current: None,
        output: VecDeque::new(),
    };
    loop {
        let mut command = runner();
        command.args(selection.verbose.then_some("--verbose"));
        command.args(["--headless", "--fixed-fps", "60", "--"]);
        command.arg(format!("--folder={}", selection.folder));
        command.arg(format!("--filter={}", selection.filter));
        command.arg(format!("--from={}", supervisor.tests_started));
        let _user_folder = scratch::isolate(&mut command)?;
        let Some(trouble) = supervisor.watch(Running::start(&mut command)?)? else {
            let found_none = supervisor.tests_started == 0 && selection.filter.is_empty();
            ensure!(!found_none, "there is no test in {}", selection.folder);
            return Ok(());
        };
        if supervisor.current.is_none() {
            let reason = supervisor.with_output(trouble);
            supervisor.report.add_failure("engine", reason);
            return Ok(());
        }
        supervisor.finish_test(vec![trouble], String::new())?;
    }
}

struct Supervisor<'a> {
    report: &'a mut Report,
    echo: bool,
    tests_started: usize,
    current: Option<(String, String, Instant)>,
    /// The latest of what the engine has printed since the last message.
    output: VecDeque<String>,
}

impl Supervisor<'_> {
    /// Follows one engine to its end. Returns what went wrong if it did not run every test.
    fn watch(&mut self, mut engine: Running) -> Result<Option<String>> {
        let mut limit = LIMIT_OUTSIDE_TESTS;
        let mut deadline = Instant::now() + limit;
        let mut is_done = false;
        loop {
            let line = match engine.next(deadline)? {
                Event::Line(line) => line,
                Event::TimedOut => return Ok(Some(format!("hung: stopped after {limit:?}"))),
                Event::Exited(status) if !status.success() => {
                    return Ok(Some(format!("the engine crashed or failed ({status})")));
                }
                Event::Exited(_) if !is_done => return Ok(Some("the engine quit early".into())),
                Event::Exited(_) => {
                    self.judge_output("while exiting");
                    return Ok(None);
                }
            };
            let Some((_, json)) = line.split_once(EVENT_PREFIX) else {
                self.keep(line);
                continue;
            };
            limit = LIMIT_OUTSIDE_TESTS;
            match parse(json)? {
                Message::Loading => self.judge_output("while starting"),
                Message::Started {
                    suite,
                    name,
                    limit: seconds,
                } => {
                    limit = Duration::try_from_secs_f64(seconds)
                        .with_context(|| format!("{suite} has a bad TIMEOUT_SECONDS"))?;
                    self.tests_started += 1;
                    self.current = Some((suite, name, Instant::now()));
                }
                Message::Finished { failures, skipped } => self.finish_test(failures, skipped)?,
                Message::Done => is_done = true,
            }
            self.output.clear();
            deadline = Instant::now() + limit;
        }
    }

    fn keep(&mut self, line: String) {
        if self.echo {
            println!("      {line}");
        }
        if self.output.len() == LINES_KEPT {
            // Chatter goes first, so that it cannot push an error out of sight.
            let chatter = self.output.iter().position(|kept| !log::is_problem(kept));
            self.output.remove(chatter.unwrap_or(0));
        }
        self.output.push_back(line);
    }

    fn finish_test(&mut self, mut failures: Vec<String>, skipped: String) -> Result<()> {
        let (suite, name, started) = self.current.take().context("no test had started")?;
        // A panic on a thread of Rust's own may reach stderr without passing the engine's log.
        if failures.is_empty() && self.output.iter().any(|line| log::is_panic(line)) {
            failures.push("Rust panicked".into());
        }
        let outcome = if !failures.is_empty() {
            Outcome::Failed(self.with_output(log::summary(&failures)))
        } else if skipped.is_empty() {
            Outcome::Passed
        } else {
            Outcome::Skipped(skipped)
        };
        let time = Some(started.elapsed());
        self.report.add(Case {
            suite,
            name,
            outcome,
            time,
        });
        Ok(())
    }

    /// Outside a test nothing may be logged. This is where leaks show.
    fn judge_output(&mut self, when: &str) {
        let problems = log::problems(self.output.make_contiguous());
        if !problems.is_empty() {
            let reason = format!("the engine logged {when}:\n{}", log::summary(&problems));
            self.report.add_failure("engine", reason);
        }
    }

    fn with_output(&mut self, reason: String) -> String {
        let output = Vec::from(std::mem::take(&mut self.output)).join("\n");
        if output.trim().is_empty() {
            return reason;
        }
        format!("{reason}\n--- output ---\n{output}")
    }
}

/// Godot's JSON leaves most control characters unescaped.
fn parse(json: &str) -> Result<Message> {
    let printable = json.replace(char::is_control, "\u{fffd}");
    serde_json::from_str(&printable).with_context(|| format!("the runner sent {json}"))
}

//! A shard is one engine process that runs `tests/runner/shard.gd`. It is sent one request at a time,
//! and runs many tests in its life, since starting an engine and compiling the game takes seconds.

use std::collections::VecDeque;
use std::io::{self, PipeWriter, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::report::Outcome;
use crate::engine::{log, scratch};
use crate::process::{Event, Running};

/// Starts each line that the runner prints for xtask to read.
const REPLY_PREFIX: &str = "@cripta-test ";
/// For starting, loading test files, and exiting.
const LIMIT_OUTSIDE_TESTS: Duration = Duration::from_secs(120);
const LINES_KEPT: usize = 200;

/// A test that the runner found.
#[derive(Deserialize)]
pub struct Test {
    pub suite: String,
    pub name: String,
    pub is_real_time: bool,
    /// Why its file cannot be run. It is empty for a file that can.
    pub problems: Vec<String>,
    path: String,
    timeout_seconds: f64,
}

#[derive(Deserialize)]
#[serde(tag = "reply", rename_all = "snake_case")]
enum Reply {
    Ready,
    Listed {
        tests: Vec<Test>,
    },
    Loaded,
    Finished {
        failures: Vec<String>,
        skipped: String,
    },
    Quitting,
}

/// If a method returns an error, the engine has hung or ended, and the shard is of no more use.
pub struct Shard {
    engine: Running,
    requests: PipeWriter,
    /// Whether to print everything that the engine prints.
    shows_output: bool,
    /// The last lines that the engine has printed since the last request.
    output: VecDeque<String>,
    /// The files whose tests it has run, in order.
    suites: Vec<String>,
    _user_folder: TempDir,
}

impl Shard {
    pub fn start(mut command: Command, shows_output: bool) -> Result<Self> {
        command.args(["--headless", "--fixed-fps", "60"]);
        let _user_folder = scratch::isolate(&mut command)?;
        let (input, requests) = io::pipe()?;
        let mut shard = Self {
            engine: Running::start_with_input(&mut command, input.into())?,
            requests,
            shows_output,
            output: VecDeque::new(),
            suites: Vec::new(),
            _user_folder,
        };
        shard.next_reply(LIMIT_OUTSIDE_TESTS)?;
        Ok(shard)
    }

    /// Fails if the engine has logged an error or a warning since the last request. Outside a test,
    /// none is allowed.
    pub fn check_log(&mut self, when: &str) -> Result<()> {
        let problems = log::summary(&log::problems(self.output.make_contiguous()));
        ensure!(problems.is_empty(), "the engine logged {when}:\n{problems}");
        Ok(())
    }

    /// The tests in `folder` whose `suite::name` contains `filter`.
    pub fn list(&mut self, folder: &str, filter: &str) -> Result<Vec<Test>> {
        self.send(json!({"request": "list", "folder": folder, "filter": filter}));
        match self.next_reply(LIMIT_OUTSIDE_TESTS)? {
            Reply::Listed { tests } => Ok(tests),
            _ => bail!("the runner did not list the tests"),
        }
    }

    /// Compiles the test's file, so that this does not count against the test's time limit.
    pub fn load(&mut self, test: &Test) -> Result<()> {
        if !self.suites.contains(&test.suite) {
            self.suites.push(test.suite.clone());
            self.send(json!({"request": "load", "path": test.path}));
            self.next_reply(LIMIT_OUTSIDE_TESTS)?;
        }
        Ok(())
    }

    pub fn run(&mut self, test: &Test) -> Result<Outcome> {
        let limit = Duration::try_from_secs_f64(test.timeout_seconds)
            .with_context(|| format!("{} has a bad TIMEOUT_SECONDS", test.suite))?;
        self.send(json!({"request": "run", "path": test.path, "method": test.name}));
        let Reply::Finished {
            mut failures,
            skipped,
        } = self.next_reply(limit)?
        else {
            bail!("the runner did not finish the test");
        };
        // A panic on a thread that Rust started may reach stderr without passing the engine's log.
        if failures.is_empty() && self.output.iter().any(|line| log::is_panic(line)) {
            failures.push("Rust panicked".into());
        }
        Ok(if !failures.is_empty() {
            Outcome::Failed(self.with_output(&log::summary(&failures)))
        } else if skipped.is_empty() {
            Outcome::Passed
        } else {
            Outcome::Skipped(skipped)
        })
    }

    /// Ends the engine. This is when it reports the objects that leaked.
    pub fn quit(mut self) -> Result<()> {
        self.send(json!({"request": "quit"}));
        self.next_reply(LIMIT_OUTSIDE_TESTS)?;
        while self.read(LIMIT_OUTSIDE_TESTS)?.is_some() {}
        let suites = self.suites.join(", ");
        let checked = self.check_log("while exiting");
        checked.map_err(|error| anyhow!("{error}\nThis engine had run: {suites}"))
    }

    fn send(&mut self, request: Value) {
        self.output.clear();
        // This fails only if the engine has ended, and waiting for the reply then says why.
        let _ = self.requests.write_all(format!("{request}\n").as_bytes());
    }

    fn next_reply(&mut self, limit: Duration) -> Result<Reply> {
        let reply = self.read(limit)?;
        reply.with_context(|| self.with_output("the engine quit early"))
    }

    /// Reads up to the next reply. Returns `None` if the engine exits normally before one.
    fn read(&mut self, limit: Duration) -> Result<Option<Reply>> {
        let deadline = Instant::now() + limit;
        let reason = loop {
            match self.engine.next(deadline)? {
                Event::Line(line) => match line.split_once(REPLY_PREFIX) {
                    Some((_, json)) => return parse(json).map(Some),
                    None => self.keep(line),
                },
                Event::Exited(status) if status.success() => return Ok(None),
                Event::Exited(status) => break format!("the engine crashed or failed ({status})"),
                Event::TimedOut => break format!("hung: stopped after {limit:?}"),
            }
        };
        bail!(self.with_output(&reason))
    }

    fn keep(&mut self, line: String) {
        if self.shows_output {
            println!("      {line}");
        }
        if self.output.len() == LINES_KEPT {
            // Ordinary lines are dropped first, so that they cannot hide an error.
            let ordinary = self.output.iter().position(|kept| !log::is_problem(kept));
            self.output.remove(ordinary.unwrap_or(0));
        }
        self.output.push_back(line);
    }

    fn with_output(&mut self, reason: &str) -> String {
        let output = self.output.make_contiguous().join("\n");
        if output.trim().is_empty() {
            return reason.into();
        }
        format!("{reason}\n--- output ---\n{output}")
    }
}

/// Godot's JSON leaves most control characters unescaped.
fn parse(json: &str) -> Result<Reply> {
    let printable = json.replace(char::is_control, "\u{fffd}");
    serde_json::from_str(&printable).with_context(|| format!("the runner sent {json}"))
}

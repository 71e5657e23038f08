//! Reads the engine's output, since its exit code stays 0 after a script error.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use crate::process::{Event, Running};

const PROBLEM_PREFIXES: [&str; 4] = ["ERROR:", "SCRIPT ERROR:", "SHADER ERROR:", "WARNING:"];
/// Xvfb cannot synchronise with a screen, and the engine warns of it at every start.
const HARMLESS: &str = "Could not set V-Sync mode";
/// A script that hit an error may never reach its `quit()`.
const PATIENCE_AFTER_SCRIPT_ERROR: Duration = Duration::from_secs(10);

/// Whether the line opens an error or a warning, or is a Rust panic.
pub fn is_problem(line: &str) -> bool {
    let is_logged = PROBLEM_PREFIXES.iter().any(|start| line.starts_with(start));
    (is_logged && !line.contains(HARMLESS)) || is_panic(line)
}

pub fn is_panic(line: &str) -> bool {
    line.contains("[panic ") || line.contains(" panicked at ")
}

/// The problems among `lines`, each with the line that says where it arose.
pub fn problems(lines: &[String]) -> Vec<String> {
    let describe = |(index, line): (usize, &String)| match lines.get(index + 1) {
        Some(next) if next.trim_start().starts_with("at: ") => format!("{line}\n{next}"),
        _ => line.clone(),
    };
    let numbered = lines.iter().enumerate();
    numbered
        .filter(|(_, line)| is_problem(line))
        .map(describe)
        .collect()
}

/// Runs the engine to its end and returns its output. Fails if it hangs or exits badly.
pub fn capture(
    engine: &mut Command,
    limit: Duration,
    mut on_line: impl FnMut(&str),
) -> Result<Vec<String>> {
    let started = Instant::now();
    let mut deadline = started + limit;
    let mut running = Running::start(engine)?;
    let mut lines = Vec::new();
    let ending = loop {
        match running.next(deadline)? {
            Event::Line(line) => {
                if line.starts_with("SCRIPT ERROR:") && runs_a_script(engine) {
                    deadline = deadline.min(Instant::now() + PATIENCE_AFTER_SCRIPT_ERROR);
                }
                on_line(&line);
                lines.push(line);
            }
            Event::Exited(status) if status.success() => return Ok(lines),
            Event::Exited(status) => break format!("failed ({status})"),
            Event::TimedOut => break format!("was stopped after {:.0?}", started.elapsed()),
        }
    };
    bail!("the engine {ending}\n{}", summary(&problems(&lines)))
}

/// Like [`capture`], but any logged error or warning is a failure too.
pub fn run_clean(
    engine: &mut Command,
    limit: Duration,
    on_line: impl FnMut(&str),
) -> Result<Vec<String>> {
    let lines = capture(engine, limit, on_line)?;
    let found = problems(&lines);
    ensure!(found.is_empty(), "the engine logged:\n{}", summary(&found));
    Ok(lines)
}

/// An import or an export carries on after a script error, and quits by itself.
fn runs_a_script(engine: &Command) -> bool {
    engine.get_args().any(|argument| argument == "--script")
}

/// Joins problems, leaving out repeats: an error in `_process` is logged every frame.
pub fn summary(problems: &[String]) -> String {
    let mut seen = std::collections::HashSet::new();
    let distinct = problems.iter().filter(|problem| seen.insert(*problem));
    distinct.cloned().collect::<Vec<_>>().join("\n")
}

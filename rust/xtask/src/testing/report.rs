//! The results of a test run, printed as they arrive.

use std::time::Duration;

use anyhow::Result;

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Passed,
    Failed(String),
    Skipped(String),
}

/// The full name of a test. It is what a filter is matched against.
pub fn test_id(suite: &str, name: &str) -> String {
    format!("{suite}::{name}")
}

/// The result of one test. Its suite is a GDScript file or a Rust test binary.
#[derive(Debug)]
pub struct Case {
    pub suite: String,
    pub name: String,
    pub outcome: Outcome,
    /// Real time. It is `None` if nothing ran.
    pub time: Option<Duration>,
}

impl Case {
    pub fn id(&self) -> String {
        test_id(&self.suite, &self.name)
    }

    pub fn failure(&self) -> Option<&str> {
        match &self.outcome {
            Outcome::Failed(reason) => Some(reason),
            _ => None,
        }
    }

    pub fn is_skipped(&self) -> bool {
        matches!(self.outcome, Outcome::Skipped(_))
    }
}

#[derive(Default, Debug)]
pub struct Report {
    pub cases: Vec<Case>,
}

impl Report {
    pub fn add(&mut self, case: Case) {
        let id = case.id();
        let slow = case.time.filter(|time| time.as_secs() >= 1);
        let time = slow.map_or(String::new(), |time| format!(" ({time:.1?})"));
        match &case.outcome {
            Outcome::Passed => println!("ok    {id}{time}"),
            Outcome::Failed(_) => println!("FAIL  {id}{time}"),
            Outcome::Skipped(reason) => println!("skip  {id}: {reason}"),
        }
        self.cases.push(case);
    }

    /// Records a failure that belongs to no single test.
    pub fn add_failure(&mut self, suite: &str, reason: String) {
        self.add(Case {
            suite: suite.into(),
            name: "(run)".into(),
            outcome: Outcome::Failed(reason),
            time: None,
        });
    }

    /// Records `result` as a failure if it is an error, and otherwise returns its value.
    pub fn add_error<T>(&mut self, suite: &str, result: Result<T>) -> Option<T> {
        let record = |error| self.add_failure(suite, format!("{error:#}"));
        result.map_err(record).ok()
    }

    pub fn has_failures(&self) -> bool {
        self.cases.iter().any(|case| case.failure().is_some())
    }

    /// Each failure in full, then the totals.
    pub fn summary(&self) -> String {
        let mut text = String::new();
        let mut failed = 0;
        for case in &self.cases {
            if let Some(reason) = case.failure() {
                failed += 1;
                let indented = reason.trim().replace('\n', "\n    ");
                text += &format!("\nFAIL  {}\n    {indented}\n", case.id());
            }
        }
        let skipped = self.cases.iter().filter(|case| case.is_skipped()).count();
        let passed = self.cases.len() - failed - skipped;
        text += &format!("\n{passed} passed, {failed} failed");
        if skipped > 0 {
            text += &format!(", {skipped} skipped");
        }
        text
    }
}

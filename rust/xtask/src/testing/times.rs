//! Remembers how long each test took, so that the next run can start the longest ones first.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;

use super::report::Case;
use crate::files;

/// Milliseconds, by `suite::name`.
#[derive(Default)]
pub struct Times(BTreeMap<String, u64>);

impl Times {
    /// The times only decide an order, so a missing or damaged file counts as an empty one.
    pub fn load(file: &Path) -> Self {
        let bytes = fs::read(file).unwrap_or_default();
        Self(serde_json::from_slice(&bytes).unwrap_or_default())
    }

    /// Adds the times of `cases` to the file, and keeps those of the tests that did not run.
    pub fn record(file: &Path, cases: &[Case]) -> Result<()> {
        let _lock = files::lock(&file.with_extension("lock"))?;
        let mut times = Self::load(file);
        times.update(cases);
        files::write(file, serde_json::to_string_pretty(&times.0)?)
    }

    pub fn update(&mut self, cases: &[Case]) {
        let timed = |case: &Case| Some((case.id(), case.time?.as_millis() as u64));
        self.0.extend(cases.iter().filter_map(timed));
    }

    /// The sum for those of `tests` that have a time, or `None` if none has.
    pub fn total(&self, tests: &[String]) -> Option<Duration> {
        let known = tests.iter().filter_map(|test| self.0.get(test).copied());
        known.reduce(u64::saturating_add).map(Duration::from_millis)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::report::Outcome;

    #[test]
    fn a_run_replaces_a_damaged_file_and_keeps_the_times_of_other_tests() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("times.json");
        files::write(&file, "{ cut short").unwrap();
        for (name, seconds) in [("a", 1), ("b", 2), ("a", 4)] {
            let case = Case {
                suite: "suite".into(),
                name: name.into(),
                outcome: Outcome::Passed,
                time: Some(Duration::from_secs(seconds)),
            };
            Times::record(&file, &[case]).unwrap();
        }
        let tests = ["suite::a", "suite::b", "suite::new"].map(String::from);
        let times = Times::load(&file);
        assert_eq!(times.total(&tests), Some(Duration::from_secs(6)));
        assert_eq!(times.total(&tests[2..]), None);
    }
}

//! The `goals` key of a tree file.

use std::collections::BTreeMap;

use super::super::TreeDefinition;
use super::score::asked_unlock;
use crate::Formula;
use crate::data::Report;
use crate::progression::Stats;

impl TreeDefinition {
    /// The goals of the build solver, by name.
    pub fn goals(&self) -> &BTreeMap<String, Formula> {
        &self.goals
    }

    /// Reports each goal that is not a formula of the `known` stats. It may ask for any unlock, since
    /// scripts give them too.
    pub(in super::super) fn check_goals(&self, known: &Stats, report: &mut Report) {
        for (key, goal) in &self.goals {
            let mut causes = Vec::from_iter(goal.problem());
            for name in goal
                .names()
                .into_iter()
                .filter(|it| asked_unlock(it).is_none())
            {
                causes.extend(match name.plain() {
                    Some(word) if known.read(word).is_some() => None,
                    Some(word) => {
                        let hint = report.suggest(word, known.keys().chain(["level"]));
                        Some(format!(
                            "its formula names the unknown stat \"{word}\"{hint}"
                        ))
                    }
                    None => Some(format!(
                        "it may name only stats, level and unlocked(id), not \"{name}\""
                    )),
                });
            }
            for cause in causes {
                report.add_in_root("goals", key, format!("goal \"{key}\": {cause}"));
            }
        }
    }
}

//! A skill node's requirements on stats: checking them in a file, and against a character.

use std::collections::BTreeMap;

use super::{Refusal, SkillNode};
use crate::data::Report;
use crate::formula::is_at_least;
use crate::progression::{Stat, Stats};

/// The lowest value that each stat may have.
pub type StatMinimums = BTreeMap<String, f64>;

pub(super) fn value_of(stats: &Stats, key: &str) -> f64 {
    stats.get(key).map_or(0.0, Stat::value)
}

/// Refuses with the first of `minimums` that `stats` do not meet.
pub(super) fn check_minimums(minimums: &StatMinimums, stats: &Stats) -> Result<(), Refusal> {
    for (stat, &needed) in minimums {
        let current = value_of(stats, stat);
        if !is_at_least(current, needed) {
            return Err(Refusal::Stat {
                stat: stat.clone(),
                needed,
                current,
            });
        }
    }
    Ok(())
}

/// How much `stats` lack, over all of `minimums`. It is 0 if they meet them.
pub(super) fn shortfall(minimums: &StatMinimums, stats: &Stats) -> f64 {
    let pairs = minimums.iter().map(|(key, &it)| (value_of(stats, key), it));
    let unmet = pairs.filter(|&(value, needed)| !is_at_least(value, needed));
    unmet.map(|(value, needed)| needed - value).sum()
}

/// What a change did to the stats that nodes require.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Influence {
    Raises,
    Neutral,
    /// At least one fell, even if others rose.
    Lowers,
}

impl Influence {
    /// Runs `change`, and compares the stats `keys` before and after.
    pub fn of(keys: &[String], stats: &mut Stats, change: impl FnOnce(&mut Stats)) -> Self {
        let before: Vec<_> = keys.iter().map(|key| value_of(stats, key)).collect();
        change(stats);
        let mut pairs = keys.iter().map(|key| value_of(stats, key)).zip(before);
        if pairs.clone().any(|(now, before)| !is_at_least(now, before)) {
            Self::Lowers
        } else if pairs.any(|(now, before)| now > before) {
            Self::Raises
        } else {
            Self::Neutral
        }
    }
}

impl SkillNode {
    /// Reports each required stat that is not one of the `known`, or can never be high enough.
    pub(super) fn check_required_stats(&self, known: &Stats, report: &mut Report) {
        for (key, &needed) in &self.requires_stats {
            let cause = match known
                .get(key)
                .map(|stat| stat.rules().map(|it| it.limits().1))
            {
                None => {
                    let mut hint = report.suggest(key, known.keys());
                    if hint.is_empty() {
                        hint = "; declare it under \"stats\"".into();
                    }
                    format!("requires the unknown stat \"{key}\"{hint}")
                }
                Some(Some(max)) if !is_at_least(max, needed) => format!(
                    "can never be bought: it needs \"{key}\" at {needed}, and the stat's max is {max}"
                ),
                Some(_) => continue,
            };
            report.add_inside(self.at, "requires_stats", key, format!("{self}: {cause}"));
        }
    }
}

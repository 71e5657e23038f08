//! The character level that the ranks of a skill node need.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::data::{Report, SourceOffset};
use crate::progression::MAX_LEVEL;

/// A character level.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Level(#[schemars(range(min = 0, max = MAX_LEVEL))] u32);

/// The lowest level that can buy it, or a list with one level for each rank.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum MinLevel {
    Each(Level),
    ByRank(Vec<Level>),
}

impl Default for MinLevel {
    fn default() -> Self {
        Self::Each(Level(1))
    }
}

impl MinLevel {
    /// The level that `rank` needs, counted from 1. Past the end of a list, its last level repeats.
    pub fn of_rank(&self, rank: u32) -> u32 {
        match self {
            Self::Each(level) => level.0,
            Self::ByRank(levels) => {
                let level = levels.get(rank.saturating_sub(1) as usize);
                level.or(levels.last()).map_or(1, |level| level.0)
            }
        }
    }

    /// What is wrong with this for the `ranks` ranks of the node that starts `at`.
    pub fn problem(&self, ranks: u32, at: SourceOffset, report: &Report) -> Option<String> {
        let Self::ByRank(levels) = self else {
            return None;
        };
        let key = || report.key(at, "min_level");
        if levels.len() != ranks as usize {
            return Some(format!(
                "{} lists {} levels, but {} is {ranks}; give one for each rank",
                key(),
                levels.len(),
                report.key(at, "ranks"),
            ));
        }
        let falling = levels.windows(2).find(|pair| pair[1] < pair[0])?;
        Some(format!(
            "{} falls from {} to {}; a rank cannot come before the one below it",
            key(),
            falling[0].0,
            falling[1].0
        ))
    }
}

//! The price of the ranks of a skill node or an upgrade.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::data::{Report, SourceOffset};

/// The most ranks that a node or an upgrade may have.
pub(super) const MAX_RANKS: u32 = 1000;
const MAX_COST: i64 = 1_000_000_000;

/// The cost of one rank.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Cost(#[schemars(range(min = 0, max = MAX_COST))] i64);

/// The points that one rank gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Grant(#[schemars(range(min = 0, max = MAX_COST))] pub i64);

/// The cost of every rank, or a list with one cost for each rank.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum Price {
    Each(Cost),
    ByRank(Vec<Cost>),
}

impl Default for Price {
    fn default() -> Self {
        Self::Each(Cost(1))
    }
}

impl Price {
    /// The cost of rising to `rank`, counted from 1. Past the end of a list, its last cost repeats.
    pub fn of_rank(&self, rank: u32) -> i64 {
        match self {
            Self::Each(cost) => cost.0,
            Self::ByRank(costs) => costs
                .get(rank as usize - 1)
                .or(costs.last())
                .map_or(0, |cost| cost.0),
        }
    }

    /// The cost of rising from rank `from` to rank `to`.
    pub fn between(&self, from: u32, to: u32) -> i64 {
        match self {
            Self::Each(cost) => cost.0 * i64::from(to.saturating_sub(from)),
            Self::ByRank(_) => (from + 1..=to).map(|rank| self.of_rank(rank)).sum(),
        }
    }

    /// What is wrong with this as the price of the `ranks` ranks of the object that starts `at`.
    pub fn problem(&self, ranks: u32, at: SourceOffset, report: &Report) -> Option<String> {
        match self {
            Self::ByRank(costs) if costs.len() != ranks as usize => Some(format!(
                "{} lists {} costs, but {} is {ranks}; give one for each rank",
                report.key(at, "cost"),
                costs.len(),
                report.key(at, "ranks"),
            )),
            _ => None,
        }
    }
}

pub(super) fn one() -> u32 {
    1
}

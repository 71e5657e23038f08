//! The reasons why a skill tree refuses a purchase, a refund or a plan.

use super::Requirement;

/// Why a tree will not buy, refund or plan something. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// The tree has no such node.
    #[error("unknown node \"{node}\"{hint}")]
    Unknown {
        /// The id given.
        node: String,
        /// A "did you mean" clause, or nothing.
        hint: String,
    },
    /// The node has no rank beyond this one.
    #[error("its highest rank is {0}")]
    MaxRank(u32),
    /// This bought node excludes it.
    #[error("it is excluded by \"{0}\"")]
    Excluded(String),
    /// The character's level is too low.
    #[error("it needs level {needed}, and the level is {current}")]
    Level {
        /// The rank's `min_level`.
        needed: i64,
        /// The character's level.
        current: i64,
    },
    /// A stat is too low.
    #[error("it needs \"{stat}\" at {needed}, which is at {}", rounded(*.current))]
    Stat {
        /// The first stat that is too low.
        stat: String,
        /// Its lowest value.
        needed: f64,
        /// Its value now.
        current: f64,
    },
    /// A prerequisite is missing.
    #[error("it needs \"{}\" at rank {}, which is at {current}", .needed.node, .needed.rank)]
    Requires {
        /// The first prerequisite that is not met.
        needed: Requirement,
        /// That node's rank.
        current: u32,
    },
    /// None of the alternatives is met.
    #[error("it needs one of {}", list(.0))]
    RequiresAny(Vec<Requirement>),
    /// This unlock is missing.
    #[error("it needs the unlock \"{0}\"")]
    Unlock(String),
    /// Too little has been spent in the branch.
    #[error("it needs {needed} points spent in the branch \"{branch}\", which has {current}")]
    Gate {
        /// The node's branch.
        branch: String,
        /// Its `branch_points_required`.
        needed: i64,
        /// What has been spent there.
        current: i64,
    },
    /// There are too few points.
    #[error("it costs {needed} points, and there are {current}")]
    Points {
        /// The next rank's cost.
        needed: i64,
        /// The points that this branch can use.
        current: i64,
    },
    /// There is no rank to refund.
    #[error("it has no rank to refund")]
    NotBought,
    /// This bought node would lose a requirement.
    #[error("\"{0}\" would lose a requirement")]
    Needed(String),
    /// The points that the rank gave have been spent.
    #[error("it gave {needed} points{}, and only {current} of them are unspent", for_branch(.branch))]
    PointsSpent {
        /// The branch that they are for; empty for general points.
        branch: String,
        /// How many would be taken back.
        needed: i64,
        /// How many there would be after the refund.
        current: i64,
    },
    /// A node of another tree needs this unlock.
    #[error("another tree needs the unlock \"{0}\"")]
    UnlockNeeded(String),
    /// No series of purchases from the current build was found.
    #[error("no series of purchases reaches it from the current build")]
    Unreachable,
}

/// Without the last digits, which only show rounding errors.
fn rounded(value: f64) -> f64 {
    format!("{value:.9}").parse().unwrap_or(value)
}

fn for_branch(branch: &str) -> String {
    match branch {
        "" => String::new(),
        _ => format!(" for the branch \"{branch}\""),
    }
}

fn list(requirements: &[Requirement]) -> String {
    let each = requirements
        .iter()
        .map(|it| format!("\"{}\" at rank {}", it.node, it.rank));
    each.collect::<Vec<_>>().join(", ")
}

//! What the solver returns.

use std::collections::BTreeMap;

/// A node of one of a solver's trees.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TreeNode {
    /// The tree's position in the list that the solver was given.
    pub tree: usize,
    /// The node's id.
    pub id: String,
}

/// The answer for one goal and level.
#[derive(Clone, Debug, PartialEq)]
pub struct BestBuild {
    /// The level.
    pub level: i64,
    /// The goal's value with this build.
    pub value: f64,
    /// Its value before the purchases.
    pub start_value: f64,
    /// Whether no legal build is better, beyond rounding errors.
    pub is_exact: bool,
    /// No legal build has a greater value. It is infinite if nothing is known.
    pub upper_bound: f64,
    /// One entry for each rank to buy, in an order that works.
    pub purchases: Vec<TreeNode>,
    /// Every rank after those purchases, with any that were kept.
    pub ranks: BTreeMap<TreeNode, u32>,
    /// The points that the purchases cost.
    pub spent: i64,
    /// The points of every kind that are left.
    pub points_left: i64,
    /// For each node, what its own effects gain for each point: by its last rank in the purchases, or
    /// else by its next. A free rank counts as one point.
    pub point_values: Vec<(TreeNode, f64)>,
    /// The work done.
    pub steps: u64,
}

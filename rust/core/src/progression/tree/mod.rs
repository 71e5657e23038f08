//! A skill tree: its file, and the ranks that one character has bought in it.

mod budget;
mod definition;
mod dot;
mod grounding;
mod layout;
mod link;
mod node;
mod plan;
mod purchase;
mod refund;
mod refusal;
mod settle;
mod spelling;
mod structure;

use std::collections::BTreeSet;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use definition::TreeDefinition;
pub use node::{NodeId, Requirement, SkillNode};
pub use plan::Plan;
pub use refund::Refund;
pub use refusal::Refusal;
pub use settle::Restored;

use super::{MAX_LEVEL, Points, Progression, Stats};

pub(super) fn schema() -> serde_json::Value {
    node::FORMAT.schema()
}

/// Whose points a tree spends, and whose stats it changes.
#[derive(Debug)]
pub struct Character<'a> {
    /// The points, level and unlocks.
    pub progression: &'a mut Progression,
    /// The stats.
    pub stats: &'a mut Stats,
}

/// The ranks bought in one node.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
struct Receipt {
    /// What each rank cost, so that a refund returns the price paid.
    #[serde(rename = "pagos")]
    payments: Vec<Points>,
    /// The highest `nivel_min` that the owner has met here. It tells a level that fell, which keeps
    /// the ranks, from a patch that raised the bar, which refunds them.
    #[serde(rename = "nivel", default)]
    #[schemars(range(min = 0, max = MAX_LEVEL))]
    level: i64,
}

impl Receipt {
    fn rank(&self) -> u32 {
        self.payments.len() as u32
    }

    fn paid(&self) -> Points {
        Points::sum(&self.payments)
    }

    fn spent(&self) -> i64 {
        self.payments
            .iter()
            .map(Points::total)
            .fold(0, i64::saturating_add)
    }
}

/// The ranks that one character holds. They are always legal: some order of purchases reaches them.
#[derive(Clone, Debug, Default)]
pub struct SkillTree {
    definition: Arc<TreeDefinition>,
    /// By node.
    receipts: Vec<Receipt>,
    /// By branch.
    branch_spent: Vec<i64>,
}

impl SkillTree {
    /// The nodes and their rules.
    pub fn definition(&self) -> &TreeDefinition {
        &self.definition
    }

    /// The ranks bought in `id`. A node that the tree lacks has none, since a patch may remove any.
    pub fn rank(&self, id: &str) -> u32 {
        self.definition
            .position(id)
            .map_or(0, |node| self.receipts[node].rank())
    }

    /// Each node that has a rank, in the file's order.
    pub fn build(&self) -> impl Iterator<Item = (&SkillNode, u32)> {
        self.owned().map(|(node, receipt)| (node, receipt.rank()))
    }

    /// All points paid.
    pub fn spent(&self) -> i64 {
        self.branch_spent
            .iter()
            .copied()
            .fold(0, i64::saturating_add)
    }

    /// The points paid for nodes of `branch`.
    pub fn spent_in(&self, branch: &str) -> i64 {
        let position = self.definition.branches().position(|name| name == branch);
        position.map_or(0, |position| self.branch_spent[position])
    }

    /// The unlocks that bought nodes require, which another tree must not take away.
    pub fn required_unlocks(&self) -> BTreeSet<String> {
        let required = self.owned().filter_map(|(node, _)| node.required_unlock());
        required.map(String::from).collect()
    }

    fn owned(&self) -> impl Iterator<Item = (&SkillNode, &Receipt)> {
        let all = self.definition.nodes().iter().zip(&self.receipts);
        all.filter(|(_, receipt)| receipt.rank() > 0)
    }

    fn origin(&self, node: &SkillNode) -> String {
        origin(&self.definition.id, &node.id)
    }

    fn owned_origins(&self) -> BTreeSet<String> {
        self.owned().map(|(node, _)| self.origin(node)).collect()
    }

    /// Makes the stats show the node's current rank.
    fn apply_effects(&self, index: usize, stats: &mut Stats) {
        self.apply_rank(
            &self.definition.nodes[index],
            self.receipts[index].rank(),
            stats,
        );
    }

    fn apply_rank(&self, node: &SkillNode, rank: u32, stats: &mut Stats) {
        let origin = self.origin(node);
        stats.remove_origin(&origin);
        stats.apply_ranked(&origin, &node.effects, rank);
    }
}

fn origin(tree: &str, node: &str) -> String {
    match tree {
        "" => format!("arbol:{node}"),
        _ => format!("arbol:{tree}:{node}"),
    }
}

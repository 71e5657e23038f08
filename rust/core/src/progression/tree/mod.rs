//! A skill tree: its file, and the ranks that one character has bought in it.

mod after_respec;
mod branches;
mod budget;
mod cost_estimator;
mod definition;
mod dot;
mod layout;
mod link;
mod min_level;
mod node;
mod patch;
mod plan;
mod plan_stats;
mod prerequisites;
mod purchase;
mod purchase_order;
mod reachability;
mod receipt;
mod refund;
mod refund_checks;
mod refusal;
mod saved;
mod settle;
mod settle_points;
mod shared_unlocks;
mod solver;
mod spelling;
mod stat_requirements;
mod stat_search;
mod structure;
mod trial;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(super) use branches::BranchRules;
pub use definition::TreeDefinition;
pub(super) use node::{MAX_NODES, TreeFile};
pub use node::{NodeId, Requirement, SkillNode};
pub use plan::Plan;
pub(super) use prerequisites::Prerequisites;
pub use refund::Refund;
pub use refusal::Refusal;
pub use saved::Restored;
pub use shared_unlocks::{Cause, settle_unlocks};
pub use solver::{BestBuild, Solver, SolverSettings, Survey, TreeNode};
pub use stat_requirements::StatMinimums;

use self::after_respec::BeforeRespec;
use self::patch::RefundedOnLoad;
use self::purchase_order::PurchaseOrder;
use self::receipt::Receipt;
use super::{Progression, Stats};

const ORIGIN_PREFIX: &str = "arbol:";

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

/// The ranks that one character holds. They are always legal: some order of purchases reaches them.
#[derive(Clone, Debug, Default)]
pub struct SkillTree {
    definition: Arc<TreeDefinition>,
    /// By node.
    receipts: Vec<Receipt>,
    /// By branch.
    branch_spent: Vec<i64>,
    /// By branch, the points that count towards its gates. A gate is a node's `branch_points_required`.
    branch_gate_points: Vec<i64>,
    order: PurchaseOrder,
    refunded_on_load: RefundedOnLoad,
    /// The progression's `load_count` when this tree's ranks were last loaded or bought.
    load_count: u64,
    /// The same for the trees of a progression that change the same stats.
    stats_id: usize,
    /// Kept from a respec until [`settle_unlocks`] has followed it.
    before_respec: Option<BeforeRespec>,
}

impl SkillTree {
    /// An empty tree, for a progression whose trees may not all change the same [`Stats`]. Those that
    /// do must have the same `stats_id`.
    pub fn for_stats(stats_id: usize) -> Self {
        Self {
            stats_id,
            ..Self::default()
        }
    }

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

    /// Adds a change in the ranks of `node` to the totals of its branch.
    fn add_to_branch(&mut self, node: usize, spent: i64, gate_points: i64) {
        let branch = self.definition.links[node].branch;
        self.branch_spent[branch] = self.branch_spent[branch].saturating_add(spent);
        self.branch_gate_points[branch] =
            self.branch_gate_points[branch].saturating_add(gate_points);
    }

    fn owned(&self) -> impl Iterator<Item = (&SkillNode, &Receipt)> {
        let all = self.definition.nodes().iter().zip(&self.receipts);
        all.filter(|(_, receipt)| receipt.rank() > 0)
    }

    fn origin(&self, node: &SkillNode) -> String {
        origin(&self.definition.id, &node.id)
    }

    /// The id of the node whose modifiers have this origin.
    pub(super) fn node_of_origin<'o>(&self, origin: &'o str) -> Option<&'o str> {
        let id = origin.strip_prefix(&self::origin(&self.definition.id, ""))?;
        self.definition.contains(id).then_some(id)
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
        stats.remove_effects(&origin, &node.effects);
        stats.apply_ranked(&origin, &node.effects, rank);
    }
}

fn origin(tree: &str, node: &str) -> String {
    match tree {
        "" => format!("{ORIGIN_PREFIX}{node}"),
        _ => format!("{ORIGIN_PREFIX}{tree}:{node}"),
    }
}

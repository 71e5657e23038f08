//! Finds an order in which a set of ranks could be bought, starting from an empty tree.
//!
//! This one search decides which nodes of a file are reachable, what a refund would break, what a
//! patch keeps and what a plan buys. It is not enough to check each node's own requirements: two
//! nodes that are each other's alternative would both seem valid after their root was refunded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::{Receipt, TreeDefinition};

/// Ranks, and the points that they count towards gates, by node.
#[derive(Clone, Debug)]
pub(super) struct RankSet {
    pub ranks: Vec<u32>,
    pub spent: Vec<i64>,
}

impl RankSet {
    pub fn of(receipts: &[Receipt]) -> Self {
        Self {
            ranks: receipts.iter().map(Receipt::rank).collect(),
            spent: receipts.iter().map(Receipt::gate_points).collect(),
        }
    }

    /// Raises a node to at least `rank` at today's price, and returns the cost.
    pub fn raise(&mut self, tree: &TreeDefinition, node: usize, rank: u32) -> i64 {
        let cost = tree.nodes[node].price.between(self.ranks[node], rank);
        self.ranks[node] = self.ranks[node].max(rank);
        self.spent[node] = self.spent[node].saturating_add(cost);
        cost
    }

    /// Takes back the last rank that [`Self::raise`] added to a node.
    pub fn lower(&mut self, tree: &TreeDefinition, node: usize) {
        self.spent[node] -= tree.nodes[node].price.of_rank(self.ranks[node]);
        self.ranks[node] -= 1;
    }
}

/// Lets each caller adjust the search.
pub(super) trait SearchPolicy {
    /// Asked once a node's requirements are met. The lowest is placed first.
    fn priority(&mut self, _node: usize) -> i64 {
        0
    }

    /// Whether a node needs none of its requirements.
    fn is_exempt(&self, _node: usize) -> bool {
        false
    }

    /// Whether to place a node whose turn has come.
    fn admit(&mut self, _node: usize) -> bool {
        true
    }
}

impl SearchPolicy for () {}

/// Places only the nodes that the function admits.
pub(super) struct Admit<F>(pub F);

impl<F: FnMut(usize) -> bool> SearchPolicy for Admit<F> {
    fn admit(&mut self, node: usize) -> bool {
        self.0(node)
    }
}

impl TreeDefinition {
    /// The nodes of `rank_set` that can be reached, each after all that it needs. `has_unlock` says
    /// what is unlocked from outside the tree. Levels, points, stats and exclusions are not checked here.
    pub(super) fn reachable_in_order(
        &self,
        rank_set: &RankSet,
        has_unlock: impl Fn(&str) -> bool,
        policy: &mut impl SearchPolicy,
    ) -> Vec<usize> {
        let mut ready = BinaryHeap::new();
        // Each node starts with one condition too many, which is met at once to queue the roots.
        let mut met: Vec<usize> = (0..self.nodes.len()).collect();
        let mut unmet: Vec<usize> = met
            .iter()
            .map(|&node| match policy.is_exempt(node) {
                true => 1,
                false => 1 + self.conditions(node, &has_unlock),
            })
            .collect();
        let mut has_alternative = vec![false; self.nodes.len()];
        let mut unlocked = FxHashSet::default();
        // Gates open in rising order, so all that a branch has spent counts for its next one.
        let mut branches = vec![(0_i64, 0_usize); self.branches.len()];
        let mut order = Vec::new();
        loop {
            for node in met.drain(..) {
                let is_last = unmet[node] == 1;
                unmet[node] = unmet[node].saturating_sub(1);
                if is_last && rank_set.ranks[node] > 0 {
                    ready.push(Reverse((policy.priority(node), node)));
                }
            }
            let Some(Reverse((_, node))) = ready.pop() else {
                return order;
            };
            if !policy.admit(node) {
                continue;
            }
            order.push(node);

            let links = &self.links[node];
            for dependent in links
                .dependents
                .iter()
                .filter(|it| it.rank <= rank_set.ranks[node])
            {
                if !dependent.is_alternative
                    || !std::mem::replace(&mut has_alternative[dependent.node], true)
                {
                    met.push(dependent.node);
                }
            }
            for unlock in self.nodes[node].granted_unlocks() {
                if !has_unlock(unlock) && unlocked.insert(unlock) {
                    met.extend(self.unlock_users.get(unlock).into_iter().flatten());
                }
            }
            let (spent, opened) = &mut branches[links.branch];
            *spent = spent.saturating_add(rank_set.spent[node]);
            let closed = &self.branches[links.branch].gated[*opened..];
            let opening = closed.partition_point(|&gated| self.nodes[gated].gate <= *spent);
            met.extend(&closed[..opening]);
            *opened += opening;
        }
    }

    /// Every rank of every node.
    pub(super) fn every_rank(&self) -> RankSet {
        RankSet {
            ranks: self.nodes.iter().map(|node| node.ranks).collect(),
            spent: self
                .nodes
                .iter()
                .map(|node| node.price.between(0, node.ranks))
                .collect(),
        }
    }

    fn conditions(&self, index: usize, has_unlock: impl Fn(&str) -> bool) -> usize {
        let (node, links) = (&self.nodes[index], &self.links[index]);
        links.requires.len()
            + usize::from(!links.alternatives.is_empty())
            + usize::from(node.gate > 0)
            + usize::from(node.required_unlock().is_some_and(|id| !has_unlock(id)))
    }

    /// Whether each node is in `order`.
    pub(super) fn as_flags(&self, order: &[usize]) -> Vec<bool> {
        let mut flags = vec![false; self.nodes.len()];
        for &node in order {
            flags[node] = true;
        }
        flags
    }
}

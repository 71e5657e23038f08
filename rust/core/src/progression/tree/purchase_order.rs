//! One order in which the ranks held could have been bought. If it still works without a rank, that
//! rank can be refunded, and the whole tree need not be searched.

use std::collections::{BTreeMap, BTreeSet};

use super::{SkillTree, TreeDefinition};

#[derive(Clone, Debug, Default)]
pub(super) struct PurchaseOrder {
    /// By node, counted from 1.
    places: Vec<u64>,
    last_place: u64,
    branches: Vec<BranchOrder>,
}

#[derive(Clone, Debug, Default)]
struct BranchOrder {
    /// By place.
    nodes: BTreeMap<u64, usize>,
    /// The gate of each node that has one, with the node.
    gates: BTreeSet<(i64, usize)>,
}

impl PurchaseOrder {
    pub fn new(tree: &TreeDefinition, nodes: &[usize]) -> Self {
        let mut order = Self {
            places: vec![0; tree.nodes.len()],
            last_place: 0,
            branches: vec![BranchOrder::default(); tree.branches.len()],
        };
        nodes.iter().for_each(|&node| order.push(tree, node));
        order
    }

    pub fn push(&mut self, tree: &TreeDefinition, node: usize) {
        self.last_place += 1;
        self.places[node] = self.last_place;
        let branch = &mut self.branches[tree.links[node].branch];
        branch.nodes.insert(self.last_place, node);
        if tree.nodes[node].gate > 0 {
            branch.gates.insert((tree.nodes[node].gate, node));
        }
    }

    pub fn place_of(&self, node: usize) -> u64 {
        self.places[node]
    }

    pub fn remove(&mut self, tree: &TreeDefinition, node: usize) {
        let branch = &mut self.branches[tree.links[node].branch];
        branch.nodes.remove(&self.places[node]);
        branch.gates.remove(&(tree.nodes[node].gate, node));
    }
}

impl SkillTree {
    /// Whether the order shows that no alternative or gate needs the last rank of `index`.
    pub(super) fn order_survives(&self, index: usize, has_other_trees: bool) -> bool {
        // An earlier node may depend on a later one through another tree's unlocks.
        let is_reliable = !has_other_trees || self.definition.unlock_users.is_empty();
        let (links, places) = (&self.definition.links, &self.order.places);
        let rank_after = |node: usize| self.receipts[node].rank() - u32::from(node == index);
        let has_earlier_alternative = |node: usize| {
            let mut alternatives = links[node].alternatives.iter();
            alternatives.any(|it| rank_after(it.node) >= it.rank && places[it.node] < places[node])
        };
        self.dependents_of_last_rank(index)
            .all(|it| is_reliable && it.is_alternative && has_earlier_alternative(it.node))
            && self.gates_stay_open(index, is_reliable)
    }

    fn gates_stay_open(&self, index: usize, is_reliable: bool) -> bool {
        let branch = &self.order.branches[self.definition.links[index].branch];
        let Some(&(highest, _)) = branch.gates.iter().rfind(|&&(_, node)| node != index) else {
            return true;
        };
        if !is_reliable || branch.nodes.values().next_back() == Some(&index) {
            return is_reliable;
        }
        let (mut gate_points, lost) = (0_i64, self.last_rank_gate_points(index));
        for &node in branch.nodes.values() {
            if gate_points >= highest {
                break;
            }
            if self.definition.nodes[node].gate > gate_points {
                return false;
            }
            let own = self.receipts[node].gate_points() - if node == index { lost } else { 0 };
            gate_points = gate_points.saturating_add(own);
        }
        true
    }
}

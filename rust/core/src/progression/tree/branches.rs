//! The branches of a skill tree: which nodes each has, and which points it takes.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Refusal, TreeDefinition};
use crate::data::Report;
use crate::progression::Points;

/// The rules of one branch.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(in crate::progression) struct BranchRules {
    /// Whether its nodes can be bought only with points for this branch.
    own_points_only: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Branch {
    pub name: String,
    /// The nodes that have a gate, lowest first.
    pub gated: Vec<usize>,
    pub own_points_only: bool,
}

impl TreeDefinition {
    pub(super) fn group_branches(
        &mut self,
        rules: &BTreeMap<String, BranchRules>,
        report: &mut Report,
    ) {
        let mut positions = FxHashMap::default();
        for (index, node) in self.nodes.iter().enumerate() {
            let branch = *positions.entry(&node.branch).or_insert_with(|| {
                self.branches.push(Branch {
                    name: node.branch.clone(),
                    ..Branch::default()
                });
                self.branches.len() - 1
            });
            self.links[index].branch = branch;
            if node.gate > 0 {
                self.branches[branch].gated.push(index);
            }
        }
        for branch in &mut self.branches {
            branch.gated.sort_by_key(|&index| self.nodes[index].gate);
        }
        for (name, rules) in rules {
            if let Some(&branch) = positions.get(name).filter(|_| !name.is_empty()) {
                self.branches[branch].own_points_only = rules.own_points_only;
                continue;
            }
            let hint = report.suggest(name, self.branches().filter(|it| !it.is_empty()));
            report.add_in_root(
                "branches",
                name,
                format!("no node is in the branch \"{name}\"{hint}"),
            );
        }
    }

    /// The branches, in order of first appearance. Nodes without one share the branch "".
    pub fn branches(&self) -> impl Iterator<Item = &str> {
        self.branches.iter().map(|branch| branch.name.as_str())
    }

    /// The branches whose nodes cannot be bought with general points.
    pub fn own_point_branches(&self) -> impl Iterator<Item = &str> {
        let strict = self.branches.iter().filter(|it| it.own_points_only);
        strict.map(|branch| branch.name.as_str())
    }

    /// Whether the node `id` is in such a branch.
    pub fn takes_only_own_points(&self, id: &str) -> Result<bool, Refusal> {
        Ok(self.branches[self.links[self.find(id)?].branch].own_points_only)
    }

    /// How many of `points` the node at `index` can be bought with.
    pub(super) fn usable(&self, index: usize, points: &Points) -> i64 {
        let branch = &self.branches[self.links[index].branch];
        match branch.own_points_only {
            true => points.in_branch(&branch.name),
            false => points.usable_in(&branch.name),
        }
    }

    /// What `rank` of the node at `index` takes from `points`, if they are enough.
    pub(super) fn payment(&self, index: usize, rank: u32, points: &Points) -> Option<Points> {
        let (node, usable) = (&self.nodes[index], self.usable(index, points));
        let cost = node.price.of_rank(rank);
        points
            .payment(&node.branch, cost)
            .filter(|_| cost <= usable)
    }
}

//! Lets the upgrades of a catalogue use a skill tree's logic for prerequisites and former ids.

use super::node::TreeFile;
use super::reachability::{RankSet, SearchPolicy};
use super::{SkillNode, TreeDefinition};
use crate::data::Report;

/// Upgrades are known by their position in the list that it was made from.
#[derive(Clone, Debug, Default)]
pub(in crate::progression) struct Prerequisites(TreeDefinition);

struct FreeRanks<'g>(&'g [bool]);

impl SearchPolicy for FreeRanks<'_> {
    fn is_exempt(&self, node: usize) -> bool {
        self.0[node]
    }
}

impl Prerequisites {
    /// Reports unknown ids, impossible ranks, cycles and former ids in use.
    pub fn new(upgrades: Vec<SkillNode>, report: &mut Report) -> Self {
        let tree = TreeDefinition::link(TreeFile::of(upgrades), report);
        tree.check_structure(report);
        Self(tree)
    }

    /// The upgrade that lists `id` as a former id.
    pub fn renamed(&self, id: &str) -> Option<usize> {
        self.0.renamed(id)
    }

    /// Whether each upgrade could be reached with these `ranks`. One that a script gave for free
    /// needs no prerequisites.
    pub fn reachable(&self, ranks: Vec<u32>, is_gift: &[bool]) -> Vec<bool> {
        let spent = vec![0; ranks.len()];
        let rank_set = RankSet { ranks, spent };
        self.0.as_flags(
            &self
                .0
                .reachable_in_order(&rank_set, |_| true, &mut FreeRanks(is_gift)),
        )
    }
}

//! Refunds the nodes of a character's other trees that relied on a tree which was respecced: on the
//! stats that its nodes raised, or on the points that they gave.

use std::collections::BTreeSet;

use super::reachability::RankSet;
use super::stat_search::StatSupport;
use super::{Cause, SkillTree};
use crate::progression::{Points, Progression, Stats};

/// How things stood just before a respec.
#[derive(Clone, Debug)]
pub(super) struct BeforeRespec {
    pub ranks: RankSet,
    pub debt: Points,
}

/// A node of the tree at some position, and the ranks that it keeps.
pub(super) struct Cut {
    pub tree: usize,
    pub node: usize,
    pub kept: u32,
}

pub(super) struct AfterRespec {
    /// One for each `Stats` that the trees change.
    supports: Vec<StatSupport>,
    /// A debt that a patch left is no reason to refund anything.
    old_debt: Points,
}

impl AfterRespec {
    /// `None` after a load, unless one of `trees` has just been respecced. In play, a lost unlock is
    /// about to refund nodes as a respec does. `stats_of` copies a tree's stats.
    pub fn of(
        trees: &mut [&mut SkillTree],
        (progression, cause): (&Progression, Cause),
        mut stats_of: impl FnMut(usize) -> Stats,
    ) -> Option<Self> {
        let befores: Vec<_> = trees.iter_mut().map(|it| it.before_respec.take()).collect();
        let old_debt = befores.iter().flatten().next().map(|it| &it.debt);
        let old_debt = old_debt
            .or((cause == Cause::Play).then_some(progression.debt()))?
            .clone();
        let trees: Vec<&SkillTree> = trees.iter().map(|it| &**it).collect();
        let rank_sets = befores.into_iter().zip(&trees).map(|(before, tree)| {
            before.map_or_else(|| RankSet::of(&tree.receipts), |it| it.ranks)
        });
        let (rank_sets, mut seen) = (Vec::from_iter(rank_sets), BTreeSet::new());
        let supports = trees.iter().enumerate().filter_map(|(position, tree)| {
            let is_new = !tree.definition.required_stats.is_empty() && seen.insert(tree.stats_id);
            let stats = is_new.then(|| stats_of(position))?;
            StatSupport::of(&trees, &rank_sets, (tree.stats_id, &stats), progression)
        });
        Some(Self {
            supports: supports.collect(),
            old_debt,
        })
    }

    /// The next ranks to refund. Refunding them may call for more.
    pub fn next_cuts(&self, trees: &[&SkillTree], progression: &Progression) -> Vec<Cut> {
        let rank_sets: Vec<_> = trees.iter().map(|it| RankSet::of(&it.receipts)).collect();
        let supports = self.supports.iter();
        let fallen = supports.flat_map(|it| it.fallen(trees, &rank_sets, progression));
        let cuts: Vec<_> = fallen
            .map(|(tree, node)| Cut {
                tree,
                node,
                kept: 0,
            })
            .collect();
        if !cuts.is_empty() {
            return cuts;
        }
        let debt = progression.debt().beyond(&self.old_debt);
        let each = trees.iter().enumerate();
        let mut cuts = each.filter_map(|(position, tree)| tree.last_paid_with(&debt, position));
        Vec::from_iter(cuts.next_back())
    }
}

impl SkillTree {
    /// The last rank in the order of purchase that was paid with points of a kind in `debt`.
    fn last_paid_with(&self, debt: &Points, tree: usize) -> Option<Cut> {
        let paid = self
            .receipts
            .iter()
            .enumerate()
            .filter_map(|(node, receipt)| {
                let mut payments = receipt.payments.iter();
                let kept = payments.rposition(|it| it.within(debt).total() > 0)? as u32;
                Some(Cut { tree, node, kept })
            });
        paid.max_by_key(|cut| self.order.place_of(cut.node))
    }
}

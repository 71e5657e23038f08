//! Finds what the refund of one rank would take away from other bought nodes.

use super::definition::Dependent;
use super::reachability::RankSet;
use super::shared_unlocks::ReachableNodes;
use super::stat_search::StatSupport;
use super::{ORIGIN_PREFIX, Refusal, SkillTree};
use crate::progression::{Points, Progression, Stats};

impl SkillTree {
    /// Refuses if a bought node could not be reached without the last rank of `index`. Returns a
    /// new order of purchase if it had to search for one.
    pub(super) fn check_refund(
        &self,
        index: usize,
        progression: &Progression,
        others: &[&Self],
    ) -> Result<Option<Vec<usize>>, Refusal> {
        let needed = |node: usize| Refusal::Needed(self.definition.nodes[node].id.to_string());
        if let Some(it) = self
            .dependents_of_last_rank(index)
            .find(|it| !it.is_alternative)
        {
            return Err(needed(it.node));
        }
        let trees = [&[self], others].concat();
        if self.order_survives(index, !others.is_empty())
            && !self.may_end_needed_unlock(index, progression, &trees)
        {
            return Ok(None);
        }
        let mut rank_sets: Vec<_> = trees.iter().map(|it| RankSet::of(&it.receipts)).collect();
        let before = ReachableNodes::of(&trees, &rank_sets, progression);
        rank_sets[0].ranks[index] -= 1;
        rank_sets[0].spent[index] -= self.last_rank_gate_points(index);
        let mut after = ReachableNodes::of(&trees, &rank_sets, progression);
        let lost = after.lost_unlocks();
        for (tree_index, tree) in trees.iter().enumerate() {
            let stands = tree.definition.as_flags(&after.orders[tree_index]);
            let fallen = before.orders[tree_index].iter().copied();
            for node in fallen.filter(|&it| rank_sets[tree_index].ranks[it] > 0 && !stands[it]) {
                if tree_index == 0 {
                    return Err(needed(node));
                }
                let unlock = tree.definition.nodes[node].required_unlock();
                if let Some(unlock) = unlock.filter(|&id| lost.contains(id)) {
                    return Err(Refusal::UnlockNeeded(unlock.into()));
                }
            }
        }
        Ok(Some(after.orders.swap_remove(0)))
    }

    /// Refuses if a bought node could not have met its requirements on stats without the last rank
    /// of `index`.
    pub(super) fn check_stats_after_refund(
        &self,
        index: usize,
        progression: &Progression,
        stats: &Stats,
        others: &[&Self],
    ) -> Result<(), Refusal> {
        let trees = [&[self], others].concat();
        if trees
            .iter()
            .all(|it| it.definition.required_stats.is_empty())
        {
            return Ok(());
        }
        let mut rank_sets: Vec<_> = trees.iter().map(|it| RankSet::of(&it.receipts)).collect();
        let Some(support) =
            StatSupport::of(&trees, &rank_sets, (self.stats_id, stats), progression)
        else {
            return Ok(());
        };
        rank_sets[0].ranks[index] -= 1;
        rank_sets[0].spent[index] -= self.last_rank_gate_points(index);
        match support.fallen(&trees, &rank_sets, progression).first() {
            Some(&(tree, node)) => Err(Refusal::Needed(
                trees[tree].definition.nodes[node].id.to_string(),
            )),
            None => Ok(()),
        }
    }

    /// The points that the last rank of `index` gave. It refuses if they have been spent.
    pub(super) fn points_to_take_back(
        &self,
        index: usize,
        progression: &Progression,
    ) -> Result<Points, Refusal> {
        let (node, receipt) = (&self.definition.nodes[index], &self.receipts[index]);
        let (ledger, origin) = (&progression.ledger, self.origin(node));
        let given = node.granted_points().within(&ledger.granted_by(&origin));
        if given.total() == 0 {
            return Ok(given);
        }
        let mut spare = ledger
            .held(&origin, &receipt.paid())
            .within(&Points::sum(receipt.payments.last()));
        spare.add(&ledger.available);
        let spare = spare.beyond(&ledger.debt);
        if let Some((branch, needed)) = given.pools().find(|&(pool, it)| spare.pool(pool) < it) {
            return Err(Refusal::PointsSpent {
                branch: branch.into(),
                needed,
                current: spare.pool(branch),
            });
        }
        Ok(given)
    }

    /// The bought nodes that name the last rank of `index` as a requirement or an alternative.
    pub(super) fn dependents_of_last_rank(&self, index: usize) -> impl Iterator<Item = &Dependent> {
        let (all, rank) = (
            &self.definition.links[index].dependents,
            self.receipts[index].rank(),
        );
        all.iter()
            .filter(move |it| it.rank == rank && self.receipts[it.node].rank() > 0)
    }

    /// What the last rank of `index` counts towards gates.
    pub(super) fn last_rank_gate_points(&self, index: usize) -> i64 {
        self.receipts[index]
            .gate_points_by_rank()
            .next_back()
            .unwrap_or(0)
    }

    fn may_end_needed_unlock(
        &self,
        index: usize,
        progression: &Progression,
        trees: &[&Self],
    ) -> bool {
        let mut unlocks = self.definition.nodes[index].granted_unlocks();
        self.receipts[index].rank() == 1
            && unlocks.any(|id| {
                let is_needed = trees.iter().any(|tree| {
                    let mut users = tree.definition.unlock_users.get(id).into_iter().flatten();
                    users.any(|&user| tree.receipts[user].rank() > 0)
                });
                is_needed
                    && !progression
                        .unlocks
                        .survives(id, |it| it.starts_with(ORIGIN_PREFIX))
            })
    }
}

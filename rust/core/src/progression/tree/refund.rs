//! Refunds one rank or the whole tree, and refuses a refund that other bought nodes depend on.

use std::collections::BTreeSet;

use super::definition::Dependent;
use super::patch::RefundedOnLoad;
use super::purchase::with_closing_events;
use super::purchase_order::PurchaseOrder;
use super::reachability::RankSet;
use super::shared_unlocks::ReachableNodes;
use super::{Character, ORIGIN_PREFIX, Receipt, Refusal, SkillTree};
use crate::progression::{Event, Points, Progression};

/// What a refund would give back and take away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Refund {
    /// The points returned.
    pub points: Points,
    /// How many ranks each node would lose.
    pub ranks: Vec<(String, u32)>,
    /// The unlocks that would end.
    pub unlocks: BTreeSet<String>,
}

impl SkillTree {
    /// What refunding one rank of `id` would do. `others` are the progression's other trees.
    pub fn preview_refund(
        &self,
        id: &str,
        progression: &Progression,
        others: &[&Self],
    ) -> Result<Refund, Refusal> {
        let index = self.definition.find(id)?;
        let (node, receipt) = (&self.definition.nodes[index], &self.receipts[index]);
        let payment = receipt.payments.last().ok_or(Refusal::NotBought)?;
        self.check_refund(index, progression, others)?;
        let origin = self.origin(node);
        let ending = node.granted_unlock().filter(|unlock| {
            receipt.rank() == 1
                && !progression
                    .unlocks
                    .survives(unlock, |source| source == origin)
        });
        Ok(Refund {
            points: progression
                .ledger
                .held(&origin, &receipt.paid())
                .take(payment),
            ranks: vec![(node.id.to_string(), 1)],
            unlocks: ending.map(String::from).into_iter().collect(),
        })
    }

    /// Refuses if a bought node could not be reached without the last rank of `index`. Returns a
    /// new order of purchase if it had to search for one.
    fn check_refund(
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
        let unlock = self.definition.nodes[index].granted_unlock();
        unlock
            .filter(|_| self.receipts[index].rank() == 1)
            .is_some_and(|id| {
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

    /// Refunds one rank of `id`, at the price paid. `others` are the progression's other trees.
    pub fn refund(
        &mut self,
        id: &str,
        character: &mut Character,
        others: &[&Self],
    ) -> Result<Vec<Event>, Refusal> {
        let (index, progression) = (self.definition.find(id)?, &mut *character.progression);
        let rank = self.receipts[index]
            .rank()
            .checked_sub(1)
            .ok_or(Refusal::NotBought)?;
        match self.check_refund(index, progression, others)? {
            Some(order) => self.order = PurchaseOrder::new(&self.definition, &order),
            None if rank == 0 => self.order.remove(&self.definition, index),
            None => {}
        }
        let before = progression.points().clone();
        let (paid, gate_points) = (
            self.receipts[index].paid(),
            self.last_rank_gate_points(index),
        );
        let payment = Points::sum(&self.receipts[index].cut(rank));
        self.add_to_branch(index, -payment.total(), -gate_points);
        self.refunded_on_load = RefundedOnLoad::default();
        let node = &self.definition.nodes[index];
        let origin = self.origin(node);
        progression.ledger.refund(&origin, &paid, &payment);
        let mut events = vec![Event::Refunded(node.id.to_string(), rank)];
        if let Some(unlock) = node.granted_unlock().filter(|_| rank == 0) {
            events.extend(progression.unlocks.revoke_one(unlock, &origin));
        }
        self.apply_effects(index, character.stats);
        Ok(with_closing_events(events, &before, character.progression))
    }

    /// What [`Self::respec`] would do.
    pub fn preview_respec(&self, progression: &Progression) -> Refund {
        let (own, mut refund) = (self.owned_origins(), Refund::default());
        for (node, receipt) in self.owned() {
            let paid = receipt.paid();
            refund.points.add(
                &progression
                    .ledger
                    .held(&self.origin(node), &paid)
                    .take(&paid),
            );
            refund.ranks.push((node.id.to_string(), receipt.rank()));
            let ending = node.granted_unlock().filter(|unlock| {
                !progression
                    .unlocks
                    .survives(unlock, |source| own.contains(source))
            });
            refund.unlocks.extend(ending.map(String::from));
        }
        refund
    }

    /// Refunds every rank at the price paid, and returns the points with the events.
    pub fn respec(&mut self, character: &mut Character) -> (i64, Vec<Event>) {
        let (own, before) = (self.owned_origins(), character.progression.points().clone());
        let mut returned = Points::default();
        for (node, receipt) in self.owned() {
            let paid = receipt.paid();
            returned.add(
                &character
                    .progression
                    .ledger
                    .refund(&self.origin(node), &paid, &paid),
            );
        }
        self.receipts.fill(Receipt::default());
        self.branch_spent.fill(0);
        self.branch_gate_points.fill(0);
        self.order = PurchaseOrder::new(&self.definition, &[]);
        self.refunded_on_load = RefundedOnLoad::default();
        character
            .stats
            .remove_origins(|origin| own.contains(origin));
        let mut events = vec![Event::Respec(returned.total())];
        events.extend(
            character
                .progression
                .unlocks
                .revoke(|source| own.contains(source)),
        );
        (
            returned.total(),
            with_closing_events(events, &before, character.progression),
        )
    }
}

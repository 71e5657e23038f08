//! Refunds one rank or the whole tree.

use std::collections::BTreeSet;

use super::after_respec::BeforeRespec;
use super::patch::RefundedOnLoad;
use super::purchase::with_closing_events;
use super::purchase_order::PurchaseOrder;
use super::reachability::RankSet;
use super::{Character, Receipt, Refusal, SkillTree};
use crate::progression::{Event, Points, Progression, Stats};

/// What a refund would give back and take away.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Refund {
    /// The points returned.
    pub points: Points,
    /// The points that the ranks gave, which would be taken back.
    pub points_lost: Points,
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
        stats: &Stats,
        others: &[&Self],
    ) -> Result<Refund, Refusal> {
        let index = self.definition.find(id)?;
        let (node, receipt) = (&self.definition.nodes[index], &self.receipts[index]);
        let payment = receipt.payments.last().ok_or(Refusal::NotBought)?;
        self.check_refund(index, progression, others)?;
        self.check_stats_after_refund(index, progression, stats, others)?;
        let points_lost = self.points_to_take_back(index, progression)?;
        let origin = self.origin(node);
        let ending = node.granted_unlocks().filter(|unlock| {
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
            points_lost,
            ranks: vec![(node.id.to_string(), 1)],
            unlocks: ending.map(String::from).collect(),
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
        let new_order = self.check_refund(index, progression, others)?;
        self.check_stats_after_refund(index, progression, character.stats, others)?;
        let given = self.points_to_take_back(index, progression)?;
        match new_order {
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
        progression.ledger.withdraw(&origin, &given);
        progression.ledger.repay();
        let mut events = vec![Event::Refunded(node.id.to_string(), rank)];
        for unlock in node.granted_unlocks().filter(|_| rank == 0) {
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
            refund
                .points_lost
                .add(&progression.ledger.granted_by(&self.origin(node)));
            refund.ranks.push((node.id.to_string(), receipt.rank()));
            let ending = node.granted_unlocks().filter(|unlock| {
                !progression
                    .unlocks
                    .survives(unlock, |source| own.contains(source))
            });
            refund.unlocks.extend(ending.map(String::from));
        }
        refund
    }

    /// Refunds every rank at the price paid, and returns the points with the events. It takes back
    /// the points that nodes gave. Call [`settle_unlocks`](super::settle_unlocks) next.
    pub fn respec(&mut self, character: &mut Character) -> (i64, Vec<Event>) {
        let (own, before) = (self.owned_origins(), character.progression.points().clone());
        let (mut returned, ledger) = (Points::default(), &mut character.progression.ledger);
        self.before_respec = Some(BeforeRespec {
            ranks: RankSet::of(&self.receipts),
            debt: ledger.debt.clone(),
        });
        for (node, receipt) in self.owned() {
            let (origin, paid) = (self.origin(node), receipt.paid());
            returned.add(&ledger.refund(&origin, &paid, &paid));
        }
        for origin in &own {
            ledger.withdraw(origin, &ledger.granted_by(origin));
        }
        ledger.repay();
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

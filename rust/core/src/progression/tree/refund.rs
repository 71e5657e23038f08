use std::collections::BTreeSet;

use super::grounding::Holding;
use super::purchase::close;
use super::{Character, Receipt, Refusal, SkillTree};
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
    /// What refunding one rank of `id` would do. `needed_elsewhere` holds other trees'
    /// [`required_unlocks`](Self::required_unlocks).
    pub fn preview_refund(
        &self,
        id: &str,
        progression: &Progression,
        needed_elsewhere: &BTreeSet<String>,
    ) -> Result<Refund, Refusal> {
        let index = self.definition.find(id)?;
        let (node, receipt) = (&self.definition.nodes[index], &self.receipts[index]);
        let payment = receipt.payments.last().ok_or(Refusal::NotBought)?;
        if let Some(dependent) = self.first_to_fall(index, payment, progression) {
            return Err(Refusal::Needed(
                self.definition.nodes[dependent].id.to_string(),
            ));
        }
        let origin = self.origin(node);
        let ending = node.granted_unlock().filter(|unlock| {
            receipt.rank() == 1
                && !progression
                    .unlocks
                    .survives(unlock, |source| source == origin)
        });
        if let Some(unlock) = ending.filter(|&unlock| needed_elsewhere.contains(unlock)) {
            return Err(Refusal::UnlockNeeded(unlock.into()));
        }
        Ok(Refund {
            points: progression
                .ledger
                .held(&origin, &receipt.paid())
                .take(payment),
            ranks: vec![(node.id.to_string(), 1)],
            unlocks: ending.map(String::from).into_iter().collect(),
        })
    }

    /// The first bought node that could not be reached without the last rank of `index`.
    fn first_to_fall(
        &self,
        index: usize,
        payment: &Points,
        progression: &Progression,
    ) -> Option<usize> {
        let own = self.owned_origins();
        let has_unlock = |id: &str| {
            progression
                .unlocks
                .survives(id, |source| own.contains(source))
        };
        let mut holding = Holding::of(&self.receipts);
        let before = self.definition.ground(&holding, has_unlock, &mut ());
        holding.ranks[index] -= 1;
        holding.spent[index] -= payment.total();
        let stands = self
            .definition
            .marks(&self.definition.ground(&holding, has_unlock, &mut ()));
        before
            .into_iter()
            .find(|&node| holding.ranks[node] > 0 && !stands[node])
    }

    /// Refunds one rank of `id`, at the price paid.
    pub fn refund(
        &mut self,
        id: &str,
        character: &mut Character,
        needed_elsewhere: &BTreeSet<String>,
    ) -> Result<Vec<Event>, Refusal> {
        self.preview_refund(id, character.progression, needed_elsewhere)?;
        let (index, before) = (
            self.definition.find(id)?,
            character.progression.points().clone(),
        );
        let node = &self.definition.nodes[index];
        let origin = self.origin(node);
        let receipt = &mut self.receipts[index];
        let paid = receipt.paid();
        let payment = receipt.payments.pop().ok_or(Refusal::NotBought)?;
        character
            .progression
            .ledger
            .refund(&origin, &paid, &payment);
        self.branch_spent[self.definition.links[index].branch] -= payment.total();
        let mut events = vec![Event::Refunded(node.id.to_string(), receipt.rank())];
        if receipt.rank() == 0 {
            *receipt = Receipt::default();
            events.extend(
                character
                    .progression
                    .unlocks
                    .revoke(|source| source == origin),
            );
        }
        self.apply_effects(index, character.stats);
        Ok(close(events, &before, character.progression))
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
            close(events, &before, character.progression),
        )
    }
}

//! Updates a character's ranks when the tree's file is replaced, or when an unlock is gained or
//! lost.

use std::sync::Arc;

use super::after_respec::Cut;
use super::receipt::Receipt;
use super::settle::{OldPayments, Settlement};
use super::{Cause, Character, SkillTree, TreeDefinition};
use crate::progression::Event;

/// The nodes that were refunded during a load because a requirement was missing. A game loads its
/// files one by one, so a later file may bring the unlock or the stat that they need. Then they are bought
/// back.
#[derive(Clone, Debug, Default)]
pub(super) struct RefundedOnLoad {
    pub receipts: Vec<(String, Receipt)>,
    /// The character's XP at that time. When it changes, play has begun and the refund is final.
    pub xp: i64,
}

impl SkillTree {
    /// Adopts `definition`. It refunds the ranks that it does not allow, and the difference for
    /// those that it makes cheaper.
    pub fn patch(
        &mut self,
        definition: Arc<TreeDefinition>,
        character: &mut Character,
    ) -> Vec<Event> {
        let saved = self.as_saved();
        let settlement = Settlement::new(definition, saved, OldPayments::new(), character);
        settlement.commit(self, character).events
    }

    /// Whether a load has refunded nodes that higher stats might bring back. If the stats are loaded
    /// after the tree, call [`settle_unlocks`](super::settle_unlocks) again.
    pub fn waits_for_stats(&self) -> bool {
        !self.definition.required_stats.is_empty() && !self.refunded_on_load.receipts.is_empty()
    }

    /// Refunds some ranks whatever needs them, and then all that needed them.
    pub(super) fn refund_cuts(&mut self, cuts: &[&Cut], character: &mut Character) -> Vec<Event> {
        let mut settlement =
            Settlement::of(self.definition.clone(), self.as_saved(), OldPayments::new());
        for cut in cuts {
            settlement.lose(cut.node, cut.kept, String::new());
        }
        let events = settlement.checked(character).commit(self, character).events;
        self.refunded_on_load = RefundedOnLoad::default();
        events
    }

    /// Refunds the ranks that have lost an unlock, if there are any.
    pub(super) fn recheck(&mut self, character: &mut Character, cause: Cause) -> Vec<Event> {
        let is_missing = |id| !character.progression.has_unlock(id);
        if !self
            .owned()
            .any(|(node, _)| node.required_unlock().is_some_and(is_missing))
        {
            return Vec::new();
        }
        let earlier = self.waiting_receipts(character).to_vec();
        let events = self.patch(self.definition.clone(), character);
        match cause {
            Cause::Load => self.refunded_on_load.receipts.extend(earlier),
            Cause::Play => self.refunded_on_load = RefundedOnLoad::default(),
        }
        events
    }

    /// Buys back the nodes set aside whose requirements are now met, at the price that was paid.
    pub(super) fn buy_back(&mut self, character: &mut Character) -> Vec<Event> {
        let waiting = self.waiting_receipts(character);
        if waiting.is_empty() {
            return Vec::new();
        }
        let mut saved = self.as_saved();
        saved.receipts.extend(waiting.iter().cloned());
        let definition = self.definition.clone();
        let mut settlement = Settlement::new(definition, saved, OldPayments::new(), character);
        let mut events = Vec::new();
        for (id, _) in waiting {
            let ranks = 1..=settlement.tree.rank(id);
            events.extend(ranks.map(|rank| Event::Invested(id.clone(), rank)));
        }
        let ledger = &character.progression.ledger;
        if events.is_empty() || settlement.check_funds(ledger).is_err() {
            return Vec::new();
        }
        // The refunds of the nodes that still wait have already been announced.
        settlement.losses.retain(|loss| self.rank(&loss.id) > 0);
        events.extend(settlement.commit(self, character).events);
        events
    }

    fn waiting_receipts(&self, character: &Character) -> &[(String, Receipt)] {
        if self.refunded_on_load.xp == character.progression.xp() {
            &self.refunded_on_load.receipts
        } else {
            &[]
        }
    }
}

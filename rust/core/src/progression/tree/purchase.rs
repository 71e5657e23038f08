//! Buys ranks in a skill tree, and says why a rank cannot be bought.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::definition::RequiredRank;
use super::patch::RefundedOnLoad;
use super::plan::Planner;
use super::reachability::RankSet;
use super::stat_requirements::check_minimums;
use super::{Character, Refusal, SkillTree};
use crate::Problem;
use crate::data::{Format, Source};
use crate::progression::price::MAX_RANKS;
use crate::progression::{Event, Points, Progression, Stats};

static BUILD: Format<BTreeMap<String, Rank>> = Format::unversioned();

#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
struct Rank(#[schemars(range(max = MAX_RANKS))] u32);

impl SkillTree {
    /// The points that the next rank of `id` would cost, or why it cannot be bought. If there are
    /// several reasons, it gives the one that is hardest to change.
    pub fn quote(
        &self,
        id: &str,
        progression: &Progression,
        stats: &Stats,
    ) -> Result<Points, Refusal> {
        self.quote_node(self.definition.find(id)?, progression, stats)
    }

    fn quote_node(
        &self,
        index: usize,
        progression: &Progression,
        stats: &Stats,
    ) -> Result<Points, Refusal> {
        let (node, rank) = (&self.definition.nodes[index], self.receipts[index].rank());
        if rank >= node.ranks {
            return Err(Refusal::MaxRank(node.ranks));
        }
        self.check_requirements(index, progression)?;
        let (needed, current) = (node.level_for(rank + 1), progression.level());
        if current < needed {
            return Err(Refusal::Level { needed, current });
        }
        check_minimums(&node.requires_stats, stats)?;
        let (tree, points) = (&self.definition, progression.points());
        tree.payment(index, rank + 1, points)
            .ok_or_else(|| Refusal::Points {
                needed: node.price.of_rank(rank + 1),
                current: tree.usable(index, points),
            })
    }

    /// Checks all that a node asks of the build.
    pub(super) fn check_requirements(
        &self,
        index: usize,
        progression: &Progression,
    ) -> Result<(), Refusal> {
        let (node, links) = (&self.definition.nodes[index], &self.definition.links[index]);
        let rank_of = |node: usize| self.receipts[node].rank();
        let is_met = |need: &RequiredRank| rank_of(need.node) >= need.rank;
        if let Some(&rival) = links.excludes.iter().find(|&&rival| rank_of(rival) > 0) {
            return Err(Refusal::Excluded(
                self.definition.nodes[rival].id.to_string(),
            ));
        }
        if let Some(position) = links.requires.iter().position(|need| !is_met(need)) {
            return Err(Refusal::Requires {
                needed: node.requires[position].clone(),
                current: rank_of(links.requires[position].node),
            });
        }
        if !links.alternatives.is_empty() && !links.alternatives.iter().any(is_met) {
            return Err(Refusal::RequiresAny(self.definition.alternatives_of(index)));
        }
        if let Some(unlock) = node
            .required_unlock()
            .filter(|id| !progression.has_unlock(id))
        {
            return Err(Refusal::Unlock(unlock.into()));
        }
        // The total includes nodes with this gate or a higher one. That is safe, because owning one
        // of them means that this gate is already open.
        let current = self.branch_gate_points[links.branch];
        if current < node.gate {
            let (branch, needed) = (node.branch.clone(), node.gate);
            return Err(Refusal::Gate {
                branch,
                needed,
                current,
            });
        }
        Ok(())
    }

    /// A copy of `stats` as one more rank of `id` would leave them, whether or not it can be bought
    /// yet. After the last rank nothing differs.
    pub fn preview_invest(&self, id: &str, stats: &Stats) -> Result<Stats, Refusal> {
        let index = self.definition.find(id)?;
        let node = &self.definition.nodes[index];
        let mut after = stats.clone();
        self.apply_rank(
            node,
            node.ranks.min(self.receipts[index].rank() + 1),
            &mut after,
        );
        after.take_events();
        Ok(after)
    }

    /// Buys one rank of `id`.
    pub fn invest(&mut self, id: &str, character: &mut Character) -> Result<Vec<Event>, Refusal> {
        let (before, mut events) = (character.progression.points().clone(), Vec::new());
        self.buy(self.definition.find(id)?, character, &mut events)?;
        Ok(with_closing_events(events, &before, character.progression))
    }

    fn buy(
        &mut self,
        index: usize,
        character: &mut Character,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let payment = self.quote_node(index, character.progression, character.stats)?;
        self.add_to_branch(index, payment.total(), payment.total());
        self.refunded_on_load = RefundedOnLoad::default();
        self.load_count = character.progression.load_count;
        let node = &self.definition.nodes[index];
        let origin = self.origin(node);
        let (receipt, ledger) = (&mut self.receipts[index], &mut character.progression.ledger);
        ledger.pay(&origin, &receipt.paid(), &payment);
        ledger.grant(&origin, &node.granted_points());
        ledger.repay();
        ledger.repaid = Points::default();
        if receipt.rank() == 0 {
            self.order.push(&self.definition, index);
        }
        receipt.payments.push(payment);
        receipt.level = receipt.level.max(character.progression.level());
        receipt.note_stats(&node.requires_stats);
        events.push(Event::Invested(node.id.to_string(), receipt.rank()));
        for unlock in node.granted_unlocks() {
            events.extend(character.progression.unlocks.grant(unlock, &origin));
        }
        self.apply_effects(index, character.stats);
        Ok(())
    }

    /// Raises each node of `build` (id → rank) to that rank, in an order that works, or buys nothing.
    pub fn invest_build(
        &mut self,
        build: &Source,
        character: &mut Character,
    ) -> Result<Vec<Event>, Vec<Problem>> {
        let (mut wanted, mut problems) = (RankSet::of(&self.receipts), Vec::new());
        for (id, Rank(rank)) in BUILD.read(build)? {
            match self.definition.find(&id) {
                Ok(node) => drop(wanted.raise(&self.definition, node, rank)),
                Err(refusal) => problems.push(Problem::new(refusal)),
            }
        }
        let (mut tree, mut progression, mut stats) = (
            self.clone(),
            character.progression.clone(),
            character.stats.clone(),
        );
        let mut trial = Character {
            progression: &mut progression,
            stats: &mut stats,
        };
        let (events, refusals) = tree.buy_all(&wanted, &mut trial);
        problems.extend(refusals.into_iter().map(|(node, refusal)| {
            Problem::new(format!("{}: {refusal}", self.definition.nodes[node]))
        }));
        if !problems.is_empty() {
            return Err(problems);
        }
        if events.is_empty() {
            return Ok(events);
        }
        let events = with_closing_events(events, character.progression.points(), &progression);
        (*self, *character.progression, *character.stats) = (tree, progression, stats);
        Ok(events)
    }

    /// Buys what it can of `wanted`, and says why each other node was refused.
    fn buy_all(
        &mut self,
        wanted: &RankSet,
        character: &mut Character,
    ) -> (Vec<Event>, Vec<(usize, Refusal)>) {
        let (mut events, mut refusals) = (Vec::new(), Vec::new());
        if self.definition.depends_on_order() {
            let steps =
                Planner::new(self, character.progression, character.stats).paid_order(wanted);
            // A refusal comes again below, once for its node.
            for node in steps.unwrap_or_else(|some| some) {
                self.buy(node, character, &mut events).ok();
            }
        }
        let has_unlock = |id: &str| character.progression.has_unlock(id);
        let order = self
            .definition
            .reachable_in_order(wanted, has_unlock, &mut ());
        let is_ordered = self.definition.as_flags(&order);
        let stuck = (0..is_ordered.len()).filter(|&node| !is_ordered[node]);
        for node in order.into_iter().chain(stuck) {
            let mut missing = self.receipts[node].rank()..wanted.ranks[node];
            let bought = missing.try_for_each(|_| self.buy(node, character, &mut events));
            refusals.extend(bought.err().map(|refusal| (node, refusal)));
        }
        (events, refusals)
    }
}

/// Adds the events that end every change to a tree.
pub(super) fn with_closing_events(
    mut events: Vec<Event>,
    before: &Points,
    progression: &Progression,
) -> Vec<Event> {
    events.extend(progression.closing_events(before));
    events.push(Event::TreeChanged);
    events
}

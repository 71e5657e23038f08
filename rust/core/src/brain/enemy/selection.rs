//! Chooses one of the eligible rules at random, in proportion to their weights. The details are
//! kept so that `explain` can show them.

use super::knowledge::Knowledge;
use crate::brain::rules::{RuleSet, contains_rule, members};
use crate::brain::{RuleBook, Rules};
use crate::random::Random;

#[derive(Clone, Debug, Default)]
pub(super) struct Selection {
    pub knowledge: Knowledge,
    /// The rules that applied, without the attacks if it was another enemy's turn.
    pub eligible: RuleSet,
    /// The eligible rules that were in the draw: those of the highest priority, or its bets.
    pub entered: RuleSet,
    pub held_back: RuleSet,
    /// The weight of each rule that was a candidate, and 0 for the others.
    pub weights: Vec<f64>,
    /// The previous rule, if it named this one, so that no random choice was made.
    pub led_by: Option<usize>,
}

impl Selection {
    pub fn begin(&mut self, knowledge: &Knowledge, eligible: RuleSet, led_by: Option<usize>) {
        self.knowledge.clone_from(knowledge);
        (self.eligible, self.held_back, self.led_by) = (eligible, 0, led_by);
        self.weights.clear();
    }

    /// The eligible rules of the highest priority.
    pub fn most_important(&self, rules: &Rules) -> RuleSet {
        let priorities = || members(self.eligible).map(|it| (it, rules.rules[it].priority));
        let highest = priorities().map(|it| it.1).max();
        let important = priorities().filter(|it| Some(it.1) == highest);
        important.fold(0, |set, (index, _)| set | 1 << index)
    }

    /// Draws one of the rules that have `entered`.
    pub fn winner(
        &mut self,
        book: &RuleBook,
        level_index: usize,
        random: &mut Random,
    ) -> Option<usize> {
        let (rules, entered) = (book.rules(), self.entered);
        let weights = rules.rules.iter().zip(book.favour(level_index)).enumerate();
        let weights = weights.map(|(at, (rule, favour))| match contains_rule(entered, at) {
            true => rule.weight * favour,
            false => 0.0,
        });
        self.weights.extend(weights);
        let restraint = book.restraint_at(level_index);
        // Bets are rationed already. If one were held back, the enemy would do nothing in its place.
        if restraint > 0.0 && entered & rules.betting == 0 {
            for _ in 0..(restraint + random.unit()) as usize {
                self.hold_back_strongest();
            }
        }
        random.weighted(&self.weights)
    }

    fn hold_back_strongest(&mut self) {
        let weights = self.weights.iter_mut().enumerate();
        let strongest = weights.max_by(|a, b| a.1.total_cmp(b.1));
        if let Some((index, weight)) = strongest.filter(|(_, weight)| **weight > 0.0) {
            *weight = 0.0;
            self.held_back |= 1 << index;
        }
    }
}

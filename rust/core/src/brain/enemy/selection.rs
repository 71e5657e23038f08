//! Chooses one of the eligible rules at random, in proportion to their weights. The details are
//! kept so that `explain` can show them.

use super::knowledge::Knowledge;
use crate::brain::RuleBook;
use crate::brain::rules::{RuleSet, contains_rule};
use crate::random::Random;

#[derive(Clone, Debug, Default)]
pub(super) struct Selection {
    pub knowledge: Knowledge,
    /// The rules that applied, without the attacks if it was another enemy's turn.
    pub eligible: RuleSet,
    pub held_back: RuleSet,
    /// The weight of each rule that was a candidate, and 0 for the others.
    pub weights: Vec<f64>,
    /// The previous rule, if its `then` named this one, so that no random choice was made.
    pub led_by: Option<usize>,
}

impl Selection {
    pub fn begin(&mut self, knowledge: &Knowledge, eligible: RuleSet, led_by: Option<usize>) {
        self.knowledge.clone_from(knowledge);
        (self.eligible, self.held_back, self.led_by) = (eligible, 0, led_by);
        self.weights.clear();
    }

    pub fn winner(
        &mut self,
        book: &RuleBook,
        level_index: usize,
        random: &mut Random,
    ) -> Option<usize> {
        let (rules, eligible) = (&book.rules().rules, self.eligible);
        let entered = || {
            rules
                .iter()
                .enumerate()
                .map(|(at, rule)| contains_rule(eligible, at).then_some(rule))
        };
        let priority = entered().flatten().map(|rule| rule.priority).max();
        let weights = entered()
            .zip(book.favour(level_index))
            .map(|(rule, favour)| {
                let rule = rule.filter(|rule| Some(rule.priority) == priority);
                rule.map_or(0.0, |rule| rule.weight * favour)
            });
        self.weights.extend(weights);
        let restraint = book.restraint_at(level_index);
        if restraint > 0.0 {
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

//! The weighted draw among the rules that apply, kept so that it can be explained.

use super::view::View;
use crate::brain::RuleBook;
use crate::brain::rules::{RuleSet, has};
use crate::random::Random;

#[derive(Clone, Debug, Default)]
pub(super) struct Draw {
    pub view: View,
    /// The rules that applied, less the attacks if it was another's turn.
    pub open: RuleSet,
    pub held_back: RuleSet,
    /// Of the rules that took part; 0 for the rest.
    pub weights: Vec<f64>,
    /// The rule whose `then` made the draw needless.
    pub led_by: Option<usize>,
}

impl Draw {
    pub fn begin(&mut self, view: &View, open: RuleSet, led_by: Option<usize>) {
        self.view.clone_from(view);
        (self.open, self.held_back, self.led_by) = (open, 0, led_by);
        self.weights.clear();
    }

    pub fn winner(&mut self, book: &RuleBook, tier: usize, random: &mut Random) -> Option<usize> {
        let (rules, open) = (&book.rules().rules, self.open);
        let entered = || {
            rules
                .iter()
                .enumerate()
                .map(|(at, rule)| has(open, at).then_some(rule))
        };
        let priority = entered().flatten().map(|rule| rule.priority).max();
        let weights = entered().zip(book.favour(tier)).map(|(rule, favour)| {
            let rule = rule.filter(|rule| Some(rule.priority) == priority);
            rule.map_or(0.0, |rule| rule.weight * favour)
        });
        self.weights.extend(weights);
        let restraint = book.restraint_at(tier);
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

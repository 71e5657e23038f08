//! Rules, and what each level of enemy has learned about them.

mod learned;
mod restraint;
mod saved;
mod scale;

use std::sync::Arc;

pub(super) use learned::Learned;

use super::{LEVELS, Rules};
use crate::error::within;
use crate::{Error, Problem, Source};

/// The rules that many brains share, with each level's learned weights.
#[derive(Clone, Debug)]
pub struct RuleBook {
    rules: Arc<Rules>,
    learned: [Learned; LEVELS],
    /// While this is false, reports move no weight.
    pub is_learning: bool,
    target_win_rate: Option<f64>,
}

impl Default for RuleBook {
    fn default() -> Self {
        let rules = Rules::built_in();
        Self {
            learned: std::array::from_fn(|_| Learned::fresh(&rules)),
            rules,
            is_learning: true,
            target_win_rate: None,
        }
    }
}

/// A level from 1 to 3, counted from 0.
pub(super) fn tier_of(level: i64) -> Result<usize, Error> {
    Ok(within("level", level, 1, LEVELS as i64)? as usize - 1)
}

impl RuleBook {
    /// The rules in use.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Replaces the rules. Those that keep their id keep what was learned about them.
    pub fn load(&mut self, source: &Source) -> Result<(), Vec<Problem>> {
        let saved = self.snapshot();
        self.rules = Arc::new(Rules::read(source)?);
        self.adopt(saved);
        Ok(())
    }

    /// Goes back to the written weights, and holds nothing back.
    pub fn forget(&mut self) {
        self.learned = std::array::from_fn(|_| Learned::fresh(&self.rules));
    }

    /// The present weight of each rule that `level` draws from.
    pub fn weights(&self, level: i64) -> Result<Vec<(&str, f64)>, Error> {
        let tier = tier_of(level)?;
        let weights = self.rules.rules.iter().zip(&self.learned[tier].favour);
        let weights =
            weights.map(|(rule, favour)| (rule.id.as_str(), rule.weight_at(tier) * favour));
        Ok(weights.filter(|&(_, weight)| weight > 0.0).collect())
    }

    /// The share of fights that enemies try not to win more than.
    pub fn target_win_rate(&self) -> Option<f64> {
        self.target_win_rate
    }

    /// From 0 to 1; 0 turns it off.
    pub fn set_target_win_rate(&mut self, share: f64) -> Result<(), Error> {
        let share = within("target_win_rate", share, 0.0, 1.0)?;
        self.target_win_rate = (share > 0.0).then_some(share);
        Ok(())
    }

    /// How many of its strongest rules `level` holds back in a draw, on average.
    pub fn restraint(&self, level: i64) -> Result<f64, Error> {
        tier_of(level).map(|tier| self.restraint_at(tier))
    }

    pub(super) fn restraint_at(&self, tier: usize) -> f64 {
        let restraint = self.learned[tier].restraint.rules_held_back();
        self.target_win_rate.map_or(0.0, |_| restraint)
    }

    pub(super) fn favour(&self, tier: usize) -> &[f64] {
        &self.learned[tier].favour
    }

    pub(super) fn learn(&mut self, tier: usize, credit: &[f64], dealt: f64, taken: f64) {
        if self.is_learning {
            self.learned[tier].learn(&self.rules, tier, credit, dealt, taken);
        }
    }

    pub(super) fn count_fight(&mut self, tier: usize, won: bool) {
        if let Some(target) = self.target_win_rate {
            self.learned[tier].restraint.count_fight(won, target);
        }
    }
}

//! The rule book: the rules that many enemies share, and the weights that each enemy level has
//! learned for them.

mod learned;
mod restraint;
mod saved;
mod scale;

use std::sync::Arc;

pub(super) use learned::Learned;

use super::Rules;
use crate::DataFiles;
use crate::error::within;
use crate::{Error, Problem, Source};

/// The rules that many brains share, with each level's learned weights.
#[derive(Clone, Debug)]
pub struct RuleBook {
    rules: Arc<Rules>,
    learned: Vec<Learned>,
    /// While this is false, reports move no weight.
    pub is_learning: bool,
    target_win_rate: Option<f64>,
}

impl Default for RuleBook {
    fn default() -> Self {
        let rules = Rules::built_in();
        Self {
            learned: vec![Learned::fresh(&rules); rules.level_count()],
            rules,
            is_learning: true,
            target_win_rate: None,
        }
    }
}

impl RuleBook {
    /// The rules in use.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// Whether it has loaded no rule file.
    pub fn is_built_in(&self) -> bool {
        Arc::ptr_eq(&self.rules, &Rules::built_in())
    }

    /// [`Self::load_all`], for a file that includes no others.
    pub fn load(&mut self, source: &Source) -> Result<(), Vec<Problem>> {
        self.load_all(&DataFiles::new(source.clone()))
    }

    /// Replaces the rules. Those that keep their id keep what was learned about them.
    pub fn load_all(&mut self, files: &DataFiles) -> Result<(), Vec<Problem>> {
        let saved = self.snapshot();
        self.rules = Arc::new(Rules::read_all(files)?);
        self.apply_saved(saved);
        Ok(())
    }

    /// Forgets all learning: the weights return to those in the rule file, and no rule is held
    /// back.
    pub fn forget(&mut self) {
        self.learned = vec![Learned::fresh(&self.rules); self.rules.level_count()];
    }

    /// The current weight of each rule that `level` can choose.
    pub fn weights(&self, level: i64) -> Result<Vec<(&str, f64)>, Error> {
        let level_index = self.level_index_of(level)?;
        let weights = self
            .rules
            .rules
            .iter()
            .zip(&self.learned[level_index].favour);
        let weights =
            weights.map(|(rule, favour)| (rule.id.as_str(), rule.weight_at(level_index) * favour));
        Ok(weights.filter(|&(_, weight)| weight > 0.0).collect())
    }

    /// Enemies try not to win more than this fraction of their fights.
    pub fn target_win_rate(&self) -> Option<f64> {
        self.target_win_rate
    }

    /// From 0 to 1; 0 turns it off.
    pub fn set_target_win_rate(&mut self, share: f64) -> Result<(), Error> {
        let share = within("target_win_rate", share, 0.0, 1.0)?;
        self.target_win_rate = (share > 0.0).then_some(share);
        Ok(())
    }

    /// How many of its strongest rules `level` leaves out of a choice, on average, to keep to the
    /// target win rate.
    pub fn restraint(&self, level: i64) -> Result<f64, Error> {
        Ok(self.restraint_at(self.level_index_of(level)?))
    }

    fn level_index_of(&self, level: i64) -> Result<usize, Error> {
        Ok(within("level", level, 1, self.learned.len() as i64)? as usize - 1)
    }

    pub(super) fn restraint_at(&self, level_index: usize) -> f64 {
        let restraint = self.learned[level_index].restraint.rules_held_back();
        self.target_win_rate.map_or(0.0, |_| restraint)
    }

    pub(super) fn favour(&self, level_index: usize) -> &[f64] {
        &self.learned[level_index].favour
    }

    pub(super) fn learn(&mut self, level_index: usize, credit: &[f64], dealt: f64, taken: f64) {
        if self.is_learning {
            self.learned[level_index].learn(&self.rules, level_index, credit, dealt, taken);
        }
    }

    pub(super) fn count_fight(&mut self, level_index: usize, won: bool) {
        if let Some(target) = self.target_win_rate {
            self.learned[level_index].restraint.count_fight(won, target);
        }
    }
}

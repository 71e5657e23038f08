//! Learns the weights of rules by dynamic scripting. A rule that deals more damage than it takes
//! gains weight, within limits. The total weight stays the same as in the rule file.

use super::restraint::Restraint;
use super::scale::DamageScale;
use crate::brain::Rules;

const TOTAL_TOLERANCE: f64 = 1e-12;

/// What one level has learned.
#[derive(Clone, Debug)]
pub(in crate::brain) struct Learned {
    /// For each rule, the factor by which its weight in the rule file is multiplied.
    pub favour: Vec<f64>,
    pub scale: DamageScale,
    pub restraint: Restraint,
}

impl Learned {
    pub fn fresh(rules: &Rules) -> Self {
        Self {
            favour: vec![1.0; rules.rules.len()],
            scale: DamageScale::default(),
            restraint: Restraint::default(),
        }
    }

    /// `credit` is how responsible each rule is for the outcome. It is above 0 if the rule was
    /// used, and below 0 if another rule was chosen instead.
    pub fn learn(
        &mut self,
        rules: &Rules,
        level_index: usize,
        credit: &[f64],
        dealt: f64,
        taken: f64,
    ) {
        let size = dealt.max(taken);
        if size == 0.0 || credit.iter().all(|&share| share == 0.0) {
            return;
        }
        self.scale.add(size);
        let fitness = self.scale.in_typical_reports(dealt - taken);
        for (favour, share) in self.favour.iter_mut().zip(credit) {
            *favour *= libm::exp(rules.learning.rate * fitness * share);
        }
        self.balance(rules, level_index);
    }

    /// Multiplies all weights by one factor, keeping each within its limits, so that their total is
    /// the same as in the rule file. The factor is found by bisection.
    pub fn balance(&mut self, rules: &Rules, level_index: usize) {
        let (least, most) = (rules.learning.least, rules.learning.most);
        let written = || rules.rules.iter().map(|rule| rule.weight_at(level_index));
        let scaled = |favour: f64, factor: f64| (favour * factor).clamp(least, most);
        let total: f64 = written().sum();
        let excess = |factor| {
            let weights = written().zip(&self.favour);
            let weights = weights.map(|(weight, &favour)| weight * scaled(favour, factor));
            weights.sum::<f64>() - total
        };
        // The excess grows with the factor. These bounds put every weight at one limit or the other.
        let mut low = least / self.favour.iter().fold(1.0, |a, &b| b.max(a));
        let mut high = most / self.favour.iter().fold(1.0, |a, &b| b.min(a));
        let mut factor = 1.0;
        while low < factor && factor < high {
            match excess(factor) {
                excess if excess.abs() <= total * TOTAL_TOLERANCE => break,
                excess if excess > 0.0 => high = factor,
                _ => low = factor,
            }
            factor = low.midpoint(high);
        }
        let factor = if least == 1.0 {
            low
        } else if most == 1.0 {
            high
        } else {
            factor
        };
        for (favour, weight) in self.favour.iter_mut().zip(written()) {
            *favour = if weight > 0.0 {
                scaled(*favour, factor)
            } else {
                1.0
            };
        }
    }
}

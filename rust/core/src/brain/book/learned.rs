//! Dynamic scripting: what paid gains weight, within limits, and the total stays as it was written.

use super::restraint::Restraint;
use super::scale::Scale;
use crate::brain::Rules;

const TOTAL_TOLERANCE: f64 = 1e-12;

/// What one level has learned.
#[derive(Clone, Debug)]
pub(in crate::brain) struct Learned {
    /// Each rule's weight, as a factor of the written one.
    pub favour: Vec<f64>,
    pub scale: Scale,
    pub restraint: Restraint,
}

impl Learned {
    pub fn fresh(rules: &Rules) -> Self {
        Self {
            favour: vec![1.0; rules.rules.len()],
            scale: Scale::default(),
            restraint: Restraint::default(),
        }
    }

    /// `credit` is each rule's share in the outcome: above 0 if it was used, below if passed over.
    pub fn learn(&mut self, rules: &Rules, tier: usize, credit: &[f64], dealt: f64, taken: f64) {
        let size = dealt.max(taken);
        if size == 0.0 || credit.iter().all(|&share| share == 0.0) {
            return;
        }
        self.scale.add(size);
        let fitness = self.scale.in_typical_reports(dealt - taken);
        for (favour, share) in self.favour.iter_mut().zip(credit) {
            *favour *= libm::exp(rules.learning.rate * fitness * share);
        }
        self.balance(rules, tier);
    }

    /// Scales all weights alike, each within its limits, until their total is the written one.
    pub fn balance(&mut self, rules: &Rules, tier: usize) {
        let (least, most) = (rules.learning.least, rules.learning.most);
        let written = || rules.rules.iter().map(|rule| rule.weight_at(tier));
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

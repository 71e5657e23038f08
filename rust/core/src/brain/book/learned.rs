//! Dynamic scripting: what paid gains weight, within limits, and the total stays as it was written.

use super::restraint::Restraint;
use crate::brain::Rules;

/// How fast the size of a typical report follows the reports.
const SCALE_RATE: f64 = 0.05;
/// One report counts for at most this many typical ones. A tighter bound would make one great blow
/// worth less than the scratches taken to land it.
const MOST_FITNESS: f64 = 8.0;
const TOTAL_TOLERANCE: f64 = 1e-12;

/// What one level has learned.
#[derive(Clone, Debug)]
pub(in crate::brain) struct Learned {
    /// Each rule's weight, as a factor of the written one.
    pub favour: Vec<f64>,
    /// The damage in a typical report, so that any game's units will do. 0 before the first.
    pub scale: f64,
    pub restraint: Restraint,
}

impl Learned {
    pub fn fresh(rules: &Rules) -> Self {
        Self {
            favour: vec![1.0; rules.rules.len()],
            scale: 0.0,
            restraint: Restraint::default(),
        }
    }

    /// `credit` is each rule's share in the outcome: above 0 if it was used, below if passed over.
    pub fn learn(&mut self, rules: &Rules, tier: usize, credit: &[f64], dealt: f64, taken: f64) {
        let size = dealt.max(taken);
        if size == 0.0 || credit.iter().all(|&share| share == 0.0) {
            return;
        }
        let rate = if self.scale == 0.0 { 1.0 } else { SCALE_RATE };
        self.scale += (size - self.scale) * rate;
        let fitness = ((dealt - taken) / self.scale).clamp(-MOST_FITNESS, MOST_FITNESS);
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

//! Which rules answer for the next report.

/// A rule with no rival still earns this much, so that whatever paid gains weight.
const UNOPPOSED: f64 = 0.05;
/// After a report, rules go on answering for what follows, by half as much every so many seconds.
/// So an attack that lands is also blamed for the blow that it left its maker open to.
const HALF_LIFE: f64 = 0.7;
const MOST_CREDIT: f64 = 2.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Credit {
    unreported: Vec<f64>,
    reported: Vec<f64>,
    reported_at: f64,
}

impl Credit {
    pub fn new(rule_count: usize) -> Self {
        Self {
            unreported: vec![0.0; rule_count],
            reported: vec![0.0; rule_count],
            reported_at: 0.0,
        }
    }

    /// The winner of a draw answers for as much as it was unlikely, and its rivals for the opposite.
    /// Without that, a rule would gain weight just for applying when things go well.
    pub fn note_draw(&mut self, weights: &[f64], winner: usize) {
        let total: f64 = weights.iter().sum();
        for (credit, weight) in self.unreported.iter_mut().zip(weights) {
            *credit -= weight / total;
        }
        self.unreported[winner] += 1.0 + UNOPPOSED;
    }

    /// Each rule's share in a report made at `now`.
    pub fn settle(&mut self, now: f64) -> &[f64] {
        let elapsed = (now - std::mem::replace(&mut self.reported_at, now)).abs();
        let kept = libm::exp2(-elapsed / HALF_LIFE);
        for (old, new) in self.reported.iter_mut().zip(&mut self.unreported) {
            *old = (*old * kept + std::mem::take(new)).clamp(-MOST_CREDIT, MOST_CREDIT);
        }
        &self.reported
    }
}

//! Credit assignment: how responsible each recently used rule is for the damage in the next report.

/// A rule that was the only choice still gets this much credit, so that it gains weight if it
/// works.
const BASE_CREDIT: f64 = 0.05;
/// After a report, a rule's credit halves every this many seconds. So an attack that hits is also
/// blamed if the player hits back right after it.
const HALF_LIFE: f64 = 0.7;
const MAX_CREDIT: f64 = 2.0;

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

    /// The chosen rule gets more credit the less likely it was, and the other candidates get
    /// negative credit. Without that, a rule would gain weight only because it is eligible when the
    /// fight goes well.
    pub fn note_selection(&mut self, weights: &[f64], winner: usize) {
        let total: f64 = weights.iter().sum();
        for (credit, weight) in self.unreported.iter_mut().zip(weights) {
            *credit -= weight / total;
        }
        self.unreported[winner] += 1.0 + BASE_CREDIT;
    }

    /// Each rule's share in a report made at `now`.
    pub fn take_shares(&mut self, now: f64) -> &[f64] {
        let elapsed = (now - std::mem::replace(&mut self.reported_at, now)).abs();
        let kept = libm::exp2(-elapsed / HALF_LIFE);
        for (old, new) in self.reported.iter_mut().zip(&mut self.unreported) {
            *old = (*old * kept + std::mem::take(new)).clamp(-MAX_CREDIT, MAX_CREDIT);
        }
        &self.reported
    }
}

//! Decides whether a habit has been proved well enough to bet on it. The predicted chance alone cannot
//! say so: a short run of luck raises it, and after a long habit one exception hardly lowers it.

use super::moment::Attack;
use crate::brain::{MAX_WEAPONS, Weapon};

/// How often a choice must be made before the first bet on it, and how often it must be foreseen
/// after a wrong bet, with no surprise in between.
pub(super) const REPEATS: u8 = 3;
/// The record of the predictor covers about the last 30 choices.
const RETENTION: f64 = 0.97;
/// A run of right predictions that luck gives once in this many tries outweighs a poor record, so that
/// a new habit is bet on soon.
const CONVINCING_ODDS: f64 = 200.0;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::brain) struct Trust {
    evidence: Evidence,
    /// The evidence before the latest attack, for a brain that has not noticed that yet.
    earlier: Evidence,
    latest_at: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Evidence {
    /// How often each choice was made, up to `REPEATS`.
    made: [u8; MAX_WEAPONS],
    /// How many more times each choice must be foreseen, because of a wrong bet.
    doubts: [u8; MAX_WEAPONS],
    predictions: f64,
    right: f64,
    /// The odds against the present run of right predictions being luck.
    run_odds: f64,
}

impl Evidence {
    fn allows(&self, choice: usize, confidence: f64) -> bool {
        self.made[choice] == REPEATS
            && self.doubts[choice] == 0
            && (self.right >= confidence * self.predictions || self.run_odds >= CONVINCING_ODDS)
    }
}

impl Trust {
    /// `expected` is the most likely of the `count` choices before the attack.
    pub(super) fn note(&mut self, attack: &Attack, expected: Weapon, count: usize) {
        (self.earlier, self.latest_at) = (self.evidence, attack.moment.time);
        let (it, choice) = (&mut self.evidence, attack.weapon.index());
        it.made[choice] = (it.made[choice] + 1).min(REPEATS);
        // The very first choice cannot be predicted.
        if self.earlier.made == [0; MAX_WEAPONS] {
            return;
        }
        let is_right = attack.weapon == expected;
        it.predictions = it.predictions * RETENTION + 1.0;
        it.right = it.right * RETENTION + f64::from(is_right);
        if is_right {
            it.run_odds = (it.run_odds.max(1.0) * count as f64).min(CONVINCING_ODDS);
            it.doubts[choice] = it.doubts[choice].saturating_sub(1);
        } else {
            it.run_odds = 1.0;
            it.doubts = it.doubts.map(|doubt| if doubt > 0 { REPEATS } else { 0 });
        }
    }

    /// Whether a brain that has noticed all up to `seen_until` may bet on `choice` at `now`. The
    /// share of recent predictions that were right must reach `confidence`.
    pub fn allows(&self, choice: usize, confidence: f64, seen_until: f64, now: f64) -> bool {
        // A time after `now` belongs to an earlier run.
        let is_noticed = (self.latest_at).is_none_or(|at| at <= seen_until || at > now);
        let noticed = if is_noticed {
            &self.evidence
        } else {
            &self.earlier
        };
        noticed.allows(choice, confidence)
    }

    pub fn is_doubted(&self, choice: usize) -> bool {
        self.evidence.doubts[choice] > 0
    }

    pub fn note_wrong_bet(&mut self, choice: usize) {
        self.evidence.doubts[choice] = REPEATS;
        self.earlier.doubts[choice] = REPEATS;
    }

    /// For each of `count` choices, how many more times it must be foreseen. Empty if all are 0.
    pub(super) fn doubts(&self, count: usize) -> Vec<u8> {
        let doubts = self.evidence.doubts[..count].iter().copied();
        match doubts.clone().any(|doubt| doubt > 0) {
            true => doubts.collect(),
            false => Vec::new(),
        }
    }

    pub(super) fn set_doubts(&mut self, doubts: &[u8]) {
        self.evidence.doubts = std::array::from_fn(|at| doubts.get(at).copied().unwrap_or(0));
        self.earlier.doubts = self.evidence.doubts;
    }
}

//! Combines the votes of all the patterns in `patterns.rs` into one prediction, and learns how much
//! weight to give to each pattern.

use std::array;

use rustc_hash::FxHashMap;

use super::moment::Attack;
use super::patterns::{Counted, PATTERNS, Pattern};
use super::per_weapon::PerWeapon;
use super::recent::{Recent, steps_between};
use crate::brain::MAX_WEAPONS;

/// The initial variance of a pattern's weight. A weight with a higher variance learns faster.
const FIRST_VARIANCE: f32 = 0.1;
/// Added to that variance at every attack, so that learning never stops.
const DRIFT: f32 = 0.0003;
/// No weapon's logit falls further than this below the best, so that no chance rounds to 0.
const WIDEST_GAP: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    counts: PerWeapon,
    visits: f32,
}

/// Where a pattern keeps its counts for the current values of its features.
#[derive(Clone, Copy)]
struct TallyKey {
    key: u64,
    origin: usize,
}

/// The mixer's guess, with what it needs to learn from the answer.
pub(super) struct MixerGuess {
    pub chances: PerWeapon,
    tally_keys: [Option<TallyKey>; PATTERNS.len()],
    votes: [PerWeapon; PATTERNS.len()],
}

/// A softmax over the votes of all the patterns, whose weights are learned as the player plays.
#[derive(Clone, Debug)]
pub(super) struct Mixer {
    weapon_count: usize,
    /// Gains at most one entry for each pattern and attack, so the learner's lifetime bounds it.
    tallies: FxHashMap<u64, Tally>,
    weights: [f32; PATTERNS.len()],
    variances: [f32; PATTERNS.len()],
}

impl Mixer {
    pub fn new(weapon_count: usize) -> Self {
        Self {
            weapon_count,
            tallies: FxHashMap::default(),
            weights: PATTERNS.map(|pattern| pattern.first_weight),
            variances: [FIRST_VARIANCE; PATTERNS.len()],
        }
    }

    pub fn mix(&self, recent: &Recent) -> MixerGuess {
        let tally_keys = array::from_fn(|index| tally_key_of(index, recent));
        let votes = array::from_fn(|index| self.vote(&PATTERNS[index], tally_keys[index]));
        let weighted = votes.iter().zip(self.weights);
        let logits = weighted.fold(PerWeapon::default(), |sum, (&vote, weight)| {
            sum + vote * weight
        });
        let in_play = &logits.0[..self.weapon_count];
        let best = in_play.iter().copied().fold(f32::MIN, f32::max);
        let odds = PerWeapon::from_fn(self.weapon_count, |weapon| {
            libm::expf((logits[weapon] - best).max(-WIDEST_GAP))
        });
        MixerGuess {
            chances: odds.normalised(),
            tally_keys,
            votes,
        }
    }

    fn vote(&self, pattern: &Pattern, tally_key: Option<TallyKey>) -> PerWeapon {
        let found = tally_key
            .and_then(|tally_key| Some((tally_key.origin, self.tallies.get(&tally_key.key)?)));
        let Some((origin, tally)) = found else {
            return PerWeapon::default();
        };
        let count = self.weapon_count;
        let counts = PerWeapon::from_fn(count, |weapon| {
            tally.counts[steps_between(origin, weapon, count)]
        });
        counts * (1.0 / (tally.visits + pattern.memory.prior))
    }

    pub fn learn(&mut self, mixed: &MixerGuess, attack: &Attack) {
        self.adjust_weights(mixed, attack.weapon.index());
        let count = self.weapon_count;
        for (pattern, tally_key) in PATTERNS.iter().zip(mixed.tally_keys) {
            if let Some(tally_key) = tally_key
                && let Some((weapon, amount)) = counted_weapon(pattern.counted, attack, count)
            {
                let tally = self.tallies.entry(tally_key.key).or_default();
                tally.counts = tally.counts * pattern.memory.retention;
                tally.counts[steps_between(tally_key.origin, weapon, count)] += amount;
                tally.visits = tally.visits * pattern.memory.retention + 1.0;
            }
        }
    }

    /// One step of a Kalman filter on each weight by itself.
    fn adjust_weights(&mut self, mixed: &MixerGuess, used: usize) {
        for (index, &vote) in mixed.votes.iter().enumerate() {
            let expected = (mixed.chances * vote).total();
            let curvature = (mixed.chances * vote * vote).total() - expected * expected;
            let variance = 1.0 / (1.0 / (self.variances[index] + DRIFT) + curvature);
            self.weights[index] += variance * (vote[used] - expected);
            self.variances[index] = variance;
        }
    }
}

fn tally_key_of(index: usize, recent: &Recent) -> Option<TallyKey> {
    // An unknown feature has a value of its own, so the other features of the context still count.
    const UNKNOWN: usize = MAX_WEAPONS;
    let pattern = &PATTERNS[index];
    let origin = pattern
        .origin
        .map_or(Some(0), |feature| recent.read(feature))?;
    let features = pattern
        .context
        .iter()
        .map(|&feature| recent.read(feature).unwrap_or(UNKNOWN));
    let context = features.fold(0, |key, value| key * (UNKNOWN + 1) + value);
    let key = context as u64 * PATTERNS.len() as u64 + index as u64;
    Some(TallyKey { key, origin })
}

/// The weapon that an attack counts for, and by how much.
fn counted_weapon(counted: Counted, attack: &Attack, count: usize) -> Option<(usize, f32)> {
    let used = attack.weapon.index();
    let faced = attack.moment.target_weapon.map(|weapon| weapon.index());
    let beats = |winner, loser| f32::from(steps_between(winner, loser, count) == 1);
    Some(match counted {
        Counted::Choice => (used, 1.0),
        Counted::Win => (used, beats(used, faced?)),
        Counted::Payoff => (used, beats(used, faced?) - beats(faced?, used)),
        Counted::WouldHaveWon => ((faced? + count - 1) % count, 1.0),
    })
}

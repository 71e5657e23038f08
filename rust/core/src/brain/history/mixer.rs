use std::array;

use rustc_hash::FxHashMap;

use super::moment::Attack;
use super::patterns::{Lesson, PATTERNS, Pattern};
use super::recent::{Recent, steps_between};
use super::shares::Shares;
use crate::brain::MAX_WEAPONS;

/// How unsure a pattern's first weight is, as a variance. An unsure weight learns faster.
const FIRST_VARIANCE: f32 = 0.1;
/// Added to that variance at every attack, so that learning never stops.
const DRIFT: f32 = 0.0003;
/// No weapon's logit falls further than this below the best, so that no chance rounds to 0.
const WIDEST_GAP: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    counts: Shares,
    visits: f32,
}

/// Where a pattern keeps its counts for the present clues.
#[derive(Clone, Copy)]
struct Place {
    key: u64,
    origin: usize,
}

/// The mixer's guess, with what it needs to learn from the answer.
pub(super) struct Poll {
    pub chances: Shares,
    places: [Option<Place>; PATTERNS.len()],
    votes: [Shares; PATTERNS.len()],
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

    pub fn poll(&self, recent: &Recent) -> Poll {
        let places = array::from_fn(|index| place_of(index, recent));
        let votes = array::from_fn(|index| self.vote(&PATTERNS[index], places[index]));
        let weighted = votes.iter().zip(self.weights);
        let logits = weighted.fold(Shares::default(), |sum, (&vote, weight)| {
            sum + vote * weight
        });
        let in_play = &logits.0[..self.weapon_count];
        let best = in_play.iter().copied().fold(f32::MIN, f32::max);
        let odds = Shares::from_fn(self.weapon_count, |weapon| {
            libm::expf((logits[weapon] - best).max(-WIDEST_GAP))
        });
        Poll {
            chances: odds.normalised(),
            places,
            votes,
        }
    }

    fn vote(&self, pattern: &Pattern, place: Option<Place>) -> Shares {
        let found = place.and_then(|place| Some((place.origin, self.tallies.get(&place.key)?)));
        let Some((origin, tally)) = found else {
            return Shares::default();
        };
        let count = self.weapon_count;
        let counts = Shares::from_fn(count, |weapon| {
            tally.counts[steps_between(origin, weapon, count)]
        });
        counts * (1.0 / (tally.visits + pattern.memory.doubt))
    }

    pub fn learn(&mut self, poll: &Poll, attack: &Attack) {
        self.adjust_weights(poll, attack.weapon.index());
        let count = self.weapon_count;
        for (pattern, place) in PATTERNS.iter().zip(poll.places) {
            if let Some(place) = place
                && let Some((weapon, amount)) = credit(pattern.lesson, attack, count)
            {
                let tally = self.tallies.entry(place.key).or_default();
                tally.counts = tally.counts * pattern.memory.kept;
                tally.counts[steps_between(place.origin, weapon, count)] += amount;
                tally.visits = tally.visits * pattern.memory.kept + 1.0;
            }
        }
    }

    /// One step of a Kalman filter on each weight by itself.
    fn adjust_weights(&mut self, poll: &Poll, used: usize) {
        for (index, &vote) in poll.votes.iter().enumerate() {
            let expected = (poll.chances * vote).total();
            let curvature = (poll.chances * vote * vote).total() - expected * expected;
            let variance = 1.0 / (1.0 / (self.variances[index] + DRIFT) + curvature);
            self.weights[index] += variance * (vote[used] - expected);
            self.variances[index] = variance;
        }
    }
}

fn place_of(index: usize, recent: &Recent) -> Option<Place> {
    // An unknown clue is a value of its own, so the other clues of its context still count.
    const UNKNOWN: usize = MAX_WEAPONS;
    let pattern = &PATTERNS[index];
    let origin = pattern.origin.map_or(Some(0), |clue| recent.read(clue))?;
    let clues = pattern
        .context
        .iter()
        .map(|&clue| recent.read(clue).unwrap_or(UNKNOWN));
    let context = clues.fold(0, |key, value| key * (UNKNOWN + 1) + value);
    let key = context as u64 * PATTERNS.len() as u64 + index as u64;
    Some(Place { key, origin })
}

/// The weapon that an attack counts for, and by how much.
fn credit(lesson: Lesson, attack: &Attack, count: usize) -> Option<(usize, f32)> {
    let used = attack.weapon.index();
    let faced = attack.moment.target_weapon.map(|weapon| weapon.index());
    let beats = |winner, loser| f32::from(steps_between(winner, loser, count) == 1);
    Some(match lesson {
        Lesson::Choice => (used, 1.0),
        Lesson::Win => (used, beats(used, faced?)),
        Lesson::Payoff => (used, beats(used, faced?) - beats(faced?, used)),
        Lesson::Hindsight => ((faced? + count - 1) % count, 1.0),
    })
}

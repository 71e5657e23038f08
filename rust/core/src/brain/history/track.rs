//! Remembers and predicts one kind of choice: the weapon, or one habit. The predictor calls every
//! choice a weapon, and every time that one is made an attack.

use super::learner::Learner;
use super::moment::Attack;
use super::trust::Trust;
use super::{Moment, Prediction};

/// On reaching twice this many attacks, the older half is forgotten.
const HALF_CAPACITY: usize = 192;

/// All that it predicts follows from the attacks that it still stores, so a save need hold only those.
#[derive(Clone, Debug)]
pub(in crate::brain) struct Track {
    choice_count: usize,
    attacks: Vec<Attack>,
    /// Has learned from every stored attack. Made on the first, so an empty track is small.
    learner: Option<Box<Learner>>,
    /// Has learned from the newer half only, and takes over when the older half is forgotten.
    successor: Option<Box<Learner>>,
    pub trust: Trust,
}

impl Track {
    /// The track that recording these valid attacks would give.
    pub(super) fn replay(choice_count: usize, attacks: &[Attack]) -> Self {
        let forgotten = (attacks.len() / HALF_CAPACITY).saturating_sub(1) * HALF_CAPACITY;
        let mut track = Self {
            choice_count,
            attacks: Vec::new(),
            learner: None,
            successor: None,
            trust: Trust::default(),
        };
        for (index, &attack) in attacks.iter().enumerate().skip(forgotten) {
            track.learn(attack, attacks.len() - 1 - index);
        }
        track
    }

    pub(super) fn choice_count(&self) -> usize {
        self.choice_count
    }

    pub(super) fn attacks(&self) -> &[Attack] {
        &self.attacks
    }

    /// Keeps what was learned. `count` must cover every choice that it remembers.
    pub(super) fn resize(&mut self, count: usize) {
        if count != self.choice_count {
            *self = Self {
                trust: self.trust,
                ..Self::replay(count, &self.attacks)
            };
        }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::replay(self.choice_count, &[]);
    }

    /// `attack` must be valid.
    pub(super) fn record(&mut self, attack: Attack) {
        self.learn(attack, 0);
    }

    /// Predicts as if the attacks after `seen_until` had not happened yet, which models a reaction
    /// delay. At most the last seven are hidden. Attacks with no time, and those of another
    /// sequence, are never hidden. `moment` must be valid.
    pub fn predict_as_of(&self, moment: &Moment, seen_until: f64) -> Prediction {
        let snapshots = self.learner.as_deref().map(Learner::snapshots);
        match snapshots.and_then(|snapshots| snapshots.chances(moment, seen_until)) {
            Some(chances) => Prediction::from_weights(chances, self.choice_count),
            None => Prediction::even(self.choice_count),
        }
    }

    fn learn(&mut self, attack: Attack, still_to_come: usize) {
        let fresh = || Box::new(Learner::new(self.choice_count));
        self.attacks.push(attack);
        let learner = self.learner.get_or_insert_with(fresh);
        let expected = learner.learn(&attack, still_to_come);
        let expected = Prediction::from_weights(expected, self.choice_count).likeliest();
        self.trust.note(&attack, expected, self.choice_count);
        let until_handover = 2 * HALF_CAPACITY - self.attacks.len();
        if until_handover < HALF_CAPACITY {
            self.successor
                .get_or_insert_with(fresh)
                .learn(&attack, until_handover);
        }
        if until_handover == 0 {
            self.attacks.drain(..HALF_CAPACITY);
            self.learner = self.successor.take();
        }
    }
}

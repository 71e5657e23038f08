//! Predicts which weapon the player will use next, from the attacks so far.
//!
//! `sequence` makes a first prediction from the order of earlier attacks. Then one `stage` for each
//! `axis`, such as distance or health, refines it. All the work is done when an attack is recorded,
//! and the result is kept in a `snapshot`, so that predicting is fast.

mod axis;
mod axis_counts;
mod ensemble;
mod learner;
mod mixer;
mod moment;
mod patterns;
mod per_weapon;
mod prediction;
mod recent;
mod saved;
mod sequence;
mod snapshot;
mod stage;

use learner::Learner;
use moment::Attack;
pub use moment::Moment;
pub use prediction::Prediction;

use super::{MAX_WEAPONS, Weapon};
use crate::Error;
use crate::error::within;

const DEFAULT_WEAPON_COUNT: usize = 3;
/// On reaching twice this many attacks, the older half is forgotten.
const HALF_CAPACITY: usize = 192;

/// What enemies know of one player.
///
/// All that it knows follows from the attacks that it still stores, so a save need hold only those.
#[derive(Clone, Debug)]
pub struct AttackHistory {
    weapon_count: usize,
    attacks: Vec<Attack>,
    /// Has learned from every stored attack. Made on the first, so an empty history is small.
    learner: Option<Box<Learner>>,
    /// Has learned from the newer half only, and takes over when the older half is forgotten.
    successor: Option<Box<Learner>>,
}

impl Default for AttackHistory {
    fn default() -> Self {
        Self::replay(DEFAULT_WEAPON_COUNT, &[])
    }
}

impl AttackHistory {
    /// An empty history, for a game with 1 to [`MAX_WEAPONS`] weapons.
    pub fn new(weapon_count: i64) -> Result<Self, Error> {
        Ok(Self::replay(valid_weapon_count(weapon_count)?, &[]))
    }

    /// How many weapons a prediction covers.
    pub fn weapon_count(&self) -> usize {
        self.weapon_count
    }

    /// Keeps what was learned. Refuses a count that leaves out a weapon which it remembers.
    pub fn set_weapon_count(&mut self, count: i64) -> Result<(), Error> {
        let count = valid_weapon_count(count)?;
        let highest = self.attacks.iter().map(Attack::highest_weapon).max();
        if let Some(weapon) = highest.filter(|&weapon| weapon >= count) {
            let expected = format!(
                "at least {} while the history remembers weapon {weapon}",
                weapon + 1
            );
            return Err(Error::invalid("weapon_count", expected, count));
        }
        if count != self.weapon_count {
            *self = Self::replay(count, &self.attacks);
        }
        Ok(())
    }

    /// How many attacks are remembered. On reaching 384, it forgets the oldest 192.
    pub fn len(&self) -> usize {
        self.attacks.len()
    }

    /// Whether no attack is remembered.
    pub fn is_empty(&self) -> bool {
        self.attacks.is_empty()
    }

    /// Learns from one attack.
    pub fn record(&mut self, weapon: Weapon, moment: &Moment) -> Result<(), Error> {
        let attack = Attack {
            weapon,
            moment: *moment,
        };
        attack.validate(self.weapon_count)?;
        self.learn(attack, 0);
        Ok(())
    }

    /// How likely each weapon is, were the player to attack at this moment.
    pub fn predict(&self, moment: &Moment) -> Result<Prediction, Error> {
        moment.validate(self.weapon_count)?;
        Ok(self.predict_as_of(moment, f64::INFINITY))
    }

    /// Predicts as if the attacks after `seen_until` had not happened yet, which models a reaction
    /// delay. At most the last seven are hidden. Attacks with no time, and those of another
    /// sequence, are never hidden. `moment` must be valid.
    pub(crate) fn predict_as_of(&self, moment: &Moment, seen_until: f64) -> Prediction {
        let snapshots = self.learner.as_deref().map(Learner::snapshots);
        match snapshots.and_then(|snapshots| snapshots.chances(moment, seen_until)) {
            Some(chances) => Prediction::from_weights(chances, self.weapon_count),
            None => Prediction::even(self.weapon_count),
        }
    }

    /// Forgets every attack, and keeps the weapon count.
    pub fn clear(&mut self) {
        *self = Self::replay(self.weapon_count, &[]);
    }

    /// The history that recording these valid attacks would give.
    fn replay(weapon_count: usize, attacks: &[Attack]) -> Self {
        let forgotten = (attacks.len() / HALF_CAPACITY).saturating_sub(1) * HALF_CAPACITY;
        let mut history = Self {
            weapon_count,
            attacks: Vec::new(),
            learner: None,
            successor: None,
        };
        for (index, &attack) in attacks.iter().enumerate().skip(forgotten) {
            history.learn(attack, attacks.len() - 1 - index);
        }
        history
    }

    fn learn(&mut self, attack: Attack, still_to_come: usize) {
        let fresh = || Box::new(Learner::new(self.weapon_count));
        self.attacks.push(attack);
        self.learner
            .get_or_insert_with(fresh)
            .learn(&attack, still_to_come);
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

fn valid_weapon_count(count: i64) -> Result<usize, Error> {
    within("weapon_count", count, 1, MAX_WEAPONS as i64).map(|count| count as usize)
}

//! Predicts which weapon the player will use next, from the attacks so far, and each of the player's
//! other habits in the same way. Each has a `track`.
//!
//! `sequence` makes a first prediction from the order of earlier attacks. Then one `stage` for each
//! `axis`, such as distance or health, refines it. All the work is done when an attack is recorded,
//! and the result is kept in a `snapshot`, so that predicting is fast.

mod adopt;
mod axis;
mod axis_counts;
mod ensemble;
mod habits;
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
mod track;
mod trust;

use std::sync::Arc;

pub use habits::Favourite;
use habits::TrackedHabit;
use moment::Attack;
pub use moment::Moment;
pub use prediction::Prediction;
use track::Track;

use super::ration::Ration;
use super::vocabulary::Vocabulary;
use super::{MAX_WEAPONS, Weapon};
use crate::Error;
use crate::error::within;

const DEFAULT_WEAPON_COUNT: usize = 3;

/// What enemies know of one player.
#[derive(Clone, Debug)]
pub struct AttackHistory {
    pub(super) weapons: Track,
    habits: Vec<TrackedHabit>,
    /// The weapon count that the game has set, which no rule file lowers.
    least_weapon_count: usize,
    /// What the rules of its brains name, oldest first.
    vocabularies: Vec<Arc<Vocabulary>>,
    pub(super) ration: Ration,
}

impl Default for AttackHistory {
    fn default() -> Self {
        Self {
            weapons: Track::replay(DEFAULT_WEAPON_COUNT, &[]),
            habits: Vec::new(),
            least_weapon_count: 1,
            vocabularies: Vec::new(),
            ration: Ration::default(),
        }
    }
}

impl AttackHistory {
    /// An empty history, for a game with 1 to [`MAX_WEAPONS`] weapons.
    pub fn new(weapon_count: i64) -> Result<Self, Error> {
        let mut history = Self::default();
        history.set_weapon_count(weapon_count).map(|()| history)
    }

    /// How many weapons a prediction covers.
    pub fn weapon_count(&self) -> usize {
        self.weapons.choice_count()
    }

    /// Keeps what was learned. Refuses a count that leaves out a weapon which it remembers.
    pub fn set_weapon_count(&mut self, count: i64) -> Result<(), Error> {
        let count = within("weapon_count", count, 1, MAX_WEAPONS as i64)? as usize;
        if let Some(weapon) = self.highest_weapon().filter(|&weapon| weapon >= count) {
            let expected = format!(
                "at least {} while the history remembers weapon {weapon}",
                weapon + 1
            );
            return Err(Error::invalid("weapon_count", expected, count));
        }
        self.least_weapon_count = count;
        self.weapons.resize(count);
        Ok(())
    }

    /// How many attacks are remembered. On reaching 384, it forgets the oldest 192.
    pub fn len(&self) -> usize {
        self.weapons.attacks().len()
    }

    /// Whether no attack is remembered.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Learns from one attack.
    pub fn record(&mut self, weapon: Weapon, moment: &Moment) -> Result<(), Error> {
        let attack = Attack {
            weapon,
            moment: *moment,
        };
        attack.validate(self.weapon_count())?;
        self.weapons.record(attack);
        Ok(())
    }

    /// How likely each weapon is, were the player to attack at this moment.
    pub fn predict(&self, moment: &Moment) -> Result<Prediction, Error> {
        moment.validate(self.weapon_count())?;
        Ok(self.weapons.predict_as_of(moment, f64::INFINITY))
    }

    /// Forgets every attack, observation and bet. Keeps the weapon count and the declared habits.
    pub fn clear(&mut self) {
        self.weapons.clear();
        self.habits.iter_mut().for_each(|it| it.track.clear());
        self.ration.restart();
    }

    fn highest_weapon(&self) -> Option<usize> {
        let attacks = self.weapons.attacks().iter();
        attacks.map(Attack::highest_weapon).max()
    }
}

//! The result of a prediction: the chance that the player uses each weapon next.

use super::per_weapon::PerWeapon;
use crate::brain::{MAX_WEAPONS, Weapon};

/// How likely each weapon, or each choice of a habit, is to come next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    chances: [f64; MAX_WEAPONS],
    count: usize,
}

impl Prediction {
    /// The same chance for each of `count` weapons, which is held to 1..=[`MAX_WEAPONS`].
    pub fn even(count: usize) -> Self {
        let count = count.clamp(1, MAX_WEAPONS);
        Self::from_weights(PerWeapon::even(count), count)
    }

    pub(super) fn from_weights(per_weapon: PerWeapon, count: usize) -> Self {
        let chances = per_weapon.0.map(f64::from);
        let total: f64 = chances.iter().sum();
        Self {
            chances: chances.map(|chance| chance / total),
            count,
        }
    }

    /// Without the weapons from `count` on. The other chances stay, so they may add up to less than 1.
    pub(in crate::brain) fn of_first(mut self, count: usize) -> Self {
        self.count = self.count.min(count);
        self
    }

    /// One chance for each weapon, in the order of their numbers. They add up to 1.
    pub fn chances(&self) -> &[f64] {
        &self.chances[..self.count]
    }

    /// The weapon with the highest chance; in a tie, the one with the lowest number.
    pub fn likeliest(&self) -> Weapon {
        let mut best = 0;
        for (index, &chance) in self.chances().iter().enumerate() {
            if chance > self.chances[best] {
                best = index;
            }
        }
        Weapon(best as u8)
    }
}

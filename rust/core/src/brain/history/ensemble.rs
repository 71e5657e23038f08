//! Combines several guesses into one, and learns which of them to believe.

use std::array;

use super::per_weapon::PerWeapon;

/// The weights of `N` competing guesses, updated by Bayes' rule. After every attack they move a
/// little towards their initial values (the fixed-share method), so that an old habit is forgotten
/// as quickly as a recent one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ensemble<const N: usize> {
    weights: [f32; N],
    initial: [f32; N],
    reset_share: f32,
}

impl<const N: usize> Ensemble<N> {
    /// `initial` adds up to 1.
    pub const fn new(initial: [f32; N], reset_share: f32) -> Self {
        Self {
            weights: initial,
            initial,
            reset_share,
        }
    }

    pub fn blend(&self, guesses: &[PerWeapon; N]) -> PerWeapon {
        let weighted = guesses.iter().zip(self.weights);
        weighted.fold(PerWeapon::default(), |sum, (&guess, weight)| {
            sum + guess * weight
        })
    }

    /// Moves belief to the guesses that gave the `used` weapon a high chance.
    pub fn learn(&mut self, guesses: &[PerWeapon; N], used: usize) {
        let earned: [f32; N] = array::from_fn(|index| self.weights[index] * guesses[index][used]);
        let retention = (1.0 - self.reset_share) / earned.iter().sum::<f32>();
        self.weights = array::from_fn(|index| {
            earned[index] * retention + self.initial[index] * self.reset_share
        });
    }
}

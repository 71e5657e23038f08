//! Makes the random choices of scripted players.

use cripta_core::Weapon;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A scripted player's luck, on another stream than a brain with the same seed has.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 77))
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    pub fn weapon(&mut self) -> Weapon {
        Weapon(self.between(0.0, 3.0) as u8)
    }

    /// Any weapon but `taken`.
    pub fn other_weapon(&mut self, taken: Weapon) -> Weapon {
        Weapon((taken.0 + self.between(1.0, 3.0) as u8) % 3)
    }

    pub fn seed(&mut self) -> i64 {
        self.0.next_u32().into()
    }
}

//! Seeded random numbers, which are the same on every platform and in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A seeded stream. It samples PCG directly, since `rand`'s distributions may change between releases.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// Each `stream` gives other numbers for the same seed.
    pub fn new(seed: i64, stream: u64) -> Self {
        Self(Pcg32::new(seed.cast_unsigned(), stream))
    }

    /// The same stream after `count` more numbers have been taken from it.
    pub fn skipping(mut self, count: u64) -> Self {
        self.0.advance(count);
        self
    }

    /// Uniform in `[0, 1)`.
    pub fn unit(&mut self) -> f64 {
        f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0)
    }

    /// True with that probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// Uniform from `low` to `high`, both included; `low` if `high` is below it.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.unit() * f64::from((high - low).max(0) + 1)) as i32
    }

    /// One of `items`; `None` if there are none.
    pub fn pick<'i, T>(&mut self, items: &'i [T]) -> Option<&'i T> {
        items.get(self.between(0, items.len() as i32 - 1) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0, last as i32) as usize);
        }
    }

    /// The index of one of `weights`, in proportion to it; `None` if none is above 0.
    pub fn weighted(&mut self, weights: &[f64]) -> Option<usize> {
        let mut remaining = self.unit() * weights.iter().sum::<f64>();
        let chosen = weights.iter().position(|weight| {
            remaining -= weight;
            remaining < 0.0
        });
        chosen.or_else(|| weights.iter().rposition(|&weight| weight > 0.0))
    }
}

//! A small vector with one number for each weapon.

use std::array;
use std::ops::{Add, Index, IndexMut, Mul};

use crate::brain::MAX_WEAPONS;

/// A number for each weapon: counts, votes or chances. Weapons that the game lacks stay at 0.
///
/// The width is fixed and the precision single, so that an operation is a few vector instructions.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PerWeapon(pub [f32; MAX_WEAPONS]);

impl PerWeapon {
    pub fn from_fn(count: usize, mut share: impl FnMut(usize) -> f32) -> Self {
        Self(array::from_fn(|weapon| {
            if weapon < count { share(weapon) } else { 0.0 }
        }))
    }

    pub fn even(count: usize) -> Self {
        Self::from_fn(count, |_| 1.0 / count as f32)
    }

    pub fn total(self) -> f32 {
        // Added in pairs, since the compiler may not reorder a running sum to make it parallel.
        let [a, b, c, d, e, f, g, h] = self.0;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    pub fn normalised(self) -> Self {
        self * (1.0 / self.total())
    }

    /// Turns counts into chances, after adding `prior` extra attacks that are distributed as in
    /// `fallback`.
    pub fn smoothed(self, fallback: Self, prior: f32) -> Self {
        (self + fallback * prior).normalised()
    }
}

impl Add for PerWeapon {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|weapon| self[weapon] + other[weapon]))
    }
}

impl Mul for PerWeapon {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(array::from_fn(|weapon| self[weapon] * other[weapon]))
    }
}

impl Mul<f32> for PerWeapon {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|share| share * factor))
    }
}

impl Index<usize> for PerWeapon {
    type Output = f32;

    fn index(&self, weapon: usize) -> &f32 {
        &self.0[weapon]
    }
}

impl IndexMut<usize> for PerWeapon {
    fn index_mut(&mut self, weapon: usize) -> &mut f32 {
        &mut self.0[weapon]
    }
}

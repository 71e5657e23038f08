//! One stat, such as strength: its base value, its modifiers and its limits.

use super::Mode;
use super::base::{Base, SetBy};
use super::modifiers::{Modifier, Modifiers, Sums};
use crate::Error;
use crate::error::{finite, not_negative};

/// What one origin does to a stat.
#[derive(Clone, Debug, PartialEq)]
pub struct Contribution {
    /// Who added the modifiers.
    pub origin: String,
    /// The sum of its flat modifiers.
    pub flat: f64,
    /// The sum of its percentages.
    pub percent: f64,
    /// The product of its multipliers.
    pub multiplier: f64,
    /// How much the value would fall without this origin.
    pub difference: f64,
    /// The time until its next modifier expires, if one does.
    pub seconds_left: Option<f64>,
}

/// A base, its modifiers and its limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    pub(super) base: Base,
    limits: (f64, f64),
    pub(super) modifiers: Modifiers,
    announced: f64,
}

impl Stat {
    pub(super) fn new(base: f64, set_by: SetBy) -> Self {
        Self {
            base: Base::new(base, set_by),
            limits: (0.0, f64::INFINITY),
            modifiers: Modifiers::default(),
            announced: base.max(0.0),
        }
    }

    /// The value before modifiers.
    pub fn base(&self) -> f64 {
        self.base.value()
    }

    /// The lowest and highest value.
    pub fn limits(&self) -> (f64, f64) {
        self.limits
    }

    /// (base + Σ flat) · (1 + Σ percent) · Π multipliers, within the limits. With two or more
    /// negative factors, the product is 0.
    pub fn value(&self) -> f64 {
        self.value_with(self.modifiers.sums())
    }

    fn value_with(&self, sums: Sums) -> f64 {
        let raw = sums.applied_to(self.base());
        // `max` also turns the NaN of ∞·0 into the lower limit; adding 0 turns −0 into 0.
        raw.max(self.limits.0).min(self.limits.1).min(f64::MAX) + 0.0
    }

    /// Each origin's part in the value, sorted by origin.
    pub fn breakdown(&self) -> Vec<Contribution> {
        let own = self.modifiers.by_origin();
        let mut from_here = vec![Sums::default(); own.len() + 1];
        for (index, sums) in own.values().enumerate().rev() {
            from_here[index] = sums.and(from_here[index + 1]);
        }
        let (value, mut earlier) = (self.value(), Sums::default());
        let parts = own.into_iter().zip(&from_here[1..]);
        parts
            .map(|((origin, sums), &later)| {
                let without = self.value_with(earlier.and(later));
                earlier = earlier.and(sums);
                Contribution {
                    origin: origin.into(),
                    flat: sums.flat,
                    percent: sums.percent,
                    multiplier: sums.multiplier,
                    difference: value - without,
                    seconds_left: sums.seconds_left,
                }
            })
            .collect()
    }

    /// Changes the base, keeping the modifiers.
    pub fn set_base(&mut self, base: f64) -> Result<(), Error> {
        self.base.set(finite("base", base)?);
        Ok(())
    }

    /// Keeps the value from `min` to `max`. The default is 0 to infinity.
    pub fn set_limits(&mut self, min: f64, max: f64) -> Result<(), Error> {
        finite("minimo", min)?;
        if max.is_nan() || max < min {
            return Err(Error::invalid(
                "maximo",
                format!("at least minimo ({min})"),
                max,
            ));
        }
        self.limits = (min, max);
        Ok(())
    }

    /// Adds a modifier that lasts `seconds`, or until it is removed if that is 0.
    pub fn add_modifier(
        &mut self,
        origin: &str,
        mode: Mode,
        value: f64,
        seconds: f64,
    ) -> Result<(), Error> {
        let modifier = Modifier {
            mode,
            value: finite("valor", value)?,
            seconds_left: Some(not_negative("duracion", seconds)?).filter(|&left| left > 0.0),
        };
        self.modifiers.push(origin, modifier);
        Ok(())
    }

    /// Removes every modifier of `origin`.
    pub fn remove_origin(&mut self, origin: &str) {
        self.modifiers.remove(origin);
    }

    /// The value, if it differs from the one last taken.
    pub(super) fn take_change(&mut self) -> Option<f64> {
        let value = self.value();
        (std::mem::replace(&mut self.announced, value) != value).then_some(value)
    }
}

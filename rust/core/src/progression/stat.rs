use std::collections::BTreeMap;

use super::Mode;
use crate::Error;
use crate::error::{finite, not_negative};

/// Sixty ticks of 1/60 s do not add up to exactly 1 s, yet must end a modifier of 1 s.
const TIME_TOLERANCE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Modifier {
    pub mode: Mode,
    pub value: f64,
    pub seconds_left: Option<f64>,
}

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

#[derive(Clone, Copy)]
struct Sums {
    flat: f64,
    percent: f64,
    multiplier: f64,
}

impl Sums {
    const NONE: Self = Self {
        flat: 0.0,
        percent: 0.0,
        multiplier: 1.0,
    };

    fn of<'m>(modifiers: impl IntoIterator<Item = &'m Modifier>) -> Self {
        let mut sums = Self::NONE;
        for modifier in modifiers {
            match modifier.mode {
                Mode::Flat => sums.flat += modifier.value,
                Mode::Percent => sums.percent += modifier.value,
                Mode::Multiplier => sums.multiplier *= modifier.value,
            }
        }
        sums
    }

    fn and(self, other: Self) -> Self {
        Self {
            flat: self.flat + other.flat,
            percent: self.percent + other.percent,
            multiplier: self.multiplier * other.multiplier,
        }
    }
}

/// A base, its modifiers and its limits.
#[derive(Clone, Debug, PartialEq)]
pub struct Stat {
    base: f64,
    first_base: f64,
    limits: (f64, f64),
    /// Sorted by origin, so that rounding does not depend on the order in which they came.
    modifiers: BTreeMap<String, Vec<Modifier>>,
    announced: f64,
    is_edited: bool,
}

impl Stat {
    pub(super) fn new(base: f64) -> Self {
        Self {
            base,
            first_base: base,
            limits: (0.0, f64::INFINITY),
            modifiers: BTreeMap::new(),
            announced: base.max(0.0),
            is_edited: false,
        }
    }

    /// The value before modifiers.
    pub fn base(&self) -> f64 {
        self.base
    }

    /// The lowest and highest value.
    pub fn limits(&self) -> (f64, f64) {
        self.limits
    }

    /// (base + Σ flat) · (1 + Σ percent) · Π multipliers, within the limits.
    pub fn value(&self) -> f64 {
        if self.is_edited {
            self.value_with(Sums::of(self.modifiers.values().flatten()))
        } else {
            self.announced
        }
    }

    fn value_with(&self, sums: Sums) -> f64 {
        let raw = (self.base + sums.flat) * (1.0 + sums.percent) * sums.multiplier;
        // `max` also turns the NaN of ∞·0 into the lower limit; adding 0 turns −0 into 0.
        raw.max(self.limits.0).min(self.limits.1).min(f64::MAX) + 0.0
    }

    /// Each origin's part in the value, sorted by origin.
    pub fn breakdown(&self) -> Vec<Contribution> {
        let own: Vec<Sums> = self.modifiers.values().map(Sums::of).collect();
        let mut from_here = vec![Sums::NONE; own.len() + 1];
        for index in (0..own.len()).rev() {
            from_here[index] = own[index].and(from_here[index + 1]);
        }
        let (value, mut earlier) = (self.value(), Sums::NONE);
        let parts = self.modifiers.iter().zip(own).zip(&from_here[1..]);
        parts
            .map(|(((origin, modifiers), sums), &later)| {
                let without = self.value_with(earlier.and(later));
                earlier = earlier.and(sums);
                Contribution {
                    origin: origin.clone(),
                    flat: sums.flat,
                    percent: sums.percent,
                    multiplier: sums.multiplier,
                    difference: value - without,
                    seconds_left: modifiers
                        .iter()
                        .filter_map(|it| it.seconds_left)
                        .reduce(f64::min),
                }
            })
            .collect()
    }

    /// Changes the base, keeping the modifiers.
    pub fn set_base(&mut self, base: f64) -> Result<(), Error> {
        self.base = finite("base", base)?;
        self.is_edited = true;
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
        self.is_edited = true;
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
        self.push(origin, modifier);
        Ok(())
    }

    /// Removes every modifier of `origin`.
    pub fn remove_origin(&mut self, origin: &str) {
        self.is_edited |= self.modifiers.remove(origin).is_some();
    }

    pub(super) fn push(&mut self, origin: &str, modifier: Modifier) {
        self.modifiers
            .entry(origin.into())
            .or_default()
            .push(modifier);
        self.is_edited = true;
    }

    pub(super) fn remove_origins(&mut self, is_removed: impl Fn(&str) -> bool) {
        let count = self.modifiers.len();
        self.modifiers.retain(|origin, _| !is_removed(origin));
        self.is_edited |= self.modifiers.len() != count;
    }

    pub(super) fn restore_base(&mut self, saved: Option<f64>) {
        self.base = saved.unwrap_or(self.first_base);
        self.is_edited = true;
    }

    /// Lets time pass, and names each origin that loses a modifier.
    pub(super) fn advance(&mut self, seconds: f64, mut on_expiry: impl FnMut(&str)) {
        self.modifiers.retain(|origin, modifiers| {
            let count = modifiers.len();
            modifiers.retain_mut(|modifier| {
                modifier.seconds_left = modifier.seconds_left.map(|left| left - seconds);
                modifier
                    .seconds_left
                    .is_none_or(|left| left > TIME_TOLERANCE)
            });
            if modifiers.len() != count {
                self.is_edited = true;
                on_expiry(origin);
            }
            !modifiers.is_empty()
        });
    }

    /// The value, if it differs from the one last taken.
    pub(super) fn take_change(&mut self) -> Option<f64> {
        let value = self.value();
        self.is_edited = false;
        (std::mem::replace(&mut self.announced, value) != value).then_some(value)
    }
}

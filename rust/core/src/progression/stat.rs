//! One stat, such as strength: its base value, its modifiers and its limits.

use super::Mode;
use super::base::{Base, SetBy};
use super::modifiers::{Modifier, Modifiers, Sums};
use super::stat_declarations::StatRules;
use crate::error::{finite, not_negative};
use crate::{Error, Formula};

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
    /// Those that a script has set, which count before a file's.
    limits: Option<(f64, f64)>,
    /// Each file that gives the stat more than a number. The first one counts.
    rules: Vec<(String, StatRules)>,
    /// The last result of its formula, which [`Stats`](super::Stats) keeps up to date.
    pub(super) derived: Option<Result<f64, String>>,
    pub(super) modifiers: Modifiers,
    announced: f64,
    was_failing: bool,
}

impl Stat {
    pub(super) fn new(base: f64, set_by: SetBy) -> Self {
        Self {
            base: Base::new(base, set_by),
            limits: None,
            rules: Vec::new(),
            derived: None,
            modifiers: Modifiers::default(),
            announced: base.max(0.0),
            was_failing: false,
        }
    }

    /// The value before modifiers. It is 0 while the stat's formula cannot be calculated.
    pub fn base(&self) -> f64 {
        match self.derived {
            None => self.base.value(),
            Some(Ok(value)) => value,
            Some(Err(_)) => 0.0,
        }
    }

    /// The formula that gives its base, if it is a derived stat.
    pub fn formula(&self) -> Option<&Formula> {
        self.rules()?.formula()
    }

    pub(super) fn rules(&self) -> Option<&StatRules> {
        self.rules.first().map(|(_, rules)| rules)
    }

    /// Notes what `file` now says about the stat, or that it says nothing.
    pub(super) fn declare(&mut self, file: &str, rules: Option<StatRules>) {
        self.base
            .declare(file, rules.as_ref().map(StatRules::number));
        let known = self.rules.iter().position(|(name, _)| name == file);
        match (known, rules.filter(StatRules::is_special)) {
            (Some(known), Some(rules)) => self.rules[known].1 = rules,
            (Some(known), None) => drop(self.rules.remove(known)),
            (None, Some(rules)) => self.rules.push((file.into(), rules)),
            (None, None) => {}
        }
        if self.formula().is_none() {
            self.derived = None;
        }
    }

    /// The lowest and highest value.
    pub fn limits(&self) -> (f64, f64) {
        let declared = || self.rules().map(StatRules::limits);
        self.limits
            .or_else(declared)
            .unwrap_or((0.0, f64::INFINITY))
    }

    /// (base + Σ flat) · (1 + Σ percent) · Π multipliers, within the limits. With two or more
    /// negative factors, the product is 0.
    pub fn value(&self) -> f64 {
        self.value_with(self.modifiers.sums())
    }

    fn value_with(&self, sums: Sums) -> f64 {
        sums.limited(self.base(), self.limits())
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
        if let Some(formula) = self.formula() {
            return Err(Error::Impossible(format!(
                "the stat's base comes from {formula}; change what that names, or add a modifier"
            )));
        }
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
        self.limits = Some((min, max));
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

    /// Why its formula cannot be calculated, if that has begun since the last call.
    pub(super) fn take_failure(&mut self) -> Option<String> {
        let failure = self.derived.as_ref().and_then(|it| it.as_ref().err());
        let was_failing = std::mem::replace(&mut self.was_failing, failure.is_some());
        failure.filter(|it| !was_failing && !it.is_empty()).cloned()
    }

    /// The value, if it differs from the one last taken.
    pub(super) fn take_change(&mut self) -> Option<f64> {
        let value = self.value();
        (std::mem::replace(&mut self.announced, value) != value).then_some(value)
    }
}

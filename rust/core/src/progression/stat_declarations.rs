//! The `stats` key of a data file: each stat's base or formula, and its limits.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Formula;

/// Stats by key, as a file declares them.
pub(super) type StatDeclarations = BTreeMap<String, StatDeclaration>;

/// A stat that both files declare in different ways, if there is one.
pub(super) fn conflicting_stat<'d>(
    own: &'d StatDeclarations,
    other: &StatDeclarations,
) -> Option<&'d str> {
    let mut differing = own
        .iter()
        .filter(|&(key, it)| other.get(key).is_some_and(|o| o != it));
    differing.next().map(|(key, _)| key.as_str())
}

/// A base, a formula, or an object that also gives limits.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum StatDeclaration {
    Short(Formula),
    Full(StatRules),
}

/// A stat with limits.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StatRules {
    /// Its value before modifiers: a number, or a formula of other stats and `level`.
    pub base: Option<Formula>,
    /// Its lowest value. The default is 0.
    pub min: Option<f64>,
    /// Its highest value.
    pub max: Option<f64>,
    /// Its former keys, so that a rename keeps a base that a script has set.
    pub former_ids: Vec<String>,
}

impl StatDeclaration {
    /// Removes the default minimum of 0 from a stat whose base is a negative number.
    pub fn allow_negative_base(&mut self) {
        let rules = self.rules();
        if rules.number() < 0.0 && rules.min.is_none() {
            *self = Self::Full(StatRules {
                min: Some(f64::MIN),
                ..rules
            });
        }
    }

    pub fn rules(&self) -> StatRules {
        match self {
            Self::Short(base) => StatRules {
                base: Some(base.clone()),
                ..StatRules::default()
            },
            Self::Full(rules) => rules.clone(),
        }
    }
}

impl StatRules {
    /// The base, if it is a number.
    pub fn number(&self) -> f64 {
        self.base
            .as_ref()
            .and_then(Formula::constant)
            .unwrap_or(0.0)
    }

    /// The base, if it depends on other values.
    pub fn formula(&self) -> Option<&Formula> {
        self.base.as_ref().filter(|it| it.constant().is_none())
    }

    pub fn limits(&self) -> (f64, f64) {
        (self.min.unwrap_or(0.0), self.max.unwrap_or(f64::INFINITY))
    }

    /// Whether it says more than a number.
    pub fn is_special(&self) -> bool {
        self.formula().is_some() || self.min.or(self.max).is_some() || !self.former_ids.is_empty()
    }
}

//! A rule file after validation, with its names turned into indices, ready for brains to use.

use super::condition::Condition;
use super::fact::CustomFact;
use super::rule_set::RuleSet;
use crate::brain::weapon::WeaponKind;
use crate::brain::{Action, Weapon};

/// How many levels of enemy there are.
pub const LEVELS: usize = 3;
/// The rule id that a brain reports while no rule applies.
pub(super) const NO_RULE: &str = "hold";

/// The weapons, levels and rules of one rule file.
#[derive(Debug)]
pub struct Rules {
    pub(in crate::brain) weapons: Vec<WeaponKind>,
    pub(in crate::brain) facts: Vec<CustomFact>,
    pub(in crate::brain) levels: [Level; LEVELS],
    pub(in crate::brain) learning: Learning,
    pub(in crate::brain) rules: Vec<Rule>,
    pub(in crate::brain) attacks: RuleSet,
}

#[derive(Debug)]
pub(in crate::brain) struct Level {
    pub weapons: Vec<Weapon>,
    pub health: f64,
    pub reaction: f64,
    pub telegraph: f64,
    pub recovery: f64,
    pub cooldown: f64,
    pub predicts: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::brain) struct Learning {
    pub rate: f64,
    pub least: f64,
    pub most: f64,
}

/// Which weapon a rule takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::brain) enum WeaponChoice {
    Auto,
    Held,
    Shortest,
    Longest,
    Named(Weapon),
}

#[derive(Debug)]
pub(in crate::brain) struct Rule {
    pub id: String,
    pub levels: [bool; LEVELS],
    pub when: Vec<Condition>,
    pub action: Action,
    pub weapon_choice: WeaponChoice,
    pub weight: f64,
    pub priority: i32,
    pub cooldown: f64,
    pub duration: f64,
    pub telegraph: Option<f64>,
    pub recovery: Option<f64>,
    pub then: Option<usize>,
}

impl Rule {
    /// Its weight in the rule file, or 0 if this enemy level does not have the rule.
    pub fn weight_at(&self, level_index: usize) -> f64 {
        if self.levels[level_index] {
            self.weight
        } else {
            0.0
        }
    }
}

impl Rules {
    /// The weapons' ids, in the order of their numbers.
    pub fn weapon_ids(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.weapons.iter().map(|weapon| weapon.id.as_str())
    }

    /// 1 if `weapon` beats `other`, −1 if it loses to it, and otherwise 0.
    pub fn edge(&self, weapon: Weapon, other: Weapon) -> i8 {
        let beats = |one: Weapon, two| {
            let kind = self.weapons.get(one.index());
            kind.is_some_and(|kind| kind.beats.contains(&two))
        };
        i8::from(beats(weapon, other)) - i8::from(beats(other, weapon))
    }

    /// The names of the game's own facts.
    pub fn fact_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.facts.iter().map(|fact| fact.name.as_str())
    }

    /// The number of one of the game's own facts, and whether it is true or false and not a number.
    pub fn fact(&self, name: &str) -> Option<(usize, bool)> {
        let index = self.fact_names().position(|known| known == name)?;
        Some((index, self.facts[index].is_flag))
    }

    /// The id of the rule that a [`Decision`](crate::Decision) numbers.
    pub fn rule_id(&self, index: Option<usize>) -> &str {
        let rule = index.and_then(|index| self.rules.get(index));
        rule.map_or(NO_RULE, |rule| &rule.id)
    }

    pub(in crate::brain) fn weapon(&self, weapon: Weapon) -> &WeaponKind {
        &self.weapons[weapon.index()]
    }
}

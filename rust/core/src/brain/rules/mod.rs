//! A rule file, checked and ready to run.

mod condition;
mod fact;
mod file;
mod link;
mod lint;

use std::sync::{Arc, OnceLock};

pub(super) use condition::Condition;
pub(super) use fact::{Fact, Facts, OwnFact};
pub(super) use file::Learning;
pub(crate) use file::rules_schema;

use super::{Action, Weapon};
use crate::{Problem, Source};

/// How many levels of enemy there are.
pub const LEVELS: usize = 3;
/// The rule file that every book starts with.
pub const BUILT_IN_RULES: &str = include_str!("built_in.json");

/// Weapons, levels and rules, as a file wrote them.
#[derive(Debug)]
pub struct Rules {
    pub(super) weapons: Vec<WeaponKind>,
    pub(super) facts: Vec<OwnFact>,
    pub(super) levels: [Level; LEVELS],
    pub(super) learning: Learning,
    pub(super) rules: Vec<Rule>,
    pub(super) attacks: RuleSet,
}

/// One bit for each rule.
pub(super) type RuleSet = u128;

pub(super) fn set_of(members: impl DoubleEndedIterator<Item = bool>) -> RuleSet {
    members.rfold(0, |set, is_in| set << 1 | RuleSet::from(is_in))
}

pub(super) fn has(set: RuleSet, index: usize) -> bool {
    set >> index & 1 == 1
}

#[derive(Debug)]
pub(super) struct WeaponKind {
    pub id: String,
    pub beats: Vec<Weapon>,
    pub near: f64,
    pub far: f64,
    pub height: f64,
}

#[derive(Debug)]
pub(super) struct Level {
    pub weapons: Vec<Weapon>,
    pub health: f64,
    pub reaction: f64,
    pub telegraph: f64,
    pub recovery: f64,
    pub cooldown: f64,
    pub predicts: bool,
}

/// Which weapon a rule takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grip {
    Auto,
    Held,
    Shortest,
    Longest,
    Named(Weapon),
}

#[derive(Debug)]
pub(super) struct Rule {
    pub id: String,
    pub levels: [bool; LEVELS],
    pub when: Vec<Condition>,
    pub action: Action,
    pub grip: Grip,
    pub weight: f64,
    pub priority: i32,
    pub cooldown: f64,
    pub duration: f64,
    pub telegraph: Option<f64>,
    pub recovery: Option<f64>,
    pub then: Option<usize>,
}

impl Rule {
    /// Its written weight at a level counted from 0; 0 if it is never drawn there.
    pub fn weight_at(&self, tier: usize) -> f64 {
        if self.levels[tier] { self.weight } else { 0.0 }
    }
}

impl Rules {
    /// Reads a rule file.
    pub fn read(source: &Source) -> Result<Self, Vec<Problem>> {
        link::read(source)
    }

    pub(super) fn built_in() -> Arc<Self> {
        static RULES: OnceLock<Arc<Rules>> = OnceLock::new();
        let read = || Self::read(&file::built_in_source()).expect("the built-in rules are sound");
        RULES.get_or_init(|| Arc::new(read())).clone()
    }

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

    /// The id of the rule that a [`Decision`](super::Decision) numbers.
    pub fn rule_id(&self, index: Option<usize>) -> &str {
        let rule = index.and_then(|index| self.rules.get(index));
        rule.map_or(link::NO_RULE, |rule| &rule.id)
    }

    pub(super) fn weapon(&self, weapon: Weapon) -> &WeaponKind {
        &self.weapons[weapon.index()]
    }
}

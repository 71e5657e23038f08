//! A rule file after validation, with its names turned into indices, ready for brains to use.

use std::sync::Arc;

use super::condition::Condition;
use super::fact::CustomFact;
use super::rule_set::RuleSet;
use crate::brain::vocabulary::Vocabulary;
use crate::brain::weapon::WeaponKind;
use crate::brain::{Action, WEAPON_HABIT, Weapon};

/// The most levels of enemy that a rule file may have.
pub const MAX_LEVELS: usize = 100;
/// The seconds for which a bet, or the first blow of a combo, is shown at least.
pub(in crate::brain) const SHORTEST_WARNING: f64 = 0.4;
/// The rule id that a brain reports while no rule applies.
pub(super) const NO_RULE: &str = "hold";

/// The weapons, levels and rules of one rule file.
#[derive(Debug)]
pub struct Rules {
    pub(in crate::brain) weapons: Vec<WeaponKind>,
    pub(in crate::brain) vocabulary: Arc<Vocabulary>,
    pub(in crate::brain) facts: Vec<CustomFact>,
    pub(in crate::brain) levels: Vec<Level>,
    pub(in crate::brain) learning: Learning,
    pub(in crate::brain) bets: Bets,
    pub(in crate::brain) max_share: Option<f64>,
    pub(in crate::brain) rules: Vec<Rule>,
    pub(in crate::brain) attacks: RuleSet,
    /// The rules that are bets.
    pub(in crate::brain) betting: RuleSet,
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

#[derive(Clone, Copy, Debug)]
pub(in crate::brain) struct Bets {
    pub confidence: f64,
    pub interval: (f64, f64),
}

/// What a rule bets that the player will do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::brain) struct BetOn {
    /// One of the file's habits, or `None` for the weapon.
    pub habit: Option<usize>,
    pub choice: usize,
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
    pub levels: Vec<bool>,
    pub when: Vec<Condition>,
    /// For an action of the game's own, the built-in one that it behaves like.
    pub action: Action,
    pub action_name: String,
    pub data: Option<serde_json::Value>,
    pub weapon_choice: WeaponChoice,
    pub weight: f64,
    pub priority: i32,
    pub cooldown: f64,
    pub duration: f64,
    pub telegraph: Option<f64>,
    pub recovery: Option<f64>,
    pub bet: Option<BetOn>,
    pub then: Option<usize>,
    pub if_right: Option<usize>,
    pub if_wrong: Option<usize>,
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

    /// The rules that it can lead to, each with the key that names it.
    pub fn next_rules(&self) -> impl Iterator<Item = (&'static str, usize)> {
        let all = [
            ("then", self.then),
            ("if_right", self.if_right),
            ("if_wrong", self.if_wrong),
        ];
        all.into_iter().filter_map(|(key, next)| Some((key, next?)))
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

    /// The name of a rule's action, which may be one of the game's own. With no rule, "wait".
    pub fn action_name(&self, index: Option<usize>) -> &str {
        let rule = index.and_then(|index| self.rules.get(index));
        rule.map_or(Action::Wait.name(), |rule| &rule.action_name)
    }

    /// The `data` of a rule, which is a JSON object, if it has any.
    pub fn data(&self, index: Option<usize>) -> Option<&serde_json::Value> {
        self.rules.get(index?)?.data.as_ref()
    }

    /// How many levels of enemy there are.
    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// The name of the habit that a bet is on, and the names of all its choices.
    pub(in crate::brain) fn habit_of(&self, bet: BetOn) -> (&str, &[String]) {
        match bet.habit.map(|index| &self.vocabulary.habits[index]) {
            Some(habit) => (&habit.name, &habit.choices),
            None => (WEAPON_HABIT, &self.vocabulary.weapons),
        }
    }

    pub(in crate::brain) fn weapon(&self, weapon: Weapon) -> &WeaponKind {
        &self.weapons[weapon.index()]
    }
}

//! The types that a rule file is read into. Their doc comments become the descriptions in its JSON
//! Schema.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::MAX_LEVELS;
use crate::Source;
use crate::brain::Action;
use crate::data::{Format, SourceOffset};

/// The rule file that every book starts with.
pub const BUILT_IN_RULES: &str = include_str!("built_in.json");

pub(super) static FORMAT: Format<RuleFile> = Format::versioned("version", 1);

/// The JSON Schema of a rule file.
pub(crate) fn rules_schema() -> serde_json::Value {
    FORMAT.schema()
}

pub(super) fn built_in_source() -> Source {
    Source::from_text("<built in>", BUILT_IN_RULES).expect("the built-in rules are small")
}

/// What a file leaves out is taken from this.
pub(super) fn built_in() -> &'static RuleFile {
    static FILE: OnceLock<RuleFile> = OnceLock::new();
    FILE.get_or_init(|| {
        let file = FORMAT.read(&built_in_source());
        file.expect("the built-in rules are sound")
    })
}

/// How enemies fight. What is left out is as in the built-in rules.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "Cripta enemy rules")]
pub(super) struct RuleFile {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema")]
    _schema: String,
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = 1))]
    _version: Option<u32>,
    /// Other rule files, by their path from this one. Their rules, facts, habits and actions are
    /// added, and they give any other key that this file leaves out. This file wins on the same name.
    #[schemars(length(max = 15), inner(length(min = 1)))]
    pub include: Vec<String>,
    /// A weapon's number is its position, from 0.
    #[schemars(length(min = 1, max = 8))]
    pub weapons: Option<Vec<WeaponEntry>>,
    /// The game's own facts, each with the value that it has when `decide` is not given one.
    pub facts: BTreeMap<String, FactValue>,
    /// What the game observes of the player besides the weapon, each with its choices:
    /// {"dodge": ["toward", "away"]}.
    pub habits: BTreeMap<String, Choices>,
    /// The game's own actions, each with the built-in action that it behaves like: {"parry": "guard"}.
    pub actions: BTreeMap<String, Action>,
    pub bets: Option<BetsEntry>,
    /// No attack rule makes more than this share of one brain's attacks, while it has others.
    #[schemars(range(min = 0.01, max = 1))]
    pub max_share: Option<f64>,
    /// Levels 1, 2, 3 and so on.
    #[schemars(length(min = 1, max = MAX_LEVELS))]
    pub levels: Option<Vec<LevelEntry>>,
    pub learning: Option<LearningEntry>,
    /// One of those that apply is chosen at random, in proportion to its weight.
    #[schemars(length(min = 1, max = 100))]
    pub rules: Option<Vec<RuleEntry>>,
    /// Adds the built-in rules to those above, which replace any of the same id.
    pub keep_built_in: Option<bool>,
    #[serde(rename = "@at")]
    #[schemars(skip)]
    pub at: SourceOffset,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(untagged)]
pub(super) enum FactValue {
    Flag(bool),
    Number(f64),
}

#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Choices(#[schemars(length(min = 2, max = 8))] pub Vec<String>);

/// When the rules that have a `bet` may be chosen.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BetsEntry {
    /// How likely the player's choice must be.
    #[schemars(range(min = 0, max = 0.99))]
    pub confidence: Option<f64>,
    /// The fewest and the most seconds of fighting from one bet to the next, for all the brains that
    /// share a history.
    #[schemars(length(min = 2, max = 2), inner(range(min = 0, max = 1_000_000)))]
    pub interval: Option<Vec<f64>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "weapon")]
pub(super) struct WeaponEntry {
    #[schemars(length(min = 1))]
    pub id: String,
    /// The ids of the weapons that it beats.
    #[serde(default)]
    pub beats: Vec<String>,
    /// In tiles: the nearest that its holder likes to stand, and the furthest that it hits.
    #[schemars(length(min = 2, max = 2), inner(range(min = 0)))]
    pub range: Vec<f64>,
    /// How many tiles up or down it hits; any, if left out.
    #[schemars(range(min = 0))]
    pub height: Option<f64>,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub at: SourceOffset,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct LevelEntry {
    /// The ids of its weapons. Level 1 has the first, level 2 the first two, and the others all.
    #[schemars(length(min = 1))]
    pub weapons: Option<Vec<String>>,
    /// The brain's `max_health`.
    #[schemars(range(min = 1))]
    pub health: Option<f64>,
    /// Seconds before it notices what the player does.
    #[schemars(range(min = 0, max = 5))]
    pub reaction: Option<f64>,
    /// Seconds for which an attack is shown before it lands.
    #[schemars(range(min = 0.4, max = 60))]
    pub telegraph: Option<f64>,
    /// Seconds for which it stands still after a blow.
    #[schemars(range(min = 0, max = 60))]
    pub recovery: Option<f64>,
    /// Seconds from a blow to the next wind-up.
    #[schemars(range(min = 0, max = 3600))]
    pub cooldown: Option<f64>,
    /// Whether it reads the player's habits and counters them.
    pub predicts: Option<bool>,
    #[serde(rename = "@at")]
    #[schemars(skip)]
    pub at: SourceOffset,
}

/// How reports move the weights.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct LearningEntry {
    /// The share by which a typical report moves a weight.
    #[schemars(range(min = 0, max = 1))]
    pub rate: Option<f64>,
    /// The lowest that a weight goes, as a factor of the written one.
    #[schemars(range(min = 0.001, max = 1))]
    pub least: Option<f64>,
    /// The highest that a weight goes, as a factor of the written one.
    #[schemars(range(min = 1, max = 1000))]
    pub most: Option<f64>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "rule")]
pub(super) struct RuleEntry {
    /// What saves, signals and `explain()` call it.
    #[schemars(length(min = 1))]
    pub id: String,
    /// The levels that have it; if left out, all that have its weapon.
    #[schemars(length(min = 1), inner(range(min = 1, max = MAX_LEVELS)))]
    pub levels: Option<Vec<u8>>,
    /// All must hold: "in_range", "not rested", "distance < 3", "predicted == bow",
    /// "dodge == toward", "dodge.confidence > 0.7".
    #[serde(default)]
    #[schemars(length(max = 32))]
    pub when: Vec<String>,
    /// A built-in action, or one from `actions`.
    #[schemars(length(min = 1), extend("examples" = Action::ALL.map(Action::name)))]
    pub action: String,
    /// Anything that your game needs for this rule. The brain only passes it on, as its `data`.
    #[schemars(with = "Option<BTreeMap<String, serde_json::Value>>")]
    pub data: Option<IgnoredAny>,
    /// A weapon's id, "auto" (the counter to a habit, or else what suits the distance), "held",
    /// "shortest" or "longest".
    pub weapon: Option<String>,
    /// How often it is chosen, against others that apply. With 0, only another rule leads to it.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub weight: Option<f64>,
    /// Of the rules that apply, only those of the highest priority can be chosen.
    #[serde(default)]
    #[schemars(range(min = -1000, max = 1000))]
    pub priority: i32,
    /// Seconds from its start until one enemy may use it again.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1_000_000))]
    pub cooldown: f64,
    /// The most seconds that it lasts, unless it is an attack. For a bet, the seconds that it stays
    /// open after its warning, or after its hit.
    #[schemars(range(min = 0.2, max = 3600))]
    pub duration: Option<f64>,
    /// For an attack or a bet, in place of the level's. At least 0.4, except in a follow-up that only
    /// another attack's `then` or a bet's `if_right` leads to.
    #[schemars(range(min = 0.15, max = 60))]
    pub telegraph: Option<f64>,
    /// For an attack, in place of the level's.
    #[schemars(range(min = 0, max = 60))]
    pub recovery: Option<f64>,
    /// The id of the rule that follows with no random choice and no rest, if its conditions hold.
    pub then: Option<String>,
    /// Makes the rule a bet on the player's next choice: "dodge == toward", "weapon == sword".
    pub bet: Option<String>,
    /// The id of the rule that follows a bet that was right, in place of `then`.
    pub if_right: Option<String>,
    /// The id of the rule that follows a bet that was wrong, in place of `then`.
    pub if_wrong: Option<String>,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub at: SourceOffset,
}

impl RuleEntry {
    /// The ids of the rules that it can lead to.
    pub fn next_ids(&self) -> impl Iterator<Item = &String> {
        [&self.then, &self.if_right, &self.if_wrong]
            .into_iter()
            .flatten()
    }
}

//! The top level of a character file. The doc comments become the descriptions in its JSON Schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Ability, GearItem, Names, Status, Trigger};
use crate::data::{Format, SourceOffset};
use crate::progression::catalogue::Better;
use crate::progression::price::{MAX_RANKS, Price};
use crate::progression::rewards::RewardEntry;
use crate::progression::stat_declarations::StatDeclarations;
use crate::progression::tree::BranchRules;
use crate::{CurveSettings, CurveShape, Formula, MAX_AMOUNT, MAX_LEVEL, SkillNode, Upgrade};

const MAX_ENTRIES: usize = 100_000;

pub(in crate::progression) static FORMAT: Format<SheetFile> =
    Format::versioned("version", 1).in_both_languages();

/// A character: its stats, pools, statuses, abilities, items and skills.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "Cripta character")]
pub(in crate::progression) struct SheetFile {
    /// Where an editor finds this schema.
    #[serde(rename = "$schema")]
    _schema: String,
    /// The version of this format.
    #[serde(rename = "version")]
    #[schemars(range(min = 1, max = 1))]
    _version: Option<u32>,
    /// The id of this file's skill tree. If several files have nodes, each needs its own.
    pub id: String,
    /// Other files, which are read first. This file replaces what they give under the same name.
    #[serde(rename = "include")]
    #[schemars(inner(length(min = 1)))]
    _include: Vec<String>,
    /// How much XP each level needs.
    pub curve: Option<CurveFile>,
    /// The skill points that each level gives.
    #[schemars(range(min = 0, max = MAX_AMOUNT))]
    pub points_per_level: Option<i64>,
    /// The stats, each with its base or formula, and its limits.
    pub stats: StatDeclarations,
    /// Amounts that are spent and refilled, such as health, each with its maximum.
    pub pools: BTreeMap<String, PoolFile>,
    /// How a hit becomes damage.
    pub damage: Option<DamageRules>,
    /// Tags that the character always has.
    pub tags: Names,
    /// The ids and tags of the statuses and hits that never affect it.
    pub immune_to: Names,
    /// Tags that come from scripts or from other characters' files.
    pub game_tags: Names,
    /// Events that scripts raise.
    pub game_events: Names,
    /// Tags and statuses that block every ability.
    pub abilities_blocked_by: Names,
    /// Triggers that the character always has.
    pub triggers: Vec<Trigger>,
    /// The statuses.
    #[schemars(length(max = MAX_ENTRIES))]
    pub statuses: Vec<Status>,
    /// The abilities.
    #[schemars(length(max = MAX_ENTRIES))]
    pub abilities: Vec<Ability>,
    /// How many items each slot holds. Without this key, every slot holds one.
    pub slots: BTreeMap<String, Capacity>,
    /// The items.
    #[schemars(length(max = MAX_ENTRIES))]
    pub items: Vec<GearItem>,
    /// The rules of some branches of its skill tree, by name.
    pub branches: BTreeMap<String, BranchRules>,
    /// The nodes of a skill tree.
    #[schemars(length(max = crate::progression::tree::MAX_NODES))]
    pub nodes: Vec<SkillNode>,
    /// What levels give.
    pub levels: Vec<RewardEntry>,
    /// The permanent upgrades.
    pub upgrades: Vec<Upgrade>,
    /// Which way each record improves. One that is not listed improves upwards.
    pub records: BTreeMap<String, Better>,
    /// For saves that record no prices: what upgrades cost before a patch changed them.
    pub old_costs: BTreeMap<String, Price>,
    /// Formulas that the build solver makes as high as it can.
    pub goals: BTreeMap<String, Formula>,
    #[serde(rename = "@at")]
    #[schemars(skip)]
    pub at: SourceOffset,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(in crate::progression) struct Capacity(#[schemars(range(min = 1, max = MAX_RANKS))] pub u32);

/// An XP curve: a shape with its numbers, or a table.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(in crate::progression) struct CurveFile {
    /// How the cost of a level grows. The default is quadratic.
    shape: Option<Shape>,
    /// The XP from level 1 to level 2. The default is 100.
    base: Option<f64>,
    /// The growth of an exponential curve. The default is 1.15.
    factor: Option<f64>,
    /// The last level. The default is 60.
    #[schemars(range(min = 1, max = MAX_LEVEL))]
    max_level: Option<i64>,
    /// The total XP at levels 1, 2 and so on, in place of a shape. It starts with 0.
    #[schemars(length(min = 1, max = MAX_LEVEL))]
    table: Option<Vec<i64>>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Shape {
    Linear,
    Quadratic,
    Exponential,
}

impl CurveFile {
    pub fn settings(self) -> Result<CurveSettings, String> {
        let default = CurveSettings::default();
        let has_numbers = self.shape.is_some() || self.base.or(self.factor).is_some();
        let shape = match (self.shape, &self.table) {
            (_, Some(_)) if has_numbers => return Err("give a shape or a table, not both".into()),
            (_, Some(_)) => CurveShape::Table,
            (Some(Shape::Exponential), _) => CurveShape::Exponential,
            _ if self.factor.is_some() => {
                return Err("factor needs \"shape\": \"exponential\"".into());
            }
            (Some(Shape::Linear), _) => CurveShape::Linear,
            _ => CurveShape::Quadratic,
        };
        let length = self.table.as_ref().map(|it| it.len() as i64);
        Ok(CurveSettings {
            shape,
            base: self.base.unwrap_or(default.base),
            factor: self.factor.unwrap_or(default.factor),
            max_level: self.max_level.or(length).unwrap_or(default.max_level),
            table: self.table.unwrap_or_default(),
        })
    }
}

/// A maximum, or an object that says more.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
pub(in crate::progression) enum PoolFile {
    Short(Formula),
    Full(PoolRules),
}

/// A pool.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PoolRules {
    /// Its maximum: a number, or a formula of stats and `level`.
    pub max: Formula,
    /// What a new character has. The default is the maximum.
    #[serde(default)]
    pub start: Option<Formula>,
    /// What it gains in each second. It may be negative, except for health.
    #[serde(default)]
    pub regen: Option<Formula>,
    /// What stays the same when its maximum changes.
    #[serde(default)]
    pub keep: Keep,
    /// Its former names, so that saves survive a rename.
    #[serde(default)]
    pub former_ids: Names,
    /// The maximum of a new character.
    #[serde(skip)]
    pub first_max: f64,
}

impl From<PoolFile> for PoolRules {
    fn from(file: PoolFile) -> Self {
        match file {
            PoolFile::Full(rules) => rules,
            PoolFile::Short(max) => Self {
                max,
                start: None,
                regen: None,
                keep: Keep::default(),
                former_ids: Names::default(),
                first_max: 0.0,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Keep {
    /// The amount, unless it no longer fits.
    #[default]
    Amount,
    /// What is missing from the maximum.
    Missing,
    /// The amount divided by the maximum.
    Fraction,
}

/// How a hit becomes damage.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DamageRules {
    /// The health pool. The default is "health".
    pub pool: Option<String>,
    /// Pools that are emptied before the health pool, such as a shield.
    pub absorbed_by: Names,
    /// The probability that this character dodges a direct hit.
    pub dodge_chance: Option<Formula>,
    /// The probability that its own direct hit is critical.
    pub critical_chance: Option<Formula>,
    /// What multiplies its critical hits. The default is 2.
    pub critical_multiplier: Option<Formula>,
    /// The damage that it takes from a hit of `event.value`.
    pub formula: Option<Formula>,
    #[serde(rename = "@at")]
    #[schemars(skip)]
    pub(super) at: SourceOffset,
}

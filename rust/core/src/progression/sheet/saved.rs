//! The dictionary that a character is saved as. It holds ids and times left, never a value that
//! the data gives, so it also describes a character while its data is being replaced.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::clock::{MAX_SECONDS, seconds};
use super::combat::Link;
use super::data::Keep;
use super::growth::Bonus;
use super::{Sheet, SheetId, SkillTree};
use crate::data::Format;
use crate::progression::price::{MAX_RANKS, one};

const VERSION: u32 = 1;
pub(super) static FORMAT: Format<Saved> = Format::versioned("format", VERSION).in_both_languages();

// `format` is required, and unknown keys are refused: the wrong dictionary would otherwise pass as
// a new character, and wipe this one.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Saved {
    #[serde(rename = "format")]
    _version: u32,
    #[serde(default)]
    pub progression: BTreeMap<String, Value>,
    #[serde(default)]
    pub stats: BTreeMap<String, Value>,
    #[serde(default)]
    pub trees: Vec<BTreeMap<String, Value>>,
    #[serde(default)]
    pub upgrades: BTreeMap<String, Count>,
    #[serde(default)]
    pub bonuses: BTreeMap<String, Bonus>,
    #[serde(default)]
    pub state: State,
    /// Text, because Godot's JSON would round a large number.
    #[serde(default)]
    pub seed: Option<String>,
    #[serde(default)]
    #[schemars(range(max = crate::MAX_AMOUNT))]
    pub rolls: u64,
    #[serde(default)]
    #[schemars(range(min = -1, max = 1))]
    pub tick_fraction: f64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Count(#[schemars(range(max = MAX_RANKS))] pub u32);

#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Seconds(#[schemars(range(min = 0, max = MAX_SECONDS))] pub f64);

/// All that refers to the data's pools, items, statuses and abilities.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct State {
    pub pools: BTreeMap<String, SavedPool>,
    pub gear: Vec<String>,
    pub statuses: Vec<SavedStatus>,
    pub cooldowns: BTreeMap<String, SavedCooldown>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cast: Option<SavedCast>,
    pub tags: BTreeSet<String>,
}

/// Only what the pool keeps when its maximum changes.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedPool {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0))]
    pub amount: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0))]
    pub missing: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0))]
    pub debt: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 1))]
    pub fraction: Option<f64>,
}

/// Another character, or this one if it has no name.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedLink {
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<String>,
    #[serde(skip)]
    id: Option<SheetId>,
}

impl From<&Link> for SavedLink {
    fn from(link: &Link) -> Self {
        match link {
            Link::Itself => Self::default(),
            Link::Other(id, name) => Self {
                sheet: Some(name.to_string()),
                id: *id,
            },
        }
    }
}

impl SavedLink {
    pub fn to_link(&self) -> Link {
        self.sheet
            .as_deref()
            .map_or(Link::Itself, |name| Link::Other(self.id, name.into()))
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedStatus {
    pub id: String,
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = MAX_RANKS))]
    pub stacks: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<Seconds>,
    #[serde(default)]
    pub length: Seconds,
    #[serde(default)]
    pub has_own_length: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_period: Option<Seconds>,
    #[serde(default)]
    pub source: SavedLink,
    #[serde(default)]
    pub source_values: BTreeMap<String, f64>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCooldown {
    #[schemars(range(min = 1, max = MAX_RANKS))]
    pub spent: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_from_script: bool,
    pub left: Seconds,
    pub length: Seconds,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCast {
    pub ability: String,
    pub is_recovering: bool,
    pub left: Seconds,
    pub length: Seconds,
    pub targets: Vec<SavedLink>,
}

impl Sheet {
    /// Everything about the character that is not in its data.
    pub fn save(&self) -> Value {
        let effect = |it: &crate::Effect| json!({"stat": it.stat, "mode": it.mode.english_word(), "value": it.value});
        let bonuses = self
            .bonuses
            .iter()
            .map(|(id, it)| (id, Value::from_iter(it.0.iter().map(effect))));
        let bought = self.trees.iter().filter(|it| it.build().next().is_some());
        let mut saved = json!({
            "format": VERSION,
            "progression": self.progression.save(),
            "stats": self.stats.save(),
            "trees": Value::from_iter(bought.map(SkillTree::save)),
            "upgrades": self.saved_upgrades(),
            "bonuses": BTreeMap::from_iter(bonuses),
            "state": self.state(),
        });
        let waiting = self.waiting_save.as_ref();
        if let Some(waiting) = waiting {
            saved["state"] = waiting["state"].clone();
            if self
                .trees
                .iter()
                .all(|it| it.definition().nodes().is_empty())
            {
                saved["trees"] = waiting["trees"].clone();
            }
            for (key, base) in waiting["stats"].as_object().into_iter().flatten() {
                if saved["stats"].get(key).is_none() {
                    saved["stats"][key] = base.clone();
                }
            }
        }
        if self.data.uses_chance
            || self.rolls > 0
            || waiting.is_some_and(|it| it.get("seed").is_some())
        {
            saved["seed"] = self.seed.to_string().into();
            saved["rolls"] = self.rolls.into();
        }
        // Rounded, so that two ways to the same moment give the same save.
        let fraction = (self.clock.carry * 1000.0).round() / 1000.0;
        if fraction != 0.0 {
            saved["tick_fraction"] = fraction.into();
        }
        saved
    }

    pub(super) fn state(&self) -> State {
        let (data, now) = (&self.data, self.clock.now);
        let until = |time| Seconds(seconds(time - now));
        let pools = data
            .pools
            .iter()
            .zip(&self.pools)
            .map(|((name, rules), pool)| {
                let (amount, mut saved) = (pool.amount_at(now), SavedPool::default());
                match rules.keep {
                    _ if pool.is_dead() => saved.amount = Some(0.0),
                    Keep::Amount => saved.amount = Some(amount),
                    Keep::Missing => saved.missing = Some(pool.max - amount),
                    Keep::Fraction if pool.max > 0.0 => {
                        saved.fraction = Some(pool.fraction_at(now))
                    }
                    Keep::Fraction => saved.fraction = Some(pool.last_fraction),
                }
                saved.debt = Some(pool.debt).filter(|&it| it > 0.0);
                (name.clone(), saved)
            });
        let statuses = self.statuses.iter().map(|it| {
            let status = &data.statuses[it.status];
            let values = status.source_names.iter().zip(&*it.source_values);
            SavedStatus {
                id: status.id.clone(),
                stacks: it.stacks,
                left: it.ends_at.map(until),
                length: Seconds(seconds(it.length)),
                has_own_length: it.has_own_length,
                next_period: it.next_period.map(until),
                source: (&it.source).into(),
                source_values: values
                    .filter_map(|(name, it)| Some((name.to_string(), (*it)?)))
                    .collect(),
            }
        });
        let cooldowns = self.cooldowns.iter().map(|(id, it)| {
            let [left, length] = [it.left_at(now), it.length].map(|it| Seconds(seconds(it)));
            (
                id.clone(),
                SavedCooldown {
                    spent: it.spent,
                    is_from_script: it.is_from_script,
                    left,
                    length,
                },
            )
        });
        State {
            pools: pools.collect(),
            gear: self
                .gear
                .iter()
                .map(|&it| data.items[it].id.clone())
                .collect(),
            statuses: statuses.collect(),
            cooldowns: cooldowns.collect(),
            cast: self.casting.as_ref().map(|it| SavedCast {
                ability: data.abilities[it.ability].id.clone(),
                is_recovering: it.is_recovering,
                left: until(it.ends_at),
                length: Seconds(seconds(it.length)),
                targets: it.targets.iter().map(SavedLink::from).collect(),
            }),
            tags: self.tags.clone(),
        }
    }
}

//! What a book saves. Weights go by id and as factors, so that they outlive changes to the file.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::restraint::Restraint;
use super::scale::Scale;
use super::{Learned, RuleBook};
use crate::brain::LEVELS;
use crate::data::Format;
use crate::{Problem, Source};

const VERSION: u32 = 1;
static FORMAT: Format<Saved> = Format::versioned("format", VERSION);

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Saved {
    format: u32,
    #[schemars(length(max = 3))]
    levels: Vec<SavedLevel>,
}

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct SavedLevel {
    favour: BTreeMap<String, Favour>,
    #[schemars(range(min = 0))]
    scale: f64,
    restraint: Restraint,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
struct Favour(#[schemars(range(min = 0.001, max = 1000))] f64);

impl RuleBook {
    /// What has been learned; not the rules themselves, nor the settings.
    pub fn save(&self) -> serde_json::Value {
        serde_json::json!(self.snapshot())
    }

    /// Replaces what has been learned. `Ok` lists the saved rules that the book no longer has.
    pub fn restore(&mut self, saved: &Source) -> Result<Vec<Problem>, Vec<Problem>> {
        Ok(self.adopt(FORMAT.read(saved)?))
    }

    pub(super) fn snapshot(&self) -> Saved {
        let levels = self.learned.iter().enumerate().map(|(tier, learned)| {
            let favour = self.rules.rules.iter().zip(&learned.favour);
            let drawn = favour.filter(|(rule, _)| rule.weight_at(tier) > 0.0);
            SavedLevel {
                favour: (drawn.map(|(rule, &favour)| (rule.id.clone(), Favour(favour)))).collect(),
                scale: learned.scale.typical(),
                restraint: learned.restraint,
            }
        });
        Saved {
            format: VERSION,
            levels: levels.collect(),
        }
    }

    pub(super) fn adopt(&mut self, saved: Saved) -> Vec<Problem> {
        self.forget();
        let (rules, mut dropped) = (&self.rules, Vec::new());
        for (tier, level) in (0..LEVELS).zip(saved.levels) {
            let mut learned = Learned {
                scale: Scale::starting_at(level.scale),
                restraint: level.restraint,
                ..Learned::fresh(rules)
            };
            for (id, Favour(favour)) in level.favour {
                let mut all = rules.rules.iter();
                match all.position(|rule| rule.id == id && rule.weight_at(tier) > 0.0) {
                    Some(index) => learned.favour[index] = favour,
                    None => dropped.push(Problem::new(format!(
                        "level {} has no rule \"{id}\"; its learned weight was dropped",
                        tier + 1
                    ))),
                }
            }
            learned.balance(rules, tier);
            self.learned[tier] = learned;
        }
        dropped
    }
}

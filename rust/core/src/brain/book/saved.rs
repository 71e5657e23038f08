//! Saves and loads what a rule book has learned. Weights are saved by rule id and as factors, so
//! that they still work after the rule file is changed.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::restraint::Restraint;
use super::scale::DamageScale;
use super::{Learned, RuleBook};
use crate::brain::MAX_LEVELS;
use crate::data::Format;
use crate::{Problem, Source};

const VERSION: u32 = 1;
static FORMAT: Format<Saved> = Format::versioned("format", VERSION);

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Saved {
    format: u32,
    #[schemars(length(max = MAX_LEVELS))]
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

    /// Replaces what has been learned. `Ok` lists the saved rules and levels that the book no longer has.
    pub fn restore(&mut self, saved: &Source) -> Result<Vec<Problem>, Vec<Problem>> {
        Ok(self.apply_saved(FORMAT.read(saved)?))
    }

    pub(super) fn snapshot(&self) -> Saved {
        let levels = self
            .learned
            .iter()
            .enumerate()
            .map(|(level_index, learned)| {
                let favour = self.rules.rules.iter().zip(&learned.favour);
                let usable = favour.filter(|(rule, _)| rule.weight_at(level_index) > 0.0);
                SavedLevel {
                    favour: (usable.map(|(rule, &favour)| (rule.id.clone(), Favour(favour))))
                        .collect(),
                    scale: learned.scale.typical(),
                    restraint: learned.restraint,
                }
            });
        Saved {
            format: VERSION,
            levels: levels.collect(),
        }
    }

    pub(super) fn apply_saved(&mut self, saved: Saved) -> Vec<Problem> {
        self.forget();
        let (rules, mut dropped) = (&self.rules, Vec::new());
        for (level_index, level) in saved.levels.into_iter().enumerate() {
            if level_index >= rules.level_count() {
                dropped.push(Problem::new(format!(
                    "the rules have no level {}; what it had learned was dropped",
                    level_index + 1
                )));
                continue;
            }
            let mut learned = Learned {
                scale: DamageScale::starting_at(level.scale),
                restraint: level.restraint,
                ..Learned::fresh(rules)
            };
            for (id, Favour(favour)) in level.favour {
                let mut all = rules.rules.iter();
                match all.position(|rule| rule.id == id && rule.weight_at(level_index) > 0.0) {
                    Some(index) => learned.favour[index] = favour,
                    None => dropped.push(Problem::new(format!(
                        "level {} has no rule \"{id}\"; its learned weight was dropped",
                        level_index + 1
                    ))),
                }
            }
            learned.balance(rules, level_index);
            self.learned[level_index] = learned;
        }
        dropped
    }
}

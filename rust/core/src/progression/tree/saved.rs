//! Saves and loads the ranks that a character has bought in a skill tree.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::receipt::Receipt;
use super::settle::{OldPayments, Settlement};
use super::{Character, SkillTree, origin};
use crate::Problem;
use crate::data::{Format, Source};
use crate::progression::{Event, Points, Progression};

/// Format 1 lacks `precios`.
const VERSION: u32 = 2;
static FORMAT: Format<Saved> = Format::versioned("formato", VERSION);

// Unknown keys are refused: another object's dictionary would otherwise pass as an empty build.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Saved {
    #[serde(rename = "formato")]
    _version: u32,
    #[serde(rename = "arbol")]
    pub tree: String,
    #[serde(rename = "rangos")]
    pub receipts: BTreeMap<String, Receipt>,
}

/// What loading a save did.
#[derive(Clone, Debug, PartialEq)]
pub struct Restored {
    /// What to announce.
    pub events: Vec<Event>,
    /// The saved ranks that the tree no longer allows, and were refunded.
    pub refunds: Vec<Problem>,
}

impl SkillTree {
    /// The ranks, and what was paid for each.
    pub fn save(&self) -> serde_json::Value {
        let receipts: BTreeMap<_, _> = self
            .owned()
            .map(|(node, receipt)| (&*node.id, receipt))
            .collect();
        json!({"formato": VERSION, "arbol": self.definition.id, "rangos": receipts})
    }

    /// Replaces the ranks. Restore the progression first. `others` are its other trees, to tell
    /// their saves from one of this tree under a former id.
    pub fn restore(
        &mut self,
        saved: &Source,
        character: &mut Character,
        others: &[&Self],
    ) -> Result<Restored, Vec<Problem>> {
        let saved = FORMAT.read(saved)?;
        if !saved.receipts.is_empty() {
            self.check_ownership(&saved, others, character.progression)?;
        }
        // Every node is listed, so that its points are returned even if the tree's own save was
        // lost.
        let origins = self.definition.nodes.iter().map(|node| self.origin(node));
        let old_payments: OldPayments = origins.map(|origin| (origin, Points::default())).collect();
        let definition = self.definition.clone();
        let settlement = Settlement::new(definition, saved, old_payments, character);
        settlement.check_funds(&character.progression.ledger)?;
        self.load_count = character.progression.load_count;
        Ok(settlement.commit(self, character))
    }

    fn check_ownership(
        &self,
        saved: &Saved,
        others: &[&Self],
        progression: &Progression,
    ) -> Result<(), Problem> {
        if self.definition.source.is_none() {
            return Err(Problem::new(
                "no tree file is loaded; call cargar before de_dict",
            ));
        }
        let (theirs, own) = (&saved.tree, &self.definition.id);
        for other in others.iter().filter(|it| it.definition.id == *theirs) {
            if theirs != own {
                let message =
                    format!("these are the ranks of the tree \"{theirs}\", not of \"{own}\"");
                return Err(Problem::new(message));
            }
            if !other.awaits_save(progression)
                && let Some(id) = saved.receipts.keys().find(|id| other.rank(id) > 0)
            {
                let origin = origin(theirs, id);
                let message = format!("these are the ranks of another tree, which holds {origin}");
                return Err(Problem::new(message));
            }
        }
        Ok(())
    }

    /// Whether the progression has loaded a save, and this tree has not loaded its part yet.
    pub(super) fn awaits_save(&self, progression: &Progression) -> bool {
        self.load_count != progression.load_count
    }

    pub(super) fn as_saved(&self) -> Saved {
        let receipts = self
            .owned()
            .map(|(node, receipt)| (node.id.to_string(), receipt.clone()));
        Saved {
            tree: self.definition.id.clone(),
            receipts: receipts.collect(),
            ..Saved::default()
        }
    }
}

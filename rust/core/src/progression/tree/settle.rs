//! Loading a save and patching the file are one operation: fit old receipts to today's tree, and
//! refund those that no longer fit.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

use super::grounding::{Guide, Holding};
use super::node::composed;
use super::purchase::close;
use super::{Character, Receipt, SkillTree, TreeDefinition, origin};
use crate::Problem;
use crate::data::{Format, Source};
use crate::progression::ledger::Ledger;
use crate::progression::{Event, Points, Progression};

const VERSION: u32 = 1;
static FORMAT: Format<Saved> = Format::versioned("formato", VERSION);

// Unknown keys are refused: another object's dictionary would otherwise pass as an empty build.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Saved {
    #[serde(rename = "formato")]
    _version: u32,
    #[serde(rename = "arbol")]
    tree: String,
    #[serde(rename = "rangos")]
    receipts: BTreeMap<String, Receipt>,
}

/// What loading a save did.
#[derive(Clone, Debug, PartialEq)]
pub struct Restored {
    /// What to announce.
    pub events: Vec<Event>,
    /// The saved ranks that the tree no longer allows, and were refunded.
    pub refunds: Vec<Problem>,
}

/// The ranks above `kept` that a node loses.
struct Loss {
    id: String,
    kept: u32,
    payments: Vec<Points>,
    cause: String,
}

/// Receipts by origin: everything that the old state may have left in the ledger, stats and unlocks.
type Traces = BTreeMap<String, Points>;

struct Settlement {
    tree: SkillTree,
    traces: Traces,
    losses: Vec<Loss>,
}

/// Of two bought nodes that now exclude each other, keeps the one that is placed first.
struct FirstRival<'t> {
    tree: &'t TreeDefinition,
    placed: Vec<bool>,
}

impl Guide for FirstRival<'_> {
    fn admit(&mut self, node: usize) -> bool {
        self.placed[node] = !self.tree.links[node]
            .excludes
            .iter()
            .any(|&rival| self.placed[rival]);
        self.placed[node]
    }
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

    /// Adopts `definition`, refunding the ranks that it does not allow.
    pub fn patch(
        &mut self,
        definition: Arc<TreeDefinition>,
        character: &mut Character,
    ) -> Vec<Event> {
        let settlement = Settlement::new(
            definition,
            self.as_saved(),
            Traces::new(),
            character.progression,
        );
        settlement.commit(self, character).events
    }

    /// Refunds the ranks that have lost an unlock from outside this tree, if there are any.
    pub fn recheck(&mut self, character: &mut Character) -> Vec<Event> {
        let definition = self.definition.clone();
        let settlement = Settlement::new(
            definition,
            self.as_saved(),
            Traces::new(),
            character.progression,
        );
        if settlement.losses.is_empty() {
            return Vec::new();
        }
        settlement.commit(self, character).events
    }

    /// Replaces the ranks. Restore the progression first. `other_trees` holds the ids of the
    /// character's other trees, to tell their saves from one of this tree under a former id.
    pub fn restore(
        &mut self,
        saved: &Source,
        character: &mut Character,
        other_trees: &[String],
    ) -> Result<Restored, Vec<Problem>> {
        let saved = FORMAT.read(saved)?;
        if self.definition.source.is_none() && !saved.receipts.is_empty() {
            return Err(Problem::new("no tree file is loaded; call cargar before de_dict").into());
        }
        if saved.tree != self.definition.id
            && !saved.receipts.is_empty()
            && other_trees.contains(&saved.tree)
        {
            let (theirs, own) = (&saved.tree, &self.definition.id);
            let message = format!("these are the ranks of the tree \"{theirs}\", not of \"{own}\"");
            return Err(Problem::new(message).into());
        }
        // Every node is a trace, so that points come back even if the tree's own save was lost.
        let origins = self.definition.nodes.iter().map(|node| self.origin(node));
        let traces = origins.map(|origin| (origin, Points::default())).collect();
        let settlement = Settlement::new(
            self.definition.clone(),
            saved,
            traces,
            character.progression,
        );
        settlement.check_funds(&character.progression.ledger)?;
        Ok(settlement.commit(self, character))
    }

    fn as_saved(&self) -> Saved {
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

impl Settlement {
    fn new(
        definition: Arc<TreeDefinition>,
        saved: Saved,
        traces: Traces,
        progression: &Progression,
    ) -> Self {
        let tree = SkillTree {
            receipts: vec![Receipt::default(); definition.nodes.len()],
            branch_spent: vec![0; definition.branches.len()],
            definition,
        };
        let mut settlement = Self {
            tree,
            traces,
            losses: Vec::new(),
        };
        for (id, receipt) in saved.receipts {
            settlement
                .traces
                .insert(origin(&saved.tree, &id), receipt.paid());
            settlement.place(id, receipt);
        }
        settlement.trim(progression.level());
        settlement.drop_unreachable(progression);
        settlement
    }

    fn place(&mut self, id: String, receipt: Receipt) {
        let definition = &self.tree.definition;
        let renamed = || definition.former_index.get(&*composed(&id)).copied();
        match definition.position(&id).or_else(renamed) {
            Some(node) => {
                let merged = &mut self.tree.receipts[node];
                merged.payments.extend(receipt.payments);
                merged.level = merged.level.max(receipt.level);
            }
            None => self.losses.push(Loss {
                id,
                kept: 0,
                payments: receipt.payments,
                cause: "it is no longer in the tree".into(),
            }),
        }
    }

    fn lose(&mut self, node: usize, kept: u32, cause: String) {
        let payments = self.tree.receipts[node].payments.split_off(kept as usize);
        let id = self.tree.definition.nodes[node].id.to_string();
        if kept == 0 {
            self.tree.receipts[node] = Receipt::default();
        }
        self.losses.push(Loss {
            id,
            kept,
            payments,
            cause,
        });
    }

    fn trim(&mut self, level: i64) {
        for (index, node) in self.tree.definition.clone().nodes.iter().enumerate() {
            let (receipt, min_level) = (&mut self.tree.receipts[index], i64::from(node.min_level));
            if receipt.rank() == 0 {
                continue;
            }
            if min_level > level.max(receipt.level) {
                self.lose(index, 0, format!("it now needs level {min_level}"));
                continue;
            }
            receipt.level = receipt.level.max(min_level);
            if receipt.rank() > node.ranks {
                self.lose(
                    index,
                    node.ranks,
                    format!("its highest rank is now {}", node.ranks),
                );
            }
        }
    }

    fn drop_unreachable(&mut self, progression: &Progression) {
        let definition = self.tree.definition.clone();
        let holding = Holding::of(&self.tree.receipts);
        let is_own = |source: &str| self.traces.contains_key(source);
        let placed = vec![false; definition.nodes.len()];
        let mut guide = FirstRival {
            tree: &definition,
            placed,
        };
        for node in definition.ground(
            &holding,
            |id| progression.unlocks.survives(id, is_own),
            &mut guide,
        ) {
            let spent = &mut self.tree.branch_spent[definition.links[node].branch];
            *spent = spent.saturating_add(holding.spent[node]);
        }
        let fallen = (0..definition.nodes.len())
            .filter(|&node| holding.ranks[node] > 0 && !guide.placed[node]);
        let (fallen, first) = (fallen.collect::<Vec<_>>(), self.losses.len());
        for &node in &fallen {
            self.lose(node, 0, "it has lost a requirement".into());
        }
        for (loss, node) in self.losses[first..].iter_mut().zip(fallen) {
            if let Err(refusal) = self.tree.check_requirements(node, progression) {
                loss.cause = refusal.to_string();
            }
        }
    }

    fn check_funds(&self, ledger: &Ledger) -> Result<(), Problem> {
        let mut funds = ledger.available.clone();
        for (origin, receipt) in &self.traces {
            funds.add(&ledger.held(origin, receipt));
        }
        let cost = Points::sum(
            self.tree
                .receipts
                .iter()
                .flat_map(|receipt| &receipt.payments),
        );
        if funds.covers(&cost) {
            return Ok(());
        }
        Err(Problem::new(format!(
            "the saved ranks cost {} points, which this Progresion (with {}) cannot pay; \
             call its de_dict first, with the same save",
            cost.total(),
            funds.total()
        )))
    }

    fn commit(self, target: &mut SkillTree, character: &mut Character) -> Restored {
        let Self {
            tree,
            traces,
            losses,
        } = self;
        let Character { progression, stats } = character;
        let before = progression.points().clone();
        for (origin, receipt) in &traces {
            progression.ledger.release(origin, receipt);
        }
        let is_trace = |origin: &str| traces.contains_key(origin);
        stats.remove_origins(is_trace);
        stats.declare_all(&tree.definition.stats);
        let mut grants = Vec::new();
        for (node, receipt) in tree.owned() {
            let origin = tree.origin(node);
            progression
                .ledger
                .pay(&origin, &Points::default(), &receipt.paid());
            stats.apply_ranked(&origin, &node.effects, receipt.rank());
            grants.extend(node.granted_unlock().map(|unlock| (unlock, origin)));
        }
        let mut events: Vec<_> = losses.iter().flat_map(Loss::events).collect();
        events.extend(progression.unlocks.replace(is_trace, grants));
        *target = tree;
        Restored {
            events: close(events, &before, progression),
            refunds: losses.iter().filter_map(Loss::report).collect(),
        }
    }
}

impl Loss {
    fn events(&self) -> impl Iterator<Item = Event> {
        let ranks = self.kept..self.kept + self.payments.len() as u32;
        ranks
            .rev()
            .map(|rank| Event::Refunded(self.id.clone(), rank))
    }

    fn report(&self) -> Option<Problem> {
        let Self {
            id,
            payments,
            cause,
            ..
        } = self;
        let (ranks, points) = (payments.len(), Points::sum(payments).total());
        let message =
            format!("node \"{id}\": {ranks} rank(s) refunded for {points} point(s): {cause}");
        (ranks > 0).then(|| Problem::new(message))
    }
}

//! Makes the bought ranks agree with the current tree file, and refunds those that it no longer
//! allows. This runs after a save is loaded and after the file changes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::purchase::with_closing_events;
use super::purchase_order::PurchaseOrder;
use super::reachability::{RankSet, SearchPolicy};
use super::saved::Saved;
use super::{Character, Receipt, Restored, SkillTree, TreeDefinition, origin};
use crate::Problem;
use crate::progression::ledger::Ledger;
use crate::progression::stat_declarations::StatDeclarations;
use crate::progression::{Event, Points, Progression};

/// The ranks above `kept` that a node loses.
pub(super) struct Loss {
    pub id: String,
    kept: u32,
    payments: Vec<Points>,
    cause: String,
}

/// What was paid for each origin before the change. Anything that these origins left in the ledger,
/// the stats and the unlocks is replaced.
pub(super) type OldPayments = BTreeMap<String, Points>;

pub(super) struct Settlement {
    pub tree: SkillTree,
    old_payments: OldPayments,
    pub losses: Vec<Loss>,
}

/// Of two bought nodes that now exclude each other, keeps the one that is placed first.
struct KeepFirstOfExclusive<'t> {
    tree: &'t TreeDefinition,
    placed: Vec<bool>,
}

impl SearchPolicy for KeepFirstOfExclusive<'_> {
    fn admit(&mut self, node: usize) -> bool {
        self.placed[node] = !self.tree.links[node]
            .excludes
            .iter()
            .any(|&rival| self.placed[rival]);
        self.placed[node]
    }
}

impl Settlement {
    pub fn new(
        definition: Arc<TreeDefinition>,
        saved: Saved,
        old_payments: OldPayments,
        progression: &Progression,
    ) -> Self {
        let tree = SkillTree {
            receipts: vec![Receipt::default(); definition.nodes.len()],
            branch_spent: vec![0; definition.branches.len()],
            branch_gate_points: vec![0; definition.branches.len()],
            definition,
            ..SkillTree::default()
        };
        let mut settlement = Self {
            tree,
            old_payments,
            losses: Vec::new(),
        };
        for (id, receipt) in saved.receipts {
            settlement
                .old_payments
                .insert(origin(&saved.tree, &id), receipt.paid());
            settlement.place(id, receipt);
        }
        settlement.trim(progression.level());
        settlement.keep_reachable(progression);
        settlement
    }

    fn place(&mut self, id: String, receipt: Receipt) {
        let definition = &self.tree.definition;
        match definition.position(&id).or_else(|| definition.renamed(&id)) {
            Some(node) => self.tree.receipts[node].append(receipt),
            None => self.losses.push(Loss {
                id,
                kept: 0,
                payments: receipt.payments,
                cause: "it is no longer in the tree".into(),
            }),
        }
    }

    fn lose(&mut self, node: usize, kept: u32, cause: String) {
        let payments = self.tree.receipts[node].cut(kept);
        let id = self.tree.definition.nodes[node].id.to_string();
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
            receipt.note_prices(&node.price);
            if receipt.rank() > node.ranks {
                self.lose(
                    index,
                    node.ranks,
                    format!("its highest rank is now {}", node.ranks),
                );
            }
        }
    }

    /// Keeps the nodes that are still reachable. If a node has become cheaper, the difference is
    /// refunded.
    fn keep_reachable(&mut self, progression: &Progression) {
        let definition = self.tree.definition.clone();
        let rank_set = RankSet::of(&self.tree.receipts);
        let is_own = |source: &str| self.old_payments.contains_key(source);
        let placed = vec![false; definition.nodes.len()];
        let mut policy = KeepFirstOfExclusive {
            tree: &definition,
            placed,
        };
        let has_unlock = |id: &str| progression.unlocks.survives(id, is_own);
        let order = definition.reachable_in_order(&rank_set, has_unlock, &mut policy);
        for &node in &order {
            let receipt = &mut self.tree.receipts[node];
            receipt.lower_payments(&definition.nodes[node].price);
            let spent = receipt.paid().total();
            self.tree.add_to_branch(node, spent, rank_set.spent[node]);
        }
        self.tree.order = PurchaseOrder::new(&definition, &order);
        self.tree.refunded_on_load.xp = progression.xp();
        let fallen = (0..definition.nodes.len())
            .filter(|&node| rank_set.ranks[node] > 0 && !policy.placed[node]);
        let (fallen, first) = (fallen.collect::<Vec<_>>(), self.losses.len());
        for &node in &fallen {
            let (id, receipt) = (&definition.nodes[node].id, self.tree.receipts[node].clone());
            self.tree
                .refunded_on_load
                .receipts
                .push((id.to_string(), receipt));
            self.lose(node, 0, "it has lost a requirement".into());
        }
        for (loss, node) in self.losses[first..].iter_mut().zip(fallen) {
            if let Err(refusal) = self.tree.check_requirements(node, progression) {
                loss.cause = refusal.to_string();
            }
        }
    }

    pub fn check_funds(&self, ledger: &Ledger) -> Result<(), Problem> {
        let mut funds = ledger.available.clone();
        for (origin, receipt) in &self.old_payments {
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

    pub fn commit(self, target: &mut SkillTree, character: &mut Character) -> Restored {
        let Self {
            tree,
            old_payments,
            losses,
        } = self;
        let Character { progression, stats } = character;
        let before = progression.points().clone();
        for (origin, receipt) in &old_payments {
            progression.ledger.release(origin, receipt);
        }
        let is_old_origin = |origin: &str| old_payments.contains_key(origin);
        stats.remove_origins(is_old_origin);
        if target.definition.id != tree.definition.id && target.definition.source.is_some() {
            stats.declare_from(&origin(&target.definition.id, ""), &StatDeclarations::new());
        }
        stats.declare_from(&origin(&tree.definition.id, ""), &tree.definition.stats);
        stats.set_level(progression.level());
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
        events.extend(progression.unlocks.replace(is_old_origin, grants));
        *target = SkillTree {
            load_count: target.load_count,
            ..tree
        };
        Restored {
            events: with_closing_events(events, &before, progression),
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

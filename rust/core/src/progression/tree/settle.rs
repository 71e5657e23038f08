//! Makes the bought ranks agree with the current tree file, and refunds those that it no longer
//! allows. This runs after a save is loaded and after the file changes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::purchase::with_closing_events;
use super::purchase_order::PurchaseOrder;
use super::reachability::{Admit, RankSet, SearchPolicy};
use super::saved::Saved;
use super::stat_search::{Needs, StatSearch};
use super::{Character, Receipt, Refusal, Restored, SkillTree, TreeDefinition, origin};
use crate::Problem;
use crate::formula::is_at_least;
use crate::progression::stat_declarations::StatDeclarations;
use crate::progression::{Event, Points, Stats};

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
    pub old_payments: OldPayments,
    pub losses: Vec<Loss>,
}

/// Of two bought nodes that now exclude each other, keeps the one that is placed first.
struct KeepFirstOfExclusive<'t> {
    tree: &'t TreeDefinition,
    placed: Vec<bool>,
    lacking_stats: &'t BTreeMap<usize, Refusal>,
}

impl SearchPolicy for KeepFirstOfExclusive<'_> {
    fn admit(&mut self, node: usize) -> bool {
        self.placed[node] = !self.lacking_stats.contains_key(&node)
            && !self.tree.links[node]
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
        character: &Character,
    ) -> Self {
        Self::of(definition, saved, old_payments).checked(character)
    }

    /// The saved ranks in their nodes, not checked yet.
    pub fn of(definition: Arc<TreeDefinition>, saved: Saved, old_payments: OldPayments) -> Self {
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
        settlement
    }

    pub fn checked(mut self, character: &Character) -> Self {
        self.trim(character.progression.level());
        self.keep_reachable(character);
        self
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

    pub fn lose(&mut self, node: usize, kept: u32, cause: String) {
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
            let receipt = &mut self.tree.receipts[index];
            if receipt.rank() == 0 {
                continue;
            }
            let (rank, kept) = (receipt.rank(), node.ranks_at(level.max(receipt.level)));
            receipt.level = receipt.level.max(node.level_for(rank.min(kept)));
            receipt.note_prices(&node.price);
            if rank > kept {
                let (next, level) = (kept + 1, node.level_for(kept + 1));
                let cause = match kept {
                    0 => format!("it now needs level {level}"),
                    _ if kept < node.ranks => format!("rank {next} now needs level {level}"),
                    _ => format!("its highest rank is now {kept}"),
                };
                self.lose(index, kept, cause);
            }
        }
    }

    /// The nodes whose requirement on a stat has been raised above what the character can have before
    /// buying them. A requirement that was met once stays met.
    fn lacking_stats(
        &self,
        rank_set: &RankSet,
        has_unlock: impl Fn(&str) -> bool,
        character: &Character,
    ) -> BTreeMap<usize, Refusal> {
        let (tree, mut needs) = (&self.tree, Needs::new());
        for (index, (node, receipt)) in tree.definition.nodes.iter().zip(&tree.receipts).enumerate()
        {
            if receipt.rank() > 0 && !node.requires_stats.is_empty() {
                needs.insert((0, index), receipt.raised_stats(&node.requires_stats));
            }
        }
        needs.retain(|_, raised| !raised.is_empty());
        if needs.is_empty() {
            return BTreeMap::new();
        }
        let mut bare = character.stats.clone();
        self.clear_stats(&mut bare, character.progression.level());
        let (trees, rank_sets) = ([tree], std::slice::from_ref(rank_set));
        let mut search = StatSearch::new(&trees, rank_sets, (tree.stats_id, &bare), &needs);
        search.run(|admit| {
            tree.definition.reachable_in_order(
                rank_set,
                &has_unlock,
                &mut Admit(|node| admit((0, node))),
            )
        });
        let refusals = search.stuck().filter_map(|(place, best)| {
            let mut pairs = needs.get(&place)?.iter().zip(best.values());
            let ((stat, &needed), &current) =
                pairs.find(|&((_, &needed), &it)| !is_at_least(it, needed))?;
            Some((
                place.1,
                Refusal::Stat {
                    stat: stat.clone(),
                    needed,
                    current,
                },
            ))
        });
        refusals.collect()
    }

    /// Leaves `stats` as the new file declares them, without the effects of any of its nodes.
    fn clear_stats(&self, stats: &mut Stats, level: i64) {
        let definition = &self.tree.definition;
        stats.remove_origins(|origin| self.old_payments.contains_key(origin));
        stats.set_level(level);
        stats.declare_from(&origin(&definition.id, ""), &definition.stats);
    }

    /// Keeps the nodes that are still reachable. If a node has become cheaper, the difference is
    /// refunded.
    fn keep_reachable(&mut self, character: &Character) {
        let (definition, progression) = (self.tree.definition.clone(), &*character.progression);
        let rank_set = RankSet::of(&self.tree.receipts);
        let is_own = |source: &str| self.old_payments.contains_key(source);
        let has_unlock = |id: &str| progression.unlocks.survives(id, is_own);
        let lacking_stats = self.lacking_stats(&rank_set, has_unlock, character);
        let placed = vec![false; definition.nodes.len()];
        let mut policy = KeepFirstOfExclusive {
            tree: &definition,
            placed,
            lacking_stats: &lacking_stats,
        };
        let order = definition.reachable_in_order(&rank_set, has_unlock, &mut policy);
        for &node in &order {
            let receipt = &mut self.tree.receipts[node];
            receipt.lower_payments(&definition.nodes[node].price);
            receipt.note_stats(&definition.nodes[node].requires_stats);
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
            let refusal = self.tree.check_requirements(node, progression).err();
            if let Some(refusal) = refusal.as_ref().or(lacking_stats.get(&node)) {
                loss.cause = refusal.to_string();
            }
        }
    }

    pub fn commit(self, target: &mut SkillTree, character: &mut Character) -> Restored {
        let Character { progression, stats } = character;
        let before = progression.points().clone();
        self.move_points(&mut progression.ledger);
        if target.definition.id != self.tree.definition.id && target.definition.source.is_some() {
            stats.declare_from(&origin(&target.definition.id, ""), &StatDeclarations::new());
        }
        self.clear_stats(stats, progression.level());
        let Self {
            tree,
            old_payments,
            losses,
        } = self;
        for branch in tree.definition.own_point_branches() {
            progression.note_own_points_only(branch);
        }
        let mut grants = Vec::new();
        for (node, receipt) in tree.owned() {
            let origin = tree.origin(node);
            stats.apply_ranked(&origin, &node.effects, receipt.rank());
            grants.extend(node.granted_unlocks().map(|it| (it, origin.clone())));
        }
        let is_old_origin = |origin: &str| old_payments.contains_key(origin);
        let mut events: Vec<_> = losses.iter().flat_map(Loss::events).collect();
        events.extend(progression.unlocks.replace(is_old_origin, grants));
        *target = SkillTree {
            load_count: target.load_count,
            stats_id: target.stats_id,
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

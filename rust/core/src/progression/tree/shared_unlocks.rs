//! Handles unlocks that one tree gives and another tree requires. All the trees of a character must
//! be searched together, because two nodes in different trees may only be unlocked by each other.

use rustc_hash::{FxHashMap, FxHashSet};

use super::after_respec::AfterRespec;
use super::purchase_order::PurchaseOrder;
use super::reachability::{RankSet, SearchPolicy};
use super::stat_search::Place;
use super::{Character, SkillTree, TreeDefinition};
use crate::progression::{Event, Progression, Stats};

/// What has changed a character's unlocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A file or a save was loaded, and more may follow.
    Load,
    /// A respec.
    Play,
}

/// What can be reached in several trees.
pub(super) struct ReachableNodes<'t> {
    /// For each tree, the nodes that can be reached, in an order of purchase.
    pub orders: Vec<Vec<usize>>,
    /// The unlocks that those nodes give, each with the first tree to give it.
    given: FxHashMap<&'t str, usize>,
    /// The unlocks that have no source outside these trees.
    internal: FxHashSet<&'t str>,
}

/// Leaves gates for last, so that later refunds seldom disturb the order.
struct LowestGate<'t, F>(&'t TreeDefinition, F);

impl<F: FnMut(usize) -> bool> SearchPolicy for LowestGate<'_, F> {
    fn priority(&mut self, node: usize) -> i64 {
        self.0.nodes[node].gate
    }

    fn admit(&mut self, node: usize) -> bool {
        self.1(node)
    }
}

impl<'t> ReachableNodes<'t> {
    /// Searches `trees` as if they held `rank_sets`.
    pub fn of(trees: &[&'t SkillTree], rank_sets: &[RankSet], progression: &Progression) -> Self {
        Self::admitted(trees, rank_sets, progression, &mut |_| true)
    }

    /// Like [`Self::of`], with only the nodes that `admit` lets in when their turn has come.
    pub fn admitted(
        trees: &[&'t SkillTree],
        rank_sets: &[RankSet],
        progression: &Progression,
        admit: &mut dyn FnMut(Place) -> bool,
    ) -> Self {
        let mut sources = FxHashSet::default();
        let mut internal = FxHashSet::default();
        for tree in trees {
            for (node, _) in tree.owned() {
                for unlock in node.granted_unlocks() {
                    sources.insert(tree.origin(node));
                    internal.insert(unlock);
                }
            }
        }
        internal.retain(|id| !progression.unlocks.survives(id, |it| sources.contains(it)));
        let mut reach = Self {
            orders: vec![Vec::new(); trees.len()],
            given: FxHashMap::default(),
            internal,
        };
        loop {
            let known = reach.given.len();
            for (tree_index, tree) in trees.iter().enumerate() {
                reach.search(
                    tree_index,
                    &tree.definition,
                    &rank_sets[tree_index],
                    progression,
                    admit,
                );
            }
            if reach.given.len() == known || trees.len() == 1 {
                return reach;
            }
        }
    }

    fn search(
        &mut self,
        tree_index: usize,
        tree: &'t TreeDefinition,
        rank_set: &RankSet,
        progression: &Progression,
        admit: &mut dyn FnMut(Place) -> bool,
    ) {
        let has_unlock = |id: &str| {
            self.given.get(id).is_some_and(|&giver| giver != tree_index)
                || progression.has_unlock(id) && !self.internal.contains(id)
        };
        let mut policy = LowestGate(tree, |node| admit((tree_index, node)));
        let order = tree.reachable_in_order(rank_set, has_unlock, &mut policy);
        for unlock in order
            .iter()
            .flat_map(|&it| tree.nodes[it].granted_unlocks())
        {
            self.given.entry(unlock).or_insert(tree_index);
        }
        self.orders[tree_index] = order;
    }

    /// The unlocks that no reachable node gives, and nothing else does.
    pub fn lost_unlocks(&self) -> FxHashSet<String> {
        let lost = self
            .internal
            .iter()
            .filter(|&id| !self.given.contains_key(id));
        lost.map(|&id| id.into()).collect()
    }
}

/// Brings all the `trees` of a progression in line with its unlocks: refunds the nodes that have
/// lost one, and after a load gives back those that only waited for one, or for a stat. After a
/// respec, it also refunds the nodes that relied on the stats or the points of that tree.
///
/// Call it after a respec, a tree's patch or restore, new rewards, or [`Meta::unlock_in`].
/// `lend_stats` must run its function on the stats of the tree at that position. Each event comes
/// with the position of its tree, unless it is about no tree.
///
/// [`Meta::unlock_in`]: crate::Meta::unlock_in
pub fn settle_unlocks(
    trees: &mut [&mut SkillTree],
    progression: &mut Progression,
    cause: Cause,
    mut lend_stats: impl FnMut(usize, &mut dyn FnMut(&mut Stats)),
) -> Vec<(Option<usize>, Event)> {
    let after_respec = AfterRespec::of(trees, (progression, cause), |tree| {
        let mut copy = Stats::empty();
        lend_stats(tree, &mut |stats| copy = stats.clone());
        copy
    });
    let mut events = follow_unlocks(trees, progression, cause, &mut lend_stats);
    while let Some(after_respec) = &after_respec {
        let cuts =
            after_respec.next_cuts(&Vec::from_iter(trees.iter().map(|it| &**it)), progression);
        if cuts.is_empty() {
            break;
        }
        for (position, tree) in trees.iter_mut().enumerate() {
            let own: Vec<_> = cuts.iter().filter(|cut| cut.tree == position).collect();
            if !own.is_empty() {
                lend_stats(position, &mut |stats| {
                    let more = tree.refund_cuts(&own, &mut Character { progression, stats });
                    events.extend(more.into_iter().map(|event| (Some(position), event)));
                });
            }
        }
        events.extend(follow_unlocks(trees, progression, cause, &mut lend_stats));
    }
    events
}

fn follow_unlocks(
    trees: &mut [&mut SkillTree],
    progression: &mut Progression,
    cause: Cause,
    mut lend_stats: impl FnMut(usize, &mut dyn FnMut(&mut Stats)),
) -> Vec<(Option<usize>, Event)> {
    if trees
        .iter()
        .all(|it| it.definition.unlock_users.is_empty() && !it.waits_for_stats())
    {
        return Vec::new();
    }
    // Skip a tree that has not loaded its save yet, because its ranks are out of date.
    let tree_indices: Vec<usize> = (0..trees.len())
        .filter(|&tree_index| cause == Cause::Play || !trees[tree_index].awaits_save(progression))
        .collect();
    type Step<'s> = &'s dyn Fn(&mut SkillTree, &mut Character) -> Vec<Event>;
    let mut repeat = |trees: &mut [&mut SkillTree], progression: &mut Progression, step: Step| {
        let (mut events, mut count) = (Vec::new(), None);
        while count.replace(events.len()) != Some(events.len()) {
            for &tree_index in &tree_indices {
                lend_stats(tree_index, &mut |stats| {
                    let more = step(trees[tree_index], &mut Character { progression, stats });
                    events.extend(more.into_iter().map(|event| (Some(tree_index), event)));
                });
            }
        }
        events
    };
    let mut events = match cause {
        Cause::Load => repeat(trees, progression, &SkillTree::buy_back),
        Cause::Play => Vec::new(),
    };

    let current: Vec<&SkillTree> = tree_indices
        .iter()
        .map(|&tree_index| &*trees[tree_index])
        .collect();
    let rank_sets: Vec<_> = current.iter().map(|it| RankSet::of(&it.receipts)).collect();
    let reach = ReachableNodes::of(&current, &rank_sets, progression);
    let (lost, orders) = (reach.lost_unlocks(), reach.orders);
    for (&tree_index, order) in tree_indices.iter().zip(orders) {
        trees[tree_index].order = PurchaseOrder::new(&trees[tree_index].definition, &order);
    }
    let ended = progression.unlocks.end(|id| lost.contains(id));
    events.extend(ended.into_iter().map(|event| (None, event)));
    events.extend(repeat(trees, progression, &|tree, character| {
        tree.recheck(character, cause)
    }));
    events
}

//! Unlocks tie together the trees of one progression. Only a search through all of them can tell an
//! unlock that has a way in from a loop that holds itself up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::grounding::{Guide, Holding};
use super::purchase_order::PurchaseOrder;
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
pub(super) struct Reach<'t> {
    /// For each tree, the nodes that can be reached, in an order of purchase.
    pub orders: Vec<Vec<usize>>,
    /// The unlocks that those nodes give, each with the first tree to give it.
    given: FxHashMap<&'t str, usize>,
    /// The unlocks that have no source outside these trees.
    internal: FxHashSet<&'t str>,
}

/// Leaves gates for last, so that later refunds seldom disturb the order.
struct LowestGate<'t>(&'t TreeDefinition);

impl Guide for LowestGate<'_> {
    fn priority(&mut self, node: usize) -> i64 {
        self.0.nodes[node].gate
    }
}

impl<'t> Reach<'t> {
    /// Searches `trees` as if they held `holdings`.
    pub fn of(trees: &[&'t SkillTree], holdings: &[Holding], progression: &Progression) -> Self {
        let mut sources = FxHashSet::default();
        let mut internal = FxHashSet::default();
        for tree in trees {
            for (node, _) in tree.owned() {
                if let Some(unlock) = node.granted_unlock() {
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
            for (side, tree) in trees.iter().enumerate() {
                reach.search(side, &tree.definition, &holdings[side], progression);
            }
            if reach.given.len() == known || trees.len() == 1 {
                return reach;
            }
        }
    }

    fn search(
        &mut self,
        side: usize,
        tree: &'t TreeDefinition,
        holding: &Holding,
        progression: &Progression,
    ) {
        let has_unlock = |id: &str| {
            self.given.get(id).is_some_and(|&giver| giver != side)
                || progression.has_unlock(id) && !self.internal.contains(id)
        };
        let order = tree.ground(holding, has_unlock, &mut LowestGate(tree));
        for unlock in order
            .iter()
            .filter_map(|&it| tree.nodes[it].granted_unlock())
        {
            self.given.entry(unlock).or_insert(side);
        }
        self.orders[side] = order;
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
/// lost one, and after a load gives back those that only waited for one.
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
    if trees.iter().all(|it| it.definition.unlock_users.is_empty()) {
        return Vec::new();
    }
    // A tree whose own save is yet to be loaded holds the ranks of another moment.
    let sides: Vec<usize> = (0..trees.len())
        .filter(|&side| cause == Cause::Play || !trees[side].awaits_save(progression))
        .collect();
    type Step<'s> = &'s dyn Fn(&mut SkillTree, &mut Character) -> Vec<Event>;
    let mut repeat = |trees: &mut [&mut SkillTree], progression: &mut Progression, step: Step| {
        let (mut events, mut count) = (Vec::new(), None);
        while count.replace(events.len()) != Some(events.len()) {
            for &side in &sides {
                lend_stats(side, &mut |stats| {
                    let more = step(trees[side], &mut Character { progression, stats });
                    events.extend(more.into_iter().map(|event| (Some(side), event)));
                });
            }
        }
        events
    };
    let mut events = match cause {
        Cause::Load => repeat(trees, progression, &SkillTree::reclaim),
        Cause::Play => Vec::new(),
    };

    let current: Vec<&SkillTree> = sides.iter().map(|&side| &*trees[side]).collect();
    let holdings: Vec<_> = current.iter().map(|it| Holding::of(&it.receipts)).collect();
    let reach = Reach::of(&current, &holdings, progression);
    let (lost, orders) = (reach.lost_unlocks(), reach.orders);
    for (&side, order) in sides.iter().zip(orders) {
        trees[side].order = PurchaseOrder::new(&trees[side].definition, &order);
    }
    let ended = progression.unlocks.end(|id| lost.contains(id));
    events.extend(ended.into_iter().map(|event| (None, event)));
    events.extend(repeat(trees, progression, &|tree, character| {
        tree.recheck(character, cause)
    }));
    events
}

//! Finds out whether bought nodes could have met their requirements on stats, by giving a copy of
//! the stats the effects of one node after another.
//!
//! The current values do not tell: they include the node's own effects, and those of nodes that could
//! only be bought after it.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::SkillTree;
use super::reachability::RankSet;
use super::shared_unlocks::ReachableNodes;
use super::stat_requirements::{Influence, StatMinimums, shortfall, value_of};
use crate::progression::{Progression, Stats};

/// Each stall costs a search of the whole trees. After this many, no node is put off any more.
const MAX_STALLS: usize = 200;

/// The position of a tree, and of a node in it.
pub(super) type Place = (usize, usize);
pub(super) type Needs = BTreeMap<Place, StatMinimums>;

pub(super) struct StatSearch<'t> {
    trees: &'t [&'t SkillTree],
    rank_sets: &'t [RankSet],
    /// Only the trees with this `stats_id` take part.
    stats_id: usize,
    stats: Stats,
    needs: Needs,
    required_stats: Vec<String>,
    /// Whether a node that nothing can help any further is let through, with lower `needs`.
    is_lenient: bool,
    stalls: usize,
    passed: FxHashSet<Place>,
    /// The nodes that have all they need but stats, and those that would lower a required stat.
    waiting: BTreeSet<Place>,
    /// The smallest shortfall that each waiting node has had, with the values at that time.
    closest: FxHashMap<Place, (f64, StatMinimums)>,
}

impl<'t> StatSearch<'t> {
    /// `bare` are the stats without the effects of any node.
    pub fn new(
        trees: &'t [&'t SkillTree],
        rank_sets: &'t [RankSet],
        (stats_id, bare): (usize, &Stats),
        needs: &Needs,
    ) -> Self {
        let keys: BTreeSet<_> = needs.values().flat_map(BTreeMap::keys).collect();
        Self {
            trees,
            rank_sets,
            stats_id,
            stats: bare.clone(),
            needs: needs.clone(),
            required_stats: keys.into_iter().cloned().collect(),
            is_lenient: false,
            stalls: 0,
            passed: FxHashSet::default(),
            waiting: BTreeSet::new(),
            closest: FxHashMap::default(),
        }
    }

    /// Repeats `search`, which asks whether each node may be placed, until no more nodes pass.
    pub fn run<R>(&mut self, mut search: impl FnMut(&mut dyn FnMut(Place) -> bool) -> R) -> R {
        loop {
            let result = search(&mut |place| self.admit(place));
            if !self.pass_more() {
                return result;
            }
        }
    }

    /// The nodes that lacked only stats in the end, each with the best values that it could have.
    pub fn stuck(&self) -> impl Iterator<Item = (Place, &StatMinimums)> {
        let waiting = self.waiting.iter();
        waiting.filter_map(|place| Some((*place, &self.closest.get(place)?.1)))
    }

    fn admit(&mut self, place: Place) -> bool {
        if self.trees[place.0].stats_id != self.stats_id || self.passed.contains(&place) {
            return true;
        }
        let is_hurried = self.stalls > MAX_STALLS;
        if self.has_stats(place) {
            if self.pass(place) != Influence::Lowers || is_hurried {
                return true;
            }
            self.passed.remove(&place);
            let tree = self.trees[place.0];
            tree.apply_rank(&tree.definition.nodes[place.1], 0, &mut self.stats);
        } else if self.is_lenient && is_hurried {
            self.let_through(place);
            return true;
        }
        self.waiting.insert(place);
        false
    }

    fn has_stats(&mut self, place: Place) -> bool {
        let Some(needs) = self.needs.get(&place) else {
            return true;
        };
        let lack = shortfall(needs, &self.stats);
        if lack > 0.0 && self.closest.get(&place).is_none_or(|it| lack < it.0) {
            let reached = needs
                .iter()
                .map(|(key, needed)| (key.clone(), value_of(&self.stats, key).min(*needed)));
            self.closest.insert(place, (lack, reached.collect()));
        }
        lack == 0.0
    }

    fn pass(&mut self, place: Place) -> Influence {
        self.waiting.remove(&place);
        self.passed.insert(place);
        let (tree, rank) = (self.trees[place.0], self.rank_sets[place.0].ranks[place.1]);
        Influence::of(&self.required_stats, &mut self.stats, |stats| {
            tree.apply_rank(&tree.definition.nodes[place.1], rank, stats);
        })
    }

    fn let_through(&mut self, place: Place) {
        if let Some((_, reached)) = self.closest.remove(&place) {
            self.needs.insert(place, reached);
        }
        self.pass(place);
    }

    /// Lets at least one waiting node pass, if any can: a harmless one if possible.
    fn pass_more(&mut self) -> bool {
        self.stalls += 1;
        let mut waiting = Vec::from_iter(self.waiting.iter().copied());
        if waiting.iter().filter(|&&it| self.admit(it)).count() > 0 {
            return true;
        }
        // A node with needs of its own goes first, while they are still met.
        waiting.sort_by_key(|place| !self.needs.contains_key(place));
        if let Some(&harmful) = waiting.iter().find(|&&it| self.has_stats(it)) {
            self.pass(harmful);
            return true;
        }
        // Of two nodes that lack as much, the one with effects may be what let the other be bought.
        let order = |&(tree, node): &Place| {
            let has_effects = !self.trees[tree].definition.nodes[node].effects.is_empty();
            (
                self.closest.get(&(tree, node)).map_or(0.0, |it| it.0),
                !has_effects,
            )
        };
        let nearest = waiting.into_iter().min_by(|a, b| {
            let (a, b) = (order(a), order(b));
            a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))
        });
        let nearest = nearest.filter(|_| self.is_lenient);
        nearest.map(|place| self.let_through(place)).is_some()
    }
}

/// What the bought nodes of several trees owe to each other's effects, before some are refunded.
pub(super) struct StatSupport {
    stats_id: usize,
    bare: Stats,
    /// A node that was bought with the help of gear that is gone only needs what it can still get.
    needs: Needs,
    /// By tree, the nodes that can be reached with those needs.
    standing: Vec<Vec<usize>>,
}

impl StatSupport {
    /// For the `trees` that share the `stats` with this `stats_id`, when they held `rank_sets`.
    /// `None` if no such node requires a stat.
    pub fn of(
        trees: &[&SkillTree],
        rank_sets: &[RankSet],
        (stats_id, stats): (usize, &Stats),
        progression: &Progression,
    ) -> Option<Self> {
        let sharers = || {
            trees
                .iter()
                .enumerate()
                .filter(|it| it.1.stats_id == stats_id)
        };
        let mut needs = Needs::new();
        for (position, tree) in sharers() {
            for (index, node) in tree.definition.nodes.iter().enumerate() {
                if rank_sets[position].ranks[index] > 0 && !node.requires_stats.is_empty() {
                    needs.insert((position, index), node.requires_stats.clone());
                }
            }
        }
        if needs.is_empty() {
            return None;
        }
        let origins: BTreeSet<_> = sharers().flat_map(|it| it.1.owned_origins()).collect();
        let mut bare = stats.clone();
        bare.remove_origins(|origin| origins.contains(origin));
        let mut search = StatSearch::new(trees, rank_sets, (stats_id, &bare), &needs);
        search.is_lenient = true;
        let reach =
            search.run(|admit| ReachableNodes::admitted(trees, rank_sets, progression, admit));
        let mut support = Self {
            stats_id,
            needs: search.needs,
            bare,
            standing: reach.orders,
        };
        if support.needs != needs {
            support.standing = support.reach(trees, rank_sets, progression);
        }
        Some(support)
    }

    fn reach(
        &self,
        trees: &[&SkillTree],
        rank_sets: &[RankSet],
        progression: &Progression,
    ) -> Vec<Vec<usize>> {
        let mut search =
            StatSearch::new(trees, rank_sets, (self.stats_id, &self.bare), &self.needs);
        let reach =
            search.run(|admit| ReachableNodes::admitted(trees, rank_sets, progression, admit));
        reach.orders
    }

    /// The nodes of `rank_sets` that no longer stand. Those that require a stat come first.
    pub fn fallen(
        &self,
        trees: &[&SkillTree],
        rank_sets: &[RankSet],
        progression: &Progression,
    ) -> Vec<Place> {
        let mut fallen = Vec::new();
        for (tree, order) in self.reach(trees, rank_sets, progression).iter().enumerate() {
            let stands = trees[tree].definition.as_flags(order);
            let has_fallen = |&&node: &&usize| rank_sets[tree].ranks[node] > 0 && !stands[node];
            fallen.extend(
                self.standing[tree]
                    .iter()
                    .filter(has_fallen)
                    .map(|&it| (tree, it)),
            );
        }
        fallen.sort_by_key(|place| !self.needs.contains_key(place));
        fallen
    }
}

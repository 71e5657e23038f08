//! Estimates the cheapest way to each node of a tree, for a plan.

use rustc_hash::FxHashMap;

use super::definition::RequiredRank;
use super::plan::Planner;
use super::reachability::{RankSet, SearchPolicy};

/// Orders the available nodes from the cheapest to reach, and remembers how each one was reached.
pub(super) struct CostEstimator<'t> {
    planner: &'t Planner<'t>,
    available: &'t RankSet,
    /// The estimated points that open each node, its own ranks aside.
    estimates: Vec<i64>,
    placed: Vec<bool>,
    /// The nodes that can be reached, from the cheapest.
    pub order: Vec<usize>,
    /// The alternative and the unlock's provider that were chosen for each node.
    choices: Vec<[Option<RequiredRank>; 2]>,
    providers: FxHashMap<&'t str, usize>,
}

impl SearchPolicy for CostEstimator<'_> {
    fn priority(&mut self, node: usize) -> i64 {
        let Planner {
            tree,
            progression,
            owned,
            ..
        } = self.planner;
        let is_open = |need: &&RequiredRank| {
            self.placed[need.node] && self.available.ranks[need.node] >= need.rank
        };
        let open = tree.links[node].alternatives.iter().filter(is_open);
        let alternative = open.min_by_key(|&&need| self.estimate(need)).copied();
        let missing = tree.nodes[node]
            .required_unlock()
            .filter(|id| !progression.has_unlock(id));
        let provider = missing
            .and_then(|id| self.providers.get(id))
            .map(|&node| RequiredRank { node, rank: 1 });
        self.choices[node] = [alternative, provider];
        if owned.ranks[node] > 0 {
            return -1;
        }
        let costs = self.needs(node).map(|need| self.estimate(need));
        self.estimates[node] = costs
            .fold(0, i64::saturating_add)
            .max(tree.nodes[node].gate);
        self.estimate(RequiredRank { node, rank: 1 })
    }

    fn admit(&mut self, node: usize) -> bool {
        self.placed[node] = true;
        for unlock in self.planner.tree.nodes[node].granted_unlocks() {
            self.providers.entry(unlock).or_insert(node);
        }
        true
    }
}

impl<'t> CostEstimator<'t> {
    pub fn new(planner: &'t Planner<'t>, available: &'t RankSet) -> Self {
        let count = available.ranks.len();
        let mut estimator = Self {
            planner,
            available,
            estimates: vec![0; count],
            placed: vec![false; count],
            choices: vec![[None; 2]; count],
            providers: FxHashMap::default(),
            order: Vec::new(),
        };
        estimator.order = planner.reachable_in_order(available, &mut estimator);
        estimator
    }

    pub fn estimate(&self, RequiredRank { node, rank }: RequiredRank) -> i64 {
        let own = self.planner.tree.nodes[node]
            .price
            .between(self.planner.owned.ranks[node], rank);
        own.saturating_add(self.estimates[node])
    }

    fn needs(&self, node: usize) -> impl Iterator<Item = RequiredRank> {
        let required = self.planner.tree.links[node].requires.iter().copied();
        required.chain(self.choices[node].into_iter().flatten())
    }

    /// The owned ranks, with those that reach all of `goals`.
    pub fn reach(&self, goals: &[RequiredRank]) -> Option<RankSet> {
        let mut wanted = self.planner.owned.clone();
        let mut spent = vec![0; self.planner.tree.branches.len()];
        for &goal in goals {
            if !self.placed[goal.node] || self.available.ranks[goal.node] < goal.rank {
                return None;
            }
            self.want(goal, &mut wanted, &mut spent);
        }
        // Filling one gate may bring in nodes behind an earlier one.
        while self.fill_gates(&self.order, &mut wanted) {}
        Some(wanted)
    }

    /// Adds `goal` and all that it needs to `wanted`, and their costs to each branch's `spent`.
    fn want(&self, goal: RequiredRank, wanted: &mut RankSet, spent: &mut [i64]) {
        let (tree, mut pending) = (self.planner.tree, vec![goal]);
        while let Some(RequiredRank { node, rank }) = pending.pop() {
            if wanted.ranks[node] == 0 {
                pending.extend(self.needs(node));
            }
            let spent = &mut spent[tree.links[node].branch];
            *spent = spent.saturating_add(wanted.raise(tree, node, rank));
        }
    }

    /// Opens each wanted node's gate with ranks from earlier in `order`. Returns whether it added any.
    fn fill_gates(&self, order: &[usize], wanted: &mut RankSet) -> bool {
        let tree = self.planner.tree;
        let mut spent = vec![0_i64; tree.branches.len()];
        let mut fillers = vec![std::collections::VecDeque::new(); tree.branches.len()];
        let mut has_added = false;
        for &node in order {
            let branch = tree.links[node].branch;
            while wanted.ranks[node] > 0
                && spent[branch] < tree.nodes[node].gate
                && let Some(&filler) = fillers[branch].front()
            {
                let rank = wanted.ranks[filler] + 1;
                if rank > self.available.ranks[filler]
                    || wanted.spent[filler] == self.available.spent[filler]
                {
                    fillers[branch].pop_front();
                } else {
                    self.want(RequiredRank { node: filler, rank }, wanted, &mut spent);
                    has_added = true;
                }
            }
            spent[branch] = spent[branch].saturating_add(wanted.spent[node]);
            fillers[branch].push_back(node);
        }
        has_added
    }
}

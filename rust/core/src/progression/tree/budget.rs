//! Warns about nodes that cost more points than all levels together give. This is not an error,
//! because a game may also give points for quests.

use rustc_hash::FxHashMap;

use super::TreeDefinition;
use super::definition::RequiredRank;
use super::reachability::SearchPolicy;
use crate::Problem;
use crate::progression::Points;

/// Exact sums over shared ancestors can take quadratic time. After this many steps, only each
/// node's most expensive chain is counted. That may miss a warning, but never gives a false one.
const EXACT_STEPS: usize = 2_000_000;

/// Visits the nodes from the cheapest, and notes the least that it takes to open each one.
struct LeastCosts<'t> {
    tree: &'t TreeDefinition,
    income: i64,
    /// By node, without its own ranks.
    costs: Vec<i64>,
    placed: Vec<bool>,
    /// The cost of the node that was placed last. None that is still to come costs less.
    frontier: i64,
    steps_left: usize,
}

impl LeastCosts<'_> {
    fn through(&self, need: RequiredRank) -> i64 {
        self.costs[need.node].saturating_add(self.tree.nodes[need.node].price.between(0, need.rank))
    }
}

impl SearchPolicy for LeastCosts<'_> {
    fn priority(&mut self, node: usize) -> i64 {
        let links = &self.tree.links[node];
        let through = |&need: &RequiredRank| match self.placed[need.node] {
            true => self.through(need),
            false => self.frontier,
        };
        let cheapest_alternative = links.alternatives.iter().map(through).min();
        let required = links
            .requires
            .iter()
            .map(through)
            .chain(cheapest_alternative);
        let mut cost = required.fold(self.tree.nodes[node].gate, i64::max);
        if links.requires.len() > 1 && cost <= self.income {
            cost = cost.max(self.tree.ancestors_cost(node, &mut self.steps_left));
        }
        self.costs[node] = cost;
        self.through(RequiredRank { node, rank: 1 })
    }

    fn admit(&mut self, node: usize) -> bool {
        self.frontier = self.through(RequiredRank { node, rank: 1 });
        self.placed[node] = true;
        true
    }
}

impl TreeDefinition {
    /// The nodes whose ranks, with all that they require, cost more than `income` and all the points
    /// that nodes give.
    pub fn warnings(&self, income: &Points) -> Vec<Problem> {
        let mut income = income.clone();
        for node in &self.nodes {
            income.add(&node.granted_points().times(node.ranks.into()));
        }
        let mut least = LeastCosts {
            tree: self,
            income: income.total(),
            costs: vec![0; self.nodes.len()],
            placed: vec![false; self.nodes.len()],
            frontier: 0,
            steps_left: EXACT_STEPS,
        };
        let mut warned = Vec::new();
        for index in self.reachable_in_order(&self.every_rank(), |_| true, &mut least) {
            let node = &self.nodes[index];
            let own = node.price.between(0, node.ranks);
            let (in_all, usable) = (
                least.costs[index].saturating_add(own),
                self.usable(index, &income),
            );
            if in_all > income.total() {
                warned.push((index, in_all, income.total()));
            } else if node.gate + own > usable {
                warned.push((index, node.gate + own, usable));
            }
        }
        let payers = if self.gives_points {
            "the levels and nodes"
        } else {
            "the levels"
        };
        warned.sort_unstable();
        let warnings = warned.into_iter().map(|(index, cost, income)| {
            let node = &self.nodes[index];
            let message = format!("{node}: its last rank takes at least {cost} points in all, but {payers} pay only {income}");
            self.problem_at(node, message)
        });
        warnings.collect()
    }

    /// The cost of the mandatory ancestors of `node`, or of as many as `steps_left` reaches.
    fn ancestors_cost(&self, node: usize, steps_left: &mut usize) -> i64 {
        let (mut ranks, mut cost) = (FxHashMap::default(), 0);
        let mut pending = self.links[node].requires.clone();
        while *steps_left > 0
            && let Some(need) = pending.pop()
        {
            *steps_left -= 1;
            let rank = ranks.entry(need.node).or_insert_with(|| {
                pending.extend(&self.links[need.node].requires);
                0
            });
            cost += self.nodes[need.node].price.between(*rank, need.rank);
            *rank = need.rank.max(*rank);
        }
        cost
    }
}

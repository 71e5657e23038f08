//! Warns about nodes that cost more points than all levels together give. This is not an error,
//! because a game may also give points for quests.

use rustc_hash::FxHashMap;

use super::TreeDefinition;
use super::definition::RequiredRank;
use crate::Problem;
use crate::progression::Points;

/// Exact sums over shared ancestors can take quadratic time. After this many steps, only each
/// node's most expensive chain is counted. That may miss a warning, but never gives a false one.
const EXACT_STEPS: usize = 2_000_000;

impl TreeDefinition {
    /// The nodes whose ranks, with all that they require, cost more than `income`.
    pub fn warnings(&self, income: &Points) -> Vec<Problem> {
        let mut min_costs = vec![0_i64; self.nodes.len()];
        let (mut steps_left, mut warned) = (EXACT_STEPS, Vec::new());
        for &index in &self.order {
            let (node, links) = (&self.nodes[index], &self.links[index]);
            let through = |need: &RequiredRank| {
                min_costs[need.node] + self.nodes[need.node].price.between(0, need.rank)
            };
            let cheapest_alternative = links.alternatives.iter().map(through).min();
            let mut min_cost = links
                .requires
                .iter()
                .map(through)
                .chain(cheapest_alternative)
                .fold(node.gate, i64::max);
            if links.requires.len() > 1 && min_cost <= income.total() {
                min_cost = min_cost.max(self.ancestors_cost(index, &mut steps_left));
            }
            min_costs[index] = min_cost;
            let own = node.price.between(0, node.ranks);
            if min_cost + own > income.total() {
                warned.push((index, min_cost + own, income.total()));
            } else if node.gate + own > income.usable_in(&node.branch) {
                warned.push((index, node.gate + own, income.usable_in(&node.branch)));
            }
        }
        warned.sort_unstable();
        let warnings = warned.into_iter().map(|(index, cost, income)| {
            let node = &self.nodes[index];
            let message = format!("{node}: its last rank takes at least {cost} points in all, but the levels pay only {income}");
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

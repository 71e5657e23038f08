//! Finds a series of purchases that reaches a node.

use std::collections::BTreeSet;

use super::cost_estimator::CostEstimator;
use super::definition::RequiredRank;
use super::plan_stats::Effort;
use super::reachability::{RankSet, SearchPolicy};
use super::stat_requirements::check_minimums;
use super::trial::Trial;
use super::{Refusal, SkillTree, TreeDefinition};
use crate::progression::{Progression, Stats};

/// Exclusions make planning NP-hard, so only this many ways around them are tried.
const MAX_ATTEMPTS: usize = 256;
/// Finding the way to a node that gives points looks at the whole tree, so only this many go first.
const MAX_EARLY_GIVERS: usize = 64;

/// Purchases that are legal in this order, given the points and the level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The node of each purchase; one that rises several ranks is repeated.
    pub steps: Vec<String>,
    /// The points that they cost.
    pub cost: i64,
    /// The level that they need.
    pub min_level: i64,
    /// Whether the character has those points and that level now.
    pub is_affordable: bool,
}

impl SkillTree {
    /// A plan that raises `id` to `rank` and refunds nothing. Where there are no alternatives,
    /// gates or requirements on stats, it is the cheapest.
    pub fn plan(
        &self,
        id: &str,
        rank: u32,
        progression: &Progression,
        stats: &Stats,
    ) -> Result<Plan, Refusal> {
        let (tree, node) = (&*self.definition, self.definition.find(id)?);
        if rank > tree.nodes[node].ranks {
            return Err(Refusal::MaxRank(tree.nodes[node].ranks));
        }
        let planner = Planner::new(self, progression, stats);
        if planner.owned.ranks[node] >= rank {
            return Ok(planner.describe(&planner.owned));
        }
        // Prefer a plan that needs no higher level than the character or the goal has, even if
        // another plan is cheaper.
        let level = progression.level().max(tree.nodes[node].level_for(rank));
        let wanted = [level, i64::MAX]
            .into_iter()
            .find_map(|level| planner.search(RequiredRank { node, rank }, level));
        wanted
            .map(|wanted| planner.describe(&wanted))
            .ok_or_else(|| match self.check_requirements(node, progression) {
                Err(refusal @ (Refusal::Excluded(_) | Refusal::Unlock(_))) => refusal,
                _ => check_minimums(&tree.nodes[node].requires_stats, stats)
                    .err()
                    .unwrap_or(Refusal::Unreachable),
            })
    }
}

pub(super) struct Planner<'t> {
    pub owner: &'t SkillTree,
    pub tree: &'t TreeDefinition,
    pub progression: &'t Progression,
    pub stats: &'t Stats,
    pub owned: RankSet,
}

impl<'t> Planner<'t> {
    pub fn new(owner: &'t SkillTree, progression: &'t Progression, stats: &'t Stats) -> Self {
        Self {
            owner,
            tree: &owner.definition,
            progression,
            stats,
            owned: RankSet::of(&owner.receipts),
        }
    }

    pub fn reachable_in_order(
        &self,
        rank_set: &RankSet,
        policy: &mut impl SearchPolicy,
    ) -> Vec<usize> {
        self.tree
            .reachable_in_order(rank_set, |id| self.progression.has_unlock(id), policy)
    }

    /// Plans as if there were no exclusions. If the plan has two nodes that exclude each other, it
    /// tries again without each of them. It does the same with a node whose stats are out of reach.
    fn search(&self, goal: RequiredRank, level: i64) -> Option<RankSet> {
        let mut pending = vec![BTreeSet::from_iter(
            self.tree.links[goal.node].excludes.iter().copied(),
        )];
        let mut effort = Effort::for_nodes(self.tree.nodes.len());
        for _ in 0..MAX_ATTEMPTS {
            let banned = pending.pop()?;
            let without = |node| banned.iter().copied().chain([node]).collect();
            let available = self.available_ranks(&banned, level);
            let Some(wanted) = CostEstimator::new(self, &available).reach(&[goal]) else {
                continue;
            };
            let wanted = match self.with_stats(wanted, &available, &mut effort) {
                Ok(wanted) => wanted,
                Err(stuck) => {
                    pending.extend(stuck.map(without));
                    continue;
                }
            };
            let is_wanted = |&node: &usize| wanted.ranks[node] > 0;
            let rivals = (0..wanted.ranks.len()).filter(is_wanted).find_map(|node| {
                Some([
                    node,
                    self.tree.links[node]
                        .excludes
                        .iter()
                        .copied()
                        .find(is_wanted)?,
                ])
            });
            let Some(rivals) = rivals else {
                return Some(wanted);
            };
            pending.extend(rivals.map(without));
        }
        None
    }

    /// What is owned, and every rank that could be added to it.
    fn available_ranks(&self, banned: &BTreeSet<usize>, level: i64) -> RankSet {
        let mut available = self.owned.clone();
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let has_rival = self.tree.links[index]
                .excludes
                .iter()
                .any(|&it| self.owned.ranks[it] > 0);
            if !has_rival && !banned.contains(&index) {
                available.raise(self.tree, index, node.ranks_at(level));
            }
        }
        available
    }

    /// The node of each purchase that reaches `wanted`, in an order that the character has the points
    /// and the stats for. If none is found, the error holds the purchases that could be made.
    pub fn paid_order(&self, wanted: &RankSet) -> Result<Vec<usize>, Vec<usize>> {
        let (mut goals, mut funds, mut cost) =
            (Vec::new(), self.progression.points().total(), 0_i64);
        let (estimator, mut givers) = (CostEstimator::new(self, wanted), 0);
        for &node in &estimator.order {
            let (owned, rank) = (self.owned.ranks[node], wanted.ranks[node]);
            let given = self.tree.nodes[node]
                .granted_points()
                .times((rank - owned).into())
                .total();
            funds = funds.saturating_add(given);
            cost = cost.saturating_add(self.tree.nodes[node].price.between(owned, rank));
            // The nodes that give points come first, with only what they need.
            if given > 0
                && givers < MAX_EARLY_GIVERS
                && let Some(way) = estimator.reach(&[RequiredRank { node, rank }])
            {
                givers += 1;
                let on_the_way = estimator
                    .order
                    .iter()
                    .filter(|&&it| way.ranks[it] > self.owned.ranks[it]);
                goals.extend(on_the_way.map(|&node| RequiredRank {
                    node,
                    rank: way.ranks[node],
                }));
            }
        }
        let mut trial = Trial::new(self.owner, self.progression, self.stats).with_points();
        goals.extend(trial.goals(wanted));
        trial.reach(&goals, cost <= funds);
        if trial.ranks == wanted.ranks {
            Ok(trial.steps)
        } else {
            Err(trial.steps)
        }
    }

    /// The node of each purchase that reaches `wanted`.
    fn steps(&self, wanted: &RankSet) -> Vec<usize> {
        if self.tree.depends_on_order() {
            return self
                .paid_order(wanted)
                .unwrap_or_else(|_| self.try_to_buy(wanted).0.steps);
        }
        let order = self.reachable_in_order(wanted, &mut ()).into_iter();
        let ranks = |node: usize| (self.owned.ranks[node]..wanted.ranks[node]).map(move |_| node);
        order.flat_map(ranks).collect()
    }

    fn describe(&self, wanted: &RankSet) -> Plan {
        let mut plan = Plan {
            min_level: 1,
            is_affordable: true,
            ..Plan::default()
        };
        let (mut points, mut ranks) = (self.progression.points().clone(), self.owned.ranks.clone());
        for index in self.steps(wanted) {
            ranks[index] += 1;
            let (node, rank) = (&self.tree.nodes[index], ranks[index]);
            plan.steps.push(node.id.to_string());
            plan.cost += node.price.of_rank(rank);
            plan.min_level = plan.min_level.max(node.level_for(rank));
            let payment = self
                .tree
                .payment(index, rank, &points.beyond(self.progression.debt()));
            plan.is_affordable &= payment.map(|it| points.take(&it)).is_some();
            points.add(&node.granted_points());
        }
        plan.is_affordable &= plan.min_level <= self.progression.level();
        plan
    }
}

//! Finds a series of purchases that reaches a node.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::definition::RequiredRank;
use super::reachability::{RankSet, SearchPolicy};
use super::{Refusal, SkillTree, TreeDefinition};
use crate::progression::Progression;

/// Exclusions make planning NP-hard, so only this many ways around them are tried.
const MAX_ATTEMPTS: usize = 256;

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
    /// A plan that raises `id` to `rank` and refunds nothing. Where there are no alternatives or
    /// gates it is the cheapest.
    pub fn plan(&self, id: &str, rank: u32, progression: &Progression) -> Result<Plan, Refusal> {
        let (tree, node) = (&*self.definition, self.definition.find(id)?);
        if rank > tree.nodes[node].ranks {
            return Err(Refusal::MaxRank(tree.nodes[node].ranks));
        }
        let planner = Planner {
            tree,
            progression,
            owned: RankSet::of(&self.receipts),
        };
        if planner.owned.ranks[node] >= rank {
            return Ok(planner.describe(&planner.owned));
        }
        // Prefer a plan that needs no higher level than the character or the goal has, even if
        // another plan is cheaper.
        let level = progression.level().max(tree.nodes[node].min_level.into());
        let wanted = [level, i64::MAX]
            .into_iter()
            .find_map(|level| planner.search(RequiredRank { node, rank }, level));
        wanted
            .map(|wanted| planner.describe(&wanted))
            .ok_or_else(|| match self.check_requirements(node, progression) {
                Err(refusal @ (Refusal::Excluded(_) | Refusal::Unlock(_))) => refusal,
                _ => Refusal::Unreachable,
            })
    }
}

struct Planner<'t> {
    tree: &'t TreeDefinition,
    progression: &'t Progression,
    owned: RankSet,
}

impl Planner<'_> {
    fn reachable_in_order(&self, rank_set: &RankSet, policy: &mut impl SearchPolicy) -> Vec<usize> {
        self.tree
            .reachable_in_order(rank_set, |id| self.progression.has_unlock(id), policy)
    }

    /// Plans as if there were no exclusions. If the plan has two nodes that exclude each other, it
    /// tries again without each of them.
    fn search(&self, goal: RequiredRank, level: i64) -> Option<RankSet> {
        let mut pending = vec![BTreeSet::from_iter(
            self.tree.links[goal.node].excludes.iter().copied(),
        )];
        for _ in 0..MAX_ATTEMPTS {
            let banned = pending.pop()?;
            let Some(wanted) =
                CostEstimator::new(self, &self.available_ranks(&banned, level)).reach(goal)
            else {
                continue;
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
            pending.extend(rivals.map(|rival| banned.iter().copied().chain([rival]).collect()));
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
            if !has_rival && !banned.contains(&index) && i64::from(node.min_level) <= level {
                available.raise(self.tree, index, node.ranks);
            }
        }
        available
    }

    fn describe(&self, wanted: &RankSet) -> Plan {
        let mut plan = Plan {
            min_level: 1,
            is_affordable: true,
            ..Plan::default()
        };
        let mut points = self.progression.points().clone();
        for index in self.reachable_in_order(wanted, &mut ()) {
            let node = &self.tree.nodes[index];
            for rank in self.owned.ranks[index] + 1..=wanted.ranks[index] {
                let cost = node.price.of_rank(rank);
                plan.steps.push(node.id.to_string());
                plan.cost += cost;
                plan.min_level = plan.min_level.max(node.min_level.into());
                plan.is_affordable &= points
                    .payment(&node.branch, cost)
                    .map(|it| points.take(&it))
                    .is_some();
            }
        }
        plan.is_affordable &= plan.min_level <= self.progression.level();
        plan
    }
}

/// Orders the available nodes from the cheapest to reach, and remembers how each one was reached.
struct CostEstimator<'t> {
    planner: &'t Planner<'t>,
    available: &'t RankSet,
    /// The estimated points that open each node, its own ranks aside.
    estimates: Vec<i64>,
    placed: Vec<bool>,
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
        if let Some(unlock) = self.planner.tree.nodes[node].granted_unlock() {
            self.providers.entry(unlock).or_insert(node);
        }
        true
    }
}

impl<'t> CostEstimator<'t> {
    fn new(planner: &'t Planner<'t>, available: &'t RankSet) -> Self {
        let count = available.ranks.len();
        Self {
            planner,
            available,
            estimates: vec![0; count],
            placed: vec![false; count],
            choices: vec![[None; 2]; count],
            providers: FxHashMap::default(),
        }
    }

    fn estimate(&self, RequiredRank { node, rank }: RequiredRank) -> i64 {
        let own = self.planner.tree.nodes[node]
            .price
            .between(self.planner.owned.ranks[node], rank);
        own.saturating_add(self.estimates[node])
    }

    fn needs(&self, node: usize) -> impl Iterator<Item = RequiredRank> {
        let required = self.planner.tree.links[node].requires.iter().copied();
        required.chain(self.choices[node].into_iter().flatten())
    }

    fn reach(mut self, goal: RequiredRank) -> Option<RankSet> {
        let (planner, available) = (self.planner, self.available);
        let order = planner.reachable_in_order(available, &mut self);
        if !self.placed[goal.node] || available.ranks[goal.node] < goal.rank {
            return None;
        }
        let mut wanted = planner.owned.clone();
        let mut spent = vec![0; planner.tree.branches.len()];
        self.want(goal, &mut wanted, &mut spent);
        // Filling one gate may bring in nodes behind an earlier one.
        while self.fill_gates(&order, &mut wanted) {}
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

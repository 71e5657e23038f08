//! Adds to a plan the ranks that raise the stats which its nodes require.

use rustc_hash::FxHashSet;

use super::cost_estimator::CostEstimator;
use super::definition::RequiredRank;
use super::plan::Planner;
use super::reachability::RankSet;
use super::stat_requirements::{Influence, StatMinimums, shortfall};
use super::trial::Trial;

/// Each trial looks at every node. A plan may take this many looks to find helpers, and as many to
/// drop those that it does not need.
const MAX_LOOKS: usize = 1_000_000;

impl Planner<'_> {
    /// `core`, with enough of the `available` ranks to meet its requirements on stats. The error is
    /// a node whose requirement cannot be met.
    pub(super) fn with_stats(
        &self,
        core: RankSet,
        available: &RankSet,
    ) -> Result<RankSet, Option<usize>> {
        if self.tree.required_stats.is_empty() {
            return Ok(core);
        }
        let (mut wanted, max_trials) = (core.clone(), 2 + MAX_LOOKS / self.tree.nodes.len());
        for _ in 0..max_trials {
            let (mut trial, is_complete) = self.try_to_buy(&wanted);
            if is_complete {
                let helpers = trial.steps.into_iter().rev().take(max_trials);
                return Ok(self.without_needless(helpers, wanted, &core));
            }
            let is_stuck =
                |&node: &usize| trial.ranks[node] < wanted.ranks[node] && trial.is_open(node);
            let stuck: Vec<_> = (0..wanted.ranks.len()).filter(is_stuck).collect();
            let (helpers, before) = (
                self.helpers(&mut trial, &stuck, available),
                wanted.ranks.clone(),
            );
            for (node, &rank) in helpers.iter().flat_map(|it| it.ranks.iter().enumerate()) {
                wanted.raise(self.tree, node, rank);
            }
            if wanted.ranks == before {
                return Err(stuck.first().copied());
            }
        }
        Err(None)
    }

    pub(super) fn try_to_buy(&self, wanted: &RankSet) -> (Trial<'_>, bool) {
        let mut trial = Trial::new(self.owner, self.progression, self.stats);
        let goals = trial.goals(wanted);
        trial.reach(&goals, false);
        let is_complete = trial.ranks == wanted.ranks;
        (trial, is_complete)
    }

    fn without_needless(
        &self,
        steps: impl Iterator<Item = usize>,
        mut wanted: RankSet,
        core: &RankSet,
    ) -> RankSet {
        for node in steps {
            if wanted.ranks[node] > core.ranks[node] {
                wanted.lower(self.tree, node);
                if !self.try_to_buy(&wanted).1 {
                    wanted.raise(self.tree, node, wanted.ranks[node] + 1);
                }
            }
        }
        wanted
    }

    /// The ranks that bring the `stuck` nodes closest to their stats for each point. If no single
    /// rank helps, as with a formula that rounds down, all the ranks that might.
    fn helpers(&self, trial: &mut Trial, stuck: &[usize], available: &RankSet) -> Option<RankSet> {
        let nodes = &self.tree.nodes;
        let mut from_here = Planner {
            owned: self.owned.clone(),
            ..*self
        };
        for (node, &rank) in trial.ranks.iter().enumerate() {
            from_here.owned.raise(self.tree, node, rank);
        }
        let mut open = from_here.owned.clone();
        for (index, node) in nodes.iter().enumerate() {
            if shortfall(&node.requires_stats, &trial.stats) == 0.0 {
                open.raise(self.tree, index, available.ranks[index]);
            }
        }
        let estimator = CostEstimator::new(&from_here, &open);
        let needs: Vec<&StatMinimums> = stuck.iter().map(|&it| &nodes[it].requires_stats).collect();
        let lack = |stats: &_| needs.iter().map(|it| shortfall(it, stats)).sum::<f64>();
        let (lack_now, inputs) = (lack(&trial.stats), self.inputs_of_required_stats());
        let (mut best, mut harmless) = (None::<(f64, RequiredRank)>, Vec::new());
        for &node in &estimator.order {
            let (rank, last) = (trial.ranks[node] + 1, open.ranks[node]);
            if rank > last
                || !nodes[node]
                    .effects
                    .iter()
                    .any(|it| inputs.contains(&*it.stat))
            {
                continue;
            }
            let (influence, lack_then) = trial.preview(node, rank, lack);
            let cost = estimator.estimate(RequiredRank { node, rank });
            let worth = (lack_now - lack_then) / (cost as f64 + 0.01);
            if worth > best.map_or(0.0, |it| it.0) {
                best = Some((worth, RequiredRank { node, rank }));
            }
            if influence != Influence::Lowers {
                harmless.push(RequiredRank { node, rank: last });
            }
        }
        estimator.reach(&best.map_or(harmless, |it| vec![it.1]))
    }

    /// The stats that any node requires, and those that their formulas read.
    fn inputs_of_required_stats(&self) -> FxHashSet<&str> {
        let mut pending: Vec<&str> = self.tree.required_stats.iter().map(|it| &**it).collect();
        let mut inputs = FxHashSet::default();
        while let Some(key) = pending.pop() {
            if inputs.insert(key)
                && let Some(formula) = self.stats.get(key).and_then(|it| it.formula())
            {
                pending.extend(formula.names().into_iter().filter_map(|it| it.plain()));
            }
        }
        inputs
    }
}

//! Adds to a plan the ranks that raise the stats which its nodes require.

use rustc_hash::FxHashSet;

use super::cost_estimator::CostEstimator;
use super::definition::RequiredRank;
use super::plan::Planner;
use super::reachability::RankSet;
use super::stat_requirements::{Influence, StatMinimums, shortfall, value_of};
use super::trial::Trial;
use crate::formula::is_at_least;

/// A trial looks at every node. Each part of a plan's work may take this many looks.
const MAX_LOOKS: usize = 200_000;

/// How many trials one plan may still make. A view asks for a plan whenever the selection moves.
pub(super) struct Effort {
    /// To add the best helper.
    careful: usize,
    /// After those, to add all helpers at once.
    hasty: usize,
    /// To drop the helpers that are not needed.
    tidying: usize,
}

impl Effort {
    pub fn for_nodes(count: usize) -> Self {
        let trials = 8 + MAX_LOOKS / count.max(1);
        Self {
            careful: trials,
            hasty: trials,
            tidying: trials,
        }
    }
}

/// Uses up one of the trials `left`, if there is one.
fn take_one(left: &mut usize) -> bool {
    std::mem::replace(left, left.saturating_sub(1)) > 0
}

impl Planner<'_> {
    /// `core`, with enough of the `available` ranks to meet its requirements on stats. The error is
    /// a node whose requirement cannot be met.
    pub(super) fn with_stats(
        &self,
        core: RankSet,
        available: &RankSet,
        effort: &mut Effort,
    ) -> Result<RankSet, Option<usize>> {
        if self.tree.required_stats.is_empty() {
            return Ok(core);
        }
        if let Some(node) = self.out_of_reach(&core, available) {
            return Err(Some(node));
        }
        let mut wanted = core.clone();
        while take_one(&mut effort.careful) || take_one(&mut effort.hasty) {
            let (mut trial, is_complete) = self.try_to_buy(&wanted);
            if is_complete {
                return Ok(self.without_needless(&trial.steps, wanted, &core, effort));
            }
            let is_stuck =
                |&node: &usize| trial.ranks[node] < wanted.ranks[node] && trial.is_open(node);
            let stuck: Vec<_> = (0..wanted.ranks.len()).filter(is_stuck).collect();
            let (helpers, before) = (
                self.helpers(&mut trial, &stuck, available, effort.careful == 0),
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

    /// The node of `wanted` that lacks the most of a stat, if not even all of the `available` ranks
    /// would be enough. Finding that out by adding one helper after another is slow.
    fn out_of_reach(&self, wanted: &RankSet, available: &RankSet) -> Option<usize> {
        let nodes = self.tree.nodes.iter().enumerate();
        let new = nodes
            .clone()
            .filter(|&(index, _)| wanted.ranks[index] > self.owned.ranks[index]);
        let gaps = new.flat_map(|(index, node)| {
            let each = node.requires_stats.iter();
            each.map(move |(key, &needed)| (needed - value_of(self.stats, key), index, key, needed))
        });
        let (_, lacking, key, needed) = gaps.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mut stats = self.stats.clone();
        for (index, node) in nodes {
            let before = value_of(&stats, key);
            if is_at_least(before, needed) {
                return None;
            }
            self.owner
                .apply_rank(node, available.ranks[index], &mut stats);
            if value_of(&stats, key) < before {
                self.owner
                    .apply_rank(node, self.owned.ranks[index], &mut stats);
            }
        }
        (!is_at_least(value_of(&stats, key), needed)).then_some(lacking)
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
        steps: &[usize],
        mut wanted: RankSet,
        core: &RankSet,
        effort: &mut Effort,
    ) -> RankSet {
        for &node in steps.iter().rev() {
            if wanted.ranks[node] > core.ranks[node] && take_one(&mut effort.tidying) {
                wanted.lower(self.tree, node);
                if !self.try_to_buy(&wanted).1 {
                    wanted.raise(self.tree, node, wanted.ranks[node] + 1);
                }
            }
        }
        wanted
    }

    /// The ranks that bring the `stuck` nodes closest to their stats for each point. If no single
    /// rank helps, as with a formula that rounds down, or if it `is_hasty`, all the ranks that might.
    fn helpers(
        &self,
        trial: &mut Trial,
        stuck: &[usize],
        available: &RankSet,
        is_hasty: bool,
    ) -> Option<RankSet> {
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
        estimator.reach(&best.filter(|_| !is_hasty).map_or(harmless, |it| vec![it.1]))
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

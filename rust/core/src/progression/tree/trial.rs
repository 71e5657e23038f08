//! Tries purchases on a light copy of a character, to find an order in which a build can be bought.
//!
//! Only trees whose nodes require stats or give points need this. In any other tree, every order that
//! follows the requirements works.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::{FxHashMap, FxHashSet};

use super::SkillTree;
use super::definition::RequiredRank;
use super::reachability::{RankSet, SearchPolicy};
use super::stat_requirements::{Influence, shortfall};
use crate::progression::{Points, Progression, Stats};

/// The best order is NP-hard to find, so a search looks at only this many purchases, plus
/// `STEPS_PER_RANK` for each rank that is wanted.
const SPARE_STEPS: usize = 200_000;
const STEPS_PER_RANK: usize = 20;

/// Levels and exclusions do not depend on the order, so they are not checked here.
pub(super) struct Trial<'t> {
    tree: &'t SkillTree,
    progression: &'t Progression,
    pub ranks: Vec<u32>,
    pub stats: Stats,
    /// The node of each purchase so far.
    pub steps: Vec<usize>,
    /// Before the debt is paid. `None` if the trial ignores points.
    points: Option<Points>,
    gate_points: Vec<i64>,
    /// How many of the nodes bought in this trial give each unlock.
    unlocks: FxHashMap<&'t str, i64>,
    /// The same for the same ranks, in whichever order they were bought.
    fingerprint: u64,
}

struct ByPriority(Vec<i64>);

impl SearchPolicy for ByPriority {
    fn priority(&mut self, node: usize) -> i64 {
        self.0[node]
    }
}

impl<'t> Trial<'t> {
    /// A trial in which every rank is free.
    pub fn new(tree: &'t SkillTree, progression: &'t Progression, stats: &Stats) -> Self {
        Self {
            tree,
            progression,
            ranks: tree.receipts.iter().map(|it| it.rank()).collect(),
            stats: stats.clone(),
            steps: Vec::new(),
            points: None,
            gate_points: tree.branch_gate_points.clone(),
            unlocks: FxHashMap::default(),
            fingerprint: 0,
        }
    }

    pub fn with_points(mut self) -> Self {
        self.points = Some(self.progression.points().clone());
        self
    }

    /// The nodes of `wanted` in the order to try: those that raise a required stat as early as their
    /// requirements allow, and those that lower one as late.
    pub fn goals(&mut self, wanted: &RankSet) -> Vec<RequiredRank> {
        let tree = &*self.tree.definition;
        let mut priorities = vec![0; tree.nodes.len()];
        for (index, node) in tree.nodes.iter().enumerate() {
            if wanted.ranks[index] > self.ranks[index] {
                let influence = self.preview(index, wanted.ranks[index], |_| ()).0;
                priorities[index] =
                    2 * influence as i64 + i64::from(node.requires_stats.is_empty());
            }
        }
        let has_unlock = |id: &str| self.progression.has_unlock(id);
        let order = tree.reachable_in_order(wanted, has_unlock, &mut ByPriority(priorities));
        let rank_of = |node: usize| RequiredRank {
            node,
            rank: wanted.ranks[node],
        };
        order.into_iter().map(rank_of).collect()
    }

    /// What raising `node` to `rank` would do to the required stats, and what `read` then finds.
    pub fn preview<R>(
        &mut self,
        node: usize,
        rank: u32,
        read: impl FnOnce(&Stats) -> R,
    ) -> (Influence, R) {
        let (tree, skill) = (self.tree, &self.tree.definition.nodes[node]);
        let keys = &tree.definition.required_stats;
        let influence = Influence::of(keys, &mut self.stats, |it| tree.apply_rank(skill, rank, it));
        let found = read(&self.stats);
        tree.apply_rank(skill, self.ranks[node], &mut self.stats);
        (influence, found)
    }

    /// Always buys the first of `goals` that it can, until it has them all. If it gets stuck
    /// and may `go_back`, it tries other orders. After a failure, the first order stays bought.
    pub fn reach(&mut self, goals: &[RequiredRank], go_back: bool) {
        let missing = goals
            .iter()
            .map(|it| it.rank.saturating_sub(self.ranks[it.node]));
        let mut steps_left = SPARE_STEPS + STEPS_PER_RANK * missing.sum::<u32>() as usize;
        // For each purchase: the first goal that was unfinished, the one chosen, and the payment.
        let mut path: Vec<(usize, usize, Points)> = Vec::new();
        let (mut first, mut next, mut tried) = (0, 0, FxHashSet::default());
        let mut first_order = None;
        while steps_left > 0 {
            steps_left -= 1;
            let is_done = |goal: &RequiredRank| self.ranks[goal.node] >= goal.rank;
            first += goals[first..].iter().take_while(|it| is_done(it)).count();
            next = next.max(first);
            if first == goals.len() {
                return;
            }
            if let Some(goal) = goals.get(next) {
                next += 1;
                let Some(payment) = self.quote(goal.node).filter(|_| !is_done(goal)) else {
                    continue;
                };
                self.buy(goal.node, &payment);
                if tried.insert((self.fingerprint, self.points.as_ref().map(Points::general))) {
                    path.push((first, std::mem::take(&mut next), payment));
                } else {
                    self.take_back(&payment);
                }
                continue;
            }
            if !go_back {
                return;
            }
            first_order.get_or_insert_with(|| self.steps.clone());
            let Some(last) = path.pop() else { break };
            self.take_back(&last.2);
            (first, next) = (last.0, last.1);
        }
        if let Some(order) = first_order {
            path.iter().rev().for_each(|it| self.take_back(&it.2));
            for node in order {
                let payment = self.quote(node).unwrap_or_default();
                self.buy(node, &payment);
            }
        }
    }

    /// Whether the next rank of `index` has all that it needs, apart from stats and points.
    pub fn is_open(&self, index: usize) -> bool {
        let (node, links) = (
            &self.tree.definition.nodes[index],
            &self.tree.definition.links[index],
        );
        let is_met = |need: &RequiredRank| self.ranks[need.node] >= need.rank;
        let is_unlocked =
            |id| self.progression.has_unlock(id) || self.unlocks.get(id).is_some_and(|&it| it > 0);
        links.requires.iter().all(is_met)
            && (links.alternatives.is_empty() || links.alternatives.iter().any(is_met))
            && node.required_unlock().is_none_or(is_unlocked)
            && self.gate_points[links.branch] >= node.gate
    }

    fn quote(&self, index: usize) -> Option<Points> {
        let tree = &self.tree.definition;
        if !self.is_open(index) || shortfall(&tree.nodes[index].requires_stats, &self.stats) > 0.0 {
            return None;
        }
        let Some(points) = &self.points else {
            return Some(Points::default());
        };
        let spare = points.beyond(self.progression.debt());
        tree.payment(index, self.ranks[index] + 1, &spare)
    }

    fn buy(&mut self, node: usize, payment: &Points) {
        if let Some(points) = &mut self.points {
            points.take(payment);
            points.add(&self.tree.definition.nodes[node].granted_points());
        }
        self.steps.push(node);
        self.ranks[node] += 1;
        self.count_rank(node, self.ranks[node], 1);
    }

    fn take_back(&mut self, payment: &Points) {
        let Some(node) = self.steps.pop() else { return };
        if let Some(points) = &mut self.points {
            points.take(&self.tree.definition.nodes[node].granted_points());
            points.add(payment);
        }
        self.ranks[node] -= 1;
        self.count_rank(node, self.ranks[node] + 1, -1);
    }

    /// Adds what `rank` of a node brings to the totals, or removes it if `sign` is -1.
    fn count_rank(&mut self, index: usize, rank: u32, sign: i64) {
        let (tree, mut hasher) = (self.tree, DefaultHasher::new());
        let node = &tree.definition.nodes[index];
        (index as u64, rank).hash(&mut hasher);
        self.fingerprint ^= hasher.finish();
        let gate_points = &mut self.gate_points[tree.definition.links[index].branch];
        *gate_points = gate_points.saturating_add(sign * node.price.of_rank(rank));
        for unlock in node.granted_unlocks() {
            *self.unlocks.entry(unlock).or_default() += sign;
        }
        if !tree.definition.required_stats.is_empty() {
            tree.apply_rank(node, self.ranks[index], &mut self.stats);
        }
    }
}

//! The character that a search starts from, and how its trees become a [`Puzzle`].

use rustc_hash::FxHashMap;

use super::super::definition::RequiredRank;
use super::super::{Character, Refusal, SkillNode, SkillTree};
use super::SolverSettings;
use super::bound::Bound;
use super::needs::simplify_needs;
use super::puzzle::{Branch, GENERAL, Need, Offer, Puzzle};
use super::score::{Calculation, Names, Score};
use crate::progression::{Progression, Stats};
use crate::{Error, Formula};

/// Any further stats that nodes need are taken to have no upper limit.
const MOST_STAT_BOUNDS: usize = 32;

/// A copy of a character, which the solver may change.
#[derive(Clone, Debug)]
pub(super) struct Start {
    pub trees: Vec<SkillTree>,
    pub progression: Progression,
    pub stats: Stats,
    /// Unlocks that it may come to have, besides those of its trees and levels.
    pub other_unlocks: Vec<String>,
}

impl Start {
    /// The character at `level`, with its trees refunded unless the settings keep them.
    pub fn at(&self, level: i64, settings: &SolverSettings) -> Result<Self, Error> {
        let (mut start, now) = (self.clone(), self.progression.level());
        let Self {
            trees,
            progression,
            stats,
            ..
        } = &mut start;
        if !settings.keeps_build {
            for tree in trees {
                tree.respec(&mut Character { progression, stats });
            }
        } else if level < now {
            let expected = format!("at least the character's, {now}, to keep its build");
            return Err(Error::invalid("level", expected, level));
        }
        if level != now {
            progression.suppose_level(level)?;
        }
        progression.apply_level_effects(stats);
        if let Some(points) = settings.points {
            progression.set_points(points)?;
        }
        Ok(start)
    }

    pub fn node(&self, offer: &Offer) -> &SkillNode {
        &self.trees[offer.tree].definition.nodes[offer.node]
    }

    /// Buys a rank by the game's own rules.
    pub fn buy(&mut self, offer: &Offer) -> Result<(), Refusal> {
        let (id, progression) = (self.node(offer).id.clone(), &mut self.progression);
        let stats = &mut self.stats;
        let bought = self.trees[offer.tree].invest(&id, &mut Character { progression, stats });
        bought.map(drop)
    }

    pub fn names(&self) -> Names<'_> {
        let nodes = self.trees.iter().flat_map(|it| &it.definition.nodes);
        let in_trees = nodes.flat_map(|it| it.granted_unlocks().chain(it.required_unlock()));
        let rewards = self.progression.rewards().into_iter();
        let from_levels = rewards.flat_map(|it| it.unlocks_by(i64::MAX));
        let others = from_levels.chain(&self.other_unlocks).map(String::as_str);
        Names {
            stats: &self.stats,
            progression: &self.progression,
            unlocks: self
                .progression
                .unlock_ids()
                .chain(others)
                .chain(in_trees)
                .collect(),
        }
    }

    /// There is an offer for every node, in the order of the trees and their files.
    pub fn puzzle(&self, goal: &Formula) -> Result<Puzzle, String> {
        let (mut score, names) = (Score::default(), self.names());
        let (points, debt) = (self.progression.points(), self.progression.debt());
        let mut puzzle = Puzzle {
            goal: score.add(goal, &names)?,
            score,
            offers: Vec::new(),
            branches: Vec::new(),
            purses: vec![points.general() - debt.general()],
            stat_bounds: Vec::new(),
            is_needed_total: Vec::new(),
        };
        let mut purses = FxHashMap::from_iter([(String::new(), GENERAL)]);
        let mut purse_of = |name: &str, all: &mut Vec<i64>| {
            *purses.entry(name.into()).or_insert_with(|| {
                all.push(points.in_branch(name) - debt.in_branch(name));
                all.len() - 1
            })
        };
        let mut givers: FxHashMap<&str, Vec<Need>> = FxHashMap::default();
        for (number, tree) in self.trees.iter().enumerate() {
            let (first_offer, first_branch) = (puzzle.offers.len(), puzzle.branches.len());
            for branch in &tree.definition.branches {
                puzzle.branches.push(Branch {
                    purse: purse_of(branch.name.as_str(), &mut puzzle.purses),
                    takes_general: !branch.own_points_only,
                    offers: Vec::new(),
                });
            }
            for (index, node) in tree.definition.nodes.iter().enumerate() {
                let mut offer = self.offer(number, index, first_offer);
                offer.branch += first_branch;
                let given = node.granted_points();
                for (name, amount) in given.branches().chain([("", given.general())]) {
                    let purse = purse_of(name, &mut puzzle.purses);
                    offer.grants.extend((amount > 0).then_some((purse, amount)));
                }
                for (key, &least) in &node.requires_stats {
                    match puzzle.score.add_stat(key, &names)? {
                        Some(stat) => offer.stat_needs.push((stat, least)),
                        None => return Err(format!("{node}: requires the unknown stat \"{key}\"")),
                    }
                }
                for unlock in node.granted_unlocks() {
                    givers
                        .entry(unlock)
                        .or_default()
                        .push((puzzle.offers.len(), 1));
                }
                puzzle.branches[offer.branch]
                    .offers
                    .push(puzzle.offers.len());
                puzzle.offers.push(offer);
            }
        }
        for offer in &mut puzzle.offers {
            let node = self.node(offer);
            offer.amounts = puzzle
                .score
                .amounts_of(&node.effects, node.granted_unlocks());
            let missing = node
                .required_unlock()
                .filter(|id| !self.progression.has_unlock(id));
            offer
                .needs
                .extend(missing.map(|id| givers.get(id).cloned().unwrap_or_default()));
        }
        finish(&mut puzzle);
        Ok(puzzle)
    }

    /// The offer for a node, with the rules that lie within its tree. That tree's offers begin at
    /// `first`.
    fn offer(&self, number: usize, index: usize, first: usize) -> Offer {
        let tree = &self.trees[number];
        let (node, links) = (&tree.definition.nodes[index], &tree.definition.links[index]);
        let held = |node: usize| tree.receipts[node].rank();
        let mut costs = vec![0];
        if links.excludes.iter().all(|&rival| held(rival) == 0) {
            for rank in held(index) + 1..=node.ranks_at(self.progression.level()) {
                costs.push(costs[costs.len() - 1] + node.price.of_rank(rank));
            }
        }
        let lists = links.requires.chunks(1).chain([&links.alternatives[..]]);
        let unmet =
            lists.filter(|it| !it.is_empty() && it.iter().all(|it| held(it.node) < it.rank));
        let need = |it: &RequiredRank| (first + it.node, it.rank - held(it.node));
        Offer {
            tree: number,
            node: index,
            costs,
            branch: links.branch,
            gate: (node.gate - tree.branch_gate_points[links.branch]).max(0),
            needs: unmet.map(|it| it.iter().map(need).collect()).collect(),
            rivals: links.excludes.iter().map(|it| first + it).collect(),
            ..Offer::default()
        }
    }
}

/// Adds what follows from the offers.
fn finish(puzzle: &mut Puzzle) {
    simplify_needs(&mut puzzle.offers);
    for branch in &mut puzzle.branches {
        branch.offers.sort_by_key(|&it| puzzle.offers[it].gate);
    }
    let totals = puzzle.total_ranges(&vec![0; puzzle.offers.len()], &puzzle.all_ranks());
    puzzle.stat_bounds = vec![None; puzzle.score.stats.len()];
    let mut needed: Vec<usize> = puzzle
        .offers
        .iter()
        .flat_map(|it| &it.stat_needs)
        .map(|it| it.0)
        .collect();
    needed.sort_unstable();
    needed.dedup();
    puzzle.is_needed_total = puzzle.score.totals_behind(&needed);
    for stat in needed.into_iter().take(MOST_STAT_BOUNDS) {
        puzzle.stat_bounds[stat] =
            Bound::new(&puzzle.score, &Calculation::Stat(stat), totals.clone());
    }
}

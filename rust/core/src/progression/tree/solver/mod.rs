//! Finds the legal build that makes a goal formula largest.
//!
//! `greedy` finds a good build quickly. `proof` then finds the best one, or runs out of steps. Both
//! work on a `Puzzle`, and their answer is bought through [`SkillTree::invest`] before it is given.

mod answer;
mod best;
mod bound;
mod cart;
mod effort;
mod goals;
mod greedy;
mod hurdles;
mod needs;
mod order;
mod part;
mod proof;
mod puzzle;
mod score;
mod start;
mod survey;
mod table;
mod ways;

use std::collections::BTreeMap;

pub use answer::{BestBuild, TreeNode};
pub use survey::Survey;

use self::best::{Best, Failure, just_above};
use self::effort::Effort;
use self::greedy::Greedy;
use self::proof::Proof;
use self::puzzle::Puzzle;
use self::start::Start;
use super::SkillTree;
use crate::progression::{Progression, Stats};
use crate::{Error, Formula};

/// A message lists no more nodes of a build than this.
const MOST_NODES_SHOWN: usize = 8;

/// How a [`Solver`] searches.
#[derive(Clone, Debug, PartialEq)]
pub struct SolverSettings {
    /// Keeps the ranks that the character has, and spends only the points that are left.
    pub keeps_build: bool,
    /// The points that any branch takes, in place of those that the character would have in hand.
    pub points: Option<i64>,
    /// The work after which it gives the best build so far.
    pub steps: u64,
}

impl SolverSettings {
    /// The default of `steps`.
    pub const DEFAULT_STEPS: u64 = 20_000_000;
}

impl Default for SolverSettings {
    fn default() -> Self {
        Self {
            keeps_build: false,
            points: None,
            steps: Self::DEFAULT_STEPS,
        }
    }
}

/// A copy of one character, for which builds are searched.
#[derive(Clone, Debug)]
pub struct Solver {
    character: Start,
    goals: BTreeMap<String, Formula>,
    /// How it searches.
    pub settings: SolverSettings,
}

/// A [`BestBuild`], with the puzzle and the ranks that it came from.
struct Solved {
    build: BestBuild,
    puzzle: Puzzle,
    ranks: Vec<u32>,
}

impl Solver {
    /// `trees` share the points of `progression`, and have given their effects to `stats`.
    pub fn new(trees: &[SkillTree], progression: &Progression, stats: &Stats) -> Self {
        let solver = Self {
            goals: BTreeMap::new(),
            character: Start {
                other_unlocks: Vec::new(),
                trees: trees.to_vec(),
                progression: progression.clone(),
                stats: stats.clone(),
            },
            settings: SolverSettings::default(),
        };
        trees.iter().fold(solver, |solver, it| {
            solver.with_goals(it.definition().goals())
        })
    }

    /// Adds goals that can be asked for by name.
    pub(in crate::progression) fn with_goals(mut self, goals: &BTreeMap<String, Formula>) -> Self {
        self.goals.extend(goals.clone());
        let names = goals.values().flat_map(Formula::names);
        self.with_unlocks(names.filter_map(score::asked_unlock))
    }

    /// Adds unlocks that goals may ask about.
    pub(in crate::progression) fn with_unlocks<'u>(
        mut self,
        ids: impl Iterator<Item = &'u str>,
    ) -> Self {
        self.character.other_unlocks.extend(ids.map(String::from));
        self
    }

    /// The goals of the character's data, by name.
    pub fn goals(&self) -> &BTreeMap<String, Formula> {
        &self.goals
    }

    /// The goal of that name, or else `text` as a formula.
    pub fn goal(&self, text: &str) -> Result<Formula, Error> {
        if let Some(goal) = self.goals.get(text).or(self.goals.get(text.trim())) {
            return Ok(goal.clone());
        }
        let (goal, names) = (Formula::new(text), self.character.names());
        let is_unknown =
            goal.names().iter().any(|it| names.read(it).is_err()) || goal.problem().is_some();
        let known = self.goals.keys().map(String::as_str);
        match is_unknown && !crate::did_you_mean(text, known.clone()).is_empty() {
            true => Err(Error::unknown("goal", text, known)),
            false => Ok(goal),
        }
    }

    /// The character's level.
    pub fn level(&self) -> i64 {
        self.character.progression.level()
    }

    /// The value of `goal` for the character as it is.
    pub fn value_of(&self, goal: &Formula) -> Result<f64, Error> {
        value_of(&self.character, goal)
    }

    /// The best build for `goal` at `level`.
    pub fn solve(&self, goal: &Formula, level: i64) -> Result<BestBuild, Error> {
        let solved = self.solve_from(goal, level, self.settings.steps, None)?;
        Ok(solved.build)
    }

    /// `hint` is the ranks of a build that is probably good.
    fn solve_from(
        &self,
        goal: &Formula,
        level: i64,
        steps: u64,
        hint: Option<&[u32]>,
    ) -> Result<Solved, Error> {
        let mut start = self.character.at(level, &self.settings)?;
        let puzzle = start.puzzle(goal).map_err(Error::Impossible)?;
        let (mut best, ceiling) = search(&puzzle, steps, hint)
            .map_err(|it| explain(&it, goal, level, &puzzle, &start))?;
        let (start_value, point_values) =
            (value_of(&start, goal)?, point_values(&mut best, &start));
        for &index in &best.order {
            let offer = &puzzle.offers[index];
            start.buy(offer).map_err(|refusal| {
                let node = start.node(offer);
                Error::Impossible(format!("the solver chose {node}, but {refusal}"))
            })?;
        }
        let (value, is_exact) = (value_of(&start, goal)?, ceiling <= just_above(best.value));
        let trees = start.trees.iter().enumerate();
        let ranks = trees.flat_map(|(tree, it)| {
            it.build().map(move |(node, rank)| {
                (
                    TreeNode {
                        tree,
                        id: node.id.to_string(),
                    },
                    rank,
                )
            })
        });
        let costs = puzzle.offers.iter().zip(&best.ranks);
        let build = BestBuild {
            level,
            value,
            start_value,
            is_exact,
            upper_bound: if is_exact { value } else { ceiling.max(value) },
            purchases: best
                .order
                .iter()
                .map(|&it| name_of(it, &puzzle, &start))
                .collect(),
            ranks: ranks.collect(),
            spent: costs.map(|(offer, &rank)| offer.cost(rank)).sum(),
            points_left: start.progression.points().total(),
            point_values,
            steps: best.effort.used(),
        };
        let ranks = best.ranks;
        Ok(Solved {
            build,
            puzzle,
            ranks,
        })
    }
}

/// Returns the best build found, and a value that no other legal build passes.
fn search<'p>(
    puzzle: &'p Puzzle,
    steps: u64,
    hint: Option<&[u32]>,
) -> Result<(Best<'p>, f64), Failure> {
    let mut best = Best::new(puzzle, Effort::new(steps))?;
    let none = best.ranks.clone();
    for ranks in hint.into_iter().chain([&none[..]]) {
        Greedy::new(&mut best).complete(ranks)?;
    }
    Greedy::new(&mut best).pass_hurdles()?;
    let mut proof = Proof::new(&mut best);
    proof.run(&mut best, 0.2)?;
    if !proof.is_complete() {
        let mut greedy = Greedy::new(&mut best);
        proof.hints().try_for_each(|it| greedy.complete(it))?;
        // The more nodes there are, the less likely a proof is.
        greedy.improve((0.25 + none.len() as f64 / 1000.0).min(1.0))?;
        proof.run(&mut best, 1.0)?;
    }
    best.trim();
    let ceiling = proof.ceiling().max(best.doubt);
    Ok((best, ceiling))
}

fn value_of(character: &Start, goal: &Formula) -> Result<f64, Error> {
    let names = character.names();
    goal.evaluate(&mut |name| names.read(name))
        .map_err(Error::Impossible)
}

fn name_of(index: usize, puzzle: &Puzzle, start: &Start) -> TreeNode {
    let offer = &puzzle.offers[index];
    TreeNode {
        tree: offer.tree,
        id: start.node(offer).id.to_string(),
    }
}

fn explain(failure: &Failure, goal: &Formula, level: i64, puzzle: &Puzzle, start: &Start) -> Error {
    let bought = puzzle
        .offers
        .iter()
        .zip(&failure.ranks)
        .filter(|it| *it.1 > 0);
    let mut nodes: Vec<_> = bought
        .map(|(it, rank)| format!("{} {rank}", start.node(it).id))
        .collect();
    if nodes.len() > MOST_NODES_SHOWN {
        nodes.splice(MOST_NODES_SHOWN.., ["...".into()]);
    }
    let build = match nodes.is_empty() {
        true => "before anything is bought".into(),
        false => format!("after buying {}", nodes.join(", ")),
    };
    Error::Impossible(format!(
        "{goal}: {} at level {level}, {build}",
        failure.cause
    ))
}

fn point_values(best: &mut Best, start: &Start) -> Vec<(TreeNode, f64)> {
    let (puzzle, totals) = (best.puzzle, best.puzzle.totals(&best.ranks));
    let now = puzzle.value(&totals).unwrap_or(best.value);
    let each = puzzle.offers.iter().enumerate().map(|(index, offer)| {
        let (node, bought) = (start.node(offer), best.ranks[index]);
        let rank = start.trees[offer.tree].rank(&node.id) + bought.max(1);
        let sign = if bought > 0 || rank > node.ranks {
            -1.0
        } else {
            1.0
        };
        let mut other = totals.clone();
        offer
            .amounts
            .iter()
            .for_each(|it| other[it.0] += sign * it.1);
        let gain = sign * (best.value_of(&other).unwrap_or(now) - now);
        let price = node.price.of_rank(rank.min(node.ranks)).max(1);
        (name_of(index, puzzle, start), gain / price as f64 + 0.0)
    });
    each.collect()
}

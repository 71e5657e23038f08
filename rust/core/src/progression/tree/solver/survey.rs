//! Solves several goals at many levels, to show how a tree plays as a whole.

use super::best::just_above;
use super::effort::Effort;
use super::order::{Legality, find_order};
use super::{BestBuild, Solved, Solver, TreeNode, name_of};
use crate::progression::MAX_AMOUNT;
use crate::{Error, Formula};

/// A curve with more levels is sampled.
const MOST_LEVELS: i64 = 100;
/// A survey may take as many steps as this many searches.
const SEARCHES: u64 = 10;

/// The best builds of some goals.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// For each goal, the best build at each level.
    pub builds: Vec<Vec<BestBuild>>,
    /// The nodes that are in none of the builds, and that cannot replace a rank of one without loss.
    pub never_bought: Vec<TreeNode>,
    /// Whether every build is exact. If not, a better build might use a node of `never_bought`.
    pub is_exact: bool,
}

impl Solver {
    /// Every level that the character can be solved for, or an even sample of them with the last.
    pub fn levels(&self) -> Vec<i64> {
        let first = if self.settings.keeps_build {
            self.level()
        } else {
            1
        };
        let span = self.character.progression.curve().level_at(MAX_AMOUNT) - first;
        let gaps = span.min(MOST_LEVELS - 1);
        (0..=gaps)
            .map(|it| first + span * it / gaps.max(1))
            .collect()
    }

    /// The best build for each of the `goals` at each of the `levels`.
    pub fn survey(&self, goals: &[Formula], levels: &[i64]) -> Result<Survey, Error> {
        if goals.is_empty() || levels.is_empty() {
            return Err(Error::Impossible(
                "a survey needs a goal and a level".into(),
            ));
        }
        let mut steps_left = self.settings.steps.saturating_mul(SEARCHES);
        let mut searches_left = (goals.len() * levels.len()) as u64;
        let (mut builds, mut is_used) = (Vec::new(), Vec::new());
        let mut last: Option<Solved> = None;
        for goal in goals {
            let mut of_goal = Vec::new();
            for &level in levels {
                // Most searches need far less than their share, so one may take more.
                let share = (steps_left / searches_left.div_ceil(2)).max(self.settings.steps / 100);
                let steps = share.min(self.settings.steps);
                let solved =
                    self.solve_from(goal, level, steps, last.as_ref().map(|it| &it.ranks[..]))?;
                let mut effort = Effort::new(steps / 4);
                mark_used(&solved, &mut is_used, &mut effort);
                steps_left = steps_left.saturating_sub(solved.build.steps + effort.used());
                searches_left -= 1;
                of_goal.push(solved.build.clone());
                last = Some(solved);
            }
            builds.push(of_goal);
        }
        let unused = last.iter().flat_map(|solved| {
            let indices = (0..is_used.len()).filter(|&it| !is_used[it]);
            indices.map(|it| name_of(it, &solved.puzzle, &self.character))
        });
        let is_kept = |node: &TreeNode| builds[0][0].ranks.contains_key(node);
        Ok(Survey {
            never_bought: unused.filter(|it| !is_kept(it)).collect(),
            is_exact: builds.iter().flatten().all(|it| it.is_exact),
            builds,
        })
    }
}

/// Marks the offers of a build, and those that lost only a tie with one of its ranks.
fn mark_used(solved: &Solved, is_used: &mut Vec<bool>, effort: &mut Effort) {
    let (puzzle, mut ranks) = (&solved.puzzle, solved.ranks.clone());
    is_used.resize(ranks.len(), false);
    let bought: Vec<usize> = (0..ranks.len()).filter(|&it| ranks[it] > 0).collect();
    bought.iter().for_each(|&it| is_used[it] = true);
    let totals = puzzle.totals(&ranks);
    for (other, is_used) in is_used.iter_mut().enumerate() {
        for &replaced in &bought {
            if *is_used || puzzle.offers[other].ranks() == 0 || effort.is_past(1.0) {
                break;
            }
            let mut changed = totals.clone();
            for (offer, sign) in [(replaced, -1.0), (other, 1.0)] {
                puzzle.offers[offer]
                    .amounts
                    .iter()
                    .for_each(|it| changed[it.0] += sign * it.1);
            }
            effort.spend(5 + puzzle.score.size / 2);
            if puzzle
                .value(&changed)
                .is_ok_and(|it| just_above(it) >= solved.build.value)
            {
                (ranks[replaced], ranks[other]) = (ranks[replaced] - 1, 1);
                *is_used = matches!(find_order(puzzle, &ranks, effort), Legality::Legal(_));
                (ranks[replaced], ranks[other]) = (ranks[replaced] + 1, 0);
            }
        }
    }
}

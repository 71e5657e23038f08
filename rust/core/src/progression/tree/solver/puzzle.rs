//! What is still for sale to one character, from all of its trees, with the rules in one form.
//! Ranks, gates and points here count from what the character has already.

use super::bound::{Bound, Range};
use super::score::{Calculation, Score};

/// An offer, and the rank that it must have.
pub(super) type Need = (usize, u32);

/// The ranks of one node that are not bought yet, and that the level allows.
#[derive(Clone, Debug, Default)]
pub(super) struct Offer {
    pub tree: usize,
    pub node: usize,
    /// What it costs to reach each rank, starting with 0 for none.
    pub costs: Vec<i64>,
    pub branch: usize,
    pub gate: i64,
    /// One need of each list must be met.
    pub needs: Vec<Vec<Need>>,
    /// The offers that have it in their needs.
    pub dependents: Vec<usize>,
    pub rivals: Vec<usize>,
    /// Positions in [`Score::stats`], each with the value that it must reach.
    pub stat_needs: Vec<(usize, f64)>,
    /// What each rank adds to the totals.
    pub amounts: Vec<(usize, f64)>,
    /// The points that each rank gives, by purse.
    pub grants: Vec<(usize, i64)>,
}

impl Offer {
    pub fn ranks(&self) -> u32 {
        self.costs.len() as u32 - 1
    }

    pub fn cost(&self, rank: u32) -> i64 {
        self.costs[rank as usize]
    }

    /// Whether stats that are at most `highest` might be enough for it.
    pub fn may_have_stats(&self, highest: &[f64]) -> bool {
        self.stat_needs.iter().all(|&(stat, least)| {
            highest
                .get(stat)
                .is_some_and(|&it| it >= least - 1e-6 * (1.0 + least.abs()))
        })
    }

    /// What each rank is worth, given what each total is worth.
    pub fn worth(&self, slopes: &[f64]) -> f64 {
        let each = self.amounts.iter();
        each.map(|&(total, amount)| slopes[total] * amount).sum()
    }
}

/// The purse of the points that any branch takes.
pub(super) const GENERAL: usize = 0;

#[derive(Clone, Debug, Default)]
pub(super) struct Branch {
    /// The purse that it takes points from first. Branches of the same name share one.
    pub purse: usize,
    pub takes_general: bool,
    /// Its offers, with the lowest gate first.
    pub offers: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub offers: Vec<Offer>,
    pub branches: Vec<Branch>,
    /// The points in each. A debt is negative.
    pub purses: Vec<i64>,
    pub score: Score,
    pub goal: Calculation,
    /// By position in [`Score::stats`], for the stats that offers need.
    pub stat_bounds: Vec<Option<Bound>>,
    /// By total, whether such a stat depends on it.
    pub is_needed_total: Vec<bool>,
}

impl Puzzle {
    /// The highest rank of each offer.
    pub fn all_ranks(&self) -> Vec<u32> {
        self.offers.iter().map(Offer::ranks).collect()
    }

    pub fn totals(&self, ranks: &[u32]) -> Vec<f64> {
        let mut totals = vec![0.0; self.score.total_count];
        for (offer, &rank) in self.offers.iter().zip(ranks).filter(|it| *it.1 > 0) {
            for &(total, amount) in &offer.amounts {
                totals[total] += amount * f64::from(rank);
            }
        }
        totals
    }

    /// What each total can be with ranks from `least` to `most`, whatever they cost.
    pub fn total_ranges(&self, least: &[u32], most: &[u32]) -> Vec<Range> {
        let mut ranges = vec![Range::new(0.0, 0.0); self.score.total_count];
        for (index, offer) in self.offers.iter().enumerate() {
            for &(total, amount) in &offer.amounts {
                let [a, b] = [least[index], most[index]].map(|rank| amount * f64::from(rank));
                ranges[total].low += a.min(b);
                ranges[total].high += a.max(b);
            }
        }
        ranges
    }

    /// The goal's value, or why it has none.
    pub fn value(&self, totals: &[f64]) -> Result<f64, String> {
        self.goal.result(&self.score.values(totals), totals)
    }

    /// The points in each purse with all that `ranks` give, before anything is paid.
    pub fn income(&self, ranks: &[u32]) -> Vec<i64> {
        let mut purses = self.purses.clone();
        for (offer, &rank) in self.offers.iter().zip(ranks) {
            for &(purse, points) in &offer.grants {
                purses[purse] = purses[purse].saturating_add(points.saturating_mul(rank.into()));
            }
        }
        purses
    }

    /// Whether `purses` can pay for `ranks`, less those that are `bought`, in the best order.
    pub fn can_pay(&self, mut purses: Vec<i64>, ranks: &[u32], bought: &[u32]) -> bool {
        for takes_general in [false, true] {
            for branch in self
                .branches
                .iter()
                .filter(|it| it.takes_general == takes_general)
            {
                let each = branch.offers.iter().map(|&it| {
                    self.offers[it].cost(ranks[it].max(bought[it]))
                        - self.offers[it].cost(bought[it])
                });
                if branch.pay(&mut purses, each.sum()).is_none() {
                    return false;
                }
            }
        }
        true
    }

    /// Whether each offer might be reached by buying only from `most`. It assumes the best about
    /// points, rivals and stats, so `false` is certain.
    pub fn reachable(&self, most: &[u32]) -> Vec<bool> {
        let none = vec![0; most.len()];
        let (mut reached, mut spent) = (none.clone(), vec![0; self.branches.len()]);
        let mut opened = vec![0; self.branches.len()];
        let mut pending: Vec<usize> = (0..most.len()).rev().filter(|&it| most[it] > 0).collect();
        let (mut wait_for_stats, mut highest) = (Vec::new(), Vec::new());
        loop {
            while let Some(index) = pending.pop() {
                let offer = &self.offers[index];
                if reached[index] == most[index]
                    || spent[offer.branch] < offer.gate
                    || !offer.needs.iter().all(|it| is_met(it, &reached))
                {
                    continue;
                }
                if !offer.may_have_stats(&highest) {
                    wait_for_stats.push(index);
                    continue;
                }
                reached[index] = most[index];
                spent[offer.branch] += offer.cost(most[index]);
                pending.extend(&offer.dependents);
                let closed = &self.branches[offer.branch].offers[opened[offer.branch]..];
                let count =
                    closed.partition_point(|&it| self.offers[it].gate <= spent[offer.branch]);
                pending.extend(
                    closed[..count]
                        .iter()
                        .filter(|&&it| self.offers[it].gate > 0),
                );
                opened[offer.branch] += count;
            }
            if wait_for_stats.is_empty() {
                break;
            }
            let now = self.highest_stats(&self.total_ranges(&none, &reached));
            if now == std::mem::replace(&mut highest, now.clone()) {
                break;
            }
            pending.append(&mut wait_for_stats);
        }
        reached.iter().map(|&rank| rank > 0).collect()
    }

    /// The most that each stat which offers need can be, within these ranges.
    pub fn highest_stats(&self, totals: &[Range]) -> Vec<f64> {
        let highest = |bound: &Option<Bound>| {
            let bound = bound.as_ref()?;
            Some(bound.value_of(bound.highest(&bound.ranges(totals, &[])?)))
        };
        let each = self.stat_bounds.iter();
        each.map(|it| highest(it).unwrap_or(f64::INFINITY))
            .collect()
    }
}

impl Branch {
    /// Takes `cost` from the purses, and returns the part that its own paid.
    pub fn pay(&self, purses: &mut [i64], cost: i64) -> Option<i64> {
        let own = purses[self.purse].clamp(0, cost);
        let has_more = self.takes_general && self.purse != GENERAL;
        (cost - own <= if has_more { purses[GENERAL].max(0) } else { 0 }).then(|| {
            purses[self.purse] -= own;
            purses[GENERAL] -= cost - own;
            own
        })
    }
}

/// Whether `ranks` meet one of the `needs`.
pub(super) fn is_met(needs: &[Need], ranks: &[u32]) -> bool {
    needs.iter().any(|&(offer, rank)| ranks[offer] >= rank)
}

//! Buys ranks one at a time by the rules of [`SkillTree::invest`], and takes them back.
//!
//! [`SkillTree::invest`]: crate::SkillTree::invest

use super::puzzle::{GENERAL, Puzzle, is_met};
use crate::formula::is_at_least;

#[derive(Clone)]
pub(super) struct Cart<'p> {
    puzzle: &'p Puzzle,
    pub ranks: Vec<u32>,
    pub purses: Vec<i64>,
    /// By branch.
    pub spent: Vec<i64>,
    pub totals: Vec<f64>,
    /// The offer of each rank bought, in order.
    pub order: Vec<usize>,
    /// For each of those, what the branch's own purse paid.
    own_payments: Vec<i64>,
    /// The totals that each purchase replaced. To subtract again would leave rounding errors.
    old_totals: Vec<f64>,
}

impl<'p> Cart<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        Self {
            puzzle,
            ranks: vec![0; puzzle.offers.len()],
            purses: puzzle.purses.clone(),
            spent: vec![0; puzzle.branches.len()],
            totals: vec![0.0; puzzle.score.total_count],
            order: Vec::new(),
            own_payments: Vec::new(),
            old_totals: Vec::new(),
        }
    }

    /// The points of every kind that are left.
    pub fn points(&self) -> i64 {
        self.purses
            .iter()
            .map(|&it| it.max(0))
            .fold(0, i64::saturating_add)
    }

    /// What the next rank costs. There must be one.
    pub fn price(&self, index: usize) -> i64 {
        let (offer, rank) = (&self.puzzle.offers[index], self.ranks[index]);
        offer.cost(rank + 1) - offer.cost(rank)
    }

    /// Whether it has a next rank, and no rival is bought.
    pub fn is_for_sale(&self, index: usize) -> bool {
        let offer = &self.puzzle.offers[index];
        self.ranks[index] < offer.ranks() && offer.rivals.iter().all(|&it| self.ranks[it] == 0)
    }

    /// A stat that is too low for the offer.
    pub fn missing_stat(&self, index: usize) -> Option<usize> {
        let needs = &self.puzzle.offers[index].stat_needs;
        needs.first()?;
        let values = self.puzzle.score.values(&self.totals);
        let missing = needs.iter().find(|it| !is_at_least(values[it.0], it.1));
        missing.map(|&(stat, _)| stat)
    }

    /// Buys one rank, if the rules allow it.
    pub fn buy(&mut self, index: usize) -> bool {
        let offer = &self.puzzle.offers[index];
        if self.spent[offer.branch] < offer.gate
            || !self.is_for_sale(index)
            || !offer.needs.iter().all(|it| is_met(it, &self.ranks))
            || self.missing_stat(index).is_some()
        {
            return false;
        }
        let price = self.price(index);
        let Some(own) = self.puzzle.branches[offer.branch].pay(&mut self.purses, price) else {
            return false;
        };
        for &(purse, points) in &offer.grants {
            self.purses[purse] += points;
        }
        for &(total, amount) in &offer.amounts {
            self.old_totals.push(self.totals[total]);
            self.totals[total] += amount;
        }
        self.spent[offer.branch] += price;
        self.ranks[index] += 1;
        self.order.push(index);
        self.own_payments.push(own);
        true
    }

    /// Takes back all but the first `count` purchases.
    pub fn keep(&mut self, count: usize) {
        while self.order.len() > count
            && let (Some(index), Some(own)) = (self.order.pop(), self.own_payments.pop())
        {
            let offer = &self.puzzle.offers[index];
            self.ranks[index] -= 1;
            let price = self.price(index);
            self.spent[offer.branch] -= price;
            self.purses[self.puzzle.branches[offer.branch].purse] += own;
            self.purses[GENERAL] += price - own;
            for &(purse, points) in &offer.grants {
                self.purses[purse] -= points;
            }
            for &(total, _) in offer.amounts.iter().rev() {
                self.totals[total] = self.old_totals.pop().unwrap_or(0.0);
            }
        }
    }

    /// Buys what it can of `wanted`, one rank for each entry, and returns the steps that this took.
    pub fn buy_any_of(&mut self, mut wanted: Vec<usize>) -> usize {
        let mut steps = 0;
        loop {
            let count = wanted.len();
            steps += 2 * count;
            wanted.retain(|&it| !self.buy(it));
            if wanted.len() == count {
                return steps;
            }
        }
    }
}

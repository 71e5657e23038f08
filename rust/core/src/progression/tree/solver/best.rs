//! The best legal build that has been found so far.

use super::cart::Cart;
use super::effort::Effort;
use super::order::{Legality, find_order};
use super::puzzle::Puzzle;

/// A build counts as better only if it gains more than this share, which covers rounding errors.
const PRECISION: f64 = 1e-9;
/// These come on top of the search's own.
const STEPS_FOR_TRIMMING: u64 = 5_000_000;

pub(super) struct Best<'p> {
    pub puzzle: &'p Puzzle,
    pub effort: Effort,
    pub value: f64,
    pub ranks: Vec<u32>,
    /// The offer of each rank, in an order that works.
    pub order: Vec<usize>,
    /// The highest value of a build that was neither shown to be legal nor to be illegal.
    pub doubt: f64,
}

/// Why the goal has no value for a legal build, which ends the search.
pub(super) struct Failure {
    pub cause: String,
    pub ranks: Vec<u32>,
}

/// A build that would be better, but that the rules do not allow.
pub(super) struct Illegal {
    /// An offer that cannot be bought, unless the points are too few.
    pub stuck: Option<usize>,
}

/// The value that a build must pass to be better than one of `value`.
pub(super) fn just_above(value: f64) -> f64 {
    value + PRECISION * value.abs() + 1e-12
}

impl<'p> Best<'p> {
    /// Starts with the build that buys nothing.
    pub fn new(puzzle: &'p Puzzle, effort: Effort) -> Result<Self, Failure> {
        let ranks = vec![0; puzzle.offers.len()];
        match puzzle.value(&puzzle.totals(&ranks)) {
            Ok(value) => Ok(Self {
                puzzle,
                effort,
                value,
                ranks,
                order: Vec::new(),
                doubt: f64::NEG_INFINITY,
            }),
            Err(cause) => Err(Failure { cause, ranks }),
        }
    }

    /// The goal's value for any totals, with the steps counted.
    pub fn value_of(&mut self, totals: &[f64]) -> Result<f64, String> {
        self.effort.spend(3 + self.puzzle.score.size / 2);
        self.puzzle.value(totals)
    }

    /// Keeps `ranks` if they are better and legal.
    pub fn consider(&mut self, ranks: &[u32]) -> Result<Option<Illegal>, Failure> {
        self.effort.spend(ranks.len() / 4);
        let value = self.value_of(&self.puzzle.totals(ranks));
        if value.as_ref().is_ok_and(|&it| it <= just_above(self.value)) {
            return Ok(None);
        }
        let legality = find_order(self.puzzle, ranks, &mut self.effort);
        let ranks = ranks.to_vec();
        match (legality, value) {
            (Legality::Illegal(stuck), _) => return Ok(Some(Illegal { stuck })),
            (Legality::Unknown, value) => self.doubt = self.doubt.max(value.unwrap_or(f64::MIN)),
            (Legality::Legal(_), Err(cause)) => return Err(Failure { cause, ranks }),
            (Legality::Legal(order), Ok(value)) => {
                (self.value, self.ranks, self.order) = (value, ranks, order);
            }
        }
        Ok(None)
    }

    /// Keeps a build that a cart has bought, if it is better, and returns its value.
    pub fn consider_bought(&mut self, cart: &Cart) -> Result<f64, Failure> {
        let value = self.value_of(&self.puzzle.totals(&cart.ranks));
        let ranks = cart.ranks.clone();
        match value {
            Err(cause) => return Err(Failure { cause, ranks }),
            Ok(value) if value > just_above(self.value) => {
                (self.value, self.ranks, self.order) = (value, ranks, cart.order.clone());
            }
            Ok(_) => {}
        }
        Ok(value.unwrap_or(f64::MIN))
    }

    /// Drops each rank that adds nothing, and that no other needs.
    pub fn trim(&mut self) {
        let end = self.effort.used() + STEPS_FOR_TRIMMING;
        let least = self.value - 1e-3 * (just_above(self.value) - self.value);
        let (mut count, mut totals) = (usize::MAX, self.puzzle.totals(&self.ranks));
        while std::mem::replace(&mut count, self.order.len()) > self.order.len() {
            for index in self.order.clone().into_iter().rev() {
                let mut without = totals.clone();
                for &(total, amount) in &self.puzzle.offers[index].amounts {
                    without[total] -= amount;
                }
                if self.effort.used() > end || !self.value_of(&without).is_ok_and(|it| it >= least)
                {
                    continue;
                }
                self.ranks[index] -= 1;
                let without = self.puzzle.totals(&self.ranks);
                match find_order(self.puzzle, &self.ranks, &mut self.effort) {
                    Legality::Legal(order)
                        if self.value_of(&without).is_ok_and(|it| it >= least) =>
                    {
                        (self.order, totals) = (order, without);
                    }
                    _ => self.ranks[index] += 1,
                }
            }
        }
    }
}

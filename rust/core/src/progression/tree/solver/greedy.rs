//! Finds good legal builds quickly, for trees that are too large for a proof. It buys the nodes that
//! gain most for each point, the way to them included. Then it tears down parts and buys again.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::best::{Best, Failure};
use super::cart::Cart;
use super::hurdles::hurdles;
use super::order::purchases;
use super::puzzle::Puzzle;
use super::score::Calculation;
use super::ways::{Gains, Ways};

pub(super) struct Greedy<'b, 'p> {
    puzzle: &'p Puzzle,
    best: &'b mut Best<'p>,
    random: Pcg32,
    /// The share by which guesses are varied.
    noise: f64,
    /// The largest amount that a rank adds to each total.
    strides: Vec<f64>,
}

impl<'b, 'p> Greedy<'b, 'p> {
    pub fn new(best: &'b mut Best<'p>) -> Self {
        let (puzzle, random) = (best.puzzle, Pcg32::new(1, 1));
        let mut strides = vec![0.0_f64; puzzle.score.total_count];
        for &(total, amount) in puzzle.offers.iter().flat_map(|it| &it.amounts) {
            if amount.abs() > strides[total].abs() {
                strides[total] = amount;
            }
        }
        Self {
            puzzle,
            best,
            random,
            noise: 0.0,
            strides,
        }
    }

    /// Buys what is legal of `ranks`, and spends the points that are left.
    pub fn complete(&mut self, ranks: &[u32]) -> Result<(), Failure> {
        let cart = self.filled(purchases(self.puzzle, ranks), &[]);
        self.best.consider_bought(&cart).map(drop)
    }

    /// Tries builds that first pass the goal's hurdles: all of them, and then each alone.
    pub fn pass_hurdles(&mut self) -> Result<(), Failure> {
        let all = hurdles(self.puzzle);
        let alone = all.chunks(1).filter(|_| all.len() > 1);
        for hurdles in all.chunks(all.len().max(1)).chain(alone) {
            let cart = self.filled(Vec::new(), hurdles);
            self.best.consider_bought(&cart)?;
        }
        Ok(())
    }

    /// Tries changes to the best build until this share of the effort is used.
    pub fn improve(&mut self, share: f64) -> Result<(), Failure> {
        let (mut order, mut passed) = (self.best.order.clone(), hurdles(self.puzzle));
        let mut totals = self.puzzle.totals(&self.best.ranks);
        passed.retain(|it| self.worth(it, &totals).is_some_and(|it| it >= 0.0));
        for attempt in 0_usize.. {
            if order.is_empty() || self.best.effort.is_past(share) {
                break;
            }
            self.noise = [0.0, 0.2, 0.6][attempt % 3];
            let mut kept = if attempt < 3 {
                Vec::new()
            } else {
                order.clone()
            };
            for _ in 0..=self.random.next_u32() % 4 {
                let dropped = order[self.random.next_u32() as usize % order.len()];
                kept.retain(|&it| it != dropped);
            }
            let mut cart = Cart::new(self.puzzle);
            self.best.effort.spend(cart.buy_any_of(kept));
            let mut wanted = self.without_dead_ends(&cart, &totals, !passed.is_empty());
            if attempt < 3 || !attempt.is_multiple_of(4) {
                cart.keep(0);
                self.best.effort.spend(cart.buy_any_of(wanted));
                let gains = self.guess_gains(&self.puzzle.goal, &totals);
                let (puzzle, effort) = (self.puzzle, &mut self.best.effort);
                let more =
                    Ways::find(puzzle, &cart, &gains, effort).best_choice(&cart, &gains, effort);
                wanted = [cart.order, more].concat();
            }
            let cart = self.filled(wanted, &passed);
            if self.best.consider_bought(&cart)? >= self.best.value {
                (order, totals) = (cart.order, cart.totals);
            }
        }
        Ok(())
    }

    /// The cart's purchases, less the ways that now lead to nothing.
    fn without_dead_ends(&mut self, cart: &Cart, totals: &[f64], has_hurdles: bool) -> Vec<usize> {
        let (puzzle, gains) = (self.puzzle, self.guess_gains(&self.puzzle.goal, totals));
        let (mut is_needed, mut kept) = (vec![false; cart.ranks.len()], Vec::new());
        for &index in cart.order.iter().rev() {
            let offer = &puzzle.offers[index];
            let highest = puzzle.branches[offer.branch].offers.last();
            if is_needed[index]
                || highest.is_some_and(|&it| puzzle.offers[it].gate > 0)
                || gains.by_offer[index] > 0.0
                || has_hurdles && !offer.amounts.is_empty()
            {
                offer
                    .needs
                    .iter()
                    .flatten()
                    .for_each(|it| is_needed[it.0] = true);
                kept.push(index);
            }
        }
        kept.reverse();
        kept
    }

    /// Buys what it can of `wanted`, then passes the `hurdles`, and then raises the goal.
    fn filled(&mut self, wanted: Vec<usize>, hurdles: &[Calculation]) -> Cart<'p> {
        let mut cart = Cart::new(self.puzzle);
        self.best.effort.spend(cart.buy_any_of(wanted));
        for aim in hurdles.iter().chain([&self.puzzle.goal]) {
            while self.buy_round(&mut cart, aim) {}
        }
        cart
    }

    fn worth(&mut self, aim: &Calculation, totals: &[f64]) -> Option<f64> {
        let score = &self.puzzle.score;
        self.best.effort.spend(3 + score.size / 2);
        aim.result(&score.values(totals), totals).ok()
    }

    fn varied(&mut self, value: f64) -> f64 {
        value * (1.0 + self.noise * f64::from(self.random.next_u32()) / f64::from(u32::MAX))
    }

    fn guess_gains(&mut self, aim: &Calculation, totals: &[f64]) -> Gains {
        let (offers, now) = (&self.puzzle.offers, self.worth(aim, totals).unwrap_or(0.0));
        let (mut slopes, mut other) = (self.strides.clone(), totals.to_vec());
        for (total, slope) in slopes.iter_mut().enumerate().filter(|it| *it.1 != 0.0) {
            other[total] += *slope;
            let rise = self.worth(aim, &other).unwrap_or(now) - now;
            (*slope, other[total]) = (self.varied(rise / *slope), totals[total]);
        }
        let mut by_offer: Vec<f64> = offers
            .iter()
            .map(|it| self.varied(it.worth(&slopes)))
            .collect();
        let useful = offers.iter().zip(&by_offer).filter(|it| *it.1 > 0.0);
        let (gain, cost) = useful.fold((0.0, 1), |sum, (offer, gain)| {
            (
                sum.0 + gain * f64::from(offer.ranks()),
                sum.1 + offer.cost(offer.ranks()),
            )
        });
        let per_point = gain / cost as f64;
        for (offer, gain) in offers.iter().zip(&mut by_offer) {
            *gain += offer
                .grants
                .iter()
                .map(|it| it.1 as f64 * per_point)
                .sum::<f64>();
        }
        self.best.effort.spend(offers.len());
        Gains {
            by_offer,
            per_point,
        }
    }

    /// Buys the offers that raise `aim` most for their cost. Returns whether another round may help.
    fn buy_round(&mut self, cart: &mut Cart, aim: &Calculation) -> bool {
        let gains = self.guess_gains(aim, &cart.totals);
        let ways = Ways::find(self.puzzle, cart, &gains, &mut self.best.effort);
        let mut choices = Vec::new();
        for (index, way) in ways.by_offer.iter().enumerate() {
            let useful = way.filter(|it| it.gain > 0.0 && gains.by_offer[index] > 0.0);
            choices.extend(useful.map(|it| (it.gain / (it.cost as f64).max(0.5), index)));
        }
        sort_best_first(&mut choices);
        let (is_last, mut bar) = (self.best.effort.is_past(1.0), None);
        let mut value = self.worth(aim, &cart.totals).unwrap_or(f64::MIN);
        for (rate, index) in choices {
            if bar.is_some_and(|bar| rate < bar) && !is_last || self.best.effort.is_past(1.5) {
                break;
            }
            let offer = &self.puzzle.offers[index];
            // With no time for more rounds, it takes every rank that helps.
            for _ in 0..if is_last {
                offer.ranks()
            } else {
                offer.ranks().div_ceil(20)
            } {
                let count = cart.order.len();
                let is_bought = self.buy_with_needs(cart, index, &ways, &gains);
                let after = self.worth(aim, &cart.totals).filter(|_| is_bought);
                let Some(after) =
                    after.filter(|&it| it > value || it == value && !offer.grants.is_empty())
                else {
                    cart.keep(count);
                    break;
                };
                (value, bar) = (after, bar.or(Some(0.85 * rate)));
            }
        }
        bar.is_some() && !is_last
    }

    fn buy_with_needs(
        &mut self,
        cart: &mut Cart,
        index: usize,
        ways: &Ways,
        gains: &Gains,
    ) -> bool {
        let mut pending = vec![(index, cart.ranks[index] + 1)];
        while let Some(&(index, rank)) = pending.last() {
            self.best.effort.spend(4);
            match ways.step_before(index, cart) {
                _ if cart.ranks[index] >= rank => drop(pending.pop()),
                Some(Some(need)) => pending.push(need),
                None if cart.buy(index) || self.buy_towards(cart, index, ways, gains) => {}
                _ => return false,
            }
        }
        true
    }

    /// Buys one rank that helps to open the offer's gate, or to raise a stat that it needs.
    fn buy_towards(&mut self, cart: &mut Cart, index: usize, ways: &Ways, gains: &Gains) -> bool {
        let (puzzle, offer) = (self.puzzle, &self.puzzle.offers[index]);
        let mut helpers: Vec<(f64, usize)> = Vec::new();
        let is_open = |it: &usize| ways.by_offer[*it].is_some() && cart.is_for_sale(*it);
        if cart.spent[offer.branch] < offer.gate {
            let branch = puzzle.branches[offer.branch].offers.iter().copied();
            let open = branch.take_while(|&it| puzzle.offers[it].gate <= cart.spent[offer.branch]);
            let priced = open.filter(is_open).filter(|&it| cart.price(it) > 0);
            helpers.extend(priced.map(|it| (gains.by_offer[it] / cart.price(it) as f64, it)));
        } else if let Some(stat) = cart.missing_stat(index) {
            let rises = self
                .guess_gains(&Calculation::Stat(stat), &cart.totals)
                .by_offer;
            let raising = (0..rises.len())
                .filter(|&it| rises[it] > 0.0)
                .filter(is_open);
            helpers.extend(raising.map(|it| (rises[it] / (cart.price(it) as f64).max(0.5), it)));
        }
        self.best.effort.spend(3 * helpers.len());
        sort_best_first(&mut helpers);
        !self.best.effort.is_past(1.5) && helpers.iter().any(|it| cart.buy(it.1))
    }
}

fn sort_best_first(offers: &mut [(f64, usize)]) {
    offers.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
}

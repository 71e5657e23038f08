//! The cheapest way to each offer from what a cart holds, and the best choice among those ways.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cart::Cart;
use super::effort::Effort;
use super::puzzle::{Need, Puzzle, is_met};

/// [`Ways::best_choice`] gives up if it would take more sums than this.
const MOST_SUMS: usize = 2_000_000;

/// What the next rank of each offer is guessed to gain.
#[derive(Default)]
pub(super) struct Gains {
    pub by_offer: Vec<f64>,
    /// What a point gains on average.
    pub per_point: f64,
}

/// The next rank of an offer, with all that must be bought before it.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub cost: i64,
    pub gain: f64,
    /// Ways are numbered as they are found, so each needs only those with lower numbers.
    pub number: usize,
}

pub(super) struct Ways<'p> {
    puzzle: &'p Puzzle,
    /// `None` for an offer that is out of reach.
    pub by_offer: Vec<Option<Way>>,
}

impl<'p> Ways<'p> {
    /// Dijkstra's search.
    pub fn find(puzzle: &'p Puzzle, cart: &Cart, gains: &Gains, effort: &mut Effort) -> Self {
        let by_offer = vec![None; puzzle.offers.len()];
        let (mut ways, mut queue) = (Self { puzzle, by_offer }, BinaryHeap::new());
        let (mut pending, points) = (Vec::from_iter(0..puzzle.offers.len()), cart.points());
        for number in 0.. {
            effort.spend(5 + pending.len());
            for index in pending.drain(..).filter(|&it| ways.by_offer[it].is_none()) {
                let way = ways.way_to(index, cart, gains).filter(|it| it.0 <= points);
                queue.extend(way.map(|(cost, _)| Reverse((cost, index))));
            }
            let Some(Reverse((_, index))) = queue.pop() else {
                break;
            };
            if ways.by_offer[index].is_none() {
                let way = ways.way_to(index, cart, gains);
                ways.by_offer[index] = way.map(|(cost, gain)| Way { cost, gain, number });
                pending.extend(&puzzle.offers[index].dependents);
            }
        }
        ways
    }

    /// The cost and gain of its next rank, with those of the ways that are known to its needs.
    fn way_to(&self, index: usize, cart: &Cart, gains: &Gains) -> Option<(i64, f64)> {
        let offer = &self.puzzle.offers[index];
        let (mut cost, mut gain) = cart.is_for_sale(index).then_some((0_i64, 0.0))?;
        for needs in offer.needs.iter().filter(|it| !is_met(it, &cart.ranks)) {
            let ((needed, rank), way) = self.cheapest(needs, usize::MAX)?;
            let (next, other) = (cart.ranks[needed] + 1, &self.puzzle.offers[needed]);
            cost = cost.saturating_add(way.cost + other.cost(rank) - other.cost(next));
            gain += way.gain + gains.by_offer[needed] * f64::from(rank - next);
        }
        let missing = (offer.gate - cart.spent[offer.branch])
            .saturating_sub(cost)
            .max(0);
        let cost = cost.saturating_add(missing + cart.price(index));
        Some((
            cost,
            gain + gains.by_offer[index] + 0.5 * gains.per_point * missing as f64,
        ))
    }

    fn cheapest(&self, needs: &[Need], before: usize) -> Option<(Need, Way)> {
        let known = needs
            .iter()
            .filter_map(|&need| Some((need, self.by_offer[need.0]?)));
        let earlier = known.filter(|it| it.1.number < before);
        earlier.min_by(|a, b| a.1.cost.cmp(&b.1.cost).then(b.1.gain.total_cmp(&a.1.gain)))
    }

    /// What to buy before an offer: `None` if nothing, and `Some(None)` if there is no way.
    pub fn step_before(&self, index: usize, cart: &Cart) -> Option<Option<Need>> {
        let mut lists = self.puzzle.offers[index].needs.iter();
        let needs = lists.find(|it| !is_met(it, &cart.ranks))?;
        let number = self.by_offer[index].map_or(0, |it| it.number);
        Some(self.cheapest(needs, number).map(|it| it.0))
    }

    /// The offers in depth-first order of their ways, each with the position after those behind it.
    fn depth_first(&self, cart: &Cart) -> Vec<(usize, usize)> {
        let root = self.by_offer.len();
        let mut behind = vec![Vec::new(); root + 1];
        for index in (0..root).filter(|&it| self.by_offer[it].is_some()) {
            behind[self
                .step_before(index, cart)
                .flatten()
                .map_or(root, |it| it.0)]
            .push(index);
        }
        let (mut order, mut path) = (Vec::<(usize, usize)>::new(), Vec::<usize>::new());
        loop {
            if let Some(next) = behind[path.last().map_or(root, |&it| order[it].0)].pop() {
                path.push(order.len());
                order.push((next, 0));
            } else if let Some(done) = path.pop() {
                order[done].1 = order.len();
            } else {
                return order;
            }
        }
    }

    /// The purchases along these ways that gain most together. It looks at only one need of each
    /// offer, so some of them may not be legal.
    pub fn best_choice(&self, cart: &Cart, gains: &Gains, effort: &mut Effort) -> Vec<usize> {
        let (order, width) = (self.depth_first(cart), cart.points().min(1000) as usize + 1);
        let choices = |index: usize| {
            let (offer, held) = (&self.puzzle.offers[index], cart.ranks[index]);
            let costs = (held + 1..=offer.ranks()).map(move |it| offer.cost(it) - offer.cost(held));
            let affordable = costs.take_while(move |&it| it < width as i64).zip(1..);
            affordable.map(move |(cost, count)| {
                (count, cost as usize, count as f64 * gains.by_offer[index])
            })
        };
        let sums = width
            * order
                .iter()
                .map(|it| 1 + choices(it.0).count())
                .sum::<usize>();
        effort.spend(4 * order.len() + sums.min(MOST_SUMS) / 10);
        if sums > MOST_SUMS {
            return Vec::new();
        }
        // By position and points: the most that the offers from there on can gain.
        let mut best = vec![vec![0.0; width]; order.len() + 1];
        for (position, &(index, after)) in order.iter().enumerate().rev() {
            let mut row = best[after].clone();
            for (_, cost, gain) in choices(index) {
                for (cell, rest) in row[cost..].iter_mut().zip(&best[position + 1]) {
                    *cell = f64::max(*cell, gain + rest);
                }
            }
            best[position] = row;
        }
        let (mut purchases, mut position, mut points) = (Vec::new(), 0, width - 1);
        while let Some(&(index, after)) = order.get(position) {
            let (most, rest) = (best[position][points], &best[position + 1]);
            let chosen = choices(index).find(|&(_, cost, gain)| {
                most > best[after][points] && cost <= points && gain + rest[points - cost] == most
            });
            let (count, cost, _) = chosen.unwrap_or_default();
            purchases.extend(std::iter::repeat_n(index, count));
            (position, points) = (if count > 0 { position + 1 } else { after }, points - cost);
        }
        purchases
    }
}

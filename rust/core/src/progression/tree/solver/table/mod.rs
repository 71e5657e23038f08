//! Finds the best build for a linear goal, by dynamic programming over the points spent.
//!
//! It keeps gates, and the rules within a branch. It assumes the best about all other rules, so its
//! result is an upper bound, and is the true best whenever its build turns out to be legal.

mod layers;
mod listing;

pub(super) use listing::Listed;

use self::layers::{Layer, Move, layers_of};
use super::puzzle::{GENERAL, Puzzle};

/// About how many numbers it may store, and how many sums one filling may take.
const MOST_CELLS: usize = 1_500_000;
const MOST_SUMS: usize = 8_000_000;
const MOST_STATES: usize = 64;
const WIDEST: usize = 1024;
const NONE: f64 = f64::NEG_INFINITY;

/// A branch with gates or points of its own, or else all the other branches together.
struct Group {
    layers: Vec<Layer>,
    purse: usize,
    takes_general: bool,
    /// How many different amounts it can spend.
    width: usize,
    /// The points of its own, in the last filling.
    own: usize,
    /// Before each layer and after the last, by state and amount spent: the best worth so far.
    cells: Vec<Vec<f64>>,
}

/// Amounts of points are counted in `unit`s.
pub(super) struct Table<'p> {
    puzzle: &'p Puzzle,
    groups: Vec<Group>,
    unit: i64,
    /// Whether every cost is a whole number of units. If not, they are rounded down.
    is_precise: bool,
    /// Before each group and after the last, by general points: the best worth of those so far.
    earlier: Vec<Vec<f64>>,
    /// These three are by offer, from the last filling.
    worths: Vec<f64>,
    least: Vec<u32>,
    most: Vec<u32>,
}

fn spendable(puzzle: &Puzzle, most: &[u32]) -> Vec<i64> {
    puzzle.income(most).iter().map(|&it| it.max(0)).collect()
}

fn common_factor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_factor(b, a % b) }
}

impl<'p> Table<'p> {
    pub fn new(puzzle: &'p Puzzle) -> Self {
        let most = puzzle.all_ranks();
        let income = spendable(puzzle, &most);
        let mut lists = vec![(GENERAL, true, Vec::new())];
        for branch in &puzzle.branches {
            let has_gates = branch.offers.iter().any(|&it| puzzle.offers[it].gate > 0);
            let has_own = branch.purse != GENERAL && income[branch.purse] > 0;
            match has_gates || has_own || !branch.takes_general {
                true => lists.push((branch.purse, branch.takes_general, branch.offers.clone())),
                false => lists[0].2.extend(&branch.offers),
            }
        }
        lists.retain(|it| !it.2.is_empty());
        let cost_of = |offers: &[usize]| -> i64 {
            offers
                .iter()
                .map(|&it| puzzle.offers[it].cost(most[it]))
                .sum()
        };
        let all_costs: i64 = lists.iter().map(|it| cost_of(&it.2)).sum();
        let budget = income
            .iter()
            .copied()
            .fold(0, i64::saturating_add)
            .min(all_costs);

        let moves = most.len() + most.iter().map(|&it| it as usize).sum::<usize>();
        let room = (MOST_CELLS / most.len().max(1)).min(MOST_SUMS / moves.max(1));
        let widest = room
            .min(MOST_SUMS.isqrt() / lists.len().max(1).isqrt())
            .clamp(2, WIDEST);
        let costs = puzzle.offers.iter().flat_map(|it| &it.costs);
        let factor = costs.copied().fold(0, common_factor).max(1);
        let unit = factor.max(budget / widest as i64 + 1);
        let width = (budget / unit) as usize + 1;
        let most_states = (room / width).clamp(1, MOST_STATES);
        let groups = lists.into_iter().map(|(purse, takes_general, offers)| {
            let layers = layers_of(puzzle, &offers, most_states);
            let width = width.min((cost_of(&offers) / unit).min(WIDEST as i64) as usize + 1);
            let states = [1].into_iter().chain(layers.iter().map(|it| it.states));
            let cells = states.map(|count| vec![NONE; count * width]).collect();
            Group {
                layers,
                purse,
                takes_general,
                width,
                own: 0,
                cells,
            }
        });
        let groups: Vec<Group> = groups.collect();
        Self {
            puzzle,
            earlier: vec![vec![0.0; width]; groups.len() + 1],
            groups,
            unit,
            is_precise: unit == factor,
            worths: Vec::new(),
            least: Vec::new(),
            most,
        }
    }

    /// What a move costs, and what must have been spent before it. `None` if its rank is ruled out.
    fn terms_of(&self, layer: &Layer, step: &Move) -> Option<(usize, usize, f64)> {
        let (index, rank) = (layer.offer, step.rank);
        (self.least[index]..=self.most[index])
            .contains(&rank)
            .then(|| {
                let offer = &self.puzzle.offers[index];
                let gate = if rank > 0 && self.is_precise {
                    offer.gate
                } else {
                    0
                };
                let units = |points: i64| (points / self.unit).min(WIDEST as i64 + 1) as usize;
                let worth = self.worths[index] * f64::from(rank);
                (units(offer.cost(rank)), units(gate + self.unit - 1), worth)
            })
    }

    /// Fills the table for ranks from `least` to `most`, with each total worth its slope. Returns
    /// the steps that this took.
    pub fn fill(&mut self, slopes: &[f64], least: &[u32], most: &[u32]) -> usize {
        self.worths = self
            .puzzle
            .offers
            .iter()
            .map(|it| it.worth(slopes))
            .collect();
        (self.least, self.most) = (least.to_vec(), most.to_vec());
        let income = spendable(self.puzzle, most);
        let units = |points: i64| (points / self.unit).min(WIDEST as i64);
        let own: Vec<usize> = income
            .iter()
            .map(|&it| units(it.saturating_add(self.unit - 1)) as usize)
            .collect();
        let widest = self.groups.iter().map(|it| it.width - 1).sum::<usize>();
        let general = (units(income[GENERAL]) as usize).min(widest);
        self.earlier[0] = vec![0.0; general + 1];
        let mut sums = 0;
        for number in 0..self.groups.len() {
            let mut cells = std::mem::take(&mut self.groups[number].cells);
            sums += self.fill_group(&self.groups[number], &mut cells);
            let group = &mut self.groups[number];
            group.cells = cells;
            group.own = if group.purse == GENERAL {
                0
            } else {
                own[group.purse]
            };
            let mut with = vec![NONE; general + 1];
            for (_, taken, worth) in group.endings(general) {
                raise(&mut with[taken..], &self.earlier[number], worth);
                sums += 16 + general - taken;
            }
            self.earlier[number + 1] = with;
        }
        least.len() + sums / 20
    }

    fn fill_group(&self, group: &Group, cells: &mut [Vec<f64>]) -> usize {
        let (width, mut sums, mut reach) = (group.width, 0, 0);
        cells[0][0] = 0.0;
        for (number, layer) in group.layers.iter().enumerate() {
            let (before, after) = cells.split_at_mut(number + 1);
            let (before, after) = (&before[number], &mut after[0]);
            after.fill(NONE);
            let mut dearest = 0;
            for step in &layer.moves {
                let Some((cost, gate, worth)) = self.terms_of(layer, step) else {
                    continue;
                };
                if gate <= reach && gate + cost < width {
                    let from = &before[step.from * width..][gate..=reach];
                    raise(
                        &mut after[step.to * width..][gate + cost..width],
                        from,
                        worth,
                    );
                    (sums, dearest) = (sums + 32 + from.len(), dearest.max(cost));
                }
            }
            sums += after.len() / 2;
            reach = (reach + dearest).min(width - 1);
        }
        sums
    }

    /// The greatest worth of any build. It is minus infinity if there is none.
    pub fn best_worth(&self) -> f64 {
        self.earlier[self.groups.len()][self.earlier[0].len() - 1]
    }

    /// The moves of a layer that end in `state` with `spent`. Each comes with what was spent before
    /// it, its own worth, and the best worth before it.
    fn ways_into<'t>(
        &'t self,
        group: &'t Group,
        layer: usize,
        (state, spent): (usize, usize),
    ) -> impl Iterator<Item = (&'t Move, usize, f64, f64)> {
        let (cells, layer) = (&group.cells[layer], &group.layers[layer]);
        let moves = &layer.moves[layer.moves.partition_point(|it| it.to < state)..];
        moves
            .iter()
            .take_while(move |it| it.to == state)
            .filter_map(move |step| {
                let (cost, gate, worth) = self.terms_of(layer, step)?;
                let before = spent.checked_sub(cost).filter(|&it| it >= gate)?;
                Some((step, before, worth, cells[step.from * group.width + before]))
            })
    }

    /// The ranks of a build with the greatest worth. There must be one.
    pub fn best_ranks(&self) -> Vec<u32> {
        let (mut ranks, mut general) = (self.least.clone(), self.earlier[0].len() - 1);
        for (group, earlier) in self.groups.iter().zip(&self.earlier).rev() {
            let each = group
                .endings(general)
                .map(|(spent, taken, worth)| ((spent, taken), worth + earlier[general - taken]));
            let (spent, taken) = first_best(each).unwrap_or_default();
            general -= taken;
            let mut place = (0, spent);
            for layer in (0..group.layers.len()).rev() {
                let each = self
                    .ways_into(group, layer, place)
                    .map(|(step, spent, own, before)| {
                        ((step.rank, (step.from, spent)), before + own)
                    });
                (ranks[group.layers[layer].offer], place) = first_best(each).unwrap_or_default();
            }
        }
        ranks
    }
}

impl Group {
    /// Each amount that it can spend, with the general points that this takes and its best worth.
    fn endings(&self, general: usize) -> impl Iterator<Item = (usize, usize, f64)> {
        let most = self.own + if self.takes_general { general } else { 0 };
        let worths = self.cells[self.layers.len()]
            .iter()
            .take(most + 1)
            .enumerate();
        let possible = worths.filter(|it| *it.1 > NONE);
        possible.map(|(spent, &worth)| (spent, spent.saturating_sub(self.own), worth))
    }
}

fn raise(cells: &mut [f64], from: &[f64], worth: f64) {
    for (cell, before) in cells.iter_mut().zip(from) {
        let sum = before + worth;
        *cell = if sum > *cell { sum } else { *cell };
    }
}

fn first_best<T>(all: impl Iterator<Item = (T, f64)>) -> Option<T> {
    let best = all.reduce(|best, it| if it.1 > best.1 { it } else { best });
    best.map(|it| it.0)
}

//! A part of the search: the builds within some limits on ranks and on the goal's terms.

use std::rc::Rc;

use super::bound::{Limit, Sample};
use super::puzzle::{Puzzle, is_met};

#[derive(Clone)]
pub(super) struct Part {
    /// No build in it has a greater height.
    pub height: f64,
    /// Offers, each with its lowest and highest rank.
    pub rank_limits: Vec<(usize, u32, u32)>,
    pub term_limits: Vec<Limit>,
    /// The builds that gave the bound of the larger part, as a start for this one.
    pub samples: Vec<Rc<Sample>>,
}

/// The lowest and highest rank of each offer.
pub(super) struct Ranks {
    pub least: Vec<u32>,
    pub most: Vec<u32>,
}

impl Part {
    pub fn whole() -> Self {
        Self {
            height: f64::INFINITY,
            rank_limits: Vec::new(),
            term_limits: Vec::new(),
            samples: Vec::new(),
        }
    }

    /// Its limits, with all that follows from them. `None` if no legal build is within them.
    pub fn ranks(&self, puzzle: &Puzzle) -> Option<Ranks> {
        let none = vec![0; puzzle.offers.len()];
        let (mut least, mut most) = (none.clone(), puzzle.all_ranks());
        for &(offer, low, high) in &self.rank_limits {
            (least[offer], most[offer]) = (least[offer].max(low), most[offer].min(high));
        }
        let mut pending: Vec<usize> = (0..none.len()).filter(|&it| least[it] > 0).collect();
        while let Some(index) = pending.pop() {
            let offer = &puzzle.offers[index];
            offer.rivals.iter().for_each(|&it| most[it] = 0);
            for needs in &offer.needs {
                let mut possible = needs.iter().filter(|&&need| is_met(&[need], &most));
                if let (Some(&(only, rank)), None) = (possible.next(), possible.next())
                    && least[only] < rank
                {
                    least[only] = rank;
                    pending.push(only);
                }
            }
        }
        let reachable = puzzle.reachable(&most);
        most.iter_mut()
            .zip(reachable)
            .for_each(|(rank, it)| *rank *= u32::from(it));
        let is_possible = least.iter().zip(&most).all(|(least, most)| least <= most)
            && puzzle.can_pay(puzzle.income(&most), &least, &none);
        is_possible.then_some(Ranks { least, most })
    }

    /// The builds in which `offer` is below `rank`, and the others.
    pub fn split_at(self, offer: usize, rank: u32) -> [Self; 2] {
        [(0, rank - 1), (rank, u32::MAX)].map(|(low, high)| {
            let mut half = self.clone();
            half.rank_limits.push((offer, low, high));
            half
        })
    }
}

impl Ranks {
    pub fn allow(&self, ranks: &[u32]) -> bool {
        (0..ranks.len()).all(|it| (self.least[it]..=self.most[it]).contains(&ranks[it]))
    }

    /// Whether some builds have `offer` below `rank`, and some do not.
    pub fn can_split(&self, offer: usize, rank: u32) -> bool {
        self.least[offer] < rank && rank <= self.most[offer]
    }

    /// An offer and rank to split at, so that the table soon stops giving the illegal `ranks`.
    /// `stuck` is an offer of them that cannot be bought.
    pub fn split_against(
        &self,
        puzzle: &Puzzle,
        ranks: &[u32],
        stuck: Option<usize>,
    ) -> Option<(usize, u32)> {
        let (all, mut causes) = (0..ranks.len(), Vec::new());
        // The cause may be further back: an offer that it needs can be stuck as well.
        let reachable = puzzle.reachable(ranks);
        let cut_off = all.clone().filter(|&it| ranks[it] > 0 && !reachable[it]);
        for index in stuck.into_iter().chain(cut_off) {
            causes.push((index, 1));
            let needs = puzzle.offers[index].needs.iter().flatten();
            causes.extend(needs.filter(|&&it| !is_met(&[it], ranks)));
        }
        let givers = all
            .clone()
            .filter(|&it| !puzzle.offers[it].grants.is_empty());
        let gifts = givers.map(|it| (it, ranks[it] + 1));
        let bought = all.clone().map(|it| (it, ranks[it]));
        let others = all.map(|it| (it, ranks[it] + 1));
        let mut splits = causes.into_iter().chain(gifts).chain(bought).chain(others);
        splits.find(|&(offer, rank)| self.can_split(offer, rank))
    }
}

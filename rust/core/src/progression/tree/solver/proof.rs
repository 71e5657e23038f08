//! Finds the best build and proves it, by branch and bound.
//!
//! For each part of the search it looks for a plane above the goal whose best build in the table is
//! as low as possible. If that is no better than the best legal build, the part is done. If it is
//! only a little better, the few builds in between are listed. Otherwise the part is split in two.

use std::rc::Rc;

use super::best::{Best, Failure, just_above};
use super::bound::{Bound, Mixer, Plane, Range, Sample};
use super::part::{Part, Ranks};
use super::puzzle::Puzzle;
use super::table::{Listed, Table};

const MOST_PLANES: usize = 30;
/// The most steps for listing one part's builds: if its bound can still be lowered, and if not.
const SHORT_LIST: u64 = 20_000;
const LONG_LIST: u64 = 1_500_000;

pub(super) struct Proof<'p> {
    puzzle: &'p Puzzle,
    table: Table<'p>,
    /// `None` for a goal that cannot be bounded. Then every build must be listed.
    bound: Option<Bound>,
    /// The highest is last.
    open: Vec<Part>,
}

impl<'p> Proof<'p> {
    pub fn new(best: &mut Best<'p>) -> Self {
        let (puzzle, mut table) = (best.puzzle, Table::new(best.puzzle));
        let (none, all) = (vec![0; puzzle.offers.len()], puzzle.all_ranks());
        let mut totals = puzzle.total_ranges(&none, &all);
        // The points limit each total, which often shows that a stat never meets its limits.
        for total in 0..totals.len() {
            for (sign, end) in [(1.0, totals[total].high), (-1.0, totals[total].low)] {
                if end != 0.0 && !best.effort.is_past(0.1) {
                    let mut slopes = vec![0.0; totals.len()];
                    slopes[total] = sign;
                    best.effort.spend(table.fill(&slopes, &none, &all));
                    let Range { low, high } = &mut totals[total];
                    *(if sign > 0.0 { high } else { low }) = sign * table.best_worth();
                }
            }
        }
        Self {
            puzzle,
            table,
            bound: Bound::new(&puzzle.score, &puzzle.goal, totals),
            open: vec![Part::whole()],
        }
    }

    pub fn is_complete(&self) -> bool {
        self.open.is_empty()
    }

    /// No build that is still unproven has a greater value.
    pub fn ceiling(&self) -> f64 {
        match (self.open.last(), &self.bound) {
            (None, _) => f64::NEG_INFINITY,
            (Some(part), Some(bound)) => bound.value_of(part.height),
            (Some(_), None) => f64::INFINITY,
        }
    }

    /// Builds from the table that may be better than the best, but are not legal.
    pub fn hints(&self) -> impl Iterator<Item = &[u32]> {
        let highest = self.open.iter().rev().take(4);
        highest.filter_map(|it| Some(it.samples.last()?.ranks.as_slice()))
    }

    /// Works until the proof is complete, or this share of the effort is used.
    pub fn run(&mut self, best: &mut Best, share: f64) -> Result<(), Failure> {
        while let Some(part) = self.open.pop() {
            let mut parts = self.examine(part, best)?;
            let bar = self.bar(best.value);
            parts.retain(|it| it.height > bar);
            self.open
                .drain(..self.open.partition_point(|it| it.height <= bar));
            for part in parts {
                let place = self.open.partition_point(|it| it.height <= part.height);
                self.open.insert(place, part);
            }
            if best.effort.is_past(share) {
                break;
            }
        }
        Ok(())
    }

    /// The height that a build must pass to be better than one of `value`.
    fn bar(&self, value: f64) -> f64 {
        let bound = self.bound.as_ref();
        bound.map_or(f64::NEG_INFINITY, |it| it.height_of(just_above(value)))
    }

    /// Returns the smaller parts that are left to examine.
    fn examine(&mut self, mut part: Part, best: &mut Best) -> Result<Vec<Part>, Failure> {
        best.effort.spend(100 + 4 * self.puzzle.offers.len());
        let Some(ranks) = part.ranks(self.puzzle) else {
            return Ok(Vec::new());
        };
        let Some(plane) = self.lowest_plane(&mut part, &ranks, best)? else {
            return Ok(Vec::new());
        };
        let excess = part.height - self.bar(best.value);
        let is_splittable = part.term_limits.len() < 60;
        let split = plane
            .split
            .filter(|it| is_splittable && it.gap > 0.1 * excess.min(1e30));
        let steps = if split.is_some() {
            SHORT_LIST
        } else {
            LONG_LIST
        };
        let listed = self
            .table
            .list(best, |value| self.bar(value) - plane.constant, steps)?;
        let at = match (listed, split) {
            (Listed::All, _) => None,
            (Listed::Illegal(build, it), _) => ranks.split_against(self.puzzle, &build, it.stuck),
            (Listed::TooMany, None) => self.disputed_rank(&part, &ranks),
            (Listed::TooMany, Some(split)) => {
                let halves = split.halves.map(|limit| {
                    let mut half = part.clone();
                    half.term_limits.push(limit);
                    half
                });
                return Ok(halves.into());
            }
        };
        Ok(at.map_or_else(Vec::new, |(offer, rank)| part.split_at(offer, rank).into()))
    }

    /// Lowers the part's height, and leaves the table filled for the plane that it returns. `None` if
    /// the part holds no better build.
    fn lowest_plane(
        &mut self,
        part: &mut Part,
        ranks: &Ranks,
        best: &mut Best,
    ) -> Result<Option<Plane>, Failure> {
        let (puzzle, Ranks { least, most }) = (self.puzzle, ranks);
        let Some(bound) = &self.bound else {
            let slopes = vec![0.0; puzzle.score.total_count];
            best.effort.spend(self.table.fill(&slopes, least, most));
            return Ok(Some(Plane {
                constant: 0.0,
                slopes,
                split: None,
            }));
        };
        let Some(ranges) = bound.ranges(&puzzle.total_ranges(least, most), &part.term_limits)
        else {
            return Ok(None);
        };
        part.height = part.height.min(bound.highest(&ranges));
        let mut mixer = Mixer::new(bound, &ranges, &part.term_limits);
        mixer.add_plane_at(&puzzle.totals(&best.ranks));
        let allowed = part.samples.drain(..).filter(|it| ranks.allow(&it.ranks));
        mixer.samples.extend(allowed.map(|it| (it, 0.0)));
        let (mut lowest, mut is_filled) = (None::<(f64, Plane)>, false);
        for _ in 0..MOST_PLANES {
            let plane = mixer.next_plane();
            let steps = self.table.fill(&plane.slopes, least, most);
            best.effort.spend(steps + std::mem::take(&mut mixer.steps));
            let height = plane.constant + self.table.best_worth();
            if height.min(part.height) <= self.bar(best.value) {
                return Ok(None);
            }
            is_filled = lowest.as_ref().is_none_or(|it| height <= it.0);
            let (height, _) = match lowest.take().filter(|_| !is_filled) {
                Some(lower) => lowest.insert(lower),
                None => lowest.insert((height, plane)),
            };
            let ranks = self.table.best_ranks();
            best.consider(&ranks)?;
            let totals = puzzle.totals(&ranks);
            let own_height = mixer.add_plane_at(&totals);
            mixer.floor = mixer.floor.max(own_height);
            mixer.samples.push((Rc::new(Sample { ranks, totals }), 1.0));
            let excess = (*height - self.bar(best.value)).min(1.0 + height.abs());
            if *height - mixer.floor <= 0.05 * excess || excess <= 0.0 || best.effort.is_past(1.0) {
                break;
            }
        }
        let Some((height, plane)) = lowest else {
            return Ok(None);
        };
        if !is_filled {
            best.effort
                .spend(self.table.fill(&plane.slopes, least, most));
        }
        let used = mixer.samples.into_iter().filter(|it| it.1 > 0.0);
        part.samples = used.map(|it| it.0).collect();
        part.height = part.height.min(height);
        Ok(Some(plane).filter(|_| part.height > self.bar(best.value)))
    }

    /// An offer and rank to split at: where the builds that gave the bound differ most.
    fn disputed_rank(&self, part: &Part, ranks: &Ranks) -> Option<(usize, u32)> {
        let open = (0..ranks.least.len()).filter(|&it| ranks.least[it] < ranks.most[it]);
        let splits = open.map(|offer| {
            let each = || part.samples.iter().map(|it| it.ranks[offer]);
            let (low, high) = (each().min().unwrap_or(0), each().max().unwrap_or(0));
            let rank = (low + high)
                .div_ceil(2)
                .clamp(ranks.least[offer] + 1, ranks.most[offer]);
            let matters = !self.puzzle.offers[offer].amounts.is_empty();
            ((matters, high - low), (offer, rank))
        });
        splits.max().map(|it| it.1)
    }
}

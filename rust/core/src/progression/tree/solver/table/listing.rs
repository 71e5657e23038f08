//! Goes through every build that the table cannot rule out. Near the best build a plane is close to
//! the goal, so there are few of them, once builds with the same totals count as one.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::super::best::{Best, Failure, Illegal};
use super::super::puzzle::Offer;
use super::Table;

pub(in super::super) enum Listed {
    /// No build in the table is better than the best.
    All,
    /// It stopped at this build.
    Illegal(Vec<u32>, Illegal),
    TooMany,
}

/// A build that is settled from the last layer back to some place in the table.
#[derive(Clone, Copy)]
struct Visit {
    place: Place,
    /// The offer and rank that led here.
    choice: Option<(usize, u32)>,
    worth: f64,
    /// The greatest worth that the whole build can have.
    hope: f64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Place {
    group: usize,
    /// How many layers of the group are still open.
    layers: usize,
    state: usize,
    spent: usize,
    /// What is left for the earlier groups.
    general: usize,
    /// The sum of the [`fingerprint`] of each rank so far.
    totals: u64,
}

fn scramble(value: impl std::hash::Hash) -> u64 {
    let mixed = FxBuildHasher.hash_one(value);
    let mixed = (mixed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ (mixed >> 29)) | 1
}

/// A number that adds up as the offer's amounts do, so two ranks of 0.01 equal one of 0.02.
fn fingerprint(offer: &Offer) -> u64 {
    let each = offer.amounts.iter().map(|&(total, amount)| {
        let millionths = (amount * 1e6).round();
        match millionths / 1e6 == amount && millionths.abs() < 1e15 {
            true => scramble(total + 1).wrapping_mul(millionths as i64 as u64),
            false => scramble((total, amount.to_bits(), 1)),
        }
    });
    each.fold(0, u64::wrapping_add)
}

impl Table<'_> {
    /// Shows `best` the builds that are worth more than `bar` gives for the best value.
    pub fn list(
        &self,
        best: &mut Best,
        bar: impl Fn(f64) -> f64,
        steps: u64,
    ) -> Result<Listed, Failure> {
        let fingerprints: Vec<u64> = self.puzzle.offers.iter().map(fingerprint).collect();
        let (mut ranks, mut seen) = (self.least.clone(), FxHashSet::default());
        let (end, mut least) = (best.effort.used() + steps, bar(best.value));
        let mut pending = vec![Visit {
            place: Place {
                group: self.groups.len(),
                general: self.earlier[0].len() - 1,
                ..Place::default()
            },
            choice: None,
            worth: 0.0,
            hope: self.best_worth(),
        }];
        let mut is_fork = false;
        while let Some(visit) = pending.pop() {
            best.effort.spend(4);
            if best.effort.used() > end {
                return Ok(Listed::TooMany);
            }
            if let Some((offer, rank)) = visit.choice {
                ranks[offer] = rank;
            }
            let is_whole = visit.place.group == 0 && visit.place.layers == 0;
            let place = Place {
                general: if is_whole { 0 } else { visit.place.general },
                ..visit.place
            };
            if visit.hope <= least || (is_fork || is_whole) && !seen.insert(place) {
                is_fork = true;
                continue;
            }
            let count = pending.len();
            if !is_whole {
                self.add_visits(visit, &fingerprints, least, &mut pending);
            } else if let Some(illegal) = best.consider(&ranks)? {
                return Ok(Listed::Illegal(ranks, illegal));
            } else {
                least = bar(best.value);
            }
            // A visit that has no alternative is not worth remembering.
            is_fork = pending.len() != count + 1;
            pending[count..].sort_unstable_by(|a, b| a.hope.total_cmp(&b.hope));
        }
        Ok(Listed::All)
    }

    fn add_visits(&self, from: Visit, fingerprints: &[u64], least: f64, pending: &mut Vec<Visit>) {
        let Place {
            group,
            layers,
            state,
            spent,
            general,
            totals,
        } = from.place;
        let mut add = |visit: Visit| pending.extend(Some(visit).filter(|it| it.hope > least));
        if layers == 0 {
            let (group, layers) = (group - 1, self.groups[group - 1].layers.len());
            for (spent, taken, worth) in self.groups[group].endings(general) {
                let general = general - taken;
                add(Visit {
                    place: Place {
                        group,
                        layers,
                        state: 0,
                        spent,
                        general,
                        totals,
                    },
                    hope: from.worth + worth + self.earlier[group][general],
                    choice: None,
                    ..from
                });
            }
            return;
        }
        let (layers, offer) = (layers - 1, self.groups[group].layers[layers - 1].offer);
        for (step, spent, own, before) in
            self.ways_into(&self.groups[group], layers, (state, spent))
        {
            let totals = totals.wrapping_add(fingerprints[offer].wrapping_mul(step.rank.into()));
            add(Visit {
                place: Place {
                    group,
                    layers,
                    state: step.from,
                    spent,
                    general,
                    totals,
                },
                choice: Some((offer, step.rank)),
                worth: from.worth + own,
                hope: from.worth + own + before + self.earlier[group][general],
            });
        }
    }
}

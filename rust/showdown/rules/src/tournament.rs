//! Keeps the order of the minigames and the scores of a tournament.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::mem;

use cripta_core::{Error, not_empty, within};

use super::rng::{Purpose, below, shuffled, stream};
use super::{MAX_SEATS, seat_count};

/// What each place in a minigame is worth.
pub const PLACE_POINTS: [i32; MAX_SEATS] = [10, 6, 3, 1];
/// What each place in a heat is worth.
pub const HEAT_POINTS: [i32; MAX_SEATS] = [4, 3, 2, 1];

// A rematch fits 16 bits and a round 15, which `round_seed` relies on.
const MAX_REMATCH: i64 = 65_535;
const MAX_MINIGAMES: usize = 256;
const MAX_HEATS: i64 = 99;

/// What a recorded round settled. Every `finish` lists seats, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentEvent {
    /// A heat of a minigame that has several.
    HeatScored {
        /// Its name.
        minigame: String,
        /// Which heat, from 0.
        heat: usize,
        /// The heat's result.
        finish: Vec<usize>,
        /// Each seat's sum so far.
        heat_points: Vec<i32>,
    },
    /// A whole minigame.
    GameScored {
        /// Its name.
        minigame: String,
        /// Its result.
        finish: Vec<usize>,
        /// Each seat's points for it.
        gained: Vec<i32>,
    },
    /// The tournament, with its standings.
    Finished(Vec<usize>),
}

/// The order of play and the score.
#[derive(Clone, Debug)]
pub struct Tournament {
    seed: i64,
    rematch: u64,
    /// Each minigame and its heats, in the order of play.
    games: Vec<(String, usize)>,
    /// The result of each minigame that is over.
    finishes: Vec<Vec<usize>>,
    heat: usize,
    round_index: usize,
    points: Vec<i32>,
    heat_points: Vec<i32>,
}

impl Tournament {
    /// A tournament of `minigames`, each with its number of heats.
    pub fn new(
        minigames: &BTreeMap<String, i64>,
        seats: i64,
        seed: i64,
        rematch: i64,
    ) -> Result<Self, Error> {
        let seats = seat_count(seats)?;
        let rematch = within("rematch", rematch, 0, MAX_REMATCH)? as u64;
        within("the number of minigames", minigames.len(), 1, MAX_MINIGAMES)?;
        let mut listed = Vec::new();
        for (name, &heats) in minigames {
            not_empty("a minigame", name)?;
            let heats = within(&format!("the heats of \"{name}\""), heats, 1, MAX_HEATS)?;
            listed.push((name.clone(), heats as usize));
        }
        let order = order_of_play(listed.len(), seed, rematch);
        Ok(Self {
            seed,
            rematch,
            games: order.iter().map(|&game| listed[game].clone()).collect(),
            finishes: Vec::new(),
            heat: 0,
            round_index: 0,
            points: vec![0; seats],
            heat_points: vec![0; seats],
        })
    }

    /// The minigames, in the order of play.
    pub fn order(&self) -> impl Iterator<Item = &str> {
        self.games.iter().map(|(name, _)| name.as_str())
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// How many tournaments of this seed came before.
    pub fn rematch(&self) -> u64 {
        self.rematch
    }

    /// How many minigames are over.
    pub fn game_index(&self) -> usize {
        self.finishes.len()
    }

    /// The minigame in play and its number of heats; `None` once all are over.
    pub fn current(&self) -> Option<(&str, usize)> {
        let (name, heats) = self.games.get(self.game_index())?;
        Some((name, *heats))
    }

    /// The heat in play, from 0.
    pub fn heat(&self) -> usize {
        self.heat
    }

    /// How many rounds have been recorded.
    pub fn round_index(&self) -> usize {
        self.round_index
    }

    /// A 31-bit seed that no other round of this seed has, in any rematch.
    pub fn round_seed(&self) -> u32 {
        const BITS: u32 = 0x7fff_ffff;
        let mut keys = stream(self.seed, Purpose::Rounds, 0);
        // Every step is one-to-one on 31 bits.
        (0..3).fold(self.round_number(), |value, _| {
            let key = below(&mut keys, 1 << 31) as u32;
            let value = (value ^ key).wrapping_mul(0x2c1b_3c6d) & BITS;
            value ^ (value >> 15)
        })
    }

    /// Each seat's points.
    pub fn points(&self) -> &[i32] {
        &self.points
    }

    /// Each seat's sum over the heats of the minigame in play.
    pub fn heat_points(&self) -> &[i32] {
        &self.heat_points
    }

    /// The seats by their `scores`, highest first. A tie goes to fewer heat points, then to fewer
    /// points, then by lot.
    pub fn rank(&self, scores: &[Vec<f64>]) -> Result<Vec<usize>, Error> {
        let seats = self.points.len();
        if scores.len() != seats {
            let expected = format!("{seats} arrays, one for each seat");
            return Err(Error::invalid("scores", expected, scores.len()));
        }
        if scores.iter().flatten().any(|score| score.is_nan()) {
            return Err(Error::invalid("a score", "a number", f64::NAN));
        }
        let mut lot = stream(self.seed, Purpose::Ties, self.round_number().into());
        let mut ranked = shuffled(&mut lot, seats);
        ranked.sort_by_key(|&seat| (self.heat_points[seat], self.points[seat]));
        ranked.sort_by(|&a, &b| scores[b].partial_cmp(&scores[a]).unwrap_or(Ordering::Equal));
        Ok(ranked)
    }

    /// Scores a round from its seats, best first, and moves on.
    pub fn record(&mut self, finish: &[i64]) -> Result<Vec<TournamentEvent>, Error> {
        let over = || Error::Impossible("the tournament is over".into());
        let (minigame, heats) = self.current().ok_or_else(over)?;
        let minigame = minigame.to_owned();
        let mut finish = self.permutation(finish)?;
        let mut events = Vec::new();
        self.round_index += 1;
        if heats > 1 {
            award(&mut self.heat_points, &finish, HEAT_POINTS);
            events.push(TournamentEvent::HeatScored {
                minigame: minigame.clone(),
                heat: self.heat,
                finish: finish.clone(),
                heat_points: self.heat_points.clone(),
            });
            self.heat = (self.heat + 1) % heats;
            if self.heat > 0 {
                return Ok(events);
            }
            let sums = mem::replace(&mut self.heat_points, vec![0; finish.len()]);
            // The sort is stable, so equal sums keep the order of the last heat.
            finish.sort_by_key(|&seat| Reverse(sums[seat]));
        }
        let mut gained = vec![0; finish.len()];
        award(&mut gained, &finish, PLACE_POINTS);
        award(&mut self.points, &finish, PLACE_POINTS);
        self.finishes.push(finish.clone());
        events.push(TournamentEvent::GameScored {
            minigame,
            finish,
            gained,
        });
        if self.current().is_none() {
            events.push(TournamentEvent::Finished(self.standings()));
        }
        Ok(events)
    }

    /// The seats, best first: by points, then firsts, seconds and thirds, then the latest minigame.
    pub fn standings(&self) -> Vec<usize> {
        let mut places = [[0; MAX_SEATS]; MAX_SEATS];
        for (place, &seat) in self.finishes.iter().flat_map(|it| it.iter().enumerate()) {
            places[seat][place] += 1;
        }
        let latest = self.finishes.last().cloned();
        let mut seats = latest.unwrap_or_else(|| (0..self.points.len()).collect());
        seats.sort_by_key(|&seat| Reverse((self.points[seat], places[seat])));
        seats
    }

    fn round_number(&self) -> u32 {
        ((self.rematch as u32) << 15) | self.round_index as u32
    }

    fn permutation(&self, finish: &[i64]) -> Result<Vec<usize>, Error> {
        let seats = self.points.len();
        let expected = || format!("each seat from 0 to {} once", seats - 1);
        if finish.len() != seats {
            return Err(Error::invalid(
                "finish",
                expected(),
                format!("{} seats", finish.len()),
            ));
        }
        if !(0..seats as i64).all(|seat| finish.contains(&seat)) {
            return Err(Error::invalid("finish", expected(), format!("{finish:?}")));
        }
        Ok(finish.iter().map(|&seat| seat as usize).collect())
    }
}

fn award(points: &mut [i32], finish: &[usize], table: [i32; MAX_SEATS]) {
    for (&seat, worth) in finish.iter().zip(table) {
        points[seat] += worth;
    }
}

fn order_of_play(count: usize, seed: i64, rematch: u64) -> Vec<usize> {
    // Two minigames can only alternate.
    let rematch = if count > 2 { rematch } else { 0 };
    let mut random = stream(seed, Purpose::Order, rematch);
    let mut order = shuffled(&mut random, count);
    if let Some(previous) = rematch.checked_sub(1)
        && shuffled(&mut stream(seed, Purpose::Order, previous), count).last() == order.first()
    {
        // The last minigame never moves, so a rematch needs to recalculate only the previous
        // shuffle.
        order.swap(0, 1 + below(&mut random, count - 2));
    }
    order
}

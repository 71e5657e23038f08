//! A receipt: the ranks bought in one skill node, and what was paid for each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::StatMinimums;
use crate::formula::is_at_least;
use crate::progression::price::Price;
use crate::progression::{MAX_AMOUNT, MAX_LEVEL, Points};

/// The ranks bought in one node.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Receipt {
    /// What each rank cost, so that a refund returns the price paid.
    #[serde(rename = "pagos")]
    pub payments: Vec<Points>,
    /// The highest `min_level` that the owner has met here. It tells a level that fell, which keeps
    /// the ranks, from a patch that raised the bar, which refunds them.
    #[serde(rename = "nivel", default)]
    #[schemars(range(min = 0, max = MAX_LEVEL))]
    pub level: i64,
    /// The highest requirement on each stat that the owner has met here, for the same purpose.
    #[serde(default, skip_serializing_if = "StatMinimums::is_empty")]
    stats: StatMinimums,
    /// The highest price that each rank has had since it was bought, if a patch has changed any.
    #[serde(rename = "precios", default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(inner(range(min = 0, max = MAX_AMOUNT)))]
    highest_prices: Vec<i64>,
}

impl Receipt {
    pub fn rank(&self) -> u32 {
        self.payments.len() as u32
    }

    pub fn paid(&self) -> Points {
        Points::sum(&self.payments)
    }

    /// The points that each rank counts towards the gates of its branch. This is the highest price
    /// that the rank has had. So a lower price never closes a gate, and a higher price opens the
    /// same gates as for a new player.
    pub fn gate_points_by_rank(&self) -> impl DoubleEndedIterator<Item = i64> {
        let highest = |rank| self.highest_prices.get(rank).copied().unwrap_or(0);
        let payments = self.payments.iter().enumerate();
        payments.map(move |(rank, payment)| payment.total().max(highest(rank)))
    }

    pub fn gate_points(&self) -> i64 {
        self.gate_points_by_rank().fold(0, i64::saturating_add)
    }

    /// Adds the ranks of a node that a rename has joined to this one.
    pub fn append(&mut self, other: Self) {
        self.highest_prices = self
            .gate_points_by_rank()
            .chain(other.gate_points_by_rank())
            .collect();
        self.payments.extend(other.payments);
        self.level = self.level.max(other.level);
        self.note_stats(&other.stats);
    }

    /// Records that the owner has met `minimums`.
    pub fn note_stats(&mut self, minimums: &StatMinimums) {
        for (key, &needed) in minimums {
            let highest = self.stats.entry(key.clone()).or_insert(needed);
            *highest = highest.max(needed);
        }
    }

    /// Those of `minimums` that are higher than any that the owner has met.
    pub fn raised_stats(&self, minimums: &StatMinimums) -> StatMinimums {
        let mut raised = minimums.clone();
        raised.retain(|key, needed| {
            !self
                .stats
                .get(key)
                .is_some_and(|&it| is_at_least(it, *needed))
        });
        raised
    }

    /// Removes the ranks above `kept`, and returns what they cost.
    pub fn cut(&mut self, kept: u32) -> Vec<Points> {
        self.highest_prices.truncate(kept as usize);
        self.drop_repeated_prices();
        if kept == 0 {
            self.level = 0;
            self.stats.clear();
        }
        self.payments.split_off(kept as usize)
    }

    /// Counts each rank at today's price, if that is its highest.
    pub fn note_prices(&mut self, price: &Price) {
        let gate_points_by_rank = self.gate_points_by_rank().zip(1..);
        let highest =
            gate_points_by_rank.map(|(gate_points, rank)| gate_points.max(price.of_rank(rank)));
        self.highest_prices = highest.collect();
    }

    /// Lowers each payment that is above today's price. Call [`Self::note_prices`] first.
    pub fn lower_payments(&mut self, price: &Price) {
        for (payment, rank) in self.payments.iter_mut().zip(1..) {
            payment.reduce_to(price.of_rank(rank));
        }
        self.drop_repeated_prices();
    }

    /// Drops the last prices if they only repeat the payments, so that one state has one save.
    fn drop_repeated_prices(&mut self) {
        let mut pairs = self.highest_prices.iter().zip(&self.payments);
        let last = pairs.rposition(|(&highest, paid)| highest > paid.total());
        self.highest_prices.truncate(last.map_or(0, |it| it + 1));
    }
}

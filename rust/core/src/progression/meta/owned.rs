//! The ranks that a player owns of one permanent upgrade, and the price paid for each.

use std::collections::BTreeMap;

/// A rank that is in neither `paid` nor `unpriced` was given for free by a script.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct OwnedUpgrade {
    pub rank: u32,
    /// The price paid, by rank.
    pub paid: BTreeMap<u32, i64>,
    /// How many of the first ranks have no known price. They came from an old save, and no
    /// catalogue has given them a price yet.
    pub unpriced: u32,
}

impl OwnedUpgrade {
    /// A rank that a script removes is not refunded.
    pub fn set_rank(&mut self, rank: u32) {
        self.rank = rank;
        self.unpriced = self.unpriced.min(rank);
        self.paid.retain(|&bought, _| bought <= rank);
    }

    pub fn has_free_rank(&self) -> bool {
        self.rank.saturating_sub(self.unpriced) as usize > self.paid.len()
    }

    /// Adds the ranks of an upgrade that a rename has joined to this one.
    pub fn append(&mut self, other: Self) {
        let below = self.rank;
        let paid = other.paid.into_iter();
        self.paid
            .extend(paid.map(|(rank, price)| (below.saturating_add(rank), price)));
        self.rank = below.saturating_add(other.rank);
    }

    /// Removes the bought ranks above `kept`, and returns what they cost.
    pub fn cut(&mut self, kept: u32) -> i64 {
        let lost = self.paid.split_off(&(kept + 1));
        self.rank -= lost.len() as u32;
        lost.into_values().fold(0, i64::saturating_add)
    }

    /// Lowers each payment that is above `price_of` its rank, and returns the difference.
    pub fn lower_payments(&mut self, price_of: impl Fn(u32) -> i64) -> i64 {
        let differences = self.paid.iter_mut().map(|(&rank, paid)| {
            let difference = (*paid - price_of(rank)).max(0);
            *paid -= difference;
            difference
        });
        differences.fold(0, i64::saturating_add)
    }
}

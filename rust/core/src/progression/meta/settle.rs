//! Loading a save and patching the catalogue are one operation: fit what was bought to today's
//! catalogue, and refund the rest. Doing it again changes nothing.

use std::sync::Arc;

use super::Meta;
use crate::progression::price::MAX_RANKS;
use crate::progression::{Catalogue, add_amounts};

/// What a patch gave back for one upgrade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UpgradeRefund {
    /// The upgrade.
    pub id: String,
    /// The ranks that are left. None is lost where only the price fell.
    pub rank: u32,
    /// The fragments returned.
    pub fragments: i64,
}

impl Meta {
    /// Adopts `catalogue`. It refunds the bought ranks that it does not allow, and the difference
    /// for those that it makes cheaper.
    pub fn set_catalogue(&mut self, catalogue: Arc<Catalogue>) -> Vec<UpgradeRefund> {
        self.catalogue = Some(catalogue);
        self.settle()
    }

    pub(super) fn settle(&mut self) -> Vec<UpgradeRefund> {
        let Some(catalogue) = self.catalogue.clone() else {
            return Vec::new();
        };
        self.price_old_ranks(&catalogue);
        self.follow_renames(&catalogue);
        let reachable = self.reachable(&catalogue);
        let mut refunds = Vec::new();
        self.holdings.retain(|id, holding| {
            let before = holding.rank;
            let position = catalogue.position(id).filter(|&it| reachable[it]);
            let fragments = match position.map(|it| &catalogue.upgrades[it]) {
                Some(upgrade) => holding
                    .cut(upgrade.ranks)
                    .saturating_add(holding.lower_payments(|rank| upgrade.price_of(rank))),
                None => holding.cut(0),
            };
            let rank = holding.rank;
            if rank != before || fragments > 0 {
                self.fragments = add_amounts(self.fragments, fragments);
                refunds.push(UpgradeRefund {
                    id: id.clone(),
                    rank,
                    fragments,
                });
            }
            rank > 0 || before == 0
        });
        refunds
    }

    /// Ranks that the catalogue has no price for stay as they are, until a later one has.
    fn price_old_ranks(&mut self, catalogue: &Catalogue) {
        for (id, holding) in &mut self.holdings {
            for rank in 1..=holding.unpriced.min(MAX_RANKS) {
                if let Some(price) = catalogue.old_price(id, rank) {
                    holding.paid.insert(rank, price);
                    holding.unpriced = 0;
                }
            }
        }
    }

    fn follow_renames(&mut self, catalogue: &Catalogue) {
        let renames = self.holdings.keys().filter_map(|id| {
            let upgrade = catalogue.renamed(id)?;
            Some((id.clone(), upgrade.id.clone()))
        });
        for (former, id) in Vec::from_iter(renames) {
            let moved = self.holdings.remove(&former).unwrap_or_default();
            self.holdings.entry(id).or_default().append(moved);
        }
    }

    /// Whether each upgrade of the catalogue has its prerequisites.
    fn reachable(&self, catalogue: &Catalogue) -> Vec<bool> {
        let held = catalogue.upgrades.iter().map(|upgrade| {
            let holding = self.holdings.get(&upgrade.id);
            holding.map_or((0, false), |it| (it.rank, it.has_gift()))
        });
        let (ranks, is_gift): (Vec<_>, Vec<_>) = held.unzip();
        catalogue.prerequisites.reachable(ranks, &is_gift)
    }
}

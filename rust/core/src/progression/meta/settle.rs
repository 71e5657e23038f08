//! Makes the bought upgrades agree with the current catalogue, and refunds those that it no longer
//! allows. This runs after a save is loaded and after the catalogue changes. Running it again
//! changes nothing.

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
        self.owned_upgrades.retain(|id, owned| {
            let before = owned.rank;
            let position = catalogue.position(id).filter(|&it| reachable[it]);
            let fragments = match position.map(|it| &catalogue.upgrades[it]) {
                Some(upgrade) => owned
                    .cut(upgrade.ranks)
                    .saturating_add(owned.lower_payments(|rank| upgrade.price_of(rank))),
                None => owned.cut(0),
            };
            let rank = owned.rank;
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
        for (id, owned) in &mut self.owned_upgrades {
            for rank in 1..=owned.unpriced.min(MAX_RANKS) {
                if let Some(price) = catalogue.old_price(id, rank) {
                    owned.paid.insert(rank, price);
                    owned.unpriced = 0;
                }
            }
        }
    }

    fn follow_renames(&mut self, catalogue: &Catalogue) {
        let renames = self.owned_upgrades.keys().filter_map(|id| {
            let upgrade = catalogue.renamed(id)?;
            Some((id.clone(), upgrade.id.clone()))
        });
        for (former, id) in Vec::from_iter(renames) {
            let moved = self.owned_upgrades.remove(&former).unwrap_or_default();
            self.owned_upgrades.entry(id).or_default().append(moved);
        }
    }

    /// Whether each upgrade of the catalogue has its prerequisites.
    fn reachable(&self, catalogue: &Catalogue) -> Vec<bool> {
        let held = catalogue.upgrades.iter().map(|upgrade| {
            let owned = self.owned_upgrades.get(&upgrade.id);
            owned.map_or((0, false), |it| (it.rank, it.has_free_rank()))
        });
        let (ranks, is_gift): (Vec<_>, Vec<_>) = held.unzip();
        catalogue.prerequisites.reachable(ranks, &is_gift)
    }
}

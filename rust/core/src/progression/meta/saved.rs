//! Saves and loads the fragments and the permanent upgrades, including the older save format.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::owned::OwnedUpgrade;
use super::{Meta, UpgradeRefund};
use crate::Problem;
use crate::data::{Format, Source};
use crate::progression::points::Amount;

/// Format 1 has no `formato`, and does not record prices.
const VERSION: u32 = 2;
static FORMAT: Format<Saved> = Format::versioned("formato", VERSION);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Saved {
    fragmentos: Amount,
    mejoras: BTreeMap<String, Rank>,
    pagos: Option<BTreeMap<String, Vec<Payment>>>,
    sin_precio: BTreeMap<String, Rank>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
struct Rank(#[schemars(range(max = u32::MAX))] u32);

#[derive(Serialize, Deserialize, JsonSchema)]
struct Payment {
    #[schemars(range(min = 1, max = u32::MAX))]
    rango: u32,
    coste: Amount,
}

impl Meta {
    /// The fragments, the ranks, and what was paid for each.
    pub fn save(&self) -> serde_json::Value {
        let ranks: BTreeMap<_, _> = self.ranks().collect();
        let mut saved = json!({"fragmentos": self.fragments, "mejoras": ranks});
        // If there is no price and no free rank to record, the keys of format 1 are enough.
        if self
            .owned_upgrades
            .values()
            .all(|it| it.unpriced == it.rank)
        {
            return saved;
        }
        let (mut payments, mut unpriced) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for (id, owned) in &self.owned_upgrades {
            for (&rango, &price) in &owned.paid {
                let coste = price.into();
                payments
                    .entry(id)
                    .or_default()
                    .push(Payment { rango, coste });
            }
            if owned.unpriced > 0 {
                unpriced.insert(id, owned.unpriced);
            }
        }
        saved["formato"] = VERSION.into();
        saved["pagos"] = json!(payments);
        saved["sin_precio"] = json!(unpriced);
        saved
    }

    /// Replaces the fragments and the ranks, and refunds as [`Self::set_catalogue`] does. Without a
    /// catalogue, that waits until there is one.
    pub fn restore(&mut self, saved: &Source) -> Result<Vec<UpgradeRefund>, Vec<Problem>> {
        let saved = FORMAT.read(saved)?;
        self.fragments = saved.fragmentos.get();
        self.owned_upgrades.clear();
        for (id, Rank(rank)) in saved.mejoras {
            let mut owned = OwnedUpgrade::default();
            if let Some(payments) = &saved.pagos {
                let payments = payments.get(&id).into_iter().flatten();
                owned.paid = payments.map(|it| (it.rango, it.coste.get())).collect();
                owned.unpriced = saved.sin_precio.get(&id).map_or(0, |rank| rank.0);
            } else {
                owned.unpriced = rank;
            }
            owned.set_rank(rank);
            self.owned_upgrades.insert(id, owned);
        }
        Ok(self.settle())
    }

    /// Reads the ranks by id under the key `mejoras`.
    pub fn read_ranks(source: &Source) -> Result<BTreeMap<String, u32>, Vec<Problem>> {
        let ranks = FORMAT.read(source)?.mejoras.into_iter();
        Ok(ranks.map(|(id, rank)| (id, rank.0)).collect())
    }
}

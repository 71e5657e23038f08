use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::holding::Holding;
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
        // With no price and no gift to record, the keys of the GDScript class say everything.
        if self.holdings.values().all(|it| it.unpriced == it.rank) {
            return saved;
        }
        let (mut payments, mut unpriced) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::new());
        for (id, holding) in &self.holdings {
            for (&rango, &price) in &holding.paid {
                let coste = price.into();
                payments
                    .entry(id)
                    .or_default()
                    .push(Payment { rango, coste });
            }
            if holding.unpriced > 0 {
                unpriced.insert(id, holding.unpriced);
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
        self.holdings.clear();
        for (id, Rank(rank)) in saved.mejoras {
            let mut holding = Holding::default();
            if let Some(payments) = &saved.pagos {
                let payments = payments.get(&id).into_iter().flatten();
                holding.paid = payments.map(|it| (it.rango, it.coste.get())).collect();
                holding.unpriced = saved.sin_precio.get(&id).map_or(0, |rank| rank.0);
            } else {
                holding.unpriced = rank;
            }
            holding.set_rank(rank);
            self.holdings.insert(id, holding);
        }
        Ok(self.settle())
    }

    /// Reads the ranks by id under the key `mejoras`.
    pub fn read_ranks(source: &Source) -> Result<BTreeMap<String, u32>, Vec<Problem>> {
        let ranks = FORMAT.read(source)?.mejoras.into_iter();
        Ok(ranks.map(|(id, rank)| (id, rank.0)).collect())
    }
}

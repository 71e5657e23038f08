use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::experience::amount;
use super::points::Amount;
use super::{Catalogue, Effect, Event, Mode, Progression, Stats, Upgrade, add_amounts};
use crate::data::{Format, Source};
use crate::error::{finite, not_empty};
use crate::{Error, Problem};

const ORIGIN_PREFIX: &str = "meta:";
const HEALTH_PER_RANK_WITHOUT_CATALOGUE: f64 = 10.0;

// Format 1 leaves the key out, to keep the three keys of the GDScript class.
static SAVED: Format<Saved> = Format::versioned("formato", 1);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
struct Saved {
    fragmentos: Amount,
    mejoras: BTreeMap<String, Rank>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
struct Rank(#[schemars(range(max = u32::MAX))] u32);

/// Why an upgrade that exists cannot be bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PurchaseRefusal {
    /// Every rank is bought.
    MaxRank,
    /// It costs more fragments than there are.
    TooExpensive,
}

/// What survives death: fragments, and the upgrades that they bought.
#[derive(Clone, Debug, Default)]
pub struct Meta {
    fragments: i64,
    /// Ranks by id. Those that the catalogue lacks or caps are kept, in case a patch restores them.
    pub ranks: BTreeMap<String, u32>,
    /// What can be bought.
    pub catalogue: Option<Arc<Catalogue>>,
}

impl Meta {
    /// The fragments in hand.
    pub fn fragments(&self) -> i64 {
        self.fragments
    }

    /// Replaces the fragments.
    pub fn set_fragments(&mut self, fragments: i64) -> Result<(), Error> {
        self.fragments = amount("fragmentos", fragments)?;
        Ok(())
    }

    /// Adds fragments. An amount of 0 or less is ignored.
    pub fn gain_fragments(&mut self, amount: i64) {
        self.fragments = add_amounts(self.fragments, amount.max(0));
    }

    /// The ranks of `id` that have been bought.
    pub fn rank(&self, id: &str) -> u32 {
        self.ranks.get(id).copied().unwrap_or(0)
    }

    /// The catalogue's entry for `id`.
    pub fn upgrade(&self, id: &str) -> Result<&Upgrade, Error> {
        let missing =
            || Error::Impossible("there is no catalogue; call cargar_catalogo first".into());
        self.catalogue.as_ref().ok_or_else(missing)?.upgrade(id)
    }

    /// What the next rank of `id` costs; `None` if every rank is bought.
    pub fn next_cost(&self, id: &str) -> Result<Option<i64>, Error> {
        Ok(self.upgrade(id)?.cost_of(self.rank(id).saturating_add(1)))
    }

    /// The cost of the next rank of `id`, if it can be bought now.
    pub fn quote(&self, id: &str) -> Result<Result<i64, PurchaseRefusal>, Error> {
        Ok(match self.next_cost(id)? {
            None => Err(PurchaseRefusal::MaxRank),
            Some(cost) if cost > self.fragments => Err(PurchaseRefusal::TooExpensive),
            Some(cost) => Ok(cost),
        })
    }

    /// Buys one rank of `id`, and returns the new rank.
    pub fn buy(&mut self, id: &str) -> Result<Result<u32, PurchaseRefusal>, Error> {
        Ok(self.quote(id)?.map(|cost| {
            self.fragments -= cost;
            let rank = self.ranks.entry(id.into()).or_default();
            *rank += 1;
            *rank
        }))
    }

    /// Whether `value` beats the `best` so far of the record `key`.
    pub fn beats_record(&self, key: &str, best: Option<f64>, value: f64) -> Result<bool, Error> {
        not_empty("clave", key)?;
        finite("valor", value)?;
        let lower = self
            .catalogue
            .as_ref()
            .is_some_and(|it| it.lower_is_better(key));
        let best = best.filter(|best| !best.is_nan());
        Ok(best.is_none_or(|best| if lower { value < best } else { value > best }))
    }

    fn bought(&self) -> impl Iterator<Item = (&Upgrade, u32)> {
        let ranks = self.ranks.iter().filter(|&(_, &rank)| rank > 0);
        ranks.filter_map(|(id, &rank)| {
            let upgrade = self.catalogue.as_ref()?.get(id)?;
            Some((upgrade, rank.min(upgrade.ranks)))
        })
    }

    /// What the bought upgrades unlock.
    pub fn unlocks(&self) -> BTreeSet<&str> {
        let unlocks = self.bought().flat_map(|(upgrade, _)| &upgrade.unlocks);
        unlocks.map(String::as_str).collect()
    }

    /// Gives `stats` the upgrades' effects, in place of any that they had.
    pub fn apply_to(&self, stats: &mut Stats) {
        stats.remove_origins(is_own);
        if let Some(catalogue) = &self.catalogue {
            stats.declare_all(&catalogue.stats);
            for (upgrade, rank) in self.bought() {
                stats.apply_ranked(&origin(&upgrade.id), &upgrade.effects, rank);
            }
        } else {
            let health = [Effect::new(
                "vida_bonus",
                Mode::Flat,
                HEALTH_PER_RANK_WITHOUT_CATALOGUE,
            )];
            for (id, &rank) in &self.ranks {
                stats.apply_ranked(&origin(id), &health, rank);
            }
        }
    }

    /// Gives `progression` the upgrades' unlocks, in place of any that it had.
    pub fn unlock_in(&self, progression: &mut Progression) -> Vec<Event> {
        let grants = self
            .bought()
            .flat_map(|(upgrade, _)| upgrade.unlocks.iter().map(|id| (id, origin(&upgrade.id))));
        let mut events = progression.unlocks.replace(is_own, grants);
        if !events.is_empty() {
            events.push(Event::ProgressionChanged);
        }
        events
    }

    /// Replaces the fragments and ranks with the keys `fragmentos` and `mejoras`.
    pub fn restore(&mut self, saved: &Source) -> Result<(), Vec<Problem>> {
        let Saved {
            fragmentos,
            mejoras,
        } = SAVED.read(saved)?;
        self.fragments = fragmentos.get();
        self.ranks = mejoras.into_iter().map(|(id, rank)| (id, rank.0)).collect();
        Ok(())
    }
}

fn origin(id: &str) -> String {
    format!("{ORIGIN_PREFIX}{id}")
}

fn is_own(origin: &str) -> bool {
    origin.starts_with(ORIGIN_PREFIX)
}

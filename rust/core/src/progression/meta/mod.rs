//! Progress that lasts between runs: a currency called fragments, and the permanent upgrades bought
//! with it.

mod owned;
mod saved;
mod settle;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use settle::UpgradeRefund;

use self::owned::OwnedUpgrade;
use super::experience::amount;
use super::{
    Catalogue, Effect, Event, Mode, Progression, Refusal, Requirement, Stats, Upgrade, add_amounts,
};
use crate::Error;
use crate::error::{finite, not_empty};

pub(super) const ORIGIN_PREFIX: &str = "meta:";
const HEALTH_PER_RANK_WITHOUT_CATALOGUE: f64 = 10.0;

/// Why an upgrade that exists cannot be bought.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PurchaseRefusal {
    /// Every rank is bought, or a prerequisite is missing, as with a tree's node.
    #[error(transparent)]
    Rule(Refusal),
    /// It costs more fragments than there are.
    #[error("it costs {needed} fragments, and there are {current}")]
    TooExpensive {
        /// The next rank's cost.
        needed: i64,
        /// The fragments in hand.
        current: i64,
    },
}

/// What survives death: fragments, and the upgrades that they bought.
#[derive(Clone, Debug, Default)]
pub struct Meta {
    fragments: i64,
    owned_upgrades: BTreeMap<String, OwnedUpgrade>,
    catalogue: Option<Arc<Catalogue>>,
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
        self.owned_upgrades.get(id).map_or(0, |it| it.rank)
    }

    /// Every rank, sorted by id.
    pub fn ranks(&self) -> impl Iterator<Item = (&str, u32)> {
        self.owned_upgrades
            .iter()
            .map(|(id, it)| (id.as_str(), it.rank))
    }

    /// Gives or takes ranks for nothing. No patch refunds or removes a rank that was given.
    pub fn set_rank(&mut self, id: &str, rank: u32) {
        if rank != self.rank(id) {
            self.owned_upgrades
                .entry(id.into())
                .or_default()
                .set_rank(rank);
        }
    }

    /// As [`Self::set_rank`], for all upgrades. Those that `ranks` lacks are dropped.
    pub fn set_ranks(&mut self, ranks: BTreeMap<String, u32>) {
        self.owned_upgrades.retain(|id, _| ranks.contains_key(id));
        for (id, rank) in ranks {
            self.owned_upgrades.entry(id).or_default().set_rank(rank);
        }
    }

    /// What can be bought.
    pub fn catalogue(&self) -> Option<&Arc<Catalogue>> {
        self.catalogue.as_ref()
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
        let (upgrade, current) = (self.upgrade(id)?, self.fragments);
        Ok(
            match (self.next_cost(id)?, self.missing_prerequisite(upgrade)) {
                (None, _) => Err(PurchaseRefusal::Rule(Refusal::MaxRank(upgrade.ranks))),
                (_, Some(refusal)) => Err(PurchaseRefusal::Rule(refusal)),
                (Some(needed), _) if needed > current => {
                    Err(PurchaseRefusal::TooExpensive { needed, current })
                }
                (Some(cost), _) => Ok(cost),
            },
        )
    }

    fn missing_prerequisite(&self, upgrade: &Upgrade) -> Option<Refusal> {
        let is_met = |it: &Requirement| self.rank(&it.node) >= it.rank;
        if let Some(needed) = upgrade.requires.iter().find(|it| !is_met(it)) {
            return Some(Refusal::Requires {
                needed: needed.clone(),
                current: self.rank(&needed.node),
            });
        }
        let any = &upgrade.requires_any;
        (!any.is_empty() && !any.iter().any(is_met)).then(|| Refusal::RequiresAny(any.clone()))
    }

    /// Buys one rank of `id`, and returns the new rank.
    pub fn buy(&mut self, id: &str) -> Result<Result<u32, PurchaseRefusal>, Error> {
        Ok(self.quote(id)?.map(|cost| {
            self.fragments -= cost;
            let owned = self.owned_upgrades.entry(id.into()).or_default();
            owned.rank += 1;
            owned.paid.insert(owned.rank, cost);
            owned.rank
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
        let ranks = self.ranks().filter(|&(_, rank)| rank > 0);
        ranks.filter_map(|(id, rank)| {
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
            stats.declare_from(ORIGIN_PREFIX, &catalogue.stats);
            for (upgrade, rank) in self.bought() {
                stats.apply_ranked(&origin(&upgrade.id), &upgrade.effects, rank);
            }
        } else {
            let health = [Effect::new(
                "vida_bonus",
                Mode::Flat,
                HEALTH_PER_RANK_WITHOUT_CATALOGUE,
            )];
            for (id, rank) in self.ranks() {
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
}

fn origin(id: &str) -> String {
    format!("{ORIGIN_PREFIX}{id}")
}

fn is_own(origin: &str) -> bool {
    origin.starts_with(ORIGIN_PREFIX)
}

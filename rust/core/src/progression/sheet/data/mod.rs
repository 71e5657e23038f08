//! The data of a character: a file and those that it includes, merged and checked.

mod action;
mod check;
mod check_actions;
mod entries;
mod entry;
mod file;
mod growth;
mod read;
mod vocabulary;

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

pub(crate) use action::{Action, Origin, Trigger, Verb, events};
pub use entries::{Ability, GearItem, Stacking, Status};
pub use entry::{Caption, Entry, Names, Table};
pub(in crate::progression) use file::FORMAT;
pub(crate) use file::{DamageRules, Keep, PoolRules};
pub(super) use read::STATS_FILE;

use crate::progression::stat_declarations::StatDeclarations;
use crate::{Catalogue, Curve, Error, Formula, Rewards, TreeDefinition};

/// The tag of a character whose health pool is empty.
pub(crate) const DEAD: &str = "dead";
/// The tag of a character during the cast time of an ability.
pub(crate) const CASTING: &str = "casting";
/// The tags that the damage pipeline gives to a hit.
pub(crate) const CRITICAL: &str = "critical";
pub(crate) const PERIODIC: &str = "periodic";
pub(crate) const TRIGGERED: &str = "triggered";

/// A character file that has passed validation. Many sheets can share one.
#[derive(Clone, Debug, Default)]
pub struct SheetData {
    /// The statuses.
    pub statuses: Table<Status>,
    /// The abilities.
    pub abilities: Table<Ability>,
    /// The items.
    pub items: Table<GearItem>,
    pub(super) is_loaded: bool,
    pub(super) stats: StatDeclarations,
    pub(super) pools: Vec<(String, PoolRules)>,
    /// The index of the pool whose emptying is death.
    pub(super) health: Option<usize>,
    pub(super) damage: DamageRules,
    pub(super) tags: Vec<String>,
    pub(super) immune_to: Vec<String>,
    pub(super) abilities_blocked_by: Vec<String>,
    pub(super) triggers: Vec<Trigger>,
    pub(super) slots: BTreeMap<String, u32>,
    /// Every tag and event that the data mentions.
    pub(super) known_tags: FxHashSet<String>,
    pub(super) known_events: FxHashSet<String>,
    /// The events that have a trigger.
    pub(super) heard_events: FxHashSet<String>,
    pub(super) trigger_ids: FxHashSet<String>,
    pub(super) uses_chance: bool,
    pub(super) curve: Option<Arc<Curve>>,
    pub(super) points_per_level: Option<i64>,
    pub(super) rewards: Option<Arc<Rewards>>,
    trees: Vec<Arc<TreeDefinition>>,
    catalogue: Option<Arc<Catalogue>>,
    goals: BTreeMap<String, Formula>,
}

impl SheetData {
    /// One skill tree for each file that has nodes.
    pub fn trees(&self) -> &[Arc<TreeDefinition>] {
        &self.trees
    }

    /// The permanent upgrades, if the data has any.
    pub fn catalogue(&self) -> Option<&Arc<Catalogue>> {
        self.catalogue.as_ref()
    }

    /// The XP curve, if the data gives one.
    pub fn curve(&self) -> Option<&Arc<Curve>> {
        self.curve.as_ref()
    }

    /// The goals of the build solver, by name.
    pub fn goals(&self) -> &BTreeMap<String, Formula> {
        &self.goals
    }

    /// The name of every pool.
    pub fn pool_names(&self) -> impl Iterator<Item = &str> {
        self.pools.iter().map(|(name, _)| name.as_str())
    }

    /// Each slot, with the number of items that it holds.
    pub fn slots(&self) -> impl Iterator<Item = (&str, u32)> {
        self.slots
            .iter()
            .map(|(name, &capacity)| (name.as_str(), capacity))
    }

    pub(super) fn pool(&self, name: &str) -> Option<usize> {
        self.pool_names().position(|it| it == name)
    }

    pub(super) fn find_pool(&self, name: &str) -> Result<usize, Error> {
        self.pool(name)
            .ok_or_else(|| Error::unknown("pool", name, self.pool_names()))
    }

    pub(super) fn trigger(&self, id: &str) -> Option<&Trigger> {
        self.trigger_ids.get(id)?;
        self.all_triggers().find(|it| it.id == id)
    }

    fn all_triggers(&self) -> impl Iterator<Item = &Trigger> {
        let of_statuses = self.statuses.iter().flat_map(|it| &it.triggers);
        let of_items = self.items.iter().flat_map(|it| &it.triggers);
        self.triggers.iter().chain(of_statuses).chain(of_items)
    }

    fn all_actions(&self) -> impl Iterator<Item = &Action> {
        let of_statuses = self.statuses.iter().flat_map(Status::actions);
        let of_abilities = self.abilities.iter().flat_map(Ability::actions);
        of_statuses
            .chain(of_abilities)
            .chain(self.all_triggers().flat_map(Trigger::actions))
    }
}

//! Statuses, abilities and items, as a file describes them. The doc comments become the
//! descriptions in the JSON Schema.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::entry::entry;
use super::{Action, Names, Trigger};
use crate::formula::Name;
use crate::progression::price::{MAX_RANKS, one};
use crate::progression::sheet::clock::MAX_SECONDS;
use crate::{Effect, Formula};

/// What happens when a status is applied to a character that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stacking {
    /// Its duration starts again.
    Refresh,
    /// It gains a stack, and the duration of all its stacks starts again.
    Stack,
    /// It gains a stack that has its own duration.
    Independent,
    /// Nothing.
    Ignore,
}

entry! {
    /// A state that lasts for a time, such as a poison or a blessing.
    "status", Status {
        /// Its seconds. Without this, it lasts until it is dispelled.
        #[serde(default)]
        pub duration: Option<Formula>,
        /// The seconds between two runs of `each_period`.
        #[serde(default)]
        #[schemars(range(min = 0.001, max = MAX_SECONDS))]
        pub period: Option<f64>,
        /// What happens when it is applied again. The default is refresh, or stack with `max_stacks`.
        #[serde(default)]
        stacking: Option<Stacking>,
        /// The most stacks that it can have.
        #[serde(default)]
        #[schemars(range(min = 1, max = MAX_RANKS))]
        max_stacks: Option<u32>,
        /// Changes to stats, for each stack.
        #[serde(default)]
        pub effects: Vec<Effect>,
        /// The ids and tags of the statuses and hits that cannot affect its bearer.
        #[serde(default)]
        pub immune_to: Names,
        /// What it does to its bearer when it begins.
        #[serde(default)]
        pub(crate) on_start: Vec<Action>,
        /// What each stack does to its bearer at the end of every period.
        #[serde(default)]
        pub(crate) each_period: Vec<Action>,
        /// What it does to its bearer when its time runs out.
        #[serde(default)]
        pub(crate) on_expire: Vec<Action>,
        /// Triggers that its bearer has.
        #[serde(default)]
        pub(crate) triggers: Vec<Trigger>,
        /// Its id and its tags.
        #[serde(skip)]
        pub(crate) labels: Arc<[String]>,
        /// The values of its source that its actions read, which are kept when it is applied.
        #[serde(skip)]
        pub(crate) source_names: Vec<Name>,
    }
}

impl Status {
    /// What happens when it is applied again.
    pub fn stacking(&self) -> Stacking {
        self.stacking
            .or(self.max_stacks.map(|_| Stacking::Stack))
            .unwrap_or(Stacking::Refresh)
    }

    /// The most stacks that it can have.
    pub fn max_stacks(&self) -> u32 {
        match self.stacking() {
            Stacking::Refresh | Stacking::Ignore => 1,
            Stacking::Stack | Stacking::Independent => self.max_stacks.unwrap_or(MAX_RANKS),
        }
    }

    pub(crate) fn actions(&self) -> impl Iterator<Item = &Action> {
        [&self.on_start, &self.each_period, &self.on_expire]
            .into_iter()
            .flatten()
    }
}

fn yes() -> bool {
    true
}

entry! {
    /// Something that a character can use, such as a spell.
    "ability", Ability {
        /// What it takes from each pool.
        #[serde(default)]
        pub cost: BTreeMap<String, Formula>,
        /// The seconds that one charge takes to come back.
        #[serde(default)]
        pub cooldown: Option<Formula>,
        /// If false, time does not shorten the cooldown, and only `recharge` does.
        #[serde(default = "yes")]
        pub recharges_with_time: bool,
        /// How many uses it can store.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = MAX_RANKS))]
        pub charges: u32,
        /// The seconds between its start and its effect.
        #[serde(default)]
        pub cast_time: Option<Formula>,
        /// The seconds after its effect in which no ability can be used.
        #[serde(default)]
        pub recovery_time: Option<Formula>,
        /// Whether a direct hit stops its cast.
        #[serde(default)]
        pub interrupted_by_damage: bool,
        /// Its user must have all of these tags or statuses.
        #[serde(default)]
        pub requires_tags: Names,
        /// Its user must have none of these tags or statuses.
        #[serde(default)]
        pub blocked_by: Names,
        /// It can be used only if this is true.
        #[serde(default)]
        pub when: Option<Formula>,
        /// Whether it must be unlocked even if nothing in the data unlocks it.
        #[serde(default)]
        pub(crate) locked: bool,
        /// What it does to its user.
        #[serde(default)]
        pub(crate) on_self: Vec<Action>,
        /// What it does to each target.
        #[serde(default)]
        pub(crate) on_target: Vec<Action>,
        /// What it does to each character that is near a target.
        #[serde(default)]
        pub(crate) on_nearby: Vec<Action>,
        /// Its id and its tags.
        #[serde(skip)]
        pub(crate) labels: Arc<[String]>,
    }
}

impl Ability {
    pub(crate) fn actions(&self) -> impl Iterator<Item = &Action> {
        [&self.on_self, &self.on_target, &self.on_nearby]
            .into_iter()
            .flatten()
    }
}

entry! {
    /// Something that a character can equip.
    "item", GearItem {
        /// Where it is worn. Any number of items without a slot can be equipped.
        #[serde(default)]
        pub slot: String,
        /// How many of it can be equipped at once.
        #[serde(default = "one")]
        #[schemars(range(min = 1, max = MAX_RANKS))]
        pub max_copies: u32,
        /// It can be equipped only if this is true.
        #[serde(default)]
        pub when: Option<Formula>,
        /// Changes to stats, for each copy.
        #[serde(default)]
        pub effects: Vec<Effect>,
        /// The ids of the abilities, or anything else, that it unlocks.
        #[serde(default)]
        pub unlocks: Names,
        /// The ids and tags of the statuses and hits that cannot affect its wearer.
        #[serde(default)]
        pub immune_to: Names,
        /// Triggers that its wearer has.
        #[serde(default)]
        pub(crate) triggers: Vec<Trigger>,
    }
}

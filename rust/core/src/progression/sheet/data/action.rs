//! Actions, which are what abilities, statuses and triggers do, and triggers, which say when.
//! The doc comments become the descriptions in the JSON Schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::Names;
use crate::Formula;
use crate::data::SourceOffset;

/// One thing that is done to a character.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Action {
    /// Adds `value` to this pool. Taking from the health pool counts as damage.
    pool: Option<String>,
    /// Deals this much damage.
    damage: Option<Formula>,
    /// Adds this much to the health pool of a living character.
    heal: Option<Formula>,
    /// Applies this status.
    status: Option<String>,
    /// Removes the statuses with this id or tag.
    dispel: Option<String>,
    /// Takes `value` seconds off the cooldown of this ability or trigger, or all of it.
    recharge: Option<String>,
    /// Stops a cast.
    interrupt: bool,
    /// Gives this much XP.
    xp: Option<Formula>,
    /// Raises this event, for other triggers and for the game.
    event: Option<String>,
    /// Adds to the value of the trigger's event.
    add: Option<Formula>,
    /// Multiplies the value of the trigger's event.
    multiply: Option<Formula>,
    /// Cancels the trigger's event.
    cancel: bool,
    /// The amount, for `pool`, `recharge` and `event`.
    pub value: Option<Formula>,
    /// How many stacks, for `status` and `dispel`.
    pub stacks: Option<Formula>,
    /// Replaces the duration of `status`.
    pub duration: Option<Formula>,
    /// More tags for the damage or the event.
    pub tags: Names,
    /// Any object, which the game gets with the `event`.
    #[schemars(with = "Option<BTreeMap<String, Value>>")]
    pub meta: Option<Value>,
    /// It is done only if this is true.
    pub when: Option<Formula>,
    /// Its probability, from 0 to 1.
    pub chance: Option<Formula>,
    #[serde(rename = "@at")]
    #[schemars(skip)]
    pub(super) at: SourceOffset,
}

/// What an [`Action`] does.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Verb<'a> {
    Pool(&'a str),
    Damage(&'a Formula),
    Heal(&'a Formula),
    Status(&'a str),
    Dispel(&'a str),
    Recharge(&'a str),
    Interrupt,
    Xp(&'a Formula),
    Event(&'a str),
    Add(&'a Formula),
    Multiply(&'a Formula),
    Cancel,
}

impl Action {
    /// Each key that says what to do, with its verb if the action has it.
    pub fn verbs(&self) -> [(&'static str, Option<Verb<'_>>); 12] {
        [
            ("pool", self.pool.as_deref().map(Verb::Pool)),
            ("damage", self.damage.as_ref().map(Verb::Damage)),
            ("heal", self.heal.as_ref().map(Verb::Heal)),
            ("status", self.status.as_deref().map(Verb::Status)),
            ("dispel", self.dispel.as_deref().map(Verb::Dispel)),
            ("recharge", self.recharge.as_deref().map(Verb::Recharge)),
            ("interrupt", self.interrupt.then_some(Verb::Interrupt)),
            ("xp", self.xp.as_ref().map(Verb::Xp)),
            ("event", self.event.as_deref().map(Verb::Event)),
            ("add", self.add.as_ref().map(Verb::Add)),
            ("multiply", self.multiply.as_ref().map(Verb::Multiply)),
            ("cancel", self.cancel.then_some(Verb::Cancel)),
        ]
    }

    /// What it does. An action that has passed the checks has exactly one verb.
    pub fn verb(&self) -> Option<Verb<'_>> {
        self.verbs().into_iter().find_map(|(_, verb)| verb)
    }

    /// Each of its formulas, with its key.
    pub fn formulas(&self) -> impl Iterator<Item = (&'static str, &Formula)> {
        let all = [
            ("damage", &self.damage),
            ("heal", &self.heal),
            ("xp", &self.xp),
            ("add", &self.add),
            ("multiply", &self.multiply),
            ("value", &self.value),
            ("stacks", &self.stacks),
            ("duration", &self.duration),
            ("when", &self.when),
            ("chance", &self.chance),
        ];
        all.into_iter()
            .filter_map(|(key, formula)| Some((key, formula.as_ref()?)))
    }
}

/// What a hit or an event comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    /// An ability or a script.
    #[default]
    Direct,
    /// A status.
    Periodic,
    /// A trigger.
    Triggered,
}

/// The events that every sheet has.
pub(crate) mod events {
    pub const BEFORE_HIT: &str = "before_hit";
    pub const BEFORE_HURT: &str = "before_hurt";
    pub const HIT: &str = "hit";
    pub const HURT: &str = "hurt";
    pub const KILL: &str = "kill";
    pub const DEATH: &str = "death";
    pub const DODGE: &str = "dodge";
    pub const USE: &str = "use";
    pub const STATUS: &str = "status";
    pub const LEVEL_UP: &str = "level_up";

    pub const ALL: [&str; 10] = [
        BEFORE_HIT,
        BEFORE_HURT,
        HIT,
        HURT,
        KILL,
        DEATH,
        DODGE,
        USE,
        STATUS,
        LEVEL_UP,
    ];
    /// Those that fire the triggers of their target, and not of their source.
    pub const OF_THE_TARGET: [&str; 5] = [BEFORE_HURT, HURT, DEATH, DODGE, STATUS];
    /// Those that only direct hits raise by default, so that "on hit, burn" does not feed itself.
    pub const DIRECT_ONLY: [&str; 3] = [BEFORE_HIT, HIT, HURT];
}

/// Actions that are done when an event happens.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trigger {
    /// What saves, scripts and `recharge` call its cooldown.
    #[serde(default)]
    pub id: String,
    /// The event: before_hit, before_hurt, hit, hurt, kill, death, dodge, use, status, level_up, or
    /// one of the game's own.
    #[schemars(length(min = 1))]
    pub on: String,
    /// What the event may come from.
    #[serde(default)]
    from: Option<Vec<Origin>>,
    /// It fires only if this is true.
    #[serde(default)]
    pub when: Option<Formula>,
    /// Its probability, from 0 to 1.
    #[serde(default)]
    pub chance: Option<Formula>,
    /// The seconds before it can fire again.
    #[serde(default)]
    pub cooldown: Option<Formula>,
    /// What it does to the character that has it, or to the event.
    #[serde(default)]
    pub on_self: Vec<Action>,
    /// What it does to the event's source, such as the attacker.
    #[serde(default)]
    pub on_source: Vec<Action>,
    /// What it does to the event's target.
    #[serde(default)]
    pub on_target: Vec<Action>,
    /// What it does to each character that is near the event's target.
    #[serde(default)]
    pub on_nearby: Vec<Action>,
    #[serde(rename = "@at", default)]
    #[schemars(skip)]
    pub(super) at: SourceOffset,
}

impl Trigger {
    pub fn accepts(&self, origin: Origin) -> bool {
        match &self.from {
            Some(origins) => origins.contains(&origin),
            None => origin == Origin::Direct || !events::DIRECT_ONLY.contains(&self.on.as_str()),
        }
    }

    pub fn actions(&self) -> impl Iterator<Item = &Action> {
        let lists = [
            &self.on_self,
            &self.on_source,
            &self.on_target,
            &self.on_nearby,
        ];
        lists.into_iter().flatten()
    }
}

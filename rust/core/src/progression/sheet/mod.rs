//! A whole character: its level, stats and skill trees, with its pools, gear, statuses and abilities.
//!
//! [`Sheet`] has the operations that concern one character. [`Combat`] has those that can reach
//! others, through damage and triggers.

mod abilities;
mod clock;
mod combat;
mod cooldowns;
mod data;
mod event;
mod gear;
mod growth;
mod patch;
mod patch_report;
mod plain_tree;
mod pools;
mod refusal;
mod saved;
mod solver;
mod statuses;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use abilities::{AbilityState, Activity};
pub use clock::{Outlook, Step};
pub use combat::{Combat, HitResult, SheetId, Sheets};
pub use cooldowns::CooldownState;
pub use data::{Ability, Caption, Entry, GearItem, Names, SheetData, Stacking, Status, Table};
pub use event::SheetEvent;
pub use patch_report::{ChangeKind, PatchChange, PatchEffects};
pub use refusal::SheetRefusal;
pub use statuses::StatusState;

use self::abilities::Casting;
use self::clock::Clock;
use self::cooldowns::Cooldown;
use self::data::{CASTING, DEAD};
use self::growth::Bonus;
use self::pools::Pool;
use self::statuses::Running;
use super::{Meta, Progression, SkillTree, Stats};
use crate::formula::Name;
use crate::{Error, Random};

pub(super) fn schema() -> serde_json::Value {
    data::FORMAT.schema()
}

/// One character.
///
/// After editing `stats`, `progression` or `trees` directly, call [`Combat::settle`].
#[derive(Clone, Debug)]
pub struct Sheet {
    /// The stats.
    pub stats: Stats,
    /// The XP, points and unlocks.
    pub progression: Progression,
    /// The skill trees; at least one. A tree keeps its index through patches, and may be empty.
    pub trees: Vec<SkillTree>,
    /// What the saves of other characters know it by. It may be empty.
    pub name: Arc<str>,
    /// The characters that `on_nearby` reaches when this one is the target.
    pub nearby: Vec<SheetId>,
    clock: Clock,
    data: Arc<SheetData>,
    /// A save that came before the data. Its trees and its `state` are still to be restored.
    waiting_save: Option<serde_json::Value>,
    /// In the order of the data's pools.
    pools: Vec<Pool>,
    /// In the order in which they were applied.
    statuses: Vec<Running>,
    /// One index of an item for each copy, in the order in which they were equipped.
    gear: Vec<usize>,
    /// By the id of the ability or trigger.
    cooldowns: BTreeMap<String, Cooldown>,
    casting: Option<Casting>,
    /// The tags that scripts have set.
    tags: BTreeSet<String>,
    bonuses: BTreeMap<String, Bonus>,
    upgrades: Meta,
    seed: i64,
    /// How many random numbers have been taken since the seed was set.
    rolls: u64,
    events: Vec<SheetEvent>,
    /// The revision of the stats that the pools have followed.
    seen_revision: Option<u64>,
    /// The progression's number of loads, and the last level whose triggers have fired.
    seen_level: (u64, i64),
    was_dead: bool,
}

impl Default for Sheet {
    /// A character with no data, and so with no stats.
    fn default() -> Self {
        Self {
            stats: Stats::empty(),
            progression: Progression::default(),
            trees: vec![SkillTree::default()],
            name: Arc::default(),
            nearby: Vec::new(),
            clock: Clock::default(),
            data: Arc::default(),
            waiting_save: None,
            pools: Vec::new(),
            statuses: Vec::new(),
            gear: Vec::new(),
            cooldowns: BTreeMap::new(),
            casting: None,
            tags: BTreeSet::new(),
            bonuses: BTreeMap::new(),
            upgrades: Meta::default(),
            seed: 0,
            rolls: 0,
            events: Vec::new(),
            seen_revision: None,
            seen_level: (0, 1),
            was_dead: false,
        }
    }
}

impl Sheet {
    /// A new character.
    pub fn new(data: Arc<SheetData>) -> Self {
        let mut sheet = Self::default();
        _ = sheet.set_data(data);
        sheet.take_events();
        sheet.stats.take_events();
        sheet
    }

    /// What the character is made from.
    pub fn data(&self) -> &Arc<SheetData> {
        &self.data
    }

    /// What decides its chances.
    pub fn seed(&self) -> i64 {
        self.seed
    }

    /// Starts its chances again from `seed`.
    pub fn set_seed(&mut self, seed: i64) {
        (self.seed, self.rolls) = (seed, 0);
    }

    /// True with that probability. A certain outcome takes no random number.
    fn roll(&mut self, probability: f64) -> bool {
        if probability <= 0.0 || probability >= 1.0 {
            return probability >= 1.0;
        }
        self.rolls += 1;
        Random::new(self.seed, 0)
            .skipping(self.rolls)
            .chance(probability)
    }

    /// Whether it has this tag, or a status with this id.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.all_tags().any(|it| it == tag)
    }

    /// Its tags and the ids of its statuses. One may be repeated.
    pub fn all_tags(&self) -> impl Iterator<Item = &str> {
        let of_statuses = self
            .statuses
            .iter()
            .flat_map(|it| &*self.data.statuses[it.status].labels);
        let of_items = self.gear.iter().flat_map(|&it| &*self.data.items[it].tags);
        let is_casting = self.casting.as_ref().is_some_and(|it| !it.is_recovering);
        let given = of_statuses
            .chain(of_items)
            .chain(&self.tags)
            .chain(&self.data.tags);
        (given.map(String::as_str))
            .chain(self.is_dead().then_some(DEAD))
            .chain(is_casting.then_some(CASTING))
    }

    /// Gives or takes a tag. It does not take one that a status, an item or the data gives.
    pub fn set_tag(&mut self, tag: &str, is_on: bool) -> Result<(), Error> {
        if !self.data.known_tags.contains(tag) {
            let known = self.data.known_tags.iter().map(String::as_str);
            let unknown = Error::unknown("tag", tag, known);
            return Err(Error::Impossible(format!(
                "{unknown}; list it under \"game_tags\""
            )));
        }
        if self.tags.contains(tag) != is_on {
            _ = if is_on {
                self.tags.insert(tag.into())
            } else {
                self.tags.remove(tag)
            };
            self.events.push(SheetEvent::Changed);
            self.settle();
        }
        Ok(())
    }

    /// Whether a status or a hit with one of these ids and tags cannot affect it.
    fn is_immune(&self, is_label: impl Fn(&str) -> bool) -> bool {
        let of_statuses = self
            .statuses
            .iter()
            .flat_map(|it| &*self.data.statuses[it.status].immune_to);
        let of_items = self
            .gear
            .iter()
            .flat_map(|&it| &*self.data.items[it].immune_to);
        of_statuses
            .chain(of_items)
            .chain(&self.data.immune_to)
            .any(|it| is_label(it))
    }

    /// What a formula means by `name`, whatever stands before its dot.
    fn read(&self, name: &Name) -> Result<f64, String> {
        let pool = |id: &str| {
            let pool = self.data.pool(id).map(|it| &self.pools[it]);
            pool.ok_or_else(|| format!("\"{name}\" is not in that character's data"))
        };
        Ok(match (name.word.as_str(), name.argument.as_deref()) {
            (word, None) => match self.stats.read(word) {
                Some(value) => value,
                None => pool(word)?.amount_at(self.clock.now),
            },
            ("has", Some(tag)) => f64::from(self.has_tag(tag)),
            ("stacks", Some(id)) => self.stacks(id).unwrap_or(0).into(),
            ("equipped", Some(id)) => self.copies(id).unwrap_or(0).into(),
            ("unlocked", Some(id)) => f64::from(self.progression.has_unlock(id)),
            ("maximum", Some(id)) => pool(id)?.max,
            (_, Some(id)) => pool(id)?.fraction_at(self.clock.now),
        })
    }

    /// Refuses an unknown id, which [`Self::read`] counts as 0 because other data may have it.
    fn check_id(&self, name: &Name) -> Result<(), Error> {
        let tags = &self.data.known_tags;
        match (name.word.as_str(), name.argument.as_deref()) {
            ("has", Some(tag)) if !tags.contains(tag) => {
                Err(Error::unknown("tag", tag, tags.iter().map(String::as_str)))
            }
            ("stacks", Some(id)) => self.stacks(id).map(drop),
            ("equipped", Some(id)) => self.copies(id).map(drop),
            _ => Ok(()),
        }
    }

    /// The result of a formula about this character alone.
    pub fn evaluate(&self, formula: &crate::Formula) -> Result<f64, Error> {
        use crate::formula::Owner;
        let result = formula.evaluate(&mut |name| match name.owner {
            Owner::Own | Owner::Source => {
                self.check_id(name).map_err(|it| it.to_string())?;
                self.read(name)
            }
            Owner::Target | Owner::Event => Err(format!("\"{name}\" cannot be used here")),
        });
        result.map_err(Error::Impossible)
    }

    /// Brings all that depends on stats, tags and unlocks up to date. Every change ends with this.
    fn settle(&mut self) {
        self.clock.wake();
        if self.seen_revision.replace(self.stats.revision()) != Some(self.stats.revision()) {
            self.watch_timed_modifiers();
            self.fit_pools();
        }
        self.interrupt_if_blocked();
    }

    /// What has happened since the last call. [`Stats::take_events`] has the changes of stats.
    pub fn take_events(&mut self) -> Vec<SheetEvent> {
        self.announce_pools();
        self.announce_death(None);
        std::mem::take(&mut self.events)
    }
}

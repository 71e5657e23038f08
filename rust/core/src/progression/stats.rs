use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::stat::Modifier;
use super::{Effect, MAX_AMOUNT, Stat};
use crate::data::{Format, Source};
use crate::error::{finite, not_empty, not_negative};
use crate::{Error, Problem};

const DEFAULT_BASES: [(&str, f64); 7] = [
    ("fuerza", 10.0),
    ("constitucion", 10.0),
    ("destreza", 10.0),
    ("ataque", 0.0),
    ("defensa", 0.0),
    ("velocidad", 0.0),
    ("vida_bonus", 0.0),
];

/// Stats by key, as files declare them and as saves keep them.
pub(super) type Bases = BTreeMap<String, f64>;

static SAVED: Format<Bases> = Format::unversioned();

/// What has happened to [`Stats`] since they were last asked.
#[derive(Clone, Debug, PartialEq)]
pub enum StatEvent {
    /// A stat has a new value.
    Changed(String, f64),
    /// A timed modifier of this origin ran out.
    Expired(String),
}

/// A character's stats, in the order in which they were defined.
#[derive(Clone, Debug)]
pub struct Stats {
    stats: Vec<(String, Stat)>,
    index: FxHashMap<String, usize>,
    expired: BTreeSet<String>,
}

impl Default for Stats {
    fn default() -> Self {
        let mut stats = Self::empty();
        for (key, base) in DEFAULT_BASES {
            stats.declare(key, base);
        }
        stats
    }
}

impl Stats {
    /// No stats at all, not even the seven defaults.
    pub fn empty() -> Self {
        Self {
            stats: Vec::new(),
            index: FxHashMap::default(),
            expired: BTreeSet::new(),
        }
    }

    /// Adds a stat, or changes its base.
    pub fn define(&mut self, key: &str, base: f64) -> Result<(), Error> {
        self.declare(not_empty("clave", key)?, finite("base", base)?)
            .set_base(base)
    }

    /// Adds a stat unless it exists: a file must not overwrite a base that was loaded or trained.
    pub fn declare(&mut self, key: &str, base: f64) -> &mut Stat {
        let index = *self.index.entry(key.into()).or_insert_with(|| {
            self.stats.push((key.into(), Stat::new(base)));
            self.stats.len() - 1
        });
        &mut self.stats[index].1
    }

    pub(super) fn declare_all(&mut self, bases: &Bases) {
        for (key, &base) in bases {
            self.declare(key, base);
        }
    }

    /// The keys that a file's effects may name: these stats and those that it declares.
    pub(super) fn keys_with(&self, declared: &Bases) -> Self {
        let mut known = Self::empty();
        for key in self.keys().chain(declared.keys().map(String::as_str)) {
            known.declare(key, 0.0);
        }
        known
    }

    /// Every key.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.stats.iter().map(|(key, _)| key.as_str())
    }

    /// The stat, if it exists.
    pub fn get(&self, key: &str) -> Option<&Stat> {
        self.index.get(key).map(|&index| &self.stats[index].1)
    }

    /// The stat, or an error that suggests a near key.
    pub fn stat(&self, key: &str) -> Result<&Stat, Error> {
        self.get(key)
            .ok_or_else(|| Error::unknown("stat", key, self.keys()))
    }

    /// As [`Self::stat`], for editing.
    pub fn stat_mut(&mut self, key: &str) -> Result<&mut Stat, Error> {
        self.stat(key)?;
        Ok(&mut self.stats[self.index[key]].1)
    }

    fn value(&self, key: &str) -> f64 {
        self.get(key).map_or(0.0, Stat::value)
    }

    /// trunc(50 + 10·constitucion + vida_bonus)
    pub fn max_health(&self) -> i64 {
        let health = 50.0 + 10.0 * self.value("constitucion") + self.value("vida_bonus");
        (health as i64).min(MAX_AMOUNT)
    }

    /// ataque + fuerza/2
    pub fn physical_damage(&self) -> f64 {
        self.value("ataque") + self.value("fuerza") / 2.0
    }

    /// Adds all of the effects or none, for `seconds` or, if that is 0, until they are removed.
    pub fn apply(&mut self, origin: &str, effects: &[Effect], seconds: f64) -> Result<(), Error> {
        self.check_effects(effects, seconds)?;
        effects.iter().try_for_each(|effect| {
            self.stat_mut(&effect.stat)?
                .add_modifier(origin, effect.mode, effect.value, seconds)
        })
    }

    /// As [`Self::apply`], in place of what `origin` gave before.
    pub fn replace(&mut self, origin: &str, effects: &[Effect], seconds: f64) -> Result<(), Error> {
        self.check_effects(effects, seconds)?;
        self.remove_origin(origin);
        self.apply(origin, effects, seconds)
    }

    fn check_effects(&self, effects: &[Effect], seconds: f64) -> Result<(), Error> {
        not_negative("duracion", seconds)?;
        effects.iter().try_for_each(|effect| {
            self.stat(&effect.stat)?;
            finite("valor", effect.value).map(drop)
        })
    }

    /// Adds a file's checked effects at `rank`.
    pub(super) fn apply_ranked(&mut self, origin: &str, effects: &[Effect], rank: u32) {
        for effect in effects.iter().filter(|_| rank > 0) {
            let modifier = Modifier {
                mode: effect.mode,
                value: effect.value_at(rank),
                seconds_left: None,
            };
            self.declare(&effect.stat, 0.0).push(origin, modifier);
        }
    }

    /// Removes the modifiers of `origin` from every stat.
    pub fn remove_origin(&mut self, origin: &str) {
        for (_, stat) in &mut self.stats {
            stat.remove_origin(origin);
        }
    }

    pub(super) fn remove_origins(&mut self, is_removed: impl Fn(&str) -> bool) {
        for (_, stat) in &mut self.stats {
            stat.remove_origins(&is_removed);
        }
    }

    /// Lets time pass for timed modifiers: of one stat, or of all.
    pub fn advance(&mut self, seconds: f64, only: Option<&str>) -> Result<(), Error> {
        not_negative("segundos", seconds)?;
        for (key, stat) in &mut self.stats {
            if only.is_none_or(|only| only == key) {
                stat.advance(seconds, |origin| {
                    self.expired.insert(origin.into());
                });
            }
        }
        Ok(())
    }

    /// What has changed since the last call. A value that came back to where it was is left out.
    pub fn take_events(&mut self) -> Vec<StatEvent> {
        let changes = self.stats.iter_mut().filter_map(|(key, stat)| {
            let value = stat.take_change()?;
            Some(StatEvent::Changed(key.clone(), value))
        });
        let expiries = std::mem::take(&mut self.expired).into_iter();
        changes.chain(expiries.map(StatEvent::Expired)).collect()
    }

    /// The bases, by key.
    pub fn save(&self) -> serde_json::Value {
        let bases = self
            .stats
            .iter()
            .map(|(key, stat)| (key.clone(), stat.base()));
        bases.collect()
    }

    /// Replaces the bases. A stat that the save lacks returns to the base it was defined with.
    pub fn restore(&mut self, saved: &Source) -> Result<(), Vec<Problem>> {
        let bases = SAVED.read(saved)?;
        self.declare_all(&bases);
        for (key, stat) in &mut self.stats {
            stat.restore_base(bases.get(key).copied());
        }
        Ok(())
    }
}

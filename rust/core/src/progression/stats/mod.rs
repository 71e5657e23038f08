//! All the stats of one character: defining them, applying effects and reporting changes.

mod declare;
mod derived;
mod saved;

use std::collections::BTreeSet;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::derived::Dependencies;
use super::base::SetBy;
use super::modifiers::Modifier;
use super::{Effect, MAX_AMOUNT, Stat};
use crate::Error;
use crate::error::{finite, not_empty, not_negative};
use crate::formula::whole_part;

const DEFAULT_BASES: [(&str, f64); 7] = [
    ("fuerza", 10.0),
    ("constitucion", 10.0),
    ("destreza", 10.0),
    ("ataque", 0.0),
    ("defensa", 0.0),
    ("velocidad", 0.0),
    ("vida_bonus", 0.0),
];

/// What has happened to [`Stats`] since they were last asked.
#[derive(Clone, Debug, PartialEq)]
pub enum StatEvent {
    /// A stat has a new value.
    Changed(String, f64),
    /// A timed modifier of this origin ran out.
    Expired(String),
    /// This stat's formula can no longer be calculated, for this reason. Its base is 0 meanwhile.
    Failed(String, String),
}

/// A character's stats, in the order in which they were defined.
#[derive(Clone, Debug)]
pub struct Stats {
    stats: Vec<(String, Stat)>,
    index: FxHashMap<String, usize>,
    /// The stats that may have changed since the last events, so that the rest cost nothing.
    edited: BTreeSet<usize>,
    expired: BTreeSet<String>,
    /// What formulas call `level`.
    level: f64,
    dependencies: Arc<Dependencies>,
    revision: u64,
}

/// A stat that is being edited. When this is dropped, the stats that derive from it follow.
#[derive(Debug)]
pub struct StatMut<'s> {
    stats: &'s mut Stats,
    index: usize,
}

impl Deref for StatMut<'_> {
    type Target = Stat;

    fn deref(&self) -> &Stat {
        &self.stats.stats[self.index].1
    }
}

impl DerefMut for StatMut<'_> {
    fn deref_mut(&mut self) -> &mut Stat {
        &mut self.stats.stats[self.index].1
    }
}

impl Drop for StatMut<'_> {
    fn drop(&mut self) {
        self.stats.follow(&[self.index]);
    }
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
            edited: BTreeSet::new(),
            expired: BTreeSet::new(),
            level: 1.0,
            dependencies: Arc::default(),
            revision: 0,
        }
    }

    /// Adds a stat, or changes its base.
    pub fn define(&mut self, key: &str, base: f64) -> Result<(), Error> {
        self.declare(not_empty("clave", key)?, finite("base", base)?)
            .set_base(base)
    }

    /// Adds a stat unless it exists.
    pub fn declare(&mut self, key: &str, base: f64) -> StatMut<'_> {
        let count = self.stats.len();
        let index = self.entry(key, base, SetBy::Script);
        if index == count && self.has_formulas() {
            self.link_formulas();
        }
        StatMut { stats: self, index }
    }

    /// The index of a stat, which is added unless it exists.
    fn entry(&mut self, key: &str, base: f64, set_by: SetBy) -> usize {
        self.index.get(key).copied().unwrap_or_else(|| {
            self.index.insert(key.into(), self.stats.len());
            self.stats.push((key.into(), Stat::new(base, set_by)));
            self.stats.len() - 1
        })
    }

    fn edit_each(&mut self, mut edit: impl FnMut(&str, &mut Stat)) {
        let mut changed = Vec::new();
        for (index, (key, stat)) in self.stats.iter_mut().enumerate() {
            let before = stat.value();
            edit(key, stat);
            if stat.value() != before {
                changed.push(index);
            }
        }
        self.follow(&changed);
    }

    /// A number that changes whenever a value or the level may have.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// The seconds until the next timed modifier ends, if there is one.
    pub(super) fn next_expiry(&self) -> Option<f64> {
        let each = self
            .stats
            .iter()
            .filter_map(|(_, it)| it.modifiers.sums().seconds_left);
        each.reduce(f64::min)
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
    pub fn stat_mut(&mut self, key: &str) -> Result<StatMut<'_>, Error> {
        self.stat(key)?;
        Ok(self.declare(key, 0.0))
    }

    fn value(&self, key: &str) -> f64 {
        self.get(key).map_or(0.0, Stat::value)
    }

    /// trunc(50 + 10·constitucion + vida_bonus)
    pub fn max_health(&self) -> i64 {
        let health = 50.0 + 10.0 * self.value("constitucion") + self.value("vida_bonus");
        whole_part(health).min(MAX_AMOUNT)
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
            self.declare(&effect.stat, 0.0)
                .modifiers
                .push(origin, modifier);
        }
    }

    /// Removes the modifiers of `origin` from every stat.
    pub fn remove_origin(&mut self, origin: &str) {
        self.edit_each(|_, stat| stat.remove_origin(origin));
    }

    /// Removes the modifiers of `origin` from the stats that `effects` name.
    pub(super) fn remove_effects(&mut self, origin: &str, effects: &[Effect]) {
        for effect in effects {
            self.declare(&effect.stat, 0.0).remove_origin(origin);
        }
    }

    pub(super) fn remove_origins(&mut self, is_removed: impl Fn(&str) -> bool) {
        self.edit_each(|_, stat| stat.modifiers.remove_all(&is_removed));
    }

    /// Lets time pass for timed modifiers: of one stat, or of all.
    pub fn advance(&mut self, seconds: f64, only: Option<&str>) -> Result<(), Error> {
        not_negative("segundos", seconds)?;
        let mut expired = std::mem::take(&mut self.expired);
        self.edit_each(|key, stat| {
            if only.is_none_or(|only| only == key) {
                stat.modifiers.advance(seconds, &mut |origin| {
                    expired.insert(origin.into());
                });
            }
        });
        self.expired = expired;
        Ok(())
    }

    /// What has changed since the last call. A value that came back to where it was is left out.
    pub fn take_events(&mut self) -> Vec<StatEvent> {
        let mut events = Vec::new();
        for index in std::mem::take(&mut self.edited) {
            let (key, stat) = &mut self.stats[index];
            events.extend(
                stat.take_failure()
                    .map(|it| StatEvent::Failed(key.clone(), it)),
            );
            events.extend(
                stat.take_change()
                    .map(|it| StatEvent::Changed(key.clone(), it)),
            );
        }
        events.extend(
            std::mem::take(&mut self.expired)
                .into_iter()
                .map(StatEvent::Expired),
        );
        events
    }

    /// Whether [`Self::take_events`] may return anything.
    pub fn has_events(&self) -> bool {
        !self.edited.is_empty() || !self.expired.is_empty()
    }
}

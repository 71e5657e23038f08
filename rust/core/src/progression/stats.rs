//! All the stats of one character: defining them, applying effects, reporting changes and saving.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::base::{Bases, SetBy};
use super::modifiers::Modifier;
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

/// Format 1 lists every base, and format 2 leaves out those that only a file has set. A dictionary
/// says that it is format 2 only where the difference matters, so it usually holds nothing but stats.
const FORMAT_KEY: &str = "$formato";
const FORMAT: u32 = 2;
static SAVED: Format<Bases> = Format::versioned(FORMAT_KEY, FORMAT);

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
    /// The stats that may have changed since the last events, so that the rest cost nothing.
    edited: BTreeSet<usize>,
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
            edited: BTreeSet::new(),
            expired: BTreeSet::new(),
        }
    }

    /// Adds a stat, or changes its base.
    pub fn define(&mut self, key: &str, base: f64) -> Result<(), Error> {
        self.declare(not_empty("clave", key)?, finite("base", base)?)
            .set_base(base)
    }

    /// Adds a stat unless it exists.
    pub fn declare(&mut self, key: &str, base: f64) -> &mut Stat {
        self.entry(key, base, SetBy::Script)
    }

    fn entry(&mut self, key: &str, base: f64, set_by: SetBy) -> &mut Stat {
        let index = *self.index.entry(key.into()).or_insert_with(|| {
            self.stats.push((key.into(), Stat::new(base, set_by)));
            self.stats.len() - 1
        });
        self.edited.insert(index);
        &mut self.stats[index].1
    }

    fn edit_each(&mut self, mut edit: impl FnMut(&str, &mut Stat)) {
        for (index, (key, stat)) in self.stats.iter_mut().enumerate() {
            let before = stat.value();
            edit(key, stat);
            if stat.value() != before {
                self.edited.insert(index);
            }
        }
    }

    /// Replaces the stats that `file` declares. A base that a script or a save has set stays.
    pub(super) fn declare_from(&mut self, file: &str, bases: &Bases) {
        for (key, &base) in bases {
            self.entry(key, base, SetBy::File);
        }
        self.edit_each(|key, stat| stat.base.declare(file, bases.get(key).copied()));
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
        let edited = std::mem::take(&mut self.edited).into_iter();
        let changes = edited.filter_map(|index| {
            let (key, stat) = &mut self.stats[index];
            let value = stat.take_change()?;
            Some(StatEvent::Changed(key.clone(), value))
        });
        let expiries = std::mem::take(&mut self.expired).into_iter();
        changes.chain(expiries.map(StatEvent::Expired)).collect()
    }

    /// The bases, by key. Those that only a file has set are left out, so that its patches reach them.
    pub fn save(&self) -> serde_json::Value {
        let bases = self
            .stats
            .iter()
            .filter_map(|(key, stat)| Some((key.clone(), stat.base.saved()?)));
        let needs_mark = self.stats.iter().any(|(_, it)| it.base.overrides_a_file());
        let mark = needs_mark.then(|| (FORMAT_KEY.into(), f64::from(FORMAT)));
        bases.chain(mark).collect()
    }

    /// Replaces the bases. A stat that the save lacks returns to the base it was defined with.
    pub fn restore(&mut self, saved: &Source) -> Result<(), Vec<Problem>> {
        let mut bases = SAVED.read(saved)?;
        let set_by = bases
            .remove(FORMAT_KEY)
            .map_or(SetBy::Save, |_| SetBy::Script);
        for (key, &base) in &bases {
            self.entry(key, base, SetBy::Save);
        }
        self.edit_each(|key, stat| stat.base.restore(bases.get(key).copied(), set_by));
        Ok(())
    }
}

/// Truncates, but not for a rounding error: 10 · 12 · 1.4 comes out as 167.99999999999997.
fn whole_part(value: f64) -> i64 {
    let nearest = value.round();
    let is_whole = (value - nearest).abs() <= 1e-9 + 1e-14 * value.abs();
    (if is_whole { nearest } else { value }) as i64
}

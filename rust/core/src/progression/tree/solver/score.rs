//! Calculates a goal for any build, far more quickly than [`Stats`] could.
//!
//! A build matters only through its **totals**, such as the sum of its flat effects on one stat.
//! Each rank adds a fixed amount to each total, which is why multipliers count as logarithms.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Formula;
use crate::data::did_you_mean;
use crate::formula::{Expression, Function, Name, Owner};
use crate::progression::modifiers::Sums;
use crate::progression::{Effect, Mode, Progression, Stat, Stats};

/// A formula whose names have been looked up.
#[derive(Clone, Debug)]
pub(super) enum Calculation {
    Number(f64),
    /// A position in [`Score::stats`].
    Stat(usize),
    /// Whether this total, which counts the ranks that give an unlock, is above 0.
    Unlock(usize),
    Call(Function, Vec<Calculation>),
}

/// A stat that some formula reads. Each `Option` is a total, if any node adds to it.
#[derive(Clone, Debug)]
pub(super) struct ScoredStat {
    pub base: Calculation,
    /// The modifiers that the character has already.
    pub sums: Sums,
    pub limits: (f64, f64),
    pub flat: Option<usize>,
    pub percent: Option<usize>,
    pub log_multiplier: Option<usize>,
    /// Counts the multipliers of 0, which have no logarithm.
    pub zeros: Option<usize>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Score {
    /// Each comes after those that it reads.
    pub stats: Vec<ScoredStat>,
    pub total_count: usize,
    /// The steps that one calculation takes.
    pub size: usize,
    positions: FxHashMap<String, usize>,
    unlock_totals: FxHashMap<String, usize>,
}

/// What the names in a formula can mean.
pub(super) struct Names<'c> {
    pub stats: &'c Stats,
    pub progression: &'c Progression,
    /// Every unlock that the character has, or that its data mentions.
    pub unlocks: Vec<&'c str>,
}

impl Names<'_> {
    /// The value of `name` for the character as it is.
    pub fn read(&self, name: &Name) -> Result<f64, String> {
        match (name.plain(), asked_unlock(name)) {
            (Some(word), _) => self.stats.read(word).ok_or_else(|| {
                let hint = did_you_mean(word, self.stats.keys().chain(["level"]));
                format!("it names the unknown stat \"{word}\"{hint}")
            }),
            (_, Some(id)) if self.unlocks.contains(&id) => {
                Ok(f64::from(self.progression.has_unlock(id)))
            }
            (_, Some(id)) => {
                let hint = did_you_mean(id, self.unlocks.iter().copied());
                Err(format!("it names the unknown unlock \"{id}\"{hint}"))
            }
            _ => Err(format!(
                "a goal may name only stats, level and unlocked(id), not \"{name}\""
            )),
        }
    }
}

/// The id in `unlocked(id)`.
pub(super) fn asked_unlock(name: &Name) -> Option<&str> {
    let is_asked = name.owner == Owner::Own && name.word == "unlocked";
    name.argument.as_deref().filter(|_| is_asked)
}

impl Score {
    /// Adds the stats that `formula` needs, and returns the way to calculate it.
    pub fn add(&mut self, formula: &Formula, names: &Names) -> Result<Calculation, String> {
        let Some(expression) = formula.expression() else {
            return Err(formula.problem().unwrap_or_default());
        };
        for name in formula.names() {
            names.read(name).map_err(|it| format!("{formula}: {it}"))?;
            self.add_stat(&name.word, names)?;
        }
        Ok(self.look_up(expression, names))
    }

    /// Adds a stat after those that it reads. A chain of them can be too long for recursion.
    pub fn add_stat(&mut self, key: &str, names: &Names) -> Result<Option<usize>, String> {
        let (mut pending, mut begun) = (vec![(key, false)], FxHashSet::default());
        while let Some((key, has_inputs)) = pending.pop() {
            let is_new = !self.positions.contains_key(key);
            let Some(stat) = names.stats.get(key).filter(|_| is_new) else {
                continue;
            };
            if has_inputs {
                self.push_stat(key, stat, names);
            } else if begun.insert(key) {
                pending.push((key, true));
                let inputs = stat.formula().into_iter().flat_map(Formula::names);
                pending.extend(inputs.map(|name| (name.word.as_str(), false)));
            } else {
                return Err(format!("the formula of the stat \"{key}\" is in a cycle"));
            }
        }
        Ok(self.positions.get(key).copied())
    }

    fn push_stat(&mut self, key: &str, stat: &Stat, names: &Names) {
        let is_known = |it: &&Formula| it.names().iter().all(|name| names.read(name).is_ok());
        let base = match stat
            .formula()
            .filter(is_known)
            .and_then(Formula::expression)
        {
            Some(expression) => self.look_up(expression, names),
            None => Calculation::Number(stat.base()),
        };
        self.size += 2;
        self.positions.insert(key.into(), self.stats.len());
        self.stats.push(ScoredStat {
            base,
            sums: stat.modifiers.sums(),
            limits: stat.limits(),
            flat: None,
            percent: None,
            log_multiplier: None,
            zeros: None,
        });
    }

    fn look_up(&mut self, expression: &Expression, names: &Names) -> Calculation {
        self.size += 1;
        match expression {
            Expression::Number(value) => Calculation::Number(*value),
            Expression::Call(function, arguments) => {
                let arguments = arguments.iter().map(|it| self.look_up(it, names));
                Calculation::Call(*function, arguments.collect())
            }
            Expression::Name(name) => {
                if let Some(&stat) = name.plain().and_then(|it| self.positions.get(it)) {
                    return Calculation::Stat(stat);
                }
                match asked_unlock(name).filter(|id| !names.progression.has_unlock(id)) {
                    Some(id) => Calculation::Unlock(self.unlock_total(id)),
                    None => Calculation::Number(names.read(name).unwrap_or(0.0)),
                }
            }
        }
    }

    fn unlock_total(&mut self, id: &str) -> usize {
        *self.unlock_totals.entry(id.into()).or_insert_with(|| {
            self.total_count += 1;
            self.total_count - 1
        })
    }

    /// What each rank of a node adds to the totals. Call it after the last [`Self::add`].
    pub fn amounts_of<'n>(
        &mut self,
        effects: &[Effect],
        unlocks: impl Iterator<Item = &'n str>,
    ) -> Vec<(usize, f64)> {
        let asked = unlocks.filter_map(|id| self.unlock_totals.get(id));
        let mut amounts: Vec<_> = asked.map(|&total| (total, 1.0)).collect();
        for effect in effects {
            let Some(&position) = self.positions.get(&effect.stat) else {
                continue;
            };
            let stat = &mut self.stats[position];
            let (total, amount) = match effect.mode {
                Mode::Flat => (&mut stat.flat, effect.value),
                Mode::Percent => (&mut stat.percent, effect.value),
                Mode::Multiplier if effect.value == 0.0 => (&mut stat.zeros, 1.0),
                Mode::Multiplier => (&mut stat.log_multiplier, libm::log(effect.value)),
            };
            let total = *total.get_or_insert_with(|| {
                self.total_count += 1;
                self.total_count - 1
            });
            amounts.push((total, amount));
        }
        amounts
    }

    /// By total, whether any of `stats` depends on it.
    pub fn totals_behind(&self, stats: &[usize]) -> Vec<bool> {
        let (mut is_behind, mut is_seen) = (vec![false; self.total_count], FxHashSet::default());
        let roots: Vec<_> = stats.iter().map(|&it| Calculation::Stat(it)).collect();
        let mut pending: Vec<_> = roots.iter().collect();
        while let Some(calculation) = pending.pop() {
            match calculation {
                Calculation::Stat(position) if is_seen.insert(position) => {
                    let stat = &self.stats[*position];
                    let totals = [stat.flat, stat.percent, stat.log_multiplier, stat.zeros];
                    totals
                        .into_iter()
                        .flatten()
                        .for_each(|it| is_behind[it] = true);
                    pending.push(&stat.base);
                }
                Calculation::Call(_, arguments) => pending.extend(arguments),
                _ => {}
            }
        }
        is_behind
    }

    /// The value of each of [`Self::stats`].
    pub fn values(&self, totals: &[f64]) -> Vec<f64> {
        let mut values = Vec::with_capacity(self.stats.len());
        for stat in &self.stats {
            let amount = |total: Option<usize>| total.map_or(0.0, |it| totals[it]);
            let multiplier = match stat.log_multiplier {
                _ if amount(stat.zeros) > 0.0 => 0.0,
                Some(total) => libm::exp(totals[total]),
                None => 1.0,
            };
            let sums = stat.sums.and(Sums {
                flat: amount(stat.flat),
                percent: amount(stat.percent),
                multiplier,
                seconds_left: None,
            });
            let base = stat.base.result(&values, totals).unwrap_or(0.0);
            values.push(sums.limited(base, stat.limits));
        }
        values
    }
}

impl Calculation {
    /// `values` comes from [`Score::values`].
    pub fn result(&self, values: &[f64], totals: &[f64]) -> Result<f64, String> {
        match self {
            Self::Number(value) => Ok(*value),
            Self::Stat(stat) => Ok(values[*stat]),
            Self::Unlock(total) => Ok(f64::from(totals[*total] > 0.0)),
            Self::Call(function, arguments) => {
                function.apply(arguments.len(), |it| arguments[it].result(values, totals))
            }
        }
    }
}

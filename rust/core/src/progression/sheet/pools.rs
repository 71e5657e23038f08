//! Pools: amounts such as health and mana, which are spent and refilled.

use super::clock::{Ticks, seconds};
use super::data::Keep;
use super::{Sheet, SheetEvent, SheetId};
use crate::error::finite;
use crate::{Error, Formula};

/// Less than this is a rounding error: ten hits of 0.1 empty a pool of 1.
const NOTHING: f64 = 1e-9;

#[derive(Clone, Debug, Default)]
pub(super) struct Pool {
    /// What it held at `since`. Regeneration is calculated from there and never added up, so the
    /// size of the time steps cannot matter.
    amount: f64,
    since: Ticks,
    pub max: f64,
    regen: f64,
    is_health: bool,
    /// With `keep: missing`, what did not fit when the maximum fell. It is owed when that rises.
    pub debt: f64,
    /// With `keep: fraction`, the fraction from before the maximum became 0.
    pub last_fraction: f64,
    announced: Option<(f64, f64)>,
    is_failing: bool,
}

impl Pool {
    /// `max` counts only while the formula of its maximum fails.
    pub fn new(is_health: bool, max: f64, earlier: Option<&Self>) -> Self {
        Self {
            max,
            is_health,
            last_fraction: 1.0,
            announced: earlier.and_then(|it| it.announced),
            ..Self::default()
        }
    }

    pub fn amount_at(&self, now: Ticks) -> f64 {
        if self.regen == 0.0 || self.is_dead() {
            return self.amount;
        }
        self.fitted(self.amount + self.regen * seconds(now - self.since))
    }

    pub fn fraction_at(&self, now: Ticks) -> f64 {
        if self.max > 0.0 {
            self.amount_at(now) / self.max
        } else {
            0.0
        }
    }

    pub fn is_moving_at(&self, now: Ticks) -> bool {
        let limit = if self.regen > 0.0 { self.max } else { 0.0 };
        self.regen != 0.0 && !self.is_dead() && self.amount_at(now) != limit
    }

    pub fn is_dead(&self) -> bool {
        self.is_health && self.amount == 0.0
    }

    fn fitted(&self, amount: f64) -> f64 {
        match amount {
            _ if amount < NOTHING => 0.0,
            _ if amount > self.max - NOTHING => self.max,
            _ => amount,
        }
    }

    pub fn set(&mut self, amount: f64, now: Ticks) {
        (self.amount, self.since) = (self.fitted(amount), now);
    }

    /// Sets what is missing from the maximum. That alone never kills.
    pub fn set_missing(&mut self, missing: f64, least: f64, now: Ticks) {
        let least = if self.is_health { least.min(1.0) } else { 0.0 };
        self.set((self.max - missing).max(least), now);
        self.debt = Some(missing - (self.max - self.amount))
            .filter(|&it| it > NOTHING)
            .unwrap_or(0.0);
    }

    fn resize(&mut self, max: f64, regen: f64, keep: Keep, now: Ticks) {
        let (amount, old_max) = (self.amount_at(now), self.max);
        if old_max > 0.0 {
            self.last_fraction = amount / old_max;
        }
        (self.max, self.regen) = (max, regen);
        match keep {
            Keep::Missing if self.is_dead() => self.debt = (self.debt + old_max - max).max(0.0),
            _ if max == old_max || self.is_dead() => self.set(amount, now),
            Keep::Amount => self.set(amount, now),
            Keep::Fraction => self.set(self.last_fraction * max, now),
            Keep::Missing => {
                let repaid = self.debt.min((max - old_max).max(0.0));
                let still_owed = self.debt - repaid;
                self.set_missing(old_max - amount + repaid, amount, now);
                self.debt += still_owed;
            }
        }
    }
}

impl Sheet {
    /// What a pool holds.
    pub fn amount(&self, pool: &str) -> Result<f64, Error> {
        Ok(self.pools[self.data.find_pool(pool)?].amount_at(self.clock.now))
    }

    /// What a pool can hold.
    pub fn maximum(&self, pool: &str) -> Result<f64, Error> {
        Ok(self.pools[self.data.find_pool(pool)?].max)
    }

    /// Whether it has a health pool that is empty.
    pub fn is_dead(&self) -> bool {
        self.data.health.is_some_and(|it| self.pools[it].is_dead())
    }

    /// Sets a pool, within its limits. That is not damage, so no trigger fires.
    pub fn set_amount(&mut self, pool: &str, amount: f64) -> Result<(), Error> {
        let (pool, amount) = (self.data.find_pool(pool)?, finite("amount", amount)?);
        self.pools[pool].set(amount, self.clock.now);
        self.settle();
        Ok(())
    }

    /// Adds to the health of a living character, and returns how much fitted.
    pub fn heal(&mut self, amount: f64) -> Result<f64, Error> {
        let amount = crate::error::not_negative("amount", amount)?;
        let health = self.health_pool()?;
        Ok(if self.is_dead() {
            0.0
        } else {
            self.add_to_pool(health, amount)
        })
    }

    /// Gives every pool what a new character has.
    pub fn refill(&mut self) {
        for index in 0..self.pools.len() {
            self.start_pool(index);
        }
        self.settle();
    }

    pub(super) fn health_pool(&self) -> Result<usize, Error> {
        let missing = || Error::Impossible("the character has no pool called \"health\"".into());
        self.data.health.ok_or_else(missing)
    }

    pub(super) fn start_pool(&mut self, index: usize) {
        let start = self.data.pools[index]
            .1
            .start
            .as_ref()
            .map(|it| self.pool_value(it));
        let pool = &mut self.pools[index];
        pool.set(
            start.map_or(pool.max, |it| it.unwrap_or(0.0)),
            self.clock.now,
        );
        (pool.debt, pool.last_fraction) = (0.0, 1.0);
    }

    /// Returns the change that fitted.
    pub(super) fn add_to_pool(&mut self, index: usize, change: f64) -> f64 {
        let (pool, now) = (&mut self.pools[index], self.clock.now);
        let before = pool.amount_at(now);
        pool.set(before + change, now);
        let change = pool.amount - before;
        if pool.is_health && change > 0.0 {
            self.events.push(SheetEvent::Healed(change));
        }
        self.settle();
        change
    }

    fn pool_value(&self, formula: &Formula) -> Result<f64, String> {
        formula.evaluate(&mut |name| match self.stats.rests_on_failure(&name.word) {
            true => Err(format!("the stat \"{name}\" cannot be calculated")),
            false => self.stats.read_name(name),
        })
    }

    /// Makes each pool's maximum and regeneration follow the stats.
    pub(super) fn fit_pools(&mut self) {
        for (index, (name, rules)) in self.data.pools.iter().enumerate() {
            let regen = rules
                .regen
                .as_ref()
                .map_or(Ok(0.0), |it| self.pool_value(it));
            let (max, pool) = (self.pool_value(&rules.max), &mut self.pools[index]);
            let failure = max.as_ref().err().or(regen.as_ref().err());
            let was_failing = std::mem::replace(&mut pool.is_failing, failure.is_some());
            if let Some(cause) = failure.filter(|_| !was_failing) {
                self.events
                    .push(SheetEvent::Mistake(format!("pool \"{name}\": {cause}")));
            }
            // The last maximum stays, because one of 0 would kill the character.
            let max = max.map_or(pool.max, |it| it.max(0.0));
            let regen = regen
                .ok()
                .filter(|&it| it > 0.0 || !pool.is_health)
                .unwrap_or(0.0);
            if (max, regen) != (pool.max, pool.regen) {
                pool.resize(max, regen, rules.keep, self.clock.now);
            }
        }
    }

    pub(super) fn announce_pools(&mut self) {
        for (index, pool) in self.pools.iter_mut().enumerate() {
            let (amount, maximum) = (pool.amount_at(self.clock.now), pool.max);
            if pool.announced.replace((amount, maximum)) != Some((amount, maximum)) {
                self.events.push(SheetEvent::PoolChanged {
                    pool: index,
                    amount,
                    maximum,
                });
            }
        }
    }

    pub(super) fn announce_death(&mut self, killer: Option<SheetId>) {
        let is_dead = self.is_dead();
        if std::mem::replace(&mut self.was_dead, is_dead) != is_dead {
            self.announce_pools();
            self.events.push(if is_dead {
                SheetEvent::Died(killer)
            } else {
                SheetEvent::Revived
            });
        }
    }
}

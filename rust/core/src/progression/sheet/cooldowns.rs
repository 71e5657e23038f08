//! The cooldowns of abilities and triggers. Spent charges come back one after another.

use super::clock::{Ticks, seconds, ticks};
use super::{Sheet, SheetEvent};
use crate::Error;
use crate::error::not_negative;

#[derive(Clone, Debug)]
pub(super) struct Cooldown {
    pub spent: u32,
    /// What is left of the next charge at `since`.
    pub left: Ticks,
    /// `None` if time does not shorten it.
    pub since: Option<Ticks>,
    /// The whole time of one charge.
    pub length: Ticks,
    /// Whether a script chose the time, which a patch then leaves alone.
    pub is_from_script: bool,
}

impl Cooldown {
    pub fn left_at(&self, now: Ticks) -> Ticks {
        self.left - self.since.map_or(0, |since| now - since)
    }
}

/// How far a cooldown has come.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CooldownState {
    /// The uses that are stored.
    pub charges: u32,
    /// The seconds until the next charge is back; 0 if all are there.
    pub left: f64,
    /// The whole time of that charge.
    pub length: f64,
}

impl Sheet {
    /// The cooldown of an ability, or of a trigger that has an id.
    pub fn cooldown(&self, id: &str) -> Result<CooldownState, Error> {
        let charges = match self.data.trigger_ids.contains(id) {
            true => 1,
            false => self.data.abilities[self.data.abilities.find(id)?].charges,
        };
        let running = self.cooldowns.get(id);
        Ok(CooldownState {
            charges: charges.saturating_sub(running.map_or(0, |it| it.spent)),
            left: running.map_or(0.0, |it| seconds(it.left_at(self.clock.now))),
            length: running.map_or(0.0, |it| seconds(it.length)),
        })
    }

    /// Takes `amount` seconds off a cooldown, or ends it if that is `None`.
    pub fn recharge(&mut self, id: &str, amount: Option<f64>) -> Result<(), Error> {
        self.cooldown(id)?;
        let amount = amount.map(|it| not_negative("seconds", it)).transpose()?;
        if let Some(cooldown) = self.cooldowns.get_mut(id) {
            match amount {
                Some(amount) => cooldown.left -= ticks(amount),
                None => (cooldown.left, cooldown.length) = (0, 0),
            }
            self.events.push(SheetEvent::Changed);
            self.collect_charges();
        }
        Ok(())
    }

    /// Makes an ability or a trigger wait for `amount` seconds, with no charge left.
    pub fn set_cooldown(&mut self, id: &str, amount: f64) -> Result<(), Error> {
        self.cooldown(id)?;
        let left = ticks(not_negative("seconds", amount)?);
        let ability = self
            .data
            .abilities
            .position(id)
            .map(|it| &self.data.abilities[it]);
        let usual = ability.and_then(|it| self.evaluate(it.cooldown.as_ref()?).ok());
        let cooldown = Cooldown {
            spent: ability.map_or(1, |it| it.charges),
            left,
            since: Some(self.clock.now).filter(|_| ability.is_none_or(|it| it.recharges_with_time)),
            length: usual.map_or(left, ticks),
            is_from_script: true,
        };
        self.cooldowns.insert(id.into(), cooldown);
        self.events.push(SheetEvent::Changed);
        self.collect_charges();
        Ok(())
    }

    pub(super) fn spend_charge(&mut self, id: &str, length: f64, runs_with_time: bool) {
        let (length, since) = (ticks(length), runs_with_time.then_some(self.clock.now));
        if let Some(running) = self.cooldowns.get_mut(id) {
            (running.spent, running.length) = (running.spent + 1, length);
        } else if length > 0 {
            let cooldown = Cooldown {
                spent: 1,
                left: length,
                since,
                length,
                is_from_script: false,
            };
            self.cooldowns.insert(id.into(), cooldown);
        }
        self.clock.wake();
    }

    pub(super) fn next_recharge(&self) -> Option<Ticks> {
        self.cooldowns
            .values()
            .filter_map(|it| Some(it.since? + it.left))
            .min()
    }

    /// Gives back the charges whose time has passed.
    pub(super) fn collect_charges(&mut self) {
        let (now, events) = (self.clock.now, &mut self.events);
        self.cooldowns.retain(|id, cooldown| {
            while cooldown.spent > 0 && cooldown.left_at(now) <= 0 {
                cooldown.spent -= 1;
                cooldown.left += cooldown.length;
                events.push(SheetEvent::Recharged(id.clone()));
            }
            cooldown.spent > 0
        });
        self.clock.wake();
    }
}

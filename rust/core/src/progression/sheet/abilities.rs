//! Says whether an ability can be used, and holds the one that is being cast.

use super::clock::{Ticks, seconds};
use super::combat::Link;
use super::{Ability, CooldownState, Sheet, SheetEvent, SheetRefusal};
use crate::formula::is_at_least;
use crate::{Error, Formula};

/// An ability in its cast time or its recovery time.
#[derive(Clone, Debug)]
pub(super) struct Casting {
    pub ability: usize,
    pub is_recovering: bool,
    /// A character may cast while dead, but death stops a cast.
    pub began_alive: bool,
    pub ends_at: Ticks,
    pub length: Ticks,
    pub targets: Vec<Link>,
}

/// What a character is busy with.
#[derive(Clone, Debug, PartialEq)]
pub struct Activity {
    /// The ability.
    pub ability: String,
    /// Whether the ability has taken effect.
    pub is_recovering: bool,
    /// The seconds until the cast or the recovery ends.
    pub left: f64,
    /// Its whole time.
    pub duration: f64,
}

/// What an ability would take now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AbilityState {
    /// What it takes from each pool.
    pub cost: Vec<(String, f64)>,
    /// The seconds of one charge.
    pub cooldown: f64,
    /// The seconds before its effect.
    pub cast_time: f64,
    /// The seconds after its effect.
    pub recovery_time: f64,
}

impl Sheet {
    /// Whether an ability is unlocked, or needs no unlock.
    pub fn knows(&self, ability: &Ability) -> bool {
        !ability.locked || self.progression.has_unlock(&ability.id)
    }

    /// The numbers of an ability, for this character as it is now.
    pub fn ability_state(&self, ability: &Ability) -> Result<AbilityState, Error> {
        let number = |formula: &Formula| match self.evaluate(formula) {
            Ok(value) => Ok(value.max(0.0)),
            Err(cause) => Err(Error::Impossible(format!(
                "ability \"{}\": {cause}",
                ability.id
            ))),
        };
        let optional = |formula: &Option<Formula>| formula.as_ref().map_or(Ok(0.0), number);
        let cost = ability
            .cost
            .iter()
            .map(|(pool, it)| Ok((pool.clone(), number(it)?)));
        Ok(AbilityState {
            cost: cost.collect::<Result<_, Error>>()?,
            cooldown: optional(&ability.cooldown)?,
            cast_time: optional(&ability.cast_time)?,
            recovery_time: optional(&ability.recovery_time)?,
        })
    }

    /// What an ability would take, or why it cannot be used. If there are several reasons, it gives
    /// the one that is likely to last longest.
    pub fn check_use(&self, ability: &str) -> Result<AbilityState, SheetRefusal> {
        let state = self.check_payment(&self.data.abilities[self.data.abilities.find(ability)?])?;
        match self.activity() {
            Some(busy) => Err(SheetRefusal::Busy(busy.ability, busy.left)),
            None => Ok(state),
        }
    }

    /// All that must hold both at the start of a cast and at its end.
    pub(super) fn check_payment(&self, ability: &Ability) -> Result<AbilityState, SheetRefusal> {
        self.check_tags(ability)?;
        if let Some(condition) = &ability.when
            && self.evaluate(condition)? == 0.0
        {
            return Err(SheetRefusal::Condition(condition.text().into()));
        }
        if let CooldownState {
            charges: 0, left, ..
        } = self.cooldown(&ability.id)?
        {
            return Err(SheetRefusal::Cooldown(left));
        }
        let state = self.ability_state(ability)?;
        for (pool, needed) in state.cost.iter().filter(|(_, cost)| *cost > 0.0) {
            let (needed, current) = (*needed, self.amount(pool)?);
            // A cost never kills.
            let is_health = self.data.pool(pool) == self.data.health;
            if !is_at_least(current, needed) || is_health && is_at_least(needed, current) {
                return Err(SheetRefusal::Cost {
                    pool: pool.clone(),
                    needed,
                    current,
                });
            }
        }
        Ok(state)
    }

    fn check_tags(&self, ability: &Ability) -> Result<(), SheetRefusal> {
        if !self.knows(ability) {
            return Err(SheetRefusal::Locked);
        }
        let mut blockers = ability
            .blocked_by
            .iter()
            .chain(&self.data.abilities_blocked_by);
        // An ability's own cast does not block it.
        if let Some(tag) = blockers.find(|&it| it != super::CASTING && self.has_tag(it)) {
            return Err(SheetRefusal::Blocked(tag.clone()));
        }
        match ability.requires_tags.iter().find(|it| !self.has_tag(it)) {
            Some(tag) => Err(SheetRefusal::MissingTag(tag.clone())),
            None => Ok(()),
        }
    }

    /// The ability that is being cast or recovered from.
    pub fn activity(&self) -> Option<Activity> {
        self.casting.as_ref().map(|it| Activity {
            ability: self.data.abilities[it.ability].id.clone(),
            is_recovering: it.is_recovering,
            left: seconds(it.ends_at - self.clock.now),
            duration: seconds(it.length),
        })
    }

    /// Stops a cast, which then costs nothing. Returns whether there was one.
    pub fn interrupt(&mut self) -> bool {
        let stopped = self.casting.take_if(|it| !it.is_recovering);
        let id = stopped.map(|it| self.data.abilities[it.ability].id.clone());
        self.events
            .extend(id.clone().map(SheetEvent::CastInterrupted));
        id.is_some()
    }

    pub(super) fn interrupt_if_blocked(&mut self) {
        if let Some(casting) = &self.casting
            && (casting.began_alive && self.is_dead()
                || self
                    .check_tags(&self.data.abilities[casting.ability])
                    .is_err())
        {
            self.interrupt();
        }
    }
}

//! The damage pipeline. Every hit takes the same steps, whether it comes from an ability, a status,
//! a trigger or a script.

use super::{Combat, Happening, Roles, SheetId};
use crate::Error;
use crate::error::not_negative;
use crate::progression::sheet::SheetEvent;
use crate::progression::sheet::data::{CRITICAL, Origin, PERIODIC, TRIGGERED, events};

const DEFAULT_CRITICAL_MULTIPLIER: f64 = 2.0;

/// What a hit did.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HitResult {
    /// The damage, including what a shield absorbed and what was more than the target's health.
    pub damage: f64,
    /// Whether it was critical.
    pub is_critical: bool,
    /// Whether the target dodged it.
    pub is_dodged: bool,
    /// Whether an immunity or a trigger stopped it, or the target was dead already.
    pub is_cancelled: bool,
    /// Whether it killed the target.
    pub is_kill: bool,
}

impl Combat<'_> {
    /// Hits `target`. The tags "critical", "periodic" and "triggered" make the hit so.
    pub fn deal_damage(
        &mut self,
        source: Option<SheetId>,
        target: SheetId,
        amount: f64,
        tags: &[String],
    ) -> Result<HitResult, Error> {
        let has = |tag: &str| tags.iter().any(|it| it == tag);
        let origin = match () {
            _ if has(PERIODIC) => Origin::Periodic,
            _ if has(TRIGGERED) => Origin::Triggered,
            _ => Origin::Direct,
        };
        let labels = tags
            .iter()
            .filter(|it| ![CRITICAL, PERIODIC, TRIGGERED].contains(&it.as_str()));
        let mut hit = Happening::new(
            not_negative("amount", amount)?,
            labels.cloned().collect(),
            origin,
        );
        hit.is_critical = has(CRITICAL) && origin == Origin::Direct;
        self.start_chain();
        self.hit(source, target, hit)
    }

    pub(super) fn hit(
        &mut self,
        source: Option<SheetId>,
        target: SheetId,
        mut hit: Happening,
    ) -> Result<HitResult, Error> {
        let source = source.filter(|&it| it != target);
        let pair = (source, Some(target));
        let cancelled = HitResult {
            is_cancelled: true,
            ..HitResult::default()
        };
        let victim = self.sheet(target)?;
        let (health, data) = (victim.health_pool()?, victim.data.clone());
        if victim.is_dead() || victim.is_immune(|tag| hit.has(tag)) {
            return Ok(cancelled);
        }
        let labels = hit.labels.clone();
        let roles = Roles {
            source,
            ..Roles::of(target, Some(target), &labels)
        };
        if let Some(attacker) = source.filter(|_| hit.origin == Origin::Direct) {
            if data.damage.dodge_chance.is_some()
                && self.passes((&None, &data.damage.dodge_chance), &roles, &hit)?
            {
                self.sheet(target)?.events.push(SheetEvent::Dodged(source));
                self.fire(target, events::DODGE, pair, &mut hit);
                return Ok(HitResult {
                    is_dodged: true,
                    ..HitResult::default()
                });
            }
            self.roll_critical(
                &Roles {
                    own: attacker,
                    ..roles
                },
                &mut hit,
            )?;
        }
        if let Some(attacker) = source {
            self.fire(attacker, events::BEFORE_HIT, pair, &mut hit);
        }
        self.fire(target, events::BEFORE_HURT, pair, &mut hit);
        if hit.is_cancelled || self.sheet(target)?.is_dead() {
            return Ok(cancelled);
        }
        hit.set_value(hit.value().max(0.0));
        if let Some(amount) = self.evaluate_if_given(&data.damage.formula, &roles, &hit)? {
            hit.set_value(amount.max(0.0));
        }

        let (victim, amount) = (self.sheet(target)?, hit.value());
        let shields = data
            .damage
            .absorbed_by
            .iter()
            .filter_map(|it| data.pool(it));
        shields.chain([health]).fold(amount, |left, pool| {
            let taken = left.min(victim.pools[pool].amount_at(victim.clock.now));
            victim.add_to_pool(pool, -taken);
            left - taken
        });
        let mark = hit.mark();
        victim.events.push(SheetEvent::Damaged {
            amount,
            source,
            labels: labels.clone(),
            mark,
        });
        let is_fragile = victim
            .casting
            .as_ref()
            .is_some_and(|it| data.abilities[it.ability].interrupted_by_damage);
        if victim.is_dead() || is_fragile && hit.origin == Origin::Direct && amount > 0.0 {
            victim.interrupt();
        }
        let is_fatal = victim.is_dead();
        let is_kill = self.after_hit(source, target, is_fatal, &mut hit)?;
        Ok(HitResult {
            damage: amount,
            is_critical: hit.is_critical,
            is_kill,
            ..HitResult::default()
        })
    }

    fn roll_critical(&mut self, attacker: &Roles, hit: &mut Happening) -> Result<(), Error> {
        let data = self.data(attacker.own)?;
        let (chance, multiplier) = (
            &data.damage.critical_chance,
            &data.damage.critical_multiplier,
        );
        hit.is_critical =
            hit.is_critical || chance.is_some() && self.passes((&None, chance), attacker, hit)?;
        if hit.is_critical {
            let multiplier = self.evaluate_if_given(multiplier, attacker, hit)?;
            hit.factor = multiplier.unwrap_or(DEFAULT_CRITICAL_MULTIPLIER).max(0.0);
        }
        Ok(())
    }

    /// Returns whether the hit has killed: a trigger on `death` may still save the target.
    fn after_hit(
        &mut self,
        source: Option<SheetId>,
        target: SheetId,
        is_fatal: bool,
        hit: &mut Happening,
    ) -> Result<bool, Error> {
        let pair = (source, Some(target));
        if let Some(attacker) = source {
            self.fire(attacker, events::HIT, pair, hit);
        }
        self.fire(target, events::HURT, pair, hit);
        if !is_fatal {
            return Ok(false);
        }
        if self.sheet(target)?.is_dead() {
            self.fire(target, events::DEATH, pair, hit);
        }
        let victim = self.sheet(target)?;
        victim.announce_death(source);
        let is_kill = victim.is_dead();
        if let Some(attacker) = source.filter(|_| is_kill) {
            self.fire(attacker, events::KILL, pair, hit);
        }
        Ok(is_kill)
    }
}

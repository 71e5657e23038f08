//! Fires the triggers of an event, and keeps their chains within limits.

use std::sync::Arc;

use super::{Combat, Happening, MAX_CHAIN_ACTIONS, MAX_CHAIN_DEPTH, Roles, SheetId};
use crate::Error;
use crate::error::finite;
use crate::progression::sheet::data::{Origin, Trigger, events};

/// An event's source and target.
pub(super) type Pair = (Option<SheetId>, Option<SheetId>);

impl Combat<'_> {
    /// Fires the triggers of `owner` for one of the game's events. Returns the event's value as
    /// they leave it, or `None` if they cancel it.
    pub fn raise(
        &mut self,
        owner: SheetId,
        event: &str,
        other: Option<SheetId>,
        (value, tags): (f64, &[String]),
    ) -> Result<Option<f64>, Error> {
        let data = self.data(owner)?;
        if !data.known_events.contains(event) {
            let unknown =
                Error::unknown("event", event, data.known_events.iter().map(String::as_str));
            return Err(Error::Impossible(format!(
                "{unknown}; list it under \"game_events\""
            )));
        }
        let mut happening = Happening::new(finite("value", value)?, tags.into(), Origin::Direct);
        let pair = match events::OF_THE_TARGET.contains(&event) {
            true => (other, Some(owner)),
            false => (Some(owner), other),
        };
        self.start_chain();
        self.fire(owner, event, pair, &mut happening);
        Ok((!happening.is_cancelled).then(|| happening.value()))
    }

    /// Adds XP, and fires the triggers of each new level.
    pub fn add_xp(&mut self, id: SheetId, amount: i64) -> Result<(), Error> {
        let sheet = self.sheet(id)?;
        let (level, events) = (sheet.progression.level(), sheet.progression.gain_xp(amount));
        sheet.note_progress(None, events);
        if sheet.progression.level() != level {
            sheet.progression.apply_level_effects(&mut sheet.stats);
        }
        self.settle(id)
    }

    /// Makes a sheet follow changes that were made directly to its stats, progression or trees.
    pub fn settle(&mut self, id: SheetId) -> Result<(), Error> {
        let sheet = self.sheet(id)?;
        sheet.stats.set_level(sheet.progression.level());
        sheet.settle();
        let now = (sheet.progression.load_count, sheet.progression.paid_level());
        let (load_count, seen) = std::mem::replace(&mut sheet.seen_level, now);
        if load_count != now.0 {
            // A script has restored the progression alone, with the unlocks of other gear.
            sheet.grant_item_unlocks();
        } else if sheet.data.heard_events.contains(events::LEVEL_UP) {
            for level in seen + 1..=now.1 {
                if self.has_reported_chain {
                    break;
                }
                let mut event = Happening::new(level as f64, Arc::default(), Origin::Direct);
                self.start_chain();
                self.fire(id, events::LEVEL_UP, (Some(id), Some(id)), &mut event);
            }
        }
        Ok(())
    }

    /// Fires the triggers of the statuses of `owner`, then of its items, and then its own.
    pub(super) fn fire(&mut self, owner: SheetId, name: &str, pair: Pair, event: &mut Happening) {
        let Some(sheet) = self
            .sheets
            .get(owner)
            .filter(|it| it.data.heard_events.contains(name))
        else {
            return;
        };
        let (data, statuses, mut items) = (
            sheet.data.clone(),
            sheet.status_indices(),
            sheet.gear.clone(),
        );
        let was_dead = name == events::DEATH && sheet.is_dead();
        items.sort_unstable();
        items.dedup();
        let of_statuses = statuses
            .iter()
            .map(|&it| (Some(it), &data.statuses[it].triggers));
        let of_items = items.iter().map(|&it| (None, &data.items[it].triggers));
        for (status, triggers) in of_statuses.chain(of_items).chain([(None, &data.triggers)]) {
            for trigger in triggers.iter().filter(|it| it.on == name) {
                // An earlier trigger may have removed the status, or saved the character's life.
                let has_ended = self.sheets.get(owner).is_none_or(|sheet| {
                    status.is_some_and(|it| !sheet.has_status(it)) || was_dead && !sheet.is_dead()
                });
                let labels = status
                    .map(|it| data.statuses[it].labels.clone())
                    .unwrap_or_default();
                if !event.is_cancelled
                    && !has_ended
                    && trigger.accepts(event.origin)
                    && let Err(cause) = self.fire_one((trigger, &labels), owner, pair, event)
                {
                    self.report(
                        owner,
                        format!("a trigger on \"{name}\" was left out: {cause}"),
                    );
                }
            }
        }
    }

    fn fire_one(
        &mut self,
        (trigger, labels): (&Trigger, &Arc<[String]>),
        owner: SheetId,
        (source, target): Pair,
        event: &mut Happening,
    ) -> Result<(), Error> {
        let roles = Roles {
            source,
            origin: Origin::Triggered,
            ..Roles::of(owner, target, labels)
        };
        if self.sheet(owner)?.cooldowns.contains_key(&trigger.id)
            || !self.passes((&trigger.when, &trigger.chance), &roles, event)?
        {
            return Ok(());
        }
        let cooldown = self.evaluate_if_given(&trigger.cooldown, &roles, event)?;
        self.in_chain(owner, |this| {
            if let Some((cooldown, sheet)) = cooldown.zip(this.sheets.get(owner)) {
                sheet.spend_charge(&trigger.id, cooldown, true);
            }
            this.run(&trigger.on_self, Some(owner), &roles, event);
            this.run(&trigger.on_source, source, &roles, event);
            this.run(&trigger.on_target, target, &roles, event);
            this.run_nearby(&trigger.on_nearby, &roles, event);
        });
        Ok(())
    }

    /// Runs `work` as one more link of a chain, unless that is too long.
    pub(super) fn in_chain(&mut self, owner: SheetId, work: impl FnOnce(&mut Self)) {
        if self.depth == MAX_CHAIN_DEPTH {
            return self.report_chain(owner);
        }
        self.depth += 1;
        work(self);
        self.depth -= 1;
    }

    pub(super) fn report_chain(&mut self, owner: SheetId) {
        if !std::mem::replace(&mut self.has_reported_chain, true) {
            let message = format!(
                "triggers keep causing each other, and were stopped; the limits are a chain of \
                 {MAX_CHAIN_DEPTH} and {MAX_CHAIN_ACTIONS} actions; give one a \"when\" or a \"cooldown\""
            );
            self.report(owner, message);
        }
    }
}

//! Applies statuses, and does their actions when they start, at each period and when they expire.

use std::sync::Arc;

use super::{Combat, Happening, Roles, SheetId};
use crate::Error;
use crate::error::{positive, within};
use crate::progression::price::MAX_RANKS;
use crate::progression::sheet::clock::{MAX_SECONDS, period_ticks, ticks};
use crate::progression::sheet::data::{Action, Origin, events};
use crate::progression::sheet::statuses::Running;
use crate::progression::sheet::{SheetEvent, Status};

/// How much of a status is applied.
#[derive(Clone, Copy)]
pub(super) struct Dose {
    pub stacks: u32,
    /// In place of the status's own.
    pub duration: Option<f64>,
}

impl Combat<'_> {
    /// Applies a status. Without a `source`, its formulas take the bearer as the source. Returns
    /// false if the bearer is immune, or ignores it.
    pub fn apply(
        &mut self,
        bearer: SheetId,
        status: &str,
        source: Option<SheetId>,
        (stacks, duration): (i64, Option<f64>),
    ) -> Result<bool, Error> {
        let stacks = within("stacks", stacks, 1, i64::MAX)?.min(MAX_RANKS.into()) as u32;
        if let Some(duration) = duration {
            within(
                "duration",
                positive("duration", duration)?,
                0.0,
                MAX_SECONDS,
            )?;
        }
        let labels = Arc::default();
        self.start_chain();
        let roles = Roles::of(source.unwrap_or(bearer), Some(bearer), &labels);
        self.give_status(bearer, status, Dose { stacks, duration }, &roles)
    }

    pub(super) fn give_status(
        &mut self,
        bearer: SheetId,
        id: &str,
        dose: Dose,
        giver: &Roles,
    ) -> Result<bool, Error> {
        let data = self.data(bearer)?;
        let index = data.statuses.find(id)?;
        let status = &data.statuses[index];
        if dose.stacks == 0 || !self.sheet(bearer)?.accepts_status(index) {
            return Ok(false);
        }
        let source = giver.actor.or(giver.source);
        let (roles, nothing) = (
            Roles {
                own: bearer,
                source,
                target: Some(bearer),
                ..*giver
            },
            Happening::default(),
        );
        let duration = match dose.duration {
            Some(own) => Some(own),
            None => self.evaluate_if_given(&status.duration, &roles, &nothing)?,
        };
        let length = duration.map(ticks);
        if length == Some(0) {
            return Ok(false);
        }
        let values = status
            .source_names
            .iter()
            .map(|name| self.read(name, &roles, &nothing).map(Some));
        let source_values = values
            .collect::<Result<_, _>>()
            .map_err(Error::Impossible)?;
        let link = self.link(bearer, giver.actor);
        let sheet = self.sheet(bearer)?;
        let running = Running {
            status: index,
            stacks: dose.stacks,
            ends_at: length.map(|it| sheet.clock.now + it),
            length: length.unwrap_or(0),
            has_own_length: dose.duration.is_some(),
            next_period: None,
            source: link,
            source_values,
        };
        let is_new = sheet.stacks_at(index) == 0;
        sheet.add_status(running.clone());
        if is_new && !status.on_start.is_empty() {
            self.in_chain(bearer, |this| {
                this.run_for_status(&status.on_start, status, &running, bearer)
            });
        }
        let mut event = Happening::new(dose.stacks.into(), status.labels.clone(), giver.origin);
        self.fire(
            bearer,
            events::STATUS,
            (giver.actor, Some(bearer)),
            &mut event,
        );
        Ok(true)
    }

    fn run_for_status(
        &mut self,
        actions: &[Action],
        status: &Status,
        running: &Running,
        bearer: SheetId,
    ) {
        let actor = self.follow(bearer, &running.source);
        let roles = Roles {
            own: bearer,
            actor,
            source: actor.or(Some(bearer)),
            target: Some(bearer),
            remembered: (&status.source_names, &running.source_values),
            labels: &status.labels,
            origin: Origin::Periodic,
        };
        self.start_chain();
        self.run(actions, Some(bearer), &roles, &mut Happening::default());
    }

    /// Ends the periods that are due, oldest first.
    pub(super) fn end_periods(&mut self, bearer: SheetId) -> Result<(), Error> {
        let sheet = self.sheet(bearer)?;
        let (data, now, first_event) = (sheet.data.clone(), sheet.clock.now, sheet.events.len());
        let is_due = |it: &&mut Running| it.next_period.is_some_and(|it| it <= now);
        let due = sheet.statuses.iter_mut().filter(is_due).map(|running| {
            running.next_period = data.statuses[running.status]
                .period
                .map(|it| now + period_ticks(it));
            running.clone()
        });
        let mut runs = 0;
        for running in Vec::from_iter(due) {
            let status = &data.statuses[running.status];
            for _ in 0..running.stacks {
                // An action may have dispelled it.
                if runs == 0 || self.sheet(bearer)?.has_status(running.status) {
                    self.run_for_status(&status.each_period, status, &running, bearer);
                    runs += 1;
                }
            }
        }
        if runs > 1 {
            join_damage(&mut self.sheet(bearer)?.events, first_event);
        }
        Ok(())
    }

    /// Ends the oldest status whose time has run out.
    pub(super) fn expire(&mut self, bearer: SheetId) -> Result<(), Error> {
        let sheet = self.sheet(bearer)?;
        let (data, now) = (sheet.data.clone(), sheet.clock.now);
        if let Some(place) = sheet
            .statuses
            .iter()
            .position(|it| it.ends_at.is_some_and(|it| it <= now))
        {
            let ended = sheet.statuses.remove(place);
            sheet.status_changed(ended.status);
            let status = &data.statuses[ended.status];
            if !status.on_expire.is_empty() {
                self.run_for_status(&status.on_expire, status, &ended, bearer);
            }
        }
        Ok(())
    }
}

/// Five stacks of a poison show one number, not five.
fn join_damage(events: &mut Vec<SheetEvent>, first: usize) {
    let mut latest = events.split_off(first);
    latest.dedup_by(|next, kept| match (next, kept) {
        (
            SheetEvent::Damaged {
                amount: more,
                labels: a,
                source: from,
                ..
            },
            SheetEvent::Damaged {
                amount,
                labels: b,
                source,
                ..
            },
        ) if a == b && from == source => {
            *amount += *more;
            true
        }
        (SheetEvent::Healed(more), SheetEvent::Healed(amount)) => {
            *amount += *more;
            true
        }
        _ => false,
    });
    events.append(&mut latest);
}

//! Does the actions of abilities, statuses and triggers.

use std::sync::Arc;

use super::status_actions::Dose;
use super::{Combat, Happening, Roles, SheetId};
use crate::Error;
use crate::formula::whole_part;
use crate::progression::sheet::SheetEvent;
use crate::progression::sheet::data::{Action, Origin, Verb};

fn count(value: f64) -> u32 {
    whole_part(value).clamp(0, u32::MAX.into()) as u32
}

impl Combat<'_> {
    /// Does `actions` to `recipient`. One that fails is reported and left out.
    pub(super) fn run(
        &mut self,
        actions: &[Action],
        recipient: Option<SheetId>,
        roles: &Roles,
        event: &mut Happening,
    ) {
        let Some(recipient) = recipient else {
            return;
        };
        event.is_dodged = false;
        for action in actions {
            if event.is_dodged {
                return;
            }
            if self.actions_left == 0 {
                return self.report_chain(roles.own);
            }
            (self.actions_left, self.work) = (self.actions_left - 1, self.work + 1);
            if let Err(cause) = self.act(action, recipient, roles, event) {
                let owner = roles
                    .labels
                    .first()
                    .map_or("a trigger".into(), |id| format!("\"{id}\""));
                self.report(
                    roles.own,
                    format!("an action of {owner} was left out: {cause}"),
                );
            }
        }
    }

    /// Does `actions` to each character that is near the target, but never to their owner.
    pub(super) fn run_nearby(&mut self, actions: &[Action], roles: &Roles, event: &mut Happening) {
        let target = roles.target.filter(|_| !actions.is_empty());
        let nearby = target
            .and_then(|it| self.sheets.get(it))
            .map(|it| it.nearby.clone());
        for other in nearby.unwrap_or_default() {
            if other != roles.own && Some(other) != target && self.sheets.get(other).is_some() {
                self.run(actions, Some(other), roles, event);
            }
        }
    }

    fn act(
        &mut self,
        action: &Action,
        recipient: SheetId,
        roles: &Roles,
        event: &mut Happening,
    ) -> Result<(), Error> {
        let Some(verb) = action.verb() else {
            return Ok(());
        };
        if !self.passes((&action.when, &action.chance), roles, event)? {
            return Ok(());
        }
        let value = self.evaluate_if_given(&action.value, roles, event)?;
        let stacks = self
            .evaluate_if_given(&action.stacks, roles, event)?
            .map(count);
        let happening = |value| {
            let labels: Arc<[String]> = match action.tags.is_empty() {
                true => roles.labels.clone(),
                false => [&roles.labels[..], &action.tags].concat().into(),
            };
            Happening::new(value, labels, roles.origin)
        };
        match verb {
            Verb::Pool(name) => {
                let (sheet, change) = (self.sheet(recipient)?, value.unwrap_or(0.0));
                let pool = sheet.data.find_pool(name)?;
                match sheet.data.health == Some(pool) {
                    true if change < 0.0 => {
                        event.is_dodged = self
                            .hit(roles.actor, recipient, happening(-change))?
                            .is_dodged;
                    }
                    // A healing status does not raise the dead.
                    true if sheet.is_dead() && roles.origin == Origin::Periodic => {}
                    _ => _ = sheet.add_to_pool(pool, change),
                }
            }
            Verb::Damage(amount) => {
                let amount = self.evaluate(amount, roles, event)?;
                event.is_dodged = self
                    .hit(roles.actor, recipient, happening(amount.max(0.0)))?
                    .is_dodged;
            }
            Verb::Heal(amount) => {
                let amount = self.evaluate(amount, roles, event)?;
                self.sheet(recipient)?.heal(amount.max(0.0))?;
            }
            Verb::Status(id) => {
                let duration = self.evaluate_if_given(&action.duration, roles, event)?;
                self.give_status(
                    recipient,
                    id,
                    Dose {
                        stacks: stacks.unwrap_or(1),
                        duration,
                    },
                    roles,
                )?;
            }
            // A character whose data has no such status has nothing to lose.
            Verb::Dispel(label) => {
                _ = self
                    .sheet(recipient)?
                    .dispel(label, stacks.unwrap_or(u32::MAX))
            }
            Verb::Recharge(id) => self
                .sheet(recipient)?
                .recharge(id, value.map(|it| it.max(0.0)))?,
            Verb::Interrupt => _ = self.sheet(recipient)?.interrupt(),
            Verb::Xp(amount) => {
                let amount = self.evaluate(amount, roles, event)?;
                self.add_xp(recipient, whole_part(amount))?;
            }
            Verb::Event(name) => {
                let mut raised = happening(value.unwrap_or(0.0));
                self.fire(
                    roles.own,
                    name,
                    (Some(roles.own), Some(recipient)),
                    &mut raised,
                );
                if !raised.is_cancelled {
                    let told = SheetEvent::Raised(
                        name.into(),
                        recipient,
                        raised.value(),
                        action.meta.clone(),
                    );
                    self.sheet(roles.own)?.events.push(told);
                }
            }
            Verb::Add(amount) => {
                event.base =
                    (event.base + self.evaluate(amount, roles, event)?).clamp(f64::MIN, f64::MAX);
            }
            Verb::Multiply(factor) => {
                event.factor =
                    (event.factor * self.evaluate(factor, roles, event)?).clamp(0.0, f64::MAX);
            }
            Verb::Cancel => event.is_cancelled = true,
        }
        Ok(())
    }
}

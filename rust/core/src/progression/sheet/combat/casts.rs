//! Uses abilities: the cast, the payment, the effects and the recovery.

use std::sync::Arc;

use super::{Combat, Happening, Roles, SheetId};
use crate::Error;
use crate::formula::Owner;
use crate::progression::sheet::abilities::Casting;
use crate::progression::sheet::clock::ticks;
use crate::progression::sheet::data::{Origin, Verb, events};
use crate::progression::sheet::{Ability, AbilityState, SheetEvent, SheetRefusal};

impl Combat<'_> {
    /// Starts an ability. It is paid for when it takes effect, which is at once if it has no cast time.
    pub fn use_ability(
        &mut self,
        user: SheetId,
        id: &str,
        targets: &[SheetId],
    ) -> Result<(), SheetRefusal> {
        let data = self.data(user)?;
        let index = data.abilities.find(id)?;
        self.check_targets(user, &data.abilities[index], targets)?;
        let state = self.sheet(user)?.check_use(id)?;
        let length = ticks(state.cast_time);
        if length == 0 {
            return Ok(self.release(user, index, &state, targets)?);
        }
        let targets = targets
            .iter()
            .map(|&it| self.link(user, Some(it)))
            .collect();
        let sheet = self.sheet(user)?;
        let ends_at = sheet.clock.now + length;
        sheet.casting = Some(Casting {
            ability: index,
            is_recovering: false,
            began_alive: !sheet.is_dead(),
            ends_at,
            length,
            targets,
        });
        sheet
            .events
            .push(SheetEvent::CastStarted(id.into(), state.cast_time));
        sheet.settle();
        Ok(())
    }

    /// Does what an ability does to its targets, and nothing else, as when its projectile arrives.
    pub fn land(&mut self, user: SheetId, id: &str, targets: &[SheetId]) -> Result<(), Error> {
        let data = self.data(user)?;
        let ability = &data.abilities[data.abilities.find(id)?];
        self.check_targets(user, ability, targets)?;
        self.affect_targets(user, ability, targets);
        Ok(())
    }

    /// Refuses a target with other data, which lacks something that the ability needs of it.
    fn check_targets(
        &mut self,
        user: SheetId,
        ability: &Ability,
        targets: &[SheetId],
    ) -> Result<(), Error> {
        let own_data = self.data(user)?;
        for (place, &target) in targets.iter().enumerate() {
            let sheet = self.sheet(target)?;
            let data = &sheet.data;
            let mut actions = ability
                .on_target
                .iter()
                .filter(|_| !Arc::ptr_eq(data, &own_data));
            let checked = actions.try_for_each(|action| {
                match action.verb() {
                    Some(Verb::Pool(name)) => _ = data.find_pool(name)?,
                    Some(Verb::Damage(_) | Verb::Heal(_)) => _ = sheet.health_pool()?,
                    Some(Verb::Status(id)) => _ = data.statuses.find(id)?,
                    _ => {}
                }
                let names = action.formulas().flat_map(|(_, formula)| formula.names());
                let mut of_target = names.filter(|it| it.owner == Owner::Target);
                of_target.try_for_each(|name| sheet.read(name).map(drop).map_err(Error::Impossible))
            });
            checked.map_err(|cause: Error| {
                Error::Impossible(format!(
                    "\"{}\" cannot affect targets[{place}]: {cause}; put what both characters need \
                     in a file that both include",
                    ability.id
                ))
            })?;
        }
        Ok(())
    }

    /// Ends the cast or the recovery that is due.
    pub(super) fn end_cast(&mut self, user: SheetId) -> Result<(), Error> {
        let sheet = self.sheet(user)?;
        let (data, Some(cast)) = (sheet.data.clone(), sheet.casting.take()) else {
            return Ok(());
        };
        let ability = &data.abilities[cast.ability];
        if cast.is_recovering {
            sheet.events.push(SheetEvent::Recovered(ability.id.clone()));
            return Ok(());
        }
        match sheet.check_payment(ability) {
            Ok(state) => {
                let targets: Vec<_> = cast
                    .targets
                    .iter()
                    .filter_map(|it| self.follow(user, it))
                    .collect();
                self.release(user, cast.ability, &state, &targets)
            }
            Err(refusal) => {
                sheet
                    .events
                    .push(SheetEvent::CastInterrupted(ability.id.clone()));
                match refusal {
                    SheetRefusal::Mistake(error) => Err(error),
                    _ => Ok(()),
                }
            }
        }
    }

    fn release(
        &mut self,
        user: SheetId,
        index: usize,
        state: &AbilityState,
        targets: &[SheetId],
    ) -> Result<(), Error> {
        let sheet = self.sheet(user)?;
        let data = sheet.data.clone();
        let ability = &data.abilities[index];
        for (pool, cost) in &state.cost {
            sheet.add_to_pool(data.find_pool(pool)?, -cost);
        }
        sheet.spend_charge(&ability.id, state.cooldown, ability.recharges_with_time);
        let length = ticks(state.recovery_time);
        sheet.casting = (length > 0).then(|| Casting {
            ability: index,
            is_recovering: true,
            began_alive: !sheet.is_dead(),
            ends_at: sheet.clock.now + length,
            length,
            targets: Vec::new(),
        });
        sheet
            .events
            .push(SheetEvent::AbilityUsed(ability.id.clone(), targets.into()));
        let mut event = Happening::new(0.0, ability.labels.clone(), Origin::Direct);
        self.start_chain();
        self.run(
            &ability.on_self,
            Some(user),
            &Roles::of(user, None, &ability.labels),
            &mut event,
        );
        self.fire(
            user,
            events::USE,
            (Some(user), targets.first().copied()),
            &mut event,
        );
        self.affect_targets(user, ability, targets);
        Ok(())
    }

    fn affect_targets(&mut self, user: SheetId, ability: &Ability, targets: &[SheetId]) {
        for &target in targets {
            let (roles, event) = (
                Roles::of(user, Some(target), &ability.labels),
                &mut Happening::default(),
            );
            self.start_chain();
            self.run(&ability.on_target, Some(target), &roles, event);
            if !event.is_dodged {
                self.run_nearby(&ability.on_nearby, &roles, event);
            }
        }
    }
}

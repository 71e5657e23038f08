//! Fits saved gear, statuses, pools, cooldowns and a cast to a character's data.

use std::collections::BTreeMap;

use super::Before;
use crate::progression::sheet::abilities::Casting;
use crate::progression::sheet::clock::{Ticks, period_ticks, ticks};
use crate::progression::sheet::cooldowns::Cooldown;
use crate::progression::sheet::gear::ITEM_ORIGIN;
use crate::progression::sheet::growth::BONUS_ORIGIN;
use crate::progression::sheet::pools::Pool;
use crate::progression::sheet::saved::{SavedCast, SavedCooldown, SavedStatus, Seconds, State};
use crate::progression::sheet::statuses::{Running, STATUS_ORIGIN};
use crate::progression::sheet::{Sheet, SheetData, SheetEvent, Stacking};
use crate::{Formula, Meta, Problem};

/// The longest that a time may be, if the data gives it as a number.
fn limit(formula: &Option<Formula>) -> Ticks {
    formula
        .as_ref()
        .map_or(0, |it| it.constant().map_or(Ticks::MAX, ticks))
}

fn note(noun: &str, id: &str, outcome: &str) -> Problem {
    Problem::new(format!("{noun} \"{id}\": {outcome}"))
}

impl Sheet {
    /// Removes all that refers to the data by index.
    pub(super) fn take_off_everything(&mut self) -> Before {
        let before = Before {
            state: self.state(),
            pools: std::mem::take(&mut self.pools),
        };
        self.gear.clear();
        self.statuses.clear();
        self.cooldowns.clear();
        self.casting = None;
        let prefixes = [ITEM_ORIGIN, STATUS_ORIGIN, BONUS_ORIGIN];
        self.stats
            .remove_origins(|origin| prefixes.iter().any(|it| origin.starts_with(it)));
        before
    }

    /// Restores all that changes stats or gives unlocks, which the trees may need.
    pub(super) fn put_on(&mut self, state: &State, old: &SheetData, notes: &mut Vec<Problem>) {
        let data = self.data.clone();
        if data.catalogue().or(old.catalogue()).is_some() {
            let ranks = self.saved_upgrades();
            self.upgrades = Meta::default();
            self.upgrades.set_ranks(ranks);
            self.upgrades
                .set_catalogue(data.catalogue().cloned().unwrap_or_default());
            self.apply_upgrades();
        }
        for id in &state.gear {
            let cause = match data.items.position_of_saved(id) {
                Some(item) if self.replaced_by(item).is_none() => {
                    self.gear.push(item);
                    continue;
                }
                Some(_) => "unequipped: there is no longer room for it",
                None => "unequipped: it is no longer in the data",
            };
            notes.push(note("item", id, cause));
            let item = data.items.position_of_saved(id);
            self.events.push(SheetEvent::Unequipped(
                item.map_or(id, |it| &data.items[it].id).clone(),
            ));
        }
        self.gear
            .clone()
            .into_iter()
            .for_each(|item| self.apply_item_effects(item));
        if data.is_loaded {
            self.grant_item_unlocks();
        }
        for saved in &state.statuses {
            match data.statuses.position_of_saved(&saved.id) {
                Some(status) => self.resume_status(status, saved),
                None => notes.push(note(
                    "status",
                    &saved.id,
                    "ended: it is no longer in the data",
                )),
            }
        }
        notes.dedup();
        self.status_indices()
            .into_iter()
            .for_each(|status| self.apply_status_effects(status));
        self.tags.clone_from(&state.tags);
        self.tags.retain(|it| data.known_tags.contains(it));
        self.apply_bonuses();
    }

    fn resume_status(&mut self, index: usize, saved: &SavedStatus) {
        let (status, now) = (&self.data.statuses[index], self.clock.now);
        let mut times = saved.left.map(|left| [left.0, saved.length.0].map(ticks));
        if !saved.has_own_length {
            let longest = limit(&status.duration);
            times = match (&status.duration, times) {
                (None, _) => None,
                (Some(_), Some(times)) => Some(times.map(|it| it.min(longest))),
                // It was endless when it was applied. The bearer stands in for its source.
                (Some(duration), None) => {
                    let duration = duration
                        .evaluate(&mut |name| Ok(self.stats.read(&name.word).unwrap_or(0.0)));
                    Some([ticks(duration.unwrap_or(0.0)); 2])
                }
            };
        }
        let next_period = status.period.map(period_ticks).map(|period| {
            now + saved
                .next_period
                .map_or(period, |it| ticks(it.0).min(period))
        });
        let values = status
            .source_names
            .iter()
            .map(|it| saved.source_values.get(&it.to_string()).copied());
        let running = Running {
            status: index,
            stacks: saved
                .stacks
                .min(status.max_stacks() - self.stacks_at(index)),
            ends_at: times.map(|[left, _]| now + left),
            length: times.map_or(0, |[_, length]| length),
            has_own_length: saved.has_own_length,
            next_period,
            source: saved.source.to_link(),
            source_values: values.collect(),
        };
        match self.statuses.iter_mut().find(|it| it.status == index) {
            _ if status.stacking() == Stacking::Independent => {
                let each = Running {
                    stacks: 1,
                    ..running.clone()
                };
                self.statuses
                    .extend(std::iter::repeat_n(each, running.stacks as usize));
            }
            Some(first) => {
                first.stacks += running.stacks;
                first.ends_at = first.ends_at.max(running.ends_at);
            }
            None => self.statuses.push(running),
        }
    }

    /// Restores all that depends on the finished stats.
    pub(super) fn resume(&mut self, mut state: State, before: &Before, notes: &mut Vec<Problem>) {
        let (data, now) = (self.data.clone(), self.clock.now);
        let earlier: BTreeMap<_, _> = before.state.pools.keys().zip(&before.pools).collect();
        let pools = data.pools.iter().enumerate().map(|(index, (name, rules))| {
            let saved = state.pools.get(name).and_then(|it| it.amount);
            let max = rules.first_max.max(saved.unwrap_or(0.0));
            Pool::new(data.health == Some(index), max, earlier.get(name).copied())
        });
        self.pools = pools.collect();
        self.fit_pools();
        for (index, (name, rules)) in data.pools.iter().enumerate() {
            self.start_pool(index);
            let saved = [name]
                .into_iter()
                .chain(&*rules.former_ids)
                .find_map(|it| state.pools.remove(it));
            let (pool, saved) = (&mut self.pools[index], saved.unwrap_or_default());
            match (saved.amount, saved.missing, saved.fraction) {
                (Some(amount), ..) => pool.set(amount, now),
                (_, Some(missing), _) => {
                    pool.set_missing(missing, f64::from(missing >= pool.max), now)
                }
                (.., Some(fraction)) => {
                    pool.set(fraction * pool.max, now);
                    pool.last_fraction = fraction;
                }
                _ => {}
            }
            pool.debt += saved.debt.unwrap_or(0.0);
        }
        notes.extend(
            state
                .pools
                .keys()
                .map(|it| note("pool", it, "dropped: it is no longer in the data")),
        );
        state
            .cooldowns
            .into_iter()
            .for_each(|(id, saved)| self.resume_cooldown(&id, &saved));
        self.casting = state.cast.and_then(|it| self.resumed_cast(it));
    }

    fn resume_cooldown(&mut self, id: &str, saved: &SavedCooldown) {
        let (data, now) = (&self.data, self.clock.now);
        let trigger = data.trigger(id).map(|it| (&it.id, &it.cooldown, 1, true));
        let ability = data
            .abilities
            .position_of_saved(id)
            .map(|it| &data.abilities[it]);
        let ability = ability.map(|it| (&it.id, &it.cooldown, it.charges, it.recharges_with_time));
        let Some((id, formula, charges, runs_with_time)) = trigger.or(ability) else {
            return;
        };
        let [left, length] = [saved.left, saved.length].map(|Seconds(it)| ticks(it));
        let (left, length) = match limit(formula) {
            longest if longest < length && !saved.is_from_script => (left.min(longest), longest),
            _ => (left, length),
        };
        if left > 0 {
            let (spent, since) = (saved.spent.min(charges), runs_with_time.then_some(now));
            self.cooldowns.insert(
                id.clone(),
                Cooldown {
                    spent,
                    left,
                    since,
                    length,
                    is_from_script: saved.is_from_script,
                },
            );
        }
    }

    fn resumed_cast(&self, saved: SavedCast) -> Option<Casting> {
        let index = self.data.abilities.position_of_saved(&saved.ability)?;
        let ability = &self.data.abilities[index];
        let longest = limit(if saved.is_recovering {
            &ability.recovery_time
        } else {
            &ability.cast_time
        });
        Some(Casting {
            ability: index,
            is_recovering: saved.is_recovering,
            began_alive: !self.is_dead(),
            ends_at: self.clock.now + ticks(saved.left.0).min(longest),
            length: ticks(saved.length.0).min(longest),
            targets: saved.targets.iter().map(|it| it.to_link()).collect(),
        })
    }

    /// Announces how the statuses and the cast differ from `before`. Gear is left out, because a game
    /// answers those events by moving items to and from its inventory.
    pub(super) fn announce_differences(&mut self, before: &State) {
        let now = self.state();
        let mut stacks: BTreeMap<&str, [u32; 2]> = BTreeMap::new();
        for (side, state) in [before, &now].into_iter().enumerate() {
            for status in &state.statuses {
                stacks.entry(&status.id).or_default()[side] += status.stacks;
            }
        }
        let changed = stacks.into_iter().filter(|(_, [old, new])| old != new);
        self.events
            .extend(changed.map(|(id, [_, new])| SheetEvent::StatusChanged(id.into(), new)));
        let cast = |state: &State| {
            state
                .cast
                .as_ref()
                .filter(|it| !it.is_recovering)
                .map(|it| it.ability.clone())
        };
        if let Some(lost) = cast(before).filter(|_| cast(&now).is_none()) {
            self.events.push(SheetEvent::CastInterrupted(lost));
        }
    }
}

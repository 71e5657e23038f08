//! The statuses that a character has: their stacks, their times and their effects on stats.

use std::sync::Arc;

use super::clock::{Ticks, period_ticks, seconds};
use super::combat::Link;
use super::{Sheet, SheetEvent, Stacking};
use crate::Error;

/// A status with all its stacks, or one stack of an independent status.
#[derive(Clone, Debug)]
pub(super) struct Running {
    pub status: usize,
    pub stacks: u32,
    pub ends_at: Option<Ticks>,
    /// Its whole duration.
    pub length: Ticks,
    /// Whether an action or a script chose that, in place of the status's own duration.
    pub has_own_length: bool,
    pub next_period: Option<Ticks>,
    pub source: Link,
    /// What the status's `source_names` were when it was applied.
    pub source_values: Arc<[Option<f64>]>,
}

/// A status that a character has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct StatusState {
    /// Its stacks.
    pub stacks: u32,
    /// The seconds until its last stack ends. It is infinite if that never happens.
    pub left: f64,
    /// The whole duration of that stack.
    pub duration: f64,
}

impl Sheet {
    /// How many stacks of a status it has.
    pub fn stacks(&self, status: &str) -> Result<u32, Error> {
        Ok(self.stacks_at(self.data.statuses.find(status)?))
    }

    pub(super) fn has_status(&self, status: usize) -> bool {
        self.statuses.iter().any(|it| it.status == status)
    }

    pub(super) fn stacks_at(&self, status: usize) -> u32 {
        self.statuses
            .iter()
            .filter(|it| it.status == status)
            .map(|it| it.stacks)
            .sum()
    }

    /// The stacks and the time of a status, which are 0 if it does not have it.
    pub fn status(&self, status: &str) -> Result<StatusState, Error> {
        let status = self.data.statuses.find(status)?;
        let running = self.statuses.iter().filter(|it| it.status == status);
        let last = running.max_by_key(|it| it.ends_at.unwrap_or(Ticks::MAX));
        Ok(last.map_or_else(StatusState::default, |last| StatusState {
            stacks: self.stacks_at(status),
            left: last
                .ends_at
                .map_or(f64::INFINITY, |end| seconds(end - self.clock.now)),
            duration: last.ends_at.map_or(f64::INFINITY, |_| seconds(last.length)),
        }))
    }

    /// The ids of its statuses, oldest first.
    pub fn status_ids(&self) -> impl Iterator<Item = &str> {
        self.status_indices()
            .into_iter()
            .map(|it| self.data.statuses[it].id.as_str())
    }

    pub(super) fn status_indices(&self) -> Vec<usize> {
        let mut indices = Vec::new();
        for running in &self.statuses {
            if !indices.contains(&running.status) {
                indices.push(running.status);
            }
        }
        indices
    }

    /// Whether applying a status would do anything.
    pub(super) fn accepts_status(&self, index: usize) -> bool {
        let status = &self.data.statuses[index];
        let is_ignored = status.stacking() == Stacking::Ignore && self.stacks_at(index) > 0;
        !is_ignored && !self.is_immune(|label| status.labels.iter().any(|it| it == label))
    }

    pub(super) fn add_status(&mut self, mut new: Running) {
        let (index, status) = (new.status, &self.data.statuses[new.status]);
        let most = status.max_stacks();
        new.stacks = new.stacks.min(most);
        new.next_period = status.period.map(|it| self.clock.now + period_ticks(it));
        let existing = self.statuses.iter_mut().find(|it| it.status == index);
        match existing {
            _ if status.stacking() == Stacking::Independent => {
                let count = std::mem::replace(&mut new.stacks, 1);
                self.take_stacks(index, (self.stacks_at(index) + count).saturating_sub(most));
                self.statuses
                    .extend(std::iter::repeat_n(new, count as usize));
            }
            Some(old) => {
                // The period keeps its rhythm, or a quick attacker would stop it for good.
                new.next_period = old.next_period;
                new.stacks = most.min(old.stacks + new.stacks);
                if old.ends_at.unwrap_or(Ticks::MAX) > new.ends_at.unwrap_or(Ticks::MAX) {
                    (new.ends_at, new.length) = (old.ends_at, old.length);
                    new.has_own_length = old.has_own_length;
                }
                *old = new;
            }
            None => self.statuses.push(new),
        }
        self.status_changed(index);
    }

    /// Removes stacks, starting with those that would end first.
    fn take_stacks(&mut self, status: usize, mut count: u32) {
        while count > 0 {
            let own = self
                .statuses
                .iter()
                .enumerate()
                .filter(|(_, it)| it.status == status);
            let Some((index, _)) = own.min_by_key(|(_, it)| it.ends_at.unwrap_or(Ticks::MAX))
            else {
                return;
            };
            let taken = count.min(self.statuses[index].stacks);
            count -= taken;
            self.statuses[index].stacks -= taken;
            self.statuses.retain(|it| it.stacks > 0);
        }
    }

    /// Removes up to `stacks` of each status with this id or tag, and returns how many it removed.
    pub fn dispel(&mut self, label: &str, stacks: u32) -> Result<u32, Error> {
        if !self.data.known_tags.contains(label) {
            let known = self.data.known_tags.iter().map(String::as_str);
            return Err(Error::unknown("status or tag", label, known));
        }
        let (data, mut removed) = (self.data.clone(), 0);
        for index in self.status_indices() {
            let count = stacks.min(self.stacks_at(index));
            if count > 0 && data.statuses[index].labels.iter().any(|it| it == label) {
                self.take_stacks(index, count);
                self.announce_status(index);
                removed += count;
            }
        }
        self.settle();
        Ok(removed)
    }

    pub(super) fn status_changed(&mut self, index: usize) {
        self.announce_status(index);
        self.settle();
    }

    fn announce_status(&mut self, index: usize) {
        self.apply_status_effects(index);
        let id = self.data.statuses[index].id.clone();
        self.events
            .push(SheetEvent::StatusChanged(id, self.stacks_at(index)));
    }

    pub(super) fn apply_status_effects(&mut self, index: usize) {
        let (status, stacks) = (&self.data.statuses[index], self.stacks_at(index));
        if !status.effects.is_empty() {
            let origin = format!("{STATUS_ORIGIN}{}", status.id);
            self.stats.remove_effects(&origin, &status.effects);
            self.stats.apply_ranked(&origin, &status.effects, stacks);
        }
    }

    /// How often a stack's `each_period` would run by `end`.
    pub(super) fn periods_until(&self, end: Ticks) -> u64 {
        let each = self.statuses.iter().filter_map(|it| {
            let period = period_ticks(self.data.statuses[it.status].period?);
            let span = end.min(it.ends_at.unwrap_or(end)) - self.clock.now;
            Some(
                (span / period)
                    .unsigned_abs()
                    .saturating_mul(it.stacks.into()),
            )
        });
        each.fold(0, u64::saturating_add)
    }
}

pub(super) const STATUS_ORIGIN: &str = "status:";

//! Gives a character new data, or a saved state. Both take the same way: the state is written down
//! by id, and is fitted to the data as it is now.

mod state;
mod trees;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::data::STATS_FILE;
use super::saved::{FORMAT, Saved, State};
use super::{Sheet, SheetData, SheetEvent};
use crate::{Cause, Meta, Problem, Progression, Rewards, Source};

fn source_of(part: BTreeMap<String, Value>) -> Source {
    Source::from_value(&Value::from_iter(part))
}

fn in_part(key: &str) -> impl Fn(Vec<Problem>) -> Vec<Problem> {
    move |problems| {
        problems
            .iter()
            .map(|it| Problem::new(format!("{key}: {it}")))
            .collect()
    }
}

/// What the character had before a change, to announce the differences.
struct Before {
    state: State,
    pools: Vec<super::Pool>,
}

impl Sheet {
    /// The last level for data that has no curve: that of a curve which a script has set.
    pub fn level_cap_without_data(&self) -> i64 {
        match self.data.curve {
            Some(_) => crate::Curve::default().cap(),
            None => self.progression.curve().cap(),
        }
    }

    /// Adopts `data`, and keeps all that it allows. If a save was waiting for the data, this
    /// returns the result of restoring it.
    pub fn set_data(&mut self, data: Arc<SheetData>) -> Result<Vec<Problem>, Vec<Problem>> {
        let waiting = self.waiting_save.is_some().then(|| self.save());
        if self.waiting_save.take().is_some() {
            // The save's levels are paid below, when it is restored with the data's curve.
            _ = self.progression.restore(&source_of(BTreeMap::new()));
        }
        let (state, before) = (self.state(), self.take_off_everything());
        let old = std::mem::replace(&mut self.data, data);
        self.stats.declare_from(STATS_FILE, &self.data.stats);
        self.set_levels(&old);
        let mut notes = Vec::new();
        self.put_on(&state, &old, &mut notes);
        self.patch_trees(&old);
        self.remove_abandoned_stats();
        self.finish_change(state, before, &mut notes);
        waiting.map_or(Ok(Vec::new()), |it| self.restore(&Source::from_value(&it)))
    }

    /// Replaces everything with a save, and returns a note on each thing in it that the data no
    /// longer allows. If there is no data yet, the parts that need it wait for [`Self::set_data`].
    pub fn restore(&mut self, source: &Source) -> Result<Vec<Problem>, Vec<Problem>> {
        let (mut trial, mut saved) = (self.clone(), FORMAT.read(source)?);
        if !self.data.is_loaded {
            trial.waiting_save = Some(source.to_value());
            saved.state = State::default();
        }
        let notes = trial.restore_or_break(saved)?;
        *self = trial;
        Ok(notes)
    }

    fn restore_or_break(&mut self, saved: Saved) -> Result<Vec<Problem>, Vec<Problem>> {
        let before = self.take_off_everything();
        let seed = saved.seed.map(|it| it.parse()).transpose();
        let seed = seed.map_err(|_| Problem::new("seed: must be a whole number"))?;
        (self.seed, self.rolls) = (seed.unwrap_or(self.seed), saved.rolls);
        self.clock.carry = saved.tick_fraction.clamp(-0.5, 0.5);
        let unlocks_before: Vec<String> = self.progression.unlock_ids().map(String::from).collect();
        let first_event = self.events.len();
        let events = self.progression.restore(&source_of(saved.progression));
        self.note_progress(None, events.map_err(in_part("progression"))?);
        self.stats
            .restore(&source_of(saved.stats))
            .map_err(in_part("stats"))?;
        self.progression.apply_level_effects(&mut self.stats);
        self.remove_abandoned_stats();
        self.bonuses = saved.bonuses;
        self.upgrades = Meta::default();
        self.upgrades.set_ranks(
            saved
                .upgrades
                .into_iter()
                .map(|(id, it)| (id, it.0))
                .collect(),
        );
        let mut notes = Vec::new();
        self.put_on(&saved.state, &self.data.clone(), &mut notes);
        if self.data.is_loaded
            || self
                .trees
                .iter()
                .any(|it| !it.definition().nodes().is_empty())
        {
            notes.extend(self.restore_trees(saved.trees).map_err(in_part("trees"))?);
        }
        self.finish_change(saved.state, before, &mut notes);
        self.announce_unlocks(first_event, &unlocks_before);
        // A game may answer a death with a reward, which loading a dead enemy must not pay again.
        self.was_dead = self.is_dead();
        Ok(notes)
    }

    /// Replaces a load's events about unlocks with the differences from before the load.
    fn announce_unlocks(&mut self, first_event: usize, before: &[String]) {
        use crate::Event::{Locked, Unlocked};
        let is_about_unlock =
            |it: &mut _| matches!(it, SheetEvent::Progress(_, Locked(_) | Unlocked(_)));
        self.events
            .extract_if(first_event.., is_about_unlock)
            .for_each(drop);
        let lost = before
            .iter()
            .filter(|it| !self.progression.has_unlock(it))
            .cloned()
            .map(Locked);
        let now = self.progression.unlock_ids().map(String::from);
        let gained = now
            .filter(|it| before.binary_search(it).is_err())
            .map(Unlocked);
        let events = lost.chain(gained).collect();
        self.note_progress(None, events);
    }

    /// A base that a script has set outlives its stat, unless a pool has taken the name.
    fn remove_abandoned_stats(&mut self) {
        self.stats
            .remove_abandoned(|key| self.data.pool(key).is_some());
    }

    /// Each of these returns to its default only if the old data had set it, and not a script.
    fn set_levels(&mut self, old: &SheetData) {
        let (data, progression) = (&self.data, &mut self.progression);
        let mut events = Vec::new();
        if data.curve.is_some() || old.curve.is_some() {
            events.extend(progression.set_curve(data.curve.clone().unwrap_or_default()));
        }
        if data.points_per_level.or(old.points_per_level).is_some() {
            let points = data
                .points_per_level
                .unwrap_or(Progression::DEFAULT_POINTS_PER_LEVEL);
            events.extend(progression.set_points_per_level(points).unwrap_or_default());
        }
        if data.rewards.is_some() || old.rewards.is_some() {
            let rewards: Arc<Rewards> = data.rewards.clone().unwrap_or_default();
            if let Some(earlier) = progression.rewards() {
                earlier.withdraw(&mut self.stats, &rewards);
            }
            events.extend(progression.set_rewards(rewards));
        }
        progression.apply_level_effects(&mut self.stats);
        self.note_progress(None, events);
    }

    /// The last part of a change, once the stats and the trees are complete.
    fn finish_change(&mut self, state: State, before: Before, notes: &mut Vec<Problem>) {
        if self.data.is_loaded {
            let events = self.progression.reconcile();
            self.note_progress(None, events);
        }
        self.settle_trees(Cause::Load);
        self.seen_level = (self.progression.load_count, self.progression.paid_level());
        self.resume(state, &before, notes);
        self.announce_differences(&before.state);
        self.events.push(SheetEvent::Loaded);
        self.settle();
    }
}

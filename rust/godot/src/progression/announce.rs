//! Holds the state that progression objects share, and queues the signals that follow a change to
//! it.

use std::sync::{Arc, Weak};

use cripta_core::{Cause, Character, Event, Progression, SkillTree, StatEvent, settle_unlocks};
use cripta_support::boundary::at_end_of_call;
use cripta_support::signals::Signals;
use godot::prelude::*;
use rustc_hash::FxHashMap;

use crate::shared::{Observers, Shared};

/// Whoever is built on some stats and a progression, and must follow their changes.
pub trait Listener: Send + Sync {
    /// Called during an edit, so it must lock nothing.
    fn hear(self: Arc<Self>, events: Vec<Event>, stat_events: Vec<StatEvent>);
}

#[derive(Default)]
pub struct StatsState {
    pub listener: Option<Arc<dyn Listener>>,
    pub core: cripta_core::Stats,
    /// The `Estadistica` that shows each stat, if a script has asked for one.
    pub views: FxHashMap<String, Weak<Shared<StatView>>>,
    /// Whatever changes these stats under origins of its own.
    pub trees: Observers<TreeState>,
    pub progressions: Observers<ProgressionState>,
}

impl StatsState {
    pub fn view(&self, key: &str) -> Option<Gd<Object>> {
        self.views.get(key)?.upgrade()?.owner()
    }
}

/// Which stat an `Estadistica` shows.
#[derive(Clone)]
pub struct StatView {
    pub stats: Arc<Shared<StatsState>>,
    pub key: String,
}

#[derive(Default)]
pub struct ProgressionState {
    pub listener: Option<Arc<dyn Listener>>,
    pub core: Progression,
    /// Where level rewards put their effects.
    pub stats: Option<Arc<Shared<StatsState>>>,
    pub trees: Observers<TreeState>,
}

#[derive(Default)]
pub struct TreeState {
    pub core: SkillTree,
    pub progression: Arc<Shared<ProgressionState>>,
    pub stats: Arc<Shared<StatsState>>,
}

impl Shared<StatsState> {
    /// Runs `edit`, and adds a signal for each value that it changed.
    pub fn edit<R>(
        &self,
        signals: &mut Signals,
        edit: impl FnOnce(&mut cripta_core::Stats) -> R,
    ) -> R {
        let mut state = self.lock();
        let (result, events) = (edit(&mut state.core), state.core.take_events());
        if let Some(listener) = state.listener.clone() {
            listener.hear(Vec::new(), events.clone());
        }
        drop(state);
        for failure in self.announce(events, signals) {
            at_end_of_call(move || godot_error!("Stats: {failure}"));
        }
        result
    }

    /// Adds the signals of `events`, and returns a message for each formula that has failed.
    pub fn announce(&self, events: Vec<StatEvent>, signals: &mut Signals) -> Vec<String> {
        let (state, owner, mut failures) = (self.lock(), self.owner(), Vec::new());
        for event in events {
            let (name, arguments) = match event {
                StatEvent::Changed(key, value) => {
                    if let Some(view) = state.view(&key) {
                        signals.add(&view, "cambio", vslice![value]);
                    }
                    ("cambio", vslice![key, value].to_vec())
                }
                StatEvent::Expired(origin) => ("expiro", vslice![origin].to_vec()),
                StatEvent::Failed(key, cause) => {
                    failures.push(format!("stat \"{key}\": {cause}; its base is 0 meanwhile"));
                    continue;
                }
            };
            if let Some(owner) = &owner {
                signals.add(owner, name, &arguments);
            }
        }
        failures
    }
}

impl ProgressionState {
    fn tell_listener(&self, events: &[Event]) {
        if let Some(listener) = self.listener.clone() {
            listener.hear(events.into(), Vec::new());
        }
    }
}

impl Shared<ProgressionState> {
    /// Runs `edit`, brings the effects of the level up to date, and returns the signals to emit.
    pub fn edit<E>(
        &self,
        edit: impl FnOnce(&mut Progression) -> Result<Vec<Event>, E>,
    ) -> Result<Signals, E> {
        let (mut signals, mut state) = (Signals::default(), self.lock());
        let level = state.core.level();
        let events = edit(&mut state.core)?;
        add_events(&mut signals, &events, self.owner(), None);
        state.tell_listener(&events);
        if state.core.level() != level {
            if let Some(stats) = &state.stats {
                stats.edit(&mut signals, |stats| state.core.apply_level_effects(stats));
            }
            // The formulas of a tree's file may name the level.
            for stats in state
                .trees
                .alive()
                .iter()
                .map(|tree| tree.lock().stats.clone())
            {
                stats.edit(&mut signals, |stats| stats.set_level(state.core.level()));
            }
        }
        Ok(signals)
    }

    /// Brings every tree in line with the unlocks, after a change that may have added or ended some.
    pub fn settle_trees(&self, cause: Cause, signals: &mut Signals) {
        let trees = self.lock().trees.alive();
        let mut states: Vec<_> = trees.iter().map(|tree| tree.lock()).collect();
        let parts = states.iter_mut().map(|state| {
            let TreeState { core, stats, .. } = &mut **state;
            (core, &*stats)
        });
        let (mut cores, stats): (Vec<_>, Vec<_>) = parts.unzip();
        let mut stat_signals = Signals::default();
        let events = settle_unlocks(&mut cores, &mut self.lock().core, cause, |tree, edit| {
            stats[tree].edit(&mut stat_signals, edit);
        });
        for (tree, event) in events {
            let tree = tree.and_then(|tree| trees[tree].owner());
            let events = [event];
            add_events(signals, &events, self.owner(), tree);
            self.lock().tell_listener(&events);
        }
        signals.append(stat_signals);
    }
}

impl Shared<TreeState> {
    /// Runs `edit`, and returns the signals to emit.
    pub fn edit<E>(
        &self,
        edit: impl FnOnce(&mut SkillTree, &mut Character) -> Result<Vec<Event>, E>,
    ) -> Result<Signals, E> {
        let TreeState {
            core,
            progression,
            stats,
        } = &mut *self.lock();
        let mut owner = progression.lock();
        let (mut signals, mut stat_signals) = (Signals::default(), Signals::default());
        let events = stats.edit(&mut stat_signals, |stats| {
            let progression = &mut owner.core;
            edit(core, &mut Character { progression, stats }).inspect(|it| owner.tell_listener(it))
        })?;
        add_events(&mut signals, &events, progression.owner(), self.owner());
        signals.append(stat_signals);
        Ok(signals)
    }

    /// Emits the `signals` of a change that may have added or ended unlocks, once every tree of the
    /// progression has followed it.
    pub fn settle_and_emit(&self, cause: Cause, mut signals: Signals) {
        let progression = self.lock().progression.clone();
        progression.settle_trees(cause, &mut signals);
        signals.emit();
    }

    /// Runs `act` with the other trees that spend the same points.
    pub fn with_others<R>(&self, act: impl FnOnce(&[&SkillTree]) -> R) -> R {
        let trees = self.lock().progression.lock().trees.alive();
        let others = trees.iter().filter(|&tree| !std::ptr::eq(&**tree, self));
        let others: Vec<_> = others.map(|tree| tree.lock()).collect();
        act(&others.iter().map(|tree| &tree.core).collect::<Vec<_>>())
    }

    /// The other trees that share its points or its stats.
    pub fn neighbours(&self) -> Vec<Arc<Self>> {
        let state = self.lock();
        let mut trees = state.progression.lock().trees.alive();
        trees.extend(state.stats.lock().trees.alive());
        trees.retain(|tree| !std::ptr::eq(&**tree, self));
        trees
    }

    /// Reads the tree together with its progression and its stats.
    pub fn read_with_stats<R>(
        &self,
        read: impl FnOnce(&SkillTree, &Progression, &cripta_core::Stats) -> R,
    ) -> R {
        let state = self.lock();
        read(
            &state.core,
            &state.progression.lock().core,
            &state.stats.lock().core,
        )
    }

    /// Reads the tree together with its progression.
    pub fn read<R>(&self, read: impl FnOnce(&SkillTree, &Progression) -> R) -> R {
        let state = self.lock();
        read(&state.core, &state.progression.lock().core)
    }
}

/// Lets `trees` buy back the nodes that a load refunded because a stat had not been loaded yet.
pub fn follow_loaded_stats(trees: Vec<Arc<Shared<TreeState>>>) {
    for tree in trees {
        if tree.lock().core.waits_for_stats() {
            tree.settle_and_emit(Cause::Load, Signals::default());
        }
    }
}

pub fn add_events(
    signals: &mut Signals,
    events: &[Event],
    progression: Option<Gd<Object>>,
    tree: Option<Gd<Object>>,
) {
    let mut add = |emitter: &Option<Gd<Object>>, name, arguments: &[Variant]| {
        if let Some(emitter) = emitter {
            signals.add(emitter, name, arguments);
        }
    };
    for event in events {
        match event {
            Event::XpGained { amount, total } => {
                add(&progression, "xp_ganada", vslice![*amount, *total])
            }
            Event::LevelUp { level, points } => {
                add(&progression, "subio_nivel", vslice![*level, *points])
            }
            Event::PointsChanged(points) => add(&progression, "puntos_cambiaron", vslice![*points]),
            Event::BranchPointsChanged(branch, points) => {
                add(
                    &progression,
                    "puntos_de_rama_cambiaron",
                    vslice![branch.as_str(), *points],
                );
            }
            Event::Unlocked(id) => add(&progression, "desbloqueado", vslice![id.as_str()]),
            Event::Locked(id) => add(&progression, "bloqueado", vslice![id.as_str()]),
            Event::ProgressionChanged => add(&progression, "cambio", &[]),
            Event::Invested(node, rank) => add(&tree, "invertido", vslice![node.as_str(), *rank]),
            Event::Refunded(node, rank) => {
                add(&tree, "desinvertido", vslice![node.as_str(), *rank])
            }
            Event::Respec(points) => add(&tree, "respec_hecho", vslice![*points]),
            Event::TreeChanged => add(&tree, "cambio", &[]),
        }
    }
}

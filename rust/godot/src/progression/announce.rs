//! The state that progression objects share, and the signals that follow a change to it.

use std::sync::Arc;

use cripta_core::{Character, Event, Progression, SkillTree, StatEvent};
use godot::prelude::*;
use rustc_hash::FxHashMap;

use crate::shared::{Observers, Shared};
use crate::signals::Signals;

#[derive(Default)]
pub struct StatsState {
    pub core: cripta_core::Stats,
    /// The `Estadistica` that shows each stat, if a script has asked for one.
    pub views: FxHashMap<String, InstanceId>,
}

#[derive(Default)]
pub struct ProgressionState {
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
        let result = edit(&mut state.core);
        let (events, owner) = (state.core.take_events(), self.owner());
        for event in events {
            let (name, arguments) = match event {
                StatEvent::Changed(key, value) => {
                    if let Some(Ok(view)) = state
                        .views
                        .get(&key)
                        .map(|&id| Gd::<Object>::try_from_instance_id(id))
                    {
                        signals.add(&view, "cambio", vslice![value]);
                    }
                    ("cambio", vslice![key, value].to_vec())
                }
                StatEvent::Expired(origin) => ("expiro", vslice![origin].to_vec()),
            };
            if let Some(owner) = &owner {
                signals.add(owner, name, &arguments);
            }
        }
        result
    }
}

impl Shared<ProgressionState> {
    /// Runs `edit`, brings all that depends on the level or on unlocks up to date, and returns the
    /// signals to emit.
    pub fn edit<E>(
        &self,
        edit: impl FnOnce(&mut Progression) -> Result<Vec<Event>, E>,
    ) -> Result<Signals, E> {
        let (mut signals, mut state) = (Signals::default(), self.lock());
        let level = state.core.level();
        let events = edit(&mut state.core)?;
        add_events(&mut signals, &events, self.owner(), None);
        if let Some(stats) = state.stats.as_ref().filter(|_| state.core.level() != level) {
            stats.edit(&mut signals, |stats| state.core.apply_level_effects(stats));
        }
        drop(state);
        self.recheck_trees(&events, &mut signals);
        Ok(signals)
    }

    /// Once an unlock has ended, refunds the nodes that needed it in every tree.
    fn recheck_trees(&self, events: &[Event], signals: &mut Signals) {
        let ends_an_unlock =
            |events: &[Event]| events.iter().any(|event| matches!(event, Event::Locked(_)));
        let mut is_needed = ends_an_unlock(events);
        while std::mem::take(&mut is_needed) {
            let trees = self.lock().trees.alive();
            for tree in trees {
                let Ok(events) = tree.apply(signals, |tree, character| {
                    Ok::<_, std::convert::Infallible>(tree.recheck(character))
                });
                is_needed |= ends_an_unlock(&events);
            }
        }
    }
}

impl Shared<TreeState> {
    /// Runs `edit`, and returns the signals to emit.
    pub fn edit<E>(
        &self,
        edit: impl FnOnce(&mut SkillTree, &mut Character) -> Result<Vec<Event>, E>,
    ) -> Result<Signals, E> {
        let mut signals = Signals::default();
        let events = self.apply(&mut signals, edit)?;
        let progression = self.lock().progression.clone();
        progression.recheck_trees(&events, &mut signals);
        Ok(signals)
    }

    fn apply<E>(
        &self,
        signals: &mut Signals,
        edit: impl FnOnce(&mut SkillTree, &mut Character) -> Result<Vec<Event>, E>,
    ) -> Result<Vec<Event>, E> {
        let TreeState {
            core,
            progression,
            stats,
        } = &mut *self.lock();
        let mut owner = progression.lock();
        let mut stat_signals = Signals::default();
        let events = stats.edit(&mut stat_signals, |stats| {
            edit(
                core,
                &mut Character {
                    progression: &mut owner.core,
                    stats,
                },
            )
        })?;
        add_events(signals, &events, progression.owner(), self.owner());
        signals.append(stat_signals);
        Ok(events)
    }

    /// Reads the tree together with its progression.
    pub fn read<R>(&self, read: impl FnOnce(&SkillTree, &Progression) -> R) -> R {
        let state = self.lock();
        read(&state.core, &state.progression.lock().core)
    }
}

fn add_events(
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

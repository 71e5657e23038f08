//! Turns the events of a character into the signals of its `CharacterSheet`, and of the objects
//! that it exposes.

use std::sync::Arc;

use cripta_core::{Cause, Event, SheetData, SheetEvent, SheetId, StatEvent};
use cripta_support::boundary::at_end_of_call;
use cripta_support::convert::{from_json, strings};
use cripta_support::signals::Signals;
use godot::prelude::*;

use super::CharacterSheet;
use super::party::{Party, SheetState, sheet_id, state_of};
use crate::progression::{Listener, add_events};
use crate::shared::Shared;

/// The sheet, or null if it has been freed.
fn object(id: Option<SheetId>) -> Option<Gd<CharacterSheet>> {
    state_of(id?)?.owner()?.try_cast().ok()
}

/// A script may have made more trees on the sheet's progression, which may need a lost unlock.
fn settle_other_trees(state: &SheetState) {
    let progression = state.progression.clone();
    if progression.lock().trees.alive().len() > state.trees.len() {
        at_end_of_call(move || {
            let mut signals = Signals::default();
            progression.settle_trees(Cause::Play, &mut signals);
            signals.emit();
        });
    }
}

/// Collects the signals of one call.
#[derive(Default)]
pub struct Announcer {
    signals: Signals,
    mistakes: Vec<String>,
    /// Making a `StringName` takes as long as a status takes to act.
    names: Vec<(&'static str, StringName)>,
}

impl Announcer {
    pub fn add(
        &mut self,
        shared: &Shared<SheetState>,
        state: &SheetState,
        data: &SheetData,
        (events, stat_events): (Vec<SheetEvent>, Vec<StatEvent>),
    ) {
        if events.is_empty() && stat_events.is_empty() {
            return;
        }
        let Some(sheet) = shared.owner() else {
            return;
        };
        let mut has_changed = !stat_events.is_empty();
        for event in events {
            has_changed |= !matches!(
                event,
                SheetEvent::PoolChanged { .. }
                    | SheetEvent::Damaged { .. }
                    | SheetEvent::Healed(_)
                    | SheetEvent::Dodged(_)
                    | SheetEvent::Raised(..)
                    | SheetEvent::Mistake(_)
            );
            match event {
                SheetEvent::Progress(tree, event) => {
                    let tree = tree.and_then(|it| state.trees.get(it)?.owner());
                    let events = std::slice::from_ref(&event);
                    add_events(&mut self.signals, events, state.progression.owner(), tree);
                    self.progress(&sheet, &event);
                    if matches!(event, Event::Locked(_)) {
                        settle_other_trees(state);
                    }
                }
                event => self.event(&sheet, data, event),
            }
        }
        if !stat_events.is_empty() {
            self.stats(&sheet, &stat_events);
            self.mistakes
                .extend(state.stats.announce(stat_events, &mut self.signals));
        }
        if has_changed {
            self.send(&sheet, "changed", Vec::new);
        }
    }

    /// A thousand sheets may each have something to say in one frame, and most of it has no listener.
    fn send(
        &mut self,
        sheet: &Gd<Object>,
        name: &'static str,
        arguments: impl FnOnce() -> Vec<Variant>,
    ) {
        let known = self
            .names
            .iter()
            .position(|it| it.0 == name)
            .unwrap_or_else(|| {
                self.names.push((name, name.into()));
                self.names.len() - 1
            });
        if sheet.has_connections(&self.names[known].1) {
            self.signals.add(sheet, name, &arguments());
        }
    }

    fn event(&mut self, sheet: &Gd<Object>, data: &SheetData, event: SheetEvent) {
        macro_rules! send {
            ($name:literal $(, $argument:expr)*) => {
                self.send(sheet, $name, || vec![$($argument.to_variant()),*])
            };
        }
        match event {
            SheetEvent::PoolChanged {
                pool,
                amount,
                maximum,
            } => {
                send!(
                    "pool_changed",
                    data.pool_names().nth(pool).unwrap_or_default(),
                    amount,
                    maximum
                );
            }
            SheetEvent::StatusChanged(id, stacks) => send!("status_changed", id, stacks),
            SheetEvent::Equipped(id) => send!("equipped", id),
            SheetEvent::Unequipped(id) => send!("unequipped", id),
            SheetEvent::CastStarted(id, seconds) => send!("cast_started", id, seconds),
            SheetEvent::CastInterrupted(id) => send!("cast_interrupted", id),
            SheetEvent::AbilityUsed(id, targets) => {
                let targets = targets.into_iter().filter_map(|it| object(Some(it)));
                send!("ability_used", id, targets.collect::<Array<_>>());
            }
            SheetEvent::Recovered(id) => send!("recovered", id),
            SheetEvent::Recharged(id) => send!("recharged", id),
            SheetEvent::Damaged {
                amount,
                source,
                labels,
                mark,
            } => {
                let tags = labels.iter().map(String::as_str).chain(mark);
                send!("damaged", amount, object(source), strings(tags));
            }
            SheetEvent::Healed(amount) => send!("healed", amount),
            SheetEvent::Dodged(source) => send!("dodged", object(source)),
            SheetEvent::Died(killer) => send!("died", object(killer)),
            SheetEvent::Loaded => send!("loaded"),
            SheetEvent::Revived => send!("revived"),
            SheetEvent::Raised(name, target, value, meta) => {
                let meta = meta.unwrap_or_else(|| serde_json::json!({}));
                send!(
                    "event_raised",
                    name,
                    object(Some(target)),
                    value,
                    from_json(&meta)
                );
            }
            SheetEvent::Mistake(message) => self.mistakes.push(message),
            SheetEvent::Changed | SheetEvent::Progress(..) => {}
        }
    }

    fn progress(&mut self, sheet: &Gd<Object>, event: &Event) {
        let (name, arguments) = match event {
            Event::XpGained { amount, total } => ("xp_gained", vslice![*amount, *total].to_vec()),
            Event::LevelUp { level, .. } => ("leveled_up", vslice![*level].to_vec()),
            Event::PointsChanged(points) => ("points_changed", vslice!["", *points].to_vec()),
            Event::BranchPointsChanged(branch, points) => {
                ("points_changed", vslice![branch.as_str(), *points].to_vec())
            }
            Event::Unlocked(id) => ("unlocked", vslice![id.as_str()].to_vec()),
            Event::Locked(id) => ("locked", vslice![id.as_str()].to_vec()),
            Event::Invested(node, rank) | Event::Refunded(node, rank) => {
                ("rank_changed", vslice![node.as_str(), *rank].to_vec())
            }
            Event::Respec(_) => ("tree_reset", Vec::new()),
            Event::ProgressionChanged | Event::TreeChanged => return,
        };
        self.send(sheet, name, || arguments);
    }

    fn stats(&mut self, sheet: &Gd<Object>, events: &[StatEvent]) {
        for event in events {
            if let StatEvent::Changed(key, value) = event {
                self.send(sheet, "stat_changed", || {
                    vslice![key.as_str(), *value].to_vec()
                });
            }
        }
    }

    /// Call it with nothing locked, because a script's logger may read the sheet.
    pub fn emit(self) {
        self.signals.emit();
        for mistake in self.mistakes {
            godot_error!("CharacterSheet: {mistake}");
        }
    }
}

/// Makes a sheet follow what scripts do to its `Stats`, `Progresion` and `ArbolHabilidades`.
pub struct Follower(pub InstanceId);

impl Listener for Follower {
    fn hear(self: Arc<Self>, events: Vec<Event>, stat_events: Vec<StatEvent>) {
        // One call may make several edits, and a pool must not be cut by a maximum that lasts only
        // from one of them to the next.
        at_end_of_call(move || {
            let (id, mut announcer) = (sheet_id(self.0), Announcer::default());
            let Some(sheet) = object(Some(id)).map(Gd::upcast) else {
                return;
            };
            events
                .iter()
                .for_each(|event| announcer.progress(&sheet, event));
            announcer.stats(&sheet, &stat_events);
            if !events.is_empty() || !stat_events.is_empty() {
                announcer.send(&sheet, "changed", Vec::new);
            }
            announcer.emit();
            _ = Party::default().combat().settle(id);
        });
    }
}

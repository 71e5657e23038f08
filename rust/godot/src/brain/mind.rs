//! A brain and what it shares with others, reached without binding any object.

use std::sync::Arc;

use cripta_core::{AttackHistory, Brain, Decision, Error, RuleBook, Rules, Seat, Situation, Turns};
use godot::prelude::*;

use super::ACTION;
use super::columns::Columns;
use super::context::SpellCheck;
use super::enemy_brain::EnemyBrain;
use crate::convert::type_name;
use crate::shared::{HotTable, Shared};
use crate::signals::Signals;

pub static MINDS: HotTable<Mind> = HotTable::new();

pub struct Mind {
    pub brain: Brain,
    pub history: Arc<Shared<AttackHistory>>,
    pub book: Arc<Shared<RuleBook>>,
    pub turns: Option<Arc<Shared<Turns>>>,
    pub spell_check: SpellCheck,
}

/// The mind of a brain, which is bound only the first time.
pub fn of(brain: &Gd<EnemyBrain>) -> Arc<Shared<Mind>> {
    let id = brain.instance_id_unchecked();
    MINDS.get(id).unwrap_or_else(|| {
        let mind = brain.bind().mind.owned_by(id);
        MINDS.insert(id, &mind);
        mind
    })
}

impl Mind {
    /// Its brain, brought up to date with its book.
    pub fn current(&mut self) -> &Brain {
        self.brain.follow(&self.book.lock());
        &self.brain
    }

    pub fn rules(&self) -> Arc<Rules> {
        self.book.lock().rules().clone()
    }

    pub fn with_seat<R>(
        &mut self,
        id: InstanceId,
        act: impl FnOnce(&mut Brain, Option<Seat>) -> R,
    ) -> R {
        let mut turns = self.turns.as_ref().map(|turns| turns.lock());
        let member = id.to_i64().cast_unsigned();
        act(
            &mut self.brain,
            turns.as_mut().map(|turns| turns.seat(member)),
        )
    }

    pub fn decide(&mut self, id: InstanceId, seen: &Situation) -> Result<Decision, Error> {
        let (history, book) = (self.history.clone(), self.book.clone());
        let (history, book) = (history.lock(), book.lock());
        self.with_seat(id, |brain, seat| brain.decide(seen, &history, &book, seat))
    }

    /// `owner` is asked for only if there is something to announce.
    pub fn announce(
        &self,
        decision: Decision,
        owner: impl FnOnce() -> Gd<Object>,
        signals: &mut Signals,
    ) {
        let Decision {
            struck,
            read_habit,
            has_new_rule,
            is_fresh,
            ..
        } = decision;
        if struck.is_none() && read_habit.is_none() && !has_new_rule && !is_fresh {
            return;
        }
        let owner = owner();
        if let Some((weapon, rule)) = struck {
            let rule = self.brain.rules().rule_id(Some(rule));
            signals.add(&owner, "struck", vslice![weapon.0, rule]);
        }
        if let Some(habit) = read_habit {
            signals.add(&owner, "habit_read", vslice![habit.0]);
        }
        if has_new_rule {
            signals.add(&owner, "strategy_changed", vslice![self.brain.rule_id()]);
        }
        if is_fresh {
            let action = ACTION.number(decision.action);
            signals.add(&owner, "decided", vslice![action, decision.weapon.0]);
        }
    }
}

fn member(brains: &AnyArray, row: usize) -> Result<(InstanceId, Arc<Shared<Mind>>), Error> {
    let brain = brains.at(row);
    if let Some(known) = brain
        .object_id_unchecked()
        .and_then(|id| Some((id, MINDS.get(id)?)))
    {
        return Ok(known);
    }
    let wrong = |_| {
        Error::invalid(
            &format!("brains[{row}]"),
            "an EnemyBrain",
            type_name(brain.get_type()),
        )
    };
    let brain = brain.try_to::<Gd<EnemyBrain>>().map_err(wrong)?;
    Ok((brain.instance_id(), of(&brain)))
}

/// Every row is checked before any brain decides, so a wrong one changes nothing.
pub fn decide_all(
    brains: &AnyArray,
    situations: &AnyDictionary,
    signals: &mut Signals,
    slips: &mut Vec<String>,
) -> Result<PackedInt32Array, Error> {
    let in_row = |row| move |error| Error::Impossible(format!("brains[{row}]: {error}"));
    // The game's own facts have their numbers from a rule file, so each file reads the columns anew.
    let mut readings: Vec<(Arc<Rules>, Columns)> = Vec::new();
    let mut rows = Vec::with_capacity(brains.len());
    for row in 0..brains.len() {
        let (id, shared) = member(brains, row)?;
        let seen = {
            let Mind {
                history,
                book,
                spell_check,
                ..
            } = &mut *shared.lock();
            let (history, book) = (history.lock(), book.lock());
            let rules = book.rules();
            if row == 0 {
                *slips = spell_check.slips(situations, rules.fact_names());
            }
            let known = readings.iter().position(|it| Arc::ptr_eq(&it.0, rules));
            if known.is_none() {
                readings.push((
                    rules.clone(),
                    Columns::read(situations, rules, brains.len())?,
                ));
            }
            let seen = readings[known.unwrap_or(readings.len() - 1)].1.row(row);
            Brain::check(&seen, &history, &book).map_err(in_row(row))?;
            seen
        };
        rows.push((id, shared, seen));
    }
    let actions = rows.iter().enumerate().map(|(row, (id, shared, seen))| {
        let mut mind = shared.lock();
        let decision = mind.decide(*id, seen).map_err(in_row(row))?;
        mind.announce(decision, || Gd::from_instance_id(*id), signals);
        Ok(ACTION.number(decision.action) as i32)
    });
    actions
        .collect::<Result<Vec<_>, _>>()
        .map(PackedInt32Array::from)
}

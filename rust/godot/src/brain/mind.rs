//! Holds a brain together with the state that it shares with other brains, so that they can be used
//! without borrowing (`bind`) any Godot object.

use std::sync::Arc;

use cripta_core::{AttackHistory, Brain, Decision, Error, RuleBook, Rules, Seat, Situation, Turns};
use cripta_support::signals::Signals;
use godot::prelude::*;

use super::context::SpellCheck;
use super::script_enums::ACTION;
use crate::shared::Shared;

pub struct Mind {
    pub brain: Brain,
    pub history: Arc<Shared<AttackHistory>>,
    pub book: Arc<Shared<RuleBook>>,
    pub turns: Option<Arc<Shared<Turns>>>,
    pub spell_check: SpellCheck,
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

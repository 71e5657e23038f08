//! Holds a brain together with the state that it shares with other brains, so that they can be used
//! without borrowing (`bind`) any Godot object.

use std::sync::Arc;

use cripta_core::{
    AttackHistory, Brain, Decision, Error, RuleBook, Rules, Seat, SettledBet, Situation, Turns,
};
use cripta_support::signals::Signals;
use godot::prelude::*;

use super::context::{Choice, SpellCheck};
use super::script_enums::{ACTION, BET_RESULT};
use crate::shared::Shared;

/// A rule's number, with the rules that it belongs to.
type RuleOf = (Arc<Rules>, usize);

pub struct Mind {
    pub brain: Brain,
    pub history: Arc<Shared<AttackHistory>>,
    pub book: Arc<Shared<RuleBook>>,
    pub turns: Option<Arc<Shared<Turns>>>,
    pub spell_check: SpellCheck,
    /// The rule of the blow that `struck` is announcing. The brain may have begun another already.
    pub striking: Arc<Shared<Option<RuleOf>>>,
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

    /// Reads something of the rule that scripts should see as the current one.
    pub fn read_rule<R>(&mut self, read: impl FnOnce(&Rules, Option<usize>) -> R) -> R {
        let striking = self.striking.lock().clone();
        if let Some((rules, rule)) = striking {
            return read(&rules, Some(rule));
        }
        let brain = self.current();
        read(brain.rules(), brain.rule())
    }

    pub fn answer_bet(&mut self, choice: &Variant) -> Result<bool, Error> {
        self.current();
        let mut history = self.history.lock();
        match Choice::read(choice, history.weapon_count())? {
            Choice::Name(name) => self.brain.answer_bet(&name, &mut history),
            Choice::Weapon(weapon) => self.brain.answer_bet_with(weapon, &mut history),
        }
    }

    pub fn with_seat<R>(
        &mut self,
        id: InstanceId,
        act: impl FnOnce(&mut Brain, Option<Seat>) -> R,
    ) -> R {
        let mut turns = self.turns.as_ref().map(|turns| turns.lock());
        act(
            &mut self.brain,
            turns.as_mut().map(|turns| turns.seat(member(id))),
        )
    }

    pub fn decide(&mut self, id: InstanceId, seen: &Situation) -> Result<Decision, Error> {
        let mut turns = self.turns.as_ref().map(|turns| turns.lock());
        let seat = turns.as_mut().map(|turns| turns.seat(member(id)));
        (self.brain).decide(seen, &mut self.history.lock(), &self.book.lock(), seat)
    }

    /// `owner` is asked for only if there is something to announce.
    pub fn announce(
        &mut self,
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
        let settled = self.brain.take_settled_bet();
        if struck.is_none()
            && read_habit.is_none()
            && settled.is_none()
            && !has_new_rule
            && !is_fresh
        {
            return;
        }
        let owner = owner();
        if let Some((weapon, rule)) = struck {
            let (rules, striking) = (self.rules(), self.striking.clone());
            signals.add(
                &owner,
                "struck",
                vslice![weapon.0, rules.rule_id(Some(rule))],
            );
            signals
                .around_last(move |is_on| *striking.lock() = is_on.then(|| (rules.clone(), rule)));
        }
        announce_settled(settled, &owner, signals);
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
        if decision.has_placed_bet
            && let Some(bet) = self.brain.bet()
        {
            signals.add(&owner, "bet_placed", vslice![bet.habit, bet.choice]);
        }
    }
}

fn member(id: InstanceId) -> u64 {
    id.to_i64().cast_unsigned()
}

pub fn announce_settled(bet: Option<SettledBet>, owner: &Gd<Object>, signals: &mut Signals) {
    if let Some(bet) = bet {
        let result = BET_RESULT.number(bet.result);
        signals.add(owner, "bet_settled", vslice![bet.habit, bet.choice, result]);
    }
}

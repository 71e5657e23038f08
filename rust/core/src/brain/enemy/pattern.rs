//! Patterns: which rule follows the one that has just ended, and when a loop must stop.

use super::{BetResult, Brain};
use crate::brain::rules::{RuleSet, contains_rule, members};
use crate::brain::{Action, Seat};

/// The pattern that a brain is in. A rule that leads nowhere is a pattern of one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pattern {
    /// The priority of the rule that started it.
    priority: i32,
    /// The rules that it has used since it began, or last looped.
    round: RuleSet,
}

impl Brain {
    /// The next rule of the pattern, if it can start.
    pub(super) fn next_in_pattern(&self, now: f64, seat: &Option<Seat>) -> Option<usize> {
        let rule = &self.rules.rules[self.rule?];
        let index = match self.bet_result {
            Some(BetResult::Right) => rule.if_right.or(rule.then),
            Some(BetResult::Wrong) => rule.if_wrong.or(rule.then),
            Some(BetResult::Unanswered) | None => rule.then,
        }?;
        let next = &self.rules.rules[index];
        let may_attack =
            || seat.as_ref().is_none_or(|it| it.is_free(now)) && !self.is_overused_follow_up(index);
        let can_start = next.levels[self.level_index]
            && next.bet.is_none()
            && (self
                .knowledge
                .failed_condition(next, &self.rules, self.level_index))
            .is_none()
            && (next.action != Action::Attack || may_attack())
            && !(contains_rule(self.pattern.round, index) && self.must_leave_loop(now, seat));
        can_start.then_some(index)
    }

    /// Notes that the current rule has begun, as the next of a pattern or as the first.
    pub(super) fn note_in_pattern(&mut self, is_next: bool) {
        let Some(index) = self.rule else { return };
        if !is_next {
            self.pattern.priority = self.rules.rules[index].priority;
        }
        if !is_next || contains_rule(self.pattern.round, index) {
            self.pattern.round = 0;
        }
        self.pattern.round |= 1 << index;
    }

    /// After each round, a loop gives way to another enemy's attack and to a more important rule.
    fn must_leave_loop(&self, now: f64, seat: &Option<Seat>) -> bool {
        let Pattern { priority, round } = self.pattern;
        if round & self.rules.attacks != 0 && seat.as_ref().is_some_and(|it| it.is_wanted(now)) {
            return true;
        }
        // In a loop of attacks it would never be rested, so no other attack would ever apply.
        let mut rested = self.knowledge.clone();
        rested.facts.rested = true;
        let applying = rested.applying(&self.rules, self.level_index);
        members(applying & !round).any(|index| {
            let rule = &self.rules.rules[index];
            rule.priority > priority || rule.priority == priority && rule.bet.is_some()
        })
    }
}

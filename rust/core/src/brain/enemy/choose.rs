//! Decides when an enemy's current rule ends, and starts the next one.

use super::reaction_delay::TIME_TOLERANCE;
use super::{Brain, Phase};
use crate::brain::rules::{RuleSet, SHORTEST_WARNING, members};
use crate::brain::{Action, AttackHistory, RuleBook, Seat};

/// Seconds from the end of a walk until it may walk the other way.
const TURNING_TIME: f64 = 0.3;
/// A quick follow-up that starts more seconds than this after the last blow is no longer part of a
/// combo, so it gets the usual warning.
const LONGEST_COMBO_PAUSE: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    /// Nothing may replace the rule yet.
    Locked,
    /// It goes on, unless another rule has come to apply.
    Replaceable,
    /// The rule has finished, so the next rule of its pattern may follow.
    Complete,
    /// There is no rule, or the rule was interrupted.
    Dropped,
}

impl Brain {
    /// Returns whether it began a rule.
    pub(super) fn reconsider(
        &mut self,
        history: &AttackHistory,
        book: &RuleBook,
        now: f64,
        seat: &mut Option<Seat>,
    ) -> bool {
        self.knowledge.facts.rested = now + TIME_TOLERANCE >= self.timers.rested_at;
        let progress = self.progress(now);
        if progress == Progress::Locked {
            return false;
        }
        let eligible = self.eligible_rules(now, seat);
        self.still_eligible &= eligible;
        if progress == Progress::Replaceable && eligible == self.still_eligible {
            return false;
        }
        let next_in_pattern = (progress == Progress::Complete)
            .then(|| self.next_in_pattern(now, seat))
            .flatten();
        let (rule_before, phase_before) = (self.rule, self.phase);
        self.selection
            .begin(&self.knowledge, eligible, next_in_pattern.and(self.rule));
        self.rule = next_in_pattern.or_else(|| {
            let important = self.selection.most_important(&self.rules);
            self.selection.entered = match important & self.rules.betting {
                0 => important,
                bets => self.freshest_bets(bets, history),
            };
            self.selection
                .winner(book, self.level_index, &mut self.random)
        });
        // If the best rules were held back, the outcome does not show which rules are best.
        if let (Some(winner), None, 0) = (self.rule, next_in_pattern, self.selection.held_back) {
            self.credit.note_selection(&self.selection.weights, winner);
        }
        self.still_eligible = eligible;
        if let (Some(seat), 1..) = (seat.as_mut(), eligible & self.rules.attacks) {
            // An enemy that was offered the turn goes to the end of the line, even if it does not
            // attack.
            self.timers.waiting_since = None;
            seat.leave_line();
        }
        let since = match phase_before {
            // If a rule ended and is chosen again, it keeps its start time. Otherwise the minimum
            // hold time would delay the enemy's next reaction.
            Phase::Acting { since, until }
                if self.rule == rule_before && now + TIME_TOLERANCE >= until =>
            {
                since
            }
            _ => now,
        };
        self.note_in_pattern(next_in_pattern.is_some());
        self.begin_rule(since, now, seat);
        self.rule.is_some()
    }

    fn progress(&self, now: f64) -> Progress {
        let (since, until) = match self.phase {
            _ if self.bet.is_some() => return Progress::Locked,
            Phase::WindingUp { .. } => return Progress::Locked,
            Phase::Recovering { until } | Phase::Stunned { until }
                if now + TIME_TOLERANCE < until =>
            {
                return Progress::Locked;
            }
            Phase::Undecided | Phase::Stunned { .. } => return Progress::Dropped,
            Phase::Recovering { .. } => return Progress::Complete,
            Phase::Acting { .. } if self.bet_result.is_some() => return Progress::Complete,
            Phase::Acting { since, until } => (since, until),
        };
        let (rules, knowledge) = (&self.rules, &self.knowledge);
        let rule = self.rule.map(|index| &rules.rules[index]);
        let is_unsafe = (knowledge
            .facts
            .forbids(self.action(), rules.weapon(self.weapon)))
        .is_some();
        let has_failed_condition = || {
            rule.is_some_and(|rule| {
                knowledge
                    .failed_condition(rule, rules, self.level_index)
                    .is_some()
            })
        };
        let is_pattern =
            self.selection.led_by.is_some() || rule.is_some_and(|it| it.then.is_some());
        match now - since < self.min_hold_time() {
            _ if is_unsafe => Progress::Complete,
            true => Progress::Locked,
            false if now + TIME_TOLERANCE >= until || has_failed_condition() => Progress::Complete,
            false if is_pattern => Progress::Locked,
            false => Progress::Replaceable,
        }
    }

    /// The rules that apply now, without the attacks if it is another enemy's turn.
    fn eligible_rules(&mut self, now: f64, seat: &mut Option<Seat>) -> RuleSet {
        let (walk, walked_at) = self.timers.last_walk;
        for index in members(self.knowledge.cooling) {
            if now + TIME_TOLERANCE >= self.timers.ready_at[index] {
                self.knowledge.cooling &= !(1 << index);
            }
        }
        self.knowledge.turns_back = walk.reverse().filter(|_| now - walked_at < TURNING_TIME);
        let applying = self.knowledge.applying(&self.rules, self.level_index);
        self.knowledge.overused = self.overused(applying, now);
        let applying = applying & !self.knowledge.overused;
        let Some(seat) = seat else {
            return applying;
        };
        if applying & self.rules.attacks == 0 {
            self.timers.waiting_since = None;
            seat.leave_line();
        } else if !seat.ask(
            *self.timers.waiting_since.get_or_insert(now),
            now,
            self.step,
        ) {
            return applying & !self.rules.attacks;
        }
        applying
    }

    fn begin_rule(&mut self, since: f64, now: f64, seat: &mut Option<Seat>) {
        self.take_weapon(now);
        self.bet_result = None;
        let level = &self.rules.levels[self.level_index];
        let Some(index) = self.rule else {
            let until = f64::INFINITY;
            self.phase = Phase::Acting { since, until };
            return;
        };
        let rule = &self.rules.rules[index];
        self.timers.ready_at[index] = now + rule.cooldown;
        self.knowledge.cooling |= RuleSet::from(TIME_TOLERANCE < rule.cooldown) << index;
        if rule.action != Action::Attack {
            let until = now + rule.duration;
            self.phase = Phase::Acting { since, until };
            return;
        }
        let mut telegraph = rule.telegraph.unwrap_or(level.telegraph);
        if now - self.timers.combo_at > LONGEST_COMBO_PAUSE {
            telegraph = telegraph.max(SHORTEST_WARNING);
        }
        let strikes_at = now + telegraph;
        self.phase = Phase::WindingUp { strikes_at };
        if let Some(seat) = seat {
            // A pattern keeps the turn until its next rule begins.
            let next = rule.next_rules().next();
            let recovery = next.map_or(0.0, |_| rule.recovery.unwrap_or(level.recovery));
            seat.take(now, strikes_at + recovery);
        }
        self.count_attack(index);
    }
}

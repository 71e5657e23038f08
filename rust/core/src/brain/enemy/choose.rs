//! When a rule ends, and which comes next.

use super::senses::INSTANT;
use super::{Brain, Phase};
use crate::brain::rules::{RuleSet, set_of};
use crate::brain::{Action, RuleBook, Seat};

/// Seconds from the end of a walk until it may walk the other way.
const TURNING_TIME: f64 = 0.3;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    /// Nothing may replace the rule yet.
    Bound,
    /// It goes on, unless another rule has come to apply.
    Open,
    /// It has run its course, so its `then` may follow.
    Complete,
    /// There is no rule, or it was broken off.
    Dropped,
}

impl Brain {
    /// Returns whether it began a rule.
    pub(super) fn reconsider(
        &mut self,
        book: &RuleBook,
        now: f64,
        seat: &mut Option<Seat>,
    ) -> bool {
        self.view.facts.rested = now + INSTANT >= self.timers.rested_at;
        let progress = self.progress(now);
        if progress == Progress::Bound {
            return false;
        }
        let open = self.open_rules(now, seat);
        self.passed_over &= open;
        if progress == Progress::Open && open == self.passed_over {
            return false;
        }
        let follower = (progress == Progress::Complete)
            .then(|| self.follower(now, seat))
            .flatten();
        let (rule_before, phase_before) = (self.rule, self.phase);
        self.draw.begin(&self.view, open, follower.and(self.rule));
        self.rule = follower.or_else(|| self.draw.winner(book, self.tier, &mut self.random));
        // A draw without its best rules says nothing of which rules are best.
        if let (Some(winner), None, 0) = (self.rule, follower, self.draw.held_back) {
            self.credit.note_draw(&self.draw.weights, winner);
        }
        self.passed_over = open;
        if let (Some(seat), 1..) = (seat.as_mut(), open & self.rules.attacks) {
            // Whoever was offered the turn goes to the back, whether it is used or not.
            self.timers.waiting_since = None;
            seat.withdraw();
        }
        let since = match phase_before {
            // A rule that ran out and was drawn again is no change of mind, so it delays no reaction.
            Phase::Acting { since, until }
                if self.rule == rule_before && now + INSTANT >= until =>
            {
                since
            }
            _ => now,
        };
        self.begin_rule(since, now, seat);
        self.rule.is_some()
    }

    fn progress(&self, now: f64) -> Progress {
        let (since, until) = match self.phase {
            Phase::WindingUp { .. } => return Progress::Bound,
            Phase::Recovering { until } | Phase::Stunned { until } if now + INSTANT < until => {
                return Progress::Bound;
            }
            Phase::Undecided | Phase::Stunned { .. } => return Progress::Dropped,
            Phase::Recovering { .. } => return Progress::Complete,
            Phase::Acting { since, until } => (since, until),
        };
        let (rules, view) = (&self.rules, &self.view);
        let rule = self.rule.map(|index| &rules.rules[index]);
        let is_unsafe = (view.facts.forbids(self.action(), rules.weapon(self.weapon))).is_some();
        let has_lapsed = || rule.is_some_and(|rule| view.lapse(rule, rules, self.tier).is_some());
        let is_pattern = self.draw.led_by.is_some() || rule.is_some_and(|it| it.then.is_some());
        match now - since < self.hold() {
            _ if is_unsafe => Progress::Complete,
            true => Progress::Bound,
            false if now + INSTANT >= until || has_lapsed() => Progress::Complete,
            false if is_pattern => Progress::Bound,
            false => Progress::Open,
        }
    }

    /// The rules that apply, less the attacks while it is another's turn.
    fn open_rules(&mut self, now: f64, seat: &mut Option<Seat>) -> RuleSet {
        let (walk, walked_at) = self.timers.last_walk;
        self.view.cooling = set_of(self.timers.ready_at.iter().map(|&at| now + INSTANT < at));
        self.view.turns_back = walk.reverse().filter(|_| now - walked_at < TURNING_TIME);
        let applying = self.view.applying(&self.rules, self.tier);
        let Some(seat) = seat else {
            return applying;
        };
        if applying & self.rules.attacks == 0 {
            self.timers.waiting_since = None;
            seat.withdraw();
        } else if !seat.ask(
            *self.timers.waiting_since.get_or_insert(now),
            now,
            self.step,
        ) {
            return applying & !self.rules.attacks;
        }
        applying
    }

    /// The next rule of a pattern, if it can start.
    fn follower(&self, now: f64, seat: &Option<Seat>) -> Option<usize> {
        let index = self.rules.rules[self.rule?].then?;
        let next = &self.rules.rules[index];
        let can_start = next.levels[self.tier]
            && self.view.lapse(next, &self.rules, self.tier).is_none()
            && (next.action != Action::Attack || seat.as_ref().is_none_or(|it| it.is_free(now)));
        can_start.then_some(index)
    }

    fn begin_rule(&mut self, since: f64, now: f64, seat: &mut Option<Seat>) {
        self.take_weapon(now);
        let level = &self.rules.levels[self.tier];
        let Some(index) = self.rule else {
            let until = f64::INFINITY;
            self.phase = Phase::Acting { since, until };
            return;
        };
        let rule = &self.rules.rules[index];
        self.timers.ready_at[index] = now + rule.cooldown;
        if rule.action != Action::Attack {
            let until = now + rule.duration;
            self.phase = Phase::Acting { since, until };
            return;
        }
        let strikes_at = now + rule.telegraph.unwrap_or(level.telegraph);
        self.phase = Phase::WindingUp { strikes_at };
        if let Some(seat) = seat {
            // A pattern keeps the turn until its next rule begins.
            let recovery = rule
                .then
                .map_or(0.0, |_| rule.recovery.unwrap_or(level.recovery));
            seat.take(now, strikes_at + recovery);
        }
    }
}

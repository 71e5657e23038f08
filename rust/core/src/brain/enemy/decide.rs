//! One call of `decide`: look, see an attack through, take a weapon, and choose.

use super::arming::{Hand, best_weapon, habit_in};
use super::senses::{INSTANT, Senses};
use super::{Brain, Phase, Timers};
use crate::Error;
use crate::brain::rules::Facts;
use crate::brain::{Action, AttackHistory, Moment, RuleBook, Seat, Situation, Weapon};
use crate::error::finite;

/// Seconds between calls that give no time.
const UNTIMED_STEP: f64 = 1.0;
/// Seconds out of reach before it is `stranded`, which is longer than a player's jump.
const STRANDING_TIME: f64 = 1.0;

/// What [`Brain::decide`] chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decision {
    /// What to do.
    pub action: Action,
    /// What to hold.
    pub weapon: Weapon,
    /// It began a rule, or changed its action or weapon, in this call.
    pub is_fresh: bool,
    /// It follows another rule than before.
    pub has_new_rule: bool,
    /// A wind-up has ended: the weapon and the rule of the blow to deal now.
    pub struck: Option<(Weapon, usize)>,
    /// It has just come to hold the counter to this habit.
    pub read_habit: Option<Weapon>,
}

impl Brain {
    /// Decides, or repeats the last decision while it stands. With a `seat`, it waits its turn.
    pub fn decide(
        &mut self,
        seen: &Situation,
        history: &AttackHistory,
        book: &RuleBook,
        mut seat: Option<Seat>,
    ) -> Result<Decision, Error> {
        Self::check(seen, history, book)?;
        self.follow(book);
        let before = (self.action(), self.weapon);
        let (rule_before, countered_before) = (self.rule, self.countered());
        let is_first = self.now.is_none();
        let now = self.advance_clock(seen.time);
        self.look(seen, history, now);
        let struck = self.finish_wind_up(now, &mut seat);
        self.arm(now);
        let has_begun = self.reconsider(book, now, &mut seat);
        let action = self.action();
        if action.reverse().is_some() {
            self.timers.last_walk = (action, now);
        }
        Ok(Decision {
            action,
            weapon: self.weapon,
            is_fresh: is_first || has_begun || (action, self.weapon) != before,
            has_new_rule: self.rule != rule_before,
            struck,
            read_habit: self.countered().filter(|&it| Some(it) != countered_before),
        })
    }

    /// Whether [`Self::decide`] would accept these.
    pub fn check(seen: &Situation, history: &AttackHistory, book: &RuleBook) -> Result<(), Error> {
        seen.validate()?;
        let rules = book.rules();
        for &(index, value) in &seen.facts {
            let missing = || Error::invalid("a fact's number", "one from Rules::fact", index);
            finite(&rules.facts.get(index).ok_or_else(missing)?.name, value)?;
        }
        match (history.weapon_count(), rules.weapons.len()) {
            (known, listed) if known == listed => Ok(()),
            (known, listed) => Err(Error::Impossible(format!(
                "the rules have {listed} weapons and the history {known}; \
                 set the history's weapon_count to {listed}"
            ))),
        }
    }

    fn advance_clock(&mut self, time: Option<f64>) -> f64 {
        let now = time.unwrap_or_else(|| self.now.map_or(0.0, |last| last + UNTIMED_STEP));
        self.step = self
            .now
            .map_or(UNTIMED_STEP * f64::from(time.is_none()), |last| now - last);
        match (self.now.replace(now), &mut self.phase) {
            (Some(last), _) if now < last => {
                self.timers = Timers::new(self.rules.rules.len());
                (self.phase, self.senses) = (Phase::Undecided, Senses::default());
            }
            // It was interrupted before it knew the time.
            (None, Phase::Stunned { until }) => *until += now,
            _ => {}
        }
        now
    }

    fn look(&mut self, seen: &Situation, history: &AttackHistory, now: f64) {
        let level = &self.rules.levels[self.tier];
        let glimpse = self.senses.observe(seen, now, level.reaction);
        if level.predicts {
            let moment = Moment {
                distance: Some(glimpse.distance),
                time: seen.time,
                target_weapon: None,
                target_health: Some(seen.health),
                player_health: Some(glimpse.player_health),
            };
            let seen_until = seen
                .time
                .map_or(f64::INFINITY, |_| now - level.reaction + INSTANT);
            self.prediction = history.predict_as_of(&moment, seen_until);
        }
        let held = self.rules.weapon(self.weapon);
        let is_cut_off = glimpse.distance > held.far && !seen.can_advance;
        let is_stranded = is_cut_off || glimpse.height.abs() > held.height;
        self.timers.stranded_since = is_stranded.then(|| self.timers.stranded_since.unwrap_or(now));
        let stranded_since = self.timers.stranded_since;
        let mut own = std::mem::take(&mut self.view.facts.own);
        own.clear();
        own.extend(self.rules.facts.iter().map(|fact| fact.default));
        for &(index, value) in &seen.facts {
            own[index] = value;
        }
        self.view.facts = Facts {
            distance: glimpse.distance,
            height: glimpse.height,
            health: seen.health,
            player_health: glimpse.player_health,
            fight_time: now - *self.timers.began_at.get_or_insert(now),
            confidence: self.prediction.chances()[self.prediction.likeliest().index()],
            player_attacking: glimpse.player_attacking,
            line_of_sight: seen.line_of_sight,
            can_advance: seen.can_advance,
            can_retreat: seen.can_retreat,
            rested: false,
            stranded: now - stranded_since.unwrap_or(now) >= STRANDING_TIME - INSTANT,
            habit: habit_in(&self.prediction),
            held: self.weapon,
            doing: self.action(),
            own,
        };
    }

    /// Only a wall, or `interrupt`, stops an attack.
    fn finish_wind_up(&mut self, now: f64, seat: &mut Option<Seat>) -> Option<(Weapon, usize)> {
        let (Phase::WindingUp { strikes_at }, Some(index)) = (self.phase, self.rule) else {
            return None;
        };
        if !self.view.facts.line_of_sight {
            (self.phase, self.timers.rested_at) = (Phase::Undecided, strikes_at);
            seat.iter_mut().for_each(Seat::give_up);
            return None;
        }
        if now + INSTANT < strikes_at {
            return None;
        }
        let recovery = self.rules.rules[index].recovery;
        self.phase = Phase::Recovering {
            until: strikes_at + recovery.unwrap_or(self.traits().recovery),
        };
        self.timers.rested_at = strikes_at + self.traits().cooldown;
        Some((self.weapon, index))
    }

    fn arm(&mut self, now: f64) {
        let is_bound = match self.phase {
            Phase::WindingUp { .. } => true,
            Phase::Stunned { until } => now + INSTANT < until,
            _ => now - self.timers.armed_at < self.hold(),
        };
        let (rules, held) = (&*self.rules, self.weapon);
        let level = &rules.levels[self.tier];
        let distance = self.view.facts.distance;
        let best = match is_bound {
            true => held,
            false => best_weapon(rules, level, held, &self.prediction, distance, self.taste),
        };
        self.view.hand = Hand { held, best };
        self.view.keeps_weapon = is_bound;
        if !is_bound {
            self.take_weapon(now);
        }
    }

    pub(super) fn take_weapon(&mut self, now: f64) {
        let (hand, rule) = (
            self.view.hand,
            self.rule.map(|index| &self.rules.rules[index]),
        );
        let weapon = rule.map_or(hand.best, |it| {
            hand.weapon_for(it.grip, &self.rules, self.traits())
        });
        if weapon != self.weapon {
            (self.weapon, self.timers.armed_at) = (weapon, now);
            self.taste = self.random.unit();
        }
    }
}

//! The steps of one decision: update the facts, finish an attack whose wind-up is over, choose a
//! weapon, and choose a rule.

use super::expect::{confidence_in, expect, habit_in};
use super::reaction_delay::{ReactionDelay, TIME_TOLERANCE};
use super::weapons::{WeaponOptions, best_weapon};
use super::{BetResult, Brain, Phase, Timers};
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
    /// The player's usual weapon, if the enemy has just switched to a weapon that beats it.
    pub read_habit: Option<Weapon>,
    /// It placed the bet that [`Brain::bet`] gives.
    pub has_placed_bet: bool,
}

impl Brain {
    /// Decides, or repeats the last decision while it stands. With a `seat`, it waits its turn.
    pub fn decide(
        &mut self,
        seen: &Situation,
        history: &mut AttackHistory,
        book: &RuleBook,
        mut seat: Option<Seat>,
    ) -> Result<Decision, Error> {
        self.check(seen, book)?;
        history.adopt(book.rules())?;
        self.follow(book);
        let before = (self.action(), self.weapon);
        let (rule_before, countered_before) = (self.rule, self.countered());
        let is_first = self.now.is_none();
        let now = self.advance_clock(seen.time);
        let seen_until = (seen.time).map_or(f64::INFINITY, |_| {
            now - self.level_settings().reaction + TIME_TOLERANCE
        });
        self.update_facts(seen, history, seen_until, now);
        if seen.line_of_sight {
            history.ration.count_fighting(now, self.step);
        }
        if self.rules.betting != 0 {
            self.keep_bet(history, now);
            self.weigh_bets(history, seen_until, now);
        }
        let struck = self.finish_wind_up(now, &mut seat);
        self.choose_weapon(now);
        let has_begun = self.reconsider(history, book, now, &mut seat);
        let has_placed_bet = has_begun && self.place_bet(history, now);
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
            has_placed_bet,
        })
    }

    /// Whether [`Self::decide`] would accept these. It also needs [`AttackHistory::adopt`] to succeed.
    pub fn check(&self, seen: &Situation, book: &RuleBook) -> Result<(), Error> {
        seen.validate()?;
        let rules = book.rules();
        for &(index, value) in &seen.facts {
            let missing = || Error::invalid("a fact's number", "one from Rules::fact", index);
            finite(&rules.facts.get(index).ok_or_else(missing)?.name, value)?;
        }
        self.check_level(book)
    }

    fn advance_clock(&mut self, time: Option<f64>) -> f64 {
        let now = time.unwrap_or_else(|| self.now.map_or(0.0, |last| last + UNTIMED_STEP));
        self.step = self
            .now
            .map_or(UNTIMED_STEP * f64::from(time.is_none()), |last| now - last);
        match (self.now.replace(now), &mut self.phase) {
            (Some(last), _) if now < last => {
                self.settle(BetResult::Unanswered);
                self.timers = Timers::new(self.rules.rules.len());
                (self.phase, self.reaction_delay) = (Phase::Undecided, ReactionDelay::default());
            }
            // It was interrupted before it knew the time.
            (None, Phase::Stunned { until }) => *until += now,
            _ => {}
        }
        now
    }

    fn update_facts(
        &mut self,
        seen: &Situation,
        history: &AttackHistory,
        seen_until: f64,
        now: f64,
    ) {
        let level = &self.rules.levels[self.level_index];
        let observed = self.reaction_delay.observe(seen, now, level.reaction);
        let moment = Moment {
            distance: Some(observed.distance),
            time: seen.time,
            target_weapon: None,
            target_health: Some(seen.health),
            player_health: Some(observed.player_health),
        };
        if level.predicts {
            let prediction = history.weapons.predict_as_of(&moment, seen_until);
            // The history may have weapons that these rules lack.
            self.prediction = prediction.of_first(self.rules.weapons.len());
        }
        let mut habits = std::mem::take(&mut self.knowledge.facts.habits);
        if !self.rules.vocabulary.habits.is_empty() {
            habits.clear();
            let noticed = level.predicts.then_some((&moment, seen_until));
            let declared = self.rules.vocabulary.habits.iter();
            habits.extend(declared.map(|habit| expect(habit, history, noticed)));
        }
        let held = self.rules.weapon(self.weapon);
        let is_cut_off = observed.distance > held.far && !seen.can_advance;
        let is_stranded = is_cut_off || observed.height.abs() > held.height;
        self.timers.stranded_since = is_stranded.then(|| self.timers.stranded_since.unwrap_or(now));
        let stranded_since = self.timers.stranded_since;
        let mut custom = std::mem::take(&mut self.knowledge.facts.custom);
        custom.clear();
        custom.extend(self.rules.facts.iter().map(|fact| fact.default));
        for &(index, value) in &seen.facts {
            custom[index] = value;
        }
        self.knowledge.facts = Facts {
            distance: observed.distance,
            height: observed.height,
            health: seen.health,
            player_health: observed.player_health,
            fight_time: now - *self.timers.began_at.get_or_insert(now),
            confidence: confidence_in(&self.prediction),
            player_attacking: observed.player_attacking,
            line_of_sight: seen.line_of_sight,
            can_advance: seen.can_advance,
            can_retreat: seen.can_retreat,
            rested: false,
            stranded: now - stranded_since.unwrap_or(now) >= STRANDING_TIME - TIME_TOLERANCE,
            habit: habit_in(&self.prediction),
            held: self.weapon,
            doing: self.action(),
            custom,
            habits,
        };
    }

    /// Only a wall, or `interrupt`, stops an attack.
    fn finish_wind_up(&mut self, now: f64, seat: &mut Option<Seat>) -> Option<(Weapon, usize)> {
        let (Phase::WindingUp { strikes_at }, Some(index)) = (self.phase, self.rule) else {
            return None;
        };
        if !self.knowledge.facts.line_of_sight {
            (self.phase, self.timers.rested_at) = (Phase::Undecided, strikes_at);
            seat.iter_mut().for_each(Seat::give_up);
            return None;
        }
        if now + TIME_TOLERANCE < strikes_at {
            return None;
        }
        let recovery = self.rules.rules[index].recovery;
        self.phase = Phase::Recovering {
            until: strikes_at + recovery.unwrap_or(self.level_settings().recovery),
        };
        self.timers.rested_at = strikes_at + self.level_settings().cooldown;
        self.timers.combo_at = self.timers.combo_at.max(strikes_at);
        Some((self.weapon, index))
    }

    fn choose_weapon(&mut self, now: f64) {
        let is_locked = match self.phase {
            _ if self.bet.is_some() => true,
            Phase::WindingUp { .. } => true,
            Phase::Stunned { until } => now + TIME_TOLERANCE < until,
            _ => now - self.timers.weapon_changed_at < self.min_hold_time(),
        };
        let (rules, held) = (&*self.rules, self.weapon);
        let level = &rules.levels[self.level_index];
        let distance = self.knowledge.facts.distance;
        let best = match is_locked {
            true => held,
            false => best_weapon(
                rules,
                level,
                held,
                &self.prediction,
                distance,
                self.tie_breaker,
            ),
        };
        self.knowledge.weapon_options = WeaponOptions { held, best };
        self.knowledge.keeps_weapon = is_locked;
        if !is_locked {
            self.take_weapon(now);
        }
    }

    pub(super) fn take_weapon(&mut self, now: f64) {
        let (weapon_options, rule) = (
            self.knowledge.weapon_options,
            self.rule.map(|index| &self.rules.rules[index]),
        );
        let weapon = rule.map_or(weapon_options.best, |it| {
            weapon_options.weapon_for(it.weapon_choice, &self.rules, self.level_settings())
        });
        if weapon != self.weapon {
            (self.weapon, self.timers.weapon_changed_at) = (weapon, now);
            self.tie_breaker = self.random.unit();
        }
    }
}

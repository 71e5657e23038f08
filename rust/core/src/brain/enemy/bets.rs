//! Bets: a brain commits to a rule that beats the choice which it expects from the player, and the
//! game says what the player really did.

use super::reaction_delay::TIME_TOLERANCE;
use super::{Brain, Phase};
use crate::Error;
use crate::brain::ration::Rationed;
use crate::brain::rules::{BetOn, RuleSet, SHORTEST_WARNING, members};
use crate::brain::{AttackHistory, Weapon};

/// How a bet ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BetResult {
    /// The player made the choice that the brain expected.
    Right,
    /// The player made another choice.
    Wrong,
    /// The player made no choice in time, or the enemy was interrupted.
    Unanswered,
}

/// A bet that is not settled yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Bet {
    /// What it is about.
    pub habit: String,
    /// What the brain expects.
    pub choice: String,
    /// How likely that was when the bet was placed.
    pub confidence: f64,
    /// Seconds from the last decision until the warning ends and an answer counts; then 0.
    pub opens_in: f64,
    /// Seconds from the last decision until it ends unanswered.
    pub closes_in: f64,
}

/// A bet that has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct SettledBet {
    /// What it was about.
    pub habit: String,
    /// What the brain expected.
    pub choice: String,
    /// How it ended.
    pub result: BetResult,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PlacedBet {
    on: BetOn,
    confidence: f64,
    opens_at: f64,
    closes_at: f64,
    /// Its number in the ration.
    number: u64,
}

/// Why a rule's bet cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NoBet {
    DoesNotPredict,
    OutOfSight,
    Unsure,
    Unproven,
    WasWrong,
    Rationed(Rationed),
}

impl Brain {
    /// The bet that it has placed, until that is settled.
    pub fn bet(&self) -> Option<Bet> {
        let (bet, now) = (self.bet?, self.now?);
        let (habit, choices) = self.rules.habit_of(bet.on);
        Some(Bet {
            habit: habit.into(),
            choice: choices[bet.on.choice].clone(),
            confidence: bet.confidence,
            opens_in: Some(bet.opens_at - now)
                .filter(|&seconds| seconds > TIME_TOLERANCE)
                .unwrap_or_default(),
            closes_in: bet.closes_at - now,
        })
    }

    /// Says what the player did. Returns whether that settled a bet, which it does not do during the
    /// warning. The choice is not recorded in the history.
    pub fn answer_bet(&mut self, choice: &str, history: &mut AttackHistory) -> Result<bool, Error> {
        let Some(bet) = self.bet else {
            return Ok(false);
        };
        let (habit, choices) = self.rules.habit_of(bet.on);
        // Another rule file may have given the history more choices than this one has.
        let is_right_in_history = || match history.habit(habit) {
            Some(tracked) => tracked.habit.position(choice).map(|_| false),
            None => (history.weapon_named(choice).ok()).map(|it| it.index() == bet.on.choice),
        };
        let position = choices.iter().position(|it| it == choice);
        let is_right = position.map(|it| it == bet.on.choice);
        let is_right = is_right.or_else(is_right_in_history).ok_or_else(|| {
            let expected = format!("a choice of \"{habit}\" ({})", choices.join(", "));
            Error::invalid("choice", expected, format!("\"{choice}\""))
        })?;
        Ok(self.answer(bet, is_right, history))
    }

    /// [`Self::answer_bet`], for a weapon that is known by its number.
    pub fn answer_bet_with(
        &mut self,
        weapon: Weapon,
        history: &mut AttackHistory,
    ) -> Result<bool, Error> {
        let Some(bet) = self.bet else {
            return Ok(false);
        };
        if bet.on.habit.is_some() {
            let expected = format!("a choice of \"{}\"", self.rules.habit_of(bet.on).0);
            return Err(Error::invalid("choice", expected, "a weapon's number"));
        }
        Ok(self.answer(bet, weapon.index() == bet.on.choice, history))
    }

    /// The bet that has ended since the last call, if one has.
    pub fn take_settled_bet(&mut self) -> Option<SettledBet> {
        self.settled_bet.take().map(|settled| *settled)
    }

    fn answer(&mut self, bet: PlacedBet, is_right: bool, history: &mut AttackHistory) -> bool {
        let now = self.now.unwrap_or_default();
        if now + TIME_TOLERANCE < bet.opens_at || !history.ration.is_held(bet.number) {
            return false;
        }
        if is_right {
            self.timers.combo_at = now;
            self.settle(BetResult::Right);
            return true;
        }
        let (habit, choices) = self.rules.habit_of(bet.on);
        match bet.on.habit {
            Some(_) => history.note_wrong_bet(habit, &choices[bet.on.choice]),
            None => history.weapons.trust.note_wrong_bet(bet.on.choice),
        }
        self.settle(BetResult::Wrong);
        true
    }

    /// Does nothing if there is no bet.
    pub(super) fn settle(&mut self, result: BetResult) {
        if let Some(Bet { habit, choice, .. }) = self.bet() {
            self.bet_to_release = self.bet.take().map(|bet| bet.number);
            self.bet_result = Some(result);
            self.settled_bet = Some(Box::new(SettledBet {
                habit,
                choice,
                result,
            }));
        }
    }

    /// Ends a bet whose time is over, or that the ration has given up.
    pub(super) fn keep_bet(&mut self, history: &mut AttackHistory, now: f64) {
        if let Some(bet) = self.bet
            && (now + TIME_TOLERANCE >= bet.closes_at || !history.ration.hold(bet.number, now))
        {
            self.settle(BetResult::Unanswered);
        }
        if let Some(number) = self.bet_to_release.take() {
            history.ration.release(number);
        }
    }

    /// Finds out which of its bets it could place now, and why not the others.
    pub(super) fn weigh_bets(&mut self, history: &mut AttackHistory, seen_until: f64, now: f64) {
        let mut refusals = std::mem::take(&mut self.knowledge.refused_bets);
        refusals.clear();
        let mut confident: RuleSet = 0;
        for (index, bet) in self.bets_in(self.rules.betting) {
            match self.doubt_about(bet, history, seen_until, now) {
                Some(cause) => refusals.push((index, cause)),
                None => {
                    confident |= 1 << index;
                    history.ration.offer(self.rules.habit_of(bet).0);
                }
            }
        }
        for (index, bet) in self.bets_in(confident) {
            let refusal = history.ration.refusal(self.rules.habit_of(bet).0, now);
            refusals.extend(refusal.map(|cause| (index, NoBet::Rationed(cause))));
        }
        self.knowledge.refused_bets = refusals;
        self.next_bet_in = history.ration.remaining();
    }

    /// The bets in `rules` that differ most from the last one that any brain placed.
    pub(super) fn freshest_bets(&self, rules: RuleSet, history: &AttackHistory) -> RuleSet {
        let novelties = || {
            self.bets_in(rules).map(|(index, bet)| {
                let (rule, habit) = (&self.rules.rules[index].id, self.rules.habit_of(bet).0);
                (index, history.ration.novelty(rule, habit))
            })
        };
        let most = novelties().map(|it| it.1).max();
        let freshest = novelties().filter(|it| Some(it.1) == most);
        freshest.fold(0, |set, (index, _)| set | 1 << index)
    }

    /// Places the bet of the rule that has just begun, if it has one. Returns whether it did.
    pub(super) fn place_bet(&mut self, history: &mut AttackHistory, now: f64) -> bool {
        let rule = self.rule.map(|index| &self.rules.rules[index]);
        let Some((rule, on)) = rule.and_then(|rule| Some((rule, rule.bet?))) else {
            return false;
        };
        let warned_at = now + rule.telegraph.unwrap_or(self.level_settings().telegraph);
        let opens_at = match self.phase {
            // The player must be able to answer before the blow lands.
            Phase::WindingUp { .. } => now + SHORTEST_WARNING,
            _ => warned_at,
        };
        let names = [rule.id.as_str(), self.rules.habit_of(on).0];
        let (interval, chance) = (self.rules.bets.interval, self.random.unit());
        self.bet = Some(PlacedBet {
            on,
            confidence: self.expectation(on).confidence,
            opens_at,
            closes_at: warned_at + rule.duration,
            number: history.ration.place(names, now, interval, chance),
        });
        self.next_bet_in = history.ration.remaining();
        true
    }

    /// The bets in `rules` that its level has.
    fn bets_in(&self, rules: RuleSet) -> impl Iterator<Item = (usize, BetOn)> {
        members(rules & self.rules.betting).filter_map(|index| {
            let rule = &self.rules.rules[index];
            let bet = rule.bet.filter(|_| rule.weight_at(self.level_index) > 0.0);
            Some((index, bet?))
        })
    }

    fn doubt_about(
        &self,
        bet: BetOn,
        history: &AttackHistory,
        seen_until: f64,
        now: f64,
    ) -> Option<NoBet> {
        if !self.level_settings().predicts {
            return Some(NoBet::DoesNotPredict);
        }
        if !self.knowledge.facts.line_of_sight {
            return Some(NoBet::OutOfSight);
        }
        let guess = self.expectation(bet);
        if guess.expected != Some(bet.choice) || guess.confidence < self.rules.bets.confidence {
            return Some(NoBet::Unsure);
        }
        let (habit, choices) = self.rules.habit_of(bet);
        let tracked = history.habit(habit).and_then(|tracked| {
            Some((
                &tracked.track,
                tracked.habit.position(&choices[bet.choice])?,
            ))
        });
        let (track, choice) = tracked.unwrap_or((&history.weapons, bet.choice));
        if track.trust.is_doubted(choice) {
            return Some(NoBet::WasWrong);
        }
        let confidence = self.rules.bets.confidence;
        (!track.trust.allows(choice, confidence, seen_until, now)).then_some(NoBet::Unproven)
    }
}

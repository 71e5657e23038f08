//! Describes a brain's last decision in words, for debugging. The text is only built when it is
//! asked for.

use super::bets::NoBet;
use super::knowledge::Blocker;
use super::{Bet, Brain, Phase};
use crate::brain::ration::Rationed;
use crate::brain::rules::contains_rule;
use crate::brain::{Action, Prediction, Weapon};

/// What a brain expects of one of the habits that its rules declare.
#[derive(Clone, Debug, PartialEq)]
pub struct HabitGuess {
    /// The habit's name.
    pub habit: String,
    /// The choice that is clearly the most likely, if one is.
    pub choice: Option<String>,
    /// The chance of the most likely choice.
    pub confidence: f64,
}

/// Why a brain does what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// The predicted chance that the player uses each weapon next. The chances are equal if this
    /// enemy level does not predict.
    pub prediction: Prediction,
    /// The weapon that it expects.
    pub habit: Option<Weapon>,
    /// What it expects of the player's other habits.
    pub habits: Vec<HabitGuess>,
    /// The bet that is not settled yet.
    pub bet: Option<Bet>,
    /// About how many seconds of fighting remain until the ration allows a bet.
    pub next_bet_in: f64,
    /// The rules that were candidates in the last choice, with their weights.
    pub considered: Vec<(String, f64)>,
    /// The level's other rules, each with what kept it out.
    pub rejected: Vec<(String, String)>,
    /// The rule that it follows, or "hold".
    pub rule: String,
    /// Why that rule.
    pub reason: String,
    /// Why the weapon in hand.
    pub weapon_reason: String,
    /// What it does.
    pub action: Action,
    /// The name of the rule's action, which may be one of the game's own.
    pub action_name: String,
    /// What it holds.
    pub weapon: Weapon,
}

impl Brain {
    /// The prediction, the rules considered, and why one won.
    pub fn explain(&self) -> Explanation {
        let (mut considered, mut rejected) = (Vec::new(), Vec::new());
        for (index, &weight) in self.selection.weights.iter().enumerate() {
            let rule = &self.rules.rules[index];
            if weight > 0.0 {
                considered.push((rule.id.clone(), weight));
            } else if rule.weight_at(self.level_index) > 0.0 {
                rejected.push((rule.id.clone(), self.why_not(index)));
            }
        }
        let habits = self.rules.vocabulary.habits.iter();
        let habits = habits
            .zip(&self.knowledge.facts.habits)
            .map(|(habit, fact)| HabitGuess {
                habit: habit.name.clone(),
                choice: fact.expected.map(|index| habit.choices[index].clone()),
                confidence: fact.confidence,
            });
        Explanation {
            habits: habits.collect(),
            bet: self.bet(),
            next_bet_in: self.next_bet_in,
            prediction: self.prediction,
            habit: self.knowledge.facts.habit,
            reason: self.why_this_rule(considered.len()),
            considered,
            rejected,
            rule: self.rule_id().into(),
            weapon_reason: self.why_this_weapon(),
            action: self.action(),
            action_name: self.rules.action_name(self.rule).into(),
            weapon: self.weapon,
        }
    }

    fn why_not(&self, index: usize) -> String {
        match self
            .selection
            .knowledge
            .blocker(index, &self.rules, self.level_index)
        {
            Some(Blocker::Unmet(condition)) => format!("needs {}", condition.text),
            Some(Blocker::Needs(fact)) => format!("needs {fact}"),
            Some(Blocker::CoolingDown) => "cooling down".into(),
            Some(Blocker::TurnsBack) => "too soon to turn back".into(),
            Some(Blocker::KeepsWeapon) => "too soon to change weapon".into(),
            Some(Blocker::NoBet(cause)) => why_no_bet(cause).into(),
            None if contains_rule(self.selection.knowledge.overused, index) => {
                "it has had its share of the attacks".into()
            }
            None if contains_rule(self.selection.held_back, index) => {
                "held back for a close fight".into()
            }
            None if contains_rule(self.selection.most_important(&self.rules), index) => {
                match self.rules.rules[index].bet {
                    Some(_) => "too like the last bet".into(),
                    None => "a bet comes first".into(),
                }
            }
            None if contains_rule(self.selection.eligible, index) => "lower priority".into(),
            None => "another's turn".into(),
        }
    }

    fn why_this_rule(&self, candidates: usize) -> String {
        if let Some(bet) = self.bet() {
            let (habit, choice, percent) = (bet.habit, bet.choice, 100.0 * bet.confidence);
            return format!("it bets on {habit} == {choice}, which was {percent:.0}% likely");
        }
        let weights = &self.selection.weights;
        match (self.phase, self.rule, self.selection.led_by) {
            (Phase::Stunned { .. }, ..) => "it was interrupted".into(),
            (Phase::Recovering { .. }, ..) => "it is recovering from its blow".into(),
            _ if self.now.is_none() => "it has not decided yet".into(),
            (_, None, _) if self.selection.held_back != 0 => {
                "all that applied was held back".into()
            }
            (_, None, _) => "no rule applied".into(),
            (_, _, Some(leader)) => format!("it follows {}", self.rules.rule_id(Some(leader))),
            _ if candidates == 1 => "it was the only rule in the draw".into(),
            (_, Some(index), _) => {
                let percent = 100.0 * weights[index] / weights.iter().sum::<f64>();
                format!("it was drawn from {candidates} rules, with a chance of {percent:.0}%")
            }
        }
    }

    fn why_this_weapon(&self) -> String {
        if self.rules.levels[self.level_index].weapons.len() == 1 {
            "it has no other".into()
        } else if let Some(habit) = self.countered() {
            let percent = 100.0 * self.prediction.chances()[habit.index()];
            let id = &self.rules.weapon(habit).id;
            format!("it beats {id}, which is {percent:.0}% likely")
        } else if self.weapon != self.knowledge.weapon_options.best && self.rule.is_some() {
            format!("{} took it", self.rule_id())
        } else {
            "it suits the distance, and no other does much better".into()
        }
    }
}

fn why_no_bet(cause: NoBet) -> &'static str {
    match cause {
        NoBet::DoesNotPredict => "its level does not predict",
        NoBet::OutOfSight => "needs line_of_sight",
        NoBet::Unsure => "not confident of that choice",
        NoBet::Unproven => "the habit is not proved yet",
        NoBet::WasWrong => "this bet was wrong, and the habit has not returned",
        NoBet::Rationed(Rationed::AnotherIsOpen) => "another bet is open",
        NoBet::Rationed(Rationed::TooSoon) => "too soon after the last bet",
        NoBet::Rationed(Rationed::OtherHabitFirst) => "a bet on another habit comes first",
    }
}

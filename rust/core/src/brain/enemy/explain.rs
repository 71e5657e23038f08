//! A brain's last choice, in words. Nothing here is worked out until it is asked for.

use super::view::Obstacle;
use super::{Brain, Phase};
use crate::brain::rules::has;
use crate::brain::{Action, Prediction, Weapon};

/// Why a brain does what it does.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// How likely it holds each weapon to come next; even, at a level that does not predict.
    pub prediction: Prediction,
    /// The weapon that it expects.
    pub habit: Option<Weapon>,
    /// The rules in the last draw, with their weights.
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
    /// What it holds.
    pub weapon: Weapon,
}

impl Brain {
    /// The prediction, the rules considered, and why one won.
    pub fn explain(&self) -> Explanation {
        let (mut considered, mut rejected) = (Vec::new(), Vec::new());
        for (index, &weight) in self.draw.weights.iter().enumerate() {
            let rule = &self.rules.rules[index];
            if weight > 0.0 {
                considered.push((rule.id.clone(), weight));
            } else if rule.weight_at(self.tier) > 0.0 {
                rejected.push((rule.id.clone(), self.why_not(index)));
            }
        }
        Explanation {
            prediction: self.prediction,
            habit: self.view.facts.habit,
            reason: self.why_this_rule(considered.len()),
            considered,
            rejected,
            rule: self.rule_id().into(),
            weapon_reason: self.why_this_weapon(),
            action: self.action(),
            weapon: self.weapon,
        }
    }

    fn why_not(&self, index: usize) -> String {
        match self.draw.view.obstacle(index, &self.rules, self.tier) {
            Some(Obstacle::Unmet(condition)) => format!("needs {}", condition.text),
            Some(Obstacle::Needs(fact)) => format!("needs {fact}"),
            Some(Obstacle::CoolingDown) => "cooling down".into(),
            Some(Obstacle::TurnsBack) => "too soon to turn back".into(),
            Some(Obstacle::KeepsWeapon) => "too soon to change weapon".into(),
            None if has(self.draw.held_back, index) => "held back for a close fight".into(),
            None if has(self.draw.open, index) => "lower priority".into(),
            None => "another's turn".into(),
        }
    }

    fn why_this_rule(&self, rivals: usize) -> String {
        let weights = &self.draw.weights;
        match (self.phase, self.rule, self.draw.led_by) {
            (Phase::Stunned { .. }, ..) => "it was interrupted".into(),
            (Phase::Recovering { .. }, ..) => "it is recovering from its blow".into(),
            _ if self.now.is_none() => "it has not decided yet".into(),
            (_, None, _) if self.draw.held_back != 0 => "all that applied was held back".into(),
            (_, None, _) => "no rule applied".into(),
            (_, _, Some(leader)) => format!("it follows {}", self.rules.rule_id(Some(leader))),
            _ if rivals == 1 => "it was the only rule in the draw".into(),
            (_, Some(index), _) => {
                let percent = 100.0 * weights[index] / weights.iter().sum::<f64>();
                format!("it was drawn from {rivals} rules, with a chance of {percent:.0}%")
            }
        }
    }

    fn why_this_weapon(&self) -> String {
        if self.rules.levels[self.tier].weapons.len() == 1 {
            "it has no other".into()
        } else if let Some(habit) = self.countered() {
            let percent = 100.0 * self.prediction.chances()[habit.index()];
            let id = &self.rules.weapon(habit).id;
            format!("it beats {id}, which is {percent:.0}% likely")
        } else if self.weapon != self.view.hand.best && self.rule.is_some() {
            format!("{} took it", self.rule_id())
        } else {
            "it suits the distance, and no other does much better".into()
        }
    }
}

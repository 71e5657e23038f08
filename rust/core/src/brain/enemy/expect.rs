//! What a brain expects of the player's habits.

use super::Brain;
use crate::brain::rules::{BetOn, HabitFact};
use crate::brain::vocabulary::Habit;
use crate::brain::{AttackHistory, Moment, Prediction, Weapon};

/// A choice is expected when its predicted chance is this fraction of the way from an even chance
/// to 100%.
const CLEAR_LEAD: f64 = 0.25;

/// The chance of the most likely choice.
pub(super) fn confidence_in(prediction: &Prediction) -> f64 {
    prediction.chances()[prediction.likeliest().index()]
}

/// The choice that is clearly the most likely, if one is.
pub(super) fn habit_in(prediction: &Prediction) -> Option<Weapon> {
    let (chances, likeliest) = (prediction.chances(), prediction.likeliest());
    let even = 1.0 / chances.len() as f64;
    (chances[likeliest.index()] > even + CLEAR_LEAD * (1.0 - even)).then_some(likeliest)
}

/// `seen` is the moment and the time up to which the brain has noticed things. It is `None` for a
/// level that does not predict.
pub(super) fn expect(
    habit: &Habit,
    history: &AttackHistory,
    seen: Option<(&Moment, f64)>,
) -> HabitFact {
    let Some(((moment, seen_until), tracked)) = seen.zip(history.habit(&habit.name)) else {
        return HabitFact {
            expected: None,
            confidence: 1.0 / habit.choices.len() as f64,
        };
    };
    let prediction = tracked.track.predict_as_of(moment, seen_until);
    // The history may order the choices differently, or have more, because of another rule file.
    let choice = habit_in(&prediction).map(|it| &tracked.habit.choices[it.index()]);
    HabitFact {
        expected: choice.and_then(|choice| habit.position(choice)),
        confidence: confidence_in(&prediction),
    }
}

impl Brain {
    /// What it expects of the habit that `bet` is on.
    pub(super) fn expectation(&self, bet: BetOn) -> HabitFact {
        let facts = &self.knowledge.facts;
        let of_weapon = HabitFact {
            expected: facts.habit.map(Weapon::index),
            confidence: facts.confidence,
        };
        bet.habit.map_or(of_weapon, |index| facts.habits[index])
    }
}

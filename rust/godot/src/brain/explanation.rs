//! Turns what a brain says about itself into dictionaries for scripts.

use cripta_core::{Bet, Explanation};
use cripta_support::convert::dictionary;
use godot::prelude::*;

use super::script_enums::ACTION;

pub fn explanation(why: Explanation) -> VarDictionary {
    let habits = why.habits.into_iter().map(|guess| {
        let expected: VarDictionary = vdict! {
            "choice" => guess.choice.unwrap_or_default(),
            "confidence" => guess.confidence,
        };
        (guess.habit, expected)
    });
    vdict! {
        "prediction" => &Array::from(why.prediction.chances()),
        "habit" => why.habit.map_or(-1, |weapon| i64::from(weapon.0)),
        "habits" => &dictionary(habits),
        "bet" => &bet(why.bet),
        "next_bet_in" => why.next_bet_in,
        "considered" => &dictionary(why.considered),
        "rejected" => &dictionary(why.rejected),
        "rule" => why.rule,
        "reason" => why.reason,
        "action" => ACTION.number(why.action),
        "action_name" => why.action_name,
        "weapon" => why.weapon.0,
        "weapon_reason" => why.weapon_reason,
    }
}

/// Empty if there is no bet.
pub fn bet(bet: Option<Bet>) -> VarDictionary {
    bet.map_or_else(VarDictionary::new, |bet| {
        vdict! {
            "habit" => bet.habit,
            "choice" => bet.choice,
            "confidence" => bet.confidence,
            "is_open" => bet.opens_in == 0.0,
            "opens_in" => bet.opens_in,
            "closes_in" => bet.closes_in,
        }
    })
}

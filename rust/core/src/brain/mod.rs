//! Enemy AI. Enemies choose among weighted rules, learn which rules work, and counter the player's
//! habits.

mod action;
mod book;
mod enemy;
mod history;
mod ration;
mod rules;
mod situation;
mod turns;
mod vocabulary;
mod weapon;

pub use action::Action;
pub use book::RuleBook;
pub use enemy::{Bet, BetResult, Brain, Decision, Explanation, HabitGuess, SettledBet};
pub use history::{AttackHistory, Favourite, Moment, Prediction};
pub(crate) use rules::rules_schema;
pub use rules::{BUILT_IN_RULES, MAX_LEVELS, Rules};
pub use situation::Situation;
pub use turns::{Seat, Turns};
pub use vocabulary::WEAPON_HABIT;
pub use weapon::{MAX_WEAPONS, Weapon};

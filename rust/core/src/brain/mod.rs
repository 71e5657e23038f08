//! Enemy AI. Enemies choose among weighted rules, learn which rules work, and counter the player's
//! habits.

mod action;
mod book;
mod enemy;
mod history;
mod rules;
mod situation;
mod turns;
mod weapon;

pub use action::Action;
pub use book::RuleBook;
pub use enemy::{Brain, Decision, Explanation};
pub use history::{AttackHistory, Moment, Prediction};
pub(crate) use rules::rules_schema;
pub use rules::{BUILT_IN_RULES, LEVELS, Rules};
pub use situation::Situation;
pub use turns::{Seat, Turns};
pub use weapon::{MAX_WEAPONS, Weapon};

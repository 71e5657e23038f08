//! Rule-based enemies that counter the weapon which the player uses most.

mod enemy;
mod history;
mod rules;
mod weapon;

pub use enemy::{Brain, Decision, Explanation};
pub use history::{Attack, AttackHistory};
pub use rules::{Action, Situation};
pub use weapon::Weapon;

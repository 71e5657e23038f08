//! Steers a level's win rate to a target, by how many of its strongest rules it holds back.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Rules held back for each win above the target: at once, and for good after each further fight.
const PROMPT: f64 = 0.15;
const LASTING: f64 = 0.01;
/// A long streak is not paid back in full, so that a player who has changed soon meets a fair fight.
const SURPLUS_LIMITS: (f64, f64) = (-3.0, 12.0);
const MOST_SETTLED: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(in crate::brain) struct Restraint {
    /// Wins above the target so far.
    #[schemars(range(min = SURPLUS_LIMITS.0, max = SURPLUS_LIMITS.1))]
    surplus: f64,
    /// The restraint that this player has proved to need.
    #[schemars(range(min = 0, max = MOST_SETTLED))]
    settled: f64,
}

impl Restraint {
    pub fn rules_held_back(self) -> f64 {
        (self.settled + PROMPT * self.surplus).max(0.0)
    }

    pub fn count_fight(&mut self, won: bool, target: f64) {
        let (least, most) = SURPLUS_LIMITS;
        self.surplus = (self.surplus + f64::from(won) - target).clamp(least, most);
        self.settled = (self.settled + LASTING * self.surplus).clamp(0.0, MOST_SETTLED);
    }
}

//! Keeps the win rate of an enemy level near a target. If it wins too often, it leaves its
//! strongest rules out of its choices, which is called restraint. This is a proportional-integral
//! controller.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How many rules are held back for each win above the target. The first gain acts at once, and the
/// second adds up over the following fights.
const PROPORTIONAL_GAIN: f64 = 0.15;
const INTEGRAL_GAIN: f64 = 0.01;
/// These limits make it forget most of a long streak, so that it adapts soon when the player's
/// skill changes.
const SURPLUS_LIMITS: (f64, f64) = (-3.0, 12.0);
const MAX_SETTLED: f64 = 8.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(in crate::brain) struct Restraint {
    /// Wins above the target so far.
    #[schemars(range(min = SURPLUS_LIMITS.0, max = SURPLUS_LIMITS.1))]
    surplus: f64,
    /// The restraint that this player has proved to need.
    #[schemars(range(min = 0, max = MAX_SETTLED))]
    settled: f64,
}

impl Restraint {
    pub fn rules_held_back(self) -> f64 {
        (self.settled + PROPORTIONAL_GAIN * self.surplus).max(0.0)
    }

    pub fn count_fight(&mut self, won: bool, target: f64) {
        let (least, most) = SURPLUS_LIMITS;
        self.surplus = (self.surplus + f64::from(won) - target).clamp(least, most);
        self.settled = (self.settled + INTEGRAL_GAIN * self.surplus).clamp(0.0, MAX_SETTLED);
    }
}

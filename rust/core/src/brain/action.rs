//! The actions that an enemy can choose from.

use schemars::JsonSchema;
use serde::Deserialize;

/// What an enemy does next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Stands still.
    #[default]
    Wait,
    /// Moves towards the player.
    Approach,
    /// Moves away from the player.
    Retreat,
    /// Winds up an attack with the weapon in hand.
    Attack,
    /// Blocks.
    Guard,
    /// Evades, away from the player.
    Dodge,
    /// Jumps on the spot.
    Jump,
}

impl Action {
    /// The walk in the opposite direction, if this action is a walk.
    pub(super) fn reverse(self) -> Option<Self> {
        match self {
            Self::Approach => Some(Self::Retreat),
            Self::Retreat => Some(Self::Approach),
            _ => None,
        }
    }
}

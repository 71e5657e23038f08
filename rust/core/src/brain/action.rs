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
    pub(super) const ALL: [Self; 7] = [
        Self::Wait,
        Self::Approach,
        Self::Retreat,
        Self::Attack,
        Self::Guard,
        Self::Dodge,
        Self::Jump,
    ];

    /// What a rule file calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Approach => "approach",
            Self::Retreat => "retreat",
            Self::Attack => "attack",
            Self::Guard => "guard",
            Self::Dodge => "dodge",
            Self::Jump => "jump",
        }
    }

    /// The action of that name, in upper or lower case.
    pub(super) fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|action| action.name().eq_ignore_ascii_case(name))
    }

    /// The walk in the opposite direction, if this action is a walk.
    pub(super) fn reverse(self) -> Option<Self> {
        match self {
            Self::Approach => Some(Self::Retreat),
            Self::Retreat => Some(Self::Approach),
            _ => None,
        }
    }
}

//! What the game tells an enemy's brain before each decision.

use crate::Error;
use crate::error::{finite, not_negative, within};

/// What one enemy can see at this moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Situation {
    /// To the player, horizontally, in tiles.
    pub distance: f64,
    /// How far above the enemy the player is, in tiles.
    pub height: f64,
    /// Seconds since the run began. Without it, each decision is a second after the last.
    pub time: Option<f64>,
    /// The enemy's, from 0 to 1.
    pub health: f64,
    /// The player's, from 0 to 1.
    pub player_health: f64,
    /// An attack is under way.
    pub player_attacking: bool,
    /// No wall is between them.
    pub line_of_sight: bool,
    /// There is safe ground towards the player.
    pub can_advance: bool,
    /// There is safe ground away from the player.
    pub can_retreat: bool,
    /// The game's own facts, each under its [`Rules::fact`](super::Rules::fact). True is 1.
    pub facts: Vec<(usize, f64)>,
}

impl Default for Situation {
    fn default() -> Self {
        Self {
            distance: 4.0,
            height: 0.0,
            time: None,
            health: 1.0,
            player_health: 1.0,
            player_attacking: false,
            line_of_sight: true,
            can_advance: true,
            can_retreat: true,
            facts: Vec::new(),
        }
    }
}

impl Situation {
    pub(super) fn validate(&self) -> Result<(), Error> {
        not_negative("distance", self.distance)?;
        finite("height", self.height)?;
        finite("time", self.time.unwrap_or_default())?;
        within("health", self.health, 0.0, 1.0)?;
        within("player_health", self.player_health, 0.0, 1.0).map(drop)
    }
}

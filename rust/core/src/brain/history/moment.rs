//! One attack by the player, and the circumstances in which it was made.

use crate::Error;
use crate::brain::Weapon;
use crate::error::{finite, not_negative, within};

/// The circumstances of an attack. A field that is `None` has no effect on the prediction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moment {
    /// From the player to the attacked enemy, in tiles.
    pub distance: Option<f64>,
    /// Seconds since the run began. A step back starts a new sequence.
    pub time: Option<f64>,
    /// What the attacked enemy holds.
    pub target_weapon: Option<Weapon>,
    /// The attacked enemy's health, from 0 to 1.
    pub target_health: Option<f64>,
    /// From 0 to 1.
    pub player_health: Option<f64>,
}

impl Moment {
    pub(super) fn validate(&self, weapon_count: usize) -> Result<(), Error> {
        if let Some(distance) = self.distance {
            not_negative("distance", distance)?;
        }
        if let Some(time) = self.time {
            finite("time", time)?;
        }
        if let Some(weapon) = self.target_weapon {
            known_weapon("target_weapon", weapon, weapon_count)?;
        }
        if let Some(health) = self.target_health {
            within("target_health", health, 0.0, 1.0)?;
        }
        if let Some(health) = self.player_health {
            within("player_health", health, 0.0, 1.0)?;
        }
        Ok(())
    }

    /// The seconds since an earlier time; negative if that belongs to another sequence.
    pub(super) fn since(&self, earlier: Option<f64>) -> Option<f64> {
        Some(self.time? - earlier?)
    }

    pub(super) fn steps_back_from(&self, earlier: Option<f64>) -> bool {
        self.since(earlier).is_some_and(|pause| pause < 0.0)
    }
}

/// One attack by the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Attack {
    pub weapon: Weapon,
    pub moment: Moment,
}

impl Attack {
    pub fn validate(&self, weapon_count: usize) -> Result<(), Error> {
        known_weapon("weapon", self.weapon, weapon_count)?;
        self.moment.validate(weapon_count)
    }

    /// The higher of the weapon used and the weapon faced.
    pub fn highest_weapon(&self) -> usize {
        let faced = self.moment.target_weapon.unwrap_or_default();
        self.weapon.index().max(faced.index())
    }
}

fn known_weapon(name: &str, weapon: Weapon, weapon_count: usize) -> Result<(), Error> {
    within(name, weapon.index(), 0, weapon_count - 1).map(drop)
}

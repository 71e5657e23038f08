use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Weapon;
use crate::data::{Format, Source};
use crate::error::{finite, not_negative, within};
use crate::{Error, Problem};

/// How many attacks are remembered.
const CAPACITY: usize = 128;
/// Each attack counts this much less than the one after it, so that old habits fade.
const FADING: f64 = 0.9;
/// The attacks with each weapon that are assumed before any is seen.
const PRIOR: f64 = 0.5;

const VERSION: u32 = 1;
static FORMAT: Format<Saved> = Format::versioned("format", VERSION);

/// One attack by the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    /// What the player attacked with.
    pub weapon: Weapon,
    /// To the attacked enemy, in tiles.
    pub distance: f64,
    /// Seconds since the run began.
    pub time: f64,
    /// What the attacked enemy held.
    pub target_weapon: Option<Weapon>,
    /// From 0 to 1.
    pub target_health: f64,
    /// From 0 to 1.
    pub player_health: f64,
}

impl Attack {
    /// An attack of which only the weapon is known.
    pub fn with(weapon: Weapon) -> Self {
        Self {
            weapon,
            distance: 4.0,
            time: 0.0,
            target_weapon: None,
            target_health: 1.0,
            player_health: 1.0,
        }
    }

    /// Refuses numbers outside their ranges.
    pub fn validate(&self) -> Result<(), Error> {
        not_negative("distance", self.distance)?;
        finite("time", self.time)?;
        within("target_health", self.target_health, 0.0, 1.0)?;
        within("player_health", self.player_health, 0.0, 1.0).map(drop)
    }
}

/// The attacks themselves are saved, so that any later predictor can learn from an old save.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Saved {
    #[serde(rename = "format")]
    _version: u32,
    attacks: Vec<SavedAttack>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct SavedAttack {
    #[schemars(range(max = 2))]
    weapon: u8,
    #[schemars(range(min = 0))]
    distance: f64,
    time: f64,
    #[schemars(range(max = 2))]
    #[serde(skip_serializing_if = "Option::is_none")]
    target_weapon: Option<u8>,
    #[schemars(range(min = 0, max = 1))]
    target_health: f64,
    #[schemars(range(min = 0, max = 1))]
    player_health: f64,
}

/// What enemies know of one player.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttackHistory {
    attacks: VecDeque<Attack>,
}

impl AttackHistory {
    /// Remembers an attack, and forgets the oldest once there are 128.
    pub fn record(&mut self, attack: Attack) -> Result<(), Error> {
        attack.validate()?;
        if self.attacks.len() == CAPACITY {
            self.attacks.pop_front();
        }
        self.attacks.push_back(attack);
        Ok(())
    }

    /// How likely each weapon is to come next: its share of recent attacks.
    pub fn predict(&self) -> [f64; 3] {
        let (mut counts, mut weight) = ([PRIOR; 3], 1.0);
        for attack in self.attacks.iter().rev() {
            counts[attack.weapon as usize] += weight;
            weight *= FADING;
        }
        let total: f64 = counts.iter().sum();
        counts.map(|count| count / total)
    }

    /// The remembered attacks.
    pub fn save(&self) -> serde_json::Value {
        let attacks = self.attacks.iter().map(|attack| SavedAttack {
            weapon: attack.weapon as u8,
            distance: attack.distance,
            time: attack.time,
            target_weapon: attack.target_weapon.map(|weapon| weapon as u8),
            target_health: attack.target_health,
            player_health: attack.player_health,
        });
        json!({"format": VERSION, "attacks": attacks.collect::<Vec<_>>()})
    }

    /// Replaces the remembered attacks.
    pub fn restore(&mut self, saved: &Source) -> Result<(), Vec<Problem>> {
        let attacks = FORMAT.read(saved)?.attacks;
        let recent = &attacks[attacks.len().saturating_sub(CAPACITY)..];
        let weapon = |number: u8| Weapon::ALL[usize::from(number)];
        let attacks = recent.iter().map(|attack| Attack {
            weapon: weapon(attack.weapon),
            distance: attack.distance,
            time: attack.time,
            target_weapon: attack.target_weapon.map(weapon),
            target_health: attack.target_health,
            player_health: attack.player_health,
        });
        self.attacks = attacks.collect();
        Ok(())
    }
}

//! Saves and loads the history of the player's attacks.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::moment::Attack;
use super::{AttackHistory, DEFAULT_WEAPON_COUNT, Moment};
use crate::Problem;
use crate::brain::{MAX_WEAPONS, Weapon};
use crate::data::{Format, Source, SourceOffset};

const VERSION: u32 = 1;
static FORMAT: Format<Saved> = Format::versioned("format", VERSION);

/// The attacks themselves are saved, so that any later predictor can learn from an old save.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Saved {
    #[serde(rename = "format")]
    _version: u32,
    #[schemars(range(min = 1, max = MAX_WEAPONS))]
    weapon_count: Option<u8>,
    attacks: Vec<SavedAttack>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SavedAttack {
    #[schemars(range(max = MAX_WEAPONS - 1))]
    weapon: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(max = MAX_WEAPONS - 1))]
    target_weapon: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target_health: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player_health: Option<f64>,
    #[serde(rename = "@at", default, skip_serializing)]
    #[schemars(skip)]
    at: SourceOffset,
}

impl From<&Attack> for SavedAttack {
    fn from(Attack { weapon, moment }: &Attack) -> Self {
        Self {
            weapon: weapon.0,
            distance: moment.distance,
            time: moment.time,
            target_weapon: moment.target_weapon.map(|weapon| weapon.0),
            target_health: moment.target_health,
            player_health: moment.player_health,
            at: SourceOffset::default(),
        }
    }
}

impl From<&SavedAttack> for Attack {
    fn from(saved: &SavedAttack) -> Self {
        Self {
            weapon: Weapon(saved.weapon),
            moment: Moment {
                distance: saved.distance,
                time: saved.time,
                target_weapon: saved.target_weapon.map(Weapon),
                target_health: saved.target_health,
                player_health: saved.player_health,
            },
        }
    }
}

impl AttackHistory {
    /// The weapon count and the remembered attacks.
    pub fn save(&self) -> serde_json::Value {
        let attacks: Vec<_> = self.attacks.iter().map(SavedAttack::from).collect();
        json!({"format": VERSION, "weapon_count": self.weapon_count, "attacks": attacks})
    }

    /// Becomes the saved history, which it learns again. A save with no weapon count has 3.
    pub fn restore(&mut self, saved: &Source) -> Result<(), Vec<Problem>> {
        let (saved, mut report) = FORMAT.open(saved)?;
        // The report already holds a count that is out of range; the attacks are still checked.
        let weapon_count = saved
            .weapon_count
            .map_or(DEFAULT_WEAPON_COUNT, usize::from)
            .clamp(1, MAX_WEAPONS);
        let attacks: Vec<_> = saved.attacks.iter().map(Attack::from).collect();
        for (index, (attack, entry)) in attacks.iter().zip(&saved.attacks).enumerate() {
            if let Err(error) = attack.validate(weapon_count) {
                report.add(entry.at, "weapon", format!("attacks[{index}]: {error}"));
            }
        }
        report.finish(())?;
        *self = Self::replay(weapon_count, &attacks);
        Ok(())
    }
}

//! Saves and loads the history of the player's attacks and habits.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::moment::Attack;
use super::trust::REPEATS;
use super::{AttackHistory, DEFAULT_WEAPON_COUNT, Moment, Track, TrackedHabit};
use crate::Problem;
use crate::brain::vocabulary::{Habit, MAX_HABITS};
use crate::brain::{MAX_WEAPONS, Weapon};
use crate::data::{Format, Report, Source, SourceOffset};

/// Format 2 added `habits` and `doubts`. A history with neither is still format 1.
static FORMAT: Format<Saved> = Format::versioned("format", 2);

/// The attacks themselves are saved, so that any later predictor can learn from an old save.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Saved {
    format: u32,
    #[schemars(range(min = 1, max = MAX_WEAPONS))]
    weapon_count: Option<u8>,
    attacks: Vec<SavedAttack>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_WEAPONS), inner(range(max = REPEATS)))]
    doubts: Vec<u8>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    habits: BTreeMap<String, SavedHabit>,
    #[serde(rename = "@at", skip_serializing)]
    #[schemars(skip)]
    at: SourceOffset,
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
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SavedHabit {
    choices: Vec<String>,
    #[serde(default)]
    observations: Vec<SavedObservation>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_WEAPONS), inner(range(max = REPEATS)))]
    doubts: Vec<u8>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SavedObservation {
    /// A position in `choices`.
    choice: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target_health: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    player_health: Option<f64>,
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

impl From<&Attack> for SavedObservation {
    fn from(Attack { weapon, moment }: &Attack) -> Self {
        Self {
            choice: weapon.0,
            distance: moment.distance,
            time: moment.time,
            target_health: moment.target_health,
            player_health: moment.player_health,
        }
    }
}

impl From<&SavedObservation> for Attack {
    fn from(saved: &SavedObservation) -> Self {
        Self {
            weapon: Weapon(saved.choice),
            moment: Moment {
                distance: saved.distance,
                time: saved.time,
                target_weapon: None,
                target_health: saved.target_health,
                player_health: saved.player_health,
            },
        }
    }
}

impl AttackHistory {
    /// The weapon count, the habits, and what is remembered of each.
    pub fn save(&self) -> serde_json::Value {
        let habits = self.habits.iter().map(|TrackedHabit { habit, track }| {
            let saved = SavedHabit {
                choices: habit.choices.clone(),
                observations: track.attacks().iter().map(Into::into).collect(),
                doubts: track.trust.doubts(track.choice_count()),
            };
            (habit.name.clone(), saved)
        });
        let doubts = self.weapons.trust.doubts(self.weapon_count());
        json!(Saved {
            format: 1 + u32::from(!doubts.is_empty() || !self.habits.is_empty()),
            weapon_count: Some(self.weapon_count() as u8),
            attacks: self.weapons.attacks().iter().map(Into::into).collect(),
            doubts,
            habits: habits.collect(),
            at: SourceOffset::default(),
        })
    }

    /// Becomes the saved history, which it learns again. A save with no weapon count has 3. What has
    /// been declared or adopted stays so, because the save may be older than the game's rules.
    pub fn restore(&mut self, saved: &Source) -> Result<(), Vec<Problem>> {
        let (saved, mut report) = FORMAT.open(saved)?;
        // The report already holds a count that is out of range; the attacks are still checked.
        let weapon_count = saved
            .weapon_count
            .map_or(DEFAULT_WEAPON_COUNT, usize::from)
            .clamp(1, MAX_WEAPONS);
        let attacks: Vec<_> = saved.attacks.iter().map(Attack::from).collect();
        for (index, attack) in attacks.iter().enumerate() {
            if let Err(error) = attack.validate(weapon_count) {
                report.add(saved.at, "attacks", format!("attacks[{index}]: {error}"));
            }
        }
        let habits = habits_in(&saved, &mut report);
        report.finish(())?;
        let mut restored = Self {
            weapons: replay(weapon_count, &attacks, &saved.doubts),
            habits,
            vocabularies: self.vocabularies.clone(),
            ration: self.ration.clone(),
            least_weapon_count: self.least_weapon_count,
        };
        let declared: Vec<_> = self.habits.iter().map(|it| it.habit.clone()).collect();
        restored.declare_all(&declared).map_err(Problem::new)?;
        restored.fit_weapon_count();
        restored.ration.restart();
        *self = restored;
        Ok(())
    }
}

fn replay(choice_count: usize, attacks: &[Attack], doubts: &[u8]) -> Track {
    let mut track = Track::replay(choice_count, attacks);
    track.trust.set_doubts(doubts);
    track
}

/// The habits that are sound. The others are reported.
fn habits_in(saved: &Saved, report: &mut Report) -> Vec<TrackedHabit> {
    let mut refuse = |cause| report.add(saved.at, "habits", format!("habits: {cause}"));
    if saved.habits.len() > MAX_HABITS {
        let count = saved.habits.len();
        refuse(format!("there are {count}; the limit is {MAX_HABITS}"));
        return Vec::new();
    }
    let habits = saved.habits.iter().map(|(name, it)| tracked(name, it));
    (habits.filter_map(|habit| habit.map_err(&mut refuse).ok())).collect()
}

fn tracked(name: &str, saved: &SavedHabit) -> Result<TrackedHabit, String> {
    let habit = Habit {
        name: name.into(),
        choices: saved.choices.clone(),
    };
    habit.fault().map_or(Ok(()), Err)?;
    let count = habit.choices.len();
    let attacks: Vec<_> = saved.observations.iter().map(Attack::from).collect();
    for (index, Attack { weapon, moment }) in attacks.iter().enumerate() {
        crate::within("choice", weapon.index(), 0, count - 1)
            .and_then(|_| moment.validate(count))
            .map_err(|error| format!("\"{name}\": observations[{index}]: {error}"))?;
    }
    let track = replay(count, &attacks, &saved.doubts);
    Ok(TrackedHabit { habit, track })
}

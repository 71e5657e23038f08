//! Defines `AttackHistory`, which predicts the player's next weapon.

use std::iter::empty;
use std::sync::Arc;

use cripta_core::{Error, Moment, Weapon};
use cripta_support::convert::{from_json, problems_of, source_of};
use cripta_support::report::OrLog;
use cripta_support::signals::Signals;
use godot::prelude::*;

use super::context::{self, SpellCheck};
use crate::shared::Shared;

/// Remembers a player's attacks, and predicts which weapon the player will use next.
///
/// Call `record` each time that the player attacks. Give the same history to every `EnemyBrain`, so
/// that all enemies know what any of them has seen.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct AttackHistory {
    /// How many weapons the game has. The default is 3. If your rule file lists its own weapons,
    /// set this to their number.
    #[var(get, set)]
    weapon_count: PhantomVar<i64>,
    pub(super) core: Arc<Shared<cripta_core::AttackHistory>>,
    spell_check: SpellCheck,
    base: Base<RefCounted>,
}

#[godot_api]
impl AttackHistory {
    /// Emitted when `record` has stored an attack.
    #[signal]
    fn recorded(weapon: i64);

    /// Stores one attack by the player. The dictionary must have the key `weapon`.
    ///
    /// These keys are optional, and improve the prediction: `distance` (in tiles), `time` (seconds
    /// since the run began), `target_weapon` (what the attacked enemy holds), `target_health` and
    /// `player_health` (both from 0 to 1).
    #[func]
    fn record(&mut self, attack: AnyDictionary) -> bool {
        const CALL: &str = "AttackHistory.record";
        let recorded = self.read(CALL, &attack).and_then(|(weapon, moment)| {
            let missing = || Error::Impossible("the key \"weapon\" is missing".into());
            let weapon = weapon.ok_or_else(missing)?;
            self.core.lock().record(weapon, &moment).map(|()| weapon)
        });
        let Some(weapon) = recorded.or_log(CALL) else {
            return false;
        };
        let mut signals = Signals::default();
        signals.add(&self.to_gd(), "recorded", vslice![weapon.0]);
        signals.emit();
        true
    }

    /// Returns the probability that the player uses each weapon next, in the order of the weapons'
    /// numbers. After an error it returns an empty array.
    ///
    /// The dictionary describes the current moment. It may have any of the keys `distance`, `time`,
    /// `target_weapon`, `target_health` and `player_health`, as in `record`.
    #[func]
    fn predict(&mut self, situation: AnyDictionary) -> Array<f64> {
        const CALL: &str = "AttackHistory.predict";
        let read = self.read(CALL, &situation);
        let prediction = read.and_then(|(_, moment)| self.core.lock().predict(&moment));
        let chances = prediction.or_log(CALL).map(|it| Array::from(it.chances()));
        chances.unwrap_or_default()
    }

    /// Forgets every attack.
    #[func]
    fn clear(&self) {
        self.core.lock().clear();
    }

    /// Returns a dictionary to save. Restore it with `from_dict`.
    #[func]
    fn to_dict(&self) -> VarDictionary {
        from_json(&self.core.lock().save()).to()
    }

    /// Restores a dictionary that `to_dict` made, and returns an empty array. If the dictionary
    /// cannot be read, it changes nothing and returns the problems.
    #[func(rename = from_dict)]
    fn restore(&self, d: AnyDictionary) -> Array<GString> {
        problems_of(source_of(&d).and_then(|saved| self.core.lock().restore(&saved)))
    }

    #[func]
    fn get_weapon_count(&self) -> i64 {
        self.core.lock().weapon_count() as i64
    }

    #[func]
    fn set_weapon_count(&self, count: i64) {
        let set = self.core.lock().set_weapon_count(count);
        set.or_log("AttackHistory");
    }
}

impl AttackHistory {
    fn read(
        &mut self,
        call: &str,
        facts: &AnyDictionary,
    ) -> Result<(Option<Weapon>, Moment), Error> {
        context::warn(call, self.spell_check.slips(facts, empty()));
        context::attack(facts, self.get_weapon_count() as usize)
    }
}

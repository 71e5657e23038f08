use std::iter::empty;
use std::sync::Arc;

use cripta_core::{Error, Moment, Weapon};
use godot::prelude::*;

use super::context::{self, SpellCheck};
use crate::convert::{from_json, problems_of, source_of};
use crate::report::OrLog;
use crate::shared::Shared;
use crate::signals::Signals;

/// What enemies know of one player. Many brains share one.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct AttackHistory {
    /// How many weapons the game has: 3, unless a rule file brings its own.
    #[var(get, set)]
    weapon_count: PhantomVar<i64>,
    pub(super) core: Arc<Shared<cripta_core::AttackHistory>>,
    spell_check: SpellCheck,
    base: Base<RefCounted>,
}

#[godot_api]
impl AttackHistory {
    /// An attack was remembered.
    #[signal]
    fn recorded(weapon: i64);

    /// Remembers an attack: `weapon`, and any of `distance`, `time`, `target_weapon`,
    /// `target_health` and `player_health`.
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

    /// How likely each `EnemyBrain.Weapon` is to come next, given any of `distance`, `time`,
    /// `target_weapon`, `target_health` and `player_health`. Empty after an error.
    #[func]
    fn predict(&mut self, situation: AnyDictionary) -> Array<f64> {
        const CALL: &str = "AttackHistory.predict";
        let read = self.read(CALL, &situation);
        let prediction = read.and_then(|(_, moment)| self.core.lock().predict(&moment));
        let chances = prediction.or_log(CALL).map(|it| Array::from(it.chances()));
        chances.unwrap_or_default()
    }

    /// Forgets everything.
    #[func]
    fn clear(&self) {
        self.core.lock().clear();
    }

    /// The state to save.
    #[func]
    fn to_dict(&self) -> VarDictionary {
        from_json(&self.core.lock().save()).to()
    }

    /// Replaces the state, or changes nothing and returns the problems.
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

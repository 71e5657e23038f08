use cripta_core::Error;
use godot::prelude::*;

use super::context;
use crate::convert::{from_json, problems_of, source_of};
use crate::report::OrLog;
use crate::signals::Signals;

/// What enemies know of one player. Many brains share one.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct AttackHistory {
    pub(super) core: cripta_core::AttackHistory,
    base: Base<RefCounted>,
}

#[godot_api]
impl AttackHistory {
    /// An attack was remembered.
    #[signal]
    fn recorded(weapon: i64);

    /// Remembers an attack: `weapon`, and any of `distance`, `time`, `target_weapon`,
    /// `target_health` and `player_health`.
    #[func(gd_self)]
    fn record(mut this: Gd<Self>, attack: AnyDictionary) -> bool {
        let read = match attack.contains_key("weapon") {
            true => context::attack(&attack),
            false => Err(Error::Impossible("the key \"weapon\" is missing".into())),
        };
        let recorded =
            read.and_then(|attack| this.bind_mut().core.record(attack).map(|()| attack.weapon));
        let Some(weapon) = recorded.or_log("AttackHistory.record") else {
            return false;
        };
        let mut signals = Signals::default();
        signals.add(&this, "recorded", vslice![super::WEAPON.number(weapon)]);
        signals.emit();
        true
    }

    /// How likely each `EnemyBrain.Weapon` is to come next: its share of recent attacks.
    #[func]
    fn predict(&self, situation: AnyDictionary) -> Array<f64> {
        context::attack(&situation).or_log("AttackHistory.predict");
        Array::from(&self.core.predict())
    }

    /// Forgets everything.
    #[func]
    fn clear(&mut self) {
        self.core = cripta_core::AttackHistory::default();
    }

    /// The state to save.
    #[func]
    fn to_dict(&self) -> VarDictionary {
        from_json(&self.core.save()).to()
    }

    /// Replaces the state, or changes nothing and returns the problems.
    #[func(rename = from_dict)]
    fn restore(&mut self, d: AnyDictionary) -> Array<GString> {
        problems_of(source_of(&d).and_then(|saved| self.core.restore(&saved)))
    }
}

//! Defines `EnemyGroup`, which makes enemies take turns to attack.

use std::sync::Arc;

use cripta_core::Turns;
use cripta_support::report::OrLog;
use godot::prelude::*;

use crate::shared::Shared;

/// Makes several enemies take turns to attack, so that they do not all attack at once.
///
/// Assign the same group to the `EnemyBrain.group` of each enemy. The enemy that has waited longest
/// attacks next.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct EnemyGroup {
    /// How many enemies of the group may prepare an attack at the same time. The default is 1.
    #[var(get, set)]
    max_attackers: PhantomVar<i64>,
    /// The seconds between one enemy's hit and the start of the next enemy's attack. The default is
    /// 0.3.
    #[var(get, set)]
    gap: PhantomVar<f64>,
    pub(super) core: Arc<Shared<Turns>>,
}

#[godot_api]
impl EnemyGroup {
    #[func]
    fn get_max_attackers(&self) -> i64 {
        self.core.lock().max_attackers() as i64
    }

    #[func]
    fn set_max_attackers(&self, count: i64) {
        let set = self.core.lock().set_max_attackers(count);
        set.or_log("EnemyGroup");
    }

    #[func]
    fn get_gap(&self) -> f64 {
        self.core.lock().gap()
    }

    #[func]
    fn set_gap(&self, seconds: f64) {
        let set = self.core.lock().set_gap(seconds);
        set.or_log("EnemyGroup");
    }
}

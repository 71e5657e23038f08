use std::sync::Arc;

use cripta_core::Turns;
use godot::prelude::*;

use crate::report::OrLog;
use crate::shared::Shared;

/// Brains that have this as their `group` take turns to attack, the longest wait first.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct EnemyGroup {
    /// How many may wind up at once: 1 unless it is changed.
    #[var(get, set)]
    max_attackers: PhantomVar<i64>,
    /// Seconds from one's blow to the next one's wind-up: 0.3 unless it is changed.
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

//! Gives scripts the movement of the turning arm in the minigame Sweeper.

use cripta_support::report::OrLog;
use godot::prelude::*;
use showdown_rules::Arm;

use super::{describe_change, tune};

/// The turning of a sweeping arm, which quickens, with surges, lulls and reversals.
///
/// Its methods depend only on their arguments and its properties, so machines that share a seed and
/// a clock agree with no messages. Times are seconds since the round began, up to 3,600.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct ShowdownArm {
    /// The pace at the start.
    #[export(range = (0.0, 50.0, 0.01, suffix = "rad/s"))]
    #[var(get, set)]
    first_speed: PhantomVar<f64>,
    /// The pace from `ramp_seconds` on.
    #[export(range = (0.0, 50.0, 0.01, suffix = "rad/s"))]
    #[var(get, set)]
    last_speed: PhantomVar<f64>,
    /// How long the pace takes to grow.
    #[export(range = (0.1, 600.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    ramp_seconds: PhantomVar<f64>,
    /// How long it goes before any surge, lull or reversal.
    #[export(range = (0.0, 600.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    steady_seconds: PhantomVar<f64>,
    /// How long a speed is held, on average.
    #[export(range = (0.5, 60.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    hold_seconds: PhantomVar<f64>,
    /// The share by which a hold may be longer or shorter.
    #[export(range = (0.0, 0.75, 0.01))]
    #[var(get, set)]
    hold_spread: PhantomVar<f64>,
    /// How long a change of speed takes.
    #[export(range = (0.01, 10.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    change_seconds: PhantomVar<f64>,
    /// The chance that a change is a surge.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(get, set)]
    surge_chance: PhantomVar<f64>,
    /// Multiplies the pace in a surge.
    #[export(range = (1.0, 4.0, 0.01))]
    #[var(get, set)]
    surge_scale: PhantomVar<f64>,
    /// The chance that a change is a lull, if it is no surge.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(get, set)]
    lull_chance: PhantomVar<f64>,
    /// Multiplies the pace in a lull.
    #[export(range = (0.1, 1.0, 0.01))]
    #[var(get, set)]
    lull_scale: PhantomVar<f64>,
    /// The chance that a change turns the arm round. Two in a row never do.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(get, set)]
    reversal_chance: PhantomVar<f64>,
    core: Arm,
}

#[godot_api]
impl ShowdownArm {
    /// How far it has turned, in radians: continuous, never wrapped, and 0 until time 0.
    #[func]
    fn angle(&self, seed: i64, time: f64) -> f64 {
        let found = self.core.angle(seed, time);
        found.or_log("ShowdownArm.angle").unwrap_or_default()
    }

    /// The derivative of `angle`. It starts from rest, the positive way.
    #[func]
    fn speed(&self, seed: i64, time: f64) -> f64 {
        let found = self.core.speed(seed, time);
        found.or_log("ShowdownArm.speed").unwrap_or_default()
    }

    /// The first change that begins after `time`: its `time`, and the `speed` that it goes to.
    #[func]
    fn next_change(&self, seed: i64, time: f64) -> VarDictionary {
        let found = self.core.next_change(seed, time).map(describe_change);
        found.or_log("ShowdownArm.next_change").unwrap_or_default()
    }

    #[func]
    fn get_first_speed(&self) -> f64 {
        self.core.first_speed
    }

    #[func]
    fn set_first_speed(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.first_speed = value);
    }

    #[func]
    fn get_last_speed(&self) -> f64 {
        self.core.last_speed
    }

    #[func]
    fn set_last_speed(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.last_speed = value);
    }

    #[func]
    fn get_ramp_seconds(&self) -> f64 {
        self.core.ramp_seconds
    }

    #[func]
    fn set_ramp_seconds(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.ramp_seconds = value);
    }

    #[func]
    fn get_steady_seconds(&self) -> f64 {
        self.core.steady_seconds
    }

    #[func]
    fn set_steady_seconds(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| {
            it.steady_seconds = value
        });
    }

    #[func]
    fn get_hold_seconds(&self) -> f64 {
        self.core.hold_seconds
    }

    #[func]
    fn set_hold_seconds(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.hold_seconds = value);
    }

    #[func]
    fn get_hold_spread(&self) -> f64 {
        self.core.hold_spread
    }

    #[func]
    fn set_hold_spread(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.hold_spread = value);
    }

    #[func]
    fn get_change_seconds(&self) -> f64 {
        self.core.change_seconds
    }

    #[func]
    fn set_change_seconds(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| {
            it.change_seconds = value
        });
    }

    #[func]
    fn get_surge_chance(&self) -> f64 {
        self.core.surge_chance
    }

    #[func]
    fn set_surge_chance(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.surge_chance = value);
    }

    #[func]
    fn get_surge_scale(&self) -> f64 {
        self.core.surge_scale
    }

    #[func]
    fn set_surge_scale(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.surge_scale = value);
    }

    #[func]
    fn get_lull_chance(&self) -> f64 {
        self.core.lull_chance
    }

    #[func]
    fn set_lull_chance(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.lull_chance = value);
    }

    #[func]
    fn get_lull_scale(&self) -> f64 {
        self.core.lull_scale
    }

    #[func]
    fn set_lull_scale(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| it.lull_scale = value);
    }

    #[func]
    fn get_reversal_chance(&self) -> f64 {
        self.core.reversal_chance
    }

    #[func]
    fn set_reversal_chance(&mut self, value: f64) {
        tune("ShowdownArm", &mut self.core, |it| {
            it.reversal_chance = value
        });
    }
}

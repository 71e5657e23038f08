//! Gives scripts the speeds of the belts in Conveyor Chaos.

use cripta_support::report::OrLog;
use godot::prelude::*;
use showdown_rules::Belts;

use super::{describe_change, tune};

/// The speeds of conveyor belts, which hold a while, change quickly and grow stronger.
///
/// Its methods depend only on their arguments and its properties, so machines that share a seed and
/// a clock agree with no messages. Times are seconds since the round began, up to 3,600.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct ShowdownBelts {
    /// The strength at the start.
    #[export(range = (0.0, 2000.0, 0.01, suffix = "px/s"))]
    #[var(get, set)]
    first_speed: PhantomVar<f64>,
    /// The strength from `ramp_seconds` on.
    #[export(range = (0.0, 2000.0, 0.01, suffix = "px/s"))]
    #[var(get, set)]
    last_speed: PhantomVar<f64>,
    /// How long the strength takes to grow.
    #[export(range = (0.1, 600.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    ramp_seconds: PhantomVar<f64>,
    /// The share by which a speed may be above or below the strength.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(get, set)]
    speed_spread: PhantomVar<f64>,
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
    /// The chance that a change turns the belt round.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(get, set)]
    reversal_chance: PhantomVar<f64>,
    core: Belts,
}

#[godot_api]
impl ShowdownBelts {
    /// The speed of a belt in pixels a second, positive to the right; 0 until time 0. Each `belt`,
    /// from 0, has a schedule of its own.
    #[func]
    fn speed(&self, seed: i64, belt: i64, time: f64) -> f64 {
        let found = self.core.speed(seed, belt, time);
        found.or_log("ShowdownBelts.speed").unwrap_or_default()
    }

    /// How far its surface has moved: the exact integral of `speed`, for drawing.
    #[func]
    fn travel(&self, seed: i64, belt: i64, time: f64) -> f64 {
        let found = self.core.travel(seed, belt, time);
        found.or_log("ShowdownBelts.travel").unwrap_or_default()
    }

    /// The first change that begins after `time`, for warning lights: its `time`, and the `speed`
    /// that it goes to.
    #[func]
    fn next_change(&self, seed: i64, belt: i64, time: f64) -> VarDictionary {
        let found = self.core.next_change(seed, belt, time).map(describe_change);
        found
            .or_log("ShowdownBelts.next_change")
            .unwrap_or_default()
    }

    #[func]
    fn get_first_speed(&self) -> f64 {
        self.core.first_speed
    }

    #[func]
    fn set_first_speed(&mut self, value: f64) {
        tune("ShowdownBelts", &mut self.core, |it| it.first_speed = value);
    }

    #[func]
    fn get_last_speed(&self) -> f64 {
        self.core.last_speed
    }

    #[func]
    fn set_last_speed(&mut self, value: f64) {
        tune("ShowdownBelts", &mut self.core, |it| it.last_speed = value);
    }

    #[func]
    fn get_ramp_seconds(&self) -> f64 {
        self.core.ramp_seconds
    }

    #[func]
    fn set_ramp_seconds(&mut self, value: f64) {
        tune("ShowdownBelts", &mut self.core, |it| {
            it.ramp_seconds = value
        });
    }

    #[func]
    fn get_speed_spread(&self) -> f64 {
        self.core.speed_spread
    }

    #[func]
    fn set_speed_spread(&mut self, value: f64) {
        tune("ShowdownBelts", &mut self.core, |it| {
            it.speed_spread = value
        });
    }

    #[func]
    fn get_hold_seconds(&self) -> f64 {
        self.core.hold_seconds
    }

    #[func]
    fn set_hold_seconds(&mut self, value: f64) {
        tune("ShowdownBelts", &mut self.core, |it| {
            it.hold_seconds = value
        });
    }

    #[func]
    fn get_hold_spread(&self) -> f64 {
        self.core.hold_spread
    }

    #[func]
    fn set_hold_spread(&mut self, value: f64) {
        tune("ShowdownBelts", &mut self.core, |it| it.hold_spread = value);
    }

    #[func]
    fn get_change_seconds(&self) -> f64 {
        self.core.change_seconds
    }

    #[func]
    fn set_change_seconds(&mut self, value: f64) {
        tune("ShowdownBelts", &mut self.core, |it| {
            it.change_seconds = value
        });
    }

    #[func]
    fn get_reversal_chance(&self) -> f64 {
        self.core.reversal_chance
    }

    #[func]
    fn set_reversal_chance(&mut self, value: f64) {
        tune("ShowdownBelts", &mut self.core, |it| {
            it.reversal_chance = value
        });
    }
}

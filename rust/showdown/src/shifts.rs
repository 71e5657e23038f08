//! Gives scripts the shifts (changes of gear) that Treadmill Shift asks for.

use cripta_support::convert::dictionary;
use cripta_support::report::OrLog;
use godot::prelude::*;
use showdown_rules::Shifts;

use super::{arrow_numbers, tune};

/// Plans the shifts (changes of gear) that every `ShowdownGearbox` is asked for. Later shifts allow
/// less time.
///
/// Its methods depend only on their arguments and its properties, so machines that share a seed and
/// a clock agree with no messages. Times are seconds since the round began, up to 3,600.
#[derive(GodotClass)]
#[class(init, tool, base = Resource)]
pub struct ShowdownShifts {
    /// When the first shift starts.
    #[export(range = (0.0, 60.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    lead_in: PhantomVar<f64>,
    /// From a deadline to the next start.
    #[export(range = (0.0, 60.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    rest: PhantomVar<f64>,
    /// The time for each arrow of the first shift.
    #[export(range = (0.05, 10.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    first_allowance: PhantomVar<f64>,
    /// The time for each arrow once `ramp_shifts` shifts are over.
    #[export(range = (0.05, 10.0, 0.01, suffix = "s"))]
    #[var(get, set)]
    last_allowance: PhantomVar<f64>,
    /// Over how many shifts the allowance shrinks, by the same share at each.
    #[export(range = (1.0, 200.0, 1.0))]
    #[var(get, set)]
    ramp_shifts: PhantomVar<i64>,
    /// The chance that a shift is of two gears.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(get, set)]
    skip_chance: PhantomVar<f64>,
    core: Shifts,
}

#[godot_api]
impl ShowdownShifts {
    /// The shift of that number, from 0, for `ShowdownGearbox.ask`. Its keys are `index`, the gears
    /// `from` and `to`, `arrows`, `start`, and the `seconds` allowed.
    ///
    /// The first is from third gear. A change of one gear has four arrows and one of two has six,
    /// each an `Arrow` and never the same three times running.
    #[func]
    fn shift(&self, seed: i64, index: i64) -> VarDictionary {
        let Some(shift) = self.core.shift(seed, index).or_log("ShowdownShifts.shift") else {
            return VarDictionary::new();
        };
        dictionary([
            ("index", shift.index.to_variant()),
            ("from", shift.from.to_variant()),
            ("to", shift.to.to_variant()),
            ("arrows", arrow_numbers(&shift.arrows).to_variant()),
            ("start", shift.start.to_variant()),
            ("seconds", shift.seconds.to_variant()),
        ])
    }

    /// The number of the latest shift to have started by `time`; −1 before the first.
    #[func]
    fn index_at(&self, seed: i64, time: f64) -> i64 {
        let found = self.core.index_at(seed, time);
        found.or_log("ShowdownShifts.index_at").unwrap_or(-1)
    }

    /// A treadmill's slope in degrees: from 45 in first gear to 0 in fifth, evenly.
    #[func]
    fn incline(gear: i64) -> f64 {
        let found = Shifts::incline(gear);
        found.or_log("ShowdownShifts.incline").unwrap_or_default()
    }

    #[func]
    fn get_lead_in(&self) -> f64 {
        self.core.lead_in
    }

    #[func]
    fn set_lead_in(&mut self, value: f64) {
        tune("ShowdownShifts", &mut self.core, |it| it.lead_in = value);
    }

    #[func]
    fn get_rest(&self) -> f64 {
        self.core.rest
    }

    #[func]
    fn set_rest(&mut self, value: f64) {
        tune("ShowdownShifts", &mut self.core, |it| it.rest = value);
    }

    #[func]
    fn get_first_allowance(&self) -> f64 {
        self.core.first_allowance
    }

    #[func]
    fn set_first_allowance(&mut self, value: f64) {
        tune("ShowdownShifts", &mut self.core, |it| {
            it.first_allowance = value
        });
    }

    #[func]
    fn get_last_allowance(&self) -> f64 {
        self.core.last_allowance
    }

    #[func]
    fn set_last_allowance(&mut self, value: f64) {
        tune("ShowdownShifts", &mut self.core, |it| {
            it.last_allowance = value
        });
    }

    #[func]
    fn get_ramp_shifts(&self) -> i64 {
        self.core.ramp_shifts
    }

    #[func]
    fn set_ramp_shifts(&mut self, value: i64) {
        tune("ShowdownShifts", &mut self.core, |it| {
            it.ramp_shifts = value
        });
    }

    #[func]
    fn get_skip_chance(&self) -> f64 {
        self.core.skip_chance
    }

    #[func]
    fn set_skip_chance(&mut self, value: f64) {
        tune("ShowdownShifts", &mut self.core, |it| {
            it.skip_chance = value
        });
    }
}

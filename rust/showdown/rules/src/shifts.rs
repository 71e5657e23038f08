//! Plans the shifts (changes of gear) that Treadmill Shift asks for, from a seed.

use cripta_core::{Error, within};

use super::rng::{Purpose, below, stream};
use super::{Tunables, round_time};

/// The gear that every treadmill starts in.
pub(super) const FIRST_GEAR: i64 = 3;
const TOP_GEAR: i64 = 5;
const STEEPEST_DEGREES: f64 = 45.0;
/// More shifts than the quickest schedule fits in the longest round.
const MAX_INDEX: i64 = 20_000;

/// One press of a combo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    /// To the left.
    Left,
    /// To the right.
    Right,
    /// Upward.
    Up,
    /// Downward.
    Down,
}

/// A change of gear that everyone is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Shift {
    /// Its number, from 0.
    pub index: i64,
    /// The gear before.
    pub from: i64,
    /// The gear after.
    pub to: i64,
    /// What to press.
    pub arrows: Vec<Arrow>,
    /// When it is asked.
    pub start: f64,
    /// The time allowed.
    pub seconds: f64,
}

/// The shifts of the treadmills, as a function of a seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shifts {
    /// When the first shift starts.
    pub lead_in: f64,
    /// From a deadline to the next start.
    pub rest: f64,
    /// The time for each arrow of the first shift.
    pub first_allowance: f64,
    /// The time for each arrow once `ramp_shifts` shifts are over.
    pub last_allowance: f64,
    /// Over how many shifts the allowance shrinks, by the same share at each.
    pub ramp_shifts: i64,
    /// The chance that a shift is of two gears.
    pub skip_chance: f64,
}

impl Default for Shifts {
    fn default() -> Self {
        Self {
            lead_in: 1.5,
            rest: 1.2,
            first_allowance: 0.95,
            last_allowance: 0.2,
            ramp_shifts: 12,
            skip_chance: 0.35,
        }
    }
}

impl Tunables for Shifts {
    fn validate(&self) -> Result<(), Error> {
        within("lead_in", self.lead_in, 0.0, 60.0)?;
        within("rest", self.rest, 0.0, 60.0)?;
        within("first_allowance", self.first_allowance, 0.05, 10.0)?;
        within("last_allowance", self.last_allowance, 0.05, 10.0)?;
        within("ramp_shifts", self.ramp_shifts, 1, 200)?;
        within("skip_chance", self.skip_chance, 0.0, 1.0)?;
        Ok(())
    }
}

impl Shifts {
    /// A treadmill's slope in degrees: 45 in first gear, and flat in fifth.
    pub fn incline(gear: i64) -> Result<f64, Error> {
        let below_top = TOP_GEAR - gear_number("gear", gear)?;
        Ok(STEEPEST_DEGREES * below_top as f64 / (TOP_GEAR - 1) as f64)
    }

    /// The shift of that number.
    pub fn shift(&self, seed: i64, index: i64) -> Result<Shift, Error> {
        self.validate()?;
        within("index", index, 0, MAX_INDEX)?;
        let mut shift = self.first_where(seed, |shift| shift.index == index);
        let mut random = stream(seed, Purpose::Arrows, index as u64);
        for _ in 0..arrow_count(shift.from, shift.to) {
            let mut choices = vec![Arrow::Left, Arrow::Right, Arrow::Up, Arrow::Down];
            choices.retain(|&arrow| !shift.arrows.ends_with(&[arrow, arrow]));
            shift
                .arrows
                .push(choices[below(&mut random, choices.len())]);
        }
        Ok(shift)
    }

    /// The number of the latest shift to have started by `time`; −1 before the first.
    pub fn index_at(&self, seed: i64, time: f64) -> Result<i64, Error> {
        self.validate()?;
        round_time("time", time)?;
        Ok(self.first_where(seed, |shift| shift.start > time).index - 1)
    }

    /// The first shift that `is_wanted`, without its arrows.
    fn first_where(&self, seed: i64, is_wanted: impl Fn(&Shift) -> bool) -> Shift {
        let mut random = stream(seed, Purpose::Gears, 0);
        let (mut index, mut from, mut start) = (0, FIRST_GEAR, self.lead_in);
        loop {
            let size = if random.chance(self.skip_chance) {
                2
            } else {
                1
            };
            let step = if random.chance(0.5) { size } else { -size };
            let fits = (1..=TOP_GEAR).contains(&(from + step));
            let to = if fits { from + step } else { from - step };
            let seconds = self.allowance(index) * arrow_count(from, to) as f64;
            let shift = Shift {
                index,
                from,
                to,
                arrows: Vec::new(),
                start,
                seconds,
            };
            if is_wanted(&shift) {
                return shift;
            }
            (index, from, start) = (index + 1, to, start + seconds + self.rest);
        }
    }

    fn allowance(&self, index: i64) -> f64 {
        if index >= self.ramp_shifts {
            return self.last_allowance;
        }
        let progress = index as f64 / self.ramp_shifts as f64;
        self.first_allowance * libm::pow(self.last_allowance / self.first_allowance, progress)
    }
}

fn arrow_count(from: i64, to: i64) -> usize {
    if from.abs_diff(to) == 1 { 4 } else { 6 }
}

pub(super) fn gear_number(name: &str, gear: i64) -> Result<i64, Error> {
    within(name, gear, 1, TOP_GEAR)
}

//! Calculates the speeds of the belts in Conveyor Chaos, from a seed and the time.

use cripta_core::{Error, within};

use super::changing_speed::{SpeedAt, SpeedChange, speed_at};
use super::rng::{Purpose, stream, varied};
use super::{Tunables, ramp};

const MAX_BELT: i64 = 65_535;

/// The speeds of conveyor belts, as functions of a seed and the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Belts {
    /// The average speed at the start, in either direction.
    pub first_speed: f64,
    /// The average speed from `ramp_seconds` on.
    pub last_speed: f64,
    /// How long the average speed takes to grow from `first_speed` to `last_speed`.
    pub ramp_seconds: f64,
    /// The share by which a speed may be above or below the average.
    pub speed_spread: f64,
    /// How long a speed is held, on average.
    pub hold_seconds: f64,
    /// The share by which a hold may be longer or shorter.
    pub hold_spread: f64,
    /// How long a change of speed takes.
    pub change_seconds: f64,
    /// The chance that a change turns the belt round.
    pub reversal_chance: f64,
}

impl Default for Belts {
    fn default() -> Self {
        Self {
            first_speed: 40.0,
            last_speed: 170.0,
            ramp_seconds: 35.0,
            speed_spread: 0.15,
            hold_seconds: 3.0,
            hold_spread: 0.35,
            change_seconds: 0.4,
            reversal_chance: 0.65,
        }
    }
}

impl Tunables for Belts {
    fn validate(&self) -> Result<(), Error> {
        within("first_speed", self.first_speed, 0.0, 2000.0)?;
        within("last_speed", self.last_speed, 0.0, 2000.0)?;
        within("ramp_seconds", self.ramp_seconds, 0.1, 600.0)?;
        within("speed_spread", self.speed_spread, 0.0, 1.0)?;
        within("hold_seconds", self.hold_seconds, 0.5, 60.0)?;
        within("hold_spread", self.hold_spread, 0.0, 0.75)?;
        within("change_seconds", self.change_seconds, 0.01, 10.0)?;
        within("reversal_chance", self.reversal_chance, 0.0, 1.0)?;
        Ok(())
    }
}

impl Belts {
    /// The speed of a belt, positive to the right.
    pub fn speed(&self, seed: i64, belt: i64, time: f64) -> Result<f64, Error> {
        Ok(self.at(seed, belt, time)?.speed)
    }

    /// The integral of its speed.
    pub fn travel(&self, seed: i64, belt: i64, time: f64) -> Result<f64, Error> {
        Ok(self.at(seed, belt, time)?.travel)
    }

    /// Its first change that begins after `time`.
    pub fn next_change(&self, seed: i64, belt: i64, time: f64) -> Result<SpeedChange, Error> {
        Ok(self.at(seed, belt, time)?.next)
    }

    fn at(&self, seed: i64, belt: i64, time: f64) -> Result<SpeedAt, Error> {
        self.validate()?;
        let mut random = stream(
            seed,
            Purpose::Belts,
            within("belt", belt, 0, MAX_BELT)? as u64,
        );
        let mut direction = if random.chance(0.5) { 1.0 } else { -1.0 };
        speed_at(time, self.change_seconds, |start| {
            if random.chance(self.reversal_chance) {
                direction = -direction;
            }
            let strength = ramp(self.first_speed, self.last_speed, start / self.ramp_seconds);
            let speed = direction * varied(&mut random, strength, self.speed_spread);
            (
                speed,
                varied(&mut random, self.hold_seconds, self.hold_spread),
            )
        })
    }
}

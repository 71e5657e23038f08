//! Calculates how the arm in the minigame Sweeper turns, from a seed and the time.

use cripta_core::{Error, within};

use super::changing_speed::{SpeedAt, SpeedChange, speed_at};
use super::rng::{Purpose, stream, varied};
use super::{Tunables, ramp};

/// The turning of a sweeping arm, as a function of a seed and the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arm {
    /// The normal speed at the start.
    pub first_speed: f64,
    /// The normal speed from `ramp_seconds` on.
    pub last_speed: f64,
    /// How long the normal speed takes to grow from `first_speed` to `last_speed`.
    pub ramp_seconds: f64,
    /// How long it goes before any surge, lull or reversal.
    pub steady_seconds: f64,
    /// How long a speed is held, on average.
    pub hold_seconds: f64,
    /// The share by which a hold may be longer or shorter.
    pub hold_spread: f64,
    /// How long a change of speed takes.
    pub change_seconds: f64,
    /// The chance that a change is a surge, in which the arm turns faster than normal.
    pub surge_chance: f64,
    /// Multiplies the normal speed in a surge.
    pub surge_scale: f64,
    /// The chance that a change which is not a surge is a lull, in which the arm turns slower.
    pub lull_chance: f64,
    /// Multiplies the normal speed in a lull.
    pub lull_scale: f64,
    /// The chance that a change turns the arm round. Two in a row never do.
    pub reversal_chance: f64,
}

impl Default for Arm {
    fn default() -> Self {
        Self {
            first_speed: 1.6,
            last_speed: 5.5,
            ramp_seconds: 35.0,
            steady_seconds: 5.0,
            hold_seconds: 3.0,
            hold_spread: 0.35,
            change_seconds: 0.6,
            surge_chance: 0.25,
            surge_scale: 1.25,
            lull_chance: 0.25,
            lull_scale: 0.7,
            reversal_chance: 0.2,
        }
    }
}

impl Tunables for Arm {
    fn validate(&self) -> Result<(), Error> {
        within("first_speed", self.first_speed, 0.0, 50.0)?;
        within("last_speed", self.last_speed, 0.0, 50.0)?;
        within("ramp_seconds", self.ramp_seconds, 0.1, 600.0)?;
        within("steady_seconds", self.steady_seconds, 0.0, 600.0)?;
        within("hold_seconds", self.hold_seconds, 0.5, 60.0)?;
        within("hold_spread", self.hold_spread, 0.0, 0.75)?;
        within("change_seconds", self.change_seconds, 0.01, 10.0)?;
        within("surge_chance", self.surge_chance, 0.0, 1.0)?;
        within("surge_scale", self.surge_scale, 1.0, 4.0)?;
        within("lull_chance", self.lull_chance, 0.0, 1.0)?;
        within("lull_scale", self.lull_scale, 0.1, 1.0)?;
        within("reversal_chance", self.reversal_chance, 0.0, 1.0)?;
        Ok(())
    }
}

impl Arm {
    /// How far the arm has turned in total. The angle does not return to 0 after a full turn.
    pub fn angle(&self, seed: i64, time: f64) -> Result<f64, Error> {
        Ok(self.at(seed, time)?.travel)
    }

    /// The derivative of its angle.
    pub fn speed(&self, seed: i64, time: f64) -> Result<f64, Error> {
        Ok(self.at(seed, time)?.speed)
    }

    /// Its first change that begins after `time`.
    pub fn next_change(&self, seed: i64, time: f64) -> Result<SpeedChange, Error> {
        Ok(self.at(seed, time)?.next)
    }

    fn at(&self, seed: i64, time: f64) -> Result<SpeedAt, Error> {
        self.validate()?;
        let mut random = stream(seed, Purpose::Arm, 0);
        let (mut direction, mut has_reversed) = (1.0, false);
        speed_at(time, self.change_seconds, |start| {
            let [surges, lulls, reverses] =
                [self.surge_chance, self.lull_chance, self.reversal_chance]
                    .map(|chance| random.chance(chance) && start > self.steady_seconds);
            has_reversed = reverses && !has_reversed;
            if has_reversed {
                direction = -direction;
            }
            let scale = match (surges, lulls) {
                (true, _) => self.surge_scale,
                (_, true) => self.lull_scale,
                _ => 1.0,
            };
            let pace = ramp(self.first_speed, self.last_speed, start / self.ramp_seconds);
            (
                direction * pace * scale,
                varied(&mut random, self.hold_seconds, self.hold_spread),
            )
        })
    }
}

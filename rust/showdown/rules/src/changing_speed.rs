//! Models a speed that starts at 0. At each change it moves evenly to a new value and stays there.

use cripta_core::Error;

use super::round_time;

/// The moment at which a speed begins to change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpeedChange {
    /// When it begins.
    pub time: f64,
    /// The speed that it goes to.
    pub speed: f64,
}

/// How things stand at one time.
pub(super) struct SpeedAt {
    pub speed: f64,
    pub travel: f64,
    pub next: SpeedChange,
}

/// Goes through every change from the start until `time`. `next_change` gets the time at which a
/// change begins, and returns the new speed and how long it is held.
pub(super) fn speed_at(
    time: f64,
    change_seconds: f64,
    mut next_change: impl FnMut(f64) -> (f64, f64),
) -> Result<SpeedAt, Error> {
    round_time("time", time)?;
    let (mut start, mut speed, mut travel) = (0.0, 0.0, 0.0);
    loop {
        let (target, hold) = next_change(start);
        if time < start {
            return Ok(SpeedAt {
                speed,
                travel,
                next: SpeedChange {
                    time: start,
                    speed: target,
                },
            });
        }
        let end = start + change_seconds + hold;
        let elapsed = time.min(end) - start;
        let changing = elapsed.min(change_seconds);
        let reached = super::ramp(speed, target, changing / change_seconds);
        travel += (speed + reached) / 2.0 * changing + target * (elapsed - changing);
        (start, speed) = (end, reached);
    }
}

//! Implements the rules of Showdown, the tournament of minigames, without the engine. Seeded
//! results use only the PCG random generator, integers and `libm`, so that every computer in an
//! online game calculates the same values.
//!
//! A seat is a player's number, and a runner is a player's character. A heat is one round of a
//! minigame that is played several times.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod arm;
mod belts;
mod changing_speed;
mod deal;
mod fuse;
mod gearbox;
mod recent_positions;
mod referee;
mod rng;
mod rockfall;
mod shifts;
mod tournament;

pub use arm::Arm;
pub use belts::Belts;
pub use changing_speed::SpeedChange;
pub use deal::deal;
pub use fuse::{Fuse, FuseEvent, FuseReason, FuseRules, RunnerTick};
pub use gearbox::{Gearbox, GearboxEvent, GearboxRules};
pub use recent_positions::Bounds;
pub use referee::{HitClaim, HitVerdict, Referee, RefereeEvent, RefereeRules};
pub use rockfall::{Rock, Rockfall};
pub use shifts::{Arrow, Shift, Shifts};
pub use tournament::{HEAT_POINTS, PLACE_POINTS, Tournament, TournamentEvent};

use cripta_core::{Error, within};

/// The most players in a game.
pub const MAX_SEATS: usize = 4;
/// The furthest that a round's time may be from its start. Schedules are walked from the start, so
/// this bounds their cost.
pub const MAX_ROUND_SECONDS: f64 = 3600.0;

/// Numbers that a designer sets. Each has its own range, so they can be set in any order.
pub trait Tunables: Copy {
    /// The first value that is out of its range.
    fn validate(&self) -> Result<(), Error>;
}

fn seat_count(seats: i64) -> Result<usize, Error> {
    Ok(within("seats", seats, 1, MAX_SEATS as i64)? as usize)
}

fn round_time(name: &str, time: f64) -> Result<f64, Error> {
    within(name, time, -MAX_ROUND_SECONDS, MAX_ROUND_SECONDS)
}

/// From `first` to `last` as `progress` goes from 0 to 1, and no further.
fn ramp(first: f64, last: f64, progress: f64) -> f64 {
    if progress >= 1.0 {
        return last;
    }
    first + (last - first) * progress.max(0.0)
}

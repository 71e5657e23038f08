//! One state of the search, and how similar two states must be to count as the same.

use super::MoveSet;
use crate::level::movement::Memory;
use crate::level::{Motion, MovementProfile};

/// Everything about the character except its x, which is kept separately as spans.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub feet: f64,
    pub motion: Motion,
    pub on_floor: bool,
    /// Lower bound on the furthest x reached. The limit on going back is measured from it.
    pub furthest_x: f64,
}

impl State {
    /// Whether the two differ by no more than rounding.
    pub fn is_same(&self, other: &Self) -> bool {
        let numbers = |it: &Self| {
            [
                it.feet,
                it.motion.velocity.x,
                it.motion.velocity.y,
                it.furthest_x,
            ]
        };
        let is_near = numbers(self)
            .iter()
            .zip(numbers(other))
            .all(|(a, b)| (a - b).abs() < 1e-3);
        is_near && (self.on_floor, self.motion.memory) == (other.on_floor, other.motion.memory)
    }
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key(pub [i32; 4], pub Memory, pub bool);

/// States that differ by less than this count as the same. The simulation itself is exact, so
/// merging states can miss a route but never invent one. No value may be larger than the change in
/// one tick, or a state would be merged with the state before it.
#[derive(Clone, Copy)]
pub(super) struct Resolution {
    pub height: f64,
    pub fall: f64,
    pub run: f64,
}

impl Resolution {
    pub fn of(profile: &MovementProfile, move_set: MoveSet) -> Self {
        let finest = |limit: f64, rates: &[f64]| {
            let changes = rates
                .iter()
                .filter(|&&rate| rate > 0.0)
                .map(|rate| rate * profile.tick());
            changes.fold(limit, f64::min)
        };
        let parts = if move_set == MoveSet::Everything {
            16.0
        } else {
            64.0
        };
        Self {
            height: finest(profile.tile() / parts, &[profile.max_fall_speed]),
            fall: finest(
                f64::MAX,
                &[
                    profile.gravity,
                    profile.gravity * profile.fall_gravity_scale,
                ],
            ),
            run: finest(
                profile.run_speed,
                &[profile.acceleration, profile.deceleration],
            ),
        }
    }
}

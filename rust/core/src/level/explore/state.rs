use super::Repertoire;
use crate::level::movement::Memory;
use crate::level::{Motion, MovementProfile};

/// All that a set of positions has in common.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub feet: f64,
    pub motion: Motion,
    pub on_floor: bool,
    /// The least that they have been to the right, which a limit on going back counts from.
    pub peak: f64,
}

impl State {
    /// Whether the two differ by no more than rounding.
    pub fn is_same(&self, other: &Self) -> bool {
        let numbers = |it: &Self| [it.feet, it.motion.velocity.x, it.motion.velocity.y, it.peak];
        let is_near = numbers(self)
            .iter()
            .zip(numbers(other))
            .all(|(a, b)| (a - b).abs() < 1e-3);
        is_near && (self.on_floor, self.motion.memory) == (other.on_floor, other.motion.memory)
    }
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key(pub [i32; 4], pub Memory, pub bool);

/// States this close count as one. What is followed is always exact, so merging can miss a way but
/// never invent one. No grain is coarser than a tick's change, or a state would be taken for its own past.
#[derive(Clone, Copy)]
pub(super) struct Grain {
    pub height: f64,
    pub fall: f64,
    pub run: f64,
}

impl Grain {
    pub fn of(profile: &MovementProfile, repertoire: Repertoire) -> Self {
        let finest = |limit: f64, rates: &[f64]| {
            let changes = rates
                .iter()
                .filter(|&&rate| rate > 0.0)
                .map(|rate| rate * profile.tick());
            changes.fold(limit, f64::min)
        };
        let parts = if repertoire == Repertoire::Everything {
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

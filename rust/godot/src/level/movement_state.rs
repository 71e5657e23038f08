use cripta_core::{Controls, Error, Motion};
use godot::prelude::*;

use super::movement_profile::MovementProfile;
use crate::convert::{core_vector, vector};
use crate::report::{OrLog, required};
use crate::signals::Signals;

/// Moves one character by a `MovementProfile`, with the very code that levels are proven with.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct MovementState {
    /// How it moves; as Godot's stock character if it is `null`.
    #[var]
    profile: Option<Gd<MovementProfile>>,
    motion: Motion,
    base: Base<RefCounted>,
}

#[godot_api]
impl MovementState {
    /// A jump began, from the ground or in the air.
    #[signal]
    fn jumped();

    /// The state of a character that stands still.
    #[func]
    fn create(profile: Option<Gd<MovementProfile>>) -> Option<Gd<Self>> {
        let profile = required("profile", profile).or_log("MovementState.create")?;
        let mut state = Self::new_gd();
        state.bind_mut().profile = Some(profile);
        Some(state)
    }

    /// The velocity to give `move_and_slide` in this tick. `jump` and `dash` say whether those buttons
    /// are down; it notices the presses itself.
    #[func(gd_self)]
    fn step(
        mut this: Gd<Self>,
        velocity: Vector2,
        on_floor: bool,
        direction: f64,
        jump: bool,
        #[opt(default = false)] dash: bool,
    ) -> Vector2 {
        let stepped = this.bind_mut().advance(
            velocity,
            on_floor,
            Controls {
                direction,
                jump,
                dash,
            },
        );
        let Some((next, has_jumped)) = stepped.or_log("MovementState.step") else {
            return Vector2::ZERO;
        };
        if has_jumped {
            let mut signals = Signals::default();
            signals.add(&this, "jumped", &[]);
            signals.emit();
        }
        next
    }

    /// Whether a dash has ticks left.
    #[func]
    fn is_dashing(&self) -> bool {
        self.motion.is_dashing()
    }

    /// Forgets presses, and the jumps and the dash that were used: for a respawn.
    #[func]
    fn reset(&mut self) {
        self.motion = Motion::default();
    }
}

impl MovementState {
    fn advance(
        &mut self,
        velocity: Vector2,
        on_floor: bool,
        controls: Controls,
    ) -> Result<(Vector2, bool), Error> {
        let profile = MovementProfile::or_stock(self.profile.as_ref());
        profile.validate()?;
        if !velocity.is_finite() {
            return Err(Error::invalid("velocity", "finite", velocity));
        }
        if controls.direction.is_nan() {
            return Err(Error::invalid(
                "direction",
                "from -1 to 1",
                controls.direction,
            ));
        }
        self.motion.velocity = core_vector(velocity);
        let has_jumped = profile.step(&mut self.motion, controls, on_floor);
        Ok((vector(self.motion.velocity), has_jumped))
    }
}

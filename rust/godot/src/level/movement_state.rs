//! Defines `MovementState`, which calculates a character's velocity in each tick.

use cripta_core::{Contacts, Controls, Error, Motion};
use cripta_support::convert::{core_vector, vector};
use cripta_support::report::{OrLog, required};
use cripta_support::signals::{Signals, free_after_call};
use godot::prelude::*;

use super::movement_profile::MovementProfile;

/// Calculates a character's velocity from a `MovementProfile`, one physics tick at a time.
///
/// `LevelGenerator` uses the same code to prove that a level can be finished. Most games do not
/// need this class: `ProfileBody2D` and `ProfileMover` use it for you, and also handle the
/// time scale and the physics rate. Use it directly to predict a jump.
#[derive(GodotClass)]
#[class(init, tool, base = RefCounted)]
pub struct MovementState {
    /// How the character moves. If it is `null`, the default values of `MovementProfile` are used.
    #[var(set)]
    profile: Option<Gd<MovementProfile>>,
    /// The side on which the character pushed against a wall in its last move: −1 (left), 1 (right)
    /// or 0. Set it before `step` if the profile has a wall jump or a wall slide.
    #[var]
    wall_side: i64,
    /// Whether the character stands on a one-way platform. Set it before `step` if the profile can
    /// climb, or drop through platforms.
    #[var]
    on_platform: bool,
    /// Whether the character overlaps a ladder. Set it before `step` if the profile can climb.
    #[var]
    on_ladder: bool,
    /// Whether the character stands on a floor at most 2 pixels above a ladder.
    #[var]
    above_ladder: bool,
    motion: Motion,
    base: Base<RefCounted>,
}

#[godot_api]
impl MovementState {
    /// Emitted when a jump begins, from the ground, a wall or a ladder, or in the air.
    #[signal]
    fn jumped();

    /// Creates the state of a character that stands still and moves by `profile`.
    #[func]
    fn create(profile: Option<Gd<MovementProfile>>) -> Option<Gd<Self>> {
        let profile = required("profile", profile).or_log("MovementState.create")?;
        let mut state = Self::new_gd();
        state.bind_mut().profile = Some(profile);
        Some(state)
    }

    /// Advances one tick, and returns the velocity to use for `move_and_slide`. Pass `true` for
    /// `jump` and `dash` for as long as those buttons are held down. The method detects new presses
    /// by itself. `vertical` is from −1 (up) to 1 (down).
    #[func(gd_self)]
    fn step(
        mut this: Gd<Self>,
        velocity: Vector2,
        on_floor: bool,
        direction: f64,
        jump: bool,
        #[opt(default = false)] dash: bool,
        #[opt(default = 0.0)] vertical: f64,
    ) -> Vector2 {
        let stepped = this.bind_mut().advance(
            velocity,
            on_floor,
            Controls {
                direction,
                vertical,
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

    /// Returns `true` while a dash is in progress.
    #[func]
    fn is_dashing(&self) -> bool {
        self.motion.is_dashing()
    }

    /// Returns `true` while the character holds on to a ladder.
    #[func]
    fn is_climbing(&self) -> bool {
        self.motion.is_climbing()
    }

    /// Returns `true` if the last `step` began a drop through a one-way platform. Before you call
    /// `move_and_slide`, move the body down by the platform's one-way margin and 1 pixel more.
    #[func]
    fn is_dropping(&self) -> bool {
        self.motion.drops_through()
    }

    /// Forgets earlier button presses, and gives back the air jumps and the dash. Call it when the
    /// character respawns.
    #[func]
    fn reset(&mut self) {
        self.motion = Motion::default();
    }

    #[func]
    fn set_profile(&mut self, profile: Option<Gd<MovementProfile>>) {
        free_after_call(&self.profile);
        self.profile = profile;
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
        for (name, axis) in [
            ("direction", controls.direction),
            ("vertical", controls.vertical),
        ] {
            if axis.is_nan() {
                return Err(Error::invalid(name, "from -1 to 1", axis));
            }
        }
        let above_ladder = self.above_ladder && on_floor && !self.on_ladder;
        let contacts = Contacts {
            on_floor,
            on_platform: self.on_platform && on_floor,
            wall: self.wall_side.signum() as i8,
            on_ladder: self.on_ladder || above_ladder,
            above_ladder,
        };
        self.motion.velocity = core_vector(velocity);
        let has_jumped = profile.step(&mut self.motion, controls, contacts);
        Ok((vector(self.motion.velocity), has_jumped))
    }
}

//! Refuses the values of a profile with which nothing can move, or nothing can be calculated.

use super::MovementProfile;
use crate::Error;
use crate::error::{not_negative, positive, within};

/// In tiles a second squared. The checker follows a fall row by row, so it must not be endless.
const MAX_GRAVITY: f64 = 100_000.0;
/// In tiles a second.
const MAX_SPEED: f64 = 200.0;

impl MovementProfile {
    /// The lowest rate or lerp weight in the air. It stands for no control at all.
    pub const NO_CONTROL: f64 = 1e-6;

    /// Refuses values with which nothing can move.
    pub fn validate(&self) -> Result<(), Error> {
        within("ticks_per_second", self.ticks_per_second, 10, 1000)?;
        let tile = within("tile_size", self.tile_size, 4, 1024)? as f64;
        let fastest = self.max_speed();
        macro_rules! ranges {
            ($($($field:ident).+: $min:expr, $max:expr;)*) => {
                $(within(stringify!($($field).+), self.$($field).+, $min, $max)?;)*
            };
        }
        positive("gravity", self.gravity)?;
        ranges! {
            body_size.x: 2.0, 16.0 * tile;
            body_size.y: 2.0, 64.0 * tile;
            run_speed: 1.0, fastest;
            jump_speed: 1.0, fastest;
            gravity: 0.0, MAX_GRAVITY * tile;
            fall_gravity_scale: 0.01, 100.0;
            fall_gravity_threshold: 0.0, fastest;
            jump_cut_gravity_scale: 1.0, 100.0;
            jump_cut_multiplier: 0.0, 1.0;
            jump_cut_speed: 0.0, fastest;
            jump_delay: 0.0, 1.0;
            jump_hold_time: 0.0, 2.0;
            jump_hold_gravity_scale: 0.0, 1.0;
            apex_speed: 0.0, fastest;
            apex_gravity_scale: 0.01, 1.0;
            turn_scale: 0.1, 100.0;
            coyote_time: 0.0, 1.0;
            jump_buffer: 0.0, 1.0;
            air_jumps: 0, 8;
            air_jump_speed: 0.0, fastest;
            air_jump_boost: 0.0, 4.0;
            dash_speed: 0.0, fastest;
            dash_time: 0.0, 2.0;
            climb_speed: 0.0, fastest;
            climb_side_speed: 0.0, fastest;
            wall_jump_speed.x: 0.0, fastest;
            wall_jump_speed.y: 0.0, fastest;
            wall_jump_lock_time: 0.0, 2.0;
            wall_slide_speed: 0.0, fastest;
            floor_max_angle: 0.0, 1.55;
            floor_snap_length: 0.0, 64.0 * tile;
            error_px: 0.0, self.max_error();
        }
        not_negative("max_fall_speed", self.max_fall_speed)?;
        self.validate_controls()
    }

    pub(in crate::level) fn max_error(&self) -> f64 {
        64.0 * self.tile()
    }

    pub(super) fn max_speed(&self) -> f64 {
        MAX_SPEED * self.tile()
    }

    /// On the ground, the character must start and stop within seconds.
    fn validate_controls(&self) -> Result<(), Error> {
        for (name, rate) in [
            ("acceleration", self.acceleration),
            ("deceleration", self.deceleration),
        ] {
            if not_negative(name, rate)? > 0.0 && rate < self.run_speed / 5.0 {
                let expected = "0, or at least a fifth of run_speed";
                return Err(Error::invalid(name, expected, rate));
            }
        }
        let (slowest, none) = (0.5 * self.tick(), Self::NO_CONTROL);
        for (name, value, min, max) in [
            ("acceleration_lerp", self.acceleration_lerp, slowest, 1.0),
            ("deceleration_lerp", self.deceleration_lerp, slowest, 1.0),
            ("air_acceleration", self.air_acceleration, none, 1e9),
            ("air_deceleration", self.air_deceleration, none, 1e9),
            (
                "air_acceleration_lerp",
                self.air_acceleration_lerp,
                none,
                1.0,
            ),
            (
                "air_deceleration_lerp",
                self.air_deceleration_lerp,
                none,
                1.0,
            ),
        ] {
            if value != 0.0 && !(min..=max).contains(&value) {
                let expected = format!("0, or from {min:.6} to {max}");
                return Err(Error::invalid(name, expected, value));
            }
        }
        Ok(())
    }
}

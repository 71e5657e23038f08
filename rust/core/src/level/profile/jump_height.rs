//! Converts between a jump's speed and gravity, and its height and time.

use super::MovementProfile;
use crate::Error;
use crate::error::within;
use crate::level::{Contacts, Controls, Motion};

impl MovementProfile {
    /// The pixels that a jump from the ground rises while the button is held. It counts the ticks,
    /// so it differs a little from the formula for a parabola.
    pub fn jump_height(&self) -> f64 {
        let controls = Controls {
            jump: true,
            ..Controls::default()
        };
        let (mut motion, mut height, mut has_jumped) = (Motion::default(), 0.0, false);
        for _ in 0..self.longest_flight() {
            has_jumped |= self.step(&mut motion, controls, Contacts::floor(!has_jumped));
            if has_jumped && motion.velocity.y >= 0.0 {
                break;
            }
            height -= motion.velocity.y.min(0.0) * self.tick();
        }
        height
    }

    /// The seconds from the take-off of that jump to its top.
    pub fn jump_time(&self) -> f64 {
        self.time_without_gravity() + self.speed_to_lose() / self.gravity
    }

    /// This profile with the `jump_speed` and `gravity` of a jump that rises `height` pixels in
    /// `time` seconds.
    pub fn with_jump(&self, height: f64, time: f64) -> Result<Self, Error> {
        self.validate()?;
        let shortest = self.time_without_gravity() + 2.0 * self.tick();
        within("jump_time", time, shortest, 10.0)?;
        let with_speed = |jump_speed| {
            let mut profile = Self {
                jump_speed,
                ..*self
            };
            profile.gravity = profile.speed_to_lose() / (time - self.time_without_gravity());
            profile
        };
        let height_at = |speed| with_speed(speed).jump_height();
        let (mut low, mut high) = (1.0, self.max_speed());
        let (lowest, highest) = (height_at(low).ceil(), height_at(high).floor());
        within("jump_height", height, lowest, highest)?;
        for _ in 0..50 {
            let middle = f64::midpoint(low, high);
            if height_at(middle) < height {
                low = middle;
            } else {
                high = middle;
            }
        }
        let profile = with_speed(high);
        profile.validate().map(|()| profile)
    }

    fn time_without_gravity(&self) -> f64 {
        self.jump_hold_time * (1.0 - self.jump_hold_gravity_scale)
    }

    /// The speed that full gravity would take away in the time of the rise.
    fn speed_to_lose(&self) -> f64 {
        let at_apex = self.apex_speed.min(self.jump_speed);
        self.jump_speed + at_apex * (1.0 / self.apex_gravity_scale - 1.0)
    }
}

//! The horizontal part of a tick, and the distances that follow from it.

use crate::level::MovementProfile;

/// A lerp never arrives. So it ends when the rest of it would move the body by fewer pixels than this.
const LERP_END: f64 = 0.05;
/// A run-up ends when no more than this share of the run speed is missing.
const RUN_UP_END: f64 = 0.005;

/// How the horizontal speed moves towards the speed that is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::level) enum Control {
    Instant,
    /// In pixels a second squared, as with `move_toward`.
    Rate(f64),
    /// The share of the difference that goes in each tick.
    Lerp(f64),
}

impl Control {
    #[inline]
    fn of(rate: f64, weight: f64) -> Option<Self> {
        if weight > 0.0 {
            Some(Self::Lerp(weight))
        } else {
            (rate > 0.0).then_some(Self::Rate(rate))
        }
    }

    #[inline]
    fn scaled(self, scale: f64) -> Self {
        match self {
            Self::Instant => self,
            Self::Rate(rate) => Self::Rate(rate * scale),
            Self::Lerp(weight) => Self::Lerp((weight * scale).min(1.0)),
        }
    }
}

impl MovementProfile {
    /// The control that applies while a direction is held, or else while none is.
    #[inline]
    pub(in crate::level) fn control(&self, is_held: bool, on_floor: bool) -> Control {
        let choose = |gain, loss: Option<Control>| loss.filter(|_| !is_held).or(gain);
        let in_air = || {
            choose(
                Control::of(self.air_acceleration, self.air_acceleration_lerp),
                Control::of(self.air_deceleration, self.air_deceleration_lerp),
            )
        };
        let on_ground = || {
            choose(
                Control::of(self.acceleration, self.acceleration_lerp),
                Control::of(self.deceleration, self.deceleration_lerp),
            )
        };
        let own = if on_floor { None } else { in_air() };
        own.or_else(on_ground).unwrap_or(Control::Instant)
    }

    /// The horizontal speed after a tick of holding `direction`.
    #[inline]
    pub(in crate::level) fn steer(&self, speed: f64, direction: f64, on_floor: bool) -> f64 {
        let wanted = direction.clamp(-1.0, 1.0) * self.run_speed;
        let mut control = self.control(direction != 0.0, on_floor);
        if direction * speed < 0.0 {
            control = control.scaled(self.turn_scale);
        }
        match control {
            Control::Instant => wanted,
            Control::Rate(rate) => {
                let (speed, change) = (self.kept(speed), self.tick() * rate);
                wanted.max(speed - change).min(speed + change)
            }
            Control::Lerp(weight) => {
                let missing = (wanted - self.kept(speed)) * (1.0 - weight);
                let has_arrived = missing.abs() * self.tick() < LERP_END * weight;
                if has_arrived {
                    wanted
                } else {
                    wanted - missing
                }
            }
        }
    }

    /// The same on the ground.
    pub(in crate::level) fn run(&self, speed: f64, direction: f64) -> f64 {
        self.steer(speed, direction, true)
    }

    #[inline]
    fn kept(&self, speed: f64) -> f64 {
        match self.keeps_extra_speed {
            true => speed,
            false => speed.max(-self.run_speed).min(self.run_speed),
        }
    }

    /// The horizontal speed after the boost of an air jump. Boosts do not add up without end.
    pub(super) fn boosted(&self, speed: f64) -> f64 {
        if self.air_jump_boost == 1.0 {
            return speed;
        }
        let limit = self.top_speed().max(speed.abs());
        (speed * self.air_jump_boost).max(-limit).min(limit)
    }

    /// Whether it takes time to change the horizontal speed, on the ground or in the air.
    pub fn has_momentum(&self) -> bool {
        // With no direction held in the air, any control that is set applies as a fallback.
        self.control(false, false) != Control::Instant
    }

    /// The same character with full control at once, which is much quicker to search with.
    pub(in crate::level) fn without_momentum(&self) -> Self {
        Self {
            acceleration: 0.0,
            deceleration: 0.0,
            acceleration_lerp: 0.0,
            deceleration_lerp: 0.0,
            air_acceleration: 0.0,
            air_deceleration: 0.0,
            air_acceleration_lerp: 0.0,
            air_deceleration_lerp: 0.0,
            ..*self
        }
    }

    /// An upper bound on the horizontal speed outside a dash, if no moving platform adds to it.
    pub(in crate::level) fn top_speed(&self) -> f64 {
        let mut speed =
            (self.run_speed.max(self.wall_jump_speed.x)).max(self.speed_across_ladders());
        let keeps_speed = self.keeps_extra_speed && self.has_momentum();
        if keeps_speed && self.has_dash() {
            speed = speed.max(self.dash_speed);
        }
        // Nothing clamps the speed during the lock of a wall jump either.
        if keeps_speed || self.has_wall_jump() {
            for _ in 0..self.air_jumps.min(2) {
                speed *= self.air_jump_boost.max(1.0);
            }
        }
        speed
    }

    /// The pixels and the ticks that it takes to stop on the ground from `speed`.
    pub(in crate::level) fn braking(&self, mut speed: f64) -> (f64, u32) {
        let (mut distance, mut ticks) = (0.0, 0);
        while self.has_momentum() && speed != 0.0 {
            speed = self.run(speed, 0.0);
            (distance, ticks) = (distance + speed * self.tick(), ticks + 1);
        }
        (distance, ticks)
    }

    /// The pixels that a body in the air drifts on from `speed` while the other direction is held.
    /// They have the sign of `speed`.
    pub(in crate::level) fn air_braking(&self, speed: f64) -> f64 {
        let start = self.kept(speed).abs();
        let sum_of_speeds = match self.control(true, false).scaled(self.turn_scale) {
            Control::Instant | Control::Lerp(1.0) => return 0.0,
            Control::Rate(rate) => {
                let change = rate * self.tick();
                let ticks = (start / change).floor();
                ticks * (start - change * (ticks + 1.0) / 2.0)
            }
            Control::Lerp(weight) => {
                let missing = start + self.run_speed;
                let ticks = ticks_of_lerp(weight, self.run_speed / missing).floor();
                missing * missing_in_lerp(weight, ticks) - ticks * self.run_speed
            }
        };
        (sum_of_speeds * self.tick()).copysign(speed)
    }

    /// The pixels that it takes to come within 0.5% of the run speed.
    pub(in crate::level) fn run_up(&self) -> f64 {
        match self.control(true, true) {
            Control::Instant | Control::Lerp(1.0) => 0.0,
            Control::Rate(rate) => self.run_speed * self.run_speed / (2.0 * rate),
            Control::Lerp(weight) => {
                let ticks = ticks_of_lerp(weight, RUN_UP_END).ceil();
                (ticks - missing_in_lerp(weight, ticks)) * self.pixels_per_tick()
            }
        }
    }

    /// More than the ticks that it takes to walk `pixels` from a stand to a stand.
    pub(in crate::level) fn walking_ticks(&self, pixels: f64) -> u32 {
        ((pixels + self.run_up()) / self.pixels_per_tick()).ceil() as u32
            + self.braking(self.run_speed).1
            + 1
    }
}

/// The ticks after which a lerp leaves `share` of a difference.
fn ticks_of_lerp(weight: f64, share: f64) -> f64 {
    libm::log(share) / libm::log1p(-weight)
}

/// The sum, over its first `ticks`, of the share of a difference that a lerp leaves.
fn missing_in_lerp(weight: f64, ticks: f64) -> f64 {
    -libm::expm1(ticks * libm::log1p(-weight)) * (1.0 - weight) / weight
}

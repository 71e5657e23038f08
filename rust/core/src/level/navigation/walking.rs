//! Walks along a ledge, and stops at a chosen place with only keys.

use super::map::Map;
use super::moves::{MAX_SLACK, running};
use crate::level::Controls;
use crate::level::physics::Body;

impl Map {
    /// The direction to hold at `x` and `speed`, in order to come to a stop at `target`.
    pub(super) fn direction_to(&self, ledge: usize, x: f64, speed: f64, target: f64) -> f64 {
        let (profile, ledge) = (self.profile(), self.ledge(ledge));
        let is_far = (target - x).abs() > self.braking + 2.0 * self.stride();
        let direction = if is_far && speed.abs() <= profile.run_speed {
            (target - x).signum()
        } else {
            let miss = |stop: f64| {
                let beyond = stop - ledge.clamp(stop);
                let is_safe = beyond.abs() < 0.02 || ledge.ends_at_wall(beyond);
                (ledge.clamp(stop) - target).abs() + if is_safe { 0.0 } else { 1e6 * beyond.abs() }
            };
            let stop = x + profile.braking(speed).0;
            let direction = (target - stop).signum();
            let next = profile.run(speed, direction);
            let later_stop = x + next * profile.tick() + profile.braking(next).0;
            let is_better = miss(stop) > self.precision() && miss(later_stop) < miss(stop);
            if is_better { direction } else { 0.0 }
        };
        if self.rules.may_go_left {
            direction
        } else {
            direction.max(0.0)
        }
    }

    /// Whether a run may leave the ground, as it does over the top of a slope, when it is this far
    /// from its take-off. Any nearer, a real body could still be in the air there.
    pub(super) fn may_bounce(&self, distance: f64) -> bool {
        distance > f64::from(MAX_SLACK) * self.stride()
    }

    /// One tick of walking. In the middle of a level ledge there is nothing to collide with, so it
    /// skips that work.
    pub(super) fn step_along(&self, ledge: usize, body: &mut Body, controls: Controls) {
        if self.clear_strides(ledge, body, controls.direction) == 0 {
            return self.space.step(body, controls);
        }
        self.profile()
            .step(&mut body.motion, controls, body.contacts);
        self.shift(ledge, body, 1);
    }

    /// Runs on at full speed for as many ticks as it can without coming near `x`, and returns them.
    pub(super) fn skip_towards(&self, ledge: usize, body: &mut Body, x: f64) -> u32 {
        let (direction, speed) = ((x - body.feet.x).signum(), body.motion.velocity.x);
        if speed != self.profile().run_speed * direction {
            return 0;
        }
        let spare = ((x - body.feet.x).abs() - self.braking) / self.stride() - 3.0;
        let ticks = self.clear_strides(ledge, body, direction).min(spare as u32);
        if ticks > 0 {
            self.profile()
                .step(&mut body.motion, running(direction), body.contacts);
            self.shift(ledge, body, ticks);
        }
        ticks
    }

    /// How many ticks `body` can run on without meeting anything.
    fn clear_strides(&self, ledge: usize, body: &Body, direction: f64) -> u32 {
        let (ledge, profile, speed) = (self.ledge(ledge), self.profile(), body.motion.velocity.x);
        // These moves depend on what the body touches at each place.
        let reads_contacts = profile.climb_speed > 0.0 || profile.drops_through_platforms;
        let is_plain = ledge.is_level
            && ledge.platform.is_none()
            && body.contacts.on_floor
            && body.contacts.wall == 0
            && body.motion.velocity.y == 0.0
            && !body.motion.holds_jump()
            && !body.motion.is_dashing()
            && !body.motion.is_about_to_jump()
            && speed.abs() <= profile.run_speed
            && speed * direction >= 0.0
            && direction != 0.0;
        let room = (ledge.end(direction) - body.feet.x) * direction / self.stride() - 1.0;
        match (is_plain, reads_contacts && ledge.has_changing_contacts) {
            (true, false) => room as u32,
            _ => 0,
        }
    }

    fn shift(&self, ledge: usize, body: &mut Body, ticks: u32) {
        body.feet.x += body.motion.velocity.x * self.profile().tick() * f64::from(ticks);
        body.feet.y = self.ledge(ledge).height_at(body.feet.x);
        body.motion.velocity.y = 0.0;
        body.tick += u64::from(ticks);
    }
}

//! Finds links that cross a gap by way of something that turns, such as a wheel. It has no ledge to
//! rest on, so one link holds both the jump onto it and the jump off it.

use super::Link;
use super::aim::{Aim, Ascent, Start};
use crate::level::navigation::arc::JumpButtons;
use crate::level::navigation::map::Map;
use crate::level::navigation::moves::{Input, append, running};
use crate::level::physics::Body;
use crate::level::{Controls, Rect};

/// How many moments of the loop are tried, and how many lengths of the first jump.
const MOMENTS: u32 = 24;
const LENGTHS: u32 = 12;
/// It gives up when this many ways have worked, but not with a margin.
const MAX_NEAR_MISSES: usize = 48;
/// The body stays this long, so that it can jump off even if it came down a little late.
const STAY_SECONDS: f64 = 0.15;

impl Map {
    pub(super) fn link_over_turning_part(&self, from: usize, to: usize) -> Option<Link> {
        let (here, there, arc) = (self.ledge(from), self.ledge(to), &self.arcs[0]);
        let direction = 1.0_f64.copysign(there.middle() - here.middle());
        let edge = here.feet(&self.space, here.end(direction), 0);
        let near = there.feet(&self.space, there.end(-direction), 0);
        let is_gap =
            (near.x - edge.x) * direction > 0.0 && here.platform.or(there.platform).is_none();
        if !is_gap || self.avoids_platforms || self.space.moving.is_empty() {
            return None;
        }
        let wheel = self
            .space
            .moving_in(Rect::between(edge, near).grown(0.0, arc.height()))
            .find(|it| {
                let can_carry = it.swept.iter().any(|it| it.1.can_block());
                can_carry
                    && it.steady_obstacles().is_none()
                    && it.bounds.min.y < edge.y.max(near.y) + arc.height()
            })?;
        let take_off_x = here.clamp(edge.x - direction * 4.0 * self.stride());
        let start_x = here.clamp(take_off_x - direction * self.run_up);
        let aim = Aim {
            start: Start::Jump,
            ascent: Ascent::Direct,
            buttons: JumpButtons::full(self.profile().air_moves().min(1)),
            target: (to, there.clamp(near.x + direction * 12.0 * self.stride())),
        };
        let moments = (0..wheel.period()).step_by(wheel.period().div_ceil(MOMENTS) as usize);
        let lengths = (1..=LENGTHS).map(|it| 2 * arc.ticks_to_top() * it / LENGTHS);
        let tries =
            moments.flat_map(|tick| lengths.clone().map(move |ticks| (u64::from(tick), ticks)));
        let ways = tries.filter_map(|(tick, ticks)| {
            let mut body = self.stand(from, start_x, tick);
            let mut inputs =
                self.jump_onto_turning_part(&mut body, take_off_x, direction, ticks)?;
            let flight = self
                .fly(body, aim)
                .ok()
                .filter(|it| it.landing.ledge == to)?;
            flight
                .inputs
                .iter()
                .for_each(|it| append(&mut inputs, it.controls, it.ticks));
            Some((tick, inputs, flight.landing))
        });
        ways.take(MAX_NEAR_MISSES)
            .find_map(|(tick, inputs, landing)| {
                self.timed_link(from, start_x, tick, inputs, landing, true)
            })
    }

    /// Runs to `take_off_x`, jumps, holds the direction for `ticks`, and brakes. It gives `None` unless
    /// the body then stands on something that turns.
    fn jump_onto_turning_part(
        &self,
        body: &mut Body,
        take_off_x: f64,
        direction: f64,
        ticks: u32,
    ) -> Option<Vec<Input>> {
        let (mut inputs, limit) = (Vec::new(), self.profile().longest_flight());
        let mut press = |body: &mut Body, controls| {
            append(&mut inputs, controls, 1);
            self.step(body, controls)
        };
        for _ in 0..limit {
            if (take_off_x - body.feet.x) * direction <= self.precision() {
                break;
            }
            press(body, running(direction))?;
        }
        let (mut has_flown, mut brakes) = (
            false,
            self.rules.may_go_left && self.profile().has_momentum(),
        );
        for tick in 0..limit {
            brakes &= tick < ticks || body.motion.velocity.x * direction > 0.0;
            let steering = if tick < ticks {
                direction
            } else {
                -direction * f64::from(brakes)
            };
            let jump = !has_flown || body.motion.velocity.y < 0.0;
            press(
                body,
                Controls {
                    jump,
                    ..running(steering + 0.0)
                },
            )?;
            if has_flown && body.contacts.on_floor {
                break;
            }
            has_flown |= !body.contacts.on_floor;
        }
        (0..self.profile().ticks(STAY_SECONDS))
            .try_for_each(|_| press(body, Controls::default()))?;
        let platform = &self.space.moving[body.platform? as usize];
        platform.steady_obstacles().is_none().then_some(inputs)
    }
}

//! Tries every input from one place, with the real physics and no margin.
//!
//! It simulates spans (ranges of x) instead of single positions. All the positions that have the
//! same height and velocity move together, so a jump from a ledge is simulated once, and not once
//! for each pixel.

use super::level::TextLevel;
use super::options::{Choice, MoveSet};
use super::queue::{Queue, State};
use super::sweep::{Sweep, is_alike};
use crate::level::physics::Body;
use crate::level::reach::Span;
use crate::level::{Controls, Motion, Vec2};

/// A search with more different states than this would take too much memory.
const MAX_STATES: usize = 1_500_000;

/// What the search does with bodies that are on a floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Landing {
    GoOn,
    /// They can do nothing that is not tried from somewhere else.
    Skip,
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    TouchedExit,
    Stopped,
    TriedEverything,
    GaveUp,
}

pub(super) struct Search<'l> {
    level: &'l TextLevel,
    move_set: MoveSet,
    queue: Queue,
    sweep: Sweep<'l>,
    /// Moves bodies that creep along the ground with a small tilt of the stick, and stop again.
    creep: Sweep<'l>,
    has_touched_exit: bool,
}

impl<'l> Search<'l> {
    pub fn new(level: &'l TextLevel, move_set: MoveSet) -> Self {
        Self {
            level,
            move_set,
            queue: Queue::new(&level.space.profile, move_set),
            sweep: Sweep::new(&level.space),
            creep: Sweep::new(&level.without_momentum),
            has_touched_exit: false,
        }
    }

    /// Adds a place to start from. Flights that have already been tried are not tried again.
    pub fn start_at(&mut self, body: Body) {
        // Its floor may have been skipped until now.
        self.queue.forget_floors();
        self.add(body, Span::new(body.feet.x, body.feet.x), body.feet.x);
    }

    /// The ticks that it has simulated.
    pub fn steps(&self) -> u64 {
        self.sweep.steps + self.creep.steps
    }

    /// `land` is given the height and the span of bodies on a floor, and whether they are at rest.
    pub fn run(
        &mut self,
        budget: u64,
        mut land: impl FnMut(f64, Span, bool) -> Landing,
    ) -> Outcome {
        let (mut choices, last_step) = (Vec::new(), self.steps() + budget);
        let mut must_stop = false;
        while !self.has_touched_exit {
            if self.steps() > last_step || self.queue.size() > MAX_STATES {
                return Outcome::GaveUp;
            }
            let Some((State { body, furthest_x }, spans)) = self.queue.next() else {
                return Outcome::TriedEverything;
            };
            choices.clear();
            self.move_set
                .choices(&self.level.space.profile, &body, &mut choices);
            let is_at_rest = body.contacts.on_floor && body.motion == Motion::default();
            for &(mut span) in spans.all() {
                if is_at_rest {
                    span = self.walk(body, span, furthest_x);
                }
                if body.contacts.on_floor {
                    match land(body.feet.y, span, is_at_rest) {
                        Landing::GoOn => {}
                        Landing::Skip => continue,
                        Landing::Stop => {
                            must_stop = true;
                            continue;
                        }
                    }
                }
                if is_at_rest && self.level.space.profile.has_momentum() {
                    let controls = Controls::default();
                    self.creep.advance(
                        &body,
                        span,
                        Choice {
                            controls,
                            steers: true,
                        },
                    );
                    let ends = self.creep.ends.drain(..);
                    self.sweep
                        .ends
                        .extend(ends.filter(|it| it.0.contacts.on_floor));
                }
                for &choice in &choices {
                    self.sweep.advance(&body, span, choice);
                }
                let mut ends = std::mem::take(&mut self.sweep.ends);
                for (end, span) in ends.drain(..) {
                    self.add(end, span, furthest_x);
                }
                self.sweep.ends = ends;
            }
            if must_stop {
                return Outcome::Stopped;
            }
        }
        Outcome::TouchedExit
    }

    /// Extends `span` along its level floor at once, so that all of it jumps together.
    fn walk(&mut self, body: Body, span: Span, furthest_x: f64) -> Span {
        let profile = &self.level.space.profile;
        // Short steps pass over no tile.
        let tilt = (profile.tile() / 4.0 / profile.pixels_per_tick()).min(1.0);
        let limit = furthest_x - self.level.backtrack;
        let [left, right] = [(span.left, -tilt), (span.right, tilt)].map(|(mut x, direction)| {
            let controls = Controls {
                direction,
                ..Controls::default()
            };
            for _ in 0..10_000 {
                let feet = Vec2::new(x, body.feet.y);
                let mut next = self.creep.step(Body { feet, ..body }, controls);
                next.motion = body.motion;
                if !is_alike(&body, &next) || (next.feet.x - x) * direction <= 1e-9 {
                    break;
                }
                x = next.feet.x.max(limit);
                if x == limit {
                    break;
                }
            }
            x
        });
        let span = Span::new(left, right);
        self.has_touched_exit |= self.level.touches_exit(body.feet.y, span);
        self.queue.mark(&body, span, self.behind(span, furthest_x));
        span
    }

    fn behind(&self, span: Span, furthest_x: f64) -> f64 {
        match self.level.backtrack.is_finite() {
            true => (furthest_x - span.left) / self.level.space.profile.tile(),
            false => 0.0,
        }
    }

    fn add(&mut self, mut body: Body, mut span: Span, furthest_x: f64) {
        let (profile, backtrack) = (&self.level.space.profile, self.level.backtrack);
        span.left = span.left.max(furthest_x - backtrack);
        if span.left > span.right {
            return;
        }
        self.has_touched_exit |= self.level.touches_exit(body.feet.y, span);
        let Motion { velocity, .. } = body.motion;
        // A small tilt of the stick against the motion stops a slow body at once.
        let can_stop = profile.run(velocity.x.abs(), -1.0) <= 0.0;
        let is_busy = body.motion.is_dashing() || body.motion.is_about_to_jump();
        if body.contacts.on_floor && velocity.y == 0.0 && !is_busy {
            // On a floor, nothing that was done before counts any more.
            body.motion = Motion::default();
            if can_stop && velocity.x != 0.0 {
                self.add(body, span, furthest_x);
            }
            body.motion.velocity.x = velocity.x;
        }
        let furthest_x = match backtrack.is_finite() {
            true => furthest_x.max(span.left),
            false => 0.0,
        };
        let behind = self.behind(span, furthest_x);
        self.queue.add(State { body, furthest_x }, span, behind);
    }
}

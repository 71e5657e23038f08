//! Decides whether a level can be finished at all, even if that needs perfect timing.
//!
//! It simulates spans (ranges of x) instead of single positions. All the positions that have the
//! same height and velocity move together, so a jump from a ledge is simulated once, and not once
//! for each pixel.

mod ledges;
mod options;
mod search_queue;
mod spans;
mod state;
mod sweep;
mod walls;

use std::collections::BinaryHeap;

pub(super) use options::MoveSet;
use search_queue::SearchQueue;
use spans::Span;
use state::State;
use sweep::Stop;

use super::profile::CONTACT_GAP;
use super::{Cell, Contacts, Controls, Motion, Vec2};
use crate::Error;
pub(super) use ledges::{Ledge, Ledges, World};

/// The ticks that one search may simulate.
const BUDGET: u64 = 6_000_000;
/// A jump that rises for longer, or a fall that takes longer for one tile, would use them all up.
const LONGEST_SECONDS: f64 = 60.0;

/// What [`LevelSettings::check`](super::LevelSettings::check) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Some series of inputs touches the exit.
    pub is_completable: bool,
    /// The exit, or else the cell nearest to it in which the character can stand.
    pub furthest: Cell,
}

pub(super) struct Explorer<'w> {
    world: World<'w>,
    move_set: MoveSet,
    /// In pixels; infinite for no limit.
    backtrack: f64,
    ledges: Ledges,
    /// For each ledge, the lowest `furthest_x` with which it has been reached. Infinite if it has
    /// not been reached.
    furthest_x_by_ledge: Vec<f64>,
    /// Ledges to jump from, the nearest to the exit first.
    frontier: BinaryHeap<(i64, usize)>,
    search_queue: SearchQueue,
    ticks: u64,
    is_won: bool,
    stops_at_exit: bool,
}

impl<'w> Explorer<'w> {
    pub fn new(world: World<'w>, move_set: MoveSet, backtrack: f64) -> Self {
        let ledges = Ledges::of(world, 0, 0.0);
        Self {
            world,
            move_set,
            backtrack,
            furthest_x_by_ledge: vec![f64::INFINITY; ledges.all.len()],
            ledges,
            frontier: BinaryHeap::new(),
            search_queue: SearchQueue::new(world.profile, move_set),
            ticks: 0,
            is_won: false,
            stops_at_exit: true,
        }
    }

    /// Searches until the exit is touched or nothing new is left.
    pub fn verdict(mut self) -> Result<Verdict, Error> {
        if let Err(error) = self.search() {
            // A search that ran out of time still has an answer if no way can exist.
            if self.ticks <= BUDGET || !walls::is_exit_sealed(self.world) {
                return Err(error);
            }
        }
        let furthest = if self.is_won {
            self.world.grid.exit
        } else {
            self.nearest_to_exit()
        };
        Ok(Verdict {
            is_completable: self.is_won,
            furthest,
        })
    }

    fn must_give_up(&self) -> bool {
        self.ticks > BUDGET || self.world.is_cancelled()
    }

    fn search(&mut self) -> Result<(), Error> {
        self.refuse_endless_flight()?;
        let Vec2 { x, y } = self.start()?;
        let state = State {
            feet: y,
            motion: Motion::default(),
            on_floor: false,
            furthest_x: x,
        };
        self.ledges
            .at(Vec2 { x, y }, 0.0)
            .inspect(|&ledge| self.stand_on(ledge, x));
        self.queue(state, Span::at(x));
        while !(self.is_won && self.stops_at_exit) {
            if self.must_give_up() {
                let message =
                    "the level is too large to decide for a movement with this many options";
                return Err(Error::Impossible(message.into()));
            }
            // Newly found ledges go first, because they usually lead to the exit sooner than the
            // unfinished jumps do.
            if let Some((_, ledge)) = self.frontier.pop() {
                self.leave(ledge);
            } else if let Some((state, spans)) = self.search_queue.next() {
                self.follow(state, spans);
            } else {
                break;
            }
        }
        Ok(())
    }

    fn refuse_endless_flight(&self) -> Result<(), Error> {
        let profile = self.world.profile;
        let cause = if profile.jump_speed > profile.gravity * LONGEST_SECONDS {
            "a jump rises for over a minute; raise gravity, or lower jump_speed"
        } else if profile.max_fall_speed > 0.0
            && profile.max_fall_speed * LONGEST_SECONDS < profile.tile()
        {
            "a fall of one tile takes over a minute; raise max_fall_speed"
        } else {
            return Ok(());
        };
        Err(Error::Impossible(cause.into()))
    }

    /// The feet at the start, pushed out of a wall as the engine would push a body wider than a tile.
    fn start(&self) -> Result<Vec2, Error> {
        let profile = self.world.profile;
        let feet = profile.feet_in(self.world.grid.start);
        let overhang = (profile.body_size.x - profile.tile()).max(0.0) / 2.0 + CONTACT_GAP;
        let places = [0.0, overhang, -overhang].map(|nudge| Vec2 {
            x: feet.x + nudge,
            y: feet.y - CONTACT_GAP,
        });
        let Vec2 {
            x: width,
            y: height,
        } = profile.body_size;
        let misfit =
            || Error::Impossible(format!("a body_size of {width}×{height} does not fit at S"));
        places
            .into_iter()
            .find(|&place| self.world.fits(place))
            .ok_or_else(misfit)
    }

    fn walkable(&self, ledge: usize) -> Span {
        let Ledge { left, right, .. } = self.ledges.all[ledge];
        Span {
            left: left
                .max(self.furthest_x_by_ledge[ledge] - self.backtrack)
                .min(right),
            right,
        }
    }

    /// The point of a reached ledge that is nearest to the exit, and its distance squared.
    fn approach(&self, ledge: usize) -> (Vec2, f64) {
        let (exit, span) = (
            self.world.profile.feet_in(self.world.grid.exit),
            self.walkable(ledge),
        );
        // Away from the very ends, so that the point is over the ledge's own tiles.
        let inset =
            (self.world.profile.body_size.x / 2.0 + 1.0).min((span.right - span.left) / 2.0);
        let point = self
            .ledges
            .feet(ledge, exit.x.max(span.left + inset).min(span.right - inset));
        (
            point,
            (point.x - exit.x).powi(2) + (point.y - exit.y).powi(2),
        )
    }

    fn nearest_to_exit(&self) -> Cell {
        let reached = (0..self.furthest_x_by_ledge.len())
            .filter(|&ledge| self.furthest_x_by_ledge[ledge].is_finite());
        let nearest = reached
            .map(|ledge| self.approach(ledge))
            .min_by(|a, b| a.1.total_cmp(&b.1));
        let cell_of = |pixels| self.world.profile.cell_of(pixels);
        nearest.map_or(self.world.grid.start, |(Vec2 { x, y }, _)| Cell {
            x: cell_of(x),
            y: cell_of(y) - 1,
        })
    }

    fn stand_on(&mut self, ledge: usize, furthest_x: f64) {
        let is_limited = self.backtrack.is_finite();
        if self.furthest_x_by_ledge[ledge].is_infinite()
            || (is_limited && furthest_x < self.furthest_x_by_ledge[ledge] - 1.0)
        {
            self.furthest_x_by_ledge[ledge] = furthest_x;
            self.frontier.push((-self.approach(ledge).1 as i64, ledge));
        }
    }

    fn leave(&mut self, ledge: usize) {
        let (feet, span) = (
            self.ledges.feet(ledge, 0.0).y - CONTACT_GAP,
            self.walkable(ledge),
        );
        self.look_for_exit(feet, &[span]);
        self.follow(
            State {
                feet,
                motion: Motion::default(),
                on_floor: true,
                furthest_x: self.furthest_x_by_ledge[ledge],
            },
            vec![span],
        );
    }

    fn look_for_exit(&mut self, feet: f64, spans: &[Span]) {
        let (profile, Cell { x, y }) = (self.world.profile, self.world.grid.exit);
        let (tile, half) = (profile.tile(), profile.body_size.x / 2.0);
        let exit = Span {
            left: f64::from(x) * tile - half,
            right: f64::from(x + 1) * tile + half,
        };
        let is_level =
            feet > f64::from(y) * tile && feet - profile.body_size.y < f64::from(y + 1) * tile;
        self.is_won |= is_level && spans.iter().any(|span| span.overlaps(exit));
    }

    /// Tries each possible input for one tick. While there is only one, it keeps simulating without
    /// using the queue.
    fn follow(&mut self, mut state: State, mut spans: Vec<Span>) {
        let is_plain = self.backtrack.is_infinite() && !self.world.profile.has_momentum();
        while !spans.is_empty() && !self.must_give_up() {
            let options = self
                .move_set
                .options(self.world.profile, &state.motion, state.on_floor);
            if let ([only], true) = (
                options.as_slice(),
                is_plain && self.move_set != MoveSet::Everything,
            ) {
                state = self.tick(state, *only, &mut spans);
                continue;
            }
            for &controls in options.as_slice() {
                let mut moved = spans.clone();
                let next = self.tick(state, controls, &mut moved);
                moved.into_iter().for_each(|span| self.queue(next, span));
            }
            return;
        }
    }

    /// Moves `spans` for a tick, and returns the state of those that are still in the air.
    fn tick(&mut self, mut state: State, controls: Controls, spans: &mut Vec<Span>) -> State {
        let profile = self.world.profile;
        self.ticks += 1;
        let was_dashing = state.motion.is_dashing() || controls.dash;
        profile.step(&mut state.motion, controls, Contacts::floor(state.on_floor));
        let speed = state.motion.velocity.x;
        if profile.has_momentum() || was_dashing {
            self.stop_at_walls(state, spans);
            self.sweep(state, (speed, speed), spans)
        } else {
            state.motion.velocity.x = 0.0;
            self.sweep(state, (-profile.run_speed, profile.run_speed), spans)
        }
    }

    fn stop_at_walls(&mut self, mut state: State, spans: &[Span]) {
        let offset = std::mem::take(&mut state.motion.velocity.x) * self.world.profile.tick();
        for span in spans {
            let front = if offset < 0.0 { span.left } else { span.right };
            if let (x, true) = self.world.advance(front, offset, state.feet) {
                let mut stopped = vec![Span::at(x)];
                let next = self.sweep(state, (0.0, 0.0), &mut stopped);
                stopped.into_iter().for_each(|span| self.queue(next, span));
            }
        }
    }

    fn sweep(&mut self, state: State, speeds: (f64, f64), spans: &mut Vec<Span>) -> State {
        let (world, fall) = (self.world, state.motion.velocity.y);
        let feet = world.sweep(spans, state.feet, speeds, fall, |stop, span| {
            self.stop(state, stop, span)
        });
        if feet - world.profile.body_size.y > f64::from(world.grid.height()) * world.profile.tile()
        {
            spans.clear();
        }
        world.avoid_spikes(spans, feet);
        if self.backtrack.is_infinite() {
            self.look_for_exit(feet, spans);
        }
        State {
            feet,
            on_floor: false,
            ..state
        }
    }

    fn stop(&mut self, mut state: State, stop: Stop, span: Span) {
        if !matches!(stop, Stop::Lifted(_)) {
            state.motion.velocity.y = 0.0;
        }
        (state.feet, state.on_floor) = match stop {
            Stop::Floor(row) => return self.land(state, row, span),
            Stop::Ceiling(feet) | Stop::Lifted(feet) => (feet, false),
            Stop::Edge(feet) => (feet, true),
        };
        self.queue_if_unhurt(state, span);
    }

    fn queue_if_unhurt(&mut self, state: State, span: Span) {
        let mut spans = vec![span];
        self.world.avoid_spikes(&mut spans, state.feet);
        spans.into_iter().for_each(|span| self.queue(state, span));
    }

    fn land(&mut self, mut state: State, row: i32, span: Span) {
        let left = span.left.max(state.furthest_x - self.backtrack);
        if left > span.right {
            return;
        }
        if state.motion.velocity.x == 0.0 || !self.world.profile.has_momentum() {
            for ledge in self.ledges.touching(row, left, span.right) {
                self.stand_on(
                    ledge,
                    state.furthest_x.max(left).max(self.ledges.all[ledge].left),
                );
            }
        }
        if state.motion.velocity.x != 0.0 || state.motion.is_dashing() {
            let feet = f64::from(row) * self.world.profile.tile() - CONTACT_GAP;
            state.motion.memory.jump_was_down = false;
            self.queue_if_unhurt(
                State {
                    feet,
                    on_floor: true,
                    ..state
                },
                span,
            );
        }
    }

    fn queue(&mut self, mut state: State, mut span: Span) {
        span.left = span.left.max(state.furthest_x - self.backtrack);
        if span.left > span.right {
            return;
        }
        self.look_for_exit(state.feet, &[span]);
        let profile = self.world.profile;
        if !profile.has_dash() {
            state.motion.memory.faces_left = false;
        }
        let is_limited = self.backtrack.is_finite();
        state.furthest_x = if is_limited {
            state.furthest_x.max(span.left)
        } else {
            0.0
        };
        let behind = if is_limited {
            (state.furthest_x - span.left) / profile.tile()
        } else {
            0.0
        };
        self.search_queue.add(state, span, behind);
    }
}

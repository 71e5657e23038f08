//! Finds the jumps and drops from a ledge, and measures the timing window of each: the number of
//! consecutive ticks in which it can be started.

use super::flight::{Leap, RunState};
use super::{CLEARANCE, MAX_SLACK, Proof};
use crate::level::{Tile, Vec2};

/// For each jump, this many different times of holding the direction are tried.
const STEER_STEPS: u32 = 12;
/// A run keeps each of its ticks in memory, so it ends after this many: 18 hours at 60 a second.
const LONGEST_RUN: usize = 4_000_000;

/// A leap, and the range of x from which it always lands on the ledge `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub leap: Leap,
    pub to: usize,
    pub first: f64,
    pub last: f64,
    pub slack: u32,
}

/// Where on a run to look for a window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchArea {
    /// Only for windows that last to the end of the run, which is where most are.
    AtTheEnd,
    /// Along the whole run, and with leaps that rise before they steer.
    Anywhere,
}

impl Proof<'_> {
    /// The position and speed at each tick of a run that starts from standing at `from`, until it
    /// would pass `to`.
    pub(super) fn run(&self, ledge: usize, from: f64, to: f64, direction: i8) -> Vec<RunState> {
        let (profile, sign) = (self.world.profile, f64::from(direction));
        // A ledge ends a small margin before a wall, so a body against the wall is just beyond it.
        let from = from.clamp(self.ledges.all[ledge].left, self.ledges.all[ledge].right);
        let mut run_state = RunState {
            feet: self.ledges.feet(ledge, from),
            speed: 0.0,
        };
        let mut run = Vec::new();
        while (to - run_state.feet.x) * sign > -1e-6 && run.len() < LONGEST_RUN {
            run.push(run_state);
            run_state.speed = profile.run(run_state.speed, sign);
            run_state.feet.x += run_state.speed * profile.tick();
        }
        run
    }

    /// A run that has its full speed for the last `ticks` before `to`, as far as the ledge allows.
    pub(super) fn approach(
        &self,
        ledge: usize,
        to: f64,
        direction: i8,
        ticks: u32,
    ) -> Vec<RunState> {
        let (profile, sign) = (self.world.profile, f64::from(direction));
        let room = (to - self.ledges.all[ledge].end(-direction)) * sign;
        let length = room.min(profile.run_up() + f64::from(ticks) * profile.pixels_per_tick());
        let whole_steps =
            (length / profile.pixels_per_tick() + 1e-9).floor() * profile.pixels_per_tick();
        self.run(ledge, to - whole_steps * sign, to, direction)
    }

    /// The leaps worth trying, the plainest first.
    fn leaps(&self, direction: i8, search_area: SearchArea) -> impl Iterator<Item = Leap> {
        let (airtime, air_moves) = (self.reach.longest_airtime(), self.reach.air_moves);
        let ends = [u32::MAX].into_iter().chain(
            (0..STEER_STEPS)
                .rev()
                .map(move |step| airtime * step / STEER_STEPS),
        );
        let starts = if search_area == SearchArea::Anywhere {
            0..4
        } else {
            0..1
        };
        let steers = starts.flat_map(move |start| {
            ends.clone()
                .map(move |end| (airtime * start / STEER_STEPS, end))
        });
        let jumps = (0..=air_moves).flat_map(move |air_moves| {
            let steers = steers
                .clone()
                .filter(|(start, end)| *start == 0 || start < end);
            steers.map(move |steer| Leap {
                direction,
                jump: true,
                steer,
                air_moves,
            })
        });
        let drops = [u32::MAX, airtime / 4, 2].map(|end| Leap {
            direction,
            jump: false,
            steer: (0, end),
            air_moves: 0,
        });
        drops.into_iter().chain(jumps)
    }

    /// The most forgiving leap from `run` to a ledge that `is_wanted`.
    pub(super) fn best_window(
        &self,
        run: &[RunState],
        direction: i8,
        search_area: SearchArea,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Window> {
        let mut best: Option<Window> = None;
        for window in self
            .leaps(direction, search_area)
            .filter_map(|leap| self.window(run, leap, search_area, &is_wanted))
        {
            if best.is_none_or(|best| window.slack > best.slack) {
                best = Some(window);
            }
            if window.slack >= MAX_SLACK.min(run.len() as u32) {
                break;
            }
        }
        best
    }

    /// The widest window of one leap, looking back from the end of `run`.
    pub(super) fn window(
        &self,
        run: &[RunState],
        leap: Leap,
        search_area: SearchArea,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Window> {
        let (mut best, mut open): (Option<Window>, Option<Window>) = (None, None);
        for &run_state in run.iter().rev() {
            let x = run_state.feet.x;
            open = self
                .land(run_state, leap)
                .filter(|&to| is_wanted(to))
                .map(|to| match open {
                    Some(open) if open.to == to => Window {
                        first: x,
                        slack: open.slack + 1,
                        ..open
                    },
                    _ => Window {
                        leap,
                        to,
                        first: x,
                        last: x,
                        slack: 1,
                    },
                });
            if !leap.jump {
                return open.and_then(|drop| self.confirm_drop(run_state, drop));
            }
            let is_growing =
                open.is_some_and(|open| best.is_none_or(|best| open.slack > best.slack));
            if is_growing {
                best = open;
            }
            if best.is_some_and(|best| best.slack >= MAX_SLACK)
                || (!is_growing && search_area == SearchArea::AtTheEnd)
            {
                break;
            }
        }
        best.map(|window| self.count_waiting_at_wall(run, window))
    }

    /// A run that ends against a wall can take off from there at any later tick.
    fn count_waiting_at_wall(&self, run: &[RunState], window: Window) -> Window {
        let last = run
            .last()
            .filter(|last| window.slack < MAX_SLACK && last.feet.x == window.last);
        let at_wall = last.and_then(|last| {
            let x = self.wall_ahead(last.feet, window.leap.direction)?;
            let is_next = (x - last.feet.x).abs() <= self.world.profile.pixels_per_tick();
            is_next.then_some(RunState {
                feet: Vec2 { x, ..last.feet },
                speed: 0.0,
            })
        });
        match at_wall.and_then(|run_state| self.land(run_state, window.leap)) {
            Some(to) if to == window.to => Window {
                slack: MAX_SLACK,
                ..window
            },
            _ => window,
        }
    }

    /// The end of the ledge under `feet` towards `direction`, if a wall is what ends it.
    pub(super) fn wall_ahead(&self, feet: Vec2, direction: i8) -> Option<f64> {
        let (profile, ledge) = (
            self.world.profile,
            self.ledges.all[self.ledges.at(feet, 0.0)?],
        );
        let end = ledge.end(direction);
        let beyond =
            profile.cell_of(end + f64::from(direction) * (profile.body_size.x / 2.0 + CLEARANCE));
        let mut rows = ledge.row - profile.body_rows()..ledge.row;
        rows.any(|row| self.world.grid.tile(beyond, row) == Tile::Solid)
            .then_some(end)
    }

    /// Walking off a ledge needs no timing. But it must land well away from an edge, wherever
    /// within one tick's movement it begins.
    fn confirm_drop(&self, run_state: RunState, drop: Window) -> Option<Window> {
        let (pixels_per_tick, direction) =
            (self.world.profile.pixels_per_tick(), drop.leap.direction);
        let is_safe = |thirds: f64| {
            let mut earlier = run_state;
            earlier.feet.x -= thirds * pixels_per_tick * f64::from(direction) / 3.0;
            self.world
                .fly(earlier, drop.leap, |_| ())
                .is_some_and(|rest| {
                    let room = (self.ledges.all[drop.to].end(direction) - rest.x).abs();
                    self.ledges.at(rest, 0.0) == Some(drop.to)
                        && (room > 2.0 * pixels_per_tick
                            || self.wall_ahead(rest, direction).is_some())
                })
        };
        [0.0, 1.5, 3.0].into_iter().all(is_safe).then_some(Window {
            slack: MAX_SLACK,
            ..drop
        })
    }

    fn land(&self, from: RunState, leap: Leap) -> Option<usize> {
        self.ledges.at(self.world.fly(from, leap, |_| ())?, 0.0)
    }
}

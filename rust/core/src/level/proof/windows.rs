//! Finds leaps, and measures how many ticks of take-off timing each allows.

use super::flight::{Leap, Stance};
use super::{AMPLE_SLACK, MARGIN, Proof};
use crate::level::{Tile, Vec2};

/// How many lengths of steering are tried for each jump.
const STEER_STEPS: u32 = 12;

/// A leap, and the stretch of a run over which starting it always ends on one ledge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub leap: Leap,
    pub to: usize,
    pub first: f64,
    pub last: f64,
    pub slack: u32,
}

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effort {
    /// Only for windows that last to the end of the run, which is where most are.
    AtTheEnd,
    /// Along the whole run, and with leaps that rise before they steer.
    Anywhere,
}

impl Proof<'_> {
    /// The stance at each tick of a run from a stand at `from`, until it would pass `to`.
    pub(super) fn run(&self, ledge: usize, from: f64, to: f64, direction: i8) -> Vec<Stance> {
        let (profile, sign) = (self.world.profile, f64::from(direction));
        // A body pressed against a wall is a hair past the end of its ledge.
        let from = from.clamp(self.ledges.all[ledge].left, self.ledges.all[ledge].right);
        let mut stance = Stance {
            feet: self.ledges.feet(ledge, from),
            speed: 0.0,
        };
        let mut run = Vec::new();
        while (to - stance.feet.x) * sign > -1e-6 {
            run.push(stance);
            stance.speed = profile.run(stance.speed, sign);
            stance.feet.x += stance.speed * profile.tick();
        }
        run
    }

    /// A run that has its full speed for the last `ticks` before `to`, as far as the ledge allows.
    pub(super) fn approach(&self, ledge: usize, to: f64, direction: i8, ticks: u32) -> Vec<Stance> {
        let (profile, sign) = (self.world.profile, f64::from(direction));
        let room = (to - self.ledges.all[ledge].end(-direction)) * sign;
        let length = room.min(profile.run_up() + f64::from(ticks) * profile.stride());
        let whole_strides = (length / profile.stride() + 1e-9).floor() * profile.stride();
        self.run(ledge, to - whole_strides * sign, to, direction)
    }

    /// The leaps worth trying, the plainest first.
    fn leaps(&self, direction: i8, effort: Effort) -> impl Iterator<Item = Leap> {
        let (airtime, boosts) = (self.reach.longest_airtime(), self.reach.boosts);
        let ends = [u32::MAX].into_iter().chain(
            (0..STEER_STEPS)
                .rev()
                .map(move |step| airtime * step / STEER_STEPS),
        );
        let starts = if effort == Effort::Anywhere {
            0..4
        } else {
            0..1
        };
        let steers = starts.flat_map(move |start| {
            ends.clone()
                .map(move |end| (airtime * start / STEER_STEPS, end))
        });
        let jumps = (0..=boosts).flat_map(move |boosts| {
            let steers = steers
                .clone()
                .filter(|(start, end)| *start == 0 || start < end);
            steers.map(move |steer| Leap {
                direction,
                jump: true,
                steer,
                boosts,
            })
        });
        let drops = [u32::MAX, airtime / 4, 2].map(|end| Leap {
            direction,
            jump: false,
            steer: (0, end),
            boosts: 0,
        });
        drops.into_iter().chain(jumps)
    }

    /// The most forgiving leap from `run` to a ledge that `is_wanted`.
    pub(super) fn best_window(
        &self,
        run: &[Stance],
        direction: i8,
        effort: Effort,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Window> {
        let mut best: Option<Window> = None;
        for window in self
            .leaps(direction, effort)
            .filter_map(|leap| self.window(run, leap, effort, &is_wanted))
        {
            if best.is_none_or(|best| window.slack > best.slack) {
                best = Some(window);
            }
            if window.slack >= AMPLE_SLACK.min(run.len() as u32) {
                break;
            }
        }
        best
    }

    /// The widest window of one leap, looking back from the end of `run`.
    pub(super) fn window(
        &self,
        run: &[Stance],
        leap: Leap,
        effort: Effort,
        is_wanted: impl Fn(usize) -> bool,
    ) -> Option<Window> {
        let (mut best, mut open): (Option<Window>, Option<Window>) = (None, None);
        for &stance in run.iter().rev() {
            let x = stance.feet.x;
            open = self
                .land(stance, leap)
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
                return open.and_then(|drop| self.confirm_drop(stance, drop));
            }
            let is_growing =
                open.is_some_and(|open| best.is_none_or(|best| open.slack > best.slack));
            if is_growing {
                best = open;
            }
            if best.is_some_and(|best| best.slack >= AMPLE_SLACK)
                || (!is_growing && effort == Effort::AtTheEnd)
            {
                break;
            }
        }
        best.map(|window| self.count_waiting_at_wall(run, window))
    }

    /// A run that ends against a wall can take off from there at any later tick.
    fn count_waiting_at_wall(&self, run: &[Stance], window: Window) -> Window {
        let last = run
            .last()
            .filter(|last| window.slack < AMPLE_SLACK && last.feet.x == window.last);
        let at_wall = last.and_then(|last| {
            let x = self.wall_ahead(last.feet, window.leap.direction)?;
            let is_next = (x - last.feet.x).abs() <= self.world.profile.stride();
            is_next.then_some(Stance {
                feet: Vec2 { x, ..last.feet },
                speed: 0.0,
            })
        });
        match at_wall.and_then(|stance| self.land(stance, window.leap)) {
            Some(to) if to == window.to => Window {
                slack: AMPLE_SLACK,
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
            profile.cell_of(end + f64::from(direction) * (profile.body_size.x / 2.0 + MARGIN));
        let mut rows = ledge.row - profile.body_rows()..ledge.row;
        rows.any(|row| self.world.grid.tile(beyond, row) == Tile::Solid)
            .then_some(end)
    }

    /// Walking off needs no timing, but must end well clear of an edge wherever in a stride it begins.
    fn confirm_drop(&self, stance: Stance, drop: Window) -> Option<Window> {
        let (stride, direction) = (self.world.profile.stride(), drop.leap.direction);
        let is_safe = |thirds: f64| {
            let mut earlier = stance;
            earlier.feet.x -= thirds * stride * f64::from(direction) / 3.0;
            self.world
                .fly(earlier, drop.leap, |_| ())
                .is_some_and(|rest| {
                    let room = (self.ledges.all[drop.to].end(direction) - rest.x).abs();
                    self.ledges.at(rest, 0.0) == Some(drop.to)
                        && (room > 2.0 * stride || self.wall_ahead(rest, direction).is_some())
                })
        };
        [0.0, 1.5, 3.0].into_iter().all(is_safe).then_some(Window {
            slack: AMPLE_SLACK,
            ..drop
        })
    }

    fn land(&self, from: Stance, leap: Leap) -> Option<usize> {
        self.ledges.at(self.world.fly(from, leap, |_| ())?, 0.0)
    }
}

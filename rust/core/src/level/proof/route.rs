//! Turns a proof into a route: the list of moves and inputs that take the character to the exit.

use super::crossings::{Crossing, Machine};
use super::flight::RunState;
use super::windows::{SearchArea, Window};
use super::{CLEARANCE, MAX_SLACK, NextStep, Proof};
use crate::level::{Controls, Vec2};

/// How a move gets from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// Along the ground, until `to` is reached.
    Walk,
    /// Letting go until momentum is spent.
    Brake,
    /// Off the end of a ledge.
    Drop,
    /// A jump, with any air jumps and dash that follow it.
    Jump,
    /// Standing, or riding a platform, until the level's tick is `phase` in every `period`.
    Wait {
        /// The machine's period.
        period: u32,
        /// The moment to go.
        phase: u32,
    },
}

/// Controls that are held for some ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    /// For how long.
    pub ticks: u32,
    /// What is held.
    pub controls: Controls,
}

/// One step of a route.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// How it moves.
    pub kind: MoveKind,
    /// The feet at its start, in pixels.
    pub from: Vec2,
    /// The feet at its end.
    pub to: Vec2,
    /// What to press, in order.
    pub inputs: Vec<Input>,
    /// In how many consecutive ticks it can be started, counted up to 14.
    pub slack: u32,
}

struct Walker<'p> {
    proof: &'p Proof<'p>,
    ledge: usize,
    feet: Vec2,
    moves: Vec<Move>,
}

impl Proof<'_> {
    /// The moves from standing at `feet` to standing at the exit. If `turns_back` is false, the
    /// route may end anywhere past the exit on the same ledge.
    pub fn route_from(&self, feet: Vec2, turns_back: bool) -> Option<Vec<Move>> {
        let ledge = self.ledges.at(feet, 2.0 * CLEARANCE)?;
        let span = self.ledges.all[ledge];
        let feet = self.ledges.feet(ledge, feet.x.clamp(span.left, span.right));
        let mut walker = Walker {
            proof: self,
            ledge,
            feet,
            moves: Vec::new(),
        };
        loop {
            match self.next_steps[walker.ledge]? {
                (NextStep::Leap(window), proof_order) => walker.leap(window, proof_order)?,
                (NextStep::Cross(crossing), _) => walker.cross(crossing),
                (NextStep::Goal, _) => break,
            }
        }
        let exit = self.world.profile.feet_in(self.world.grid.exit).x;
        if turns_back || exit > walker.feet.x {
            walker.go_to(exit);
        }
        Some(walker.moves)
    }
}

impl Walker<'_> {
    fn push(&mut self, kind: MoveKind, to: Vec2, inputs: Vec<Input>, slack: u32) {
        let from = std::mem::replace(&mut self.feet, to);
        self.moves.push(Move {
            kind,
            from,
            to,
            inputs,
            slack: slack.min(MAX_SLACK),
        });
    }

    fn hold(&mut self, kind: MoveKind, direction: f64, ticks: u32, x: f64) {
        if ticks > 0 {
            let controls = Controls {
                direction,
                ..Controls::default()
            };
            self.push(
                kind,
                Vec2 { x, ..self.feet },
                vec![Input { ticks, controls }],
                MAX_SLACK,
            );
        }
    }

    /// Walks, and brakes so as to stop at `target` or just past it.
    fn go_to(&mut self, target: f64) {
        let (profile, sign) = (
            self.proof.world.profile,
            1.0_f64.copysign(target - self.feet.x),
        );
        if sign < 0.0 && !self.proof.proof_rules.may_go_left {
            return;
        }
        let (mut x, mut speed, mut ticks, mut braking) = (self.feet.x, 0.0, 0, (0.0, 0));
        while (target - x - braking.0) * sign > 1e-6 {
            let next = profile.run(speed, sign);
            if next != speed {
                braking = profile.braking(next);
            }
            (x, speed, ticks) = (x + next * profile.tick(), next, ticks + 1);
        }
        // A wall may make the last step shorter.
        let wall = self.proof.wall_ahead(self.feet, sign as i8);
        let limit = |x: f64| wall.filter(|wall| (x - wall) * sign > 0.0).unwrap_or(x);
        self.hold(MoveKind::Walk, sign, ticks, limit(x));
        self.hold(MoveKind::Brake, 0.0, braking.1, limit(x + braking.0));
    }

    fn leap(&mut self, proven: Window, proof_order: usize) -> Option<()> {
        let (mut run, mut window) = self.plan(proven, proof_order);
        if window.is_none() && self.proof.proof_rules.may_go_left {
            self.back_up(proven);
            (run, window) = self.plan(proven, proof_order);
        }
        let Window {
            leap,
            to,
            first,
            last,
            slack,
        } = window?;
        let (middle, sign) = ((first + last) / 2.0, f64::from(leap.direction));
        let ticks = run
            .iter()
            .position(|it| (it.feet.x - middle) * sign >= 0.0)
            .unwrap_or(run.len() - 1);
        self.hold(MoveKind::Walk, sign, ticks as u32, run[ticks].feet.x);
        let mut inputs: Vec<Input> = Vec::new();
        let rest = self
            .proof
            .world
            .fly(run[ticks], leap, |controls| match inputs.last_mut() {
                Some(input) if input.controls == controls => input.ticks += 1,
                _ => inputs.push(Input { ticks: 1, controls }),
            })?;
        self.ledge = self
            .proof
            .ledges
            .at(rest, 0.0)
            .filter(|&ledge| ledge == to)?;
        self.push(
            if leap.jump {
                MoveKind::Jump
            } else {
                MoveKind::Drop
            },
            rest,
            inputs,
            slack,
        );
        Some(())
    }

    /// The run from here, and the window to take off in.
    fn plan(&self, proven: Window, proof_order: usize) -> (Vec<RunState>, Option<Window>) {
        let run = self
            .proof
            .run(self.ledge, self.feet.x, proven.last, proven.leap.direction);
        if self.proof.world.profile.has_momentum() || run.is_empty() {
            self.plan_from_here(proven, proof_order)
        } else {
            (run, Some(proven))
        }
    }

    /// Goes to where the proof began its run for `window`.
    fn back_up(&mut self, window: Window) {
        let direction = window.leap.direction;
        let run = self.proof.approach(self.ledge, window.first, direction, 0);
        let start = run
            .first()
            .map_or(window.first, |run_state| run_state.feet.x);
        // Stopping overshoots a little, which must not be over the edge.
        self.go_to(start + 2.0 * self.proof.world.profile.pixels_per_tick() * f64::from(direction));
    }

    /// Finds a leap that works from the current position, where the run-up may be shorter than in
    /// the proof.
    fn plan_from_here(
        &self,
        proven: Window,
        proof_order: usize,
    ) -> (Vec<RunState>, Option<Window>) {
        let (proof, direction) = (self.proof, proven.leap.direction);
        let run = proof.run(
            self.ledge,
            self.feet.x,
            proof.ledges.all[self.ledge].end(direction),
            direction,
        );
        let is_nearer =
            |to: usize| proof.next_steps[to].is_some_and(|(_, other)| other < proof_order);
        // A leap that works from a stand can be started at any time.
        let from_a_stand = |window: Window| match run.first() {
            Some(first) if first.feet.x == window.first => Window {
                slack: window.slack.max(proven.slack),
                ..window
            },
            _ => window,
        };
        let fair = |window: Option<Window>| window.map(from_a_stand).filter(|it| proof.is_fair(it));
        let window = fair(proof.window(&run, proven.leap, SearchArea::AtTheEnd, is_nearer))
            .or_else(|| fair(proof.best_window(&run, direction, SearchArea::AtTheEnd, is_nearer)))
            .or_else(|| fair(proof.best_window(&run, direction, SearchArea::Anywhere, is_nearer)));
        (run, window)
    }

    fn cross(&mut self, crossing: Crossing) {
        let tile = self.proof.world.profile.tile();
        if self.feet.x < crossing.wait_x {
            self.go_to(crossing.wait_x);
        }
        // Not on the very first tick, since a game may move its machines a tick before or after its bodies.
        let delay = crossing.slack.min(MAX_SLACK) / 4;
        match crossing.machine {
            Machine::Trap(trap) => self.wait(trap.period(), delay, self.feet, crossing.slack),
            Machine::Mover(mover) => {
                self.wait(mover.period(), delay, self.feet, crossing.slack);
                self.go_to((f64::from(mover.from.x) + f64::from(mover.width) / 2.0) * tile);
                let x = self.feet.x + f64::from(mover.to.x - mover.from.x) * tile;
                let arrival = self.proof.ledges.feet(crossing.to, x);
                self.wait(
                    mover.period(),
                    mover.dwell + mover.travel + delay,
                    arrival,
                    crossing.slack,
                );
            }
        }
        self.ledge = crossing.to;
        self.go_to(crossing.far_side);
    }

    fn wait(&mut self, period: u32, phase: u32, to: Vec2, slack: u32) {
        self.push(MoveKind::Wait { period, phase }, to, Vec::new(), slack);
    }
}

//! Finds links. A link is a way from one ledge to another: a place to start, and inputs that have
//! been simulated from there, with a margin.
//!
//! `attempts` lists the usual ways between two ledges, `aim` turns one into inputs, and `confirm`
//! checks that those work with a margin. `search` is much slower, and finds the unusual ways.

mod aim;
mod attempts;
mod confirm;
mod jumps;
mod neighbours;
mod search;
mod timed;
mod turning;
mod vertical;

use std::cell::OnceCell;

pub(super) use search::Search;

use super::moves::{Input, MoveKind, duration};
use super::replay::FreeFlight;

/// The moment at which a link must start, because it meets something that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::level) struct Timing {
    pub period: u32,
    pub phase: u32,
}

#[derive(Clone, Debug)]
pub(in crate::level) struct Link {
    pub from: usize,
    pub to: usize,
    /// The character starts standing here, or comes running from further back.
    pub start_x: f64,
    /// The inputs begin here. If it is `start_x`, they begin from standing still.
    pub take_off_x: f64,
    pub timing: Option<Timing>,
    pub kind: MoveKind,
    pub inputs: Vec<Input>,
    /// Where it comes to rest on the ledge `to`.
    pub end_x: f64,
    /// In how many consecutive ticks it is known to work.
    pub slack: u32,
    /// It is kept once a route has used the link, to make the next route quicker.
    pub(super) flight: OnceCell<FreeFlight>,
}

impl Link {
    /// The direction of the run before the take-off: −1, 1, or 0 if there is none.
    pub fn run_direction(&self) -> f64 {
        match self.take_off_x - self.start_x {
            0.0 => 0.0,
            run => run.signum(),
        }
    }

    /// The ticks from the take-off to the end, with the average time spent waiting.
    pub fn cost(&self) -> f64 {
        let wait = self.timing.map_or(0, |it| it.period / 2);
        f64::from(duration(&self.inputs).saturating_add(wait))
    }
}

/// The kind of move that `inputs` make.
pub(super) fn kind_of(inputs: &[Input], has_left_ground: bool) -> MoveKind {
    let controls = || inputs.iter().map(|it| it.controls);
    if controls().any(|it| it.vertical != 0.0 && !it.jump && !it.dash) {
        MoveKind::Climb
    } else if controls().any(|it| (it.jump && it.vertical <= 0.0) || it.dash) {
        MoveKind::Jump
    } else if has_left_ground {
        MoveKind::Drop
    } else {
        MoveKind::Step
    }
}

//! Presses the buttons for a list of moves, one tick at a time, while it watches a real body.

use std::collections::VecDeque;

use super::moves::{Input, Move, MoveKind, duration};
use crate::level::{Controls, Vec2};

/// A move that takes this many ticks longer than twice its time has gone wrong.
const PATIENCE: u32 = 120;

/// What a real body is like at the start of a tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Observation {
    /// Its position.
    pub feet: Vec2,
    /// In pixels a second.
    pub velocity: Vec2,
    /// Whether it stands on a floor.
    pub on_floor: bool,
    /// The side on which it touches a wall: −1, 1 or 0.
    pub wall: i8,
    /// The level's clock.
    pub tick: u64,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Playback {
    moves: VecDeque<Move>,
    /// The ticks for which the first move has been played.
    elapsed: u32,
    last_x: Option<f64>,
    /// Whether a walk has got to its end in the air, and waits for the floor.
    is_landing: bool,
}

impl Playback {
    pub fn new(moves: Vec<Move>) -> Self {
        Self {
            moves: moves.into(),
            ..Self::default()
        }
    }

    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.moves.iter()
    }

    /// Removes the first move and returns it, if it is over.
    pub fn pop_finished(&mut self, seen: &Observation) -> Option<Move> {
        let current = self.moves.front()?;
        let is_over = match current.kind {
            MoveKind::Walk => {
                let direction = current
                    .inputs
                    .first()
                    .map_or(0.0, |it| it.controls.direction);
                let stride = self.last_x.map_or(0.0, |x| (seen.feet.x - x).abs());
                // A lift may have to rise before the way is free, so a wall does not end it early.
                let is_blocked = self.elapsed >= duration(&current.inputs).max(1)
                    && f64::from(seen.wall) == direction
                    && stride < 0.01;
                // It ends on the tick that is nearest to its end.
                let is_there = self.is_landing
                    || is_blocked
                    || (current.to.x - seen.feet.x) * direction <= stride / 2.0 + 0.01;
                // No two runs bounce on a slope in the same way, and a jump needs the floor.
                let goes_on_foot = (self.moves.get(1)).is_some_and(|it| {
                    matches!(it.kind, MoveKind::Walk | MoveKind::Brake | MoveKind::Step)
                });
                self.is_landing = is_there && !seen.on_floor && !goes_on_foot;
                is_there && !self.is_landing
            }
            MoveKind::Wait { period, phase } => {
                // A game's clock can skip a tick.
                let late = (seen.tick + u64::from(period) - u64::from(phase % period.max(1)))
                    % u64::from(period.max(1));
                late <= u64::from(current.slack / 4).min(2)
            }
            MoveKind::Reach => self.elapsed >= duration(&current.inputs),
            _ => self.elapsed >= duration(&current.inputs) && seen.on_floor,
        };
        if is_over {
            self.elapsed = 0;
        }
        self.moves.pop_front_if(|_| is_over)
    }

    /// The controls for this tick. It gives `None` if the move is taking far too long.
    pub fn press(&mut self, seen: &Observation) -> Option<Controls> {
        let current = self.moves.front()?;
        let usual = match current.kind {
            MoveKind::Wait { period, .. } => period,
            _ => duration(&current.inputs),
        };
        let mut before = self.elapsed;
        let input = current.inputs.iter().find(|it| {
            let is_now = before < it.ticks;
            before = before.saturating_sub(it.ticks);
            is_now
        });
        let input = input.or(current.inputs.last()).filter(|_| !self.is_landing);
        let controls = input.map(|it| it.controls);
        (self.elapsed, self.last_x) = (self.elapsed.saturating_add(1), Some(seen.feet.x));
        (self.elapsed.saturating_sub(PATIENCE) / 2 <= usual).then(|| controls.unwrap_or_default())
    }

    /// Whether a wait is still to come.
    pub fn waits(&self) -> bool {
        self.moves()
            .any(|it| matches!(it.kind, MoveKind::Wait { .. }))
    }

    /// The ticks for which the first move has been played.
    pub fn elapsed(&self) -> u32 {
        self.elapsed
    }

    /// The inputs of the first move that have not been played. There is always at least the last.
    pub fn remaining_inputs(&self) -> Vec<Input> {
        let mut played = self.elapsed;
        let inputs = self.moves.front().into_iter().flat_map(|it| &it.inputs);
        let rest = inputs.map(|&Input { ticks, controls }| {
            let left = ticks.saturating_sub(played);
            played = played.saturating_sub(ticks);
            Input {
                ticks: left,
                controls,
            }
        });
        rest.collect()
    }
}

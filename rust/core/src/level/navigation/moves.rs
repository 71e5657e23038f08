//! The moves that a route is made of.

use crate::level::{Controls, Vec2};

/// Timing windows are measured up to this many ticks.
pub(in crate::level) const MAX_SLACK: u32 = 14;

/// How a move gets from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// Along the ground, until `to` is reached.
    Walk,
    /// Letting go until momentum is spent.
    Brake,
    /// Off the end of a ledge, or through a platform.
    Drop,
    /// A jump, with any air jumps, wall jumps and dash that follow it.
    Jump,
    /// Up or down a ladder, with any jump onto it or off it.
    Climb,
    /// Along the ground for a fixed time, as on a platform that is moving.
    Step,
    /// A jump, drop or climb that ends in the air, at a goal that is not on the ground.
    Reach,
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

/// Adds `ticks` of `controls` to the end of `inputs`.
pub(super) fn append(inputs: &mut Vec<Input>, controls: Controls, ticks: u32) {
    match inputs.last_mut() {
        Some(last) if last.controls == controls => last.ticks += ticks,
        _ if ticks > 0 => inputs.push(Input { ticks, controls }),
        _ => {}
    }
}

/// The controls of each tick.
pub(super) fn each_tick(inputs: &[Input]) -> impl Iterator<Item = Controls> {
    (inputs.iter()).flat_map(|it| std::iter::repeat_n(it.controls, it.ticks as usize))
}

pub(super) fn duration(inputs: &[Input]) -> u32 {
    inputs
        .iter()
        .fold(0, |sum, it| sum.saturating_add(it.ticks))
}

/// Only the stick, held to one side.
pub(super) fn running(direction: f64) -> Controls {
    Controls {
        direction,
        ..Controls::default()
    }
}

use super::{Cell, Grid, Move};

/// Where an enemy starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemy {
    /// The empty cell that it stands in.
    pub cell: Cell,
    /// From 1 to 3.
    pub level: i64,
}

/// Figures about a generated level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metrics {
    /// The jumps on the route.
    pub jumps: usize,
    /// The fewest ticks of take-off timing that any of them allows.
    pub tightest_slack: u32,
    /// The ticks that the route takes.
    pub ticks: u32,
    /// How many levels were drawn until one was proven.
    pub attempts: u32,
}

/// A generated level, with the evidence that it can be finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The tiles, start and exit.
    pub grid: Grid,
    /// The enemies, from left to right.
    pub enemies: Vec<Enemy>,
    /// The empty cell of each pickup.
    pub pickups: Vec<Cell>,
    /// The moves from start to exit.
    pub route: Vec<Move>,
    /// Figures about it.
    pub metrics: Metrics,
}

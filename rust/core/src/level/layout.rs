//! The result of generating a level: its tiles, enemies, pickups, route and statistics.

use super::{Cell, Grid, Machines, Move};

/// How an enemy is meant to fight from where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// On open floor.
    Fighter,
    /// On a perch, with a line of sight to the route.
    Archer,
}

/// Where an enemy starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemy {
    /// The empty cell that it stands in.
    pub cell: Cell,
    /// From 1 to 3; an archer's is at least 2.
    pub level: i64,
    /// How it is meant to fight.
    pub role: Role,
    /// The first and the last column that it can walk to.
    pub patrol: (i32, i32),
}

/// One piece of a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    /// The name of its family, or the id of a theme's own piece.
    pub family: String,
    /// Its first column.
    pub from: i32,
    /// The column after its last.
    pub to: i32,
    /// 0 for a rest, and up to 1 for the climax.
    pub challenge: f64,
}

impl Beat {
    /// The `family` of the flat columns that are kept for a boss.
    pub const ARENA: &str = "arena";
}

/// Figures about a generated level.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Metrics {
    /// The jumps on the route.
    pub jumps: usize,
    /// The fewest ticks of take-off timing that any of them allows.
    pub tightest_slack: u32,
    /// The mean share of the character's longest jump that the gaps take.
    pub reach_used: f64,
    /// The tiles that the route climbs and descends, for each column.
    pub verticality: f64,
    /// The share of columns that have a chasm, spikes or a trap.
    pub hazard: f64,
    /// The ticks that the route takes, waits included.
    pub ticks: u64,
    /// How many stretches were thrown away because they could not be proven.
    pub retries: u32,
}

/// A generated level, with the evidence that it can be finished.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// The tiles, start and exit.
    pub grid: Grid,
    /// What moves, crumbles or fires.
    pub machines: Machines,
    /// The enemies, from left to right.
    pub enemies: Vec<Enemy>,
    /// The empty cell of each pickup.
    pub pickups: Vec<Cell>,
    /// Its pieces, from left to right.
    pub beats: Vec<Beat>,
    /// The moves from start to exit.
    pub route: Vec<Move>,
    /// Figures about it.
    pub metrics: Metrics,
}

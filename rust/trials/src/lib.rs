//! Runs the experiments on enemy brains whose results are in docs/addon/performance.md. They use
//! only the core's public API.

pub mod bets;
mod dice;
pub mod duel;
pub mod estimate;
pub mod habits;
pub mod people;

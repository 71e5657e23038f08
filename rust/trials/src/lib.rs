//! The trials behind the figures in docs/addon/performance.md.
//! They use only the core's public API.

mod dice;
pub mod duel;
pub mod estimate;
pub mod habits;
pub mod people;

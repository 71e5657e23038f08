//! Tests of the enemy AI, without the engine.

mod bets;
mod combos;
mod declared_habits;
mod fair_play;
mod habits;
mod history;
mod includes;
mod learning;
mod levels;
mod patterns;
mod released;
mod rule_files;
mod shares;
mod support;
mod turns;

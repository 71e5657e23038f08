//! Tests of the enemy AI, without the engine.

mod fair_play;
mod habits;
mod history;
mod learning;
mod patterns;
mod rule_files;
mod support;
mod turns;

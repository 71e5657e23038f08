//! Tests the rules of Showdown through their public API.

mod fuse;
mod gearbox;
mod golden;
mod referee;
mod rockfall;
mod schedules;
mod tournament;

const TICK: f64 = 1.0 / 60.0;

//! Seeded side-view levels, each proven completable for one character.

mod generator;
mod grid;
mod layout;
mod ledges;
mod motion;
mod pieces;
mod profile;
mod reach;
mod route;
mod spawns;

pub use generator::LevelSettings;
pub use grid::{Cell, Grid, Tile};
pub use layout::{Enemy, Layout, Metrics};
pub use profile::{Controls, MovementProfile, Vec2};
pub use route::{Input, Move, MoveKind, find_route};

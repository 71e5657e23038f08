//! Seeded side-view levels, each proven completable for one character.

mod assembly;
mod design;
mod explore;
mod generator;
mod grid;
mod layout;
mod machines;
mod metrics;
mod movement;
mod profile;
mod proof;

pub(crate) use design::theme_schema;
pub use design::{Family, Theme};
pub use explore::Verdict;
pub use generator::LevelSettings;
pub use grid::{Cell, Grid, Tile};
pub use layout::{Beat, Enemy, Layout, Metrics, Role};
pub use machines::{Crumble, Machines, Mover, Trap};
pub use movement::{Controls, Motion};
pub use profile::{MovementProfile, Vec2};
pub use proof::{Input, Move, MoveKind, find_route};

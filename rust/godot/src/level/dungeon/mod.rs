//! Provides the Godot classes that generate dungeons and hold them.

mod describe;
mod dungeon_generator;
mod dungeon_job;
mod dungeon_layout;
mod dungeon_template;
mod request;

pub(super) use dungeon_generator::DungeonGenerator;
pub(super) use dungeon_layout::{DungeonLayout, rect_of};
pub(super) use request::movements;

//! Provides the Godot classes that generate dungeons and hold them.

mod describe;
mod dungeon_generator;
mod dungeon_job;
mod dungeon_layout;
mod dungeon_template;
mod request;

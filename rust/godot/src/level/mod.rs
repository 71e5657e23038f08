//! Provides the Godot classes for levels and for a character's movement.

mod describe;
mod dungeon;
mod geometry;
mod job;
mod level_generator;
mod level_job;
mod level_layout;
mod machines;
mod map;
mod movement_fitter;
mod movement_profile;
mod movement_state;
mod paint;
mod platformer_navigation;
mod platformer_pilot;
mod route;
mod terrain;
mod upgrades;
mod wishes;
#[cfg_attr(feature = "threads", path = "worker_on_thread.rs")]
#[cfg_attr(not(feature = "threads"), path = "worker_over_frames.rs")]
mod worker;

pub use job::{finish_jobs, stop_jobs};

pub fn register_enums() {
    platformer_pilot::register_enum();
    use movement_profile::{BODY_SHAPE, MovementProfile, PLATFORM_ON_LEAVE};
    BODY_SHAPE.register::<MovementProfile>();
    PLATFORM_ON_LEAVE.register::<MovementProfile>();
}

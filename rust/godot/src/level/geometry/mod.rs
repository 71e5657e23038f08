//! Provides `LevelGeometry`, and reads a scene into the shapes that the core calculates with.
//!
//! `contents` lists the nodes that matter. `tiles`, `bodies` and `machines` give their shapes,
//! `motion` says how each moves, and `reading` puts the two together. After that, `watch` and `clock`
//! notice when the scene must be read again.

mod animation;
mod bodies;
mod builder;
mod character;
mod clock;
mod contents;
mod describe;
mod doubts;
mod fingerprint;
mod level_geometry;
mod machines;
mod map_room;
mod motion;
mod placement;
mod reading;
mod restless;
mod scene;
mod scripts;
mod shapes;
mod suspects;
mod tiles;
mod walk;
mod watch;

pub use level_geometry::LevelGeometry;
pub use map_room::read_map_room;
pub use scene::read_once;

//! Provides `LevelGeometry`, and reads a scene into the shapes that the core calculates with.

mod clock;
mod level_geometry;
mod scene;
mod shapes;

pub use level_geometry::LevelGeometry;

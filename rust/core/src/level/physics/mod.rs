//! Describes what a character can touch, and moves a body through it. Generation, checking and
//! navigation all use this one description and this one step.
//!
//! A `Geometry` is the level as it was drawn. A `Space` is that level for one body: each shape is
//! grown by the body's shape, so that the body itself is only a point, at its feet.

mod bent_floors;
mod body;
mod floors;
mod geometry;
mod moving;
mod obstacle;
mod sight;
mod space;
mod spatial_index;
mod tiles;

pub(super) use body::{Body, REST_GAP, common_period};
pub(super) use floors::Floor;
pub use geometry::{Geometry, Material, MovingParts, Part, Pose, Shape};
pub(super) use obstacle::{Obstacle, SKIN};
pub(super) use sight::{Sight, Walls};
pub(super) use space::{Caution, Space};
pub(super) use spatial_index::SpatialIndex;

//! Provides drawing tools that do not depend on the game.

mod canvas;
mod clay;
mod geometry;
mod noise;
mod shapes;
mod stamp;

pub use canvas::Canvas;
pub use clay::Clay;
pub use geometry::{Point, cos, heading, lerp, sin, xy};
pub use noise::{band, clouds, random};
pub use stamp::stamp;

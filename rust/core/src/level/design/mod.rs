//! Composes a level from pieces that are sized from the character's reach.

mod draft;
mod family;
mod obstacles;
mod own_piece;
mod reach;
mod rhythm;
mod roof;
mod rooms;
mod spawns;
mod theme;
mod timed;

pub(super) use draft::{Draft, Prize, Stretch};
pub use family::Family;
pub(super) use reach::Reach;
pub(super) use rhythm::Rhythm;
pub(super) use spawns::{Perch, place_enemies};
pub use theme::Theme;
pub(crate) use theme::theme_schema;

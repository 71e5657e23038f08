//! Builds the tiles of a level from pieces, such as stairs or a chasm. The size of each piece
//! depends on how far and how high the character jumps.

mod builder;
mod climbs;
mod custom_piece;
mod family;
mod obstacles;
mod reach;
mod rhythm;
mod roof;
mod rooms;
mod slopes;
mod spawns;
mod theme;
mod timed;

pub(super) use builder::{SidePathGoal, Stretch, StretchBuilder};
pub(super) use custom_piece::CustomPiece;
pub use family::Family;
pub(super) use reach::JumpReach;
pub(super) use rhythm::Rhythm;
pub(super) use spawns::{EnemySpot, place_enemies};
pub use theme::Theme;
pub(crate) use theme::theme_schema;

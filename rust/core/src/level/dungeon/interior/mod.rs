//! Builds the tiles of a room from the sizes that suit its characters.
//!
//! A style gives the room a `shell`, which is the outline of its ceiling and its ground, and puts
//! `structures` in it. Then `stairs` adds platforms until everything seems to be in reach. That is
//! judged by the rough rules in `floors`, and so the result must still be proven.

mod canvas;
mod floors;
mod grounds;
mod roofs;
mod shell;
mod stairs;
mod structures;
mod style;

pub(super) use floors::{Floor, floors_of};
pub use style::Style;

use super::doorway::Doorway;
use super::room_tiles::RoomTiles;
use super::scale::Scale;
use crate::random::Random;
use canvas::Canvas;
use shell::Shell;

/// What a room must be like.
pub(super) struct Brief<'b> {
    pub width: i32,
    pub height: i32,
    pub doorways: &'b [Doorway],
    pub style: Style,
    /// From 0, for no spikes, to 1.
    pub danger: f64,
    /// The sizes for its own jumps, and those for doors, which are the same in the whole dungeon.
    pub scale: Scale,
    pub door_scale: &'b Scale,
}

/// `None` if this try went wrong.
pub(super) fn build(brief: &Brief, random: &mut Random) -> Option<RoomTiles> {
    let mut canvas = Canvas::new(brief, &Shell::new(brief, random));
    structures::add(&mut canvas, brief, random);
    canvas.tidy()?;
    stairs::add(&mut canvas, brief.style.is_symmetric(), random)?;
    Some(canvas.tiles)
}

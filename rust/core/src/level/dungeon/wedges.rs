//! Finds places where a body comes to rest without standing on a floor. It cannot jump from there, and
//! the proof of a room would miss such a place, because it is on no ledge.

use std::f64::consts::FRAC_PI_4;

use super::room_tiles::RoomTiles;
use crate::level::{BodyShape, Cell, MovementProfile, Tile};

/// A cell of a slope that is too steep to stand on, or of a notch that a round body sinks into.
pub(super) fn find(room: &RoomTiles, profile: &MovementProfile) -> Option<Cell> {
    // The engine adds this much to the angle.
    let steepest = profile.floor_max_angle + 0.01;
    let is_round = profile.body_shape == BodyShape::Capsule;
    if !is_round && steepest >= FRAC_PI_4 {
        return None;
    }
    let radius = profile.body_size.x.min(profile.body_size.y) / 2.0;
    let overhang = radius * (1.0 - libm::sin(steepest));
    let is_solid = |x, y| room.at(x, y) == Tile::Solid;
    room.rect()
        .cells()
        .find(|&Cell { x, y }| match room.at(x, y) {
            Tile::SlopeUp | Tile::SlopeDown => steepest < FRAC_PI_4,
            Tile::Empty if is_round && x > 0 && is_solid(x - 1, y) => {
                let end = (x..).find(|&it| is_solid(it, y)).unwrap_or(x);
                let corners = [x - 1, end]
                    .iter()
                    .filter(|&&it| !is_solid(it, y - 1))
                    .count();
                // Each corner holds the body up as a floor only if it reaches this far under it.
                let spare = profile.body_size.x - f64::from(end - x) * profile.tile();
                corners > 0 && (0.0..corners as f64 * overhang).contains(&spare)
            }
            _ => false,
        })
}

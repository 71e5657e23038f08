//! Draws what ordinary enemies throw.

use crate::draw::{Canvas, Point, heading};
use crate::palette::{BLOOD, BONE, INK};

/// It makes half a turn, after which it looks the same.
pub fn bone(frame: &mut Canvas, centre: Point, time: f32) {
    let along = heading(-180.0 * time);
    let across = along.across();
    for step in -4..=4 {
        frame.disc(centre + along * step as f32, 1.1, BONE.at(3));
    }
    for end in [-4.5, 4.5] {
        for side in [-1.3, 1.3] {
            frame.disc(centre + along * end + across * side, 1.5, BONE.at(4));
        }
    }
    frame.rim(BLOOD.at(2));
    frame.rim(INK);
}

//! Draws the portal that opens in an emptied room of a dungeon.

use crate::draw::{Canvas, Point, band, heading, sin, xy};
use crate::palette::{CLEAR, HEX, INK, SOUL, WHITE};

pub fn portal(frame: &mut Canvas, centre: Point, time: f32) {
    *frame = Canvas::from_fn(frame.width, frame.height, |x, y| {
        let at = Point::centre_of(x, y) - centre;
        let round = xy(at.x / 10.0, at.y / 17.0);
        let radius = round.length();
        let spiral = sin(round.angle() * 2.0 + radius * 420.0 + time * 360.0);
        match radius {
            1.0.. => CLEAR,
            0.86.. => SOUL.at(if spiral > 0.0 { 4 } else { 3 }),
            ..0.16 => INK,
            _ => HEX.at(band(0.4 + radius * 2.0 + spiral * 0.9, x, y)),
        }
    });
    frame.rim(INK);
    for mote in 0..4 {
        let out = heading((mote as f32 + time) * 90.0);
        frame.dot(centre + xy(out.x * 13.0, out.y * 19.0), WHITE);
    }
}

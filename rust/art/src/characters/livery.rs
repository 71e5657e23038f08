//! Draws cloth that takes a player's colours (a livery) in the game. It is drawn in three
//! placeholder ramps, which `encode` replaces with the codes that `livery.gdshader` reads.

use crate::draw::{Canvas, Point};
use crate::palette::{CORPSE, MOSS, ROBE, Ramp};

/// Always the main colour.
pub const MAIN: Ramp = CORPSE;
/// Always the second colour.
pub const TRIM: Ramp = ROBE;
/// The main colour, with the pattern in the second.
pub const FIELD: Ramp = MOSS;

/// The blue of every coded pixel, and of no other.
const MARK: u8 = 253;
/// Whether a point of a field about 8 across takes the second colour: plain, hoops, chevrons,
/// halves, chequers and a sash.
const PATTERNS: [fn(Point) -> bool; 6] = [
    |_| false,
    |at| at.y.rem_euclid(4.0) < 2.0,
    |at| (at.y - at.x.abs()).rem_euclid(5.0) < 2.0,
    |at| at.x > 0.25,
    |at| ((at.x / 3.0).floor() + (at.y / 3.0).floor()).rem_euclid(2.0) < 1.0,
    |at| (at.x - at.y).abs() < 2.2,
];

/// Red is 32 times the step of the ramp. Green is 4 times a bit for each pattern under which the
/// pixel has the second colour. `on_field` gives a pixel's place from the middle of the field.
pub fn encode(mut picture: Canvas, on_field: impl Fn(Point) -> Point) -> Canvas {
    for (x, y, color) in picture.drawn_pixels() {
        let at = on_field(Point::centre_of(x, y));
        let patterned = PATTERNS
            .iter()
            .rev()
            .fold(0, |bits, pattern| bits << 1 | u8::from(pattern(at)));
        for (ramp, bits) in [(FIELD, patterned), (MAIN, 0), (TRIM, 0b11_1111)] {
            if let Some(step) = (0..5).find(|&step| ramp.at(step) == color) {
                picture.set(x, y, [step as u8 * 32, bits * 4, MARK, 255]);
            }
        }
    }
    picture
}

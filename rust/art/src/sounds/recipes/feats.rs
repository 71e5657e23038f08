//! Defines the sound of a feat.

use super::{Mix, NORMAL, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![(
        "feat",
        Mix::at(NORMAL)
            .tone(swelling(0.0, 0.5, 0.25), (293.7, 293.7), 0.6)
            .peal(struck(0.0, 0.35, 0.6), 0.08, &[587.3, 880.0, 740.0, 1174.7])
            .bell(struck(0.36, 0.7, 0.5), 1480.0)
            .echo(0.3),
    )]
}

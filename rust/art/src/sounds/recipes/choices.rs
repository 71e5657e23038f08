//! Defines the sounds of choosing items.

use super::{Mix, NORMAL, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "reroll",
            Mix::at(NORMAL - 3.0)
                .rubble(struck(0.0, 0.3, 1.0), 7, 1700.0)
                .bell(struck(0.24, 0.3, 0.3), 1175.0),
        ),
        (
            "curse_taken",
            Mix::at(NORMAL)
                .tone(swelling(0.0, 0.6, 0.7), (146.8, 73.4), 1.2)
                .peal(struck(0.0, 0.4, 0.4), 0.09, &[587.3, 415.3, 293.7])
                .echo(0.35),
        ),
    ]
}

//! Defines the sounds of Conveyor Chaos and Dirt Race.

use super::super::{Mix, NORMAL, QUIET, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "belt_bell",
            Mix::at(QUIET).peal(struck(0.0, 0.22, 1.0), 0.12, &[880.0, 698.5, 880.0]),
        ),
        (
            "belt_turn",
            Mix::at(QUIET + 1.0)
                .tone(struck(0.0, 0.12, 1.0), (110.0, 55.0), 2.0)
                .rubble(struck(0.0, 0.25, 0.7), 6, 900.0)
                .tone(swelling(0.1, 0.45, 0.4), (73.4, 220.0), 2.5)
                .flutter((14.0, 34.0), 0.5),
        ),
        (
            "ingot",
            Mix::at(QUIET + 1.0)
                .bell(struck(0.0, 0.25, 1.0), 349.2)
                .tone(struck(0.0, 0.08, 0.8), (150.0, 70.0), 1.0)
                .noise(swelling(0.02, 0.3, 0.3), (5200.0, 4200.0), 1.0),
        ),
        (
            "melt",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.2, 1.0), (220.0, 55.0), 0.5)
                .bubbles(struck(0.08, 0.5, 0.5), 7, 190.0)
                .noise(swelling(0.05, 0.8, 0.6), (5600.0, 2600.0), 0.9),
        ),
        (
            "mud",
            Mix::at(QUIET + 1.0)
                .noise(struck(0.0, 0.16, 1.0), (1300.0, 280.0), 3.0)
                .bubbles(struck(0.03, 0.2, 0.7), 4, 240.0),
        ),
        (
            "spurt",
            Mix::at(QUIET + 2.0)
                .peal(struck(0.0, 0.2, 0.7), 0.04, &[587.3, 880.0, 1174.7])
                .noise(swelling(0.0, 0.35, 0.8), (700.0, 4200.0), 1.6),
        ),
    ]
}

//! Defines the sounds of the crypts' set pieces.

use super::{LOUD, Mix, NORMAL, rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "avalanche",
            Mix::at(NORMAL - 3.0)
                .noise(swelling(0.0, 1.4, 1.0), (170.0, 110.0), 0.9)
                .rubble(struck(0.0, 1.3, 0.5), 26, 950.0)
                .echo(0.2),
        ),
        (
            "torrent",
            Mix::at(NORMAL - 6.0)
                .noise(swelling(0.0, 1.5, 1.0), (380.0, 800.0), 0.7)
                .bubbles(struck(0.0, 1.4, 0.2), 16, 240.0)
                .echo(0.2),
        ),
        (
            "warning_hammer",
            Mix::at(NORMAL - 5.0)
                .noise(rising(0.0, 0.55, 0.7), (1800.0, 4200.0), 1.5)
                .tone(rising(0.0, 0.55, 0.5), (110.0, 165.0), 2.4)
                .flutter((14.0, 26.0), 0.8),
        ),
        (
            "drop_hammer",
            Mix::at(NORMAL + 1.0)
                .tone(struck(0.0, 0.3, 1.2), (120.0, 40.0), 1.6)
                .bell(struck(0.0, 0.45, 0.55), 415.3)
                .noise(struck(0.0, 0.1, 1.0), (2600.0, 500.0), 1.0)
                .echo(0.25),
        ),
        (
            "tower_bell",
            Mix::at(NORMAL - 3.0)
                .bell(struck(0.0, 1.5, 1.0), 110.0)
                .bell(struck(0.0, 1.0, 0.45), 220.0)
                .noise(struck(0.0, 0.04, 0.5), (1400.0, 600.0), 1.5)
                .echo(0.35),
        ),
        (
            "root_beat",
            Mix::at(NORMAL - 1.0)
                .tone(struck(0.0, 0.18, 1.0), (130.0, 55.0), 1.3)
                .tone(struck(0.22, 0.24, 0.8), (110.0, 49.0), 1.3)
                .bubbles(struck(0.2, 0.3, 0.15), 5, 320.0)
                .echo(0.2),
        ),
        (
            "root_burst",
            Mix::at(LOUD - 1.0)
                .tone(struck(0.0, 0.4, 1.0), (150.0, 42.0), 1.5)
                .cry(struck(0.0, 0.7, 0.6), (240.0, 70.0), (1400.0, 400.0), 1.5)
                .rubble(struck(0.1, 0.6, 0.7), 12, 1300.0)
                .glitter(struck(0.3, 0.6, 0.12), 8, 1760.0)
                .echo(0.3),
        ),
    ]
}

//! Defines the sounds of the statuses and the artefacts.

use super::{Mix, NORMAL, QUIET, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "burn",
            Mix::at(QUIET)
                .noise(swelling(0.0, 0.3, 1.0), (400.0, 1500.0), 1.0)
                .rubble(struck(0.08, 0.3, 0.35), 6, 2600.0),
        ),
        (
            "bleed",
            Mix::at(QUIET)
                .noise(struck(0.0, 0.1, 1.0), (3600.0, 1100.0), 3.0)
                .bubbles(struck(0.05, 0.15, 0.5), 2, 420.0),
        ),
        (
            "poison",
            Mix::at(QUIET)
                .bubbles(struck(0.0, 0.35, 1.0), 6, 560.0)
                .noise(swelling(0.0, 0.3, 0.2), (5000.0, 3200.0), 2.0),
        ),
        (
            "chill",
            Mix::at(QUIET)
                .glitter(struck(0.0, 0.3, 0.7), 5, 3400.0)
                .noise(swelling(0.0, 0.3, 0.6), (2400.0, 4800.0), 5.0),
        ),
        (
            "zap",
            Mix::at(QUIET + 1.0)
                .tone(struck(0.0, 0.16, 0.7), (1400.0, 240.0), 3.0)
                .noise(struck(0.0, 0.14, 0.8), (5200.0, 2600.0), 1.5)
                .flutter((70.0, 45.0), 0.8),
        ),
        (
            "freeze",
            Mix::at(NORMAL - 2.0)
                .rubble(swelling(0.0, 0.22, 0.8), 9, 3000.0)
                .bell(struck(0.18, 0.4, 0.5), 2093.0)
                .echo(0.2),
        ),
        (
            "ice_break",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.12, 0.7), (240.0, 90.0), 1.0)
                .noise(struck(0.0, 0.12, 0.8), (6000.0, 2500.0), 1.0)
                .glitter(struck(0.02, 0.45, 0.9), 14, 2800.0),
        ),
        (
            "blood_burst",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.18, 1.0), (170.0, 55.0), 1.2)
                .noise(struck(0.0, 0.24, 0.8), (1800.0, 400.0), 1.5)
                .bubbles(struck(0.06, 0.3, 0.4), 5, 380.0),
        ),
        (
            "thunder",
            Mix::at(NORMAL)
                .noise(struck(0.0, 0.1, 1.0), (5600.0, 1800.0), 0.8)
                .noise(struck(0.03, 0.6, 0.9), (420.0, 110.0), 1.2)
                .flutter((40.0, 12.0), 0.5)
                .echo(0.25),
        ),
        (
            "quake",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.3, 1.0), (110.0, 48.0), 1.5)
                .rubble(struck(0.02, 0.35, 0.6), 9, 650.0),
        ),
    ]
}

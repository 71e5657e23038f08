//! Defines the sounds of what every minigame shares: the countdown, the fuse and the scores.

use super::super::{Mix, NORMAL, QUIET, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "count",
            Mix::at(QUIET + 2.0)
                .bell(struck(0.0, 0.3, 1.0), 440.0)
                .noise(struck(0.0, 0.03, 0.6), (2400.0, 1200.0), 1.5),
        ),
        (
            "go",
            Mix::at(NORMAL)
                .bell(struck(0.0, 0.7, 1.0), 587.3)
                .bell(struck(0.0, 0.6, 0.6), 880.0)
                .tone(struck(0.0, 0.2, 0.7), (147.0, 73.4), 1.0)
                .echo(0.3),
        ),
        (
            "stop",
            Mix::at(NORMAL)
                .peal(struck(0.0, 0.5, 1.0), 0.13, &[587.3, 587.3, 293.7])
                .echo(0.3),
        ),
        (
            "fuse_tick",
            Mix::at(QUIET + 1.0)
                .tone(struck(0.0, 0.05, 0.8), (1175.0, 1100.0), 0.6)
                .noise(swelling(0.0, 0.2, 0.5), (5200.0, 6400.0), 1.2)
                .glitter(struck(0.0, 0.12, 0.15), 3, 3400.0),
        ),
        (
            "fuse_out",
            Mix::at(QUIET - 2.0).noise(struck(0.0, 0.22, 1.0), (4800.0, 900.0), 1.0),
        ),
        (
            "tally",
            Mix::at(QUIET).bell(struck(0.0, 0.16, 0.8), 587.3).tone(
                struck(0.0, 0.06, 0.6),
                (220.0, 147.0),
                0.5,
            ),
        ),
        (
            "tally_first",
            Mix::at(NORMAL - 1.0)
                .peal(struck(0.0, 0.45, 1.0), 0.07, &[587.3, 740.0, 880.0, 1174.7])
                .echo(0.25),
        ),
    ]
}

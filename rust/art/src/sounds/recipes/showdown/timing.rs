//! Defines the sounds of Sweeper's arm, and the treadmills' gears.

use super::super::{Mix, NORMAL, QUIET, rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "sweep",
            Mix::at(QUIET)
                .noise(swelling(0.0, 0.26, 1.0), (1300.0, 260.0), 1.6)
                .tone(swelling(0.0, 0.24, 0.3), (130.0, 65.0), 1.0),
        ),
        (
            "warning_faster",
            Mix::at(NORMAL - 2.0)
                .peal(struck(0.0, 0.25, 1.0), 0.11, &[440.0, 587.3, 698.5, 880.0])
                .noise(rising(0.0, 0.8, 0.3), (500.0, 3000.0), 2.0),
        ),
        (
            "warning_slower",
            Mix::at(QUIET + 1.0)
                .peal(struck(0.0, 0.4, 1.0), 0.22, &[440.0, 349.2, 293.7])
                .noise(swelling(0.0, 0.8, 0.3), (2600.0, 500.0), 1.5),
        ),
        (
            "warning_reverse",
            Mix::at(NORMAL - 1.0)
                .peal(struck(0.0, 0.3, 1.0), 0.17, &[587.3, 415.3, 587.3, 415.3])
                .rubble(struck(0.0, 0.7, 0.5), 12, 800.0)
                .echo(0.2),
        ),
        (
            "gear_asked",
            Mix::at(QUIET + 1.0).peal(struck(0.0, 0.22, 1.0), 0.06, &[587.3, 880.0]),
        ),
        (
            "gear_notch",
            Mix::at(QUIET)
                .tone(struck(0.0, 0.07, 0.8), (698.5, 740.0), 0.8)
                .noise(struck(0.0, 0.03, 1.0), (3200.0, 1800.0), 2.5),
        ),
        (
            "gear_grind",
            Mix::at(NORMAL - 2.0)
                .noise(struck(0.0, 0.36, 1.0), (2300.0, 1500.0), 4.0)
                .tone(struck(0.0, 0.34, 0.7), (104.0, 82.0), 3.0)
                .flutter((46.0, 30.0), 0.9)
                .glitter(struck(0.0, 0.2, 0.12), 4, 2600.0),
        ),
        (
            "gear_shift",
            Mix::at(QUIET + 2.0)
                .noise(struck(0.0, 0.04, 0.8), (1500.0, 900.0), 3.0)
                .noise(swelling(0.04, 0.2, 0.25), (3600.0, 2400.0), 1.2)
                .tone(struck(0.24, 0.12, 1.0), (147.0, 73.4), 1.5)
                .bell(struck(0.24, 0.25, 0.5), 740.0),
        ),
    ]
}

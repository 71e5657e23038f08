//! Defines the sounds of Bomb People and Missile Mayhem.

use super::super::{Mix, NORMAL, QUIET, rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "tomb_open",
            Mix::at(QUIET - 2.0)
                .noise(swelling(0.0, 0.45, 1.0), (260.0, 520.0), 2.0)
                .flutter((26.0, 34.0), 0.7)
                .rubble(struck(0.2, 0.35, 0.5), 6, 1500.0),
        ),
        (
            "keg_lit",
            Mix::at(QUIET)
                .cry(struck(0.0, 0.3, 0.7), (587.3, 880.0), (1400.0, 2200.0), 0.3)
                .flutter((16.0, 20.0), 0.9)
                .noise(struck(0.0, 0.05, 0.8), (3000.0, 5000.0), 1.0)
                .noise(rising(0.05, 0.6, 0.45), (4200.0, 6800.0), 1.5),
        ),
        (
            "keg_kick",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.16, 1.0), (293.7, 110.0), 0.9)
                .rubble(struck(0.02, 0.4, 0.6), 8, 620.0),
        ),
        (
            "keg_blast",
            Mix::at(NORMAL + 1.0)
                .noise(struck(0.0, 0.5, 1.5), (1300.0, 80.0), 0.7)
                .tone(struck(0.0, 0.35, 1.0), (147.0, 36.7), 2.0)
                .rubble(struck(0.12, 0.45, 0.35), 9, 1700.0)
                .echo(0.2),
        ),
        (
            "missile_lock",
            Mix::at(QUIET - 1.0)
                .peal(struck(0.0, 0.13, 0.8), 0.11, &[880.0, 880.0, 1174.7])
                .cry(swelling(0.0, 0.5, 0.5), (73.4, 110.0), (350.0, 700.0), 0.7),
        ),
        (
            "missile_launch",
            Mix::at(QUIET + 1.0)
                .tone(struck(0.0, 0.14, 0.9), (174.6, 58.3), 1.4)
                .noise(struck(0.0, 0.6, 1.0), (500.0, 2800.0), 1.3)
                .cry(
                    swelling(0.05, 0.5, 0.3),
                    (440.0, 698.5),
                    (900.0, 1800.0),
                    0.4,
                ),
        ),
        (
            "missile_burst",
            Mix::at(NORMAL - 2.0)
                .noise(struck(0.0, 0.32, 1.4), (2400.0, 160.0), 0.7)
                .tone(struck(0.0, 0.2, 0.8), (220.0, 55.0), 1.8)
                .rubble(struck(0.05, 0.25, 0.3), 5, 2100.0),
        ),
        (
            "missile_led",
            Mix::at(NORMAL - 1.0).peal(struck(0.0, 0.3, 1.0), 0.08, &[880.0, 1174.7, 1480.0]),
        ),
    ]
}

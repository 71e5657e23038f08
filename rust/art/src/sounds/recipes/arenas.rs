//! Defines the sounds of the bosses' arenas as they change, and of a boss's shell and blast.

use super::{LOUD, Mix, NORMAL, rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "collapse",
            Mix::at(LOUD - 1.0)
                .tone(struck(0.0, 0.5, 1.0), (95.0, 36.0), 1.6)
                .noise(struck(0.0, 0.9, 1.2), (900.0, 110.0), 0.9)
                .rubble(struck(0.05, 0.9, 1.0), 18, 620.0)
                .echo(0.3),
        ),
        (
            "warning_flood",
            Mix::at(NORMAL + 1.0)
                .noise(rising(0.0, 1.8, 1.0), (160.0, 1300.0), 1.0)
                .tone(rising(0.0, 1.8, 0.25), (73.4, 110.0), 1.0)
                .bubbles(struck(0.0, 1.7, 0.22), 24, 200.0)
                .echo(0.25),
        ),
        (
            "briar",
            Mix::at(NORMAL - 4.0)
                .cry(swelling(0.0, 0.3, 0.7), (70.0, 120.0), (600.0, 1300.0), 1.5)
                .flutter((30.0, 48.0), 0.9)
                .rubble(struck(0.05, 0.25, 0.9), 6, 1500.0),
        ),
        (
            "great_bell",
            Mix::at(NORMAL - 2.0)
                .bell(struck(0.0, 1.4, 1.0), 146.8)
                .bell(struck(0.0, 0.9, 0.4), 174.6)
                .noise(struck(0.0, 0.05, 0.6), (1600.0, 700.0), 1.5)
                .echo(0.35),
        ),
        (
            "unmake",
            Mix::at(NORMAL + 1.0)
                .tone(struck(0.0, 0.8, 0.9), (293.7, 49.0), 1.2)
                .peal(
                    struck(0.0, 0.35, 0.35),
                    0.06,
                    &[1397.0, 1175.0, 830.6, 698.5, 587.3, 415.3],
                )
                .glitter(struck(0.1, 0.6, 0.12), 9, 1900.0)
                .echo(0.4),
        ),
        (
            "repel",
            Mix::at(NORMAL + 2.0)
                .tone(struck(0.0, 0.35, 1.2), (196.0, 46.0), 1.4)
                .noise(struck(0.0, 0.4, 1.0), (500.0, 3000.0), 1.2)
                .echo(0.2),
        ),
        (
            "tell_shell",
            Mix::at(NORMAL)
                .peal(struck(0.0, 0.16, 0.7), 0.05, &[440.0, 466.2, 440.0, 466.2])
                .bell(struck(0.22, 0.5, 1.0), 293.7)
                .noise(struck(0.22, 0.06, 1.0), (3000.0, 1200.0), 2.0)
                .echo(0.2),
        ),
    ]
}

//! Defines the sounds of the crypts' dangers and fittings, and the screens between them.

use super::{FAINT, Mix, NORMAL, QUIET, rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    [dangers(), fittings(), gates(), screens()]
        .into_iter()
        .flatten()
        .collect()
}

fn dangers() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "warning",
            Mix::at(QUIET + 1.0)
                .noise(swelling(0.0, 0.45, 1.0), (140.0, 420.0), 2.5)
                .tone(swelling(0.0, 0.45, 0.4), (98.0, 147.0), 2.0)
                .flutter((15.0, 22.0), 0.7)
                .rubble(struck(0.0, 0.3, 0.2), 4, 1100.0),
        ),
        (
            "geyser",
            Mix::at(NORMAL)
                .noise(struck(0.0, 0.2, 1.0), (200.0, 700.0), 1.0)
                .noise(swelling(0.0, 0.65, 1.0), (1200.0, 4200.0), 0.9)
                .bubbles(struck(0.1, 0.5, 0.2), 8, 420.0),
        ),
        (
            "root",
            Mix::at(NORMAL - 2.0)
                .rubble(struck(0.0, 0.14, 1.3), 5, 480.0)
                .tone(struck(0.0, 0.16, 0.8), (75.0, 170.0), 3.0),
        ),
        (
            "cloud",
            Mix::at(QUIET + 1.0)
                .tone(struck(0.0, 0.07, 0.8), (300.0, 120.0), 0.3)
                .noise(swelling(0.0, 0.6, 1.0), (2600.0, 1100.0), 0.9),
        ),
        (
            "shatter",
            Mix::at(QUIET - 3.0)
                .noise(struck(0.0, 0.06, 1.0), (2000.0, 900.0), 2.0)
                .rubble(struck(0.02, 0.08, 0.5), 2, 1300.0),
        ),
        (
            "crack",
            Mix::at(QUIET + 2.0)
                .rubble(struck(0.0, 0.2, 1.2), 5, 1100.0)
                .tone(struck(0.0, 0.1, 0.5), (140.0, 80.0), 2.0),
        ),
        (
            "vent",
            Mix::at(QUIET - 1.0)
                .noise(rising(0.0, 0.42, 0.5), (2800.0, 5200.0), 1.5)
                .rubble(struck(0.0, 0.32, 1.0), 3, 1700.0),
        ),
    ]
}

fn fittings() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "seal_hit",
            Mix::at(NORMAL + 2.0)
                .bell(struck(0.0, 0.5, 0.7), 293.7)
                .bell(struck(0.0, 0.35, 0.4), 415.3)
                .noise(struck(0.0, 0.08, 1.3), (4200.0, 1200.0), 0.9)
                .glitter(struck(0.02, 0.1, 0.15), 3, 1800.0)
                .echo(0.2),
        ),
        (
            "shrine",
            Mix::at(NORMAL)
                .peal(
                    struck(0.0, 1.1, 0.6),
                    0.17,
                    &[587.3, 880.0, 987.8, 880.0, 740.0],
                )
                .cry(
                    swelling(0.0, 1.6, 0.3),
                    (293.7, 293.7),
                    (450.0, 700.0),
                    0.02,
                )
                .echo(0.5),
        ),
        (
            "room",
            Mix::at(QUIET - 5.0)
                .noise(swelling(0.0, 0.4, 1.0), (260.0, 800.0), 1.2)
                .echo(0.15),
        ),
    ]
}

fn gates() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "key",
            Mix::at(NORMAL)
                .glitter(struck(0.0, 0.12, 0.5), 4, 2600.0)
                .peal(struck(0.08, 0.7, 0.7), 0.1, &[740.0, 880.0, 1175.0, 1480.0])
                .echo(0.3),
        ),
        (
            "gate_open",
            Mix::at(NORMAL - 1.0)
                .bell(struck(0.0, 0.1, 0.6), 880.0)
                .rubble(struck(0.06, 0.4, 0.9), 11, 1500.0)
                .tone(swelling(0.05, 0.45, 0.4), (73.4, 110.0), 3.0)
                .echo(0.2),
        ),
        (
            "gate_shut",
            Mix::at(NORMAL + 2.0)
                .noise(rising(0.0, 0.2, 0.5), (900.0, 2400.0), 1.5)
                .tone(struck(0.2, 0.35, 1.0), (110.0, 49.0), 2.0)
                .bell(struck(0.2, 0.7, 0.6), 146.8)
                .bell(struck(0.2, 0.5, 0.4), 207.7)
                .echo(0.35),
        ),
        (
            "gate_rattle",
            Mix::at(QUIET + 1.0)
                .rubble(struck(0.0, 0.18, 1.0), 4, 1700.0)
                .bell(struck(0.0, 0.14, 0.4), 220.0),
        ),
    ]
}

fn screens() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "ui_back",
            Mix::at(QUIET + 1.0).peal(struck(0.0, 0.18, 1.0), 0.06, &[587.3, 440.0]),
        ),
        (
            "ui_open",
            Mix::at(QUIET)
                .noise(swelling(0.0, 0.14, 0.7), (700.0, 2400.0), 1.5)
                .bell(struck(0.05, 0.28, 0.6), 440.0),
        ),
        (
            "purchase",
            Mix::at(NORMAL - 1.0)
                .glitter(struck(0.0, 0.16, 0.5), 5, 1900.0)
                .peal(struck(0.12, 0.4, 0.8), 0.07, &[1175.0, 1760.0])
                .echo(0.15),
        ),
        (
            "skill",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.2, 0.8), (147.0, 73.4), 1.0)
                .peal(
                    struck(0.02, 0.55, 0.6),
                    0.06,
                    &[587.3, 880.0, 1319.0, 1480.0],
                )
                .echo(0.3),
        ),
        (
            "page",
            Mix::at(QUIET - 3.0)
                .noise(swelling(0.0, 0.22, 1.0), (1500.0, 4200.0), 0.9)
                .flutter((18.0, 35.0), 0.5),
        ),
        (
            "letter",
            Mix::at(FAINT - 1.0)
                .noise(struck(0.0, 0.06, 1.0), (1900.0, 1400.0), 3.0)
                .tone(struck(0.0, 0.04, 0.3), (440.0, 440.0), 0.5),
        ),
        (
            "begin",
            Mix::at(NORMAL + 2.0)
                .bell(struck(0.0, 1.6, 1.0), 146.8)
                .bell(struck(0.02, 1.3, 0.5), 440.0)
                .tone(struck(0.0, 0.5, 0.9), (110.0, 45.0), 1.2)
                .noise(swelling(0.0, 0.3, 0.4), (2200.0, 5600.0), 8.0)
                .echo(0.45),
        ),
    ]
}

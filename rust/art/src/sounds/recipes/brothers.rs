//! Defines the sounds of what the brothers do, and what their blows do.

use super::{FAINT, LOUD, Mix, NORMAL, QUIET, rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    [moves(), weapons(), abilities()]
        .into_iter()
        .flatten()
        .collect()
}

fn moves() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "step",
            Mix::at(FAINT)
                .noise(struck(0.0, 0.07, 1.0), (900.0, 350.0), 1.2)
                .tone(struck(0.0, 0.06, 0.5), (130.0, 80.0), 0.4),
        ),
        (
            "dodge",
            Mix::at(QUIET + 1.0)
                .noise(swelling(0.0, 0.22, 1.0), (1900.0, 450.0), 1.2)
                .rubble(struck(0.12, 0.12, 0.25), 3, 600.0),
        ),
        (
            "pit",
            Mix::at(NORMAL - 2.0)
                .tone(struck(0.0, 0.4, 0.6), (700.0, 140.0), 0.5)
                .noise(swelling(0.0, 0.4, 0.8), (1800.0, 250.0), 3.0)
                .echo(0.25),
        ),
        (
            "low_health",
            Mix::at(NORMAL)
                .tone(struck(0.25, 0.14, 1.0), (105.0, 55.0), 1.5)
                .tone(struck(0.42, 0.14, 0.7), (120.0, 60.0), 1.5)
                .tone(struck(0.9, 0.14, 0.9), (105.0, 55.0), 1.5)
                .tone(struck(1.07, 0.14, 0.6), (120.0, 60.0), 1.5)
                .tone(struck(1.55, 0.14, 0.7), (105.0, 55.0), 1.5)
                .tone(struck(1.72, 0.14, 0.5), (120.0, 60.0), 1.5),
        ),
    ]
}

fn weapons() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "draw",
            Mix::at(QUIET - 4.0)
                .cry(rising(0.0, 0.3, 1.0), (70.0, 130.0), (900.0, 1500.0), 1.5)
                .flutter((28.0, 50.0), 0.8),
        ),
        (
            "sword_heavy",
            Mix::at(NORMAL + 1.0)
                .noise(swelling(0.0, 0.26, 1.0), (2600.0, 260.0), 2.0)
                .tone(swelling(0.0, 0.24, 0.4), (190.0, 75.0), 1.0)
                .bell(struck(0.04, 0.35, 0.08), 1760.0),
        ),
        (
            "bow_heavy",
            Mix::at(NORMAL + 1.0)
                .tone(struck(0.0, 0.24, 1.0), (196.0, 110.0), 3.0)
                .noise(swelling(0.0, 0.34, 0.9), (5200.0, 1300.0), 7.0)
                .bell(struck(0.0, 0.25, 0.15), 1175.0),
        ),
        (
            "mana_lack",
            Mix::at(QUIET)
                .tone(struck(0.0, 0.16, 0.8), (440.0, 196.0), 1.0)
                .noise(struck(0.0, 0.18, 0.6), (2600.0, 700.0), 3.0)
                .flutter((32.0, 18.0), 0.8),
        ),
        (
            "parry",
            Mix::at(NORMAL)
                .bell(struck(0.0, 0.35, 0.7), 1760.0)
                .bell(struck(0.0, 0.25, 0.4), 2637.0)
                .noise(struck(0.0, 0.1, 1.0), (3000.0, 6000.0), 2.0)
                .echo(0.12),
        ),
        (
            "hit_weak",
            Mix::at(NORMAL - 3.0)
                .tone(struck(0.0, 0.09, 1.0), (170.0, 90.0), 0.7)
                .noise(struck(0.0, 0.07, 1.0), (900.0, 400.0), 1.2),
        ),
        (
            "hit_heavy",
            Mix::at(LOUD - 1.0)
                .tone(struck(0.0, 0.24, 1.1), (200.0, 45.0), 2.4)
                .noise(struck(0.0, 0.18, 1.5), (3400.0, 300.0), 0.8)
                .rubble(struck(0.02, 0.1, 0.6), 3, 900.0),
        ),
        (
            "critical",
            Mix::at(LOUD - 1.0)
                .tone(struck(0.0, 0.24, 1.0), (260.0, 45.0), 2.6)
                .noise(struck(0.0, 0.14, 1.5), (5000.0, 600.0), 0.8)
                .peal(struck(0.01, 0.35, 0.3), 0.04, &[1760.0, 2349.0])
                .echo(0.15),
        ),
        (
            "stun",
            Mix::at(QUIET)
                .peal(
                    struck(0.0, 0.16, 1.0),
                    0.07,
                    &[1568.0, 1319.0, 1568.0, 1319.0, 1568.0],
                )
                .flutter((14.0, 9.0), 0.4),
        ),
        (
            "weakness",
            Mix::at(NORMAL)
                .peal(struck(0.0, 0.45, 1.0), 0.06, &[880.0, 1175.0, 1760.0])
                .noise(struck(0.0, 0.1, 1.0), (2500.0, 5500.0), 2.0)
                .echo(0.25),
        ),
    ]
}

fn abilities() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "taunt",
            Mix::at(NORMAL + 2.0)
                .cry(
                    swelling(0.0, 0.45, 1.0),
                    (165.0, 130.0),
                    (750.0, 600.0),
                    0.5,
                )
                .tone(struck(0.0, 0.25, 0.8), (130.0, 55.0), 1.5)
                .bell(struck(0.0, 0.2, 0.25), 587.3)
                .echo(0.25),
        ),
        (
            "whirl",
            Mix::at(NORMAL + 1.0)
                .noise(swelling(0.0, 0.5, 1.0), (900.0, 2800.0), 2.5)
                .noise(rising(0.0, 0.42, 0.7), (2400.0, 700.0), 2.5)
                .flutter((9.0, 13.0), 0.9)
                .bell(struck(0.05, 0.4, 0.05), 2349.0),
        ),
        (
            "lunge",
            Mix::at(NORMAL + 1.0)
                .noise(swelling(0.0, 0.25, 1.0), (500.0, 4800.0), 2.2)
                .tone(struck(0.0, 0.14, 0.7), (110.0, 260.0), 1.4)
                .bell(struck(0.14, 0.3, 0.14), 1760.0),
        ),
        (
            "rain",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.14, 1.0), (250.0, 170.0), 2.4)
                .noise(swelling(0.08, 0.3, 0.6), (5200.0, 2000.0), 12.0)
                .noise(swelling(0.17, 0.3, 0.6), (4600.0, 1700.0), 12.0)
                .noise(swelling(0.27, 0.3, 0.5), (5600.0, 2200.0), 12.0),
        ),
        (
            "nova",
            Mix::at(NORMAL + 2.0)
                .tone(struck(0.0, 0.3, 0.8), (220.0, 60.0), 1.0)
                .noise(struck(0.0, 0.55, 1.0), (5500.0, 1800.0), 1.4)
                .glitter(struck(0.02, 0.45, 0.3), 10, 1500.0)
                .echo(0.3),
        ),
        (
            "mend",
            Mix::at(NORMAL - 1.0)
                .tone(swelling(0.0, 0.8, 0.5), (293.7, 293.7), 0.5)
                .tone(swelling(0.05, 0.8, 0.4), (440.0, 440.0), 0.4)
                .peal(
                    swelling(0.05, 0.45, 0.4),
                    0.09,
                    &[587.3, 740.0, 880.0, 1175.0],
                )
                .echo(0.3),
        ),
        (
            "ward",
            Mix::at(NORMAL - 1.0)
                .tone(swelling(0.0, 0.6, 0.8), (146.8, 220.0), 1.6)
                .tone(swelling(0.0, 0.6, 0.5), (296.0, 443.0), 0.6)
                .flutter((8.0, 20.0), 0.5)
                .bell(struck(0.2, 0.55, 0.25), 880.0)
                .echo(0.2),
        ),
        (
            "ward_break",
            Mix::at(NORMAL + 1.0)
                .tone(struck(0.0, 0.25, 0.7), (440.0, 110.0), 1.4)
                .glitter(struck(0.0, 0.2, 0.5), 7, 1200.0)
                .noise(struck(0.0, 0.14, 1.0), (5000.0, 2000.0), 1.0)
                .echo(0.15),
        ),
        (
            "swap",
            Mix::at(QUIET - 2.0)
                .noise(struck(0.0, 0.04, 1.0), (2400.0, 1800.0), 5.0)
                .bell(struck(0.04, 0.14, 0.4), 880.0),
        ),
        (
            "recharged",
            Mix::at(QUIET - 1.0)
                .peal(swelling(0.0, 0.25, 1.0), 0.08, &[880.0, 1319.0])
                .echo(0.12),
        ),
    ]
}

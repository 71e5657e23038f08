//! Defines the sounds of the weapon variants, the downward strike and the dodge in the air.

use super::{Mix, NORMAL, QUIET, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    [blades(), bows(), staves(), moves()]
        .into_iter()
        .flatten()
        .collect()
}

fn blades() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "cleave",
            Mix::at(NORMAL)
                .noise(swelling(0.0, 0.28, 1.0), (1300.0, 180.0), 1.6)
                .tone(swelling(0.0, 0.24, 0.5), (130.0, 60.0), 1.0),
        ),
        (
            "cleave_heavy",
            Mix::at(NORMAL + 2.0)
                .noise(swelling(0.0, 0.16, 0.8), (1500.0, 200.0), 1.6)
                .tone(struck(0.05, 0.35, 1.0), (110.0, 40.0), 2.0)
                .rubble(struck(0.06, 0.3, 0.7), 6, 700.0)
                .echo(0.2),
        ),
        (
            "lash",
            Mix::at(NORMAL - 2.0)
                .noise(swelling(0.0, 0.09, 0.5), (900.0, 4200.0), 4.0)
                .noise(struck(0.07, 0.06, 1.6), (5200.0, 2400.0), 0.8)
                .echo(0.12),
        ),
        (
            "stab",
            Mix::at(QUIET + 1.0)
                .noise(struck(0.0, 0.08, 1.0), (3200.0, 6200.0), 3.0)
                .bell(struck(0.0, 0.08, 0.08), 2349.0),
        ),
        (
            "thrust",
            Mix::at(NORMAL - 2.0)
                .noise(swelling(0.0, 0.13, 1.0), (700.0, 3000.0), 3.0)
                .tone(struck(0.0, 0.08, 0.3), (220.0, 147.0), 1.0),
        ),
    ]
}

fn bows() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "tide_shot",
            Mix::at(NORMAL - 2.0)
                .tone(struck(0.0, 0.14, 0.8), (220.0, 147.0), 2.0)
                .bubbles(struck(0.02, 0.22, 0.8), 5, 700.0),
        ),
        (
            "skip",
            Mix::at(QUIET)
                .tone(struck(0.0, 0.09, 1.0), (440.0, 1100.0), 0.2)
                .noise(struck(0.0, 0.08, 0.4), (2400.0, 1200.0), 1.5),
        ),
        (
            "gale_shot",
            Mix::at(NORMAL - 2.0)
                .noise(swelling(0.0, 0.26, 1.0), (2800.0, 900.0), 5.0)
                .flutter((34.0, 20.0), 0.6)
                .tone(struck(0.0, 0.1, 0.4), (294.0, 196.0), 2.0),
        ),
        (
            "sting",
            Mix::at(QUIET + 2.0)
                .rubble(struck(0.0, 0.04, 0.8), 2, 1500.0)
                .tone(struck(0.01, 0.09, 0.8), (392.0, 262.0), 3.0),
        ),
        (
            "spark_shot",
            Mix::at(NORMAL - 3.0)
                .tone(struck(0.0, 0.14, 0.7), (1760.0, 440.0), 3.0)
                .glitter(struck(0.0, 0.14, 0.5), 5, 3500.0)
                .flutter((70.0, 50.0), 0.7),
        ),
        (
            "lightning_shot",
            Mix::at(NORMAL + 2.0)
                .noise(struck(0.0, 0.12, 1.5), (6000.0, 1500.0), 0.7)
                .tone(struck(0.0, 0.2, 0.5), (1400.0, 110.0), 3.0)
                .noise(struck(0.05, 0.55, 1.2), (320.0, 70.0), 1.0)
                .echo(0.25),
        ),
    ]
}

fn staves() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "fireball",
            Mix::at(NORMAL - 1.0)
                .noise(swelling(0.0, 0.3, 1.0), (300.0, 1300.0), 1.2)
                .tone(struck(0.0, 0.18, 0.6), (98.0, 196.0), 1.5),
        ),
        (
            "fire_breath",
            Mix::at(QUIET + 1.0)
                .noise(swelling(0.0, 0.28, 1.0), (650.0, 420.0), 0.9)
                .rubble(struck(0.02, 0.2, 0.2), 3, 2200.0),
        ),
        (
            "rime_orb",
            Mix::at(NORMAL - 2.0)
                .tone(swelling(0.0, 0.45, 0.5), (294.0, 220.0), 0.3)
                .glitter(struck(0.0, 0.5, 0.7), 9, 2800.0)
                .echo(0.25),
        ),
        (
            "wisps",
            Mix::at(NORMAL - 3.0)
                .peal(struck(0.0, 0.22, 0.7), 0.06, &[880.0, 1175.0, 1397.0])
                .tone(swelling(0.0, 0.35, 0.3), (587.0, 880.0), 0.0)
                .echo(0.2),
        ),
    ]
}

fn moves() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "plunge",
            Mix::at(NORMAL - 2.0).noise(swelling(0.0, 0.17, 1.0), (4200.0, 600.0), 3.5),
        ),
        (
            "bounce",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.16, 0.9), (220.0, 660.0), 0.8)
                .bell(struck(0.0, 0.18, 0.35), 1760.0)
                .noise(struck(0.0, 0.04, 0.8), (4000.0, 2000.0), 1.0),
        ),
        (
            "air_dodge",
            Mix::at(QUIET + 2.0)
                .noise(swelling(0.0, 0.22, 1.0), (700.0, 3400.0), 2.2)
                .tone(struck(0.0, 0.12, 0.2), (440.0, 880.0), 0.0),
        ),
        (
            "cache_unlock",
            Mix::at(NORMAL - 1.0)
                .rubble(struck(0.0, 0.05, 0.6), 2, 1800.0)
                .peal(struck(0.03, 0.3, 0.7), 0.06, &[1175.0, 1480.0, 1760.0])
                .echo(0.2),
        ),
        (
            "lantern_ring",
            Mix::at(QUIET + 2.0)
                .bell(struck(0.0, 0.55, 1.0), 1175.0)
                .echo(0.2),
        ),
    ]
}

//! Defines the sounds that all fights and menus use.

use super::{LOUD, Mix, NORMAL, QUIET, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    [
        actions(),
        powers(),
        blows(),
        hazards(),
        rewards(),
        set_pieces(),
        thresholds(),
        menus(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn actions() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "jump",
            Mix::at(QUIET)
                .noise(swelling(0.0, 0.14, 1.0), (500.0, 1700.0), 1.5)
                .tone(struck(0.0, 0.12, 0.6), (150.0, 340.0), 0.6),
        ),
        (
            "land",
            Mix::at(QUIET)
                .tone(struck(0.0, 0.11, 1.0), (150.0, 55.0), 0.8)
                .noise(struck(0.0, 0.1, 0.7), (1100.0, 300.0), 0.8),
        ),
        (
            "sword",
            Mix::at(NORMAL)
                .noise(swelling(0.0, 0.16, 1.0), (3600.0, 600.0), 2.5)
                .bell(struck(0.02, 0.2, 0.06), 2349.0),
        ),
        (
            "bow",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.16, 1.0), (250.0, 170.0), 2.4)
                .noise(swelling(0.01, 0.18, 0.6), (4200.0, 1600.0), 4.0),
        ),
        (
            "magic",
            Mix::at(NORMAL)
                .tone(struck(0.0, 0.28, 0.7), (440.0, 1175.0), 1.2)
                .tone(struck(0.0, 0.28, 0.5), (452.0, 1760.0), 0.4)
                .noise(swelling(0.0, 0.28, 0.6), (900.0, 4200.0), 4.0)
                .echo(0.15),
        ),
        (
            "habit_read",
            Mix::at(NORMAL)
                .peal(struck(0.0, 0.5, 1.0), 0.11, &[587.0, 554.0, 415.0])
                .noise(swelling(0.0, 0.45, 0.3), (2600.0, 900.0), 6.0)
                .echo(0.2),
        ),
        (
            "telegraph",
            Mix::at(NORMAL)
                .peal(struck(0.0, 0.22, 1.0), 0.06, &[1175.0, 1661.0])
                .noise(swelling(0.0, 0.12, 0.4), (2000.0, 5000.0), 5.0),
        ),
    ]
}

fn powers() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "charged",
            Mix::at(QUIET + 2.0)
                .tone(struck(0.0, 0.08, 0.5), (587.3, 1175.0), 0.6)
                .peal(struck(0.04, 0.28, 1.0), 0.04, &[1760.0, 2349.0]),
        ),
        (
            "revive",
            Mix::at(NORMAL + 2.0)
                .tone(struck(0.0, 0.15, 1.0), (110.0, 55.0), 0.8)
                .tone(struck(0.18, 0.15, 1.0), (120.0, 55.0), 0.8)
                .tone(swelling(0.2, 0.9, 0.5), (146.8, 293.7), 1.2)
                .peal(struck(0.35, 0.7, 0.5), 0.1, &[440.0, 587.3, 740.0, 1175.0])
                .echo(0.35),
        ),
    ]
}

fn hazards() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "explosion",
            Mix::at(LOUD)
                .noise(struck(0.0, 0.8, 1.6), (1500.0, 70.0), 0.7)
                .noise(struck(0.0, 0.1, 1.0), (4500.0, 1200.0), 0.7)
                .tone(struck(0.0, 0.55, 1.0), (140.0, 30.0), 2.4)
                .echo(0.3),
        ),
        (
            "splash",
            Mix::at(NORMAL)
                .bubbles(struck(0.06, 0.33, 0.3), 6, 380.0)
                .noise(struck(0.0, 0.14, 1.0), (500.0, 1800.0), 1.0)
                .noise(swelling(0.02, 0.42, 0.7), (3800.0, 1300.0), 1.2)
                .echo(0.15),
        ),
        (
            "beam",
            Mix::at(NORMAL)
                .tone(swelling(0.0, 0.7, 0.7), (146.8, 138.6), 3.0)
                .tone(swelling(0.0, 0.7, 0.5), (152.0, 146.8), 3.0)
                .tone(struck(0.0, 0.5, 0.5), (2349.0, 880.0), 0.8)
                .noise(swelling(0.0, 0.7, 0.4), (3000.0, 2200.0), 7.0),
        ),
        (
            "flame",
            Mix::at(NORMAL - 1.0)
                .noise(swelling(0.0, 0.5, 1.2), (220.0, 700.0), 0.9)
                .noise(swelling(0.03, 0.42, 0.4), (3200.0, 1500.0), 0.8),
        ),
        (
            "crumble",
            Mix::at(NORMAL - 2.0)
                .rubble(struck(0.0, 0.36, 1.4), 8, 700.0)
                .noise(swelling(0.0, 0.45, 0.6), (380.0, 120.0), 1.0),
        ),
    ]
}

fn thresholds() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "roar",
            // Pitches a few hertz apart beat, which gives the growl its rattle.
            Mix::at(LOUD)
                .tone(swelling(0.0, 1.1, 0.8), (110.0, 58.0), 4.5)
                .tone(swelling(0.0, 1.1, 0.7), (137.0, 77.0), 4.0)
                .noise(swelling(0.0, 1.1, 1.0), (900.0, 320.0), 3.0)
                .noise(swelling(0.0, 0.9, 0.4), (2200.0, 1000.0), 4.0)
                .echo(0.35),
        ),
        (
            "toll",
            Mix::at(LOUD)
                .bell(struck(0.0, 2.2, 1.0), 146.8)
                .bell(struck(0.0, 1.8, 0.4), 349.2)
                .tone(struck(0.0, 2.2, 0.4), (148.6, 148.6), 0.0)
                .tone(struck(0.0, 2.2, 0.4), (73.4, 73.4), 0.3)
                .noise(struck(0.0, 0.05, 0.9), (2400.0, 900.0), 1.5)
                .echo(0.4),
        ),
        (
            "chest",
            Mix::at(NORMAL)
                .noise(struck(0.0, 0.04, 1.4), (2200.0, 1500.0), 4.0)
                .tone(swelling(0.04, 0.2, 0.4), (130.0, 220.0), 4.0)
                .peal(
                    struck(0.2, 0.4, 0.6),
                    0.06,
                    &[880.0, 1175.0, 1480.0, 1760.0],
                )
                .echo(0.2),
        ),
        (
            "door",
            Mix::at(NORMAL + 2.0)
                .noise(swelling(0.0, 0.8, 1.0), (160.0, 380.0), 2.5)
                .tone(swelling(0.0, 0.75, 0.4), (55.0, 73.4), 4.0)
                .tone(struck(0.68, 0.35, 1.0), (110.0, 40.0), 1.4)
                .noise(struck(0.68, 0.18, 0.8), (1100.0, 180.0), 0.8)
                .echo(0.35),
        ),
    ]
}

fn blows() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "hit",
            Mix::at(NORMAL + 2.0)
                .tone(struck(0.0, 0.14, 1.0), (240.0, 60.0), 1.8)
                .noise(struck(0.0, 0.12, 1.4), (3000.0, 500.0), 0.9),
        ),
        (
            "block",
            Mix::at(NORMAL)
                .bell(struck(0.0, 0.28, 0.6), 880.0)
                .bell(struck(0.0, 0.2, 0.5), 1290.0)
                .noise(struck(0.0, 0.05, 1.2), (4500.0, 2500.0), 1.0),
        ),
        (
            "hurt",
            Mix::at(LOUD)
                .tone(struck(0.0, 0.28, 1.0), (330.0, 95.0), 3.0)
                .tone(struck(0.0, 0.24, 0.6), (349.0, 90.0), 2.0)
                .noise(struck(0.0, 0.14, 1.2), (1800.0, 400.0), 1.0),
        ),
        (
            "enemy_death",
            [0.03, 0.09, 0.14, 0.22, 0.29]
                .into_iter()
                .fold(
                    Mix::at(NORMAL + 2.0)
                        .tone(struck(0.0, 0.35, 1.0), (200.0, 45.0), 2.6)
                        .noise(swelling(0.0, 0.45, 0.5), (1800.0, 300.0), 3.0),
                    |mix, start| {
                        mix.noise(
                            struck(start, 0.04, 1.4 - start * 3.0),
                            (2400.0 - start * 3000.0, 1100.0),
                            6.0,
                        )
                    },
                )
                .echo(0.15),
        ),
    ]
}

fn rewards() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "soul",
            Mix::at(QUIET)
                .peal(struck(0.0, 0.18, 1.0), 0.05, &[1175.0, 1760.0])
                .echo(0.1),
        ),
        (
            "heal",
            Mix::at(NORMAL)
                .peal(struck(0.0, 0.35, 0.7), 0.07, &[587.3, 740.0, 880.0])
                .tone(swelling(0.0, 0.5, 0.5), (293.7, 293.7), 0.5)
                .echo(0.2),
        ),
        (
            "level_up",
            Mix::at(NORMAL + 2.0)
                .peal(
                    struck(0.0, 0.6, 0.7),
                    0.085,
                    &[440.0, 587.3, 740.0, 880.0, 1175.0],
                )
                .tone(swelling(0.1, 0.9, 0.5), (293.7, 293.7), 1.4)
                .tone(swelling(0.1, 0.9, 0.3), (220.0, 220.0), 1.4)
                .echo(0.35),
        ),
    ]
}

fn set_pieces() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "slam",
            Mix::at(LOUD)
                .tone(struck(0.0, 0.5, 1.0), (120.0, 35.0), 2.0)
                .noise(struck(0.0, 0.55, 1.0), (700.0, 80.0), 0.8)
                .noise(struck(0.0, 0.07, 0.9), (2800.0, 900.0), 0.8)
                .echo(0.25),
        ),
        (
            "seal_break",
            Mix::at(LOUD)
                .noise(struck(0.0, 0.6, 1.2), (5000.0, 700.0), 0.9)
                .tone(struck(0.0, 0.8, 1.0), (130.0, 36.0), 1.6)
                .peal(
                    struck(0.02, 0.25, 0.25),
                    0.04,
                    &[2793.0, 2093.0, 2489.0, 1760.0, 2217.0],
                )
                .peal(
                    struck(0.3, 1.1, 0.35),
                    0.13,
                    &[293.7, 440.0, 587.3, 740.0, 880.0],
                )
                .echo(0.4),
        ),
        (
            "death",
            Mix::at(LOUD)
                .tone(struck(0.0, 0.8, 0.7), (294.0, 55.0), 2.4)
                .noise(struck(0.0, 0.4, 0.8), (1400.0, 150.0), 1.0)
                .peal(struck(0.1, 1.1, 0.6), 0.28, &[220.0, 174.6, 146.8])
                .echo(0.4),
        ),
    ]
}

fn menus() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "ui_move",
            Mix::at(QUIET - 2.0).tone(struck(0.0, 0.07, 1.0), (587.3, 587.3), 0.9),
        ),
        (
            "ui_accept",
            Mix::at(QUIET + 2.0).peal(struck(0.0, 0.22, 1.0), 0.06, &[587.3, 880.0]),
        ),
        (
            "ui_deny",
            Mix::at(QUIET + 2.0)
                .tone(struck(0.0, 0.1, 1.0), (207.7, 200.0), 2.6)
                .tone(struck(0.09, 0.16, 1.0), (146.8, 140.0), 2.6),
        ),
    ]
}

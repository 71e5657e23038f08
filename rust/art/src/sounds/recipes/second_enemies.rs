//! Defines the sounds of the crypts' second enemies, and of elites.

use super::{Mix, NORMAL, rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    [tells(), attacks()].into_iter().flatten().collect()
}

fn tells() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "tell_skullroller",
            Mix::at(NORMAL - 1.0)
                .tone(swelling(0.0, 0.6, 0.7), (110.0, 420.0), 2.0)
                .rubble(struck(0.0, 0.5, 0.9), 12, 1300.0)
                .flutter((14.0, 40.0), 0.9),
        ),
        (
            "tell_angler",
            Mix::at(NORMAL - 1.0)
                .noise(swelling(0.0, 0.5, 1.0), (2400.0, 3600.0), 8.0)
                .flutter((22.0, 48.0), 1.0)
                .bubbles(struck(0.0, 0.25, 0.2), 3, 420.0),
        ),
        (
            "tell_hammerer",
            Mix::at(NORMAL)
                .bell(struck(0.0, 0.15, 0.4), 415.0)
                .cry(swelling(0.0, 0.7, 1.0), (62.0, 92.0), (320.0, 640.0), 0.8)
                .noise(rising(0.1, 0.6, 0.4), (500.0, 1500.0), 2.0),
        ),
        (
            "tell_toller",
            Mix::at(NORMAL - 1.0)
                .peal(struck(0.0, 0.22, 0.7), 0.17, &[784.0, 932.3, 1108.7])
                .echo(0.12),
        ),
        (
            "tell_burrower",
            Mix::at(NORMAL - 1.0)
                .noise(swelling(0.0, 0.5, 1.0), (900.0, 350.0), 3.0)
                .flutter((11.0, 16.0), 0.9)
                .rubble(struck(0.0, 0.5, 0.8), 9, 700.0),
        ),
    ]
}

fn attacks() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "skull_roll",
            Mix::at(NORMAL - 1.0)
                .tone(struck(0.0, 0.8, 0.8), (130.0, 85.0), 1.5)
                .flutter((20.0, 12.0), 0.8)
                .rubble(struck(0.0, 0.75, 0.9), 16, 900.0),
        ),
        (
            "hook_cast",
            Mix::at(NORMAL - 1.0)
                .noise(swelling(0.0, 0.14, 1.0), (900.0, 4200.0), 4.0)
                .tone(struck(0.06, 0.35, 0.3), (2100.0, 1300.0), 0.4),
        ),
        (
            "hook_reel",
            Mix::at(NORMAL - 1.0)
                .noise(struck(0.0, 0.5, 1.0), (1900.0, 2900.0), 9.0)
                .flutter((34.0, 52.0), 1.0)
                .tone(struck(0.0, 0.18, 0.5), (196.0, 330.0), 1.5),
        ),
        (
            "hammer_fall",
            Mix::at(NORMAL + 1.0)
                .tone(struck(0.0, 0.3, 1.0), (130.0, 45.0), 1.5)
                .bell(struck(0.0, 0.45, 0.45), 622.0)
                .rubble(struck(0.02, 0.35, 0.6), 8, 800.0),
        ),
        (
            "hand_bell",
            Mix::at(NORMAL)
                .bell(struck(0.0, 0.9, 1.0), 392.0)
                .bell(struck(0.0, 0.6, 0.4), 554.4)
                .echo(0.2),
        ),
        (
            "burst_up",
            Mix::at(NORMAL)
                .noise(struck(0.0, 0.25, 1.0), (300.0, 1400.0), 1.5)
                .cry(struck(0.03, 0.3, 0.7), (330.0, 520.0), (900.0, 1900.0), 1.2)
                .rubble(struck(0.05, 0.4, 0.7), 9, 750.0),
        ),
        (
            "ward_rise",
            Mix::at(NORMAL - 3.0)
                .tone(swelling(0.0, 0.3, 0.7), (330.0, 660.0), 0.6)
                .glitter(struck(0.1, 0.3, 0.5), 5, 2200.0),
        ),
    ]
}

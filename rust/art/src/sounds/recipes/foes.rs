//! Defines the sounds of enemies and bosses. A tell (the warning before an attack) starts at once
//! and has its own kind of sound, so that the player knows it without looking.

use super::{LOUD, Mix, NORMAL, rising, struck, swelling};

pub fn all() -> Vec<(&'static str, Mix)> {
    [tells(), attacks(), voices()]
        .into_iter()
        .flatten()
        .collect()
}

fn tells() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "tell_sword",
            Mix::at(NORMAL - 1.0)
                .noise(swelling(0.0, 0.2, 1.0), (2200.0, 5600.0), 9.0)
                .bell(struck(0.0, 0.08, 0.2), 1245.0)
                .bell(struck(0.1, 0.25, 0.3), 2489.0),
        ),
        (
            "tell_bow",
            Mix::at(NORMAL - 1.0)
                .noise(struck(0.0, 0.04, 1.2), (1500.0, 1200.0), 6.0)
                .cry(
                    swelling(0.02, 0.32, 1.0),
                    (90.0, 190.0),
                    (800.0, 1700.0),
                    1.2,
                )
                .flutter((24.0, 45.0), 0.85),
        ),
        (
            "tell_magic",
            Mix::at(NORMAL - 1.0)
                .tone(swelling(0.0, 0.42, 0.7), (311.0, 622.0), 1.2)
                .tone(swelling(0.0, 0.42, 0.6), (440.0, 880.0), 0.8)
                .flutter((9.0, 22.0), 0.7)
                .echo(0.12),
        ),
        (
            "tell_bonewall",
            Mix::at(NORMAL - 1.0)
                .tone(struck(0.0, 0.1, 1.0), (220.0, 160.0), 2.0)
                .tone(struck(0.14, 0.1, 1.0), (247.0, 175.0), 2.0)
                .rubble(struck(0.0, 0.28, 1.0), 6, 1000.0),
        ),
        (
            "tell_harrier",
            Mix::at(NORMAL - 1.0)
                .cry(
                    struck(0.0, 0.14, 1.0),
                    (620.0, 480.0),
                    (1500.0, 1200.0),
                    1.0,
                )
                .cry(
                    swelling(0.15, 0.24, 1.0),
                    (720.0, 500.0),
                    (1700.0, 1200.0),
                    1.0,
                )
                .echo(0.12),
        ),
        (
            "tell_kindler",
            Mix::at(NORMAL)
                .noise(rising(0.0, 0.6, 0.8), (3200.0, 6000.0), 2.0)
                .tone(rising(0.0, 0.6, 0.35), (500.0, 1700.0), 0.3)
                .rubble(struck(0.0, 0.55, 0.9), 12, 2000.0),
        ),
        (
            "tell_lurker",
            Mix::at(NORMAL - 1.0)
                .cry(swelling(0.0, 0.4, 1.0), (95.0, 135.0), (420.0, 750.0), 0.5)
                .flutter((19.0, 26.0), 0.95)
                .bubbles(struck(0.0, 0.3, 0.15), 4, 300.0),
        ),
        (
            "tell_sporecaller",
            Mix::at(NORMAL - 1.0)
                .noise(swelling(0.0, 0.42, 1.0), (450.0, 1500.0), 7.0)
                .tone(swelling(0.0, 0.42, 0.35), (175.0, 262.0), 0.8)
                .flutter((7.0, 12.0), 0.5),
        ),
        (
            "tell_special",
            Mix::at(NORMAL + 3.0)
                .cry(swelling(0.0, 0.75, 1.0), (73.4, 77.8), (350.0, 900.0), 0.1)
                .cry(
                    swelling(0.0, 0.75, 0.8),
                    (103.8, 110.0),
                    (450.0, 1100.0),
                    0.1,
                )
                .peal(struck(0.0, 0.4, 0.3), 0.16, &[587.3, 830.6, 1175.0])
                .echo(0.25),
        ),
    ]
}

fn attacks() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "hex",
            Mix::at(NORMAL - 1.0)
                .tone(struck(0.0, 0.3, 0.7), (830.0, 233.0), 2.0)
                .tone(struck(0.0, 0.3, 0.5), (587.0, 220.0), 1.0)
                .noise(swelling(0.0, 0.28, 0.5), (2800.0, 600.0), 4.0)
                .echo(0.15),
        ),
        (
            "bash",
            Mix::at(NORMAL)
                .noise(swelling(0.0, 0.16, 1.0), (400.0, 1100.0), 1.2)
                .tone(struck(0.05, 0.18, 1.0), (170.0, 70.0), 2.0)
                .rubble(struck(0.05, 0.14, 0.7), 4, 800.0),
        ),
        (
            "dive",
            Mix::at(NORMAL - 1.0)
                .noise(swelling(0.0, 0.42, 1.0), (3400.0, 600.0), 5.0)
                .noise(struck(0.0, 0.1, 0.8), (600.0, 300.0), 1.0),
        ),
        (
            "pounce",
            Mix::at(NORMAL)
                .cry(struck(0.0, 0.2, 0.8), (110.0, 190.0), (500.0, 800.0), 1.0)
                .noise(swelling(0.0, 0.3, 1.0), (300.0, 1500.0), 1.4)
                .tone(struck(0.0, 0.1, 0.8), (130.0, 60.0), 1.0),
        ),
        (
            "lob",
            Mix::at(NORMAL - 2.0)
                .tone(struck(0.0, 0.12, 1.0), (140.0, 420.0), 0.8)
                .noise(swelling(0.02, 0.25, 0.5), (700.0, 1900.0), 3.0),
        ),
        (
            "feathers",
            Mix::at(NORMAL)
                .noise(swelling(0.0, 0.34, 1.0), (1400.0, 4200.0), 2.0)
                .noise(struck(0.0, 0.14, 0.9), (500.0, 250.0), 1.0)
                .flutter((26.0, 18.0), 0.9),
        ),
        (
            "submerge",
            Mix::at(NORMAL)
                .noise(struck(0.0, 0.55, 1.0), (2400.0, 200.0), 1.2)
                .tone(struck(0.0, 0.3, 0.6), (260.0, 70.0), 0.3)
                .bubbles(struck(0.12, 0.65, 0.35), 11, 190.0)
                .echo(0.2),
        ),
        (
            "summon",
            Mix::at(NORMAL)
                .tone(swelling(0.0, 0.9, 0.5), (110.0, 220.0), 2.0)
                .tone(swelling(0.0, 0.9, 0.4), (155.6, 311.0), 1.5)
                .rubble(struck(0.1, 0.7, 0.9), 12, 420.0)
                .echo(0.3),
        ),
        (
            "blink",
            Mix::at(NORMAL - 1.0)
                .tone(rising(0.0, 0.1, 0.7), (1900.0, 300.0), 0.8)
                .tone(struck(0.1, 0.16, 0.8), (300.0, 2300.0), 0.8)
                .echo(0.2),
        ),
        (
            "orbs",
            Mix::at(NORMAL + 1.0)
                .peal(
                    struck(0.0, 0.45, 0.6),
                    0.035,
                    &[587.3, 698.5, 830.6, 987.8, 1175.0, 1397.0],
                )
                .tone(struck(0.0, 0.4, 0.8), (196.0, 73.4), 1.5)
                .echo(0.3),
        ),
    ]
}

fn voices() -> Vec<(&'static str, Mix)> {
    vec![
        (
            "roar_brine",
            Mix::at(LOUD - 1.0)
                .cry(swelling(0.0, 1.2, 1.0), (150.0, 70.0), (700.0, 330.0), 0.8)
                .flutter((17.0, 11.0), 0.8)
                .bubbles(struck(0.1, 1.0, 0.25), 16, 220.0)
                .echo(0.35),
        ),
        (
            "roar_slag",
            Mix::at(LOUD)
                .cry(swelling(0.0, 1.2, 1.0), (62.0, 44.0), (480.0, 260.0), 2.0)
                .noise(swelling(0.0, 1.3, 1.2), (250.0, 1100.0), 0.8)
                .rubble(struck(0.1, 1.0, 0.5), 12, 1300.0)
                .echo(0.3),
        ),
        (
            "roar_vesper",
            Mix::at(LOUD - 2.0)
                .cry(
                    swelling(0.0, 1.0, 1.0),
                    (830.0, 520.0),
                    (1900.0, 1200.0),
                    0.7,
                )
                .cry(
                    swelling(0.04, 1.0, 0.7),
                    (587.0, 392.0),
                    (1400.0, 900.0),
                    0.9,
                )
                .noise(swelling(0.0, 0.9, 0.3), (3600.0, 2000.0), 4.0)
                .echo(0.45),
        ),
        (
            "roar_bloom",
            Mix::at(LOUD - 1.0)
                .cry(swelling(0.0, 1.3, 1.0), (196.0, 262.0), (380.0, 900.0), 0.3)
                .cry(swelling(0.1, 1.2, 0.8), (208.0, 139.0), (800.0, 400.0), 0.4)
                .noise(swelling(0.0, 1.2, 0.5), (4200.0, 2400.0), 1.5)
                .flutter((5.0, 9.0), 0.4)
                .echo(0.35),
        ),
        (
            "roar_hue",
            Mix::at(LOUD)
                .cry(swelling(0.0, 1.6, 1.0), (73.4, 69.3), (400.0, 750.0), 0.4)
                .cry(
                    swelling(0.0, 1.6, 0.7),
                    (207.7, 196.0),
                    (500.0, 1000.0),
                    0.2,
                )
                .cry(
                    swelling(0.1, 1.5, 0.6),
                    (587.3, 554.4),
                    (900.0, 1400.0),
                    0.1,
                )
                .glitter(struck(0.1, 1.0, 0.1), 9, 1400.0)
                .echo(0.6),
        ),
        (
            "boss_death",
            Mix::at(LOUD)
                .tone(struck(0.0, 0.9, 1.2), (130.0, 30.0), 2.2)
                .noise(struck(0.0, 1.5, 1.4), (2600.0, 80.0), 0.8)
                .cry(swelling(0.05, 1.4, 0.7), (180.0, 45.0), (900.0, 250.0), 1.5)
                .rubble(struck(0.25, 1.2, 0.7), 16, 450.0)
                .echo(0.5),
        ),
    ]
}

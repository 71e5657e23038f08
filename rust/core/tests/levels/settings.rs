//! Bad level settings and bad level text get a message that names the cause.

use cripta_core::{Grid, LevelSettings, MovementProfile, Vec2};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::support::{every_machine, moving, profile};

#[test]
fn impossible_settings_are_refused_by_name() {
    let (stock, usual) = (MovementProfile::default(), LevelSettings::default);
    let cases = [
        (
            "length",
            LevelSettings {
                length: i64::MAX,
                ..usual()
            },
        ),
        (
            "length",
            LevelSettings {
                length: 9,
                ..usual()
            },
        ),
        (
            "height",
            LevelSettings {
                height: 4,
                ..usual()
            },
        ),
        (
            "height",
            LevelSettings {
                height: -1,
                ..usual()
            },
        ),
        (
            "difficulty",
            LevelSettings {
                difficulty: f64::NAN,
                ..usual()
            },
        ),
        (
            "enemy_density",
            LevelSettings {
                enemy_density: -1.0,
                ..usual()
            },
        ),
        (
            "backtrack_tiles",
            LevelSettings {
                backtrack_tiles: -2,
                ..usual()
            },
        ),
        (
            "arena_tiles",
            LevelSettings {
                arena_tiles: 195,
                ..usual()
            },
        ),
        (
            "jump_speed",
            moving(MovementProfile {
                jump_speed: 100.0,
                ..stock
            }),
        ),
        (
            "run_speed",
            moving(MovementProfile {
                run_speed: 5.0,
                ..stock
            }),
        ),
        (
            "gravity",
            moving(MovementProfile {
                gravity: 0.001,
                ..stock
            }),
        ),
        (
            "gravity",
            moving(MovementProfile {
                gravity: f64::INFINITY,
                ..stock
            }),
        ),
        (
            "tile_size",
            moving(MovementProfile {
                tile_size: 0,
                ..stock
            }),
        ),
        (
            "acceleration",
            moving(MovementProfile {
                acceleration: 1e-9,
                ..stock
            }),
        ),
        (
            "air_jumps",
            moving(MovementProfile {
                air_jumps: -1,
                ..stock
            }),
        ),
        (
            "body_size",
            moving(MovementProfile {
                body_size: Vec2 { x: 20.0, y: 900.0 },
                ..stock
            }),
        ),
    ];
    for (name, settings) in cases {
        let error = settings.generate(1).unwrap_err().to_string();
        assert!(error.contains(name), "{name}: {error}");
    }
}

#[test]
fn the_default_height_suits_a_body_of_three_tiles_and_a_jump_of_five() {
    let tall = moving(profile(16, (16.0, 48.0), 160.0, 400.0, 980.0));
    assert!((0..20).all(|seed| tall.generate(seed).is_ok()));
}

#[test]
fn the_least_length_that_an_error_asks_for_is_enough() {
    for movement in crate::support::profiles() {
        let error = LevelSettings {
            length: 1,
            ..moving(movement)
        }
        .generate(0)
        .unwrap_err()
        .to_string();
        let least: i64 = error.split(' ').find_map(|word| word.parse().ok()).unwrap();
        for (seed, length) in (least..least + 30).enumerate() {
            let layout = LevelSettings {
                length,
                ..moving(movement)
            }
            .generate(seed as i64);
            assert_eq!(
                layout.map(|it| i64::from(it.grid.width())),
                Ok(length),
                "{movement:?}"
            );
        }
    }
}

#[test]
fn random_characters_get_a_level_or_a_refusal_that_names_a_setting() {
    let mut random = Pcg32::new(7, 0);
    let mut between = |low: f64, high: f64| {
        low + (high - low) * f64::from(random.next_u32()) / f64::from(u32::MAX)
    };
    let mut made = 0;
    for seed in 0..300 {
        let tile = [8.0, 16.0, 18.0, 32.0, 64.0][seed as usize % 5];
        let (gravity, rise) = (between(15.0, 120.0) * tile, between(1.2, 6.0) * tile);
        let body = (between(0.4, 2.0) * tile, between(0.5, 3.0) * tile);
        let mut movement = profile(
            tile as i64,
            body,
            between(4.0, 20.0) * tile,
            (2.0 * gravity * rise).sqrt(),
            gravity,
        );
        movement.acceleration = if seed % 4 == 0 {
            between(2.0, 12.0) * movement.run_speed
        } else {
            0.0
        };
        movement.ticks_per_second = [60, 60, 120, 30][seed as usize / 4 % 4];
        let settings = LevelSettings {
            difficulty: between(0.0, 1.0),
            backtrack_tiles: seed % 3 - 1,
            theme: every_machine(),
            ..moving(movement)
        };
        match settings.generate(seed) {
            Ok(_) => made += 1,
            Err(error) => assert!(
                error.to_string().contains("run_speed"),
                "{movement:?}: {error}"
            ),
        }
    }
    assert!(made > 290, "{made}");
}

#[test]
fn text_survives_a_round_trip_and_windows() {
    let grid = LevelSettings::default().generate(3).unwrap().grid;
    assert_eq!(Grid::parse(&grid.to_string()).unwrap(), grid);
    let notepad = format!(
        "\u{feff}\r\n{}\r\n",
        grid.to_string().replace('\n', " \r\n")
    );
    assert_eq!(Grid::parse(&notepad).unwrap(), grid);
}

#[test]
fn bad_text_names_its_line() {
    let error = |text| Grid::parse(text).unwrap_err().to_string();
    assert_eq!(
        error("S.E\n#?#"),
        "line 2: '?' in column 2 is none of # = ^ H / \\ . S E"
    );
    assert_eq!(
        error("S.E\n##"),
        "line 2: the row has 2 cells, but the first has 3"
    );
    assert_eq!(error("SSE"), "line 1: there is a second S");
    assert_eq!(error("S.."), "the level has no E");
}

#[test]
fn rows_may_be_indented_alike_but_not_unevenly() {
    let plain = Grid::parse("S.E\n#.#\n###");
    for text in [
        "  S.E\n  #.#\n  ###",
        "\n\tS.E\n\t#.#\n\t###\n\t",
        "S.E\n\t\t#.#\n\t\t###",
    ] {
        assert_eq!(Grid::parse(text), plain, "{text:?}");
    }
    for (text, line) in [
        ("  S.E\n###  ", 2),
        ("S.E\n  ###", 2),
        ("\nS.E\n\t###", 3),
        ("S.E\n\t#.#\n###", 3),
    ] {
        let error = Grid::parse(text).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("line {line}: the row is not indented")),
            "{error}"
        );
    }
}

#[test]
fn a_cancelled_generation_gives_no_level() {
    let error = LevelSettings::default()
        .start(1)
        .and_then(|assembly| assembly.finish(&true.into()))
        .unwrap_err();
    assert_eq!(error.to_string(), "the generation was cancelled");
}

use cripta_core::{Cell, Grid, LevelSettings, MoveKind, MovementProfile, Tile, Vec2, find_route};

fn profile(
    tile_size: i64,
    body: (f64, f64),
    run_speed: f64,
    jump_speed: f64,
    gravity: f64,
) -> MovementProfile {
    let body_size = Vec2 {
        x: body.0,
        y: body.1,
    };
    MovementProfile {
        tile_size,
        body_size,
        run_speed,
        jump_speed,
        gravity,
        ..Default::default()
    }
}

fn profiles() -> [MovementProfile; 6] {
    let hero = profile(16, (12.0, 28.0), 120.0, 310.0, 900.0);
    [
        MovementProfile::default(),
        MovementProfile {
            max_fall_speed: 400.0,
            fall_gravity_scale: 1.3,
            ..hero
        },
        profile(8, (6.0, 7.0), 90.0, 160.0, 600.0),
        profile(64, (100.0, 180.0), 500.0, 1100.0, 1800.0),
        profile(16, (12.0, 14.0), 100.0, 150.0, 150.0),
        profile(32, (24.0, 60.0), 220.0, 700.0, 4000.0),
    ]
}

fn text(rows: &[&str]) -> Grid {
    Grid::parse(&rows.join("\n")).unwrap()
}

fn is_completable(grid: &Grid) -> bool {
    let feet = Vec2 {
        x: (f64::from(grid.start.x) + 0.5) * 32.0,
        y: f64::from(grid.start.y + 1) * 32.0,
    };
    find_route(grid, &MovementProfile::default(), feet)
        .unwrap()
        .is_some()
}

#[test]
fn every_seed_gives_a_fair_level_with_a_continuous_route() {
    for movement in profiles() {
        for seed in 0..40 {
            let difficulty = (seed % 5) as f64 / 4.0;
            let settings = LevelSettings {
                movement,
                difficulty,
                ..Default::default()
            };
            let layout = settings
                .generate(seed)
                .unwrap_or_else(|error| panic!("{movement:?}: {error}"));
            assert!(layout.metrics.tightest_slack as f64 >= 10.0 - 4.0 * difficulty);
            assert!(layout.route.iter().any(|step| step.kind == MoveKind::Jump));
            assert!(
                layout
                    .route
                    .iter()
                    .all(|step| step.to.x >= step.from.x - 0.1)
            );
            for pair in layout.route.windows(2) {
                assert!(
                    (pair[0].to.x - pair[1].from.x).abs() < 0.2 && pair[0].to.y == pair[1].from.y
                );
            }
        }
    }
}

#[test]
fn enemies_and_pickups_stand_on_ground_away_from_the_start() {
    for seed in 0..50 {
        let layout = LevelSettings {
            arena_tiles: 30,
            ..Default::default()
        }
        .generate(seed)
        .unwrap();
        let grid = &layout.grid;
        assert!(layout.enemies.len() >= 5);
        for Cell { x, y } in layout.enemies.iter().map(|enemy| enemy.cell) {
            assert_eq!(
                (grid.tile(x, y), grid.tile(x, y + 1)),
                (Tile::Empty, Tile::Solid)
            );
            assert!(x > grid.start.x + 8 && x < 170);
        }
        for &Cell { x, y } in &layout.pickups {
            assert_eq!(
                (grid.tile(x, y), grid.tile(x, y + 1)),
                (Tile::Empty, Tile::Platform)
            );
        }
        let floor = grid.exit.y + 1;
        assert!(
            (170..199)
                .all(|x| grid.tile(x, floor) == Tile::Solid
                    && grid.tile(x, floor - 1) == Tile::Empty)
        );
    }
}

#[test]
fn golden_seeds_pin_this_version() {
    let fingerprint = |seed| {
        let layout = LevelSettings::default().generate(seed).unwrap();
        crc32fast::hash(
            format!("{}{:?}{:?}", layout.grid, layout.enemies, layout.pickups).as_bytes(),
        )
    };
    assert_eq!(
        (LevelSettings::VERSION, [1, 2, -7].map(fingerprint)),
        (1, [2260530950, 711727994, 3560183096])
    );
}

#[test]
fn the_route_search_knows_how_far_the_stock_character_jumps() {
    // It covers 250 px and rises 85 px: with its 20 px body, eight tiles across and two up.
    let chasm = |width| {
        let air = ".".repeat(width);
        text(&[&format!("S..{air}..E"), &format!("###{air}###")])
    };
    assert!(is_completable(&chasm(8)));
    assert!(!is_completable(&chasm(9)));
    assert!(is_completable(&text(&[
        "......E", "....###", "S...###", "#######"
    ])));
    assert!(!is_completable(&text(&[
        "......E", "....###", "....###", "S...###", "#######"
    ])));
    assert!(is_completable(&text(&[
        "......E", "....###", "..==###", "S...###", "#######"
    ])));
}

#[test]
fn a_low_ceiling_cuts_a_jump_short() {
    assert!(is_completable(&text(&[
        "..........",
        "S........E",
        "###^^^^###",
        "##########"
    ])));
    assert!(!is_completable(&text(&[
        "##########",
        "S........E",
        "###^^^^###",
        "##########"
    ])));
}

#[test]
fn impossible_settings_are_refused_by_name() {
    let stock = MovementProfile::default();
    let moving = |movement| LevelSettings {
        movement,
        ..Default::default()
    };
    let cases = [
        (
            "length",
            LevelSettings {
                length: i64::MAX,
                ..Default::default()
            },
        ),
        (
            "length",
            LevelSettings {
                length: 9,
                ..Default::default()
            },
        ),
        (
            "height",
            LevelSettings {
                height: 4,
                ..Default::default()
            },
        ),
        (
            "difficulty",
            LevelSettings {
                difficulty: f64::NAN,
                ..Default::default()
            },
        ),
        (
            "enemy_density",
            LevelSettings {
                enemy_density: -1.0,
                ..Default::default()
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
            "tile_size",
            moving(MovementProfile {
                tile_size: 0,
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
        "line 2: '?' in column 2 is none of # = ^ . S E"
    );
    assert_eq!(
        error("S.E\n##"),
        "line 2: the row has 2 cells, but the first has 3"
    );
    assert_eq!(error("SSE"), "line 1: there is a second S");
    assert_eq!(error("S.."), "the level has no E");
}

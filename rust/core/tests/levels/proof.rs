//! Generated levels can be finished. The level checker is the judge, because it shares only the
//! movement code with the generator's proof.

use cripta_core::{
    Cell, Grid, Layout, LevelSettings, MoveKind, MovementProfile, Tile, Vec2, find_route,
};

use crate::support::{every_machine, hero, levels, moving, profiles, theme};

/// The level with its start and exit moved.
fn between(grid: &Grid, start: Cell, exit: Cell) -> Grid {
    let mut grid = grid.clone();
    (grid.start, grid.exit) = (start, exit);
    grid
}

#[test]
fn routes_are_continuous_fair_and_within_the_backtrack_limit() {
    for movement in profiles() {
        for (difficulty, slack, backtrack_tiles) in [(0.0, 12, -1), (0.5, 9, 3), (1.0, 6, 0)] {
            let settings = LevelSettings {
                difficulty,
                backtrack_tiles,
                theme: every_machine(),
                ..moving(movement)
            };
            for layout in levels(&settings, 8) {
                assert!(layout.route.iter().all(|step| step.slack >= slack));
                assert!(
                    backtrack_tiles < 0
                        || layout
                            .route
                            .iter()
                            .all(|step| step.to.x >= step.from.x - 0.2)
                );
                for pair in layout.route.windows(2) {
                    assert!(
                        (pair[0].to.x - pair[1].from.x).abs() < 0.2
                            && pair[0].to.y == pair[1].from.y,
                        "{pair:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_checker_agrees_that_levels_and_their_pickups_can_be_reached() {
    for movement in profiles() {
        let settings = LevelSettings {
            difficulty: 1.0,
            length: 120,
            ..moving(movement)
        };
        for layout in levels(&settings, 4) {
            for goal in layout.pickups.iter().copied().chain([layout.grid.exit]) {
                assert!(
                    settings
                        .check(&between(&layout.grid, layout.grid.start, goal))
                        .unwrap()
                        .is_completable
                );
            }
        }
    }
}

#[test]
fn pickups_can_be_reached_with_no_way_back() {
    let mut pickups = 0;
    for movement in &profiles()[..6] {
        let settings = LevelSettings {
            backtrack_tiles: 0,
            ..moving(*movement)
        };
        for layout in levels(&settings, 8) {
            for &pickup in &layout.pickups {
                let grid = between(&layout.grid, layout.grid.start, pickup);
                assert!(settings.check(&grid).unwrap().is_completable, "{grid}");
                pickups += 1;
            }
        }
    }
    assert!(pickups > 50);
}

#[test]
fn no_place_to_stand_is_a_dead_end_even_with_no_way_back() {
    let settings = LevelSettings {
        difficulty: 0.8,
        length: 90,
        backtrack_tiles: 0,
        ..moving(hero())
    };
    let mut places = 0;
    for layout in levels(&settings, 6) {
        let grid = &layout.grid;
        let cells = (0..grid.width()).flat_map(|x| (1..grid.height()).map(move |y| Cell { x, y }));
        let is_floor = |x, y| matches!(grid.tile(x, y + 1), Tile::Solid | Tile::Platform);
        let can_stand = |x, y| {
            is_floor(x, y)
                && [y, y - 1]
                    .iter()
                    .all(|&y| !matches!(grid.tile(x, y), Tile::Solid | Tile::Spikes))
        };
        // If the player cannot go back, the right end of each floor is the hardest place to start
        // from.
        for cell in cells.filter(|&Cell { x, y }| can_stand(x, y) && !can_stand(x + 1, y)) {
            assert!(
                settings
                    .check(&between(grid, cell, grid.exit))
                    .unwrap()
                    .is_completable,
                "{cell:?} in\n{grid}"
            );
            places += 1;
        }
    }
    assert!(places > 50);
}

#[test]
fn no_level_can_be_finished_without_jumping() {
    for movement in profiles() {
        let walker = moving(MovementProfile {
            jump_speed: 1.0,
            air_jumps: 0,
            ..movement
        });
        for layout in levels(
            &LevelSettings {
                difficulty: 0.0,
                length: 100,
                ..moving(movement)
            },
            10,
        ) {
            assert!(layout.route.iter().any(|step| step.kind == MoveKind::Jump));
            assert!(
                !walker.check(&layout.grid).unwrap().is_completable,
                "{}",
                layout.grid
            );
        }
    }
}

#[test]
fn air_jumps_and_the_dash_are_asked_for_when_the_character_has_them() {
    let boosted = moving(MovementProfile {
        air_jumps: 1,
        dash_speed: 400.0,
        ..hero()
    });
    for layout in levels(
        &LevelSettings {
            difficulty: 1.0,
            ..boosted
        },
        5,
    ) {
        assert!(!moving(hero()).check(&layout.grid).unwrap().is_completable);
    }
}

#[test]
fn golden_seeds_pin_this_version() {
    let fingerprint = |settings: LevelSettings, seed| {
        let it = settings.generate(seed).unwrap();
        crc32fast::hash(
            format!(
                "{}{:?}{:?}{:?}{:?}",
                it.grid, it.enemies, it.pickups, it.machines, it.route
            )
            .as_bytes(),
        )
    };
    let found = [
        fingerprint(LevelSettings::default(), 1),
        fingerprint(LevelSettings::default(), i64::MIN),
        fingerprint(
            LevelSettings {
                theme: every_machine(),
                backtrack_tiles: 0,
                ..moving(hero())
            },
            2,
        ),
        fingerprint(moving(profiles()[6]), 3),
        fingerprint(moving(profiles()[7]), 4),
    ];
    assert_eq!(
        (LevelSettings::VERSION, found),
        (
            2,
            [2090260695, 201681218, 421501406, 2374990540, 4183510011]
        )
    );
}

#[test]
fn ladders_wall_shafts_and_slopes_come_only_with_the_move_or_the_theme() {
    let stock = MovementProfile::default();
    let climber = MovementProfile {
        climb_speed: 120.0,
        ..stock
    };
    let wall_jumper = MovementProfile {
        wall_jump_speed: Vec2::new(300.0, 400.0),
        wall_jump_lock_time: 0.15,
        acceleration: 2000.0,
        ..stock
    };
    let sloping = LevelSettings {
        theme: theme(r#"{"slopes": true}"#),
        ..Default::default()
    };
    for (settings, expected) in [
        (moving(stock), vec![]),
        (moving(climber), vec!["ladder"]),
        (
            LevelSettings {
                backtrack_tiles: 0,
                ..moving(climber)
            },
            vec!["ladder"],
        ),
        (moving(wall_jumper), vec!["wall_shaft"]),
        (
            LevelSettings {
                backtrack_tiles: 0,
                ..moving(wall_jumper)
            },
            vec![],
        ),
        (sloping, vec!["ramp", "hill"]),
    ] {
        let layouts: Vec<_> = levels(&settings, 8).collect();
        let has = |layout: &Layout, family: &str| layout.beats.iter().any(|it| it.family == family);
        let families = ["ladder", "wall_shaft", "ramp", "hill"].into_iter();
        let found: Vec<_> = families
            .filter(|family| layouts.iter().any(|it| has(it, family)))
            .collect();
        assert_eq!(found, expected);
        for layout in layouts
            .iter()
            .filter(|it| has(it, "ladder") || has(it, "wall_shaft"))
        {
            assert!(
                !moving(stock).check(&layout.grid).unwrap().is_completable,
                "{}",
                layout.grid
            );
        }
    }
}

#[test]
fn a_level_for_both_directions_can_be_walked_back_from_its_exit() {
    for (movement, arena_tiles) in profiles().into_iter().zip([0, 30].into_iter().cycle()) {
        let ways_back = |both_directions| {
            let settings = LevelSettings {
                both_directions,
                arena_tiles,
                length: 160,
                ..moving(movement)
            };
            let has_way_back = |Layout { grid, machines, .. }: &Layout| {
                let feet = Vec2::new(f64::from(grid.exit.x) + 0.5, f64::from(grid.exit.y + 1));
                let back = between(grid, grid.exit, grid.start);
                find_route(
                    &back,
                    machines,
                    &movement,
                    feet * movement.tile_size as f64,
                    true,
                )
                .unwrap()
                .is_some()
            };
            levels(&settings, 4).filter(has_way_back).count()
        };
        assert_eq!(ways_back(true), 4, "{movement:?}");
        assert!(movement != hero() || ways_back(false) < 4);
    }
    let one_way_camera = LevelSettings {
        both_directions: true,
        backtrack_tiles: 5,
        ..Default::default()
    };
    assert_eq!(
        one_way_camera.generate(1).unwrap_err().to_string(),
        "backtrack_tiles must be -1 if both_directions is on, not 5"
    );
}

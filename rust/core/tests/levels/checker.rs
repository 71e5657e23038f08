//! The level checker gives the right answer for small hand-made levels.

use cripta_core::{
    Cell, Grid, LevelSettings, Machines, MovementProfile, Vec2, Verdict, find_route,
};

use crate::support::{moving, profile, text};

fn passes(movement: MovementProfile, grid: &Grid) -> bool {
    moving(movement).check(grid).unwrap().is_completable
}

fn chasm(width: usize) -> Grid {
    let air = ".".repeat(width);
    text(&[
        format!("S......{air}......E"),
        format!("#######{air}#######"),
    ])
}

fn wall(height: usize) -> Grid {
    text(&[vec!["....#..."; height - 1], vec!["S...#..E", "########"]].concat())
}

/// The largest size of an obstacle that is passed, which must also be true of all smaller ones.
fn limit(movement: MovementProfile, obstacle: fn(usize) -> Grid) -> usize {
    let passed: Vec<_> = (1..20)
        .map(|size| passes(movement, &obstacle(size)))
        .collect();
    assert!(passed.is_sorted_by(|a, b| a >= b), "{passed:?}");
    passed.iter().filter(|&&passed| passed).count()
}

#[test]
fn it_knows_how_far_and_how_high_each_move_goes() {
    // The stock jump covers 250 px and rises 85, and the body is 20 px wide.
    let stock = MovementProfile::default();
    let limits = |movement| (limit(movement, chasm), limit(movement, wall));
    assert_eq!(limits(stock), (8, 2));
    assert_eq!(
        limits(MovementProfile {
            coyote_time: 0.1,
            ..stock
        }),
        (9, 2)
    );
    assert_eq!(
        limits(MovementProfile {
            air_jumps: 1,
            ..stock
        }),
        (16, 5)
    );
    assert_eq!(
        limits(MovementProfile {
            dash_speed: 900.0,
            dash_time: 0.1,
            ..stock
        })
        .1,
        2
    );
    assert!(
        limit(
            MovementProfile {
                dash_speed: 900.0,
                dash_time: 0.1,
                ..stock
            },
            chasm
        ) >= 11
    );
}

#[test]
fn it_is_exact_to_a_few_pixels() {
    let jumping = |jump_speed| profile(32, (20.0, 28.0), 300.0, jump_speed, 980.0);
    // These rise 95.7 and 96.6 px, and the wall is 96 px high.
    assert_eq!(
        [425.0, 427.0].map(|speed| passes(jumping(speed), &wall(3))),
        [false, true]
    );
}

#[test]
fn acceleration_needs_room_for_a_run_up() {
    let slow_starter = MovementProfile {
        acceleration: 200.0,
        ..Default::default()
    };
    let cramped = text(&[vec!["#.........."; 3], vec!["#S........E", "##.......##"]].concat());
    let roomy = text(&["#S................E", "##########.......##"]);
    assert_eq!(
        [&cramped, &roomy].map(|grid| passes(slow_starter, grid)),
        [false, true]
    );
    assert!(passes(MovementProfile::default(), &cramped));
}

#[test]
fn ceilings_platforms_and_body_size_count() {
    let stock = MovementProfile::default();
    assert!(passes(
        stock,
        &text(&["..........", "S........E", "###^^^^###", "##########"])
    ));
    assert!(!passes(
        stock,
        &text(&["############", "#S........E#", "####^^^^####"])
    ));
    let tower = |rung| text(&["#E#", rung, "#.#", rung, "#S#", "###"]);
    assert_eq!(
        ["#=#", "###"].map(|rung| passes(stock, &tower(rung))),
        [true, false]
    );
    assert!(
        !passes(stock, &text(&["#S#", "#=#", "#.#", "#E#", "###"])),
        "platforms cannot be dropped through"
    );
    let tunnel = text(&["..###..", "..###..", "..###..", "S.....E", "#######"]);
    assert_eq!(
        [28.0, 40.0]
            .map(|height| passes(profile(32, (20.0, height), 300.0, 400.0, 980.0), &tunnel)),
        [true, false]
    );
}

#[test]
fn only_a_cut_jump_passes_under_hanging_spikes() {
    let grid = text(&["^^^^^^^^^", ".........", "S.......E", "###...###"]);
    let cutting = MovementProfile {
        jump_cut_gravity_scale: 4.0,
        ..Default::default()
    };
    assert_eq!(
        [MovementProfile::default(), cutting].map(|movement| passes(movement, &grid)),
        [false, true]
    );
}

#[test]
fn a_backtrack_limit_closes_a_way_that_doubles_back() {
    let grid = text(&[
        "############",
        "#E.........#",
        "#########..#",
        "#........==#",
        "#S.........#",
        "############",
    ]);
    let passes = |backtrack_tiles| {
        LevelSettings {
            backtrack_tiles,
            ..Default::default()
        }
        .check(&grid)
        .unwrap()
        .is_completable
    };
    assert_eq!([-1, 8, 6, 0].map(passes), [true, true, false, false]);
}

#[test]
fn a_route_never_counts_on_a_jump_that_grazes_a_platform() {
    // This jump ends 1.3 px under the upper platform, which the engine sometimes makes up.
    let tiny = profile(8, (6.0, 7.0), 90.0, 160.0, 600.0);
    let has_route = |top: &str| {
        let grid = text(&["#...#", "#...#", "#...#", top, "#E..#", "#=S=#", "#####"]);
        let feet = Vec2 { x: 20.0, y: 48.0 };
        find_route(&grid, &Machines::default(), &tiny, feet, true)
            .unwrap()
            .is_some()
    };
    assert_eq!(["#...#", "#===#"].map(has_route), [true, false]);
}

#[test]
fn it_passes_what_real_physics_wins_by_a_hair() {
    // Falling under a pixel over the gap, the feet are lifted onto a platform, but not onto masonry.
    let low_gap = |floor| text(&["^^^^^^", "S....E", floor]);
    assert_eq!(
        ["#.=###", "#.####"].map(|floor| passes(MovementProfile::default(), &low_gap(floor))),
        [true, false]
    );
    let corners = [
        "#########",
        "#.^#...E#",
        "##...^#.#",
        "#^#.....#",
        "#...#..^#",
        "#S...^.^#",
        "###.#.#.#",
    ];
    assert!(passes(MovementProfile::default(), &text(&corners)));
}

#[test]
fn it_says_where_the_player_gets_stuck() {
    let stuck_at = |x, y| Verdict {
        is_completable: false,
        furthest: Cell { x, y },
    };
    assert_eq!(
        LevelSettings::default().check(&chasm(12)),
        Ok(stuck_at(6, 0))
    );
    assert_eq!(LevelSettings::default().check(&wall(5)), Ok(stuck_at(3, 4)));
    assert_eq!(
        LevelSettings::default()
            .check(&text(&["S........E", "..........", "^........#"]))
            .map(|it| it.furthest),
        Ok(Cell::default())
    );
}

#[test]
fn a_start_in_the_air_falls_and_a_body_that_does_not_fit_is_named() {
    assert!(passes(
        MovementProfile::default(),
        &text(&["S...", "....", "...E", "####"])
    ));
    let tall = moving(profile(32, (20.0, 60.0), 300.0, 400.0, 980.0));
    assert!(
        tall.check(&text(&["###", "S.E", "###"]))
            .unwrap_err()
            .to_string()
            .contains("body_size")
    );
}

#[test]
fn a_sealed_exit_gets_an_answer_however_many_moves_the_character_has() {
    let settings = moving(MovementProfile {
        jump_cut_gravity_scale: 2.0,
        air_jumps: 1,
        dash_speed: 700.0,
        ..Default::default()
    });
    let mut rows: Vec<_> = (settings.generate(1).unwrap().grid.to_string().lines())
        .map(|row| row.replace('E', ".") + "###")
        .collect();
    rows[5].replace_range(201..202, "E");
    let verdict = settings.check(&text(&rows)).unwrap();
    assert!(!verdict.is_completable);
}

#[test]
fn a_long_level_with_one_impossible_place_is_decided_for_a_character_with_every_move() {
    let settings = LevelSettings {
        length: 300,
        ..moving(MovementProfile {
            acceleration: 1500.0,
            jump_cut_gravity_scale: 2.0,
            coyote_time: 0.1,
            air_jumps: 1,
            dash_speed: 700.0,
            ..Default::default()
        })
    };
    let level = settings.generate(1).unwrap().grid.to_string();
    let edited = |fill: &str, sky: usize| {
        let sky = vec![".".repeat(300); sky];
        let rows = sky.iter().map(String::as_str).chain(level.lines());
        let rows = rows.map(|row| format!("{}{fill}{}", &row[..250], &row[250..]));
        text(&rows.collect::<Vec<_>>())
    };
    for grid in [edited(&".".repeat(50), 0), edited("#", 12)] {
        let verdict = settings.check(&grid).unwrap();
        assert!(!verdict.is_completable);
        assert!((235..250).contains(&verdict.furthest.x), "{verdict:?}");
    }
}

#[test]
fn a_roofed_level_is_not_passed_around_its_outside() {
    let level = |roof| text(&[roof, "S.#..E", "######"]);
    let climber = MovementProfile {
        air_jumps: 1,
        wall_jump_speed: Vec2 { x: 200.0, y: 400.0 },
        ..Default::default()
    };
    for movement in [MovementProfile::default(), climber] {
        assert_eq!(
            ["######", "#####.", ".####."].map(|roof| passes(movement, &level(roof))),
            [false, false, true]
        );
    }
}

#[test]
fn ladders_slopes_and_the_newer_moves_count() {
    let stock = MovementProfile::default();
    let shaft = |rung| text(&[vec!["....E"], vec![rung; 6], vec!["#S.##", "#####"]].concat());
    let climber = MovementProfile {
        climb_speed: 100.0,
        ..stock
    };
    let kicker = MovementProfile {
        wall_jump_speed: Vec2 { x: 200.0, y: 350.0 },
        ..stock
    };
    let passed = |grid: Grid| [stock, climber, kicker].map(|it| passes(it, &grid));
    assert_eq!(passed(shaft("#.H##")), [false, true, true]);
    assert_eq!(passed(shaft("#..##")), [false, false, true]);

    let hill = text(&["....E", ".../#", "../##", "S/###", "#####"]);
    let weak = MovementProfile {
        jump_speed: 100.0,
        ..stock
    };
    let slipping = MovementProfile {
        floor_max_angle: 0.5,
        ..weak
    };
    assert_eq!([weak, slipping].map(|it| passes(it, &hill)), [true, false]);

    let dropping = MovementProfile {
        drops_through_platforms: true,
        ..stock
    };
    assert!(passes(
        dropping,
        &text(&["#S#", "#=#", "#.#", "#E#", "###"])
    ));
}

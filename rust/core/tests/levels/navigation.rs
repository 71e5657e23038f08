//! Navigation finds routes between any two places, and a pilot drives a simulated body along them.
//! The tests in tests/levels do the same with bodies of the real engine.

use std::sync::Arc;

use cripta_core::{
    Answer, BodyShape, Geometry, Grid, Layout, LevelSettings, Machines, Material, MoveKind,
    MovementProfile, MovingParts, Navigation, Part, Pose, Rect, Shape, Vec2,
};

use crate::support::{every_machine, levels, moving, profiles, text};

fn feet(profile: &MovementProfile, cell: cripta_core::Cell) -> Vec2 {
    Vec2::new(f64::from(cell.x) + 0.5, f64::from(cell.y + 1)) * profile.tile_size as f64
}

fn geometry_of(grid: &Grid) -> Geometry {
    Geometry::from_tiles(grid, &Machines::default(), 32.0).unwrap()
}

fn navigation_of(layout: &Layout, profile: &MovementProfile, may_go_left: bool) -> Navigation {
    let geometry = Geometry::from_tiles(&layout.grid, &layout.machines, profile.tile_size as f64);
    Navigation::new(Arc::new(geometry.unwrap()), profile, may_go_left).unwrap()
}

fn check(profile: MovementProfile, grid: &Grid, geometry: Geometry) -> cripta_core::Check {
    let mut navigation = Navigation::new(Arc::new(geometry), &profile, true).unwrap();
    navigation.check(feet(&profile, grid.start), feet(&profile, grid.exit), 0)
}

/// The kinds of move from S to E that are not along the ground.
fn way(profile: MovementProfile, rows: &[&str]) -> Option<Vec<MoveKind>> {
    let grid = text(rows);
    let check = check(profile, &grid, geometry_of(&grid));
    let kinds = check.route.iter().map(|it| it.kind);
    (check.answer == Answer::Yes).then(|| {
        kinds
            .filter(|it| !matches!(it, MoveKind::Walk | MoveKind::Brake))
            .collect()
    })
}

fn rect(x: f64, y: f64, width: f64, height: f64) -> Shape {
    Shape::of(Rect::between(
        Vec2::new(x, y),
        Vec2::new(x + width, y + height),
    ))
}

fn characters() -> [MovementProfile; 3] {
    let stock = MovementProfile::default();
    [
        stock,
        MovementProfile {
            body_shape: BodyShape::Capsule,
            ..stock
        },
        MovementProfile {
            acceleration: 1500.0,
            gravity_on_floor: true,
            error_px: 2.0,
            ..stock
        },
    ]
}

#[test]
fn it_finds_the_way_through_generated_levels_with_and_without_going_back() {
    for movement in profiles() {
        for backtrack_tiles in [-1, 0] {
            let settings = LevelSettings {
                backtrack_tiles,
                theme: every_machine(),
                ..moving(movement)
            };
            for layout in levels(&settings, 4) {
                let (start, exit) = (
                    feet(&movement, layout.grid.start),
                    feet(&movement, layout.grid.exit),
                );
                let mut navigation = navigation_of(&layout, &movement, backtrack_tiles < 0);
                let route = navigation.find_route(start, exit, 0);
                let route = route.unwrap_or_else(|| panic!("{movement:?}\n{}", layout.grid));
                assert!(backtrack_tiles < 0 || route.iter().all(|it| it.to.x >= it.from.x - 0.2));
                assert!((route[route.len() - 1].to - exit).length() < movement.body_size.x);
            }
        }
    }
}

#[test]
fn slopes_are_walked_up_and_down() {
    let hill = [
        r"...../##\.....",
        r"..../####\....",
        r"S../######\..E",
        "##############",
    ];
    for profile in characters() {
        assert_eq!(way(profile, &hill), Some(vec![]), "{profile:?}");
    }
}

#[test]
fn ladders_are_climbed_only_by_a_character_that_can() {
    let up = [
        "#....E#", "#..H###", "#..H###", "#..H###", "#..H###", "#S.H###", "#######",
    ];
    let through = [
        "#S....#", "###=###", "###H###", "###H###", "###H###", "#E.H..#", "#######",
    ];
    let back = through.map(|it| it.replace('S', "s").replace('E', "S").replace('s', "E"));
    let hanging = [
        "#....E#", "#..H###", "#..H###", "#..H###", "#..H###", "#..H###", "#..H###", "#...###",
        "#S..###", "#######",
    ];
    for profile in characters() {
        let climber = MovementProfile {
            climb_speed: 100.0,
            ..profile
        };
        for rows in [&up[..], &hanging] {
            assert_eq!(
                way(climber, rows),
                Some(vec![MoveKind::Climb]),
                "{profile:?} {rows:#?}"
            );
            assert_eq!(way(profile, rows), None);
        }
        assert!(
            way(climber, &back.each_ref().map(String::as_str)).is_some(),
            "{profile:?}"
        );
    }
}

#[test]
fn a_shaft_is_climbed_with_wall_jumps() {
    let shaft = [
        vec!["#.....E#"],
        vec!["#...####"; 10],
        vec!["#S..####", "########"],
    ]
    .concat();
    for profile in characters() {
        let jumper = MovementProfile {
            wall_jump_speed: Vec2::new(300.0, 400.0),
            wall_jump_lock_time: 0.15,
            ..profile
        };
        assert_eq!(
            way(jumper, &shaft),
            Some(vec![MoveKind::Jump]),
            "{profile:?}"
        );
        assert_eq!(way(profile, &shaft), None);
    }
}

#[test]
fn platforms_are_dropped_through() {
    let rows = ["#.S.#", "#===#", "#...#", "#.E.#", "#####"];
    for profile in characters() {
        let dropper = MovementProfile {
            drops_through_platforms: true,
            ..profile
        };
        assert_eq!(way(dropper, &rows), Some(vec![MoveKind::Drop]));
        assert_eq!(way(profile, &rows), None);
    }
}

#[test]
fn unusual_ways_are_searched_for() {
    let stock = MovementProfile::default();
    let dasher = MovementProfile {
        dash_speed: 700.0,
        dash_in_eight_directions: true,
        ..stock
    };
    let cliff = [
        "....E", "...##", "...##", "...##", "...##", "S..##", "#####",
    ];
    assert_eq!(way(dasher, &cliff), Some(vec![MoveKind::Jump]));
    let in_the_air = ["...E..", "......", "......", "S.....", "######"];
    assert_eq!(way(stock, &in_the_air), Some(vec![MoveKind::Reach]));
    let overhang = ["..E....", "####...", ".......", "S......", "####..."];
    let high = MovementProfile {
        jump_speed: 520.0,
        ..stock
    };
    assert_eq!(way(high, &overhang), Some(vec![MoveKind::Jump]));
}

#[test]
fn the_margin_grows_with_the_error() {
    // The stock jump rises 85 pixels.
    let grid = text(&["....E", ".....", ".....", "S....", "#####"]);
    let passes = |error_px| {
        let mut geometry = geometry_of(&grid);
        geometry.add(rect(96.0, 48.0, 64.0, 80.0), Material::Solid);
        let profile = MovementProfile {
            error_px,
            ..Default::default()
        };
        let mut navigation = Navigation::new(Arc::new(geometry), &profile, true).unwrap();
        navigation
            .check(Vec2::new(16.0, 128.0), Vec2::new(128.0, 48.0), 0)
            .answer
    };
    assert_eq!(
        [0.0, 3.0, 5.0].map(passes),
        [Answer::Yes, Answer::Yes, Answer::Unknown]
    );
}

#[test]
fn an_area_in_doubt_is_avoided_or_named() {
    let grid = text(&[
        "#########",
        "#.......#",
        "#.......#",
        "#.......#",
        "#S.....E#",
        "#########",
    ]);
    let answer = |height: f64| {
        let mut geometry = geometry_of(&grid);
        geometry.doubts = vec!["far".into(), "near".into()];
        geometry.add(rect(900.0, 0.0, 8.0, 8.0), Material::PossibleHazard(0));
        geometry.add(
            rect(140.0, 160.0 - height, 8.0, height),
            Material::PossibleHazard(1),
        );
        let check = check(MovementProfile::default(), &grid, geometry);
        (
            check.answer,
            check.doubts,
            check.route.iter().any(|it| it.kind == MoveKind::Jump),
        )
    };
    assert_eq!(answer(16.0), (Answer::Yes, vec![], true));
    assert_eq!(answer(128.0), (Answer::Unknown, vec!["near".into()], false));
}

#[test]
fn platforms_that_never_stop_or_that_turn_are_used() {
    let grid = text(&["................", "S..............E", "##............##"]);
    let kinds = |shape: Shape, pose: &dyn Fn(f64) -> (Vec2, f64)| {
        let mut geometry = geometry_of(&grid);
        let poses =
            (0..400).map(|tick| pose((f64::from(tick) / 400.0 * std::f64::consts::TAU).sin()));
        geometry.moving.push(MovingParts {
            parts: vec![Part {
                shape,
                material: Material::Solid,
            }],
            poses: poses
                .map(|(origin, angle)| Pose {
                    origin,
                    angle,
                    is_present: true,
                })
                .collect(),
        });
        let check = check(MovementProfile::default(), &grid, geometry);
        (
            check.answer,
            check
                .route
                .iter()
                .any(|it| matches!(it.kind, MoveKind::Wait { .. })),
        )
    };
    let ferry = |wave: f64| (Vec2::new(256.0 + 120.0 * wave, 64.0), 0.0);
    assert_eq!(
        kinds(rect(-24.0, 0.0, 48.0, 8.0), &ferry),
        (Answer::Yes, true)
    );
    let seesaw = |wave: f64| (Vec2::new(256.0, 72.0), 0.5 * wave);
    assert_eq!(
        kinds(rect(-40.0, -4.0, 80.0, 8.0), &seesaw),
        (Answer::Yes, true)
    );
}

#[test]
fn a_walk_does_not_pass_a_one_way_wall_or_a_tiny_step() {
    let corridor = text(&["#########", "#S.....E#", "#########"]);
    let answer = |shape: Shape, material| {
        let mut geometry = geometry_of(&corridor);
        geometry.add(shape, material);
        let check = check(MovementProfile::default(), &corridor, geometry);
        (
            check.answer == Answer::Yes,
            check.route.iter().any(|it| it.kind == MoveKind::Jump),
        )
    };
    let wall = |x: f64| {
        let material = Material::OneWay {
            down: Vec2::new(x, 0.0),
            margin: 1.0,
        };
        answer(rect(140.0, 32.0, 8.0, 32.0), material).0
    };
    assert_eq!([-1.0, 1.0].map(wall), [true, false]);
    assert_eq!(
        answer(rect(140.0, 63.75, 120.0, 8.0), Material::Solid),
        (true, true)
    );
}

#[test]
fn a_goal_in_the_air_behind_a_trap_needs_time_to_spare() {
    let grid = text(&[
        "#########",
        "#.....E.#",
        "#.......#",
        "#S......#",
        "#########",
    ]);
    let answer = |safe_ticks: u32| {
        let mut geometry = geometry_of(&grid);
        let pose = |tick| Pose {
            origin: Vec2::ZERO,
            angle: 0.0,
            is_present: tick >= safe_ticks,
        };
        geometry.moving.push(MovingParts {
            parts: vec![Part {
                shape: rect(140.0, 32.0, 30.0, 96.0),
                material: Material::Hazard,
            }],
            poses: (0..60).map(pose).collect(),
        });
        check(MovementProfile::default(), &grid, geometry).answer
    };
    // It takes 11 ticks to run through.
    assert_eq!([14, 40].map(answer), [Answer::Unknown, Answer::Yes]);
}

#[test]
fn a_walk_goes_over_the_joint_between_a_gentle_slope_and_a_steeper_one() {
    let polygon = |points: [(f64, f64); 4]| Shape {
        points: points.map(|(x, y)| Vec2::new(x, y)).to_vec(),
        radius: 0.0,
    };
    let mut geometry = Geometry::default();
    let gentle = [(0.0, 1.0), (100.0, 0.0), (100.0, 50.0), (0.0, 50.0)];
    let steep = [(100.0, 0.0), (200.0, -30.0), (200.0, 50.0), (100.0, 50.0)];
    geometry.add(polygon(gentle), Material::Solid);
    geometry.add(polygon(steep), Material::Solid);
    let profile = MovementProfile::default();
    let mut navigation = Navigation::new(Arc::new(geometry), &profile, true).unwrap();
    for start in 0..50 {
        let from = Vec2::new(20.0 + f64::from(start) / 10.0, 0.6);
        let route = navigation.find_route(from, Vec2::new(180.0, -24.0), 0);
        let end = route.and_then(|it| Some(it.last()?.to.x));
        assert!(end.is_some_and(|x| x > 170.0), "from {from:?} to {end:?}");
    }
}

#[test]
fn every_two_places_of_a_level_for_both_directions_are_joined_by_a_route() {
    for movement in profiles() {
        let settings = LevelSettings {
            both_directions: true,
            length: 300,
            ..moving(movement)
        };
        for layout in levels(&settings, 3) {
            let mut navigation = navigation_of(&layout, &movement, true);
            let places: Vec<_> = layout.route.iter().map(|it| it.to).collect();
            for (index, &from) in places.iter().enumerate().step_by(3) {
                let to = places[index * 7919 % places.len()];
                let route = navigation.find_route(from, to, 0);
                assert!(
                    route.is_some(),
                    "{from:?} to {to:?}, {movement:?}\n{}",
                    layout.grid
                );
            }
        }
    }
}

#[test]
fn a_floor_that_is_bent_too_little_for_the_engine_is_in_doubt() {
    let doubts = |drop: f64| {
        let corners = [
            (0.0, 0.0),
            (124.0, 0.0),
            (194.0, drop),
            (194.0, 90.0),
            (0.0, 90.0),
        ];
        let shape = Shape {
            points: corners.map(|(x, y)| Vec2::new(x, y)).to_vec(),
            radius: 0.0,
        };
        let mut geometry = Geometry::default();
        geometry.add(shape, Material::Solid);
        geometry.doubt_bent_floors();
        geometry.doubts.len()
    };
    assert_eq!([0.0, 0.02, 0.41, 1.0].map(doubts), [0, 0, 1, 0]);
}

#[test]
fn a_navigation_that_keeps_to_firm_ground_uses_no_platform_and_no_crumbling_floor() {
    let profile = MovementProfile::default();
    let mut crumbling = Geometry::default();
    for x in [0.0, 600.0] {
        crumbling.add(rect(x, 100.0, 100.0, 32.0), Material::Solid);
    }
    let mut carrying = crumbling.clone();
    crumbling.add(rect(100.0, 100.0, 500.0, 8.0), Material::PLATFORM);
    crumbling.crumbling = vec![rect(100.0, 100.0, 500.0, 8.0).bounds()];
    let poses = (0..480).map(|tick: i32| Pose {
        origin: Vec2::new(350.0 - f64::from((tick - 240).abs()) * 350.0 / 240.0, 0.0),
        angle: 0.0,
        is_present: true,
    });
    carrying.moving.push(MovingParts {
        parts: vec![Part {
            shape: rect(120.0, 100.0, 100.0, 8.0),
            material: Material::PLATFORM,
        }],
        poses: poses.collect(),
    });
    let (from, to) = (Vec2::new(50.0, 100.0), Vec2::new(650.0, 100.0));
    for geometry in [crumbling, carrying] {
        let mut navigation = Navigation::new(Arc::new(geometry), &profile, true).unwrap();
        assert!(navigation.can_reach(from, to, 0));
        assert!(navigation.room_to_walk(from, 1.0, 0) < 60.0);
        navigation.set_keeps_to_firm_ground(true).unwrap();
        assert!(navigation.find_route(from, to, 0).is_none());
    }
}

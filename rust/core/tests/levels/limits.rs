//! Settings and levels at the limits are refused or finish, and never overflow or run for ever.

use cripta_core::{
    Cell, LevelSettings, Machines, MovementProfile, Mover, Source, Theme, Vec2, find_route,
};

use crate::support::{moving, text};

#[test]
fn the_strongest_gravity_is_checked_and_a_stronger_one_is_refused() {
    let check = |gravity| {
        let movement = MovementProfile {
            gravity,
            fall_gravity_scale: 100.0,
            ..Default::default()
        };
        moving(movement).check(&text(&["S....E", "#....#"]))
    };
    assert!(!check(3_200_000.0).unwrap().is_completable);
    for gravity in [3_200_001.0, 1e18, f64::MAX] {
        let error = check(gravity).unwrap_err().to_string();
        assert!(
            error.starts_with("gravity must be from 0 to 3200000"),
            "{error}"
        );
    }
}

#[test]
fn a_character_that_floats_is_checked_and_one_that_never_lands_is_refused() {
    let check = |gravity, max_fall_speed| {
        let movement = MovementProfile {
            gravity,
            max_fall_speed,
            ..Default::default()
        };
        let verdict = moving(movement).check(&text(&["S....E", "#....#"]));
        verdict
            .map(|it| it.is_completable)
            .map_err(|it| it.to_string())
    };
    assert_eq!(check(7.0, 1.0), Ok(true));
    assert!(check(1e-300, 0.0).unwrap_err().contains("raise gravity"));
    assert!(
        check(980.0, 1e-300)
            .unwrap_err()
            .contains("raise max_fall_speed")
    );
}

#[test]
fn a_dash_does_not_excuse_a_run_that_hardly_moves() {
    let crawler = MovementProfile {
        ticks_per_second: 1000,
        tile_size: 1024,
        run_speed: 1.0,
        jump_speed: 12_000.0,
        gravity: 30_000.0,
        dash_speed: 50_000.0,
        ..Default::default()
    };
    let settings = LevelSettings {
        length: 20_000,
        arena_tiles: 19_000,
        ..moving(crawler)
    };
    assert_eq!(
        settings.generate(1).unwrap_err().to_string(),
        "run_speed 1 takes over 10 seconds to cross one tile of 1024"
    );
}

#[test]
fn a_route_with_more_ticks_than_can_be_counted_is_refused() {
    let slow = MovementProfile {
        ticks_per_second: 1000,
        run_speed: 4.0,
        dash_speed: 400.0,
        ..Default::default()
    };
    let grid = text(&[format!("S{}E", ".".repeat(599_998)), "#".repeat(600_000)]);
    let feet = Vec2 { x: 16.0, y: 32.0 };
    let error = find_route(&grid, &Machines::default(), &slow, feet, true).unwrap_err();
    assert!(
        error.to_string().contains("19200020 pixels takes over"),
        "{error}"
    );
}

#[test]
fn a_platform_that_travels_far_outside_the_level_does_not_get_in_the_way() {
    let mover = Mover {
        from: Cell {
            x: 100,
            y: -999_999,
        },
        to: Cell {
            x: 999_999,
            y: 999_999,
        },
        width: 3,
        dwell: 60,
        travel: 60,
    };
    let machines = Machines {
        movers: vec![mover],
        ..Machines::default()
    };
    let (grid, feet) = (text(&["S..E", "####"]), Vec2 { x: 16.0, y: 32.0 });
    let route = find_route(&grid, &machines, &MovementProfile::default(), feet, true);
    assert_eq!(route.unwrap().map(|moves| moves.len()), Some(1));
}

#[test]
fn a_piece_that_is_wider_than_any_level_is_refused() {
    let read = |width: usize| {
        let rows = [format!("S{}E", ".".repeat(width - 2)), "#".repeat(width)];
        let theme = serde_json::json!({"pieces": [{"id": "long", "rows": rows}]});
        Theme::read(&Source::from_value(&theme))
    };
    assert!(read(20_000).is_ok());
    assert_eq!(
        read(20_001).unwrap_err()[0].message,
        "piece \"long\": it is wider than the longest level, which has 20000 columns"
    );
}

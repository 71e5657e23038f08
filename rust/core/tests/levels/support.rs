//! Helpers for the level tests: sample characters, themes and levels.

use std::sync::Arc;

use cripta_core::{Grid, Layout, LevelSettings, MovementProfile, Source, Theme, Vec2};

pub fn profile(
    tile_size: i64,
    (x, y): (f64, f64),
    run_speed: f64,
    jump_speed: f64,
    gravity: f64,
) -> MovementProfile {
    MovementProfile {
        tile_size,
        body_size: Vec2 { x, y },
        run_speed,
        jump_speed,
        gravity,
        ..Default::default()
    }
}

pub fn hero() -> MovementProfile {
    MovementProfile {
        max_fall_speed: 400.0,
        fall_gravity_scale: 1.25,
        ..profile(16, (12.0, 28.0), 120.0, 320.0, 900.0)
    }
}

pub fn profiles() -> [MovementProfile; 8] {
    [
        MovementProfile::default(),
        hero(),
        profile(8, (6.0, 7.0), 90.0, 160.0, 600.0),
        profile(64, (100.0, 180.0), 500.0, 1100.0, 1800.0),
        profile(16, (12.0, 14.0), 100.0, 150.0, 150.0),
        profile(32, (24.0, 60.0), 220.0, 700.0, 4000.0),
        MovementProfile {
            acceleration: 900.0,
            ..Default::default()
        },
        MovementProfile {
            air_jumps: 1,
            dash_speed: 400.0,
            ..hero()
        },
    ]
}

pub fn moving(movement: MovementProfile) -> LevelSettings {
    LevelSettings {
        movement,
        ..Default::default()
    }
}

pub fn theme(json: &str) -> Arc<Theme> {
    Arc::new(Theme::read(&Source::from_text("theme.json", json).unwrap()).unwrap())
}

pub fn every_machine() -> Arc<Theme> {
    theme(
        r#"{"moving_platforms": true, "crumbling_floors": true, "timed_traps": true, "slopes": true}"#,
    )
}

pub fn levels(settings: &LevelSettings, count: i64) -> impl Iterator<Item = Layout> {
    (0..count).map(|seed| {
        settings
            .generate(seed)
            .unwrap_or_else(|error| panic!("seed {seed}: {error}, for {:?}", settings.movement))
    })
}

pub fn text(rows: &[impl AsRef<str>]) -> Grid {
    Grid::parse(
        &rows
            .iter()
            .map(AsRef::as_ref)
            .collect::<Vec<_>>()
            .join("\n"),
    )
    .unwrap()
}

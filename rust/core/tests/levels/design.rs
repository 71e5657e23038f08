//! Generated levels have the intended variety, rhythm, difficulty and enemies.

use std::collections::BTreeSet;

use cripta_core::{
    Beat, Cell, Family, LevelSettings, Machines, MoveKind, MovementProfile, Role, Tile, Vec2,
};

use crate::support::{every_machine, hero, levels, moving, profiles};

#[test]
fn every_family_is_used_and_the_default_theme_is_static() {
    let themed = LevelSettings {
        theme: every_machine(),
        ..moving(MovementProfile {
            climb_speed: 80.0,
            wall_jump_speed: Vec2::new(150.0, 300.0),
            ..hero()
        })
    };
    let used: BTreeSet<_> = levels(&themed, 60)
        .flat_map(|layout| layout.beats)
        .map(|beat| beat.family)
        .collect();
    assert_eq!(
        used,
        Family::ALL
            .iter()
            .map(|family| family.name().into())
            .collect()
    );
    assert!(
        levels(&LevelSettings::default(), 30).all(|layout| layout.machines == Machines::default())
    );
}

#[test]
fn two_or_three_rises_lead_to_a_rest_and_the_last_to_a_climax() {
    for layout in levels(
        &LevelSettings {
            length: 300,
            arena_tiles: 30,
            ..moving(hero())
        },
        60,
    ) {
        let (arena, beats) = layout.beats.split_last().unwrap();
        assert_eq!(
            (arena.family.as_str(), arena.from, arena.to),
            (Beat::ARENA, 270, 300)
        );
        let phrases: Vec<_> = beats.split(|beat| beat.challenge == 0.0).collect();
        let (last, earlier) = phrases.split_last().unwrap();
        assert!(earlier.len() >= 2);
        for phrase in earlier {
            assert!((2..=3).contains(&phrase.len()));
            assert!(
                phrase
                    .windows(2)
                    .all(|pair| pair[0].challenge < pair[1].challenge && pair[1].challenge < 1.0)
            );
        }
        assert_eq!(last.last().unwrap().challenge, 1.0);
    }
}

#[test]
fn a_new_kind_of_piece_is_seldom_followed_by_another() {
    let (mut ideas, mut crowded) = (0, 0);
    for layout in levels(
        &LevelSettings {
            length: 300,
            ..moving(hero())
        },
        60,
    ) {
        let mut seen = BTreeSet::from(["stairs", "terraces", "hall", "shrine"]);
        let is_new: Vec<_> = layout
            .beats
            .iter()
            .map(|beat| seen.insert(&beat.family))
            .collect();
        ideas += is_new.iter().filter(|&&is_new| is_new).count();
        crowded += is_new.windows(2).filter(|pair| pair[0] && pair[1]).count();
    }
    assert!(ideas > 200 && crowded * 20 < ideas, "{crowded} of {ideas}");
}

#[test]
fn gaps_take_more_of_the_reach_as_difficulty_rises() {
    for movement in &profiles()[..3] {
        let reach = [0.0, 0.25, 0.5, 0.75, 1.0].map(|difficulty| {
            let settings = LevelSettings {
                difficulty,
                ..moving(*movement)
            };
            levels(&settings, 20)
                .map(|layout| layout.metrics.reach_used)
                .sum::<f64>()
        });
        assert!(reach.is_sorted_by(|a, b| a < b), "{reach:?}");
    }
}

#[test]
fn the_enemy_budget_follows_length_difficulty_and_density() {
    let count = |length, difficulty, enemy_density| {
        let settings = LevelSettings {
            length,
            difficulty,
            enemy_density,
            ..moving(hero())
        };
        levels(&settings, 10)
            .map(|layout| layout.enemies.len())
            .sum::<usize>()
    };
    assert_eq!(
        [
            count(180, 0.5, 0.0),
            count(180, 0.0, 1.0),
            count(360, 0.0, 1.0)
        ],
        [0, 50, 100]
    );
    assert!(count(180, 0.5, 1.0) > 90 && count(180, 0.5, 1.5) > 120);
}

#[test]
fn enemies_stand_fairly_with_room_to_patrol() {
    let mut archers = 0;
    let low_jumper = MovementProfile {
        tile_size: 64,
        ..Default::default()
    };
    for movement in profiles().into_iter().chain([low_jumper]) {
        let settings = LevelSettings {
            theme: every_machine(),
            enemy_density: 3.0,
            arena_tiles: 25,
            ..moving(movement)
        };
        let tile = movement.tile_size as f64;
        for layout in levels(&settings, 8) {
            let grid = &layout.grid;
            assert!(
                layout
                    .pickups
                    .iter()
                    .all(|cell| grid.tile(cell.x, cell.y) == Tile::Empty)
            );
            for enemy in &layout.enemies {
                let (Cell { x, y }, (left, right)) = (enemy.cell, enemy.patrol);
                let floor = if enemy.role == Role::Archer {
                    Tile::Platform
                } else {
                    Tile::Solid
                };
                assert!(
                    left <= x
                        && x <= right
                        && right - left >= 2
                        && left > grid.start.x + 8
                        && right < 175
                );
                for column in left..=right {
                    assert_eq!(
                        (grid.tile(column, y), grid.tile(column, y + 1)),
                        (Tile::Empty, floor)
                    );
                    let rows = (movement.body_size.y / tile).ceil() as i32;
                    assert!((0..rows).all(|up| grid.tile(column, y - up) != Tile::Solid));
                }
                let mut landings = layout
                    .route
                    .iter()
                    .filter(|step| step.kind == MoveKind::Jump)
                    .map(|step| step.to);
                let feet = ((f64::from(x) + 0.5) * tile, f64::from(y + 1) * tile);
                assert!(
                    landings
                        .all(|to| to.y != feet.1
                            || (to.x - feet.0).abs() > tile + movement.body_size.x),
                    "{enemy:?}"
                );
                assert!(enemy.role == Role::Fighter || enemy.level >= 2);
                archers += usize::from(enemy.role == Role::Archer);
            }
        }
    }
    assert!(archers > 10);
}

//! The rooms, doors, roles and contents of generated dungeons.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use cripta_core::{
    BodyShape, DoorKind, Dungeon, DungeonSettings, MovementProfile, RoomRole, Style, Tile, Vec2,
};

use crate::support::{assert_explorable, flood, hero, settings, stock, tiles};

fn many(settings: &DungeonSettings, count: i64) -> Vec<Dungeon> {
    (0..count)
        .map(|seed| settings.generate(seed).unwrap())
        .collect()
}

fn count(dungeon: &Dungeon, role: RoomRole) -> usize {
    dungeon.rooms.iter().filter(|it| it.role == role).count()
}

#[test]
fn a_bare_generator_has_every_kind_of_door_and_room() {
    let dungeons = many(&DungeonSettings::default(), 12);
    let all_rooms = || dungeons.iter().flat_map(|it| &it.rooms);
    for dungeon in &dungeons {
        assert_eq!(dungeon.rooms.len(), 20);
        assert!(dungeon.doors.len() >= 20, "it has a loop");
        assert!(
            dungeon
                .grid
                .to_string()
                .chars()
                .all(|it| "#=^.SE\n".contains(it))
        );
        let sizes: BTreeSet<_> = dungeon
            .rooms
            .iter()
            .map(|it| (it.rect.width, it.rect.height))
            .collect();
        assert!(sizes.len() >= 2);
        assert!(dungeon.enemies.len() >= 15 && dungeon.pickups.len() >= 15);
    }
    for kind in [DoorKind::Shortcut, DoorKind::Drop, DoorKind::Secret] {
        assert!(
            dungeons
                .iter()
                .flat_map(|it| &it.doors)
                .any(|it| it.kind == kind),
            "{kind:?}"
        );
    }
    for style in Style::ALL {
        assert!(all_rooms().any(|it| it.style == Some(style)), "{style:?}");
    }
}

#[test]
fn rooms_do_not_overlap_and_meet_only_at_doors() {
    for dungeon in many(&stock(&["red"], &["wings"]), 6) {
        let mut covered = BTreeSet::new();
        for room in &dungeon.rooms {
            for cell in room.rect.cells() {
                assert!(covered.insert((cell.x, cell.y)));
                let it = room.rect;
                let is_border = [it.x, it.right() - 1].contains(&cell.x)
                    || [it.y, it.bottom() - 1].contains(&cell.y);
                if is_border && dungeon.grid.tile(cell.x, cell.y) != Tile::Solid {
                    assert!(
                        dungeon.doors.iter().any(|it| it.rect.contains(cell)),
                        "{cell:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_dead_end_pays() {
    for dungeon in many(&stock(&["red", "blue"], &[]), 8) {
        for (index, room) in dungeon.rooms.iter().enumerate() {
            let doors = dungeon
                .doors
                .iter()
                .filter(|it| it.rooms.contains(&index))
                .count();
            let has_use = [
                RoomRole::Start,
                RoomRole::Exit,
                RoomRole::Item,
                RoomRole::Shop,
            ]
            .contains(&room.role);
            assert!(
                doors > 1 || has_use || dungeon.pickups.iter().any(|it| it.0 == index),
                "{room:?}"
            );
        }
    }
}

#[test]
fn the_exit_needs_each_key_and_each_room_needs_its_region() {
    for dungeon in many(&stock(&["red", "green", "blue"], &[]), 8) {
        assert_eq!(
            dungeon.items.iter().map(|it| &it.id).collect::<Vec<_>>(),
            ["red", "green", "blue"]
        );
        for key in 0..3 {
            assert!(!flood(&tiles(&dungeon, |it| it != key))(dungeon.grid.exit));
            assert_eq!(dungeon.rooms[dungeon.items[key].room].region, key);
            let is_wet = flood(&tiles(&dungeon, |it| it < key));
            assert!(
                dungeon
                    .rooms
                    .iter()
                    .all(|it| is_wet(it.spot) == (it.region <= key))
            );
        }
    }
}

#[test]
fn the_designer_sets_the_counts_and_the_order_of_roles() {
    let order = [RoomRole::Challenge, RoomRole::Shop, RoomRole::Rest];
    let settings = DungeonSettings {
        roles: vec![
            (RoomRole::Treasure, 4),
            (RoomRole::Secret, 0),
            (RoomRole::Shop, 1),
            (RoomRole::Rest, 1),
            (RoomRole::Challenge, 1),
        ],
        role_order: order.to_vec(),
        loop_chance: 1.0,
        ..stock(&["red"], &[])
    };
    for dungeon in many(&settings, 60) {
        let counts = [
            RoomRole::Treasure,
            RoomRole::Secret,
            RoomRole::Shop,
            RoomRole::Fight,
        ];
        assert_eq!(counts.map(|it| count(&dungeon, it)), [4, 0, 1, 10]);
        let room = |role: &RoomRole| dungeon.rooms.iter().find(|it| it.role == *role).unwrap();
        let mut challenge = room(&RoomRole::Challenge).rect.cells();
        assert!(challenge.any(|it| dungeon.grid.tile(it.x, it.y) == Tile::Spikes));
        for (first, next) in order.iter().zip(order[1..].iter().chain([&RoomRole::Exit])) {
            let is_wet = flood(&tiles(&dungeon, |_| true).closed([room(first).rect]));
            assert!(!is_wet(room(next).spot), "{first:?} can be left out");
        }
    }
}

#[test]
fn sizes_styles_and_extra_doors_follow_the_settings() {
    for style in Style::ALL {
        let settings = DungeonSettings {
            room_count: 8,
            screen_size: Some((30, 17)),
            room_sizes: vec![((1, 2), 1.0), ((2, 1), 1.0), ((1, 1), 0.0)],
            styles: Style::ALL.map(|it| (it, f64::from(it == style))).into(),
            loop_chance: 0.0,
            enemy_density: 0.0,
            ..settings(&[hero()], &[], &[])
        };
        let dungeon = settings.generate(1).unwrap();
        assert!(
            dungeon
                .rooms
                .iter()
                .all(|it| it.style == Some(style) && it.rect.width * it.rect.height == 60 * 17)
        );
        assert_eq!((dungeon.doors.len(), dungeon.enemies.len()), (7, 0));
    }
    let plain = DungeonSettings {
        shortcuts: false,
        drops: false,
        loop_chance: 1.0,
        ..Default::default()
    };
    let is_special =
        |it: &cripta_core::Door| matches!(it.kind, DoorKind::Shortcut | DoorKind::Drop);
    assert!(
        !many(&plain, 3)
            .iter()
            .flat_map(|it| &it.doors)
            .any(is_special)
    );
}

#[test]
fn enemies_and_pickups_stand_on_floors_in_their_rooms() {
    for dungeon in many(&stock(&["red"], &[]), 5) {
        let enemies = dungeon.enemies.iter().map(|it| (it.0, it.1.cell));
        for (room, cell) in enemies.chain(dungeon.pickups.iter().copied()) {
            assert!(dungeon.rooms[room].rect.contains(cell));
            assert_eq!(dungeon.grid.tile(cell.x, cell.y), Tile::Empty);
            assert!(matches!(
                dungeon.grid.tile(cell.x, cell.y + 1),
                Tile::Solid | Tile::Platform
            ));
        }
        for (room, enemy) in &dungeon.enemies {
            assert!(
                [RoomRole::Fight, RoomRole::Item, RoomRole::Challenge]
                    .contains(&dungeon.rooms[*room].role)
            );
            assert!(
                (enemy.patrol.0..=enemy.patrol.1).contains(&enemy.cell.x)
                    && (1..=3).contains(&enemy.level)
            );
        }
    }
}

#[test]
fn two_characters_can_each_explore_it() {
    let brother = MovementProfile {
        air_jumps: 1,
        body_size: Vec2::new(20.0, 40.0),
        ..hero()
    };
    let settings = DungeonSettings {
        room_count: 12,
        ..settings(&[hero(), brother], &["red"], &["gloves"])
    };
    for seed in 0..3 {
        assert_explorable(
            &settings,
            &settings.generate(seed).unwrap(),
            &format!("seed {seed}"),
        );
    }
}

#[test]
fn very_different_characters_get_a_dungeon() {
    let character = |body: (f64, f64), run: f64, height: f64, time: f64, body_shape| {
        let plain = MovementProfile {
            body_size: Vec2::new(body.0, body.1) * 32.0,
            run_speed: run * 32.0,
            jump_cut_multiplier: 0.5,
            body_shape,
            ..Default::default()
        };
        plain.with_jump(height * 32.0, time).unwrap()
    };
    for (seed, movement) in (0..).zip([
        character((0.3, 0.45), 4.7, 1.3, 0.41, BodyShape::Rectangle),
        character((1.3, 1.8), 12.5, 1.9, 0.39, BodyShape::Rectangle),
        character((0.6, 0.7), 13.0, 6.0, 0.56, BodyShape::Rectangle),
        character((1.1, 2.1), 9.8, 4.6, 0.5, BodyShape::Capsule),
    ]) {
        let settings = DungeonSettings {
            room_count: 10,
            ..settings(&[movement], &["red"], &[])
        };
        assert_explorable(
            &settings,
            &settings.generate(seed).unwrap(),
            &format!("character {seed}"),
        );
    }
}

#[test]
fn a_player_who_comes_through_a_door_has_a_floor_near_it() {
    for dungeon in many(&stock(&["red"], &["wings"]), 4) {
        for door in &dungeon.doors {
            for (room, cell) in door.rooms.into_iter().zip(door.spots) {
                assert!(dungeon.rooms[room].rect.contains(cell));
                assert!(matches!(
                    dungeon.grid.tile(cell.x, cell.y + 1),
                    Tile::Solid | Tile::Platform
                ));
                assert!((cell.x - door.rect.x).abs() <= 12, "{door:?}");
            }
        }
    }
}

#[test]
fn crowded_settings_work_for_every_seed() {
    let settings = DungeonSettings {
        room_sizes: vec![((1, 1), 1.0)],
        roles: vec![(RoomRole::Treasure, 5)],
        ..stock(&["red", "blue"], &[])
    };
    assert!(
        many(&settings, 50)
            .iter()
            .all(|it| count(it, RoomRole::Treasure) == 5)
    );
}

#[test]
fn the_smallest_and_a_large_dungeon_can_be_made() {
    for (room_count, keys) in [
        (2, &[][..]),
        (3, &["red"]),
        (5, &["red", "blue"]),
        (300, &["red", "blue"]),
    ] {
        let settings = DungeonSettings {
            room_count,
            ..stock(keys, &[])
        };
        for dungeon in many(&settings, if room_count < 10 { 10 } else { 1 }) {
            assert_eq!(dungeon.rooms.len() as i64, room_count);
        }
    }
}

#[test]
fn a_seed_gives_one_dungeon_and_generation_can_be_cancelled() {
    let settings = stock(&["red"], &["wings"]);
    assert_eq!(settings.generate(5), settings.generate(5));
    assert_ne!(settings.generate(5), settings.generate(6));
    let cancelled = settings.start(5).unwrap().finish(&AtomicBool::new(true));
    assert_eq!(
        cancelled.unwrap_err().to_string(),
        "the generation was cancelled"
    );
}

//! Impossible settings are refused with a message that names them.

use cripta_core::{DungeonSettings, MovementProfile, RoomRole, Style};

use crate::support::{hero, settings, stock};

#[test]
fn impossible_settings_are_named() {
    type Change = fn(&mut DungeonSettings);
    let cases: [(Change, &str); 18] = [
        (
            |it| (it.screen_size, it.room_sizes) = (Some((64, 64)), vec![((4, 4), 1.0)]),
            "exceeds the limit of 16384 tiles",
        ),
        (
            |it| it.room_count = 1,
            "room_count must be from 2 to 1000, not 1",
        ),
        (
            |it| it.room_count = i64::MAX,
            "room_count must be from 2 to 1000",
        ),
        (
            |it| it.room_count = 5,
            "room_count must be at least 6 for these keys",
        ),
        (
            |it| it.difficulty = f64::NAN,
            "difficulty must be from 0 to 1",
        ),
        (
            |it| it.keys.push("wings".into()),
            "the id \"wings\" is used twice",
        ),
        (|it| it.keys.push(String::new()), "must be a name"),
        (|it| it.keys.push("shortcut_1".into()), "kept for shortcuts"),
        (
            |it| it.roles.push((RoomRole::named("tresure"), 1)),
            "unknown role \"tresure\" (did you mean \"treasure\"?)",
        ),
        (
            |it| it.roles.push((RoomRole::Treasure, -1)),
            "roles[\"treasure\"] must be from 0",
        ),
        (
            |it| it.roles.push((RoomRole::Treasure, 15)),
            "room_count must be at least 21",
        ),
        (
            |it| it.roles.push((RoomRole::Exit, 2)),
            "there is always one",
        ),
        (
            |it| it.role_order.push(RoomRole::Gate),
            "role_order cannot have \"gate\"",
        ),
        (
            |it| it.screen_size = Some((8, 8)),
            "screen_size must be at least 16 by 9 tiles",
        ),
        (
            |it| it.screen_size = Some((i32::MAX, 20)),
            "at most 128 by 128",
        ),
        (
            |it| it.room_sizes = vec![((0, 1), 1.0)],
            "a width in room_sizes must be from 1 to 4",
        ),
        (
            |it| it.room_sizes = vec![((1, 1), 0.0)],
            "room_sizes needs a weight above 0",
        ),
        (
            |it| it.styles = Style::ALL.map(|it| (it, 0.0)).into(),
            "styles needs a weight above 0",
        ),
    ];
    for (change, message) in cases {
        let mut settings = stock(&["red"], &["wings"]);
        change(&mut settings);
        let error = settings
            .start(1)
            .err()
            .map(|it| it.to_string())
            .unwrap_or_default();
        assert!(error.contains(message), "{error:?} should have {message:?}");
    }
}

#[test]
fn characters_that_no_dungeon_suits_are_named() {
    let weak = MovementProfile {
        jump_speed: 100.0,
        ..Default::default()
    };
    let jumper = MovementProfile {
        air_jumps: 2,
        ..hero()
    };
    for (settings, message) in [
        (settings(&[weak], &[], &[]), "jump_speed 100"),
        (
            settings(&[weak.with_jump(63.0, 0.4).unwrap()], &[], &[]),
            "whether a jump lands one or two tiles",
        ),
        (
            settings(&[hero(), MovementProfile::default()], &[], &[]),
            "tile_size must be 16",
        ),
        (
            stock(&[], &["feather"]),
            "no gate can be built for \"feather\"",
        ),
        (
            settings(&[hero(), jumper], &[], &["wings"]),
            "no gate can be built for \"wings\"",
        ),
    ] {
        let error = settings.generate(1).unwrap_err().to_string();
        assert!(error.contains(message), "{error:?} should have {message:?}");
    }
}

#[test]
fn the_smallest_screen_that_is_accepted_works() {
    for (movement, screen) in [(MovementProfile::default(), (16, 9)), (hero(), (16, 11))] {
        let mut settings = settings(&[movement], &["red"], &["wings"]);
        settings.screen_size = Some(screen);
        (0..4).for_each(|seed| drop(settings.generate(seed).unwrap()));
        settings.screen_size = Some((screen.0, screen.1 - 1));
        assert!(settings.start(1).is_err());
    }
}

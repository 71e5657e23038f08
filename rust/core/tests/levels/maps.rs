//! The check of hand-made maps, on small maps of text rooms with planted faults.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use cripta_core::FindingKind::{SequenceBreak, SoftLock, Unreachable};
use cripta_core::{
    Answer, Explorer, FindingKind, GameMap, MapFile, MapReport, MovementProfile, Reachability,
    Source,
};
use serde_json::{Value, json};

fn load_for(map: &Value, profiles: &[MovementProfile]) -> Result<GameMap, String> {
    let text = serde_json::to_string_pretty(map).unwrap();
    let with_wings = |it: &MovementProfile, _| {
        Ok(MovementProfile {
            air_jumps: 1,
            ..*it
        })
    };
    let built = MapFile::read(&Source::from_text("map.json", text).unwrap()).and_then(|file| {
        let explorer = |&it| Explorer::new(it, file.upgrades.len(), with_wings).unwrap();
        file.build(BTreeMap::new(), profiles.iter().map(explorer).collect())
    });
    built.map_err(|problems| problems.iter().map(|it| format!("{it}\n")).collect())
}

fn load(map: &Value) -> Result<GameMap, String> {
    load_for(map, &[MovementProfile::default()])
}

fn check(map: &Value) -> MapReport {
    load(map).unwrap().check(&AtomicBool::new(false)).unwrap()
}

/// A map of one room. Each of `items` is at its first letter, and "wings" gives an air jump.
fn room(rows: &[&str], items: &[&str]) -> Value {
    let listed: Vec<_> = items
        .iter()
        .map(|it| json!({"id": it, "at": it[..1]}))
        .collect();
    let mut map = json!({"rooms": [{"id": "cave", "rows": rows, "items": listed}]});
    if items.contains(&"wings") {
        map["upgrades"] = json!({"wings": {"air_jumps": 1}});
    }
    if rows.concat().contains('D') {
        map["rooms"][0]["locks"] = json!([{"at": "D", "keys": ["key"]}]);
    }
    map
}

/// The kind and the id of each finding, and whether it is certain.
fn found(report: &MapReport) -> Vec<(FindingKind, &str, bool)> {
    let findings = report.findings.iter();
    findings
        .map(|it| (it.kind, it.id.as_str(), it.doubts.is_empty()))
        .collect()
}

fn place<'r>(report: &'r MapReport, id: &str) -> &'r Reachability {
    report.places.iter().find(|it| it.id == id).unwrap()
}

fn pit(floor: &'static str) -> Value {
    let shaft = "####...####";
    let top = ["#.........#", "#.........#", "#.........#", "#S.......E#"];
    room(
        &[&top[..], &[shaft, shaft, shaft, floor, "###########"]].concat(),
        &[],
    )
}

#[test]
fn a_pit_is_one_soft_lock_with_a_route_into_it() {
    let report = check(&pit("####...####"));
    assert_eq!(found(&report), [(SoftLock, "", true)]);
    let finding = &report.findings[0];
    assert_eq!(
        finding.message,
        "The player can get stuck at (176, 256) in \"cave\", with no items. From there, no inputs lead to the exit."
    );
    assert!((finding.route[0].moves.last().unwrap().to - finding.position).length() < 4.0);
}

#[test]
fn a_pit_is_certain_although_the_way_into_it_takes_an_item() {
    let (air, shaft) = ("#......#", "###.####");
    let rows = [
        air, air, air, "#S....E#", shaft, shaft, shaft, shaft, "###k####", "######D#",
    ];
    let map = room(&rows, &["key"]);
    let report = check(&map);
    assert_eq!(found(&report), [(SoftLock, "", true)]);
    assert_eq!(report.findings[0].held, ["key"]);
}

#[test]
fn dying_is_a_way_out_only_if_the_map_says_so_and_there_is_a_way_to_die() {
    let (mut spiked, mut bare) = (pit("####..^####"), pit("####...####"));
    assert_eq!(found(&check(&spiked)), [(SoftLock, "", true)]);
    (spiked["respawn"], bare["respawn"]) = (true.into(), true.into());
    assert_eq!(found(&check(&spiked)), []);
    assert_eq!(found(&check(&bare)), [(SoftLock, "", true)]);
}

#[test]
fn a_key_behind_its_own_door_is_unreachable() {
    let report = check(&room(&["#########", "#S..D.kE#", "#########"], &["key"]));
    assert_eq!(
        found(&report),
        [(Unreachable, "key", true), (Unreachable, "exit", true)]
    );
    let end = report.findings[0].route[0].moves.last().unwrap().to;
    assert!((100.0..128.0).contains(&end.x), "{end:?}");
    let report = check(&room(&["#########", "#Sk.D..E#", "#########"], &["key"]));
    assert_eq!(found(&report), []);
    assert_eq!(place(&report, "exit").needs, [["key"]]);
}

#[test]
fn a_drop_is_a_soft_lock_only_if_the_key_can_be_left_behind() {
    let with_top = |top| {
        let shaft = "######.#####";
        let rows = [
            "############",
            top,
            shaft,
            shaft,
            shaft,
            "######..D.E#",
            "############",
        ];
        check(&room(&rows, &["key"]))
    };
    let report = with_top("#k.S...#####");
    assert_eq!(found(&report), [(SoftLock, "", true)]);
    assert!(report.findings[0].held.is_empty());
    assert_eq!(found(&with_top("#S.k...#####")), []);
}

fn cliff(step: &str) -> Value {
    let air = "#..............#";
    let rows = [
        air,
        air,
        air,
        "#.............E#",
        "#..........#####",
        "#..........#####",
        step,
    ];
    let mut map = room(
        &[&rows[..], &["#w..S......#####", "################"]].concat(),
        &["wings"],
    );
    map["rooms"][0]["exit"] = json!({"at": "E", "needs": ["wings"]});
    map
}

#[test]
fn a_step_beside_a_gate_is_a_sequence_break() {
    let report = check(&cliff("#..........#####"));
    assert_eq!(found(&report), []);
    let exit = place(&report, "exit");
    assert!(exit.is_exact && exit.needs == [["wings"]] && exit.surely_needs == ["wings"]);
    assert_eq!(exit.route[0].takes.as_deref(), Some("wings"));
    let report = check(&cliff("#.........######"));
    assert_eq!(found(&report), [(SequenceBreak, "exit", true)]);
    assert!(report.findings[0].route.iter().all(|it| it.takes.is_none()));
}

#[test]
fn a_route_without_an_item_jumps_over_it() {
    let air = "#............#";
    let mut map = room(
        &[air, air, air, air, "#S....k.....E#", "##############"],
        &["key"],
    );
    map["rooms"][0]["exit"] = json!({"at": "E", "needs": ["key"]});
    let report = check(&map);
    assert_eq!(found(&report), [(SequenceBreak, "exit", true)]);
    let mut over_it = report.findings[0].route[0]
        .line
        .iter()
        .filter(|it| (182.0..234.0).contains(&it.x));
    assert!(over_it.clone().count() > 5 && over_it.all(|it| it.y < 128.0));
}

#[test]
fn a_jump_at_the_limit_is_a_doubt_and_each_character_is_checked() {
    let jumping = |jump_speed| MovementProfile {
        jump_speed,
        error_px: 4.0,
        ..MovementProfile::default()
    };
    let air = "#.......#";
    let map = room(
        &[
            air,
            air,
            "#......E#",
            "#....####",
            "#....####",
            "#S...####",
            "#########",
        ],
        &[],
    );
    let map = load_for(&map, &[jumping(470.0), jumping(426.0), jumping(380.0)]).unwrap();
    let report = map.check(&AtomicBool::new(false)).unwrap();
    let exits = report.places.iter().filter(|it| it.id == "exit");
    assert_eq!(
        exits.map(|it| it.answer).collect::<Vec<_>>(),
        [Answer::Yes, Answer::Unknown, Answer::No]
    );
    assert_eq!(
        found(&report),
        [(Unreachable, "exit", true), (Unreachable, "exit", false)]
    );
    assert!(
        report.findings[1]
            .message
            .starts_with("Character 1 may be unable")
    );
    assert!(report.findings[1].doubts[0].contains("perfect timing"));
}

#[test]
fn collectibles_in_the_air_are_checked_and_do_not_multiply_the_inventories() {
    let ids = [
        "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "l", "m", "z",
    ];
    let air = "#................#";
    let rows = [
        "#.......z........#",
        air,
        air,
        air,
        "#..abcdefghijlm..#",
        air,
        "#S..............E#",
    ];
    let mut map = room(&[&rows[..], &["##################"]].concat(), &ids);
    assert_eq!(found(&check(&map)), [(Unreachable, "z", true)]);
    map["rooms"][0]["exit"] = json!({"at": "E", "keys": ids[..12]});
    let refusal = load(&map)
        .unwrap()
        .check(&AtomicBool::new(false))
        .unwrap_err();
    assert!(refusal.to_string().contains("over 512 combinations"));
}

fn two_rooms() -> Value {
    json!({"rooms": [
        {"id": "hall", "rows": ["#########", "#k.S.a.d#", "#########"], "items": [{"id": "key", "at": "k"}],
         "doors": [{"at": "d", "to": "vault", "arrive": "a", "keys": ["key"]}]},
        {"id": "vault", "rows": ["######", "#d.a.#", "######"], "needs": ["key"],
         "doors": [{"at": "d", "to": "hall", "arrive": "a"}]},
    ]})
}

#[test]
fn doors_join_rooms_and_without_an_exit_the_start_must_be_reachable() {
    let mut map = two_rooms();
    let report = check(&map);
    assert_eq!(found(&report), []);
    let vault = place(&report, "vault");
    assert_eq!(vault.needs, [["key"]]);
    assert_eq!(
        vault
            .route
            .iter()
            .map(|it| it.rooms.concat())
            .collect::<Vec<_>>(),
        ["hall", "hall", "vault"]
    );
    map["rooms"][1]["doors"] = json!([]);
    let report = check(&map);
    assert_eq!(found(&report), [(SoftLock, "", true)]);
    assert!(
        report.findings[0]
            .message
            .contains("(96, 64) in \"vault\", with \"key\"")
    );
}

#[test]
fn nobody_gets_past_a_door_unless_it_waits_for_a_button() {
    let mut map = room(&["###########", "#S.a..d..E#", "###########"], &[]);
    map["rooms"][0]["doors"] = json!([{"at": "d", "to": "cave", "arrive": "a"}]);
    assert_eq!(found(&check(&map)), [(Unreachable, "exit", true)]);
    map["rooms"][0]["doors"][0]["optional"] = true.into();
    assert_eq!(found(&check(&map)), []);
    // The way back from the left end leads through the door, which leads to the left end.
    let mut map = room(&["###########", "#a..d..S.E#", "###########"], &[]);
    map["rooms"][0]["doors"] = json!([{"at": "d", "to": "cave", "arrive": "a"}]);
    assert_eq!(found(&check(&map)), [(SoftLock, "", true)]);
}

#[test]
fn a_long_jump_is_found_although_many_ledges_behind_a_wall_are_nearer() {
    let (air, wall, shelves) = (
        "#..................#",
        "####################",
        "=.=.=.=.=.=.=.######",
    );
    let gap = "######^^^^^^^^######";
    let rows = [
        air,
        air,
        air,
        air,
        "#S................E#",
        gap,
        wall,
        air,
        shelves,
        air,
        shelves,
        air,
        shelves,
    ];
    assert_eq!(found(&check(&room(&rows, &[]))), []);
}

#[test]
fn a_bridge_can_appear() {
    let mut map = room(&["#kS..............E#", "###DDDDDDDDDDDDD###"], &["key"]);
    map["rooms"][0]["locks"][0]["appears"] = true.into();
    let report = check(&map);
    assert_eq!(found(&report), []);
    assert_eq!(place(&report, "exit").needs, [["key"]]);
}

#[test]
fn only_rooms_with_positions_in_one_layer_touch() {
    let mut map = json!({"rooms": [
        {"id": "west", "rows": ["#....", "#S...", "###.."], "position": [0, 0]},
        {"id": "east", "rows": ["....#", "...E#", "..###"], "position": [160, 0]},
    ]});
    assert_eq!(found(&check(&map)), []);
    map["rooms"][1]["layer"] = "mirror".into();
    assert_eq!(
        found(&check(&map)),
        [(Unreachable, "exit", true), (Unreachable, "east", true)]
    );
}

#[test]
fn mistakes_in_a_file_are_named_with_their_lines() {
    for (pointer, value, expected) in [
        (
            "/rooms/0/doors/0/to",
            json!("valut"),
            "unknown room \"valut\" (did you mean \"vault\"?)",
        ),
        ("/rooms/1/needs", json!(["kye"]), "unknown item \"kye\""),
        (
            "/rooms/1/id",
            json!("hall"),
            "two rooms have the id \"hall\"",
        ),
        (
            "/rooms/0/doors/0/arrive",
            json!("x"),
            "room \"vault\" has no letter \"x\"",
        ),
        (
            "/rooms/1/rows",
            json!(["#d.a", "##"]),
            "row 2: it has 2 cells",
        ),
        (
            "/rooms/1/rows",
            json!(["Sd.a"]),
            "exactly one room must have the start",
        ),
        ("/rooms/1/rows", json!(["d?a"]), "'?' is not a tile"),
        ("/rooms/1/rows", Value::Null, "either a scene or rows"),
    ] {
        let mut map = two_rooms();
        *map.pointer_mut(pointer).unwrap() = value;
        let problems = load(&map).unwrap_err();
        assert!(problems.contains(expected), "{problems}");
        assert!(
            problems["map.json:".len()..].starts_with(|it: char| it.is_ascii_digit()),
            "{problems}"
        );
    }
}

#[test]
fn a_check_can_be_cancelled() {
    let error = load(&two_rooms())
        .unwrap()
        .check(&AtomicBool::new(true))
        .unwrap_err();
    assert_eq!(error.to_string(), "the check was cancelled");
}

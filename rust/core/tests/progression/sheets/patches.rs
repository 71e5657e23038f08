use cripta_core::{Sheet, Source};
use serde_json::{Value, json};

use super::{World, data, loaded, value};

fn first_version() -> Value {
    json!({
        "stats": {"might": 1, "luck": 1},
        "pools": {"health": 100, "mana": 30},
        "statuses": [{"id": "burn", "duration": 100, "stacking": "stack", "effects": [{"stat": "might", "value": 1}]}],
        "abilities": [{"id": "bolt", "cost": {"mana": 10}, "cooldown": 100}],
        "items": [{"id": "ring", "slot": "finger", "unlocks": "shine"}, {"id": "hat", "slot": "head"}],
        "nodes": [{"id": "drill", "ranks": 2, "effects": [{"stat": "might", "value": 10}]}],
        "upgrades": [{"id": "gift", "ranks": 2, "effects": [{"stat": "might", "value": 100}]}],
    })
}

/// A character who has used everything, after the patch. A running game must agree with a load.
fn patched(second: &Value) -> (Sheet, Vec<String>) {
    let mut world = World::new(first_version());
    world.combat().add_xp(0, 500).unwrap();
    world.combat().apply(0, "burn", None, (5, None)).unwrap();
    world.combat().use_ability(0, "bolt", &[]).unwrap();
    let sheet = &mut world.0[0];
    sheet.set_base("luck", 7.0).unwrap();
    sheet.set_upgrades([("gift".into(), 2)].into()).unwrap();
    for (item, node) in [("ring", "drill"), ("hat", "drill")] {
        sheet.equip(item).unwrap();
        sheet.buy(node).unwrap();
    }
    let (later, notes) = loaded(data(second), &sheet.save());
    sheet.set_data(data(second)).unwrap();
    assert_eq!(sheet.save(), later.save());
    assert!(
        later
            .stats
            .keys()
            .all(|key| value(&later, key) == value(sheet, key))
    );
    (later, notes)
}

#[test]
fn renames_keep_everything() {
    let (sheet, notes) = patched(&json!({
        "id": "new tree",
        "stats": {"might": 1, "fortune": {"base": 1, "former_ids": ["luck"]}},
        "pools": {"health": 100, "spirit": {"max": 30, "former_ids": "mana"}},
        "statuses": [{"id": "fire", "former_ids": "burn", "duration": 100, "stacking": "stack", "effects": [{"stat": "might", "value": 1}]}],
        "abilities": [{"id": "zap", "former_ids": "bolt", "cooldown": 100}],
        "items": [{"id": "band", "former_ids": "ring", "slot": "hand", "unlocks": "shine"}, {"id": "hat"}],
        "nodes": [{"id": "train", "former_ids": ["drill"], "ranks": 2, "effects": [{"stat": "might", "value": 10}]}],
        "upgrades": [{"id": "boon", "former_ids": ["gift"], "ranks": 2, "effects": [{"stat": "might", "value": 100}]}],
    }));
    assert_eq!(notes, [""; 0]);
    assert_eq!(sheet.stats.keys().collect::<Vec<_>>(), ["fortune", "might"]);
    assert_eq!(
        [
            value(&sheet, "might"),
            value(&sheet, "fortune"),
            sheet.amount("spirit").unwrap()
        ],
        [226.0, 7.0, 20.0]
    );
    assert_eq!(
        (
            sheet.gear(None).unwrap(),
            sheet.cooldown("zap").unwrap().left
        ),
        (vec!["band", "hat"], 100.0)
    );
    assert!(sheet.progression.has_unlock("shine"));
}

#[test]
fn removing_everything_gives_back_the_points_and_says_what_was_lost() {
    let (sheet, notes) = patched(&json!({"stats": {"might": 1}}));
    assert_eq!(
        (value(&sheet, "might"), sheet.progression.points().total()),
        (1.0, 2)
    );
    assert!(!sheet.progression.has_unlock("shine"));
    let subjects: Vec<_> = notes.iter().filter_map(|it| it.split(':').next()).collect();
    let expected = [
        "item \"ring\"",
        "item \"hat\"",
        "status \"burn\"",
        "node \"drill\"",
        "pool \"health\"",
        "pool \"mana\"",
    ];
    assert_eq!(subjects, expected);
}

#[test]
fn tighter_numbers_reach_what_is_running() {
    let mut second = first_version();
    second["points_per_level"] = 3.into();
    second["stats"]["luck"] = "2 * level".into();
    second["pools"] = json!({"health": 40, "mana": 90, "rage": {"max": 9, "start": 2}});
    second["statuses"][0]["duration"] = 5.into();
    second["statuses"][0]["max_stacks"] = 2.into();
    second["abilities"][0]["cooldown"] = 3.into();
    second["items"][1]["slot"] = "finger".into();
    let (sheet, notes) = patched(&second);
    let burn = sheet.status("burn").unwrap();
    assert_eq!(
        (burn.stacks, burn.left, sheet.cooldown("bolt").unwrap().left),
        (2, 5.0, 3.0)
    );
    assert_eq!(
        ["health", "mana", "rage"].map(|it| sheet.amount(it).unwrap()),
        [40.0, 20.0, 2.0]
    );
    assert_eq!(
        (value(&sheet, "luck"), sheet.progression.points().total()),
        (6.0, 4)
    );
    assert_eq!(
        notes,
        ["item \"hat\": unequipped: there is no longer room for it"]
    );
}

#[test]
fn a_dictionary_that_cannot_be_read_changes_nothing() {
    let (mut sheet, _) = patched(&first_version());
    let good = sheet.save();
    let with = |key: &str, wrong: Value| {
        let mut saved = good.clone();
        saved[key] = wrong;
        saved
    };
    for (saved, cause) in [
        (json!({}), "\"format\" is missing"),
        (good["progression"].clone(), "unknown key"),
        (with("format", json!(2)), "newer"),
        (
            with("progression", json!({"xp": "many"})),
            "progression: xp",
        ),
        (
            with("progression", json!({"pagos": {}})),
            "trees: the saved ranks cost 2",
        ),
        (
            with("state", json!({"pools": {"health": {"amount": -1}}})),
            "0 or more",
        ),
        (with("seed", json!("abc")), "seed"),
    ] {
        let problems = sheet.restore(&Source::from_value(&saved)).unwrap_err();
        assert!(
            problems.iter().any(|it| it.to_string().contains(cause)),
            "{problems:?}"
        );
        assert_eq!(sheet.save(), good);
    }
}

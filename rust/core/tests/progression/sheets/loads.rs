//! States that are easy to lose or to misread in a save.

use cripta_core::{Sheet, SheetEvent, Source};
use serde_json::json;

use super::{World, data, loaded, value};

fn reloaded(sheet: &Sheet) -> Sheet {
    loaded(sheet.data().clone(), &sheet.save()).0
}

#[test]
fn a_load_neither_moves_items_nor_kills() {
    let mut world =
        World::new(json!({"pools": {"health": 9}, "items": [{"id": "sword"}, {"id": "hat"}]}));
    world.0[1].equip("hat").unwrap();
    world.hit(9.0, &[]);
    let (saved, sheet) = (Source::from_value(&world.0[1].save()), &mut world.0[0]);
    sheet.equip("sword").unwrap();
    sheet.take_events();
    sheet.restore(&saved).unwrap();
    let mut events = sheet.take_events();
    events.retain(|it| {
        !matches!(
            it,
            SheetEvent::Progress(..) | SheetEvent::PoolChanged { .. }
        )
    });
    assert_eq!((events, sheet.is_dead()), (vec![SheetEvent::Loaded], true));
}

#[test]
fn a_failing_formula_never_empties_a_pool() {
    for pool in [
        json!({"max": 100, "regen": "1 / speed"}),
        json!("100 / speed"),
        json!("far"),
    ] {
        let mut world = World::new(
            json!({"stats": {"speed": 1, "near": "100 / speed", "far": "near"}, "pools": {"health": pool}}),
        );
        world.0[0].set_base("speed", 0.0).unwrap();
        let mut later = reloaded(&world.0[0]);
        later.set_base("speed", 1.0).unwrap();
        assert_eq!(
            [&world.0[0], &later].map(|it| it.amount("health")),
            [Ok(100.0), Ok(100.0)],
            "{pool}"
        );
    }
}

#[test]
fn a_sheet_without_data_goes_on_from_its_save() {
    let file = json!({"statuses": [{"id": "rage"}], "nodes": [{"id": "drill"}]});
    let mut world = World::new(file.clone());
    world.combat().add_xp(0, 500).unwrap();
    world.0[0].buy("drill").unwrap();
    world.apply(0, "rage");
    let saved = Source::from_value(&world.0[0].save());
    world.0[0] = Sheet::default();
    world.0[0].restore(&saved).unwrap();
    world.combat().add_xp(0, 900).unwrap();
    assert_eq!(world.0[0].save()["progression"]["xp"], 1400);
    let sheet = &mut world.0[0];
    assert_eq!(sheet.set_data(data(&file)), Ok(Vec::new()));
    assert_eq!(
        (
            sheet.progression.points().total(),
            sheet.trees[0].rank("drill"),
            sheet.stacks("rage")
        ),
        (2, 1, Ok(1))
    );
}

#[test]
fn a_removed_stat_hides_no_pool_and_reaches_no_other_save() {
    let mut world = World::new(json!({"stats": {"mana": 1, "old": 1}}));
    world.0[0].set_base("mana", 50.0).unwrap();
    world.0[0].set_base("old", 2.0).unwrap();
    let second = data(&json!({"pools": {"mana": 30}}));
    let (mut later, _) = loaded(second.clone(), &world.0[0].save());
    assert_eq!(Vec::from_iter(later.stats.keys()), ["old"]);
    later
        .restore(&Source::from_value(&Sheet::new(second).save()))
        .unwrap();
    assert_eq!(later.stats.keys().count(), 0);
}

#[test]
fn a_fraction_of_health_and_a_scripts_cooldown_survive() {
    let mut world = World::new(json!({
        "pools": {"health": {"max": 9, "keep": "missing"}},
        "abilities": [{"id": "shout"}],
        "triggers": [{"id": "guard", "on": "hurt", "cooldown": 4, "on_self": [{"xp": 1}]}],
    }));
    world.0[0].set_amount("health", 0.25).unwrap();
    for id in ["shout", "guard"] {
        world.0[0].set_cooldown(id, 30.0).unwrap();
    }
    let later = reloaded(&world.0[0]);
    assert_eq!(
        (
            later.amount("health"),
            ["shout", "guard"].map(|it| later.cooldown(it).unwrap().left)
        ),
        (Ok(0.25), [30.0; 2])
    );
}

#[test]
fn a_new_trigger_does_not_take_over_a_cooldown() {
    let life = json!({"on": "death", "cooldown": 600, "on_self": [{"pool": "health", "value": 5}]});
    let shield = json!({"on": "before_hurt", "cooldown": 40, "on_self": [{"cancel": true}]});
    let mut world = World::new(json!({"pools": {"health": 9}, "triggers": [life]}));
    world.hit(50.0, &[]);
    world.0[1]
        .set_data(data(
            &json!({"pools": {"health": 9}, "triggers": [shield, life]}),
        ))
        .unwrap();
    assert_eq!(
        [
            world.hit(50.0, &[]),
            world.hit(50.0, &[]),
            world.health()[1]
        ],
        [0.0, 50.0, 0.0]
    );
}

#[test]
fn a_negative_base_is_a_negative_value() {
    let world = World::new(json!({"stats": {"heat": -5, "limited": {"base": -5, "min": -2}}}));
    assert_eq!(
        ["heat", "limited"].map(|it| value(&world.0[0], it)),
        [-5.0, -2.0]
    );
}

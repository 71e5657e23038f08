use cripta_core::{Effect, Mode, SheetEvent, SheetRefusal, StatEvent};
use serde_json::json;

use super::{World, value};

fn ring(id: &str, vitality: i64) -> serde_json::Value {
    json!({"id": id, "slot": "finger", "effects": [{"stat": "vitality", "value": vitality}]})
}

fn hero(keep: &str) -> World {
    World::new(json!({
        "stats": {"vitality": 5, "max_health": "50 + 10 * vitality"},
        "pools": {"health": {"max": "max_health", "keep": keep}},
        "items": [ring("gold", 2), ring("jade", 2), ring("cursed", -5)],
    }))
}

#[test]
fn derived_stats_follow_their_inputs_the_level_and_their_limits() {
    let mut world = World::new(json!({
        "stats": {"a": "b + c", "b": "2 * c", "c": 1, "d": {"base": "a * level", "min": 4, "max": 20}},
        "nodes": [{"id": "n", "effects": [{"stat": "c", "value": 1}, {"stat": "b", "mode": "percent", "value": 0.5}]}],
    }));
    let values = |world: &World| ["a", "b", "c", "d"].map(|it| value(&world.0[0], it));
    assert_eq!(world.0[0].stats.keys().count(), 4);
    assert_eq!(values(&world), [3.0, 2.0, 1.0, 4.0]);
    world.combat().add_xp(0, 100).unwrap();
    assert_eq!(values(&world), [3.0, 2.0, 1.0, 6.0]);
    let preview = world.0[0].trees[0]
        .preview_invest("n", &world.0[0].stats)
        .unwrap();
    assert_eq!(preview.stat("a").unwrap().value(), 8.0);
    world.0[0].buy("n").unwrap();
    assert_eq!(values(&world), [8.0, 6.0, 2.0, 16.0]);
    world.0[0].set_base("c", 9.0).unwrap();
    assert_eq!(values(&world), [40.0, 30.0, 10.0, 20.0]);
    assert!(
        world.0[0]
            .set_base("a", 1.0)
            .unwrap_err()
            .to_string()
            .contains("b + c")
    );
    assert_eq!(
        world.0[0].save()["stats"],
        json!({"c": 9.0, "$formato": 2.0})
    );
}

#[test]
fn a_formula_that_fails_in_play_is_reported_once_and_recovers() {
    let mut world = World::new(
        json!({"stats": {"speed": 2, "delay": "1 / speed"}, "pools": {"health": "10 / speed"}}),
    );
    let sheet = &mut world.0[0];
    sheet.set_base("speed", 0.0).unwrap();
    let is_failure = |it: &StatEvent| matches!(it, StatEvent::Failed(key, cause) if key == "delay" && cause.contains("zero"));
    assert_eq!(
        sheet
            .stats
            .take_events()
            .iter()
            .filter(|it| is_failure(it))
            .count(),
        1
    );
    assert_eq!(
        (value(sheet, "delay"), sheet.amount("health").unwrap()),
        (0.0, 5.0)
    );
    sheet.set_base("speed", 4.0).unwrap();
    assert_eq!(value(sheet, "delay"), 0.25);
    assert_eq!(world.mistakes().len(), 1);
}

#[test]
fn a_long_chain_of_formulas_needs_no_deep_stack() {
    let stats = (1..20_000).map(|it| (format!("s{it}"), json!(format!("s{} + 1", it - 1))));
    let stats: serde_json::Map<_, _> = stats.chain([("s0".into(), json!(0))]).collect();
    let mut world = World::new(json!({ "stats": stats }));
    world.0[0].set_base("s0", 1.0).unwrap();
    assert_eq!(value(&world.0[0], "s19999"), 20_000.0);
}

#[test]
fn a_pool_keeps_what_its_data_says_when_its_maximum_changes() {
    for (keep, expected) in [
        ("amount", [60.0, 50.0, 50.0]),
        ("missing", [80.0, 10.0, 60.0]),
        ("fraction", [72.0, 30.0, 60.0]),
    ] {
        let sheet = &mut hero(keep).0[0];
        sheet.set_amount("health", 60.0).unwrap();
        let mut amounts = Vec::new();
        for ring in ["gold", "cursed"] {
            sheet.equip(ring).unwrap();
            amounts.push(sheet.amount("health").unwrap());
        }
        sheet.unequip("finger").unwrap();
        amounts.push(sheet.amount("health").unwrap());
        assert_eq!(amounts, expected, "{keep}");
    }
}

#[test]
fn a_lower_maximum_does_not_kill_and_raising_it_again_does_not_heal() {
    let sheet = &mut hero("missing").0[0];
    sheet.set_amount("health", 20.0).unwrap();
    sheet.equip("cursed").unwrap();
    assert_eq!(sheet.amount("health"), Ok(1.0));
    sheet.unequip("cursed").unwrap();
    assert_eq!(sheet.amount("health"), Ok(20.0));
}

#[test]
fn a_maximum_that_fell_during_death_does_not_heal_when_it_returns() {
    let sheet = &mut hero("missing").0[0];
    sheet.set_amount("health", 0.0).unwrap();
    sheet.equip("cursed").unwrap();
    sheet.set_amount("health", 30.0).unwrap();
    sheet.unequip("cursed").unwrap();
    assert_eq!(sheet.amount("health"), Ok(30.0));
}

#[test]
fn swapping_two_rings_of_health_loses_none() {
    let sheet = &mut hero("amount").0[0];
    sheet.equip("gold").unwrap();
    sheet.refill();
    sheet.take_events();
    sheet.equip("jade").unwrap();
    assert_eq!(sheet.amount("health"), Ok(120.0));
    assert_eq!(
        sheet.take_events(),
        [
            SheetEvent::Unequipped("gold".into()),
            SheetEvent::Equipped("jade".into())
        ]
    );
}

#[test]
fn a_second_copy_of_a_worn_item_gives_back_the_first() {
    let sheet = &mut hero("amount").0[0];
    sheet.equip("gold").unwrap();
    sheet.take_events();
    sheet.equip("gold").unwrap();
    assert_eq!(
        sheet.take_events(),
        [
            SheetEvent::Unequipped("gold".into()),
            SheetEvent::Equipped("gold".into())
        ]
    );
    assert_eq!(value(sheet, "vitality"), 7.0);
}

#[test]
fn slots_hold_their_number_and_loose_items_their_copies() {
    let mut world = World::new(json!({
        "stats": {"vitality": 0},
        "slots": {"finger": 2},
        "items": [ring("a", 1), ring("b", 10), ring("c", 100),
            {"id": "coin", "max_copies": 2, "effects": [{"stat": "vitality", "value": 1000}]}],
    }));
    let sheet = &mut world.0[0];
    for item in ["a", "b", "b", "c", "coin", "coin"] {
        sheet.equip(item).unwrap();
    }
    assert_eq!(sheet.equip("coin"), Err(SheetRefusal::MaxCopies(2)));
    assert_eq!(sheet.gear(None).unwrap(), ["b", "c", "coin", "coin"]);
    assert_eq!(value(sheet, "vitality"), 2110.0);
    assert_eq!(
        [
            sheet.unequip("finger"),
            sheet.unequip("finger"),
            sheet.unequip("coin")
        ],
        [Ok(true), Ok(false), Ok(true)]
    );
    assert_eq!(value(sheet, "vitality"), 1000.0);
}

#[test]
fn an_item_cannot_lean_on_the_one_that_it_replaces() {
    let mut heavy = ring("heavy", 0);
    heavy["when"] = "vitality >= 2".into();
    let mut world =
        World::new(json!({"stats": {"vitality": 0}, "items": [ring("gold", 2), heavy]}));
    let sheet = &mut world.0[0];
    sheet.equip("gold").unwrap();
    assert_eq!(
        sheet.equip("heavy"),
        Err(SheetRefusal::Condition("vitality >= 2".into()))
    );
    assert_eq!(sheet.gear(None).unwrap(), ["gold"]);
    sheet
        .set_bonus("quest", vec![Effect::new("vitality", Mode::Flat, 2.0)])
        .unwrap();
    assert_eq!(sheet.equip("heavy"), Ok(()));
}

#[test]
fn taking_off_an_item_refunds_the_skill_that_needed_it() {
    let mut world = World::new(json!({
        "items": [{"id": "tome", "unlocks": "lore"}],
        "nodes": [{"id": "rite", "requires_unlock": "lore"}],
    }));
    let sheet = &mut world.0[0];
    sheet.add_points("", 1).unwrap();
    assert!(sheet.buy("rite").is_err());
    sheet.equip("tome").unwrap();
    sheet.buy("rite").unwrap();
    sheet.unequip("tome").unwrap();
    assert_eq!(
        (
            sheet.trees[0].rank("rite"),
            sheet.progression.points().total()
        ),
        (0, 1)
    );
}

#[test]
fn taking_off_an_item_refunds_what_the_points_of_its_skill_bought() {
    let mut world = World::new(json!({
        "items": [{"id": "tome", "unlocks": "lore"}],
        "nodes": [{"id": "rite", "requires_unlock": "lore", "points": 3}, {"id": "drill", "ranks": 3}],
    }));
    let sheet = &mut world.0[0];
    sheet.add_points("", 1).unwrap();
    sheet.equip("tome").unwrap();
    for node in ["rite", "drill", "drill", "drill"] {
        sheet.buy(node).unwrap();
    }
    sheet.unequip("tome").unwrap();
    let points = sheet.progression.points().total();
    assert_eq!(
        (
            i64::from(sheet.trees[0].rank("drill")) + points,
            sheet.progression.debt().total()
        ),
        (1, 0)
    );
}

#[test]
fn regeneration_stops_at_the_limits_and_at_death() {
    let mut world = World::new(json!({"pools": {
        "health": {"max": 100, "regen": 2}, "rage": {"max": 50, "start": 10, "regen": -4},
    }}));
    world.0[0].set_amount("health", 90.0).unwrap();
    world.0[1].set_amount("health", 0.0).unwrap();
    world.advance(2.0);
    assert_eq!(
        (world.health(), world.0[0].amount("rage")),
        ([94.0, 0.0, 100.0], Ok(2.0))
    );
    world.advance(100.0);
    world.hit(0.0, &[]);
    world.combat().deal_damage(None, 0, 10.0, &[]).unwrap();
    assert_eq!(
        (world.health(), world.0[0].amount("rage")),
        ([90.0, 0.0, 100.0], Ok(0.0))
    );
}

#[test]
fn a_scripts_timed_modifier_ends_at_its_own_moment() {
    let mut world = World::new(json!({
        "stats": {"armour": 0}, "pools": {"health": 100},
        "statuses": [{"id": "burn", "duration": 4, "period": 1, "each_period": [{"damage": "5 - armour"}]}],
    }));
    world.0[0]
        .stats
        .apply("potion", &[Effect::new("armour", Mode::Flat, 4.0)], 2.5)
        .unwrap();
    world.combat().settle(0).unwrap();
    world.apply(0, "burn");
    world.advance(10.0);
    assert_eq!(world.health()[0], 88.0);
}

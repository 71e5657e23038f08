use cripta_core::{Sheet, SheetEvent, SheetRefusal};
use serde_json::{Value, json};

use super::{World, data};

fn with_bolt(more: Value) -> World {
    let mut bolt = json!({"id": "bolt", "cost": {"mana": 10}, "on_target": [{"damage": 25}]});
    bolt.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    World::new(json!({
        "pools": {"health": 100, "mana": 30},
        "game_tags": "stance",
        "statuses": [{"id": "stun", "duration": 1},
            {"id": "venom", "duration": 5, "period": 0.25, "each_period": [{"damage": 30}]}],
        "abilities": [bolt, {"id": "shout"}],
    }))
}

fn cast(world: &mut World) -> Result<(), SheetRefusal> {
    world.combat().use_ability(0, "bolt", &[1])
}

#[test]
fn each_refusal_has_its_reason_and_costs_nothing() {
    let cost = |pool: &str, needed, current| SheetRefusal::Cost {
        pool: pool.into(),
        needed,
        current,
    };
    for (keys, reason) in [
        (json!({"locked": true}), SheetRefusal::Locked),
        (
            json!({"blocked_by": "stun"}),
            SheetRefusal::Blocked("stun".into()),
        ),
        (
            json!({"requires_tags": "stance"}),
            SheetRefusal::MissingTag("stance".into()),
        ),
        (
            json!({"when": "health < 50"}),
            SheetRefusal::Condition("health < 50".into()),
        ),
        (
            json!({"cost": {"health": 1, "mana": 31}}),
            cost("mana", 31.0, 30.0),
        ),
        (
            json!({"cost": {"health": 100}}),
            cost("health", 100.0, 100.0),
        ),
    ] {
        let mut world = with_bolt(keys);
        world.apply(0, "stun");
        let before = world.0.iter().map(Sheet::save).collect::<Vec<_>>();
        assert_eq!(cast(&mut world), Err(reason));
        assert_eq!(world.0.iter().map(Sheet::save).collect::<Vec<_>>(), before);
    }
}

#[test]
fn charges_come_back_one_after_another() {
    let mut world = with_bolt(json!({"cooldown": 2, "charges": 2, "cost": {}}));
    assert_eq!(
        [(); 3].map(|()| cast(&mut world)),
        [Ok(()), Ok(()), Err(SheetRefusal::Cooldown(2.0))]
    );
    let charges_after = [1.5, 0.5, 1.5, 0.5].map(|seconds| {
        world.advance(seconds);
        world.0[0].cooldown("bolt").unwrap().charges
    });
    assert_eq!(charges_after, [0, 1, 1, 2]);
}

#[test]
fn a_cooldown_may_ignore_time() {
    let mut world = with_bolt(json!({"cooldown": 3, "recharges_with_time": false}));
    cast(&mut world).unwrap();
    world.advance(100.0);
    world.0[0].recharge("bolt", Some(2.0)).unwrap();
    assert_eq!(cast(&mut world), Err(SheetRefusal::Cooldown(1.0)));
    world.0[0].recharge("bolt", None).unwrap();
    assert_eq!(cast(&mut world), Ok(()));
}

#[test]
fn a_cast_is_paid_at_its_end_and_then_recovered_from() {
    let mut world = with_bolt(json!({"cast_time": 1, "recovery_time": 0.5, "cooldown": 2}));
    cast(&mut world).unwrap();
    assert_eq!(
        (world.0[0].amount("mana"), world.0[0].has_tag("casting")),
        (Ok(30.0), true)
    );
    world.advance(1.25);
    assert_eq!(
        (world.0[0].amount("mana"), world.health()[1]),
        (Ok(20.0), 75.0)
    );
    assert_eq!(
        world.0[0].check_use("shout"),
        Err(SheetRefusal::Busy("bolt".into(), 0.25))
    );
    world.advance(1.75);
    let mut events = world.0[0].take_events();
    events.retain(|it| !matches!(it, SheetEvent::PoolChanged { .. }));
    let id = || String::from("bolt");
    let expected = [
        SheetEvent::CastStarted(id(), 1.0),
        SheetEvent::AbilityUsed(id(), vec![1]),
        SheetEvent::Recovered(id()),
        SheetEvent::Recharged(id()),
    ];
    assert_eq!(events, expected);
}

#[test]
fn an_interrupted_cast_costs_nothing() {
    let interruptions: [fn(&mut World); 5] = [
        |world| world.0[0].set_amount("health", 0.0).unwrap(),
        |world| assert!(world.0[0].interrupt()),
        |world| assert!(world.apply(0, "stun")),
        |world| _ = world.combat().deal_damage(Some(1), 0, 1.0, &[]),
        |world| world.0[0].set_amount("mana", 9.0).unwrap(),
    ];
    for interrupt in interruptions {
        let mut world = with_bolt(
            json!({"cast_time": 2, "cooldown": 9, "blocked_by": "stun", "interrupted_by_damage": true}),
        );
        cast(&mut world).unwrap();
        interrupt(&mut world);
        let mana = world.0[0].amount("mana");
        world.advance(2.0);
        assert_eq!(
            (world.0[0].amount("mana"), world.health()[1]),
            (mana, 100.0)
        );
        assert_eq!(world.0[0].cooldown("bolt").unwrap().charges, 1);
        assert!(
            world.0[0]
                .take_events()
                .contains(&SheetEvent::CastInterrupted("bolt".into()))
        );
    }
}

#[test]
fn a_caster_who_dies_first_in_the_same_step_never_casts() {
    for (cast_time, victim_health) in [(0.9, 75.0), (1.1, 100.0)] {
        let mut world = with_bolt(json!({"cast_time": cast_time, "interrupted_by_damage": true}));
        world.apply(0, "venom");
        cast(&mut world).unwrap();
        world.advance(10.0);
        assert_eq!(world.health(), [0.0, victim_health, 100.0]);
    }
}

#[test]
fn a_target_that_lacks_what_the_ability_names_is_refused() {
    for (action, cause) in [
        (json!({"status": "stun"}), "unknown status \"stun\""),
        (
            json!({"pool": "mana", "value": -1}),
            "unknown pool \"mana\"",
        ),
        (
            json!({"damage": "target.mana"}),
            "\"target.mana\" is not in",
        ),
    ] {
        let mut world = with_bolt(json!({ "on_target": [{"damage": 1}, action] }));
        world.0[2] = Sheet::new(data(&json!({"pools": {"health": 5}})));
        let refusal = world
            .combat()
            .use_ability(0, "bolt", &[1, 2])
            .unwrap_err()
            .to_string();
        assert!(
            refusal.contains(cause) && refusal.contains("targets[1]"),
            "{refusal}"
        );
        assert_eq!(
            (world.0[0].amount("mana"), world.health()),
            (Ok(30.0), [100.0, 100.0, 5.0])
        );
    }
}

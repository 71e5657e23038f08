use cripta_core::SheetEvent;
use serde_json::{Value, json};

use super::World;

fn with_rules(damage: Value, triggers: Value) -> World {
    World::new(json!({
        "stats": {"armour": 50, "bounty": 120},
        "pools": {"health": 100, "shield": {"max": 10, "start": 0}},
        "statuses": [{"id": "burn", "duration": 2, "period": 1, "each_period": [{"damage": 60}]}],
        "game_events": "jump",
        "damage": damage,
        "triggers": triggers,
    }))
}

#[test]
fn a_hit_takes_the_steps_in_order() {
    let mut world = with_rules(
        json!({"critical_multiplier": 3, "absorbed_by": "shield", "formula": "event.value * (1 - armour / 100)"}),
        json!([
            {"on": "before_hit", "on_self": [{"multiply": 2}]},
            {"on": "before_hurt", "on_self": [{"add": -4}]},
            {"on": "hit", "on_self": [{"pool": "shield", "value": "event.value / 9"}]},
        ]),
    );
    world.0[1].set_amount("shield", 10.0).unwrap();
    assert_eq!(world.hit(10.0, &["critical"]), 18.0);
    assert_eq!(
        [0, 1].map(|it| world.0[it].amount("shield").unwrap()),
        [2.0, 0.0]
    );
    assert_eq!(world.health()[1], 92.0);
}

#[test]
fn chances_are_fair_and_follow_the_seed() {
    let outcomes = |seed| {
        let mut world = with_rules(
            json!({"critical_chance": 0.25, "dodge_chance": 0.2}),
            json!([]),
        );
        world.0[0].set_seed(seed);
        Vec::from_iter((0..4000).map(|_| (world.hit(0.001, &[]) * 1000.0) as usize))
    };
    let first = outcomes(7);
    let share = |damage| first.iter().filter(|&&it| it == damage).count() as f64 / 4000.0;
    assert!(
        (share(0) - 0.2).abs() < 0.025 && (share(2) - 0.2).abs() < 0.025,
        "{} {}",
        share(0),
        share(2)
    );
    assert!(first == outcomes(7) && first != outcomes(8));
}

#[test]
fn a_dodge_avoids_the_rest_of_an_ability() {
    let mut world = World::new(json!({
        "stats": {"evasion": 0}, "pools": {"health": 100}, "damage": {"dodge_chance": "evasion"},
        "statuses": [{"id": "burn"}],
        "abilities": [{"id": "ember", "on_target": [{"damage": 5}, {"status": "burn"}]}],
    }));
    world.0[1].set_base("evasion", 1.0).unwrap();
    world.combat().use_ability(0, "ember", &[1, 2]).unwrap();
    assert_eq!(
        (world.health(), [1, 2].map(|it| world.0[it].has_tag("burn"))),
        ([100.0, 100.0, 95.0], [false, true])
    );
}

#[test]
fn a_critical_hit_on_a_burning_enemy_spreads_the_fire() {
    let spread = json!([{"on": "hit", "when": "event.has(critical) and target.has(burn)", "on_nearby": [{"status": "burn"}]}]);
    for (is_burning, tags, expected) in [
        (true, &["critical"][..], 1),
        (true, &[], 0),
        (false, &["critical"], 0),
    ] {
        let mut world = with_rules(json!({}), spread.clone());
        world.0[1].nearby = vec![0, 2, 99];
        assert!(!is_burning || world.apply(1, "burn"));
        world.hit(1.0, tags);
        assert_eq!(
            [0, 2].map(|it| world.0[it].stacks("burn").unwrap()),
            [0, expected]
        );
    }
}

#[test]
fn a_poisons_kill_pays_its_source_once() {
    let mut world = with_rules(
        json!({}),
        json!([
            {"on": "kill", "on_self": [{"xp": "target.bounty"}]},
            {"on": "level_up", "on_self": [{"pool": "shield", "value": "event.value"}]},
        ]),
    );
    world
        .combat()
        .apply(1, "burn", Some(0), (1, Some(9.0)))
        .unwrap();
    world.advance(9.0);
    assert_eq!(
        (world.0[0].progression.xp(), world.0[0].amount("shield")),
        (120, Ok(2.0))
    );
    assert_eq!(
        world.0[1]
            .take_events()
            .iter()
            .filter(|it| **it == SheetEvent::Died(Some(0)))
            .count(),
        1
    );
}

#[test]
fn a_trigger_on_death_can_save_the_victim_until_its_cooldown_ends() {
    let mut world = with_rules(
        json!({}),
        json!([
            {"on": "death", "cooldown": 5, "on_self": [{"pool": "health", "value": 20}]},
            {"on": "kill", "on_self": [{"xp": 1}]},
        ]),
    );
    for wait in [5.0, 4.0] {
        world.hit(500.0, &[]);
        world.advance(wait);
        assert_eq!((world.health()[1], world.0[0].progression.xp()), (20.0, 0));
    }
    assert!(
        !world.0[1]
            .take_events()
            .iter()
            .any(|it| matches!(it, SheetEvent::Died(_)))
    );
    world.hit(500.0, &[]);
    assert_eq!((world.health()[1], world.0[0].progression.xp()), (0.0, 1));
}

#[test]
fn one_death_spends_one_second_life() {
    let life = json!({"on": "death", "cooldown": 600, "on_self": [{"pool": "health", "value": 5}]});
    let mut world = with_rules(json!({}), json!([life, life]));
    let healths = [(); 3].map(|()| {
        world.hit(500.0, &[]);
        world.health()[1]
    });
    assert_eq!(healths, [5.0, 5.0, 0.0]);
}

#[test]
fn a_shield_that_holds_leaves_health_exactly_as_it_was() {
    let mut world = World::new(
        json!({"pools": {"health": 50, "shield": 1000}, "damage": {"absorbed_by": "shield"}}),
    );
    for amount in [12.6, 7.3] {
        world.hit(amount, &[]);
    }
    assert_eq!(world.health()[1], 50.0);
    assert!(
        !world.0[1]
            .take_events()
            .iter()
            .any(|it| matches!(it, SheetEvent::Healed(_)))
    );
}

#[test]
fn a_cooldown_of_one_period_is_ready_for_every_period() {
    let mut world = World::new(json!({
        "pools": {"health": 50},
        "statuses": [{"id": "burn", "period": 1, "each_period": [{"damage": 1}]}],
        "triggers": [{"on": "hurt", "from": ["periodic"], "cooldown": 1, "on_self": [{"xp": 1}]}],
    }));
    world.apply(0, "burn");
    world.advance(10.0);
    assert_eq!(world.0[0].progression.xp(), 10);
}

#[test]
fn a_statuss_trigger_hits_with_its_tags() {
    let mut world = World::new(json!({"pools": {"health": 50}, "statuses": [
        {"id": "flames", "tags": "fire", "triggers": [{"on": "hurt", "on_source": [{"damage": 9}]}]},
        {"id": "wet", "immune_to": "fire"},
    ]}));
    world.apply(1, "flames");
    world.hit(1.0, &[]);
    world.apply(0, "wet");
    world.hit(1.0, &[]);
    assert_eq!(world.health()[0], 41.0);
}

#[test]
fn thorns_and_burning_blows_do_not_feed_themselves() {
    let mut world = with_rules(
        json!({}),
        json!([
            {"on": "hurt", "on_source": [{"damage": 3}]},
            {"on": "hit", "on_target": [{"status": "burn", "duration": 1}]},
        ]),
    );
    world.hit(10.0, &[]);
    world.advance(10.0);
    assert_eq!(
        (world.health(), world.mistakes()),
        ([97.0, 30.0, 100.0], Vec::new())
    );
}

#[test]
fn an_endless_chain_is_stopped_and_reported() {
    let thorns =
        json!({"on": "hurt", "from": ["direct", "triggered"], "on_source": [{"damage": 1}]});
    let mut world = with_rules(json!({}), json!([thorns]));
    world.hit(1.0, &[]);
    assert_eq!(world.health(), [92.0, 91.0, 100.0]);
    assert!(world.mistakes()[0].contains("a chain of 16"));

    // Ten branches at each link would be 10^16 actions.
    let branching = json!({"on": "jump", "on_self": vec![json!({"event": "jump"}); 10]});
    let mut world = with_rules(json!({}), json!([branching]));
    world.combat().raise(0, "jump", None, (0.0, &[])).unwrap();
    let events = world.0[0].take_events();
    assert_eq!(
        events
            .iter()
            .filter(|it| matches!(it, SheetEvent::Raised(..)))
            .count(),
        10_000
    );
}

#[test]
fn the_games_events_can_be_changed_and_cancelled() {
    let mut world = with_rules(
        json!({}),
        json!([
            {"on": "jump", "on_self": [{"multiply": 2}, {"add": 1}, {"cancel": true, "when": "event.has(burn)"}]},
            {"on": "dodge", "on_source": [{"damage": 5}]},
        ]),
    );
    assert_eq!(
        world.combat().raise(0, "jump", None, (10.0, &[])),
        Ok(Some(22.0))
    );
    assert_eq!(
        world
            .combat()
            .raise(0, "jump", None, (10.0, &["burn".into()])),
        Ok(None)
    );
    world
        .combat()
        .raise(0, "dodge", Some(2), (0.0, &[]))
        .unwrap();
    assert_eq!(world.health(), [100.0, 100.0, 95.0]);
    assert!(
        world
            .combat()
            .raise(0, "jmup", None, (0.0, &[]))
            .unwrap_err()
            .to_string()
            .contains("\"jump\"?")
    );
}

use cripta_core::SheetEvent;
use serde_json::{Value, json};

use super::{World, value};

fn with_burn(more: Value) -> World {
    let mut burn = json!({
        "id": "burn", "tags": "fire", "duration": 3, "period": 0.5,
        "each_period": [{"pool": "health", "value": -1}], "effects": [{"stat": "heat", "value": 10}],
    });
    burn.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    World::new(json!({
        "stats": {"heat": 0, "might": 1}, "pools": {"health": 100},
        "statuses": [burn, {"id": "wet", "duration": 1, "immune_to": "fire"}],
    }))
}

#[test]
fn each_stacking_rule_gives_its_own_result() {
    // Applied at 0, 1.25 and 2.25 s.
    for (rule, stacks, damage, end) in [
        (json!({"stacking": "refresh"}), 1, 10.0, 5.25),
        (json!({"max_stacks": 2}), 2, 18.0, 5.25),
        (json!({"stacking": "ignore", "max_stacks": 5}), 1, 6.0, 3.0),
        (json!({"stacking": "stack"}), 3, 24.0, 5.25),
        (json!({"stacking": "stack", "max_stacks": 2}), 2, 18.0, 5.25),
        (json!({"stacking": "independent"}), 3, 18.0, 5.25),
        (
            json!({"stacking": "independent", "max_stacks": 2}),
            2,
            16.0,
            5.25,
        ),
    ] {
        let mut world = with_burn(rule.clone());
        for wait in [1.25, 1.0, 0.0] {
            world.apply(0, "burn");
            world.advance(wait);
        }
        let state = world.0[0].status("burn").unwrap();
        assert_eq!((state.stacks, state.left + 2.25), (stacks, end), "{rule}");
        assert_eq!(
            value(&world.0[0], "heat"),
            10.0 * f64::from(stacks),
            "{rule}"
        );
        world.advance(60.0);
        assert_eq!(
            (100.0 - world.health()[0], value(&world.0[0], "heat")),
            (damage, 0.0),
            "{rule}"
        );
    }
}

#[test]
fn a_status_ends_on_its_last_frame_at_any_frame_rate() {
    for rate in [7, 11, 30, 50, 60, 75, 144, 165, 240, 1000] {
        for period in [0.5, 0.1, 0.3, 1.0 / 3.0, 3.0 / 11.0] {
            let mut world = with_burn(json!({ "period": period }));
            world.apply(0, "burn");
            for _ in 0..3 * rate {
                assert_eq!(world.0[0].stacks("burn"), Ok(1));
                world.advance(1.0 / f64::from(rate));
            }
            assert_eq!(world.0[0].stacks("burn"), Ok(0), "{rate}");
            assert_eq!(
                100.0 - world.health()[0],
                (3.0_f64 / period).round(),
                "{rate} {period}"
            );
        }
    }
}

#[test]
fn immunity_keeps_out_a_tag_and_dispel_removes_it() {
    let mut world = with_burn(json!({"stacking": "stack"}));
    world.apply(1, "wet");
    assert!(!world.apply(1, "burn"));
    assert_eq!([world.hit(5.0, &["fire"]), world.hit(5.0, &[])], [0.0, 5.0]);
    world.advance(1.0);
    assert_eq!(world.combat().apply(1, "burn", None, (4, None)), Ok(true));
    assert!(world.0[1].has_tag("fire"));
    assert_eq!(
        [
            world.0[1].dispel("fire", 3),
            world.0[1].dispel("burn", u32::MAX)
        ],
        [Ok(3), Ok(1)]
    );
    assert!(!world.0[1].has_tag("fire"));
}

#[test]
fn a_status_keeps_the_strength_that_its_source_had() {
    let mut world = with_burn(json!({"each_period": [{"damage": "source.might"}]}));
    world.0[0].set_base("might", 5.0).unwrap();
    world.combat().apply(1, "burn", Some(0), (1, None)).unwrap();
    world.0[0].set_base("might", 50.0).unwrap();
    world.advance(3.0);
    assert_eq!(world.health()[1], 70.0);
}

#[test]
fn stacks_that_act_together_show_one_number() {
    let mut world = with_burn(json!({"stacking": "stack"}));
    world.combat().apply(0, "burn", None, (5, None)).unwrap();
    world.advance(1.0);
    let amounts = world.0[0]
        .take_events()
        .into_iter()
        .filter_map(|it| match it {
            SheetEvent::Damaged { amount, .. } => Some(amount),
            _ => None,
        });
    assert_eq!(Vec::from_iter(amounts), [5.0, 5.0]);
}

#[test]
fn only_running_out_sets_off_on_expire() {
    let mut world = with_burn(json!({"on_start": [{"damage": 10}], "on_expire": [{"damage": 50}]}));
    for bearer in [0, 0, 1] {
        world.apply(bearer, "burn");
    }
    world.0[1].dispel("burn", 1).unwrap();
    world.advance(3.0);
    assert_eq!(world.health(), [34.0, 90.0, 100.0]);
}

#[test]
fn a_healing_status_does_not_raise_the_dead() {
    let mut world =
        with_burn(json!({"each_period": [{"pool": "health", "value": 1}, {"heal": 1}]}));
    world.apply(1, "burn");
    world.hit(100.0, &[]);
    world.advance(3.0);
    assert!(world.0[1].is_dead());
}

#[test]
fn a_step_with_endless_work_is_refused_and_changes_nothing() {
    let mut world = with_burn(json!({"duration": null}));
    world.apply(1, "burn");
    world.apply(0, "wet");
    let before = world.0[0].save();
    for seconds in [1e9, 1e300, -1.0, f64::NAN] {
        assert!(
            world.combat().advance(&[0, 1], seconds).is_err(),
            "{seconds}"
        );
    }
    assert_eq!(world.0[0].save(), before);
}

#[test]
fn a_status_that_renews_itself_cannot_hang_a_step() {
    let mut world = World::new(
        json!({"statuses": [{"id": "echo", "duration": 0.001, "on_expire": [{"status": "echo"}]}]}),
    );
    world.apply(0, "echo");
    world.advance(1e9);
    assert!(world.mistakes()[0].contains("ended early"));
    world.advance(0.1);
    assert_eq!(
        (world.0[0].stacks("echo"), world.mistakes()),
        (Ok(1), Vec::new())
    );
}

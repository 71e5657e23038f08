//! Quick follow-ups, and patterns that loop.

use cripta_core::{Action, AttackHistory, Brain, Situation, Turns};

use crate::support::{Fight, TICK, TestRandom, at, book_of, equal_runs};

const FLURRY: &str = r#"{"rules": [
    {"id": "open", "action": "attack", "telegraph": 0.6, "recovery": 0.1, "then": "left"},
    {"id": "left", "action": "attack", "weight": 0, "telegraph": 0.15, "recovery": 0.1, "then": "right"},
    {"id": "right", "action": "attack", "weight": 0, "telegraph": 0.2, "recovery": 0.1, "then": "left",
     "when": ["distance < 3"]},
    {"id": "rage", "action": "attack", "priority": 1, "when": ["health < 0.5"]}]}"#;

#[test]
fn a_loop_goes_on_until_a_condition_fails() {
    let mut fight = Fight::under(FLURRY, 3);
    let runs = equal_runs(&fight.actions(&at(1.0), 10.0));
    let wind_ups = runs.iter().filter(|it| it.0 == Action::Attack);
    let wind_ups: Vec<_> = wind_ups.map(|it| (it.1 / TICK).round() as u32).collect();
    assert_eq!(wind_ups[..5], [36, 9, 12, 9, 12]);
    assert!(wind_ups.len() > 30 && !wind_ups[1..].contains(&36));
    assert!(fight.rules(&at(5.0), 3.0).contains(&"open".into()));
}

#[test]
fn a_loop_gives_way_to_a_rule_of_higher_priority() {
    let mut fight = Fight::under(FLURRY, 3);
    fight.run(&at(1.0), 3.0);
    let hurt = Situation {
        health: 0.2,
        ..at(1.0)
    };
    assert!(!fight.rules(&at(1.0), 3.0).contains(&"rage".into()));
    assert!(fight.rules(&hurt, 2.5).contains(&"rage".into()));
}

#[test]
fn a_quick_blow_always_comes_soon_after_another_whatever_breaks_the_combo() {
    let (mut fight, mut random) = (Fight::under(FLURRY, 3), TestRandom::new(1));
    let (mut last_blow, mut quick) = (None, 0);
    for _ in 0..40_000 {
        let seen = Situation {
            line_of_sight: random.unit() > 0.01,
            ..at(1.0)
        };
        match random.unit() {
            0.0..0.003 => fight.time += 5.0,
            0.003..0.006 => {
                fight.brain.interrupt(0.0, None).unwrap();
                last_blow = None;
            }
            _ => {}
        }
        let busy_until = fight.time - TICK + fight.brain.busy_for();
        let decision = fight.tick(&seen);
        last_blow = decision.struck.map(|_| busy_until).or(last_blow);
        if decision.is_fresh && decision.action == Action::Attack && fight.brain.busy_for() < 0.39 {
            assert!(last_blow.is_some_and(|at| fight.time - at < 2.1));
            quick += 1;
        }
    }
    assert!(quick > 500, "{quick}");
}

#[test]
fn a_loop_does_not_keep_the_groups_turn() {
    let (book, mut history, mut turns) =
        (book_of(FLURRY), AttackHistory::default(), Turns::default());
    let mut brains = [1, 2, 3].map(|seed| Brain::new(3, seed).unwrap());
    let mut blows = [0; 3];
    for tick in 0..3600 {
        let seen = Situation {
            time: Some(f64::from(tick) * TICK),
            ..at(1.0)
        };
        for (member, brain) in brains.iter_mut().enumerate() {
            let decision =
                brain.decide(&seen, &mut history, &book, Some(turns.seat(member as u64)));
            blows[member] += usize::from(decision.unwrap().struck.is_some());
        }
        assert!(
            brains
                .iter()
                .filter(|it| it.action() == Action::Attack)
                .count()
                <= 1
        );
    }
    assert!(
        blows.iter().all(|count| (30..45).contains(count)),
        "{blows:?}"
    );
}

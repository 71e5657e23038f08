//! Rules that follow each other through `then`, custom facts, and custom rules beside the built-in
//! ones.

use cripta_core::{Action, Situation, Weapon};

use crate::support::{Fight, at, equal_runs};

const BOSS: &str = r#"{"facts": {"phase": 1, "armed": true}, "rules": [
    {"id": "poke", "action": "attack", "when": ["armed"]},
    {"id": "roar", "priority": 1, "cooldown": 20, "when": ["phase >= 2"], "action": "guard",
     "duration": 1, "then": "volley"},
    {"id": "volley", "weight": 0, "action": "attack", "weapon": "bow", "telegraph": 0.9, "then": "finish"},
    {"id": "finish", "weight": 0, "action": "attack", "weapon": "sword", "when": ["in_range"]}]}"#;

fn with(fight: &Fight, name: &str, value: f64, distance: f64) -> Situation {
    let facts = vec![(fight.book.rules().fact(name).unwrap().0, value)];
    Situation {
        facts,
        ..at(distance)
    }
}

#[test]
fn a_games_own_facts_have_their_defaults_until_they_are_given() {
    let mut fight = Fight::under(BOSS, 3);
    assert_eq!(fight.rules(&with(&fight, "armed", 0.0, 1.0), 3.0), [""; 0]);
    assert_eq!(fight.rules(&at(1.0), 0.5), ["poke"]);
}

#[test]
fn a_pattern_plays_in_order_with_no_rest_and_then_waits_out_its_cooldown() {
    let mut fight = Fight::under(BOSS, 3);
    let seen = with(&fight, "phase", 2.0, 1.0);
    let decisions = fight.run(&seen, 3.0);
    let taken = equal_runs(&decisions.iter().map(|it| it.action).collect::<Vec<_>>());
    let (guard, attack, wait) = (Action::Guard, Action::Attack, Action::Wait);
    assert_eq!(
        taken[..4],
        [(guard, 1.0), (attack, 0.9), (wait, 0.35), (attack, 0.5)]
    );
    let blows: Vec<_> = decisions.iter().filter_map(|it| it.struck).collect();
    assert_eq!(blows, [(Weapon::BOW, 2), (Weapon::SWORD, 3)]);
    assert!(!fight.rules(&seen, 16.0).contains(&"roar".into()));
    assert!(fight.rules(&seen, 3.0).contains(&"roar".into()));
}

#[test]
fn a_pattern_ends_where_a_condition_fails_or_it_is_interrupted() {
    let mut fight = Fight::under(BOSS, 3);
    assert_eq!(
        fight.rules(&with(&fight, "phase", 2.0, 6.0), 2.5),
        ["roar", "volley", "hold"]
    );
    let mut fight = Fight::under(BOSS, 3);
    let seen = with(&fight, "phase", 2.0, 1.0);
    fight.run(&seen, 0.5);
    fight.brain.interrupt(0.1, None).unwrap();
    assert_eq!(fight.rules(&seen, 0.5), ["poke"]);
}

#[test]
fn own_rules_join_the_built_in_ones_and_replace_those_of_the_same_id() {
    let file = r#"{"keep_built_in": true, "rules": [{"id": "evade", "action": "dodge", "weight": 0},
        {"id": "flee", "when": ["health < 0.2"], "action": "retreat", "priority": 1}]}"#;
    let mut fight = Fight::under(file, 3);
    let under_attack = Situation {
        player_attacking: true,
        ..at(1.0)
    };
    let taken = fight.actions(&under_attack, 60.0);
    assert!(taken.contains(&Action::Guard) && !taken.contains(&Action::Dodge));
    fight.run(
        &Situation {
            health: 0.1,
            ..at(1.0)
        },
        2.0,
    );
    assert_eq!(fight.brain.rule_id(), "flee");
}

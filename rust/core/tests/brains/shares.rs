//! `max_share` keeps a boss from using one attack all the time, and does not make it idle.

use std::collections::BTreeMap;

use cripta_core::{Brain, Weapon};

use crate::support::{Fight, at};

const BOSS: &str = r#"{SHARE "levels": [{}, {}, {"telegraph": 0.65, "recovery": 0.6, "cooldown": 1.1}], "rules": [
    {"id": "punish", "when": ["habit"], "action": "attack", "weight": 50, "priority": 1, "then": "finish"},
    {"id": "blink", "action": "attack", "weapon": "sword", "cooldown": 4, "then": "finish"},
    {"id": "beam", "action": "attack", "weapon": "bow", "cooldown": 5, "then": "finish"},
    {"id": "finish", "action": "attack", "weight": 0, "weapon": "held", "telegraph": 0.2},
    {"id": "stand", "when": ["not rested"], "action": "wait"}]}"#;

/// The rule of each blow, against a player who uses only the sword.
fn blows(rules: &str, seed: i64, seconds: f64) -> Vec<usize> {
    let mut fight = Fight::under(rules, 3);
    fight.brain = Brain::new(3, seed).unwrap();
    fight.show(Weapon::SWORD, 20);
    let decisions = fight.run(&at(1.0), seconds).into_iter();
    decisions.filter_map(|it| Some(it.struck?.1)).collect()
}

fn largest_share(blows: &[usize]) -> f64 {
    let mut counts = BTreeMap::new();
    for rule in blows {
        *counts.entry(rule).or_insert(0) += 1;
    }
    f64::from(*counts.values().max().unwrap()) / blows.len() as f64
}

#[test]
fn the_share_holds_at_every_moment_after_the_first_blows_follow_ups_included() {
    let free = blows(&BOSS.replace("SHARE", ""), 1, 120.0);
    assert!(largest_share(&free) >= 0.5);
    for seed in 0..10 {
        let limited = blows(&BOSS.replace("SHARE", "\"max_share\": 0.35,"), seed, 120.0);
        for count in 6..=limited.len() {
            assert!(
                largest_share(&limited[..count]) <= 0.35,
                "{:?}",
                &limited[..count]
            );
        }
        // Follow-ups are left out, but it starts no fewer combos.
        let openings = |blows: &[usize]| blows.iter().filter(|&&rule| rule != 3).count();
        assert!(openings(&limited) >= openings(&free));
    }
}

#[test]
fn an_attack_exceeds_its_share_rather_than_leave_the_enemy_idle() {
    let rules = r#"{SHARE "rules": [{"id": "hit", "action": "attack"},
        {"id": "far", "action": "attack", "when": ["distance > 5"]}]}"#;
    let limited = blows(&rules.replace("SHARE", "\"max_share\": 0.5,"), 1, 30.0);
    assert_eq!(limited, blows(&rules.replace("SHARE", ""), 1, 30.0));
    assert_eq!(limited.len(), 20);
    let outranked = r#"{"max_share": 0.5, "rules": [{"id": "hit", "action": "attack", "priority": 2},
        {"id": "stand", "action": "wait", "priority": 1}, {"id": "never", "action": "attack"}]}"#;
    assert_eq!(blows(outranked, 1, 30.0).len(), 20);
}

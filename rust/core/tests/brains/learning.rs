//! A rule book learns which rules work, stays within its limits, and saves what it has learned.

use cripta_core::{Action, Brain, RuleBook, Situation, Source};
use serde_json::json;

use crate::support::{Fight, TestRandom, at, book_of};

const TWO_BLOWS: &str = r#"{"learning": {"least": 0.25, "most": 4}, "rules": [
    {"id": "good", "action": "attack"}, {"id": "bad", "action": "attack"},
    {"id": "idle", "when": ["distance > 50"], "action": "wait", "weight": 2}]}"#;

/// Only `good` deals damage, and `bad` takes it.
fn train(fight: &mut Fight, blows: usize, damage: f64) {
    for _ in 0..blows {
        fight.time += 10.0;
        while fight.tick(&at(1.0)).struck.is_none() {}
        let is_good = f64::from(fight.brain.rule_id() == "good");
        fight.report(damage * is_good, damage * (1.0 - is_good));
    }
}

#[test]
fn the_rule_that_pays_gains_weight_and_its_rival_stops_at_the_limit() {
    let mut fight = Fight::under(TWO_BLOWS, 1);
    train(&mut fight, 100, 10.0);
    assert!(fight.weight("good") > 3.0, "{}", fight.weight("good"));
    assert!((fight.weight("bad") - 0.25).abs() < 1e-9);
}

#[test]
fn the_unit_of_damage_does_not_matter() {
    let learned = |damage| {
        let mut fight = Fight::under(TWO_BLOWS, 1);
        train(&mut fight, 8, damage);
        fight.weight("good")
    };
    assert!((learned(0.01) - learned(1e6)).abs() < 1e-9);
}

#[test]
fn whatever_is_reported_the_total_stays_and_no_weight_passes_its_limits() {
    let limits = [
        (0.1, 6.0),
        (0.9, 1.1),
        (1.0, 3.0),
        (0.5, 1.0),
        (1.0, 1.0),
        (0.001, 1000.0),
    ];
    for ((least, most), seed) in limits.into_iter().cycle().zip(0..18) {
        let file = json!({"learning": {"rate": 1, "least": least, "most": most}}).to_string();
        let (mut fight, mut random) = (Fight::under(&file, 3), TestRandom::new(seed));
        let written = book_of(&file);
        let written = written.weights(3).unwrap();
        for _ in 0..200 {
            let seen = Situation {
                player_attacking: random.unit() < 0.5,
                ..at(12.0 * random.unit())
            };
            fight.run(&seen, random.unit());
            let sizes = [0.0, 5e-324, 1.0, 30.0, f64::MAX];
            let [dealt, taken] = [(); 2].map(|()| sizes[(random.unit() * 5.0) as usize]);
            fight.report(dealt, taken);
            let weights = fight.book.weights(3).unwrap();
            let gains = weights
                .iter()
                .zip(&written)
                .map(|(now, first)| now.1 - first.1);
            assert!(gains.sum::<f64>().abs() < 1e-8, "seed {seed}: {weights:?}");
            let mut factors = weights
                .iter()
                .zip(&written)
                .map(|(now, first)| now.1 / first.1);
            assert!(factors.all(|factor| least - 1e-12 <= factor && factor <= most + 1e-9));
        }
        let mut reopened = book_of(&file);
        assert_eq!(
            reopened.restore(&Source::from_value(&fight.book.save())),
            Ok(vec![])
        );
        assert_eq!(reopened.save(), fight.book.save());
    }
}

#[test]
fn a_book_teaches_the_next_brain_of_that_level_only_and_shares_no_cooldown() {
    let mut fight = Fight::under(TWO_BLOWS, 2);
    train(&mut fight, 100, 10.0);
    let mut good_openings = |level| {
        let mut opening = |seed| {
            let mut brain = Brain::new(level, seed).unwrap();
            let seen = Situation {
                time: Some(fight.time),
                ..at(1.0)
            };
            let decision = brain
                .decide(&seen, &mut fight.history, &fight.book, None)
                .unwrap();
            assert_eq!(decision.action, Action::Attack);
            brain.rule_id() == "good"
        };
        (0..200).filter(|&seed| opening(seed)).count()
    };
    assert!(good_openings(2) > 170);
    assert!((80..120).contains(&good_openings(1)));
}

#[test]
fn a_frozen_book_and_a_refused_report_change_nothing() {
    let mut fight = Fight::under(TWO_BLOWS, 1);
    let before = fight.book.save();
    fight.tick(&at(1.0));
    let refusal = fight.brain.report(1.0, -1.0, &mut fight.book).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "taken must be a finite number, 0 or more, not -1"
    );
    fight.book.is_learning = false;
    train(&mut fight, 10, 10.0);
    assert_eq!(fight.book.save(), before);
}

#[test]
fn a_patched_file_keeps_what_was_learned_about_the_rules_that_stay() {
    let mut fight = Fight::under(TWO_BLOWS, 1);
    train(&mut fight, 6, 10.0);
    let (saved, lead) = (
        fight.book.save(),
        fight.weight("good") / fight.weight("bad"),
    );
    let patch = TWO_BLOWS
        .replace("idle", "nap")
        .replace(r#""good", "#, r#""good", "weight": 2, "#);
    fight
        .book
        .load(&Source::from_text("", &patch).unwrap())
        .unwrap();
    assert!((fight.weight("good") / fight.weight("bad") - 2.0 * lead).abs() < 1e-9);
    let mut reopened = book_of(&patch);
    let dropped = reopened.restore(&Source::from_value(&saved)).unwrap();
    assert_eq!(
        dropped[0].message,
        "level 1 has no rule \"idle\"; its learned weight was dropped"
    );
    assert_eq!(reopened.save(), fight.book.save());
}

#[test]
fn a_bad_save_is_named_and_changes_nothing() {
    let mut fight = Fight::under(TWO_BLOWS, 1);
    train(&mut fight, 6, 10.0);
    let before = fight.book.save();
    for (saved, cause) in [
        (
            json!({"levels": [{"favour": {"good": -1}}]}),
            "levels[0].favour.good: must be at least",
        ),
        (json!({"format": 2}), "format 2 is newer"),
        (json!({"attacks": []}), "unknown key \"attacks\""),
    ] {
        let problems = fight.book.restore(&Source::from_value(&saved)).unwrap_err();
        assert!(problems[0].message.contains(cause), "{problems:?}");
    }
    assert_eq!(fight.book.save(), before);
}

#[test]
fn only_a_book_with_a_target_holds_back_its_strongest_rule() {
    let after_ten_wins = |target| {
        let mut fight = Fight::under(
            &TWO_BLOWS.replace(r#""good", "#, r#""good", "weight": 99, "#),
            1,
        );
        fight.book.set_target_win_rate(target).unwrap();
        (0..10).for_each(|_| fight.brain.end_fight(true, &mut fight.book));
        fight.tick(&at(1.0));
        fight.brain.explain()
    };
    assert_eq!(RuleBook::default().target_win_rate(), None);
    assert_eq!(after_ten_wins(0.0).rule, "good");
    assert_eq!(
        after_ten_wins(0.5).rejected[0],
        ("good".into(), "held back for a close fight".into())
    );
}

#[test]
fn a_huge_report_does_not_stall_the_learning_after_it() {
    for reports_before in [0, 1, 5, 19, 20, 100] {
        for huge_reports in [1, 2] {
            let mut fight = Fight::under(TWO_BLOWS, 1);
            train(&mut fight, reports_before, 10.0);
            train(&mut fight, huge_reports, 1e9);
            // From now on the other rule pays.
            for _ in 0..80 {
                fight.time += 10.0;
                while fight.tick(&at(1.0)).struck.is_none() {}
                let pays = f64::from(fight.brain.rule_id() == "bad");
                fight.report(10.0 * pays, 10.0 * (1.0 - pays));
            }
            let (good, bad) = (fight.weight("good"), fight.weight("bad"));
            assert!(
                bad > good,
                "{reports_before}, {huge_reports}: {bad} < {good}"
            );
        }
    }
}

#[test]
fn a_saved_book_that_a_huge_report_had_stalled_learns_again() {
    let mut fight = Fight::under(TWO_BLOWS, 1);
    let stalled = Source::from_value(&json!({"format": 1, "levels": [{"scale": 5e7}]}));
    fight.book.restore(&stalled).unwrap();
    train(&mut fight, 100, 10.0);
    assert!(fight.weight("good") > 3.0, "{}", fight.weight("good"));
}

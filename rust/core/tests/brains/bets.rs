//! A bet is a warning, then open, then settled. Bets are rationed, vary, and stop after a wrong one.

use cripta_core::{Action, BetResult, Brain, Moment, Situation, Source, Weapon};

use crate::support::{Fight, TICK, at};

const READS: &str = r#"{"habits": {"dodge": ["toward", "away"]}, "actions": {"parry": "guard"},
    "bets": {"interval": [10, 20]}, "rules": [
    {"id": "hit", "action": "attack", "weight": 1000},
    {"id": "parry", "action": "parry", "bet": "weapon == sword", "telegraph": 0.6, "duration": 1,
     "if_right": "riposte", "if_wrong": "stumble"},
    {"id": "riposte", "action": "attack", "weight": 0, "telegraph": 0.15},
    {"id": "stumble", "action": "wait", "weight": 0},
    {"id": "ambush", "action": "attack", "bet": "dodge == toward", "telegraph": 0.7, "duration": 0.5}]}"#;

fn against_swords() -> Fight {
    let mut fight = Fight::under(READS, 3);
    fight.show(Weapon::SWORD, 8);
    fight
}

/// The time and the rule of each bet.
fn bets(fight: &mut Fight, seen: &Situation, seconds: f64) -> Vec<(f64, String)> {
    let placed = |_| {
        let has_bet = fight.tick(seen).has_placed_bet;
        has_bet.then(|| (fight.time, fight.brain.rule_id().into()))
    };
    (0..(seconds / TICK) as u32).filter_map(placed).collect()
}

fn answer(fight: &mut Fight, choice: &str) -> Option<BetResult> {
    let settled = fight.brain.answer_bet(choice, &mut fight.history).unwrap();
    let result = fight.brain.take_settled_bet().map(|it| it.result);
    assert_eq!(settled, result.is_some());
    result
}

fn gaps(bets: &[(f64, String)]) -> Vec<f64> {
    bets.windows(2).map(|pair| pair[1].0 - pair[0].0).collect()
}

#[test]
fn an_answer_counts_only_after_the_warning_and_picks_the_next_rule() {
    for (choice, result, next) in [
        ("sword", BetResult::Right, "riposte"),
        ("bow", BetResult::Wrong, "stumble"),
    ] {
        let mut fight = against_swords();
        let first = fight.tick(&at(1.0));
        assert_eq!((first.action, first.has_placed_bet), (Action::Guard, true));
        fight.run(&at(1.0), 0.58);
        assert_eq!(answer(&mut fight, choice), None);
        fight.tick(&at(1.0));
        assert_eq!(fight.brain.bet().unwrap().opens_in, 0.0);
        assert_eq!(answer(&mut fight, choice), Some(result));
        assert_eq!(
            (fight.brain.bet(), answer(&mut fight, choice)),
            (None, None)
        );
        fight.tick(&at(1.0));
        assert_eq!(fight.brain.rule_id(), next);
        assert_eq!(fight.brain.busy_for() > 0.1, next == "riposte");
        assert!(fight.brain.busy_for() < 0.16);
    }
}

#[test]
fn a_bet_on_an_attack_is_open_from_the_wind_up_until_after_the_hit() {
    let mut fight = Fight::under(READS, 3);
    fight.observe("dodge", "toward", 8);
    fight.tick(&at(1.0));
    let bet = fight.brain.bet().unwrap();
    assert_eq!((bet.opens_in, bet.closes_in), (0.4, 1.2));
    fight.run(&at(1.0), 0.5);
    assert_eq!(answer(&mut fight, "away"), Some(BetResult::Wrong));
    let blows = fight.run(&at(1.0), 0.3).into_iter();
    assert_eq!(blows.filter(|it| it.struck.is_some()).count(), 1);
}

#[test]
fn only_time_or_an_interruption_ends_a_bet_that_gets_no_answer() {
    let rules = r#"{"rules": [{"id": "hit", "action": "attack", "priority": 5, "when": ["distance > 2"]},
        {"id": "lunge", "action": "approach", "bet": "weapon == sword", "when": ["distance < 2"]}]}"#;
    let mut fight = Fight::under(rules, 3);
    fight.show(Weapon::SWORD, 8);
    assert_eq!(fight.tick(&at(1.0)).action, Action::Approach);
    let at_a_pit = Situation {
        can_advance: false,
        ..at(5.0)
    };
    assert!((fight.actions(&at_a_pit, 1.25).iter()).all(|&it| it == Action::Wait));
    assert_eq!(fight.brain.rule_id(), "lunge");
    assert_eq!(fight.rules(&at_a_pit, 0.1), ["hit"]);
    let endings: [fn(&mut Fight); 4] = [
        |it| it.brain.interrupt(0.0, None).unwrap(),
        |it| it.brain.end_fight(false, &mut it.book),
        |it| it.brain.follow(&Default::default()),
        |it| {
            it.history.clear();
            it.tick(&at(1.0));
        },
    ];
    for end in endings {
        let mut fight = against_swords();
        fight.run(&at(1.0), 0.7);
        end(&mut fight);
        let settled = fight.brain.take_settled_bet().map(|it| it.result);
        assert_eq!(
            (fight.brain.bet(), settled),
            (None, Some(BetResult::Unanswered))
        );
    }
}

#[test]
fn an_unknown_answer_is_refused_and_leaves_the_bet_open() {
    let mut fight = against_swords();
    fight.run(&at(1.0), 0.7);
    let error = fight.brain.answer_bet("toward", &mut fight.history);
    assert_eq!(
        error.unwrap_err().to_string(),
        "choice must be a choice of \"weapon\" (sword, bow, magic), not \"toward\""
    );
    assert!(fight.brain.bet().is_some());
}

#[test]
fn there_is_no_bet_without_evidence_or_at_a_level_that_does_not_predict() {
    let eager = READS.replace("\"interval\"", "\"confidence\": 0, \"interval\"");
    let mut fight = Fight::under(&eager, 3);
    fight.book.is_learning = false;
    assert_eq!(bets(&mut fight, &at(1.0), 30.0), []);
    fight.observe("dodge", "toward", 2);
    assert_eq!(bets(&mut fight, &at(1.0), 30.0), []);
    let mut fight = Fight::under(&eager, 2);
    fight.show(Weapon::SWORD, 30);
    assert_eq!(bets(&mut fight, &at(1.0), 30.0), []);
}

#[test]
fn a_player_with_one_habit_is_bet_against_at_the_rations_rate() {
    let gaps = gaps(&bets(&mut against_swords(), &at(1.0), 1500.0));
    assert!(
        gaps.iter().all(|gap| (10.0..21.0).contains(gap)),
        "{gaps:?}"
    );
    let mean = gaps.iter().sum::<f64>() / gaps.len() as f64;
    assert!((14.0..16.5).contains(&mean), "{mean}");
    assert!(gaps.iter().any(|&gap| gap < 12.0) && gaps.iter().any(|&gap| gap > 18.0));
}

#[test]
fn bets_change_habit_although_one_rule_is_eligible_far_more_often() {
    let mut fight = against_swords();
    fight.observe("dodge", "toward", 8);
    let bets = bets(&mut fight, &at(1.0), 900.0);
    let repeats = bets.windows(2).filter(|it| it[0].1 == it[1].1).count();
    assert!(repeats * 20 < bets.len(), "{repeats} of {}", bets.len());
    assert!(gaps(&bets).iter().all(|gap| (10.0..21.0).contains(gap)));
}

#[test]
fn two_bets_on_one_habit_take_turns() {
    let second = r#"{"id": "leap", "action": "jump", "bet": "weapon == sword", "weight": 0.01}, {"id": "hit""#;
    let mut fight = Fight::under(&READS.replace("{\"id\": \"hit\"", second), 3);
    fight.show(Weapon::SWORD, 8);
    let bets = bets(&mut fight, &at(1.0), 200.0);
    assert!(bets.len() > 9 && bets.windows(2).all(|it| it[0].1 != it[1].1));
}

#[test]
fn only_time_in_sight_of_an_enemy_counts_as_fighting() {
    let mut fight = against_swords();
    assert_eq!(bets(&mut fight, &at(1.0), 2.0).len(), 1);
    let hidden = Situation {
        line_of_sight: false,
        ..at(1.0)
    };
    assert_eq!(bets(&mut fight, &hidden, 60.0), []);
    fight.time += 600.0;
    assert_eq!(bets(&mut fight, &at(1.0), 6.5), []);
    fight.time = 0.0;
    assert!(!bets(&mut fight, &at(1.0), 14.0).is_empty());
}

#[test]
fn many_brains_share_the_ration_and_never_have_two_bets() {
    for (interval, expected) in [("[10, 20]", 16..25), ("[0, 0]", 150..190)] {
        let mut fight = Fight::under(&READS.replace("[10, 20]", interval), 3);
        fight.show(Weapon::SWORD, 8);
        let mut brains = [1, 2, 3, 4].map(|seed| Brain::new(3, seed).unwrap());
        let mut placed = 0;
        for tick in 0..18_000 {
            // Each decides at every fourth tick.
            let seen = Situation {
                time: Some(tick as f64 * TICK),
                ..at(1.0)
            };
            let decision = brains[tick % 4].decide(&seen, &mut fight.history, &fight.book, None);
            placed += usize::from(decision.unwrap().has_placed_bet);
            assert!(brains.iter().filter(|it| it.bet().is_some()).count() <= 1);
        }
        assert!(expected.contains(&placed), "{placed}");
    }
}

#[test]
fn the_bet_of_an_enemy_that_is_gone_blocks_nobody() {
    let endless = READS.replace("\"duration\": 1,", "\"duration\": 3600,");
    let mut fight = Fight::under(&endless, 3);
    fight.show(Weapon::SWORD, 8);
    fight.run(&at(1.0), 1.0);
    let mut gone = std::mem::replace(&mut fight.brain, Brain::new(3, 2).unwrap());
    assert_eq!(bets(&mut fight, &at(1.0), 21.0).len(), 1);
    assert_eq!(gone.answer_bet("sword", &mut fight.history), Ok(false));
    fight.brain = gone;
    fight.tick(&at(1.0));
    assert_eq!(fight.brain.bet(), None);
}

#[test]
fn a_wrong_bet_is_not_made_again_until_the_habit_has_returned_even_after_a_save() {
    let mut fight = against_swords();
    fight.show(Weapon::SWORD, 60);
    fight.run(&at(1.0), 0.7);
    assert_eq!(answer(&mut fight, "bow"), Some(BetResult::Wrong));
    for weapon in [
        Weapon::BOW,
        Weapon::SWORD,
        Weapon::SWORD,
        Weapon::BOW,
        Weapon::SWORD,
    ] {
        fight.show(weapon, 1);
        let saved = Source::from_value(&fight.history.save());
        fight.history.restore(&saved).unwrap();
        assert_eq!(bets(&mut fight, &at(1.0), 25.0), []);
    }
    let chances = fight.history.predict(&Moment::default()).unwrap();
    fight.show(Weapon::SWORD, 3);
    assert!(!bets(&mut fight, &at(1.0), 3.0).is_empty(), "{chances:?}");
}

#[test]
fn the_choice_that_proves_a_habit_is_noticed_only_after_the_reaction_time() {
    let rules = r#"{"bets": {"confidence": 0}, "rules": [{"id": "hit", "action": "attack", "when": ["distance > 5"]},
        {"id": "parry", "action": "guard", "bet": "weapon == sword"}]}"#;
    let mut fight = Fight::under(rules, 3);
    for _ in 0..3 {
        assert_eq!(bets(&mut fight, &at(1.0), 1.0), []);
        fight.history.record(Weapon::SWORD, &fight.now()).unwrap();
    }
    assert_eq!(bets(&mut fight, &at(1.0), 0.24), []);
    assert_eq!(bets(&mut fight, &at(1.0), 0.05).len(), 1);
}

#[test]
fn an_explanation_says_why_each_bet_was_or_was_not_placed() {
    let mut fight = against_swords();
    fight.tick(&at(1.0));
    let why = fight.brain.explain();
    assert!(
        why.reason
            .starts_with("it bets on weapon == sword, which was ")
    );
    assert_eq!(why.action_name, "parry");
    assert!((10.0..20.0).contains(&why.next_bet_in));
    let reasons =
        |fight: &Fight| Vec::from_iter(fight.brain.explain().rejected.into_iter().map(|it| it.1));
    assert_eq!(
        reasons(&fight),
        ["a bet comes first", "not confident of that choice"]
    );
    fight.run(&at(1.0), 5.0);
    assert!(reasons(&fight).contains(&"too soon after the last bet".into()));
}

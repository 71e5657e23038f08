//! Habits besides the weapon, and what a history takes over from the rule files that share it.

use cripta_core::{AttackHistory, Favourite, Moment, RuleBook, Source, Weapon};
use serde_json::json;

use crate::support::{Fight, TestRandom, at, book_of};

const DODGES: &str = r#"{"habits": {"dodge": ["toward", "away"]}, "rules": [
    {"id": "hit", "action": "attack", "when": ["distance > 5"]},
    {"id": "brace", "action": "guard", "when": ["dodge == toward", "dodge.confidence > 0.7"]},
    {"id": "chase", "action": "approach", "when": ["dodge == away"]}]}"#;

fn names(words: &str) -> Vec<String> {
    words.split(' ').map(Into::into).collect()
}

fn weapons(count: usize) -> String {
    let weapons = (0..count).map(|it| json!({"id": format!("w{it}"), "range": [0, 5]}));
    json!({"weapons": Vec::from_iter(weapons)}).to_string()
}

#[test]
fn a_habit_is_predicted_like_a_weapon_that_faces_none() {
    for count in [2, 3, 8] {
        let (mut history, mut random) = (AttackHistory::new(count).unwrap(), TestRandom::new(1));
        history
            .declare("h", (0..count).map(|it| it.to_string()).collect())
            .unwrap();
        for time in 0..500 {
            let moment = Moment {
                distance: Some(10.0 * random.unit()),
                time: Some(time.into()),
                ..Moment::default()
            };
            let facing = Moment {
                target_weapon: Some(Weapon(7)),
                ..moment
            };
            let habit = history.predict_habit("h", &facing).unwrap();
            let habit = Vec::from_iter(habit.into_iter().map(|it| it.1));
            assert_eq!(habit, history.predict(&moment).unwrap().chances());
            let choice = (random.unit() * random.unit() * count as f64) as u8;
            history.record(Weapon(choice), &moment).unwrap();
            history.observe("h", &choice.to_string(), &facing).unwrap();
        }
    }
}

#[test]
fn rules_test_a_habit_by_name_and_after_the_reaction_time() {
    let mut fight = Fight::under(DODGES, 3);
    fight
        .history
        .declare("dodge", names("up away toward"))
        .unwrap();
    assert_eq!(fight.rules(&at(1.0), 1.0), [""; 0]);
    for _ in 0..6 {
        fight
            .history
            .observe("dodge", "toward", &fight.now())
            .unwrap();
    }
    assert_eq!(fight.rules(&at(1.0), 0.24), [""; 0]);
    assert_eq!(fight.rules(&at(1.0), 0.05), ["brace"]);
    assert_eq!(
        fight.brain.explain().habits[0].choice.as_deref(),
        Some("toward")
    );
    fight.observe("dodge", "away", 8);
    assert_eq!(fight.rules(&at(1.0), 1.0), ["chase"]);
    fight.observe("dodge", "up", 12);
    assert_eq!(fight.rules(&at(1.0), 1.0), ["hold"]);
}

#[test]
fn a_wrong_declaration_or_observation_changes_nothing() {
    let mut history = AttackHistory::default();
    history.declare("dodge", names("toward away")).unwrap();
    let (before, now) = (history.save(), Moment::default());
    for (result, message) in [
        (
            history.declare("weapon", names("a b")),
            "\"weapon\" is built in",
        ),
        (
            history.declare("a b", names("a b")),
            "must be made of letters",
        ),
        (
            history.declare("jump", names("a")),
            "must have 2 to 8 choices, not 1",
        ),
        (
            history.declare("jump", names("a b a")),
            "\"a\" is given twice",
        ),
        (
            history.declare("dodge", names("a b c d e f g")),
            "the limit is 8",
        ),
        (
            history.observe("doge", "away", &now),
            "did you mean \"dodge\"",
        ),
        (
            history.observe("dodge", "awya", &now),
            "did you mean \"away\"",
        ),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    assert_eq!(history.save(), before);
    let accepted = (0..40).filter(|it| history.declare(&format!("h{it}"), names("a b")).is_ok());
    assert_eq!(accepted.count(), 31);
}

#[test]
fn a_save_keeps_the_habits_and_an_older_one_keeps_the_declarations() {
    let mut fight = Fight::under(DODGES, 3);
    fight.observe("dodge", "away", 2);
    fight.observe("dodge", "toward", 5);
    let (saved, now) = (fight.history.save(), Moment::default());
    let mut loaded = AttackHistory::default();
    loaded.restore(&Source::from_value(&saved)).unwrap();
    assert_eq!(
        (&saved["format"], loaded.save()),
        (&json!(2), saved.clone())
    );
    assert_eq!(
        loaded.predict_habit("dodge", &now),
        fight.history.predict_habit("dodge", &now)
    );
    let favourite = Favourite {
        choice: "toward",
        count: 5,
        total: 7,
    };
    assert_eq!(Vec::from_iter(loaded.favourites()), [("dodge", favourite)]);
    let older = Source::from_value(&json!({"format": 1, "attacks": [{"weapon": 1}]}));
    loaded.restore(&older).unwrap();
    assert_eq!(
        loaded.predict_habit("dodge", &now).unwrap(),
        [("toward", 0.5), ("away", 0.5)]
    );
    let wrong = json!({"habits": {"h": {"choices": ["a", "b"], "observations": [{"choice": 2}]}}});
    assert_eq!(
        loaded.restore(&Source::from_value(&wrong)).unwrap_err()[0].to_string(),
        "habits: \"h\": observations[0]: choice must be from 0 to 1, not 2"
    );
}

#[test]
fn the_weapon_count_is_that_of_the_longest_list_and_loses_no_weapon() {
    let [two, five] = [2, 5].map(|count| book_of(&weapons(count)));
    let mut history = AttackHistory::default();
    let mut counts = Vec::new();
    for book in [&two, &five, &two] {
        history.adopt(book.rules()).unwrap();
        counts.push(history.weapon_count());
    }
    assert_eq!(counts, [2, 5, 5]);
    history.record(Weapon(3), &Moment::default()).unwrap();
    history.release(five.rules());
    history
        .restore(&Source::from_value(&history.save()))
        .unwrap();
    assert_eq!(history.weapon_count(), 4);
    let mut history = AttackHistory::new(4).unwrap();
    history.adopt(two.rules()).unwrap();
    assert_eq!(history.weapon_count(), 4);
}

#[test]
fn a_games_own_weapons_are_named_before_the_built_in_ones_and_leave_room_for_them() {
    let (built_in, mut history) = (RuleBook::default(), AttackHistory::default());
    history.adopt(built_in.rules()).unwrap();
    history.release(built_in.rules());
    history.adopt(book_of(&weapons(2)).rules()).unwrap();
    let ids = [0, 2].map(|it| history.weapon_id(Weapon(it)));
    assert_eq!(
        (history.weapon_count(), ids),
        (3, [Some("w0"), Some("magic")])
    );
}

#[test]
fn a_brain_never_expects_a_weapon_that_its_rules_lack() {
    let mut fight = Fight::under(&weapons(2), 3);
    fight.history = AttackHistory::new(5).unwrap();
    fight.show(Weapon(4), 20);
    fight.run(&at(1.0), 2.0);
    let why = fight.brain.explain();
    assert_eq!((why.habit, why.prediction.chances().len()), (None, 2));
    fight.show(Weapon(1), 20);
    fight.tick(&at(1.0));
    assert_eq!(fight.brain.explain().habit, Some(Weapon(1)));
}

#[test]
fn a_released_file_may_have_its_own_fact_called_weapon() {
    let rules = r#"{"facts": {"weapon": 2}, "rules": [{"id": "hit", "action": "attack", "when": ["weapon > 1"]}]}"#;
    assert_eq!(Fight::under(rules, 1).rules(&at(1.0), 0.1), ["hit"]);
}

//! Each mistake in a rule file gets a clear message, with its line.

use cripta_core::{BUILT_IN_RULES, RuleBook, Rules, Source};
use serde_json::{Value, json};

use crate::support::{Fight, TestRandom, at, book_of};

fn problems(text: &str) -> Vec<String> {
    let read = Rules::read(&Source::from_text("r.json", text).unwrap());
    read.err()
        .unwrap_or_default()
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[track_caller]
fn assert_only(file: &Value, message: &str) {
    assert_eq!(
        problems(&file.to_string()),
        [format!("r.json:1: {message}")]
    );
}

fn beside_an_attack(mut rule: Value) -> Value {
    rule["id"] = "x".into();
    if rule["action"].is_null() {
        rule["action"] = "wait".into();
    }
    json!({"facts": {"wet": false}, "rules": [{"id": "hit", "action": "attack"}, rule]})
}

#[test]
fn a_wrong_condition_is_named_with_its_remedy() {
    for (condition, cause) in [
        (
            "distnace < 3",
            "unknown fact \"distnace\" (did you mean \"distance\"?)",
        ),
        (
            "on_fire",
            "unknown fact \"on_fire\"; declare the game's own under \"facts\"",
        ),
        ("", "it must start with a fact, such as distance"),
        (
            "distance",
            "distance is a number; write \"distance < 3\", say",
        ),
        ("held", "held is a weapon; write \"held == ID\""),
        (
            "distance =< 3",
            "the sign must be <, <=, ==, !=, >= or >, not =<",
        ),
        ("distance < 2,5", "\"2,5\" is not a number such as 2.5"),
        ("distance < nan", "\"nan\" is not a number such as 2.5"),
        ("distance > -1", "distance is never below 0"),
        ("health < 30", "health runs from 0 to 1, so it is never 30"),
        ("wet > 0", "wet is no number, so the sign must be == or !="),
        ("wet == yes", "wet is true or false, not \"yes\""),
        (
            "held == swrod",
            "unknown weapon \"swrod\" (did you mean \"sword\"?)",
        ),
        (
            "not health < 1",
            "\"not\" takes no comparison; turn the sign",
        ),
        (
            "wet or rested",
            "give one condition an entry; for \"or\", write a second rule",
        ),
    ] {
        let file = beside_an_attack(json!({"when": [condition]}));
        assert_only(&file, &format!("rule \"x\": when \"{condition}\": {cause}"));
    }
}

#[test]
fn a_nul_in_quoted_text_does_not_cut_a_message_short() {
    let found = problems(&beside_an_attack(json!({"when": ["wet\0"]})).to_string());
    assert!(found[0].ends_with(r#"unknown fact "wet\u0000" (did you mean "wet"?)"#));
}

#[test]
fn each_way_of_typing_a_condition_means_the_same() {
    let holding = [
        "distance<3",
        " distance ≤ 2 ",
        "distance = 2.0",
        "distance != 5",
        "distance>=2e0",
    ];
    let flags = [
        "rested",
        "rested == true",
        "!wet",
        "NOT wet",
        "wet != True",
        "held == sword",
    ];
    let failing = [
        "distance < 2",
        "distance > 2",
        "wet",
        "! rested",
        "held ≠ sword",
        "habit",
    ];
    let cases = holding
        .iter()
        .chain(&flags)
        .map(|it| (it, "x"))
        .chain(failing.iter().map(|it| (it, "hit")));
    for (condition, winner) in cases {
        let file = beside_an_attack(json!({"when": [condition], "priority": 1}));
        assert_eq!(
            Fight::under(&file.to_string(), 1).rules(&at(2.0), 0.1),
            [winner],
            "{condition}"
        );
    }
}

#[test]
fn a_rule_that_cannot_work_is_refused() {
    for (rule, cause) in [
        (
            json!({"when": ["distance < 2", "wet", "distance >= 2"]}),
            "\"distance < 2\" with \"distance >= 2\" can never hold",
        ),
        (
            json!({"when": ["wet", "not wet"]}),
            "\"wet\" with \"not wet\" can never hold",
        ),
        (
            json!({"when": ["health > 1"]}),
            "\"health > 1\" can never hold",
        ),
        (
            json!({"when": ["not rested"], "action": "attack"}),
            "its action needs rested, so \"not rested\" rules it out",
        ),
        (
            json!({"when": ["predicted == bow"], "levels": [1, 2]}),
            "\"predicted == bow\" never holds: none of its levels predicts",
        ),
        (
            json!({"weapon": "magic", "levels": [2, 3]}),
            "level 2 has no magic",
        ),
        (
            json!({"weapon": "longets"}),
            "weapon: unknown weapon \"longets\" (did you mean \"longest\"?)",
        ),
        (
            json!({"action": "attack", "telegraph": 0.3}),
            "telegraph: must be at least 0.4, not 0.3; only a follow-up of weight 0 may be quicker",
        ),
        (
            json!({"telegraph": 1}),
            "only an attack or a bet has a telegraph",
        ),
        (
            json!({"action": "attack", "duration": 1}),
            "no attack has a duration, unless it is a bet",
        ),
        (
            json!({"then": "hti"}),
            "then: unknown rule \"hti\" (did you mean \"hit\"?)",
        ),
        (
            json!({"then": "x", "weight": 0}),
            "its weight is 0, and only rules that are never used lead to it",
        ),
        (
            json!({"weight": 0}),
            "its weight is 0 and no rule's \"then\" leads to it, so it is never used",
        ),
        (json!({"weight": -1}), "weight: must be 0 or more, not -1"),
        (
            json!({"wieght": 2}),
            "unknown key \"wieght\" (did you mean \"weight\"?)",
        ),
    ] {
        assert_only(&beside_an_attack(rule), &format!("rule \"x\": {cause}"));
    }
}

#[test]
fn a_wrong_bet_or_follow_up_is_refused() {
    let quick = json!({"id": "y", "action": "attack", "weight": 0, "telegraph": 0.2});
    let too_quick = "rule \"y\": telegraph: must be at least 0.4, not 0.2; the KEY of \"x\" leads to it, \
        and only an attack's then or a bet's if_right may lead to a quicker one";
    let bet = "dodge == away";
    for (rule, other, message) in [
        (
            json!({"then": "y"}),
            Some(&quick),
            &*too_quick.replace("KEY", "then"),
        ),
        (
            json!({"bet": bet, "if_wrong": "y"}),
            Some(&quick),
            &too_quick.replace("KEY", "if_wrong"),
        ),
        (
            json!({"bet": bet, "telegraph": 0.3}),
            None,
            "telegraph: must be at least 0.4, not 0.3; a bet always warns the player",
        ),
        (
            json!({"action": "attack", "telegraph": 0.1}),
            None,
            "telegraph: must be at least 0.15, not 0.1",
        ),
        (
            json!({"bet": "dodge != away"}),
            None,
            "bet \"dodge != away\": write \"HABIT == CHOICE\", such as \"weapon == sword\"",
        ),
        (
            json!({"bet": "dodge == awya"}),
            None,
            "bet \"dodge == awya\": unknown choice \"awya\" (did you mean \"away\"?)",
        ),
        (
            json!({"bet": "combo == long"}),
            None,
            "bet \"combo == long\": unknown fact \"combo\"; declare a habit under \"habits\"",
        ),
        (
            json!({"when": ["dodge"]}),
            None,
            "when \"dodge\": dodge is a habit; write \"dodge == CHOICE\"",
        ),
        (
            json!({"when": [bet, "dodge == toward"]}),
            None,
            "\"dodge == away\" with \"dodge == toward\" can never hold",
        ),
        (
            json!({"bet": bet, "when": ["dodge == toward"]}),
            None,
            "\"dodge == toward\" rules out its bet",
        ),
        (
            json!({"bet": bet, "levels": [1]}),
            None,
            "it never bets: none of its levels predicts",
        ),
        (
            json!({"bet": bet, "weight": 0}),
            None,
            "a bet needs a weight above 0",
        ),
        (
            json!({"bet": bet, "then": "x"}),
            None,
            "\"x\" is a bet, and bets are rationed, so no rule may lead to it",
        ),
        (
            json!({"bet": bet, "if_right": "hti"}),
            None,
            "if_right: unknown rule \"hti\" (did you mean \"hit\"?)",
        ),
        (
            json!({"if_wrong": "hit"}),
            None,
            "only a bet has an if_wrong",
        ),
        (
            json!({"levels": [3, 4]}),
            None,
            "levels: there is no level 4; the last is 3",
        ),
        (
            json!({"data": 3}),
            None,
            "data: must be an object {...}, not 3",
        ),
    ] {
        let mut file = beside_an_attack(rule);
        file["habits"] = json!({"dodge": ["toward", "away"]});
        file["rules"].as_array_mut().unwrap().extend(other.cloned());
        let subject = if other.is_some() { "" } else { "rule \"x\": " };
        assert_only(&file, &format!("{subject}{message}"));
    }
}

#[test]
fn a_wrong_declaration_is_named_on_its_own_line() {
    let text = r#"{"facts": {"wet": true}, "habits": {
        "wet": ["a", "b"],
        "weapon": ["a", "b"],
        "dodge": ["a", "a"],
        "jump": ["a"]},
        "actions": {"parry": "guard",
            "Attack": "guard"},
        "bets": {
            "interval": [9, 3]},
        "rules": [{"id": "a", "action": "pary"},
            {"id": "b", "action": "attack", "data": {"a": [1e999]}}]}"#;
    assert_eq!(
        problems(text),
        [
            "r.json:2: habits: \"wet\" is also a fact; take another name",
            "r.json:3: habits: \"weapon\" is built in; take another name",
            "r.json:4: habits: \"dodge\": the choice \"a\" is given twice",
            "r.json:5: habits.jump: must have at least 2 entries, not 1",
            "r.json:7: actions: \"Attack\" is built in; take another name",
            "r.json:9: bets: interval: 9 must not be more than 3",
            "r.json:10: rule \"a\": action: must be one of \"wait\", \"approach\", \"retreat\", \"attack\", \
         \"guard\", \"dodge\", \"jump\", not \"pary\" (did you mean \"parry\"?)",
            "r.json:11: rule \"b\": data: a number in it is too large",
        ]
    );
    let file = json!({"max_share": 0.35});
    assert_only(
        &file,
        "max_share: 0.35 needs 3 attack rules, and there are 2",
    );
}

#[test]
fn weapons_facts_and_levels_are_checked() {
    let axe = |beats: Value, range: Value| json!({"id": "axe", "beats": beats, "range": range});
    let net = json!({"id": "net", "beats": ["axe"], "range": [0, 3]});
    for (file, message) in [
        (
            json!({}),
            "the file has no weapons, levels, learning or rules",
        ),
        (
            json!({"version": 2, "new": 1}),
            "version 2 is newer than this Cripta reads (1); update the addon",
        ),
        (
            json!({"rules": [{"id": "nap", "action": "wait"}]}),
            "no rule that can be used has the action \"attack\"",
        ),
        (
            json!({"weapons": [axe(json!(["axe"]), json!([0, 1]))]}),
            "weapon \"axe\": it cannot beat itself",
        ),
        (
            json!({"weapons": [axe(json!([]), json!([3, 1]))]}),
            "weapon \"axe\": range: 3 must be less than 1",
        ),
        (
            json!({"weapons": [axe(json!(["net"]), json!([0, 1])), net]}),
            "weapon \"net\": it and \"axe\" beat each other",
        ),
        (
            json!({"levels": [{"weapons": ["bwo"]}, {}, {}]}),
            "level 1: weapons: unknown weapon \"bwo\" (did you mean \"bow\"?)",
        ),
        (
            json!({"levels": vec![json!({}); 101]}),
            "levels: must have at most 100 entries, not 101",
        ),
        (
            json!({"facts": {"health": 1}}),
            "facts: \"health\" is built in; take another name",
        ),
        (
            json!({"facts": {"on fire": true}}),
            "facts: \"on fire\" must be made of letters, digits and _",
        ),
    ] {
        assert_only(&file, message);
    }
}

#[test]
fn every_problem_is_listed_with_its_line_and_the_book_keeps_what_it_had() {
    let text = r#"{"rules": [
        {"id": "a", "action": "attack"},
        {"id": "a", "action": "wait",
         "when": ["restd"]},
        {"id": "b", "action": "fly"}]}"#;
    let found = problems(text);
    assert_eq!(
        found[0],
        "r.json:3: rule \"a\": the id is already used on line 2"
    );
    assert!(found[1].starts_with("r.json:4: rule \"a\": when \"restd\""));
    assert!(found[2].starts_with("r.json:5: rule \"b\": action: must be one of \"wait\""));
    let mut book = RuleBook::default();
    book.load(&Source::from_text("", text).unwrap())
        .unwrap_err();
    assert_eq!(book.weights(3), book_of(BUILT_IN_RULES).weights(3));
}

fn leaves<'v>(value: &'v mut Value, found: &mut Vec<&'v mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| leaves(it, found)),
        Value::Object(entries) => entries.values_mut().for_each(|it| leaves(it, found)),
        leaf => found.push(leaf),
    }
}

#[test]
fn a_damaged_file_is_refused_or_runs() {
    let junk = json!([
        null,
        0,
        -1,
        1e300,
        0.5,
        3,
        "",
        "bow",
        "strike",
        "held",
        "attack",
        "é<",
        [],
        {},
        true
    ]);
    let (junk, mut accepted) = (junk.as_array().unwrap(), 0);
    for seed in 0..1500 {
        let (mut file, mut random) = (
            serde_json::from_str(BUILT_IN_RULES).unwrap(),
            TestRandom::new(seed),
        );
        let mut places = Vec::new();
        leaves(&mut file, &mut places);
        for _ in 0..=seed % 3 {
            let place = (random.unit() * places.len() as f64) as usize;
            *places[place] = junk[(random.unit() * junk.len() as f64) as usize].clone();
        }
        if problems(&file.to_string()).is_empty() {
            let mut fight = Fight::under(&file.to_string(), seed as i64 % 3 + 1);
            fight.run(&at(9.0 * random.unit()), 2.0);
            fight.report(3.0, 1.0);
            assert!(!fight.brain.explain().reason.is_empty());
            accepted += 1;
        }
    }
    assert!((50..1000).contains(&accepted), "{accepted}");
}

//! A rule file can include others.

use cripta_core::{DataFiles, Problem, RuleBook, Source};
use serde_json::{Value, json};

/// Loads the first of `files`.
fn load(files: &[(&str, String)]) -> Result<RuleBook, Vec<String>> {
    let read = |path: &str| match files.iter().find(|file| file.0 == path) {
        Some((_, text)) => Source::from_text(path, text.as_str()),
        None => Err(Problem::in_file(path, None, "the file does not exist")),
    };
    let (mut all, mut book) = (
        DataFiles::new(read(files[0].0).unwrap()),
        RuleBook::default(),
    );
    while let Some(next) = all.wanted().map(read) {
        all.supply(next);
    }
    let loaded = book.load_all(&all).map(|()| book);
    loaded.map_err(|problems| problems.iter().map(ToString::to_string).collect())
}

fn file(include: &[&str], rules: &[(&str, f64)]) -> String {
    let rule =
        |&(id, weight): &(&str, f64)| json!({"id": id, "action": "attack", "weight": weight});
    json!({"include": include, "rules": Vec::from_iter(rules.iter().map(rule))}).to_string()
}

#[test]
fn a_file_wins_over_those_that_it_includes_and_a_later_one_over_an_earlier() {
    let book = load(&[
        (
            "res://a/main.json",
            file(
                &["left.json", "../b/right.json"],
                &[("m", 1.0), ("gone", 0.0)],
            ),
        ),
        (
            "res://a/left.json",
            file(
                &["res://base.json"],
                &[("m", 2.0), ("l", 2.0), ("both", 2.0)],
            ),
        ),
        (
            "res://b/right.json",
            file(&[".\\..\\base.json"], &[("r", 3.0), ("both", 3.0)]),
        ),
        (
            "res://base.json",
            file(&[], &[("l", 4.0), ("r", 4.0), ("b", 4.0), ("gone", 4.0)]),
        ),
    ]);
    assert_eq!(
        book.unwrap().weights(1).unwrap(),
        [
            ("m", 1.0),
            ("r", 3.0),
            ("both", 3.0),
            ("l", 2.0),
            ("b", 4.0)
        ]
    );
}

const READS: &str = r#"{"habits": {"dodge": ["toward", "away"]}, "actions": {"parry": "guard"}, "facts": {"wet": true},
    "rules": [{"id": "parry", "action": "parry", "bet": "dodge == away", "levels": [3], "if_right": "riposte"},
              {"id": "riposte", "action": "attack", "weight": 0, "telegraph": 0.2, "when": ["wet"]}]}"#;

#[test]
fn one_fragment_serves_files_that_have_other_levels_or_drop_its_rules() {
    let with = |mut main: Value| {
        main["include"] = json!(["reads.json"]);
        load(&[
            ("main.json", main.to_string()),
            ("reads.json", READS.into()),
        ])
        .unwrap()
    };
    let book = with(json!({}));
    assert_eq!(
        book.weights(3).unwrap()[..2],
        [("parry", 1.0), ("strike", 8.0)]
    );
    with(json!({"levels": [{}]}));
    with(json!({"levels": [{}, {}, {"predicts": false}]}));
    let own =
        json!([{"id": "parry", "action": "parry", "weight": 0}, {"id": "hit", "action": "attack"}]);
    assert_eq!(
        with(json!({"rules": own})).weights(3).unwrap(),
        [("hit", 1.0)]
    );
}

#[test]
fn an_included_file_gives_the_keys_that_the_including_one_leaves_out() {
    let base = json!({"weapons": [{"id": "club", "range": [0, 2]}], "levels": [{}, {}, {}, {}], "keep_built_in": true});
    let with = |main: String| load(&[("main", main), ("base", base.to_string())]).unwrap();
    let book = with(file(&["base"], &[("hit", 1.0)]));
    assert_eq!(Vec::from_iter(book.rules().weapon_ids()), ["club"]);
    assert_eq!(
        book.weights(4).unwrap()[..2],
        [("hit", 1.0), ("strike", 8.0)]
    );
    let book = with(json!({"include": ["base"], "levels": [{}]}).to_string());
    assert_eq!(book.rules().level_count(), 1);
}

#[test]
fn a_problem_names_the_file_that_has_it() {
    let main = "{\n\"include\": [\"reads.json\"]}";
    let problems = |reads: &str| {
        load(&[("main.json", main.into()), ("reads.json", reads.into())]).unwrap_err()
    };
    assert_eq!(
        problems(&READS.replace("[\"wet\"]", "[\"wte\"]")),
        [
            "reads.json:3: rule \"riposte\": when \"wte\": unknown fact \"wte\" (did you mean \"wet\"?)"
        ]
    );
    assert!(
        problems("{\n\n\"rules\" [")
            .concat()
            .starts_with("reads.json:3: ")
    );
    assert_eq!(
        problems("{\"include\": [\"./main.json\", \"none.json\"]}"),
        [
            "reads.json:1: include: the files form a cycle: main.json -> reads.json -> main.json",
            "reads.json:1: include: none.json: the file does not exist"
        ]
    );
}

#[test]
fn the_files_and_the_rules_are_limited() {
    let names: Vec<_> = (0..40).map(|it| format!("{it}.json")).collect();
    let chain = names
        .windows(2)
        .map(|it| (&*it[0], file(&[&it[1]], &[("hit", 1.0)])));
    assert_eq!(
        load(&Vec::from_iter(chain)).unwrap_err(),
        ["15.json:1: include: 16.json: the limit is 16 files in all"]
    );
    let ids: Vec<_> = (0..129).map(|it| it.to_string()).collect();
    let rules: Vec<_> = ids.iter().map(|id| (id.as_str(), 1.0)).collect();
    let split = |count| {
        load(&[
            ("a", file(&["b"], &rules[..64])),
            ("b", file(&[], &rules[64..count])),
        ])
    };
    assert_eq!(split(128).unwrap().weights(1).unwrap().len(), 128);
    assert_eq!(
        split(129).unwrap_err(),
        ["a:1: include: there are 129 rules in all; the limit is 128"]
    );
}

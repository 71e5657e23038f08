use cripta_core::{DataFiles, Problem, Sheet, SheetData, Source};

use super::{read, value};
use crate::support::{LEVEL_CAP, messages};

const START: &str = r#"{"game_tags": "wet",
"stats": {"might": 3}, "pools": {"health": 10},
"statuses": [{"id": "burn", "tags": "fire"}],"#;

#[test]
fn each_mistake_is_one_problem_with_its_line() {
    let ability = |keys: &str| format!(r#""abilities": [{{"id": "a", {keys}}}]"#);
    let action = |keys: &str| ability(&format!(r#""on_target": [{{{keys}}}]"#));
    let trigger = |keys: &str| format!(r#""triggers": [{{{keys}, "on_self": [{{"heal": 1}}]}}]"#);
    for (part, cause) in [
        (
            action(r#""damage": "2 * migth""#),
            r#"unknown stat or pool "migth" (did you mean "might"?)"#,
        ),
        (action(r#""damage": "might / 0""#), "divides by zero"),
        (
            action(r#""damage": "target.stacks(brun)""#),
            r#"did you mean "burn"?"#,
        ),
        (action(r#""damage": "event.value""#), "only triggers"),
        (action(r#""damage": -5"#), "damage must be 0 or more"),
        (action(r#""damage": 1, "heal": 1"#), "exactly one of"),
        (
            action(r#""damage": 1, "stacks": 2"#),
            "stacks means nothing beside damage",
        ),
        (
            action(r#""pool": "mana", "value": 1"#),
            r#"unknown pool "mana""#,
        ),
        (action(r#""pool": "health""#), "pool needs a value"),
        (
            action(r#""status": "brun""#),
            r#"unknown status "brun" (did"#,
        ),
        (
            action(r#""status": "burn", "chance": 25"#),
            "chance must be from 0 to 1, not 25",
        ),
        (action(r#""dispel": "fier""#), r#"did you mean "fire"?"#),
        (action(r#""recharge": "b""#), "unknown ability or trigger"),
        (action(r#""multiply": 2"#), "only in a trigger"),
        (action(r#""event": "hit""#), "cannot raise"),
        (
            ability(r#""cooldown": "target.might""#),
            "there is no target here",
        ),
        (ability(r#""cooldown": -1"#), "cooldown must be from 0"),
        (
            ability(r#""cost": {"health": -1}"#),
            "a cost must be 0 or more",
        ),
        (ability(r#""charges": 2"#), "charges needs a cooldown"),
        (ability(r#""blocked_by": "stunned""#), "game_tags"),
        (ability(r#""when": "unlocked(rage)""#), "unknown unlock"),
        (ability(r#""former_ids": "a""#), "still in use"),
        (ability(r#""cooldwon": 1"#), r#"did you mean "cooldown"?"#),
        (trigger(r#""on": "on_hit""#), r#"did you mean "hit"?"#),
        (trigger(r#""on": "jump""#), "game_events"),
        (
            trigger(r#""on": "hit", "when": "event.damage > 1""#),
            "use event.value",
        ),
        (
            r#""items": [{"id": "a"}, {"id": "a"}]"#.into(),
            "duplicate id, first used on line 4",
        ),
        (
            r#""items": [{"id": "a", "slot": "Hand"}, {"id": "b", "slot": "hand"}]"#.into(),
            "also spelled",
        ),
        (
            r#""slots": {"hand": 1}, "items": [{"id": "a", "slot": "hnad"}]"#.into(),
            "unknown slot",
        ),
        (
            r#""items": [{"id": "a", "effects": [{"stat": "fuerza", "value": 1}]}]"#.into(),
            "unknown stat",
        ),
        (
            r#""curve": {"table": [0, 50, 20]}"#.into(),
            "falls from 50 to 20",
        ),
        (
            r#""records": {"time": "lower"}"#.into(),
            "the file that has the upgrades",
        ),
        (r#""curve": {"factor": 2}"#.into(), "exponential"),
        (r#""damage": {"pool": "life"}"#.into(), "unknown pool"),
        (
            r#""goals": {"tank": "health"}"#.into(),
            "only stats and level",
        ),
    ] {
        let problems = read(&format!("{START}\n{part}\n}}"))
            .err()
            .unwrap_or_default();
        assert!(
            problems.len() == 1
                && problems[0].starts_with("f.json:4: ")
                && problems[0].contains(cause),
            "{part}: {problems:#?}"
        );
    }
}

#[test]
fn wrong_stats_pools_and_statuses_are_problems() {
    let deep = format!("{}1{}", "(".repeat(100), ")".repeat(100));
    let stat = |text: &str| format!("\"stats\": {{\"zero\": 0,\n\"a\": {text}}}");
    let status = |keys: &str| format!("\"statuses\":\n[{{\"id\": \"s\", {keys}}}]");
    for (part, cause) in [
        (
            stat(r#""b + 1", "b": "c", "c": "a", "d": "a""#),
            "cycle: a -> b -> c -> a",
        ),
        (stat(r#""a + 1""#), "cycle: a -> a"),
        (stat(r#""zreo""#), r#"did you mean "zero"?"#),
        (stat(r#""target.zero""#), "only stats and level"),
        (stat(r#""1 / zero""#), "divides by zero"),
        (stat(r#""pow(10 + zero, 400)""#), "too large"),
        (stat(&format!("\"{deep}\"")), "deeper than the limit"),
        (
            stat(&format!("\"{}1\"", "1+".repeat(1_000_000))),
            "longer than the limit",
        ),
        (stat(r#"{"min": 5, "max": 1}"#), "below min"),
        (
            "\"pools\": {\n\"health\": {\"max\": 5, \"regen\": -1}}".into(),
            "negative regen",
        ),
        (
            "\"pools\": {\n\"health\": \"health\"}".into(),
            "only stats and level",
        ),
        (status(r#""duration": 0"#), "leave it out"),
        (status(r#""each_period": [{"xp": 1}]"#), "needs a period"),
        (
            status(r#""stacking": "stacks""#),
            r#"did you mean "stack"?"#,
        ),
    ] {
        let problems = read(&format!("{{{part}}}")).err().unwrap_or_default();
        assert!(
            problems.len() == 1
                && problems[0].starts_with("f.json:2: ")
                && problems[0].contains(cause),
            "{cause}: {problems:#?}"
        );
    }
}

fn read_files(files: &[(&str, &str)]) -> Result<SheetData, Vec<String>> {
    let find = |name: &str| match files.iter().find(|it| it.0 == name) {
        Some((name, text)) => Source::from_text(name, *text),
        None => Err(Problem::in_file(name, None, "the file does not exist")),
    };
    let mut all = DataFiles::new(find(files[0].0).unwrap());
    while let Some(path) = all.wanted().map(String::from) {
        all.supply(find(&path));
    }
    SheetData::read(&all, LEVEL_CAP).map_err(messages)
}

#[test]
fn included_files_are_merged_and_the_includer_wins() {
    let data = read_files(&[
        (
            "rat.json",
            r#"{"include": ["a/fire.json", "a/ice.json"], "stats": {"might": 1}, "statuses": [{"id": "burn", "name": "Mine"}]}"#,
        ),
        (
            "a/fire.json",
            r#"{"include": ["../base.json"], "id": "fire", "nodes": [{"id": "f", "effects": [{"stat": "might", "value": 1}]}]}"#,
        ),
        (
            "a/ice.json",
            r#"{"include": ["../base.json"], "id": "ice", "nodos": [{"id": "i", "efectos": [{"stat": "might", "valor": 2}]}]}"#,
        ),
        (
            "base.json",
            r#"{"stats": {"might": 9, "power": "2 * might"}, "statuses": [{"id": "burn"}]}"#,
        ),
    ]);
    let mut sheet = Sheet::new(data.unwrap().into());
    sheet.add_points("", 2).unwrap();
    assert_eq!([sheet.buy("f"), sheet.buy("i")], [Ok(()), Ok(())]);
    assert_eq!((value(&sheet, "power"), sheet.trees.len()), (8.0, 2));
    assert_eq!(
        cripta_core::Entry::caption(&sheet.data().statuses[0]).name,
        "Mine"
    );
    assert_eq!(sheet.respec(), 2);
}

#[test]
fn a_problem_names_the_file_that_has_it() {
    for (included, problem) in [
        ("{\n\"stats\": {\"a\": \"b\"}}", "b.json:2: stat \"a\""),
        (
            r#"{"nodes": [{"id": "m"}]}"#,
            "a.json:1: an included file has nodes too",
        ),
        (
            r#"{"id": "b", "nodes": [{"id": "n"}]}"#,
            "a.json:1: node \"n\": the tree \"b\" has this id too",
        ),
        (
            r#"{"include": ["a.json"]}"#,
            "b.json:1: include: the files form a cycle",
        ),
        (
            r#"{"include": ["c.json"]}"#,
            "b.json:1: include: c.json: the file does not exist",
        ),
    ] {
        let main = r#"{"include": ["b.json"], "nodes": [{"id": "n"}]}"#;
        let problems = read_files(&[("a.json", main), ("b.json", included)]).unwrap_err();
        assert!(
            problems.len() == 1 && problems[0].starts_with(problem),
            "{problems:#?}"
        );
    }
}

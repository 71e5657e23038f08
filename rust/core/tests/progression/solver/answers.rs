//! What the solver says about small trees whose answers are known, and about bad input.

use cripta_core::*;
use serde_json::json;

use super::Hero;

fn adds(stat: &str, value: f64) -> serde_json::Value {
    json!([{"stat": stat, "value": value}])
}

fn hero() -> Hero {
    Hero::of(
        json!({"stats": {"might": 10, "delay": 2, "damage": "2 * might"}, "nodes": [
            {"id": "drill", "ranks": 3, "effects": adds("might", 1.0)},
            {"id": "twin", "ranks": 3, "effects": adds("might", 1.0)},
            {"id": "door", "cost": 2},
            {"id": "giant", "cost": 2, "requires": [{"node": "door"}], "effects": adds("might", 9.0)},
            {"id": "trap", "cost": 60, "effects": adds("might", 1.0)},
            {"id": "haste", "ranks": 2, "effects": adds("delay", -1.0)},
        ]}),
    )
}

fn ids(nodes: &[TreeNode]) -> Vec<&str> {
    nodes.iter().map(|it| it.id.as_str()).collect()
}

#[test]
fn it_pays_for_a_way_to_a_strong_node_and_keeps_useless_points() {
    let (solver, goal) = (hero().solver(), Formula::new("damage"));
    let early = solver.solve(&goal, 5).unwrap();
    assert_eq!(ids(&early.purchases), ["door", "giant"]);
    assert_eq!(
        (early.start_value, early.value, early.upper_bound),
        (20.0, 38.0, 38.0)
    );
    let values: Vec<_> = early.point_values.iter().map(|it| it.1).collect();
    assert_eq!(values, [2.0, 2.0, 0.0, 9.0, 2.0 / 60.0, 0.0]);
    let late = solver.solve(&goal, 30).unwrap();
    assert_eq!((late.value, late.spent, late.points_left), (50.0, 10, 19));
}

#[test]
fn a_survey_names_the_nodes_that_never_win_or_tie() {
    let solver = hero().solver();
    let survey = solver.survey(&[Formula::new("damage")], &[2, 5]).unwrap();
    assert_eq!(ids(&survey.never_bought), ["trap", "haste"]);
    let goals = ["damage", "-delay"].map(Formula::new);
    let survey = solver.survey(&goals, &solver.levels()).unwrap();
    assert_eq!(
        (ids(&survey.never_bought), survey.is_exact),
        (vec!["trap"], true)
    );
    let values: Vec<_> = survey.builds[0].iter().map(|it| it.value).collect();
    assert_eq!(
        (&values[..6], values.len()),
        (&[20.0, 22.0, 24.0, 26.0, 38.0, 40.0][..], 60)
    );
}

#[test]
fn a_wrong_goal_or_level_is_explained() {
    let mut hero = hero();
    let error = |solver: &Solver, goal: &str, level| {
        solver
            .solve(&Formula::new(goal), level)
            .unwrap_err()
            .to_string()
    };
    for (goal, level, expected) in [
        (
            "mihgt",
            5,
            "unknown stat \"mihgt\" (did you mean \"might\"?)",
        ),
        ("might +", 5, "the formula \"might +\""),
        ("might / 0", 5, "divides by zero"),
        (
            "might / delay",
            5,
            "divides by zero at level 5, after buying ",
        ),
        (
            "1 / (might - 10)",
            5,
            "divides by zero at level 5, before anything is bought",
        ),
        (
            "target.might",
            5,
            "a goal may name only stats, level and unlocked(id)",
        ),
        ("unlocked(fire)", 5, "unknown unlock \"fire\""),
        ("might", 61, "level must be from 1 to 60, not 61"),
    ] {
        let message = error(&hero.solver(), goal, level);
        assert!(message.contains(expected), "{goal}: {message}");
    }
    hero.reach(5);
    let mut solver = hero.solver();
    solver.settings.keeps_build = true;
    assert!(error(&solver, "might", 4).contains("at least the character's, 5"));
}

#[test]
fn a_tree_file_names_its_goals() {
    let file = |goal: &str| {
        format!(
            "{{\"stats\": {{\"might\": 2}}, \"nodes\": [],\n\"goals\": {{\"damage\": \"{goal}\"}}}}"
        )
    };
    let solver = Hero::of(file("3 * might + unlocked(blessing)")).solver();
    assert_eq!(
        solver
            .solve(&solver.goal("damage").unwrap(), 1)
            .unwrap()
            .value,
        6.0
    );
    assert_eq!(
        solver.goal("damge").unwrap_err().to_string(),
        "unknown goal \"damge\" (did you mean \"damage\"?)"
    );
    for (goal, cause) in [
        ("mihgt", "did you mean \"might\""),
        ("1 / 0", "divides by zero"),
        ("has(x)", "only stats"),
    ] {
        let problems = Hero::read(&[file(goal)]).err().unwrap();
        assert!(
            problems[0].starts_with("f.json:2: goal \"damage\": ") && problems[0].contains(cause),
            "{problems:?}"
        );
    }
}

#[test]
fn huge_prices_and_many_ranks_are_solved() {
    let hero = Hero::of(json!({"stats": {"a": 1, "b": 1}, "nodes": [
        {"id": "a", "ranks": 1000, "cost": 999_999_999, "effects": adds("a", 1.0)},
        {"id": "b", "ranks": 1000, "cost": 1_000_000_000, "effects": adds("b", 1.0)},
    ]}));
    let mut solver = hero.solver();
    for (points, value) in [
        (1_000_000_000_000, 501.0 * 501.0),
        (MAX_AMOUNT, 1001.0 * 1001.0),
        (5, 1.0),
    ] {
        solver.settings.points = Some(points);
        assert_eq!(
            solver.solve(&Formula::new("a * b"), 1).unwrap().value,
            value
        );
    }
}

#[test]
fn a_character_without_nodes_keeps_its_value() {
    let answer = Hero::read(&[])
        .unwrap()
        .solver()
        .solve(&Formula::new("level"), 7)
        .unwrap();
    assert_eq!(
        (answer.value, answer.is_exact, answer.points_left),
        (7.0, true, 6)
    );
}

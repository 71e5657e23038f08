//! Compares the solver with trying every series of purchases, on small random trees with every rule.

use std::collections::BTreeSet;

use cripta_core::*;
use serde_json::{Value, json};

use super::{Hero, is_near};
use crate::support::{TestRandom, source};

const GOALS: [&str; 16] = [
    "might",
    "2 * might - 3 * armour + luck",
    "health * speed",
    "might * (1 + luck * speed) * speed",
    "health / (1 - armour / 100)",
    "min(might, 14) + min(luck, 2)",
    "might * (health >= 130)",
    "if(unlocked(fire), 2 * might, might + luck)",
    "floor(might / 3) * 5 + ceil(speed) + round(armour / 2)",
    "sqrt(might) + log(1 + luck) + pow(speed, 2)",
    "-abs(might - 15)",
    "luck * armour",
    "might % 4 + level",
    "if(luck > 0, might / luck, 1)",
    "max(might * 3, health / 4) - (luck == 1 or not unlocked(fire))",
    "-health",
];

fn pick<T: Clone>(random: &mut TestRandom, list: &[T]) -> T {
    list[random.below(list.len())].clone()
}

fn effect(random: &mut TestRandom) -> Value {
    let (mode, values) = pick(
        random,
        &[
            ("flat", [1.0, 2.0, 3.0, -2.0]),
            ("flat", [1.0, 0.5, 5.0, -4.0]),
            ("percent", [0.1, 0.25, 0.5, -0.6]),
            ("multiplier", [1.2, 2.0, 0.5, 0.0]),
        ],
    );
    let stat = pick(
        random,
        &["might", "might", "luck", "speed", "armour", "health"],
    );
    json!({"stat": stat, "mode": mode, "value": pick(random, &values)})
}

fn node(random: &mut TestRandom, ids: &[String], position: usize) -> Value {
    let ranks = 1 + random.below(3);
    let effects: Vec<_> = (0..pick(random, &[0, 1, 1, 1, 2]))
        .map(|_| effect(random))
        .collect();
    let costs: Vec<_> = (0..ranks)
        .map(|_| pick(random, &[0, 1, 1, 1, 1, 2, 3]))
        .collect();
    let branch = ["red", "blue", "red", ""][position % 4];
    let mut node = json!({"id": ids[position], "ranks": ranks, "cost": costs, "branch": branch, "effects": effects});
    let other =
        |random: &mut TestRandom| &ids[(position + 1 + random.below(ids.len() - 1)) % ids.len()];
    let earlier = &ids[random.below(position.max(1))];
    let rules = [
        (
            "requires",
            json!([{"node": earlier, "rank": pick(random, &[1, 1, 1, 2])}]),
        ),
        (
            "requires_any",
            json!([{"node": other(random)}, {"node": earlier}]),
        ),
        ("excludes", json!([other(random)])),
        ("links", json!([other(random)])),
        ("branch_points_required", json!(1 + random.below(3))),
        (
            "min_level",
            json!((0..ranks).map(|it| 2 + 2 * it).collect::<Vec<_>>()),
        ),
        (
            "requires_unlock",
            json!(pick(random, &["fire", "ice", "quest"])),
        ),
        (
            "requires_stats",
            pick(
                random,
                &[
                    json!({"might": 12}),
                    json!({"might": 10, "speed": 1}),
                    json!({"health": 130}),
                ],
            ),
        ),
    ];
    for (key, rule) in rules.into_iter().filter(|_| position > 0) {
        if random.one_in(6) {
            node[key] = rule;
        }
    }
    let gifts = [
        (
            "unlocks",
            pick(random, &[json!("fire"), json!(["fire", "ice"])]),
        ),
        ("points", json!(1 + random.below(3))),
        (
            "branch_points",
            json!({pick(random, &["red", "blue"]): 1 + random.below(3)}),
        ),
        ("start", json!(true)),
    ];
    for (key, gift) in gifts {
        if random.one_in(6) || position == 0 && key == "start" {
            node[key] = gift;
        }
    }
    node
}

fn tree(random: &mut TestRandom, id: &str, size: usize) -> String {
    let ids: Vec<_> = (0..size).map(|it| format!("{id}{it}")).collect();
    let nodes: Vec<_> = (0..size).map(|it| node(random, &ids, it)).collect();
    let stats = json!({
        "might": 10, "luck": 0, "speed": 1, "health": "20 + 10 * might + level",
        "armour": {"base": 2, "min": -10, "max": 8},
    });
    let branches = json!({"blue": {"own_points_only": random.one_in(4)}});
    json!({"id": id, "stats": stats, "branches": branches, "nodes": nodes}).to_string()
}

fn hero(random: &mut TestRandom) -> Hero {
    loop {
        let files = match random.one_in(3) {
            true => vec![tree(random, "a", 4), tree(random, "b", 3)],
            false => vec![tree(random, "a", 7)],
        };
        let Ok(mut hero) = Hero::read(&files) else {
            continue;
        };
        let rewards = json!({"levels": [
            {"level": 2, "every": 3, "branch_points": {"blue": random.below(2), "red": random.below(2)}},
            {"level": 4, "effects": [effect(random)], "unlocks": ["quest"]},
            {"level": 60, "unlocks": ["fire"]},
        ]});
        let rewards = Rewards::read(&source(rewards.to_string()).unwrap(), &hero.stats, 60);
        hero.progression.set_rewards(rewards.unwrap());
        if random.one_in(2) {
            let gear = Effect::read_list(&source(json!([effect(random)]).to_string()).unwrap());
            hero.stats.apply("gear", &gear.unwrap(), 0.0).unwrap();
        }
        return hero;
    }
}

fn nodes(hero: &Hero) -> Vec<(usize, String)> {
    let trees = hero.trees.iter().enumerate();
    trees
        .flat_map(|(tree, it)| {
            it.definition()
                .nodes()
                .iter()
                .map(move |it| (tree, it.id.to_string()))
        })
        .collect()
}

/// Every build that purchases can lead to, with its ranks.
fn all_builds(start: &Hero) -> Vec<(Vec<u32>, Solver)> {
    let (nodes, mut seen) = (nodes(start), BTreeSet::new());
    let (mut pending, mut builds) = (vec![start.clone()], Vec::new());
    while let Some(hero) = pending.pop() {
        let mut next = hero.clone();
        for (tree, id) in &nodes {
            if next.buy(*tree, id) {
                let next = std::mem::replace(&mut next, hero.clone());
                if seen.insert((ranks(&next), format!("{:?}", next.progression.points()))) {
                    pending.push(next);
                }
            }
        }
        builds.push((ranks(&hero), hero.solver()));
    }
    builds
}

fn ranks(hero: &Hero) -> Vec<u32> {
    nodes(hero)
        .iter()
        .map(|(tree, id)| hero.trees[*tree].rank(id))
        .collect()
}

#[test]
fn the_solver_matches_brute_force() {
    let seeds = std::env::var("CRIPTA_SOLVER_SEEDS").map_or(40, |it| it.parse().unwrap());
    let (mut inexact, mut unproved) = (0, 0);
    // Seed 693 must leave a free gift of points until another tree has paid.
    for seed in (0..seeds).chain([693]) {
        let random = &mut TestRandom::new(seed);
        let (mut start, level) = (hero(random), 2 + random.below(6) as i64);
        // The solver is given a character that has played on, to a lower or a higher level.
        let (mut played, keeps_build) = (start.clone(), random.one_in(3));
        played.reach(1 + random.below(if keeps_build { level as usize } else { 9 }) as i64);
        for _ in 0..3 {
            let (tree, id) = pick(random, &nodes(&start));
            played.buy(tree, &id);
        }
        if keeps_build {
            start = played.clone();
        }
        start.reach(level);
        let (builds, mut solver) = (all_builds(&start), played.solver());
        solver.settings.keeps_build = keeps_build;
        for text in GOALS {
            let (goal, case) = (Formula::new(text), format!("seed {seed}, {text}"));
            let values: Vec<_> = builds
                .iter()
                .map(|it| it.1.value_of(&goal).unwrap())
                .collect();
            let best = values.iter().copied().fold(f64::MIN, f64::max);
            for steps in [300, SolverSettings::DEFAULT_STEPS] {
                solver.settings.steps = steps;
                let (answer, mut after) = (solver.solve(&goal, level).expect(&case), start.clone());
                assert!(after.buy_all(&answer.purchases), "{case}");
                assert!(
                    is_near(after.solver().value_of(&goal).unwrap(), answer.value),
                    "{case}"
                );
                assert!(
                    answer.upper_bound > best || is_near(answer.upper_bound, best),
                    "{case}"
                );
                assert!(
                    !answer.is_exact || is_near(answer.value, best),
                    "{case}: {answer:?}, not {best}"
                );
                if steps == 300 {
                    inexact += usize::from(!answer.is_exact);
                    continue;
                }
                unproved += u64::from(!answer.is_exact);
                let own = ranks(&after);
                let is_one_less = |other: &[u32]| {
                    other.iter().zip(&own).all(|(a, b)| a <= b)
                        && other.iter().sum::<u32>() + 1 == own.iter().sum::<u32>()
                };
                let mut cheaper = builds.iter().zip(&values).filter(|it| is_one_less(&it.0.0));
                assert!(
                    cheaper.all(|it| *it.1 < answer.value),
                    "{case}: a rank adds nothing"
                );
            }
        }
    }
    assert!(
        unproved <= seeds / 100,
        "{unproved} full searches gave no proof"
    );
    assert!(
        inexact > 50,
        "only {inexact} short searches tested the upper bound"
    );
}

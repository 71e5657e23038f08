//! Trees of a real size, with seeded effects.

use cripta_core::*;
use serde_json::{Value, json};

use super::Hero;
use crate::support::TestRandom;

const GOALS: [&str; 7] = [
    "3 * power + 400 * crit + 200 * speed + health",
    "power * crit * speed",
    "power * (1 + crit * (crit_damage - 1)) * speed",
    "health / (1 - armour / 100)",
    "power * (1 + crit * (crit_damage - 1)) * speed * sqrt(health / (1 - armour / 100))",
    "power * speed * (health >= 1300)",
    "power * speed + 0.2 * health * (1 + crit)",
];

/// `is_round` gives many nodes the same effect, as real trees do.
fn with_effects(mut file: Value, key: &str, seed: u64, is_round: bool) -> Value {
    const KINDS: [(&str, &str, f64); 10] = [
        ("strength", "flat", 2.0),
        ("power", "flat", 4.0),
        ("power", "percent", 0.01),
        ("power", "multiplier", 0.01),
        ("crit", "flat", 0.005),
        ("crit_damage", "flat", 0.04),
        ("speed", "percent", 0.01),
        ("health", "percent", 0.01),
        ("health", "flat", 15.0),
        ("armour", "flat", 1.0),
    ];
    let random = &mut TestRandom::new(seed);
    for node in file[key].as_array_mut().unwrap() {
        let effects = (0..[0, 1, 1, 1, 2][random.below(5)]).map(|_| {
            let (stat, mode, unit) = KINDS[random.below(KINDS.len())];
            let size = if is_round {
                1.0 + random.below(3) as f64
            } else {
                1.0 + random.below(2000) as f64 / 1000.0
            };
            let value = f64::from(mode == "multiplier") + (unit * size * 1e6).round() / 1e6;
            json!({"stat": stat, "mode": mode, "value": value})
        });
        node["effects"] = effects.collect();
    }
    file["stats"] = json!({
        "strength": 20, "power": "60 + 2 * strength", "crit": {"base": 0.05, "max": 0.3}, "crit_damage": 1.5,
        "speed": 1, "health": "900 + 5 * strength", "armour": {"base": 10, "max": 60},
    });
    file
}

fn solve(hero: &Hero, goal: &str, points: i64) -> BestBuild {
    let (mut solver, mut after) = (hero.solver(), hero.clone());
    solver.settings.points = Some(points);
    let answer = solver.solve(&Formula::new(goal), 1).unwrap();
    after.progression.set_points(points).unwrap();
    assert!(after.buy_all(&answer.purchases), "{goal}");
    answer
}

fn prove_every_goal(file: &Value, key: &str, seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let hero = Hero::of(with_effects(
            file.clone(),
            key,
            seed,
            seed.is_multiple_of(2),
        ));
        for goal in GOALS {
            let answer = solve(&hero, goal, 71);
            assert!(
                answer.is_exact,
                "seed {seed}, {goal}: {} to {}",
                answer.value, answer.upper_bound
            );
        }
    }
}

#[test]
fn three_branches_with_gates_are_solved_exactly() {
    let random = &mut TestRandom::new(1);
    let nodes = (0..84).map(|it| {
        let mut node = json!({"id": format!("n{it}"), "branch": format!("b{}", it / 28),
            "ranks": ([1, 3, 3, 5][random.below(4)] + 2 * usize::from(it % 28 < 6)), "branch_points_required": it % 28 * 2 / 5 * 5});
        if it % 28 > 5 && random.one_in(6) {
            node["requires"] = json!([{"node": format!("n{}", it - 5)}]);
        }
        node
    });
    prove_every_goal(&json!({"nodes": nodes.collect::<Value>()}), "nodes", 0..2);
}

#[test]
#[ignore = "needs CRIPTA_OUTSIDE_DATA"]
fn real_talent_trees_are_solved_exactly() {
    let folder = std::env::var("CRIPTA_OUTSIDE_DATA").unwrap();
    let seeds = std::env::var("CRIPTA_SOLVER_SEEDS").map_or(2, |it| it.parse().unwrap());
    for class in ["deathknight", "hunter", "paladin", "rogue", "warlock"] {
        let text = std::fs::read(format!("{folder}/trees/{class}.json")).unwrap();
        prove_every_goal(&serde_json::from_slice(&text).unwrap(), "nodos", 0..seeds);
    }
}

/// Paths of weak nodes that lead to strong ones, each linked to one or two that are near.
fn web(size: usize) -> Hero {
    let random = &mut TestRandom::new(2);
    let nodes = (0..size).map(|it| {
        let mut links = vec![it.saturating_sub(1 + random.below(2) * random.below(60))];
        links.extend(
            random
                .one_in(8)
                .then(|| it.saturating_sub(1 + random.below(60))),
        );
        let links: Vec<_> = links
            .iter()
            .filter(|_| it > 0)
            .map(|it| format!("n{it}"))
            .collect();
        json!({"id": format!("n{it}"), "start": it == 0, "links": links})
    });
    let mut file = with_effects(
        json!({"nodes": nodes.collect::<Value>()}),
        "nodes",
        3,
        false,
    );
    for node in file["nodes"].as_array_mut().unwrap().iter_mut().step_by(13) {
        node["effects"] = vec![node["effects"].as_array().unwrap().clone(); 5]
            .concat()
            .into();
    }
    Hero::of(file)
}

#[test]
fn a_web_of_3000_nodes_gets_a_good_legal_build() {
    let (hero, goal) = (web(3000), Formula::new(GOALS[2]));
    let answer = solve(&hero, GOALS[2], 120);
    assert!(!answer.is_exact && answer.upper_bound > answer.value);
    assert!(answer.steps < 2 * SolverSettings::DEFAULT_STEPS);
    // A player who always buys the best rank in reach.
    let mut player = hero.clone();
    player.progression.set_points(120).unwrap();
    let ids: Vec<_> = hero.trees[0]
        .definition()
        .nodes()
        .iter()
        .map(|it| it.id.to_string())
        .collect();
    let gains: Vec<_> = answer.point_values.iter().map(|it| it.1).collect();
    let mut by_gain: Vec<_> = (0..ids.len()).collect();
    by_gain.sort_by(|&a, &b| gains[b].total_cmp(&gains[a]));
    while by_gain.iter().any(|&it| player.buy(0, &ids[it])) {}
    assert!(
        solve(&hero, GOALS[5], 120).value > 0.0,
        "the threshold is out of reach"
    );
    let plain = player.solver().value_of(&goal).unwrap();
    assert!(
        answer.value > 1.5 * plain,
        "{} against {plain}",
        answer.value
    );
}

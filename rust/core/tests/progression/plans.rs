//! Purchase plans are legal, and are compared with a brute-force search.

use std::collections::BTreeSet;

use cripta_core::{Character, MAX_AMOUNT, Progression, SkillTree, Stats};

use crate::model::{Build, Model, Unlocks};
use crate::support::TestRandom;

const NODES: usize = 6;

/// Every build that purchases can reach from `start`.
fn reachable(model: &Model, start: Build) -> BTreeSet<Build> {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(build) = pending.pop() {
        if seen.insert(build.clone()) {
            for index in (0..NODES).filter(|&it| model.allows(&build, it, &Unlocks::new())) {
                let mut next = build.clone();
                next[index].push(model.nodes[index].costs[build[index].len()]);
                pending.push(next);
            }
        }
    }
    seen
}

/// Plans each node of random trees from a random build, and replays each plan. Returns the cost of
/// the plan and the cheapest by brute force, or `None` for each where it found no way.
fn planned_and_cheapest(has_choices: bool) -> Vec<[Option<i64>; 2]> {
    let mut costs = Vec::new();
    for seed in 0..300 {
        let mut random = TestRandom::new(seed);
        let model = Model::random(&mut random, "a", NODES, has_choices);
        let (mut progression, mut stats) = (Progression::default(), Stats::default());
        progression.gain_xp(MAX_AMOUNT);
        let mut owner = Character {
            progression: &mut progression,
            stats: &mut stats,
        };
        let mut tree = SkillTree::default();
        tree.patch(model.definition(), &mut owner);
        for _ in 0..random.below(5) {
            let _refusals_are_fine = tree.invest(model.nodes[random.below(NODES)].id(), &mut owner);
        }
        let builds = reachable(&model, model.build_of(&tree));
        for (index, node) in model.nodes.iter().enumerate() {
            let rank = 1 + random.below(node.costs.len());
            let reaching = builds.iter().filter(|build| build[index].len() >= rank);
            let totals = reaching.map(|build| build.iter().flatten().sum::<i64>() - tree.spent());
            let plan = tree.plan(node.id(), rank as u32, &progression).ok();
            if let Some(plan) = &plan {
                let mut replay = tree.clone();
                let mut owner = Character {
                    progression: &mut progression.clone(),
                    stats: &mut Stats::default(),
                };
                for step in &plan.steps {
                    let bought = replay.invest(step, &mut owner);
                    assert!(bought.is_ok(), "seed {seed}: {plan:?}: {bought:?}");
                }
                assert!(replay.rank(node.id()) as usize >= rank, "seed {seed}");
                assert_eq!(replay.spent() - tree.spent(), plan.cost, "seed {seed}");
                assert!(plan.is_affordable, "seed {seed}");
            }
            costs.push([plan.map(|plan| plan.cost), totals.min()]);
        }
    }
    costs
}

#[test]
fn without_alternatives_or_gates_a_plan_is_the_cheapest() {
    let costs = planned_and_cheapest(false);
    assert!(costs.iter().any(|[planned, _]| planned.is_none()));
    for [planned, cheapest] in costs {
        assert_eq!(planned, cheapest);
    }
}

#[test]
fn with_them_a_legal_plan_is_found_whenever_there_is_one() {
    for [planned, cheapest] in planned_and_cheapest(true) {
        assert_eq!(planned.is_some(), cheapest.is_some());
        assert!(planned >= cheapest);
    }
}

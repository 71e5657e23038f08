//! Purchase plans are legal, and are compared with a brute-force search.

use std::collections::BTreeSet;
use std::slice::from_ref;

use cripta_core::{Character, MAX_AMOUNT, Progression, SkillTree, Source, Stats};

use crate::model::{BRANCHES, Build, Model, Rules, Unlocks};
use crate::support::TestRandom;

const NODES: usize = 6;

/// Every build that purchases can reach from `start`.
fn reachable(model: &Model, start: Build) -> BTreeSet<Build> {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(build) = pending.pop() {
        if seen.insert(build.clone()) {
            let is_allowed = |&it: &usize| {
                model.allows(&build, it, &Unlocks::new())
                    && model.nodes[it].has_stats(from_ref(model), from_ref(&build))
            };
            for index in (0..NODES).filter(is_allowed) {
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
fn planned_and_cheapest(rules: Rules) -> Vec<[Option<i64>; 2]> {
    let mut costs = Vec::new();
    for seed in 0..300 {
        let mut random = TestRandom::new(seed);
        let model = Model::random(&mut random, "a", NODES, rules);
        let (mut progression, mut stats) = (Progression::default(), Stats::default());
        progression.gain_xp(MAX_AMOUNT);
        progression.grant_points(BRANCHES[0], 100).unwrap();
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
            let plan = tree.plan(node.id(), rank as u32, &progression, &stats).ok();
            if let Some(plan) = &plan {
                let mut replay = tree.clone();
                let mut owner = Character {
                    progression: &mut progression.clone(),
                    stats: &mut stats.clone(),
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
    let costs = planned_and_cheapest(Rules::Plain);
    assert!(costs.iter().any(|[planned, _]| planned.is_none()));
    for [planned, cheapest] in costs {
        assert_eq!(planned, cheapest);
    }
}

#[test]
fn with_them_a_legal_plan_is_found_whenever_there_is_one() {
    for [planned, cheapest] in [Rules::Choices, Rules::All]
        .into_iter()
        .flat_map(planned_and_cheapest)
    {
        assert_eq!(planned.is_some(), cheapest.is_some());
        assert!(planned >= cheapest);
    }
}

#[test]
fn any_build_that_single_purchases_reach_can_be_bought_at_once() {
    let mut tight_builds = 0;
    for seed in 0..300 {
        let mut random = TestRandom::new(seed);
        let model = Model::random(&mut random, "a", NODES, Rules::All);
        let (mut progression, mut stats) = (Progression::default(), Stats::default());
        progression.set_xp(MAX_AMOUNT).unwrap();
        progression.set_points(random.below(6) as i64).unwrap();
        let mut owner = Character {
            progression: &mut progression,
            stats: &mut stats,
        };
        let mut tree = SkillTree::default();
        tree.patch(model.definition(), &mut owner);
        let (mut copy, mut progression, mut stats) =
            (tree.clone(), owner.progression.clone(), owner.stats.clone());
        let mut slow = Character {
            progression: &mut progression,
            stats: &mut stats,
        };
        for _ in 0..40 {
            let _refusals_are_fine = copy.invest(model.nodes[random.below(NODES)].id(), &mut slow);
        }
        tight_builds += usize::from(copy.spent() > owner.progression.points().total());
        let build = copy.build().map(|(node, rank)| (node.id.to_string(), rank));
        let bought = tree.invest_build(&Source::from_value(&build.collect()), &mut owner);
        assert!(bought.is_ok(), "seed {seed}: {bought:?}");
        assert_eq!(
            model.payments_of(&tree),
            model.payments_of(&copy),
            "seed {seed}"
        );
    }
    assert!(
        tight_builds > 30,
        "only {tight_builds} builds needed the points of nodes"
    );
}

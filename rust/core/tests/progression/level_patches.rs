//! Random patches to what levels pay: the curve, `puntos_por_nivel` and the rewards.

use std::collections::BTreeSet;
use std::sync::Arc;

use cripta_core::{Curve, CurveSettings, Progression, Rewards, Source, Stats};
use serde_json::{Value, json};

use crate::support::{LEVEL_CAP, TestRandom};

#[derive(Clone)]
struct Rules {
    curve_base: f64,
    points_per_level: i64,
    rewards: Vec<Value>,
}

impl Rules {
    /// Adds, moves, removes or changes the kind of a reward, or changes one of the numbers.
    fn patch(&mut self, random: &mut TestRandom, has_branches: bool) {
        let level = 2 + random.below(12);
        let mut reward = json!({
            "nivel": level,
            "cada": random.one_in(4).then(|| 1 + random.below(3)),
            "desbloquea": [format!("u{}", random.below(4))],
            "efectos": [{"stat": "ataque", "valor": random.below(3)}],
        });
        match random.below(if has_branches { 3 } else { 1 }) {
            0 => reward["puntos"] = random.below(4).into(),
            branch => reward["puntos_de_rama"][format!("b{branch}")] = random.below(4).into(),
        }
        let old = random.below(self.rewards.len().max(1));
        match random.below(if self.rewards.is_empty() { 3 } else { 6 }) {
            0 => self.curve_base = 50.0 * (1 + random.below(4)) as f64,
            1 => self.points_per_level = random.below(3) as i64,
            2 => self.rewards.push(reward),
            3 => drop(self.rewards.remove(old)),
            4 => self.rewards[old]["nivel"] = level.into(),
            _ => self.rewards[old] = reward,
        }
    }

    /// Sets the rules and loads `save`, in any order and some of them twice.
    fn load(&self, player: &mut Progression, save: Option<&Value>, random: &mut TestRandom) {
        for step in random.shuffled([0, 1, 2, 2, 3, 3]) {
            match (step, save) {
                (0, _) => {
                    let settings = CurveSettings {
                        base: self.curve_base,
                        ..CurveSettings::default()
                    };
                    player.set_curve(Arc::new(Curve::new(settings).unwrap()))
                }
                (1, _) => player.set_points_per_level(self.points_per_level).unwrap(),
                (2, _) => player.set_rewards(rewards(&self.rewards)),
                (_, Some(save)) => player.restore(&Source::from_value(save)).unwrap(),
                (_, None) => Vec::new(),
            };
        }
        player.reconcile();
    }

    fn new_player(&self, xp: i64, random: &mut TestRandom) -> Progression {
        let mut player = Progression::default();
        self.load(&mut player, None, random);
        player.gain_xp(xp);
        player
    }

    /// The points of the levels up to `level`, added one by one.
    fn points_by(&self, level: i64, random: &mut TestRandom) -> i64 {
        let player = self.new_player(0, random);
        (1..=level)
            .map(|it| player.reward_at(it).points.total())
            .sum()
    }
}

fn rewards(entries: &[Value]) -> Rewards {
    let file = Source::from_value(&json!({"niveles": entries}));
    Rewards::read(&file, &Stats::default(), LEVEL_CAP).unwrap()
}

fn attack(player: &Progression) -> f64 {
    let mut stats = Stats::default();
    player.apply_level_effects(&mut stats);
    stats.stat("ataque").unwrap().value()
}

#[test]
fn a_returning_player_has_what_a_new_one_has_and_is_paid_nothing_twice() {
    let mut back_payments = 0;
    for seed in 0..150 {
        let mut random = TestRandom::new(seed);
        let mut history = vec![Rules {
            curve_base: 100.0,
            points_per_level: 1,
            rewards: Vec::new(),
        }];
        let mut rules = history[0].clone();
        let (mut player, mut paid_level, mut expected) = (Progression::default(), 1, 0);
        for _ in 0..25 {
            if random.one_in(5) {
                rules = history[random.below(history.len())].clone();
            } else {
                rules.patch(&mut random, seed % 2 == 0);
                history.push(rules.clone());
            }
            let save = random.one_in(2).then(|| player.save());
            if save.is_some() && random.one_in(2) {
                player = Progression::default();
            }
            rules.load(&mut player, save.as_ref(), &mut random);
            player.gain_xp(random.below(2) as i64 * random.below(9000) as i64);

            let due = rules.points_by(paid_level, &mut random);
            back_payments += usize::from(due > expected);
            expected = expected.max(due);
            while paid_level < player.level() {
                paid_level += 1;
                let due = rules.points_by(paid_level, &mut random);
                expected = due.max(expected + rules.points_per_level);
            }
            let new = rules.new_player(player.xp(), &mut random);
            let (has, needs) = (player.points(), new.points());
            assert_eq!(has.total(), expected, "seed {seed}");
            assert!(has.general() >= needs.general(), "seed {seed}");
            for (branch, points) in needs.branches() {
                assert!(has.in_branch(branch) >= points, "seed {seed}");
            }
            let unlocks: BTreeSet<_> = player.unlock_ids().collect();
            assert!(
                new.unlock_ids().all(|id| unlocks.contains(id)),
                "seed {seed}"
            );
            assert_eq!(attack(&player), attack(&new), "seed {seed}");

            let before = player.save();
            rules.load(&mut player, Some(&before), &mut random);
            assert_eq!(player.save(), before, "seed {seed}: a second load");
        }
    }
    assert!(
        back_payments > 300,
        "only {back_payments} patches paid anything"
    );
}

#[test]
fn points_that_a_patch_moves_to_another_branch_are_exchanged() {
    let mut player = Progression::default();
    player.set_rewards(rewards(&[json!({"nivel": 2, "puntos": 2})]));
    player.gain_xp(100);
    for branch in ["fuego", "fire"] {
        player.set_rewards(rewards(&[
            json!({"nivel": 2, "puntos_de_rama": {branch: 2}}),
        ]));
        player.reconcile();
        let points = player.points();
        assert_eq!([points.in_branch(branch), points.total()], [2, 3]);
    }
}

#[test]
fn an_old_save_is_paid_what_it_can_be_shown_to_lack() {
    let spent = json!({"arbol:a": {"puntos": 4}});
    let format_1 =
        |points| json!({"formato": 1, "nivel_pagado": 10, "puntos": points, "pagos": spent});
    let cases = [
        (format_1(5), 7, "it predates the reward"),
        (format_1(7), 7, "it has the reward"),
        (format_1(20), 20, "it has points from quests"),
        (format_1(1), 1, "scripts have spent its points"),
        (json!({"puntos": 9}), 9, "it lists no payments"),
    ];
    let reward = |points| rewards(&[json!({"nivel": 5, "puntos": points})]);
    for (mut save, expected, case) in cases {
        save["xp"] = Curve::default().total_to(10).into();
        for order in ["RLC", "LRC", "LCRC", "LSRC", "RLCSC"] {
            let mut player = Progression::default();
            for step in order.chars() {
                match step {
                    'R' => player.set_rewards(reward(2)),
                    'L' => player.restore(&Source::from_value(&save)).unwrap(),
                    'S' => player.restore(&Source::from_value(&player.save())).unwrap(),
                    _ => player.reconcile(),
                };
            }
            assert_eq!(player.points().total(), expected, "{case}, {order}");
            player.set_rewards(reward(3));
            player.reconcile();
            assert_eq!(player.points().total(), expected + 1, "{case}, {order}");
        }
    }
}

//! Random sequences of play, patches and loads, on two trees that share one character.

use std::collections::BTreeMap;
use std::sync::Arc;

use cripta_core::{
    Cause, Character, Curve, CurveSettings, CurveShape, Event, Progression, Rewards, SkillTree,
    Source, Stats, settle_unlocks,
};

use crate::model::{BRANCHES, Build, Model, Rules, Unlocks, is_legal};
use crate::support::{LEVEL_CAP, TestRandom, source};

const SEEDS: u64 = 200;
const STEPS: usize = 120;
/// With the default point, each level pays three.
const REWARDS: &str =
    r#"{"niveles": [{"nivel": 2, "cada": 1, "puntos": 1, "puntos_de_rama": {"left": 1}}]}"#;

/// What the test knows without asking the code under test.
#[derive(Clone)]
struct Truth {
    paid_level: i64,
    granted: Unlocks,
}

#[derive(Clone)]
struct Save {
    progression: Source,
    trees: [Source; 2],
    builds: [Build; 2],
    patches: usize,
    truth: Truth,
}

#[derive(Clone)]
struct Game {
    random: TestRandom,
    /// How many of the trees are in use. A lone tree refunds by a shorter way.
    sides: usize,
    /// Each may need the unlocks of the other.
    models: [Model; 2],
    trees: [SkillTree; 2],
    progression: Progression,
    stats: Stats,
    truth: Truth,
    patches: usize,
    saves: Vec<Save>,
    /// How many ranks patches and loads have refunded.
    forced_refunds: usize,
    /// How often each of the rarer rules has decided something.
    seen: BTreeMap<&'static str, usize>,
}

impl Game {
    fn new(seed: u64) -> Self {
        let mut random = TestRandom::new(seed);
        let rules = [Rules::Choices, Rules::All][seed as usize % 2];
        let mut game = Self {
            models: ["a", "b"].map(|id| Model::random(&mut random, id, 8, rules)),
            random,
            sides: if seed.is_multiple_of(3) { 1 } else { 2 },
            trees: Default::default(),
            progression: Progression::default(),
            stats: Stats::default(),
            truth: Truth {
                paid_level: 1,
                granted: Unlocks::new(),
            },
            patches: 0,
            saves: Vec::new(),
            forced_refunds: 0,
            seen: BTreeMap::new(),
        };
        game.restart();
        game.save();
        game
    }

    fn restart(&mut self) {
        self.progression = Progression::new(Arc::new(self.progression.curve().clone()));
        (self.stats, self.trees) = Default::default();
        let rewards = Rewards::read(&source(REWARDS).unwrap(), &self.stats, LEVEL_CAP);
        self.progression.set_rewards(rewards.unwrap());
        (0..2).for_each(|side| self.adopt_model(side));
    }

    /// Runs `edit` with the other trees in use. Then, as the bindings do, settles all for `cause`.
    fn edit(
        &mut self,
        side: usize,
        cause: Option<Cause>,
        edit: impl FnOnce(&mut SkillTree, &mut Character, &[&SkillTree]) -> Option<Vec<Event>>,
    ) -> bool {
        let mut character = Character {
            progression: &mut self.progression,
            stats: &mut self.stats,
        };
        let [tree, other] = self.trees.get_disjoint_mut([side, 1 - side]).unwrap();
        let is_done = edit(tree, &mut character, &[&*other][..self.sides - 1]).is_some();
        if let Some(cause) = cause.filter(|_| is_done) {
            let trees = &mut self.trees.each_mut()[..self.sides];
            settle_unlocks(trees, &mut self.progression, cause, |_, edit| {
                edit(&mut self.stats)
            });
        }
        is_done
    }

    fn adopt_model(&mut self, side: usize) {
        let definition = self.models[side].definition();
        self.edit(side, Some(Cause::Load), |tree, owner, _| {
            Some(tree.patch(definition, owner))
        });
    }

    fn payments(&self) -> [Build; 2] {
        [0, 1].map(|side| self.models[side].payments_of(&self.trees[side]))
    }

    fn repriced(&self, builds: &[Build; 2], combine: fn(i64, i64) -> i64) -> [Build; 2] {
        [0, 1].map(|side| self.models[side].repriced(&builds[side], combine))
    }

    fn builds(&self) -> [Build; 2] {
        [0, 1].map(|side| self.models[side].build_of(&self.trees[side]))
    }

    fn ranks(&self) -> usize {
        self.builds().iter().flatten().map(Vec::len).sum()
    }

    fn outside(&self, builds: &[Build; 2], side: usize) -> Unlocks {
        self.models[1 - side].unlocks(&builds[1 - side], &self.truth.granted)
    }

    fn is_legal(&self, builds: &[Build; 2]) -> bool {
        is_legal(&self.models, builds, &self.truth.granted, false)
    }

    /// A patch may leave nodes without the stats that they were bought with, so this can be false.
    fn has_stats(&self, builds: &[Build; 2]) -> bool {
        is_legal(&self.models, builds, &self.truth.granted, true)
    }

    fn note(&mut self, rule: &'static str, has_decided: bool) {
        *self.seen.entry(rule).or_default() += usize::from(has_decided);
    }

    /// The points in hand less the debt: general ones, and those for the first branch.
    fn balance(&self) -> [i64; 2] {
        let (points, debt) = (self.progression.points(), self.progression.debt());
        [
            points.general() - debt.general(),
            points.in_branch(BRANCHES[0]) - debt.in_branch(BRANCHES[0]),
        ]
    }

    fn step(&mut self) {
        let (side, node) = (self.random.below(self.sides), self.random.below(8));
        match self.random.below(40) {
            1..=8 if self.models[0].rules == Rules::All => self.spend_everything(),
            9..=14 if self.models[0].rules == Rules::All => self.refund(side, node),
            15 if self.models[0].rules == Rules::All => self.respec(side),
            0..=3 => self.gain(),
            4..=23 => self.buy(side, node),
            24..=29 => self.refund(side, node),
            30 => self.respec(side),
            31..=33 => self.patch(side),
            34 => self.change_curve(),
            35 | 36 => self.save(),
            37 => self.load(),
            38 => self.load_one_tree(side),
            _ if node == 0 => {
                self.progression.unlock("u0").unwrap();
                self.truth.granted.insert("u0".into());
            }
            _ => {}
        }
    }

    fn gain(&mut self) {
        self.progression.gain_xp(1 + self.random.below(3000) as i64);
        self.truth.paid_level = self.truth.paid_level.max(self.progression.level());
    }

    /// Most rules about points and stats decide something only in a full build.
    fn spend_everything(&mut self) {
        for _ in 0..40 {
            let side = self.random.below(self.sides);
            let id = self.models[side].nodes[self.random.below(8)]
                .id()
                .to_owned();
            self.edit(side, None, |tree, owner, _| tree.invest(&id, owner).ok());
        }
    }

    fn change_curve(&mut self) {
        let settings = CurveSettings {
            shape: [CurveShape::Linear, CurveShape::Quadratic][self.random.below(2)],
            base: 50.0 * (1 + self.random.below(8)) as f64,
            ..CurveSettings::default()
        };
        let curve = Arc::new(Curve::new(settings).unwrap());
        self.progression.set_curve(curve);
    }

    fn buy(&mut self, side: usize, index: usize) {
        let (mut builds, node) = (self.builds(), self.models[side].nodes[index].clone());
        let cost = node.costs.get(builds[side][index].len()).copied();
        let points = match self.models[side].is_strict && node.branch == 0 {
            true => self.progression.points().in_branch(BRANCHES[0]),
            false => self.progression.points().usable_in(BRANCHES[node.branch]),
        };
        let is_allowed =
            self.models[side].allows(&builds[side], index, &self.outside(&builds, side))
                && node.level_for(builds[side][index].len() + 1) <= self.progression.level()
                && node.has_stats(&self.models, &builds)
                && cost <= Some(points);
        let bought = self.edit(side, None, |tree, owner, _| {
            tree.invest(node.id(), owner).ok()
        });
        assert_eq!(bought, is_allowed, "buying {node:?}");
        builds[side][index].extend(cost.filter(|_| bought));
        assert_eq!(self.builds(), builds);
    }

    fn refund(&mut self, side: usize, index: usize) {
        let (before, id) = (
            self.builds(),
            self.models[side].nodes[index].id().to_owned(),
        );
        let mut after = before.clone();
        let is_legal = after[side][index].pop().is_some() && self.is_legal(&after);
        let saved = self.trees[side].save();
        let paid = &saved["rangos"][&id]["pagos"][after[side][index].len()];
        let paid = [&paid["puntos"], &paid["puntos_de_rama"][BRANCHES[0]]]
            .map(|it| it.as_i64().unwrap_or(0));
        let (grant, balance) = (self.models[side].nodes[index].grant, self.balance());
        let has_points = (0..2).all(|it| grant[it] == 0 || balance[it] + paid[it] >= grant[it]);
        let (had_stats, has_stats) = (self.has_stats(&before), self.has_stats(&after));
        let refunded = self.edit(side, None, |tree, owner, others| {
            tree.refund(&id, owner, others).ok()
        });
        if had_stats || has_stats || refunded {
            let is_allowed = is_legal && has_points && (has_stats || !had_stats);
            assert_eq!(refunded, is_allowed, "refunding {id}");
        }
        self.note("refund refused for points", is_legal && !has_points);
        self.note(
            "refund refused for a stat",
            is_legal && had_stats && !has_stats,
        );
        assert_eq!(self.builds(), if refunded { after } else { before });
    }

    fn respec(&mut self, side: usize) {
        let (mut builds, debt) = (self.builds(), self.progression.debt().total());
        let had_stats = self.has_stats(&builds);
        builds[side].iter_mut().for_each(Vec::clear);
        let mut debt_at_first = 0;
        self.edit(side, Some(Cause::Play), |tree, owner, _| {
            let (spent, preview) = (tree.spent(), tree.preview_respec(owner.progression));
            let (returned, events) = tree.respec(owner);
            assert_eq!([returned, preview.points.total()], [spent; 2]);
            assert_eq!(tree.build().count(), 0);
            debt_at_first = owner.progression.debt().total();
            Some(events)
        });
        assert!(
            self.progression.debt().total() <= debt,
            "a respec borrows nothing"
        );
        assert!(!had_stats || self.has_stats(&self.builds()));
        if self.has_stats(&builds) && debt_at_first == 0 {
            assert_eq!(
                self.builds(),
                builds,
                "the other tree loses nothing needlessly"
            );
        }
        self.note(
            "respec took points from the other tree",
            debt_at_first > debt,
        );
        self.note(
            "respec took a stat from the other tree",
            had_stats && self.is_legal(&builds) && !self.has_stats(&builds),
        );
    }

    fn patch(&mut self, side: usize) {
        let (builds, payments, ranks) = (self.builds(), self.payments(), self.ranks());
        (0..3).for_each(|_| self.models[side].patch(&mut self.random));
        self.patches += 1;
        self.adopt_model(side);
        let builds = self.repriced(&builds, i64::max);
        let mut nodes = self.models[side].nodes.iter();
        if self.has_stats(&builds)
            && nodes.all(|node| node.level_for(node.costs.len()) <= self.progression.level())
        {
            for (now, before) in self.builds().iter().flatten().zip(builds.iter().flatten()) {
                assert!(
                    before.is_empty() || now == before,
                    "a build that is still legal stays"
                );
            }
            if self.builds() == builds {
                assert_eq!(self.payments(), self.repriced(&payments, i64::min));
            }
        }
        self.note("patch left a debt", self.progression.debt().total() > 0);
        self.forced_refunds += ranks.saturating_sub(self.ranks());
    }

    fn save(&mut self) {
        self.saves.push(Save {
            progression: Source::from_value(&self.progression.save()),
            trees: [0, 1].map(|side| Source::from_value(&self.trees[side].save())),
            builds: self.builds(),
            patches: self.patches,
            truth: self.truth.clone(),
        });
    }

    fn any_save(&mut self) -> Save {
        self.saves[self.random.below(self.saves.len())].clone()
    }

    fn restore_tree(&mut self, side: usize, save: &Save) -> bool {
        self.edit(side, Some(Cause::Load), |tree, owner, others| {
            Some(tree.restore(&save.trees[side], owner, others).ok()?.events)
        })
    }

    fn load(&mut self) {
        let (save, first) = (self.any_save(), self.random.below(2));
        if self.random.one_in(2) {
            self.restart();
        }
        let mut other_way = self.clone();
        other_way.progression.restore(&save.progression).unwrap();
        assert!(other_way.restore_tree(1 - first, &save) && other_way.restore_tree(first, &save));
        for repeat in 0..=self.random.below(2) {
            if repeat == 0 || self.random.one_in(2) {
                self.progression.restore(&save.progression).unwrap();
            }
            assert!(self.restore_tree(first, &save) && self.restore_tree(1 - first, &save));
        }
        assert_eq!(
            self.builds(),
            other_way.builds(),
            "the order does not matter"
        );
        if save.patches == self.patches {
            assert_eq!(self.builds(), save.builds, "a load changes no rank");
        }
        self.truth = save.truth;
    }

    /// A mistake that games make: it may be refused, but must neither mint points nor lose them.
    fn load_one_tree(&mut self, side: usize) {
        let (save, before) = (self.any_save(), self.builds());
        if !self.restore_tree(side, &save) {
            assert_eq!(self.builds(), before);
        }
    }

    fn check(&self) {
        let (builds, payments) = (self.builds(), self.payments());
        assert_eq!(
            self.repriced(&payments, i64::min),
            payments,
            "no rank is overpaid"
        );
        assert_eq!(
            self.repriced(&builds, i64::max),
            builds,
            "each counts in full"
        );
        let spent: i64 = payments.iter().flatten().flatten().sum();
        assert_eq!(self.trees[0].spent() + self.trees[1].spent(), spent);
        let nodes = self
            .models
            .iter()
            .flat_map(|it| &it.nodes)
            .zip(builds.iter().flatten());
        let given = nodes.map(|(node, ranks)| node.grant.iter().sum::<i64>() * ranks.len() as i64);
        let earned = 3 * (self.truth.paid_level - 1) + given.sum::<i64>();
        assert_eq!(earned, spent + self.balance().iter().sum::<i64>());
        let in_hand: i64 = self.balance().map(|it| it.max(0)).iter().sum();
        assert_eq!(
            self.progression.points().total(),
            in_hand,
            "a debt is paid first"
        );
        assert!(self.is_legal(&builds), "{builds:?} {:#?}", self.models);

        let unlocks: Unlocks = self.progression.unlock_ids().map(String::from).collect();
        let expected = self.models[0].unlocks(&builds[0], &self.outside(&builds, 0));
        assert_eq!(unlocks, expected);

        let mut fresh = Stats::default();
        for (model, build) in self.models.iter().zip(&builds) {
            for (node, paid) in model.nodes.iter().zip(build).filter(|it| !it.1.is_empty()) {
                let origin = format!("arbol:{}:{}", model.id, node.id());
                let effect = node.effect_at(paid.len());
                fresh.apply(&origin, &[effect], 0.0).unwrap();
            }
        }
        for key in fresh.keys() {
            let parts = |stats: &Stats| stats.get(key).map(|it| (it.value(), it.breakdown()));
            assert_eq!(parts(&self.stats), parts(&fresh), "{key}");
        }
    }
}

#[test]
fn points_are_conserved_and_builds_stay_legal() {
    let (mut ranks, mut forced_refunds, mut seen) = (0, 0, BTreeMap::<_, usize>::new());
    for seed in 0..SEEDS {
        // Shown only on failure, where the last line names the seed.
        println!("seed {seed}");
        let mut game = Game::new(seed);
        for _ in 0..STEPS {
            game.step();
            game.check();
        }
        ranks += game.ranks();
        forced_refunds += game.forced_refunds;
        for (rule, times) in game.seen {
            *seen.entry(rule).or_default() += times;
        }
    }
    println!("{seen:?}");
    assert!(seen.values().all(|&times| times >= 5), "{seen:?}");
    let seeds = SEEDS as usize;
    assert!(
        ranks > 2 * seeds && forced_refunds > seeds / 2,
        "the games were too idle to prove anything: {ranks} ranks, {forced_refunds} refunds"
    );
}

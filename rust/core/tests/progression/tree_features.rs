//! Requirements on stats, a level for each rank, links, and nodes and branches with points of their own.

use cripta_core::{
    Catalogue, Cause, Character, Effect, Mode, Points, Progression, Refusal, Rewards, SkillTree,
    Source, Stats, TreeDefinition, settle_unlocks,
};
use serde_json::{Value, json};

use crate::support::{LEVEL_CAP, TestRandom, messages, read_tree, source};

const STATS: &str = "stats: {might: 10, power: 'floor(might / 4)'}";

#[derive(Clone, Default)]
struct Hero {
    tree: SkillTree,
    progression: Progression,
    stats: Stats,
}

impl Hero {
    fn new(points: i64, nodes: &str) -> Self {
        let mut hero = Self::default();
        hero.progression.set_points(points).unwrap();
        hero.patch(nodes);
        hero
    }

    fn edit<R>(&mut self, edit: impl FnOnce(&mut SkillTree, &mut Character) -> R) -> R {
        let (progression, stats) = (&mut self.progression, &mut self.stats);
        edit(&mut self.tree, &mut Character { progression, stats })
    }

    fn load(&mut self, file: &str) {
        let definition = TreeDefinition::read(&source(file).unwrap(), &self.stats, LEVEL_CAP);
        self.edit(|tree, owner| tree.patch(definition.unwrap().into(), owner));
        self.settle();
    }

    fn settle(&mut self) {
        settle_unlocks(
            &mut [&mut self.tree],
            &mut self.progression,
            Cause::Load,
            |_, edit| edit(&mut self.stats),
        );
    }

    fn patch(&mut self, nodes: &str) {
        self.load(&format!("{{{STATS}, nodes: [{nodes}]}}"));
    }

    fn buy(&mut self, ids: &str) -> Result<(), Refusal> {
        ids.split(' ')
            .try_for_each(|id| self.edit(|tree, owner| tree.invest(id, owner)).map(drop))
    }

    fn buy_build(&mut self, build: Value) -> Vec<String> {
        let bought = self.edit(|tree, owner| tree.invest_build(&Source::from_value(&build), owner));
        messages(bought.err().unwrap_or_default())
    }

    fn refund(&mut self, id: &str) -> Result<(), Refusal> {
        let preview = self
            .tree
            .preview_refund(id, &self.progression, &self.stats, &[]);
        let result = self
            .edit(|tree, owner| tree.refund(id, owner, &[]))
            .map(drop);
        assert_eq!(preview.map(drop), result);
        result
    }

    fn plan(&self, id: &str) -> Result<String, Refusal> {
        Ok(self
            .tree
            .plan(id, 1, &self.progression, &self.stats)?
            .steps
            .join(" "))
    }

    fn wear(&mut self, might: f64) {
        let ring = [Effect::new("might", Mode::Flat, might)];
        self.stats.replace("ring", &ring, 0.0).unwrap();
    }

    fn set_level(&mut self, level: i64) {
        let xp = self.progression.curve().total_to(level);
        self.progression.set_xp(xp).unwrap();
    }

    /// The general points in hand, and those owed.
    fn points(&self) -> [i64; 2] {
        [self.progression.points(), self.progression.debt()].map(Points::general)
    }
}

fn gives(id: &str, might: i32, keys: &str) -> String {
    format!("{{id: '{id}', effects: [{{stat: 'might', value: {might}}}], {keys}}},")
}

fn needed(id: &str) -> Result<(), Refusal> {
    Err(Refusal::Needed(id.into()))
}

const NEEDS_12: &str = "requires_stats: {might: 12}";

#[test]
fn a_stat_is_checked_at_its_current_value_despite_rounding() {
    let mut hero = Hero::new(
        9,
        "{id: 'a', requires_stats: {power: 3}}, {id: 'b', requires_stats: {might: 11.4}}",
    );
    assert_eq!(
        hero.buy("a").unwrap_err().to_string(),
        "it needs \"power\" at 3, which is at 2"
    );
    hero.wear(2.0);
    assert_eq!(hero.buy("a"), Ok(()));
    hero.stats
        .replace("ring", &[Effect::new("might", Mode::Multiplier, 1.14)], 0.0)
        .unwrap();
    assert!(hero.stats.get("might").unwrap().value() < 11.4);
    assert_eq!(hero.buy("b"), Ok(()));
}

#[test]
fn nodes_cannot_keep_up_their_own_requirement_or_each_others() {
    let mut hero = Hero::new(
        9,
        &(gives("a", 2, "") + &gives("x", 5, NEEDS_12) + &gives("y", 5, NEEDS_12)),
    );
    hero.buy("a x y").unwrap();
    assert_eq!(hero.refund("a"), needed("x"));
    hero.wear(2.0);
    assert_eq!(hero.refund("a"), Ok(()));
}

#[test]
fn lost_gear_keeps_the_ranks_but_no_refund_may_widen_the_gap() {
    let nodes =
        gives("a", 1, "") + "{id: 'other'}, {id: 'x', ranks: 2, requires_stats: {might: 12}}";
    let mut hero = Hero::new(9, &nodes);
    hero.wear(1.0);
    hero.buy("a other x").unwrap();
    hero.wear(0.0);
    hero.patch(&nodes);
    let saved = Source::from_value(&hero.tree.save());
    hero.edit(|tree, owner| tree.restore(&saved, owner, &[]))
        .unwrap();
    assert_eq!(hero.tree.rank("x"), 1);
    assert!(matches!(hero.buy("x"), Err(Refusal::Stat { .. })));
    assert_eq!(hero.refund("a"), needed("x"));
    assert_eq!(
        ["other", "x", "a"].map(|id| hero.refund(id)),
        [Ok(()), Ok(()), Ok(())]
    );
}

#[test]
fn a_node_bought_with_gear_is_still_needed_by_one_bought_with_its_help() {
    let mut hero = Hero::new(
        9,
        &format!("{{id: 'y', {NEEDS_12}}}, {}", gives("x", 5, NEEDS_12)),
    );
    hero.wear(2.0);
    hero.buy("x").unwrap();
    hero.wear(0.0);
    hero.buy("y").unwrap();
    assert_eq!(hero.refund("x"), needed("y"));
}

#[test]
fn a_node_that_lowers_a_stat_is_bought_last_and_hides_no_need() {
    let nodes =
        gives("curse", -5, "") + &gives("a", 2, "") + &gives("x", 0, NEEDS_12) + "{id: 'other'}";
    let mut hero = Hero::new(9, &nodes);
    assert_eq!(
        hero.buy_build(json!({"curse": 1, "a": 1, "x": 1, "other": 1})),
        [""; 0]
    );
    assert_eq!(hero.refund("a"), needed("x"));
    assert_eq!(
        ["other", "curse"].map(|id| hero.refund(id)),
        [Ok(()), Ok(())]
    );
}

#[test]
fn a_raised_requirement_refunds_those_who_do_not_meet_it_until_their_stats_are_loaded() {
    let mut hero = Hero::new(1, &gives("x", 5, "requires_stats: {might: 10}"));
    hero.buy("x").unwrap();
    let (saved, mut geared) = (Source::from_value(&hero.tree.save()), hero.clone());
    geared.wear(2.0);
    geared.patch(&gives("x", 5, NEEDS_12));
    assert_eq!(geared.tree.rank("x"), 1);
    hero.patch(&gives("x", 5, NEEDS_12));
    assert_eq!((hero.tree.rank("x"), hero.points()), (0, [1, 0]));
    let restored = hero
        .edit(|tree, owner| tree.restore(&saved, owner, &[]))
        .unwrap();
    assert!(messages(restored.refunds)[0].ends_with("it needs \"might\" at 12, which is at 10"));
    hero.wear(2.0);
    hero.settle();
    assert_eq!((hero.tree.rank("x"), hero.points()), (1, [0, 0]));
}

#[test]
fn a_plan_raises_the_stats_that_it_needs_and_no_more() {
    let helpers = gives("dear", 2, "cost: 9") + &gives("a", 1, "ranks: 5");
    let hero = Hero::new(
        9,
        &(helpers
            + "{id: 'x', requires_stats: {might: 13}}, {id: 'y', requires_stats: {power: 4}}, {id: 'z', requires_stats: {might: 99}}"),
    );
    assert_eq!(hero.plan("x").unwrap(), "a a a x");
    assert_eq!(hero.plan("y").unwrap(), "dear a a a a y");
    assert!(matches!(hero.plan("z"), Err(Refusal::Stat { .. })));
}

#[test]
fn each_rank_has_its_level_and_a_patch_refunds_only_those_out_of_reach() {
    let mut hero = Hero::new(9, "{id: 'a', ranks: 3, min_level: [1, 3, 5]}");
    hero.set_level(4);
    assert_eq!(
        hero.buy("a a a"),
        Err(Refusal::Level {
            needed: 5,
            current: 4
        })
    );
    assert_eq!(
        hero.tree
            .plan("a", 3, &hero.progression, &hero.stats)
            .unwrap()
            .min_level,
        5
    );
    hero.set_level(1);
    hero.patch("{id: 'a', ranks: 3, min_level: [1, 4, 5]}");
    assert_eq!(hero.tree.rank("a"), 2);
    hero.patch("{id: 'a', ranks: 3, min_level: [1, 5, 5]}");
    assert_eq!((hero.tree.rank("a"), hero.points()), (1, [8, 0]));
}

const RING: &str = "{id: 's', start: true, links: ['a', 'c']}, {id: 'a'}, {id: 'b', links: ['a']}, {id: 'c', links: ['b']}";

#[test]
fn a_link_works_both_ways_and_every_node_stays_joined_to_a_start() {
    let mut hero = Hero::new(9, RING);
    assert_eq!(
        hero.buy("a").unwrap_err().to_string(),
        "it needs one of \"s\" at rank 1, \"b\" at rank 1"
    );
    hero.buy("s c b a").unwrap();
    assert_eq!(hero.refund("c"), Ok(()));
    assert_eq!(hero.refund("a"), needed("b"));
    assert_eq!(hero.refund("s"), needed("a"));
    let (tree, dot) = (hero.tree.definition(), hero.tree.to_dot());
    assert_eq!(
        tree.layout(false)
            .iter()
            .map(|it| it[1])
            .collect::<Vec<_>>(),
        [0.0, 1.0, 2.0, 1.0]
    );
    assert_eq!(
        (dot.matches("->").count(), dot.matches("[dir=none]").count()),
        (4, 4)
    );
    let warnings = messages(tree.warnings(&Points::of("", 2)));
    assert!(warnings.len() == 1 && warnings[0].contains("\"b\": its last rank takes at least 3"));
}

#[test]
fn points_that_a_node_gave_come_back_with_it() {
    let nodes = |points| format!("{{id: 'a', ranks: 3}}, {{id: 'g', points: {points}}}");
    let mut hero = Hero::new(1, &nodes(3));
    assert_eq!(hero.buy_build(json!({"a": 3, "g": 1})), [""; 0]);
    assert_eq!(
        hero.refund("g"),
        Err(Refusal::PointsSpent {
            branch: "".into(),
            needed: 3,
            current: 1
        })
    );
    hero.patch(&nodes(5));
    assert_eq!(hero.points(), [2, 0]);
    hero.patch(&nodes(1));
    assert_eq!((hero.tree.rank("a"), hero.points()), (3, [0, 2]));
    hero.progression.grant_points("", 1).unwrap();
    assert_eq!(hero.points(), [0, 1]);
    hero.edit(SkillTree::respec);
    assert_eq!(hero.points(), [2, 0]);
}

const ASCENDANCY: &str =
    "{branches: {up: {own_points_only: true}}, nodes: [{id: 'a'}, {id: 'x', branch: 'up'}]}";

#[test]
fn a_strict_branch_takes_no_general_points_and_a_patch_pays_it_its_own() {
    let mut hero = Hero::default();
    hero.load(ASCENDANCY);
    let set_rewards = |hero: &mut Hero, reward: &str| {
        let file = source(format!("{{levels: [{{level: 2, {reward}}}]}}")).unwrap();
        hero.progression
            .set_rewards(Rewards::read(&file, &hero.stats, LEVEL_CAP).unwrap());
        hero.progression.reconcile();
    };
    hero.set_level(2);
    set_rewards(&mut hero, "points: 1");
    assert_eq!(
        hero.buy("a x"),
        Err(Refusal::Points {
            needed: 1,
            current: 0
        })
    );
    assert_eq!(
        hero.tree
            .definition()
            .warnings(&hero.progression.lifetime_points())
            .len(),
        1
    );
    set_rewards(&mut hero, "branch_points: {up: 1}");
    assert_eq!(hero.buy("x"), Ok(()));
}

#[test]
fn meta_is_kept_as_it_was_typed() {
    let meta = "meta: {nombre: 3.0, rank: [3, null, {mode: 'x'}]}";
    let expected = json!({"nombre": 3.0, "rank": [3, null, {"mode": "x"}]});
    let tree = read_tree(format!("{{nodes: [{{id: 'a', {meta}}}, {{id: 'b'}}]}}")).unwrap();
    assert_eq!(
        [tree.nodes()[0].meta(), tree.nodes()[1].meta()],
        [&expected, &Value::Null]
    );
    let file = source(format!("{{upgrades: [{{id: 'a', unlocks: 'u', {meta}}}]}}")).unwrap();
    let upgrade = &Catalogue::read(&file).unwrap().upgrades[0];
    assert_eq!(
        (upgrade.meta(), &upgrade.unlocks[..]),
        (&expected, &["u".into()][..])
    );
}

#[test]
fn each_mistake_in_these_keys_gets_one_problem() {
    for (nodes, message) in [
        (
            "{id: 'a', requires_stats: {mihgt: 1}}",
            "requires the unknown stat \"mihgt\" (did you mean \"might\"?)",
        ),
        (
            "{id: 'a', requires_stats: {might: 21}}",
            "it needs \"might\" at 21, and the stat's max is 20",
        ),
        (
            "{id: 'a', min_level: [1, 2]}",
            "min_level lists 2 levels, but ranks is 1",
        ),
        (
            "{id: 'a', ranks: 2, min_level: [3, 2]}",
            "min_level falls from 3 to 2",
        ),
        (
            "{id: 'a', ranks: 2, min_level: [3, 61]}",
            "min_level 61 is above",
        ),
        ("{id: 'a', links: ['a']}", "links to itself"),
        (
            "{id: 'a', links: ['b', 'zz']}, {id: 'b'}",
            "links to the unknown node \"zz\"",
        ),
        (
            "{id: 'a', links: ['b']}, {id: 'b', links: ['c']}, {id: 'c'}",
            "one of 3 linked nodes",
        ),
        ("{id: 'a', points: -1}", "points: must be 0 or more"),
        (
            "{id: 'a', branch_points: {Up: 1}}",
            "branch_points \"Up\" is spelled \"up\"",
        ),
        ("{id: 'a', unlocks: ['']}", "must be a name"),
        (
            "{id: 'a', meta: 1e999}",
            "meta has a number that is too large",
        ),
    ] {
        let stats = "stats: {might: {base: 1, max: 20}}";
        let found = read_tree(format!(
            "{{{stats}, nodes: [{{id: 'x', branch: 'up'}}, {nodes}]}}"
        ))
        .unwrap_err();
        assert!(found.len() == 1 && found[0].contains(message), "{found:?}");
    }
    let found = read_tree(ASCENDANCY.replace("{up:", "{upp:")).unwrap_err();
    assert_eq!(
        found,
        ["f.json:1: no node is in the branch \"upp\" (did you mean \"up\"?)"]
    );
}

#[test]
fn whatever_gear_and_penalties_do_any_build_can_be_refunded_rank_by_rank() {
    let mut refusals = 0;
    for seed in 0..300 {
        let mut random = TestRandom::new(seed);
        let node = |index: usize| {
            let mut keys = format!(
                "ranks: 2, requires_stats: {{might: {}}}",
                5 + random.below(10)
            );
            if index > 0 && random.one_in(2) {
                keys += &format!(", requires: [{{node: '{}'}}]", random.below(index));
            }
            gives(&index.to_string(), random.below(8) as i32 - 3, &keys)
        };
        let mut hero = Hero::new(12, &String::from_iter((0..6).map(node)));
        for _ in 0..20 {
            hero.wear([0.0, 0.0, 3.0, -2.0][random.below(4)]);
            let _refusals_are_fine = hero.buy(&random.below(6).to_string());
        }
        while hero.tree.spent() > 0 {
            let order = random.shuffled(["0", "1", "2", "3", "4", "5"]);
            let tries = order.iter().position(|id| hero.refund(id).is_ok());
            refusals += tries.unwrap_or_else(|| panic!("seed {seed}: nothing can be refunded"));
        }
    }
    assert!(refusals > 300);
}

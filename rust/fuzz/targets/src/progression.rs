//! Fuzzes skill trees, level rewards and upgrade catalogues, with the dictionaries that they save.

use std::sync::Arc;

use cripta_core::{
    Catalogue, Cause, Character, Curve, CurveSettings, CurveShape, Effect, Meta, Progression,
    Rewards, SkillTree, Source, Stats, TreeDefinition, settle_unlocks,
};
use serde_json::json;

use crate::seeds::{dictionary, file};
use crate::{Choices, Target, source};

const ENGLISH_TREE: &str = "tests/progression/fixtures/tree_english.json";
const SAVES_1: &str = "tests/save/fixtures/dictionaries_1.json";
const SAVES_2: &str = "tests/progression/fixtures/dictionaries_2.json";

/// The documents are two trees, level rewards, and the saves of a progression, a tree and stats.
pub const TREES: Target = Target {
    name: "trees",
    documents: 6,
    run: trees,
    samples: || {
        let sample = |tree: &str, rewards: &str, saves, progression| {
            let other = json!({"id": "other", "nodos": [
                {"id": "a", "desbloquea_habilidad": "forja"},
                {"id": "b", "requiere_desbloqueo": "bola", "requiere": [{"nodo": "a"}]},
                {"id": "c", "requires_stats": {"defensa": 1}, "points": 2},
            ]});
            vec![
                file(tree),
                other.to_string().into(),
                file(rewards),
                dictionary(saves, progression),
                dictionary(saves, "arbol"),
                dictionary(SAVES_1, "stats"),
            ]
        };
        let (tree, rewards) = (
            "tests/save/fixtures/arbol_1.json",
            "tests/save/fixtures/recompensas_1.json",
        );
        let (game_tree, game_rewards) = ("data/arbol_habilidades.json", "data/recompensas.json");
        vec![
            sample(tree, rewards, SAVES_1, "progresion"),
            sample(tree, rewards, SAVES_2, "progresion_sin_calcular"),
            sample(ENGLISH_TREE, rewards, SAVES_2, "progresion"),
            sample(game_tree, game_rewards, SAVES_2, "progresion"),
        ]
    },
};

/// The documents are a catalogue, a patch of it, a save and a list of effects.
pub const UPGRADES: Target = Target {
    name: "upgrades",
    documents: 4,
    run: upgrades,
    samples: || {
        let catalogues = [
            ("tests/save/fixtures/catalogo_1.json", SAVES_1),
            ("tests/progression/fixtures/catalogo_2.json", SAVES_2),
            ("data/mejoras.json", SAVES_2),
        ];
        let effects = json!([{"stat": "fuerza", "modo": "porcentual", "valor": 0.5}]);
        let sample = |(catalogue, saves)| {
            let (patch, save) = (file(catalogues[1].0), dictionary(saves, "meta"));
            vec![file(catalogue), patch, save, effects.to_string().into()]
        };
        catalogues.map(sample).into()
    },
};

/// A character with two trees, which is used in the same order of calls as the bindings use.
#[derive(Default)]
struct Player {
    progression: Progression,
    stats: Stats,
    trees: [SkillTree; 2],
}

impl Player {
    fn with_tree<R>(
        &mut self,
        index: usize,
        edit: impl FnOnce(&mut SkillTree, &mut Character, &SkillTree) -> R,
    ) -> R {
        let [tree, other] = self.trees.get_disjoint_mut([index, 1 - index]).unwrap();
        let (progression, stats) = (&mut self.progression, &mut self.stats);
        edit(tree, &mut Character { progression, stats }, other)
    }

    fn settle(&mut self, cause: Cause) {
        let (trees, stats) = (&mut self.trees.each_mut(), &mut self.stats);
        settle_unlocks(trees, &mut self.progression, cause, |_, edit| edit(stats));
    }

    fn load_tree(&mut self, index: usize, file: &Source) -> Option<()> {
        let cap = self.progression.curve().cap();
        let read = TreeDefinition::read(file, &self.stats, cap).ok()?;
        read.check_beside(self.trees[1 - index].definition()).ok()?;
        self.with_tree(index, |tree, character, _| {
            tree.patch(read.into(), character)
        });
        self.settle(Cause::Load);
        Some(())
    }

    fn load_rewards(&mut self, file: &Source) {
        if let Ok(rewards) = Rewards::read(file, &self.stats, self.progression.curve().cap()) {
            self.progression.set_rewards(rewards);
            self.progression.apply_level_effects(&mut self.stats);
            self.settle(Cause::Load);
        }
    }

    fn restore_tree(&mut self, index: usize, saved: &Source) {
        let restored = self.with_tree(index, |tree, it, other| tree.restore(saved, it, &[other]));
        if restored.is_ok() {
            self.settle(Cause::Load);
        }
    }

    fn use_tree(&mut self, index: usize, choices: &mut Choices) {
        self.with_tree(index, |tree, character, other| {
            let nodes = tree.definition().nodes();
            let id = nodes.get(choices.below(nodes.len()));
            let id = &id.map(|node| node.id.to_string()).unwrap_or_default();
            match choices.below(8) {
                0..=2 => drop(tree.invest(id, character)),
                3 => drop(tree.refund(id, character, &[other])),
                4 => {
                    let build = Source::from_value(&json!({id: choices.integer(4)}));
                    drop(tree.invest_build(&build, character));
                }
                5 => drop(tree.plan(
                    id,
                    choices.integer(4) as u32,
                    character.progression,
                    character.stats,
                )),
                6 => {
                    drop(tree.preview_refund(id, character.progression, character.stats, &[other]))
                }
                _ => drop(tree.preview_invest(id, character.stats)),
            }
        });
    }
}

fn trees(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let files: Vec<_> = documents.iter().copied().map(source).collect();
    let mut player = Player::default();
    let is_accepted = player.load_tree(0, &files[0]).is_some();
    player.load_tree(1, &files[1]);
    player.load_rewards(&files[2]);
    drop(player.progression.restore(&files[3]));
    player.restore_tree(0, &files[4]);
    drop(player.stats.restore(&files[5]));
    while let Some(call) = choices.call(20) {
        let (index, progression) = (choices.below(2), &mut player.progression);
        match call {
            0 => drop(progression.gain_xp(choices.integer(240).saturating_mul(100))),
            1 => drop(progression.grant_points("", choices.integer(20))),
            2 => drop(progression.set_points_per_level(choices.integer(4))),
            3 => drop(progression.reconcile()),
            4 => drop(curve(choices).map(|curve| progression.set_curve(curve.into()))),
            5 => drop(progression.restore(&files[3])),
            6 => player.restore_tree(index, &files[4]),
            7 => _ = player.load_tree(index, &files[choices.below(2)]),
            8 => player.load_rewards(&files[2]),
            9 => {
                player.with_tree(index, |tree, character, _| tree.respec(character));
                player.settle(Cause::Play);
            }
            _ => player.use_tree(index, choices),
        }
    }
    for tree in &player.trees {
        tree.definition().layout(false);
        (tree.definition()).warnings(&player.progression.lifetime_points());
        tree.preview_respec(&player.progression);
        tree.to_dot();
    }
    check_stats(&mut player.stats);
    let saved = Source::from_value(&player.progression.save());
    player.progression.restore(&saved).expect("its own save");
    is_accepted
}

fn curve(choices: &mut Choices) -> Option<Curve> {
    use CurveShape::{Exponential, Linear, Quadratic, Table};
    let curve = Curve::new(CurveSettings {
        shape: [Linear, Quadratic, Exponential, Table][choices.below(4)],
        base: choices.number(200.0),
        factor: choices.number(3.0),
        // Paying 100,000 levels would take most of the fuzzer's time.
        max_level: choices.integer(80).min(1000),
        table: (0..choices.below(5)).map(|_| choices.integer(99)).collect(),
    });
    curve.ok().inspect(|curve| {
        curve.cost_of(choices.integer(80));
        curve.total_to(choices.integer(80));
        curve.problems();
    })
}

fn check_stats(stats: &mut Stats) {
    for key in stats.keys() {
        let stat = stats.get(key).expect("it is listed");
        assert!(stat.value().is_finite(), "{key} is {}", stat.value());
        stat.breakdown();
    }
    stats.max_health();
    stats.take_events();
    let saved = Source::from_value(&stats.save());
    stats.restore(&saved).expect("their own save");
}

fn upgrades(documents: &[&[u8]], choices: &mut Choices) -> bool {
    let read = |index: usize| Catalogue::read(&source(documents[index])).ok();
    let catalogues = [0, 1].map(|index| read(index).map(Arc::new));
    let upgrades = catalogues.iter().flatten().flat_map(|it| &it.upgrades);
    let ids: Vec<_> = upgrades.map(|it| it.id.as_str()).collect();
    let effects = Effect::read_list(&source(documents[3])).unwrap_or_default();
    let (mut meta, mut player) = (Meta::default(), Player::default());
    while let Some(call) = choices.call(12) {
        match call {
            0 | 1 => drop(choices.pick(&catalogues).map(|it| meta.set_catalogue(it))),
            2 => drop(meta.restore(&source(documents[2]))),
            3 => meta.gain_fragments(choices.integer(240)),
            4 => meta.set_rank(choices.pick(&ids), choices.integer(4) as u32),
            5 => meta.apply_to(&mut player.stats),
            6 => drop(meta.unlock_in(&mut player.progression)),
            7 => {
                let origin = choices.below(256).to_string();
                drop(player.stats.apply(&origin, &effects, choices.number(2.0)));
            }
            8 => drop(player.stats.advance(choices.number(1.0), None)),
            _ => drop(meta.buy(choices.pick(&ids))),
        }
    }
    check_stats(&mut player.stats);
    let saved = Source::from_value(&meta.save());
    meta.restore(&saved).expect("its own save");
    catalogues[0].is_some()
}

//! Random skill trees, and a simple, slow version of their rules that other tests compare the real
//! code with.

use std::collections::BTreeSet;
use std::sync::Arc;

use cripta_core::{Effect, Mode, SkillTree, TreeDefinition};
use serde_json::{Value, json};

use crate::support::{TestRandom, read_tree};

pub const BRANCHES: [&str; 2] = ["left", "right"];
const STATS: [&str; 2] = ["fuerza", "defensa"];

/// For each node, the points that each of its ranks counts towards gates.
pub type Build = Vec<Vec<i64>>;
pub type Unlocks = BTreeSet<String>;

/// It refers to other nodes by position, with the rank needed.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Its current id is the last.
    pub ids: Vec<String>,
    pub is_removed: bool,
    pub branch: usize,
    pub costs: Vec<i64>,
    /// What the first rank needs, and how much more each further one does.
    level: i64,
    level_step: i64,
    pub gate: i64,
    pub all: Vec<(usize, usize)>,
    pub any: Vec<(usize, usize)>,
    pub rival: Option<usize>,
    pub needs: Option<String>,
    pub gives: Vec<String>,
    pub effect: (usize, Mode),
    pub min_stat: Option<(usize, f64)>,
    pub link: Option<usize>,
    pub is_start: bool,
    /// The points that each rank gives: general ones, and those for the first branch.
    pub grant: [i64; 2],
}

/// Which rules the trees have. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Rules {
    Plain,
    /// Alternatives, gates and unlocks.
    Choices,
    /// Requirements on stats, a level for each rank, links, nodes that give points, and a branch
    /// that takes only its own.
    All,
}

impl Node {
    pub fn id(&self) -> &str {
        self.ids.last().unwrap()
    }

    pub fn level_for(&self, rank: usize) -> i64 {
        self.level + self.level_step * (rank as i64 - 1)
    }

    /// Whether its requirement on a stat is met by a character with these builds.
    pub fn has_stats(&self, models: &[Model], builds: &[Build]) -> bool {
        let Some((stat, needed)) = self.min_stat else {
            return true;
        };
        let (mut flat, mut percent, mut multiplier) = ([10.0, 0.0][stat], 1.0, 1.0);
        let nodes = models.iter().flat_map(|it| &it.nodes);
        for (node, ranks) in nodes
            .zip(builds.iter().flatten())
            .filter(|it| it.0.effect.0 == stat)
        {
            let value = node.effect_at(ranks.len()).value;
            match node.effect.1 {
                Mode::Flat => flat += value,
                Mode::Percent => percent += value,
                Mode::Multiplier => multiplier *= value,
            }
        }
        flat * percent * multiplier >= needed
    }

    pub fn effect_at(&self, rank: usize) -> Effect {
        let (stat, mode) = self.effect;
        let value = match mode {
            Mode::Multiplier => 1.5_f64.powi(rank as i32),
            _ => 1.5 * rank as f64,
        };
        Effect::new(STATS[stat], mode, value)
    }
}

#[derive(Clone, Debug)]
pub struct Model {
    pub id: &'static str,
    pub nodes: Vec<Node>,
    pub rules: Rules,
    /// Whether the first branch takes only its own points.
    pub is_strict: bool,
}

impl Model {
    pub fn random(random: &mut TestRandom, id: &'static str, count: usize, rules: Rules) -> Self {
        let blank = |index| Node {
            ids: vec![format!("n{index}")],
            costs: vec![1; 3],
            ..Node::default()
        };
        let mut model = Self {
            id,
            nodes: (0..count).map(blank).collect(),
            rules,
            is_strict: false,
        };
        for index in 0..count {
            model.try_edit(|model| model.reroll(random, index));
        }
        if rules == Rules::All && random.one_in(2) {
            model.try_edit(|model| model.is_strict = true);
        }
        model
    }

    /// Removes, restores, renames, reprices or rewrites a node.
    pub fn patch(&mut self, random: &mut TestRandom) {
        let index = random.below(self.nodes.len());
        self.try_edit(|model| {
            let node = &mut model.nodes[index];
            match random.below(4) {
                0 => node.is_removed = !node.is_removed,
                1 => node.ids.push(format!("{}r", node.id())),
                2 => node.costs = costs(random),
                _ => model.reroll(random, index),
            }
        });
    }

    /// Keeps the edit if the file stays valid.
    fn try_edit(&mut self, edit: impl FnOnce(&mut Self)) {
        let mut edited = self.clone();
        edit(&mut edited);
        if read_tree(edited.file()).is_ok() {
            *self = edited;
        }
    }

    fn reroll(&mut self, random: &mut TestRandom, index: usize) {
        let needs = |random: &mut TestRandom, count, among| -> Vec<_> {
            let pick = |_| (random.below(among), 1 + random.below(2));
            (0..count).map(pick).collect()
        };
        let (count, required) = (self.nodes.len(), random.below(3).min(index));
        let modes = [Mode::Flat, Mode::Percent, Mode::Multiplier];
        let mut node = Node {
            ids: self.nodes[index].ids.clone(),
            branch: random.below(BRANCHES.len()),
            costs: costs(random),
            level: [1, 1, 3, 6][random.below(4)],
            all: needs(random, required, index),
            rival: random.one_in(6).then(|| random.below(count)),
            effect: (random.below(STATS.len()), modes[random.below(modes.len())]),
            ..Node::default()
        };
        if self.rules >= Rules::Choices {
            let alternatives = [0, 0, 2][random.below(3)];
            node.any = needs(random, alternatives, count);
            node.gate = [0, 0, 0, 2, 4][random.below(5)];
            node.gives
                .extend(random.one_in(2).then(|| format!("u{}", random.below(3))));
            node.needs = random.one_in(3).then(|| format!("u{}", random.below(3)));
        }
        if self.rules == Rules::All {
            node.all.truncate(random.below(2));
            node.gives
                .extend(random.one_in(4).then(|| format!("u{}", random.below(3))));
            node.level_step = [0, 2][random.below(2)];
            let minimums = [(0, 11.0), (0, 13.0), (0, 24.0), (1, 1.5), (1, 4.0)];
            node.min_stat = random
                .one_in(3)
                .then(|| minimums[random.below(minimums.len())]);
            node.link = random.one_in(3).then(|| random.below(count));
            node.is_start = random.one_in(2);
            node.grant = [[0, 0], [0, 0], [3, 0], [0, 3], [1, 1]][random.below(5)];
        }
        self.nodes[index] = node;
    }

    fn file(&self) -> String {
        let present = self.nodes.iter().filter(|node| !node.is_removed);
        let nodes: Vec<_> = present.map(|node| self.entry(node)).collect();
        let branches = self
            .is_strict
            .then(|| json!({BRANCHES[0]: {"own_points_only": true}}));
        json!({"id": self.id, "nodos": nodes, "branches": branches}).to_string()
    }

    fn entry(&self, node: &Node) -> Value {
        let needs = |list: &[(usize, usize)]| -> Value {
            let need = |&(other, rank): &(usize, usize)| json!({"nodo": self.nodes[other].id(), "rango": rank});
            list.iter().map(need).collect()
        };
        let effect = node.effect_at(1);
        json!({
            "id": node.id(),
            "antes": node.ids[..node.ids.len() - 1],
            "rama": BRANCHES[node.branch],
            "rangos": node.costs.len(),
            "coste": node.costs,
            "nivel_min": match node.level_step {
                0 => json!(node.level),
                _ => (1..=node.costs.len()).map(|rank| node.level_for(rank)).collect(),
            },
            "requires_stats": node.min_stat.map(|(stat, needed)| json!({STATS[stat]: needed})),
            "links": node.link.map(|other| [self.nodes[other].id()]),
            "start": node.is_start,
            "points": node.grant[0],
            "branch_points": {BRANCHES[0]: node.grant[1]},
            "puntos_en_rama": node.gate,
            "requiere": needs(&node.all),
            "requiere_alguno": needs(&node.any),
            "excluye": node.rival.map(|rival| [self.nodes[rival].id()]),
            "requiere_desbloqueo": node.needs,
            "desbloquea_habilidad": node.gives,
            "efectos": [{"stat": effect.stat, "modo": effect.mode.word(), "valor": effect.value}],
        })
    }

    pub fn definition(&self) -> Arc<TreeDefinition> {
        Arc::new(read_tree(self.file()).unwrap())
    }

    pub fn build_of(&self, tree: &SkillTree) -> Build {
        let (saved, mut build) = (tree.save(), self.payments_of(tree));
        for (node, ranks) in self.nodes.iter().zip(&mut build) {
            let prices = saved["rangos"][node.id()]["precios"].as_array();
            for (counted, price) in ranks.iter_mut().zip(prices.into_iter().flatten()) {
                *counted = price.as_i64().unwrap();
            }
        }
        build
    }

    /// The points paid for each rank.
    pub fn payments_of(&self, tree: &SkillTree) -> Build {
        let saved = tree.save();
        let total = |payment: &Value| {
            let own = BRANCHES.map(|branch| &payment["puntos_de_rama"][branch]);
            let pools = own.into_iter().chain([&payment["puntos"]]);
            pools.filter_map(Value::as_i64).sum()
        };
        let payments = |node: &Node| {
            let payments = saved["rangos"][node.id()]["pagos"].as_array();
            payments.into_iter().flatten().map(total).collect()
        };
        self.nodes.iter().map(payments).collect()
    }

    /// `outside`, and what `build` unlocks.
    pub fn unlocks(&self, build: &Build, outside: &Unlocks) -> Unlocks {
        let owned = self.nodes.iter().zip(build).filter(|it| !it.1.is_empty());
        let given = owned.flat_map(|(node, _)| node.gives.clone());
        given.chain(outside.iter().cloned()).collect()
    }

    /// Whether `build` meets all that the next rank of a node asks, level, stats and points aside.
    pub fn allows(&self, build: &Build, index: usize, outside: &Unlocks) -> bool {
        let node = &self.nodes[index];
        let has = |&(other, rank): &(usize, usize)| build[other].len() >= rank;
        let others = || self.nodes.iter().zip(build).enumerate();
        let has_rival = others().any(|(position, (other, paid))| {
            !paid.is_empty() && (other.rival == Some(index) || node.rival == Some(position))
        });
        let below_gate = others()
            .filter(|(_, (other, _))| other.branch == node.branch && other.gate < node.gate)
            .flat_map(|(_, (_, paid))| paid);
        let neighbours = others().filter(|(position, (other, _))| {
            !node.is_start
                && !other.is_removed
                && (other.link == Some(index) || node.link == Some(*position))
        });
        let any: Vec<_> = neighbours
            .map(|it| (it.0, 1))
            .chain(node.any.clone())
            .collect();
        let is_unlocked = |id| self.unlocks(build, outside).contains(id);
        !node.is_removed
            && !has_rival
            && build[index].len() < node.costs.len()
            && node.all.iter().all(has)
            && (any.is_empty() || any.iter().any(has))
            && below_gate.sum::<i64>() >= node.gate
            && node.needs.as_ref().is_none_or(is_unlocked)
    }

    /// `build`, with each rank's number combined with today's price.
    pub fn repriced(&self, build: &Build, combine: fn(i64, i64) -> i64) -> Build {
        let mut build = build.clone();
        for (node, ranks) in self.nodes.iter().zip(&mut build) {
            for (number, &cost) in ranks.iter_mut().zip(&node.costs) {
                *number = combine(*number, cost);
            }
        }
        build
    }
}

/// Whether some order of purchases in both trees reaches `builds` from nothing.
pub fn is_legal(
    models: &[Model; 2],
    builds: &[Build; 2],
    granted: &Unlocks,
    checks_stats: bool,
) -> bool {
    let mut bought = builds.each_ref().map(|it| vec![Vec::new(); it.len()]);
    let nodes = (0..2).flat_map(|side| (0..builds[side].len()).map(move |node| (side, node)));
    while let Some((side, node)) = nodes.clone().find(|&(side, node)| {
        bought[side][node].len() < builds[side][node].len() && {
            let outside = models[1 - side].unlocks(&bought[1 - side], granted);
            models[side].allows(&bought[side], node, &outside)
                && (!checks_stats || models[side].nodes[node].has_stats(models, &bought))
        }
    }) {
        let rank = bought[side][node].len();
        bought[side][node].push(builds[side][node][rank]);
    }
    bought == *builds
}

fn costs(random: &mut TestRandom) -> Vec<i64> {
    (0..=random.below(3))
        .map(|_| random.below(4) as i64)
        .collect()
}

//! Keeps derived stats up to date. A change recalculates only the formulas that depend on it, at
//! once, so reading a derived stat costs no more than reading any other.

use std::collections::BTreeSet;
use std::sync::Arc;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Stats;
use crate::formula::Name;
use crate::progression::Stat;

/// A message names no more stats of a cycle than this.
const LONGEST_CYCLE_SHOWN: usize = 20;

/// Which formulas read which stats.
#[derive(Debug, Default)]
pub(super) struct Dependencies {
    /// The stats with a formula, each after those that it reads. Those in a cycle are left out.
    order: Vec<usize>,
    /// By stat, the places in `order` of the formulas that read it.
    readers: Vec<Vec<usize>>,
    has_formulas: bool,
}

impl Stats {
    /// What a formula means by `word`: a stat, or else the level.
    pub(crate) fn read(&self, word: &str) -> Option<f64> {
        let level = || (word == "level").then_some(self.level);
        self.get(word).map(Stat::value).or_else(level)
    }

    /// Like [`Self::read`], for [`Formula::evaluate`](crate::Formula::evaluate).
    pub(crate) fn read_name(&self, name: &Name) -> Result<f64, String> {
        let value = name.plain().and_then(|word| self.read(word));
        value.ok_or_else(|| format!("there is no stat \"{name}\""))
    }

    /// Each name in the formula of `key`, with its value.
    pub fn inputs_of(&self, key: &str) -> Vec<(&str, f64)> {
        let names = self
            .get(key)
            .and_then(Stat::formula)
            .into_iter()
            .flat_map(|it| it.names());
        names
            .filter_map(|name| Some((name.word.as_str(), self.read_name(name).ok()?)))
            .collect()
    }

    /// Sets what formulas call `level`.
    pub fn set_level(&mut self, level: i64) {
        if std::mem::replace(&mut self.level, level as f64) != level as f64 {
            self.recalculate((0..self.dependencies.order.len()).collect());
        }
    }

    pub(super) fn has_formulas(&self) -> bool {
        self.dependencies.has_formulas
    }

    /// Why the formula of `key` cannot be calculated now.
    pub(super) fn failure_of(&self, key: &str) -> Option<String> {
        let cause = self.get(key)?.derived.clone()?.err()?;
        Some(cause).filter(|it| !it.is_empty())
    }

    /// Whether the formula of `key` fails, or that of a stat which it derives from.
    pub(in crate::progression) fn rests_on_failure(&self, key: &str) -> bool {
        let derived = self
            .index
            .get(key)
            .filter(|&&it| self.stats[it].1.derived.is_some());
        let (mut pending, mut seen) = (Vec::from_iter(derived.copied()), FxHashSet::default());
        while let Some(index) = pending.pop() {
            if matches!(self.stats[index].1.derived, Some(Err(_))) {
                return true;
            }
            pending.extend(self.inputs(index).filter(|&it| seen.insert(it)));
        }
        false
    }

    /// Notes that these stats may have changed, and updates those that derive from them.
    pub(super) fn follow(&mut self, changed: &[usize]) {
        self.edited.extend(changed);
        let readers = changed
            .iter()
            .filter_map(|&it| self.dependencies.readers.get(it));
        self.recalculate(readers.flatten().copied().collect());
    }

    fn recalculate(&mut self, mut places: BTreeSet<usize>) {
        self.revision += 1;
        while let Some(place) = places.pop_first() {
            let index = self.dependencies.order[place];
            let formula = self.stats[index].1.formula();
            let result = formula.map(|it| it.evaluate(&mut |name| self.read_name(name)));
            if self.stats[index].1.derived != result {
                self.stats[index].1.derived = result;
                self.edited.insert(index);
                places.extend(&self.dependencies.readers[index]);
            }
        }
    }

    /// The stats that the formula of the stat at `index` reads.
    fn inputs(&self, index: usize) -> impl Iterator<Item = usize> {
        let names = self.stats[index]
            .1
            .formula()
            .into_iter()
            .flat_map(|it| it.names());
        names.filter_map(|name| self.index.get(name.plain()?).copied())
    }

    /// Works out the dependencies again, after a stat or a formula was added or removed.
    pub(super) fn link_formulas(&mut self) {
        let has_formula = |index: usize| self.stats[index].1.formula().is_some();
        let has_formulas = (0..self.stats.len()).any(has_formula);
        if !has_formulas && !self.has_formulas() {
            self.revision += 1;
            return;
        }
        let mut graph = DiGraph::<(), (), usize>::default();
        self.stats.iter().for_each(|_| _ = graph.add_node(()));
        for index in 0..self.stats.len() {
            graph.extend_with_edges(self.inputs(index).map(|input| (index, input)));
        }
        let mut linked = Dependencies {
            order: Vec::new(),
            readers: vec![Vec::new(); self.stats.len()],
            has_formulas,
        };
        let mut cycles = Vec::new();
        // A component comes after all those that it reads.
        for component in kosaraju_scc(&graph) {
            let index = component[0].index();
            if component.len() > 1 || self.inputs(index).any(|input| input == index) {
                cycles.push(component.iter().map(|it| it.index()).collect());
            } else if has_formula(index) {
                for input in self.inputs(index) {
                    linked.readers[input].push(linked.order.len());
                }
                linked.order.push(index);
            }
        }
        cycles.iter().for_each(|members| self.fail_cycle(members));
        self.dependencies = Arc::new(linked);
        self.recalculate((0..self.dependencies.order.len()).collect());
    }

    /// One of the `members` carries the message, and the others fail with an empty one.
    fn fail_cycle(&mut self, members: &FxHashSet<usize>) {
        let (mut path, mut seen) = (Vec::new(), FxHashMap::default());
        let mut next = members.iter().copied().min();
        while let Some(index) = next.filter(|it| !seen.contains_key(it)) {
            seen.insert(index, path.len());
            path.push(index);
            next = self.inputs(index).find(|input| members.contains(input));
        }
        let cycle = &path[next.map_or(0, |it| seen[&it])..];
        let shown = cycle.iter().chain(&cycle[..1]).take(LONGEST_CYCLE_SHOWN);
        let keys: Vec<&str> = shown.map(|&it| self.stats[it].0.as_str()).collect();
        let message = format!("the formulas form a cycle: {}", keys.join(" -> "));
        for &index in members {
            let cause = if index == cycle[0] {
                message.clone()
            } else {
                String::new()
            };
            self.stats[index].1.derived = Some(Err(cause));
            self.edited.insert(index);
        }
    }
}

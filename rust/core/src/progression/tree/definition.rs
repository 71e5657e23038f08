//! A skill tree's file after validation: its nodes, with the links between them as indices.

use rustc_hash::{FxHashMap, FxHashSet};

use super::branches::Branch;
use super::node::{FORMAT, TreeFile, normalized};
use super::{NodeId, Refusal, Requirement, SkillNode, origin};
use crate::Problem;
use crate::data::{Language, Report, Respeller, Source, did_you_mean};
use crate::progression::stat_declarations::{StatDeclarations, conflicting_stat};
use crate::progression::{Effect, Stats};

/// A requirement whose node id has been turned into an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RequiredRank {
    pub node: usize,
    pub rank: u32,
}

/// A requirement seen from the required node: `node` needs this one at `rank`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dependent {
    pub node: usize,
    pub rank: u32,
    pub is_alternative: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Links {
    pub requires: Vec<RequiredRank>,
    /// Its `requires_any`, followed by its neighbours unless it is a start.
    pub alternatives: Vec<RequiredRank>,
    /// Both the nodes that it excludes and those that exclude it.
    pub excludes: Vec<usize>,
    /// Both the nodes that it links to and those that link to it.
    pub neighbours: Vec<usize>,
    pub dependents: Vec<Dependent>,
    pub branch: usize,
}

/// A tree file that has passed validation. Many characters can share one.
#[derive(Clone, Debug, Default)]
pub struct TreeDefinition {
    pub(super) id: String,
    pub(super) stats: StatDeclarations,
    pub(super) nodes: Vec<SkillNode>,
    pub(super) links: Vec<Links>,
    pub(super) branches: Vec<Branch>,
    pub(super) index: FxHashMap<String, usize>,
    pub(super) former_index: FxHashMap<String, usize>,
    /// The nodes that require each unlock.
    pub(super) unlock_users: FxHashMap<String, Vec<usize>>,
    /// The stats that any node requires, sorted.
    pub(super) required_stats: Vec<String>,
    pub(super) gives_points: bool,
    pub(super) goals: std::collections::BTreeMap<String, crate::Formula>,
    pub(super) language: Language,
    /// `None` until a file is read.
    pub(super) source: Option<Source>,
}

impl TreeDefinition {
    /// Reads a tree for a character with `stats` and a curve that ends at `level_cap`.
    pub fn read(source: &Source, stats: &Stats, level_cap: i64) -> Result<Self, Vec<Problem>> {
        let (file, mut report) = FORMAT.open(source)?;
        let known = stats.with_declared(&origin(&file.id, ""), &file.stats, &mut report);
        let tree = Self::check(file, source, &known, level_cap, &mut report);
        report.finish(tree)
    }

    /// A tree that has no nodes, and so refunds every rank.
    pub(in crate::progression) fn empty() -> Self {
        Self {
            source: Some(Source::default()),
            ..Self::default()
        }
    }

    /// Links the nodes of `file`, and reports their problems. `known` has every stat.
    pub(in crate::progression) fn check(
        file: TreeFile,
        source: &Source,
        known: &Stats,
        level_cap: i64,
        report: &mut Report,
    ) -> Self {
        let mut tree = Self::link(file, report);
        for node in &tree.nodes {
            Effect::check_all(&node.effects, node, known, report);
        }
        for node in tree.above_cap(level_cap) {
            let key = report.key(node.at, "min_level");
            report.add(node.at, key, above_cap_message(node, key, level_cap));
        }
        tree.nodes
            .iter()
            .for_each(|node| node.check_required_stats(known, report));
        tree.check_goals(known, report);
        tree.check_spellings(report);
        tree.check_structure(report);
        tree.source = Some(source.clone());
        tree
    }

    /// Translates keys for a tree file that holds `written`.
    pub(crate) fn respeller(written: &serde_json::Value) -> Respeller<'_> {
        FORMAT.respeller(written)
    }

    /// Refuses to share a progression or stats with `other` if they could not tell the two apart.
    pub fn check_beside(&self, other: &Self) -> Result<(), Problem> {
        const REMEDY: &str = "give each tree its own top-level \"id\"";
        let taken: FxHashSet<_> = other.names().map(|(_, id)| origin(&other.id, id)).collect();
        let mut names = self.names();
        if let Some((node, id)) = names.find(|(_, id)| taken.contains(&origin(&self.id, id))) {
            let origin = origin(&self.id, id);
            let message = format!(
                "{node}: another tree of the same Progresion or Stats also uses {origin}; {REMEDY}"
            );
            return Err(self.problem_at(node, message));
        }
        match conflicting_stat(&self.stats, &other.stats).filter(|_| self.id == other.id) {
            Some(stat) => Err(Problem::in_file(
                self.source.as_ref().map_or("", Source::name),
                None,
                format!("another tree gives the stat \"{stat}\" another base; {REMEDY}"),
            )),
            None => Ok(()),
        }
    }

    /// Every id that a save may know a node by.
    fn names(&self) -> impl Iterator<Item = (&SkillNode, &NodeId)> {
        self.nodes.iter().flat_map(|node| {
            let ids = node.former_ids.iter().chain([&node.id]);
            ids.map(move |id| (node, id))
        })
    }

    /// What has become wrong now that the curve ends at `level_cap`.
    pub fn problems(&self, level_cap: i64) -> Vec<Problem> {
        let key = self.language.word("min_level");
        self.above_cap(level_cap)
            .map(|node| self.problem_at(node, above_cap_message(node, key, level_cap)))
            .collect()
    }

    fn above_cap(&self, cap: i64) -> impl Iterator<Item = &SkillNode> {
        let nodes = self.nodes.iter();
        nodes.filter(move |node| node.level_for(node.ranks) > cap)
    }

    pub(super) fn problem_at(&self, node: &SkillNode, message: String) -> Problem {
        match &self.source {
            Some(source) => source.problem_at(node.at, message),
            None => Problem::new(message),
        }
    }

    /// The file's top-level `id`; empty if it has none.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The nodes, in the file's order.
    pub fn nodes(&self) -> &[SkillNode] {
        &self.nodes
    }

    /// The node `id`.
    pub fn node(&self, id: &str) -> Result<&SkillNode, Refusal> {
        Ok(&self.nodes[self.find(id)?])
    }

    /// Whether the tree has a node `id`.
    pub fn contains(&self, id: &str) -> bool {
        self.position(id).is_some()
    }

    /// The nodes that cannot be held together with `id`, whichever side the file says it on.
    pub fn rivals(&self, id: &str) -> Result<impl Iterator<Item = &SkillNode>, Refusal> {
        let rivals = &self.links[self.find(id)?].excludes;
        Ok(rivals.iter().map(|&rival| &self.nodes[rival]))
    }

    /// The nodes that are linked to `id`, whichever side the file says it on.
    pub fn neighbours(&self, id: &str) -> Result<impl Iterator<Item = &SkillNode>, Refusal> {
        let neighbours = &self.links[self.find(id)?].neighbours;
        Ok(neighbours.iter().map(|&it| &self.nodes[it]))
    }

    /// The ranks of which `id` needs any one: its `requires_any`, and its neighbours unless it is a
    /// start. It needs none if there are none.
    pub fn alternatives(&self, id: &str) -> Result<Vec<Requirement>, Refusal> {
        Ok(self.alternatives_of(self.find(id)?))
    }

    pub(super) fn alternatives_of(&self, index: usize) -> Vec<Requirement> {
        let node = &self.nodes[index];
        let neighbours = self.links[index].neighbours.iter().filter(|_| !node.start);
        let linked = neighbours.map(|&it| Requirement::of(&self.nodes[it]));
        node.requires_any.iter().cloned().chain(linked).collect()
    }

    /// Whether its nodes require stats or give points, so that the order of purchases matters.
    pub(super) fn depends_on_order(&self) -> bool {
        self.gives_points || !self.required_stats.is_empty()
    }

    pub(super) fn position(&self, id: &str) -> Option<usize> {
        self.index
            .get(id)
            .or_else(|| self.index.get(&*normalized(id)))
            .copied()
    }

    /// The node that lists `id` as a former id.
    pub(super) fn renamed(&self, id: &str) -> Option<usize> {
        self.former_index.get(&*normalized(id)).copied()
    }

    pub(super) fn find(&self, id: &str) -> Result<usize, Refusal> {
        self.position(id).ok_or_else(|| Refusal::Unknown {
            node: id.into(),
            hint: match self.source {
                Some(_) => did_you_mean(id, self.nodes.iter().map(|node| &*node.id)),
                None => "; no tree file is loaded".into(),
            },
        })
    }
}

fn above_cap_message(node: &SkillNode, key: &str, cap: i64) -> String {
    let level = node.level_for(node.ranks);
    format!("{node}: {key} {level} is above the curve's last level, {cap}")
}

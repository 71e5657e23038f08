//! Resolves the ids in a tree file. A bad reference is reported and left out, so that it causes no
//! further problems downstream.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::definition::{Branch, Dependent, Links, RequiredRank};
use super::node::TreeFile;
use super::{Requirement, SkillNode, TreeDefinition};
use crate::data::{Report, SourceOffset};

impl TreeDefinition {
    pub(super) fn link(file: TreeFile, report: &mut Report) -> Self {
        let mut tree = Self {
            id: file.id,
            stats: file.stats,
            nodes: file.nodes,
            language: report.language(),
            ..Self::default()
        };
        tree.index_ids(report);
        tree.index_former_ids(report);
        tree.links = tree
            .nodes
            .iter()
            .map(|node| tree.links_of(node, report))
            .collect();
        tree.add_reverse_links();
        tree.group_branches();
        tree
    }

    fn index_ids(&mut self, report: &mut Report) {
        self.index.reserve(self.nodes.len());
        for (position, node) in self.nodes.iter().enumerate() {
            match self.index.entry(node.id.to_string()) {
                Entry::Vacant(free) => drop(free.insert(position)),
                Entry::Occupied(first) => {
                    let line = report.line(self.nodes[*first.get()].at, "id").unwrap_or(1);
                    let message = format!("{node}: duplicate id, first used on line {line}");
                    report.add(node.at, "id", message);
                }
            }
        }
    }

    fn index_former_ids(&mut self, report: &mut Report) {
        for (position, node) in self.nodes.iter().enumerate() {
            for former in &node.former_ids {
                let first = *self
                    .former_index
                    .entry(former.to_string())
                    .or_insert(position);
                let clash = match self.index.get(&**former) {
                    Some(_) if node.is_upgrade => "which is still an upgrade's id".into(),
                    Some(_) => "which is still a node's id".into(),
                    None if first != position => format!("as {} does", self.nodes[first]),
                    None => continue,
                };
                let key = report.key(node.at, "former_ids");
                report.add(
                    node.at,
                    key,
                    format!("{node}: {key} lists \"{former}\", {clash}"),
                );
            }
        }
    }

    fn links_of(&self, node: &SkillNode, report: &mut Report) -> Links {
        if let Some(problem) = node.price.problem(node.ranks, node.at, report) {
            report.add(node.at, "coste", format!("{node}: {problem}"));
        }
        let mut needs = |list: &[Requirement]| -> Vec<RequiredRank> {
            list.iter()
                .filter_map(|it| self.need(node, it, report))
                .collect()
        };
        let (requires, mut alternatives) = (needs(&node.requires), needs(&node.requires_any));
        if alternatives.len() < node.requires_any.len() {
            // The unknown alternative may be the reachable one, so do not also report this node as
            // unreachable.
            alternatives.clear();
        }
        let excludes = node.excludes.iter().filter_map(|id| {
            if *id == node.id {
                report.add(node.at, "excluye", format!("{node}: excludes itself"));
                return None;
            }
            self.reference(node, "excludes", id, (node.at, "excluye"), report)
        });
        Links {
            requires,
            alternatives,
            excludes: excludes.collect(),
            ..Links::default()
        }
    }

    fn need(
        &self,
        owner: &SkillNode,
        wanted: &Requirement,
        report: &mut Report,
    ) -> Option<RequiredRank> {
        let node = self.reference(owner, "requires", &wanted.node, (wanted.at, "nodo"), report)?;
        let SkillNode { id, ranks, .. } = &self.nodes[node];
        if wanted.rank > *ranks {
            let rank = wanted.rank;
            let message =
                format!("{owner}: requires rank {rank} of \"{id}\", which has only {ranks}");
            report.add(wanted.at, "rango", message);
        }
        Some(RequiredRank {
            node,
            rank: wanted.rank.min(*ranks),
        })
    }

    fn reference(
        &self,
        owner: &SkillNode,
        verb: &str,
        id: &str,
        (at, key): (SourceOffset, &str),
        report: &mut Report,
    ) -> Option<usize> {
        let found = self.index.get(id).copied();
        if found.is_none() {
            let hint = match self.former_index.get(id) {
                Some(&renamed) => format!(
                    " (did you mean \"{}\", its new id?)",
                    self.nodes[renamed].id
                ),
                None => report.suggest(id, self.nodes.iter().map(|node| &*node.id)),
            };
            report.add(
                at,
                key,
                format!(
                    "{owner}: {verb} the unknown {} \"{id}\"{hint}",
                    owner.noun()
                ),
            );
        }
        found
    }

    fn add_reverse_links(&mut self) {
        let (mut dependents, mut rivals) = (Vec::new(), Vec::new());
        for (node, links) in self.links.iter().enumerate() {
            for (needs, is_alternative) in [(&links.requires, false), (&links.alternatives, true)] {
                for &RequiredRank { node: needed, rank } in needs {
                    dependents.push((
                        needed,
                        Dependent {
                            node,
                            rank,
                            is_alternative,
                        },
                    ));
                }
            }
            rivals.extend(links.excludes.iter().map(|&rival| (rival, node)));
            if let Some(unlock) = self.nodes[node].required_unlock() {
                self.unlock_users
                    .entry(unlock.into())
                    .or_default()
                    .push(node);
            }
        }
        for (needed, dependent) in dependents {
            self.links[needed].dependents.push(dependent);
        }
        for (rival, node) in rivals {
            self.links[rival].excludes.push(node);
        }
        for links in &mut self.links {
            links.excludes.sort_unstable();
            links.excludes.dedup();
        }
    }

    fn group_branches(&mut self) {
        let mut positions = FxHashMap::default();
        for (index, node) in self.nodes.iter().enumerate() {
            let branch = *positions.entry(&node.branch).or_insert_with(|| {
                let (name, gated) = (node.branch.clone(), Vec::new());
                self.branches.push(Branch { name, gated });
                self.branches.len() - 1
            });
            self.links[index].branch = branch;
            if node.gate > 0 {
                self.branches[branch].gated.push(index);
            }
        }
        for branch in &mut self.branches {
            branch.gated.sort_by_key(|&index| self.nodes[index].gate);
        }
    }
}

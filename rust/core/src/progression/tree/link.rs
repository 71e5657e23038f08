//! Resolves the ids in a tree file. A bad reference is reported and left out, so that it causes no
//! further problems downstream.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;

use super::definition::{Dependent, Links, RequiredRank};
use super::node::TreeFile;
use super::{NodeId, Requirement, SkillNode, TreeDefinition};
use crate::data::{Report, SourceOffset};

impl TreeDefinition {
    pub(super) fn link(file: TreeFile, report: &mut Report) -> Self {
        let mut tree = Self {
            id: file.id,
            stats: file.stats,
            goals: file.goals,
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
        tree.join_neighbours();
        tree.add_reverse_links();
        tree.group_branches(&file.branches, report);
        for node in &mut tree.nodes {
            let owner = format_args!("node \"{}\"", node.id);
            node.meta.read_as_typed(node.at, owner, report);
        }
        let required = tree.nodes.iter().flat_map(|it| it.requires_stats.keys());
        tree.required_stats = BTreeSet::from_iter(required).into_iter().cloned().collect();
        tree.gives_points = tree.nodes.iter().any(|it| it.granted_points().total() > 0);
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
        if let Some(problem) = node.min_level.problem(node.ranks, node.at, report) {
            report.add(node.at, "min_level", format!("{node}: {problem}"));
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
        let mut others = |ids: &[NodeId], key, verb| -> Vec<usize> {
            let each = ids.iter().filter_map(|id| {
                if *id == node.id {
                    report.add(node.at, key, format!("{node}: {verb} itself"));
                    return None;
                }
                self.reference(node, verb, id, (node.at, key), report)
            });
            each.collect()
        };
        Links {
            requires,
            alternatives,
            excludes: others(&node.excludes, "excludes", "excludes"),
            neighbours: others(&node.links, "links", "links to"),
            ..Links::default()
        }
    }

    /// Makes each link known on both sides, as one more alternative of each node that is no start.
    fn join_neighbours(&mut self) {
        let each = self.links.iter().zip(&self.nodes);
        // As with an unknown alternative, an unknown neighbour may be the way to a node.
        let is_whole = each.map(|(links, node)| {
            links.neighbours.len() == node.links.len()
                && links.alternatives.len() == node.requires_any.len()
        });
        let is_whole: Vec<_> = is_whole.collect();
        let each = self.links.iter().enumerate();
        let pairs =
            each.flat_map(|(node, links)| links.neighbours.iter().map(move |&it| (it, node)));
        for (neighbour, node) in Vec::from_iter(pairs) {
            self.links[neighbour].neighbours.push(node);
        }
        for (index, links) in self.links.iter_mut().enumerate() {
            links.neighbours.sort_unstable();
            links.neighbours.dedup();
            if !is_whole[index] {
                links.alternatives.clear();
            } else if !self.nodes[index].start {
                let first_rank = |&node: &usize| RequiredRank { node, rank: 1 };
                links
                    .alternatives
                    .extend(links.neighbours.iter().map(first_rank));
            }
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
}

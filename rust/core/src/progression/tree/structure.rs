//! Finds the nodes of a tree that nobody could ever buy.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::{FxHashMap, FxHashSet};

use super::TreeDefinition;
use super::definition::RequiredRank;
use super::reachability::RankSet;
use crate::data::Report;

impl TreeDefinition {
    pub(super) fn check_structure(&self, report: &mut Report) {
        let everything = self.every_rank();
        // A script may grant any unlock, so none counts as missing.
        let order = self.reachable_in_order(&everything, |_| true, &mut ());
        if order.len() < self.nodes.len() {
            let in_cycle = self.report_cycles(report);
            self.report_unreachable(&order, &in_cycle, &everything, report);
        }
        self.report_exclusions(&order, report);
    }

    /// Reports one whole cycle of each strongly connected component, and returns the nodes in those
    /// cycles.
    fn report_cycles(&self, report: &mut Report) -> FxHashSet<usize> {
        let edges = self
            .links
            .iter()
            .enumerate()
            .flat_map(|(node, links)| links.requires.iter().map(move |need| (node, need.node)));
        let mut printed = FxHashSet::default();
        for component in kosaraju_scc(&DiGraph::<(), (), usize>::from_edges(edges)) {
            let members: FxHashSet<usize> = component.iter().map(|node| node.index()).collect();
            let Some(cycle) = self.cycle_within(&members) else {
                continue;
            };
            let ids: Vec<&str> = cycle
                .iter()
                .chain(&cycle[..1])
                .map(|&it| &*self.nodes[it].id)
                .collect();
            let first = &self.nodes[cycle[0]];
            let message = format!(
                "{first}: its requirements form a cycle: {}",
                ids.join(" -> ")
            );
            report.add(first.at, "requiere", message);
            printed.extend(cycle);
        }
        printed
    }

    fn cycle_within(&self, members: &FxHashSet<usize>) -> Option<Vec<usize>> {
        let (mut path, mut seen) = (Vec::new(), FxHashMap::default());
        let mut node = *members.iter().min()?;
        while !seen.contains_key(&node) {
            seen.insert(node, path.len());
            path.push(node);
            let mut required = self.links[node].requires.iter().map(|need| need.node);
            node = required.find(|next| members.contains(next))?;
        }
        Some(path.split_off(seen[&node]))
    }

    fn report_unreachable(
        &self,
        order: &[usize],
        in_cycle: &FxHashSet<usize>,
        everything: &RankSet,
        report: &mut Report,
    ) {
        let reached = self.as_flags(order);
        let explained = self.report_missing_starts(&reached, report);
        let mut branch_spent = vec![0; self.branches.len()];
        for &node in order {
            branch_spent[self.links[node].branch] += everything.spent[node];
        }
        for (index, (node, links)) in self.nodes.iter().zip(&self.links).enumerate() {
            if reached[index] || in_cycle.contains(&index) || explained[index] {
                continue;
            }
            let spent = branch_spent[links.branch];
            let (key, cause) = match links.requires.iter().find(|need| !reached[need.node]) {
                Some(need) => {
                    let id = &self.nodes[need.node].id;
                    (
                        "requiere",
                        format!("it requires \"{id}\", which is unreachable"),
                    )
                }
                None if node.gate > spent => {
                    let (key, gate) = (report.key(node.at, "branch_points_required"), node.gate);
                    let cause = format!("{key} is {gate}, but only {spent} can be spent before it");
                    (key, cause)
                }
                None => (
                    "requiere_alguno",
                    "all of its alternatives are unreachable".into(),
                ),
            };
            report.add(node.at, key, format!("{node}: no root reaches it: {cause}"));
        }
    }

    /// Reports once each group of linked nodes that has no way in, and returns whether each node is
    /// in such a group.
    fn report_missing_starts(&self, reached: &[bool], report: &mut Report) -> Vec<bool> {
        let (mut seen, mut explained) = (reached.to_vec(), vec![false; reached.len()]);
        for first in (0..seen.len()).filter(|&it| !self.links[it].neighbours.is_empty()) {
            if std::mem::replace(&mut seen[first], true) {
                continue;
            }
            let (mut group, mut next, mut has_way_in) = (vec![first], 0, false);
            while let Some(&member) = group.get(next) {
                next += 1;
                has_way_in |=
                    self.nodes[member].start || !self.nodes[member].requires_any.is_empty();
                for &neighbour in &self.links[member].neighbours {
                    has_way_in |= reached[neighbour];
                    if !std::mem::replace(&mut seen[neighbour], true) {
                        group.push(neighbour);
                    }
                }
            }
            if !has_way_in {
                let (node, count) = (&self.nodes[first], group.len());
                let start = report.key(node.at, "start");
                let message = format!(
                    "{node}: it is one of {count} linked nodes that each need a bought neighbour; give one of them \"{start}\": true"
                );
                report.add(node.at, "links", message);
                group.iter().for_each(|&it| explained[it] = true);
            }
        }
        explained
    }

    /// Reports the first node on each path at which two exclusive nodes both become mandatory.
    fn report_exclusions(&self, order: &[usize], report: &mut Report) {
        let pairs = self.links.iter().enumerate().flat_map(|(node, links)| {
            let later = links.excludes.iter().filter(move |&&rival| rival > node);
            later.map(move |&rival| [node, rival])
        });
        // If nothing depends on either of two nodes, no other node can require both.
        let has_dependents = |&node: &usize| !self.links[node].dependents.is_empty();
        let pairs: Vec<_> = pairs
            .filter(|pair| pair.iter().any(has_dependents))
            .collect();
        let mut reported = FxHashSet::default();
        // One bit for each pair lets one walk over the tree settle 128 of them.
        let mut mandatory = vec![
            [0_u128; 2];
            if pairs.is_empty() {
                0
            } else {
                self.nodes.len()
            }
        ];
        for batch in pairs.chunks(u128::BITS as usize) {
            mandatory.fill([0; 2]);
            for (bit, pair) in batch.iter().enumerate() {
                mandatory[pair[0]][0] |= 1 << bit;
                mandatory[pair[1]][1] |= 1 << bit;
            }
            for &node in order {
                let (sides, inherited_clashes) = self.inherit(node, &mandatory);
                mandatory[node] = sides;
                let clashes = sides[0] & sides[1] & !inherited_clashes;
                if clashes != 0 && reported.insert(node) {
                    self.report_clash(node, batch[clashes.trailing_zeros() as usize], report);
                }
            }
        }
        self.report_excluded_alternatives(&reported, report);
    }

    /// Returns two bits for each pair of nodes that exclude each other, one for each node of the
    /// pair. A bit is set if `node` requires that node, or is that node itself.
    /// Also returns the pairs that already conflict in one of its requirements.
    fn inherit(&self, node: usize, mandatory: &[[u128; 2]]) -> ([u128; 2], u128) {
        let links = &self.links[node];
        let of = |need: &RequiredRank| mandatory[need.node];
        let shared = links
            .alternatives
            .iter()
            .map(of)
            .reduce(|a, b| [a[0] & b[0], a[1] & b[1]]);
        let (mut sides, mut clashes) = (mandatory[node], 0);
        for [left, right] in links.requires.iter().map(of).chain(shared) {
            sides = [sides[0] | left, sides[1] | right];
            clashes |= left & right;
        }
        (sides, clashes)
    }

    fn report_clash(&self, index: usize, pair: [usize; 2], report: &mut Report) {
        let node = &self.nodes[index];
        let [left, right] = pair.map(|side| &self.nodes[side].id);
        let cause = match pair {
            [own, _] if own == index => {
                format!("it needs \"{right}\", and they exclude each other")
            }
            [_, own] if own == index => format!("it needs \"{left}\", and they exclude each other"),
            _ => format!("it needs both \"{left}\" and \"{right}\", which exclude each other"),
        };
        report.add(
            node.at,
            "requiere",
            format!("{node}: can never be bought: {cause}"),
        );
    }

    fn report_excluded_alternatives(&self, reported: &FxHashSet<usize>, report: &mut Report) {
        for (index, (node, links)) in self.nodes.iter().zip(&self.links).enumerate() {
            let is_excluded =
                |need: &RequiredRank| links.excludes.binary_search(&need.node).is_ok();
            if !links.alternatives.is_empty()
                && links.alternatives.iter().all(is_excluded)
                && !reported.contains(&index)
            {
                let message =
                    format!("{node}: can never be bought: it excludes all of its alternatives");
                report.add(node.at, "requiere_alguno", message);
            }
        }
    }
}

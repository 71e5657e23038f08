//! The first step of the tree layout: gives each node a row below the nodes that it requires.

use std::collections::{BTreeSet, VecDeque};

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::TreeDefinition;

/// Each node's row, and the links that lead down to it.
pub(super) struct Rows {
    pub row: Vec<usize>,
    /// The nodes that each node requires, except for alternatives that would form a loop.
    pub parents: Vec<Vec<usize>>,
    /// Every node comes after its parents.
    pub order: Vec<usize>,
}

impl Rows {
    pub fn of(tree: &TreeDefinition) -> Self {
        let (round, group) = (unlock_rounds(tree), groups(tree));
        let mut order: Vec<_> = (0..tree.nodes.len()).collect();
        let depth = |node: usize| (group[node], round[node]);
        order.sort_by_key(|&node| depth(node));
        let parents = tree.links.iter().enumerate().map(|(node, links)| {
            let needs = links.requires.iter().chain(&links.alternatives);
            let above = needs
                .map(|it| it.node)
                .filter(|&it| depth(it) < depth(node));
            above.collect::<BTreeSet<_>>().into_iter().collect()
        });
        let parents: Vec<Vec<_>> = parents.collect();
        let mut row = tiers(tree);
        for &node in &order {
            let below = parents[node].iter().map(|&parent| row[parent] + 1);
            row[node] = below.fold(row[node], usize::max);
        }
        Self {
            row,
            parents,
            order,
        }
    }
}

/// How many different gates of its branch are lower than each node's.
fn tiers(tree: &TreeDefinition) -> Vec<usize> {
    let mut tiers = vec![0; tree.nodes.len()];
    for branch in &tree.branches {
        let same_gate = |&a: &usize, &b: &usize| tree.nodes[a].gate == tree.nodes[b].gate;
        for (tier, nodes) in branch.gated.chunk_by(same_gate).enumerate() {
            for &node in nodes {
                tiers[node] = tier + 1;
            }
        }
    }
    tiers
}

/// The round in which each node opens, for a player who buys all that is open in each round.
fn unlock_rounds(tree: &TreeDefinition) -> Vec<usize> {
    let mut round = vec![0; tree.nodes.len()];
    let mut lacks: Vec<_> = (tree.links.iter())
        .map(|links| (links.requires.len(), !links.alternatives.is_empty()))
        .collect();
    let roots = (0..round.len()).filter(|&node| lacks[node] == (0, false));
    let mut open: VecDeque<_> = roots.collect();
    while let Some(node) = open.pop_front() {
        for next in &tree.links[node].dependents {
            let lack = &mut lacks[next.node];
            if *lack == (0, false) {
                continue;
            }
            if next.is_alternative {
                lack.1 = false;
            } else {
                lack.0 = lack.0.saturating_sub(1);
            }
            if *lack == (0, false) {
                round[next.node] = round[node] + 1;
                open.push_back(next.node);
            }
        }
    }
    round
}

/// A number that the nodes of a loop share, and that is otherwise higher than those of their needs.
fn groups(tree: &TreeDefinition) -> Vec<usize> {
    let mut graph = DiGraph::<(), ()>::new();
    for _ in &tree.nodes {
        graph.add_node(());
    }
    for (node, links) in tree.links.iter().enumerate() {
        for need in links.requires.iter().chain(&links.alternatives) {
            graph.add_edge(NodeIndex::new(node), NodeIndex::new(need.node), ());
        }
    }
    let mut groups = vec![0; tree.nodes.len()];
    for (group, nodes) in kosaraju_scc(&graph).into_iter().enumerate() {
        for node in nodes {
            groups[node.index()] = group;
        }
    }
    groups
}

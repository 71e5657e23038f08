//! Removes the needs that can never open an offer, so that the table lets fewer illegal builds pass.

use petgraph::algo::dominators::simple_fast;
use petgraph::graph::{DiGraph, NodeIndex};

use super::puzzle::Offer;

/// Finding dominators can take quadratic time, and no larger tree gets a proof anyway.
const MOST_OFFERS: usize = 5000;

/// Also lists each offer's dependents.
pub(super) fn simplify_needs(offers: &mut [Offer]) {
    let ranks: Vec<u32> = offers.iter().map(Offer::ranks).collect();
    let guards = guards(offers);
    for index in 0..offers.len() {
        let mut needs = std::mem::take(&mut offers[index].needs);
        // A two-way link is of no use in the direction from a dead end.
        let can_open = |&(it, rank): &(usize, u32)| {
            it != index && rank <= ranks[it] && guards[it] != Some(index)
        };
        needs.iter_mut().for_each(|it| it.retain(can_open));
        for &(needed, _) in needs.iter().flatten() {
            offers[needed].dependents.push(index);
        }
        offers[index].needs = needs;
    }
}

/// For each offer, the nearest one that every way to it passes through.
fn guards(offers: &[Offer]) -> Vec<Option<usize>> {
    let root = offers.len();
    if root == 0 || root > MOST_OFFERS {
        return vec![None; root];
    }
    let mut graph = DiGraph::<(), (), usize>::default();
    (0..=root).for_each(|_| _ = graph.add_node(()));
    for (index, offer) in offers.iter().enumerate() {
        let needed = offer.needs.iter().flatten().map(|it| it.0);
        let before = needed.chain(offer.needs.is_empty().then_some(root));
        graph.extend_with_edges(before.map(|it| (it, index)));
    }
    let dominators = simple_fast(&graph, NodeIndex::new(root));
    let guard = |it| Some(dominators.immediate_dominator(NodeIndex::new(it))?.index());
    (0..root).map(guard).collect()
}

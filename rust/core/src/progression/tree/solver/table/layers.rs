//! Lays out a group of offers as layers, one for each offer, so that a path through the layers is
//! a build that keeps the rules between those offers.
//!
//! A state is the set of rules that earlier offers have left for later ones to meet. Where there
//! would be too many states, a rule is dropped. The paths then include some illegal builds.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::super::puzzle::Puzzle;

/// Takes a rank of the layer's offer. The moves of a layer are sorted by `to`, and then by rank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Move {
    pub to: usize,
    pub rank: u32,
    pub from: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Layer {
    pub offer: usize,
    pub moves: Vec<Move>,
    /// How many states it leads to. The last layer has one.
    pub states: usize,
}

/// A part of a rule. One part must hold.
#[derive(Clone, Copy)]
enum Part {
    NotBought,
    AtLeast(u32),
}

/// A rule's parts, each with its layer.
type Rule = Vec<(usize, Part)>;

/// Gates rise, and each offer comes soon after what it needs, so that few rules are open at once.
fn in_order(puzzle: &Puzzle, offers: &[usize]) -> Vec<usize> {
    let mut is_left: FxHashMap<usize, bool> = offers.iter().map(|&it| (it, true)).collect();
    let (mut order, mut pending) = (Vec::new(), offers.to_vec());
    pending.sort_by_key(|&it| Reverse((!puzzle.offers[it].needs.is_empty(), it)));
    while let Some(index) = pending.pop() {
        if is_left.get_mut(&index).is_some_and(std::mem::take) {
            order.push(index);
            let offer = &puzzle.offers[index];
            pending.extend(offer.dependents.iter().rev().chain(&offer.rivals));
        }
    }
    order.sort_by_key(|&it| puzzle.offers[it].gate);
    order
}

/// The rules that name only offers of `order`.
fn rules_of(puzzle: &Puzzle, order: &[usize]) -> Vec<Rule> {
    let layers: FxHashMap<usize, usize> = order.iter().copied().zip(0..).collect();
    let mut rules = Vec::new();
    for (layer, &index) in order.iter().enumerate() {
        let offer = &puzzle.offers[index];
        for needs in &offer.needs {
            let parts = needs
                .iter()
                .map(|&(it, rank)| Some((*layers.get(&it)?, Part::AtLeast(rank))));
            rules.extend(
                parts
                    .chain([Some((layer, Part::NotBought))])
                    .collect::<Option<Rule>>(),
            );
        }
        let rivals = offer.rivals.iter().filter_map(|it| layers.get(it));
        let later = rivals.filter(|&&rival| rival > layer);
        rules.extend(later.map(|&rival| vec![(layer, Part::NotBought), (rival, Part::NotBought)]));
    }
    rules
}

pub(super) fn layers_of(puzzle: &Puzzle, offers: &[usize], most_states: usize) -> Vec<Layer> {
    let order = in_order(puzzle, offers);
    let rules = rules_of(puzzle, &order);
    let (mut parts, mut ends) = (vec![Vec::new(); order.len()], vec![0; rules.len()]);
    for (number, rule) in rules.iter().enumerate() {
        for &(layer, part) in rule {
            parts[layer].push((number, part));
            ends[number] = ends[number].max(layer);
        }
    }
    // A state has a bit for each open rule. A rule that has been dropped, or found no bit, has 0.
    let (mut bits, mut open) = (vec![None; rules.len()], Vec::<(usize, u128)>::new());
    let (mut states, mut layers) = (vec![0_u128], Vec::new());
    for (layer, &offer) in order.iter().enumerate() {
        let mut begun = 0;
        for &(rule, _) in &parts[layer] {
            bits[rule].get_or_insert_with(|| {
                let free = !open.iter().fold(0, |all, it| all | it.1);
                let bit = free & free.wrapping_neg();
                open.extend((bit != 0).then_some((rule, bit)));
                begun |= bit;
                bit
            });
        }
        let ending = open
            .extract_if(.., |it| ends[it.0] == layer)
            .fold(0, |all, it| all | it.1);
        let mut moves = Vec::new();
        for rank in 0..=puzzle.offers[offer].ranks() {
            let holding = parts[layer].iter().filter(|(_, part)| match *part {
                Part::NotBought => rank == 0,
                Part::AtLeast(least) => rank >= least,
            });
            let met = holding.fold(0, |all, &(rule, _)| all | bits[rule].unwrap_or(0));
            let each = states.iter().map(|state| (state | begun) & !met).zip(0..);
            moves.extend(
                each.filter(|it| it.0 & ending == 0)
                    .map(|(to, from)| (to, rank, from)),
            );
        }
        open.sort_by_key(|it| ends[it.0]);
        loop {
            moves.sort_unstable();
            states = moves.iter().map(|it| it.0).collect();
            states.dedup();
            let Some((rule, bit)) = open.pop_if(|_| states.len() > most_states) else {
                break;
            };
            bits[rule] = Some(0);
            moves.iter_mut().for_each(|it| it.0 &= !bit);
        }
        let numbered = moves.iter().map(|&(to, rank, from)| Move {
            to: states.partition_point(|&it| it < to),
            rank,
            from,
        });
        layers.push(Layer {
            offer,
            moves: numbered.collect(),
            states: states.len(),
        });
    }
    layers
}

//! Decides whether a build is legal, by finding an order in which to buy it.
//!
//! Most rules only get easier to meet as ranks are bought, so any order that is not stuck will do.
//! The order matters only when nodes give points or need stats, and then others are tried.

use rustc_hash::FxHashSet;

use super::cart::Cart;
use super::effort::Effort;
use super::puzzle::Puzzle;

/// The most steps that are spent on other orders of one build.
const STEPS_FOR_ORDERS: u64 = 2_000_000;

pub(super) enum Legality {
    /// The offer of each rank, in order.
    Legal(Vec<usize>),
    /// With an offer that cannot be bought, unless the points are too few.
    Illegal(Option<usize>),
    Unknown,
}

/// The offer of each rank, with those first that give points or have a low gate.
pub(super) fn purchases(puzzle: &Puzzle, ranks: &[u32]) -> Vec<usize> {
    let mut bought: Vec<usize> = (0..ranks.len()).filter(|&it| ranks[it] > 0).collect();
    bought.sort_by_key(|&it| (puzzle.offers[it].grants.is_empty(), puzzle.offers[it].gate));
    let each = |it: usize| std::iter::repeat_n(it, ranks[it] as usize);
    bought.into_iter().flat_map(each).collect()
}

pub(super) fn find_order(puzzle: &Puzzle, ranks: &[u32], effort: &mut Effort) -> Legality {
    let (mut cart, wanted) = (Cart::new(puzzle), purchases(puzzle, ranks));
    effort.spend(20 + ranks.len() / 4 + cart.buy_any_of(wanted.clone()));
    if cart.order.len() == wanted.len() {
        return Legality::Legal(cart.order);
    }
    effort.spend(ranks.len());
    let reachable = puzzle.reachable(ranks);
    let has_rival = |it: usize| puzzle.offers[it].rivals.iter().any(|&it| ranks[it] > 0);
    if let Some(&stuck) = wanted.iter().find(|&&it| !reachable[it] || has_rival(it)) {
        return Legality::Illegal(Some(stuck));
    }
    let stuck = wanted
        .iter()
        .copied()
        .find(|&it| cart.ranks[it] < ranks[it]);
    cart.keep(0);
    if !puzzle.can_pay(puzzle.income(ranks), ranks, &cart.ranks) {
        return Legality::Illegal(None);
    }
    match try_orders(puzzle, cart, ranks, effort) {
        Legality::Illegal(_) => Legality::Illegal(stuck),
        other => other,
    }
}

/// A depth-first search over the next purchase.
fn try_orders<'p>(
    puzzle: &'p Puzzle,
    mut cart: Cart<'p>,
    ranks: &[u32],
    effort: &mut Effort,
) -> Legality {
    let mut offers = purchases(puzzle, ranks);
    let count = offers.len();
    offers.dedup();
    let mut seen = FxHashSet::default();
    let mut pending: Vec<(usize, Option<usize>)> = vec![(0, None)];
    let end = effort.used() + STEPS_FOR_ORDERS;
    while let Some((kept, next)) = pending.pop() {
        cart.keep(kept);
        if next.is_some_and(|it| !cart.buy(it)) {
            continue;
        }
        if cart.order.len() == count {
            return Legality::Legal(cart.order);
        }
        effort.spend(10 + offers.len());
        if effort.used() > end {
            return Legality::Unknown;
        }
        let held: Vec<u32> = offers.iter().map(|&it| cart.ranks[it]).collect();
        if !seen.insert((held, cart.purses.clone())) {
            continue;
        }
        effort.spend(20 + ranks.len() + offers.len() * 4);
        let left: Vec<usize> = offers
            .iter()
            .copied()
            .filter(|&it| cart.ranks[it] < ranks[it])
            .collect();
        let highest = puzzle.highest_stats(&puzzle.total_ranges(&cart.ranks, ranks));
        if !left
            .iter()
            .all(|&it| puzzle.offers[it].may_have_stats(&highest))
        {
            continue;
        }
        let bought = cart.order.len();
        match buy_harmless(puzzle, &mut cart, ranks, &left) {
            true => pending.push((cart.order.len(), None)),
            false => pending.extend(left.iter().rev().map(|&it| (bought, Some(it)))),
        }
    }
    Legality::Illegal(None)
}

/// Buys a rank that cannot make the rest harder to buy, if there is one.
fn buy_harmless(puzzle: &Puzzle, cart: &mut Cart, ranks: &[u32], left: &[usize]) -> bool {
    let needs_stats = left
        .iter()
        .any(|&it| !puzzle.offers[it].stat_needs.is_empty());
    // Two trees may share a purse, and then the one that needs no general points must go first.
    let purses = |takes_general: bool| {
        let branches = left
            .iter()
            .map(|&it| &puzzle.branches[puzzle.offers[it].branch]);
        branches
            .filter(move |it| it.takes_general == takes_general)
            .map(|it| it.purse)
    };
    let is_shared = purses(false).any(|own| purses(true).any(|it| it == own));
    let has_enough = !is_shared && puzzle.can_pay(cart.purses.clone(), ranks, &cart.ranks);
    left.iter().any(|&it| {
        let keeps_stats = !needs_stats
            || puzzle.offers[it]
                .amounts
                .iter()
                .all(|it| !puzzle.is_needed_total[it.0]);
        // In a shared purse, a gift that comes too early is spent on the wrong tree.
        let is_free = cart.price(it) == 0 && (!is_shared || puzzle.offers[it].grants.is_empty());
        keeps_stats && (has_enough || is_free) && cart.buy(it)
    })
}

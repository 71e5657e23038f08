//! Finds the places from which no way to the exit is proven, and asks the bound whether there is one.

use std::collections::{BTreeMap, BTreeSet};

use super::bound::{Question, Reach};
use super::world::MapWorld;
use crate::level::exploration::{Exploration, Inventory, MAX_INVENTORIES};

/// A place from which no proven moves lead to the exit.
pub(super) struct Trap {
    pub held: Inventory,
    pub place: usize,
    /// Whether proven moves lead into it.
    pub is_entered: bool,
    /// Whether no inputs lead out of it.
    pub is_closed: bool,
    /// For each place, whether proven moves lead there from it.
    pub is_inside: Vec<bool>,
}

/// One trap for each group of such places that lead to each other. The certain ones come first.
pub(super) fn find(world: &mut MapWorld, exploration: &Exploration) -> Vec<Trap> {
    let stuck = exploration
        .unproven_places()
        .filter(|it| world.ledge_of(it.1).is_some());
    let mut stuck: Vec<_> = stuck.collect();
    let is_entered =
        |&(held, place): &(Inventory, usize)| exploration.stages[&held].proven[place].is_some();
    // The first place on the way into a trap is the one to show.
    stuck.sort_by_cached_key(|it| {
        let steps = exploration.way_to(world, it.0, it.1).len();
        (!is_entered(it), it.0.count_ones(), steps)
    });
    let (mut traps, mut known) = (Vec::<Trap>::new(), BTreeSet::new());
    for &(held, place) in &stuck {
        if known.contains(&(held, place)) || world.health().is_err() {
            continue;
        }
        // Without a bound, every roof of the map is possible. One of them is enough to show the cause.
        let is_unfounded = !is_entered(&(held, place)) && world.has_given_up(held);
        if is_unfounded && traps.iter().any(|it| !it.is_entered) {
            continue;
        }
        let is_inside = world.proven_from(held, place);
        let is_member = |it: &Trap| it.held == held && it.is_inside[place] && is_inside[it.place];
        if traps.iter().any(is_member) {
            continue;
        }
        let exit = world.map.exit_target();
        let is_way_out = |held: Inventory, place: usize| {
            let stage = exploration.stages.get(&held);
            place == exit || stage.is_some_and(|it| it.can_finish[place])
        };
        let closure = closure(world, held, place, is_way_out);
        if let Some(is_possible) = closure.as_ref().and_then(|it| it.get(&held)) {
            let inside = (0..is_possible.len()).filter(|&it| is_possible[it]);
            known.extend(inside.map(|it| (held, it)));
        }
        traps.push(Trap {
            is_entered: is_entered(&(held, place)),
            is_closed: closure.is_some(),
            held,
            place,
            is_inside,
        });
    }
    traps.sort_by_key(|it| !(it.is_entered && it.is_closed));
    traps
}

/// For each inventory, the places to which some inputs may lead from `place`. It is `None` if one of
/// them `is_goal`.
pub(super) fn closure(
    world: &mut MapWorld,
    held: Inventory,
    place: usize,
    is_goal: impl Fn(Inventory, usize) -> bool,
) -> Option<BTreeMap<Inventory, Vec<bool>>> {
    let (mut found, mut waiting) = (BTreeMap::new(), BTreeMap::from([(held, vec![place])]));
    while let Some((held, from)) = waiting.pop_first() {
        (found.len() < MAX_INVENTORIES && world.health().is_ok()).then_some(())?;
        let question = Question {
            held,
            from,
            takes_items: true,
        };
        let is_closed = |reach: &Reach| {
            let mut places = reach.is_possible.iter().enumerate();
            !places.any(|(place, &is_possible)| is_possible && is_goal(held, place))
        };
        let items = world.map.item_count;
        let is_enough =
            |reach: &Reach| is_closed(reach) && !reach.is_possible[..items].contains(&true);
        let reach = world.ask(&question, |it| is_goal(held, it), is_enough);
        is_closed(&reach).then_some(())?;
        for item in (0..items).filter(|&it| reach.is_possible[it]) {
            waiting.entry(held | 1 << item).or_default().push(item);
        }
        found.insert(held, reach.is_possible);
    }
    Some(found)
}

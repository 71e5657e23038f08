//! Says why a finding is only a doubt.

use std::collections::BTreeSet;

use super::Mark;
use super::legs::Route;
use super::world::MapWorld;
use crate::level::Material;
use crate::level::exploration::Inventory;
use crate::level::navigation::TOO_CLOSE;

const TOO_LARGE: &str = "Nothing could be ruled out, because the map is too large, or the player does \
    not fit where a door leads. Check a part of the map at a time.";
const NO_ROUTE: &str = "Each jump on the way works by itself, but they could not be joined into one route. \
    Make the way after the end of the route a little easier.";

/// Why some places are possible, although no proven move leads to them from those that are reached.
pub(super) fn of_gap(
    world: &mut MapWorld,
    held: Inventory,
    is_reached: &[bool],
    is_possible: &[bool],
) -> Vec<String> {
    let has_given_up = world.has_given_up(held);
    let frontier = world.frontier(held, is_reached, is_possible);
    let ledges: BTreeSet<_> = frontier.iter().map(|it| it.0).collect();
    let (map, layer) = (world.map, world.layer(held));
    let level = &layer.graph.map;
    let mut near: Vec<_> = ledges
        .iter()
        .map(|&it| level.surroundings(it, false))
        .collect();
    let arrivals = (0..map.targets.len())
        .filter(|&it| is_reached[it])
        .filter_map(|it| map.arrival_of(it));
    let stuck = arrivals.filter(|&it| level.ledges_entered(it).is_empty());
    let mut causes = Vec::new();
    for feet in stuck {
        near.push(Mark::at(feet).perhaps_touched(level.profile()));
        causes.push(format!(
            "No safe landing was found for a player who arrives {}.",
            map.describe(feet)
        ));
    }
    let doubts = layer.geometry.parts.iter().filter(|part| {
        matches!(part.material, Material::Roaming(_))
            || (part.material.doubt().is_some()
                && near.iter().any(|it| it.touches(&part.shape.bounds())))
    });
    let doubts: BTreeSet<_> = doubts.filter_map(|it| it.material.doubt()).collect();
    causes.extend(
        doubts
            .iter()
            .filter_map(|&it| layer.geometry.doubts.get(it).cloned()),
    );
    if causes.is_empty() {
        causes.push(if has_given_up { TOO_LARGE } else { TOO_CLOSE }.into());
    }
    causes
}

/// What is wrong with a route. It may touch the items in `allowed`.
pub(super) fn of_route(world: &MapWorld, route: &Route, allowed: Inventory) -> Vec<String> {
    let map = world.map;
    let accidents: BTreeSet<_> = route.accidents.iter().copied().collect();
    let matters = |&it: &usize| it >= map.item_count || allowed >> it & 1 == 0;
    let sentence = |it: usize| {
        let (id, room) = (&map.targets[it].id, &map.rooms[map.targets[it].room].id);
        format!("The only route that was found touches \"{id}\" in \"{room}\" on the way.")
    };
    let broken = (!route.is_whole).then(|| NO_ROUTE.into());
    accidents
        .into_iter()
        .filter(matters)
        .map(sentence)
        .chain(broken)
        .collect()
}

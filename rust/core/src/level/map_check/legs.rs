//! Writes the route of a proven way, and makes sure that it touches no item or door by accident.

use std::collections::BTreeMap;

use super::Leg;
use super::game_map::Kind;
use super::layer::level_avoiding;
use super::world::MapWorld;
use crate::level::exploration::{Exploration, Inventory};
use crate::level::navigation::{Graph, Map, Touch};
use crate::level::{Move, Vec2};

/// The feet of a body that is at rest, and the tick.
type Moment = (Vec2, u64);

#[derive(Default)]
pub(super) struct Route {
    pub legs: Vec<Leg>,
    /// Whether every leg could be written.
    pub is_whole: bool,
    /// The items and doors that it touches although it should not.
    pub accidents: Vec<usize>,
}

impl Route {
    /// Where it ends.
    pub fn end(&self) -> Option<Vec2> {
        Some(self.legs.last()?.moves.last()?.to)
    }
}

#[derive(Default)]
pub(super) struct RouteFinder {
    /// For an inventory and some targets, the level in which those are hazards.
    detours: BTreeMap<(Inventory, Vec<usize>), Graph>,
}

impl RouteFinder {
    /// The route to a proven place. On a ledge, it ends as near as it can to `point`, or in the middle.
    pub fn route(
        &mut self,
        world: &mut MapWorld,
        exploration: &Exploration,
        (held, place): (Inventory, usize),
        point: Option<Vec2>,
    ) -> Route {
        let (map, way) = (world.map, exploration.way_to(world, held, place));
        let mut stops = Vec::new();
        for pair in way.windows(2) {
            let ((held, from), (next, target)) = (pair[0], pair[1]);
            let is_target = held == next && world.ledge_of(target).is_none();
            let touch = is_target.then(|| world.touch(held, from, target)).flatten();
            stops.extend(touch.map(|it| (held, it, Some(target))));
        }
        if let Some(ledge) = world.ledge_of(place) {
            let layer = world.layer(held);
            let touch = point.map_or(layer.middle_of(ledge), |it| layer.nearest_on(ledge, it));
            stops.push((held, touch, None));
        }
        let (mut route, mut now) = (Route::default(), (map.start, 0));
        for (held, touch, target) in stops {
            let Some((moves, end)) =
                self.moves(world, held, now, &touch, target, &mut route.accidents)
            else {
                return route;
            };
            let ends = moves.iter().flat_map(|it| [it.from, it.to]);
            let mut rooms: Vec<_> = ends.map(|it| map.room_at(it)).collect();
            rooms.dedup();
            let id = |target: usize| map.targets[target].id.clone();
            let is_item =
                |&it: &usize| matches!(map.targets[it].kind, Kind::Item | Kind::Collectible);
            let door = target.and_then(|it| Some((id(it), map.arrival_of(it)?)));
            let line = world.layer(held).graph.map.route_line(&moves, now.1);
            now = (door.as_ref().map_or(end.0, |it| it.1), end.1);
            route.legs.push(Leg {
                rooms: rooms.iter().map(|&it| map.rooms[it].id.clone()).collect(),
                held: map.names_of(held),
                takes: target.filter(is_item).map(id),
                moves,
                line,
                door,
            });
        }
        route.is_whole = true;
        route
    }

    /// The moves of one leg. What they cannot avoid is added to `accidents`.
    fn moves(
        &mut self,
        world: &mut MapWorld,
        held: Inventory,
        now: Moment,
        touch: &Touch,
        target: Option<usize>,
        accidents: &mut Vec<usize>,
    ) -> Option<(Vec<Move>, Moment)> {
        let (map, layer) = (world.map, world.layer(held));
        let profile = *layer.graph.map.profile();
        let area = |it: usize| map.targets[it].mark.perhaps_touched(&profile);
        let is_in_the_way = |&it: &usize| {
            let is_trigger = match map.targets[it].kind {
                // A door does not take a player who has just come out of it.
                Kind::Door { is_automatic, .. } => is_automatic && !area(it).contains(now.0),
                kind => kind == Kind::Item,
            };
            is_trigger && map.is_open(it, held) && Some(it) != target
        };
        let triggers: Vec<_> = (0..map.targets.len()).filter(is_in_the_way).collect();
        let touched = |level: &Map, moves: &[Move]| {
            let line = level.route_line(moves, now.1);
            let is_touched = |&it: &usize| line.iter().any(|&feet| area(it).contains(feet));
            triggers
                .iter()
                .copied()
                .filter(is_touched)
                .collect::<Vec<_>>()
        };
        let mut best = layer.graph.route_through(now, touch)?;
        let mut left = touched(&layer.graph.map, &best.0);
        // One that covers an end of the leg cannot be avoided.
        let can_avoid = |&it: &usize| {
            [now.0, touch.start]
                .iter()
                .all(|&feet| !area(it).contains(feet))
        };
        let mut avoided = Vec::new();
        while left.iter().any(|it| can_avoid(it) && !avoided.contains(it)) {
            avoided.extend(left.iter().copied().filter(can_avoid));
            avoided.sort_unstable();
            avoided.dedup();
            let key = (held, avoided.clone());
            if !self.detours.contains_key(&key) {
                let hazards = [&avoided[..], &layer.guards].concat();
                let level = level_avoiding(map, &layer.geometry, &profile, &hazards).ok()?;
                self.detours.insert(key.clone(), Graph::new(level));
            }
            let Some(detour) = self.detours.get_mut(&key)?.route_through(now, touch) else {
                break;
            };
            left = touched(&layer.graph.map, &detour.0);
            best = detour;
        }
        accidents.append(&mut left);
        Some(best)
    }
}

//! Reads the faults of a map from its exploration. A finding is certain only if it is proven from
//! both sides. Otherwise it has doubts.

mod sequence_breaks;
mod soft_locks;

use super::legs::{Route, RouteFinder};
use super::needs::Needs;
use super::traps::{Trap, closure};
use super::world::MapWorld;
use super::{Finding, FindingKind, GameMap, MapReport, Reachability, Subject, causes};
use crate::level::exploration::{Exploration, Inventory, Stage};
use crate::level::navigation::TOO_CLOSE;
use crate::level::{Answer, Vec2};

pub(super) struct Findings<'a, 'm> {
    map: &'m GameMap,
    world: &'a mut MapWorld<'m>,
    exploration: &'a Exploration,
    report: &'a mut MapReport,
    routes: RouteFinder,
    /// "The player", or the number of the character.
    who: String,
}

/// A finding, before it has a room and a route.
struct Draft {
    kind: FindingKind,
    target: Option<usize>,
    position: Vec2,
    message: String,
    doubts: Vec<String>,
}

impl<'a, 'm> Findings<'a, 'm> {
    pub fn new(
        world: &'a mut MapWorld<'m>,
        exploration: &'a Exploration,
        report: &'a mut MapReport,
    ) -> Self {
        Self {
            map: world.map,
            who: world.map.describe_character(world.character),
            routes: RouteFinder::default(),
            world,
            exploration,
            report,
        }
    }

    pub fn add_all(&mut self, traps: &[Trap]) {
        let map = self.map;
        for target in 0..map.targets.len() {
            if let Some(subject) = map.subject_of(target) {
                self.add_reachability(target, subject);
            }
        }
        self.add_soft_locks(traps);
        self.add_hidden_floors();
        self.add_sequence_breaks();
    }

    fn add_reachability(&mut self, target: usize, subject: Subject) {
        let (map, mut needs) = (self.map, Needs::of(self.exploration, target));
        if needs.proven.is_empty()
            && !needs.possible.is_empty()
            && !self.is_possible(|_, it| it == target)
        {
            needs.possible.clear();
        }
        let (what, position) = (
            map.describe_target(target),
            map.targets[target].mark.middle(),
        );
        let (held, route, doubts) = match needs.proven.first() {
            Some(&held) => {
                let route = self.route((held, target), None);
                let doubts = causes::of_route(self.world, &route, Inventory::MAX);
                (held, route, doubts)
            }
            None => match needs.possible.first() {
                Some(&held) => self.route_to_gap(held, target, position),
                None => {
                    let (held, route) = self.route_towards(position, |_| true);
                    (held, route, Vec::new())
                }
            },
        };
        let answer = match (doubts.is_empty(), needs.proven.is_empty()) {
            (false, _) => Answer::Unknown,
            (true, false) => Answer::Yes,
            (true, true) => Answer::No,
        };
        self.report.places.push(Reachability {
            subject,
            id: map.targets[target].id.clone(),
            character: self.world.character,
            answer,
            needs: needs.proven.iter().map(|&it| map.names_of(it)).collect(),
            surely_needs: map.names_of(needs.common()),
            is_exact: answer != Answer::Unknown && needs.open().next().is_none(),
            route: if answer == Answer::Yes {
                route.legs.clone()
            } else {
                Vec::new()
            },
        });
        if answer != Answer::Yes {
            let verb = if answer == Answer::No {
                "cannot"
            } else {
                "may be unable to"
            };
            let mut message = format!("{} {verb} reach {what}.", self.who);
            if let Some(end) = route.end().filter(|_| needs.proven.is_empty()) {
                let (place, items) = (map.describe(end), map.describe_items(held));
                message += &format!(" The nearest place is {place}, with {items}.");
            }
            let (kind, target) = (FindingKind::Unreachable, Some(target));
            self.add(
                Draft {
                    kind,
                    target,
                    position,
                    message,
                    doubts,
                },
                held,
                route,
            );
        }
    }

    /// Whether a player who takes every item that is touched may get to such a place.
    fn is_possible(&mut self, is_goal: impl Fn(Inventory, usize) -> bool) -> bool {
        closure(self.world, 0, self.map.start_target(), is_goal).is_none()
    }

    /// For a place at `point` that is possible with `held` but not proven: the route to where the
    /// proven way ends, what is held there, and why it is not known how it goes on.
    fn route_to_gap(
        &mut self,
        held: Inventory,
        place: usize,
        point: Vec2,
    ) -> (Inventory, Route, Vec<String>) {
        // If the inventory is itself not proven, the gap lies before one of its items.
        let mut stages = self.exploration.stages.range(..=held).rev();
        let is_entered =
            |it: &(&Inventory, &Stage)| it.0 & !held == 0 && it.1.is_proven().contains(&true);
        let Some((&before, stage)) = stages.find(is_entered) else {
            return (0, Route::default(), vec![TOO_CLOSE.into()]);
        };
        let mut missing = (0..self.map.item_count).filter(|it| (held & !before) >> it & 1 == 1);
        let goal = match before == held {
            true => Some(place),
            false => missing.find(|&it| stage.is_possible[it]),
        };
        let is_proven = stage.is_proven();
        let wanted = goal.map(|it| self.world.leading_to(before, it, &stage.is_possible));
        let first = wanted
            .as_ref()
            .and_then(|it| self.world.frontier(before, &is_proven, it).first().copied());
        let wanted = wanted
            .as_ref()
            .filter(|_| first.is_some())
            .unwrap_or(&stage.is_possible);
        let doubts = causes::of_gap(self.world, before, &is_proven, wanted);
        let Some((ledge, beyond)) = first else {
            let (held, route) = self.route_towards(point, |it| it == before);
            return (held, route, doubts);
        };
        let aim = match self.world.ledge_of(beyond) {
            Some(ledge) => self.world.layer(before).middle_of(ledge).start,
            None => self.map.targets[beyond].mark.middle(),
        };
        (
            before,
            self.route((before, self.map.targets.len() + ledge), Some(aim)),
            doubts,
        )
    }

    fn route(&mut self, end: (Inventory, usize), point: Option<Vec2>) -> Route {
        self.routes.route(self.world, self.exploration, end, point)
    }

    /// The route to the proven place that is nearest to `point`, with an inventory that `is_allowed`.
    fn route_towards(
        &mut self,
        point: Vec2,
        is_allowed: impl Fn(Inventory) -> bool,
    ) -> (Inventory, Route) {
        let (targets, mut places) = (self.map.targets.len(), Vec::new());
        for (&held, stage) in self
            .exploration
            .stages
            .iter()
            .filter(|it| is_allowed(*it.0))
        {
            let layer = self.world.layer(held);
            for ledge in (0..layer.ledge_count()).filter(|it| stage.proven[targets + it].is_some())
            {
                let distance = (layer.nearest_on(ledge, point).start - point).length();
                places.push((distance, (held, targets + ledge)));
            }
        }
        let nearest = places.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map_or_else(Default::default, |(_, end)| {
            (end.0, self.route(end, Some(point)))
        })
    }

    fn add(&mut self, draft: Draft, held: Inventory, route: Route) {
        let target = draft.target.map(|it| &self.map.targets[it]);
        let room = target.map_or_else(|| self.map.room_at(draft.position), |it| it.room);
        self.report.findings.push(Finding {
            kind: draft.kind,
            character: self.world.character,
            id: target.map(|it| it.id.clone()).unwrap_or_default(),
            room: self.map.rooms[room].id.clone(),
            position: draft.position,
            held: self.map.names_of(held),
            message: draft.message,
            doubts: draft.doubts,
            route: route.legs,
        });
    }
}

//! Reports the places in which the player can get stuck.

use std::collections::BTreeSet;

use super::{Draft, Findings};
use crate::level::Vec2;
use crate::level::map_check::traps::Trap;
use crate::level::map_check::{FindingKind, Mark, causes};

impl Findings<'_, '_> {
    pub(super) fn add_soft_locks(&mut self, traps: &[Trap]) {
        let (map, targets) = (self.map, self.map.targets.len());
        // A trap is reported once, and not again for each inventory or each way into it.
        let mut reported = Vec::new();
        // The route with one inventory may touch an item by accident, while that with another does not.
        let certain = traps.iter().filter(|it| it.is_entered && it.is_closed);
        let tries = (certain.map(|it| (it, false))).chain(traps.iter().map(|it| (it, true)));
        for (trap, may_have_doubts) in tries {
            let (held, layer) = (trap.held, self.world.layer(trap.held));
            let is_inside = |&feet: &Vec2| {
                (layer.graph.map.ledge_under(feet)).is_some_and(|it| trap.is_inside[targets + it])
            };
            if reported.iter().any(is_inside) {
                continue;
            }
            let position = layer.middle_of(trap.place - targets).start;
            let inside = (0..layer.ledge_count()).filter(|it| trap.is_inside[targets + it]);
            let inside: Vec<_> = inside.map(|it| layer.middle_of(it).start).collect();
            let (route, mut doubts) = match trap.is_entered {
                true => {
                    let route = self.route((held, trap.place), None);
                    let doubts = causes::of_route(self.world, &route, held);
                    (route, doubts)
                }
                false => {
                    let (_, route, doubts) = self.route_to_gap(held, trap.place, position);
                    (route, doubts)
                }
            };
            let is_there = |it, place| (it, place) == (held, trap.place);
            if !(doubts.is_empty() || (may_have_doubts && self.is_possible(is_there))) {
                continue;
            }
            if !trap.is_closed {
                let is_possible = &self.exploration.stages[&held].is_possible;
                doubts.extend(causes::of_gap(
                    self.world,
                    held,
                    &trap.is_inside,
                    is_possible,
                ));
                doubts.dedup();
            }
            let goal = if map.has_exit {
                "the exit"
            } else {
                "the start"
            };
            let message = format!(
                "{} {} get stuck {}, with {}. From there, {} to {goal}.",
                self.who,
                if doubts.is_empty() { "can" } else { "may" },
                map.describe(position),
                map.describe_items(held),
                if trap.is_closed {
                    "no inputs lead"
                } else {
                    "no way is known"
                },
            );
            reported.extend(inside);
            let (kind, target) = (FindingKind::SoftLock, None);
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

    /// A floor that lies wholly inside something unknown has no ledge, so nothing is proven of it.
    pub(super) fn add_hidden_floors(&mut self) {
        let answers = self.world.answers();
        let hidden =
            answers.flat_map(|(held, reach)| reach.hidden_floors.iter().map(move |&it| (held, it)));
        let mut seen = BTreeSet::new();
        for (held, doubt) in hidden.collect::<Vec<_>>() {
            let geometry = &self.world.layer(held).geometry;
            let part = geometry
                .parts
                .iter()
                .find(|it| it.material.doubt() == Some(doubt));
            let Some((part, cause)) = part.zip(geometry.doubts.get(doubt)) else {
                continue;
            };
            if seen.insert(cause.clone()) {
                let (position, doubts) =
                    (Mark::of(part.shape.bounds()).middle(), vec![cause.clone()]);
                let place = self.map.describe(position);
                let message = format!(
                    "{} may get stuck {place}, on a floor that could not be checked.",
                    self.who
                );
                let (held, route) = self.route_towards(position, |it| it & !held == 0);
                let (kind, target) = (FindingKind::SoftLock, None);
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
    }
}

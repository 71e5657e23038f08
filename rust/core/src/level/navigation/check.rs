//! Gives the verdict on whether a character can get from one point to another.

use super::moves::{Move, MoveKind, each_tick};
use super::route::on_surface;
use super::{Destination, Effort, Navigation};
use crate::level::physics::Body;
use crate::level::reach::{Bound, Goal, bound};
use crate::level::{Controls, Rect, Vec2};

pub(in crate::level) const TOO_CLOSE: &str = "No route with a safe margin was found, but a way with perfect timing \
    could not be ruled out. Make the hardest jump after the furthest place a little easier or harder.";

/// Whether a character can get to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// There is a route that a real body can follow.
    Yes,
    /// No inputs get there.
    No,
    /// Neither could be shown.
    Unknown,
}

/// What [`Navigation::check`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    /// The verdict.
    pub answer: Answer,
    /// The way there. With an unknown answer, it is a way that touches something in doubt, if any.
    pub route: Vec<Move>,
    /// The goal, or else the place nearest to it that the character is known to reach.
    pub furthest: Vec2,
    /// A sentence for each cause of an unknown answer.
    pub doubts: Vec<String>,
}

impl Navigation {
    /// Whether a character that is still at `from` at `tick` can get to `to`.
    pub fn check(&mut self, from: Vec2, to: Vec2, tick: u64) -> Check {
        let destination = Destination::touching(to, self.profile());
        let yes = |route| Check {
            answer: Answer::Yes,
            route,
            furthest: to,
            doubts: Vec::new(),
        };
        if let Some(route) = self.graphs[0].route(from, tick, destination, Effort::Quick) {
            return yes(route);
        }
        let Some(mut doubts) = self.doubts_of_bound(from, destination) else {
            let furthest = self.furthest(self.graphs.len() - 1, from, to, tick);
            return Check {
                answer: Answer::No,
                route: Vec::new(),
                furthest,
                doubts: Vec::new(),
            };
        };
        if let Some(route) = self.graphs[0].route(from, tick, destination, Effort::Thorough) {
            return yes(route);
        }
        let bold = self.graphs.get_mut(1);
        let route = bold.and_then(|it| it.route(from, tick, destination, Effort::Thorough));
        doubts.extend(
            route
                .iter()
                .flat_map(|it| self.doubts_along(it, from, tick)),
        );
        if route.is_none() {
            doubts.extend(self.geometry.doubts_about_loose_parts());
        }
        doubts.sort_unstable();
        doubts.dedup();
        let named = doubts.iter().filter_map(|&it| self.geometry.doubts.get(it));
        let mut doubts: Vec<_> = named.cloned().collect();
        if doubts.is_empty() {
            doubts.push(self.remaining_doubt(from, tick));
        }
        let furthest = self.furthest(0, from, to, tick);
        Check {
            answer: Answer::Unknown,
            route: route.unwrap_or_default(),
            furthest,
            doubts,
        }
    }

    /// It is `None` if no inputs get there. Otherwise it lists the doubts without which none would.
    pub(super) fn doubts_of_bound(
        &self,
        from: Vec2,
        destination: Destination,
    ) -> Option<Vec<usize>> {
        let map = self.bold_map();
        let goal = match map.standing_place(destination) {
            Some(_) => Goal::Stand(map.area_on_slopes(destination)),
            None => Goal::Touch(destination.area),
        };
        match bound(&self.geometry, self.profile(), from, goal) {
            Ok(Bound::Unreachable) => None,
            Ok(Bound::Perhaps { doubts }) => Some(doubts),
            Err(_) => Some(Vec::new()),
        }
    }

    fn furthest(&mut self, graph: usize, from: Vec2, to: Vec2, tick: u64) -> Vec2 {
        let graph = &mut self.graphs[graph];
        graph.explore(from, tick, to).map_or(from, |path| {
            let ledge = graph.map.ledge(path.end.ledge);
            // Away from the very ends, so that the feet are over the ground and not beside it.
            let x = ledge.clamp_inside(path.end.x, graph.map.profile().body_size.x / 2.0);
            on_surface(ledge.feet(&graph.map.space, x, tick))
        })
    }

    fn remaining_doubt(&self, from: Vec2, tick: u64) -> String {
        match self.bold_map().space.place(from, tick).has_failed {
            true => format!(
                "The character does not fit at the start, ({}, {}), or a hazard is there.",
                from.x, from.y
            ),
            false => TOO_CLOSE.into(),
        }
    }

    /// The doubts that a route of the bold graph comes near.
    fn doubts_along(&self, route: &[Move], from: Vec2, tick: u64) -> Vec<usize> {
        let (careful, bold) = (&self.graphs[0].map.space, &self.graphs[1].map.space);
        let (mut body, mut doubts) = (bold.place(from, tick), Vec::new());
        let mut step = |body: &mut Body, controls| {
            let before = body.feet;
            bold.step(body, controls);
            let area = Rect::between(before, body.feet)
                .grown(careful.caution.margin, careful.caution.margin);
            let still = careful.obstacles_in(area).map(|it| it.material);
            let moving = careful
                .moving_in(area)
                .flat_map(|it| it.swept.iter().map(|it| it.1));
            doubts.extend(still.chain(moving).filter_map(|it| it.doubt()));
        };
        for next in route {
            while matches!(next.kind, MoveKind::Wait { period, phase } if body.tick % u64::from(period) != u64::from(phase))
            {
                step(&mut body, Controls::default());
            }
            each_tick(&next.inputs).for_each(|it| step(&mut body, it));
        }
        doubts
    }
}

//! The lines that show where a character can stand, and how it gets from ledge to ledge.

use super::moves::{Input, Move, MoveKind, each_tick};
use super::route::on_surface;
use super::{Map, Navigation};
use crate::level::physics::{Body, Space};
use crate::level::{Controls, Vec2};

/// A route's line ends after this many ticks, whatever the route says.
const MAX_ROUTE_TICKS: usize = 500_000;

impl Navigation {
    /// A line for each ledge that can be reached from `from`, or for all of them.
    pub fn ledge_lines(&mut self, from: Option<Vec2>, tick: u64) -> Vec<Vec<Vec2>> {
        let shown = self.reached(from, tick);
        let map = &self.bold_graph().map;
        let line = |ledge: usize| {
            let ledge = map.ledge(ledge);
            let corners = ledge
                .points
                .iter()
                .map(|it| it.x)
                .filter(|&x| ledge.clamp(x) == x);
            let places = [ledge.left].into_iter().chain(corners).chain([ledge.right]);
            places
                .map(|x| on_surface(ledge.feet(&map.space, x, tick)))
                .collect()
        };
        shown.into_iter().map(line).collect()
    }

    /// The path of the feet in each link out of those ledges.
    pub fn link_lines(&mut self, from: Option<Vec2>, tick: u64) -> Vec<Vec<Vec2>> {
        let shown = self.reached(from, tick);
        let graph = self.bold_graph();
        shown.iter().for_each(|&ledge| graph.prepare(ledge));
        let links = shown.iter().flat_map(|&ledge| graph.links_out_of(ledge));
        let line = |(_, link)| trace(&graph.map.space, graph.map.take_off(link), &link.inputs);
        links.map(|it: (usize, &super::Link)| line(it)).collect()
    }

    /// The path of the feet along a route that begins at `tick`.
    pub fn route_line(&mut self, route: &[Move], tick: u64) -> Vec<Vec2> {
        self.bold_map().route_line(route, tick)
    }

    fn reached(&mut self, from: Option<Vec2>, tick: u64) -> Vec<usize> {
        let graph = self.bold_graph();
        let all = 0..graph.map.ledges.all.len();
        match from.map(|from| graph.explore(from, tick, from)) {
            Some(path) => all
                .filter(|&it| path.as_ref().is_some_and(|path| path.is_reached[it]))
                .collect(),
            None => all.collect(),
        }
    }
}

impl Map {
    /// The path of the feet along a route that begins at `tick`.
    pub fn route_line(&self, route: &[Move], tick: u64) -> Vec<Vec2> {
        let space = &self.space;
        let mut body = space.place(route.first().map_or(Vec2::ZERO, |it| it.from), tick);
        let mut points = Vec::new();
        for next in route {
            // A stored route may have been made for a slightly different level or character.
            if (body.feet - next.from).length() > space.profile.body_size.x {
                body = space.place(next.from, body.tick);
            }
            let waits = match next.kind {
                MoveKind::Wait { period, phase } => {
                    let period = u64::from(period.max(1));
                    (u64::from(phase) + period - body.tick % period) % period
                }
                _ => 0,
            };
            let inputs = (0..waits)
                .map(|_| Controls::default())
                .chain(each_tick(&next.inputs));
            for controls in inputs.take(MAX_ROUTE_TICKS - points.len()) {
                points.push(body.feet);
                space.step(&mut body, controls);
            }
        }
        points.extend(route.last().map(|it| it.to));
        points.dedup();
        points
    }
}

fn trace(space: &Space, mut body: Body, inputs: &[Input]) -> Vec<Vec2> {
    let mut points = vec![body.feet];
    for controls in each_tick(inputs) {
        space.step(&mut body, controls);
        points.push(body.feet);
    }
    points
}

//! Finds routes from anywhere to anywhere in a level, and steers characters along them.
//!
//! A `Map` has the ledges on which a character can stand. `links` finds the jumps, drops and climbs
//! between them, and a `Graph` keeps those. `trip` and `route` turn a path through the graph into
//! moves, and a `Pilot` presses the buttons for them in a running game.

mod arc;
mod check;
mod crumbling;
mod drawing;
mod graph;
mod ledges;
mod links;
mod map;
mod mistiming;
mod moves;
mod pilot;
mod playback;
mod prediction;
mod replay;
mod route;
mod trip;
mod walking;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

pub(super) use arc::JumpArc;
pub use check::{Answer, Check};
pub(super) use graph::Graph;
pub(super) use links::Link;
pub(super) use map::{Map, Rules};
pub use moves::{Input, Move, MoveKind};
pub use pilot::{Pilot, Progress};
pub use playback::Observation;
pub(super) use route::{RouteWriter, join};
pub(super) use trip::{Destination, Effort};

use super::{Geometry, Grid, Machines, MovementProfile, Vec2};
use crate::Error;

/// The moves of one character through one geometry. Many pilots can share it.
pub struct Navigation {
    geometry: Arc<Geometry>,
    /// The first keeps away from everything that is in doubt. The second ignores those things, and
    /// exists only if there are any.
    graphs: Vec<Graph>,
    /// No two navigations have the same id, so a pilot notices when it is given another.
    id: u32,
    /// What pilots may still spend on searching in one tick, and that tick.
    budget: (u32, u64),
    /// The last target that a pilot asked about, the tick, and its place in each graph.
    last_target: Option<(Vec2, u64, [Option<graph::Place>; 2])>,
}

impl Navigation {
    /// If `may_go_left` is false, no route has a step to the left.
    pub fn new(
        geometry: Arc<Geometry>,
        profile: &MovementProfile,
        may_go_left: bool,
    ) -> Result<Self, Error> {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let graph = |avoids_doubts| {
            let rules = Rules {
                slack: 1,
                may_go_left,
                avoids_doubts,
            };
            Map::new(&geometry, profile, rules).map(Graph::new)
        };
        let choices = &[true, false][..1 + usize::from(!geometry.doubts.is_empty())];
        Ok(Self {
            graphs: choices
                .iter()
                .copied()
                .map(graph)
                .collect::<Result<_, _>>()?,
            geometry,
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            budget: (0, u64::MAX),
            last_target: None,
        })
    }

    /// Starts again with `geometry`, unless that is the one that it has. After an error it keeps its
    /// old ledges, and does not report that geometry again.
    pub fn update(&mut self, geometry: Arc<Geometry>) -> Result<(), Error> {
        if !Arc::ptr_eq(&geometry, &self.geometry) {
            self.geometry = geometry.clone();
            *self = Self::new(
                geometry,
                self.profile(),
                self.graphs[0].map.rules.may_go_left,
            )?;
        }
        Ok(())
    }

    /// Who it was made for.
    pub fn profile(&self) -> &MovementProfile {
        self.graphs[0].map.profile()
    }

    /// Finds the usual links of every ledge now, instead of when they are first needed.
    pub fn prepare(&mut self) {
        for graph in &mut self.graphs {
            (0..graph.map.ledges.all.len()).for_each(|ledge| graph.prepare(ledge));
        }
    }

    /// The moves that take a character that stands at `from` at `tick` to `to`. They pass through
    /// things that are in doubt only if there is no other way.
    pub fn find_route(&mut self, from: Vec2, to: Vec2, tick: u64) -> Option<Vec<Move>> {
        let destination = Destination::touching(to, self.profile());
        let route = |graphs: &mut [Graph], effort| {
            graphs
                .iter_mut()
                .find_map(|it| it.route(from, tick, destination, effort))
        };
        route(&mut self.graphs, Effort::Quick).or_else(|| {
            self.doubts_of_bound(from, destination)?;
            route(&mut self.graphs, Effort::Thorough)
        })
    }

    /// Whether the usual links lead from `from` to the ground at or below `to`. It is much quicker
    /// than finding the route.
    pub fn can_reach(&mut self, from: Vec2, to: Vec2, tick: u64) -> bool {
        let graph = self.bold_graph();
        let starts: Vec<_> = graph
            .map
            .entries(from, tick)
            .iter()
            .map(trip::Entry::start)
            .collect();
        let goal = graph.map.place_below(to, tick);
        goal.is_some()
            && graph
                .path(&starts, goal, to, &[])
                .is_some_and(|it| it.is_complete)
    }

    /// The place where the character can stand at `point`, or else the first one below it.
    pub fn ground_below(&mut self, point: Vec2, tick: u64) -> Option<Vec2> {
        let map = &self.bold_graph().map;
        let place = map.place_below(point, tick)?;
        Some(route::on_surface(
            map.ledge(place.ledge).feet(&map.space, place.x, tick),
        ))
    }

    /// Whether a character can stand at `feet` for as long as it likes.
    pub fn can_wait_at(&self, feet: Vec2, tick: u64) -> bool {
        let map = self.bold_map();
        let ledge = map.ledges.near(&map.space, feet, tick, 1.0);
        ledge.is_some_and(|it| map.ledge(it).platform.is_none())
            && !map.is_on_crumbling(feet, &self.geometry.crumbling)
    }

    /// The map that ignores everything that is in doubt.
    fn bold_map(&self) -> &Map {
        &self.graphs[self.graphs.len() - 1].map
    }

    fn bold_graph(&mut self) -> &mut Graph {
        let last = self.graphs.len() - 1;
        &mut self.graphs[last]
    }
}

/// The moves that take a character that stands at `feet` to the exit of a level of tiles.
pub fn find_route(
    grid: &Grid,
    machines: &Machines,
    profile: &MovementProfile,
    feet: Vec2,
    may_go_left: bool,
) -> Result<Option<Vec<Move>>, Error> {
    profile.validate()?;
    let geometry = Geometry::from_tiles(grid, machines, profile.tile())?;
    let mut navigation = Navigation::new(Arc::new(geometry), profile, may_go_left)?;
    Ok(navigation.find_route(feet, profile.feet_in(grid.exit), 0))
}

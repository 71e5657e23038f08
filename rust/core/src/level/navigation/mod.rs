//! Finds routes from anywhere to anywhere in a level, and steers characters along them.
//!
//! A `Map` has the ledges on which a character can stand. `links` finds the jumps, drops and climbs
//! between them, and a `Graph` keeps those. `trip` and `route` turn a path through the graph into
//! moves, and a `Pilot` presses the buttons for them in a running game.

mod arc;
mod check;
mod crumbling;
mod drawing;
mod flying;
mod footing;
mod graph;
mod ledges;
mod links;
mod map;
mod mistiming;
mod moves;
mod pilot;
mod places;
mod playback;
mod prediction;
mod replay;
mod route;
mod touch_route;
mod touching;
mod trip;
mod walking;

use std::borrow::Cow;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

pub(super) use arc::JumpArc;
pub(super) use check::TOO_CLOSE;
pub use check::{Answer, Check};
pub(super) use graph::Graph;
pub(super) use links::Link;
pub(super) use map::{Map, Rules};
pub use moves::{Input, Move, MoveKind};
pub use pilot::{Pilot, Progress};
pub use places::{FoundPlace, Wishes};
pub use playback::Observation;
pub(super) use route::{RouteWriter, join};
pub(super) use touching::Touch;
pub(super) use trip::{Destination, Effort};

use super::physics::Walls;
use super::{Geometry, Grid, Machines, Material, MovementProfile, Rect, Shape, Vec2};
use crate::Error;

/// The moves of one character through one geometry. Many pilots can share it.
pub struct Navigation {
    geometry: Arc<Geometry>,
    /// The first keeps away from everything that is in doubt. The second ignores those things, and
    /// exists only if there are any.
    graphs: Vec<Graph>,
    /// They are found when a line of sight first needs them.
    walls: OnceLock<Walls>,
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
        Self::with(geometry, profile, may_go_left, false)
    }

    fn with(
        geometry: Arc<Geometry>,
        profile: &MovementProfile,
        may_go_left: bool,
        keeps_to_firm_ground: bool,
    ) -> Result<Self, Error> {
        static NEXT_ID: AtomicU32 = AtomicU32::new(0);
        let mut level = Cow::Borrowed(&*geometry);
        for floor in geometry.crumbling.iter().filter(|_| keeps_to_firm_ground) {
            (level.to_mut()).add(Shape::of(floor.grown(0.0, 1.0)), Material::Hazard);
        }
        let graph = |avoids_doubts| {
            let rules = Rules {
                slack: 1,
                may_go_left,
                avoids_doubts,
            };
            let mut map = Map::new(&level, profile, rules)?;
            map.avoids_platforms = keeps_to_firm_ground;
            Ok::<_, Error>(Graph::new(map))
        };
        let choices = &[true, false][..1 + usize::from(!geometry.doubts.is_empty())];
        Ok(Self {
            graphs: choices
                .iter()
                .copied()
                .map(graph)
                .collect::<Result<_, _>>()?,
            geometry,
            walls: OnceLock::new(),
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            budget: (0, u64::MAX),
            last_target: None,
        })
    }

    /// Starts again with `geometry`, unless that is the one that it has. After an error it keeps its
    /// old ledges, and does not report that geometry again.
    pub fn update(&mut self, geometry: Arc<Geometry>) -> Result<(), Error> {
        if !Arc::ptr_eq(&geometry, &self.geometry) {
            self.geometry = geometry;
            self.start_again(self.keeps_to_firm_ground())?;
        }
        Ok(())
    }

    /// Whether it never leads onto a moving platform or a crumbling floor.
    pub fn keeps_to_firm_ground(&self) -> bool {
        self.graphs[0].map.avoids_platforms
    }

    /// A change forgets the links that have been found.
    pub fn set_keeps_to_firm_ground(&mut self, keeps: bool) -> Result<(), Error> {
        match keeps == self.keeps_to_firm_ground() {
            true => Ok(()),
            false => self.start_again(keeps),
        }
    }

    fn start_again(&mut self, keeps_to_firm_ground: bool) -> Result<(), Error> {
        let (geometry, may_go_left) = (self.geometry.clone(), self.graphs[0].map.rules.may_go_left);
        *self = Self::with(geometry, self.profile(), may_go_left, keeps_to_firm_ground)?;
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

    /// Finds the usual links of one more ledge that touches `area`. It returns true if none was left.
    pub fn prepare_gradually(&mut self, area: Rect) -> bool {
        let graph = &mut self.graphs[0];
        let mut ledges = graph.map.ledges.within(area).map(|it| it.0);
        let next = ledges.find(|&it| graph.map.may_go_to(it) && !graph.is_prepared(it));
        drop(ledges);
        next.inspect(|&it| graph.prepare(it)).is_none()
    }

    /// Whether no wall is between two points at `tick`.
    pub fn has_line_of_sight(&self, from: Vec2, to: Vec2, tick: u64) -> bool {
        let sight = self.walls().sight_in(Rect::between(from, to), tick);
        sight.is_clear(from, to)
    }

    /// The velocity of a throw between two points that meets no wall, and rises at most `highest`
    /// above the higher of them.
    pub fn find_throw(
        &self,
        from: Vec2,
        to: Vec2,
        highest: f64,
        gravity: f64,
        tick: u64,
    ) -> Option<Vec2> {
        let area = Rect::between(from, to).grown(0.0, highest);
        let height = (self.walls().sight_in(area, tick)).arc_height(from, to, highest)?;
        let seconds = |y: f64| (2.0 * (y - from.y.min(to.y) + height) / gravity).sqrt();
        let (rise, fall) = (seconds(from.y), seconds(to.y));
        Some(Vec2::new((to.x - from.x) / (rise + fall), -gravity * rise))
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

    fn walls(&self) -> &Walls {
        (self.walls).get_or_init(|| Walls::new(&self.geometry, self.profile()))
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

//! Finds a route between any two points: how it gets onto the first ledge, and how it ends.

use super::graph::{Discovery, Graph, Path, Place};
use super::links::{Search, kind_of};
use super::map::Map;
use super::moves::{Input, MAX_SLACK, Move, duration};
use super::route::RouteWriter;
use crate::level::physics::Body;
use crate::level::{MovementProfile, Rect, Vec2};

/// A point that is this little inside a floor counts as on it.
pub(super) const SINK: f64 = 4.0;
/// A link may fail after the one before it. So many of those are left out before giving up.
pub(super) const MAX_DETOURS: usize = 48;
/// The states that the search for unusual links may try for one route. That takes a few seconds.
const BUDGET: u32 = 1_500_000;
/// A point in the air is tried from this many ledges.
const MAX_LAUNCHES: usize = 8;

/// Where a route must lead.
#[derive(Clone, Copy, Debug)]
pub(in crate::level) struct Destination {
    pub point: Vec2,
    /// The route has arrived when the feet are in here.
    pub area: Rect,
}

impl Destination {
    /// Any position in which the body touches `point`.
    pub fn touching(point: Vec2, profile: &MovementProfile) -> Self {
        let Vec2 {
            x: width,
            y: height,
        } = profile.body_size;
        let half = (width / 2.0).max(profile.pixels_per_tick());
        let area = Rect::between(
            point - Vec2::new(half, SINK),
            point + Vec2::new(half, height),
        );
        Self { point, area }
    }
}

/// How hard to look for a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::level) enum Effort {
    /// Only the links that are usual, or already known.
    Quick,
    Thorough,
}

/// A way to get onto a ledge at the start.
#[derive(Clone)]
pub(super) struct Entry {
    pub place: Place,
    pub body: Body,
    /// What brings the body down on the ledge, if it is not there yet.
    pub inputs: Vec<Input>,
}

impl Map {
    /// The place in `destination` where the character can stand, and that is nearest to its point.
    pub(in crate::level) fn standing_place(&self, destination: Destination) -> Option<Place> {
        let (point, area) = (destination.point, self.area_on_slopes(destination));
        let places = self.ledges.within(area).filter_map(|(number, ledge)| {
            let feet = ledge.feet(&self.space, point.x, 0);
            let is_inside = match ledge.is_level {
                true => destination.area.contains(feet),
                false => area.contains(feet),
            };
            let place = Place {
                ledge: number,
                x: feet.x,
            };
            (is_inside && ledge.platform.is_none()).then(|| ((feet - point).length(), place))
        });
        places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// On a slope, a body rests on its corner, with its feet above the ground.
    pub(super) fn area_on_slopes(&self, Destination { mut area, .. }: Destination) -> Rect {
        area.min.y -= self.profile().body_size.x / 2.0;
        area
    }

    /// The ledge of that place.
    pub(in crate::level) fn ledge_at(&self, destination: Destination) -> Option<usize> {
        self.standing_place(destination).map(|it| it.ledge)
    }

    /// The place at `point`, or else the first one below it.
    pub(super) fn place_below(&self, point: Vec2, tick: u64) -> Option<Place> {
        let size = self.profile().body_size;
        let (top, bottom) = (
            point.y - SINK - size.x / 2.0,
            self.space.bottom.max(point.y) + 1.0,
        );
        let column = Rect::between(
            Vec2::new(point.x - size.x, top),
            Vec2::new(point.x + size.x, bottom),
        );
        let places = self.ledges.within(column).filter_map(|(number, ledge)| {
            let x = ledge.clamp(point.x - ledge.origin(&self.space, tick).x);
            let way = ledge.feet(&self.space, x, tick) - point;
            let highest = if ledge.is_level { -SINK } else { top - point.y };
            let is_near = way.x.abs() <= size.x && way.y >= highest;
            is_near.then(|| (way.y.abs() + 4.0 * way.x.abs(), Place { ledge: number, x }))
        });
        places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// The ways onto a ledge for a body that is still at `feet`.
    pub(super) fn entries(&self, feet: Vec2, tick: u64) -> Vec<Entry> {
        let body = self.space.place(feet, tick);
        if body.has_failed {
            Vec::new()
        } else {
            self.entries_of(body)
        }
    }

    pub(super) fn entries_of(&self, body: Body) -> Vec<Entry> {
        if let Some(ledge) = self.ledges.under(&self.space, &body) {
            let place = Place {
                ledge,
                x: self.x_on(ledge, &body),
            };
            return vec![Entry {
                place,
                body,
                inputs: Vec::new(),
            }];
        }
        let arc = self.longest_arc();
        let mut area =
            Rect::between(body.feet, body.feet).grown(arc.longest_distance(), arc.height());
        area.max.y = area.max.y.max(self.space.bottom);
        let near = self
            .ledges
            .nearest_first(self.ledges.within(area).map(|it| it.0), body.feet);
        let below = self.place_below(body.feet, body.tick).map(|it| it.ledge);
        let mut entries: Vec<Entry> = Vec::new();
        for to in below.into_iter().chain(near.into_iter().take(MAX_LAUNCHES)) {
            for flight in self.landings(body, to) {
                let ledge = flight.landing.ledge;
                let has_margin = [self.weak, self.strong].into_iter().all(|strength| {
                    let landing = self.play(Body { strength, ..body }, &flight.inputs);
                    landing.is_some_and(|it| it.ledge == ledge)
                });
                if has_margin && entries.iter().all(|it| it.place.ledge != ledge) {
                    let place = Place {
                        ledge,
                        x: self.x_on(ledge, &flight.landing.body),
                    };
                    entries.push(Entry {
                        place,
                        body,
                        inputs: flight.inputs,
                    });
                }
            }
        }
        entries
    }
}

impl Entry {
    pub fn start(&self) -> (Place, f64) {
        (self.place, duration(&self.inputs).into())
    }

    pub fn write<'m>(&self, map: &'m Map) -> Option<RouteWriter<'m>> {
        let mut writer = RouteWriter::new(map, self.body, self.place.ledge);
        if !self.inputs.is_empty() {
            writer.play(kind_of(&self.inputs, true), &self.inputs, MAX_SLACK)?;
            writer.land()?;
        }
        Some(writer)
    }
}

impl Graph {
    /// The moves that take a body that is still at `from` at `tick` to `destination`.
    pub fn route(
        &mut self,
        from: Vec2,
        tick: u64,
        destination: Destination,
        effort: Effort,
    ) -> Option<Vec<Move>> {
        let entries = self.map.entries(from, tick);
        let starts: Vec<_> = entries.iter().map(Entry::start).collect();
        let (goal, point) = (self.map.standing_place(destination), destination.point);
        let mut budget = if effort == Effort::Thorough {
            BUDGET
        } else {
            0
        };
        let (mut banned, mut launches) = (Vec::new(), Vec::new());
        while banned.len() <= MAX_DETOURS {
            let path = self.path(&starts, goal, point, &banned)?;
            if path.is_complete {
                let area = self
                    .map
                    .area_on_slopes(destination)
                    .grown(self.map.precision(), 0.0);
                let finish = |it: &mut RouteWriter| {
                    it.go_to(path.end.x)
                        .filter(|()| area.contains(it.body.feet))
                };
                match self.write(&entries[path.start], &path, finish) {
                    Ok(moves) => return Some(moves),
                    Err(link) => banned.push(link?),
                }
                continue;
            }
            if goal.is_none() && budget > 0 {
                let route = self.touch(&entries, &path, destination, &mut launches, &mut budget);
                if route.is_some() {
                    return route;
                }
            }
            if self.discover(&path.is_reached, point, &mut budget) != Discovery::Found {
                break;
            }
        }
        None
    }

    /// Everywhere that a body at `from` is known to get to, and the place nearest to `point`.
    pub(super) fn explore(&mut self, from: Vec2, tick: u64, point: Vec2) -> Option<Path> {
        let starts: Vec<_> = self
            .map
            .entries(from, tick)
            .iter()
            .map(Entry::start)
            .collect();
        self.path(&starts, None, point, &[])
    }

    /// For each ledge, whether the usual links lead to it from `from`.
    pub fn reached_from(&mut self, from: Vec2) -> Vec<bool> {
        let path = self.explore(from, 0, from);
        path.map_or_else(Vec::new, |it| it.is_reached)
    }

    /// A route that ends in the air, at the moment when it touches `destination`. `tried` holds the
    /// ledges that have already failed.
    fn touch(
        &mut self,
        entries: &[Entry],
        reached: &Path,
        Destination { point, area }: Destination,
        tried: &mut Vec<usize>,
        budget: &mut u32,
    ) -> Option<Vec<Move>> {
        let is_near =
            |it: &usize| reached.is_reached[*it] && self.map.surroundings(*it, true).touches(&area);
        let near = (0..reached.is_reached.len()).filter(is_near);
        let ledges = self.map.ledges.nearest_first(near, point);
        let starts: Vec<_> = entries.iter().map(Entry::start).collect();
        ledges.into_iter().take(MAX_LAUNCHES).find_map(|ledge| {
            (!tried.contains(&ledge)).then(|| tried.push(ledge))?;
            let link = Search::new(&self.map, ledge, Vec::new(), Some(area))
                .next_link(&self.map, budget)?;
            let launch = Place {
                ledge,
                x: link.start_x,
            };
            let path = self
                .path(&starts, Some(launch), point, &[])
                .filter(|it| it.is_complete)?;
            let finish = |writer: &mut RouteWriter| {
                writer.go_to(link.start_x)?;
                link.timing
                    .map_or(Some(()), |it| writer.wait(it, link.slack))?;
                writer.reach(&link.inputs, link.slack, area)
            };
            self.write(&entries[path.start], &path, finish).ok()
        })
    }

    /// The moves of a path. If they fail, it gives the link to blame.
    pub(super) fn write(
        &mut self,
        entry: &Entry,
        path: &Path,
        finish: impl FnOnce(&mut RouteWriter) -> Option<()>,
    ) -> Result<Vec<Move>, Option<usize>> {
        path.links.iter().for_each(|&link| self.measure_slack(link));
        let mut writer = entry.write(&self.map).ok_or(None)?;
        for &link in &path.links {
            writer.take(&self.links[link]).ok_or(Some(link))?;
        }
        finish(&mut writer).ok_or(path.links.last().copied())?;
        Ok(writer.into_route())
    }
}

//! Makes a pilot's next plan: the moves that take its body to the next ledge on the way.

use super::{Pilot, Plan, Progress, Task, tolerance};
use crate::level::navigation::Navigation;
use crate::level::navigation::graph::{Discovery, Graph, Place};
use crate::level::navigation::map::Map;
use crate::level::navigation::moves::{MAX_SLACK, MoveKind, running};
use crate::level::navigation::playback::{Observation, Playback};
use crate::level::navigation::route::RouteWriter;
use crate::level::navigation::trip::Entry;
use crate::level::{Controls, Rect, Vec2};

/// The states that all pilots together may search in one tick, for a target that has no usual way.
const SEARCH_PER_TICK: u32 = 600;
/// How often it goes back to the start of a link, before it tries the link from wherever it stops.
const MAX_APPROACHES: u32 = 2;
/// How many links may be left out on the way to one ledge.
const MAX_BANNED: usize = 16;
/// A pilot that cannot plan, or cannot reach what it chases, tries again after this many ticks.
const RETRY_TICKS: u32 = 12;

impl Pilot {
    pub(super) fn make_plan(
        &mut self,
        navigation: &mut Navigation,
        seen: &Observation,
        task: Task,
    ) {
        let (old, places) = (self.plan.take(), task.places);
        (self.unchecked_ticks, self.crumbling_ahead) = (0, Vec::new());
        (self.playback, self.expected, self.crosses) = (Playback::default(), None, false);
        if old.is_none() && self.rest_ticks > 0 && !self.is_time_to_retry() {
            return;
        }
        if old
            .is_some_and(|it| places[it.graph].is_some_and(|place| Some(place.ledge) != it.target))
        {
            self.banned.clear();
        }
        if navigation.budget.1 != seen.tick {
            navigation.budget = (SEARCH_PER_TICK, seen.tick);
        }
        let last = navigation.graphs.len() - 1;
        for (number, graph) in navigation.graphs.iter_mut().enumerate() {
            let budget = (number == last).then_some(&mut navigation.budget.0);
            let crumbling = &navigation.geometry.crumbling;
            self.plan = self.plan_in((graph, number), crumbling, seen, task, budget);
            if let Some(plan) = &mut self.plan {
                plan.navigation = navigation.id;
                return;
            }
        }
        self.rest_ticks = RETRY_TICKS;
    }

    /// If the body stands on something that is not in the geometry, such as another character, it
    /// walks off to a side that has ground below.
    pub(super) fn step_off(
        &mut self,
        navigation: &Navigation,
        seen: &Observation,
        target: Vec2,
    ) -> Option<(Controls, Progress)> {
        let map = navigation.bold_map();
        let ledge = map
            .ledges
            .near(&map.space, seen.feet, seen.tick, tolerance(map));
        (seen.on_floor && ledge.is_none() && !self.body(map, seen).contacts.on_floor)
            .then_some(())?;
        let towards = 1.0_f64.copysign(target.x - seen.feet.x);
        // It keeps its direction, or it would never leave a target that it stands on.
        let first = if seen.velocity.x == 0.0 {
            towards
        } else {
            seen.velocity.x.signum()
        };
        let direction = [first, -first].into_iter().find(|&side| {
            let ahead = seen.feet + Vec2::new(2.0 * side * map.profile().body_size.x, 0.0);
            f64::from(seen.wall) != side && map.place_below(ahead, seen.tick).is_some()
        })?;
        (self.plan, self.expected, self.rest_ticks) = (None, None, 0);
        self.playback = Playback::default();
        Some((running(direction), Progress::Moving))
    }

    /// Replaces the plan by a jump along the ledge, if there is a safe one.
    pub(super) fn plan_hop(&mut self, navigation: &Navigation, seen: &Observation) -> Option<()> {
        self.held_up_ticks = 0;
        let plan = self.plan?;
        let (map, ledge) = (&navigation.graphs[plan.graph].map, plan.ledge);
        let body = map.stand(ledge, map.x_on(ledge, &self.body(map, seen)), seen.tick);
        let inputs = map.hop(ledge, body, seen.wall.into())?;
        let mut writer = RouteWriter::new(map, body, ledge);
        writer.play(MoveKind::Jump, &inputs, MAX_SLACK)?;
        (self.playback, self.crosses) = (Playback::new(writer.moves), false);
        self.plan = Some(Plan {
            next_ledge: ledge,
            end: None,
            ..plan
        });
        Some(())
    }

    /// With a `budget` to search with, it also accepts a plan that only leads near the target.
    fn plan_in(
        &mut self,
        (graph, number): (&mut Graph, usize),
        crumbling: &[Rect],
        seen: &Observation,
        task: Task,
        mut budget: Option<&mut u32>,
    ) -> Option<Plan> {
        let (point, goal) = (task.target, task.places[number]);
        let entries = self.entries(&graph.map, seen);
        let starts: Vec<_> = entries.iter().map(Entry::start).collect();
        loop {
            let banned = self
                .banned
                .iter()
                .filter(|it| it.0 == number)
                .map(|it| it.1);
            let banned: Vec<_> = banned.collect();
            let mut path = graph.path_within(&starts, goal, point, &banned, self.bounds)?;
            let outcome = match (path.is_complete, &mut budget) {
                (true, _) => Progress::Arrived,
                (false, None) => return None,
                (false, Some(_)) if goal.is_none() => Progress::NoGround,
                (false, Some(budget)) => match graph.discover(&path.is_reached, point, budget) {
                    Discovery::Found => continue,
                    Discovery::Paused => Progress::Moving,
                    Discovery::Exhausted => Progress::NoRoute,
                },
            };
            let can_wait = !graph
                .map
                .is_on_crumbling(entries[path.start].body.feet, crumbling);
            if !can_wait
                && !path.is_complete
                && let Some(firm) = graph.nearest_firm_place(&path, seen.feet, crumbling)
            {
                path = graph.path(&starts, Some(firm), point, &banned)?;
            }
            let entry = &entries[path.start];
            let mut plan = Plan {
                navigation: 0,
                graph: number,
                target: goal.map(|it| it.ledge),
                ledge: entry.place.ledge,
                next_ledge: entry.place.ledge,
                end: None,
                outcome,
            };
            // It does not go where it could not come back from, in case a way opens later.
            let goes_on = path.is_complete
                || (self.is_chasing
                    && outcome != Progress::Moving
                    && !graph.map.crumbles(path.end.ledge, crumbling)
                    && graph
                        .path(&[(path.end, 0.0)], Some(entry.place), point, &[])
                        .is_some_and(|it| it.is_complete));
            let mut writer = entry.write(&graph.map)?;
            let ahead = graph.crumbling_ahead(if can_wait { &path.links } else { &[] }, crumbling);
            let mut error = 0;
            match path.links.first() {
                _ if !entry.inputs.is_empty() => {}
                Some(&link) if goes_on && ahead.iter().any(task.is_broken) => {
                    (plan.end, plan.outcome) = (Some(graph.links[link].start_x), Progress::Moving);
                    self.rest_ticks = RETRY_TICKS;
                }
                Some(&link) if goes_on => {
                    let is_timed = graph.links[link].timing.is_some();
                    if (is_timed && !can_wait)
                        || self.write_link(&mut writer, graph, link).is_none()
                    {
                        (self.banned.len() < MAX_BANNED)
                            .then(|| self.banned.push((number, link)))?;
                        continue;
                    }
                    (plan.next_ledge, self.crumbling_ahead) = (writer.ledge, ahead);
                    error = if is_timed { 0 } else { self.take_off_error };
                    self.crosses =
                        writer.ledge != plan.ledge && graph.links[link].kind == MoveKind::Step;
                }
                _ => {
                    let ledge = graph.map.ledge(plan.ledge);
                    let x = match (
                        path.is_complete,
                        self.is_chasing && ledge.platform.is_none(),
                    ) {
                        (true, _) => path.end.x,
                        (false, true) => point.x,
                        (false, false) => entry.place.x,
                    };
                    (plan.end, self.rest_ticks) = (
                        Some(ledge.clamp(x)),
                        if outcome == Progress::Moving {
                            2
                        } else {
                            RETRY_TICKS
                        },
                    );
                }
            }
            let ledges = [plan.ledge, plan.next_ledge];
            self.unchecked_ticks =
                (graph.map.mistime(&mut writer.moves, ledges, error)).unwrap_or(0);
            self.playback = Playback::new(writer.moves);
            return Some(plan);
        }
    }

    /// Writes the link, or only the walk to its start. After that walk it plans again, from where
    /// the body has really stopped.
    fn write_link(&mut self, writer: &mut RouteWriter, graph: &Graph, number: usize) -> Option<()> {
        let link = &graph.links[number];
        let count = if self.approaches.0 == number {
            self.approaches.1
        } else {
            0
        };
        self.approaches = (number, 0);
        if writer.leap(link).is_some() {
            return Some(());
        }
        let mut approach = writer.clone();
        let is_ahead = graph.map.rules.may_go_left || link.start_x > writer.x();
        if count < MAX_APPROACHES
            && is_ahead
            && approach.go_to(link.start_x).is_some()
            && !approach.moves.is_empty()
        {
            (*writer, self.approaches) = (approach, (number, count + 1));
            return Some(());
        }
        writer.take(link)
    }

    fn entries(&self, map: &Map, seen: &Observation) -> Vec<Entry> {
        let body = self.body(map, seen);
        match map
            .ledges
            .near(&map.space, seen.feet, seen.tick, tolerance(map))
            .filter(|_| seen.on_floor)
        {
            Some(ledge) => {
                let x = map.x_on(ledge, &body);
                // Beyond the safe part, it starts from where it really is.
                let mut standing = if body.contacts.on_floor && !body.has_failed {
                    body
                } else {
                    map.stand(ledge, x, seen.tick)
                };
                standing.motion = self.motion;
                vec![Entry {
                    place: Place { ledge, x },
                    body: standing,
                    inputs: Vec::new(),
                }]
            }
            None if body.has_failed => Vec::new(),
            None => map.entries_of(body),
        }
    }
}

impl Navigation {
    /// Many pilots chase the same target, so its place is looked up once in a tick.
    pub(super) fn places_of(&mut self, target: Vec2, tick: u64) -> [Option<Place>; 2] {
        match self.last_target {
            Some((point, time, places)) if (point, time) == (target, tick) => places,
            _ => {
                let mut places =
                    [0, 1].map(|it| self.graphs.get(it)?.map.place_below(target, tick));
                // The careful graph has no ledge inside an area in doubt, and so finds a lower one.
                let feet = |graph: usize| {
                    let (Place { ledge, x }, map) = (places[graph]?, &self.graphs[graph].map);
                    Some(map.ledge(ledge).feet(&map.space, x, tick))
                };
                if feet(0)
                    .zip(feet(1))
                    .is_some_and(|(a, b)| (a - b).length() > 1.0)
                {
                    places[0] = None;
                }
                self.last_target = Some((target, tick, places));
                places
            }
        }
    }
}

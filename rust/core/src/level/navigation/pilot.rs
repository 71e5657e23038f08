//! Steers a real body to a target with a player's inputs. It plans one link at a time, from where
//! the body really is, so it recovers from knock-backs and follows a target that moves.

use super::Navigation;
use super::graph::{Discovery, Graph, Place};
use super::map::Map;
use super::moves::{Move, MoveKind, running};
use super::playback::{Observation, Playback};
use super::route::RouteWriter;
use super::trip::Entry;
use crate::level::physics::Body;
use crate::level::{Contacts, Controls, Motion, Rect, Vec2};

/// The states that all pilots together may search in one tick, for a target that has no usual way.
const SEARCH_PER_TICK: u32 = 600;
/// How often it goes back to the start of a link, before it tries the link from wherever it stops.
const MAX_APPROACHES: u32 = 2;
/// How many links may be left out on the way to one ledge.
const MAX_BANNED: usize = 16;
/// A pilot that cannot plan, or cannot reach what it chases, tries again after this many ticks.
const RETRY_TICKS: u32 = 12;

/// How a pilot is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is on its way.
    Moving,
    /// It stands at the target, or has played the whole route.
    Arrived,
    /// No way to the target is known.
    NoRoute,
    /// There is no ground at the target or below it.
    NoGround,
    /// The body did not do what the route says.
    OffRoute,
}

/// What the moves that are being played are for.
#[derive(Clone, Copy, Debug)]
struct Plan {
    /// The [`Navigation`]'s id, and which of its graphs.
    navigation: u32,
    graph: usize,
    /// The ledge of the target when the plan was made.
    target: Option<usize>,
    /// The ledge that the body should be on or come down on, and the one that its next link leads to.
    ledge: usize,
    next_ledge: usize,
    /// Where to stand, if there is no further link to take.
    end: Option<f64>,
    /// What it reports when it has got there. It is `Moving` while it still searches for a way.
    outcome: Progress,
}

/// What a plan is made for.
#[derive(Clone, Copy)]
struct Task<'t> {
    target: Vec2,
    /// The place of the target in each graph.
    places: [Option<Place>; 2],
    /// Whether the crumbling floor in an area is cracked or gone.
    is_broken: &'t dyn Fn(&Rect) -> bool,
}

/// Chooses the inputs of one character.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    /// Whether it goes as near as it can to a target that it cannot reach. It then also waits for a
    /// target that is over a pit to come down.
    pub is_chasing: bool,
    /// By how many ticks it takes off late in a running jump, or early if this is negative. With 0, it
    /// keeps to the link's own take-off.
    pub take_off_error: i32,
    /// The ticks at the start of the planned jump in which it does not notice that error.
    unchecked_ticks: u32,
    /// The crumbling floors that must be whole when the planned link begins.
    crumbling_ahead: Vec<Rect>,
    /// The last position of the target that had ground below it.
    last_target: Option<Vec2>,
    playback: Playback,
    /// The x that it walks to between two moves of a route, and the ticks that it has taken.
    lining_up: Option<(f64, u32)>,
    plan: Option<Plan>,
    /// What the character remembers, such as the air jumps that it has used.
    motion: Motion,
    /// Where the body should be, during a flight.
    expected: Option<Body>,
    /// The link that it has been going to the start of, and how often.
    approaches: (usize, u32),
    /// The graphs and links that failed.
    banned: Vec<(usize, usize)>,
    rest_ticks: u32,
    /// Whether the moves walk onto or off a platform, or through a trap.
    crosses: bool,
}

impl Pilot {
    /// Forgets its plan, and starts to play `route`.
    pub fn follow(&mut self, route: Vec<Move>) {
        *self = Self {
            playback: Playback::new(route),
            motion: self.motion,
            is_chasing: self.is_chasing,
            ..Self::default()
        };
    }

    /// The moves that it is about to make.
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.playback.moves()
    }

    /// Whether stopping now could be dangerous, because it is in a jump or among moving parts.
    pub fn is_committed(&self) -> bool {
        self.expected.is_some()
    }

    /// This tick's inputs for the route that was given to [`Self::follow`].
    pub fn play(
        &mut self,
        navigation: Option<&Navigation>,
        seen: &Observation,
    ) -> (Controls, Progress) {
        let map = navigation.map(|it| &it.graphs[it.graphs.len() - 1].map);
        loop {
            if let Some(controls) = map.and_then(|map| self.line_up(map, seen)) {
                return (controls, Progress::Moving);
            }
            let Some(done) = self.playback.pop_finished(seen) else {
                break;
            };
            let run = self.playback.moves().next().map(|next| match next.kind {
                MoveKind::Walk => (next.to.x - seen.feet.x) * (next.to.x - next.from.x).signum(),
                _ => 0.0,
            });
            // A long walk makes up for a landing that was a little off. Any other move does not.
            let is_flight = matches!(done.kind, MoveKind::Jump | MoveKind::Drop | MoveKind::Climb);
            let needs_its_place = map.zip(run).is_some_and(|(map, run)| run <= map.run_up);
            self.lining_up = (is_flight && needs_its_place).then_some((done.to.x, 0));
            let (planned, miss) = ((done.to - done.from).length(), done.to - seen.feet);
            // On a slope, a miss to the side is also one in height.
            let spare = 8.0 + 0.25 * planned.min(256.0);
            let is_short = done.kind == MoveKind::Walk && miss.x.abs() > spare;
            if seen.on_floor && (is_short || miss.y.abs() > spare / 2.0 + miss.x.abs()) {
                return (Controls::default(), Progress::OffRoute);
            }
        }
        match (self.playback.press(seen), self.playback.moves().next()) {
            (Some(controls), _) => (controls, Progress::Moving),
            (None, Some(_)) => (Controls::default(), Progress::OffRoute),
            (None, None) => (Controls::default(), Progress::Arrived),
        }
    }

    /// Walks to the place from which the next move of a route was planned.
    fn line_up(&mut self, map: &Map, seen: &Observation) -> Option<Controls> {
        let (x, ticks) = self
            .lining_up
            .take()
            .filter(|it| it.1 < map.profile().ticks(2.0))?;
        let ledge = map
            .ledges
            .near(&map.space, seen.feet, seen.tick, tolerance(map));
        let ledge = ledge.filter(|&it| map.ledge(it).platform.is_none())?;
        let direction = map.direction_to(ledge, seen.feet.x, seen.velocity.x, x);
        let is_there =
            direction == 0.0 && (seen.velocity.x == 0.0 || !map.profile().has_momentum());
        self.lining_up = (!is_there).then_some((x, ticks + 1));
        self.lining_up.map(|_| running(direction))
    }

    /// This tick's inputs for going to the ground at or below `target`. `is_broken` says whether one
    /// of the geometry's crumbling floors is cracked or gone.
    pub fn steer(
        &mut self,
        navigation: &mut Navigation,
        seen: &Observation,
        target: Vec2,
        is_broken: &dyn Fn(&Rect) -> bool,
    ) -> (Controls, Progress) {
        let has_ground = navigation
            .places_of(target, seen.tick)
            .iter()
            .any(Option::is_some);
        let target = self
            .last_target
            .filter(|_| self.is_chasing && !has_ground)
            .unwrap_or(target);
        let places = navigation.places_of(target, seen.tick);
        self.last_target = places.iter().flatten().next().map(|_| target);
        self.motion.velocity = seen.velocity;
        if self.plan.is_some_and(|it| it.navigation != navigation.id) {
            self.change_navigation(navigation, seen);
        }
        let task = Task {
            target,
            places,
            is_broken,
        };
        let mut result = self.continue_plan(navigation, seen, task);
        if result.is_none() {
            self.make_plan(navigation, seen, task);
            result = self.continue_plan(navigation, seen, task);
        }
        let (mut controls, progress) =
            result.unwrap_or_else(|| self.without_plan(navigation, seen, target));
        if !self.is_committed() && navigation.is_before_hole(seen, controls.direction, is_broken) {
            controls.direction = 0.0;
        }
        let contacts = match &mut self.expected {
            Some(expected) => expected.contacts,
            None => Contacts::default(),
        };
        let contacts = Contacts {
            on_floor: seen.on_floor,
            wall: seen.wall,
            ..contacts
        };
        navigation
            .profile()
            .step(&mut self.motion, controls, contacts);
        if let (Some(expected), Some(plan)) = (&mut self.expected, self.plan) {
            navigation.graphs[plan.graph]
                .map
                .space
                .step(expected, controls);
        }
        match self.plan.map(|it| it.outcome) {
            Some(failure @ (Progress::NoRoute | Progress::NoGround)) => (controls, failure),
            _ => (controls, progress),
        }
    }

    /// The level has changed. A flight goes on if it still ends on a ledge.
    fn change_navigation(&mut self, navigation: &Navigation, seen: &Observation) {
        let graph = navigation.graphs.len() - 1;
        let map = &navigation.graphs[graph].map;
        let body = self.body(map, seen);
        let landing = self
            .expected
            .and_then(|_| map.play(body, &self.playback.remaining_inputs()));
        self.banned.clear();
        self.crumbling_ahead.clear();
        (self.expected, self.rest_ticks) = (landing.map(|_| body), 0);
        self.plan = landing.map(|it| Plan {
            navigation: navigation.id,
            graph,
            target: None,
            ledge: it.ledge,
            next_ledge: it.ledge,
            end: None,
            outcome: Progress::Moving,
        });
    }

    /// It gives `None` if the plan is over, or no longer fits.
    fn continue_plan(
        &mut self,
        navigation: &Navigation,
        seen: &Observation,
        task: Task,
    ) -> Option<(Controls, Progress)> {
        let mut plan = self.plan?;
        let (map, place) = (&navigation.graphs[plan.graph].map, task.places[plan.graph]);
        while self.playback.pop_finished(seen).is_some() {
            self.expected = None;
        }
        let kind = self.playback.moves().next().map(|it| it.kind);
        let is_on_foot = matches!(
            kind,
            None | Some(MoveKind::Walk | MoveKind::Brake | MoveKind::Wait { .. })
        ) || (self.crosses && kind == Some(MoveKind::Step));
        if is_on_foot {
            let is_on = |ledge: usize| is_on_or_over(map, ledge, seen);
            // Between two ledges, it is crossing a platform or a trap, and must not stop.
            let is_crossing = self.crosses
                && kind.is_some_and(|it| !matches!(it, MoveKind::Wait { .. }))
                && !self.playback.waits();
            if is_crossing {
                self.expected
                    .get_or_insert_with(|| map.space.place(seen.feet, seen.tick));
            } else if !is_on(plan.ledge) || place.map(|it| it.ledge) != plan.target {
                return None;
            }
        } else {
            let tolerance = map.precision() + 2.0 * map.profile().margin();
            let elapsed = self.playback.elapsed();
            let expected = self
                .expected
                .filter(|it| (it.feet - seen.feet).length() <= tolerance);
            if expected.is_none() || elapsed == self.unchecked_ticks {
                let body = self.body(map, seen);
                let misses = elapsed >= self.unchecked_ticks && {
                    let landing = map.play(body, &self.playback.remaining_inputs());
                    landing.is_none_or(|it| it.ledge != plan.next_ledge)
                };
                // Just before the take-off, it can still stop.
                let must_stop = match elapsed == 0 && seen.on_floor {
                    true => misses || self.crumbling_ahead.iter().any(task.is_broken),
                    false => misses && !self.is_best_effort(map, body),
                };
                if must_stop {
                    return None;
                }
                self.expected = Some(body);
            }
            plan.ledge = plan.next_ledge;
            self.plan = Some(plan);
        }
        if kind.is_some() {
            return self.playback.press(seen).map(|it| (it, Progress::Moving));
        }
        let (end, outcome) = (plan.end?, plan.outcome);
        let end = place
            .filter(|it| it.ledge == plan.ledge)
            .map_or(end, |it| it.x);
        let x = seen.feet.x - map.ledge(plan.ledge).origin(&map.space, seen.tick).x;
        let direction = map.direction_to(plan.ledge, x, seen.velocity.x, end);
        let is_blocked = f64::from(seen.wall) * direction > 0.0 && (end - x).abs() <= map.stride();
        let has_stopped = (direction == 0.0 || is_blocked)
            && seen.on_floor
            && (is_blocked || seen.velocity.x.abs() < 1.0);
        if outcome != Progress::Arrived
            && (outcome == Progress::Moving || self.is_chasing)
            && self.is_time_to_retry()
        {
            return None;
        }
        Some(match has_stopped {
            true => (Controls::default(), outcome),
            false => (running(direction), Progress::Moving),
        })
    }

    /// Whether the flight should go on although it seems to miss, as nothing else would land either.
    fn is_best_effort(&self, map: &Map, body: Body) -> bool {
        !body.contacts.on_floor && map.entries_of(body).is_empty()
    }

    fn is_time_to_retry(&mut self) -> bool {
        self.rest_ticks = self.rest_ticks.saturating_sub(1);
        self.rest_ticks == 0
    }

    /// There is no ledge to plan from. It drifts towards the target, in the hope of finding one.
    fn without_plan(
        &self,
        navigation: &Navigation,
        seen: &Observation,
        target: Vec2,
    ) -> (Controls, Progress) {
        let (way, profile) = (target.x - seen.feet.x, navigation.profile());
        match seen.on_floor {
            true => (Controls::default(), Progress::NoRoute),
            false if way.abs() > profile.body_size.x => (running(way.signum()), Progress::Moving),
            false => (Controls::default(), Progress::Moving),
        }
    }

    fn make_plan(&mut self, navigation: &mut Navigation, seen: &Observation, task: Task) {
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
            let mut path = graph.path(&starts, goal, point, &banned)?;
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

    /// The real body, as a simulated one.
    fn body(&self, map: &Map, seen: &Observation) -> Body {
        let mut body = map.space.place_moving(
            seen.feet,
            seen.tick,
            if seen.on_floor { tolerance(map) } else { 0.0 },
        );
        // A game's hazards are often smaller than their tiles, so a body can stand a little inside one.
        if body.has_failed
            && seen.on_floor
            && let Some(ledge) = (map.ledges).near(&map.space, seen.feet, seen.tick, tolerance(map))
        {
            body = map.stand(ledge, map.x_on(ledge, &body), seen.tick);
        }
        body.motion = self.motion;
        body.contacts.wall = seen.wall;
        body
    }
}

/// How far real feet may be from a ledge that they stand on. A platform can be a tick ahead or behind.
fn tolerance(map: &Map) -> f64 {
    2.0 + map.stride()
}

/// A body that runs down a slope bounces above it.
fn is_on_or_over(map: &Map, ledge: usize, seen: &Observation) -> bool {
    let ledge = map.ledge(ledge);
    let is_bouncing = !seen.on_floor && !ledge.is_level && seen.velocity.y >= 0.0;
    let lowered = Vec2::new(
        seen.feet.x,
        ledge
            .feet(&map.space, seen.feet.x, seen.tick)
            .y
            .max(seen.feet.y),
    );
    let feet = if is_bouncing { lowered } else { seen.feet };
    ledge.distance(&map.space, feet, seen.tick) <= tolerance(map)
}

impl Navigation {
    /// Many pilots chase the same target, so its place is looked up once in a tick.
    fn places_of(&mut self, target: Vec2, tick: u64) -> [Option<Place>; 2] {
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

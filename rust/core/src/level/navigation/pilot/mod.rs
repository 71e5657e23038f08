//! Steers a real body to a target with a player's inputs. It plans one link at a time, from where
//! the body really is, so it recovers from knock-backs and follows a target that moves.

mod following;
mod planning;

use super::Navigation;
use super::graph::Place;
use super::map::Map;
use super::moves::{Move, MoveKind, running};
use super::playback::{Observation, Playback};
use crate::level::physics::Body;
use crate::level::{Contacts, Controls, Motion, Rect, Vec2};

/// A body that is held up for this long tries to jump over what is in its way.
const PATIENCE_SECONDS: f64 = 0.5;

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
    /// If this is set, it uses only links that start and end in there.
    pub bounds: Option<Rect>,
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
    /// For how long it has been walking against something that is not in the geometry.
    held_up_ticks: u32,
    /// Whether the moves walk onto or off a platform, or through a trap.
    crosses: bool,
}

impl Pilot {
    /// The moves that it is about to make.
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.playback.moves()
    }

    /// Whether stopping now could be dangerous, because it is in a jump or among moving parts.
    pub fn is_committed(&self) -> bool {
        self.expected.is_some()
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
        let (mut target, mut places) = (target, navigation.places_of(target, seen.tick));
        if let Some(last) = self
            .last_target
            .filter(|_| self.is_chasing && places == [None; 2])
        {
            (target, places) = (last, navigation.places_of(last, seen.tick));
        }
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
        if self.held_up_ticks > navigation.profile().ticks(PATIENCE_SECONDS) {
            self.plan_hop(navigation, seen);
        }
        let mut result = self.continue_plan(navigation, seen, task);
        result = result.or_else(|| self.step_off(navigation, seen, target));
        if result.is_none() {
            self.make_plan(navigation, seen, task);
            result = self.continue_plan(navigation, seen, task);
        }
        let (mut controls, progress) =
            result.unwrap_or_else(|| self.without_plan(navigation, seen, target));
        if !self.is_committed() && navigation.is_before_hole(seen, controls.direction, is_broken) {
            controls.direction = 0.0;
        }
        let is_held_up = seen.on_floor && f64::from(seen.wall) * controls.direction > 0.0;
        self.held_up_ticks = if is_held_up && !self.is_committed() {
            self.held_up_ticks + 1
        } else {
            0
        };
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
        // A target that is solid keeps the body about a body's width away.
        let near = map.stride()
            + if self.is_chasing {
                3.0 * map.profile().body_size.x
            } else {
                0.0
            };
        let is_blocked = f64::from(seen.wall) * direction > 0.0 && (end - x).abs() <= near;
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

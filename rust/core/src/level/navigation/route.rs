//! Writes a route. It simulates the character along each link, so that every move in the route has
//! been seen to work after the one before it.

use super::links::{Link, Timing};
use super::map::Map;
use super::moves::{Input, MAX_SLACK, Move, MoveKind, append, each_tick, running};
use super::replay::FreeFlight;
use crate::level::physics::{Body, SKIN};
use crate::level::{Controls, Rect, Vec2};

#[derive(Clone)]
pub(in crate::level) struct RouteWriter<'m> {
    pub(super) map: &'m Map,
    pub body: Body,
    /// The ledge that the body stands on.
    pub ledge: usize,
    pub moves: Vec<Move>,
}

impl<'m> RouteWriter<'m> {
    pub fn new(map: &'m Map, mut body: Body, ledge: usize) -> Self {
        // A wall that it slid down before it landed may end above its head.
        body.contacts.wall = 0;
        Self {
            map,
            body,
            ledge,
            moves: Vec::new(),
        }
    }

    pub fn x(&self) -> f64 {
        self.map.x_on(self.ledge, &self.body)
    }

    /// Walks to `x`, and stops.
    pub fn go_to(&mut self, x: f64) -> Option<()> {
        let (map, ledge) = (self.map, self.ledge);
        let x = map.ledge(ledge).clamp(x);
        // A slope may slow the walk down, but only a body that is stuck takes this long.
        let usual = u64::from(
            map.profile()
                .walking_ticks((x - self.x()).abs() + map.braking),
        );
        let deadline = self.body.tick + 8 * usual + 60;
        while self.body.tick < deadline {
            let mut direction = map.direction_to(ledge, self.x(), self.body.motion.velocity.x, x);
            if f64::from(self.body.contacts.wall) == direction && direction != 0.0 {
                ((x - self.x()).abs() <= map.stride()).then_some(())?;
                direction = 0.0;
            }
            if direction == 0.0 && map.is_at_rest(&self.body) {
                return (map.ledges.under(&map.space, &self.body) == Some(ledge)).then_some(());
            }
            self.walk(direction, x)?;
        }
        None
    }

    /// Goes along `link`, or along another link to the same ledge that starts nearer.
    pub fn take(&mut self, link: &Link) -> Option<()> {
        let rules = self.map.rules;
        let from_here = |writer: &mut Self| {
            writer.attempt(|it| {
                it.go_to(it.x() + it.map.profile().braking(it.body.motion.velocity.x).0)?;
                let x = it.map.ledge(link.from).clamp(it.x());
                let other = it.map.link_between(link.from, link.to, Some(x))?;
                it.leap(&other).or_else(|| it.approach_and_leap(&other))
            })
        };
        // A level's own route looks better if it does not turn back.
        let avoids_turning = !rules.may_go_left || rules.slack > 1;
        let is_past = (self.x() - link.start_x) * link.run_direction() > 0.0;
        self.leap(link)
            .or_else(|| {
                (avoids_turning && is_past)
                    .then(|| from_here(self))
                    .flatten()
            })
            .or_else(|| self.approach_and_leap(link))
            .or_else(|| from_here(self))
    }

    /// Goes along `link` if that needs no stop at its start. Otherwise it changes nothing.
    pub fn leap(&mut self, link: &Link) -> Option<()> {
        let (map, direction) = (self.map, link.run_direction());
        let ahead = |writer: &Self, x: f64| (x - writer.x()) * direction;
        let is_at_start =
            (self.x() - link.start_x).abs() <= map.precision() && map.is_at_rest(&self.body);
        let has_full_run = is_at_start
            || (ahead(self, link.start_x) > 0.0 && map.ledge(self.ledge).is_level)
            || !map.profile().has_momentum();
        let can_start = match direction {
            0.0 => {
                (self.x() - link.start_x).abs() <= 6.0 * map.precision()
                    && map.is_at_rest(&self.body)
            }
            _ => {
                ahead(self, link.take_off_x) >= -map.precision()
                    && (has_full_run || map.rules.slack == 1)
            }
        };
        can_start.then_some(())?;
        let starts_at_rest = map.is_at_rest(&self.body);
        self.attempt(|it| {
            let deadline = it.body.tick
                + 8 * u64::from(
                    map.profile()
                        .walking_ticks(ahead(it, link.take_off_x).abs()),
                );
            while ahead(it, link.take_off_x) > map.precision()
                && f64::from(it.body.contacts.wall) != direction
            {
                it.walk(direction, link.take_off_x)?;
                let may_bounce = map.may_bounce(ahead(it, link.take_off_x));
                ((it.body.contacts.on_floor || may_bounce) && it.body.tick < deadline)
                    .then_some(())?;
            }
            let is_proven =
                is_at_start || (direction != 0.0 && has_full_run && map.ledge(it.ledge).is_level);
            if !is_proven
                && (link.timing.is_some() && !it.has_timed_margin(link)
                    || link.timing.is_none()
                        && !map.has_margin(link.from, &it.body, &link.inputs, link.to))
            {
                return None;
            }
            if let Some(timing) = link.timing {
                it.wait(timing, link.slack)?;
            }
            if link.kind == MoveKind::Jump && map.rules.slack == 1 {
                let flight = link
                    .flight
                    .get_or_init(|| FreeFlight::new(map, &it.body, &link.inputs));
                let end = flight.advance(map, it.body, 0)?;
                it.add(link.kind, &link.inputs, link.slack, end);
            } else {
                it.play(link.kind, &link.inputs, link.slack)?;
            }
            it.land().filter(|()| it.ledge == link.to)?;
            if starts_at_rest && map.profile().has_momentum() {
                it.merge_short_run_up();
            }
            Some(())
        })
    }

    /// Plays `inputs` as one move.
    pub fn play(&mut self, kind: MoveKind, inputs: &[Input], slack: u32) -> Option<()> {
        if kind == MoveKind::Step {
            return each_tick(inputs).try_for_each(|it| self.press_on_ground(it));
        }
        let mut end = self.body;
        each_tick(inputs).try_for_each(|it| self.map.step(&mut end, it))?;
        self.add(kind, inputs, slack, end);
        Some(())
    }

    fn add(&mut self, kind: MoveKind, inputs: &[Input], slack: u32, end: Body) {
        let (from, to) = (self.feet(), on_surface(end.feet));
        self.body = end;
        self.moves.push(Move {
            kind,
            from,
            to,
            inputs: inputs.to_vec(),
            slack,
        });
    }

    /// Plays `inputs` until the feet are as deep in `area` as they get.
    pub fn reach(&mut self, inputs: &[Input], slack: u32, area: Rect) -> Option<()> {
        let (mut body, middle) = (self.body, (area.min + area.max) * 0.5);
        let distances = each_tick(inputs).map(|controls| {
            self.map.space.step(&mut body, controls);
            if area.contains(body.feet) {
                (body.feet - middle).length()
            } else {
                f64::INFINITY
            }
        });
        let (last, _) = distances
            .enumerate()
            .filter(|it| it.1.is_finite())
            .min_by(|a, b| a.1.total_cmp(&b.1))?;
        let mut played = Vec::new();
        each_tick(inputs)
            .take(last + 1)
            .for_each(|it| append(&mut played, it, 1));
        self.play(MoveKind::Reach, &played, slack)
    }

    /// The moves. A route is never empty, as that stands for no route.
    pub fn into_route(mut self) -> Vec<Move> {
        if self.moves.is_empty() {
            self.press_on_ground(Controls::default());
        }
        self.moves
    }

    /// Makes the last move go on until the body is at rest on a ledge.
    pub fn land(&mut self) -> Option<()> {
        let map = self.map;
        let inputs = &mut self.moves.last_mut()?.inputs;
        let last = inputs.last()?.controls;
        for _ in 0..map.profile().longest_flight() {
            if self.body.contacts.on_floor {
                break;
            }
            append(inputs, last, 1);
            map.step(&mut self.body, last)?;
        }
        let mut braking = 0;
        let landing = map.come_to_rest(self.body, |_| braking += 1)?;
        if self.moves.last()?.kind == MoveKind::Walk {
            (0..braking).try_for_each(|_| self.press_on_ground(Controls::default()))?;
        } else {
            append(
                &mut self.moves.last_mut()?.inputs,
                Controls::default(),
                braking,
            );
        }
        (self.body, self.ledge) = (landing.body, landing.ledge);
        self.body.contacts.wall = 0;
        self.moves.last_mut()?.to = self.feet();
        Some(())
    }

    pub fn wait(&mut self, Timing { period, phase }: Timing, slack: u32) -> Option<()> {
        let (from, now) = (self.feet(), self.body.tick % u64::from(period));
        let ticks = (u64::from(period + phase) - now) % u64::from(period);
        match self.body.platform {
            Some(_) => {
                (0..ticks).try_for_each(|_| self.map.step(&mut self.body, Controls::default()))?
            }
            None => self.body.tick += ticks,
        }
        let kind = MoveKind::Wait { period, phase };
        self.moves.push(Move {
            kind,
            from,
            to: self.feet(),
            inputs: Vec::new(),
            slack,
        });
        Some(())
    }

    /// A body that is still slow gains much speed in a pixel. So its run-up must be timed in ticks,
    /// as a part of the jump, and not end at a position as a walk does.
    fn merge_short_run_up(&mut self) {
        if let [walk, flight] = &mut self.moves[..]
            && walk.kind == MoveKind::Walk
            && matches!(flight.kind, MoveKind::Jump | MoveKind::Drop)
            && (walk.to.x - walk.from.x).abs() < 3.0 * self.map.stride()
        {
            let mut inputs = walk.inputs.clone();
            flight
                .inputs
                .iter()
                .for_each(|it| append(&mut inputs, it.controls, it.ticks));
            (flight.from, flight.inputs) = (walk.from, inputs);
            self.moves.remove(0);
        }
    }

    fn approach_and_leap(&mut self, link: &Link) -> Option<()> {
        self.attempt(|it| it.go_to(link.start_x).and_then(|()| it.leap(link)))
    }

    fn has_timed_margin(&self, link: &Link) -> bool {
        let phase = link.timing.map_or(0, |it| it.phase.into());
        let body = self.map.stand(self.ledge, self.x(), phase);
        let mut variants = self.map.variants(self.ledge, &body).into_iter();
        variants.all(|it| {
            self.map
                .play(it, &link.inputs)
                .is_some_and(|it| it.ledge == link.to)
        })
    }

    /// Keeps what `write` does only if it succeeds.
    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let mut trial = Self::new(self.map, self.body, self.ledge);
        write(&mut trial)?;
        (self.body, self.ledge) = (trial.body, trial.ledge);
        trial
            .moves
            .into_iter()
            .for_each(|it| join(&mut self.moves, it));
        Some(())
    }

    /// Holds `direction` for a tick, or for longer if `x` is far away.
    fn walk(&mut self, direction: f64, x: f64) -> Option<()> {
        self.press_on_ground(running(direction))?;
        if (x - self.body.feet.x) * direction > 0.0 {
            let ticks = self.map.skip_towards(self.ledge, &mut self.body, x);
            let to = self.feet();
            let last = self.moves.last_mut()?;
            last.to = to;
            append(&mut last.inputs, running(direction), ticks);
        }
        Some(())
    }

    fn press_on_ground(&mut self, controls: Controls) -> Option<()> {
        let (from, body) = (self.feet(), &mut self.body);
        let carried = body.platform.map_or(0.0, |it| {
            self.map.space.moving[it as usize]
                .motion_of(body.feet, body.tick)
                .x
        });
        self.map.step_along(self.ledge, body, controls);
        let is_held_up = body.platform.is_some() && body.contacts.wall != 0;
        let kind = match controls.direction {
            0.0 => MoveKind::Brake,
            // Here the position does not show for how long the body has walked.
            direction if direction * carried < 0.0 || is_held_up => MoveKind::Step,
            _ => MoveKind::Walk,
        };
        let to = self.feet();
        match self.moves.last_mut() {
            Some(last) if last.kind == kind && last.inputs[0].controls == controls => {
                (last.to, last.inputs[0].ticks) = (to, last.inputs[0].ticks.saturating_add(1));
            }
            _ => {
                let inputs = vec![Input { ticks: 1, controls }];
                self.moves.push(Move {
                    kind,
                    from,
                    to,
                    inputs,
                    slack: MAX_SLACK,
                });
            }
        }
        (!self.body.has_failed).then_some(())
    }

    fn feet(&self) -> Vec2 {
        on_surface(self.body.feet)
    }
}

/// The feet without the gap that a body keeps from its floor.
pub(super) fn on_surface(Vec2 { x, y }: Vec2) -> Vec2 {
    Vec2::new(x, ((y + SKIN) * 256.0).round() / 256.0)
}

/// Adds `next` to `moves`. Two walks in the same direction become one.
pub(in crate::level) fn join(moves: &mut Vec<Move>, next: Move) {
    match moves.last_mut() {
        Some(last)
            if (last.kind, next.kind) == (MoveKind::Walk, MoveKind::Walk)
                && last.inputs[0].controls == next.inputs[0].controls =>
        {
            last.to = next.to;
            last.inputs[0].ticks = last.inputs[0].ticks.saturating_add(next.inputs[0].ticks);
        }
        _ => moves.push(next),
    }
}

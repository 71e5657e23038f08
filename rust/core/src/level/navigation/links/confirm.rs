//! Turns an attempt into a link, if its inputs still work with a margin in time, height and distance.

use super::attempts::Attempt;
use super::{Link, kind_of};
use crate::level::BodyShape;
use crate::level::navigation::map::Map;
use crate::level::navigation::moves::{Input, MAX_SLACK, MoveKind, running};
use crate::level::navigation::replay::Replay;
use crate::level::physics::Body;

/// A run keeps each of its ticks in memory, so it ends after this many.
const LONGEST_RUN: usize = 100_000;
/// A body that runs over a crest is in the air for at most about this long.
const HOP_TICKS: f64 = 6.0;

impl Map {
    pub(super) fn confirm(&self, attempt: Attempt) -> Option<Link> {
        let Attempt {
            from,
            direction,
            aim,
            ..
        } = attempt;
        let to = aim.target.0;
        if self
            .ledge(from)
            .platform
            .or(self.ledge(to).platform)
            .is_some()
        {
            return self.confirm_timed(attempt, 1);
        }
        let (run, take_off) = self.run_for(attempt)?;
        let flight = match self.fly(run[take_off], aim) {
            Ok(flight) if flight.landing.body.period == 1 => flight,
            Ok(flight) => return self.confirm_timed(attempt, flight.landing.body.period),
            Err(1) => return None,
            Err(period) => return self.confirm_timed(attempt, period),
        };
        if flight.landing.ledge != to || !self.is_allowed(&flight.inputs) {
            return None;
        }
        let (kind, inputs) = (
            kind_of(&flight.inputs, flight.has_left_ground),
            flight.inputs,
        );
        let replay = Replay::new(self, &run[take_off], &inputs);
        let (mut chosen, mut slack) = (take_off, MAX_SLACK);
        // Nothing else needs timing: the player can wait, or simply walks off.
        if kind == MoveKind::Jump && direction != 0.0 {
            let most = if self.rules.slack > 1 { MAX_SLACK } else { 1 };
            let (first, last) = self.window(&run, take_off, &replay, to, most);
            let can_wait =
                (first == 0 && attempt.start_x.is_some()) || run[last].contacts.wall != 0;
            slack = if can_wait {
                MAX_SLACK
            } else {
                (last - first + 1) as u32
            };
            chosen = (first + last) / 2;
        }
        if slack < self.rules.slack || !self.replays_with_margin(from, &run[chosen], &replay, to) {
            return None;
        }
        let landing = match chosen == take_off {
            true => flight.landing,
            false => replay.play(run[chosen]).filter(|it| it.ledge == to)?,
        };
        Some(Link {
            flight: Default::default(),
            from,
            to,
            start_x: run[0].feet.x,
            take_off_x: run[chosen].feet.x,
            timing: None,
            kind,
            inputs,
            end_x: landing.body.feet.x,
            slack,
        })
    }

    /// In how many consecutive ticks a link that has a run-up can be started.
    pub(in crate::level::navigation) fn measure_slack(&self, link: &Link) -> u32 {
        let direction = link.run_direction();
        if link.slack >= MAX_SLACK || direction == 0.0 || self.rules.slack > 1 {
            return link.slack;
        }
        let run = self.run(link.from, link.start_x, link.take_off_x, direction);
        let take_off = nearest(&run, link.take_off_x);
        let replay = Replay::new(self, &run[take_off], &link.inputs);
        let (first, last) = self.window(&run, take_off, &replay, link.to, MAX_SLACK);
        match run[last].contacts.wall {
            0 => (last - first + 1) as u32,
            _ => MAX_SLACK,
        }
    }

    /// The body at the moment when the inputs of a link begin.
    pub(in crate::level::navigation) fn take_off(&self, link: &Link) -> Body {
        if let Some(timing) = link.timing {
            return self.stand(link.from, link.start_x, timing.phase.into());
        }
        let run = self.run(
            link.from,
            link.start_x,
            link.take_off_x,
            link.run_direction(),
        );
        run[nearest(&run, link.take_off_x)]
    }

    /// Where the run for `attempt` starts. It has its full speed at the take-off, if there is room.
    pub(super) fn start_of(&self, attempt: Attempt) -> f64 {
        let Attempt {
            from,
            direction,
            take_off_x,
            ..
        } = attempt;
        let room_after = |x: f64| (take_off_x - x) * direction;
        // It would fly off a crest, so it starts after the last one if that leaves enough room.
        let crests = self.ledge(from).crests().map(room_after);
        let after_crest = crests.filter(|&it| it > 0.0).fold(f64::MAX, f64::min) - self.stride();
        let room = room_after(self.ledge(from).end(-direction));
        let room = if after_crest >= self.run_up {
            room.min(after_crest)
        } else {
            room
        };
        let wanted = self.run_up + f64::from(MAX_SLACK) * self.stride();
        let strides = (room.min(wanted) / self.stride() + 1e-9).floor();
        let ideal = take_off_x - direction * strides * self.stride();
        match attempt.start_x {
            Some(x) if direction == 0.0 && !self.rules.may_go_left => x.max(ideal),
            Some(x) if (x - ideal) * direction > 0.0 => x,
            _ => ideal,
        }
    }

    /// Whether the rules allow these inputs.
    pub(super) fn is_allowed(&self, inputs: &[Input]) -> bool {
        self.rules.may_go_left || inputs.iter().all(|it| it.controls.direction >= 0.0)
    }

    /// The body at each tick of the run for `attempt`, and the tick of the take-off.
    fn run_for(&self, attempt: Attempt) -> Option<(Vec<Body>, usize)> {
        let start_x = self.start_of(attempt);
        let run = self.run(attempt.from, start_x, attempt.take_off_x, attempt.direction);
        let take_off = nearest(&run, attempt.take_off_x);
        let is_there =
            (run[take_off].feet.x - attempt.take_off_x) * attempt.direction > -2.0 * self.stride();
        // Just after a crest, a real body may be in the air. It would lose its speed while it lands.
        let (run_length, hop) = (
            (attempt.take_off_x - start_x).abs(),
            HOP_TICKS * self.stride(),
        );
        let may_hop = self.profile().has_momentum()
            && attempt.direction != 0.0
            && (self.ledge(attempt.from).crests())
                .map(|x| (attempt.take_off_x - x) * attempt.direction)
                .any(|behind| (-self.precision()..hop.min(run_length)).contains(&behind));
        // The same holds where it only just sticks to a slope.
        let last_ticks = run[..=take_off].windows(2).rev().take(HOP_TICKS as usize);
        let drop = last_ticks
            .map(|it| it[1].feet.y - it[0].feet.y)
            .fold(0.0, f64::max);
        let may_slip =
            self.profile().has_momentum() && drop > 0.8 * self.profile().floor_snap_length;
        (is_there && !may_hop && !may_slip && !run[0].has_failed).then_some((run, take_off))
    }

    /// A run that goes on for a timing window past `take_off_x`. It ends early at a wall, at the end
    /// of the ledge, or where it would bounce down a slope.
    fn run(&self, ledge: usize, start_x: f64, take_off_x: f64, direction: f64) -> Vec<Body> {
        let mut body = self.stand(ledge, start_x, 0);
        let mut run = Vec::with_capacity(3 * MAX_SLACK as usize);
        run.push(body);
        let end = self.ledge(ledge).end(direction);
        let last = take_off_x + direction * f64::from(MAX_SLACK) * self.stride();
        while direction != 0.0 && body.contacts.wall == 0 && run.len() < LONGEST_RUN {
            self.step_along(ledge, &mut body, running(direction));
            let beyond = |x: f64| (body.feet.x - x) * direction;
            if body.has_failed
                || !(body.contacts.on_floor || self.may_bounce(-beyond(take_off_x)))
                || beyond(end) > 0.02
                || beyond(last) > 0.0
                // A round body can be held up by something that does not count as a wall.
                || (run.iter().rev().nth(MAX_SLACK as usize)).is_some_and(|it| beyond(it.feet.x) < 1e-3)
            {
                break;
            }
            run.push(body);
        }
        run
    }

    /// The first and the last tick of `run` from which the inputs lead to `to`, around `take_off`.
    /// An early jump is tried with a weak character, and a late one with a strong one.
    fn window(
        &self,
        run: &[Body],
        take_off: usize,
        replay: &Replay,
        to: usize,
        most: u32,
    ) -> (usize, usize) {
        let works = |tick: usize, strength| {
            run.get(tick)
                .is_some_and(|&body| replay.leads_to(Body { strength, ..body }, to))
        };
        let (mut first, mut last) = (take_off, take_off);
        let (mut can_be_earlier, mut can_be_later) = (true, true);
        while ((last - first + 1) as u32) < most && (can_be_earlier || can_be_later) {
            if can_be_earlier && (!can_be_later || take_off - first <= last - take_off) {
                can_be_earlier = works(first.wrapping_sub(1), self.weak);
                first -= usize::from(can_be_earlier);
            } else {
                can_be_later = works(last + 1, self.strong);
                last += usize::from(can_be_later);
            }
        }
        (first, last)
    }

    /// Copies of `body` that are as far to the left and to the right as a real one may be, and that
    /// jump a little worse or better.
    pub(in crate::level::navigation) fn variants(&self, ledge: usize, body: &Body) -> [Body; 4] {
        let x = self.x_on(ledge, body);
        let [left, right] = [-1.0, 1.0].map(|side| {
            let mut moved = self.stand(ledge, x + side * self.precision(), body.tick);
            (moved.motion, moved.period) = (body.motion, moved.period.max(body.period));
            moved
        });
        [
            (left, self.weak),
            (right, self.strong),
            (right, self.weak),
            (left, self.strong),
        ]
        .map(|(body, strength)| Body { strength, ..body })
    }

    /// Whether `inputs` take every variant of `body` to the ledge `to`, at any time.
    pub(in crate::level::navigation) fn has_margin(
        &self,
        from: usize,
        body: &Body,
        inputs: &[Input],
        to: usize,
    ) -> bool {
        self.replays_with_margin(from, body, &Replay::new(self, body, inputs), to)
    }

    fn replays_with_margin(&self, from: usize, body: &Body, replay: &Replay, to: usize) -> bool {
        // A body that runs up to the take-off can pass it by this much.
        let x = self.x_on(from, body) + self.precision().copysign(body.motion.velocity.x);
        let stays_on = body.motion.velocity.x == 0.0
            || (self.ledge(from).clamp(x) - x).abs() < 0.02
            || self.ledge(from).ends_at_wall(body.motion.velocity.x);
        // On a slope or a round corner, it also matters where each step falls. The variants are a
        // whole stride apart, so their steps fall in the same places.
        let is_uneven =
            !self.ledge(from).is_level || self.profile().body_shape != BodyShape::Rectangle;
        let works_from = |share: f64| {
            let mut moved = self.stand(
                from,
                self.x_on(from, body) + share * self.precision(),
                body.tick,
            );
            (moved.motion, moved.strength) = (body.motion, self.weak);
            replay.leads_to(moved, to)
        };
        stays_on
            && self
                .variants(from, body)
                .into_iter()
                .all(|it| replay.leads_to(it, to))
            && replay.clears_the_edge(from, body, to)
            && (!is_uneven || [-0.5, 0.5].into_iter().all(works_from))
    }
}

fn nearest(run: &[Body], x: f64) -> usize {
    let distance = |tick: &usize| (run[*tick].feet.x - x).abs();
    (0..run.len())
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(0)
}

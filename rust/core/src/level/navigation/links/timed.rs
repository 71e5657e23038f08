//! Finds the moment for a link that meets a moving platform or a timed trap. The character waits at
//! the start, so the run-up is a part of the inputs.

use super::aim::Start;
use super::attempts::Attempt;
use super::{Link, Timing, kind_of};
use crate::level::navigation::map::{Landing, Map};
use crate::level::navigation::moves::{Input, MAX_SLACK, append, each_tick, running};
use crate::level::physics::{Body, common_period};
use crate::level::{Geometry, Rect};

/// How many moments of a loop are considered, and how many of those are simulated.
const MOMENTS: u32 = 96;
const TRIES: usize = 24;
/// A game may move its platforms a tick before or after its bodies, and the engine's own platforms
/// are a tick late. So a link must work in at least this many consecutive ticks.
pub(super) const LEAST_SLACK: u32 = 7;

impl Map {
    /// `period` is that of the moving parts that the attempt is known to meet on its way.
    pub(super) fn confirm_timed(&self, attempt: Attempt, period: u32) -> Option<Link> {
        let (from, to) = (attempt.from, attempt.aim.target.0);
        let platforms = [from, to]
            .into_iter()
            .filter_map(|it| self.ledge(it).platform);
        let periods = platforms.map(|it| self.space.moving[it as usize].period());
        let period = periods.fold(period, common_period);
        if period as usize > Geometry::MAX_LOOP_TICKS {
            return None;
        }
        let start_x = self.waiting_place(attempt);
        let mut moments: Vec<_> = (0..period)
            .step_by(period.div_ceil(MOMENTS).max(4) as usize)
            .filter_map(|phase| Some((self.difficulty_at(attempt, start_x, phase.into())?, phase)))
            .collect();
        moments.sort_by_key(|it| it.0);
        let every = match self.ledge(from).platform.or(self.ledge(to).platform) {
            Some(_) => 1,
            None => moments.len().div_ceil(TRIES).max(1),
        };
        moments
            .iter()
            .step_by(every)
            .take(TRIES)
            .find_map(|&(_, phase)| {
                let (mut body, mut inputs) = (self.stand(from, start_x, phase.into()), Vec::new());
                let remaining =
                    |body: &Body| (attempt.take_off_x - self.x_on(from, body)) * attempt.direction;
                for _ in 0..self.profile().longest_flight() {
                    // The end of a lift can be inside the wall beside it.
                    let is_blocked = f64::from(body.contacts.wall) * attempt.direction > 0.0;
                    if attempt.aim.start != Start::Jump
                        || is_blocked
                        || remaining(&body) <= self.precision()
                    {
                        break;
                    }
                    append(&mut inputs, running(attempt.direction), 1);
                    self.step(&mut body, running(attempt.direction))?;
                }
                let flight = self.fly(body, attempt.aim).ok()?;
                for input in &flight.inputs {
                    append(&mut inputs, input.controls, input.ticks);
                }
                let has_left_ground = flight.has_left_ground;
                (flight.landing.ledge == to).then_some(())?;
                self.timed_link(
                    from,
                    start_x,
                    phase.into(),
                    inputs,
                    flight.landing,
                    has_left_ground,
                )
            })
    }

    /// The link whose `inputs` led from standing at `start_x` at `tick` to `landing`, if they also
    /// work a little earlier and later.
    pub(super) fn timed_link(
        &self,
        from: usize,
        start_x: f64,
        tick: u64,
        inputs: Vec<Input>,
        landing: Landing,
        has_left_ground: bool,
    ) -> Option<Link> {
        let (to, period) = (landing.ledge, landing.body.period);
        if period as usize > Geometry::MAX_LOOP_TICKS || !self.is_allowed(&inputs) {
            return None;
        }
        let at = |delay: i64| (tick as i64 + delay).rem_euclid(period.into()) as u64;
        let lands = |body: Body| {
            let landing = self.play(body, &inputs);
            landing.filter(|it| it.ledge == to && period.is_multiple_of(it.body.period))
        };
        let works = |delay: &i64| lands(self.stand(from, start_x, at(*delay))).is_some();
        let most = i64::from(MAX_SLACK);
        let later = (1..most).take_while(works).count() as i64;
        let earlier = (1..most - later).map(|it| -it).take_while(works).count() as i64;
        let slack = (earlier + later + 1).min(most);
        let middle = slack / 2 - earlier;
        let has_margin = |delay: i64| {
            let variants = self.variants(from, &self.stand(from, start_x, at(middle + delay)));
            variants.into_iter().all(|it| lands(it).is_some())
        };
        if (slack as u32) < self.rules.slack.max(LEAST_SLACK)
            || ![-2, 2].into_iter().all(has_margin)
        {
            return None;
        }
        let end = lands(self.stand(from, start_x, at(middle)))?.body;
        Some(Link {
            flight: Default::default(),
            from,
            to,
            start_x,
            take_off_x: start_x,
            timing: Some(Timing {
                period,
                phase: at(middle) as u32,
            }),
            kind: kind_of(&inputs, has_left_ground),
            end_x: self.x_on(to, &end),
            inputs,
            slack: slack as u32,
        })
    }

    /// Whether a link that ends in the air also touches `goal` if it starts a little earlier or later.
    pub(super) fn touches_in_time(&self, link: &Link, goal: Rect) -> bool {
        let Some(Timing { period, phase }) = link.timing else {
            return true;
        };
        let spare = i64::from(LEAST_SLACK / 2);
        period as usize <= Geometry::MAX_LOOP_TICKS
            && (-spare..=spare).all(|delay| {
                let tick = (i64::from(phase) + delay).rem_euclid(period.into());
                let mut body = self.stand(link.from, link.start_x, tick as u64);
                let mut feet = each_tick(&link.inputs)
                    .map_while(|it| self.step(&mut body, it).map(|()| body.feet));
                feet.any(|it| goal.contains(it))
            })
    }

    fn waiting_place(&self, attempt: Attempt) -> f64 {
        let ledge = self.ledge(attempt.from);
        let place = match (ledge.platform, attempt.aim.start) {
            (Some(_), _) => ledge.middle(),
            (None, Start::Jump) => attempt.take_off_x - attempt.direction * self.run_up,
            (None, _) => attempt.take_off_x - attempt.direction * 2.0 * self.stride(),
        };
        let place = ledge.clamp_inside(place, self.precision());
        let earliest = attempt.start_x.filter(|_| !self.rules.may_go_left);
        earliest.map_or(place, |x| x.max(place))
    }

    /// How far the target is from the take-off, when the attempt starts at `tick`. It is `None` if
    /// the target is out of reach then.
    fn difficulty_at(&self, attempt: Attempt, start_x: f64, tick: u64) -> Option<u32> {
        let (here, there) = (self.ledge(attempt.from), self.ledge(attempt.aim.target.0));
        if here.platform.or(there.platform).is_none() {
            return Some(0);
        }
        let run = (attempt.take_off_x - start_x).abs();
        let leaves = tick + u64::from(self.profile().walking_ticks(run));
        let arc = &self.arcs[attempt.aim.buttons.air_moves as usize];
        let is_jump = attempt.aim.start == Start::Jump;
        let arrives = leaves
            + if is_jump {
                u64::from(arc.ticks_to_top()) * 3 / 2
            } else {
                4
            };
        let start = here.feet(&self.space, attempt.take_off_x, leaves);
        let origin = there.origin(&self.space, arrives);
        let way = there.feet(&self.space, start.x - origin.x, arrives) - start;
        let up = if is_jump {
            -way.y
        } else {
            arc.height() - way.y - 2.0
        };
        let is_ahead = way.x * attempt.direction >= -self.stride();
        let distance = arc.distance(up - self.profile().body_size.y * f64::from(is_jump) / 2.0)?;
        // It is easiest if both ledges are already in place when the run begins.
        let at_once = there.origin(&self.space, tick) - here.origin(&self.space, tick);
        let drift = (origin - here.origin(&self.space, leaves) - at_once).length();
        (is_ahead && way.x.abs() <= distance)
            .then(|| ((way.x.abs() + way.y.abs() + drift) * 4.0 / self.stride()) as u32)
    }
}

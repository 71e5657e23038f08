//! Plays the same inputs from many slightly different starts, quickly.
//!
//! A body that touches nothing has the same velocities wherever it started. So those are calculated
//! once, and a replay skips several ticks at a time while nothing is near.

use super::map::{Landing, Map};
use super::moves::{Input, each_tick};
use crate::level::physics::Body;
use crate::level::{BodyShape, Contacts, Controls, Motion, Rect, Vec2};

/// The ticks that are skipped at a time.
const SPAN: usize = 4;

/// What happens in a few ticks of a flight that touches nothing.
#[derive(Clone, Debug)]
struct Span {
    before: Motion,
    after: Motion,
    /// How far the feet go sideways and upwards, and how far they fall.
    travel: Vec2,
    fall: f64,
    /// Where they are meanwhile, relative to where they began.
    area: Rect,
}

/// Inputs, and the flight that they make if nothing is in the way.
#[derive(Clone, Debug)]
pub(super) struct FreeFlight {
    controls: Vec<Controls>,
    /// They begin after the first tick, in which the body leaves the ground.
    spans: Vec<Span>,
}

impl FreeFlight {
    /// It is quickest for bodies that move as `body` does at the start.
    pub fn new(map: &Map, body: &Body, inputs: &[Input]) -> Self {
        let (profile, controls): (_, Vec<_>) = (map.profile(), each_tick(inputs).collect());
        let (mut motion, mut spans) = (body.motion, Vec::with_capacity(controls.len() / SPAN));
        if let Some((&first, rest)) = controls.split_first().filter(|it| it.0.jump) {
            profile.step(&mut motion, first, body.contacts);
            for ticks in rest.chunks_exact(SPAN) {
                let (before, mut travel, mut fall, mut area) =
                    (motion, Vec2::ZERO, 0.0, Rect::default());
                for &controls in ticks {
                    profile.step(&mut motion, controls, Contacts::default());
                    let Vec2 { x, y } = motion.velocity * profile.tick();
                    (travel, fall) = (travel + Vec2::new(x, y.min(0.0)), fall + y.max(0.0));
                    let feet = travel + Vec2::new(0.0, fall);
                    area = area.union(Rect::between(feet, feet));
                }
                let (size, spare) = (area.max - area.min, map.strong - Vec2::new(1.0, 1.0));
                let area = area.grown(1.0 + size.x * spare.x, 1.0 + size.y * spare.y);
                spans.push(Span {
                    before,
                    after: motion,
                    travel,
                    fall,
                    area,
                });
            }
        }
        Self { controls, spans }
    }

    /// Moves `body` by the inputs from `tick` on. It gives `None` if the body fails.
    pub fn advance(&self, map: &Map, mut body: Body, mut tick: usize) -> Option<Body> {
        while let Some(&controls) = self.controls.get(tick) {
            let span = self.spans.get(tick / SPAN).filter(|span| {
                tick % SPAN == 1
                    && body.contacts == Contacts::default()
                    && body.motion == span.before
                    && map.space.is_empty(span.area.shifted(body.feet))
            });
            if let Some(Span {
                after,
                travel,
                fall,
                ..
            }) = span
            {
                body.feet += Vec2::new(
                    travel.x * body.strength.x,
                    travel.y * body.strength.y + fall,
                );
                (body.motion, body.tick) = (*after, body.tick + SPAN as u64);
                tick += SPAN;
            } else {
                map.step(&mut body, controls)?;
                tick += 1;
            }
        }
        Some(body)
    }
}

pub(super) struct Replay<'m> {
    map: &'m Map,
    flight: FreeFlight,
}

impl<'m> Replay<'m> {
    pub fn new(map: &'m Map, body: &Body, inputs: &[Input]) -> Self {
        Self {
            map,
            flight: FreeFlight::new(map, body, inputs),
        }
    }

    /// The same as [`Map::play`].
    pub fn play(&self, body: Body) -> Option<Landing> {
        self.play_from(body, 0)
    }

    /// If the inputs walk off the end of the ledge `from`, whether they lead to `to` however far past
    /// the edge the last step goes. That can be anything up to a whole stride.
    pub fn clears_the_edge(&self, from: usize, body: &Body, to: usize) -> bool {
        let (map, mut body) = (self.map, *body);
        let mut walk = self
            .flight
            .controls
            .iter()
            .take_while(|it| !it.jump && it.vertical == 0.0);
        let Some(tick) =
            walk.position(|&it| map.step(&mut body, it).is_none() || !body.contacts.on_floor)
        else {
            return true;
        };
        let (ledge, stride) = (
            map.ledge(from),
            body.motion.velocity.x * map.profile().tick(),
        );
        let edge = if stride < 0.0 {
            ledge.bounds.min.x
        } else {
            ledge.bounds.max.x
        };
        if map.profile().body_shape == BodyShape::Capsule
            && !self.clears_round_edge(body, tick + 1, to)
        {
            return false;
        }
        (body.feet.x - edge) * stride < 0.0
            || [(0.02, map.weak), (1.0, map.strong)]
                .into_iter()
                .all(|(share, strength)| {
                    let feet = Vec2::new(edge + share * stride, body.feet.y);
                    let landing = self.play_from(
                        Body {
                            feet,
                            strength,
                            ..body
                        },
                        tick + 1,
                    );
                    landing.is_some_and(|it| it.ledge == to)
                })
    }

    /// A round body rolls off an edge, and a real one may do that a tick earlier or later. So once
    /// `body` is clear of the edge, it must still reach `to` if it is moved by a stride.
    fn clears_round_edge(&self, mut body: Body, first_tick: usize, to: usize) -> bool {
        let profile = self.map.profile();
        let (start, stride) = (body.feet.x, body.motion.velocity.x.abs() * profile.tick());
        for (tick, &controls) in self.flight.controls.iter().enumerate().skip(first_tick) {
            if (body.feet.x - start).abs() > profile.body_size.x / 2.0 + stride {
                return [-stride, stride].into_iter().all(|shift| {
                    let feet = body.feet + Vec2::new(shift, 0.0);
                    let landing = self.play_from(Body { feet, ..body }, tick);
                    landing.is_some_and(|it| it.ledge == to)
                });
            }
            if self.map.step(&mut body, controls).is_none() || body.contacts != Contacts::default()
            {
                break;
            }
        }
        true
    }

    fn play_from(&self, body: Body, tick: usize) -> Option<Landing> {
        let body = self.flight.advance(self.map, body, tick)?;
        self.map.come_down(
            body,
            self.flight.controls.last().copied().unwrap_or_default(),
        )
    }

    /// Whether the inputs take `body` to the ledge `to`, whatever the time is.
    pub fn leads_to(&self, body: Body, to: usize) -> bool {
        self.play(body)
            .is_some_and(|it| it.ledge == to && it.body.period == 1)
    }
}

//! Moves a whole span of bodies for one tick, by giving only a few of them to `Space::step`.
//!
//! The bodies of a span differ only in their x. If two of them end a tick alike, and no corner of an
//! obstacle is between them, then so do all the bodies between them.

use super::options::Choice;
use crate::level::physics::{Body, SKIN, Space};
use crate::level::reach::Span;
use crate::level::{Controls, Rect, Vec2};

/// The border between two outcomes is found to within this many pixels.
const PRECISION: f64 = 0.13;

/// One body's x and stick, and how it ends the tick.
#[derive(Clone, Copy)]
struct Sample {
    x: f64,
    direction: f64,
    end: Body,
}

pub(super) struct Sweep<'s> {
    pub space: &'s Space,
    /// How many times `Space::step` has been called.
    pub steps: u64,
    /// The bodies that are alive after the tick, with their spans.
    pub ends: Vec<(Body, Span)>,
    xs: Vec<f64>,
}

impl<'s> Sweep<'s> {
    pub fn new(space: &'s Space) -> Self {
        Self {
            space,
            steps: 0,
            ends: Vec::new(),
            xs: Vec::new(),
        }
    }

    /// Adds to `ends` what becomes of `body`, at every x in `span`.
    pub fn advance(&mut self, body: &Body, span: Span, Choice { controls, steers }: Choice) {
        let profile = &self.space.profile;
        let is_analogue = steers && !profile.has_momentum();
        let directions: &[f64] = match (steers, is_analogue) {
            (false, _) => &[controls.direction],
            (true, true) => &[-1.0, 1.0],
            (true, false) => &[-1.0, 0.0, 1.0],
        };
        let stride = self.stride();
        for &direction in directions {
            let controls = Controls {
                direction,
                ..controls
            };
            self.find_corners(body, span, controls);
            let mut before = self.sample(body, span.left, controls);
            for index in 0..self.xs.len() {
                let next = self.sample(body, self.xs[index], controls);
                self.fill(body, controls, before, next);
                before = next;
            }
            self.keep(before, before);
            // A wide span covers the places that a lower speed leads to. A narrow one does not.
            if is_analogue && direction < 0.0 && span.right - span.left < 2.0 * stride {
                let count = (4.0 * stride / profile.tile()).ceil();
                for step in 1..=2 * count as u32 {
                    let controls = Controls {
                        direction: f64::from(step) / count - 1.0,
                        ..controls
                    };
                    let next = self.sample(body, span.right, controls);
                    self.fill(body, controls, before, next);
                    before = next;
                }
            }
        }
    }

    /// One body after one tick. What cannot matter any more is taken out, so that equal states merge.
    pub fn step(&mut self, mut body: Body, controls: Controls) -> Body {
        let profile = &self.space.profile;
        self.steps += 1;
        self.space.step(&mut body, controls);
        if !profile.has_momentum() && !body.motion.is_locked() {
            body.motion.velocity.x = 0.0;
        }
        if !profile.has_wall_jump() && profile.wall_slide_speed == 0.0 {
            body.contacts.wall = 0;
        }
        body.motion.memory.faces_left &= body.motion.is_dashing();
        body
    }

    fn stride(&self) -> f64 {
        let profile = &self.space.profile;
        profile.run_speed.max(profile.speed_across_ladders()) * profile.tick()
    }

    fn sample(&mut self, body: &Body, x: f64, controls: Controls) -> Sample {
        let mut body = *body;
        body.feet.x = x;
        Sample {
            x,
            direction: controls.direction,
            end: self.step(body, controls),
        }
    }

    /// Sets `xs` to the end of `span`, and the places in it from which a body just meets or just
    /// misses a corner.
    fn find_corners(&mut self, body: &Body, span: Span, controls: Controls) {
        self.xs.clear();
        if span.right <= span.left {
            return;
        }
        let (profile, mut motion, y) = (&self.space.profile, body.motion, body.feet.y);
        profile.step(&mut motion, controls, body.contacts);
        let way = motion.velocity * profile.tick();
        let line = Rect::between(Vec2::new(span.left, y), Vec2::new(span.right, y));
        let area = line.union(line.shifted(way)).grown(2.0 * SKIN, 2.0);
        for obstacle in self.space.obstacles_in(area) {
            self.steps += 1;
            for (_, from, to) in obstacle.edges().filter(|it| !it.0.is_round) {
                for corner in [from, to] {
                    let share = match way.y {
                        0.0 => 0.0,
                        _ => ((corner.y - y) / way.y).clamp(0.0, 1.0),
                    };
                    let xs = [0.0, share, 1.0].map(|share| corner.x - way.x * share);
                    let xs = xs
                        .into_iter()
                        .flat_map(|x| [x - 1.2 * SKIN, x + 1.2 * SKIN]);
                    self.xs
                        .extend(xs.filter(|&x| span.left < x && x < span.right));
                }
            }
        }
        self.xs.sort_unstable_by(f64::total_cmp);
        self.xs.dedup_by(|next, kept| *next - *kept < SKIN / 2.0);
        self.xs.push(span.right);
    }

    /// Keeps the bodies from `a` up to `b`, and halves that range wherever their outcomes differ.
    fn fill(&mut self, body: &Body, controls: Controls, a: Sample, b: Sample) {
        if is_alike(&a.end, &b.end) {
            return self.keep(a, b);
        }
        let apart = b.x - a.x + (b.direction - a.direction) * self.stride();
        // On a slope, no two bodies end alike. A few of them stand for the rest.
        let is_gradual = (a.end.has_failed, a.end.contacts) == (b.end.has_failed, b.end.contacts)
            && apart < self.space.profile.tile() / 12.0
            && !is_ceiling_between(&a.end, &b.end);
        if apart <= PRECISION || is_gradual {
            self.keep(a, a);
            return self.keep(b, b);
        }
        let controls = Controls {
            direction: f64::midpoint(a.direction, b.direction),
            ..controls
        };
        let middle = self.sample(body, f64::midpoint(a.x, b.x), controls);
        self.fill(body, controls, a, middle);
        self.fill(body, controls, middle, b);
    }

    fn keep(&mut self, a: Sample, b: Sample) {
        if a.end.has_failed {
            return;
        }
        let (from, to) = (a.end.feet.x, b.end.feet.x);
        let span = Span::new(from.min(to), from.max(to));
        let mut recent = self.ends.iter_mut().rev().take(8);
        match recent.find(|it| it.1.common(span).is_some() && is_alike(&it.0, &a.end)) {
            Some((_, kept)) => {
                *kept = Span::new(kept.left.min(span.left), kept.right.max(span.right))
            }
            None => self.ends.push((a.end, span)),
        }
    }
}

/// Whether a ceiling has stopped only one of two bodies.
fn is_ceiling_between(a: &Body, b: &Body) -> bool {
    (a.motion.velocity.y == 0.0) != (b.motion.velocity.y == 0.0)
}

/// Whether two bodies differ only in their x, and by rounding.
pub(super) fn is_alike(a: &Body, b: &Body) -> bool {
    if a.has_failed || b.has_failed {
        return a.has_failed == b.has_failed;
    }
    let speeds = a.motion.velocity - b.motion.velocity;
    let differences = [a.feet.y - b.feet.y, speeds.x, speeds.y];
    differences.iter().all(|it| it.abs() < 1e-4)
        && (a.contacts, a.motion.memory) == (b.contacts, b.motion.memory)
}

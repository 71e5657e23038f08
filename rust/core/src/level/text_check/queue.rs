//! The states that the search has reached, but whose next tick has not been simulated yet.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::options::MoveSet;
use super::sweep::is_alike;
use crate::level::movement::Memory;
use crate::level::physics::Body;
use crate::level::reach::{Span, Spans};
use crate::level::{Contacts, MovementProfile};

/// Everything about the character except its x, which is kept separately as spans.
#[derive(Clone, Copy)]
pub(super) struct State {
    pub body: Body,
    /// Lower bound on the furthest x reached. The limit on going back is measured from it.
    pub furthest_x: f64,
}

type Key = ([i32; 4], Memory, Contacts);

#[derive(Default)]
struct Visit {
    seen: Vec<Span>,
    /// Its latest place in `waiting`.
    slot: usize,
}

/// States on the ground come first, then the early part of a jump, then the late part. This way,
/// all the spans that reach a state are collected before that state is simulated.
pub(super) struct Queue {
    /// States whose height and speeds differ by less than these count as the same. The simulation
    /// itself is exact, so merging states can miss a route but never invent one. No value may be
    /// larger than the change in one tick, or a state would be merged with the state before it.
    resolution: [f64; 3],
    visits: FxHashMap<Key, Visit>,
    waiting: Vec<Option<(State, Vec<Span>)>>,
    free_slots: Vec<usize>,
    order: BinaryHeap<(bool, i32, usize)>,
}

impl Queue {
    pub fn new(profile: &MovementProfile, move_set: MoveSet) -> Self {
        let finest = |limit: f64, rates: &[f64]| {
            let changes = rates.iter().filter(|&&it| it > 0.0);
            changes.map(|it| it * profile.tick()).fold(limit, f64::min)
        };
        let parts = match move_set {
            MoveSet::Usual => 64.0,
            MoveSet::Everything => 16.0,
        };
        let steady = [
            profile.max_fall_speed,
            profile.climb_speed,
            profile.wall_slide_speed,
        ];
        let hang = if profile.apex_speed > 0.0 {
            profile.apex_gravity_scale
        } else {
            1.0
        };
        let gravity = profile.gravity * profile.fall_gravity_scale.min(1.0) * hang;
        Self {
            resolution: [
                finest(profile.tile() / parts, &steady),
                gravity * profile.tick(),
                profile.run(0.0, 1.0).min(profile.run_speed / 8.0),
            ],
            visits: FxHashMap::default(),
            waiting: Vec::new(),
            free_slots: Vec::new(),
            order: BinaryHeap::new(),
        }
    }

    /// Adds the part of `span` that has not been seen in this state before. `behind` is how many
    /// tiles it is to the left of its `furthest_x`, or 0 if going back is not limited.
    pub fn add(&mut self, state: State, span: Span, behind: f64) {
        let (body, height) = (&state.body, self.resolution[0]);
        let key = self.key(body, behind);
        let visit = self.visits.entry(key).or_default();
        let Some(fresh) = add_unseen(&mut visit.seen, span, height / 4.0) else {
            return;
        };
        if let Some(Some((other, spans))) = self.waiting.get_mut(visit.slot)
            && is_alike(body, &other.body)
            && (state.furthest_x - other.furthest_x).abs() < 1e-3
        {
            return spans.push(fresh);
        }
        visit.slot = self.free_slots.pop().unwrap_or_else(|| {
            self.waiting.push(None);
            self.waiting.len() - 1
        });
        self.waiting[visit.slot] = Some((state, vec![fresh]));
        let is_grounded = body.contacts.on_floor || body.motion.is_climbing();
        self.order
            .push((is_grounded, key.0[1].saturating_neg(), visit.slot));
    }

    /// Notes that `span` has been simulated in this state.
    pub fn mark(&mut self, body: &Body, span: Span, behind: f64) {
        let visit = self.visits.entry(self.key(body, behind)).or_default();
        add_unseen(&mut visit.seen, span, 0.0);
    }

    pub fn forget_floors(&mut self) {
        self.visits.retain(|key, _| !key.2.on_floor);
    }

    fn key(&self, body: &Body, behind: f64) -> Key {
        let ([height, fall, run], velocity) = (self.resolution, body.motion.velocity);
        let steps = [
            body.feet.y / height,
            velocity.y / fall,
            velocity.x / run,
            behind.ceil(),
        ];
        (
            steps.map(|it| it.round() as i32),
            body.motion.memory,
            body.contacts,
        )
    }

    pub fn next(&mut self) -> Option<(State, Spans)> {
        let (.., slot) = self.order.pop()?;
        self.free_slots.push(slot);
        let (state, spans) = self.waiting[slot].take()?;
        Some((state, spans.into_iter().collect()))
    }

    /// How many different states have been seen.
    pub fn size(&self) -> usize {
        self.visits.len()
    }
}

/// Adds `span` to `seen`, and returns the part of it that is new. A part that is shorter than
/// `resolution` counts as seen, so that the search cannot continue for ever in tiny steps.
fn add_unseen(seen: &mut Vec<Span>, span: Span, resolution: f64) -> Option<Span> {
    let first = seen.partition_point(|it| it.right + resolution < span.left);
    let count = seen[first..]
        .iter()
        .take_while(|it| it.left - resolution <= span.right)
        .count();
    let (mut fresh, mut joined) = (span, span);
    if let [head, ..] = seen[first..first + count] {
        let tail = seen[first + count - 1];
        if head.left - resolution <= span.left {
            if span.right <= head.right + resolution {
                return None;
            }
            fresh.left = span.left.max(head.right);
        }
        if span.right <= tail.right + resolution {
            fresh.right = span.right.min(tail.left).max(fresh.left);
        }
        joined = Span {
            left: span.left.min(head.left),
            right: span.right.max(tail.right),
        };
    }
    seen.splice(first..first + count, [joined]);
    Some(fresh)
}

//! The queue of the search: the states that have been reached, but whose next tick has not been
//! simulated yet.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::MoveSet;
use super::spans::{Span, add_unseen, merge};
use super::state::{Key, Resolution, State};
use crate::level::MovementProfile;

#[derive(Default)]
struct Visit {
    seen: Vec<Span>,
    /// Its latest place in `waiting`.
    slot: usize,
}

/// States on the ground come first, then the early part of a jump, then the late part. This way,
/// all the spans that reach a state are collected before that state is simulated.
pub(super) struct SearchQueue {
    resolution: Resolution,
    visits: FxHashMap<Key, Visit>,
    waiting: Vec<Option<(State, Vec<Span>)>>,
    free_slots: Vec<usize>,
    order: BinaryHeap<(bool, i32, usize)>,
}

impl SearchQueue {
    pub fn new(profile: &MovementProfile, move_set: MoveSet) -> Self {
        Self {
            resolution: Resolution::of(profile, move_set),
            visits: FxHashMap::default(),
            waiting: Vec::new(),
            free_slots: Vec::new(),
            order: BinaryHeap::new(),
        }
    }

    /// Adds the part of `span` that has not been seen in this state before. `behind` is how many
    /// tiles it is to the left of its `furthest_x`, or 0 if going back is not limited.
    pub fn add(&mut self, state: State, span: Span, behind: f64) {
        let (Resolution { height, fall, run }, velocity) = (self.resolution, state.motion.velocity);
        let steps = [
            state.feet / height,
            velocity.y / fall,
            velocity.x / run,
            behind.ceil(),
        ]
        .map(|it| it.round() as i32);
        let visit = self
            .visits
            .entry(Key(steps, state.motion.memory, state.on_floor))
            .or_default();
        let Some(fresh) = add_unseen(&mut visit.seen, span, height / 4.0) else {
            return;
        };
        if let Some(Some((other, spans))) = self.waiting.get_mut(visit.slot)
            && state.is_same(other)
        {
            return spans.push(fresh);
        }
        visit.slot = self.free_slots.pop().unwrap_or_else(|| {
            self.waiting.push(None);
            self.waiting.len() - 1
        });
        self.waiting[visit.slot] = Some((state, vec![fresh]));
        self.order
            .push((state.on_floor, steps[1].saturating_neg(), visit.slot));
    }

    pub fn next(&mut self) -> Option<(State, Vec<Span>)> {
        let (.., slot) = self.order.pop()?;
        self.free_slots.push(slot);
        let (state, mut spans) = self.waiting[slot].take()?;
        spans.sort_by(|a, b| a.left.total_cmp(&b.left));
        merge(&mut spans);
        Some((state, spans))
    }
}

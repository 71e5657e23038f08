//! The positions that have been reached but not yet moved on from.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::Repertoire;
use super::spans::{Span, claim, merge};
use super::state::{Grain, Key, State};
use crate::level::MovementProfile;

#[derive(Default)]
struct Visit {
    seen: Vec<Span>,
    /// Its latest place in `waiting`.
    slot: usize,
}

/// Ground comes before air, and the early part of a flight before the late, so that all the ways into
/// a state are gathered before it is moved on from.
pub(super) struct Agenda {
    grain: Grain,
    visits: FxHashMap<Key, Visit>,
    waiting: Vec<Option<(State, Vec<Span>)>>,
    free_slots: Vec<usize>,
    order: BinaryHeap<(bool, i32, usize)>,
}

impl Agenda {
    pub fn new(profile: &MovementProfile, repertoire: Repertoire) -> Self {
        Self {
            grain: Grain::of(profile, repertoire),
            visits: FxHashMap::default(),
            waiting: Vec::new(),
            free_slots: Vec::new(),
            order: BinaryHeap::new(),
        }
    }

    /// Adds the part of `span` that has not been in such a state. `behind` is how many tiles it is
    /// behind its peak, where that matters.
    pub fn add(&mut self, state: State, span: Span, behind: f64) {
        let (Grain { height, fall, run }, velocity) = (self.grain, state.motion.velocity);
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
        let Some(fresh) = claim(&mut visit.seen, span, height / 4.0) else {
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

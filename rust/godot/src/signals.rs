//! Signals are collected while state changes, and emitted once nothing is locked or bound.

use std::cell::RefCell;
use std::collections::VecDeque;

use godot::obj::WithBaseField;
use godot::prelude::*;

/// Handlers that keep raising each other's signals would never return; past this many, they are cut off.
const MAX_RAISED_BY_HANDLERS: usize = 1_000_000;

struct Pending {
    emitter: Gd<Object>,
    name: &'static str,
    arguments: Vec<Variant>,
}

thread_local! {
    /// Exists only during the outermost emission on this thread. It spans all objects, so that a
    /// handler's signals wait for those pending whichever object raises them.
    static QUEUE: RefCell<Option<VecDeque<Pending>>> = const { RefCell::new(None) };
}

struct CloseQueue;

impl Drop for CloseQueue {
    fn drop(&mut self) {
        QUEUE.take();
    }
}

/// The signals of one call, in order. Each keeps its emitter alive until it has been emitted.
#[derive(Default)]
#[must_use]
pub struct Signals(Vec<Pending>);

impl Signals {
    pub fn add<T: Inherits<Object>>(
        &mut self,
        emitter: &Gd<T>,
        name: &'static str,
        arguments: &[Variant],
    ) {
        let emitter = emitter.clone().upcast();
        self.0.push(Pending {
            emitter,
            name,
            arguments: arguments.to_vec(),
        });
    }

    pub fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    pub fn emit(self) {
        let mut allowance = self.0.len() + MAX_RAISED_BY_HANDLERS;
        let is_outermost = QUEUE.with_borrow_mut(|queue| {
            let is_outermost = queue.is_none();
            queue.get_or_insert_default().extend(self.0);
            is_outermost
        });
        if !is_outermost {
            return;
        }
        let _close = CloseQueue;
        while let Some(mut next) = QUEUE.with_borrow_mut(|queue| queue.as_mut()?.pop_front()) {
            if allowance == 0 {
                let (class, name) = (next.emitter.get_class(), next.name);
                godot_error!(
                    "{class}.{name}: signal handlers keep raising signals without end; the rest are dropped"
                );
                return;
            }
            allowance -= 1;
            next.emitter.emit_signal(next.name, &next.arguments);
        }
    }

    /// Emits from a property's setter, which gdext only calls with `object` bound.
    pub fn emit_from_setter<T: WithBaseField + Inherits<RefCounted>>(self, object: &mut T) {
        let keeper: Gd<RefCounted> = object.to_gd().upcast();
        let unbound = object.base_mut();
        self.emit();
        drop(unbound);
        // A handler dropped the object. Freeing it while bound would abort, so it waits for the frame's end.
        if keeper.get_reference_count() == 1 {
            Callable::from_sync_fn("release", |_| ()).call_deferred(vslice![keeper]);
        }
    }
}

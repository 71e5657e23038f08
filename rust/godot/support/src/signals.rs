//! Collects signals while state changes, and emits them when no lock is held and no object is
//! borrowed. A handler can then safely call any method.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use godot::prelude::*;

/// Handlers that keep causing each other's signals would never return, so emitting stops after this
/// many signals.
const MAX_RAISED_BY_HANDLERS: usize = 1_000_000;

struct Pending {
    emitter: Gd<Object>,
    name: &'static str,
    arguments: Vec<Variant>,
}

thread_local! {
    /// One queue serves all objects, so a signal that a handler causes waits behind all earlier
    /// signals.
    static QUEUE: RefCell<VecDeque<Pending>> = const { RefCell::new(VecDeque::new()) };
    static IS_EMITTING: Cell<bool> = const { Cell::new(false) };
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

    /// Queues them. They are emitted when the native call ends, with nothing locked or bound.
    pub fn emit(self) {
        QUEUE.with_borrow_mut(|queue| queue.extend(self.0));
    }
}

/// Emits what this thread has queued, unless a handler of an earlier signal is still running.
pub fn emit_pending() {
    let pending = QUEUE.with_borrow(VecDeque::len);
    if pending == 0 || IS_EMITTING.replace(true) {
        return;
    }
    let mut allowance = pending + MAX_RAISED_BY_HANDLERS;
    while let Some(mut next) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
        if allowance == 0 {
            let (class, name) = (next.emitter.get_class(), next.name);
            godot_error!(
                "{class}.{name}: signal handlers keep raising signals without end; the rest are dropped"
            );
            QUEUE.take();
            break;
        }
        allowance -= 1;
        // gdext does not guard this code against panics, so it uses the call that cannot panic.
        drop(next.emitter.try_emit_signal(next.name, &next.arguments));
    }
    IS_EMITTING.set(false);
}

//! Collects signals while state changes, and emits them when no lock is held and no object is
//! borrowed. A handler can then safely call any method.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use godot::prelude::*;

/// Handlers that keep causing each other's signals would never return, so emitting stops after this
/// many signals.
const MAX_RAISED_BY_HANDLERS: usize = 1_000_000;

struct Pending {
    /// The emitter and the signal's name. Without them, the arguments are only kept alive.
    signal: Option<(Gd<Object>, &'static str)>,
    arguments: Vec<Variant>,
    /// Called with `true` just before the signal is emitted, and with `false` just after.
    around: Option<Box<dyn Fn(bool)>>,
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
        self.0.push(Pending {
            signal: Some((emitter.clone().upcast(), name)),
            arguments: arguments.to_vec(),
            around: None,
        });
    }

    /// Calls `around` with `true` just before the signal that was added last is emitted, and with
    /// `false` just after. No lock is held then.
    pub fn around_last(&mut self, around: impl Fn(bool) + 'static) {
        if let Some(last) = self.0.last_mut() {
            last.around = Some(Box::new(around));
        }
    }

    pub fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    /// Queues them. They are emitted when the native call ends, with nothing locked or bound.
    pub fn emit(self) {
        QUEUE.with_borrow_mut(|queue| queue.extend(self.0));
    }
}

/// Keeps `old` alive until the native call ends. Call it before you replace a value that can hold an
/// object: freeing that object runs its script, which could call the object that is being changed.
pub fn free_after_call(old: &impl ToGodot) {
    let kept = Pending {
        signal: None,
        arguments: vec![old.to_variant()],
        around: None,
    };
    Signals(vec![kept]).emit();
}

/// Emits what this thread has queued, unless a handler of an earlier signal is still running.
pub fn emit_pending() {
    let pending = QUEUE.with_borrow(VecDeque::len);
    if pending == 0 || IS_EMITTING.replace(true) {
        return;
    }
    let mut allowance = pending + MAX_RAISED_BY_HANDLERS;
    while let Some(next) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
        let Some((mut emitter, name)) = next.signal else {
            continue;
        };
        if allowance == 0 {
            let class = emitter.get_class();
            godot_error!(
                "{class}.{name}: signal handlers keep raising signals without end; the rest are dropped"
            );
            QUEUE.take();
            break;
        }
        allowance -= 1;
        next.around.iter().for_each(|around| around(true));
        // gdext does not guard this code against panics, so it uses the call that cannot panic.
        drop(emitter.try_emit_signal(name, &next.arguments));
        next.around.iter().for_each(|around| around(false));
    }
    IS_EMITTING.set(false);
}

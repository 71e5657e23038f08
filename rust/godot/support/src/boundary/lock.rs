//! Holds the one lock that lets only one thread at a time be in a native call, which is a call
//! from the engine into Rust.
//!
//! It covers all objects, because one call can change many: a purchase changes a tree, its
//! `Progresion`, its `Stats`, and any other tree that needed an unlock.

use std::cell::Cell;

use parking_lot::RawMutex;
use parking_lot::lock_api::RawMutex as _;

/// parking_lot's mutex is fair in the long run, so busy workers cannot starve the main thread.
static LOCK: RawMutex = RawMutex::INIT;

thread_local! {
    /// How many native calls this thread is inside. The engine can call back into a native method,
    /// as it does when a script prints an object.
    static DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// Sets the depth, and restores it when it is dropped. The lock is held at any depth but 0.
struct Depth {
    before: u32,
}

impl Depth {
    fn enter(depth: u32) -> Self {
        Self {
            before: Self::set(depth),
        }
    }

    fn set(depth: u32) -> u32 {
        let before = DEPTH.replace(depth);
        match (before, depth) {
            (0, 1..) => LOCK.lock(),
            // SAFETY: this thread took the lock when its depth rose from 0.
            (1.., 0) => unsafe { LOCK.unlock() },
            _ => {}
        }
        before
    }
}

impl Drop for Depth {
    fn drop(&mut self) {
        Self::set(self.before);
    }
}

pub fn is_held() -> bool {
    DEPTH.get() > 0
}

/// Runs `work` while no other thread is in a native call.
pub fn locked<R>(work: impl FnOnce() -> R) -> R {
    let _depth = Depth::enter(DEPTH.get() + 1);
    work()
}

/// Lets other threads make native calls while `work` does something slow, or runs a script.
///
/// `work` must use only copies of shared state, and the caller must have no object bound.
pub fn unlocked<R>(work: impl FnOnce() -> R) -> R {
    // Inside another native call the lock stays, as that call may be halfway through a change.
    let _depth = (DEPTH.get() == 1).then(|| Depth::enter(0));
    work()
}

//! Does the work of a `LevelJob` on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread::{self, JoinHandle};

use cripta_core::{Assembly, Layout};

pub type Outcome = Result<Layout, String>;

/// It holds an error if the job failed before its thread started.
pub struct Worker(Result<JoinHandle<Outcome>, String>);

impl Worker {
    pub fn start(assembly: Result<Assembly, String>, is_cancelled: Arc<AtomicBool>) -> Self {
        Self(assembly.and_then(|assembly| {
            let work = move || assembly.finish(&is_cancelled).map_err(|it| it.to_string());
            let started = thread::Builder::new().spawn(work);
            started.map_err(|error| format!("cannot start a thread: {error}"))
        }))
    }

    pub fn is_finished(&self) -> bool {
        self.0.as_ref().map_or(true, JoinHandle::is_finished)
    }

    pub fn join(self) -> Outcome {
        self.0?.join().map_err(|_| "the generator panicked")?
    }
}

/// Threads need no help to go on.
pub fn advance<'a>(_workers: impl Iterator<Item = &'a mut Worker>) {}

//! Does the work of a job on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread::{self, JoinHandle};

use super::job::{Outcome, Work};

/// It holds an error if the job failed before its thread started.
pub struct Worker(Result<JoinHandle<Outcome>, String>);

impl Worker {
    pub fn start(work: Result<Work, String>, is_cancelled: Arc<AtomicBool>) -> Self {
        Self(work.and_then(|mut work| {
            let all_steps = move || loop {
                if let Some(ended) = work(&is_cancelled).transpose() {
                    return ended.map_err(|error| error.to_string());
                }
            };
            let started = thread::Builder::new().spawn(all_steps);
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

//! Keeps the jobs that generate levels and dungeons in the background, and announces their results.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use cripta_core::{Dungeon, Error, Layout};
use cripta_support::boundary::lock::locked;
use godot::prelude::*;
use parking_lot::Mutex;

use super::worker::{self, Worker};

/// The jobs that have not been announced. It keeps them alive, since
/// `await generator.generate_async(1).finished` does not.
static RUNNING: Mutex<Vec<Running>> = Mutex::new(Vec::new());

pub enum Made {
    Level(Layout),
    Dungeon(Dungeon),
}

/// Each call does a small part of the work, and the last gives the result. It stops early if its
/// argument is set.
pub type Work = Box<dyn FnMut(&AtomicBool) -> Result<Option<Made>, Error> + Send>;
pub type Outcome = Result<Made, String>;
/// Stores the outcome in a job, and returns the argument of its signal `finished`.
type Finish = fn(Gd<RefCounted>, Outcome) -> Variant;

struct Running {
    job: Gd<RefCounted>,
    worker: Worker,
    is_cancelled: Arc<AtomicBool>,
    finish: Finish,
}

// SAFETY: the job's reference count is atomic, and it is bound only under the lock of native calls.
unsafe impl Send for Running {}

impl Running {
    fn is_wanted(&self) -> bool {
        self.job.get_reference_count() > 1 || self.job.has_connections("finished")
    }

    fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

pub fn start(
    job: Gd<RefCounted>,
    work: Result<Work, String>,
    is_cancelled: Arc<AtomicBool>,
    finish: Finish,
) {
    RUNNING.lock().push(Running {
        job,
        worker: Worker::start(work, is_cancelled.clone()),
        is_cancelled,
        finish,
    });
}

/// Cancels the jobs that nobody wants any more, lets the others work, and announces those that have
/// ended. Call it on the main thread, once a frame.
pub fn finish_jobs() {
    if RUNNING.lock().is_empty() {
        return;
    }
    let ended: Vec<_> = locked(|| {
        let mut running = RUNNING.lock();
        running
            .iter()
            .filter(|it| !it.is_wanted())
            .for_each(Running::cancel);
        worker::advance(running.iter_mut().map(|it| &mut it.worker));
        let ended = running.extract_if(.., |it| it.worker.is_finished());
        ended.collect()
    });
    for mut running in ended {
        let outcome = running.worker.join();
        let layout = locked(|| {
            let is_cancelled = running.is_cancelled.load(Ordering::Relaxed);
            let outcome = if is_cancelled {
                Err("the job was cancelled".into())
            } else {
                outcome
            };
            (running.finish)(running.job.clone(), outcome)
        });
        // This bypasses the queue of signals, because a script that resumes from `await` here must
        // not count as a running handler.
        running.job.emit_signal("finished", &[layout]);
    }
}

/// Cancels every job and waits for it, as a thread must not outlive the library's code.
pub fn stop_jobs() {
    let running = std::mem::take(&mut *RUNNING.lock());
    running.iter().for_each(Running::cancel);
    running.into_iter().for_each(|it| drop(it.worker.join()));
}
